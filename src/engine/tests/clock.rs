//! Tests wrong clocks, and what retention remembers.

use super::*;
use crate::model::Pace;

#[tokio::test]
async fn a_refresh_in_2001_does_no_lasting_harm() {
    let bench = TestEngine::new();
    bench.set(|settings| settings.keep_days = 365).await;
    let feed = bench.subscribe("/feed", 1..=2).await;
    bench.publish("/feed", 1..=3);
    bench.refresh_after(-YEAR * 25).await;
    assert_eq!(bench.refresh_after(YEAR * 25 + MINUTE).await.checked.len(), 1);
    assert_eq!(bench.status(feed).await.decision.standing, FeedStanding::Active);
    assert_eq!(bench.titles(Query::default()).await, ["Post 3", "Post 2", "Post 1"]);
    bench.read_everything().await;
    for _ in 0..4 {
        bench.refresh_after(DAY + MINUTE).await;
    }
    assert_eq!(bench.count().await, 3);
}

#[tokio::test]
async fn a_refresh_two_years_ahead_does_no_lasting_harm() {
    for pace in [Pace::Balanced, Pace::Frugal] {
        let bench = TestEngine::new();
        bench.set(move |settings| (settings.pace, settings.keep_days) = (pace, 365)).await;
        let [feed, removed] =
            [bench.subscribe("/feed", 1..=2).await, bench.subscribe("/b", 3..=3).await];
        bench.read_everything().await;
        bench.engine.changes().make(Change::Remove(vec![removed])).await.unwrap();
        bench.refresh_after(YEAR * 2).await;
        bench.refresh_after(DAY + MINUTE).await;
        bench.refresh_after(-YEAR * 2 - DAY).await;
        let decision = bench.status(feed).await.decision;
        assert_eq!(decision.standing, FeedStanding::Active, "{pace}");
        assert!(decision.next_check.unwrap() < bench.engine.now() + DAY * 8, "{pace}");
        bench.engine.changes().make(Change::Resubscribe(vec![removed])).await.unwrap();
        assert_eq!(bench.count().await, 3, "{pace}");
    }
}

#[tokio::test]
async fn a_dormant_feed_is_still_dormant_after_a_wrong_clock() {
    let bench = TestEngine::new();
    let feed = bench.subscribe("/feed", 1..=2).await;
    for wait in [DAY * 100, -YEAR * 25, YEAR * 25] {
        bench.refresh_after(wait).await;
    }
    assert_eq!(bench.status(feed).await.decision.standing, FeedStanding::Dormant);
}

#[tokio::test]
async fn a_shortened_answer_does_not_bring_purged_articles_back() {
    for posts in [300, 1_200] {
        let bench = TestEngine::new();
        bench.set(|settings| settings.keep_days = 365).await;
        bench.subscribe("/feed", 1..=posts).await;
        bench.read_everything().await;
        bench.refresh_after(YEAR + DAY).await;
        bench.refresh_after(DAY * 2).await;
        assert_eq!(bench.count().await, 0);
        bench.publish("/feed", posts - 29..=posts);
        assert_eq!(bench.refresh_after(DAY * 8).await.checked.len(), 1);
        bench.publish("/feed", 1..=posts + 1);
        bench.refresh_after(DAY * 8).await;
        assert_eq!(bench.unread().await, [format!("Post {}", posts + 1)]);
    }
}

#[tokio::test]
async fn a_paused_profile_is_tidied_too() {
    let bench = TestEngine::new();
    let feed = bench.subscribe("/feed", 1..=2).await;
    bench.engine.subscriptions().set_login(feed, Some(login())).await.unwrap();
    bench.set(|settings| settings.paused = true).await;
    bench.engine.changes().make(Change::Remove(vec![feed])).await.unwrap();
    bench.clock.advance(DAY * 2);
    bench.keyring.set_state(KeyringState::Open);
    tokio::select! {
        () = bench.engine.watch(Frontend::Watch, drop) => {}
        () = bench.keyring.until_called() => {}
    }
    bench.engine.changes().make(Change::Resubscribe(vec![feed])).await.unwrap();
    assert_eq!(bench.count().await, 0);
}
