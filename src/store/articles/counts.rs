//! Counts the articles for the numbers in the sidebar.

use std::collections::HashMap;

use super::hidden::{IS_HIDDEN_BY_RULE, IS_NOT_REMOVED, IS_VISIBLE};
use crate::{
    model::{FeedId, Tag, Time},
    store::{Db, Result},
};

/// The numbers of articles that reading one does not change.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Totals {
    pub starred: u32,
    pub highlights: u32,
    pub hidden: u32,
    pub tags: Vec<(Tag, u32)>,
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
    pub fn unread_by_feed(self) -> Result<HashMap<FeedId, u32>> {
        let sql = format!(
            "SELECT feed_id, count(*) FROM articles INDEXED BY unread_by_feed
             WHERE {IS_VISIBLE} AND read = 0 GROUP BY feed_id"
        );
        self.all(&sql, [], |row| row.try_into())
    }

    pub fn count_unread_of(self, feed: FeedId) -> Result<u32> {
        let sql = format!(
            "SELECT count(*) FROM articles INDEXED BY unread_by_feed
             WHERE {IS_VISIBLE} AND read = 0 AND feed_id = ?"
        );
        self.count(&sql, [feed])
    }

    /// Counts the unread articles from `start` on, with twins as one and without muted feeds.
    pub fn count_unread_since(self, start: Time) -> Result<u32> {
        let sql = format!(
            "SELECT count(*) - count(twin) + count(DISTINCT twin) FROM articles INDEXED BY unread_by_date
             WHERE {IS_VISIBLE} AND read = 0 AND date >= ?
             AND NOT (SELECT is_muted AND removed_at IS NULL FROM feeds WHERE feeds.id = feed_id)"
        );
        self.count(&sql, [start.timestamp()])
    }

    pub fn totals(self) -> Result<Totals> {
        let starred =
            format!("SELECT count(*) FROM articles WHERE {IS_NOT_REMOVED} AND starred = 1");
        let hidden = format!("SELECT count(*) FROM articles WHERE {IS_HIDDEN_BY_RULE}");
        Ok(Totals {
            starred: self.count(&starred, [])?,
            highlights: self.count("SELECT count(*) FROM highlights", [])?,
            hidden: self.count(&hidden, [])?,
            tags: self.tags()?,
        })
    }

    pub fn unread_twins(self) -> Result<UnreadTwins> {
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
