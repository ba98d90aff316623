//! Opens connections to the database, even on a disk where nothing can be written.

use std::{fs, path::Path, time::Duration};

use rusqlite::{Connection, OpenFlags};
use url::Url;

use super::{Result, StoreError};

pub struct ReadConnection {
    pub connection: Connection,
    /// This is false for a connection that takes no locks, and so would not notice a later write.
    pub can_be_kept: bool,
}

pub fn connect(path: &Path) -> Result<Connection> {
    // SQLite would let everyone read a new file, and gives its log the same permissions.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(fs::File::options().write(true), 0o600)
        .create_new(true)
        .open(path)
        .ok();
    let connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_mins(1))?;
    if cfg!(target_os = "macos") {
        // A plain fsync there leaves the data in the drive's cache, where a power cut loses it.
        connection.pragma_update(None, "fullfsync", true)?;
        connection.pragma_update(None, "checkpoint_fullfsync", true)?;
    }
    connection.set_prepared_statement_cache_capacity(64);
    Ok(connection)
}

pub fn tune_writer(writer: Connection) -> Result<Connection> {
    // Each commit is flushed, so that a power cut cannot take a star. Checks share their commits.
    writer.pragma_update(None, "synchronous", "FULL")?;
    writer.pragma_update(None, "cache_size", -8192)?;
    // A statement that fires a trigger saves each page that it changes, so that it can be rolled
    // back alone. In a file, that would cost a dozen writes for every article that is stored.
    writer.pragma_update(None, "temp_store", "MEMORY")?;
    writer.pragma_update(None, "wal_autocheckpoint", 4096)?;
    writer.pragma_update(None, "journal_size_limit", 4 << 20)?;
    Ok(writer)
}

pub fn connect_reader(path: &Path) -> Result<ReadConnection> {
    let usual = connect(path).and_then(|reader| {
        // Every commit empties a reader's cache, and the system caches the pages anyway, so a small
        // one will do.
        reader.pragma_update(None, "cache_size", -512)?;
        Ok(reader)
    });
    match usual {
        Ok(connection) => Ok(ReadConnection { connection, can_be_kept: true }),
        Err(error) if error.prevents_writing() => {
            let connection = connect_without_writing(path).map_err(|_| error)?;
            Ok(ReadConnection { connection, can_be_kept: false })
        }
        Err(error) => Err(error),
    }
}

/// Opens the database for reading on a full or read-only disk, where the log's index file cannot be
/// created. With exclusive locking SQLite keeps that index in memory, and without a log it needs
/// none.
fn connect_without_writing(path: &Path) -> Result<Connection> {
    let has_log = fs::metadata(path.with_extension("db-wal")).is_ok_and(|log| log.len() > 0);
    let mut url =
        Url::from_file_path(std::path::absolute(path)?).map_err(|()| StoreError::Unwritable)?;
    url.set_query(Some(if has_log && cfg!(unix) { "vfs=unix-none" } else { "immutable=1" }));
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(url.as_str(), flags)?;
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    connection.query_row("SELECT count(*) FROM sqlite_schema", [], |_| Ok(()))?;
    Ok(connection)
}

#[cfg(test)]
mod tests {
    use crate::store::Store;

    #[test]
    fn every_commit_is_flushed_to_the_disk() {
        const FULL: u32 = 2;
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("a.db"), folder.path()).unwrap();
        assert_eq!(store.write(|db| db.count("PRAGMA synchronous", [])), Ok(FULL));
    }
}
