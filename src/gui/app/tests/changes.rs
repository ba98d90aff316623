//! These tests cover quick keys, undo and restoring.

use iced_test::runtime::{self, clipboard};

use super::*;
use crate::background::{BackgroundEvent, ServerState};

impl Window {
    /// Runs the tasks, and gives what they put on the clipboard.
    pub(super) fn copied_by(&mut self, mut tasks: Vec<Task<Message>>) -> Vec<String> {
        let mut copied = Vec::new();
        while let Some(task) = tasks.pop() {
            let actions = futures::stream::iter(runtime::task::into_stream(task)).flatten();
            let wanted = actions.filter_map(async |action| match action {
                runtime::Action::Output(message) => Some(Ok(message)),
                runtime::Action::Clipboard(clipboard::Action::Write { contents, .. }) => {
                    Some(Err(contents))
                }
                _ => None,
            });
            for action in self.rig.runtime.block_on(wanted.collect::<Vec<_>>()) {
                match action {
                    Ok(message) => tasks.push(self.app.update(message)),
                    Err(text) => copied.push(text),
                }
            }
        }
        copied
    }
}

#[test]
fn a_key_acts_on_the_selected_article_while_it_is_still_loading() {
    for keys in ["jc", "jck"] {
        let mut window = Window::with_two_feeds();
        window.keys("j");
        let tasks = window.hurry(keys);
        assert_eq!(window.copied_by(tasks), ["Spring tide\n\nAbout Spring tide."], "{keys}");
    }
}

#[test]
fn quick_toggles_are_stored_in_their_order() {
    let mut window = Window::with_two_feeds();
    window.keys("j");
    let tasks = window.hurry("ssmmm");
    window.finish_backwards(tasks);
    assert_eq!((window.starred().len(), window.unread().len()), (0, 4));
}

#[test]
fn undo_takes_back_the_last_change_and_names_it() {
    let mut window = Window::with_two_feeds();
    window.keys("Aj");
    let tasks = window.hurry("su");
    window.finish_backwards(tasks);
    assert!(window.shows("Undone: starring “New crane”."));
    assert_eq!((window.starred().len(), window.unread().len()), (0, 0));
    window.keys("u");
    assert!(window.shows("Undone: marking 4 articles as read."));
    assert_eq!(window.unread().len(), 4);
    window.click("Redo");
    window.press(Key::Character("Z".into()), Modifiers::COMMAND | Modifiers::SHIFT);
    assert_eq!((window.starred(), window.unread().len()), (vec!["New crane".into()], 0));
}

#[test]
fn a_notice_stops_offering_undo_once_something_else_is_changed() {
    let mut window = Window::with_two_feeds();
    window.keys("jA");
    assert!(window.shows("Undo"));
    window.keys("s");
    assert!(!window.shows("Undo"));
}

#[test]
fn after_a_restore_the_window_drops_what_it_had() {
    let (mut window, mut other) = (Window::with_two_feeds(), TestRig::new());
    other.subscribe("Orchard", "", &["Pears", "Quinces", "Medlars", "Plums"]);
    let backup = other.folder.path().join("backup");
    other.runtime.block_on(other.engine.backups().back_up(backup.clone())).unwrap();
    window.keys("jw");
    crate::engine::restore(window.rig.engine.profile(), &backup).unwrap();

    // The next step comes before the window has heard of the restore.
    let star = window.app.perform(Command::ToggleStar);
    window.run(star);
    assert_eq!(window.starred(), [""; 0]);
    window.send(Message::MinutePassed);
    assert!(
        window.app.overlays.dialog.is_none() && window.shows("Pears") && !window.shows("New crane")
    );
    assert_eq!(window.open_title(), "");
    assert!(!window.app.command_context().is_available(&Command::Back));
    window.keys("u");
    assert!(window.shows("There is nothing to undo."));
}

#[test]
fn an_open_article_that_has_left_the_list_can_still_be_marked() {
    let mut window = Window::with_two_feeds();
    window.keys("j");
    window.send(Message::LayoutSettled);
    let mut window = Window::open(window.rig, None);
    window.keys("ssms");
    assert_eq!((window.starred(), window.unread().len()), (vec!["New crane".into()], 4));
}

#[test]
fn a_port_that_is_taken_shows_as_failed_on_the_farms_page() {
    let mut window = Window::with_two_feeds();
    let (engine, listen) = (window.rig.engine.clone(), window.rig.server.address());
    let news = window.rig.runtime.block_on(async {
        engine
            .preferences()
            .change(move |it| (it.serve, it.listen) = (true, listen))
            .await
            .unwrap();
        let mut news = crate::background::run(engine, crate::engine::Frontend::Watch).boxed();
        loop {
            if let Some(failed @ BackgroundEvent::Server(ServerState::Failed(_))) =
                news.next().await
            {
                break failed;
            }
        }
    });
    let BackgroundEvent::Server(ServerState::Failed(error)) = &news else { unreachable!() };
    let sentence = format!("Not being served. {}", crate::i18n::Describe::describe(error));
    window.send(Message::Background(news));
    window.click("Farms");
    assert!(window.shows(&sentence) && !window.shows(&format!("http://{listen}/?export")));
}
