//! Tests passwords with a keyring that prompts, refuses or is missing.

use super::*;
use crate::model::{FeedId, PasswordTrouble, Reason};

/// Subscribes to a feed with a login, and one without on another host. Both are due.
async fn members_and_open() -> (TestEngine, FeedId, FeedId) {
    let bench = TestEngine::new();
    let members = bench.subscribe("/members", 1..=1).await;
    let open =
        bench.engine.add(&bench.publish("/open", 2..=2).replace("127.0.0.1", "localhost")).await;
    bench.engine.subscriptions().set_login(members, Some(login())).await.unwrap();
    bench.clock.advance(DAY * 2);
    (bench, members, open)
}

#[tokio::test]
async fn a_password_that_cannot_be_read_sends_nothing_and_blames_nobody() {
    for trouble in [PasswordTrouble::Locked, PasswordTrouble::NoKeyring] {
        let (bench, members, _) = members_and_open().await;
        bench.keyring.set_state(KeyringState::Refusing(trouble));
        let round = bench.refresh_after(MINUTE).await;
        assert_eq!((round.checked.len(), round.held.len()), (1, 1));
        let status = bench.second_engine().overviews().explain(members).await.unwrap().status;
        assert_eq!(
            (status.decision.reason, status.feed.polling.failures),
            (Reason::Password(trouble), 0)
        );
        assert_eq!(bench.server.requests_for("/members").len(), 1);

        bench.keyring.set_state(KeyringState::Open);
        bench.refresh_after(MINUTE * 16).await;
        assert!(bench.server.requests_for("/members")[1].header("Authorization").is_some());
        assert_eq!(bench.status(members).await.decision.reason.code(), "rhythm");
    }
}

#[tokio::test]
async fn a_dismissed_prompt_does_not_come_back_until_the_user_asks() {
    let (bench, members, _) = members_and_open().await;
    bench.keyring.set_state(KeyringState::Refusing(PasswordTrouble::Locked));
    for _ in 0..3 {
        bench.refresh_after(MINUTE * 2).await;
    }
    assert_eq!(*bench.keyring.calls.borrow(), 1);
    bench.keyring.set_state(KeyringState::Open);
    let report = bench.engine.refresh(Refresh::Now(vec![members])).await.unwrap();
    assert_eq!(report.round.checked.len(), 1);
}

#[tokio::test]
async fn a_prompt_holds_up_neither_marks_nor_other_feeds() {
    let (bench, members, open) = members_and_open().await;
    bench.keyring.set_state(KeyringState::Prompting);
    let meanwhile = async {
        bench.keyring.until_called().await;
        bench.read_everything().await;
        let report = bench.second_engine().refresh(Refresh::Now(vec![open])).await.unwrap();
        assert_eq!((report.round.checked.len(), bench.unread().await.len()), (1, 0));
        bench.keyring.set_state(KeyringState::Open);
    };
    let storing = bench.engine.subscriptions().set_login(members, Some(login()));
    let checking = bench.engine.refresh(Refresh::Now(vec![members]));
    let (stored, checked, ()) = tokio::join!(storing, checking, meanwhile);
    assert_eq!((stored, checked.unwrap().round.checked.len()), (Ok(()), 1));
}

#[tokio::test]
async fn a_panic_in_one_check_is_that_feeds_failure_alone() {
    let (bench, members, open) = members_and_open().await;
    bench.keyring.set_state(KeyringState::Panicking);
    let round = bench.refresh_after(MINUTE).await;
    let failures: Vec<_> = round.checked.into_iter().map(|feed| (feed.id, feed.failure)).collect();
    assert_eq!(failures, [(members, Some(Failure::Internal)), (open, None)]);
    assert!(bench.refresh_after(MINUTE).await.checked.is_empty());
}

#[tokio::test]
async fn a_feed_is_not_subscribed_until_its_password_is_stored() {
    let bench = TestEngine::new();
    let subscriptions = bench.engine.subscriptions();
    let found = subscriptions.look_up(&bench.publish("/members", 1..=1), Some(login())).await;
    let Ok(Lookup::Feed(preview)) = found else { panic!("no feed: {found:?}") };
    bench.keyring.set_state(KeyringState::Prompting);
    let meanwhile = async {
        bench.keyring.until_called().await;
        let feeds = bench.engine.overviews().load().await.unwrap().feeds;
        bench.keyring.set_state(KeyringState::Open);
        feeds.len()
    };
    let (subscribed, feeds_meanwhile) =
        tokio::join!(subscriptions.subscribe(preview, SubscribeOptions::default()), meanwhile);
    assert_eq!((subscribed.unwrap().articles, feeds_meanwhile), (1, 0));
    bench.refresh_after(DAY * 2).await;
    assert!(bench.server.requests_for("/members")[1].header("Authorization").is_some());
}

#[tokio::test]
async fn an_import_keeps_its_order_when_passwords_are_stored_first() {
    let bench = TestEngine::new();
    let open = bench.publish("/open", 1..=1);
    let members = bench.publish("/members", 2..=2).replace("http://", "http://reader:sesame@");
    let feeds = bench.import(&[&open, &members]).await;
    assert_eq!(bench.status(feeds[0]).await.feed.url.path(), "/open");
    bench.engine.refresh(Refresh::Now(vec![feeds[1]])).await.unwrap();
    assert!(bench.server.requests_for("/members")[0].header("Authorization").is_some());
}
