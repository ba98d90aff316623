//! When requests are made, and what they carry.

use std::time::Duration;

use crate::prelude::*;

/// Subscribed to `/feed`, which is checked every hour unless something holds it back.
fn hourly(hints: &str) -> (Reader, Server) {
    let (reader, server) = (Reader::new(), Server::start());
    reader.run(&["config", "pace", "1h"]);
    reader.add(&server.publish("/feed", rss(&format!("{hints}{}", posts(1..=2)))));
    (reader, server)
}

fn last_header(server: &Server, name: &str) -> Option<String> {
    server.requests().last().unwrap().header(name).map(str::to_owned)
}

#[test]
fn validators_are_echoed_kept_through_failures_and_renewed() {
    let (reader, server) = (Reader::new(), Server::start());
    let (feed, date) = (Reply::ok(rss(&posts(1..=1))), "Sunday, 01-Mar-26 08:00:00 GMT");
    reader.add(
        &server
            .serve("/feed", feed.clone().header("ETag", "W/\"a\"").header("Last-Modified", date)),
    );
    server.serve("/feed", Reply::status(500));
    reader.refresh_after(2 * DAY);
    server.serve("/feed", feed.header("ETag", "\"b\""));
    reader.refresh_after(2 * DAY);
    let sent = || ["If-None-Match", "If-Modified-Since"].map(|name| last_header(&server, name));
    assert_eq!(sent(), [Some("W/\"a\"".into()), Some(date.into())]);
    reader.refresh_after(2 * DAY);
    assert_eq!(sent(), [Some("\"b\"".into()), None]);
}

#[test]
fn after_a_month_of_304s_it_asks_once_without_validators() {
    let (reader, _server) = hourly("");
    for days in [1, 31, 1] {
        reader.refresh_after(days * DAY);
    }
    assert_eq!(
        pluck(&reader.json(&["why", "1"])["history"], "status"),
        json!([304, 200, 304, 200])
    );
}

#[test]
fn a_server_that_answers_304_to_anything_is_asked_without_validators_only_once() {
    let (reader, server) = hourly("");
    server.serve("/feed", Reply::status(304));
    let conditional = [1, 31, 1].map(|days| {
        reader.refresh_after(days * DAY);
        last_header(&server, "If-None-Match").is_some()
    });
    assert_eq!(conditional, [true, false, true]);
    reader.expect_wait("1", HOUR, "interval");
}

#[test]
fn a_304_renews_max_age_without_repeating_it_and_can_cancel_it() {
    let (reader, server) = hourly("");
    let lasting = Reply::ok(rss("")).header("Cache-Control", "max-age=10800");
    for (reply, hours, reason) in [
        (lasting.header("ETag", "\"a\""), 3, "cache"),
        (Reply::status(304), 3, "cache"),
        (Reply::status(304).header("Cache-Control", "no-cache"), 1, "interval"),
    ] {
        server.serve("/feed", reply);
        reader.refresh_after(DAY);
        reader.expect_wait("1", hours * HOUR, reason);
    }
}

#[test]
fn only_a_permanent_move_to_a_feed_is_stored() {
    let (reader, server) = hourly("");
    let (old, new, portal) = (server.url("/feed"), server.url("/new"), server.url("/portal"));
    server.serve("/new", Reply::ok(rss(&posts(1..=3))));
    server.serve("/portal", page("", "Sign in"));
    for (status, target, stored) in [(301, &portal, &old), (302, &new, &old), (308, &new, &new)] {
        server.serve("/feed", Reply::redirect(status, target));
        let said = reader.refresh_after(2 * DAY);
        assert_eq!(said.contains("moved"), status == 308, "{said}");
        assert_eq!(reader.column(&["list"], "feed_url"), json!([stored]), "{status}");
    }
    assert_eq!(reader.json(&["why", "1"])["attention"]["code"], "moved");
    assert_eq!(reader.count(&["articles"]), 3);
    reader.import(&[&old]);
    reader.fails(&["add", &old], "already subscribed");
    assert_eq!(reader.column(&["list"], "feed_url"), json!([new]));
}

