//! Tests subscriptions, folders and titles, and feeds that change hands.

use std::fmt::Write;

use serde_json::json;

use super::*;
use crate::{
    engine::{ChangeStep, ExportFormat, SubscribeOptions},
    i18n::Describe,
    model::Time,
};

impl Pair {
    /// Publishes `posts("Harbour", 1..=count)` for us and for the server, which cleans the text.
    pub(super) fn publish(&self, count: i64) -> String {
        let mut xml = "<rss version='2.0'><channel><title>Harbour</title>".to_owned();
        for post in posts("Harbour", 1..=count) {
            let (date, fake::Item { title, link, .. }) =
                (Time::from_timestamp(post.published, 0).unwrap().to_rfc2822(), post);
            write!(xml, "<item><guid isPermaLink='false'>{title}</guid><title>{title}</title><link>{link}?utm_source=feed</link>").unwrap();
            write!(
                xml,
                "<pubDate>{date}</pubDate><description>As published: {title}</description></item>"
            )
            .unwrap();
        }
        let url = self.bench.server.serve("/harbour", Reply::ok(xml + "</channel></rss>"));
        self.server.world().web.insert(url.clone(), posts("Harbour", 1..=count));
        url
    }
}

#[tokio::test]
async fn titles_and_folders_go_both_ways() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        assert_eq!(pair.names().await, ["|Tides", "|Garden"]);
        pair.edit(1, FeedEdit::Title("Ebb & flow".into())).await;
        pair.edit(1, folder("News/Local")).await;
        pair.server.world().feeds.insert(
            2,
            fake::Feed {
                url: GARDEN.into(),
                title: "Beds".into(),
                folder: "Home".into(),
                ..fake::Feed::default()
            },
        );
        pair.sync().await;
        assert_eq!(pair.names().await, ["News/Local|Ebb & flow", "Home|Beds"]);
        assert_eq!(pair.names_there(), pair.names().await);

        pair.edit(1, folder("")).await;
        pair.edit(2, folder("news/local")).await;
        pair.sync().await;
        pair.sync().await;
        assert_eq!(pair.names().await, ["|Ebb & flow", "News/Local|Beds"], "{setup:?}");
        assert_eq!(pair.server.world().folders.len(), 2);
    }
}

#[tokio::test]
async fn unsubscribing_goes_both_ways_and_no_star_is_lost() {
    for setup in every_setup() {
        let pair = Pair::apart(setup);
        pair.server.world().subscribe("http://loose.test/", "Loose", posts("Loose", 1..=1));
        pair.join().await;
        pair.mark(&["Tides 1", "Garden 1"], Mark::Starred(true)).await;
        pair.sync().await;
        pair.bench.engine.changes().make(Change::Remove(vec![FeedId(1)])).await.unwrap();
        pair.server.world().unsubscribe(2);
        assert_eq!(pair.sync().await.done.reinstalled, None);
        pair.sync().await;
        assert_eq!(
            (pair.names().await, pair.server.world().feeds.len()),
            (vec!["|Loose".into()], 1)
        );
        assert_eq!(pair.here().await[1], ["Garden 1", "Tides 1"]);

        pair.server.world().web.insert(TIDES.into(), posts("Tides", 1..=3));
        pair.bench.engine.changes().submit(ChangeStep::Undo, None).await.unwrap();
        pair.sync().await;
        assert_eq!((pair.there()[1].clone(), pair.count().await), (vec!["Tides 1".into()], 5));
    }
}

#[tokio::test]
async fn a_feed_that_is_added_again_or_moves_keeps_its_articles() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.mark(&["Tides 1"], Mark::Starred(true)).await;
        pair.sync().await;
        pair.server.world().unsubscribe(1);
        pair.server.world().subscribe(TIDES, "Tides", posts("Tides", 1..=4));
        pair.server.world().feeds.get_mut(&2).unwrap().url = "http://beds.test/".into();
        pair.sync().await;
        pair.expect_on_both(&[], &["Tides 1"]).await;
        let urls: Vec<String> =
            pair.feeds().await.iter().map(|status| status.feed.url.to_string()).collect();
        assert_eq!((urls, pair.count().await), (vec![TIDES.into(), "http://beds.test/".into()], 7));
    }
}

#[tokio::test]
async fn a_local_feed_that_the_server_has_is_never_polled_and_merges_with_its_marks() {
    for setup in every_setup() {
        let pair = Pair::apart(setup);
        let url = pair.publish(3);
        pair.bench.engine.add(&url).await;
        pair.mark(&["Harbour 1"], Mark::Starred(true)).await;
        pair.edit(1, folder("Sea")).await;
        pair.server.world().subscribe(&url, "Harbour", posts("Harbour", 1..=4));
        pair.server.world().change("Harbour 2", |item| item.read = true);
        assert_eq!(pair.join().await.done.duplicates, 1);
        assert_eq!(
            (pair.reason(1).await, pair.count().await, pair.there()[1].len()),
            ("server-duplicate", 10, 0)
        );

        pair.edit(1, FeedEdit::SyncAccount(Some(AccountId(1)))).await;
        pair.bench.refresh_after(TimeDelta::days(2)).await;
        pair.bench.engine.refresh(Refresh::Now(vec![FeedId(1)])).await.unwrap();
        pair.expect_on_both(&["Harbour 2"], &["Harbour 1"]).await;
        assert_eq!(
            (pair.names_there()[2].as_str(), pair.bench.server.requests().len()),
            ("Sea|Harbour", 1)
        );
    }
}

