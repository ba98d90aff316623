//! A change counts as made only once the server shows it, and a proxy's answer is not the server's.

use super::*;
use crate::model::Failure;

const PAGE: &str = "<!doctype html><html><body><form>Sign in</form></body></html>";

#[tokio::test]
async fn an_ok_that_stored_nothing_loses_no_mark() {
    let pair = Pair::in_step(FRESHRSS).await;
    pair.mark(&["Tides 1"], Mark::Starred(true)).await;
    pair.mark(&["Tides 2"], Mark::Read(true)).await;
    pair.server.world().is_read_only = true;
    for _ in 0..2 {
        let done = pair.sync().await.done;
        assert_eq!((done.marks_sent, done.marks_refused), (0, 2));
    }
    pair.server.world().is_read_only = false;
    assert_eq!(pair.sync().await.done.marks_sent, 2);
    pair.expect_on_both(&["Tides 2"], &["Tides 1"]).await;
}

#[tokio::test]
async fn a_mark_that_is_refused_for_weeks_still_goes_by_itself_in_the_end() {
    let pair = Pair::in_step(FRESHRSS).await;
    pair.mark(&["Tides 1"], Mark::Starred(true)).await;
    pair.server.world().is_read_only = true;
    for _ in 0..14 {
        pair.bench.refresh_after(TimeDelta::days(1)).await;
    }
    pair.server.world().is_read_only = false;
    pair.bench.refresh_after(TimeDelta::hours(25)).await;
    pair.expect_on_both(&[], &["Tides 1"]).await;
}

#[tokio::test]
async fn hundreds_of_read_marks_are_confirmed_by_the_list_and_kept_if_it_lacks_them() {
    let pair = Pair::apart(FRESHRSS);
    pair.server.world().deliver(1, posts("Tides", 4..=600));
    pair.join().await;
    pair.bench.engine.changes().make(Change::MarkAllRead(Query::default())).await.unwrap();
    pair.server.world().is_read_only = true;
    assert_eq!(pair.sync().await.done.marks_refused, 603);
    pair.server.world().is_read_only = false;
    let before = pair.server.http.requests().len();
    assert_eq!(pair.sync().await.done.marks_sent, 603);
    let requests = pair.server.http.requests().split_off(before);
    // One request is the sample before the marks go, and one is the batch that is read back.
    assert_eq!(requests.iter().filter(|request| request.path.contains("/contents")).count(), 2);
}

#[tokio::test]
async fn nothing_that_answers_in_the_servers_place_passes_for_a_receipt() {
    let answers =
        [Reply::ok(PAGE), Reply::ok("OK"), Reply::status(204), Reply::status(403).body(PAGE)];
    for (setup, answer) in every_setup().flat_map(|setup| answers.clone().map(|it| (setup, it))) {
        let pair = Pair::in_step(setup).await;
        pair.mark(&["Tides 1"], Mark::Starred(true)).await;
        pair.mark(&["Tides 2"], Mark::Read(true)).await;
        pair.server.hook(move |_, request| is_write(request).then(|| answer.clone()));
        assert_eq!(pair.try_sync().await.done.marks_sent, 0, "{setup:?}");
        assert_eq!(pair.status().await.unsent, 2, "{setup:?}");
        pair.server.unhook();
        pair.sync().await;
        pair.expect_on_both(&["Tides 2"], &["Tides 1"]).await;
    }
}

#[tokio::test]
async fn a_change_to_a_feed_that_was_not_stored_is_reported_and_sent_again() {
    let pair = Pair::in_step(FRESHRSS).await;
    pair.edit(1, FeedEdit::Title("Ebb".into())).await;
    pair.edit(1, folder("Sea")).await;
    pair.remove(2).await;
    pair.server.world().is_read_only = true;
    let rejections = pair.sync().await.done.rejections;
    let changes: Vec<_> = rejections.iter().map(|rejection| rejection.change).collect();
    assert_eq!(changes, [FeedChange::Rename, FeedChange::File, FeedChange::Unsubscribe]);
    assert!(rejections.iter().all(|rejection| rejection.fault == AccountFault::NotStored));
    assert!(pair.sync().await.done.rejections.iter().all(|rejection| !rejection.is_taken_back));
    pair.server.world().is_read_only = false;
    pair.sync().await;
    assert_eq!([pair.names().await, pair.names_there()], [["Sea|Ebb"], ["Sea|Ebb"]]);
}

#[tokio::test]
async fn a_feed_that_the_server_claims_to_have_added_is_not_lost_here() {
    let pair = Pair::in_step(FRESHRSS).await;
    let feed = pair.bench.subscribe("/own", 1..=2).await;
    pair.edit(feed.0, FeedEdit::SyncAccount(Some(AccountId(1)))).await;
    pair.server.hook(|_, request| {
        let claim = r#"{"numResults":1,"streamId":"feed/9"}"#;
        request.path.ends_with("quickadd").then(|| Reply::ok(claim))
    });
    assert_eq!(pair.sync().await.done.rejections.len(), 1);
    assert_eq!((pair.count().await, pair.feeds().await[2].feed.sync_account()), (8, None));
}

