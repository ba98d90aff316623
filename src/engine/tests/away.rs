//! Tests the window's polling, as the user leaves and comes back.

use futures::StreamExt;

use super::*;

#[tokio::test]
async fn the_windows_absence_is_seen_by_other_processes_and_ends_with_it() {
    let bench = TestEngine::new();
    let feed = bench.subscribe("/feed", 1..=2).await;
    bench.refresh_after(DAY * 15).await;
    let (other, mut events) = (bench.second_engine(), bench.engine.events().boxed());
    let code =
        async || other.overviews().explain(feed).await.unwrap().status.decision.reason.code();
    bench.engine.set_presence(Presence::Away);
    let until_away = async {
        while code().await != "away" {
            events.next().await;
        }
    };
    tokio::select! {
        () = bench.engine.watch(Frontend::Window, drop) => {}
        () = until_away => {}
    }
    assert_eq!(code().await, "rhythm");
}

#[tokio::test]
async fn on_return_the_open_view_goes_first_and_then_the_likeliest() {
    let bench = TestEngine::new();
    let mut feeds = Vec::new();
    for (path, posts) in [("/rare", 1..=1), ("/open", 1..=1), ("/lively", 1..=20)] {
        feeds.push(bench.subscribe(path, posts).await);
    }
    bench.clock.advance(HOUR * 21);
    bench.engine.refresh(Refresh::Return { first: vec![feeds[1]] }).await.unwrap();
    let paths: Vec<String> =
        bench.server.requests().into_iter().map(|request| request.path).collect();
    assert_eq!(paths[3..], ["/open", "/lively", "/rare"]);
}

#[tokio::test]
async fn a_crowded_host_does_not_wait() {
    let bench = TestEngine::new();
    let feed = bench.subscribe("/feed", 1..=2).await;
    bench.refresh_after(DAY * 15).await;
    let urls: Vec<String> = (0..31).map(|number| bench.server.url(&format!("/{number}"))).collect();
    for (more, code) in [(&urls[..30], "away"), (&urls[30..], "rhythm")] {
        bench.import(&more.iter().map(String::as_str).collect::<Vec<_>>()).await;
        bench.engine.leave().await.unwrap();
        assert_eq!(bench.status(feed).await.decision.reason.code(), code);
    }
}
