//! Describes tags, which are the user's own labels on articles.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::normalized_title;

/// A tag's name, on one line. Two names that differ only in case are one tag, which keeps its first
/// spelling.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tag(String);

impl Tag {
    /// A tag's name has at most this many characters.
    pub const LONGEST: usize = 100;

    /// Returns `None` for a name that is blank or too long.
    pub fn new(typed: &str) -> Option<Self> {
        let name: String = normalized_title(typed)?.nfc().collect();
        (name.chars().count() <= Self::LONGEST).then_some(Self(name))
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    /// Returns a key that is equal for two spellings of one tag.
    pub fn key(&self) -> String {
        self.0.to_lowercase()
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
