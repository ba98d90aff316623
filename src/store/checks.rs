//! The history of checks, and the failures that may yet prove to be the network's.

use std::collections::BTreeSet;

use rusqlite::params;

use super::{
    Db, Result, Slot,
    columns::{Columns, Json},
};
use crate::model::{Feed, FeedId, PastCheck, Time};

impl Db<'_> {
    pub fn add_check(self, feed: FeedId, check: &PastCheck) -> Result<i64> {
        let PastCheck { at, status, new, bytes, millis, failure } = check;
        let failure = failure.as_ref().map(Json);
        self.insert(
            "INSERT INTO checks VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            params![feed, at.timestamp(), status, new, *bytes as i64, millis, failure],
        )
    }

    /// Newest first.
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

    /// `feed` is as it was before the failed check.
    pub fn add_suspect(self, check_id: i64, feed: &Feed, at: Time) -> Result<()> {
        let host = feed.url.host_str().filter(|_| feed.polling.failures == 0);
        self.run(
            "REPLACE INTO suspects VALUES (?, ?, ?, ?, ?)",
            params![check_id, feed.id, at.timestamp(), host, Json(&feed.polling)],
        )
        .map(drop)
    }

    /// How many hosts that used to answer have stopped, and when the first failure came.
    pub fn suspects(self) -> Result<Option<(u32, Time)>> {
        let sql = "SELECT count(DISTINCT host), min(at) FROM suspects HAVING count(*) > 0";
        self.first(sql, [], |row| Ok((row.get(0)?, row.time(1)?)))
    }

    /// A host answered, so the failures before it stand.
    pub fn note_online(self) -> Result<()> {
        self.run("DELETE FROM suspects WHERE true", [])?;
        self.clear_value(Slot::Unreached)?;
        self.clear_value(Slot::OfflineCause)?;
        self.clear_value(Slot::OfflineUntil)
    }

    pub fn unreached(self) -> Result<BTreeSet<FeedId>> {
        Ok(self.value(Slot::Unreached)?.unwrap_or_default())
    }

    /// Takes back every failure since the last answer.
    pub fn note_offline(self, next_probe: Time) -> Result<()> {
        let suspected = self.all("SELECT feed_id FROM suspects", [], |row| row.get(0))?;
        self.set_value(Slot::Unreached, &(&self.unreached()? | &suspected))?;
        self.run(
            "UPDATE feeds SET polling = earliest.polling_before
             FROM (SELECT feed_id, polling_before, min(check_id) FROM suspects GROUP BY feed_id) earliest
             WHERE id = earliest.feed_id",
            [],
        )?;
        self.run("DELETE FROM checks WHERE id IN (SELECT check_id FROM suspects)", [])?;
        self.run("DELETE FROM suspects", [])?;
        self.set_value(Slot::OfflineUntil, &next_probe)
    }
}
