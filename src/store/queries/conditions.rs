//! Turns a query into SQL conditions. Only numbers are written into the SQL, so nothing that the
//! user types can change its meaning.

use std::{cell::RefCell, fmt::Display};

use chrono::{Local, NaiveDate};
use rusqlite::functions::{Context, FunctionFlags};

use crate::{
    model::{ArticleId, ArticleState, FeedId, Filter, Folder, Query, Search, fold},
    search::{ManyMatches, Matches, Searcher, WordQuery},
    store::{
        Db, Result, StoreError,
        articles::{
            hidden::{IS_HIDDEN_BY_RULE, IS_NOT_REMOVED, IS_VISIBLE},
            kept::IS_HIGHLIGHTED,
        },
        columns::RowExt,
    },
};

/// This SQL function takes a place in `many_matches` and an article's id.
const HAS_WORDS: &str = "has_words";

/// Writes the conditions for the parts of a search that are only words.
struct WordConditions<'a> {
    searcher: Option<&'a Searcher>,
    many_matches: Vec<ManyMatches>,
}

impl WordConditions<'_> {
    /// A few matches are listed, so that SQLite looks them up. Many are tested as SQLite walks the
    /// list, so that it can stop when a page is full.
    fn condition(&mut self, query: WordQuery) -> Result<String> {
        let unsearchable = || StoreError::Other { detail: "words without an index".into() };
        Ok(match self.searcher.ok_or_else(unsearchable)?.find(query)? {
            Matches::Few(ids) => {
                format!("id IN (SELECT value FROM json_each('[{}]'))", numbers(&ids))
            }
            Matches::Many(matches) => {
                self.many_matches.push(matches);
                format!("{HAS_WORDS}({}, id)", self.many_matches.len() - 1)
            }
        })
    }
}

/// Joins ids for an `IN` list. An empty list becomes 0, which no row has, because a condition that
/// is plainly false would make `INDEXED BY` an error.
pub(super) fn numbers(ids: &[impl Display]) -> String {
    if ids.is_empty() {
        return "0".into();
    }
    ids.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
}

fn tagged(tags: &[i64]) -> String {
    format!("id IN (SELECT article_id FROM taggings WHERE tag_id IN ({}))", numbers(tags))
}

/// Returns the Unix time at which a local day starts. Where summer time skips midnight, that is an
/// hour later.
fn start_of(day: NaiveDate) -> i64 {
    let at = |hour| day.and_hms_opt(hour, 0, 0)?.and_local_timezone(Local).earliest();
    at(0).or_else(|| at(1)).map_or(0, |time| time.timestamp())
}

