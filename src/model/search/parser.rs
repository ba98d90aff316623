//! Parses the query language. `OR` binds more tightly than a space, as in a web search.

use std::{iter::Peekable, vec};

use chrono::{Days, Months, NaiveDate};

use super::{ArticleState, Filter, Phrase, Search, SearchField};
use crate::model::{Folder, Tag, fold, is_in_word, search_words};

/// A word that is being typed matches as a prefix from this many characters on. A shorter prefix
/// matches too much of the index to be quick or useful.
const SHORTEST_PREFIX: usize = 3;
const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const KEYS: [&str; 8] = ["feed", "folder", "tag", "author", "title", "is", "before", "after"];
const STATES: [(&str, ArticleState); 7] = [
    ("unread", ArticleState::Unread),
    ("read", ArticleState::Read),
    ("starred", ArticleState::Starred),
    ("unstarred", ArticleState::Unstarred),
    ("tagged", ArticleState::Tagged),
    ("highlighted", ArticleState::Highlighted),
    ("hidden", ArticleState::Hidden),
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum QueryFault {
    /// Nothing follows this operator.
    NoValue(&'static str),
    UnknownState(String),
    BadDate(String),
    TooLong,
}

impl QueryFault {
    /// A query may have this many words, operators and brackets. The limit also bounds how deeply
    /// they nest.
    pub const MOST_PARTS: usize = 64;
}

#[derive(PartialEq)]
enum QueryToken {
    Open,
    Close,
    Not,
    Or,
    /// A phrase or a filter, or `None` for a term that asks for nothing.
    Term(Option<Search>),
}

struct QueryScanner<'a> {
    rest: &'a str,
    today: NaiveDate,
    is_being_typed: bool,
    fault: Option<QueryFault>,
}

/// Whether the user has finished the query, or may still be typing its last word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Completeness {
    Finished,
    BeingTyped,
}

/// Returns as much of a search as can be made of the text, and the first mistake in it.
pub fn parse(
    text: &str,
    today: NaiveDate,
    completeness: Completeness,
) -> (Search, Option<QueryFault>) {
    let is_being_typed = completeness == Completeness::BeingTyped;
    let mut scanner = QueryScanner { rest: text, today, is_being_typed, fault: None };
    let tokens: Vec<_> =
        std::iter::from_fn(|| scanner.token()).take(QueryFault::MOST_PARTS).collect();
    let fault = scanner.fault.or((!scanner.rest.trim().is_empty()).then_some(QueryFault::TooLong));
    let mut tokens = tokens.into_iter().peekable();
    let mut parts = Vec::new();
    // This loop runs again only after a bracket that closes nothing.
    while tokens.peek().is_some() {
        parts.extend(group(&mut tokens));
    }
    (Search::all(parts).unwrap_or(Search::NOTHING), fault)
}

impl Search {
    /// Returns the query `text` with the tag `to` wherever it asks for `from`, or `None` if it
    /// never does.
    pub fn rename_tag(text: &str, from: &Tag, to: &Tag) -> Option<String> {
        Self::rewrite_filters(text, |filter| match filter {
            Filter::Tag(name) if fold(name) == fold(from.name()) => typed_filter("tag", to.name()),
            _ => None,
        })
    }

    /// Returns the query `text` as it must be once the folder `from` has become `to`, or `None` if it
    /// names neither that folder nor one inside it.
    pub fn move_folder(text: &str, from: &Folder, to: &Folder) -> Option<String> {
        Self::rewrite_filters(text, |filter| {
            let Filter::Folder(path) = filter else { return None };
            let asked = Folder::from_typed(path);
            let (start, inside) = asked.names().split_at_checked(from.names().len())?;
            let is_moved = start.iter().zip(from.names()).all(|(a, b)| fold(a) == fold(b));
            let moved = Folder::new(to.names().iter().chain(inside));
            (is_moved && !moved.is_top()).then(|| typed_filter("folder", &moved.to_string()))?
        })
    }

    /// Replaces the filters for which `rewrite` gives a new text, and leaves the rest as it was typed.
    fn rewrite_filters(text: &str, rewrite: impl Fn(&Filter) -> Option<String>) -> Option<String> {
        let mut scanner =
            QueryScanner { rest: text, today: NaiveDate::MIN, is_being_typed: false, fault: None };
        let mut renamed = String::new();
        let mut before = text;
        while let Some(token) = scanner.token() {
            let typed = &before[..before.len() - scanner.rest.len()];
            match token {
                QueryToken::Term(Some(Self::Filter(filter)))
                    if let Some(operator) = rewrite(&filter) =>
                {
                    renamed += &typed[..typed.len() - typed.trim_start().len()];
                    renamed += &operator;
                }
                _ => renamed += typed,
            }
            before = scanner.rest;
        }
        renamed += before;
        (renamed != text).then_some(renamed)
    }
}

/// Spells a filter as it is typed. Returns `None` for a value with a straight quote, which no query
/// can spell.
fn typed_filter(key: &str, value: &str) -> Option<String> {
    if value.chars().all(is_in_word) {
        Some(format!("{key}:{value}"))
    } else {
        (!value.contains('"')).then(|| format!("{key}:\"{value}\""))
    }
}

type QueryTokens = Peekable<vec::IntoIter<QueryToken>>;

/// Parses a group up to the bracket that closes it, or to the end of the query.
fn group(tokens: &mut QueryTokens) -> Option<Search> {
    let mut parts = Vec::new();
    while tokens.next_if_eq(&QueryToken::Close).is_none() && tokens.peek().is_some() {
        let mut options = Vec::from_iter(operand(tokens));
        while tokens.next_if_eq(&QueryToken::Or).is_some() {
            options.extend(operand(tokens));
        }
        parts.extend(if options.len() > 1 { Some(Search::Any(options)) } else { options.pop() });
    }
    Search::all(parts)
}

