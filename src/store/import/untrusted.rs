//! Opens and reads an SQLite file that another program wrote, without trusting anything in it.

use std::path::Path;

use rusqlite::{
    Connection, OpenFlags, Result, Row, config::DbConfig, limits::Limit, types::ValueRef,
};

/// SQLite refuses to read a value or a row with more bytes than this.
const LARGEST_VALUE: i32 = 16 << 20;

pub fn open(path: &Path) -> Result<Connection> {
    let file = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    file.set_db_config(DbConfig::SQLITE_DBCONFIG_DEFENSIVE, true)?;
    file.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
    file.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    file.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
    file.set_limit(Limit::SQLITE_LIMIT_LENGTH, LARGEST_VALUE)?;
    file.pragma_update(None, "cell_size_check", true)?;
    Ok(file)
}

/// Says whether `name` is an ordinary table. Reading a view, a virtual table or a generated column
/// would run the file's own SQL.
pub fn has_plain_table(file: &Connection, name: &str) -> Result<bool> {
    let sql = "SELECT CASE WHEN EXISTS (SELECT 1 FROM sqlite_schema WHERE type = 'table' AND rootpage > 0 AND name = ?1 COLLATE NOCASE)
        THEN NOT EXISTS (SELECT 1 FROM pragma_table_xinfo(?1) WHERE hidden) ELSE 0 END";
    file.query_row(sql, [name], |row| row.get(0))
}

/// Reads a column as text, whatever type its value has.
pub fn text(row: &Row<'_>, index: usize) -> Result<String> {
    Ok(match row.get_ref(index)? {
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => String::from_utf8_lossy(bytes).into(),
        ValueRef::Integer(number) => number.to_string(),
        ValueRef::Real(number) => number.to_string(),
        ValueRef::Null => String::new(),
    })
}
