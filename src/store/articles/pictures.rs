//! Stores the pictures of starred, tagged and highlighted articles. They are in the database so that
//! backups include them.

use chrono::TimeDelta;
use rusqlite::{Row, params};
use url::Url;

use super::{Decompressed, arrivals::PreparedEntry, enclosures, kept::IS_KEPT};
use crate::{
    model::{ArticleId, Body, Time},
    parse::page,
    store::{Db, Result, columns::RowExt},
};

/// An article keeps at most this many pictures, counting all its versions.
const MOST_PICTURES: u32 = 100;
/// An article keeps at most this many bytes of pictures, counting all its versions.
const MOST_PICTURE_BYTES: u32 = 50_000_000;
/// Missing pictures are tried again after this long. Each further wait is four times as long, so
/// the last try comes after two weeks.
const FIRST_RETRY: TimeDelta = TimeDelta::hours(1);
/// An article's missing pictures are given up after more failures than this.
const MOST_FAILURES: u32 = 5;

/// How a search for an article's missing pictures ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PictureSearch {
    /// Every picture is stored, gone for good, or past the limits.
    Finished,
    /// Some pictures are missing, but fetching them is not allowed just now.
    Postponed,
    /// Some pictures could not be fetched, and are worth another try.
    Failed,
}

/// Reads a body from the columns `html`, `base`, `enclosures` and `details`.
fn stored_body(row: &Row<'_>) -> rusqlite::Result<Body> {
    // A damaged text must not stop the feed's checks, so it counts as empty.
    Ok(Body {
        html: row.get(0).map(|Decompressed(html)| html).unwrap_or_default(),
        base: row.maybe_url(1)?,
        enclosures: enclosures(row, 2)?,
        details: row.json(3)?,
    })
}

fn pictures_in(body: &Body) -> Vec<Url> {
    page::image_urls(&page::blocks(body))
}

