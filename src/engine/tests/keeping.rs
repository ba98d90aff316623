//! Nothing is purged, hidden or marked on a guess.

use std::fs;

use super::*;
use crate::model::{
    ArticleId, Episode, FeatureKind, FeedId, Listening, Rule, RuleAction, RuleField, SoundPlace,
    Tag,
};

const FIRST: ArticleId = ArticleId(1);

impl TestEngine {
    async fn make(&self, change: Change) {
        self.engine.changes().make(change).await.unwrap();
    }

    /// The later days make Betimes believe the jump.
    async fn let_days_pass(&self, days: i32) {
        for wait in [DAY * (days - 2), DAY + MINUTE, DAY + MINUTE] {
            self.refresh_after(wait).await;
        }
    }

    /// Subscribes to a feed whose one article shows this HTML.
    fn publish_body(&self, html: &str) -> String {
        let item = format!(
            "<item><guid isPermaLink='false'>a</guid><title>Pears</title><description><![CDATA[{html}]]></description></item>"
        );
        self.server.serve(
            "/feed",
            Reply::ok(format!("<rss version='2.0'><channel>{item}</channel></rss>")),
        )
    }

    fn wanted(&self, path: &str, policy: FetchPolicy) -> ImageRequest {
        let may_fetch = policy == FetchPolicy::MayFetch;
        let [url, source] = [path, "/feed"].map(|path| self.server.url(path).parse().unwrap());
        ImageRequest { article: FIRST, url, source, may_fetch }
    }

    /// Returns whether the picture can be shown with no cache and no request.
    async fn has_kept(&self, path: &str) -> bool {
        fs::remove_dir_all(self.engine.profile().images()).ok();
        self.engine.media().picture_size(self.wanted(path, FetchPolicy::CacheOnly)).await.is_some()
    }

    async fn fetch_missing_pictures(&self) {
        self.clock.advance(MINUTE);
        self.engine.media().fetch_missing_pictures().await.unwrap();
    }
}

fn pear() -> Reply {
    Reply::ok(png(80, 80, [0, 128, 0, 255]))
}

fn tag(name: &str) -> Tag {
    Tag::new(name).unwrap()
}

#[tokio::test]
async fn by_default_nothing_is_purged() {
    let bench = TestEngine::new();
    bench.subscribe("/feed", 1..=120).await;
    bench.read_everything().await;
    bench.let_days_pass(4_000).await;
    assert_eq!(bench.count().await, 120);
}

#[tokio::test]
async fn the_kept_days_run_from_the_last_reading_or_unstarring() {
    let bench = TestEngine::new();
    bench.set(|settings| settings.keep_days = 30).await;
    bench.subscribe("/feed", 1..=4).await;
    let [reopened, unstarred, late] = [2, 3, 4].map(ArticleId);
    bench.make(Change::Mark(vec![FIRST, reopened, unstarred], Mark::Read(true))).await;
    bench.make(Change::Mark(vec![unstarred], Mark::Starred(true))).await;
    bench.let_days_pass(20).await;
    bench.make(Change::Open(reopened)).await;
    bench.make(Change::Mark(vec![unstarred], Mark::Starred(false))).await;
    bench.make(Change::Mark(vec![late], Mark::Read(true))).await;
    bench.let_days_pass(20).await;
    assert_eq!(bench.titles(Query::default()).await, ["Post 4", "Post 3", "Post 2"]);
    bench.let_days_pass(20).await;
    assert_eq!(bench.count().await, 0);
}

#[tokio::test]
async fn an_episode_is_kept_until_it_has_been_heard() {
    let bench = TestEngine::new();
    bench.set(|settings| settings.keep_days = 30).await;
    bench.subscribe("/feed", 1..=2).await;
    bench.read_everything().await;
    let episode = Episode {
        article: FIRST,
        number: 0,
        url: bench.server.url("/1.mp3").parse().unwrap(),
        other_urls: Vec::new(),
        source: bench.server.url("/feed").parse().unwrap(),
        title: String::new(),
        feed_title: String::new(),
        seconds: None,
        bytes: None,
    };
    let media = bench.engine.media();
    let token = media.stored_episode(&episode).await.unwrap().restore_token;
    for (is_played, kept) in [(false, 1), (true, 0)] {
        let listening = Listening { place: SoundPlace::default(), length: None, is_played };
        media.keep_listening(&episode, listening, token).await.unwrap();
        bench.let_days_pass(40).await;
        assert_eq!(bench.count().await, kept);
    }
}

