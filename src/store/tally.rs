//! The requests made, beside those that hourly polling would have made while Betimes ran.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Db, Result, Slot};
use crate::model::Time;

const HOUR: i64 = 3600;
const DAY: i64 = 24 * HOUR;
const DAYS: i64 = 7;

/// Today and the six days before it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RequestTally {
    pub made: u32,
    /// Each feed at once, and then once in every hour in which Betimes ran.
    pub hourly: u32,
}

/// Only sums, so that it tells nothing of when somebody reads.
#[derive(Serialize, Deserialize)]
struct Hourly {
    /// Earlier checks are left out, since nothing is known to compare them with.
    began: i64,
    last_hour: i64,
    by_day: BTreeMap<i64, u32>,
}

impl Db<'_> {
    fn hourly(self, now: Time) -> Result<Hourly> {
        let now = now.timestamp();
        let fresh = Hourly { began: now, last_hour: 0, by_day: BTreeMap::new() };
        let mut hourly = self.value(Slot::Hourly)?.unwrap_or(fresh);
        hourly.began = hourly.began.min(now);
        hourly.by_day.retain(|day, _| (0..DAYS).contains(&(now / DAY - day)));
        Ok(hourly)
    }

    pub fn is_hour_counted(self, now: Time) -> Result<bool> {
        Ok(self.hourly(now)?.last_hour == now.timestamp() / HOUR)
    }

    /// Notes that Betimes runs in this hour, and has just checked `new_feeds` for the first time.
    pub fn count_hour(self, now: Time, new_feeds: u32) -> Result<()> {
        let (mut hourly, mut requests) = (self.hourly(now)?, new_feeds);
        let hour = now.timestamp() / HOUR;
        if std::mem::replace(&mut hourly.last_hour, hour) != hour && !self.settings()?.paused {
            let sql = "SELECT count(*) FROM feeds NOT INDEXED WHERE removed_at IS NULL
                AND polling ->> 'last_check' IS NOT NULL AND options ->> 'paused' IS NOT true
                AND coalesce(remote ->> 'tie', '') NOT IN ('joined', 'offered')";
            requests += self.count(sql, [])?;
        }
        *hourly.by_day.entry(now.timestamp() / DAY).or_default() += requests;
        self.set_value(Slot::Hourly, &hourly)
    }

    pub fn request_tally(self, now: Time) -> Result<RequestTally> {
        let hourly = self.hourly(now)?;
        let since = hourly.began.max((now.timestamp() / DAY - DAYS + 1) * DAY);
        let sql =
            "SELECT count(*) FROM feeds CROSS JOIN checks ON feed_id = feeds.id WHERE at >= ?";
        Ok(RequestTally { made: self.count(sql, [since])?, hourly: hourly.by_day.values().sum() })
    }
}
