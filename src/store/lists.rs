//! Many articles at a time: lists, counts and mass marking.

use std::collections::HashMap;

use rusqlite::params;

use super::{
    Db, Result,
    articles::{HEADLINE, headline},
    columns::Json,
    search::Wanted,
};
use crate::model::{ArticleId, FeedId, Headline, Query, Time};

/// Up to this many matches are looked up and sorted. With more, walking the list in order
/// meets a page of them sooner.
const FEW_MATCHES: usize = 4_000;
/// The index gives all of a word's articles or none. From this many on, that takes longer for a
/// common word than reading the articles at the top of the list until a page of them has it.
const LARGE_LIBRARY: ArticleId = ArticleId(150_000);
/// Reading is given up after this many bytes, or once this few articles have the words.
const MOST_BYTES_READ: usize = 3_000_000;
const MOST_MISSES_PER_MATCH: usize = 6;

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
        let Some(wanted) = Wanted::of(search) else { return Ok(Vec::new()) };
        if let Some(limit) = limit
            && self.latest_arrival()? >= LARGE_LIBRARY
            && let Some(found) = self.find_by_reading(&wanted, &rest, limit)?
        {
            return Ok(found);
        }
        let matching = self.matching(&wanted, ArticleId(0))?;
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

    /// `None` when the index will be quicker after all.
    fn find_by_reading(
        self,
        wanted: &Wanted,
        rest: &str,
        limit: usize,
    ) -> Result<Option<Vec<ArticleId>>> {
        let mut walk = self.0.prepare(&format!("SELECT id FROM articles {rest}"))?;
        let (mut found, mut misses, mut bytes) = (Vec::new(), 0, 0);
        for id in walk.query_map([], |row| row.get(0))? {
            if found.len() == limit {
                break;
            } else if bytes > MOST_BYTES_READ || misses > MOST_MISSES_PER_MATCH * (found.len() + 5)
            {
                return Ok(None);
            }
            let Some(article) = self.article(id?)? else { continue };
            bytes += article.body.html.len();
            if wanted.is_in(&article) {
                found.push(article.headline.id);
            } else {
                misses += 1;
            }
        }
        Ok(Some(found))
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
            let Some(wanted) = Wanted::of(search) else { return Ok(0) };
            let matching = self.matching(&wanted, known)?;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::{Body, Entry, Search},
        parse::html_to_text,
        store::{Arrival, Arrivals, Marks, Packed, Store},
    };

    /// Runs `check` on articles with these bodies, whose ids count from 1.
    fn with_articles(bodies: &[&str], check: impl FnOnce(Db<'_>)) {
        let arrival = |html: &&str| {
            let body = Body { html: (*html).into(), ..Body::default() };
            let (title, author) = ("Log".into(), Some("Keeper".into()));
            let entry = Entry { title, author, body, ..Entry::default() };
            let packed = Packed::new(entry, &html_to_text(html)).unwrap();
            Arrival { packed, date: Time::default(), marks: Marks::default(), fingerprint: vec![] }
        };
        let arrivals =
            Arrivals { new: bodies.iter().map(arrival).collect(), ..Arrivals::default() };
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("test.db"), folder.path()).unwrap();
        store.write(|db| db.store_arrivals(&[(FeedId(1), &arrivals)], Time::default())).unwrap();
        let checked = store.read(|db| {
            check(db);
            Result::Ok(())
        });
        checked.unwrap();
    }

    fn typed(text: &str) -> Wanted {
        Wanted::of(&Search { text: text.into(), as_typed: true }).unwrap()
    }

    #[test]
    fn reading_articles_finds_what_the_index_does() {
        let bodies = ["<p>High TIDES_table</p><p>at 6</p>", "<b>Marée</b> haute, tide", "新港口"];
        let searches: [(&str, &[i64]); 11] = [
            ("tide", &[1, 2]),
            ("tide ", &[2]),
            ("ides", &[]),
            ("table high", &[1]),
            ("6", &[1]),
            ("MAREE hau", &[2]),
            ("ha", &[]),
            ("b", &[]),
            ("港口", &[3]),
            ("口港", &[]),
            ("keeper log", &[1, 2, 3]),
        ];
        with_articles(&bodies, |db| {
            for (text, ids) in searches {
                let ids: Vec<_> = ids.iter().copied().map(ArticleId).collect();
                assert_eq!(db.matching(&typed(text), ArticleId(0)).unwrap(), ids, "{text}");
                let read = db.find_by_reading(&typed(text), "ORDER BY id", 9).unwrap();
                assert_eq!(read, Some(ids), "{text}");
            }
        });
    }

    #[test]
    fn reading_stops_at_a_full_page_and_leaves_a_rare_word_to_the_index() {
        with_articles(&[vec!["tide"; 100], vec!["tide crane"]].concat(), |db| {
            let read = |text| db.find_by_reading(&typed(text), "ORDER BY id", 2).unwrap();
            assert_eq!(read("tide"), Some(vec![ArticleId(1), ArticleId(2)]));
            assert_eq!(read("crane"), None);
        });
    }
}
