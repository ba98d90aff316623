//! The explanation of a feed's next check.

use crate::prelude::*;

fn held_by_ttl() -> (Reader, Server) {
    let (reader, server) = (Reader::new(), Server::start());
    reader.run(&["config", "pace", "1h"]);
    let hints = "<ttl>90</ttl><sy:updateFrequency>0</sy:updateFrequency>";
    reader.add(&server.serve("/feed", Reply::ok(rss(&format!("{hints}{}", posts(1..=3))))));
    (reader, server)
}

#[test]
fn the_text_marks_the_deciding_rule_and_quotes_the_publisher() {
    let out = held_by_ttl().0.run(&["why", "tides"]);
    assert_has(&out, ", because the publisher asks readers to wait 90 minutes between checks.");
    assert_has(&out, "\n  1. You chose a fixed interval of 1 hour.\n");
    assert_has(&out, "\n→ 2. Asked to wait\n");
    assert_has(&out, "<ttl>90</ttl>");
    assert_has(&out, "<sy:updateFrequency> is zero");
    assert_has(&out, "Status  New  Size");
}

#[test]
fn the_week_shows_posts_checks_and_skipped_days() {
    let (reader, server) = (Reader::new(), Server::start());
    let tuesday = date_of_post(0).date_naive().week(chrono::Weekday::Tue).first_day();
    let post = |weeks| {
        let date = tuesday - chrono::TimeDelta::weeks(weeks);
        item(&format!("{date}"), "", &format!("<dc:date>{date}T09:30:00Z</dc:date>"))
    };
    let inside = String::from("<skipDays><day>Sunday</day></skipDays>")
        + &(0..8).map(post).collect::<String>();
    reader.run(&["config", "pace", "12h"]);
    reader.add(&server.publish("/feed", rss(&inside)));
    let out = reader.run(&["why", "1"]);
    let row = |day: &str| out.lines().find_map(|line| line.strip_prefix(day)).unwrap();
    assert_eq!(row("Tue  ").chars().position(|glyph| glyph == '█'), Some(9 * 3));
    assert_has(row("Wed  "), "*");
    assert_eq!(row("Sun  "), ["·x"; 24].join(" "));
}

#[test]
fn the_json_has_steps_notes_and_history() {
    let why = held_by_ttl().0.json(&["why", "1"]);
    assert_eq!(pluck(&why["steps"], "code"), json!(["interval", "ttl"]));
    assert_eq!(pluck(&why["steps"], "deciding"), json!([false, true]));
    assert_eq!(why["steps"][1]["until"], why["next_check"]);
    assert_eq!(why["steps"][1]["text"], why["reason"]["text"]);
    assert_eq!(pluck(&why["notes"], "code"), json!(["ignored"]));
    let check = &why["history"][0];
    assert_eq!(json!([check["status"], check["new"], check["error"]]), json!([200, 3, null]));
    assert_eq!(check["at"], why["last_check"]);
}

#[test]
fn the_note_for_the_publisher_names_what_is_wasted() {
    let (reader, server) = held_by_ttl();
    let note = reader.run(&["why", "1", "--for-publisher"]);
    assert_has(&note, &format!("About the feed at {}", server.url("/feed")));
    assert_has(&note, "neither ETag nor Last-Modified");
}

#[test]
fn a_parked_page_is_quoted_and_a_gone_feed_is_called_gone_once() {
    let (reader, server) = (Reader::new(), Server::start());
    let parked = server.serve("/parked", Reply::ok("<html><body><h1>For sale</h1></body></html>"));
    reader.import(&[parked, server.serve("/gone", Reply::status(410))]);
    reader.run(&["refresh"]);
    assert_has(&reader.run(&["why", "1"]), "The server says: “For sale”");
    let gone = reader.run(&["why", "2"]);
    assert_eq!(gone.matches("gone for good").count(), 1, "{gone}");
}
