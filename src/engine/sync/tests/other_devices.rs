//! Only the user changes marks on the server: not twins, rules, expiry or an old backup.

use super::*;

impl Pair {
    fn writes(&self) -> usize {
        self.server.http.requests().iter().filter(|request| is_write(request)).count()
    }

    async fn back_up(&self) -> std::path::PathBuf {
        let path = self.bench.folder.path().join("backup.db");
        self.bench.engine.backups().back_up(path.clone()).await.unwrap();
        path
    }

    /// Lets the clock run to there in steps, so that it is not taken to have jumped.
    async fn expire_after(&self, days: i64) {
        for _ in 0..days * 2 {
            self.bench.clock.advance(TimeDelta::hours(12));
            self.bench.engine.tidy().await.unwrap();
        }
    }
}

#[tokio::test]
async fn twins_and_doubled_items_keep_the_marks_that_the_server_has_for_each() {
    for setup in every_setup() {
        let pair = Pair::apart(setup);
        pair.server.world().deliver(2, posts("Tides", 1..=3));
        pair.server.world().deliver(2, posts("Garden", 1..=2));
        // Of each pair, one has the first read and the other the second.
        for index in [0, 7, 3, 10] {
            pair.server.world().items.values_mut().nth(index).unwrap().read = true;
        }
        pair.join().await;
        pair.server.world().change("Tides 3", |item| item.read = true);
        pair.server.world().deliver(1, posts("Garden", 1..=1));
        pair.sync().await;
        pair.sync().await;
        assert_eq!(pair.writes(), 0, "{setup:?}");
        let read = pair.here().await[0].clone();
        assert_eq!(read[read.len() - 3..], ["Tides 1", "Tides 2", "Tides 3"], "{setup:?}");
        assert_eq!(read.iter().filter(|title| title.starts_with("Tides")).count(), 3);
    }
}

#[tokio::test]
async fn rules_leave_a_new_accounts_backlog_alone_and_mark_what_comes_later() {
    for setup in every_setup() {
        let pair = Pair::apart(setup);
        pair.add_rule("garden", RuleAction::Star).await;
        pair.add_rule("tides", RuleAction::Read).await;
        pair.join().await;
        pair.expect_on_both(&[], &[]).await;
        pair.server.world().deliver(1, posts("Tides", 4..=4));
        pair.server.world().deliver(2, posts("Garden", 4..=4));
        pair.sync().await;
        pair.expect_on_both(&["Tides 4"], &["Garden 4"]).await;
    }
}

#[tokio::test]
async fn rules_leave_alone_what_someone_has_marked() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.add_rule("garden", RuleAction::Star).await;
        pair.add_rule("tides", RuleAction::Hide).await;
        pair.server.world().deliver(1, posts("Tides", 4..=4));
        pair.server.world().deliver(2, posts("Garden", 4..=4));
        pair.server.world().change("Tides 4", |item| item.starred = true);
        pair.server.world().change("Garden 4", |item| item.read = true);
        if setup != FRESHRSS {
            // Another computer's rules marked these, and the user has taken that back.
            for (feed, name) in [(1, "Tides"), (2, "Garden")] {
                pair.server.world().deliver(feed, posts(name, 5..=5));
                pair.server.world().change(&format!("{name} 5"), |_| {});
            }
        }
        pair.sync().await;
        pair.expect_on_both(&["Garden 4"], &["Tides 4"]).await;
        assert_eq!(pair.count().await, pair.server.world().items.len());
    }
}

#[tokio::test]
async fn expiry_does_not_undo_an_unread_mark_from_the_phone() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.edit(1, FeedEdit::ExpireDays(1)).await;
        pair.expire_after(2).await;
        pair.sync().await;
        pair.server.world().change("Tides 1", |item| item.read = false);
        pair.sync().await;
        pair.expire_after(2).await;
        pair.sync().await;
        pair.expect_on_both(&["Tides 2", "Tides 3"], &[]).await;
    }
}

#[tokio::test]
async fn what_expired_while_we_were_offline_gives_way_to_the_phone() {
    for setup in every_miniflux() {
        let pair = Pair::in_step(setup).await;
        pair.edit(1, FeedEdit::ExpireDays(1)).await;
        pair.server.world().change("Tides 1", |item| item.read = true);
        pair.server.world().change("Tides 1", |item| item.read = false);
        for _ in 0..2 {
            pair.expire_after(2).await;
            pair.sync().await;
            pair.expect_on_both(&["Tides 2", "Tides 3"], &[]).await;
        }
    }
}

