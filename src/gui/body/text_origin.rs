//! This module converts between positions in a drawn paragraph and points in the article's blocks.
//!
//! The two texts differ: drawing adds direction marks, raises digits and expands tabs. They are
//! therefore compared, which needs no knowledge of what drawing does.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::paragraph::{self, TextPosition};
use crate::{
    model::{Block, Span, TextPoint},
    parse::block_text,
};

/// A paragraph draws this part of a block's text, which is all of it or one cell of a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TextOrigin {
    pub start: TextPoint,
    pub length: usize,
}

impl TextOrigin {
    pub fn new(start: TextPoint, spans: &[Span]) -> Self {
        Self { start, length: spans.iter().map(|span| span.text.len()).sum() }
    }

    pub fn end(self) -> TextPoint {
        TextPoint { byte: self.start.byte + self.length, ..self.start }
    }

    /// Returns the part of `range` that the paragraph draws, unless that is empty.
    pub fn part_of(self, range: &Range<TextPoint>) -> Option<Range<TextPoint>> {
        let part = range.start.max(self.start)..range.end.min(self.end());
        (part.start < part.end).then_some(part)
    }

    fn text(self, blocks: &[Block]) -> String {
        let whole = blocks.get(self.start.block).map(block_text).unwrap_or_default();
        whole.get(self.start.byte..self.end().byte).unwrap_or_default().to_owned()
    }
}

impl paragraph::State {
    /// Returns the point in the article of a position in this paragraph, if its text is a block's.
    pub fn point_of(&self, (line, byte): TextPosition, blocks: &[Block]) -> Option<TextPoint> {
        let origin = self.origin?;
        let lines_before: usize = self.lines().take(line).map(|text| text.len() + 1).sum();
        let offset = matching_offset(&self.drawn_text(), lines_before + byte, &origin.text(blocks));
        Some(TextPoint { byte: origin.start.byte + offset, ..origin.start })
    }

    /// Returns the positions of the part of `range` that this paragraph draws, if it draws any.
    pub fn positions_of(
        &self,
        range: &Range<TextPoint>,
        blocks: &[Block],
    ) -> Option<Range<TextPosition>> {
        let origin = self.origin?;
        let part = origin.part_of(range)?;
        let source = origin.text(blocks);
        let drawn = self.drawn_text();
        let position = |point: TextPoint| {
            let before = &drawn[..matching_offset(&source, point.byte - origin.start.byte, &drawn)];
            let line_start = before.rfind('\n').map_or(0, |at| at + 1);
            (before.matches('\n').count(), before.len() - line_start)
        };
        Some(position(part.start)..position(part.end))
    }

    fn drawn_text(&self) -> String {
        self.lines().collect::<Vec<_>>().join("\n")
    }
}

/// Returns the byte offset in `other` that matches `offset` in `text`. An offset within something
/// that `other` writes differently goes to the end of that.
fn matching_offset(text: &str, offset: usize, other: &str) -> usize {
    if offset >= text.len() {
        return other.len();
    }
    let before = &text[..text.floor_char_boundary(offset)];
    if other.starts_with(before) {
        return before.len();
    }
    let index = before.chars().count();
    let ours: Vec<char> = text.chars().collect();
    let theirs: Vec<char> = other.chars().collect();
    let operations = capture_diff_slices(Algorithm::Myers, &ours, &theirs);
    let mut stretches = operations.iter().map(similar::DiffOp::as_tag_tuple);
    let their_index = match stretches.find(|(_, ours, _)| ours.contains(&index)) {
        Some((DiffTag::Equal, ours, theirs)) => theirs.start + index - ours.start,
        Some((_, ours, theirs)) if index == ours.start => theirs.start,
        Some((_, _, theirs)) => theirs.end,
        None => theirs.len(),
    };
    other.char_indices().nth(their_index).map_or(other.len(), |(at, _)| at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_match_past_direction_marks_raised_digits_and_tabs() {
        let source = "Neap12 tides\tturn late";
        let drawn = "\u{200e}Neap\u{202f}¹²\u{202f} tides    turn late";
        for word in ["tides", "turn", "late"] {
            let [in_source, in_drawn] = [source, drawn].map(|text| text.find(word).unwrap());
            assert_eq!(matching_offset(source, in_source, drawn), in_drawn);
            assert_eq!(matching_offset(drawn, in_drawn, source), in_source);
            let [source_end, drawn_end] = [in_source, in_drawn].map(|start| start + word.len());
            assert_eq!(matching_offset(source, source_end, drawn), drawn_end);
            assert_eq!(matching_offset(drawn, drawn_end, source), source_end);
        }
    }
}
