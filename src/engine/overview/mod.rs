//! Combines the stored feeds with the schedule's decisions about them, for the fronts to show.

mod counts;
mod patch;
mod status;
#[cfg(test)]
mod tests;
mod update;

use chrono::Local;

pub use patch::OverviewUpdate;
pub use status::{FeedStatus, Overview};
pub use update::{UpdateRequest, UpdateScope};

use super::{
    error::Result,
    farms::archive_offer,
    polling::Polling,
    rows::subscribed_feed,
    runtime::{Queue, Runtime, SchedulingContext},
    sync::Accounts,
};
use crate::{
    model::{Decision, Feed, FeedContext, FeedId, PastCheck, PostingPattern, PublisherNote, Week},
    schedule,
    store::RequestTally,
};

/// An explanation lists this many of the feed's latest checks.
const HISTORY_SHOWN: u32 = 20;
/// The chart of the week counts at most this many posts. The limit only bounds the work for a huge
/// archive, and every other feed is shown whole.
const POSTS_IN_THE_WEEK: usize = 50_000;

/// Everything that *Why* shows about one feed.
#[derive(Debug, Clone)]
pub struct Explanation {
    pub status: FeedStatus,
    pub pattern: PostingPattern,
    pub week: Week,
    /// The feed's latest checks, newest first.
    pub history: Vec<PastCheck>,
    pub for_publisher: PublisherNote,
    /// Whether the feed is failing and a followed farm offers its history.
    pub has_archive: bool,
}

#[derive(Clone)]
pub struct Overviews {
    runtime: Runtime,
    polling: Polling,
    accounts: Accounts,
    /// The thread that reads updates to the window's overview.
    updates: Queue,
}

impl Overviews {
    pub(in crate::engine) fn new(
        runtime: &Runtime,
        polling: &Polling,
        accounts: &Accounts,
    ) -> Self {
        Self {
            runtime: runtime.clone(),
            polling: polling.clone(),
            accounts: accounts.clone(),
            updates: Queue::default(),
        }
    }

    /// Returns the decision about a feed, with [`Polling::has_started`]'s answer that it rests on.
    fn decide(&self, feed: &Feed, context: &SchedulingContext) -> (Decision, Option<bool>) {
        let has_started = self.polling.has_started(feed.id);
        let feed_context =
            FeedContext { host_busy: has_started == Some(false), ..context.for_feed(feed) };
        (schedule::decide(&feed.polling, &feed_context, context.now), has_started)
    }

    fn status(&self, feed: Feed, context: &SchedulingContext, unread: u32) -> FeedStatus {
        let (decision, has_started) = self.decide(&feed, context);
        FeedStatus {
            sidebar_path: context.sidebar_path_of(&feed),
            feed,
            decision,
            unread,
            has_started,
        }
    }

    pub async fn explain(&self, id: FeedId) -> Result<Explanation> {
        let own = self.clone();
        self.runtime
            .read_with_context(move |db, context| {
                let feed = subscribed_feed(db, id)?;
                let stored = db.posting_times(id, POSTS_IN_THE_WEEK)?;
                let posts = schedule::since_last_hole(&feed.polling, &stored);
                let now = context.now;
                let seed = db.seed_for(id)?;
                // The times of a sync server's checks cannot be foreseen, so the week plans none
                // for its feeds.
                let feed_context = context.for_feed(&feed);
                let planned = FeedContext {
                    paused: feed_context.paused || feed.sync_account().is_some(),
                    server_decision: None,
                    ..feed_context
                };
                Ok(Explanation {
                    pattern: schedule::posting_pattern(posts, now),
                    week: schedule::week(&feed.polling, &planned, &stored, seed, now, &Local),
                    history: db.history(id, HISTORY_SHOWN)?,
                    for_publisher: schedule::publisher_note(&feed.polling, posts, now),
                    has_archive: feed.polling.failures > 0 && archive_offer(db, id).is_ok(),
                    status: own.status(feed, &context, db.count_unread_of(id)?),
                })
            })
            .await
    }

    pub async fn request_tally(&self) -> Result<RequestTally> {
        let count = |runtime: &Runtime| {
            let now = runtime.now();
            let made = runtime.fetcher().tally().last_week(now);
            let hourly = runtime.store().read(|db| db.hourly_requests(now))?;
            let others = made.others;
            Ok(RequestTally { made: made.feeds + others, hourly: hourly + others, others })
        };
        self.runtime.blocking(count).await
    }
}
