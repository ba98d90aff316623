//! The same article in several feeds. Twins share a number, and no two of them a feed.

use chrono::TimeDelta;
use rusqlite::params;

use super::{
    Db, Result,
    columns::{Columns, Json},
};
use crate::model::{ArticleId, FeedId, Time};

/// Notices reuse one link and title for years, so twins must be published this close together.
const MOST_APART: TimeDelta = TimeDelta::days(3);

/// The article that a new one repeats.
pub(super) struct Twin {
    pub number: i64,
    /// A rule, expiry or a first fetch marks articles of its own feed only, so those do not count.
    pub is_read_by_user: bool,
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
        let sql = "SELECT id, twin, read AND read_by IS NULL AND hidden = 0 FROM articles near WHERE id IN (
                       SELECT * FROM (SELECT id FROM articles WHERE story = ?1 AND date BETWEEN ?2 - ?4 AND ?2 ORDER BY date DESC LIMIT 16)
                       UNION ALL
                       SELECT * FROM (SELECT id FROM articles WHERE story = ?1 AND date BETWEEN ?2 + 1 AND ?2 + ?4 ORDER BY date LIMIT 16)
                   ) AND feed_id != ?3
                   AND NOT EXISTS (SELECT 1 FROM articles INDEXED BY twins_by_feed WHERE twin = near.twin AND feed_id = ?3)
                   ORDER BY abs(date - ?2), hidden, read_by IS NOT NULL LIMIT 1";
        let params = params![story, date.timestamp(), feed, MOST_APART.num_seconds()];
        let nearest = self.first(sql, params, |row| row.try_into())?;
        let Some((id, number, is_read_by_user)): Option<(ArticleId, Option<i64>, bool)> = nearest
        else {
            return Ok(None);
        };
        let number = match number {
            Some(number) => number,
            None => {
                let sql = "SELECT twin + 1 FROM articles WHERE twin IS NOT NULL ORDER BY twin DESC LIMIT 1";
                let number = self.first(sql, [], |row| row.get(0))?.unwrap_or(1);
                self.run("UPDATE articles SET twin = ? WHERE id = ?", params![number, id])?;
                number
            }
        };
        Ok(Some(Twin { number, is_read_by_user }))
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
