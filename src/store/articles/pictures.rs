//! Stores the pictures of starred and tagged articles. They are in the database so that backups
//! include them.

use chrono::TimeDelta;
use rusqlite::params;
use url::Url;

use super::tags::IS_KEPT;
use crate::{
    model::{ArticleId, Time},
    store::{Db, Result},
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

impl Db<'_> {
    pub fn kept_picture(self, id: ArticleId, url: &Url) -> Result<Option<Vec<u8>>> {
        let sql = "SELECT bytes FROM pictures WHERE article_id = ? AND url = ?";
        self.first(sql, params![id, url.as_str()], |row| row.get(0))
    }

    /// Says whether the article is starred or tagged, lacks this picture, and has room for so many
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

    /// Queues a starred or tagged article for a search for its pictures, since its changed text may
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
            AND (removed_at IS NOT NULL OR options ->> 'paused' IS NOT true)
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

    /// Drops the pictures of articles that have had neither star nor tag since `time`.
    pub fn release_pictures(self, time: Time) -> Result<()> {
        let sql = format!(
            "DELETE FROM pictures WHERE EXISTS (
                SELECT 1 FROM articles WHERE id = pictures.article_id AND last_used < ? AND NOT {IS_KEPT})"
        );
        self.run(&sql, [time.timestamp()]).map(drop)
    }
}
