//! Marking many articles at once.

use rusqlite::params;

use super::{Db, Result, columns::Json};
use crate::model::{ArticleId, Mark, Time};

/// How many of the articles that were opened last are remembered.
pub const READINGS_KEPT: usize = 200;

impl Db<'_> {
    /// Returns the articles that it changed.
    pub fn set_marks(self, ids: &[ArticleId], mark: Mark) -> Result<Vec<ArticleId>> {
        let (column, on) = match mark {
            Mark::Read(on) => ("read", on),
            Mark::Starred(on) => ("starred", on),
            Mark::Hidden(on) => ("hidden", on),
        };
        let sql = format!(
            "UPDATE articles SET {column} = ?1 WHERE id IN (SELECT value FROM json_each(?2))
             AND hidden < 2 AND {column} != ?1 RETURNING id"
        );
        self.all(&sql, params![on, Json(ids)], |row| row.get(0))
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

    /// `by` is what the rule that hid them looks for.
    pub fn note_hidden(self, ids: &[ArticleId], by: Option<&str>) -> Result<()> {
        let sql = "UPDATE articles SET hidden_by = ? WHERE id IN (SELECT value FROM json_each(?)) AND hidden = 0";
        self.run(sql, params![by, Json(ids)]).map(drop)
    }

    pub fn note_opened(self, id: ArticleId) -> Result<()> {
        self.run("REPLACE INTO readings (article_id) VALUES (?)", [id])?;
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
