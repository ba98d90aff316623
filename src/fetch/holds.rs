//! Hosts that asked for a pause: a small file each, written under the lock of its service.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use chrono::TimeDelta;
use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde::{Deserialize, Serialize};

use super::gate::file_name;
use super::headers::retry_after;
use crate::model::{HostHold, Time};

const LONGEST_HOLD: TimeDelta = TimeDelta::days(7);
const FIRST_GUESS: TimeDelta = TimeDelta::hours(1);
const CLOCK_SLACK: TimeDelta = TimeDelta::minutes(5);

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Record {
    host: String,
    hold: HostHold,
    /// How many 429s without a usable `Retry-After` came since the last success.
    guesses: u32,
}

impl Record {
    /// The hold that an answer asks for, if any.
    pub fn asked(
        host: &str,
        status: StatusCode,
        headers: &HeaderMap,
        past: Option<&Self>,
        now: Time,
    ) -> Option<Self> {
        let too_many = status == StatusCode::TOO_MANY_REQUESTS;
        if !too_many && status != StatusCode::SERVICE_UNAVAILABLE {
            return None;
        }
        let guesses = past.map_or(0, |past| past.guesses);
        let (wait, header, guesses) = match retry_after(headers, now) {
            Some((wait, header)) => (wait, Some(header), guesses),
            None if too_many => (FIRST_GUESS * (1 << guesses.min(8)), None, guesses + 1),
            None => return None,
        };
        let capped = header.is_some() && wait > LONGEST_HOLD;
        let hold = HostHold { until: now + wait.min(LONGEST_HOLD), header, capped };
        Some(Self { host: host.to_owned(), hold, guesses })
    }

    /// A hold that ends later than any can was made by a clock that has been set back since.
    pub fn runs_until(&self, now: Time) -> Option<Time> {
        Some(self.hold.until).filter(|&end| now < end && end <= now + LONGEST_HOLD + CLOCK_SLACK)
    }
}

pub(super) struct Holds {
    dir: PathBuf,
}

impl Holds {
    pub fn new(dir: PathBuf) -> Self {
        Self { dir }
    }

    pub fn running(&self, now: Time) -> HashMap<String, HostHold> {
        let files = fs::read_dir(&self.dir).into_iter().flatten().flatten().map(|file| file.path());
        files
            .filter(|path| path.extension().is_some_and(|extension| extension == "json"))
            .filter_map(|path| read(&path))
            .filter(|record| record.runs_until(now).is_some())
            .map(|record| (record.host, record.hold))
            .collect()
    }

    pub fn record(&self, host: &str) -> Option<Record> {
        read(&self.path(host))
    }

    pub fn save(&self, record: &Record) -> io::Result<()> {
        fs::create_dir_all(&self.dir)?;
        let mut file = tempfile::NamedTempFile::new_in(&self.dir)?;
        file.write_all(&serde_json::to_vec(record)?)?;
        file.persist(self.path(&record.host))?;
        Ok(())
    }

    pub fn forget(&self, record: &Record) {
        // At worst the next guess is longer than it need be.
        let _ = fs::remove_file(self.path(&record.host));
    }

    fn path(&self, host: &str) -> PathBuf {
        self.dir.join(file_name(host, "json"))
    }
}

fn read(path: &Path) -> Option<Record> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}
