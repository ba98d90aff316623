//! Names a passage of an article by its words, so that it can be found again after an edit.

use serde::{Deserialize, Serialize};

/// A passage, with the words on either side of it, which tell repeats of the passage apart.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TextQuote {
    pub before: String,
    pub text: String,
    pub after: String,
}

impl TextQuote {
    /// Returns a quote with no surroundings, which names the first passage with this text.
    pub fn bare(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }
}

/// A point in an article is the index of a block, and a byte offset in that block's text as
/// `parse::block_text` gives it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TextPoint {
    pub block: usize,
    pub byte: usize,
}
