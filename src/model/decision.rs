//! Describes what the schedule is asked and what it answers: decisions, reasons, notes and
//! warnings.

use chrono::{TimeDelta, Weekday};
use url::Url;

use super::{
    Failure, Hints, HostHold, HostStatus, Pace, PasswordTrouble, Ration, Rhythm, ServerReason,
    Syndication, Time, TimeSpan,
};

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
    /// The warning that the user has been told of or has dismissed. See [`Attention::dismissal`].
    pub noticed: Option<String>,
    /// The feed is waiting for its turn at the gate.
    pub host_busy: bool,
    /// The decision for a feed that an account's server checks. When it is set, no rule applies.
    pub served: Option<Box<Decision>>,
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
            noticed: None,
            host_busy: false,
            served: None,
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
    pub steps: Vec<Step>,
    /// The index of the step that set the time.
    pub deciding: usize,
    pub notes: Vec<Note>,
    pub attention: Option<Attention>,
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
pub struct Step {
    pub reason: Reason,
    pub until: Option<Time>,
}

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

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum HintKind {
    Cache,
    Ttl,
    Syndication,
    RetryAfter,
    SkipHours,
    SkipDays,
}

/// Something worth knowing beside the rules, about a hint or about a gap between checks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Note {
    /// The hint asks for a longer wait than `limit`, which is the longest that is obeyed.
    Capped {
        hint: HintKind,
        limit: TimeDelta,
    },
    /// The hint's value cannot be obeyed, as with a `<ttl>` of 0.
    Senseless(HintKind),
    /// The hint's text is not a valid value.
    Unreadable(HintKind),
    /// The user chose to ignore this feed's hints.
    SwitchedOff,
    Contradicted(Contradiction),
    /// The feed overflowed, and its articles of that time were probably missed.
    Missed(TimeSpan),
    /// No check was made, because the reader was away.
    Waited(TimeSpan),
    /// If the reader leaves, the next check waits for their return, until this time at the latest.
    IfAway(Time),
    /// The feed works, but has posted nothing for over a year, or for far longer than it used to
    /// pause.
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

/// A way in which a feed's posts contradict its hints.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contradiction {
    /// The feed asks for a wait of `asked`, but posts every `gap`.
    Wait { asked: TimeDelta, gap: TimeDelta },
    /// This share of the feed's posts appears at times that it asks readers to skip.
    Skips { percent: u8 },
}

/// A warning about a feed that needs a person to act.
#[derive(Debug, Clone, PartialEq)]
pub enum Attention {
    /// The feed is broken or has stopped, and its site now names a feed at this address.
    Found {
        url: Url,
    },
    Gone,
    Finished,
    HostDown {
        failure: Failure,
        lasted: TimeDelta,
    },
    /// The host has refused every request for the feed.
    Refused {
        lasted: TimeDelta,
    },
    NoPassword,
    /// An account's server has given up on the feed, with this message.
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
    /// No check of the feed has ever succeeded.
    NeverWorked {
        failure: Failure,
    },
    /// The feed answers, but has been silent for far longer than ever before.
    Stopped {
        silence: TimeDelta,
    },
    /// Articles have lately dropped out of the feed unseen.
    Missed {
        /// Every check was made on time, so keeping Betimes running for longer would not have
        /// helped.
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

    /// Returns the text that is stored in [`super::Feed::noticed`], in place of the code, once the
    /// user has dismissed this warning. Other trouble gives another text, and so is shown again.
    pub fn dismissal(&self) -> String {
        let detail = match self {
            Self::Failing { failure, .. } | Self::NeverWorked { failure } => match failure {
                // A server that is down often answers with several 5xx codes in turn, so those are
                // not told apart.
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

/// The chart of a feed's week, with seven days of 24 hours in local time and Monday first.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Week {
    pub days: [[WeekHour; 24]; 7],
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct WeekHour {
    /// How much the feed posts in this hour, from 0 up to 1 for its busiest hour.
    pub posting: f32,
    pub skipped: bool,
    /// A check falls in this hour within the next seven days, if nothing changes.
    pub check: bool,
}

/// Advice on what a publisher could do better.
#[derive(Debug, Clone, PartialEq)]
pub struct PublisherNote {
    /// The feed has been read at least once. Until then nothing can be said about it.
    pub fetched: bool,
    pub findings: Vec<Finding>,
    /// The hints that fit the feed's posts. They are empty when too few posts are known.
    pub suggested: Hints,
    /// The suggested hints as lines of XML for the feed's channel.
    pub xml: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finding {
    NoValidators {
        bytes: u64,
    },
    /// The server sends validators, and then sends the whole unchanged feed in spite of them.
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
