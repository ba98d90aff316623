//! The program under test, with a profile of its own.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use chrono::{DateTime, TimeDelta, Utc};
use serde_json::Value;

use crate::{Result, library::Library, process};

const DISK_BLOCK: u64 = 4096;

pub struct Profile(PathBuf);

impl Profile {
    /// Subscribes to every feed, and fetches none.
    pub fn subscribe(library: &Library) -> Result<Self> {
        let outline = |feed| format!("<outline type=\"rss\" xmlUrl=\"{}\"/>", library.url(feed));
        let outlines = (0..library.feeds).map(outline).collect::<Vec<_>>().join("\n");
        let list = library.folder.join("feeds.opml");
        fs::write(&list, format!("<opml version=\"2.0\"><body>\n{outlines}\n</body></opml>\n"))?;
        let profile = Self(library.folder.join("profile"));
        process::run(profile.betimes(&["import", "--all"]).arg(list))?;
        Ok(profile)
    }

    pub fn betimes(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_betimes"));
        command.args(arguments).env("BETIMES_DATA_DIR", &self.0).env("BETIMES_NO_KEYRING", "1");
        command
    }

    pub fn count(&self, table_and_condition: &str) -> Result<usize> {
        let sql = format!("SELECT count(*) FROM {table_and_condition}");
        Ok(self.database()?.query_row(&sql, [], |row| row.get::<_, u32>(0))? as usize)
    }

    /// Betimes will not ask twice in a row, so its record of past checks is moved back in time.
    pub fn let_time_pass(&self, time: TimeDelta) -> Result {
        let mut database = self.database()?;
        let change =
            database.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
        let states: Vec<(i64, String)> = change
            .prepare("SELECT id, polling FROM feeds")?
            .query_map([], |row| row.try_into())?
            .collect::<rusqlite::Result<_>>()?;
        for (id, state) in states {
            let mut state = serde_json::from_str(&state)?;
            move_back(&mut state, time);
            change.execute("UPDATE feeds SET polling = ? WHERE id = ?", (state.to_string(), id))?;
        }
        Ok(change.commit()?)
    }

    fn database(&self) -> Result<rusqlite::Connection> {
        Ok(rusqlite::Connection::open(self.0.join("betimes.db"))?)
    }

    pub fn cached_pictures(&self) -> usize {
        fs::read_dir(self.0.join("cache/images")).map_or(0, Iterator::count)
    }

    pub fn megabytes(&self) -> Result<f64> {
        Ok(bytes_in(&self.0)? as f64 / 1e6)
    }
}

/// Times are stored as text or as Unix seconds.
fn move_back(value: &mut Value, by: TimeDelta) {
    match value {
        Value::Object(fields) => fields.values_mut().for_each(|value| move_back(value, by)),
        Value::Array(values) => values.iter_mut().for_each(|value| move_back(value, by)),
        Value::String(text) => {
            if let Ok(time) = text.parse::<DateTime<Utc>>() {
                *text = (time - by).to_rfc3339();
            }
        }
        Value::Number(number) => {
            let time = number.as_i64().and_then(DateTime::from_timestamp_secs);
            if let Some(time) = time.filter(|time| (Utc::now() - *time).num_weeks().abs() < 52) {
                *number = (time - by).timestamp().into();
            }
        }
        Value::Null | Value::Bool(_) => {}
    }
}

pub fn bytes_in(path: &Path) -> Result<u64> {
    if path.is_dir() {
        fs::read_dir(path)?.map(|entry| bytes_in(&entry?.path())).sum()
    } else {
        Ok(fs::metadata(path)?.len().next_multiple_of(DISK_BLOCK))
    }
}
