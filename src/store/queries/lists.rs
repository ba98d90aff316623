//! Lists the articles that match a query.

use rusqlite::OptionalExtension;

use super::conditions::numbers;
use crate::{
    model::{ArticleId, FeedId, Headline, Query},
    search::Searcher,
    store::{
        Db, Result,
        articles::{headline, headline_columns, hidden::IS_NOT_REMOVED},
    },
};

/// Returns the SQL condition that leaves out an article if a twin of it arrived earlier and meets
/// the same conditions, or nothing if the query lists every twin.
pub(super) fn only_first_twins(query: &Query, conditions: &str) -> String {
    if !query.twins_once {
        return String::new();
    }
    // The plus sign keeps SQLite from looking up every listed id for each twin.
    format!(
        "AND (twin IS NULL OR NOT EXISTS (SELECT id FROM articles earlier INDEXED BY twins
         WHERE earlier.twin = articles.twin AND earlier.id < articles.id AND +({conditions})))"
    )
}

/// An article's date in Unix time and its id, which together give its place in a list.
pub(super) type SortKey = (i64, ArticleId);

/// Adds to a query's `listed` articles those of `others` that lie past its `after`, and puts all in
/// the query's order.
pub(super) fn merge(
    listed: &mut Vec<SortKey>,
    others: impl Iterator<Item = SortKey>,
    query: &Query,
) {
    let order = |a: &SortKey, b: &SortKey| if query.oldest_first { a.cmp(b) } else { b.cmp(a) };
    let start = query.after.map(|at| (at.date.timestamp(), at.id));
    listed.extend(others.filter(|key| start.is_none_or(|start| order(&start, key).is_lt())));
    listed.sort_by(order);
}

impl Db<'_> {
    /// Returns the query's `also_read` articles that only their being read keeps out of it. They are
    /// looked up apart, because one condition for both kinds could not use the indexes of unread articles.
    pub(super) fn also_read(
        self,
        query: &Query,
        searcher: Option<&Searcher>,
    ) -> Result<Vec<(FeedId, SortKey)>> {
        if !query.unread || query.also_read.is_empty() {
            return Ok(Vec::new());
        }
        self.with_conditions(&Query { unread: false, ..query.clone() }, searcher, |conditions| {
            let sql = format!(
                "SELECT feed_id, date, id FROM articles NOT INDEXED
                 WHERE id IN ({}) AND +(read = 1 AND {conditions})",
                numbers(&query.also_read)
            );
            let mut statement = self.connection.prepare(&sql)?;
            let found =
                statement.query_map([], |row| Ok((row.get(0)?, (row.get(1)?, row.get(2)?))))?;
            Ok(found.collect::<rusqlite::Result<_>>()?)
        })
    }

    /// Returns the ids of the matching articles in the query's order, for a query without words.
    pub fn article_ids(self, query: &Query, limit: Option<usize>) -> Result<Vec<ArticleId>> {
        self.search_ids(query, None, limit)
    }

    /// Returns the ids of the matching articles in the query's order. A query with words fails
    /// without a searcher.
    pub fn search_ids(
        self,
        query: &Query,
        searcher: Option<&Searcher>,
        limit: Option<usize>,
    ) -> Result<Vec<ArticleId>> {
        let (order, past) = match (query.recent, query.oldest_first) {
            (true, _) => ("(SELECT turn FROM readings WHERE article_id = articles.id) DESC", '<'),
            (_, true) => ("date, id", '>'),
            (_, false) => ("date DESC, id DESC", '<'),
        };
        let start = query.after.map_or_else(String::new, |at| {
            format!("AND (date, id) {past} ({}, {})", at.date.timestamp(), at.id)
        });
        let sql_limit = limit.and_then(|limit| i64::try_from(limit).ok()).unwrap_or(-1);
        let mut listed: Vec<SortKey> = self.with_conditions(query, searcher, |conditions| {
            let once = only_first_twins(query, conditions);
            let sql = format!(
                "SELECT date, id FROM articles WHERE {conditions} {start} {once} ORDER BY {order} LIMIT ?"
            );
            // The statement is not cached, because it is seldom the same and may list many ids.
            let mut statement = self.connection.prepare(&sql)?;
            let keys = statement.query_map([sql_limit], |row| row.try_into())?;
            Ok(keys.collect::<rusqlite::Result<_>>()?)
        })?;
        let read = self.also_read(query, searcher)?;
        if !read.is_empty() {
            merge(&mut listed, read.into_iter().map(|(_, key)| key), query);
        }
        Ok(listed.into_iter().take(limit.unwrap_or(usize::MAX)).map(|(_, id)| id).collect())
    }

    /// Returns the headlines in the order of `ids`, leaving out articles that are no longer there.
    pub fn headlines(self, ids: &[ArticleId]) -> Result<Vec<Headline>> {
        let columns = headline_columns();
        let sql = format!("SELECT {columns} FROM articles WHERE id = ? AND {IS_NOT_REMOVED}");
        let mut statement = self.connection.prepare_cached(&sql)?;
        let found =
            ids.iter().filter_map(|id| statement.query_one([id], headline).optional().transpose());
        Ok(found.collect::<rusqlite::Result<_>>()?)
    }

    /// Counts the articles of the query that arrived after `known`.
    pub fn count_arrived(
        self,
        query: &Query,
        searcher: Option<&Searcher>,
        known: ArticleId,
    ) -> Result<u32> {
        let query = Query { known_up_to: None, ..query.clone() };
        self.with_conditions(&query, searcher, |conditions| {
            let once = only_first_twins(&query, conditions);
            let sql = format!(
                "SELECT count(*) FROM articles NOT INDEXED WHERE id > ? AND {conditions} {once}"
            );
            Ok(self.connection.query_one(&sql, [known], |row| row.get(0))?)
        })
    }

    pub fn latest_arrival(self) -> Result<ArticleId> {
        let sql = "SELECT id FROM articles ORDER BY id DESC LIMIT 1";
        Ok(self.first(sql, [], |row| row.get(0))?.unwrap_or(ArticleId(0)))
    }
}
