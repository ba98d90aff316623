//! Nothing vanishes on a guess: unsubscribing, restored servers, and servers that tidy up.

use super::*;

pub(super) fn titles(name: &str, numbers: std::ops::RangeInclusive<i64>) -> Vec<String> {
    posts(name, numbers).into_iter().map(|item| item.title).collect()
}

impl Pair {
    /// Both sides have "Tides 1" to "Tides 20", and all are starred.
    async fn with_twenty_stars(setup: Setup) -> Self {
        let pair = Self::apart(setup);
        pair.server.world().deliver(1, posts("Tides", 4..=20));
        for title in titles("Tides", 1..=20) {
            pair.server.world().change(&title, |item| item.starred = true);
        }
        pair.join().await;
        pair
    }

    fn unstar_there(&self, numbers: std::ops::RangeInclusive<i64>) {
        for title in titles("Tides", numbers) {
            self.server.world().change(&title, |item| item.starred = false);
        }
    }

    async fn count_stars(&self) -> [usize; 2] {
        [self.here().await[1].len(), self.there()[1].len()]
    }
}

#[tokio::test]
async fn unsubscribing_first_takes_the_stars_that_the_phone_gave() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.remove(2).await;
        pair.server.world().deliver(2, posts("Garden", 4..=5));
        for title in ["Garden 1", "Garden 4"] {
            pair.server.world().change(title, |item| item.starred = true);
        }
        assert_eq!(pair.sync().await.done.new_articles(), 0);
        assert_eq!(pair.here().await[1], ["Garden 1", "Garden 4"], "{setup:?}");
        assert_eq!((pair.count().await, pair.server.world().feeds.len()), (5, 1));
    }
}

#[tokio::test]
async fn a_feed_whose_stars_cannot_be_fetched_is_not_unsubscribed() {
    let pair = Pair::in_step(FRESHRSS).await;
    pair.server.world().deliver(2, posts("Garden", 4..=4));
    for title in ["Garden 1", "Garden 4"] {
        pair.server.world().change(title, |item| item.starred = true);
    }
    pair.server.world().feeds.get_mut(&2).unwrap().is_hidden = true;
    pair.remove(2).await;
    assert_eq!(pair.sync().await.done.rejections[0].fault, AccountFault::StarsOutOfReach);
    assert_eq!(pair.count_stars().await, [1, 2]);
    pair.server.world().feeds.get_mut(&2).unwrap().is_hidden = false;
    pair.sync().await;
    assert_eq!(pair.count_stars().await, [2, 0]);
}

#[tokio::test]
async fn the_window_leaves_a_minute_to_undo_before_it_unsubscribes_on_the_server() {
    let pair = Pair::in_step(MINIFLUX).await;
    pair.remove(2).await;
    for (seconds, feeds_there) in [(25, 2), (45, 1)] {
        pair.bench.clock.advance(TimeDelta::seconds(seconds));
        pair.bench.engine.refresh(Refresh::Watching).await.unwrap();
        assert_eq!(pair.server.world().feeds.len(), feeds_there);
    }
}

#[tokio::test]
async fn ten_stars_go_unasked_and_more_stay_until_the_user_keeps_them() {
    for setup in every_setup() {
        let pair = Pair::with_twenty_stars(setup).await;
        pair.unstar_there(1..=11);
        let [first, second] = [pair.sync().await.done, pair.sync().await.done];
        assert_eq!((first.stars_in_question, first.has_new_question), (11, true), "{setup:?}");
        assert_eq!((second.stars_in_question, second.has_new_question), (11, false));
        assert_eq!(pair.count_stars().await, [20, 9]);

        // A later star goes as usual, and one that is given again is no longer in question.
        pair.unstar_there(20..=20);
        pair.server.world().change("Tides 1", |item| item.starred = true);
        assert_eq!(pair.sync().await.done.stars_in_question, 10);
        assert_eq!(pair.count_stars().await, [19, 9]);

        pair.bench.engine.accounts().keep_stars_in_question(AccountId(1)).await.unwrap();
        assert_eq!(pair.sync().await.done.stars_in_question, 0);
        assert_eq!(pair.count_stars().await, [19, 19]);
        pair.unstar_there(1..=10);
        pair.sync().await;
        assert_eq!(pair.count_stars().await, [9, 9]);
    }
}