fn operand(tokens: &mut QueryTokens) -> Option<Search> {
    match tokens.next_if(|token| !matches!(token, QueryToken::Close | QueryToken::Or))? {
        QueryToken::Not => Some(Search::Not(Box::new(operand(tokens)?))),
        QueryToken::Term(term) => term,
        _ => group(tokens),
    }
}

impl<'a> QueryScanner<'a> {
    fn token(&mut self) -> Option<QueryToken> {
        self.rest = self.rest.trim_start();
        let mut letters = self.rest.chars();
        let sign = match letters.next()? {
            '(' => Some(QueryToken::Open),
            ')' => Some(QueryToken::Close),
            '-' | '−'
                if letters
                    .as_str()
                    .starts_with(|next: char| !next.is_whitespace() && next != '-') =>
            {
                Some(QueryToken::Not)
            }
            _ => None,
        };
        if sign.is_some() {
            self.rest = letters.as_str();
            return sign;
        }
        let keyed = self.rest.split_once(':').and_then(|(typed, rest)| {
            Some((KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(typed))?, rest))
        });
        if let Some((key, rest)) = keyed {
            self.rest = rest.trim_start();
            let value = self.value().trim();
            return Some(QueryToken::Term(self.operator(key, value)));
        }
        let is_quoted = self.rest.starts_with(QUOTES);
        Some(match self.value() {
            "OR" | "|" if !is_quoted => QueryToken::Or,
            "NOT" if !is_quoted => QueryToken::Not,
            "AND" if !is_quoted => QueryToken::Term(None),
            text => QueryToken::Term(self.phrase(text, None)),
        })
    }

    /// Consumes one word, or the text between two quotes.
    fn value(&mut self) -> &'a str {
        let ends_word = |letter: char| {
            letter.is_whitespace() || QUOTES.contains(&letter) || "()".contains(letter)
        };
        let (value, rest) = match self.rest.strip_prefix(QUOTES) {
            Some(quoted) => {
                // Text that is pasted between straight quotes may have curly ones of its own.
                let straight =
                    if self.rest.starts_with('"') { quoted.split_once('"') } else { None };
                let end = straight.or_else(|| quoted.split_once(QUOTES));
                // A closed quote finishes its last word.
                self.is_being_typed &= end.is_none_or(|(_, rest)| !rest.is_empty());
                end.unwrap_or((quoted, ""))
            }
            None => self.rest.split_at(self.rest.find(ends_word).unwrap_or(self.rest.len())),
        };
        self.rest = rest;
        value
    }

    fn phrase(&self, text: &str, part: Option<SearchField>) -> Option<Search> {
        let words = search_words(text);
        let is_long = words.rsplit(' ').next()?.chars().count() >= SHORTEST_PREFIX;
        let is_prefix =
            self.is_being_typed && self.rest.is_empty() && is_long && text.ends_with(is_in_word);
        (!words.is_empty()).then_some(Search::Phrase(Phrase { words, part, is_prefix }))
    }

    fn operator(&mut self, key: &'static str, value: &str) -> Option<Search> {
        Some(Search::Filter(match key {
            _ if value.is_empty() => return self.note(QueryFault::NoValue(key)),
            "author" | "title" => {
                let part = if key == "title" { SearchField::Title } else { SearchField::Author };
                return self.phrase(value, Some(part)).or(Some(Search::NOTHING));
            }
            "feed" => Filter::Feed(value.into()),
            "folder" => Filter::Folder(value.into()),
            "tag" => Filter::Tag(value.into()),
            "is" => {
                let typed = value.to_lowercase();
                let is_meant =
                    |name: &str| name == typed || self.is_being_typed && name.starts_with(&typed);
                let state = STATES.into_iter().find(|(name, _)| is_meant(name));
                Filter::Is(state.or_else(|| self.note(QueryFault::UnknownState(value.into())))?.1)
            }
            _ => {
                let day = day(&value.to_lowercase(), self.today);
                let day = day.or_else(|| self.note(QueryFault::BadDate(value.into())))?;
                if key == "before" { Filter::Before(day) } else { Filter::After(day) }
            }
        }))
    }

    fn note<T>(&mut self, fault: QueryFault) -> Option<T> {
        self.fault.get_or_insert(fault);
        None
    }
}

/// Parses a date, or an age such as `3d`. A year or a month stands for its first day.
fn day(text: &str, today: NaiveDate) -> Option<NaiveDate> {
    let ago = |unit: char| text.strip_suffix(unit)?.parse::<u16>().ok().map(u32::from);
    let days_ago = match text {
        "today" => Some(0),
        "yesterday" => Some(1),
        _ => ago('d').or(ago('w').map(|weeks| 7 * weeks)),
    };
    if let Some(days) = days_ago {
        return today.checked_sub_days(Days::new(days.into()));
    } else if let Some(months) = ago('m').or(ago('y').map(|years| 12 * years)) {
        return today.checked_sub_months(Months::new(months));
    }
    let numbers = text.split(['-', '/', '.']).map(|number| number.parse().ok());
    let (year, month, day) = match numbers.collect::<Option<Vec<u32>>>()?[..] {
        [year] => (year, 1, 1),
        [year, month] => (year, month, 1),
        // Only a date with dots may start with the day. With slashes, the day and the month could
        // be either way round.
        [day, month, year @ (1000..)] if text.contains('.') => (year, month, day),
        [year, month, day] => (year, month, day),
        _ => return None,
    };
    if !(1000..10_000).contains(&year) {
        return None;
    }
    NaiveDate::from_ymd_opt(year as i32, month, day)
}