#[test]
fn a_ttl_is_obeyed_outlives_a_304_and_can_be_ignored() {
    let (reader, server) = hourly("<ttl>180</ttl>");
    assert_has(&reader.refresh_after(170 * MINUTE), "0 checked, 1 held back by its publisher.");
    assert_has(&reader.refresh_after(10 * MINUTE), "1 checked. No new articles.");
    assert_eq!(reader.json(&["why", "1"])["history"][0]["status"], 304);
    reader.expect_wait("1", 3 * HOUR, "ttl");
    reader.run(&["set", "1", "--ignore-hints", "yes"]);
    reader.expect_wait("1", HOUR, "interval");
    assert_eq!(server.requests().len(), 2);
}

#[test]
fn syndication_and_cache_hints_set_the_next_check() {
    let (reader, server) = hourly("<sy:updateFrequency>2</sy:updateFrequency>");
    reader.expect_wait("1", 12 * HOUR, "syndication");
    let lasting = Reply::ok(rss("")).header("Cache-Control", "max-age=10800").header("Age", "3600");
    reader.add(&server.serve("/cached", lasting.header("ETag", "\"a\"")));
    reader.expect_wait("2", 2 * HOUR, "cache");
    server.serve("/cached", Reply::status(304).header("Cache-Control", "max-age=315360000"));
    reader.refresh_after(3 * HOUR);
    reader.expect_wait("2", DAY, "cache");
    assert_eq!(pluck(&reader.json(&["why", "2"])["notes"], "code"), json!(["capped"]));
}

#[test]
fn an_overdue_check_waits_out_skipped_hours() {
    use chrono::Timelike;
    let open = (chrono::Utc::now().hour() + 12) % 24;
    let hour = |hour| format!("<hour>{hour}</hour>");
    let skipped: String = (0..24).filter(|hour| *hour != open).map(hour).collect();
    let (reader, server) = hourly(&format!("<skipHours>{skipped}</skipHours>"));
    reader.refresh_after(3 * DAY);
    let why = reader.json(&["why", "1"]);
    assert_eq!(why["reason"]["code"], "skip-hours");
    assert_eq!((time(&why["next_check"]).hour(), server.requests().len()), (open, 1));
}

#[test]
fn retry_after_holds_the_whole_host_against_every_command() {
    let (reader, server) = hourly("");
    reader.add(&server.feed("/other", 1));
    server.serve("/feed", Reply::status(429).header("Retry-After", "108000"));
    assert_has(
        &reader.refresh_after(2 * HOUR),
        "1 checked (1 failed), 1 held back by its publisher.",
    );
    reader.pass(29 * HOUR);
    reader.run(&["set", "2", "--ignore-hints", "true"]);
    for command in [&["refresh"][..], &["refresh", "--all"], &["refresh", "1", "2"]] {
        assert_has(&reader.run(command), "0 checked, 2 held back by their publishers.");
    }
    reader.refuses(&["add", &server.feed("/third", 1)], "has asked for a pause");
    assert_eq!(server.requests().len(), 3);
    server.feed("/feed", 2);
    assert_has(&reader.refresh_after(HOUR + MINUTE), "2 checked.");
}

#[test]
fn failures_are_reported_back_off_and_recover() {
    let (reader, server) = hourly("");
    server.serve("/feed", Reply::status(500));
    for hours in [1, 2, 4] {
        assert_has(&reader.refresh_after(DAY), "Tides: The server has a problem of its own (500).");
        reader.expect_wait("1", hours * HOUR, "error");
    }
    assert_eq!(reader.column(&["list"], "failures"), json!([3]));
    server.feed("/feed", 3);
    reader.refresh_after(4 * HOUR);
    assert_eq!(reader.column(&["list"], "last_error"), json!([null]));
    reader.expect_wait("1", HOUR, "interval");
}

#[test]
fn a_gone_feed_rests_until_it_is_resumed() {
    let (reader, server) = hourly("");
    server.serve("/feed", Reply::status(410));
    reader.refresh_after(HOUR);
    reader.pass(30 * DAY);
    assert_has(&reader.run(&["refresh", "--all"]), "0 checked, 1 dormant or gone.");
    assert_eq!(reader.column(&["list"], "next_check"), json!([null]));
    server.feed("/feed", 3);
    assert_has(&reader.run(&["resume", "1"]), "A check is due now");
    assert_has(&reader.run(&["refresh"]), "1 checked. 1 new article.");
}