#[tokio::test]
async fn giving_up_the_stars_in_question_changes_only_this_side_and_can_be_undone() {
    for setup in [FRESHRSS, MINIFLUX] {
        let pair = Pair::with_twenty_stars(setup).await;
        let engine = &pair.bench.engine;
        let give_up = async || {
            let change = engine.accounts().give_up_stars_in_question(AccountId(1)).await.unwrap();
            engine.changes().make(change).await.unwrap();
        };
        pair.unstar_there(1..=15);
        pair.sync().await;
        give_up().await;
        engine.changes().submit(crate::engine::ChangeStep::Undo, None).await.unwrap();
        assert_eq!(pair.sync().await.done.stars_in_question, 15);
        assert_eq!(pair.count_stars().await, [20, 5]);

        pair.server.world().change("Tides 1", |item| item.starred = true);
        give_up().await;
        assert_eq!(pair.sync().await.done.stars_in_question, 0);
        assert_eq!(pair.count_stars().await, [6, 6]);
        pair.mark(&["Tides 2"], Mark::Starred(true)).await;
        pair.sync().await;
        assert_eq!(pair.count_stars().await, [7, 7]);
    }
}

#[tokio::test]
async fn a_restored_miniflux_gets_our_marks_back_and_takes_no_feed_away() {
    for setup in every_miniflux() {
        let pair = Pair::apart(setup);
        pair.server.world().change("Garden 1", |item| (item.read, item.starred) = (true, true));
        pair.join().await;
        let backup = pair.server.world().back_up();
        pair.mark(&["Tides 1"], Mark::Starred(true)).await;
        pair.mark(&["Tides 2"], Mark::Read(true)).await;
        pair.mark(&["Garden 1"], Mark::Starred(false)).await;
        pair.server.world().subscribe("http://birds.test/", "Birds", posts("Birds", 1..=1));
        pair.sync().await;
        pair.sync().await;

        pair.server.world().restore(backup);
        pair.server.world().change("Garden 2", |item| item.starred = true);
        let done = pair.sync().await.done;
        assert_eq!((done.reinstalled, done.feeds_removed.len()), (Some(1), 0), "{setup:?}");
        pair.expect_on_both(&["Garden 1", "Tides 2"], &["Garden 2", "Tides 1"]).await;
        assert_eq!((pair.names().await.len(), pair.count().await), (3, 7));
    }
}

#[tokio::test]
async fn a_restore_shows_in_any_one_mark_that_it_takes_back() {
    for (setup, mark) in every_miniflux()
        .flat_map(|setup| [Mark::Read(true), Mark::Starred(true)].map(|mark| (setup, mark)))
    {
        let pair = Pair::in_step(setup).await;
        let backup = pair.server.world().back_up();
        pair.mark(&["Tides 1"], mark).await;
        pair.sync().await;
        let before = pair.there();
        pair.server.world().restore(backup);
        assert_eq!(pair.sync().await.done.reinstalled, Some(0), "{setup:?} {mark:?}");
        assert_eq!([pair.here().await, pair.there()], [before.clone(), before]);
    }
}

#[tokio::test]
async fn a_restore_shows_in_the_time_of_the_servers_last_check() {
    let pair = Pair::in_step(MINIFLUX).await;
    let checked =
        |hour: u8| serde_json::json!({ "checked_at": format!("2026-01-01T{hour}:00:00Z") });
    pair.server.world().feeds.get_mut(&1).unwrap().report = checked(10);
    let backup = pair.server.world().back_up();
    pair.server.world().feeds.get_mut(&1).unwrap().report = checked(11);
    pair.server.world().subscribe("http://birds.test/", "Birds", Vec::new());
    pair.sync().await;
    pair.server.world().restore(backup);
    assert_eq!((pair.sync().await.done.reinstalled, pair.names().await.len()), (Some(1), 3));
}

