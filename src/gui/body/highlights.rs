//! This module puts the highlights and the selection into an article's paragraphs, and draws each
//! note below the paragraph in which its highlight ends.

use std::ops::Range;

use iced::{
    Element, Fill, Point, padding,
    widget::{Column, button, column, container, row},
};

use super::{BodyState, BodyStyle, Message, paragraphs::Paragraphs};
use crate::{
    gui::{
        theme,
        widgets::{self, ButtonKind, Icon},
    },
    i18n::t,
    model::{Block, Highlight, PlacedHighlight, TextPoint},
};

/// The text that the user has selected.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TextSelection {
    pub range: Range<TextPoint>,
    /// The arrow keys move the selection, and do not scroll.
    pub follows_keys: bool,
}

impl Paragraphs<'_, '_> {
    pub(super) fn paint_highlights(&mut self, highlights: &[PlacedHighlight], blocks: &[Block]) {
        self.each(|_, _, paragraph| {
            let Some(origin) = paragraph.origin else { return };
            let parts: Vec<_> =
                highlights.iter().filter_map(|placed| origin.part_of(placed.range()?)).collect();
            if parts != paragraph.highlighted_points {
                paragraph.highlighted =
                    parts.iter().filter_map(|part| paragraph.positions_of(part, blocks)).collect();
                paragraph.highlighted_points = parts;
            }
        });
    }

    /// Returns the range of the innermost highlight at the pointer.
    pub(super) fn highlight_at(
        &mut self,
        pointer: Point,
        highlights: &[PlacedHighlight],
        blocks: &[Block],
    ) -> Option<Range<TextPoint>> {
        let mut point = None;
        self.each(|_, bounds, paragraph| {
            if bounds.contains(pointer) && !paragraph.highlighted.is_empty() {
                let position = paragraph.position_at(pointer - bounds.position());
                point = paragraph.point_of(position, blocks);
            }
        });
        let point = point?;
        let mut ranges = highlights.iter().filter_map(PlacedHighlight::range);
        ranges.rfind(|range| range.contains(&point)).cloned()
    }

    /// Returns the range of the article that the paragraphs have selected.
    pub(super) fn selected_range(&mut self, blocks: &[Block]) -> Option<Range<TextPoint>> {
        let mut points = Vec::new();
        self.each(|_, _, paragraph| {
            let Range { start, end } = paragraph.selected;
            if start < end {
                points.extend([start, end].iter().filter_map(|at| paragraph.point_of(*at, blocks)));
            }
        });
        // The cells of a right-to-left table are not drawn in the order of the text.
        let range = *points.iter().min()?..*points.iter().max()?;
        (range.start < range.end).then_some(range)
    }
}

/// Adds to the drawing of these blocks the notes of the highlights that end in them.
pub fn with_notes<'a>(
    drawn: Element<'a, Message>,
    blocks: Range<usize>,
    body_state: &'a BodyState,
    body_style: BodyStyle,
) -> Element<'a, Message> {
    let ends_here =
        |placed: &&PlacedHighlight| placed.range().is_some_and(|it| blocks.contains(&it.end.block));
    let ending = body_state.highlights.iter().filter(ends_here);
    let ending: Vec<&Highlight> = ending.map(|placed| &placed.highlight).collect();
    let notes = ending.iter().filter_map(|highlight| {
        let subject = (ending.len() > 1).then(|| highlight.passage.quote.opening());
        note(highlight, subject, body_style)
    });
    let notes: Vec<_> = notes.collect();
    if notes.is_empty() {
        return drawn;
    }
    Column::new().push(drawn).extend(notes).spacing(body_style.em(0.4)).width(Fill).into()
}

/// Draws a highlight's note as a button that edits it. `subject` tells which of a paragraph's several
/// highlights it belongs to.
fn note(
    highlight: &Highlight,
    subject: Option<String>,
    body_style: BodyStyle,
) -> Option<Element<'_, Message>> {
    let words = highlight.note.as_deref()?;
    let size = body_style.em(0.85);
    let symbol = widgets::icon(Icon::StickyNote).size(size).color(body_style.colors.success);
    let shown = widgets::body(highlight.abridged_note()?).size(size).font(theme::sans());
    let content = row![
        container(symbol).padding(padding::top(body_style.em(0.15))),
        column![subject.map(widgets::small), shown.width(Fill)].width(Fill)
    ];
    let style = move |theme: &_, status| {
        let style = widgets::button_style(ButtonKind::Quiet)(theme, status);
        button::Style { background: style.background.or(Some(body_style.tint.into())), ..style }
    };
    let card = button(content.spacing(body_style.em(0.5)))
        .padding([body_style.em(0.4), body_style.em(0.6)])
        .width(Fill)
        .style(style);
    let meaning = move || widgets::Role::Button.named(t!("highlight-note", note = words));
    Some(widgets::press(card, Some(Message::EditNote(highlight.id)), meaning))
}
