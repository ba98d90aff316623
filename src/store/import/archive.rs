//! Reads a farm's `articles.db`, which is an untrusted SQLite file.

use std::path::Path;

use rusqlite::{Connection, Row};
use url::Url;

use super::untrusted;
use crate::{
    model::{Body, Entry, Time, is_web},
    parse::without_login,
};

/// An archive with more articles than this is refused.
const MOST_ARTICLES: usize = 500_000;
/// An archive is refused once it has yielded this many bytes of text, which is twice the largest
/// download. Rows that share pages could otherwise expand without end.
const MOST_TEXT: usize = 1 << 30;

/// The file is not an autoblog's database, is damaged, or is past the limits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BadArchive;

impl From<rusqlite::Error> for BadArchive {
    fn from(_: rusqlite::Error) -> Self {
        Self
    }
}

/// Calls `take` with each article, whose title and HTML are as the farm stored them.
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
    let archive = untrusted::open(path)?;
    if untrusted::has_plain_table(&archive, "articles")? { Ok(archive) } else { Err(BadArchive) }
}

fn entry(row: &Row<'_>) -> rusqlite::Result<Entry> {
    let text = |index| untrusted::text(row, index);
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
