//! Tests stored warnings: dismissing one, the server's words, and the search for a new address.

use super::*;
use crate::model::FeedWarning;

#[tokio::test]
async fn a_dismissal_outlasts_more_of_the_same_and_ends_with_the_trouble() {
    let bench = TestEngine::new();
    let feed = bench.subscribe("/feed", 1..=2).await;
    let warnings = async || bench.engine.overviews().load().await.unwrap().warnings().count();
    let fail = async || {
        bench.server.serve("/feed", Reply::status(401).body("<h1>Members only</h1>"));
        bench.refresh_after(DAY * 2).await;
    };
    fail().await;
    assert_eq!(bench.status(feed).await.feed.polling.server_message.unwrap(), "Members only");
    bench.engine.edit(vec![feed], vec![FeedEdit::Dismiss(true)]).await.unwrap();
    bench.engine.changes().submit(ChangeStep::Undo, None).await.unwrap();
    assert_eq!(warnings().await, 1);

    bench
        .engine
        .edit(vec![feed], vec![FeedEdit::Dismiss(true), FeedEdit::AcknowledgeWarning])
        .await
        .unwrap();
    fail().await;
    assert_eq!(warnings().await, 0);

    bench.publish("/feed", 1..=2);
    bench.refresh_after(DAY * 2).await;
    assert_eq!(bench.status(feed).await.feed.polling.server_message, None);
    fail().await;
    assert_eq!(warnings().await, 1);
}

#[tokio::test]
async fn a_stopped_feed_is_offered_its_sites_other_feed_only_if_that_one_carries_it_on() {
    let cases =
        [(1200, "Tides", true), (600, "Tides", false), (1200, "All", false), (2140, "All", true)];
    for (newest, title, is_found) in cases {
        let bench = TestEngine::new();
        let date = |minutes| (bench.engine.now() - DAY * 3 + MINUTE * minutes).to_rfc2822();
        let item = |at| format!("<item><title>{at}</title><pubDate>{}</pubDate></item>", date(at));
        let feed = |newest: i32, title: &str| {
            let items: String = (0..10).map(|days| item(newest - days * 1440)).collect();
            let head = format!("<title>{title}</title><link>/site</link>");
            Reply::ok(format!("<rss><channel>{head}{items}</channel></rss>"))
        };
        bench
            .server
            .serve("/site", Reply::ok("<link rel=alternate type=application/rss+xml href=/new>"));
        bench.server.serve("/new", feed(newest, title));
        let id = bench.engine.add(&bench.server.serve("/feed", feed(700, "Tides"))).await;
        bench.refresh_after(DAY * 30).await;
        for _ in 0..2 {
            bench.engine.address_repair().search_for_lost().await.unwrap();
            bench.refresh_after(DAY).await;
        }
        let warning = bench.status(id).await.decision.warning.unwrap();
        assert_eq!(matches!(warning, FeedWarning::Found { .. }), is_found, "{warning:?}");
        assert_eq!(bench.server.requests_for("/site").len(), 1);
    }
}
