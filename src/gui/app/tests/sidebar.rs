//! These tests cover the sidebar: its order, its rows and the settings of a folder.

use iced::mouse;

use super::*;
use crate::{
    gui::widgets::Scroll,
    model::{FeedId, Pace},
};

impl Window {
    /// Opens a window with feeds of one article each, which are given as `folder/title`.
    fn with_feeds(paths: &[&str]) -> Self {
        let mut rig = TestRig::new();
        for (number, path) in paths.iter().enumerate() {
            let (folder, title) = path.rsplit_once('/').unwrap_or(("", path));
            let feed = rig.subscribe(title, "", &[&format!("Post {number}")]);
            let filing = vec![FeedEdit::Folder(Folder::from_typed(folder))];
            rig.runtime.block_on(rig.engine.edit(vec![feed], filing)).unwrap();
        }
        Self::open(rig, None)
    }

    fn order(&self) -> Vec<&str> {
        self.app.shared.overview.feeds_in_order().map(|status| status.feed.title.as_str()).collect()
    }

    /// Drags a row to just above the words of another.
    fn drag_above(&mut self, from: &str, to: &str) {
        self.interact(|view| {
            let [from, to] = [from, to].map(|words| view.find(words).unwrap().bounds());
            let position = to.position();
            view.point_at(from.center());
            view.simulate([iced::Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))]);
            view.point_at(position);
            let release = mouse::Event::ButtonReleased(mouse::Button::Left);
            view.simulate(
                [mouse::Event::CursorMoved { position }, release].map(iced::Event::Mouse),
            );
        });
    }

    /// Opens the drop-down list beside a label, and clicks its second option.
    fn choose_second_beside(&mut self, label: &str) {
        self.interact(|view| {
            let label = view.find(label).unwrap().bounds();
            for below in [0.0, 60.0] {
                let position = iced::Point::new(label.x + 260.0, label.center_y() + below);
                view.point_at(position);
                view.simulate([iced::Event::Mouse(mouse::Event::CursorMoved { position })]);
                view.simulate(iced_test::simulator::click());
            }
        });
    }
}

#[test]
fn the_keys_move_a_feed_and_its_folder_and_sorting_can_be_undone() {
    let mut window = Window::with_feeds(&["Sea/Buoys", "Sea/Harbour", "Sea/Tides", "Air/Kites"]);
    window.click("Buoys");
    // The second key is pressed before the window has heard what the first one did.
    let press =
        || Message::KeyPressed(Named::ArrowDown.into(), Modifiers::ALT, event::Status::Ignored);
    let presses = vec![window.app.update(press()), window.app.update(press())];
    window.finish_backwards(presses);
    assert_eq!(window.order(), ["Kites", "Harbour", "Tides", "Buoys"]);

    window.click("Sea");
    window.press(Named::ArrowUp, Modifiers::ALT);
    assert_eq!(window.order(), ["Harbour", "Tides", "Buoys", "Kites"]);
    window.ask(Command::SortFolder);
    assert_eq!(window.order(), ["Buoys", "Harbour", "Tides", "Kites"]);
    window.ask(Command::SortAll);
    assert_eq!(window.order(), ["Kites", "Buoys", "Harbour", "Tides"]);
    window.keys("uu");
    assert_eq!(window.order(), ["Harbour", "Tides", "Buoys", "Kites"]);
}

#[test]
fn a_drop_between_rows_moves_and_places_as_one_step() {
    let mut window = Window::with_feeds(&["Sea/Buoys", "Sea/Tides", "Air/Kites"]);
    window.drag_above("Tides", "Buoys");
    assert_eq!(window.order(), ["Kites", "Tides", "Buoys"]);
    window.drag_above("Kites", "Buoys");
    assert!(window.order() == ["Tides", "Kites", "Buoys"] && !window.shows("Air"));
    window.keys("u");
    assert!(window.order() == ["Kites", "Tides", "Buoys"] && window.shows("Air"));
    window.drag_above("Buoys", "Air");
    assert_eq!(window.order(), ["Buoys", "Kites", "Tides"]);
    assert!(window.app.shared.overview.feeds[0].feed.folder.is_top());
}

#[test]
fn the_main_views_stay_while_the_feeds_scroll_unless_they_leave_no_room() {
    let titles: Vec<_> = (1..=20).map(|number| format!("Feed{number}")).collect();
    let mut window = Window::with_feeds(&titles.iter().map(String::as_str).collect::<Vec<_>>());
    assert!(window.app.shared.overview.has_compact_sidebar());
    window.ask(Command::CompactSidebar(false));
    assert!(!window.app.shared.overview.has_compact_sidebar());
    let mut shows_starred_when_scrolled = |height| {
        let scrolled =
            crate::gui::panes::sidebar::Message::Scrolled(Scroll { offset: 400.0, height });
        window.send(Message::Sidebar(scrolled));
        assert!(window.app.panes.sidebar.feeds_in_sight().all(|id| id != FeedId(1)));
        window.shows("Starred")
    };
    assert!(shows_starred_when_scrolled(300.0));
    assert!(!shows_starred_when_scrolled(80.0));
}

#[test]
fn farms_has_no_row_until_it_is_used_and_the_main_menu_leads_there() {
    let mut window = Window::with_two_feeds();
    assert!(!window.shows("Farms"));
    window.press(Named::F10, Modifiers::empty());
    window.click("Share your list…");
    assert_eq!(window.app.panes.list.source(), &Source::Farms);
    window.keys("1");
    let file = window.rig.folder.path().join("feeds.xsaf");
    let sharing =
        window.rig.engine.preferences().change(|settings| settings.share_file = Some(file));
    window.rig.runtime.block_on(sharing).unwrap();
    window.deliver_events();
    assert!(window.shows("Farms"));
}

#[test]
fn a_folders_settings_change_only_what_was_chosen_as_one_step() {
    let mut window = Window::with_feeds(&["Sea/Buoys", "Sea/Tides", "Air/Kites"]);
    let own = vec![FeedEdit::ExpireDays(3), FeedEdit::Notify(true)];
    window.send(Message::Requested(vec![Request::Edit(vec![FeedId(1)], own)]));
    let options = |window: &Window| -> Vec<_> {
        window.app.shared.overview.feeds.iter().map(|status| status.feed.options.clone()).collect()
    };
    let before = options(&window);

    window.click("Sea");
    window.ask(Command::GroupSettings);
    for label in [crate::i18n::t!("settings-pace"), "Full text".to_owned()] {
        window.choose_second_beside(&label);
    }
    window.click("Apply");
    let mut expected = before.clone();
    for in_folder in &mut expected[..2] {
        in_folder.pace = Some(Pace::Balanced);
        in_folder.full_text = true;
    }
    assert_eq!(options(&window), expected);
    window.keys("u");
    assert_eq!(options(&window), before);
}
