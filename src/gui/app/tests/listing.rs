//! These tests cover the list's header, styles and groups.

use super::*;
use crate::model::{GroupBy, ListStyle};

impl Window {
    /// Tides has one article, and Harbour has more than fill a page, titled from "Post 0" on.
    pub(super) fn with_a_long_feed() -> Self {
        let mut rig = TestRig::new();
        rig.subscribe("Tides", "", &["Spring tide"]);
        let titles: Vec<_> = (0..230).map(|number| format!("Post {number}")).collect();
        rig.subscribe("Harbour", "", &titles.iter().map(String::as_str).collect::<Vec<_>>());
        let mut window = Self::open(rig, None);
        window.database().execute("UPDATE articles SET read = 0", []).unwrap();
        window.deliver_events();
        window.ask(Command::ListStyle(ListStyle::Dense));
        window.ask(Command::GroupBy(GroupBy::Feed));
        window.keys("1");
        window
    }

    pub(super) fn count_unread(&self) -> u32 {
        let sql = "SELECT count(*) FROM articles WHERE NOT read";
        self.database().query_row(sql, [], |row| row.get(0)).unwrap()
    }

    pub(super) fn listed(&mut self) -> Vec<String> {
        self.app.panes.list.pick_all();
        let titles = self.app.panes.list.picked().iter().map(|one| one.title.clone()).collect();
        self.app.panes.list.unpick();
        titles
    }
}

#[test]
fn feeds_follow_one_another_across_pages() {
    let mut window = Window::with_a_long_feed();
    assert!(window.shows("Post 21") && window.shows("200+"));
    let end = crate::gui::widgets::Scroll { offset: 4500.0, height: 700.0 };
    window.send(Message::List(list::Message::Scrolled(end)));
    let posts = (0..230).map(|number| format!("Post {number}"));
    assert_eq!(window.listed(), posts.chain(["Spring tide".into()]).collect::<Vec<_>>());
}

#[test]
fn a_heading_marks_its_whole_group_and_that_can_be_undone() {
    let mut window = Window::with_a_long_feed();
    window.click("200+");
    assert_eq!(window.unread(), ["Spring tide"]);
    assert!(window.shows("Harbour: 230 articles marked as read."));
    window.keys("u");
    assert_eq!(window.count_unread(), 231);
}

#[test]
fn keys_keep_coming_headlines_in_sight_and_mark_those_above() {
    let mut window = Window::with_a_long_feed();
    window.keys("j");
    for _ in 0..41 {
        window.press(Named::ArrowDown, Modifiers::COMMAND);
    }
    assert!(window.shows("Post 45") && !window.shows("Post 3"));
    window.keys("B");
    assert_eq!((window.count_unread(), window.unread()[1].as_str()), (190, "Post 41"));
}

/// Returns a feed whose items are given as a title and an age in days. Each links to another site.
fn link_feed(title: &str, items: &[(String, i64)]) -> Reply {
    let item = |(title, age): &(String, i64)| {
        let date = (chrono::Utc::now() - chrono::TimeDelta::days(*age)).to_rfc2822();
        format!(
            "<item><title>{title}</title><link>https://www.far.example/{title}</link>\
             <pubDate>{date}</pubDate><description>Comments</description></item>"
        )
    };
    let items: String = items.iter().map(item).collect();
    Reply::ok(format!("<rss version='2.0'><channel><title>{title}</title>{items}</channel></rss>"))
}

/// Zinc brings "Twin" first. Amber repeats it a day later, among five articles of its own.
fn with_twins() -> Window {
    let mut rig = TestRig::new();
    let own = (0..5).map(|number| (format!("Own{number}"), 2));
    let amber: Vec<_> = own.chain([("Twin".into(), 2)]).collect();
    for (title, items) in [("Zinc", vec![("Twin".into(), 3)]), ("Amber", amber)] {
        let url = rig.server.serve(&format!("/{title}"), link_feed(title, &items));
        rig.runtime.block_on(rig.engine.add(&url));
    }
    rig.reload();
    let mut window = Window::open(rig, None);
    window.ask(Command::Switch(Switch::Fold));
    window
}

