//! A full text is fetched whole, and never makes an article worse.

use super::*;
use crate::{
    model::{ArticleId, FullTextFault},
    parse::page::text_with_links,
};

const POST: ArticleId = ArticleId(1);

async fn with_teaser() -> TestEngine {
    let bench = TestEngine::new();
    let feed = "<rss><channel><item><title>Spring tides</title><link>/post</link>
        <description>The harbour flooded.</description></item></channel></rss>";
    let id = bench.engine.add(&bench.server.serve("/feed", Reply::ok(feed))).await;
    bench.engine.edit(vec![id], vec![FeedEdit::FullText(true)]).await.unwrap();
    bench.clock.advance(MINUTE);
    bench
}

fn page(words: &str, next: u32) -> Reply {
    let paragraphs = format!("<p>{words}, and there is more to say about that.</p>").repeat(12);
    Reply::ok(format!("<article>{paragraphs}</article><nav><a href=/post/{next}>{next}</a></nav>"))
}

async fn fetched_text(bench: &TestEngine) -> String {
    bench.engine.media().fetch_full_text(POST).await.unwrap();
    text_with_links(&bench.engine.articles().open(POST).await.unwrap().blocks)
}

#[tokio::test]
async fn a_page_that_is_refused_when_fetched_ahead_says_why_and_is_not_asked_for_again() {
    let bench = with_teaser().await;
    bench.server.serve("/post", page("Accept the cookies of our partners", 0));
    for _ in 0..3 {
        bench.engine.media().prefetch_all().await.unwrap();
        bench.clock.advance(DAY);
    }
    assert_eq!(bench.server.requests_for("/post").len(), 1);
    let loaded = bench.engine.articles().open(POST).await.unwrap();
    assert_eq!(loaded.article.body.html, "The harbour flooded.");
    assert_eq!(loaded.full_text_fault, Some(FullTextFault::ConsentPage));

    bench.server.serve("/post", page("The sea rose", 0));
    for _ in 0..2 {
        bench.engine.media().toggle_full_text(POST).await.unwrap();
    }
    assert_eq!(bench.engine.articles().open(POST).await.unwrap().full_text_fault, None);
}

#[tokio::test]
async fn a_few_further_pages_are_added_and_the_rest_is_linked() {
    let bench = with_teaser().await;
    bench.server.serve("/post", page("Part 1", 2));
    for number in 2..9 {
        bench.server.serve(&format!("/post/{number}"), page(&format!("Part {number}"), number + 1));
    }
    let text = fetched_text(&bench).await;
    assert!(text.contains("Part 1") && text.contains("Part 6") && !text.contains("Part 7"));
    assert!(text.ends_with(&bench.server.url("/post/7")), "{text}");
}

#[tokio::test]
async fn a_failing_further_page_is_linked_and_a_repeated_one_is_dropped() {
    for (second, is_linked) in [(Reply::status(500), true), (page("Part 1", 3), false)] {
        let bench = with_teaser().await;
        bench.server.serve("/post", page("Part 1", 2));
        bench.server.serve("/post/2", second);
        let text = fetched_text(&bench).await;
        assert_eq!((text.matches("Part 1").count(), text.contains("/post/")), (12, is_linked));
    }
}