#[tokio::test]
async fn a_star_taken_off_an_unsubscribed_feeds_article_can_still_be_put_back() {
    let bench = TestEngine::new();
    let feed = bench.subscribe("/feed", 1..=2).await;
    bench.make(Change::Mark(vec![FIRST], Mark::Starred(true))).await;
    bench.make(Change::Remove(vec![feed])).await;
    bench.let_days_pass(10).await;
    bench.clock.advance(DAY);
    bench.make(Change::Mark(vec![FIRST], Mark::Starred(false))).await;
    bench.refresh_after(MINUTE).await;
    bench.engine.changes().submit(ChangeStep::Undo, None).await.unwrap();
    assert_eq!(bench.titles(Query { starred: true, ..Query::default() }).await, ["Post 1"]);
}

#[tokio::test]
async fn a_wrong_clock_expires_nothing_and_its_correction_takes_back_what_it_was_believed_for() {
    let bench = TestEngine::new();
    let feed = bench.subscribe("/feed", 1..=2).await;
    bench.engine.edit(vec![feed], vec![FeedEdit::ExpireDays(30)]).await.unwrap();
    bench.refresh_after(YEAR).await;
    assert_eq!(bench.unread().await.len(), 2);
    bench.refresh_after(DAY * 2 + MINUTE).await;
    assert_eq!(bench.unread().await.len(), 0);
    bench.refresh_after(-YEAR).await;
    assert_eq!(bench.unread().await.len(), 2);
}

#[tokio::test]
async fn an_undo_that_cannot_be_written_can_be_tried_again() {
    let bench = TestEngine::new();
    bench.subscribe("/feed", 1..=2).await;
    let database = rusqlite::Connection::open(bench.engine.profile().database()).unwrap();
    let refuse = "CREATE TABLE full (x); CREATE TRIGGER refuse BEFORE UPDATE ON articles
        WHEN EXISTS (SELECT 1 FROM full) BEGIN SELECT raise(FAIL, 'no room'); END";
    database.execute_batch(refuse).unwrap();
    bench.read_everything().await;
    database.execute_batch("INSERT INTO full VALUES (1)").unwrap();
    bench.engine.changes().submit(ChangeStep::Undo, None).await.unwrap_err();
    database.execute_batch("DELETE FROM full").unwrap();
    bench.engine.changes().submit(ChangeStep::Undo, None).await.unwrap();
    assert_eq!(bench.unread().await.len(), 2);
}

#[tokio::test]
async fn a_tag_is_renamed_in_rules_and_saved_searches_and_undo_takes_all_of_it_back() {
    let bench = TestEngine::new();
    let articles = bench.engine.articles();
    let action = RuleAction::Tag(tag("later"));
    let rule = Rule {
        feed: None,
        field: RuleField::Any,
        contains: "post".into(),
        whole_word: false,
        action,
    };
    let rule = articles.add_rule(rule).await.unwrap();
    articles.save_search("later -TAG:\"Later\" tag:other".into()).await.unwrap();
    bench.subscribe("/feed", 1..=2).await;
    let names = async || {
        let search = bench.engine.overviews().load().await.unwrap().searches[0].1.clone();
        (articles.rule(rule).await.unwrap().action.tag().cloned(), search)
    };
    let before = names().await;
    bench.make(Change::Retag { from: tag("Later"), to: Some(tag("Next week")) }).await;
    assert_eq!(
        names().await,
        (Some(tag("Next week")), "later -tag:\"Next week\" tag:other".into())
    );
    let undone = bench.engine.changes().submit(ChangeStep::Undo, None).await.unwrap().unwrap();
    assert_eq!((undone.kind, undone.title.as_str()), (ChangeKind::RenamedTag, "Later"));
    assert_eq!(names().await, before);
}

