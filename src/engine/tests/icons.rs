use super::*;

const PNG: &[u8] = include_bytes!("../../../assets/betimes.png");

async fn with_icon() -> (TestEngine, crate::model::Feed) {
    let bench = TestEngine::new();
    let atom = "<feed xmlns='http://www.w3.org/2005/Atom'><icon>/icon.png</icon></feed>";
    let id = bench.engine.add(&bench.server.serve("/feed", Reply::ok(atom))).await;
    bench.clock.advance(MINUTE);
    bench.server.serve("/icon.png", Reply::ok(PNG));
    let feed = bench.status(id).await.feed;
    (bench, feed)
}

#[tokio::test]
async fn an_icon_that_was_never_asked_for_is_not_remembered_as_missing() {
    let (bench, feed) = with_icon().await;
    let busy = bench.server.serve("/busy", Reply::status(429));
    bench.engine.subscriptions().look_up(&busy, None).await.unwrap_err();
    assert!(bench.engine.media().icon(feed.clone(), FetchPolicy::MayFetch).await.is_none());
    bench.clock.advance(HOUR * 2);
    assert!(bench.engine.media().icon(feed, FetchPolicy::MayFetch).await.is_some());
}

#[tokio::test]
async fn a_good_icon_outlasts_a_bad_answer() {
    let (bench, feed) = with_icon().await;
    assert!(bench.engine.media().icon(feed.clone(), FetchPolicy::MayFetch).await.is_some());
    for reply in [Reply::ok(PNG).cut_off(10), Reply::status(500), Reply::ok("<html>")] {
        bench.server.serve("/icon.png", reply);
        bench.clock.advance(DAY * 31);
        assert!(bench.engine.media().icon(feed.clone(), FetchPolicy::MayFetch).await.is_some());
    }
    assert_eq!(bench.server.requests_for("/icon.png").len(), 4);
    assert!(Failure::Timeout.is_transient());
}
