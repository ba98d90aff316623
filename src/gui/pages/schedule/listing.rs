//! Which feeds the table lists, and in what order.

use std::{cmp::Reverse, collections::HashMap};

use crate::{
    engine::{FeedStatus, Overview},
    i18n::{schedule::label, t},
    model::{Attention, FeedId, OnServer, Reason, SyncWait, Time, fold, name_order},
};

/// The most pressing first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Health {
    Gone,
    Failing,
    Dormant,
    Stale,
    Contradicted,
    Moved,
    HostDown,
    /// It has failed, but not yet for long enough to need the user.
    Retrying,
    Unchecked,
    Healthy,
    Paused,
}

impl Health {
    pub const ALL: [Self; 11] = [
        Self::Gone,
        Self::Failing,
        Self::Dormant,
        Self::Stale,
        Self::Contradicted,
        Self::Moved,
        Self::HostDown,
        Self::Retrying,
        Self::Unchecked,
        Self::Healthy,
        Self::Paused,
    ];

    pub fn of(status: &FeedStatus) -> Self {
        match status.decision.attention {
            Some(Attention::Gone | Attention::Finished) => Self::Gone,
            Some(
                Attention::Failing { .. }
                | Attention::NoPassword
                | Attention::ServerStopped { .. }
                | Attention::Found { .. }
                | Attention::Refused { .. }
                | Attention::HostDown { .. },
            ) => Self::Failing,
            Some(Attention::Dormant) => Self::Dormant,
            Some(Attention::Stale { .. }) => Self::Stale,
            Some(Attention::Contradicted(_)) => Self::Contradicted,
            Some(Attention::Moved { .. }) => Self::Moved,
            None if let Reason::Server(served) = &status.decision.reason => match served.state {
                OnServer::Disabled | OnServer::Sync(SyncWait::Paused) => Self::Paused,
                OnServer::Failing { .. } | OnServer::Sync(_) => Self::Retrying,
                OnServer::Joining => Self::Unchecked,
                _ => Self::Healthy,
            },
            None if status.feed.options.paused => Self::Paused,
            None if matches!(status.decision.reason, Reason::HostDown(_)) => Self::HostDown,
            None if status.feed.polling.failures > 0 => Self::Retrying,
            None if status.feed.polling.last_check.is_none() => Self::Unchecked,
            None => Self::Healthy,
        }
    }

    pub fn needs_attention(self) -> bool {
        self <= Self::Moved
    }

    pub fn name(self) -> String {
        match self {
            Self::Gone => t!("health-gone"),
            Self::Failing => t!("health-failing"),
            Self::Dormant => t!("health-dormant"),
            Self::Stale => t!("health-stale"),
            Self::Contradicted => t!("health-contradicted"),
            Self::Moved => t!("health-moved"),
            Self::HostDown => t!("health-host-down"),
            Self::Retrying => t!("health-retrying"),
            Self::Unchecked => t!("health-unchecked"),
            Self::Healthy => t!("health-healthy"),
            Self::Paused => t!("health-paused"),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Show {
    #[default]
    All,
    Attention,
    Only(Health),
}

impl Show {
    fn admits(self, health: Health) -> bool {
        match self {
            Self::All => true,
            Self::Attention => health.needs_attention(),
            Self::Only(only) => health == only,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Column {
    Feed,
    Next,
    Reason,
    LastCheck,
    LastArticle,
    #[default]
    Health,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum SortKey {
    Words(String),
    Time(Time),
    Health(Health),
}

impl Column {
    /// Equal values go by their next check.
    fn key(self, status: &FeedStatus) -> (SortKey, Time) {
        let next = status.decision.next_check.unwrap_or(Time::MAX_UTC);
        let past = |time: Option<Time>| SortKey::Time(time.unwrap_or(Time::MIN_UTC));
        let key = match self {
            Self::Feed => SortKey::Words(name_order(&status.feed.title)),
            Self::Next => SortKey::Time(next),
            Self::Reason => SortKey::Words(fold(&label(&status.decision.reason))),
            Self::LastCheck => past(status.feed.polling.last_check),
            Self::LastArticle => past(status.feed.polling.newest_article()),
            Self::Health => SortKey::Health(Health::of(status)),
        };
        (key, next)
    }
}

#[derive(Debug, Default)]
pub struct Listing {
    pub text: String,
    pub show: Show,
    pub column: Column,
    pub reversed: bool,
    pub by_host: bool,
    pub rows: Vec<FeedId>,
    /// While it is grouped by host: the first row of each.
    pub groups: Vec<usize>,
    /// Dormant, stale and gone, whatever the filter.
    pub lifeless: Vec<FeedId>,
    counts: [usize; Health::ALL.len()],
}

impl Listing {
    pub fn arrange(&mut self, overview: &Overview) {
        let text = fold(&self.text);
        let matches = |status: &FeedStatus| {
            let feed = &status.feed;
            let about = fold(&format!("{} {} {}", feed.title, feed.folder, feed.url));
            text.split_whitespace().all(|word| about.contains(word))
        };
        self.counts.fill(0);
        self.lifeless.clear();
        let mut rows = Vec::new();
        for status in &overview.feeds {
            let health = Health::of(status);
            self.counts[health as usize] += 1;
            if matches!(health, Health::Gone | Health::Dormant | Health::Stale) {
                self.lifeless.push(status.feed.id);
            }
            if self.show.admits(health) && (text.is_empty() || matches(status)) {
                rows.push(status);
            }
        }
        rows.sort_by_cached_key(|status| self.column.key(status));
        if self.reversed {
            rows.reverse();
        }
        self.groups.clear();
        if self.by_host {
            let mut sizes = HashMap::<_, usize>::new();
            for status in &rows {
                *sizes.entry(status.feed.url.host_str()).or_default() += 1;
            }
            rows.sort_by_key(|status| {
                let host = status.feed.url.host_str();
                (Reverse(sizes[&host]), host)
            });
            let host = |at: usize| rows[at].feed.url.host_str();
            self.groups.extend((0..rows.len()).filter(|at| *at == 0 || host(*at) != host(at - 1)));
        }
        self.rows = rows.into_iter().map(|status| status.feed.id).collect();
    }

    /// How many rows the group has that starts at this row, if one does.
    pub fn group_at(&self, row: usize) -> Option<usize> {
        let group = self.groups.binary_search(&row).ok()?;
        Some(self.groups.get(group + 1).unwrap_or(&self.rows.len()) - row)
    }

    /// The same column again turns the order round.
    pub fn sort_by(&mut self, column: Column) {
        self.reversed = column == self.column && !self.reversed;
        self.column = column;
    }

    /// Among all feeds, whatever the text.
    pub fn count(&self, show: Show) -> usize {
        let admitted = Health::ALL.into_iter().filter(|health| show.admits(*health));
        admitted.map(|health| self.counts[health as usize]).sum()
    }
}
