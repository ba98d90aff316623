//! Tests what servers and feeds say besides their articles.

use super::*;
use crate::model::SiteSearch;

const DATE: &str = "Mon, 02 Mar 2026 10:00:00 GMT";

#[tokio::test]
async fn an_etag_that_never_matches_is_left_out() {
    let bench = TestEngine::new();
    let body = bench.rss("", 1..=1);
    let url = bench.server.serve_with("/feed", move |request| {
        let is_fresh = (request.header("If-Modified-Since"), request.header("If-None-Match"))
            == (Some(DATE), None);
        let reply = if is_fresh { Reply::status(304) } else { Reply::ok(&*body) };
        reply.header("ETag", "\"5f3-gzip\"").header("Last-Modified", DATE)
    });
    bench.engine.add(&url).await;
    for _ in 0..3 {
        bench.refresh_after(DAY + HOUR).await;
    }
    let sent: Vec<_> =
        bench.server.requests().iter().map(|it| it.header("If-None-Match").is_some()).collect();
    assert_eq!(sent, [false, true, false, false]);
}

#[tokio::test]
async fn a_304_brings_new_validators_and_the_move_that_led_to_it() {
    let bench = TestEngine::new();
    let old = bench.server.serve("/old", Reply::ok(bench.rss("", 1..=1)).header("ETag", "a"));
    let feed = bench.engine.add(&old).await;
    let new = bench.server.serve("/new", Reply::status(304).header("ETag", "b"));
    bench.server.serve("/old", Reply::redirect(301, &new));
    for _ in 0..2 {
        bench.refresh_after(DAY + HOUR).await;
    }
    assert_eq!(bench.status(feed).await.feed.url.as_str(), new);
    assert_eq!(bench.server.requests_for("/new")[1].header("If-None-Match"), Some("b"));
}

#[tokio::test]
async fn an_announced_move_is_followed_once_it_proves_to_be_a_feed() {
    let bench = TestEngine::new();
    let (feed, new) = (bench.subscribe("/old", 1..=2).await, bench.server.url("/new"));
    let notice = format!(
        "<itunes:new-feed-url xmlns:itunes='http://www.itunes.com/dtds/podcast-1.0.dtd'>{new}</itunes:new-feed-url>"
    );
    bench.server.serve("/old", Reply::ok(bench.rss(&notice, 1..=2)));
    for _ in 0..2 {
        bench.refresh_after(DAY + HOUR).await;
    }
    assert_eq!(
        (bench.status(feed).await.feed.url.path(), bench.server.requests_for("/new").len()),
        ("/old", 1)
    );
    bench.publish("/new", 1..=3);
    bench.refresh_after(DAY * 7).await;
    assert_eq!((bench.status(feed).await.feed.url.path(), bench.count().await), ("/new", 3));
}

#[tokio::test]
async fn a_finished_feed_is_not_checked_again() {
    let bench = TestEngine::new();
    let body = r#"{"version": "https://jsonfeed.org/version/1.1", "title": "Live", "expired": true, "items": [{"id": "1", "title": "Last"}]}"#;
    let feed = bench.engine.add(&bench.server.serve("/feed", Reply::ok(body))).await;
    let decision = bench.status(feed).await.decision;
    assert_eq!((decision.next_check, decision.reason.code()), (None, "finished"));
}

#[tokio::test]
async fn a_republished_archive_does_not_flood_and_a_busy_day_stays_unread() {
    let bench = TestEngine::new();
    bench.subscribe("/feed", 1..=1).await;
    bench.publish("/feed", 1..=31);
    bench.refresh_after(DAY + HOUR).await;
    assert_eq!(bench.unread().await.len(), 31);
    bench.publish("/feed", -20_030..=-20_001);
    bench.refresh_after(DAY + HOUR).await;
    assert_eq!((bench.count().await, bench.unread().await.len()), (61, 41));
}

#[tokio::test]
async fn undated_articles_never_take_the_unread_place_of_a_dated_one() {
    let bench = TestEngine::new();
    let undated: Vec<_> =
        (0..12).map(|n| format!("<item><title>Page {n}</title></item>")).collect();
    let dated = "<item><title>News</title><pubDate>Mon, 02 Mar 2020 10:00:00 GMT</pubDate></item>";
    let feed = format!("<rss><channel>{}{dated}</channel></rss>", undated.concat());
    bench.engine.add(&bench.server.serve("/feed", Reply::ok(feed))).await;
    assert_eq!((bench.count().await, bench.unread().await.len()), (13, 11));
}

#[tokio::test]
async fn a_lost_feeds_site_is_read_once_after_three_days() {
    let bench = TestEngine::new();
    let site = bench
        .server
        .serve("/", Reply::ok("<html><link rel=alternate type=application/rss+xml href=/new>"));
    let old =
        bench.server.serve("/old", Reply::ok(bench.rss(&format!("<link>{site}</link>"), 1..=1)));
    let (feed, new) = (bench.engine.add(&old).await, bench.publish("/new", 1..=2));
    bench.server.serve("/old", Reply::status(404));
    for looks in [0, 0, 1, 1] {
        bench.refresh_after(DAY * 2).await;
        bench.engine.address_repair().search_for_lost().await.unwrap();
        assert_eq!(bench.server.requests_for("/").len(), looks);
    }
    let feed = bench.status(feed).await.feed;
    assert_eq!(
        (feed.url.as_str(), feed.polling.site_search),
        (&*old, Some(SiteSearch::Found(new.parse().unwrap())))
    );
}

#[tokio::test]
async fn a_look_for_a_new_address_that_learned_nothing_is_repeated_a_day_later() {
    let bench = TestEngine::new();
    let site = bench.server.serve("/", Reply::status(500));
    let old =
        bench.server.serve("/old", Reply::ok(bench.rss(&format!("<link>{site}</link>"), 1..=1)));
    bench.engine.add(&old).await;
    bench.server.serve("/old", Reply::status(404));
    for _ in 0..3 {
        bench.refresh_after(DAY * 2).await;
    }
    for (wait, looks) in [(HOUR, 1), (HOUR, 1), (DAY, 2), (DAY, 2)] {
        bench.clock.advance(wait);
        bench.engine.address_repair().search_for_lost().await.unwrap();
        assert_eq!(bench.server.requests_for("/").len(), looks);
    }
}

#[tokio::test]
async fn a_new_address_can_be_undone() {
    let bench = TestEngine::new();
    let (feed, new) = (bench.subscribe("/old", 1..=1).await, bench.publish("/new", 1..=1));
    let Ok(Lookup::Feed(preview)) = bench.engine.address_repair().look_up(feed, &new, None).await
    else {
        panic!()
    };
    bench.engine.address_repair().readdress(feed, preview).await.unwrap();
    let undone = bench.engine.changes().submit(ChangeStep::Undo, None).await.unwrap().unwrap();
    assert_eq!(
        (undone.kind, bench.status(feed).await.feed.url.path()),
        (ChangeKind::Readdressed, "/old")
    );
    assert_ne!(bench.engine.add(&new).await, feed);
}