#[test]
fn a_twin_is_listed_once_and_marked_only_with_the_group_that_shows_it() {
    for grouping in [GroupBy::Day, GroupBy::Feed] {
        let mut window = with_twins();
        window.ask(Command::GroupBy(grouping));
        let listed = window.listed();
        assert_eq!((listed.len(), listed[5].as_str()), (6, "Twin"));
        window.keys("jG");
        assert_eq!(window.unread(), ["Twin", "Twin"], "{grouping:?}");
    }
}

#[test]
fn a_link_post_shows_where_it_leads_and_no_bare_label() {
    let mut window = with_twins();
    assert!(!window.shows("Comments"));
    window.keys("j");
    assert!(window.shows("Open far.example"));
    window.ask(Command::GroupBy(GroupBy::Feed));
    assert!(window.shows("· far.example"));
}

#[test]
fn the_header_counts_and_shows_a_broken_feed_with_its_remedy() {
    let mut window = Window::with_two_feeds();
    window.click("Harbour");
    window.harbour_answers(Reply::status(410));
    window.click("gone · 3 unread");
    assert!(window.shows("Unsubscribe"));
}

#[test]
fn the_search_field_stays_while_it_is_empty_until_it_is_closed() {
    let mut window = Window::with_two_feeds();
    window.keys("/");
    window.send(Message::List(list::Message::Typed("crane".into())));
    window.send(Message::List(list::Message::Typed(String::new())));
    assert!(window.shows("Everywhere"));
    window.press(Named::Escape, Modifiers::empty());
    assert!(window.shows("Spring tide") && !window.shows("Everywhere"));
}

#[test]
fn the_view_menu_names_every_choice_and_ticks_those_in_force() {
    let mut window = Window::with_two_feeds();
    window.click("View");
    assert!(window.shows("Comfortable list") && window.shows("Dense list"));
    window.click("Fold each source’s day");
    window.click("View");
    assert!(window.shows("Fold each source’s day"));
    assert_eq!(Command::Switch(Switch::Fold).is_ticked(&window.app.shared.overview), Some(false));
}

#[test]
fn marking_all_takes_the_rows_that_no_longer_answer_the_search() {
    let mut window = Window::with_two_feeds();
    window.send(Message::List(list::Message::Typed("about -is:starred".into())));
    window.keys("jsmA");
    assert_eq!(window.count_unread(), 0);
}

#[test]
fn a_long_name_is_shortened_in_a_command_and_the_verb_is_not() {
    let mut rig = TestRig::new();
    let feed = rig.subscribe("Notes from the Department of Long Names", "", &[]);
    let label = Command::UnsubscribeFrom(feed).label(&rig.overview);
    assert_eq!(label, "Unsubscribe from Notes from the Departm…");
}

#[test]
fn a_long_group_is_named_in_the_header_and_loses_its_tick_once_it_is_read() {
    let mut window = Window::with_a_long_feed();
    window.keys("4jG");
    let tick = char::from(crate::gui::widgets::Icon::CheckCheck).to_string();
    let mut ticks = 0;
    let _ = simulate(window.app.view()).find(|candidate: iced_test::selector::Candidate<'_>| {
        ticks += u32::from(matches!(candidate, iced_test::selector::Candidate::Text { content, .. } if content == tick));
        None::<()>
    });
    assert_eq!(ticks, 1, "only the header has a tick");
    window.app.shared.size.width = 480.0;
    let far = crate::gui::widgets::Scroll { offset: 900.0, height: 700.0 };
    window.send(Message::List(list::Message::Scrolled(far)));
    assert!(window.shows("Harbour"));
}

#[test]
fn j_goes_into_folds_while_the_list_is_hidden() {
    let mut window = Window::with_two_feeds();
    window.keys("jzj");
    assert_eq!(window.open_title(), "Dredging");
}

#[test]
fn a_twin_takes_the_place_of_one_that_is_removed_elsewhere() {
    let mut window = with_twins();
    let sql = "UPDATE articles SET hidden = 2 WHERE id = 1";
    window.database().execute(sql, []).unwrap();
    window.deliver_events();
    assert_eq!(window.listed().len(), 6);
}
