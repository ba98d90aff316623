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
mod pictures;
mod preferences;
mod reread;
mod resources;
mod retention;
mod search;
mod sharing;
mod tags;
mod tally;
mod twins;
mod unmigrated;
mod versions;

use std::{
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use rusqlite::{Connection, Params, Row, TransactionBehavior};

pub use archive::{BadArchive, read_archive};
pub use arrivals::{Arrival, Arrivals, Identity, Marks, Packed};
pub use articles::Errand;
pub use backup::{DRAFT_PREFIX, Replacement, keep_copy, read_as_it_is, set_aside};
pub use counts::{Counts, UnreadTwins};
pub use error::StoreError;
pub use feeds::{FeedFacts, NewFeed};
pub use items::{Flag, StoredItem};
pub use marks::{READINGS_KEPT, ReadBy};
pub use other_readers::{OtherDatabase, TaggedItem};
pub use pictures::PictureSearch;
pub use preferences::{Generation, Slot};
pub use tally::RequestTally;

use self::{
    connections::{Reader, connect, connect_reader, tune_writer},
    unmigrated::MemoryCopy,
};
use crate::{clock::Clock, model::Time};

pub type Result<T> = std::result::Result<T, StoreError>;

pub struct Store {
    path: PathBuf,
    writer: Mutex<Writer>,
    idle_readers: Mutex<Vec<Connection>>,
    /// This is read in place of an older file that could not be migrated.
    memory_copy: Mutex<Option<MemoryCopy>>,
    clock: Clock,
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

/// A connection inside a transaction, with the time at which that began. The queries are its methods.
#[derive(Clone, Copy)]
pub struct Db<'a>(&'a Connection, Time);

impl Store {
    /// Creates or migrates the database. Before a migration, a copy goes to `copies`.
    pub fn open(path: &Path, copies: &Path) -> Result<Self> {
        let writer = connect(path).and_then(|mut writer| {
            migrate::run(&mut writer, path, copies, migrate::MIGRATIONS)?;
            tune_writer(writer)
        });
        let (connection, memory_copy) = match writer {
            Ok(writer) => (Some(writer), None),
            Err(error) if error.prevents_writing() => (None, stand_in(path, copies, error)?),
            Err(error) => return Err(error),
        };
        Ok(Self {
            path: path.into(),
            writer: Mutex::new(Writer { connection, commits: 0 }),
            idle_readers: Mutex::default(),
            memory_copy: Mutex::new(memory_copy),
            clock: Clock::system(),
        })
    }

    /// Marks are stamped with this clock's time.
    pub fn with_clock(self, clock: Clock) -> Self {
        Self { clock, ..self }
    }

    /// The bytes that the database and its log take on the disk.
    pub fn size(&self) -> u64 {
        let files = ["db", "db-wal"].map(|extension| self.path.with_extension(extension));
        files.iter().filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum()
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
        let mut reader = self.reader()?;
        let transaction = reader.connection.transaction().map_err(StoreError::from)?;
        let result = work(Db(&transaction, self.clock.now()));
        drop(transaction);
        if reader.can_be_kept {
            lock(&self.idle_readers).push(reader.connection);
        }
        result
    }

    fn reader(&self) -> Result<Reader> {
        if let Some(copy) = &*lock(&self.memory_copy) {
            return Ok(Reader { connection: copy.connect()?, can_be_kept: false });
        }
        let idle = lock(&self.idle_readers).pop();
        match idle {
            Some(connection) => Ok(Reader { connection, can_be_kept: true }),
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

    /// Commits all of `work`, or none of it. A commit is on the disk when this returns.
    pub fn write<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(Db<'_>) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.migrate_if_left_undone()?;
        let mut writer = lock(&self.writer);
        let transaction = writer
            .connection(&self.path)?
            .transaction_with_behavior(TransactionBehavior::Immediate)
            .map_err(StoreError::from)?;
        let result = work(Db(&transaction, self.clock.now()))?;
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

/// What to read when `cause` keeps the database from being written to. `None` is the file itself.
fn stand_in(path: &Path, copies: &Path, cause: StoreError) -> Result<Option<MemoryCopy>> {
    let latest = migrate::MIGRATIONS.len();
    match connect_reader(path).and_then(|reader| migrate::format_of(&reader.connection, latest)) {
        Ok(format) if format == latest => Ok(None),
        Ok(1..) => MemoryCopy::of(path, copies, cause).map(Some),
        _ => Err(cause),
    }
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
