//! Makes and restores backups of the whole database.

use std::{fs, path::Path};

use rusqlite::{
    Connection, OpenFlags,
    backup::{Backup, StepResult},
};
use tempfile::TempDir;

use super::{Db, Result, Store, StoreError, connect, connections::connect_reader, migrations};

/// The names of temporary files and folders start with this prefix, so that those left by a killed
/// process can be found.
pub const DRAFT_PREFIX: &str = "betimes-draft-";

/// Writes one consistent snapshot, which appears under its name only when it is whole.
pub(super) fn copy(db: &Connection, to: &Path) -> Result<()> {
    let to = std::path::absolute(to)?;
    let draft = tempfile::NamedTempFile::with_prefix_in(DRAFT_PREFIX, to.parent().unwrap_or(&to))?;
    db.execute("VACUUM INTO ?", [draft.path().to_string_lossy()])?;
    draft.as_file().sync_all()?;
    draft.persist(to).map_err(|failed| failed.error)?;
    Ok(())
}

impl Store {
    pub fn back_up(&self, to: &Path) -> Result<()> {
        copy(&connect_reader(&self.path)?.connection, to)
    }
}

/// A backup that has been checked and migrated, in a scratch file where it can still be changed.
pub struct PreparedRestore {
    store: Store,
    _scratch: TempDir,
}

impl PreparedRestore {
    pub fn prepare(backup: &Path, scratch_in: &Path) -> Result<Self> {
        let source = open_backup(backup)?;
        let scratch = TempDir::with_prefix_in(DRAFT_PREFIX, scratch_in)?;
        let path = scratch.path().join("draft.db");
        copy(&source, &path)?;
        let store = Store::open(&path, scratch.path())?;
        store.write(|db| -> Result<()> { db.demote_unsent_changes() })?;
        Ok(Self { store, _scratch: scratch })
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Replaces the database at `path`. It goes through SQLite and not through a rename, so that
    /// other processes see one ordinary commit.
    pub fn install(&self, path: &Path) -> Result<()> {
        let is_new = !path.exists();
        let source = connect(&self.store.path)?;
        let mut target = connect(path)?;
        if Backup::new(&source, &mut target)?.step(-1)? != StepResult::Done {
            return Err(StoreError::Busy);
        }
        if is_new {
            // A new file's schema version would start at 1, which the file that was set aside may
            // have had too. Other processes would then miss the restore.
            target.pragma_update(None, "schema_version", fastrand::i32(1 << 16..1 << 30))?;
        }
        Ok(target.pragma_update(None, "journal_mode", "WAL")?)
    }
}

/// Reads a database without migrating it.
pub fn read_without_migrating<T>(path: &Path, work: impl FnOnce(Db<'_>) -> Result<T>) -> Result<T> {
    work(Db { connection: &connect(path)?, now: crate::clock::now() })
}

/// Copies the database at `path` to `keep`, without migrating it.
pub fn keep_copy(path: &Path, keep: &Path) -> Result<()> {
    copy(&connect(path)?, keep)
}

/// Renames a database and its log to `keep`, for when it is too damaged to be copied.
pub fn set_aside(path: &Path, keep: &Path) -> Result<()> {
    for extension in ["db-wal", "db-shm", "db"] {
        if path.with_extension(extension).exists() {
            fs::rename(path.with_extension(extension), keep.with_extension(extension))?;
        }
    }
    Ok(())
}

fn open_backup(path: &Path) -> Result<Connection> {
    let sound = || {
        let source = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        let format = migrations::format_of(&source, migrations::MIGRATIONS.len())?;
        let verdict: String = source.pragma_query_value(None, "quick_check", |row| row.get(0))?;
        if format > 0 && verdict == "ok" { Ok(source) } else { Err(StoreError::NotABackup) }
    };
    sound().map_err(|error| match error {
        StoreError::Newer { .. } => error,
        _ => StoreError::NotABackup,
    })
}
