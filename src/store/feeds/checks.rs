//! Stores the history of checks, and the failures that may yet prove to be the network's fault.

use std::collections::BTreeSet;

use rusqlite::params;
use url::Url;

use crate::{
    model::{Failure, Feed, FeedId, PastCheck, Time},
    store::{
        Db, ProfileKey, Result,
        columns::{Json, RowExt},
    },
};

/// A summary of the checks that have failed since any host last answered.
#[derive(Debug, Clone, Copy)]
pub struct UnconfirmedFailures {
    pub since: Time,
    /// The number of hosts at which they failed, not counting feeds that were failing already.
    pub hosts: u32,
    /// The number of those hosts at which a feed has worked before.
    pub proven_hosts: u32,
}

#[derive(Debug, Clone)]
pub struct RecentCheck {
    pub feed: FeedId,
    pub url: Url,
    /// The time at which the check ended.
    pub at: Time,
    pub millis: u32,
    pub succeeded: bool,
}

impl Db<'_> {
    pub fn add_check(self, feed: FeedId, check: &PastCheck) -> Result<i64> {
        let PastCheck { at, status, new, bytes, millis, failure } = check;
        let failure = failure.as_ref().map(Json);
        self.insert(
            "INSERT INTO checks VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            params![feed, at.timestamp(), status, new, *bytes as i64, millis, failure],
        )
    }

    /// Returns the feed's latest checks, newest first.
    pub fn history(self, feed: FeedId, limit: u32) -> Result<Vec<PastCheck>> {
        self.all(
            "SELECT at, status, new, bytes, millis, failure FROM checks WHERE feed_id = ?
             ORDER BY at DESC, id DESC LIMIT ?",
            params![feed, limit],
            |row| {
                Ok(PastCheck {
                    at: row.time(0)?,
                    status: row.get(1)?,
                    new: row.get(2)?,
                    bytes: row.get::<_, i64>(3)? as u64,
                    millis: row.get(4)?,
                    failure: row.get::<_, Option<Json<_>>>(5)?.map(|json| json.0),
                })
            },
        )
    }

    /// Records a failed check that is taken back if this computer proves to be offline. `feed` must
    /// be as it was before that check.
    pub fn add_unconfirmed_failure(self, check_id: i64, feed: &Feed, at: Time) -> Result<()> {
        let host = if feed.polling.failures == 0 { feed.url.host_str() } else { None };
        self.run(
            "REPLACE INTO unconfirmed_failures (check_id, feed_id, at, host, polling_before)
             VALUES (?, ?, ?, ?, ?)",
            params![check_id, feed.id, at.timestamp(), host, Json(&feed.polling)],
        )
        .map(drop)
    }

    /// Returns `None` if no check has failed since a host last answered.
    pub fn unconfirmed_failures(self) -> Result<Option<UnconfirmedFailures>> {
        let sql = "SELECT count(DISTINCT host), min(at),
                count(DISTINCT host) FILTER (WHERE had_succeeded)
            FROM unconfirmed_failures HAVING count(*) > 0";
        self.first(sql, [], |row| {
            Ok(UnconfirmedFailures {
                hosts: row.get(0)?,
                since: row.time(1)?,
                proven_hosts: row.get(2)?,
            })
        })
    }

    /// Returns the failure of the latest check that may be the network's fault.
    pub fn latest_unconfirmed_failure(self) -> Result<Option<Failure>> {
        let sql = "SELECT failure FROM checks WHERE id = (SELECT max(check_id) FROM unconfirmed_failures)";
        self.first(sql, [], |row| row.json(0))
    }

    /// Says whether any feed or followed farm has ever answered.
    pub fn has_any_host_worked(self) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM feeds
            WHERE removed_at IS NULL AND has_succeeded)
            OR EXISTS (SELECT 1 FROM farms WHERE followed AND has_succeeded)";
        Ok(self.count(sql, [])? > 0)
    }

    /// Says whether a check of the feed has brought an article with this title.
    pub fn has_brought_title(self, feed: FeedId, title: &str) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM articles
            WHERE feed_id = ? AND title = ? AND title != '')";
        Ok(self.count(sql, params![feed, title])? > 0)
    }

    /// Returns the checks of all feeds that ended at `since` or later, among the latest thousand.
    pub fn checks_since(self, since: Time) -> Result<Vec<RecentCheck>> {
        // No index covers the time, but the checks of the last few minutes are among the last rows.
        let sql = "SELECT feed_id, url, at, millis, failure IS NULL
            FROM (SELECT * FROM checks ORDER BY id DESC LIMIT 1000) JOIN feeds ON feeds.id = feed_id
            WHERE at >= ?";
        self.all(sql, [since.timestamp()], |row| {
            Ok(RecentCheck {
                feed: row.get(0)?,
                url: row.url(1)?,
                at: row.time(2)?,
                millis: row.get(3)?,
                succeeded: row.get(4)?,
            })
        })
    }

    /// Records that a host has answered, so the failures before that were the feeds' own.
    pub fn note_online(self) -> Result<()> {
        self.run("DELETE FROM unconfirmed_failures WHERE true", [])?;
        self.clear_value(ProfileKey::Unreached)?;
        self.clear_value(ProfileKey::OfflineCause)?;
        self.clear_value(ProfileKey::OfflineUntil)
    }

    /// Returns the feeds that could not be reached since this computer went offline.
    pub fn unreached(self) -> Result<BTreeSet<FeedId>> {
        Ok(self.value(ProfileKey::Unreached)?.unwrap_or_default())
    }

    /// Records that this computer is offline, and takes back every failure since a host last
    /// answered.
    pub fn note_offline(self, next_probe: Time) -> Result<()> {
        let failed_feeds =
            self.all("SELECT feed_id FROM unconfirmed_failures", [], |row| row.get(0))?;
        self.set_value(ProfileKey::Unreached, &(&self.unreached()? | &failed_feeds))?;
        self.run(
            "UPDATE feeds SET polling = earliest.polling_before
             FROM (SELECT feed_id, polling_before, min(check_id) FROM unconfirmed_failures GROUP BY feed_id) earliest
             WHERE id = earliest.feed_id",
            [],
        )?;
        self.run("DELETE FROM checks WHERE id IN (SELECT check_id FROM unconfirmed_failures)", [])?;
        self.run("DELETE FROM unconfirmed_failures", [])?;
        self.set_value(ProfileKey::OfflineUntil, &next_probe)
    }
}