impl Db<'_> {
    pub fn kept_picture(self, id: ArticleId, url: &Url) -> Result<Option<Vec<u8>>> {
        let sql = "SELECT bytes FROM pictures WHERE article_id = ? AND url = ?";
        self.first(sql, params![id, url.as_str()], |row| row.get(0))
    }

    /// Says whether the article is a kept one, lacks this picture, and has room for so many
    /// bytes.
    pub fn needs_picture(self, id: ArticleId, url: &Url, bytes: usize) -> Result<bool> {
        let sql = format!(
            "SELECT count(*) FROM articles WHERE id = ?1 AND {IS_KEPT} AND (
                SELECT count(*) < ?4 AND total(length(bytes)) + ?3 <= ?5 AND total(url = ?2) = 0
                FROM pictures WHERE article_id = ?1)"
        );
        let params = params![id, url.as_str(), bytes as i64, MOST_PICTURES, MOST_PICTURE_BYTES];
        Ok(self.count(&sql, params)? > 0)
    }

    /// Stores the picture if the article still needs it.
    pub fn keep_picture(self, id: ArticleId, url: &Url, bytes: &[u8]) -> Result<()> {
        if self.needs_picture(id, url, bytes.len())? {
            self.run("INSERT INTO pictures VALUES (?, ?, ?)", params![id, url.as_str(), bytes])?;
        }
        Ok(())
    }

    /// Files the kept pictures under the addresses that `renewed` gives them, before it takes the
    /// body's place without adding a version. The new addresses may fail, or soon expire.
    pub(super) fn carry_pictures_over(self, id: ArticleId, renewed: &PreparedEntry) -> Result<()> {
        if self.count("SELECT count(*) FROM pictures WHERE article_id = ?", [id])? == 0 {
            return Ok(());
        }
        let sql = "SELECT html, base, enclosures, details FROM bodies WHERE article_id = ?";
        let before = pictures_in(&self.first(sql, [id], stored_body)?.unwrap_or_default());
        let after = pictures_in(&renewed.body()?);
        if before == after || before.len() != after.len() {
            return Ok(());
        }
        let sql = "SELECT html, base, enclosures, details FROM versions WHERE article_id = ?1
            UNION ALL SELECT full_html, url, enclosures, details FROM bodies
                WHERE article_id = ?1 AND full_html IS NOT NULL";
        let other_texts: Vec<Body> = self.all(sql, [id], stored_body)?;
        let still_shown: Vec<Url> = other_texts.iter().flat_map(pictures_in).collect();
        for (old, new) in before.iter().zip(&after) {
            if old.path() != new.path() || after.contains(old) {
                continue;
            }
            if !still_shown.contains(old) {
                let sql = "UPDATE OR IGNORE pictures SET url = ? WHERE article_id = ? AND url = ?";
                self.run(sql, params![new.as_str(), id, old.as_str()])?;
            } else if let Some(bytes) = self.kept_picture(id, old)? {
                self.keep_picture(id, new, &bytes)?;
            }
        }
        Ok(())
    }

    /// Queues a kept article for a search for its pictures, since its changed text may
    /// show new ones.
    pub(in crate::store) fn want_pictures(self, id: ArticleId) -> Result<()> {
        let sql = format!(
            "INSERT INTO wanted_pictures (article_id) SELECT id FROM articles WHERE id = ? AND {IS_KEPT}
             ON CONFLICT DO UPDATE SET cache_checked = false"
        );
        self.run(&sql, [id]).map(drop)
    }

    /// Returns the articles whose pictures have not been looked for in the cache yet.
    pub fn pictures_to_copy(self) -> Result<Vec<ArticleId>> {
        let sql = "SELECT article_id FROM wanted_pictures WHERE NOT cache_checked";
        self.all(sql, [], |row| row.get(0))
    }

    /// Returns the newest article whose missing pictures are due to be fetched, leaving out paused
    /// feeds. A retry that lies further ahead than any wait was planned by a wrong clock, and
    /// counts as due.
    pub fn next_pictures_to_fetch(self, now: Time) -> Result<Option<ArticleId>> {
        let sql = "SELECT article_id FROM wanted_pictures
            CROSS JOIN articles ON articles.id = article_id CROSS JOIN feeds ON feeds.id = feed_id
            WHERE (retry_at <= ?1 OR retry_at > ?1 + (?2 << 2 * failures))
            AND (removed_at IS NOT NULL OR NOT is_paused)
            ORDER BY article_id DESC LIMIT 1";
        self.first(sql, [now.timestamp(), FIRST_RETRY.num_seconds()], |row| row.get(0))
    }

    pub fn note_picture_search(self, id: ArticleId, end: PictureSearch, now: Time) -> Result<()> {
        match end {
            PictureSearch::Finished => {
                self.run("DELETE FROM wanted_pictures WHERE article_id = ?", [id])
            }
            PictureSearch::Postponed => self
                .run("UPDATE wanted_pictures SET cache_checked = true WHERE article_id = ?", [id]),
            PictureSearch::Failed => {
                let sql = "UPDATE wanted_pictures SET failures = failures + 1,
                    retry_at = ? + (? << 2 * failures) WHERE article_id = ?";
                self.run(sql, params![now.timestamp(), FIRST_RETRY.num_seconds(), id])?;
                let sql = "DELETE FROM wanted_pictures WHERE article_id = ? AND failures > ?";
                self.run(sql, params![id, MOST_FAILURES])
            }
        }
        .map(drop)
    }

    /// Drops the pictures of articles that have had no star, tag or highlight since `time`.
    pub fn release_pictures(self, time: Time) -> Result<()> {
        let sql = format!(
            "DELETE FROM pictures WHERE EXISTS (
                SELECT 1 FROM articles WHERE id = pictures.article_id AND last_used < ? AND NOT {IS_KEPT})"
        );
        self.run(&sql, [time.timestamp()]).map(drop)
    }
}
