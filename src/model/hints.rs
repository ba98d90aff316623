//! Describes a publisher's hints on polling, as they were written. The schedule judges whether they
//! make sense.

use chrono::{DateTime, FixedOffset, TimeDelta, Weekday};
use serde::{Deserialize, Serialize};

/// The ways in which a publisher can ask for fewer checks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintKind {
    Cache,
    Ttl,
    Syndication,
    RetryAfter,
    SkipHours,
    SkipDays,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hints {
    /// The value of `<ttl>`, in minutes.
    pub ttl: Option<u32>,
    /// This is set when the feed has any `sy:` element.
    pub syndication: Option<Syndication>,
    /// The hours to skip, from 0 to 23 in GMT, sorted and distinct.
    pub skip_hours: Vec<u8>,
    /// The days to skip in GMT, distinct and with Monday first.
    pub skip_days: Vec<Weekday>,
    /// The fewest days between two episodes, according to `<podcast:updateFrequency>`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub episode_days: Option<u32>,
    /// The podcast says that it has no more episodes to come.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub complete: bool,
    /// The hints whose text is not a valid value, each listed once.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unreadable: Vec<HintKind>,
    /// The feed asks not to be listed in directories, with `itunes:block` or a similar element.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub blocked: bool,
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

/// The time for which a response says that it stays fresh.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct CacheLifetime {
    /// The seconds that are left when the response arrives, which are always more than zero.
    pub seconds: u64,
    /// The publisher's own words, such as `Cache-Control: max-age=3600`.
    pub header: String,
}

impl Period {
    /// Returns the period's length, with months of 30 days and years of 365.
    pub fn length(self) -> TimeDelta {
        match self {
            Self::Hourly => TimeDelta::hours(1),
            Self::Daily => TimeDelta::days(1),
            Self::Weekly => TimeDelta::weeks(1),
            Self::Monthly => TimeDelta::days(30),
            Self::Yearly => TimeDelta::days(365),
        }
    }
}

impl Syndication {
    /// Returns the time between two updates.
    pub fn interval(&self) -> TimeDelta {
        let frequency = i64::from(self.frequency.max(1));
        TimeDelta::milliseconds(self.period.length().num_milliseconds() / frequency)
    }
}

impl Hints {
    /// Returns the hints as a publisher would write them, with one element on each line.
    pub fn xml_lines(&self) -> Vec<String> {
        const DAYS: [&str; 7] =
            ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
        let element = |name: &str, text: &str| format!("<{name}>{text}</{name}>");
        let mut lines = Vec::from_iter(self.ttl.map(|ttl| element("ttl", &ttl.to_string())));
        if !self.skip_hours.is_empty() {
            let hours = self.skip_hours.iter().map(|hour| element("hour", &hour.to_string()));
            lines.push(element("skipHours", &hours.collect::<String>()));
        }
        if !self.skip_days.is_empty() {
            let days = self.skip_days.iter().map(|day| element("day", DAYS[*day as usize]));
            lines.push(element("skipDays", &days.collect::<String>()));
        }
        if let Some(Syndication { period, frequency, base }) = self.syndication {
            lines.push(element("sy:updatePeriod", &format!("{period:?}").to_lowercase()));
            lines.push(element("sy:updateFrequency", &frequency.to_string()));
            lines.extend(base.map(|base| element("sy:updateBase", &base.to_rfc3339())));
        }
        lines
    }
}
