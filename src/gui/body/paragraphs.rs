//! This module selects, marks and copies text across the paragraphs of a laid-out article.

use std::ops::Range;

use iced::{
    Element, Point, Rectangle, Renderer,
    advanced::{Layout, mouse::click::Kind, widget::Tree},
};
use unicode_segmentation::UnicodeSegmentation;
use url::Url;

use super::{
    Message,
    paragraph::{self, TextPosition},
    paragraph_visitor,
};
use crate::model::{Block, Link, MatchFinder, TextPoint};

/// A position in an article is the number of a paragraph, counted from the top, and a position in
/// that paragraph.
pub type ArticlePosition = (usize, TextPosition);

/// This borrows the laid-out article, so that its paragraphs can be visited in order.
pub struct Paragraphs<'a, 'b> {
    pub content: &'a mut Element<'b, Message>,
    pub tree: &'a mut Tree,
    pub layout: Layout<'a>,
    pub renderer: &'a Renderer,
}

impl Paragraphs<'_, '_> {
    pub fn each(&mut self, action: impl FnMut(usize, Rectangle, &mut paragraph::State) + Send) {
        let mut visitor = paragraph_visitor::paragraphs(action);
        self.content.as_widget_mut().operate(self.tree, self.layout, self.renderer, &mut visitor);
    }

    /// Returns what a single, double or triple click selects at `point`.
    pub fn unit_at(&mut self, point: Point, kind: Kind) -> Range<ArticlePosition> {
        let mut nearest = ((f32::INFINITY, 0.0), Range::default());
        self.each(|index, bounds, paragraph| {
            let outside =
                |at: f32, from: f32, length: f32| (from - at).max(at - from - length).max(0.0);
            let distance = (
                outside(point.y, bounds.y, bounds.height),
                outside(point.x, bounds.x, bounds.width),
            );
            if distance < nearest.0 {
                let unit = unit(paragraph, paragraph.position_at(point - bounds.position()), kind);
                nearest = (distance, (index, unit.start)..(index, unit.end));
            }
        });
        nearest.1
    }

    pub fn select(&mut self, selected: &Range<ArticlePosition>) {
        self.each(|index, _, paragraph| {
            let clamped =
                |place: ArticlePosition| place.clamp((index, (0, 0)), (index, paragraph.end())).1;
            paragraph.selected = clamped(selected.start)..clamped(selected.end);
        });
    }

    /// Selects a range of the article, or nothing, and returns where that is drawn.
    pub fn select_range(
        &mut self,
        range: Option<&Range<TextPoint>>,
        blocks: &[Block],
    ) -> Range<ArticlePosition> {
        let mut selected: Option<Range<ArticlePosition>> = None;
        self.each(|index, _, paragraph| {
            let positions = range.and_then(|range| paragraph.positions_of(range, blocks));
            if let Some(Range { start, end }) = positions {
                selected.get_or_insert((index, start)..(index, end)).end = (index, end);
            }
            paragraph.selected = positions.unwrap_or_default();
        });
        selected.unwrap_or_default()
    }

    pub fn mark(&mut self, finder: &MatchFinder, mut current: Option<usize>) {
        self.each(|_, _, paragraph| {
            let count = paragraph.mark(finder, current);
            current = current.and_then(|number| number.checked_sub(count));
        });
    }

    pub fn hovered_link(&mut self) -> Option<Url> {
        let mut found = None;
        self.each(|_, _, paragraph| {
            if let Some(Link::Away(url)) = paragraph.hovered_link() {
                found = Some(Url::clone(url));
            }
        });
        found
    }

    pub fn selected_text(&mut self, extent: Extent) -> String {
        let mut text = String::new();
        let mut previous: Option<Rectangle> = None;
        self.each(|_, bounds, paragraph| {
            let Range { start, end } = paragraph.selected;
            if start >= end {
                return;
            }
            text += match previous.replace(bounds) {
                None => "",
                Some(cell) if (cell.y - bounds.y).abs() < 1.0 => "\t",
                Some(piece) if bounds.y - piece.y - piece.height < 1.0 => "\n",
                Some(_) => "\n\n",
            };
            let lines = paragraph.lines().enumerate().take(end.0 + 1).skip(start.0);
            let parts = lines.filter_map(|(index, line)| {
                let from = if index == start.0 { start.1 } else { 0 };
                let bytes = from..if index == end.0 { end.1 } else { line.len() };
                line.get(if extent == Extent::WholeWords {
                    whole_words(line, bytes)
                } else {
                    bytes
                })
            });
            text += &parts.collect::<Vec<_>>().join("\n");
        });
        text.replace(['\u{200e}', '\u{200f}', super::joiners::JOINER], "")
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Exact,
    WholeWords,
}

/// Widens a range of the line to the words that it cuts.
fn whole_words(line: &str, bytes: Range<usize>) -> Range<usize> {
    let bounds = || line.split_word_bound_indices().map(|(start, _)| start).chain([line.len()]);
    let start = bounds().rfind(|bound| *bound <= bytes.start).unwrap_or(bytes.start);
    start..bounds().find(|bound| *bound >= bytes.end).unwrap_or(bytes.end)
}

fn unit(
    paragraph: &paragraph::State,
    (line, byte): TextPosition,
    kind: Kind,
) -> Range<TextPosition> {
    let text = paragraph.lines().nth(line).unwrap_or_default();
    let words = text.split_word_bound_indices().map(|(start, word)| start..start + word.len());
    let bytes = match kind {
        Kind::Single => byte..byte,
        Kind::Double => words.take_while(|word| word.start <= byte).last().unwrap_or(byte..byte),
        Kind::Triple => 0..text.len(),
    };
    (line, bytes.start)..(line, bytes.end)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_selection_widens_only_to_the_words_that_it_cuts() {
        let line = "the outer bank";
        assert_eq!(&line[super::whole_words(line, 1..6)], "the outer");
        assert_eq!(&line[super::whole_words(line, 4..9)], "outer");
    }
}
