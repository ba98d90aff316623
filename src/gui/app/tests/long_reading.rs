//! These tests cover the place in an article, scrolling by keys, footnotes and jumps.

use std::{fmt::Write, time::Duration};

use iced::{Point, Size, advanced::widget::operation::black_box, mouse};

use super::{live::LiveWindow, *};
use crate::gui::{
    accessibility::tests::spoken,
    body::{AnchorLinkFinder, DrawnLink},
    panes::reader::Find,
};

const PARAGRAPHS: usize = 60;

/// Returns a feed with an essay in which each paragraph starts with a mark, and a short post.
fn essay_feed(preface: &str) -> String {
    let mut html = format!("{preface}<p><a href='#p40'>Skip to the locks</a></p>");
    let mut notes = String::new();
    for n in 1..=PARAGRAPHS {
        let text = format!("The barge passes milestone {n}, and the towpath goes on. ").repeat(5);
        write!(html, "<p id='p{n}'><sup><a href='#n{n}'>{n}</a></sup> {text}</p>").unwrap();
        let more = if n == 2 { "<p>It leans.</p>".repeat(40) } else { String::new() };
        write!(notes, "<li id='n{n}'><p>Stone {n}. <a href='#p{n}'>↩</a></p>{more}</li>").unwrap();
    }
    format!(
        "<rss version='2.0'><channel><title>Canals</title>
         <item><guid>e</guid><title>Essay</title><pubDate>02 Jan 2020 12:00 GMT</pubDate>
         <description><![CDATA[{html}<div class='footnotes'><ol>{notes}</ol></div>]]></description></item>
         <item><guid>p</guid><title>Post</title><pubDate>01 Jan 2020 12:00 GMT</pubDate>
         <description>Brief.</description></item></channel></rss>"
    )
}

fn letter(typed: &str) -> Key {
    Key::Character(typed.into())
}

impl LiveWindow {
    fn with_essay() -> Self {
        let mut rig = TestRig::new();
        let url = rig.server.serve("/canals", Reply::ok(essay_feed("")));
        rig.runtime.block_on(rig.engine.add(&url));
        rig.reload();
        let mut window = Window::open(rig, None);
        window.database().execute("UPDATE articles SET read = 0", []).unwrap();
        window.deliver_events();
        window.keys("4j");
        assert_eq!(window.open_title(), "Essay");
        Self::new(window)
    }

    fn restarted(mut self) -> Self {
        self.send(Message::LayoutSettled);
        Self::new(Window::open(self.window.rig, None))
    }

    fn links(&mut self) -> Vec<DrawnLink> {
        let mut finder = AnchorLinkFinder::new("article".into());
        self.operate(&mut black_box(&mut finder));
        finder.found
    }

    fn first_in_sight(&mut self) -> DrawnLink {
        self.links().into_iter().find(|drawn| drawn.is_in_sight).unwrap()
    }

    /// Returns how far down the window the article's first link is.
    fn height(&mut self) -> i32 {
        self.links()[0].bounds.y.floor() as i32
    }

    fn says(&self, words: &str) -> bool {
        spoken(self.window.app.view()).iter().any(|line| line.contains(words))
    }

    fn has_footnote(&self) -> bool {
        self.window.app.panes.reader.has_open_footnote()
    }
}

#[test]
fn an_article_opens_where_it_was_left_unless_it_was_hardly_begun_or_finished() {
    let mut live = LiveWindow::with_essay();
    assert!(live.says("min\u{a0}read"));
    let top = live.height();
    let leave_and_return = |live: &mut LiveWindow| {
        live.press(letter("j"));
        assert_eq!(live.window.open_title(), "Post");
        live.press(letter("k"));
        live.height()
    };
    live.press(Named::ArrowRight);
    live.press(Named::ArrowDown);
    assert_eq!(live.height(), top - 64);
    assert_eq!(leave_and_return(&mut live), top);

    (0..5).for_each(|_| live.press(Named::Space));
    let left_at = live.height();
    assert_eq!(leave_and_return(&mut live), left_at);
    assert!(live.window.shows("To the top"));
    live.press(letter("j"));
    let mut live = live.restarted();
    live.press(letter("k"));
    assert_eq!(live.height(), left_at);

    live.press(Named::End);
    assert!(!live.window.shows("To the top"));
    assert_eq!(leave_and_return(&mut live), top);
    assert_eq!(live.restarted().height(), top);
}

