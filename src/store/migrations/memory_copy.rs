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

/// After a failed try to migrate the file, the next waits this many times as long as that one took.
/// A try may fill the disk with its backup before it fails, while on a full disk it fails at once.
const REST_FACTOR: u32 = 10;
const LONGEST_REST: Duration = Duration::from_mins(1);

/// A migrated copy of the database in memory, which is read in place of the file.
pub struct MemoryCopy {
    uri: String,
    /// This connection keeps the copy alive, since SQLite frees it when its last connection closes.
    _owner: Connection,
    /// The folder that gets a backup before the file is migrated.
    copies: PathBuf,
    /// The reason why the file could not be migrated, which is also why nothing can be changed.
    cause: StoreError,
    next_try: Instant,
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
        // The schema's version tells of a restore. Starting from the file's, the copy ends with the
        // one that the file will have once it is migrated.
        let version: i32 = file.pragma_query_value(None, "schema_version", |row| row.get(0))?;
        copy.pragma_update(None, "schema_version", version)?;
        migrations::apply(&mut copy, migrations::MIGRATIONS)?;
        Ok(Self { uri, _owner: copy, copies: copies.into(), cause, next_try: Instant::now() })
    }

    pub fn connect(&self) -> Result<Connection> {
        let reader = Connection::open(&self.uri)?;
        reader.pragma_update(None, "temp_store", "MEMORY")?;
        Ok(reader)
    }

    /// Tries again to migrate the file. That succeeds once the disk has room, and the copy is then
    /// no longer needed.
    pub fn migrate_file(&mut self, path: &Path) -> Result<()> {
        let start = Instant::now();
        if start < self.next_try {
            return Err(self.cause.clone());
        }
        let outcome = connect(path).and_then(|mut file| {
            migrations::run(&mut file, path, &self.copies, migrations::MIGRATIONS)
        });
        self.next_try = Instant::now() + (start.elapsed() * REST_FACTOR).min(LONGEST_REST);
        outcome
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_is_migrated_as_soon_as_it_can_be_and_that_is_no_restore() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.db");
        let mut file = connect(&path).unwrap();
        migrations::run(&mut file, &path, folder.path(), &migrations::MIGRATIONS[..3]).unwrap();
        let mut copy = MemoryCopy::of(&path, folder.path(), StoreError::DiskFull).unwrap();
        copy.migrate_file(&path).unwrap();
        let version = |db: &Connection| -> i32 {
            db.pragma_query_value(None, "schema_version", |row| row.get(0)).unwrap()
        };
        assert_eq!(version(&copy.connect().unwrap()), version(&file));
    }
}
