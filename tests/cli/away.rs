//! Checking when the reader reads, and owning up to gaps.

use crate::prelude::*;

fn dated(numbers: std::ops::RangeInclusive<i64>, hours_ago: impl Fn(i64) -> i64) -> String {
    let post = |number| {
        let date = (chrono::Utc::now() - chrono::TimeDelta::hours(hours_ago(number))).to_rfc2822();
        item(&format!("Post {number}"), "", &format!("<pubDate>{date}</pubDate>"))
    };
    numbers.rev().map(post).collect()
}

fn weekly(server: &Server, path: &str) -> String {
    server.publish(path, rss(&dated(1..=40, |number| (41 - number) * 168)))
}

fn away_for_two_days() -> (Reader, Server) {
    let (reader, server) = (Reader::new(), Server::start());
    reader.add(&weekly(&server, "/feed"));
    reader.run(&["refresh", "--away"]);
    reader.pass(2 * DAY);
    (reader, server)
}

#[test]
fn a_check_waits_for_the_reader_and_says_so_afterwards() {
    let (reader, server) = away_for_two_days();
    assert_has(&reader.run(&["refresh", "--away"]), "0 checked, 1 waiting for you.");
    reader.expect_wait("1", 3 * DAY, "away");
    assert_has(&reader.run(&["refresh", "--reading"]), "1 checked.");
    let why = reader.json(&["why", "1"]);
    assert_eq!(
        (&why["reason"]["code"], pluck(&why["notes"], "code")),
        (&json!("rhythm"), json!(["away", "if-away"]))
    );
    assert_has(why["answer"].as_str().unwrap(), "or when you return");
    reader.run(&["refresh", "--reading"]);
    assert_eq!(server.requests().len(), 2);
}

#[test]
fn nothing_waits_where_waiting_would_cost_something() {
    let causes: [&[&str]; 5] = [
        &["config", "when-away", "Check"],
        &["config", "serve", "true"],
        &["config", "offline-images", "true"],
        &["set", "1", "--notify", "true"],
        &["set", "1", "--pace", "1h"],
    ];
    for cause in causes {
        let (reader, _server) = away_for_two_days();
        reader.run(cause);
        assert_has(&reader.run(&["refresh", "--away"]), "1 checked.");
    }
    let (reader, _server) = away_for_two_days();
    let mut serve = reader.start(&["serve", "--listen", "0"]);
    serve.line();
    eventually(|| reader.json(&["why", "1"])["reason"]["code"] == "rhythm");
}

#[test]
fn plain_refresh_takes_no_notice_of_an_absence() {
    let (reader, _server) = away_for_two_days();
    assert_has(&reader.run(&["refresh"]), "1 checked.");
    assert_eq!(reader.json(&["why", "1"])["reason"]["code"], "rhythm");
}

#[test]
fn the_saving_counts_only_the_hours_in_which_betimes_ran() {
    let (reader, server) = (Reader::new(), Server::start());
    reader.add(&weekly(&server, "/feed"));
    reader.refresh_after(3 * DAY);
    assert_has(
        &reader.run(&["list"]),
        "2 requests in the last 7 days, where hourly polling would have made 2.",
    );
}

/// It posts hourly, and lists ten. Two days pass between the checks.
fn overflowed(head: &str) -> (Reader, Server) {
    let (reader, server) = (Reader::new(), Server::start());
    reader.add(&server.publish("/feed", rss(&dated(1..=10, |number| 58 - number))));
    reader.pass(2 * DAY);
    server.publish("/feed", rss(&format!("{head}{}", dated(49..=58, |number| 58 - number))));
    (reader, server)
}

fn older(page: u32) -> String {
    format!(r#"<link xmlns="http://www.w3.org/2005/Atom" rel="next" href="/page{page}"/>"#)
}

#[test]
fn an_overflow_is_owned_up_to() {
    let (reader, _server) = overflowed("");
    reader.run(&["refresh"]);
    assert_eq!(pluck(&reader.json(&["why", "1"])["notes"], "code"), json!(["missed"]));
    assert_has(&reader.run(&["why", "1"]), "Articles were probably missed between");
    assert_eq!(reader.json(&["why", "1"])["attention"]["code"], "missed");
    assert_has(&reader.run(&["dismiss", "1"]), "dismissed until something changes");
    assert_eq!(reader.json(&["why", "1"])["attention"], Value::Null);
    assert_has(&reader.run(&["dismiss", "1", "--undo"]), "keep Betimes running in the background");
}

#[test]
fn older_pages_fill_the_hole_five_at_most() {
    for (size, articles, requests, notes) in [(20, 58, 4, json!([])), (2, 30, 7, json!(["missed"]))]
    {
        let (reader, server) = overflowed(&older(1));
        for page in 1..=7 {
            let newest = 48 - (i64::from(page) - 1) * size;
            let posts = dated(newest - size + 1..=newest, |number| 58 - number);
            server.publish(&format!("/page{page}"), rss(&(older(page + 1) + &posts)));
        }
        reader.run(&["refresh"]);
        assert_eq!((reader.count(&["articles"]), server.requests().len()), (articles, requests));
        assert_eq!(pluck(&reader.json(&["why", "1"])["notes"], "code"), notes);
    }
}

#[test]
fn a_feed_that_fell_silent_years_ago_is_offered_for_pruning_at_once() {
    let (reader, server) = (Reader::new(), Server::start());
    let old = item("Last", "", "<pubDate>Tue, 05 Mar 2019 10:00:00 GMT</pubDate>");
    reader.import(&[server.publish("/old", rss(&old)), weekly(&server, "/live")]);
    reader.run(&["refresh"]);
    assert_has(&reader.run(&["list"]), "betimes remove --stale");
    assert_eq!(reader.column(&["list"], "attention"), json!([null, null]));
    assert_has(&reader.run(&["remove", "--dead"]), "No feed is gone");
    assert_eq!(reader.json(&["why", "1"])["newest_article"], "2019-03-05T10:00:00Z");
    reader.run(&["remove", "--stale"]);
    assert_eq!(reader.column(&["list"], "title"), json!(["Feed 2"]));
}
