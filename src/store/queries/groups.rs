//! Lists a query's articles one feed after another, and those under one heading of a list.

use std::collections::HashSet;

use rusqlite::params;
use url::Url;

use super::lists::{SortKey, merge, only_first_twins};
use crate::{
    model::{ArticleId, FeedId, ListPart, ListPosition, Query},
    search::Searcher,
    store::{Db, Result, columns::RowExt},
};

impl Db<'_> {
    /// Returns up to `limit` of the query's articles, feed by feed in the order of `feeds`. The
    /// query's `after` applies to the first feed. The query must not search for words.
    pub fn article_ids_by_feed(
        self,
        query: &Query,
        feeds: &[FeedId],
        limit: usize,
    ) -> Result<Vec<ArticleId>> {
        let conditions = self.conditions_without_words(query)?;
        let (order, past, start) = if query.oldest_first {
            ("date, id", '>', i64::MIN)
        } else {
            ("date DESC, id DESC", '<', i64::MAX)
        };
        // A twin is listed under the feed that brought it first, as it is in a list by date.
        let once = only_first_twins(query, &conditions);
        let sql = format!(
            "SELECT date, id FROM articles WHERE feed_id = ?1 AND {conditions} AND (date, id) {past} (?2, ?3)
             {once} ORDER BY {order}"
        );
        let mut statement = self.connection.prepare(&sql)?;
        let read = self.also_read(query, None)?;
        let mut query = query.clone();
        let mut ids = Vec::new();
        for feed in feeds {
            let room = limit - ids.len();
            if room == 0 {
                break;
            }
            let (date, id) =
                query.after.map_or((start, start), |at| (at.date.timestamp(), at.id.0));
            let found = statement.query_map(params![feed, date, id], |row| row.try_into())?;
            let mut listed: Vec<SortKey> = found.take(room).collect::<rusqlite::Result<_>>()?;
            merge(
                &mut listed,
                read.iter().filter(|(of, _)| of == feed).map(|(_, key)| *key),
                &query,
            );
            ids.extend(listed.into_iter().take(room).map(|(_, id)| id));
            query.after = None;
        }
        Ok(ids)
    }

    /// Returns the articles that the query's list shows in this part of it. A query with
    /// words fails without a searcher.
    pub fn article_ids_in(
        self,
        query: &Query,
        part: &ListPart,
        searcher: Option<&Searcher>,
    ) -> Result<Vec<ArticleId>> {
        let dates = match part {
            ListPart::Feed(feed) => return self.article_ids_by_feed(query, &[*feed], usize::MAX),
            ListPart::Dates(dates) => dates,
        };
        let after = Some(ListPosition { date: dates.end, id: ArticleId(0) });
        let from_end = Query { oldest_first: false, after, ..query.clone() };
        let between = Query { since: query.since.max(Some(dates.start)), ..from_end.clone() };
        let candidates: HashSet<_> =
            self.search_ids(&between, searcher, None)?.into_iter().collect();
        // A candidate may be the twin of an article that the list shows under an earlier date.
        let mut listed = self.search_ids(&from_end, searcher, Some(candidates.len()))?;
        listed.retain(|id| candidates.contains(id));
        Ok(listed)
    }

    /// Returns the address that an article links to.
    pub fn link_of(self, id: ArticleId) -> Result<Option<Url>> {
        let sql = "SELECT url FROM bodies WHERE article_id = ?";
        Ok(self.first(sql, [id], |row| Ok(row.maybe_url(0).ok().flatten()))?.flatten())
    }
}
