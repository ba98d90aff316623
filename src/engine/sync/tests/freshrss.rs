//! Tests FreshRSS's own habits: its spellings, its hidden feeds and its long lists.

use super::*;
use crate::engine::ExportFormat;

#[tokio::test]
async fn an_episode_comes_as_it_was_published() {
    for setup in every_setup() {
        let pair = Pair::apart(setup);
        let file = "http://tides.test/1.mp3?id=1&key=2&copy=3";
        pair.server.world().change("Tides 3", |item| {
            item.authors = vec!["Doe, J.".into(), "R&D / Labs".into()];
            (item.enclosure, item.published) = (Some(file.into()), 1_750_000_000);
        });
        pair.join().await;
        let newest = pair.bench.headlines(Query::default()).await[0].id;
        let article = pair.bench.engine.articles().open(newest).await.unwrap().article;
        assert_eq!(article.body.enclosures[0].url.as_str(), file);
        assert_eq!(article.author.unwrap(), "Doe, J., R&D / Labs");
        assert_eq!(article.body.html, "<p>About Tides, part 3.</p>");
    }
}

#[tokio::test]
async fn a_title_survives_whoever_typed_it() {
    let pair = Pair::apart(FRESHRSS);
    pair.server.world().feeds.get_mut(&2).unwrap().title = "Beds, borders; why?".into();
    pair.join().await;
    for title in ["Ebb/flow, why?", "潮汐/波浪, 好？ A＆B"] {
        pair.edit(1, FeedEdit::Title(title.into())).await;
        assert_eq!(pair.sync().await.done.rejections, []);
        assert_eq!(pair.requests_of_a_sync().await, 4);
        assert_eq!(pair.names().await, [format!("|{title}"), "|Beds, borders; why?".into()]);
    }
}

#[tokio::test]
async fn a_password_in_an_untitled_feeds_address_is_in_no_title() {
    let pair = Pair::apart(FRESHRSS);
    pair.server.world().subscribe("http://ann:feed-secret@inner.test/feed?a=1", "", Vec::new());
    pair.join().await;
    let opml = pair.bench.engine.sharing().export(ExportFormat::Opml, None).await.unwrap();
    assert!(!opml.text.contains("feed-secret"), "{}", opml.text);
    assert_eq!(pair.names().await[2], "|inner.test");
}

#[tokio::test]
async fn the_default_category_is_the_top_level_in_any_language_and_all_is_a_folder() {
    let pair = Pair::apart(FRESHRSS);
    {
        let mut world = pair.server.world();
        world.folders = vec!["Sans catégorie".into(), "All".into()];
        world.feeds.get_mut(&1).unwrap().folder = "Sans catégorie".into();
        world.feeds.get_mut(&2).unwrap().folder = "All".into();
    }
    pair.join().await;
    assert_eq!(pair.names().await, ["|Tides", "All|Garden"]);
    pair.edit(2, folder("")).await;
    assert_eq!(pair.sync().await.done.rejections, []);
    pair.sync().await;
    assert_eq!(pair.names().await, ["|Tides", "|Garden"]);
    assert_eq!(pair.names_there()[1], "Sans catégorie|Garden");
}

#[tokio::test]
async fn a_folder_that_is_named_like_a_label_is_kept() {
    let pair = Pair::in_step(FRESHRSS).await;
    pair.server.world().labels.push("Work".into());
    for feed in [1, 2] {
        pair.edit(feed, folder("Work")).await;
        let done = pair.sync().await.done;
        assert_eq!(
            (done.rejections, done.respelled_folders.len()),
            (vec![], usize::from(feed == 1))
        );
    }
    pair.sync().await;
    assert_eq!(pair.names().await, ["Work|Tides", "Work|Garden"]);
    assert_eq!(pair.names_there(), ["Work/|Tides", "Work/|Garden"]);
}

#[tokio::test]
async fn a_hidden_feed_keeps_its_articles_and_its_marks_wait_until_it_is_shown() {
    let pair = Pair::in_step(FRESHRSS).await;
    pair.mark(&["Garden 1"], Mark::Starred(true)).await;
    pair.sync().await;
    pair.server.world().feeds.get_mut(&2).unwrap().is_hidden = true;
    pair.mark(&["Garden 2"], Mark::Starred(true)).await;
    assert!(!pair.sync().await.is_all_in_step());
    let status = pair.status().await;
    assert_eq!((status.unsent, status.next.wait.code()), (1, "interval"));
    assert_eq!((pair.reason(2).await, pair.requests_of_a_sync().await), ("server-hidden", 5));
    pair.bench.refresh_after(TimeDelta::days(2)).await;
    assert_eq!(pair.here().await, [vec![], vec!["Garden 1", "Garden 2"]]);

    pair.server.world().feeds.get_mut(&2).unwrap().is_hidden = false;
    pair.sync().await;
    pair.expect_on_both(&[], &["Garden 1", "Garden 2"]).await;
}

