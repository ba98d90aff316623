//! Which feeds this process is checking just now.

use std::collections::HashMap;

use super::Polling;
use crate::{
    engine::runtime::{Event, Progress, lock},
    fetch::service_of,
    model::{Feed, FeedId, Time, Trigger},
    schedule::Turn,
};

#[derive(Default)]
pub struct Activity {
    /// True once the feed's request has started.
    pub queued: HashMap<FeedId, bool>,
    pub progress: Progress,
    /// When any host last answered, by the wall clock, since timers stop while the computer sleeps.
    pub last_answer: Option<Time>,
}

/// The lowest goes first. Its fields count in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// While its host is down.
    pub as_probe: Option<(bool, usize)>,
    /// On the reader's return: whether it is outside the open view, and how unlikely news is.
    pub on_return: (bool, i64),
    pub turn: Turn,
}

/// A feed's place in this process's queues. It counts as progress when dropped.
pub struct Ticket {
    polling: Polling,
    pub feed: FeedId,
    pub service: String,
    pub is_failing: bool,
    pub has_login: bool,
    pub rank: Rank,
}

impl Ticket {
    /// `None` when another round has the feed. "Check now" does not wait behind that round.
    pub fn take(polling: &Polling, feed: &Feed, trigger: Trigger, rank: Rank) -> Option<Self> {
        let mut activity = lock(&polling.state.activity);
        if activity.queued.contains_key(&feed.id) && trigger != Trigger::Now {
            return None;
        }
        activity.queued.entry(feed.id).or_insert(false);
        activity.progress.total += 1;
        Some(Self {
            polling: polling.clone(),
            feed: feed.id,
            service: service_of(&feed.url),
            is_failing: feed.polling.failures > 0,
            has_login: feed.login.is_some(),
            rank,
        })
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut activity = lock(&self.polling.state.activity);
        activity.queued.remove(&self.feed);
        activity.progress.done += 1;
        if activity.progress.done >= activity.progress.total {
            activity.progress = Progress::default();
        }
        self.polling.runtime.emit(Event::Progress(activity.progress));
    }
}
