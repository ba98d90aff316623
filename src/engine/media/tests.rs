use super::{thumbnails::DecodedThumbnail, *};
use crate::{
    engine::testing::TestEngine,
    model::{ArticleId, EmbedKind},
    test_server::Reply,
};

async fn with_item(item: &str) -> TestEngine {
    let bench = TestEngine::new();
    let feed =
        bench.rss(&format!("<link>/site</link><item><title>Post</title>{item}</item>"), 1..=1);
    bench.engine.add(&bench.server.serve("/feed", Reply::ok(feed))).await;
    bench
}

/// The article under test. The feed's other item is older, and so was stored first.
const POST: ArticleId = ArticleId(2);

#[tokio::test]
async fn a_thumbnail_is_the_first_sizeable_picture_and_obeys_the_setting() {
    let bench = with_item(
        "<description><audio src='/1.mp3'/><img src='/dot'/><img src='/pear'/></description>",
    )
    .await;
    bench.server.serve("/dot", Reply::ok(png(9, 9, [0, 0, 0, 255])));
    bench.server.serve("/pear", Reply::ok(png(200, 100, [0, 0, 0, 255])));
    let (media, fit) = (bench.engine.media(), Fit::covering(50.0, 50.0));
    assert!(media.thumbnail(POST, fit, FetchPolicy::CacheOnly).await.is_none());
    assert_eq!(bench.server.requests().len(), 1);
    let DecodedThumbnail { pixels, plays } =
        media.thumbnail(POST, fit, FetchPolicy::MayFetch).await.unwrap();
    assert_eq!(
        (pixels.natural, pixels.width, plays),
        ((200, 100), 50, Some((EmbedKind::Audio, None)))
    );
}

#[tokio::test]
async fn pictures_and_icons_are_shown_when_the_cache_cannot_take_them() {
    let bench = with_item("<description><img src='/pear'/></description>").await;
    bench.server.serve("/pear", Reply::ok(png(200, 100, [0, 0, 0, 255])));
    bench.server.serve("/site", Reply::ok("<link rel=icon href=/pear>"));
    for folder in [bench.engine.profile().images(), bench.engine.profile().icons()] {
        std::fs::remove_dir_all(&folder).unwrap();
        std::fs::write(&folder, "This file is in the folder's way.").unwrap();
    }
    let media = bench.engine.media();
    assert!(
        media.thumbnail(POST, Fit::covering(50.0, 50.0), FetchPolicy::MayFetch).await.is_some()
    );
    let feed = bench.status(crate::model::FeedId(1)).await.feed;
    assert!(media.icon(feed, FetchPolicy::MayFetch).await.is_some());
}

#[tokio::test]
async fn a_feed_with_no_icon_asks_its_site_once() {
    let bench = with_item("").await;
    bench.server.serve("/site", Reply::ok("<link rel=icon href=/icon>"));
    bench.server.serve("/icon", Reply::ok(png(16, 16, [0, 0, 0, 255])));
    let feed = bench.status(crate::model::FeedId(1)).await.feed;
    for _ in 0..2 {
        assert_eq!(
            bench.engine.media().icon(feed.clone(), FetchPolicy::MayFetch).await.unwrap().width,
            16
        );
    }
    assert_eq!(bench.server.requests().len(), 3);
}

#[tokio::test]
async fn the_full_text_gives_way_to_the_feed_s_own_and_comes_back_unasked_for() {
    let bench = with_item("<link>/post</link><description>Teaser</description>").await;
    let page = format!("<article><p>{}</p></article>", "The pears are ripe at last. ".repeat(30));
    bench.server.serve("/post", Reply::ok(page));
    for is_full_text in [true, false, true] {
        bench.engine.media().toggle_full_text(POST).await.unwrap();
        let article = bench.engine.articles().open(POST).await.unwrap().article;
        assert_eq!(
            (article.is_full_text, article.body.html == "Teaser"),
            (is_full_text, !is_full_text)
        );
    }
    assert_eq!(bench.server.requests().len(), 2);
}

#[tokio::test]
async fn an_episode_is_saved_whole_or_not_at_all() {
    let bench = with_item("").await;
    let (media, path) = (bench.engine.media(), bench.folder.path().join("1.mp3"));
    let wanted = |url: String| ImageRequest {
        article: ArticleId(1),
        source: url.parse().unwrap(),
        url: url.parse().unwrap(),
        may_fetch: true,
    };
    let gone = wanted(bench.server.serve("/gone", Reply::status(404)));
    assert!(media.save_download(gone, path.clone(), |_, _| {}).await.is_err() && !path.exists());
    let episode = wanted(bench.server.serve("/1.mp3", Reply::ok(vec![7; 700_000])));
    let (told, progress) = std::sync::mpsc::channel();
    let tell = move |received, total| told.send((received, total)).unwrap();
    media.save_download(episode, path.clone(), tell).await.unwrap();
    assert_eq!(std::fs::read(path).unwrap(), vec![7; 700_000]);
    assert_eq!(progress.try_iter().last(), Some((700_000, Some(700_000))));
}
