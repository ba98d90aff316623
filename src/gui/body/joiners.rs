//! This module lets the font change within a word, as it does in `(<em>sic</em>)`.
//!
//! The shaper sets a word of ASCII wholly in the font of its first letter. An invisible joiner where
//! the font changes makes it look at each letter.

use std::ops::Range;

use super::paragraph::Span;
use crate::model::MatchFinder;

pub const JOINER: char = '\u{2060}';

pub fn insert(spans: &mut [Span<'_>]) {
    let is_in_word = |letter: char| letter.is_ascii_graphic();
    for index in 1..spans.len() {
        if let [before, after, ..] = &mut spans[index - 1..]
            && before.font != after.font
            && before.text.ends_with(is_in_word)
            && after.text.starts_with(is_in_word)
        {
            before.text.to_mut().push(JOINER);
        }
    }
}

/// Returns the bytes of each match in a drawn line, which is searched as if it had no joiners.
pub fn find(finder: &MatchFinder, line: &str) -> Vec<Range<usize>> {
    let drawn_offset = |offset: usize| {
        line.match_indices(JOINER).fold(offset, |offset, (at, joiner)| {
            if at <= offset { offset + joiner.len() } else { offset }
        })
    };
    let found = finder.find(&line.replace(JOINER, ""));
    found.into_iter().map(|bytes| drawn_offset(bytes.start)..drawn_offset(bytes.end)).collect()
}