#[tokio::test]
async fn a_proxys_refusal_is_neither_a_wrong_password_nor_a_switched_off_api() {
    for (setup, status) in every_setup().flat_map(|setup| [401, 403, 503].map(|it| (setup, it))) {
        for is_logged_in in [true, false] {
            let mut pair = Pair::apart(setup);
            pair.bench.engine = pair.bench.second_engine();
            pair.join().await;
            if !is_logged_in {
                pair.bench.engine = pair.bench.second_engine();
            }
            pair.mark(&["Tides 1"], Mark::Starred(true)).await;
            pair.server.hook(move |_, _| Some(Reply::status(status).body(PAGE)));
            let SyncOutcome::Failed(fault) = pair.try_sync().await.outcome else { panic!() };
            let is_down = matches!(
                fault,
                AccountFault::Request(Failure::Status { code: 503 } | Failure::HostHeld { .. })
            );
            assert!(
                is_down || fault == AccountFault::Intercepted { status },
                "{setup:?} {fault:?}"
            );
            pair.server.unhook();
            pair.bench.refresh_after(TimeDelta::hours(2)).await;
            pair.expect_on_both(&[], &["Tides 1"]).await;
        }
    }
}

/// What the server does with the writes whose answers a proxy loses.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Writes {
    CarriedOut,
    Dropped,
}

impl Pair {
    /// Syncs through a proxy that answers 504 from the first write on.
    async fn sync_without_receipt(&self, writes: Writes) {
        self.server.hook(move |world, request| {
            let is_refused = writes == Writes::CarriedOut
                && is_write(request)
                && format!("{:?}", world.answer(request)).contains("status: 400");
            is_write(request).then(|| Reply::status(if is_refused { 400 } else { 504 }))
        });
        assert!(matches!(self.try_sync().await.outcome, SyncOutcome::Failed(_)));
        self.server.unhook();
    }
}

#[tokio::test]
async fn a_star_that_lost_its_receipt_is_sent_again_and_an_unstarring_gives_way() {
    for (setup, on) in every_setup().flat_map(|setup| [(setup, false), (setup, true)]) {
        let pair = Pair::apart(setup);
        pair.server.world().change("Tides 1", |item| item.starred = !on);
        pair.join().await;
        pair.mark(&["Tides 1"], Mark::Starred(on)).await;
        pair.sync_without_receipt(Writes::CarriedOut).await;
        pair.server.world().change("Tides 1", |item| item.starred = !on);
        assert_eq!(pair.sync().await.done.marks_given_way, u32::from(!on), "{setup:?}");
        pair.expect_on_both(&[], &["Tides 1"]).await;
    }
}

#[tokio::test]
async fn a_star_that_never_landed_survives_the_phone_reading_its_article() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.mark(&["Tides 1"], Mark::Starred(true)).await;
        pair.sync_without_receipt(Writes::Dropped).await;
        pair.server.world().change("Tides 1", |item| item.read = true);
        pair.sync().await;
        pair.expect_on_both(&["Tides 1"], &["Tides 1"]).await;
    }
}

#[tokio::test]
async fn a_proxys_empty_list_is_no_reinstall() {
    let pair = Pair::in_step(MINIFLUX).await;
    for path in ["/v1/", "/v1/feeds"] {
        pair.server.hook(move |_, request| request.path.contains(path).then(|| Reply::ok("[]")));
        let sync = pair.try_sync().await;
        assert_eq!(sync.outcome, SyncOutcome::Failed(AccountFault::Garbled));
        assert_eq!(sync.done.reinstalled, None);
        assert!(pair.feeds().await.iter().all(|status| status.feed.account().is_some()));
    }
}

#[tokio::test]
async fn a_star_that_never_landed_survives_a_later_time_on_its_item() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.mark(&["Tides 1"], Mark::Starred(true)).await;
        pair.sync_without_receipt(Writes::Dropped).await;
        pair.server.world().change("Tides 1", |_| {});
        pair.sync().await;
        pair.expect_on_both(&[], &["Tides 1"]).await;
    }
}

#[tokio::test]
async fn an_unstarring_that_was_clearly_refused_is_sent_again() {
    for setup in every_setup() {
        for status in [401, 403, 429, 503] {
            let pair = Pair::apart(setup);
            pair.server.world().change("Tides 1", |item| item.starred = true);
            pair.join().await;
            pair.mark(&["Tides 1"], Mark::Starred(false)).await;
            pair.server.hook(move |_, request| {
                is_write(request).then(|| Reply::status(status).body(PAGE))
            });
            assert_eq!(pair.try_sync().await.done.marks_sent, 0, "{setup:?} {status}");
            pair.server.unhook();
            pair.server.world().change("Tides 1", |_| {});
            pair.bench.clock.advance(TimeDelta::hours(2));
            assert_eq!(pair.sync().await.done.marks_given_way, 0, "{setup:?} {status}");
            pair.expect_on_both(&[], &[]).await;
        }
    }
}

#[tokio::test]
async fn a_mark_that_is_taken_back_before_any_request_leaves_the_outbox() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        for on in [true, false] {
            pair.mark(&["Tides 1"], Mark::Starred(on)).await;
            pair.mark(&["Tides 1"], Mark::Read(on)).await;
        }
        assert_eq!(pair.status().await.unsent, 0, "{setup:?}");
        pair.server.world().change("Tides 1", |item| (item.read, item.starred) = (true, true));
        pair.sync().await;
        pair.expect_on_both(&["Tides 1"], &["Tides 1"]).await;
    }
}

#[tokio::test]
async fn a_star_that_may_have_landed_is_taken_back_on_the_server_too() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.mark(&["Tides 1"], Mark::Starred(true)).await;
        pair.sync_without_receipt(Writes::CarriedOut).await;
        for on in [false, true, false] {
            pair.mark(&["Tides 1"], Mark::Starred(on)).await;
        }
        pair.sync().await;
        pair.expect_on_both(&[], &[]).await;
    }
}
