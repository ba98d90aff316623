//! Decides which feeds the table lists, and in what order.

use std::{cmp::Reverse, collections::HashMap};

use crate::{
    engine::{FeedStatus, Overview},
    i18n::{
        schedule::{label, trouble_label},
        t,
    },
    model::{
        FeedId, FeedStanding, FeedWarning, Reason, ServerFeedState, SyncWait, Time, fold,
        name_order,
    },
    schedule::is_dead,
};

/// A feed's state of health. The variants are ordered with the most pressing first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Health {
    Gone,
    Failing,
    Stopped,
    Missed,
    Contradicted,
    Moved,
    HostDown,
    /// The feed has failed, but not yet for long enough to need the user.
    Retrying,
    /// The user has dismissed the feed's warning.
    Dismissed,
    Unchecked,
    Healthy,
    Quiet,
    Paused,
}

impl Health {
    pub const ALL: [Self; 13] = [
        Self::Gone,
        Self::Failing,
        Self::Stopped,
        Self::Missed,
        Self::Contradicted,
        Self::Moved,
        Self::HostDown,
        Self::Retrying,
        Self::Dismissed,
        Self::Unchecked,
        Self::Healthy,
        Self::Quiet,
        Self::Paused,
    ];

    pub fn of(status: &FeedStatus) -> Self {
        let polling = &status.feed.polling;
        match status.decision.warning {
            Some(FeedWarning::Found { .. }) if polling.failures == 0 => Self::Moved,
            Some(FeedWarning::Gone | FeedWarning::Finished) => Self::Gone,
            Some(
                FeedWarning::Failing { .. }
                | FeedWarning::NeverWorked { .. }
                | FeedWarning::NoPassword
                | FeedWarning::ServerStopped { .. }
                | FeedWarning::Found { .. }
                | FeedWarning::Refused { .. }
                | FeedWarning::HostDown { .. },
            ) => Self::Failing,
            Some(FeedWarning::Stopped { .. }) => Self::Stopped,
            Some(FeedWarning::Missed { .. }) => Self::Missed,
            Some(FeedWarning::Contradicted(_)) => Self::Contradicted,
            Some(FeedWarning::Moved { .. }) => Self::Moved,
            None if status.decision.is_dismissed() && !status.decision.is_quiet() => {
                Self::Dismissed
            }
            None if let Reason::Server(on_server) = &status.decision.reason => {
                match on_server.state {
                    ServerFeedState::Disabled | ServerFeedState::Sync(SyncWait::Paused) => {
                        Self::Paused
                    }
                    ServerFeedState::Failing { .. } | ServerFeedState::Sync(_) => Self::Retrying,
                    ServerFeedState::Joining => Self::Unchecked,
                    _ => Self::Healthy,
                }
            }
            None if status.feed.options.paused => Self::Paused,
            None if matches!(status.decision.reason, Reason::HostDown(_)) => Self::HostDown,
            None if polling.failures > 0 || polling.refusals.is_some() => Self::Retrying,
            None if polling.last_check.is_none() => Self::Unchecked,
            None if status.decision.is_quiet() => Self::Quiet,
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
            Self::Stopped => t!("health-stopped"),
            Self::Missed => t!("health-missed"),
            Self::Dismissed => t!("health-dismissed"),
            Self::Quiet => t!("health-quiet"),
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
pub enum FeedFilter {
    #[default]
    All,
    Attention,
    /// Shows the feeds that are worth a look when pruning, as they are quiet, gone or have long
    /// failed.
    Inactive,
    Only(Health),
}

impl FeedFilter {
    fn admits(self, status: &FeedStatus) -> bool {
        match self {
            Self::All => true,
            Self::Attention => status.decision.warning.is_some(),
            Self::Inactive => {
                let is_over = status.decision.standing == FeedStanding::Gone;
                Health::of(status) == Health::Quiet || is_over || is_dead(&status.feed.polling)
            }
            Self::Only(only) => Health::of(status) == only,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum TableColumn {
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

/// Returns the text for the column of reasons, which is the feed's trouble or else the rule that
/// sets its next check.
pub fn reason(status: &FeedStatus) -> String {
    let decision = &status.decision;
    trouble_label(decision).unwrap_or_else(|| match decision.reason {
        Reason::Rhythm { .. } if decision.is_quiet() => t!("label-dormant"),
        _ => label(&decision.reason),
    })
}

impl TableColumn {
    /// Returns the key that sorts by this column. Feeds with equal values go by their next check.
    fn key(self, status: &FeedStatus) -> (SortKey, Time) {
        let next = status.decision.next_check.unwrap_or(Time::MAX_UTC);
        let past = |time: Option<Time>| SortKey::Time(time.unwrap_or(Time::MIN_UTC));
        let key = match self {
            Self::Feed => SortKey::Words(name_order(&status.feed.title)),
            Self::Next => SortKey::Time(next),
            Self::Reason => SortKey::Words(fold(&reason(status))),
            Self::LastCheck => past(status.feed.polling.last_request()),
            Self::LastArticle => past(status.feed.polling.newest_article()),
            Self::Health => SortKey::Health(Health::of(status)),
        };
        (key, next)
    }
}

#[derive(Debug, Default)]
pub struct TableListing {
    pub text: String,
    pub show: FeedFilter,
    pub column: TableColumn,
    pub reversed: bool,
    pub by_host: bool,
    pub rows: Vec<FeedId>,
    /// The first row of each host, while the table is grouped by host.
    pub groups: Vec<usize>,
    /// The listed feeds that are quiet, gone or have long failed.
    pub inactive: Vec<FeedId>,
    /// How many of all feeds, listed or not, are quiet, gone or have long failed.
    all_inactive: usize,
    counts: [usize; Health::ALL.len()],
}

impl TableListing {
    pub fn arrange(&mut self, overview: &Overview) {
        let text = fold(&self.text);
        let matches = |status: &FeedStatus| {
            let feed = &status.feed;
            let about = fold(&format!("{} {} {}", feed.title, feed.folder, feed.url));
            text.split_whitespace().all(|word| about.contains(word))
        };
        self.counts.fill(0);
        self.all_inactive = 0;
        let mut rows = Vec::new();
        for status in &overview.feeds {
            self.counts[Health::of(status) as usize] += 1;
            self.all_inactive += usize::from(FeedFilter::Inactive.admits(status));
            if self.show.admits(status) && (text.is_empty() || matches(status)) {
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
        let inactive = rows.iter().filter(|status| FeedFilter::Inactive.admits(status));
        self.inactive = inactive.map(|status| status.feed.id).collect();
        self.rows = rows.into_iter().map(|status| status.feed.id).collect();
    }

    /// Returns the number of rows in the group that starts at this row, if one does.
    pub fn group_at(&self, row: usize) -> Option<usize> {
        let group = self.groups.binary_search(&row).ok()?;
        Some(self.groups.get(group + 1).unwrap_or(&self.rows.len()) - row)
    }

    /// Sorts by `column`. Choosing the same column again reverses the order.
    pub fn sort_by(&mut self, column: TableColumn) {
        self.reversed = column == self.column && !self.reversed;
        self.column = column;
    }

    /// Counts the feeds that `show` admits, whatever text is in the filter.
    pub fn count(&self, show: FeedFilter) -> usize {
        match show {
            FeedFilter::All => self.counts.iter().sum(),
            FeedFilter::Attention => {
                let warnings = Health::ALL.into_iter().filter(|health| health.needs_attention());
                warnings.map(|health| self.counts[health as usize]).sum()
            }
            FeedFilter::Inactive => self.all_inactive,
            FeedFilter::Only(health) => self.counts[health as usize],
        }
    }
}
