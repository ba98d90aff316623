//! The pictures of starred and tagged articles. They are in the database, so backups have them.

use chrono::TimeDelta;
use rusqlite::params;
use url::Url;

use super::{Db, Result, tags::IS_KEPT};
use crate::model::{ArticleId, Time};

/// These limits hold for one article, with all its versions.
const MOST_PICTURES: u32 = 100;
const MOST_PICTURE_BYTES: u32 = 50_000_000;
/// Each further wait is four times as long, so the last try comes after two weeks.
const FIRST_RETRY: TimeDelta = TimeDelta::hours(1);
const MOST_FAILURES: u32 = 5;

/// How a search for an article's missing pictures ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PictureSearch {
    /// Every picture is stored, gone for good, or past the limits.
    Finished,
    /// Some are missing that may not be fetched just now.
    Postponed,
    /// Some could not be fetched, and are worth another try.
    Failed,
}

impl Db<'_> {
    pub fn kept_picture(self, id: ArticleId, url: &Url) -> Result<Option<Vec<u8>>> {
        let sql = "SELECT bytes FROM pictures WHERE article_id = ? AND url = ?";
        self.first(sql, params![id, url.as_str()], |row| row.get(0))
    }

    /// Whether the article is starred or tagged, lacks this picture, and has room for so many bytes.
    pub fn needs_picture(self, id: ArticleId, url: &Url, bytes: usize) -> Result<bool> {
        let sql = format!(
            "SELECT count(*) FROM articles WHERE id = ?1 AND {IS_KEPT} AND (
                SELECT count(*) < ?4 AND total(length(bytes)) + ?3 <= ?5 AND total(url = ?2) = 0
                FROM pictures WHERE article_id = ?1)"
        );
        let params = params![id, url.as_str(), bytes as i64, MOST_PICTURES, MOST_PICTURE_BYTES];
        Ok(self.count(&sql, params)? > 0)
    }

    /// The picture is stored only if the article needs it.
    pub fn keep_picture(self, id: ArticleId, url: &Url, bytes: &[u8]) -> Result<()> {
        if self.needs_picture(id, url, bytes.len())? {
            self.run("INSERT INTO pictures VALUES (?, ?, ?)", params![id, url.as_str(), bytes])?;
        }
        Ok(())
    }

    /// A starred or tagged article whose text has changed may show new pictures.
    pub(super) fn want_pictures(self, id: ArticleId) -> Result<()> {
        let sql = format!(
            "INSERT INTO wanted_pictures (article_id) SELECT id FROM articles WHERE id = ? AND {IS_KEPT}
             ON CONFLICT DO UPDATE SET cache_checked = false"
        );
        self.run(&sql, [id]).map(drop)
    }

    /// The articles whose pictures have not been looked for in the cache yet.
    pub fn pictures_to_copy(self) -> Result<Vec<ArticleId>> {
        let sql = "SELECT article_id FROM wanted_pictures WHERE NOT cache_checked";
        self.all(sql, [], |row| row.get(0))
    }

    /// The newest article whose missing pictures are due to be fetched. A paused feed's never are.
    /// A retry that lies further ahead than any wait was planned by a wrong clock, and is due.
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
