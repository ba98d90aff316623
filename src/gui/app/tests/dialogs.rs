//! These tests cover how dialogs, menus and the palette work with the rest of the window.

use iced::{Point, mouse};

use super::*;
use crate::{gui::screen::DialogKind, model::FeedId};

/// Clicks the control beside a label.
fn click_beside(view: &mut iced_test::Simulator<'_, Message>, label: &str) {
    let label = view.find(label).unwrap().bounds();
    let position = Point::new(label.x + 260.0, label.center_y());
    view.point_at(position);
    view.simulate([iced::Event::Mouse(mouse::Event::CursorMoved { position })]);
    view.simulate(iced_test::simulator::click());
}

impl Window {
    fn typing_proxy(text: &str) -> Self {
        let mut window = Self::with_two_feeds();
        window.ask(Command::Open(DialogKind::CheckingSettings));
        window.interact(|view| {
            click_beside(view, "Proxy");
            view.typewrite(text);
        });
        window
    }

    fn proxy(&self) -> Option<&str> {
        self.app.shared.overview.settings.proxy.as_ref().map(url::Url::as_str)
    }

    fn expiries(&self) -> Vec<u32> {
        let feeds = self.app.shared.overview.feeds.iter();
        feeds.map(|status| status.feed.options.expire_days).collect()
    }
}

#[test]
fn a_typed_proxy_applies_however_its_section_is_left() {
    let ways: [fn(&mut Window); 3] = [
        |window| window.click("General"),
        |window| window.press(Named::Escape, Modifiers::empty()),
        |window| window.click(&char::from(crate::gui::widgets::Icon::X).to_string()),
    ];
    for leave in ways {
        let mut window = Window::typing_proxy("socks5://localhost:9");
        leave(&mut window);
        assert_eq!(window.proxy(), Some("socks5://localhost:9"));
    }
}

#[test]
fn a_wrong_proxy_keeps_the_dialog_open_once_to_say_so() {
    let mut window = Window::typing_proxy("localhost:9");
    window.press(Named::Escape, Modifiers::empty());
    assert!(window.shows(&crate::i18n::t!("error-bad-proxy")));
    window.press(Named::Escape, Modifiers::empty());
    assert!(window.app.overlays.dialog.is_none() && window.proxy().is_none());
}

#[test]
fn escape_is_used_up_by_an_open_drop_down_list() {
    let mut window = Window::with_two_feeds();
    window.ask(Command::Open(DialogKind::Settings));
    window.interact(|view| {
        click_beside(view, "Theme");
        assert_eq!(view.tap_key(Named::Escape), event::Status::Captured);
        assert_eq!(view.tap_key(Named::Escape), event::Status::Ignored);
    });
    let captured = event::Status::Captured;
    window.send(Message::KeyPressed(Named::Escape.into(), Modifiers::empty(), captured));
    assert!(window.app.overlays.dialog.is_some());
}

#[test]
fn an_expiry_says_how_many_articles_it_would_turn_read_before_it_applies() {
    let both = DialogKind::GroupSettings("Sea".into(), vec![FeedId(1), FeedId(2)]);
    for (dialog, count, after) in
        [(both, 3, [1, 1]), (DialogKind::FeedSettings(FeedId(2)), 2, [0, 1])]
    {
        let mut window = Window::with_two_feeds();
        let age = "UPDATE articles SET seen = seen - 90000 WHERE title != 'Dredging'";
        window.database().execute(age, []).unwrap();
        window.ask(Command::Open(dialog));
        window.interact(|view| {
            // With Ctrl held, the wheel steps a closed list to its next option.
            click_beside(view, "Unread turns read");
            view.tap_key(Named::Escape);
            let delta = mouse::ScrollDelta::Lines { x: 0.0, y: -1.0 };
            view.simulate([
                iced::Event::Keyboard(iced::keyboard::Event::ModifiersChanged(Modifiers::COMMAND)),
                iced::Event::Mouse(mouse::Event::WheelScrolled { delta }),
            ]);
        });
        assert!(window.shows(&crate::i18n::t!("feed-settings-expire-soon", count = count)));
        assert_eq!(window.expiries(), [0, 0]);
        window.click("Apply");
        assert_eq!(window.expiries(), after);
        window.rig.runtime.block_on(window.rig.engine.articles().expire_unread()).unwrap();
        assert_eq!(window.unread().len(), 4 - count);
    }
}

#[test]
fn a_setting_keeps_its_label_in_a_menu() {
    let mut window = Window::with_two_feeds();
    for is_on in [true, false] {
        window.ask(Command::ListMenu);
        assert!(window.shows("Comfortable list") && window.shows("Dense list"));
        window.click("Hide read articles");
        assert_eq!(window.app.shared.overview.settings.hide_read, is_on);
    }
}

#[test]
fn the_palette_names_the_feed_that_a_command_acts_on() {
    let mut rig = TestRig::new();
    rig.subscribe("Notes from the Department of Long Names", "", &["Memo"]);
    let mut window = Window::open(rig, None);
    window.keys("z");
    assert!(window.shows("Open an article first."));
    window.keys("j");
    let entries = window.app.command_context().palette_entries();
    let starting = |start: &str| -> Vec<_> {
        let found = entries.iter().filter(|entry| entry.label.starts_with(start));
        found.map(|entry| format!("{}|{}", entry.label, entry.hint)).collect()
    };
    assert_eq!(starting("Unsub"), ["Unsubscribe from Notes from the Departm…|"]);
    assert_eq!(starting("Rename"), ["Rename…|Notes from the Departm…  ·  F2"]);

    window.ask(Command::Open(DialogKind::Palette));
    window.interact(|view| {
        view.click(iced::widget::Id::new("palette")).unwrap();
        view.typewrite("mute");
        view.tap_key(Named::Enter);
    });
    assert!(window.app.shared.overview.feeds[0].feed.options.muted);
}
