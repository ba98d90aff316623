//! The same article in several feeds. Twins share a number, and no two of them a feed.

use rusqlite::params;

use super::{
    Db, Result,
    columns::{Columns, Json},
};
use crate::model::{ArticleId, FeedId, Time};

/// The article that a new one repeats.
pub(super) struct Twin {
    pub number: i64,
    /// The user has it in sight as read.
    pub is_read: bool,
}

impl Db<'_> {
    /// Some feeds repeat one link and title every day, so the nearest in time is taken.
    pub(super) fn find_twin(
        self,
        feed: FeedId,
        story: Option<i64>,
        date: Time,
    ) -> Result<Option<Twin>> {
        if self.count("SELECT EXISTS (SELECT 1 FROM articles WHERE story = ?)", [story])? == 0 {
            return Ok(None);
        }
        let sql = "SELECT id, twin, read AND hidden = 0 FROM articles near WHERE id IN (
                       SELECT * FROM (SELECT id FROM articles WHERE story = ?1 AND date <= ?2 ORDER BY date DESC LIMIT 16)
                       UNION ALL
                       SELECT * FROM (SELECT id FROM articles WHERE story = ?1 AND date > ?2 ORDER BY date LIMIT 16)
                   ) AND feed_id != ?3
                   AND NOT EXISTS (SELECT 1 FROM articles INDEXED BY twins WHERE twin = near.twin AND feed_id = ?3)
                   ORDER BY abs(date - ?2), hidden LIMIT 1";
        let nearest =
            self.first(sql, params![story, date.timestamp(), feed], |row| row.try_into())?;
        let Some((id, number, is_read)): Option<(ArticleId, Option<i64>, bool)> = nearest else {
            return Ok(None);
        };
        let sql = "UPDATE articles SET twin = (SELECT coalesce(max(twin), 0) + 1 FROM articles WHERE twin IS NOT NULL)
                   WHERE id = ? RETURNING twin";
        let number =
            if number.is_some() { number } else { self.first(sql, [id], |row| row.get(0))? };
        Ok(number.map(|number| Twin { number, is_read }))
    }

    /// For a stored article, whose link or title may have changed. Its marks stay.
    pub(super) fn set_story(self, id: ArticleId, story: Option<i64>) -> Result<()> {
        let sql = "SELECT feed_id, date FROM articles WHERE id = ? AND story IS NOT ?";
        let changed = self.first(sql, params![id, story], |row| Ok((row.get(0)?, row.time(1)?)))?;
        let Some((feed, date)) = changed else { return Ok(()) };
        let twin = self.find_twin(feed, story, date)?.map(|twin| twin.number);
        self.run("UPDATE articles SET story = ?, twin = ? WHERE id = ?", params![story, twin, id])
            .map(drop)
    }

    /// Ascending.
    pub fn with_twins(self, ids: &[ArticleId]) -> Result<Vec<ArticleId>> {
        let sql = "SELECT id FROM articles INDEXED BY twins WHERE twin IS NOT NULL AND hidden = 0
                   AND twin IN (SELECT twin FROM articles WHERE id IN (SELECT value FROM json_each(?)))";
        let mut all: Vec<ArticleId> = self.all(sql, [Json(ids)], |row| row.get(0))?;
        all.extend(ids);
        all.sort_unstable();
        all.dedup();
        Ok(all)
    }

    /// Twins count as one.
    pub fn count_stories(self, ids: &[ArticleId]) -> Result<usize> {
        let sql = "SELECT count(twin) - count(DISTINCT twin) FROM articles WHERE id IN (SELECT value FROM json_each(?))";
        Ok(ids.len() - self.count(sql, [Json(ids)])? as usize)
    }
}
