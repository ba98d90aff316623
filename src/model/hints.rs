//! What a publisher asks of readers, as written. The schedule judges whether it makes sense.

use chrono::{DateTime, FixedOffset, Weekday};
use serde::{Deserialize, Serialize};

use super::Time;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hints {
    /// `<ttl>`, in minutes.
    pub ttl: Option<u32>,
    /// Present when the feed has any `sy:` element.
    pub syndication: Option<Syndication>,
    /// GMT, 0 to 23, sorted and distinct.
    pub skip_hours: Vec<u8>,
    /// GMT, Monday first and distinct.
    pub skip_days: Vec<Weekday>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Syndication {
    pub period: Period,
    pub frequency: u32,
    pub base: Option<DateTime<FixedOffset>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Period {
    Hourly,
    Daily,
    Weekly,
    Monthly,
    Yearly,
}

/// How long an answer says that it stays fresh.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct CacheLifetime {
    /// What is left of it on arrival; more than zero.
    pub seconds: u64,
    /// The publisher's own words, such as `Cache-Control: max-age=3600`.
    pub header: String,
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
