//! Counts the requests that hourly polling would have made while Betimes ran, for comparison with
//! those that were made.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    model::Time,
    store::{Db, ProfileKey, Result},
};

const HOUR: i64 = 3600;
const DAY: i64 = 24 * HOUR;
const DAYS: i64 = 7;

/// The requests of today and of the six days before it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RequestTally {
    /// The requests of every kind that were made.
    pub made: u32,
    /// The requests that hourly polling would have made: one for each new feed, one for each feed
    /// in every hour in which Betimes ran, and `others`.
    pub hourly: u32,
    /// The part of both `made` and `hourly` that is not for feeds.
    pub others: u32,
}

/// The stored count. It has only daily sums, so that it does not reveal when somebody reads.
#[derive(Serialize, Deserialize)]
struct Hourly {
    last_hour: i64,
    by_day: BTreeMap<i64, u32>,
}

impl Db<'_> {
    fn hourly(self, now: Time) -> Result<Hourly> {
        let now = now.timestamp();
        let fresh = Hourly { last_hour: 0, by_day: BTreeMap::new() };
        let mut hourly = self.value(ProfileKey::Hourly)?.unwrap_or(fresh);
        hourly.by_day.retain(|day, _| (0..DAYS).contains(&(now / DAY - day)));
        Ok(hourly)
    }

    pub fn is_hour_counted(self, now: Time) -> Result<bool> {
        Ok(self.hourly(now)?.last_hour == now.timestamp() / HOUR)
    }

    /// Records that Betimes runs in this hour, and has just checked `new_feeds` feeds for the first
    /// time.
    pub fn count_hour(self, now: Time, new_feeds: u32) -> Result<()> {
        let mut hourly = self.hourly(now)?;
        let mut requests = new_feeds;
        let hour = now.timestamp() / HOUR;
        let is_new_hour = hourly.last_hour != hour;
        hourly.last_hour = hour;
        if is_new_hour && !self.settings()?.paused {
            let sql = "SELECT count(*) FROM feeds NOT INDEXED WHERE removed_at IS NULL
                AND was_checked AND NOT is_paused AND NOT is_checked_by_server";
            requests += self.count(sql, [])?;
        }
        *hourly.by_day.entry(now.timestamp() / DAY).or_default() += requests;
        self.set_value(ProfileKey::Hourly, &hourly)
    }

    /// Returns how often hourly polling would have asked for feeds, today and in the six days
    /// before.
    pub fn hourly_requests(self, now: Time) -> Result<u32> {
        Ok(self.hourly(now)?.by_day.values().sum())
    }
}
