//! These tests cover Back and Forward, the article's feed, the hidden panes, toasts and loading ahead.

use iced::mouse;

use super::*;
use crate::{
    gui::{app::window_events::button_message, panes::reader},
    model::ArticleId,
};

impl Window {
    pub(super) fn back(&mut self) {
        self.press(Named::ArrowLeft, Modifiers::ALT);
    }

    fn forward(&mut self) {
        self.press(Named::ArrowRight, Modifiers::ALT);
    }

    fn source_name(&self) -> String {
        self.app.panes.list.source().name(&self.app.shared.overview)
    }

    fn open_id(&self) -> ArticleId {
        self.app.panes.reader.wanted().unwrap()
    }

    /// Opens the first of Harbour's three articles.
    fn reading_harbour() -> Self {
        let mut window = Self::with_two_feeds();
        window.click("Harbour");
        window.keys("j");
        window
    }
}

#[test]
fn back_and_forward_go_through_views_and_articles_and_mark_nothing() {
    let mut window = Window::reading_harbour();
    window.keys("jm3");
    window.back();
    assert_eq!((window.source_name().as_str(), window.open_title()), ("Harbour", "Dredging"));
    assert!(window.unread().contains(&"Dredging".to_owned()));
    window.send(button_message(mouse::Button::Back).unwrap());
    assert_eq!(window.open_title(), "New crane");
    window.send(button_message(mouse::Button::Forward).unwrap());
    window.keys("j");
    assert_eq!(window.open_title(), "Marée");
    window.forward();
    assert_eq!(window.source_name(), "Harbour", "a new step ends the way forward");
}

#[test]
fn back_returns_to_a_search_and_to_an_article_that_has_left_unread() {
    let mut window = Window::with_two_feeds();
    window.keys("j");
    window.ask(Command::SearchFor("Spring tide".into()));
    window.keys("j3");
    window.back();
    assert_eq!(window.app.panes.list.search(), "\"Spring tide\"");
    assert_eq!(window.open_title(), "Spring tide");
    window.back();
    assert_eq!((window.app.panes.list.search(), window.open_title()), ("", "New crane"));
    window.keys("s");
    assert_eq!(window.starred(), ["New crane"]);
}

#[test]
fn back_passes_over_a_removed_feed_until_undo_brings_it_back() {
    let mut window = Window::reading_harbour();
    window.keys("E");
    window.click("Unsubscribe from Harbour");
    window.keys("3");
    window.back();
    window.back();
    assert_eq!((window.source_name().as_str(), window.open_title()), ("Unread", ""));
    window.keys("u");
    window.back();
    assert_eq!((window.source_name().as_str(), window.open_title()), ("Harbour", "New crane"));
}

#[test]
fn the_feeds_name_leads_to_the_feed_and_the_article_stays_open() {
    let mut window = Window::with_two_feeds();
    window.keys("jz");
    window.click("Harbour");
    assert_eq!((window.source_name().as_str(), window.open_title()), ("Harbour", "New crane"));
    assert!(window.shows("Dredging"));
    window.back();
    assert_eq!((window.source_name().as_str(), window.open_title()), ("Unread", "New crane"));
}

#[test]
fn the_articles_menu_mutes_its_own_feed_and_that_can_be_undone() {
    let mut window = Window::with_two_feeds();
    let muted = |window: &Window| -> Vec<String> {
        let feeds = window.app.shared.overview.feeds.iter().map(|status| &status.feed);
        feeds.filter(|feed| feed.options.muted).map(|feed| feed.title.clone()).collect()
    };
    window.keys("jE");
    window.click("Keep this feed out of Unread and Today");
    assert_eq!(muted(&window), ["Harbour"]);
    window.click("Undo");
    assert_eq!(muted(&window), [""; 0]);
}

#[test]
fn the_keys_go_on_while_the_panes_are_hidden() {
    let mut window = Window::reading_harbour();
    window.keys("zjkn");
    assert_eq!(window.open_title(), "Marée");
    window.keys("n");
    assert_eq!(window.open_title(), "Spring tide");
    assert!(!window.shows("Schedule"));
    window.click("Show the list");
    assert!(window.shows("Schedule"));
    window.keys("z");
    window.press(Named::Escape, Modifiers::empty());
    assert!(window.shows("Schedule"));
    window.keys("z3");
    assert!(window.shows("Schedule"));
}

#[test]
fn a_toggle_names_the_one_thing_that_it_would_do() {
    let mut window = Window::reading_harbour();
    window.click("Mark unread");
    window.keys("E");
    window.click("Star");
    let entries = window.app.command_context().palette_entries();
    let key_for =
        |label| entries.iter().find(|entry| entry.label == label).map(|entry| entry.hint.as_str());
    assert_eq!(["Mark read", "Remove star", "Star"].map(key_for), [Some("M"), Some("S"), None]);
    assert!(entries.iter().all(|entry| !matches!(entry.command, Command::ToggleRead)));
}

#[test]
fn a_toast_leaves_with_its_article_but_an_offer_to_undo_stays() {
    let mut window = Window::reading_harbour();
    let failure = Err(crate::engine::Error::InUse);
    window.send(Message::Reader(reader::Message::FullTextFetched(window.open_id(), failure)));
    window.keys("s");
    assert!(window.app.overlays.toast.as_ref().is_some_and(|toast| toast.is_important));
    window.keys("j");
    assert_eq!(window.app.overlays.toast, None);
    window.keys("A3");
    assert!(window.shows("Undo"));
}

#[test]
fn the_next_article_shows_in_the_keys_own_update_and_is_not_marked_before() {
    let mut window = Window::reading_harbour();
    assert!(window.unread().contains(&"Dredging".to_owned()));
    let _unfinished = window.hurry("j");
    assert_eq!(window.open_title(), "Dredging");
}

#[test]
fn an_article_that_has_changed_since_it_was_loaded_ahead_is_read_again() {
    let mut window = Window::reading_harbour();
    let xml = feed_xml("Harbour", "", &["New crane", "Dredging", "Marée"]);
    window
        .rig
        .server
        .serve("/Harbour", Reply::ok(xml.replace("About Dredging.", "It is put off.")));
    window.rig.clock.advance(chrono::TimeDelta::days(30));
    // The window does not hear of the check before the key comes.
    window.rig.runtime.block_on(window.rig.engine.refresh(Refresh::Due)).unwrap();
    let tasks = window.hurry("j");
    assert_eq!(window.open_title(), "");
    window.finish_backwards(tasks);
    let loaded = window.app.panes.reader.loaded_article().unwrap();
    assert_eq!(loaded.article.body.html, "It is put off.");
}

#[test]
fn an_article_that_has_got_its_full_text_since_it_was_loaded_ahead_shows_that() {
    let mut rig = TestRig::new();
    let text =
        "<p>The pears were picked in the last week of September, and then laid out in straw.</p>";
    let page = format!("<html><body><article>{}</article></body></html>", text.repeat(20));
    let link = rig.server.serve("/pears", Reply::ok(page));
    rig.subscribe("Orchard", &format!("<item><title>Pears</title><link>{link}</link></item>"), &[]);
    let mut window = Window::open(rig, None);
    assert_eq!(window.rig.server.requests().len(), 1, "loading ahead asks no server");
    window.rig.runtime.block_on(window.rig.engine.media().toggle_full_text(ArticleId(1))).unwrap();
    window.keys("j");
    assert!(window.app.panes.reader.loaded_article().unwrap().article.is_full_text);
}
