//! The profile's SQLite database, and all the SQL. Every call blocks.

mod archive;
mod arrivals;
mod articles;
mod backup;
mod checks;
mod columns;
mod error;
mod farms;
mod feeds;
mod lists;
mod migrate;
mod preferences;
mod retention;
mod search;

use std::{
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use rusqlite::{Connection, Params, Row, TransactionBehavior};

pub use archive::{BadArchive, read_archive};
pub use arrivals::{Arrival, Arrivals, Identity, Marks, Packed};
pub use articles::Errand;
pub use backup::restore;
pub use checks::RequestTally;
pub use error::StoreError;
pub use feeds::{FeedFacts, NewFeed};
pub use lists::Counts;
pub use preferences::Slot;

pub type Result<T> = std::result::Result<T, StoreError>;

pub struct Store {
    path: PathBuf,
    writer: Mutex<Connection>,
    idle_readers: Mutex<Vec<Connection>>,
}

/// A connection inside a transaction. The queries are its methods.
#[derive(Clone, Copy)]
pub struct Db<'a>(&'a Connection);

impl Store {
    /// Creates or migrates the database. Before a migration, a copy goes to `copies`.
    pub fn open(path: &Path, copies: &Path) -> Result<Self> {
        let mut writer = connect(path)?;
        migrate::run(&mut writer, path, copies, migrate::MIGRATIONS)?;
        // With WAL this survives a kill whole; a power cut can cost the last commits, never the file.
        writer.pragma_update(None, "synchronous", "NORMAL")?;
        writer.pragma_update(None, "cache_size", -8192)?;
        writer.pragma_update(None, "wal_autocheckpoint", 4096)?;
        writer.pragma_update(None, "journal_size_limit", 4 << 20)?;
        Ok(Self { path: path.into(), writer: Mutex::new(writer), idle_readers: Mutex::default() })
    }

    /// Needed once a damaged file has been replaced, since the old connections stay with that file.
    pub fn reopen(&self, copies: &Path) -> Result<()> {
        let fresh = Self::open(&self.path, copies)?;
        std::mem::swap(&mut *lock(&self.writer), &mut *lock(&fresh.writer));
        lock(&self.idle_readers).clear();
        Ok(())
    }

    /// Runs `work` on one snapshot. Never waits for a writer.
    pub fn read<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(Db<'_>) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let idle = lock(&self.idle_readers).pop();
        let mut reader = idle.map_or_else(|| self.new_reader(), Ok)?;
        let result = work(Db(&*reader.transaction().map_err(StoreError::from)?));
        lock(&self.idle_readers).push(reader);
        result
    }

    fn new_reader(&self) -> Result<Connection> {
        let reader = connect(&self.path)?;
        // Every commit empties its cache, and the system keeps the pages anyway.
        reader.pragma_update(None, "cache_size", -512)?;
        Ok(reader)
    }

    /// Commits all of `work`, or none of it.
    pub fn write<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(Db<'_>) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let mut writer = lock(&self.writer);
        let transaction = writer
            .transaction_with_behavior(TransactionBehavior::Immediate)
            .map_err(StoreError::from)?;
        let result = work(Db(&transaction))?;
        transaction.commit().map_err(StoreError::from)?;
        Ok(result)
    }

    /// Changes whenever another process has committed.
    pub fn foreign_version(&self) -> Result<i64> {
        Ok(lock(&self.writer).pragma_query_value(None, "data_version", |row| row.get(0))?)
    }
}

/// A panic rolls its transaction back, so a poisoned connection is still sound.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn connect(path: &Path) -> Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_mins(1))?;
    connection.set_prepared_statement_cache_capacity(48);
    Ok(connection)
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
