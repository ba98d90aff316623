//! Names a passage of an article by its words, so that it can be found again after an edit.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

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

    /// Returns the passage's first words on one line, to name it in a sentence.
    pub fn opening(&self) -> String {
        const LONGEST: usize = 40;
        abridged(&self.text.split_whitespace().collect::<Vec<_>>().join(" "), LONGEST)
    }
}

/// Returns the first `most` letters of a text, with an ellipsis if it has more.
pub fn abridged(text: &str, most: usize) -> String {
    match text.grapheme_indices(true).nth(most) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.to_owned(),
    }
}

/// A point in an article is the index of a block, and a byte offset in that block's text as
/// `parse::block_text` gives it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TextPoint {
    pub block: usize,
    pub byte: usize,
}