#[tokio::test]
async fn a_feed_moves_to_an_account_and_back_without_doubling() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.bench.engine.add(&pair.publish(3)).await;
        let dead = pair.bench.subscribe("/dead", 1..=1).await;
        pair.mark(&["Harbour 1"], Mark::Read(true)).await;
        pair.publish(4);
        pair.bench
            .engine
            .edit(vec![dead, FeedId(3)], vec![FeedEdit::SyncAccount(Some(AccountId(1)))])
            .await
            .unwrap();
        let rejections = pair.sync().await.done.rejections;
        assert!(
            rejections.len() == 1 && rejections[0].fault.describe().contains("resource not found"),
            "{rejections:?}"
        );
        pair.expect_on_both(&["Harbour 1"], &[]).await;
        assert_eq!((pair.count().await, pair.reason(dead.0).await), (11, "new"));

        pair.publish(5);
        pair.bench.engine.changes().make(Change::Remove(vec![FeedId(1), FeedId(2)])).await.unwrap();
        assert_eq!(
            pair.bench
                .engine
                .accounts()
                .remove(AccountId(1), RemovalMode::KeepFeeds)
                .await
                .unwrap()
                .feeds,
            1
        );
        assert_eq!(pair.bench.refresh_after(TimeDelta::minutes(1)).await.new_articles(), 1);
        assert_eq!(
            (pair.server.world().feeds.len(), pair.bench.keyring.passwords.lock().unwrap().len()),
            (3, 0)
        );
    }
}

#[tokio::test]
async fn subscribing_through_an_account_makes_no_request_for_the_feed() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        let filing = SubscribeOptions {
            title: Some("Port".into()),
            folder: Folder::from_typed("Sea"),
            private: None,
        };
        pair.bench
            .engine
            .accounts()
            .subscribe(AccountId(1), &pair.publish(2), filing)
            .await
            .unwrap();
        assert_eq!(pair.sync().await.done.new_articles(), 2);
        assert_eq!(
            (pair.names_there()[2].as_str(), pair.bench.server.requests().len()),
            ("Sea|Port", 0)
        );
    }
}

#[tokio::test]
async fn a_refused_rename_is_taken_back_in_the_end_and_blocks_nothing() {
    let pair = Pair::in_step(GOOGLE_READERS[0]).await;
    pair.edit(1, FeedEdit::Title("Cursed".into())).await;
    pair.edit(2, FeedEdit::Title("Beds".into())).await;
    pair.server
        .hook(|_, request| request.body.contains("Cursed").then(|| Reply::ok("OK").cut_off(0)));
    assert_eq!(pair.sync().await.done.rejections.len(), 1);
    assert_eq!(
        (pair.names().await, pair.names_there()),
        (vec!["|Cursed".into(), "|Beds".into()], vec!["All|Tides".into(), "All|Beds".into()])
    );
    assert!(!pair.sync().await.done.rejections[0].is_taken_back);
    assert!(pair.sync().await.done.rejections[0].is_taken_back);
    assert_eq!((pair.names().await[0].as_str(), pair.requests_of_a_sync().await), ("|Tides", 4));
}

#[tokio::test]
async fn why_tells_what_the_server_tells() {
    let pair = Pair::in_step(MINIFLUX).await;
    let now = pair.bench.engine.now();
    let (earlier, later) = (now - TimeDelta::hours(2), now + TimeDelta::hours(3));
    for (report, code, next) in [
        (json!({ "checked_at": earlier, "next_check_at": later }), "server", Some(later)),
        (json!({ "next_check_at": earlier }), "server-queued", Some(earlier)),
        (json!({ "next_check_at": later, "parsing_error_count": 2 }), "server-error", Some(later)),
        (json!({ "next_check_at": later, "disabled": true }), "server-disabled", None),
        (
            json!({ "next_check_at": earlier, "parsing_error_count": 3, "parsing_error_message": "No http://a:b@tides.test/" }),
            "server-stopped",
            None,
        ),
    ] {
        pair.server.world().feeds.get_mut(&1).unwrap().report = report;
        pair.sync().await;
        let decision = pair.bench.status(FeedId(1)).await.decision;
        assert_eq!((decision.reason.code(), decision.next_check), (code, next));
    }
    assert!(
        pair.bench
            .status(FeedId(1))
            .await
            .decision
            .warning
            .unwrap()
            .describe()
            .ends_with("“No http://tides.test/”")
    );
    pair.bench.engine.refresh(Refresh::Now(vec![FeedId(1), FeedId(2)])).await.unwrap();
    assert_eq!(pair.reason(1).await, "server-queued");
    assert_eq!(pair.server.world().checks_asked, [1]);
    assert_eq!(Pair::in_step(FRESHRSS).await.reason(1).await, "server-untold");
}