#[tokio::test]
async fn a_reinstall_shows_in_item_numbers_that_start_again() {
    let pair = Pair::apart(MINIFLUX);
    pair.server.world().deliver(1, posts("Tides", 4..=4));
    pair.server.world().items.retain(|id, _| *id == 7);
    pair.join().await;
    pair.server.reinstall();
    pair.server.world().subscribe(TIDES, "Tides", posts("Tides", 4..=4));
    assert_eq!((pair.sync().await.done.reinstalled, pair.names().await.len()), (Some(1), 2));
    pair.expect_on_both(&[], &[]).await;
}

#[tokio::test]
async fn what_was_read_on_the_phone_and_purged_is_read_here() {
    for setup in every_miniflux() {
        let pair = Pair::apart(setup);
        pair.server.world().deliver(1, posts("Tides", 4..=40));
        pair.join().await;
        for title in titles("Tides", 1..=39) {
            pair.server.world().change(&title, |item| item.read = true);
        }
        pair.server.world().flush_history();
        assert!(pair.requests_of_a_sync().await < 20, "{setup:?}");
        let unread = pair.bench.titles(Query { unread: true, ..Query::default() }).await;
        assert_eq!(unread, ["Tides 40", "Garden 3", "Garden 2", "Garden 1"], "{setup:?}");
        assert_eq!(pair.requests_of_a_sync().await, 4);
    }
}

#[tokio::test]
async fn an_article_that_only_seemed_read_is_unread_again_when_the_server_has_it_back() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        let backup = pair.server.world().back_up();
        pair.server.world().deliver(1, posts("Tides", 4..=4));
        pair.sync().await;
        pair.server.world().restore(backup);
        pair.sync().await;
        pair.server.world().deliver(1, posts("Tides", 4..=4));
        pair.sync().await;
        pair.expect_on_both(&[], &[]).await;
        assert_eq!(pair.count().await, 7);
    }
}

#[tokio::test]
async fn tidying_up_on_miniflux_is_no_reinstall() {
    for setup in every_miniflux() {
        let pair = Pair::apart(setup);
        pair.server.world().subscribe("http://birds.test/", "Birds", posts("Birds", 1..=2));
        pair.join().await;
        pair.bench.engine.changes().make(Change::MarkAllRead(Query::default())).await.unwrap();
        pair.sync().await;
        pair.server.world().flush_history();
        pair.server.world().unsubscribe(2);
        pair.server.world().unsubscribe(3);
        assert_eq!(pair.sync().await.done.reinstalled, None, "{setup:?}");
        assert_eq!(pair.names().await, ["|Tides"]);
    }
}

#[tokio::test]
async fn two_spellings_of_an_address_are_two_feeds_as_they_are_on_the_server() {
    for setup in every_setup() {
        let pair = Pair::apart(setup);
        let slashed = format!("{TIDES}/");
        pair.server.world().subscribe(&slashed, "Waves", posts("Waves", 1..=1));
        for title in ["Tides 1", "Waves 1"] {
            pair.server.world().change(title, |item| item.starred = true);
        }
        pair.join().await;
        pair.expect_on_both(&[], &["Tides 1", "Waves 1"]).await;
        assert_eq!(pair.bench.engine.subscriptions().find(&slashed).await.unwrap().title, "Waves");

        pair.server.reinstall();
        pair.server.world().subscribe(&slashed, "Waves", posts("Waves", 1..=1));
        pair.server.world().subscribe(TIDES, "Tides", posts("Tides", 1..=3));
        pair.sync().await;
        pair.expect_on_both(&[], &["Tides 1", "Waves 1"]).await;
        assert_eq!((pair.names().await.len(), pair.count().await), (3, 7), "{setup:?}");
    }
}

#[tokio::test]
async fn stars_of_articles_that_the_server_never_gets_are_counted() {
    let pair = Pair::in_step(MINIFLUX).await;
    let url = pair.publish(3);
    let feed = pair.bench.engine.add(&url).await;
    pair.mark(&["Harbour 1", "Harbour 3"], Mark::Starred(true)).await;
    pair.server.world().web.insert(url, posts("Harbour", 2..=3));
    pair.edit(feed.0, FeedEdit::SyncAccount(Some(AccountId(1)))).await;
    pair.sync().await;
    assert_eq!(pair.count_stars().await, [2, 1]);
    assert_eq!(pair.status().await.account.state.stars_only_here, 1);
}