impl Db<'_> {
    /// Runs `work` with the SQL condition that a row of `articles` must meet, wherever the page
    /// starts. The condition can be used only until `work` returns.
    pub(super) fn with_conditions<T>(
        self,
        query: &Query,
        searcher: Option<&Searcher>,
        work: impl FnOnce(&str) -> Result<T>,
    ) -> Result<T> {
        let mut words = WordConditions { searcher, many_matches: Vec::new() };
        let conditions = self.conditions(query, &mut words)?;
        if words.many_matches.is_empty() {
            return work(&conditions);
        }
        let many_matches = RefCell::new(words.many_matches);
        let has_words = move |call: &mut Context<'_>| {
            let matches = &mut many_matches.borrow_mut()[call.get::<u32>(0)? as usize];
            (matches.contains(call.get::<ArticleId>(1)?))
                .map_err(|error| rusqlite::Error::UserFunctionError(error.into()))
        };
        self.connection.create_scalar_function(
            HAS_WORDS,
            2,
            FunctionFlags::SQLITE_UTF8,
            has_words,
        )?;
        let result = work(&conditions);
        // The function holds the index's files open.
        self.connection.remove_function(HAS_WORDS, 2)?;
        result
    }

    /// Returns the same condition for a query that has no words.
    pub(in crate::store) fn conditions_without_words(self, query: &Query) -> Result<String> {
        self.conditions(query, &mut WordConditions { searcher: None, many_matches: Vec::new() })
    }

    fn conditions(self, query: &Query, words: &mut WordConditions<'_>) -> Result<String> {
        let asks_for_hidden = |search: &Search| {
            search.positive_terms().contains(&&Search::Filter(Filter::Is(ArticleState::Hidden)))
        };
        // Hiding takes nothing away from a star, a tag or a highlight.
        let is_kept = |search: &Search| {
            matches!(
                search,
                Search::Filter(
                    Filter::Tag(_) | Filter::Is(ArticleState::Starred | ArticleState::Highlighted)
                )
            )
        };
        let asks_for_kept = query.starred
            || query.tag.is_some()
            || query.search.iter().flat_map(Search::requirements).any(is_kept);
        let visibility = match &query.search {
            _ if query.hidden => IS_HIDDEN_BY_RULE,
            Some(search) if asks_for_hidden(search) => IS_NOT_REMOVED,
            _ if asks_for_kept => IS_NOT_REMOVED,
            _ => IS_VISIBLE,
        };
        let tag = query.tag.as_ref().map(|tag| self.tag_id(tag)).transpose()?;
        let without = &query.without_feeds;
        let plain = [
            Some(visibility.into()),
            query.unread.then(|| "read = 0".into()),
            query.starred.then(|| "starred = 1".into()),
            query.feeds.as_ref().map(|feeds| format!("feed_id IN ({})", numbers(feeds))),
            (!without.is_empty()).then(|| format!("feed_id NOT IN ({})", numbers(without))),
            tag.map(|id| tagged(id.as_slice())),
            query.recent.then(|| "id IN (SELECT article_id FROM readings)".into()),
            query.since.map(|since| format!("date >= {}", since.timestamp())),
            query.known_up_to.map(|id| format!("+id <= {id}")),
        ];
        let mut sql: Vec<String> = plain.into_iter().flatten().collect();
        let mut required_words = Vec::new();
        for required in query.search.iter().flat_map(Search::requirements) {
            match WordQuery::of(required) {
                Some(only_words) => required_words.push(only_words),
                None => sql.push(self.condition(required, words)?),
            }
        }
        if !required_words.is_empty() {
            sql.push(words.condition(WordQuery::all(required_words))?);
        }
        Ok(sql.join(" AND "))
    }

    fn condition(self, search: &Search, words: &mut WordConditions<'_>) -> Result<String> {
        if let Some(only_words) = WordQuery::of(search) {
            return words.condition(only_words);
        }
        let mut joined = |parts: &[Search], by| {
            let parts = parts.iter().map(|part| self.condition(part, words));
            Ok(format!("({})", parts.collect::<Result<Vec<_>>>()?.join(by)))
        };
        match search {
            Search::Filter(filter) => self.filter(filter),
            Search::All(parts) => joined(parts, " AND "),
            Search::Any(parts) if !parts.is_empty() => joined(parts, " OR "),
            Search::Not(inner) => Ok(format!("NOT ({})", self.condition(inner, words)?)),
            Search::Any(_) | Search::Phrase(_) => Ok("+id = 0".into()),
        }
    }

    fn filter(self, filter: &Filter) -> Result<String> {
        Ok(match filter {
            Filter::Feed(name) => format!("feed_id IN ({})", numbers(&self.feeds_named(name)?)),
            Filter::Folder(path) => format!("feed_id IN ({})", numbers(&self.feeds_under(path)?)),
            Filter::Tag(name) => tagged(&self.tags_named(name)?),
            Filter::Is(ArticleState::Unread) => "read = 0".into(),
            Filter::Is(ArticleState::Read) => "read = 1".into(),
            Filter::Is(ArticleState::Starred) => "starred = 1".into(),
            Filter::Is(ArticleState::Unstarred) => "starred = 0".into(),
            Filter::Is(ArticleState::Tagged) => "id IN (SELECT article_id FROM taggings)".into(),
            Filter::Is(ArticleState::Highlighted) => IS_HIGHLIGHTED.into(),
            Filter::Is(ArticleState::Hidden) => IS_HIDDEN_BY_RULE.into(),
            Filter::Before(day) => format!("date < {}", start_of(*day)),
            Filter::After(day) => format!("date >= {}", start_of(*day)),
        })
    }

    /// Returns the feeds that `feed:name` means. It tries the whole title, the id, a part of the
    /// title and a part of the address, and stops at the first that matches any feed.
    fn feeds_named(self, name: &str) -> Result<Vec<FeedId>> {
        let sql = "SELECT id, coalesce(custom_title, own_title, ''), url FROM feeds";
        let feeds: Vec<(FeedId, String, String)> = self.all(sql, [], |row| {
            Ok((row.get(0)?, fold(row.get_ref(1)?.as_str()?), fold(row.get_ref(2)?.as_str()?)))
        })?;
        let number = name.parse().ok().map(FeedId);
        let name = fold(name);
        let rank = |(id, title, url): &(FeedId, String, String)| {
            let ways =
                [*title == name, Some(*id) == number, title.contains(&name), url.contains(&name)];
            ways.iter().position(|finds| *finds)
        };
        let best = feeds.iter().filter_map(rank).min();
        Ok(feeds
            .iter()
            .filter(|feed| best.is_some() && rank(feed) == best)
            .map(|feed| feed.0)
            .collect())
    }

    /// Returns the feeds in or below a folder. The path may start at any depth.
    fn feeds_under(self, path: &str) -> Result<Vec<FeedId>> {
        let slashed = |folder: Folder| fold(&format!("/{folder}/"));
        let feeds: Vec<(FeedId, Folder)> =
            self.all("SELECT id, folder FROM feeds", [], |row| Ok((row.get(0)?, row.json(1)?)))?;
        let wanted = slashed(Folder::from_typed(path));
        Ok(feeds
            .into_iter()
            .filter_map(|(id, folder)| slashed(folder).contains(&wanted).then_some(id))
            .collect())
    }
}
