//! Many articles at a time: lists, counts and mass marking.

use std::collections::HashMap;

use rusqlite::params;

use super::{
    Db, Result,
    articles::{HEADLINE, headline},
    columns::Json,
};
use crate::model::{ArticleId, FeedId, Headline, Query, Time};

/// Up to this many matches are looked up and sorted. With more, walking the list in order
/// meets a page of them sooner.
const FEW_MATCHES: usize = 4_000;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Counts {
    pub unread: HashMap<FeedId, u32>,
    pub unread_today: u32,
    pub starred: u32,
    pub hidden: u32,
}

/// The SQL for everything in a query but its search. Only numbers are written into it.
fn conditions(query: &Query) -> String {
    let past = if query.oldest_first { '>' } else { '<' };
    let ids =
        |feeds: &Vec<FeedId>| feeds.iter().map(FeedId::to_string).collect::<Vec<_>>().join(",");
    let conditions = [
        Some(format!("hidden = {}", u8::from(query.hidden))),
        query.unread.then(|| "read = 0".into()),
        query.starred.then(|| "starred = 1".into()),
        query.feeds.as_ref().map(|feeds| format!("feed_id IN ({})", ids(feeds))),
        query.since.map(|since| format!("date >= {}", since.timestamp())),
        query.after.map(|at| format!("(date, id) {past} ({}, {})", at.date.timestamp(), at.id)),
        query.known_up_to.map(|id| format!("+id <= {id}")),
    ];
    conditions.into_iter().flatten().collect::<Vec<String>>().join(" AND ")
}

impl Db<'_> {
    /// In the query's order.
    pub fn article_ids(self, query: &Query, limit: Option<usize>) -> Result<Vec<ArticleId>> {
        let order = if query.oldest_first { "date, id" } else { "date DESC, id DESC" };
        let rest = format!("WHERE {} ORDER BY {order}", conditions(query));
        let sql_limit = limit.map_or(-1, |limit| i64::try_from(limit).unwrap_or(-1));
        let Some(search) = &query.search else {
            let sql = format!("SELECT id FROM articles {rest} LIMIT ?");
            return self.all(&sql, [sql_limit], |row| row.get(0));
        };
        let matching = self.matching(search)?;
        if matching.len() <= FEW_MATCHES {
            let sql = format!(
                "SELECT id FROM (SELECT value FROM json_each(?)) CROSS JOIN articles ON id = value
                 {rest} LIMIT ?"
            );
            return self.all(&sql, params![Json(&matching), sql_limit], |row| row.get(0));
        }
        let mut walk = self.0.prepare(&format!("SELECT id FROM articles {rest}"))?;
        let ids = walk.query_map([], |row| row.get(0))?;
        let found =
            ids.filter(|id| id.as_ref().map_or(true, |id| matching.binary_search(id).is_ok()));
        Ok(found.take(limit.unwrap_or(usize::MAX)).collect::<rusqlite::Result<_>>()?)
    }

    /// In the order given; an article that is no longer there is left out.
    pub fn headlines(self, ids: &[ArticleId]) -> Result<Vec<Headline>> {
        let sql = format!("SELECT {HEADLINE} FROM articles WHERE id = ? AND hidden < 2");
        ids.iter().filter_map(|id| self.first(&sql, [id], headline).transpose()).collect()
    }

    /// How many articles of the query arrived after `known`.
    pub fn count_arrived(self, query: &Query, known: ArticleId) -> Result<u32> {
        let conditions = conditions(&Query { after: None, known_up_to: None, ..query.clone() });
        let sql = format!("SELECT id FROM articles NOT INDEXED WHERE id > ? AND {conditions}");
        let mut arrived: Vec<ArticleId> = self.all(&sql, [known], |row| row.get(0))?;
        if let Some(search) = query.search.as_ref().filter(|_| !arrived.is_empty()) {
            let matching = self.matching(search)?;
            arrived.retain(|id| matching.binary_search(id).is_ok());
        }
        Ok(arrived.len() as u32)
    }

    pub fn latest_arrival(self) -> Result<ArticleId> {
        let sql = "SELECT id FROM articles ORDER BY id DESC LIMIT 1";
        Ok(self.first(sql, [], |row| row.get(0))?.unwrap_or(ArticleId(0)))
    }

    pub fn counts(self, today: Time) -> Result<Counts> {
        Ok(Counts {
            unread: self.all(
                "SELECT feed_id, count(*) FROM articles INDEXED BY unread_by_feed
                 WHERE hidden = 0 AND read = 0 GROUP BY feed_id",
                [],
                |row| row.try_into(),
            )?,
            unread_today: self.count(
                "SELECT count(*) FROM articles INDEXED BY unread_by_date
                 WHERE hidden = 0 AND read = 0 AND date >= ?",
                [today.timestamp()],
            )?,
            starred: self
                .count("SELECT count(*) FROM articles WHERE hidden = 0 AND starred = 1", [])?,
            hidden: self.count("SELECT count(*) FROM articles WHERE hidden = 1", [])?,
        })
    }

    /// Returns the articles that it changed.
    pub fn mark_all_read(self, query: &Query) -> Result<Vec<ArticleId>> {
        let mut ids = self.article_ids(&Query { unread: true, ..query.clone() }, None)?;
        ids.sort_unstable();
        let sql = "UPDATE articles SET read = 1 WHERE id IN (SELECT value FROM json_each(?))";
        self.run(sql, [Json(&ids)])?;
        Ok(ids)
    }
}