#[tokio::test]
async fn feeds_with_a_secret_on_the_server_are_not_shared() {
    let pair = Pair::apart(MINIFLUX);
    pair.server.world().feeds.get_mut(&2).unwrap().report =
        json!({ "username": "me", "password": "feed-secret" });
    pair.server.world().subscribe("http://club.test/?token=1", "Club", Vec::new());
    pair.server.world().subscribe("http://me:feed-secret@inner.test/", "Inner", Vec::new());
    pair.join().await;
    let export = async |format| pair.bench.engine.sharing().export(format, None).await.unwrap();
    let (xsaf, opml) = (export(ExportFormat::Xsaf).await, export(ExportFormat::Opml).await);
    assert_eq!(
        (xsaf.feeds, xsaf.left_out.len(), opml.feeds, opml.text.contains("feed-secret")),
        (1, 3, 4, false)
    );
}

#[tokio::test]
async fn an_account_is_a_section_that_can_be_renamed_and_takes_what_is_moved_into_it() {
    let pair = Pair::in_step(MINIFLUX).await;
    pair.bench.engine.add(&pair.publish(1)).await;
    pair.edit(3, folder("Sea")).await;
    let sidebar_paths = async || {
        pair.feeds().await.iter().map(|status| status.sidebar_path.to_string()).collect::<Vec<_>>()
    };
    let moving = |from, to| {
        pair.bench
            .engine
            .changes()
            .make(Change::MoveFolder { from: Folder::from_typed(from), to: Folder::from_typed(to) })
    };
    assert_eq!(moving("127.0.0.1", "sea").await, Err(Error::AccountNameTaken("sea".into())));
    moving("127.0.0.1", "Home").await.unwrap();
    assert_eq!(sidebar_paths().await, ["Home", "Home", "Sea"]);
    moving("Sea", "Home/Sea").await.unwrap();
    pair.sync().await;
    assert_eq!(
        (sidebar_paths().await[2].as_str(), pair.names_there()[2].as_str()),
        ("Home/Sea", "Sea|Fetched")
    );
    for _ in 0..2 {
        pair.bench.engine.changes().submit(ChangeStep::Undo, None).await.unwrap();
    }
    assert_eq!(sidebar_paths().await, ["127.0.0.1", "127.0.0.1", "Sea"]);
}

#[tokio::test]
async fn a_feed_that_gains_a_login_on_the_server_becomes_private_once() {
    let pair = Pair::in_step(MINIFLUX).await;
    pair.server.world().feeds.get_mut(&1).unwrap().report = json!({ "cookie": "a=b" });
    pair.sync().await;
    assert!(!pair.feeds().await[0].feed.is_shareable());
    pair.edit(1, FeedEdit::Private(false)).await;
    pair.sync().await;
    assert!(pair.feeds().await[0].feed.is_shareable());
}

#[tokio::test]
async fn one_dropped_feed_after_a_flushed_history_is_no_reinstall() {
    let pair = Pair::in_step(MINIFLUX).await;
    pair.server.world().items.clear();
    pair.server.world().unsubscribe(2);
    assert_eq!(
        (pair.sync().await.done.reinstalled, pair.names().await),
        (None, vec!["|Tides".into()])
    );
}

#[tokio::test]
async fn what_was_purged_or_removed_here_does_not_come_back_from_the_server() {
    let pair = Pair::in_step(FRESHRSS).await;
    pair.bench.engine.add(&pair.publish(2)).await;
    pair.mark(&["Harbour 1"], Mark::Read(true)).await;
    pair.bench
        .engine
        .preferences()
        .change(|settings| (settings.keep_days, settings.paused) = (1, true))
        .await
        .unwrap();
    pair.edit(2, FeedEdit::SyncAccount(None)).await;
    pair.bench.engine.changes().make(Change::Remove(vec![FeedId(2)])).await.unwrap();
    for _ in 0..3 {
        pair.bench.refresh_after(TimeDelta::days(1)).await;
    }
    pair.edit(3, FeedEdit::SyncAccount(Some(AccountId(1)))).await;
    pair.sync().await;
    assert_eq!(
        (pair.names().await.len(), pair.count().await, pair.there()[0].clone()),
        (2, 4, vec!["Harbour 1".into()])
    );
}

#[tokio::test]
async fn adding_a_feed_again_takes_back_an_unsubscription_that_waits() {
    for setup in every_setup() {
        let pair = Pair::in_step(setup).await;
        pair.edit(1, folder("Sea")).await;
        pair.remove(1).await;
        pair.server.world().change("Tides 1", |item| item.starred = true);
        let filing = SubscribeOptions { title: None, folder: Folder::default(), private: None };
        pair.bench.engine.accounts().subscribe(AccountId(1), TIDES, filing).await.unwrap();
        pair.sync().await;
        pair.expect_on_both(&[], &["Tides 1"]).await;
        assert_eq!((pair.names_there()[0].as_str(), pair.count().await), ("Sea|Tides", 6));
    }
}
