//! Brings a database up to the latest format. Its `user_version` counts the migrations that have
//! been applied.

mod excerpts;
pub mod memory_copy;
mod reread;
#[cfg(test)]
mod tests;

use std::{fs, path::Path};

use rusqlite::{Connection, TransactionBehavior};

use crate::{
    clock,
    store::{Db, Result, StoreError, backup},
};

/// The migrations in order. Only append to this list, and never change a released migration.
pub const MIGRATIONS: &[&str] = &[
    include_str!("001_first.sql"),
    DETAILS,
    include_str!("003_accounts.sql"),
    include_str!("004_keeping.sql"),
    include_str!("005_sharing.sql"),
    include_str!("006_sync.sql"),
    include_str!("007_polling.sql"),
    include_str!("008_plain_names.sql"),
    SEARCH_QUEUE,
    include_str!("010_reading_places.sql"),
    include_str!("011_highlights.sql"),
    include_str!("012_followed_pages.sql"),
    include_str!("013_listening.sql"),
    include_str!("014_full_text_faults.sql"),
];
/// After this migration, every stored article is processed again to fill the new columns.
const DETAILS: &str = include_str!("002_details.sql");
/// The excerpts that were stored before this migration may start with hidden text.
const SEARCH_QUEUE: &str = include_str!("009_search_queue.sql");

/// This number spells "BTMS", and marks the file's header as that of a Betimes database.
pub const APPLICATION_ID: u32 = 0x4254_4D53;

/// Returns the number of migrations that have been applied, without writing anything. It fails for
/// another program's file, and for a format above `known`.
pub fn format_of(connection: &Connection, known: usize) -> Result<usize> {
    let (application, format, objects): (i64, u32, u32) = connection.query_row(
        "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    if application != i64::from(APPLICATION_ID) && (format, objects) != (0, 0) {
        Err(StoreError::Damaged { detail: format!("application_id = {application}") })
    } else if format as usize > known {
        Err(StoreError::Newer { format })
    } else {
        Ok(format as usize)
    }
}

/// Migrates the database if it is outdated, after saving a copy of it in the folder `copies`.
pub fn run(db: &mut Connection, path: &Path, copies: &Path, migrations: &[&str]) -> Result<()> {
    if format_of(db, migrations.len())? == migrations.len() {
        return Ok(());
    }
    // A lock file keeps other processes out, because switching to WAL does not wait for them as a
    // transaction would.
    let lock_file = fs::File::create(path.with_extension("lock"))?;
    lock_file.lock()?;
    let format = format_of(db, migrations.len())?;
    if format == 0 {
        db.pragma_update(None, "page_size", 8192)?;
        db.pragma_update(None, "journal_mode", "WAL")?;
    } else if format < migrations.len() {
        fs::create_dir_all(copies)?;
        backup::copy(db, &copies.join(format!("before-format-{}.db", format + 1)))?;
    }
    apply(db, migrations)?;
    // The upgrade is complete without this, and a full disk may refuse it.
    give_back_free_pages(db).ok();
    Ok(())
}

/// Shrinks the file if a migration has left much of it empty.
fn give_back_free_pages(db: &Connection) -> Result<()> {
    let sql = "SELECT freelist_count * page_size > 1000000 AND freelist_count * 10 > page_count
        FROM pragma_freelist_count, pragma_page_count, pragma_page_size";
    if db.query_one(sql, [], |row| row.get(0))? {
        db.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")?;
    }
    Ok(())
}

/// Applies the pending migrations in one transaction, so that an interrupted upgrade leaves the
/// format that it found.
pub fn apply(db: &mut Connection, migrations: &[&str]) -> Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let pending = &migrations[format_of(&transaction, migrations.len())?..];
    for migration in pending {
        transaction.execute_batch(migration)?;
    }
    // The articles are processed last, because that uses the queries of the latest format.
    if pending.contains(&DETAILS) {
        Db { connection: &transaction, now: clock::now() }.reread_articles()?;
    }
    if pending.contains(&SEARCH_QUEUE) {
        Db { connection: &transaction, now: clock::now() }.mend_excerpts()?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
    Ok(transaction.commit()?)
}
