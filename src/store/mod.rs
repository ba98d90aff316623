//! The profile's SQLite database, and all the SQL. Every call blocks.

mod accounts;
mod archive;
mod arrivals;
mod articles;
mod backup;
mod checks;
mod columns;
mod conditions;
mod connections;
mod counts;
mod error;
mod farms;
mod feeds;
mod foreign;
mod hosts;
mod items;
mod lists;
mod marks;
mod migrate;
mod other_readers;
mod preferences;
mod reread;
mod retention;
mod search;
mod sharing;
mod tags;
mod tally;
mod twins;

use std::{
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use rusqlite::{Connection, Params, Row, TransactionBehavior};

pub use archive::{BadArchive, read_archive};
pub use arrivals::{Arrival, Arrivals, Identity, Marks, Packed};
pub use articles::Errand;
pub use backup::{Replacement, keep_copy, read_as_it_is, set_aside};
pub use counts::{Counts, UnreadTwins};
pub use error::StoreError;
pub use feeds::{FeedFacts, NewFeed};
pub use items::{Flag, StoredItem};
pub use marks::READINGS_KEPT;
pub use other_readers::OtherDatabase;
pub use preferences::{Generation, Slot};
pub use tally::RequestTally;

use self::connections::{Reader, connect, connect_reader, tune_writer};

pub type Result<T> = std::result::Result<T, StoreError>;

pub struct Store {
    path: PathBuf,
    writer: Mutex<Writer>,
    idle_readers: Mutex<Vec<Connection>>,
}

#[derive(Default)]
struct Writer {
    /// Made when it is first needed, and tried again for as long as the disk refuses.
    connection: Option<Connection>,
    commits: u64,
}

/// Equal only while nothing has been committed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Revision {
    own: u64,
    /// Changes whenever another process has committed.
    pub foreign: i64,
}

/// A connection inside a transaction. The queries are its methods.
#[derive(Clone, Copy)]
pub struct Db<'a>(&'a Connection);

impl Store {
    /// Creates or migrates the database. Before a migration, a copy goes to `copies`.
    pub fn open(path: &Path, copies: &Path) -> Result<Self> {
        let writer = connect(path).and_then(|mut writer| {
            migrate::run(&mut writer, path, copies, migrate::MIGRATIONS)?;
            tune_writer(writer)
        });
        let connection = match writer {
            Ok(writer) => Some(writer),
            Err(error) if error.prevents_writing() && is_readable(path) => None,
            Err(error) => return Err(error),
        };
        let writer = Mutex::new(Writer { connection, commits: 0 });
        Ok(Self { path: path.into(), writer, idle_readers: Mutex::default() })
    }

    /// For replacing a damaged file: old connections would stay with it, and Windows cannot
    /// rename a file that is open.
    pub fn while_closed<T>(&self, work: impl FnOnce() -> T) -> T {
        let mut writer = lock(&self.writer);
        *writer = Writer { connection: None, commits: writer.commits + 1 };
        let mut readers = lock(&self.idle_readers);
        readers.clear();
        work()
    }

    /// Runs `work` on one snapshot. Never waits for a writer.
    pub fn read<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(Db<'_>) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let idle = lock(&self.idle_readers)
            .pop()
            .map(|connection| Reader { connection, can_be_kept: true });
        let mut reader = idle.map_or_else(|| connect_reader(&self.path), Ok)?;
        let result = work(Db(&*reader.connection.transaction().map_err(StoreError::from)?));
        if reader.can_be_kept {
            lock(&self.idle_readers).push(reader.connection);
        }
        result
    }

    /// Commits all of `work`, or none of it.
    pub fn write<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(Db<'_>) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let mut writer = lock(&self.writer);
        let transaction = writer
            .connection(&self.path)?
            .transaction_with_behavior(TransactionBehavior::Immediate)
            .map_err(StoreError::from)?;
        let result = work(Db(&transaction))?;
        transaction.commit().map_err(StoreError::from)?;
        writer.commits += 1;
        Ok(result)
    }

    /// Frees the pages and the readers that a burst of work has left behind.
    pub fn shrink(&self) {
        lock(&self.idle_readers).truncate(1);
        if let Some(writer) = &lock(&self.writer).connection {
            writer.execute_batch("PRAGMA shrink_memory").ok();
        }
    }

    pub fn revision(&self) -> Result<Revision> {
        let mut writer = lock(&self.writer);
        let foreign = match writer.connection(&self.path) {
            Ok(connection) => {
                connection.pragma_query_value(None, "data_version", |row| row.get(0))?
            }
            Err(error) if error.prevents_writing() => 0,
            Err(error) => return Err(error),
        };
        Ok(Revision { own: writer.commits, foreign })
    }
}

impl Writer {
    fn connection(&mut self, path: &Path) -> Result<&mut Connection> {
        let connection = self.connection.take().map_or_else(|| tune_writer(connect(path)?), Ok)?;
        Ok(self.connection.insert(connection))
    }
}

/// Whether it can be read as it is, with no migration.
fn is_readable(path: &Path) -> bool {
    let latest = migrate::MIGRATIONS.len();
    connect_reader(path).and_then(|reader| migrate::format_of(&reader.connection, latest))
        == Ok(latest)
}

/// A panic rolls its transaction back, so a poisoned connection is still sound.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Db<'_> {
    fn run(self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.0.prepare_cached(sql)?.execute(params)?)
    }

    fn insert(self, sql: &str, params: impl Params) -> Result<i64> {
        Ok(self.0.prepare_cached(sql)?.insert(params)?)
    }

    fn all<T, C: FromIterator<T>>(
        self,
        sql: &str,
        params: impl Params,
        map: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<C> {
        Ok(self.0.prepare_cached(sql)?.query_map(params, map)?.collect::<rusqlite::Result<C>>()?)
    }

    fn first<T>(
        self,
        sql: &str,
        params: impl Params,
        map: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.0.prepare_cached(sql)?.query_map(params, map)?.next().transpose()?)
    }

    fn count(self, sql: &str, params: impl Params) -> Result<u32> {
        Ok(self.first(sql, params, |row| row.get(0))?.unwrap_or(0))
    }
}