#[test]
fn the_line_stays_through_another_width_a_zoom_an_edit_and_a_late_picture() {
    let mut live = LiveWindow::with_essay();
    let skip = live.first_in_sight().bounds.center();
    live.click(skip);
    let seen = |live: &mut LiveWindow| {
        let drawn = live.first_in_sight();
        (drawn.link.block, drawn.bounds.y.round() as i32)
    };
    let (block, y) = seen(&mut live);
    assert_eq!(block, 40);
    live.resize(Size::new(500.0, 600.0));
    live.ask(Command::Focus(crate::gui::layout::Pane::Reader));
    assert_eq!(seen(&mut live), (block, y));
    live.ask(Command::ZoomIn);
    assert_eq!(seen(&mut live), (block, y));

    let server = &live.window.rig.server;
    let picture = server.serve("/map", Reply::ok(crate::engine::png(300, 600, [9, 9, 9, 255])));
    server.serve("/canals", Reply::ok(essay_feed(&format!("<p>New.</p><img src='{picture}'>"))));
    live.window.database().execute("UPDATE feeds SET polling = '{}'", []).unwrap();
    live.window.rig.runtime.block_on(live.window.rig.engine.refresh(Refresh::Due)).unwrap();
    let mut live = live.restarted();
    live.ask(Command::Focus(crate::gui::layout::Pane::Reader));
    assert_eq!(seen(&mut live), (block + 2, y));
    live.press(letter("j"));
    live.press(letter("k"));
    assert_eq!(seen(&mut live), (block + 2, y), "the picture is measured after the first layout");
}

#[test]
fn twins_share_a_place_until_either_is_finished() {
    let mut live = LiveWindow::with_essay();
    let top = live.height();
    (0..5).for_each(|_| live.press(Named::Space));
    let left_at = live.height();
    let rig = &live.window.rig;
    let planet = rig.server.serve("/planet", Reply::ok(essay_feed("").replace("Canals", "Planet")));
    rig.runtime.block_on(rig.engine.add(&planet));
    let database = live.window.database();
    database.execute("UPDATE articles SET twin = 1 WHERE title = 'Essay'", []).unwrap();
    let open_in_feed = |live: &mut LiveWindow, feed| {
        live.ask(Command::Go(Source::Feeds(vec![crate::model::FeedId(feed)])));
        live.press(letter("j"));
        assert_eq!(live.window.open_title(), "Essay");
    };
    let mut live = live.restarted();
    open_in_feed(&mut live, 2);
    assert!(live.says("also in Canals"));
    assert_eq!(live.height(), left_at);

    live.press(Named::End);
    open_in_feed(&mut live, 1);
    assert!(live.says("also in Planet"));
    assert_eq!(live.height(), top);
    assert_eq!(live.restarted().height(), top);
}

#[test]
fn storing_a_place_tells_the_window_of_no_change() {
    let mut live = LiveWindow::with_essay();
    (0..2).for_each(|_| live.press(Named::Space));
    live.window.deliver_events();
    live.send(Message::LayoutSettled);
    assert!(live.window.events.next().now_or_never().is_none());
    let database = live.window.database();
    let count = || database.query_row("SELECT count(*) FROM reading_places", [], |row| row.get(0));
    assert_eq!(count(), Ok(1));
    database.execute("DELETE FROM articles", []).unwrap();
    assert_eq!(count(), Ok(0));
}

