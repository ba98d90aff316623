//! The schedule's answers.

use chrono::{TimeDelta, Weekday};
use url::Url;

use super::{
    Failure, Hints, HostHold, HostStatus, Pace, PasswordTrouble, Ration, Rhythm, Served, Stretch,
    Syndication, Time,
};

/// What bears on a feed's next check, besides its own past.
#[derive(Debug, Clone, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub struct Circumstances {
    pub pace: Pace,
    pub paused: bool,
    pub all_paused: bool,
    pub ignore_hints: bool,
    pub host: HostStatus,
    /// The next probe, while this computer is offline.
    pub offline_until: Option<Time>,
    /// The proxy or the login page that keeps it offline, if one does.
    pub offline_cause: Option<Failure>,
    /// The end of the rest that follows a check that could not be stored.
    pub resting_until: Option<Time>,
    /// The feed has a reader, and nothing about the profile or the host keeps it from waiting.
    pub waits_when_away: bool,
    /// The feed `waits_when_away`, and the reader is away now.
    pub reader_is_away: bool,
    /// What the user has done about the feed's trouble: see [`Attention::dismissal`].
    pub noticed: Option<String>,
    /// The feed is waiting for its turn at the gate.
    pub host_busy: bool,
    /// For a feed that an account keeps, in place of all the rest.
    pub served: Option<Box<Decision>>,
}

impl Circumstances {
    /// Nothing but a pace.
    pub fn at_pace(pace: Pace) -> Self {
        Self {
            pace,
            paused: false,
            all_paused: false,
            ignore_hints: false,
            host: HostStatus::default(),
            offline_until: None,
            offline_cause: None,
            resting_until: None,
            waits_when_away: false,
            reader_is_away: false,
            noticed: None,
            host_busy: false,
            served: None,
        }
    }
}

/// Who asks for a check.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trigger {
    /// Automatic polling that takes no notice of the reader.
    Due,
    /// Automatic polling that waits while the reader is away.
    Watching,
    /// The reader has come back.
    Return,
    /// "Refresh all".
    All,
    /// "Check now".
    Now,
}

impl Trigger {
    pub fn is_automatic(self) -> bool {
        !matches!(self, Self::All | Self::Now)
    }
}

/// What ends a wait for the reader, if their return does not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AwayLimit {
    ThreeDays,
    /// Articles could drop out of the feed.
    Overflow,
    /// The publisher's skipped hours begin, during which the reader may come.
    Skip,
    /// The publisher allows about one check a day, which is best made just after it has posted.
    UsualTime,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Active,
    Paused,
    Dormant,
    Gone,
}

impl Standing {
    pub fn code(self) -> &'static str {
        match self {
            Self::Active => "active",
            Self::Paused => "paused",
            Self::Dormant => "dormant",
            Self::Gone => "gone",
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Decision {
    /// In the past when the feed is overdue; `None` when it is not checked any more.
    pub next_check: Option<Time>,
    /// That of the deciding step, except that a failing feed shows its error.
    pub reason: Reason,
    pub standing: Standing,
    /// Every rule that applied, in order. Never empty.
    pub steps: Vec<Step>,
    /// The index of the step that set the time.
    pub deciding: usize,
    pub notes: Vec<Note>,
    pub attention: Option<Attention>,
}

impl Decision {
    /// The latest time of the next check, if `next_check` holds only while the reader stays.
    pub fn next_check_if_away(&self) -> Option<Time> {
        self.notes.iter().find_map(|note| match note {
            Note::IfAway(time) => Some(*time),
            _ => None,
        })
    }

    /// Whether the feed has a warning that the user has dismissed.
    pub fn is_dismissed(&self) -> bool {
        self.notes.contains(&Note::Dismissed)
    }

    /// Whether the feed works, but has long posted nothing.
    pub fn is_quiet(&self) -> bool {
        self.notes.iter().any(|note| matches!(note, Note::Quiet { .. }))
    }
}

/// A rule that applied, and the time that it asked for. `None` stops the checks.
#[derive(Debug, Clone, PartialEq)]
pub struct Step {
    pub reason: Reason,
    pub until: Option<Time>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Reason {
    New,
    Woken,
    ClockSetBack,
    /// The balanced pace. `wait` is counted from the last check.
    Rhythm {
        rhythm: Rhythm,
        wait: TimeDelta,
    },
    /// The publisher's hint ends shortly before the feed usually posts, so the check waits for that.
    UsualTime,
    /// The frugal pace, after a check that found something.
    Changed,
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
    Swollen {
        bytes: u64,
    },
    /// With the failure on our own side that causes it, if there is one.
    Offline(Option<Failure>),
    HostDown(Failure),
    RateLimit(Ration),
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
    Late(Syndication),
    /// The podcast says that its episodes are this far apart, and the next is not due yet.
    Episodes {
        days: u32,
    },
    /// The podcast says that it is complete.
    Complete,
    RetryAfter(HostHold),
    /// The feed's own request was refused, this often in a row.
    Refused {
        times: u32,
    },
    SkipHours(Vec<u8>),
    SkipDays(Vec<Weekday>),
    HostBusy,
    /// An account's server checks it.
    Server(Box<Served>),
    /// The user asked again within `wait` of the last check.
    JustChecked {
        wait: TimeDelta,
    },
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
    /// It is dormant or gone.
    Death,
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
            Self::Server(served) => served.state.code(),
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
            Self::Offline(_) => HeldBy::Network,
            Self::HostDown(_) => HeldBy::Outage,
            Self::RateLimit(_) => HeldBy::RateLimit,
            Self::Storage => HeldBy::Storage,
            Self::Password(_) => HeldBy::Password,
            Self::Away(_) => HeldBy::Absence,
            Self::Server(_) => HeldBy::Server,
            Self::JustChecked { .. } => HeldBy::JustChecked,
            Self::Paused { .. } => HeldBy::Pause,
            Self::Dormant { .. } | Self::Gone | Self::Finished => HeldBy::Death,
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

    /// The header or the XML behind the rule. A header is the server's text, unescaped.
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum HintKind {
    Cache,
    Ttl,
    Syndication,
    RetryAfter,
    SkipHours,
    SkipDays,
}

/// What is worth knowing beside the rules: about a hint, or about a gap between checks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Note {
    Capped {
        hint: HintKind,
        limit: TimeDelta,
    },
    Senseless(HintKind),
    /// Its text is no valid value.
    Unreadable(HintKind),
    /// The user chose to ignore this feed's hints.
    SwitchedOff,
    Contradicted(Contradiction),
    /// The feed overflowed, and its articles of that time were probably missed.
    Missed(Stretch),
    /// No check was made, because the reader was away.
    Waited(Stretch),
    /// If the reader leaves, the next check waits for their return, until this time at the latest.
    IfAway(Time),
    /// The feed works, and has posted nothing for far longer than a year or than it used to.
    Quiet {
        newest: Option<Time>,
    },
    /// The user has dismissed the feed's warning.
    Dismissed,
}

impl Note {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Capped { .. } => "capped",
            Self::Senseless(_) | Self::Unreadable(_) | Self::SwitchedOff => "ignored",
            Self::Missed(_) => "missed",
            Self::Waited(_) => "away",
            Self::IfAway(_) => "if-away",
            Self::Quiet { .. } => "quiet",
            Self::Dismissed => "dismissed",
            Self::Contradicted(_) => "contradicted",
        }
    }
}

/// How a feed's posts belie its hints.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contradiction {
    /// It asks for a wait of `asked`, and posts every `gap`.
    Wait { asked: TimeDelta, gap: TimeDelta },
    /// This share of its posts appears at times that it asks readers to skip.
    Skips { percent: u8 },
}

