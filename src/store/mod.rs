//! Holds the profile's SQLite database, and all the SQL. Every call blocks, so make it off the
//! async threads.
//!
//! [`Store`] owns the connections and runs transactions. The queries are methods of [`Db`], grouped
//! by subject in the modules below.

mod articles;
mod backup;
mod columns;
mod connections;
mod delta;
mod error;
mod feeds;
mod import;
mod migrations;
mod preferences;
mod queries;
mod resources;
mod retention;
mod robots;
mod sync;

use std::{
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use rusqlite::{Connection, Params, Row, TransactionBehavior};

pub use self::{
    articles::{
        PrefetchKind,
        arrivals::{Arrival, Arrivals, Identity, InitialMarks, PreparedEntry, excerpt},
        counts::{Totals, UnreadTwins},
        episodes::SavedFile,
        marks::{READINGS_KEPT, ReadBy},
        pictures::PictureSearch,
    },
    backup::{DRAFT_PREFIX, PreparedRestore, keep_copy, read_without_migrating, set_aside},
    delta::{Delta, DeltaSubject},
    error::StoreError,
    feeds::{FeedFacts, NewFeed, tally::RequestTally},
    import::{
        archive::{BadArchive, read_archive},
        other_readers::OtherDatabase,
    },
    preferences::{ProfileKey, RestoreToken},
    sync::items::{GoneCause, StoredItem, SyncedMark},
};

use self::{
    connections::{ReadConnection, connect, connect_reader, tune_writer},
    delta::DeltaRecorder,
    migrations::memory_copy::MemoryCopy,
};
use crate::{clock::Clock, model::Time};

pub type Result<T> = std::result::Result<T, StoreError>;

/// The database, with one connection for writing and a pool for reading.
pub struct Store {
    path: PathBuf,
    writer: Mutex<WriteConnection>,
    idle_readers: Mutex<Vec<Connection>>,
    /// A migrated copy that is read in place of an older file which could not be migrated.
    memory_copy: Mutex<Option<MemoryCopy>>,
    clock: Clock,
    /// This is called with what each commit has changed.
    observer: Box<dyn Fn(Delta) + Send + Sync>,
}

#[derive(Default)]
struct WriteConnection {
    /// The connection is opened when it is first needed, and again on each use for as long as the
    /// disk refuses.
    connection: Option<Connection>,
    /// The recorder is attached at the first write, so that a command which only reads is spared it.
    recorder: Option<DeltaRecorder>,
    commits: u64,
}

/// A token for the state of the database. Two are equal only if nothing was committed between them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Revision {
    own: u64,
    /// This number changes whenever another process has committed.
    pub foreign: i64,
}

/// A connection inside a transaction. All queries are methods of this type.
#[derive(Clone, Copy)]
pub struct Db<'a> {
    connection: &'a Connection,
    /// The time at which the transaction began, with which marks are stamped.
    now: Time,
}

impl Store {
    /// Creates or migrates the database. Before a migration, a copy goes to `copies`.
    pub fn open(path: &Path, copies: &Path) -> Result<Self> {
        let writer = connect(path).and_then(|mut writer| {
            migrations::run(&mut writer, path, copies, migrations::MIGRATIONS)?;
            tune_writer(writer)
        });
        let (connection, memory_copy) = match writer {
            Ok(writer) => (Some(writer), None),
            Err(error) if error.prevents_writing() => {
                (None, copy_if_outdated(path, copies, error)?)
            }
            Err(error) => return Err(error),
        };
        Ok(Self {
            path: path.into(),
            writer: Mutex::new(WriteConnection { connection, ..WriteConnection::default() }),
            idle_readers: Mutex::default(),
            memory_copy: Mutex::new(memory_copy),
            clock: Clock::system(),
            observer: Box::new(drop::<Delta>),
        })
    }

    /// Sets the clock whose time marks are stamped with.
    pub fn with_clock(self, clock: Clock) -> Self {
        Self { clock, ..self }
    }

    /// Sets the function that hears what each commit has changed.
    pub fn with_observer(self, observer: impl Fn(Delta) + Send + Sync + 'static) -> Self {
        Self { observer: Box::new(observer), ..self }
    }

    /// Returns the bytes that the database and its log take on the disk.
    pub fn size(&self) -> u64 {
        let files = ["db", "db-wal"].map(|extension| self.path.with_extension(extension));
        files.iter().filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum()
    }

