//! What is known of a host. All of it is stored as JSON, so fields need defaults and stable names.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::{Failure, FeedId, Time};

/// How often a host, or all the hosts of a service together, may be asked.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HostLimits {
    /// From the last refusal. It stays, though it runs out, until a request succeeds.
    pub hold: Option<HostHold>,
    /// How many 429s without a usable `Retry-After` came since the last success.
    pub guesses: u32,
    pub quota: Option<Quota>,
    pub spacing: Option<Spacing>,
    pub last_answer: Option<Time>,
    /// For a service: the host that refused, if the service's last answer was a refusal.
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
    /// The most requests, and the longest time in seconds, that one period was seen to have.
    pub allowance: u32,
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
pub enum Ration {
    /// Its stated quota is used up.
    Quota,
    Spacing(TimeDelta),
}

/// What the checks of a host's feeds say about the host as a whole.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HostHealth {
    /// Since the last success.
    pub failures: Option<HostFailures>,
    /// When the last outage ended.
    pub recovered: Option<Time>,
}

/// Failures in a row of feeds that were healthy.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct HostFailures {
    pub latest: Failure,
    pub since: Time,
    pub latest_at: Time,
    /// Distinct, the one that failed last at the end.
    pub feeds: Vec<FeedId>,
    /// Once the host counts as down: the one feed that asks for attention on behalf of all.
    pub spokesman: Option<FeedId>,
}

/// A host that is down, as one of its feeds sees it.
#[derive(Debug, Clone, PartialEq)]
pub struct Outage {
    pub failure: Failure,
    pub lasted: TimeDelta,
    pub next_probe: Time,
    pub is_spokesman: bool,
}

/// What bears on the next request to a host.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct HostStatus {
    pub hold: Option<HostHold>,
    /// With the time of the next turn.
    pub ration: Option<(Ration, Time)>,
    pub outage: Option<Outage>,
    /// Where it has been learned.
    pub spacing: Option<TimeDelta>,
    pub quota: Option<Quota>,
}
