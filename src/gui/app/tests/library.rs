//! These tests cover a large library's habits: selecting several, twins, tags, noisy feeds and
//! dragging.

use iced::mouse;

use super::*;
use crate::{gui::widgets::Scroll, model::Tag};

impl Window {
    fn click_holding(&mut self, held: Modifiers, words: &str) {
        self.send(Message::ModifiersChanged(held));
        self.click(words);
        self.send(Message::ModifiersChanged(Modifiers::empty()));
    }

    fn drag(&mut self, from: &str, to: &str) {
        self.interact(|view| {
            let [from, to] = [from, to].map(|words| view.find(words).unwrap().bounds().center());
            view.point_at(from);
            view.simulate([iced::Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))]);
            view.point_at(to);
            view.simulate(
                [
                    mouse::Event::CursorMoved { position: to },
                    mouse::Event::ButtonReleased(mouse::Button::Left),
                ]
                .map(iced::Event::Mouse),
            );
        });
    }

    fn fill_in(&mut self, text: &str) {
        self.interact(|view| {
            view.click(crate::gui::dialogs::parts::FIRST).unwrap();
            view.typewrite(text);
            view.tap_key(Named::Enter);
        });
    }

    fn file(&mut self, folders: [&str; 2]) {
        for (status, folder) in self.rig.overview.feeds.iter().zip(folders) {
            let edit = self
                .rig
                .engine
                .edit(vec![status.feed.id], vec![FeedEdit::Folder(Folder::from_typed(folder))]);
            self.rig.runtime.block_on(edit).unwrap();
        }
        self.send(Message::MinutePassed);
    }

    fn folders(&self) -> Vec<String> {
        self.app.shared.overview.feeds.iter().map(|status| status.feed.folder.to_string()).collect()
    }
}

#[test]
fn several_are_selected_without_being_opened_and_changed_as_one() {
    let mut window = Window::with_two_feeds();
    window.click("Harbour");
    window.click_holding(Modifiers::COMMAND, "New crane");
    window.click_holding(Modifiers::SHIFT, "Marée");
    window.click_holding(Modifiers::COMMAND, "Dredging");
    assert_eq!((window.open_title(), window.unread().len()), ("", 4));
    window.keys("sm");
    assert_eq!(window.starred(), ["New crane", "Marée"]);
    assert_eq!(window.unread(), ["Spring tide", "Dredging"]);
    let copy = window.hurry("c");
    assert_eq!(window.copied_by(copy), ["New crane\n\nMarée"]);
    window.keys("u");
    assert_eq!(window.unread().len(), 4);
}

#[test]
fn the_keys_select_a_run_and_tag_it() {
    let mut window = Window::with_two_feeds();
    window.click("Harbour");
    window.keys("x");
    window.press(Named::ArrowDown, Modifiers::SHIFT);
    window.keys("l");
    window.fill_in("Later");
    window.press(Named::Escape, Modifiers::empty());
    assert!(!window.app.panes.is_picking());
    window.click("Later");
    assert!(window.shows("New crane") && window.shows("Dredging") && !window.shows("Marée"));
    window.ask(Command::RemoveTag);
    assert!(!window.shows("Later"));
    window.click("Undo");
    assert_eq!(window.app.shared.overview.tags, [(Tag::new("Later").unwrap(), 2)]);
}

#[test]
fn a_fold_is_marked_whole_or_passed_over() {
    let mut window = Window::with_two_feeds();
    window.ask(Command::Switch(Switch::SkipFolds));
    window.keys("nnn");
    assert!(
        window.open_title() == "Spring tide"
            && window.shows("Only folded articles are left unread.")
    );
    window.keys("kM");
    assert_eq!(window.unread(), [""; 0]);
}

#[test]
fn scrolling_past_marks_only_when_that_is_wanted() {
    let mut window = Window::with_two_feeds();
    let scroll = |offset| Message::List(list::Message::Scrolled(Scroll { offset, height: 200.0 }));
    window.send(scroll(160.0));
    window.ask(Command::Switch(Switch::ReadOnScroll));
    window.send(scroll(0.0));
    assert_eq!(window.unread().len(), 4);
    window.send(scroll(160.0));
    assert_eq!(window.unread(), ["Spring tide"]);
}

