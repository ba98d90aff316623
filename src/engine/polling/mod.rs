//! Checking feeds. A `round` picks them, `check` fetches and parses each, and `commit` stores it.

mod absence;
mod activity;
mod check;
mod commit;
mod document;
mod ingest;
mod offline;
mod outages;
mod outcome;
mod pages;
mod round;
mod slowness;

use std::sync::{Arc, Mutex};

use chrono::TimeDelta;
use tokio::sync::Semaphore;

pub use commit::store_previewed;
pub use document::Document;
pub use ingest::{Stored, arrival, list_date};
pub use outcome::{Checked, Held, Round};
pub use round::Refresh;
#[cfg(test)]
pub use slowness::excuse_stalled_checks;

use self::{activity::Activity, commit::Commits};
use super::{
    error::Result,
    profile::{Secrets, Sharing},
    runtime::{Runtime, lock},
};
use crate::model::{FeedId, Time};

/// Checks between their claim and their commit. Bounds memory and open files.
const CHECKS_AT_ONCE: usize = 64;
/// Keeps a burst of checks from opening a thread and a connection each.
const READS_AT_ONCE: usize = 2;

#[derive(Clone)]
pub struct Polling {
    runtime: Runtime,
    state: Arc<State>,
}

struct State {
    secrets: Secrets,
    sharing: Sharing,
    activity: Mutex<Activity>,
    check_slots: Semaphore,
    read_slots: Semaphore,
    commits: Commits,
}

impl Polling {
    pub fn new(runtime: &Runtime, secrets: &Secrets, sharing: &Sharing) -> Self {
        let state = State {
            secrets: secrets.clone(),
            sharing: sharing.clone(),
            activity: Mutex::default(),
            check_slots: Semaphore::new(CHECKS_AT_ONCE),
            read_slots: Semaphore::new(READS_AT_ONCE),
            commits: Commits::new(runtime),
        };
        Self { runtime: runtime.clone(), state: Arc::new(state) }
    }

    /// `None` unless a round of this process has the feed; then whether its request is under way.
    pub fn has_started(&self, feed: FeedId) -> Option<bool> {
        lock(&self.state.activity).queued.get(&feed).copied()
    }

    /// The earliest next check among the feeds that no round has, and in a day at the latest.
    /// A round that `is_unfinished` goes on at the next probe, whether or not a feed is due.
    pub async fn next_deadline(&self, waits_for_reader: bool, is_unfinished: bool) -> Result<Time> {
        let own = self.clone();
        let earliest = self.runtime.read_with_situation(move |db, mut situation| {
            if !waits_for_reader {
                (situation.absence, situation.reader) = (None, None);
            }
            if is_unfinished {
                return Ok(situation.offline_until.unwrap_or(situation.now));
            }
            let mut deadline = situation.now + TimeDelta::days(1);
            db.each_feed(|row| {
                if own.has_started(row.id()?).is_none() {
                    let feed = row.feed()?;
                    let next =
                        situation.decide(&feed).next_check.filter(|_| feed.keeper().is_none());
                    deadline = next.map_or(deadline, |next| next.min(deadline));
                }
                Ok(())
            })?;
            Ok(deadline)
        });
        earliest.await
    }

    /// Notes that Betimes is running, for the comparison with hourly polling.
    pub async fn count_hour(&self) {
        let count = |runtime: &Runtime| {
            let (store, now) = (runtime.store(), runtime.now());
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
