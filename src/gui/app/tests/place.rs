//! These tests cover keeping the user's place while the list is rebuilt, and what marks may reach.

use super::*;
use crate::{gui::widgets::Scroll, model::GroupBy};

impl Window {
    /// Amber, Birch and Cedar have three articles each, from "A1" to "C3", and are listed by feed.
    fn with_three_feeds() -> Self {
        let mut rig = TestRig::new();
        rig.subscribe("Amber", "", &["A1", "A2", "A3"]);
        rig.subscribe("Birch", "", &["B1", "B2", "B3"]);
        rig.subscribe("Cedar", "", &["C1", "C2", "C3"]);
        let mut window = Self::open(rig, None);
        window.ask(Command::ListStyle(crate::model::ListStyle::Dense));
        window.ask(Command::GroupBy(GroupBy::Feed));
        window
    }

    fn scroll_list(&mut self, offset: f32) {
        self.send(Message::List(list::Message::Scrolled(Scroll { offset, height: 700.0 })));
    }

    /// Returns where the current row ends on the screen.
    fn current_row_at(&self) -> i32 {
        self.app.panes.list.current_row_bottom() as i32
    }
}

#[test]
fn undo_and_a_closed_search_leave_the_rows_and_the_place_as_they_were() {
    let mut window = Window::with_three_feeds();
    let rows = window.listed();
    window.click("A1");
    window.click("B2");
    window.keys("Bu");
    assert_eq!((window.listed(), window.count_unread()), (rows.clone(), 7));
    window.ask(Command::SearchFor("C3".into()));
    window.keys("j");
    window.press(Named::Escape, Modifiers::empty());
    window.keys("j");
    assert_eq!((window.open_title().to_owned(), window.listed()), ("B3".into(), rows));
    window.keys("1");
    assert_eq!(window.listed(), ["A2", "A3", "B1", "C1", "C2"], "choosing the view starts afresh");
}

#[test]
fn back_and_a_restart_return_to_the_row() {
    let mut window = Window::with_a_long_feed();
    window.keys("jj");
    window.scroll_list(2000.0);
    window.click("Post 90");
    let before = window.current_row_at();
    window.keys("3");
    window.back();
    assert_eq!(window.current_row_at(), before);
    window.keys("j");
    assert_eq!((window.listed()[0].as_str(), window.open_title()), ("Post 0", "Post 91"));
    window.send(Message::LayoutSettled);
    let mut window = Window::open(window.rig, None);
    window.keys("j");
    assert_eq!(window.open_title(), "Post 92");
}

#[test]
fn regrouping_follows_the_open_article_beyond_the_loaded_rows() {
    let mut window = Window::with_a_long_feed();
    window.keys("jj");
    window.ask(Command::Switch(Switch::OldestFirst));
    assert!(window.shows("Post 2") && !window.shows("Post 229"));
    window.keys("j");
    assert_eq!(window.open_title(), "Post 0");
    window.keys("k");
    window.ask(Command::GroupBy(GroupBy::Day));
    window.keys("k");
    assert_eq!(window.open_title(), "Post 2");
}

#[test]
fn the_keys_go_on_after_a_feed_that_has_been_muted_or_left() {
    for entry in ["Keep this feed out of Unread and Today", "Unsubscribe from Birch"] {
        for (keys, opened) in [("j", "C1"), ("n", "C1"), ("k", "A3"), ("uj", "B3")] {
            let mut window = Window::with_three_feeds();
            window.click("B2");
            window.keys("E");
            window.click(entry);
            window.keys("GO");
            window.keys(keys);
            assert_eq!(window.open_title(), opened, "{entry}, {keys}");
            assert!(window.unread().contains(&"C3".to_owned()), "{entry}, {keys}");
        }
    }
}

#[test]
fn arrivals_and_hiding_read_articles_keep_the_open_one() {
    let mut window = Window::with_two_feeds();
    window.ask(Command::GroupBy(GroupBy::Feed));
    window.keys("jj");
    let items = ["Fog signal", "New crane", "Dredging", "Marée"];
    window.harbour_answers(Reply::ok(feed_xml("Harbour", "", &items)));
    window.click("1 new article");
    window.keys("j");
    assert_eq!((window.listed().len(), window.open_title()), (5, "Marée"));
    window.keys("4");
    window.click("Dredging");
    window.keys("h");
    assert_eq!(window.listed(), ["Fog signal", "Dredging", "Spring tide"]);
}

#[test]
fn a_group_is_marked_only_from_one_of_its_rows_and_older_stays_within_a_feed() {
    let mut window = Window::with_three_feeds();
    window.keys("G");
    assert_eq!(window.count_unread(), 9);
    window.click("B2");
    window.keys("O");
    assert!(window.shows("Birch: 1 article marked as read."));
    assert_eq!(window.count_unread(), 7);
}

#[test]
fn results_that_are_hidden_or_removed_leave_the_search_and_its_count() {
    let mut window = Window::with_three_feeds();
    window.ask(Command::SearchFor("About".into()));
    window.database().execute("UPDATE articles SET hidden = 1 WHERE title = 'A1'", []).unwrap();
    window.deliver_events();
    assert!(window.shows("8 articles found") && !window.shows("A1"));
    let birch = window.rig.overview.feeds[1].feed.id;
    window.ask(Command::UnsubscribeFrom(birch));
    assert!(window.shows("5 articles found"));
}