#[test]
fn twins_show_and_count_once_and_undo_restores_each() {
    let rig = TestRig::new();
    for title in ["Blog", "Planet"] {
        let xml = feed_xml(title, "", &["Crane"])
            .replace("<pubDate>", "<link>https://a.example/1</link><pubDate>");
        rig.runtime
            .block_on(rig.engine.add(&rig.server.serve(&format!("/{title}"), Reply::ok(xml))));
        rig.clock.advance(chrono::TimeDelta::seconds(1));
    }
    let mut window = Window::open(rig, None);
    assert!(window.shows("Blog + Planet") && !window.shows("Planet + Blog"));
    assert_eq!(window.app.title(), "(1) Unread – Betimes");
    window.send(Message::List(list::Message::Typed("crane".into())));
    assert!(window.shows("1 article found"));
    window.keys("1A");
    assert!(window.unread().is_empty() && window.shows("1 article marked as read."));
    window.keys("u");
    assert_eq!(window.unread().len(), 2);
    window.click("Planet");
    assert!(window.shows("12:00 · also in Blog") && window.shows("· a.example"));
}

#[test]
fn a_muted_feed_stays_out_of_unread_and_its_marking() {
    let mut window = Window::with_two_feeds();
    window.click("Harbour");
    window.ask(Command::Mute(true));
    window.keys("1");
    assert!(!window.shows("New crane") && window.app.title() == "(1) Unread – Betimes");
    window.keys("A");
    assert_eq!(window.unread().len(), 3);
}

#[test]
fn a_feed_that_has_been_read_leaves_the_sidebar_only_once_it_is_left() {
    let mut window = Window::with_two_feeds();
    window.keys("H");
    window.click("Tides");
    window.keys("A");
    assert_eq!(window.app.panes.sidebar.feeds_in_sight().count(), 2);
    window.keys("3");
    assert!(!window.shows("Tides"));
    window.click("Show 1 feed with nothing unread");
    assert!(window.shows("Tides"));
}

#[test]
fn dragging_moves_a_feed_and_keeps_a_folder_whole() {
    let mut window = Window::with_two_feeds();
    window.file(["Macintosh", "Tech"]);
    window.drag("Macintosh", "Tech");
    assert_eq!(
        (window.folders(), window.app.panes.list.source()),
        (vec!["Tech/Macintosh".into(), "Tech".into()], &Source::Unread)
    );
    window.drag("Tech", "Macintosh");
    window.drag("Harbour", "Tides");
    assert_eq!(window.folders(), ["Tech/Macintosh", "Tech/Macintosh"]);
    window.click("Undo");
    assert_eq!(window.folders(), ["Tech/Macintosh", "Tech"]);
}

#[test]
fn moving_a_folder_by_its_dialog_keeps_it_too() {
    let mut window = Window::with_two_feeds();
    window.file(["Macintosh", "Tech"]);
    window.click("Macintosh");
    window.keys("F");
    window.fill_in("Tech");
    assert_eq!(
        window.app.panes.list.source(),
        &Source::Folder(Folder::from_typed("Tech/Macintosh"))
    );
}

#[test]
fn the_articles_menu_opens_at_its_button_and_leads_to_sending() {
    let mut window = Window::with_two_feeds();
    window.keys("j");
    window.click(&char::from(crate::gui::widgets::Icon::Ellipsis).to_string());
    assert!(simulate(window.app.view()).find("Star").unwrap().bounds().x > 900.0);
    window.click("Send or save…");
    assert!(window.shows("Send by mail") && window.shows("Save as Markdown or HTML…"));
    let mail =
        crate::desktop::send::mail_link(window.app.panes.reader.loaded_article().unwrap()).unwrap();
    assert_eq!(mail.as_str(), "mailto:?subject=New%20crane&body=About%20New%20crane%2E");
}
