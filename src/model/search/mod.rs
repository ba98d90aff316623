//! Describes a search as a tree of phrases and filters.

mod parser;
#[cfg(test)]
mod tests;

use chrono::NaiveDate;

pub use parser::QueryFault;

use self::parser::Completeness;
use super::search_words;

#[derive(Debug, Clone, PartialEq)]
pub enum Search {
    Phrase(Phrase),
    Filter(Filter),
    Not(Box<Search>),
    All(Vec<Search>),
    /// Any one of the parts must match, so with no parts nothing is found.
    Any(Vec<Search>),
}

/// One word, or several in a row.
#[derive(Debug, Clone, PartialEq)]
pub struct Phrase {
    /// The words as [`search_words`] returns them. They are never empty.
    pub words: String,
    /// With `None`, the phrase may stand anywhere in the article.
    pub part: Option<SearchField>,
    /// The last word also matches longer words that start with it.
    pub is_prefix: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SearchField {
    Title,
    Author,
}

/// A condition on something other than an article's words. Names are as they were typed, and days
/// are local.
#[derive(Debug, Clone, PartialEq)]
pub enum Filter {
    Feed(String),
    Folder(String),
    Tag(String),
    Is(ArticleState),
    Before(NaiveDate),
    /// The article is dated at or after the start of this day.
    After(NaiveDate),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ArticleState {
    Unread,
    Read,
    Starred,
    Unstarred,
    Tagged,
    Highlighted,
    Hidden,
}

impl Search {
    /// Builds a search in which every word must occur, and nothing is an operator.
    pub fn plain(text: &str) -> Self {
        let word =
            |word: &str| Self::Phrase(Phrase { words: word.into(), part: None, is_prefix: false });
        Self::all(search_words(text).split_whitespace().map(word).collect())
            .unwrap_or(Self::NOTHING)
    }

    /// Parses a finished query, and fails at the first mistake in it.
    pub fn parse(text: &str, today: NaiveDate) -> Result<Self, QueryFault> {
        let (search, fault) = parser::parse(text, today, Completeness::Finished);
        fault.map_or(Ok(search), Err)
    }

    /// Parses a query that is still being typed. Its last word may be unfinished, and what makes no
    /// sense yet is left out.
    pub fn as_typed(text: &str, today: NaiveDate) -> Self {
        parser::parse(text, today, Completeness::BeingTyped).0
    }

    const NOTHING: Self = Self::Any(Vec::new());

    fn all(mut parts: Vec<Self>) -> Option<Self> {
        if parts.len() > 1 { Some(Self::All(parts)) } else { parts.pop() }
    }

    /// Returns whether the search has a phrase, and so needs the index.
    pub fn has_words(&self) -> bool {
        match self {
            Self::Phrase(_) => true,
            Self::Filter(_) => false,
            Self::Not(inner) => inner.has_words(),
            Self::All(parts) | Self::Any(parts) => parts.iter().any(Self::has_words),
        }
    }

    /// Returns the parts of the search that must all hold.
    pub fn requirements(&self) -> Vec<&Self> {
        match self {
            Self::All(parts) => parts.iter().flat_map(Self::requirements).collect(),
            other => vec![other],
        }
    }

    /// Returns the phrases and filters that count towards a match, and not against it.
    pub fn positive_terms(&self) -> Vec<&Self> {
        match self {
            Self::All(parts) | Self::Any(parts) => {
                parts.iter().flat_map(Self::positive_terms).collect()
            }
            Self::Not(_) => Vec::new(),
            other => vec![other],
        }
    }
}