#[test]
fn quick_keys_add_up_the_wheel_stops_them_and_space_at_the_end_reads_on() {
    let mut live = LiveWindow::with_essay();
    let top = live.height();
    live.press(Named::Space);
    let page = top - live.height();
    assert!((600..720).contains(&page), "{page}");
    (0..2).for_each(|_| live.tap(Named::Space, Modifiers::empty()));
    assert_eq!(live.height(), top - page, "nothing moves before a frame");
    live.settle();
    assert_eq!(live.height(), top - 3 * page);

    live.tap(Named::Space, Modifiers::empty());
    live.pointer = Point::new(1000.0, 400.0);
    let delta = mouse::ScrollDelta::Pixels { x: 0.0, y: 10.0 };
    live.event(iced::Event::Mouse(mouse::Event::WheelScrolled { delta }));
    live.settle();
    assert_eq!(live.height(), top - 3 * page + 10);
    assert!(!live.frame(Duration::from_millis(16)));

    live.tap(Named::End, Modifiers::empty());
    live.press(Named::Space);
    assert_eq!(live.window.open_title(), "Essay", "the end was not in sight yet");
    live.press(Named::Space);
    assert_eq!(live.window.open_title(), "Post");
}

#[test]
fn a_note_opens_beside_its_mark_and_closes_with_escape_or_a_click_elsewhere() {
    let mut live = LiveWindow::with_essay();
    let top = live.height();
    let mark = live.links()[1].bounds.center();
    live.click(mark);
    assert!(live.says("Footnote 1") && live.says("Stone 1.") && !live.says("↩"));
    live.click(mark + iced::Vector::new(60.0, 60.0));
    assert!(live.has_footnote(), "a click in the note leaves it open");
    live.press(Named::Escape);
    assert!(!live.has_footnote());
    for elsewhere in [mark, Point::new(1270.0 - 20.0, 100.0)] {
        live.click(mark);
        assert!(live.has_footnote());
        live.click(elsewhere);
        assert!(!live.has_footnote());
    }

    live.press(letter("d"));
    live.press(letter("d"));
    live.press(Named::ArrowDown);
    assert!(live.says("Footnote 2"));
    assert_eq!(live.height(), top, "the long note has taken the key");
    live.tap(letter("D"), Modifiers::SHIFT);
    assert!(live.says("Footnote 1"));
    live.press(Named::Space);
    assert!(!live.has_footnote(), "its mark has left the view");
}

#[test]
fn back_and_forward_undo_and_redo_each_jump() {
    let mut live = LiveWindow::with_essay();
    let mut stops = vec![live.height()];
    let skip = live.first_in_sight().bounds.center();
    live.click(skip);
    live.press(Named::Space);
    stops.push(live.height());
    live.press(letter("d"));
    live.press(Named::Enter);
    stops.push(live.height());
    assert!(live.first_in_sight().link.block > PARAGRAPHS && !live.has_footnote());
    live.press(Named::Home);
    assert_eq!(live.height(), stops[0]);
    for stop in stops.iter().rev() {
        live.ask(Command::Back);
        assert_eq!(live.height(), *stop);
    }
    for stop in &stops[1..] {
        live.ask(Command::Forward);
        assert_eq!(live.height(), *stop);
    }
}

#[test]
fn back_returns_from_text_that_was_found() {
    let mut live = LiveWindow::with_essay();
    live.press(Named::Space);
    let before = live.height();
    live.ask(Command::Find(Find::Open));
    live.ask(Command::Find(Find::Typed("milestone 50".into())));
    assert!(live.first_in_sight().link.block > 45);
    live.ask(Command::Back);
    live.ask(Command::Find(Find::Close));
    assert_eq!((live.height(), live.window.open_title()), (before, "Essay"));
}

#[test]
fn a_place_in_the_full_text_outlasts_a_look_at_the_feed_s_own() {
    let live = LiveWindow::with_essay();
    let sql = "UPDATE bodies SET full_html = html, html = (SELECT html FROM bodies ORDER BY length(html))";
    live.window.database().execute(sql, []).unwrap();
    live.window.database().execute("UPDATE bodies SET url = 'http://a.example/'", []).unwrap();
    let mut live = live.restarted();
    (0..3).for_each(|_| live.press(Named::Space));
    let before = live.height();
    live.ask(Command::OwnText);
    assert!(live.says("Brief."));
    live.ask(Command::FullText);
    assert_eq!(live.height(), before);
}
