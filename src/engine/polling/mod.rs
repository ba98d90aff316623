//! Checks feeds. `round` picks them, `check` fetches and parses each one, and `commit` stores it.

mod absence;
mod activity;
mod check;
mod commit;
mod followed_page;
mod frequent_returns;
mod offline;
mod outages;
mod outcome;
mod pages;
mod robots;
mod round;
mod slowness;

use std::sync::{Arc, Mutex};

use chrono::TimeDelta;
use tokio::sync::Semaphore;

pub use absence::AbsenceEnd;
pub use commit::store_previewed;
pub use followed_page::{declared_feeds, page_as_feed};
pub use offline::FIRST_PROBE;
pub use outcome::{CheckedFeed, HeldFeed, Round};
pub use robots::robots_permission;
pub use round::Refresh;
#[cfg(test)]
pub use slowness::excuse_stalled_checks;

use self::{activity::PollingActivity, commit::Commits};
use super::{
    error::Result,
    runtime::{Runtime, lock},
    settings::{Secrets, Sharing},
};
use crate::model::{FeedId, Time};

/// At most this many checks are between taking their lock and committing, which bounds memory and
/// open files.
const CHECKS_AT_ONCE: usize = 64;
/// At most this many checks are prepared at once, which keeps a burst of them from opening a thread
/// and a database connection each.
const READS_AT_ONCE: usize = 2;

#[derive(Clone)]
pub struct Polling {
    runtime: Runtime,
    state: Arc<PollingState>,
}

struct PollingState {
    secrets: Secrets,
    sharing: Sharing,
    activity: Mutex<PollingActivity>,
    check_slots: Semaphore,
    read_slots: Semaphore,
    commits: Commits,
}

impl Polling {
    pub fn new(runtime: &Runtime, secrets: &Secrets, sharing: &Sharing) -> Self {
        let state = PollingState {
            secrets: secrets.clone(),
            sharing: sharing.clone(),
            activity: Mutex::default(),
            check_slots: Semaphore::new(CHECKS_AT_ONCE),
            read_slots: Semaphore::new(READS_AT_ONCE),
            commits: Commits::new(runtime),
        };
        Self { runtime: runtime.clone(), state: Arc::new(state) }
    }

    /// Notes that a polling loop has begun in this process.
    pub fn note_watched(&self) {
        lock(&self.state.activity).is_watched = true;
    }

    fn is_watched(&self) -> bool {
        lock(&self.state.activity).is_watched
    }

    /// Returns whether the feed's request is under way, or `None` if no round of this process has
    /// the feed.
    pub fn has_started(&self, feed: FeedId) -> Option<bool> {
        lock(&self.state.activity).queued.get(&feed).copied()
    }

    /// Returns the next probe or the earliest next check among the feeds that no round has, and at
    /// the latest a day from now. A round that `is_unfinished` goes on as soon as the network may be
    /// back.
    pub async fn next_deadline(&self, waits_for_reader: bool, is_unfinished: bool) -> Result<Time> {
        let own = self.clone();
        let earliest = self.runtime.read_with_context(move |db, mut context| {
            if !waits_for_reader {
                context.absence = None;
                context.last_absence = None;
            }
            if is_unfinished {
                return Ok(context.offline_until.unwrap_or(context.now));
            }
            let mut deadline = context.offline_until.unwrap_or(context.now + TimeDelta::days(1));
            db.each_feed(|feed| {
                if own.has_started(feed.id).is_none()
                    && feed.sync_account().is_none()
                    && let Some(next) = context.decide(&feed).next_check
                {
                    deadline = deadline.min(next);
                }
            })?;
            Ok(deadline)
        });
        earliest.await
    }

    /// Records that Betimes is running in this hour, for the comparison with hourly polling.
    pub async fn count_hour(&self) {
        let count = |runtime: &Runtime| {
            let store = runtime.store();
            let now = runtime.now();
            if store.read(|db| db.is_hour_counted(now)) == Ok(false) {
                // The comparison is not worth a warning on a full disk.
                store.write(|db| db.count_hour(now, 0)).ok();
            }
        };
        self.runtime.blocking(count).await;
    }

    pub async fn flush(&self) {
        self.state.commits.flush().await;
    }
}