#[test]
fn each_kind_of_refresh_overrides_only_its_own_rules() {
    let (reader, server) = hourly("");
    reader.add(&server.publish("/hinted", rss("<ttl>120</ttl>")));
    reader.add(&server.feed("/paused", 1));
    reader.run(&["pause", "3"]);
    assert_has(&reader.run(&["refresh", "--all"]), "1 checked too recently, 1 paused.");
    reader.pass(20 * MINUTE);
    let out = reader.run(&["refresh", "--all"]);
    assert_has(&out, "Tides: The publisher asks readers to wait 2 hours between checks.");
    assert_has(&out, "1 checked, 1 held back by its publisher, 1 paused.");
    assert_has(&reader.run(&["refresh", "2", "3", "2"]), "2 checked.");
    assert_has(&reader.run(&["refresh", "3"]), "checked less than 1 minute ago");
    assert_eq!(server.paths()[3..], ["/feed", "/hinted", "/paused"]);
}

#[test]
fn pausing_everything_stops_every_check() {
    let (reader, _server) = hourly("");
    reader.run(&["config", "paused", "on"]);
    assert_has(&reader.refresh_after(DAY), "0 checked, 1 paused.");
    reader.run(&["config", "paused", "off"]);
    assert_has(&reader.run(&["refresh"]), "1 checked.");
}

#[test]
fn a_clock_that_was_set_back_makes_a_feed_due() {
    let (reader, _server) = hourly("<ttl>600</ttl>");
    assert_has(&reader.refresh_after(-DAY), "1 checked.");
    reader.expect_wait("1", 10 * HOUR, "ttl");
}

#[test]
fn an_edit_keeps_its_place_and_marks() {
    let (reader, server) = (Reader::new(), Server::start());
    reader.add(&server.publish("/feed", rss(&item("Notice", "Ferry at nine", ""))));
    reader.run(&["mark", "read", "1"]);
    server.publish("/feed", rss(&item("Notice", "Ferry at ten", "")));
    assert_has(&reader.refresh_after(2 * DAY), "1 checked. No new articles.");
    assert_eq!(reader.column(&["articles", "--search", "ten"], "read"), json!([true]));
    assert_eq!(reader.titles(&["--search", "nine"]), json!([]));
}

#[test]
fn several_processes_make_each_check_once_and_one_at_a_time() {
    let (reader, server) = (Reader::new(), Server::start());
    let delay = Duration::from_millis(300);
    let slow = Reply::ok(rss(&posts(1..=2))).delay(delay);
    reader.import(&["/a", "/b", "/c"].map(|path| server.serve(path, slow.clone())));
    for mut process in [(); 3].map(|()| reader.start(&["refresh"])) {
        assert!(process.wait().success());
    }
    assert_eq!(server.paths(), ["/a", "/b", "/c"]);
    assert!(server.requests().windows(2).all(|pair| pair[1].started - pair[0].started >= delay));
    assert_eq!(reader.count(&["articles"]), 6);
}

#[test]
fn several_processes_can_be_the_first_to_open_a_profile() {
    for _ in 0..5 {
        let reader = Reader::new();
        let add = |word| reader.start(&["rule", "add", "--action", "read", "--contains", word]);
        for mut process in ["a", "b", "c", "d"].map(add) {
            assert!(process.wait().success());
        }
        assert_eq!(reader.column(&["rule", "list"], "id"), json!([1, 2, 3, 4]));
    }
}

#[test]
fn a_feed_that_fails_from_the_start_is_tried_again_in_an_hour() {
    let (reader, server) = (Reader::new(), Server::start());
    reader.import(&[server.serve("/feed", Reply::status(404))]);
    reader.run(&["refresh"]);
    reader.expect_wait("1", HOUR, "error");
    assert_lacks(&reader.run(&["why", "1"]), "because the feed has too few");
}
