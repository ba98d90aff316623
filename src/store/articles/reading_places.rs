//! Stores where the user has left each article. No delta tells of it, since only the window that
//! writes a place has any use for it.

use rusqlite::params;

use crate::{
    model::{ArticleId, ReadingPlace},
    store::{Db, Result, columns::Json},
};

/// Only the places of the articles that were left most recently are kept, up to this many.
const PLACES_KEPT: u32 = 5_000;
/// Twins share one place, since they are one article to the user.
const IS_OF_ARTICLE_OR_TWIN: &str = "(article_id = ?1 OR article_id IN (
    SELECT id FROM articles WHERE twin = (SELECT twin FROM articles WHERE id = ?1)))";

impl Db<'_> {
    /// Returns the article's place. One that cannot be read counts as none, so that the article
    /// still opens.
    pub fn reading_place(self, id: ArticleId) -> Result<Option<ReadingPlace>> {
        let sql = format!(
            "SELECT place FROM reading_places WHERE {IS_OF_ARTICLE_OR_TWIN} ORDER BY turn DESC"
        );
        let stored: Option<String> = self.first(&sql, [id], |row| row.get(0))?;
        Ok(stored.and_then(|json| serde_json::from_str(&json).ok()))
    }

    /// Stores the article's place, or with `None` forgets it.
    pub fn set_reading_place(self, id: ArticleId, place: Option<&ReadingPlace>) -> Result<()> {
        let Some(place) = place else {
            let sql = format!("DELETE FROM reading_places WHERE {IS_OF_ARTICLE_OR_TWIN}");
            return self.run(&sql, [id]).map(drop);
        };
        let sql = "REPLACE INTO reading_places (article_id, place)
            SELECT id, ? FROM articles WHERE id = ?";
        self.run(sql, params![Json(place), id])?;
        let sql = "DELETE FROM reading_places WHERE turn <=
            (SELECT turn FROM reading_places ORDER BY turn DESC LIMIT 1 OFFSET ?)";
        self.run(sql, [PLACES_KEPT]).map(drop)
    }
}
