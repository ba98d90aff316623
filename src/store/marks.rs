//! Marking many articles at once.

use rusqlite::params;

use super::{Db, Result, columns::Json, tags::IS_KEPT};
use crate::model::{ArticleId, Mark, Tag, Time};

/// How many of the articles that were opened last are remembered.
pub const READINGS_KEPT: usize = 200;

/// What has marked an article read, where the user has not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReadBy {
    /// It arrived read, by a rule or as part of a backlog.
    Arrival,
    /// A rule was applied to stored articles.
    Rule,
    Expiry,
}

impl ReadBy {
    pub(super) fn code(self) -> &'static str {
        match self {
            Self::Arrival => "arrival",
            Self::Rule => "rule",
            Self::Expiry => "expiry",
        }
    }
}

impl Db<'_> {
    /// Returns the articles that it changed.
    pub fn set_marks(self, ids: &[ArticleId], mark: Mark) -> Result<Vec<ArticleId>> {
        let (column, on) = match mark {
            Mark::Read(on) => ("read", on),
            Mark::Starred(on) => ("starred", on),
            Mark::Hidden(on) => ("hidden", on),
        };
        let read_by = if mark == Mark::Read(false) { "NULL" } else { "read_by" };
        // A star outranks a hiding rule.
        let is_spared =
            if mark == Mark::Hidden(true) { "starred AND hidden_by IS NOT NULL" } else { "false" };
        let sql = format!(
            "UPDATE articles SET {column} = ?1, last_used = ?3, read_by = {read_by}
             WHERE id IN (SELECT value FROM json_each(?2))
             AND hidden < 2 AND {column} != ?1 AND NOT ({is_spared}) RETURNING id"
        );
        self.all(&sql, params![on, Json(ids), self.1.timestamp()], |row| row.get(0))
    }

    /// Comes before the unread ones among them are marked read, so that no twin follows them.
    pub fn note_read_by(self, ids: &[ArticleId], by: ReadBy) -> Result<()> {
        let sql = "UPDATE articles SET read_by = ? WHERE id IN (SELECT value FROM json_each(?)) AND NOT read";
        self.run(sql, params![by.code(), Json(ids)]).map(drop)
    }

    /// Restarts the days for which they are kept.
    pub(super) fn note_used(self, ids: &[ArticleId]) -> Result<()> {
        let sql = "UPDATE articles SET last_used = ? WHERE id IN (SELECT value FROM json_each(?))";
        self.run(sql, params![self.1.timestamp(), Json(ids)]).map(drop)
    }

    /// Those that have neither a star nor a tag.
    pub fn unkept(self, ids: &[ArticleId]) -> Result<Vec<ArticleId>> {
        let sql = format!(
            "SELECT id FROM articles WHERE id IN (SELECT value FROM json_each(?)) AND NOT {IS_KEPT}"
        );
        self.all(&sql, [Json(ids)], |row| row.get(0))
    }

    /// Whether it is read, and whether starred. `None` once it has been purged.
    pub fn marks_of(self, id: ArticleId) -> Result<Option<(bool, bool)>> {
        self.first("SELECT read, starred FROM articles WHERE id = ?", [id], |row| row.try_into())
    }

    /// A star brings an article of a removed feed back into sight. False if it had one.
    pub fn star_even_if_removed(self, id: ArticleId) -> Result<bool> {
        Ok(self.run(
            "UPDATE articles SET starred = 1, hidden = hidden & 1 WHERE id = ? AND NOT starred",
            [id],
        )? > 0)
    }

    /// A tag brings an article of a removed feed back into sight.
    pub fn tag_even_if_removed(self, id: ArticleId, tag: &Tag) -> Result<()> {
        self.run("UPDATE articles SET hidden = hidden & 1 WHERE id = ?", [id])?;
        self.set_tag(&[id], tag, true).map(drop)
    }

    /// Takes those out of sight that are neither starred nor tagged, and whose feed is not subscribed.
    pub fn hide_if_feed_is_removed(self, ids: &[ArticleId]) -> Result<()> {
        let sql = format!(
            "UPDATE articles SET hidden = hidden | 2 WHERE id IN (SELECT value FROM json_each(?))
             AND NOT {IS_KEPT} AND (SELECT removed_at FROM feeds WHERE feeds.id = feed_id) IS NOT NULL"
        );
        self.run(&sql, [Json(ids)]).map(drop)
    }

    /// `by` is what the rule that hid them looks for.
    pub fn note_hidden(self, ids: &[ArticleId], by: Option<&str>) -> Result<()> {
        let sql = "UPDATE articles SET hidden_by = ? WHERE id IN (SELECT value FROM json_each(?)) AND hidden = 0";
        self.run(sql, params![by, Json(ids)]).map(drop)
    }

    pub fn note_opened(self, id: ArticleId) -> Result<()> {
        let sql = "REPLACE INTO readings (article_id, version) SELECT article_id, version FROM bodies WHERE article_id = ?";
        self.run(sql, [id])?;
        let sql = "UPDATE articles SET last_used = ?, read_by = NULL WHERE id = ?";
        self.run(sql, params![self.1.timestamp(), id])?;
        let sql = "DELETE FROM readings WHERE turn <= (SELECT turn FROM readings ORDER BY turn DESC LIMIT 1 OFFSET ?)";
        self.run(sql, [READINGS_KEPT as i64]).map(drop)
    }

    pub fn spare_from_expiry(self, ids: &[ArticleId]) -> Result<()> {
        let sql =
            "UPDATE articles SET kept_unread = 1 WHERE id IN (SELECT value FROM json_each(?))";
        self.run(sql, [Json(ids)]).map(drop)
    }

    /// Those that have been unread for longer than their feed allows.
    pub fn overdue_unread(self, now: Time) -> Result<Vec<ArticleId>> {
        let sql = "SELECT articles.id FROM feeds NOT INDEXED CROSS JOIN articles INDEXED BY unread_by_feed ON feed_id = feeds.id
                   WHERE options ->> 'expire_days' > 0 AND hidden = 0 AND read = 0 AND NOT kept_unread
                   AND seen <= ? - 86400 * (options ->> 'expire_days')";
        self.all(sql, [now.timestamp()], |row| row.get(0))
    }

    pub fn first_missing(self, ids: &[ArticleId]) -> Result<Option<ArticleId>> {
        let sql = "SELECT value FROM json_each(?) wanted
            WHERE NOT EXISTS (SELECT 1 FROM articles WHERE articles.id = wanted.value AND hidden < 2)";
        self.first(sql, [Json(ids)], |row| row.get(0))
    }
}
