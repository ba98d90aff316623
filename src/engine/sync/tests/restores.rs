//! Tests restores that leave no proof, and so can be told from tidying only by their signs.

use super::{losses::titles, *};

const BIRDS: &str = "http://birds.test/";

#[tokio::test]
async fn a_feed_that_leaves_the_server_alone_is_removed_and_named_once_a_sync_ends() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.server.world().unsubscribe(2);
        pair.server.hook(|_, request| {
            let path = &request.path;
            (path.contains("counters") || path.contains("reading-list")).then(|| Reply::status(502))
        });
        assert!(matches!(pair.try_sync().await.outcome, SyncOutcome::Failed(_)));
        assert_eq!(pair.names().await.len(), 2);
        pair.server.unhook();
        assert_eq!(pair.sync().await.done.feeds_removed, ["Garden"], "{setup:?}");
        assert_eq!(pair.names().await, ["|Tides"]);
    }
}

#[tokio::test]
async fn a_feed_that_was_moved_to_the_server_stays_when_it_leaves_it() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        let backup = pair.server.world().back_up();
        pair.bench.engine.add(&pair.publish(2)).await;
        pair.edit(3, FeedEdit::SyncAccount(Some(AccountId(1)))).await;
        pair.sync().await;
        pair.server.world().restore(backup);
        assert_eq!(pair.sync().await.done.feeds_kept.len(), 1, "{setup:?}");
        assert_eq!((pair.count().await, pair.feeds().await[2].feed.sync_account()), (8, None));
    }
}

#[tokio::test]
async fn the_newest_feeds_stay_when_several_leave_together() {
    for setup in every_setup() {
        let pair = Pair::apart(setup);
        pair.server.world().subscribe(BIRDS, "Birds", posts("Birds", 1..=1));
        pair.join().await;
        pair.server.world().unsubscribe(2);
        pair.server.world().unsubscribe(3);
        assert_eq!(pair.sync().await.done.feeds_kept, ["Garden", "Birds"], "{setup:?}");
    }
}

#[tokio::test]
async fn a_star_and_the_newest_feed_that_go_together_both_stay() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        let backup = pair.server.world().back_up();
        pair.mark(&["Tides 1"], Mark::Starred(true)).await;
        pair.server.world().subscribe(BIRDS, "Birds", posts("Birds", 1..=1));
        pair.sync().await;
        pair.server.world().restore(backup);
        pair.server.world().change("Tides 1", |item| item.read = true);
        let done = pair.sync().await.done;
        assert_eq!((done.stars_in_question, done.feeds_kept.len()), (1, 1), "{setup:?}");
        assert_eq!(pair.here().await[1], ["Tides 1"]);
    }
}

#[tokio::test]
async fn a_star_stays_when_the_newest_items_go_with_it_even_if_they_were_read() {
    for setup in every_setup() {
        let pair = Pair::apart(setup);
        pair.server.world().change("Garden 3", |item| item.read = true);
        pair.join().await;
        let backup = pair.server.world().back_up();
        pair.mark(&["Tides 1"], Mark::Starred(true)).await;
        pair.server.world().deliver(1, posts("Tides", 4..=4));
        pair.server.world().change("Tides 4", |item| item.read = true);
        pair.sync().await;
        pair.server.world().restore(backup);
        pair.server.world().change("Tides 1", |item| item.read = true);
        assert_eq!(pair.sync().await.done.stars_in_question, 1, "{setup:?}");
    }
}

#[tokio::test]
async fn articles_that_a_restore_takes_from_the_server_stay_unread() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        let backup = pair.server.world().back_up();
        pair.server.world().deliver(1, posts("Tides", 4..=6));
        pair.sync().await;
        pair.server.world().restore(backup);
        pair.server.world().deliver(2, posts("Garden", 4..=4));
        pair.sync().await;
        pair.expect_on_both(&[], &[]).await;
    }
}

#[tokio::test]
async fn keeping_the_stars_sends_back_the_read_marks_that_went_with_them() {
    let pair = Pair::apart(FRESHRSS);
    pair.server.world().deliver(1, posts("Tides", 4..=12));
    pair.join().await;
    let backup = pair.server.world().back_up();
    let read = titles("Tides", 1..=12);
    pair.mark(&read.iter().map(String::as_str).collect::<Vec<_>>(), Mark::Read(true)).await;
    pair.mark(&["Garden 1"], Mark::Starred(true)).await;
    pair.sync().await;
    let before = pair.there();
    pair.server.world().restore(backup);
    assert_eq!(pair.sync().await.done.stars_in_question, 1);
    pair.sync().await;
    pair.bench.engine.accounts().keep_stars_in_question(AccountId(1)).await.unwrap();
    pair.sync().await;
    assert_eq!([pair.here().await, pair.there()], [before.clone(), before]);
}
