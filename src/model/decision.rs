//! Describes what the schedule is asked about a feed, and the decision with which it answers.

use super::{Failure, FeedWarning, HostStatus, Note, Pace, Reason, Time};

/// Everything that bears on a feed's next check, besides the feed's own polling state.
#[derive(Debug, Clone, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub struct FeedContext {
    pub pace: Pace,
    pub paused: bool,
    pub all_paused: bool,
    pub ignore_hints: bool,
    pub host: HostStatus,
    /// The time of the next probe, while this computer is offline.
    pub offline_until: Option<Time>,
    /// The failure of a proxy or a login page that keeps this computer offline, if one does.
    pub offline_cause: Option<Failure>,
    /// The time until which automatic checks wait, after a check could not be stored.
    pub storage_retry_at: Option<Time>,
    /// The feed has a reader, and nothing about the profile or the host keeps it from waiting.
    pub waits_when_away: bool,
    /// The feed `waits_when_away`, and the reader is away now.
    pub reader_is_away: bool,
    /// The warning that the user has been told of or has dismissed. See [`FeedWarning::dismissal`].
    pub acknowledged_warning: Option<String>,
    /// The feed is waiting for its turn at the gate.
    pub host_busy: bool,
    /// The decision for a feed that an account's server checks. When it is set, no rule applies.
    pub server_decision: Option<Box<Decision>>,
}

impl FeedContext {
    /// Returns a context in which nothing but the pace applies.
    pub fn at_pace(pace: Pace) -> Self {
        Self {
            pace,
            paused: false,
            all_paused: false,
            ignore_hints: false,
            host: HostStatus::default(),
            offline_until: None,
            offline_cause: None,
            storage_retry_at: None,
            waits_when_away: false,
            reader_is_away: false,
            acknowledged_warning: None,
            host_busy: false,
            server_decision: None,
        }
    }
}

/// What asks for a check.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trigger {
    /// Automatic polling that takes no notice of the reader.
    Due,
    /// Automatic polling that waits while the reader is away.
    Watching,
    /// The reader has come back.
    Return,
    /// The user has chosen "Refresh all".
    All,
    /// The user has chosen "Check now".
    Now,
}

impl Trigger {
    pub fn is_automatic(self) -> bool {
        !matches!(self, Self::All | Self::Now)
    }
}

/// Whether a feed is checked as usual, and if not, why.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FeedStanding {
    Active,
    Paused,
    Dormant,
    Gone,
}

impl FeedStanding {
    pub fn code(self) -> &'static str {
        match self {
            Self::Active => "active",
            Self::Paused => "paused",
            Self::Dormant => "dormant",
            Self::Gone => "gone",
        }
    }
}

/// When a feed is checked next, with everything that explains it.
#[derive(Debug, Clone, PartialEq)]
pub struct Decision {
    /// The time is in the past when the feed is overdue, and `None` when it is not checked any
    /// more.
    pub next_check: Option<Time>,
    /// The reason of the deciding step, except that a failing feed shows its error.
    pub reason: Reason,
    pub standing: FeedStanding,
    /// Every rule that applied, in order. There is always at least one.
    pub steps: Vec<DecisionStep>,
    /// The index of the step that set the time.
    pub deciding: usize,
    pub notes: Vec<Note>,
    pub warning: Option<FeedWarning>,
}

impl Decision {
    /// Returns the latest time of the next check, if `next_check` holds only while the reader
    /// stays.
    pub fn next_check_if_away(&self) -> Option<Time> {
        self.notes.iter().find_map(|note| match note {
            Note::IfAway(time) => Some(*time),
            _ => None,
        })
    }

    /// Says whether the feed has a warning that the user has dismissed.
    pub fn is_dismissed(&self) -> bool {
        self.notes.contains(&Note::Dismissed)
    }

    /// Says whether the feed works, but has long posted nothing.
    pub fn is_quiet(&self) -> bool {
        self.notes.iter().any(|note| matches!(note, Note::Quiet { .. }))
    }
}

/// A rule that applied, and the time that it asked for. A time of `None` stops the checks.
#[derive(Debug, Clone, PartialEq)]
pub struct DecisionStep {
    pub reason: Reason,
    pub until: Option<Time>,
}
