//! A farm's `articles.db`: somebody else's SQLite file, trusted in nothing.

use std::path::Path;

use rusqlite::{Connection, OpenFlags, Row, config::DbConfig, limits::Limit, types::ValueRef};
use url::Url;

use crate::{
    model::{Body, Entry, Time, is_web},
    parse::without_login,
};

const LARGEST_VALUE: i32 = 16 << 20;
const MOST_ARTICLES: usize = 500_000;
/// Twice the largest file: rows that share pages could otherwise unfold without end.
const MOST_TEXT: usize = 1 << 30;

/// The file is not an autoblog's database, is damaged, or is past the limits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BadArchive;

impl From<rusqlite::Error> for BadArchive {
    fn from(_: rusqlite::Error) -> Self {
        Self
    }
}

/// Hands over each article, with its title and HTML as the farm stored them.
pub fn read_archive<E: From<BadArchive>>(
    path: &Path,
    mut take: impl FnMut(Entry) -> Result<(), E>,
) -> Result<(), E> {
    let archive = open(path)?;
    let sql = "SELECT feed_id, title, url, date, content FROM articles NOT INDEXED";
    let mut statement = archive.prepare(sql).map_err(BadArchive::from)?;
    let mut text = 0;
    for (count, entry) in statement.query_map([], entry).map_err(BadArchive::from)?.enumerate() {
        let entry = entry.map_err(BadArchive::from)?;
        text += entry.title.len() + entry.body.html.len();
        if count >= MOST_ARTICLES || text > MOST_TEXT {
            return Err(BadArchive.into());
        }
        take(entry)?;
    }
    Ok(())
}

fn open(path: &Path) -> Result<Connection, BadArchive> {
    let archive = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    archive.set_db_config(DbConfig::SQLITE_DBCONFIG_DEFENSIVE, true)?;
    archive.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
    archive.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    archive.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
    archive.set_limit(Limit::SQLITE_LIMIT_LENGTH, LARGEST_VALUE)?;
    archive.pragma_update(None, "cell_size_check", true)?;
    // A view, a virtual table or a generated column would run the farm's SQL.
    let is_plain_table = archive.query_row(
        "SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE type = 'table' AND rootpage > 0
                AND name = 'articles' COLLATE NOCASE)
            AND NOT EXISTS (SELECT 1 FROM pragma_table_xinfo('articles') WHERE hidden)",
        [],
        |row| row.get(0),
    )?;
    if is_plain_table { Ok(archive) } else { Err(BadArchive) }
}

fn entry(row: &Row<'_>) -> rusqlite::Result<Entry> {
    let text = |index: usize| {
        row.get_ref(index).map(|value| match value {
            ValueRef::Text(bytes) | ValueRef::Blob(bytes) => String::from_utf8_lossy(bytes).into(),
            ValueRef::Integer(number) => number.to_string(),
            ValueRef::Real(number) => number.to_string(),
            ValueRef::Null => String::new(),
        })
    };
    let url = Url::parse(&text(2)?).ok().filter(is_web).map(without_login);
    let seconds = text(3)?.parse().ok().filter(|seconds| *seconds > 0);
    Ok(Entry {
        guid: Some(text(0)?.trim().to_owned()).filter(|guid| !guid.is_empty()),
        title: text(1)?,
        published: seconds.and_then(|seconds| Time::from_timestamp(seconds, 0)),
        body: Body { html: text(4)?, base: url.clone(), ..Body::default() },
        url,
        ..Entry::default()
    })
}