#[tokio::test]
async fn the_version_on_the_screen_is_kept_when_an_edit_comes_just_before_the_star() {
    let bench = TestEngine::new();
    let feed = bench.engine.add(&bench.publish_body("Draft 1")).await;
    for number in 2..=20 {
        bench.publish_body(&format!("Draft {number}"));
        bench.clock.advance(HOUR);
        bench.engine.refresh(Refresh::Now(vec![feed])).await.unwrap();
        match number {
            3 => bench.make(Change::Open(FIRST)).await,
            4 => bench.make(Change::Mark(vec![FIRST], Mark::Starred(true))).await,
            6 => bench.engine.articles().pin_version(FIRST, 2).await.unwrap(),
            7 => bench.make(Change::Tag { ids: vec![FIRST], tag: tag("Later"), on: true }).await,
            _ => {}
        }
    }
    let versions = bench.engine.articles().versions(FIRST).await.unwrap();
    let numbers: Vec<u32> = versions.iter().map(|version| version.number).collect();
    assert_eq!(numbers, [1, 2, 3, 4, 7].into_iter().chain(12..=20).collect::<Vec<_>>());
}

#[tokio::test]
async fn a_starred_article_keeps_its_pictures_without_the_cache_and_in_a_backup() {
    let bench = TestEngine::new();
    bench.engine.add(&bench.publish_body("<img src=/seen><img src=/unseen><img src=/gone>")).await;
    bench.server.serve("/seen", pear());
    bench.server.serve("/unseen", pear());
    bench.engine.media().picture_size(bench.wanted("/seen", FetchPolicy::MayFetch)).await.unwrap();
    bench.make(Change::Mark(vec![FIRST], Mark::Starred(true))).await;
    for _ in 0..2 {
        bench.fetch_missing_pictures().await;
        bench.clock.advance(DAY);
    }
    let requests = ["/seen", "/unseen", "/gone"].map(|path| bench.server.requests_for(path).len());
    assert_eq!(requests, [1, 1, 2]);

    let backup = bench.folder.path().join("backup.db");
    bench.engine.backups().back_up(backup.clone()).await.unwrap();
    bench.make(Change::Mark(vec![FIRST], Mark::Starred(false))).await;
    bench.let_days_pass(5).await;
    assert!(bench.has_kept("/seen").await);
    bench.let_days_pass(40).await;
    assert!(!bench.has_kept("/seen").await);
    bench.engine.backups().restore(backup).await.unwrap();
    assert!(bench.has_kept("/seen").await && bench.has_kept("/unseen").await);
}

#[tokio::test]
async fn kept_pictures_wait_for_the_remote_images_setting_and_for_a_paused_feed() {
    let bench = TestEngine::new();
    let feed: FeedId = bench.engine.add(&bench.publish_body("<img src=/pear>")).await;
    bench.server.serve("/pear", pear());
    bench.set(|settings| settings.remote_images = false).await;
    bench.make(Change::Tag { ids: vec![FIRST], tag: tag("Fruit"), on: true }).await;
    bench.fetch_missing_pictures().await;
    bench.set(|settings| settings.remote_images = true).await;
    bench.engine.edit(vec![feed], vec![FeedEdit::Pause]).await.unwrap();
    bench.fetch_missing_pictures().await;
    assert_eq!(bench.server.requests_for("/pear").len(), 0);
    bench.engine.edit(vec![feed], vec![FeedEdit::Resume]).await.unwrap();
    bench.fetch_missing_pictures().await;
    assert!(bench.has_kept("/pear").await);
}

#[tokio::test]
async fn a_picture_that_fails_is_asked_for_again_only_later() {
    let bench = TestEngine::new();
    bench.engine.add(&bench.publish_body("<img src=/pear>")).await;
    bench.server.serve("/pear", Reply::status(500));
    bench.make(Change::Mark(vec![FIRST], Mark::Starred(true))).await;
    bench.fetch_missing_pictures().await;
    bench.server.serve("/pear", pear());
    bench.fetch_missing_pictures().await;
    assert_eq!(bench.server.requests_for("/pear").len(), 1);
    bench.clock.advance(DAY * 2);
    bench.fetch_missing_pictures().await;
    assert!(bench.has_kept("/pear").await);
}

