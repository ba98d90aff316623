//! Whole copies of the database, out and in.

use std::{fs, path::Path};

use rusqlite::{
    Connection, OpenFlags,
    backup::{Backup, StepResult},
};

use super::{Result, Store, StoreError, connect, migrate};

/// Writes one consistent snapshot, which appears under its name only when it is whole.
pub(super) fn copy(db: &Connection, to: &Path) -> Result<()> {
    let to = std::path::absolute(to)?;
    let draft = tempfile::NamedTempFile::new_in(to.parent().unwrap_or(&to))?;
    db.execute("VACUUM INTO ?", [draft.path().to_string_lossy()])?;
    draft.as_file().sync_all()?;
    draft.persist(to).map_err(|failed| failed.error)?;
    Ok(())
}

impl Store {
    pub fn back_up(&self, to: &Path) -> Result<()> {
        copy(&connect(&self.path)?, to)
    }
}

/// Replaces the database at `path`, even a damaged one or one in use, after copying it to `keep`.
pub fn restore(backup: &Path, path: &Path, keep: &Path) -> Result<()> {
    let source = open_backup(backup)?;
    match connect(path).and_then(|current| copy(&current, keep)) {
        Err(StoreError::Damaged { .. }) => set_aside(path, keep)?,
        copied => copied?,
    }
    // Through SQLite rather than a rename, so that other processes see one ordinary commit.
    let mut target = connect(path)?;
    if Backup::new(&source, &mut target)?.step(-1)? != StepResult::Done {
        return Err(StoreError::Busy);
    }
    Ok(target.pragma_update(None, "journal_mode", "WAL")?)
}

fn open_backup(path: &Path) -> Result<Connection> {
    let sound = || {
        let source = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        let format = migrate::format_of(&source, migrate::MIGRATIONS.len())?;
        let verdict: String = source.pragma_query_value(None, "quick_check", |row| row.get(0))?;
        if format > 0 && verdict == "ok" { Ok(source) } else { Err(StoreError::NotABackup) }
    };
    sound().map_err(|error| match error {
        StoreError::Newer { .. } => error,
        _ => StoreError::NotABackup,
    })
}

fn set_aside(path: &Path, keep: &Path) -> Result<()> {
    for extension in ["db-wal", "db-shm", "db"] {
        if path.with_extension(extension).exists() {
            fs::rename(path.with_extension(extension), keep.with_extension(extension))?;
        }
    }
    Ok(())
}
