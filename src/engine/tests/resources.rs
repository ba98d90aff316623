//! Pages, icons and pictures are asked for as politely as feeds.

use std::net::TcpListener;

use super::*;
use crate::{
    model::{ArticleId, FeedId},
    test_server::Server,
};

const POST: ArticleId = ArticleId(1);

async fn illustrated() -> (TestEngine, FeedId) {
    let bench = TestEngine::new();
    let feed = "<rss><channel><link>/site</link><item><title>Post</title><link>/post</link>
        <description><img src='/lead.png'/></description></item></channel></rss>";
    let id = bench.engine.add(&bench.server.serve("/feed", Reply::ok(feed))).await;
    bench.clock.advance(MINUTE);
    (bench, id)
}

async fn has_thumbnail(engine: &Engine) -> bool {
    engine.media().thumbnail(POST, Fit::covering(50.0, 50.0), FetchPolicy::MayFetch).await.is_some()
}

fn picture() -> Reply {
    Reply::ok(png(100, 100, [0, 0, 0, 255]))
}

#[tokio::test]
async fn a_missing_picture_is_not_asked_for_again_at_the_next_start() {
    for missing in [Reply::status(404), Reply::ok("<!DOCTYPE html><p>Log in")] {
        let (bench, _) = illustrated().await;
        bench.server.serve("/lead.png", missing);
        assert!(!has_thumbnail(&bench.engine).await);
        bench.server.serve("/lead.png", picture());
        assert!(!has_thumbnail(&bench.second_engine()).await);
        bench.clock.advance(DAY);
        assert!(has_thumbnail(&bench.engine).await);
        assert_eq!(bench.server.requests_for("/lead.png").len(), 2);
        let tally = bench.engine.overviews().request_tally().await.unwrap();
        assert_eq!((tally.made, tally.others), (3, 2));
    }
}

#[tokio::test]
async fn a_failing_page_backs_off_unless_the_user_asks_for_it() {
    let (bench, id) = illustrated().await;
    bench.server.serve("/post", Reply::status(500));
    bench.engine.edit(vec![id], vec![FeedEdit::FullText(true)]).await.unwrap();
    for _ in 0..6 {
        bench.engine.media().prefetch_all().await.unwrap();
        bench.clock.advance(MINUTE * 11);
    }
    assert_eq!(bench.server.requests_for("/post").len(), 2);
    bench.engine.media().toggle_full_text(POST).await.unwrap_err();
    assert_eq!(bench.server.requests_for("/post").len(), 3);
}

#[tokio::test]
async fn another_sites_page_is_the_full_text_only_if_it_is_about_the_article() {
    let bench = TestEngine::new();
    let feed = "<rss><channel><item><title>Spring tides</title><link>/post</link>
        <description>The harbour flooded.</description></item></channel></rss>";
    let id = bench.engine.add(&bench.server.serve("/feed", Reply::ok(feed))).await;
    bench.engine.edit(vec![id], vec![FeedEdit::FullText(true)]).await.unwrap();
    let page = |words: &str| {
        let paragraphs = format!("<p>{words}, and there is more to say about that.</p>").repeat(20);
        Reply::ok(format!("<html><body><article>{paragraphs}</article></body></html>"))
    };
    let elsewhere = Server::on(TcpListener::bind("127.0.0.2:0").unwrap());
    let login = elsewhere.serve("/page", page("Guests accept the terms of the hotel"));
    bench.server.serve("/post", Reply::redirect(302, &login));
    bench.clock.advance(MINUTE);
    let media = bench.engine.media();
    assert_eq!(media.toggle_full_text(POST).await, Err(Error::OtherPage));

    elsewhere.serve("/page", page("The harbour flooded at noon"));
    media.prefetch_all().await.unwrap();
    assert_eq!(elsewhere.requests().len(), 1);
    bench.clock.advance(HOUR);
    media.prefetch_all().await.unwrap();
    let stored = bench.engine.0.runtime.read(|db| rows::stored_article(db, POST)).await;
    assert!(stored.unwrap().is_full_text);
}

#[tokio::test]
async fn a_page_that_has_moved_for_good_is_the_full_text_whatever_it_says() {
    let bench = TestEngine::new();
    let feed =
        "<rss><channel><item><title>Spring tides</title><link>/post</link></item></channel></rss>";
    bench.engine.add(&bench.server.serve("/feed", Reply::ok(feed))).await;
    let paragraphs = "<p>The sea rose at noon, and there is more to say about that.</p>".repeat(20);
    let page = Reply::ok(format!("<html><body><article>{paragraphs}</article></body></html>"));
    let elsewhere = Server::on(TcpListener::bind("127.0.0.2:0").unwrap());
    bench.server.serve("/post", Reply::redirect(301, &elsewhere.serve("/page", page)));
    assert_eq!(bench.engine.media().toggle_full_text(POST).await, Ok(()));
}

#[tokio::test]
async fn an_icon_and_its_page_are_asked_for_again_with_their_validators() {
    let (bench, id) = illustrated().await;
    bench.server.serve("/site", Reply::ok("<link rel=icon href=/icon>").header("ETag", "page"));
    bench.server.serve("/icon", picture().header("ETag", "icon"));
    let feed = bench.status(id).await.feed;
    assert!(bench.engine.media().icon(feed.clone(), FetchPolicy::MayFetch).await.is_some());
    bench.clock.advance(DAY * 31);
    bench.server.serve("/site", Reply::status(304));
    bench.server.serve("/icon", Reply::status(304));
    assert!(bench.engine.media().icon(feed, FetchPolicy::MayFetch).await.is_some());
    let requests = bench.server.requests();
    let sent: Vec<_> =
        requests[3..].iter().map(|request| request.header("If-None-Match")).collect();
    assert_eq!(sent, [Some("page"), Some("icon")]);
}

#[tokio::test]
async fn nothing_is_fetched_unasked_for_a_paused_feed() {
    let (bench, id) = illustrated().await;
    bench.set(|settings| settings.offline_images = true).await;
    bench.engine.edit(vec![id], vec![FeedEdit::FullText(true), FeedEdit::Pause]).await.unwrap();
    bench.engine.changes().make(Change::Mark(vec![POST], Mark::Starred(true))).await.unwrap();
    let media = bench.engine.media();
    assert!(!has_thumbnail(&bench.engine).await);
    assert!(media.icon(bench.status(id).await.feed, FetchPolicy::MayFetch).await.is_none());
    media.prefetch_all().await.unwrap();
    media.fetch_missing_pictures().await.unwrap();
    assert_eq!(bench.server.requests().len(), 1);
}