#[tokio::test]
async fn one_article_keeps_at_most_a_hundred_pictures() {
    let bench = TestEngine::new();
    bench.engine.add(&bench.publish_body("Pears")).await;
    bench.server.serve_the_rest(|_| pear());
    bench.make(Change::Mark(vec![FIRST], Mark::Starred(true))).await;
    for number in 1..=101 {
        bench
            .engine
            .media()
            .picture_size(bench.wanted(&format!("/{number}"), FetchPolicy::MayFetch))
            .await
            .unwrap();
    }
    assert!(bench.has_kept("/100").await && !bench.has_kept("/101").await);
}

#[tokio::test]
async fn a_draft_is_removed_once_nobody_works_on_it() {
    let bench = TestEngine::new();
    let profile = bench.engine.profile();
    let abandoned = [
        profile.copies().join("betimes-draft-a1b2c3"),
        profile.folder().join(".tmpA1b2C3").join("copy.db"),
    ];
    let foreign = profile.folder().join(".tmpD4e5F6").join("notes");
    for path in abandoned.iter().chain([&foreign]) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
    }
    let scratch = profile.temp_folder().unwrap();
    bench.second_engine();
    assert!(scratch.path().exists());
    drop(scratch);
    bench.second_engine();
    assert!(foreign.exists() && !abandoned.iter().any(|path| path.exists()));
}

#[tokio::test]
async fn a_swapped_picture_is_named_as_a_change_and_a_later_star_keeps_both() {
    let bench = TestEngine::new();
    let feed = bench.engine.add(&bench.publish_body("Pears <img src=/old>")).await;
    bench.server.serve_the_rest(|_| pear());
    bench.publish_body("Pears <img src=/new>");
    bench.clock.advance(HOUR);
    bench.engine.refresh(Refresh::Now(vec![feed])).await.unwrap();
    let changes = bench.engine.articles().compare(FIRST, 1, 2).await.unwrap().features;
    assert!(matches!(&changes[..], [(FeatureKind::Picture, lines)] if lines.len() == 2));
    bench.make(Change::Mark(vec![FIRST], Mark::Starred(true))).await;
    bench.fetch_missing_pictures().await;
    assert!(bench.has_kept("/old").await && bench.has_kept("/new").await);
}

#[tokio::test]
async fn a_kept_picture_follows_its_new_addresses_and_stays_in_an_earlier_version() {
    let bench = TestEngine::new();
    let feed = bench.engine.add(&bench.publish_body("Pears <img src='/pear?t=1'>")).await;
    bench.server.serve_the_rest(|_| pear());
    bench.make(Change::Mark(vec![FIRST], Mark::Starred(true))).await;
    bench.fetch_missing_pictures().await;
    for (words, token) in [("Pears", 2), ("Ripe pears", 2), ("Ripe pears", 3)] {
        bench.publish_body(&format!("{words} <img src='/pear?t={token}'>"));
        bench.clock.advance(HOUR);
        bench.engine.refresh(Refresh::Now(vec![feed])).await.unwrap();
    }
    assert!(bench.has_kept("/pear?t=2").await && bench.has_kept("/pear?t=3").await);
    assert!(!bench.has_kept("/pear?t=1").await);
}

#[tokio::test]
async fn a_login_page_is_not_saved_as_an_episode() {
    let bench = TestEngine::new();
    bench.server.serve("/1.mp3", Reply::ok("\n<!DOCTYPE html><p>Please log in"));
    let path = bench.folder.path().join("1.mp3");
    let media = bench.engine.media();
    let saved = media
        .save_download(bench.wanted("/1.mp3", FetchPolicy::MayFetch), path.clone(), |_, _| ())
        .await;
    assert_eq!((saved, path.exists()), (Err(Error::PageInPlaceOfFile), false));
}

#[tokio::test]
async fn the_download_of_a_killed_process_is_removed_at_the_next_start() {
    let bench = TestEngine::new();
    let part = bench.folder.path().join("betimes-a1b2c3.part");
    fs::write(&part, "ID3").unwrap();
    let note = bench.engine.profile().note_download(&part).unwrap();
    bench.second_engine();
    assert!(part.exists());
    let abandoned = bench.engine.profile().folder().join("betimes-draft-killed");
    fs::rename(note.path(), abandoned).unwrap();
    drop(note);
    bench.second_engine();
    assert!(!part.exists());
}
