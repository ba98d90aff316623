//! Tracks which feeds this process is checking just now.

use std::collections::HashMap;

use super::Polling;
use crate::{
    engine::runtime::{Event, Progress, lock},
    fetch::service_of,
    model::{Feed, FeedContext, FeedId, Pace, Time, Trigger},
    schedule::QueuePosition,
};

#[derive(Default)]
pub struct PollingActivity {
    /// The feeds that rounds have queued, each with whether its request has started.
    pub queued: HashMap<FeedId, bool>,
    pub progress: Progress,
    /// The time when any host last answered. It is the wall clock's, because timers stop while the
    /// computer sleeps.
    pub last_answer: Option<Time>,
    /// Whether a polling loop runs in this process, which can try again within seconds.
    pub is_watched: bool,
    /// Whether the latest round ended with the computer offline.
    pub was_offline: bool,
    pub last_probe: Option<Time>,
    /// The time at which each feed last answered a check that was made only to test the network.
    pub witnessed: HashMap<FeedId, Time>,
}

/// A check's priority in its round. The lowest goes first, and the fields are compared in this
/// order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct CheckPriority {
    /// The feed's place in the order of probes, while its host is down.
    pub as_probe: Option<(bool, usize)>,
    /// On the user's return, this holds whether the feed is outside the open view, and how unlikely
    /// it is to have news.
    pub on_return: (bool, i64),
    pub queue_position: QueuePosition,
}

/// A feed's place in this process's queues. Dropping it counts the check as done in the progress.
pub struct QueuedCheck {
    polling: Polling,
    pub feed: FeedId,
    pub service: String,
    pub is_failing: bool,
    pub has_login: bool,
    /// The user has chosen the frugal pace or an interval for the feed.
    pub has_chosen_pace: bool,
    pub rank: CheckPriority,
}

impl QueuedCheck {
    /// Queues the feed, or returns `None` when another round has it. "Check now" queues it anyway,
    /// so that it does not wait behind that round.
    pub fn take(
        polling: &Polling,
        feed: &Feed,
        context: &FeedContext,
        trigger: Trigger,
        rank: CheckPriority,
    ) -> Option<Self> {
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
            is_failing: feed.polling.failures > 0 || feed.polling.network_retries.is_some(),
            has_login: feed.login.is_some(),
            has_chosen_pace: context.pace != Pace::Balanced,
            rank,
        })
    }

    /// Says whether neither the feed nor its host is known to be failing.
    pub fn is_healthy(&self) -> bool {
        !self.is_failing && self.rank.as_probe.is_none()
    }
}

impl Drop for QueuedCheck {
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
