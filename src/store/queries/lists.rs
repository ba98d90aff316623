//! Lists the articles that match a query, and chooses the quickest way to find its words.

use rusqlite::{OptionalExtension, Params};

use super::{conditions::Conditions, index::IndexQuery};
use crate::{
    model::{ArticleId, Headline, Query},
    store::{
        Db, Result,
        articles::{headline, headline_columns, hidden::IS_NOT_REMOVED},
        columns::Json,
    },
};

/// Up to this many matches are looked up and sorted. With more, walking the list in order
/// meets a page of them sooner.
const FEW_MATCHES: usize = 4_000;
/// In a library with this many articles, a search first reads the articles at the top of the list.
/// The index can only return all of a word's articles, which for a common word takes longer than
/// reading until a page is full.
const LARGE_LIBRARY: ArticleId = ArticleId(150_000);
/// A search stops reading articles, and asks the index, after this many bytes of HTML.
const MOST_BYTES_READ: usize = 3_000_000;
/// A search also stops reading when about this many articles lack the words for each that has them.
const MOST_MISSES_PER_MATCH: usize = 6;
/// A search for more results than this goes straight to the index.
const MOST_FOUND_BY_READING: usize = 1_000;

/// Returns SQL that selects the twins of the current row of `articles` which arrived before it and
/// meet the same conditions.
fn earlier_twins(conditions: &str) -> String {
    format!(
        "SELECT id FROM articles earlier INDEXED BY twins
         WHERE earlier.twin = articles.twin AND earlier.id < articles.id AND {conditions}"
    )
}

/// A test of whether an article has the words of a search. It returns `None` to abandon the scan.
type WordTest<'a> = &'a mut dyn FnMut(ArticleId) -> Result<Option<bool>>;

/// A scan that tests candidate articles in their order until enough of them match.
struct CandidateScan {
    /// The SQL for an article's earlier twins, if the list shows only the first twin that matches.
    twins: Option<String>,
    limit: usize,
}

impl CandidateScan {
    fn new(query: &Query, conditions: &str, limit: Option<usize>) -> Self {
        let twins = query.twins_once.then(|| {
            format!(
                "SELECT id FROM articles INDEXED BY twins
                 WHERE twin = (SELECT twin FROM articles WHERE id = ?1) AND +id < ?1 AND {conditions}"
            )
        });
        Self { twins, limit: limit.unwrap_or(usize::MAX) }
    }

    /// Scans the ids that the SQL `candidates` selects. Returns `None` if the test abandons the
    /// scan.
    fn run(
        &self,
        db: Db<'_>,
        candidates: &str,
        params: impl Params,
        has_words: WordTest<'_>,
    ) -> Result<Option<Vec<ArticleId>>> {
        let mut walk = db.connection.prepare(candidates)?;
        let mut twins = self.twins.as_deref().map(|sql| db.connection.prepare(sql)).transpose()?;
        let mut rows = walk.query(params)?;
        let mut found = Vec::new();
        while found.len() < self.limit
            && let Some(row) = rows.next()?
        {
            let id = row.get(0)?;
            let Some(mut is_wanted) = has_words(id)? else { return Ok(None) };
            if is_wanted && let Some(twins) = &mut twins {
                for twin in twins.query_map([id], |row| row.get(0))? {
                    let Some(stands_in) = has_words(twin?)? else { return Ok(None) };
                    is_wanted &= !stands_in;
                }
            }
            if is_wanted {
                found.push(id);
            }
        }
        Ok(Some(found))
    }
}

