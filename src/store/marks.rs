//! Marking many articles at once.

use rusqlite::params;

use super::{Db, Result, columns::Json};
use crate::model::{ArticleId, Mark};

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

    pub fn first_missing(self, ids: &[ArticleId]) -> Result<Option<ArticleId>> {
        let sql = "SELECT value FROM json_each(?) wanted
            WHERE NOT EXISTS (SELECT 1 FROM articles WHERE articles.id = wanted.value AND hidden < 2)";
        self.first(sql, [Json(ids)], |row| row.get(0))
    }
}