/// A warning: something about a feed that needs a person.
#[derive(Debug, Clone, PartialEq)]
pub enum Attention {
    /// It is broken or has stopped, and its site now names this feed.
    Found {
        url: Url,
    },
    Gone,
    Finished,
    HostDown {
        failure: Failure,
        lasted: TimeDelta,
    },
    /// Every request has been refused.
    Refused {
        lasted: TimeDelta,
    },
    NoPassword,
    /// An account's server has given up on it, with this message.
    ServerStopped {
        error: String,
    },
    Failing {
        failure: Failure,
        lasted: TimeDelta,
    },
    Moved {
        from: Url,
    },
    /// No check of it has ever succeeded.
    NeverWorked {
        failure: Failure,
    },
    /// It answers, but has been silent for far longer than ever before.
    Stopped {
        silence: TimeDelta,
    },
    /// Articles have lately dropped out of it unseen.
    Missed {
        /// Running for longer would not have helped.
        while_running: bool,
    },
    Contradicted(Contradiction),
}

impl Attention {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Gone => "gone",
            Self::Found { .. } => "found",
            Self::Finished => "finished",
            Self::HostDown { .. } => "host-down",
            Self::Refused { .. } => "refused",
            Self::NoPassword => "password",
            Self::ServerStopped { .. } => "server-stopped",
            Self::Failing { .. } | Self::NeverWorked { .. } => "failing",
            Self::Moved { .. } => "moved",
            Self::Stopped { .. } => "stopped",
            Self::Missed { .. } => "missed",
            Self::Contradicted(_) => "contradicted",
        }
    }

    /// What is stored in [`super::Feed::noticed`], in place of the code, once the user has
    /// dismissed this warning. Other trouble gives another text, and so is shown again.
    pub fn dismissal(&self) -> String {
        let detail = match self {
            Self::Failing { failure, .. } | Self::NeverWorked { failure } => match failure {
                // A server that is down often answers with several of these in turn.
                Failure::Status { code: code @ ..500 } => code.to_string(),
                Failure::NotAFeed { .. } => "not-a-feed".to_owned(),
                _ => String::new(),
            },
            Self::Found { url } | Self::Moved { from: url } => url.to_string(),
            _ => String::new(),
        };
        format!("dismissed {} {detail}", self.code())
    }
}

/// Seven days of 24 hours in local time, Monday first.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Week {
    pub days: [[WeekHour; 24]; 7],
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct WeekHour {
    /// How much the feed posts then, from 0 to 1 for its busiest hour.
    pub posting: f32,
    pub skipped: bool,
    /// A check falls here within the next seven days, if nothing changes.
    pub check: bool,
}

/// What a publisher could do better.
#[derive(Debug, Clone, PartialEq)]
pub struct PublisherNote {
    /// Whether the feed has ever been read. If not, nothing can be said.
    pub fetched: bool,
    pub findings: Vec<Finding>,
    /// Hints that fit the feed's posts; empty when too few are known.
    pub suggested: Hints,
    /// `suggested`, as lines for the feed's channel.
    pub xml: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finding {
    NoValidators {
        bytes: u64,
    },
    /// It sends validators, then the whole unchanged feed in spite of them.
    ValidatorsIgnored {
        bytes: u64,
    },
    NoCompression {
        bytes: u64,
    },
    NoHints,
    Senseless(HintKind),
    Unreadable(HintKind),
    Contradicted(Contradiction),
}
