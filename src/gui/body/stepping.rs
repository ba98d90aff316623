//! This module moves and extends a selection by words and sentences, for choosing text with the keys.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::BodyState;
use crate::{
    gui::movement::{Direction, Movement},
    model::{Block, Content, Span, TextPoint, TextRole},
    parse::block_text,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TextUnit {
    Word,
    Sentence,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SelectionStep {
    pub unit: TextUnit,
    pub direction: Direction,
    pub movement: Movement,
}

/// This walks over the words or the sentences that an article shows.
struct Units<'a> {
    blocks: &'a [Block],
    body_state: &'a BodyState,
    unit: TextUnit,
}

impl Units<'_> {
    fn of_block(&self, index: usize) -> Vec<Range<TextPoint>> {
        let block = &self.blocks[index];
        let text = block_text(block);
        let bytes = match (&block.content, self.unit) {
            _ if self.body_state.hides(block) => Vec::new(),
            (Content::Text(TextRole::Summary, _), _) => Vec::new(),
            (Content::Text(..) | Content::Table(_), TextUnit::Word) => {
                text.unicode_word_indices().map(|(at, word)| at..at + word.len()).collect()
            }
            (Content::Text(_, spans), TextUnit::Sentence) => {
                sentences(&text, &with_scripts_blanked(spans))
            }
            (Content::Table(_), TextUnit::Sentence) => sentences(&text, &text.replace('\t', "\n")),
            _ => Vec::new(),
        };
        let point = |byte| TextPoint { block: index, byte };
        bytes.into_iter().map(|bytes| point(bytes.start)..point(bytes.end)).collect()
    }

    fn first_from(
        &self,
        from: TextPoint,
        is_wanted: impl Fn(&Range<TextPoint>) -> bool,
    ) -> Option<Range<TextPoint>> {
        (from.block..self.blocks.len()).flat_map(|index| self.of_block(index)).find(is_wanted)
    }

    fn last_up_to(
        &self,
        to: TextPoint,
        is_wanted: impl Fn(&Range<TextPoint>) -> bool,
    ) -> Option<Range<TextPoint>> {
        let indexes = 0..self.blocks.len().min(to.block + 1);
        indexes.flat_map(|index| self.of_block(index)).rfind(is_wanted)
    }
}

/// Returns the text with a space for each raised or lowered byte. A footnote's number after a full
/// stop would otherwise read as a decimal, and join two sentences.
fn with_scripts_blanked(spans: &[Span]) -> String {
    let blanked = |span: &Span| match span.style.script {
        Some(_) => " ".repeat(span.text.len()),
        None => span.text.clone(),
    };
    spans.iter().map(blanked).collect()
}

/// Splits `text` where the sentences of `guide` end, which has the same length.
fn sentences(text: &str, guide: &str) -> Vec<Range<usize>> {
    let trimmed = |(at, part): (usize, &str)| {
        let sentence = &text[at..text.ceil_char_boundary(at + part.len())];
        let start = at + sentence.len() - sentence.trim_start().len();
        sentence.contains(char::is_alphanumeric).then(|| start..start + sentence.trim().len())
    };
    // Unicode's rules leave an opening bracket with the sentence before it, unless a space parts them.
    let guide = guide.replace(['「', '『', '（', '【', '《', '〈'], "字");
    guide.split_sentence_bound_indices().filter_map(trimmed).collect()
}

/// Returns the first sentence that starts at or after `point`, or else the article's last.
pub fn sentence_from(
    blocks: &[Block],
    body_state: &BodyState,
    point: TextPoint,
) -> Option<Range<TextPoint>> {
    let units = Units { blocks, body_state, unit: TextUnit::Sentence };
    units.first_from(point, |it| it.start >= point).or_else(|| units.last_up_to(point, |_| true))
}

/// Returns the selection after a step, or `None` at either end of the article. Extending backwards
/// first shortens the selection, and moves its start once only one unit is left.
pub fn stepped(
    blocks: &[Block],
    body_state: &BodyState,
    selected: &Range<TextPoint>,
    step: SelectionStep,
) -> Option<Range<TextPoint>> {
    let units = Units { blocks, body_state, unit: step.unit };
    let Range { start, end } = *selected;
    match (step.movement, step.direction, step.unit) {
        (Movement::Extend, Direction::Forwards, _) => {
            Some(start..units.first_from(end, |it| it.end > end)?.end)
        }
        (Movement::Extend, Direction::Backwards, _) => {
            match units.last_up_to(end, |it| it.end < end).filter(|it| it.end > start) {
                Some(last) => Some(start..last.end),
                None => Some(units.last_up_to(start, |it| it.start < start)?.start..end),
            }
        }
        (_, Direction::Backwards, _) => units.last_up_to(start, |it| it.start < start),
        (_, Direction::Forwards, TextUnit::Sentence) => units.first_from(end, |it| it.start >= end),
        (_, Direction::Forwards, TextUnit::Word) => {
            units.first_from(start, |it| it.start >= start && it != selected)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::Body,
        parse::{ArticleText, page},
    };

    #[test]
    fn an_opening_bracket_starts_its_sentence() {
        let text = "船が出た。「早い」と言った。";
        let found: Vec<_> = sentences(text, text).into_iter().map(|range| &text[range]).collect();
        assert_eq!(found, ["船が出た。", "「早い」と言った。"]);
    }

    #[test]
    fn steps_go_by_sentences_and_words_through_paragraphs_and_cells() {
        use {Direction::*, Movement::*, TextUnit::*};
        let html = "<p>Tides turn.<sup>1</sup> Boats wait.<hr><details><summary>More</summary>Unseen.\
            </details><table><tr><td>Brest<td>high water</table>";
        let blocks = page::blocks(&Body { html: html.into(), ..Body::default() });
        let body_state = BodyState::default();
        let mut selected = sentence_from(&blocks, &body_state, TextPoint::default()).unwrap();
        let mut step = |unit, direction, movement| {
            let step = SelectionStep { unit, direction, movement };
            selected = stepped(&blocks, &body_state, &selected, step)?;
            Some(ArticleText::new(&blocks).quote(selected.clone())?.text)
        };
        assert_eq!(step(Sentence, Backwards, Move), None);
        assert_eq!(step(Sentence, Forwards, Extend).unwrap(), "Tides turn.¹ Boats wait.");
        assert_eq!(step(Sentence, Backwards, Extend).unwrap(), "Tides turn.¹");
        assert_eq!(step(Sentence, Forwards, Move).unwrap(), "Boats wait.");
        assert_eq!(step(Word, Forwards, Move).unwrap(), "Boats");
        assert_eq!(step(Word, Forwards, Extend).unwrap(), "Boats wait");
        assert_eq!(step(Sentence, Forwards, Move).unwrap(), "Brest");
        assert_eq!(step(Word, Forwards, Move).unwrap(), "high");
        assert_eq!(step(Word, Backwards, Extend).unwrap(), "Brest\thigh");
        assert_eq!(step(Sentence, Forwards, Move), None);
    }
}
