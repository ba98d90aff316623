//! Tests the polling of many feeds on one host.

use std::sync::{
    Arc,
    atomic::{AtomicI32, Ordering},
};

use super::*;
use crate::model::{FeedId, FeedWarning, Pace};

/// Subscribes to the hourly feeds `/0`, `/1` and so on.
async fn crowd(count: usize) -> (TestEngine, Vec<FeedId>) {
    let (bench, mut feeds) = (TestEngine::new(), Vec::new());
    bench.set(|settings| settings.pace = Pace::Every { minutes: 60 }).await;
    for number in 0..count {
        feeds.push(bench.subscribe(&format!("/{number}"), 1..=1).await);
    }
    (bench, feeds)
}

impl TestEngine {
    async fn outline(&self, feeds: &[FeedId]) -> Vec<(&'static str, u32)> {
        let mut outline = Vec::new();
        for feed in feeds {
            let FeedStatus { feed, decision, .. } = self.status(*feed).await;
            outline.push((decision.reason.code(), feed.polling.failures));
        }
        outline
    }

    /// Returns the paths that a round asks for, after this wait.
    async fn asked_after(&self, wait: TimeDelta) -> Vec<String> {
        let before = self.server.requests().len();
        self.refresh_after(wait).await;
        self.server.requests().drain(before..).map(|request| request.path).collect()
    }
}

#[tokio::test]
async fn a_stated_quota_gives_each_feed_its_turn() {
    let (bench, feeds) = crowd(3).await;
    let spent =
        Reply::ok(bench.rss("", 1..=1)).header("RateLimit", "limit=1, remaining=0, reset=7000");
    for path in ["/0", "/1", "/2"] {
        bench.server.serve(path, spent.clone());
    }
    for path in ["/0", "/1", "/2", "/0"] {
        assert_eq!(bench.asked_after(HOUR * 2).await, [path]);
    }
    assert_eq!(bench.outline(&feeds).await, [("rate-limit", 0); 3]);
}

#[tokio::test]
async fn an_unstated_limit_starves_nobody_and_is_no_feeds_failure() {
    let (bench, feeds) = crowd(4).await;
    let (left, body) = (Arc::new(AtomicI32::new(0)), bench.rss("", 2..=2));
    for path in ["/0", "/1", "/2", "/3"] {
        let (left, body) = (Arc::clone(&left), body.clone());
        bench.server.serve_with(path, move |_| match left.fetch_sub(1, Ordering::SeqCst) {
            1.. => Reply::ok(&*body),
            _ => Reply::status(429).header("Retry-After", "3600"),
        });
    }
    for _ in 0..7 {
        left.store(1, Ordering::SeqCst);
        bench.refresh_after(HOUR * 2).await;
    }
    assert_eq!(bench.count().await, 8);
    assert!(bench.outline(&feeds).await.iter().all(|(_, failures)| *failures == 0));
}

#[tokio::test]
async fn a_feed_that_is_always_refused_does_not_silence_its_neighbours() {
    let (bench, _) = crowd(3).await;
    bench.server.serve("/0", Reply::status(429).header("Retry-After", "7200"));
    for _ in 0..4 {
        bench.refresh_after(HOUR * 3).await;
    }
    assert_eq!(bench.asked_after(HOUR * 3).await, ["/1", "/2", "/0"]);
}

#[tokio::test]
async fn an_outage_is_the_hosts_until_its_first_success() {
    let (bench, feeds) = crowd(4).await;
    for path in ["/0", "/1", "/2", "/3"] {
        bench.server.serve(path, Reply::status(404));
    }
    assert_eq!(bench.asked_after(HOUR * 2).await.len(), 3);
    assert_eq!(bench.outline(&feeds).await, [("host-down", 0); 4]);
    assert_eq!(bench.asked_after(HOUR).await, ["/3"]);
    assert_eq!(bench.asked_after(HOUR).await, ["/0"]);

    assert_eq!(bench.asked_after(DAY * 4).await, ["/1"]);
    let overview = bench.engine.overviews().load().await.unwrap();
    let troubles: Vec<_> = overview.feeds.iter().filter_map(FeedStatus::unseen_warning).collect();
    assert!(matches!(troubles[..], [FeedWarning::HostDown { .. }]), "{troubles:?}");

    for path in ["/1", "/2", "/3"] {
        bench.publish(path, 1..=1);
    }
    assert_eq!(bench.asked_after(DAY).await.len(), 4);
    assert_eq!(
        bench.outline(&feeds).await,
        [("error", 1), ("interval", 0), ("interval", 0), ("interval", 0)]
    );
}

#[tokio::test]
async fn a_captive_portal_and_a_dead_proxy_blame_no_feed() {
    let (bench, feeds) = crowd(2).await;
    for path in ["/0", "/1"] {
        bench.server.serve(path, Reply::status(511));
    }
    assert_eq!(bench.asked_after(HOUR * 2).await.len(), 1);
    assert_eq!(bench.outline(&feeds).await, [("offline", 0); 2]);

    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let dead = format!("http://{}", socket.local_addr().unwrap()).parse().unwrap();
    bench.set(|settings| settings.proxy = Some(dead)).await;
    assert!(matches!(bench.refresh_after(HOUR).await.offline_cause, Some(Failure::Proxy { .. })));
    assert_eq!(bench.outline(&feeds).await, [("offline", 0); 2]);

    bench.set(|settings| settings.proxy = None).await;
    for path in ["/0", "/1"] {
        bench.publish(path, 1..=2);
    }
    assert_eq!(bench.refresh_after(MINUTE * 15).await.new_articles(), 2);
}