#[tokio::test]
async fn a_failing_database_that_lists_no_feed_and_gives_no_item_takes_nothing_away() {
    for (broken, answer) in
        [("subscription/list", r#"{"subscriptions":[]}"#), ("items/contents", r#"{"items":[]}"#)]
    {
        let pair = Pair::in_step(FRESHRSS).await;
        pair.mark(&["Tides 1"], Mark::Read(true)).await;
        pair.sync().await;
        pair.mark(&["Tides 1"], Mark::Starred(true)).await;
        pair.server
            .hook(move |_, request| request.path.contains(broken).then(|| Reply::ok(answer)));
        assert_eq!(pair.sync().await.done.reinstalled, None);
        pair.server.unhook();
        pair.sync().await;
        pair.expect_on_both(&["Tides 1"], &["Tides 1"]).await;
        assert_eq!(pair.names().await, ["|Tides", "|Garden"]);
    }
}

#[tokio::test]
async fn a_feed_outside_the_reading_list_is_read_by_its_own_stream() {
    let pair = Pair::apart(FRESHRSS);
    pair.server.world().feeds.get_mut(&2).unwrap().is_outside_reading_list = true;
    pair.server.world().change("Garden 1", |item| item.read = true);
    pair.join().await;
    pair.server.world().deliver(2, posts("Garden", 4..=4));
    pair.server.world().change("Garden 2", |item| item.starred = true);
    pair.server.world().change("Garden 3", |item| item.read = true);
    pair.sync().await;
    pair.expect_on_both(&["Garden 1", "Garden 3"], &["Garden 2"]).await;
    assert_eq!(pair.count().await, 7);
}

#[tokio::test]
async fn a_long_unread_list_is_fetched_only_for_feeds_whose_count_has_changed() {
    let pair = Pair::apart(FRESHRSS);
    pair.server.world().deliver(1, posts("Tides", 4..=1_100));
    pair.join().await;
    // This returns the streams whose unread items a sync lists in full.
    let listed_in_full = async || {
        let before = pair.server.http.requests().len();
        pair.sync().await;
        let paths = pair.server.http.requests().split_off(before).into_iter().map(|it| it.path);
        let whole = paths.filter(|path| path.contains("&xt=") && path.contains("n=100000"));
        whole
            .map(|path| if path.contains("reading-list") { "all" } else { "one feed" })
            .collect::<Vec<_>>()
    };
    assert_eq!(listed_in_full().await, NONE);

    pair.server.world().deliver(1, posts("Tides", 1_101..=1_102));
    pair.server.world().change("Tides 1100", |item| item.read = true);
    pair.mark(&["Tides 2"], Mark::Read(true)).await;
    assert_eq!(listed_in_full().await, NONE);
    pair.server.world().change("Garden 1", |item| item.read = true);
    assert_eq!(listed_in_full().await, ["one feed"]);
    pair.expect_on_both(&["Garden 1", "Tides 1100", "Tides 2"], &[]).await;

    // No count shows this, but the whole list is fetched now and then.
    pair.server.world().change("Garden 1", |item| item.read = false);
    pair.server.world().change("Garden 2", |item| item.read = true);
    pair.bench.clock.advance(TimeDelta::hours(6));
    assert_eq!(listed_in_full().await, ["all"]);
    pair.expect_on_both(&["Garden 2", "Tides 1100", "Tides 2"], &[]).await;
}

#[tokio::test]
async fn removing_the_account_counts_the_marks_that_wait_in_a_hidden_feed() {
    let pair = Pair::in_step(FRESHRSS).await;
    pair.server.world().feeds.get_mut(&2).unwrap().is_hidden = true;
    pair.sync().await;
    pair.mark(&["Garden 2"], Mark::Read(true)).await;
    assert_eq!(
        pair.bench
            .engine
            .accounts()
            .remove(AccountId(1), RemovalMode::KeepFeeds)
            .await
            .unwrap()
            .unsent,
        1
    );
}

#[tokio::test]
async fn a_purged_item_counts_as_read_only_where_no_limit_explains_it() {
    for (last, purged, read) in [(3, "Tides 1", 0), (3, "Tides 2", 1), (201, "Tides 2", 0)] {
        let pair = Pair::apart(FRESHRSS);
        pair.server.world().deliver(1, posts("Tides", 4..=last));
        pair.join().await;
        pair.server.world().purge(purged);
        pair.sync().await;
        assert_eq!(pair.here().await[0].len(), read, "{purged} of {last}");
    }
}

#[tokio::test]
async fn a_sync_that_the_user_asks_for_sees_at_once_that_a_hidden_feed_was_deleted() {
    let pair = Pair::in_step(FRESHRSS).await;
    pair.server.world().feeds.get_mut(&2).unwrap().is_hidden = true;
    pair.mark(&["Garden 2"], Mark::Read(true)).await;
    assert_eq!(pair.sync().await.done.marks_in_hidden_feeds, 1);
    pair.server.world().unsubscribe(2);
    let done = pair.sync().await.done;
    assert_eq!(done.marks_in_hidden_feeds, 0);
    assert_eq!(done.feeds_removed, ["Garden"]);
}
