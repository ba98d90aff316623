//! Lets an older profile be read when it cannot be migrated because its disk is full or read-only.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use rusqlite::{
    Connection,
    backup::{Backup, StepResult},
};

use crate::store::{Result, StoreError, connect, connections::connect_reader, migrations};

/// Migrating the file is tried at most this often, because each try fills the disk with its backup
/// before it fails.
const BETWEEN_TRIES: Duration = Duration::from_mins(1);

/// A migrated copy of the database in memory, which is read in place of the file.
pub struct MemoryCopy {
    uri: String,
    /// This connection keeps the copy alive, since SQLite frees it when its last connection closes.
    _owner: Connection,
    /// The folder that gets a backup before the file is migrated.
    copies: PathBuf,
    /// The reason why the file could not be migrated, which is also why nothing can be changed.
    cause: StoreError,
    last_try: Instant,
}

impl MemoryCopy {
    pub fn of(path: &Path, copies: &Path, cause: StoreError) -> Result<Self> {
        let file = connect_reader(path)?.connection;
        let uri = format!("file:betimes-{}?mode=memory&cache=shared", fastrand::u64(..));
        let mut copy = Connection::open(&uri)?;
        let page_size: u32 = file.pragma_query_value(None, "page_size", |row| row.get(0))?;
        copy.pragma_update(None, "page_size", page_size)?;
        copy.pragma_update(None, "temp_store", "MEMORY")?;
        if Backup::new(&file, &mut copy)?.step(-1)? != StepResult::Done {
            return Err(StoreError::Busy);
        }
        migrations::apply(&mut copy, migrations::MIGRATIONS)?;
        Ok(Self { uri, _owner: copy, copies: copies.into(), cause, last_try: Instant::now() })
    }

    pub fn connect(&self) -> Result<Connection> {
        let reader = Connection::open(&self.uri)?;
        reader.pragma_update(None, "temp_store", "MEMORY")?;
        Ok(reader)
    }

    /// Tries again to migrate the file. That succeeds once the disk has room, and the copy is then
    /// no longer needed.
    pub fn migrate_file(&mut self, path: &Path) -> Result<()> {
        if self.last_try.elapsed() < BETWEEN_TRIES {
            return Err(self.cause.clone());
        }
        self.last_try = Instant::now();
        migrations::run(&mut connect(path)?, path, &self.copies, migrations::MIGRATIONS)
    }
}