#[test]
fn the_header_of_unread_leads_to_the_schedule() {
    let mut window = Window::with_two_feeds();
    window.click("4 unread · checked just now");
    assert_eq!(window.app.panes.list.source(), &Source::Schedule);
}

#[test]
fn arrivals_stay_behind_their_button_through_undo_and_back() {
    let mut window = Window::with_two_feeds();
    window.keys("jj");
    window.harbour_answers(Reply::ok(feed_xml("Harbour", "", &["Fog signal"])));
    window.keys("Bu3");
    window.back();
    assert!(window.shows("1 new article"));
    window.keys("B");
    assert_eq!(window.unread(), ["Fog signal"]);
}

#[test]
fn an_article_that_joins_the_view_from_outside_is_listed() {
    let mut window = Window::with_three_feeds();
    window.keys("js1");
    window.click("B2");
    window.database().execute("UPDATE articles SET read = 0 WHERE title = 'A1'", []).unwrap();
    window.deliver_events();
    window.keys("j");
    assert_eq!((window.listed().len(), window.open_title()), (9, "B3"));
    window.keys("3");
    window.database().execute("UPDATE articles SET starred = 1 WHERE title = 'C3'", []).unwrap();
    window.deliver_events();
    assert_eq!(window.listed(), ["A1", "C3"]);
}

#[test]
fn an_edit_renews_a_search_and_its_snippets() {
    let mut window = Window::with_two_feeds();
    window.ask(Command::SearchFor("crane".into()));
    let xml = feed_xml("Harbour", "", &["New crane", "Dredging", "Marée"]);
    window.harbour_answers(Reply::ok(xml.replace("About Dredging.", "A crane digs.")));
    assert_eq!(window.listed(), ["New crane", "Dredging"]);
    window.harbour_answers(Reply::ok(xml.replace("About Dredging.", "A crane rests.")));
    assert!(window.shows("A crane rests."));
}

#[test]
fn back_returns_to_the_search_before_this_one() {
    let mut window = Window::with_three_feeds();
    for words in ["A1", "B1"] {
        window.ask(Command::SearchFor(words.into()));
        window.keys("j");
    }
    window.ask(Command::SearchFor("C".into()));
    window.ask(Command::SearchFor("C1".into()));
    window.back();
    assert_eq!((window.app.panes.list.search(), window.open_title()), ("\"B1\"", "B1"));
}

#[test]
fn a_saved_search_finds_what_it_found_when_it_was_typed() {
    let mut window = Window::with_two_feeds();
    window.send(Message::List(list::Message::Typed("cran ".into())));
    window.ask(Command::SaveSearch);
    assert!(matches!(window.app.panes.list.source(), Source::Search(_)));
    assert!(window.shows("Nothing found"));
}

#[test]
fn a_list_by_feed_has_the_starred_articles_of_a_feed_that_was_left() {
    let mut window = Window::with_three_feeds();
    window.keys("jsm");
    window.ask(Command::UnsubscribeFrom(window.rig.overview.feeds[0].feed.id));
    window.keys("1");
    assert_eq!(window.listed(), ["B1", "B2", "B3", "C1", "C2", "C3", "A1"]);
}

#[test]
fn an_article_closes_when_it_leaves_with_its_feed_and_stays_when_it_is_starred() {
    for (keys, open) in [("jE", ""), ("jsE", "A1")] {
        let mut window = Window::with_three_feeds();
        window.keys(keys);
        window.click("Unsubscribe from Amber");
        window.keys("m");
        assert!(window.app.overlays.toast.as_ref().is_none_or(|toast| !toast.is_important));
        assert_eq!(window.open_title(), open);
    }
}

#[test]
fn back_returns_to_the_current_row_when_a_search_opened_another_article() {
    let mut window = Window::with_three_feeds();
    window.click("A2");
    window.ask(Command::SearchFor("C3".into()));
    window.keys("j");
    window.press(Named::Escape, Modifiers::empty());
    window.keys("4");
    window.press(Named::ArrowLeft, Modifiers::ALT);
    window.keys("j");
    assert_eq!(window.open_title(), "A3");
}

#[test]
fn rows_that_a_scroll_jumps_over_stay_unread() {
    let mut window = Window::with_three_feeds();
    window.ask(Command::Switch(Switch::ReadOnScroll));
    for offset in [0.0, 200.0] {
        window.send(Message::List(list::Message::Scrolled(Scroll { offset, height: 60.0 })));
    }
    assert_eq!(window.count_unread(), 8, "only the first heading and its first row were in sight");
}

#[test]
fn a_right_click_on_the_open_view_keeps_the_article_and_the_rows() {
    let mut window = Window::with_three_feeds();
    let rows = window.listed();
    window.click("B2");
    window
        .send(Message::Sidebar(crate::gui::panes::sidebar::Message::RightClicked(Source::Unread)));
    assert!(window.app.overlays.menu.is_some());
    window.press(Named::Escape, Modifiers::empty());
    assert_eq!((window.open_title().to_owned(), window.listed()), ("B2".into(), rows));
}
