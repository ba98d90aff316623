//! Stores the `robots.txt` of each site that has a followed page.

use rusqlite::params;

use super::{Db, Result};
use crate::model::{RobotsFile, Time};

impl Db<'_> {
    pub fn robots_file(self, origin: &str) -> Result<RobotsFile> {
        let sql = "SELECT text, fetched_at, failed_at FROM robots_files WHERE origin = ?";
        let time = |seconds: Option<i64>| Time::from_timestamp(seconds?, 0);
        let file = self.first(sql, [origin], |row| {
            let text: Option<String> = row.get(0)?;
            Ok(RobotsFile { copy: text.zip(time(row.get(1)?)), failed_at: time(row.get(2)?) })
        })?;
        Ok(file.unwrap_or_default())
    }

    /// Stores one site's file, and forgets those that have not been requested since `oldest`.
    pub fn set_robots_file(self, origin: &str, file: &RobotsFile, oldest: Time) -> Result<()> {
        let sql = "DELETE FROM robots_files WHERE coalesce(failed_at, fetched_at) < ?";
        self.run(sql, [oldest.timestamp()])?;
        let text = file.copy.as_ref().map(|(text, _)| text.as_str());
        let fetched_at = file.copy.as_ref().map(|(_, at)| at.timestamp());
        let failed_at = file.failed_at.map(|at| at.timestamp());
        let sql = "REPLACE INTO robots_files VALUES (?, ?, ?, ?)";
        self.run(sql, params![origin, text, fetched_at, failed_at]).map(drop)
    }
}
