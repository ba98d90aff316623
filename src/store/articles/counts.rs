//! Counts the articles for the numbers in the sidebar.

use std::collections::HashMap;

use super::hidden::{IS_HIDDEN_BY_RULE, IS_NOT_REMOVED, IS_VISIBLE};
use crate::{
    model::{FeedId, Tag, Time},
    store::{Db, Result},
};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Counts {
    pub unread: HashMap<FeedId, u32>,
    pub unread_today: u32,
    pub starred: u32,
    pub hidden: u32,
    pub tags: Vec<(Tag, u32)>,
    pub twins: UnreadTwins,
}

/// The number of unread articles that each set of feeds has in common.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct UnreadTwins(HashMap<Vec<FeedId>, u32>);

impl UnreadTwins {
    /// Returns by how much the sum of these feeds' unread counts exceeds what their list shows,
    /// which has each story once.
    pub fn surplus(&self, is_inside: impl Fn(FeedId) -> bool) -> u32 {
        let repeats =
            |feeds: &[FeedId]| feeds.iter().filter(|id| is_inside(**id)).skip(1).count() as u32;
        self.0.iter().map(|(feeds, count)| count * repeats(feeds)).sum()
    }
}

impl Db<'_> {
    pub fn counts(self, today: Time) -> Result<Counts> {
        let unread = format!(
            "SELECT feed_id, count(*) FROM articles INDEXED BY unread_by_feed
             WHERE {IS_VISIBLE} AND read = 0 GROUP BY feed_id"
        );
        let unread_today = format!(
            "SELECT count(*) - count(twin) + count(DISTINCT twin) FROM articles INDEXED BY unread_by_date
             WHERE {IS_VISIBLE} AND read = 0 AND date >= ?
             AND feed_id NOT IN (SELECT id FROM feeds WHERE is_muted)"
        );
        let starred =
            format!("SELECT count(*) FROM articles WHERE {IS_NOT_REMOVED} AND starred = 1");
        let hidden = format!("SELECT count(*) FROM articles WHERE {IS_HIDDEN_BY_RULE}");
        Ok(Counts {
            unread: self.all(&unread, [], |row| row.try_into())?,
            unread_today: self.count(&unread_today, [today.timestamp()])?,
            starred: self.count(&starred, [])?,
            hidden: self.count(&hidden, [])?,
            tags: self.tags()?,
            twins: self.unread_twins()?,
        })
    }

    fn unread_twins(self) -> Result<UnreadTwins> {
        let sql = format!(
            "SELECT twin, feed_id FROM articles INDEXED BY unread_twins
                   WHERE twin IS NOT NULL AND {IS_VISIBLE} AND read = 0 ORDER BY twin, feed_id"
        );
        let rows: Vec<(i64, FeedId)> = self.all(&sql, [], |row| row.try_into())?;
        let mut shared = HashMap::new();
        for twins in rows.chunk_by(|a, b| a.0 == b.0).filter(|twins| twins.len() > 1) {
            *shared.entry(twins.iter().map(|(_, feed)| *feed).collect()).or_default() += 1;
        }
        Ok(UnreadTwins(shared))
    }
}
