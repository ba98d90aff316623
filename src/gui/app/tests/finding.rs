//! These tests cover searching, and finding within an article.

use super::*;
use crate::gui::panes::reader::{self, Find};

fn search(window: &mut Window, text: &str) {
    window.send(Message::List(list::Message::Typed(text.into())));
}

#[test]
fn a_search_looks_everywhere_counts_and_is_saved_with_its_unread_count() {
    let mut window = Window::with_two_feeds();
    window.keys("j1");
    search(&mut window, "crane OR MARE");
    assert!(window.shows("New crane") && window.shows("Marée") && window.shows("2 articles found"));
    window.click("Here");
    assert!(!window.shows("New crane") && window.shows("1 article found"));

    search(&mut window, "about -spring -dredging is:");
    assert!(window.app.overlays.toast.is_none() && window.shows("Marée"));
    window.ask(Command::SaveSearch);
    window.ask(Command::Switch(Switch::HideRead));
    assert!(window.shows("New crane") && window.shows("2 articles found"));
    window.keys("jm");
    assert_eq!(window.app.panes.sidebar.count_of(window.app.panes.list.source()), Some(2));
}

#[test]
fn a_long_result_is_counted_past_its_first_page() {
    let mut rig = TestRig::new();
    let titles: Vec<_> = (0..130).map(|number| format!("Log {number}")).collect();
    rig.subscribe("Logs", "", &titles.iter().map(String::as_str).collect::<Vec<_>>());
    let mut window = Window::open(rig, None);
    search(&mut window, "log");
    assert!(window.shows("130 articles found"));
}

#[test]
fn a_search_says_how_many_articles_it_left_out_and_looks_again_when_they_are_indexed() {
    let mut rig = TestRig::new();
    let titles: Vec<_> = (0..600).map(|number| format!("Log {number}")).collect();
    rig.subscribe("Logs", "", &titles.iter().map(String::as_str).collect::<Vec<_>>());
    let mut window = Window::open(rig, None);
    let page = window.app.update(Message::List(list::Message::Typed("log 77 ".into())));
    let loaded = window.rig.outputs(page);
    let waiting: Vec<_> = loaded.into_iter().map(|page| window.app.update(page)).collect();
    assert!(window.shows("600 articles not searched yet") && !window.shows("Log 77"));
    window.run(Task::batch(waiting));
    assert!(!window.shows("600 articles not searched yet") && window.shows("1 article found"));
}

#[test]
fn a_result_shows_the_words_around_its_match_and_the_article_steps_through_them() {
    let rig = TestRig::new();
    let text = "&lt;p>First things.&lt;/p>&lt;p>The Crane is up.&lt;/p>&lt;details>&lt;summary>More&lt;/summary>A crane, and cranes.";
    let xml = feed_xml("Port", "", &["News"]).replace("About News.", text);
    rig.runtime.block_on(rig.engine.add(&rig.server.serve("/port", Reply::ok(xml))));
    let mut window = Window::open(rig, None);
    search(&mut window, "crane ");
    assert!(window.shows("The Crane is up."));

    window.keys("j");
    window.press(Key::Character("f".into()), Modifiers::COMMAND);
    assert!(window.shows("1 of 2"));
    window.send(Message::Reader(reader::Message::Find(Find::Typed("RANE".into()))));
    window.press(Named::F3, Modifiers::SHIFT);
    assert!(window.shows("3 of 3"));
    window.press(Named::Escape, Modifiers::empty());
    assert!(!window.shows("3 of 3") && window.app.panes.list.search() == "crane ");
}

#[test]
fn recently_read_lists_what_was_opened_the_last_one_first() {
    let mut window = Window::with_two_feeds();
    window.keys("jjkA6");
    assert_eq!(window.stored(window.app.panes.list.query().unwrap()), ["New crane", "Spring tide"]);
    window.keys("jj6j");
    assert_eq!(window.open_title(), "Spring tide");
}
