//! Describes the reasons that the schedule's rules give for the time of a check.

use chrono::{TimeDelta, Weekday};

use super::{
    Failure, Hints, HostHold, PasswordTrouble, RateLimit, Rhythm, ServerReason, Syndication,
};

/// Why a rule asks for a time. The fronts turn it into a sentence.
#[derive(Debug, Clone, PartialEq)]
pub enum Reason {
    New,
    /// The user has woken a dormant feed, or changed the feed's address.
    Woken,
    ClockSetBack,
    /// The balanced pace sets the time. `wait` is counted from the last check.
    Rhythm {
        rhythm: Rhythm,
        wait: TimeDelta,
    },
    /// The publisher's hint ends shortly before the feed usually posts, so the check waits for that.
    UsualTime,
    /// The frugal pace sets the time, after a check that found something.
    Changed,
    /// The frugal pace sets the time, after this many checks in a row that found nothing.
    Unchanged {
        checks: u32,
        wait: TimeDelta,
    },
    Interval {
        wait: TimeDelta,
    },
    Dormant {
        still_checked: bool,
    },
    Error {
        failure: Failure,
        failures: u32,
        wait: TimeDelta,
    },
    Gone,
    /// The publisher says that nothing more will come.
    Finished,
    Away(AwayLimit),
    Slow {
        millis: u32,
    },
    /// The last response was far larger than the one before.
    Swollen {
        bytes: u64,
    },
    /// This computer is offline. The failure is that of a proxy or a login page, if one is the
    /// cause.
    Offline(Option<Failure>),
    /// The last request failed in a way that this computer's network could explain.
    Retry,
    HostDown(Failure),
    RateLimit(RateLimit),
    /// A check could not be stored.
    Storage,
    Password(PasswordTrouble),
    Paused {
        all: bool,
    },
    Cache {
        header: String,
        wait: TimeDelta,
    },
    Ttl {
        minutes: u32,
    },
    Syndication(Syndication),
    /// The feed's publishing slot brought no post, so it is checked again before the next slot.
    Late(Syndication),
    /// The podcast says that its episodes are this far apart, and the next is not due yet.
    Episodes {
        days: u32,
    },
    /// The podcast says that it is complete.
    Complete,
    RetryAfter(HostHold),
    /// The feed's own request was refused this many times in a row.
    Refused {
        times: u32,
    },
    SkipHours(Vec<u8>),
    SkipDays(Vec<Weekday>),
    HostBusy,
    /// An account's server checks the feed.
    Server(Box<ServerReason>),
    /// The user asked again within `wait` of the last check.
    JustChecked {
        wait: TimeDelta,
    },
}

/// The limit that ends a wait for the reader, if their return does not end it sooner.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AwayLimit {
    ThreeDays,
    /// Articles could drop out of the feed.
    Overflow,
    /// The publisher's skipped hours begin, during which the reader may come.
    Skip,
    /// The publisher allows about one check a day, which is best made just after the feed has
    /// posted.
    UsualTime,
}

/// The kinds of reason for which a round leaves a feed alone, in the order of its summary.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum HeldBy {
    Publisher,
    RateLimit,
    Trouble,
    Outage,
    Network,
    Storage,
    Password,
    JustChecked,
    Pause,
    /// The feed is dormant, gone or finished.
    Inactive,
    Absence,
    Server,
    Pace,
}

impl Reason {
    pub fn code(&self) -> &'static str {
        match self {
            Self::New | Self::Woken => "new",
            Self::ClockSetBack => "clock",
            Self::Rhythm { .. } | Self::UsualTime | Self::Changed => "rhythm",
            Self::Unchanged { .. } => "unchanged",
            Self::Interval { .. } => "interval",
            Self::Dormant { .. } => "dormant",
            Self::Error { .. } => "error",
            Self::Gone => "gone",
            Self::Finished => "finished",
            Self::Away(_) => "away",
            Self::Slow { .. } => "slow",
            Self::Swollen { .. } => "swollen",
            Self::Offline(_) => "offline",
            Self::Retry => "retry",
            Self::HostDown(_) => "host-down",
            Self::RateLimit(_) => "rate-limit",
            Self::Storage => "storage",
            Self::Password(_) => "password",
            Self::Paused { .. } => "paused",
            Self::Cache { .. } => "cache",
            Self::Ttl { .. } => "ttl",
            Self::Syndication(_) => "syndication",
            Self::Late(_) => "late",
            Self::Episodes { .. } => "podcast",
            Self::Complete => "complete",
            Self::RetryAfter(_) | Self::Refused { .. } => "retry-after",
            Self::SkipHours(_) => "skip-hours",
            Self::SkipDays(_) => "skip-days",
            Self::HostBusy => "host-busy",
            Self::Server(on_server) => on_server.state.code(),
            Self::JustChecked { .. } => "just-checked",
        }
    }

    pub fn held_by(&self) -> HeldBy {
        match self {
            Self::Cache { .. }
            | Self::Ttl { .. }
            | Self::Syndication(_)
            | Self::Late(_)
            | Self::Episodes { .. }
            | Self::Complete
            | Self::RetryAfter(_)
            | Self::Refused { .. }
            | Self::SkipHours(_)
            | Self::SkipDays(_) => HeldBy::Publisher,
            Self::Error { .. } | Self::Slow { .. } | Self::Swollen { .. } => HeldBy::Trouble,
            Self::Offline(_) | Self::Retry => HeldBy::Network,
            Self::HostDown(_) => HeldBy::Outage,
            Self::RateLimit(_) => HeldBy::RateLimit,
            Self::Storage => HeldBy::Storage,
            Self::Password(_) => HeldBy::Password,
            Self::Away(_) => HeldBy::Absence,
            Self::Server(_) => HeldBy::Server,
            Self::JustChecked { .. } => HeldBy::JustChecked,
            Self::Paused { .. } => HeldBy::Pause,
            Self::Dormant { .. } | Self::Gone | Self::Finished => HeldBy::Inactive,
            Self::New
            | Self::Woken
            | Self::ClockSetBack
            | Self::Rhythm { .. }
            | Self::UsualTime
            | Self::Changed
            | Self::Unchanged { .. }
            | Self::Interval { .. }
            | Self::HostBusy => HeldBy::Pace,
        }
    }

    /// Returns the header or the XML behind the rule. A header is the server's text, and is not
    /// escaped.
    pub fn publishers_words(&self) -> Option<String> {
        let hints = match self {
            Self::Cache { header, .. } => return Some(header.clone()),
            Self::RetryAfter(hold) => {
                return hold.header.as_ref().map(|value| format!("Retry-After: {value}"));
            }
            Self::Ttl { minutes } => Hints { ttl: Some(*minutes), ..Hints::default() },
            Self::Syndication(hint) | Self::Late(hint) => {
                Hints { syndication: Some(*hint), ..Hints::default() }
            }
            Self::SkipHours(hours) => Hints { skip_hours: hours.clone(), ..Hints::default() },
            Self::SkipDays(days) => Hints { skip_days: days.clone(), ..Hints::default() },
            _ => return None,
        };
        Some(hints.xml_lines().join(" "))
    }
}
