//! What a search asks for.

mod parser;
#[cfg(test)]
mod tests;

use chrono::NaiveDate;

pub use parser::QueryFault;

use super::words_of;

#[derive(Debug, Clone, PartialEq)]
pub enum Search {
    Phrase(Phrase),
    Filter(Filter),
    Not(Box<Search>),
    All(Vec<Search>),
    /// With no parts it finds nothing.
    Any(Vec<Search>),
}

/// One word, or several in a row.
#[derive(Debug, Clone, PartialEq)]
pub struct Phrase {
    /// As [`words_of`] gives them, and never empty.
    pub words: String,
    /// `None` is anywhere.
    pub part: Option<Part>,
    /// The last word may go on.
    pub is_prefix: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Title,
    Author,
}

/// Names are as typed, and days are local.
#[derive(Debug, Clone, PartialEq)]
pub enum Filter {
    Feed(String),
    Folder(String),
    Tag(String),
    Is(State),
    Before(NaiveDate),
    /// From the start of that day.
    After(NaiveDate),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    Unread,
    Read,
    Starred,
    Unstarred,
    Tagged,
    Hidden,
}

impl Search {
    /// Every word must occur, and nothing is an operator.
    pub fn plain(text: &str) -> Self {
        let word =
            |word: &str| Self::Phrase(Phrase { words: word.into(), part: None, is_prefix: false });
        Self::all(words_of(text).split_whitespace().map(word).collect()).unwrap_or(Self::NOTHING)
    }

    /// A finished query.
    pub fn parse(text: &str, today: NaiveDate) -> Result<Self, QueryFault> {
        let (search, fault) = parser::parse(text, today, false);
        fault.map_or(Ok(search), Err)
    }

    /// The last word may be unfinished, and what makes no sense yet is left out.
    pub fn as_typed(text: &str, today: NaiveDate) -> Self {
        parser::parse(text, today, true).0
    }

    const NOTHING: Self = Self::Any(Vec::new());

    fn all(mut parts: Vec<Self>) -> Option<Self> {
        if parts.len() > 1 { Some(Self::All(parts)) } else { parts.pop() }
    }

    /// What must each hold.
    pub fn requirements(&self) -> Vec<&Self> {
        match self {
            Self::All(parts) => parts.iter().flat_map(Self::requirements).collect(),
            other => vec![other],
        }
    }

    /// The phrases and filters that count towards a match, not against it.
    pub fn sought(&self) -> Vec<&Self> {
        match self {
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::sought).collect(),
            Self::Not(_) => Vec::new(),
            other => vec![other],
        }
    }
}
