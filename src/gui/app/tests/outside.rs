//! These tests cover screen readers, notifications and running in the background.

use iced::keyboard::{Modifiers, key::Named};

use super::Window;
use crate::{
    desktop::launch::article_argument,
    engine::{Event, FeedEdit},
    gui::{
        accessibility::tests::{Listener, spoken},
        app::Message,
        commands::Command,
        screen::{DialogKind, Request},
        source::Source,
        testing::simulate,
    },
    model::Query,
};

fn heard(window: &Window) -> String {
    spoken(window.app.view()).into_iter().find(|part| part.starts_with('*')).unwrap()
}

#[test]
fn a_screen_reader_follows_the_keys_from_feed_to_text() {
    let mut window = Window::with_two_feeds();
    let tides = window.rig.overview.feeds[0].feed.id;
    window.send(Message::Asked(Command::Go(Source::feed(tides))));
    assert!(
        heard(&window).starts_with("*Item Tides, 1 unread, next check: "),
        "{}",
        heard(&window)
    );
    window.keys("js");
    assert!(
        heard(&window).starts_with("*Item Spring tide, new, starred, Tides, "),
        "{}",
        heard(&window)
    );
    window.press(Named::ArrowRight, Modifiers::empty());
    assert_eq!(heard(&window), "*Heading Spring tide");
    let mut listener = Listener::new(window.app.view());
    assert_eq!(listener.press(Named::End, Modifiers::empty()), "About Spring tide.");
}

#[test]
fn every_dialog_of_the_palette_names_its_controls() {
    let mut window = Window::with_two_feeds();
    window.keys("j");
    let feed = window.rig.overview.feeds[0].feed.id;
    let of_feed =
        [DialogKind::Why, DialogKind::FeedSettings, DialogKind::Rename].map(|open| open(feed));
    let commands =
        window.app.command_context().palette_entries().into_iter().map(|entry| entry.command);
    let openings = commands.filter(|command| matches!(command, Command::Open(_)));
    for command in openings.chain(of_feed.map(Command::Open)).collect::<Vec<_>>() {
        window.send(Message::Asked(command.clone()));
        simulate(window.app.view());
        assert!(
            spoken(window.app.view()).iter().any(|part| part.contains("Dialog ")),
            "{command:?}"
        );
        window.press(Named::Escape, Modifiers::empty());
    }
}

#[test]
fn running_on_is_offered_once_when_a_feed_first_notifies() {
    let mut window = Window::with_two_feeds();
    let notify = |window: &mut Window, at: usize| {
        let feeds = vec![window.rig.overview.feeds[at].feed.id];
        window.send(Message::Requested(vec![Request::Edit(feeds, vec![FeedEdit::Notify(true)])]));
    };
    assert!(!window.shows("Keep running"));
    notify(&mut window, 0);
    window.click("Keep running");
    assert!(window.app.keeps_running());

    let off = window.rig.engine.preferences().change(|now| now.background = false);
    window.rig.runtime.block_on(off).unwrap();
    window.send(Message::LayoutSettled);
    let mut window = Window::open(window.rig, None);
    notify(&mut window, 1);
    assert!(!window.shows("Keep running"));
}

#[test]
fn a_notification_opens_its_article_even_from_a_page() {
    let mut window = Window::with_two_feeds();
    let all = window.rig.runtime.block_on(window.rig.engine.articles().page(Query::default(), 9));
    let last = all.unwrap().headlines.pop().unwrap();
    window.send(Message::Asked(Command::Go(Source::Schedule)));
    window.send(Message::Engine(vec![Event::Launched(Some(article_argument(last.id)))]));
    assert_eq!(window.open_title(), last.title);
    assert!(!window.unread().contains(&last.title));
}
