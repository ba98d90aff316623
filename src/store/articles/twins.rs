//! Finds twins, which are copies of one article in several feeds. Twins share a number in the
//! `twin` column, and no two of them are in the same feed.

use chrono::TimeDelta;
use rusqlite::params;

use super::hidden::IS_VISIBLE;
use crate::{
    model::{ArticleId, FeedId, Time},
    store::{
        Db, Result,
        columns::{Json, RowExt},
    },
};

/// Twins must be published at most this far apart, because recurring notices reuse one link and
/// title for years.
const MAX_TWIN_GAP: TimeDelta = TimeDelta::days(3);

/// A stored article that a new one repeats.
pub struct Twin {
    pub number: i64,
    /// The user has read the twin. A rule, an expiry or a first fetch marks only its own feed's
    /// articles, so those do not count.
    pub is_read_by_user: bool,
}

impl Db<'_> {
    /// Finds an article of another feed with the same story key. Some feeds repeat one link and
    /// title every day, so the nearest in time is taken.
    pub(in crate::store) fn find_twin(
        self,
        feed: FeedId,
        story: Option<i64>,
        date: Time,
    ) -> Result<Option<Twin>> {
        if self.count("SELECT EXISTS (SELECT 1 FROM articles WHERE story = ?)", [story])? == 0 {
            return Ok(None);
        }
        let sql = format!("SELECT id, twin, read AND read_by IS NULL AND {IS_VISIBLE} FROM articles near WHERE id IN (
                       SELECT * FROM (SELECT id FROM articles WHERE story = ?1 AND date BETWEEN ?2 - ?4 AND ?2 ORDER BY date DESC LIMIT 16)
                       UNION ALL
                       SELECT * FROM (SELECT id FROM articles WHERE story = ?1 AND date BETWEEN ?2 + 1 AND ?2 + ?4 ORDER BY date LIMIT 16)
                   ) AND feed_id != ?3
                   AND NOT EXISTS (SELECT 1 FROM articles INDEXED BY twins_by_feed WHERE twin = near.twin AND feed_id = ?3)
                   ORDER BY abs(date - ?2), hidden, read_by IS NOT NULL LIMIT 1");
        let params = params![story, date.timestamp(), feed, MAX_TWIN_GAP.num_seconds()];
        let nearest = self.first(&sql, params, |row| row.try_into())?;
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

    /// Updates a stored article's story key and twin, after its link or title may have changed. Its
    /// marks stay as they are.
    pub(in crate::store) fn set_story(self, id: ArticleId, story: Option<i64>) -> Result<()> {
        let sql = "SELECT feed_id, date FROM articles WHERE id = ? AND story IS NOT ?";
        let changed = self.first(sql, params![id, story], |row| Ok((row.get(0)?, row.time(1)?)))?;
        let Some((feed, date)) = changed else { return Ok(()) };
        let twin = self.find_twin(feed, story, date)?.map(|twin| twin.number);
        self.run("UPDATE articles SET story = ?, twin = ? WHERE id = ?", params![story, twin, id])
            .map(drop)
    }

    /// Returns the articles together with their visible twins, in ascending order.
    pub fn with_twins(self, ids: &[ArticleId]) -> Result<Vec<ArticleId>> {
        let sql = format!("SELECT id FROM articles INDEXED BY twins WHERE twin IS NOT NULL AND {IS_VISIBLE}
                   AND twin IN (SELECT twin FROM articles WHERE id IN (SELECT value FROM json_each(?)))");
        let mut all: Vec<ArticleId> = self.all(&sql, [Json(ids)], |row| row.get(0))?;
        all.extend(ids);
        all.sort_unstable();
        all.dedup();
        Ok(all)
    }

    /// Counts the articles, with all twins of a story as one.
    pub fn count_stories(self, ids: &[ArticleId]) -> Result<usize> {
        let sql = "SELECT count(twin) - count(DISTINCT twin) FROM articles WHERE id IN (SELECT value FROM json_each(?))";
        Ok(ids.len() - self.count(sql, [Json(ids)])? as usize)
    }
}
