//! Counts the requests of every kind. Each day has a file to which a request adds one byte, so that
//! several processes can count at once and a crash loses nothing.

use std::{
    fs::{self, File},
    io::{self, Write},
    ops::RangeInclusive,
    path::PathBuf,
};

use super::RequestKind;
use crate::model::Time;

const DAY: i64 = 24 * 3600;
const DAYS_KEPT: i64 = 7;
const FEEDS: &str = "feeds";
const OTHERS: &str = "others";

/// The requests of today and of the six days before it, redirects included.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RequestCounts {
    pub feeds: u32,
    /// The requests for pages, pictures, icons, lists and downloads, and the calls to a sync
    /// server.
    pub others: u32,
}

/// The folder of the daily counts. Its methods read and write files, so call them off the async
/// threads.
pub struct RequestCountFiles {
    folder: PathBuf,
}

fn days(now: Time) -> RangeInclusive<i64> {
    let today = now.timestamp() / DAY;
    today - DAYS_KEPT + 1..=today
}

impl RequestCountFiles {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    fn path(&self, day: i64, group: &str) -> PathBuf {
        self.folder.join(format!("{day}.{group}"))
    }

    pub(super) fn count(&self, kind: RequestKind, now: Time) -> io::Result<()> {
        let path =
            self.path(*days(now).end(), if kind == RequestKind::Feed { FEEDS } else { OTHERS });
        let open = || File::options().create(true).append(true).open(&path);
        open().or_else(|_| fs::create_dir_all(&self.folder).and_then(|()| open()))?.write_all(b".")
    }

    pub fn last_week(&self, now: Time) -> RequestCounts {
        let sum = |group| {
            let files = days(now).filter_map(|day| fs::metadata(self.path(day, group)).ok());
            files.map(|file| file.len() as u32).sum()
        };
        RequestCounts { feeds: sum(FEEDS), others: sum(OTHERS) }
    }

    pub fn forget_old(&self, now: Time) {
        for path in fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|it| it.path()) {
            let day = path.file_stem().and_then(|stem| stem.to_str()?.parse().ok());
            if day.is_some_and(|day| !days(now).contains(&day)) {
                fs::remove_file(path).ok();
            }
        }
    }
}