    /// Runs `work` with the connections closed, so that it can replace a damaged file. Open
    /// connections would stay with the old file, and Windows cannot rename a file that is open.
    pub fn while_closed<T>(&self, work: impl FnOnce() -> T) -> T {
        let mut writer = lock(&self.writer);
        *writer = WriteConnection { commits: writer.commits + 1, ..WriteConnection::default() };
        let mut readers = lock(&self.idle_readers);
        readers.clear();
        work()
    }

    /// Runs `work` on one snapshot of the database, without waiting for a writer.
    pub fn read<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(Db<'_>) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let mut reader = self.reader()?;
        let transaction = reader.connection.transaction().map_err(StoreError::from)?;
        let result = work(Db { connection: &transaction, now: self.clock.now() });
        drop(transaction);
        if reader.can_be_kept {
            lock(&self.idle_readers).push(reader.connection);
        }
        result
    }

    fn reader(&self) -> Result<ReadConnection> {
        if let Some(copy) = &*lock(&self.memory_copy) {
            return Ok(ReadConnection { connection: copy.connect()?, can_be_kept: false });
        }
        let idle = lock(&self.idle_readers).pop();
        match idle {
            Some(connection) => Ok(ReadConnection { connection, can_be_kept: true }),
            None => connect_reader(&self.path),
        }
    }

    fn migrate_if_left_undone(&self) -> Result<()> {
        let mut memory_copy = lock(&self.memory_copy);
        if let Some(copy) = &mut *memory_copy {
            copy.migrate_file(&self.path)?;
            *memory_copy = None;
        }
        Ok(())
    }

    /// Commits all of `work`, or none of it. When this returns, the commit is on the disk and the
    /// observer has heard what it changed.
    pub fn write<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(Db<'_>) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.migrate_if_left_undone()?;
        let mut writer = lock(&self.writer);
        let recorder = writer.recorder(&self.path)?;
        // A transaction that was rolled back has left its changes in the recorder.
        recorder.take();
        let transaction = writer
            .connection(&self.path)?
            .transaction_with_behavior(TransactionBehavior::Immediate)
            .map_err(StoreError::from)?;
        let result = work(Db { connection: &transaction, now: self.clock.now() })?;
        transaction.commit().map_err(StoreError::from)?;
        writer.commits += 1;
        let delta = recorder.take();
        drop(writer);
        if !delta.is_empty() {
            (self.observer)(delta);
        }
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

impl WriteConnection {
    fn connection(&mut self, path: &Path) -> Result<&mut Connection> {
        let connection = self.connection.take().map_or_else(|| tune_writer(connect(path)?), Ok)?;
        Ok(self.connection.insert(connection))
    }

    fn recorder(&mut self, path: &Path) -> Result<DeltaRecorder> {
        let recorder = match self.recorder.take() {
            Some(recorder) => recorder,
            None => DeltaRecorder::attach(self.connection(path)?)?,
        };
        Ok(self.recorder.insert(recorder).clone())
    }
}

/// Returns a migrated copy in memory if the file, which `cause` keeps from being written, has an
/// older format. Returns `None` if the file itself can be read.
fn copy_if_outdated(path: &Path, copies: &Path, cause: StoreError) -> Result<Option<MemoryCopy>> {
    let latest = migrations::MIGRATIONS.len();
    match connect_reader(path).and_then(|reader| migrations::format_of(&reader.connection, latest))
    {
        Ok(format) if format == latest => Ok(None),
        Ok(1..) => MemoryCopy::of(path, copies, cause).map(Some),
        _ => Err(cause),
    }
}

/// Locks a mutex even if it is poisoned. A panic rolls its transaction back, so the connection is
/// still sound.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Db<'_> {
    fn run(self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(params)?)
    }

    fn insert(self, sql: &str, params: impl Params) -> Result<i64> {
        Ok(self.connection.prepare_cached(sql)?.insert(params)?)
    }

    fn all<T, C: FromIterator<T>>(
        self,
        sql: &str,
        params: impl Params,
        map: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<C> {
        Ok(self
            .connection
            .prepare_cached(sql)?
            .query_map(params, map)?
            .collect::<rusqlite::Result<C>>()?)
    }

    fn first<T>(
        self,
        sql: &str,
        params: impl Params,
        map: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_map(params, map)?.next().transpose()?)
    }

    fn count(self, sql: &str, params: impl Params) -> Result<u32> {
        Ok(self.first(sql, params, |row| row.get(0))?.unwrap_or(0))
    }
}