impl Db<'_> {
    /// Returns the ids of the matching articles, in the query's order.
    pub fn article_ids(self, query: &Query, limit: Option<usize>) -> Result<Vec<ArticleId>> {
        let Conditions { sql, words } = self.conditions(query)?;
        let (order, past) = match (query.recent, query.oldest_first) {
            (true, _) => ("(SELECT turn FROM readings WHERE article_id = articles.id) DESC", '<'),
            (_, true) => ("date, id", '>'),
            (_, false) => ("date DESC, id DESC", '<'),
        };
        let start = query.after.map_or_else(String::new, |at| {
            format!("AND (date, id) {past} ({}, {})", at.date.timestamp(), at.id)
        });
        let Some(wanted) = words else {
            let once = if query.twins_once {
                format!("AND (twin IS NULL OR NOT EXISTS ({}))", earlier_twins(&sql))
            } else {
                String::new()
            };
            let sql = format!(
                "SELECT id FROM articles WHERE {sql} {start} {once} ORDER BY {order} LIMIT ?"
            );
            let limit = limit.and_then(|limit| i64::try_from(limit).ok()).unwrap_or(-1);
            return self.all(&sql, [limit], |row| row.get(0));
        };
        let scan = CandidateScan::new(query, &sql, limit);
        let rest = format!("WHERE {sql} {start} ORDER BY {order}");
        let in_order = format!("SELECT id FROM articles {rest}");
        if scan.limit <= MOST_FOUND_BY_READING
            && self.latest_arrival()? >= LARGE_LIBRARY
            && let Some(found) = self.find_by_reading(&wanted, &in_order, &scan)?
        {
            return Ok(found);
        }
        let matches = self.matching(&wanted, ArticleId(0))?;
        let has_words: WordTest<'_> = &mut |id| Ok(Some(matches.contains(id)));
        let found = if matches.listed.len() <= FEW_MATCHES && !matches.is_inverse {
            let sql = format!(
                "SELECT id FROM (SELECT value FROM json_each(?)) CROSS JOIN articles ON id = value {rest}"
            );
            scan.run(self, &sql, [Json(&matches.listed)], has_words)?
        } else {
            scan.run(self, &in_order, [], has_words)?
        };
        Ok(found.unwrap_or_default())
    }

    /// Searches by reading the articles in order. Returns `None` if the index will be quicker after
    /// all.
    fn find_by_reading(
        self,
        wanted: &IndexQuery,
        in_order: &str,
        scan: &CandidateScan,
    ) -> Result<Option<Vec<ArticleId>>> {
        let mut hits = 0;
        let mut misses = 0;
        let mut bytes = 0;
        scan.run(self, in_order, [], &mut |id| {
            if bytes > MOST_BYTES_READ || misses > MOST_MISSES_PER_MATCH * (hits + 5) {
                return Ok(None);
            }
            let article = self.article(id)?;
            bytes += article.as_ref().map_or(0, |article| article.body.html.len());
            let has_words = article.is_some_and(|article| wanted.is_in(&article));
            if has_words {
                hits += 1;
            } else {
                misses += 1;
            }
            Ok(Some(has_words))
        })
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
    pub fn count_arrived(self, query: &Query, known: ArticleId) -> Result<u32> {
        if self.latest_arrival()? <= known {
            return Ok(0);
        }
        let Conditions { sql, words } =
            self.conditions(&Query { known_up_to: None, ..query.clone() })?;
        let matches = words.as_ref().map(|wanted| self.matching(wanted, known)).transpose()?;
        let has_words: WordTest<'_> = &mut |id| match (&words, &matches) {
            (Some(wanted), _) if id <= known => {
                Ok(Some(self.article(id)?.is_some_and(|twin| wanted.is_in(&twin))))
            }
            (_, matches) => Ok(Some(matches.as_ref().is_none_or(|matches| matches.contains(id)))),
        };
        let arrived = format!("SELECT id FROM articles NOT INDEXED WHERE id > ? AND {sql}");
        let found =
            CandidateScan::new(query, &sql, None).run(self, &arrived, [known], has_words)?;
        Ok(found.map_or(0, |found| found.len() as u32))
    }

    pub fn latest_arrival(self) -> Result<ArticleId> {
        let sql = "SELECT id FROM articles ORDER BY id DESC LIMIT 1";
        Ok(self.first(sql, [], |row| row.get(0))?.unwrap_or(ArticleId(0)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::{Body, Entry, FeedId, Search, Time},
        parse::html_to_text,
        store::{Arrival, Arrivals, InitialMarks, PreparedEntry, Store},
    };

    /// Runs `check` on articles with these bodies, whose ids count from 1.
    fn with_articles(bodies: &[&str], check: impl FnOnce(Db<'_>)) {
        let arrival = |html: &&str| {
            let body = Body { html: (*html).into(), ..Body::default() };
            let (title, author) = ("Log".into(), Some("Keeper".into()));
            let entry = Entry { title, author, body, ..Entry::default() };
            let prepared = PreparedEntry::new(entry, &html_to_text(html)).unwrap();
            Arrival {
                prepared,
                date: Time::default(),
                marks: InitialMarks::default(),
                fingerprint: vec![],
            }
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

    fn typed(text: &str) -> IndexQuery {
        IndexQuery::of(&Search::as_typed(text, chrono::NaiveDate::MIN)).unwrap()
    }

    fn read(db: Db<'_>, text: &str, limit: usize) -> Option<Vec<ArticleId>> {
        let scan = CandidateScan { twins: None, limit };
        db.find_by_reading(&typed(text), "SELECT id FROM articles ORDER BY id", &scan).unwrap()
    }

    #[test]
    fn reading_articles_finds_what_the_index_does() {
        let bodies = ["<p>High TIDES_table</p><p>at 6</p>", "<b>Marée</b> haute, tide", "新港口"];
        let searches: [(&str, &[i64]); 23] = [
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
            ("\"high tides\"", &[1]),
            ("\"tides high\"", &[]),
            ("\"maree haute ti\"", &[]),
            ("\"maree haute tid", &[2]),
            ("\"log keeper\"", &[]),
            ("author:keeper title:log", &[1, 2, 3]),
            ("author:log", &[]),
            ("-high", &[2, 3]),
            ("-high -haute", &[3]),
            ("log -(high OR 港)", &[2]),
            ("high OR -tid", &[1, 3]),
            ("-high OR -table", &[2, 3]),
        ];
        with_articles(&bodies, |db| {
            for (text, ids) in searches {
                let ids: Vec<_> = ids.iter().copied().map(ArticleId).collect();
                let matches = db.matching(&typed(text), ArticleId(0)).unwrap();
                let indexed: Vec<_> =
                    (1..=3).map(ArticleId).filter(|id| matches.contains(*id)).collect();
                assert_eq!(indexed, ids, "{text}");
                assert_eq!(read(db, text, 9), Some(ids), "{text}");
            }
        });
    }

    #[test]
    fn reading_stops_at_a_full_page_and_leaves_a_rare_word_to_the_index() {
        with_articles(&[vec!["tide"; 100], vec!["tide crane"]].concat(), |db| {
            assert_eq!(read(db, "tide", 2), Some(vec![ArticleId(1), ArticleId(2)]));
            assert_eq!(read(db, "crane", 2), None);
        });
    }

    #[test]
    fn no_half_typed_or_deeply_nested_query_is_an_error() {
        let pieces = [
            "tide", " ", " ", "(", ")", "-", "\"", "'", " OR ", "NOT ", "is:", "read", "feed:",
            "tag:", "author:", "after:", "2024", "港", "*", "\0", ";",
        ];
        let mut random = fastrand::Rng::with_seed(3);
        let mut typed =
            || (0..random.usize(..14)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let nested = ["a -(", "a OR (b (", "is:read OR -("].map(|level| level.repeat(200));
        with_articles(&["tide"], |db| {
            for text in (0..2_000).map(|_| typed()).chain(nested) {
                let search = Some(Search::as_typed(&text, chrono::NaiveDate::MIN));
                let found = db
                    .article_ids(&Query { search, twins_once: true, ..Query::default() }, Some(9));
                assert!(found.is_ok(), "{text}: {found:?}");
            }
        });
    }
}
