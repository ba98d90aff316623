//! A query as SQL. Only numbers and the index's quoted terms are written into it.

use std::fmt::Display;

use chrono::{Local, NaiveDate};

use super::{Db, Result, columns::Columns, search::Wanted};
use crate::model::{FeedId, Filter, Folder, Query, Search, State, fold};

pub(super) struct Conditions {
    /// What a row of `articles` must meet, wherever the list starts.
    pub sql: String,
    /// What it must meet beside that.
    pub words: Option<Wanted>,
}

/// No row has the id 0. A condition that is plainly false would make `INDEXED BY` an error.
fn numbers(ids: &[impl Display]) -> String {
    if ids.is_empty() {
        return "0".into();
    }
    ids.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
}

fn tagged(tags: &[i64]) -> String {
    format!("id IN (SELECT article_id FROM taggings WHERE tag_id IN ({}))", numbers(tags))
}

/// Where summer time skips midnight, the day starts an hour later.
fn start_of(day: NaiveDate) -> i64 {
    let at = |hour| day.and_hms_opt(hour, 0, 0)?.and_local_timezone(Local).earliest();
    at(0).or_else(|| at(1)).map_or(0, |time| time.timestamp())
}

impl Db<'_> {
    pub(super) fn conditions(self, query: &Query) -> Result<Conditions> {
        let asks_for_hidden =
            |search: &Search| search.sought().contains(&&Search::Filter(Filter::Is(State::Hidden)));
        let sight = match &query.search {
            _ if query.hidden => "hidden = 1",
            Some(search) if asks_for_hidden(search) => "hidden < 2",
            _ => "hidden = 0",
        };
        let tag = query.tag.as_ref().map(|tag| self.tag_id(tag)).transpose()?;
        let without = &query.without_feeds;
        let plain = [
            Some(sight.into()),
            query.unread.then(|| "read = 0".into()),
            query.starred.then(|| "starred = 1".into()),
            query.feeds.as_ref().map(|feeds| format!("feed_id IN ({})", numbers(feeds))),
            (!without.is_empty()).then(|| format!("feed_id NOT IN ({})", numbers(without))),
            tag.map(|id| tagged(id.as_slice())),
            query.recent.then(|| "id IN (SELECT article_id FROM readings)".into()),
            query.since.map(|since| format!("date >= {}", since.timestamp())),
            query.known_up_to.map(|id| format!("+id <= {id}")),
        ];
        let (mut sql, mut words): (Vec<String>, _) =
            (plain.into_iter().flatten().collect(), Vec::new());
        for required in query.search.iter().flat_map(Search::requirements) {
            match Wanted::of(required) {
                Some(_) => words.push(required.clone()),
                None => sql.push(self.condition(required)?),
            }
        }
        Ok(Conditions { sql: sql.join(" AND "), words: Wanted::of(&Search::All(words)) })
    }

    fn condition(self, search: &Search) -> Result<String> {
        let joined = |parts: &[Search], by| {
            let parts = parts.iter().map(|part| self.condition(part));
            Ok(format!("({})", parts.collect::<Result<Vec<_>>>()?.join(by)))
        };
        match (Wanted::of(search), search) {
            (Some(Wanted { expression, is_inverse, .. }), _) => {
                let test = if is_inverse { "NOT IN" } else { "IN" };
                Ok(format!("+id {test} (SELECT rowid FROM words('{expression}'))"))
            }
            (_, Search::Filter(filter)) => self.filter(filter),
            (_, Search::Not(inner)) => Ok(format!("NOT ({})", self.condition(inner)?)),
            (_, Search::All(parts)) => joined(parts, " AND "),
            (_, Search::Any(parts)) if !parts.is_empty() => joined(parts, " OR "),
            _ => Ok("+id = 0".into()),
        }
    }

    fn filter(self, filter: &Filter) -> Result<String> {
        Ok(match filter {
            Filter::Feed(name) => format!("feed_id IN ({})", numbers(&self.feeds_called(name)?)),
            Filter::Folder(path) => format!("feed_id IN ({})", numbers(&self.feeds_under(path)?)),
            Filter::Tag(name) => tagged(&self.tags_called(name)?),
            Filter::Is(State::Unread) => "read = 0".into(),
            Filter::Is(State::Read) => "read = 1".into(),
            Filter::Is(State::Starred) => "starred = 1".into(),
            Filter::Is(State::Unstarred) => "starred = 0".into(),
            Filter::Is(State::Tagged) => "id IN (SELECT article_id FROM taggings)".into(),
            Filter::Is(State::Hidden) => "hidden = 1".into(),
            Filter::Before(day) => format!("date < {}", start_of(*day)),
            Filter::After(day) => format!("date >= {}", start_of(*day)),
        })
    }

    /// By the first way that finds any: the whole title, the id, a part of the title, of the address.
    fn feeds_called(self, name: &str) -> Result<Vec<FeedId>> {
        let sql = "SELECT id, coalesce(custom_title, own_title, ''), url FROM feeds";
        let feeds: Vec<(FeedId, String, String)> = self.all(sql, [], |row| {
            Ok((row.get(0)?, fold(row.get_ref(1)?.as_str()?), fold(row.get_ref(2)?.as_str()?)))
        })?;
        let (name, number) = (fold(name), name.parse().ok().map(FeedId));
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

    /// The path may start at any depth.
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
