//! These tests check that an overview which only follows deltas is the same as one that is read
//! anew.

use std::sync::Arc;

use chrono::TimeDelta;
use futures::{FutureExt, StreamExt, stream::BoxStream};

use super::{Overview, UpdateRequest, UpdateScope, patch::Patch};
use crate::{
    engine::{Change, ChangeStep, Engine, Event, FeedEdit, testing::TestEngine},
    model::{FeedId, Mark, Query, Tag},
};

/// An overview that is kept up to date as the window keeps its own.
struct Follower {
    engine: Engine,
    events: BoxStream<'static, Event>,
    overview: Overview,
}

impl Follower {
    async fn new(engine: &Engine) -> Self {
        let events = engine.events().boxed();
        Self { engine: engine.clone(), events, overview: engine.overviews().load().await.unwrap() }
    }

    /// Applies what the events have announced, and returns the patches that it took.
    async fn follow(&mut self, scope: UpdateScope) -> Vec<Patch> {
        let mut request = UpdateRequest { scope, ..UpdateRequest::default() };
        while let Some(Some(event)) = self.events.next().now_or_never() {
            if let Event::Changed(delta) = event {
                request.delta.merge(&delta);
            }
        }
        let before = Arc::new(self.overview.clone());
        let update = self.engine.overviews().update(before, Arc::new(request)).await.unwrap();
        self.overview.apply(update.clone());
        update.0
    }
}

/// Returns what an overview shows, without the times that move on between two readings.
fn outline(overview: &Overview) -> String {
    let feeds: Vec<_> = overview
        .feeds_in_order()
        .map(|status| (&status.feed, status.unread, status.decision.reason.code()))
        .collect();
    let mut removed: Vec<_> = overview.removed_titles.iter().collect();
    removed.sort();
    let counts = [overview.unread(), overview.unread_today, overview.starred, overview.hidden];
    format!(
        "{:#?}",
        (feeds, counts, &overview.tags, &overview.searches, removed, &overview.settings)
    )
}

#[tokio::test]
async fn reading_an_article_rereads_no_feed() {
    let bench = TestEngine::new();
    let tides = bench.subscribe("/tides", 1..=3).await;
    bench.subscribe("/harbour", 11..=13).await;
    let mut follower = Follower::new(&bench.engine).await;

    let query = Query { feeds: Some(vec![tides]), ..Query::default() };
    let article = bench.headlines(query).await[0].id;
    let unread = follower.overview.feed(tides).unwrap().unread;
    bench.engine.changes().make(Change::Open(article)).await.unwrap();

    let patches = follower.follow(UpdateScope::DeltaOnly).await;
    assert!(
        matches!(patches[..], [Patch::Unread(feed, left), Patch::Today { .. }] if feed == tides && left == unread - 1),
        "{patches:?}"
    );
}

#[tokio::test]
async fn following_deltas_gives_what_a_new_overview_would() {
    let bench = TestEngine::new();
    let engine = &bench.engine;
    let mut follower = Follower::new(engine).await;
    let paths = ["/a", "/b", "/c"];
    for path in paths {
        bench.subscribe(path, 1..=4).await;
    }
    let mut random = fastrand::Rng::with_seed(24);
    let mut newest = 4;
    for turn in 0..150 {
        let ids = engine.articles().ids(Query::default(), None).await.unwrap();
        let some: Vec<_> = ids.into_iter().filter(|_| random.u8(..4) == 0).collect();
        let feed = FeedId(random.i64(1..=3));
        let tag = Tag::new(["red", "green"][random.usize(..2)]).unwrap();
        let on = random.bool();
        let mut scope = UpdateScope::DeltaOnly;
        let change = match random.u8(..13) {
            0 | 1 => Some(Change::Mark(some, Mark::Read(on))),
            2 => Some(Change::Mark(some, Mark::Starred(on))),
            3 => Some(Change::Mark(some, Mark::Hidden(on))),
            4 => Some(Change::Tag { ids: some, tag, on }),
            5 => Some(Change::Retag { from: tag, to: Tag::new("blue") }),
            6 => Some(Change::edit(&[feed], &[FeedEdit::Muted(on)])),
            7 => Some(Change::edit(&[feed], &[FeedEdit::Title(format!("Feed {turn}"))])),
            8 if on => Some(Change::Remove(vec![feed])),
            8 => Some(Change::Resubscribe(vec![feed])),
            9 => {
                engine.preferences().change(move |settings| settings.paused = on).await.unwrap();
                None
            }
            10 => {
                engine.articles().save_search(format!("word{}", turn % 3)).await.unwrap();
                None
            }
            11 => {
                newest += 1;
                bench.publish(paths[random.usize(..3)], 1..=newest);
                bench.refresh_after(TimeDelta::days(2)).await;
                scope = UpdateScope::AllDecisions;
                None
            }
            _ => {
                engine.changes().submit(ChangeStep::Undo, None).await.ok();
                None
            }
        };
        if let Some(change) = change.clone() {
            // A change to a feed that has been removed is refused, and then changes nothing.
            engine.changes().make(change).await.ok();
        }
        follower.follow(scope).await;
        let fresh = engine.overviews().load().await.unwrap();
        assert_eq!(outline(&follower.overview), outline(&fresh), "turn {turn}: {change:?}");

        let muted = fresh.feeds.iter().filter(|status| status.feed.options.muted);
        let without_feeds = muted.map(|status| status.feed.id).collect();
        let unread = Query { unread: true, twins_once: true, without_feeds, ..Query::default() };
        assert_eq!(fresh.unread() as usize, bench.headlines(unread).await.len(), "turn {turn}");
        let all = Query { unread: true, twins_once: true, ..Query::default() };
        assert_eq!(
            fresh.unread_in(|_| true) as usize,
            bench.headlines(all).await.len(),
            "turn {turn}"
        );
    }
}
