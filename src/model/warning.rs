//! Describes the warnings and notes that accompany a decision.

use chrono::TimeDelta;
use url::Url;

use super::{Failure, HintKind, Time, TimeSpan};

/// A warning about a feed that needs a person to act.
#[derive(Debug, Clone, PartialEq)]
pub enum FeedWarning {
    /// The feed is broken or has stopped, and its site now names a feed at this address.
    Found {
        url: Url,
        /// The subscription is to a page, which had no feed and need not be broken.
        is_for_page: bool,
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

impl FeedWarning {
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

    /// Returns the text that is stored in [`super::Feed::acknowledged_warning`], in place of the
    /// code, once the user has dismissed this warning. Other trouble gives another text, and so is
    /// shown again.
    pub fn dismissal(&self) -> String {
        let detail = match self {
            Self::Failing { failure, .. } | Self::NeverWorked { failure } => match failure {
                // A server that is down often answers with several 5xx codes in turn, so those are
                // not told apart.
                Failure::Status { code: code @ ..500 } => code.to_string(),
                Failure::NotAFeed { .. } => "not-a-feed".to_owned(),
                Failure::Page { .. } => "page".to_owned(),
                _ => String::new(),
            },
            Self::Found { url, .. } | Self::Moved { from: url } => url.to_string(),
            _ => String::new(),
        };
        format!("dismissed {} {detail}", self.code())
    }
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
