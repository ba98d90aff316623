//! Describes the passages that the user has highlighted, and where they stand in an article.

use std::ops::Range;

use super::{ArticleId, Headline, HighlightId, TextPoint, TextQuote, abridged};

/// A passage of an article's text, which need not be highlighted yet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Passage {
    pub article: ArticleId,
    pub quote: TextQuote,
    /// The passage started here when it was chosen. This only orders an article's highlights, since
    /// an edit may have moved it.
    pub start: TextPoint,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Highlight {
    pub id: HighlightId,
    pub passage: Passage,
    pub note: Option<String>,
}

impl Highlight {
    pub fn text(&self) -> &str {
        &self.passage.quote.text
    }

    /// Returns as much of the note as can stand in an article or a list without burying it.
    pub fn abridged_note(&self) -> Option<String> {
        const MOST_LETTERS: usize = 700;
        const MOST_LINES: usize = 12;
        let note = abridged(self.note.as_ref()?, MOST_LETTERS);
        Some(match note.match_indices('\n').nth(MOST_LINES - 1) {
            Some((end, _)) => format!("{}…", note[..end].trim_end()),
            None => note,
        })
    }
}

/// Returns a note as it is stored, or `None` if nothing but white space was typed. Control
/// characters are left out, since they draw as boxes and would steer a terminal.
pub fn note_from_typed(typed: &str) -> Option<String> {
    let mut note = typed.replace("\r\n", "\n").replace('\r', "\n");
    note.retain(|letter| !letter.is_control() || matches!(letter, '\n' | '\t'));
    let note = note.trim();
    (!note.is_empty()).then(|| note.to_owned())
}

/// A highlight, with what has become of its words in the text that is being read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlacedHighlight {
    pub highlight: Highlight,
    pub place: HighlightPlace,
}

impl PlacedHighlight {
    /// Returns the range of its words, if the text that is being read has them.
    pub fn range(&self) -> Option<&Range<TextPoint>> {
        if let HighlightPlace::Here(range) = &self.place { Some(range) } else { None }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum HighlightPlace {
    Here(Range<TextPoint>),
    /// The words are in the text that is usually shown, while another version is being read.
    UsualText,
    /// The words are in the full text, which the user has switched off.
    FullText,
    /// This is the latest version that has the words.
    Version(u32),
    /// No stored text has the words. That happens if they changed without counting as an edit.
    Nowhere,
}

/// An article with its highlights, in the order of its text.
#[derive(Debug, Clone, PartialEq)]
pub struct HighlightedArticle {
    pub headline: Headline,
    pub highlights: Vec<Highlight>,
}
