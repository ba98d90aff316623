//! Describes what is known of a host. The types that derive `Serialize` are stored as JSON, so
//! their fields need defaults and stable names.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::{Failure, FeedId, Time};

/// The limits on how often a host, or all the hosts of a service together, may be asked.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HostLimits {
    /// The pause that the last refusal asked for. It is kept after it has run out, until a request
    /// succeeds.
    pub hold: Option<HostHold>,
    /// The number of 429s without a usable `Retry-After` since the last success.
    pub guesses: u32,
    pub quota: Option<Quota>,
    pub spacing: Option<Spacing>,
    pub last_answer: Option<Time>,
    /// The host that refused, if these are a service's limits and its last response was a refusal.
    pub refusing: Option<String>,
}

/// A host's request for a pause, from a 429 or a 503.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostHold {
    pub until: Time,
    /// The value of `Retry-After`, where it was usable.
    pub header: Option<String>,
    /// The host asked for longer than is obeyed.
    pub capped: bool,
}

/// What a host's rate-limit headers said.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quota {
    pub remaining: u32,
    pub resets: Time,
    /// The most requests that one period was seen to allow.
    pub allowance: u32,
    /// The longest that one period was seen to last, in seconds.
    pub period: u32,
}

/// The time between two requests that a host's refusals have taught.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spacing {
    pub seconds: u32,
    pub learned: Time,
}

/// Why a host's next turn is still to come, though it has not refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RateLimit {
    /// The host's stated quota is used up.
    Quota,
    /// The host's earlier refusals have taught this time between two requests.
    Spacing(TimeDelta),
}

/// What the checks of a host's feeds say about the host as a whole.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HostHealth {
    /// The failures at the host since its last success.
    pub failures: Option<HostFailures>,
    /// The time at which the host's last outage ended.
    pub recovered: Option<Time>,
}

/// The failures in a row, at one host, of feeds that were healthy before.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct HostFailures {
    pub latest: Failure,
    pub since: Time,
    pub latest_at: Time,
    /// The feeds that failed, each listed once, with the one that failed last at the end.
    pub feeds: Vec<FeedId>,
    /// The one feed that shows the warning on behalf of all. It is set once the host counts as
    /// down.
    pub reporting_feed: Option<FeedId>,
}

/// A host that is down, as one of its feeds sees it.
#[derive(Debug, Clone, PartialEq)]
pub struct Outage {
    pub failure: Failure,
    pub lasted: TimeDelta,
    pub next_probe: Time,
    /// This feed is the one that shows the warning for the whole host.
    pub is_reporting_feed: bool,
}

/// Everything that bears on the next request to a host.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct HostStatus {
    pub hold: Option<HostHold>,
    /// The rate limit that delays the next request, with the time of the host's next turn.
    pub rate_limit: Option<(RateLimit, Time)>,
    pub outage: Option<Outage>,
    /// The time between two requests, if the host's refusals have taught one.
    pub spacing: Option<TimeDelta>,
    pub quota: Option<Quota>,
}