#[tokio::test]
async fn a_restored_backup_does_not_replay_its_outbox() {
    for setup in every_setup() {
        let pair = Pair::apart(setup);
        pair.server.world().change("Tides 1", |item| item.starred = true);
        pair.join().await;
        pair.mark(&["Tides 1"], Mark::Starred(false)).await;
        pair.mark(&["Tides 2"], Mark::Read(true)).await;
        pair.edit(1, FeedEdit::Title("Old".into())).await;
        pair.remove(2).await;
        let backup = pair.back_up().await;
        pair.bench.engine.changes().make(Change::Resubscribe(vec![FeedId(2)])).await.unwrap();
        pair.sync().await;
        pair.server.world().change("Tides 1", |item| item.starred = true);
        pair.server.world().change("Tides 2", |item| item.read = false);
        pair.server.world().feeds.get_mut(&1).unwrap().title = "New".into();

        pair.bench.engine.backups().restore(backup).await.unwrap();
        pair.sync().await;
        pair.expect_on_both(&[], &["Tides 1"]).await;
        assert_eq!(pair.names().await, ["|New", "|Garden"]);
    }
}

#[tokio::test]
async fn a_star_in_a_restored_outbox_is_sent_only_if_the_item_is_known_to_be_untouched() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.mark(&["Tides 1", "Tides 2"], Mark::Starred(true)).await;
        let backup = pair.back_up().await;
        pair.server.world().change("Tides 2", |_| {});
        pair.bench.engine.backups().restore(backup).await.unwrap();
        let in_question = pair.sync().await.done.stars_in_question;
        let sent = if setup == FRESHRSS { vec![] } else { vec!["Tides 1"] };
        assert_eq!(pair.there()[1], sent, "{setup:?}");
        assert_eq!((pair.here().await[1].len(), in_question), (2, 2 - sent.len()));
    }
}

#[tokio::test]
async fn a_new_post_is_not_taken_for_one_that_was_purged_here() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.mark(&["Tides 3"], Mark::Read(true)).await;
        pair.sync().await;
        pair.bench.engine.preferences().change(|settings| settings.keep_days = 1).await.unwrap();
        pair.expire_after(3).await;
        assert_eq!(pair.count().await, 5);
        let mut again = posts("Tides", 3..=3);
        again[0].published += 9 * 86_400;
        pair.server.world().deliver(1, again);
        assert_eq!(pair.sync().await.done.new_articles(), 1, "{setup:?}");
        assert_eq!((pair.here().await[0].len(), pair.there()[0].len()), (0, 1));
    }
}

#[tokio::test]
async fn the_marks_of_a_feed_that_was_never_merged_stay_here_when_it_is_removed() {
    let pair = Pair::apart(FRESHRSS);
    let url = pair.publish(2);
    pair.bench.engine.add(&url).await;
    pair.server.world().subscribe(&url, "Harbour", posts("Harbour", 1..=2));
    pair.mark(&["Harbour 1"], Mark::Read(true)).await;
    pair.join().await;
    pair.remove(1).await;
    pair.sync().await;
    assert_eq!((pair.writes(), pair.server.world().feeds.len()), (0, 3));
}

#[tokio::test]
async fn rules_leave_a_new_feeds_backlog_alone() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.add_rule("birds", RuleAction::Read).await;
        pair.server.world().subscribe("http://birds.test/", "Birds", posts("Birds", 1..=2));
        pair.sync().await;
        pair.server.world().deliver(3, posts("Birds", 3..=3));
        pair.sync().await;
        pair.expect_on_both(&["Birds 3"], &[]).await;
    }
}

#[tokio::test]
async fn an_article_that_was_purged_here_comes_back_when_the_phone_sets_it_unread() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.mark(&["Tides 3"], Mark::Read(true)).await;
        pair.add_rule("tides", RuleAction::Read).await;
        pair.sync().await;
        pair.bench.engine.preferences().change(|settings| settings.keep_days = 1).await.unwrap();
        pair.expire_after(3).await;
        assert_eq!(pair.count().await, 5);
        pair.server.world().change("Tides 3", |item| item.read = false);
        pair.sync().await;
        pair.expect_on_both(&[], &[]).await;
        assert_eq!(pair.count().await, 6, "{setup:?}");
    }
}
