//! This module stacks an article's blocks, with the quotes and lists around them and the space
//! between them.

use iced::{
    Alignment, Color, Element, Fill, Length, Padding, border,
    widget::{Column, Container, Row, button, column, container, row, space},
};

use super::{
    BodyState, BodyStyle, Message, card, code, figure, formula, highlights, picture_tracker,
    position, table, text::TextStyle, text_origin::TextOrigin,
};
use crate::{
    gui::{
        theme,
        widgets::{self, ButtonKind, Icon},
    },
    model::{
        Block, Container as Group, ContainerKind, Content, Marker, TextPoint, TextRole, unstyled,
    },
};

const BULLETS: [&str; 3] = ["•", "◦", "–"];
/// A list item longer than this, which is about two lines, is spaced more like a paragraph.
const LONG_ITEM_BYTES: usize = 160;

#[derive(Clone, Copy)]
pub struct Flow<'a> {
    pub body_state: &'a BodyState,
    pub body_style: BodyStyle,
    /// This many of each block's containers are already drawn around this flow.
    pub depth: usize,
    pub bullet_level: usize,
}

impl<'a> Flow<'a> {
    /// Stacks the blocks in a column. `first` is the index of `blocks[0]` in the article.
    pub fn column(self, blocks: &'a [Block], first: usize) -> Element<'a, Message> {
        let belong_together = |a: &Block, b: &Block| match b.within.get(self.depth) {
            Some(container) => a.within.get(self.depth) == Some(container),
            None => b.continues,
        };
        let gutter = self.gutter(blocks);
        let mut stack = Column::new().width(Fill);
        let mut at = 0;
        for group in blocks.chunk_by(belong_together) {
            let content = match group[0].within.get(self.depth) {
                Some(container) => self.contained(*container, group, first + at, gutter),
                None => {
                    let indexes = first + at..first + at + group.len();
                    let drawn = self.pieces(group, first + at);
                    highlights::with_notes(drawn, indexes, self.body_state, self.body_style)
                }
            };
            let previous = blocks[..at].last();
            let content = if self.starts_footnotes(previous, &group[0]) {
                column![rule(self.body_style), content].spacing(self.body_style.em(1.4)).into()
            } else {
                content
            };
            let above = previous.map_or(0.0, |previous| gap(previous, &group[0]));
            stack = stack
                .push(container(content).padding(Padding::ZERO.top(self.body_style.em(above))));
            at += group.len();
        }
        stack.into()
    }

    /// Returns whether the footnotes start at this block, with no rule of their own above them.
    fn starts_footnotes(self, previous: Option<&Block>, block: &Block) -> bool {
        let is_footnote = |block: &Block| {
            block
                .within
                .get(self.depth)
                .is_some_and(|around| around.kind == ContainerKind::Footnotes)
        };
        is_footnote(block)
            && block.content != Content::Rule
            && !previous
                .is_some_and(|previous| is_footnote(previous) || previous.content == Content::Rule)
    }

    fn contained(
        self,
        container: Group,
        blocks: &'a [Block],
        first: usize,
        gutter: f32,
    ) -> Element<'a, Message> {
        let body_style = self.body_style;
        let mut inner = Self { depth: self.depth + 1, ..self };
        let beside = |margin, content| beside(margin, content, blocks[0].right_to_left);
        match container.kind {
            ContainerKind::List => inner.column(blocks, first),
            ContainerKind::Details { .. } => inner.details(container, blocks, first),
            ContainerKind::Quote => {
                inner.body_style.text = mix(body_style.text, body_style.muted);
                let bar = filled(mix(body_style.rule, mix(body_style.rule, body_style.muted)), 1.5)
                    .width(3);
                let row = beside(bar.height(Fill).into(), inner.column(blocks, first));
                row.spacing(body_style.em(1.0)).height(Length::Shrink).into()
            }
            ContainerKind::Item(marker) => {
                inner.bullet_level += usize::from(marker == Marker::Bullet);
                let marker = self.marker(marker, &blocks[0], gutter);
                beside(marker, inner.column(blocks, first)).spacing(body_style.em(0.5)).into()
            }
            ContainerKind::Definition => {
                beside(space().width(body_style.em(1.5)).into(), inner.column(blocks, first)).into()
            }
            ContainerKind::Footnotes => {
                inner.body_style.size = body_style.em(0.88);
                inner.column(blocks, first)
            }
        }
    }

    /// Returns a width that fits the longest list marker among these blocks.
    fn gutter(self, blocks: &[Block]) -> f32 {
        let lengths = blocks.iter().filter_map(|block| match block.within.get(self.depth)?.kind {
            ContainerKind::Item(marker) => Some(marker.label().chars().count()),
            _ => None,
        });
        self.body_style.em((0.55 * lengths.max().unwrap_or(0) as f32).max(1.15))
    }

    fn marker(self, marker: Marker, opening: &Block, width: f32) -> Element<'a, Message> {
        let label = match marker {
            Marker::Bullet => BULLETS[self.bullet_level % BULLETS.len()].to_owned(),
            _ if opening.right_to_left => format!(".{}", marker.label().trim_end_matches('.')),
            _ => marker.label(),
        };
        let role = match opening.content {
            Content::Text(role @ TextRole::Heading(_), _) => role,
            _ => TextRole::Paragraph,
        };
        let label = iced::widget::text(label)
            .font(self.body_style.font)
            .size(self.body_style.size)
            .line_height(TextStyle::of(role, opening.right_to_left, self.body_style).line_height())
            .shaping(iced::widget::text::Shaping::Advanced)
            .wrapping(iced::widget::text::Wrapping::None)
            .color(self.body_style.muted);
        let side = if opening.right_to_left { Alignment::Start } else { Alignment::End };
        container(label).width(width).align_x(side).into()
    }

    /// Draws one block together with the blocks that continue it.
    fn pieces(self, blocks: &'a [Block], first: usize) -> Element<'a, Message> {
        let pieces = blocks
            .iter()
            .zip(first..)
            .map(|(block, index)| position::indexed(index, self.block(block, index)));
        let stack = Column::with_children(pieces);
        match blocks[0].content {
            Content::Text(TextRole::Code, _) => code::view(stack.into(), first, self.body_style),
            _ => stack.width(Fill).into(),
        }
    }

    /// Draws a details element, whose summary is a button that opens and closes the rest.
    fn details(self, details: Group, blocks: &'a [Block], first: usize) -> Element<'a, Message> {
        let body_style = self.body_style;
        let is_closed = self.body_state.is_closed(details);
        let words = if let Content::Text(_, spans) = &blocks[0].content {
            unstyled(spans)
        } else {
            String::new()
        };
        let sign = widgets::icon(if is_closed { Icon::ChevronRight } else { Icon::ChevronDown })
            .size(body_style.size);
        let summary = widgets::line(words).size(body_style.size).font(theme::bold()).lines(12);
        let summary = row![sign, summary].spacing(body_style.em(0.3)).align_y(Alignment::Center);
        let switch = button(summary)
            .padding([2, 0])
            .width(Fill)
            .style(widgets::button_style(ButtonKind::Quiet));
        let switch =
            position::indexed(first, widgets::pressable(switch, Some(Message::Toggle(details.id))));
        let rest = (!is_closed).then(|| {
            container(self.column(&blocks[1..], first + 1))
                .padding(Padding::ZERO.left(body_style.em(1.3)))
        });
        column![switch, rest].spacing(body_style.em(0.5)).into()
    }

    fn block(self, block: &'a Block, index: usize) -> Element<'a, Message> {
        let body_style = self.body_style;
        match &block.content {
            Content::Text(role, spans) => {
                let origin = Some(TextOrigin::new(TextPoint { block: index, byte: 0 }, spans));
                let setting =
                    TextStyle { origin, ..TextStyle::of(*role, block.right_to_left, body_style) };
                match role {
                    TextRole::Formula => formula::view(spans, &setting),
                    _ => setting.set(spans),
                }
            }
            Content::Image(image) => {
                let picture = container(super::spoken::image(
                    figure::image(image, index, self.body_state, body_style),
                    image,
                ))
                .id(picture_tracker::id(index));
                let title = !image.title.is_empty();
                let title = title.then(|| {
                    TextStyle::of(TextRole::Caption, block.right_to_left, body_style)
                        .set_plain(&image.title)
                });
                column![picture, title].spacing(body_style.em(0.6)).into()
            }
            Content::Embed(embed) => {
                let picture =
                    embed.picture.as_ref().and_then(|url| self.body_state.pictures.get(url));
                container(card::view(embed, picture, self.body_state, body_style))
                    .id(picture_tracker::id(index))
                    .into()
            }
            Content::Table(table) => table::view(table, index, block.right_to_left, body_style),
            Content::Rule => rule(body_style),
        }
    }
}

/// Returns the space between two blocks, relative to the size of the text.
fn gap(above: &Block, below: &Block) -> f32 {
    let shared = below.depth_shared_with(above);
    let opens = below.within.get(shared).map(|container| container.kind);
    let in_item = below.within[..shared].last().map(|container| container.kind);
    let in_item = matches!(in_item, Some(ContainerKind::Item(_)));
    let follows_footnote =
        above.within.iter().any(|around| around.kind == ContainerKind::Footnotes);
    let is_number = |spans| unstyled(spans).trim_matches(['[', ']']).parse::<u32>().is_ok();
    match (&above.content, &below.content, opens) {
        (_, _, Some(ContainerKind::Footnotes)) if follows_footnote => 1.05,
        (_, _, Some(ContainerKind::Footnotes)) => 2.0,
        // Substack and Sphinx give a note's number a line of its own.
        (Content::Text(_, spans), _, None) if follows_footnote && is_number(spans) => 0.2,
        (Content::Text(TextRole::Heading(_), _), ..) => 0.6,
        (_, Content::Text(TextRole::Heading(1..=3), _), _) => 1.8,
        (_, Content::Text(TextRole::Heading(_), _), _) => 1.5,
        (Content::Rule, ..) | (_, Content::Rule, _) => 1.6,
        (Content::Text(TextRole::Caption, _), Content::Text(TextRole::Caption, _), _)
        | (_, _, Some(ContainerKind::Definition)) => 0.2,
        (Content::Text(TextRole::Paragraph, spans), _, Some(ContainerKind::Item(_))) => {
            let length: usize = spans.iter().map(|span| span.text.len()).sum();
            if length > LONG_ITEM_BYTES { 0.8 } else { 0.4 }
        }
        (_, _, Some(ContainerKind::List)) if in_item => 0.4,
        (_, Content::Text(TextRole::Caption, _), _) => 0.6,
        (Content::Image(_), Content::Image(_), _) => 0.8,
        (Content::Image(_) | Content::Table(_) | Content::Text(TextRole::Caption, _), ..)
        | (_, Content::Image(_) | Content::Table(_), _) => 1.4,
        (Content::Text(TextRole::Formula, _), ..) | (_, Content::Text(TextRole::Formula, _), _) => {
            0.7
        }
        _ if in_item => 0.7,
        _ => 1.05,
    }
}

/// Puts `margin` beside `content`, on the side where lines start.
fn beside<'a>(
    margin: Element<'a, Message>,
    content: Element<'a, Message>,
    right_to_left: bool,
) -> Row<'a, Message> {
    Row::with_children(if right_to_left { [content, margin] } else { [margin, content] })
}

fn rule<'a>(body_style: BodyStyle) -> Element<'a, Message> {
    filled(body_style.rule, 0.0).width(Fill).height(1).into()
}

pub fn filled<'a>(color: Color, radius: f32) -> Container<'a, Message> {
    container(space()).style(move |_| container::background(color).border(border::rounded(radius)))
}

pub fn mix(a: Color, b: Color) -> Color {
    let [red, green, blue, alpha] =
        [(a.r, b.r), (a.g, b.g), (a.b, b.b), (a.a, b.a)].map(|(a, b)| f32::midpoint(a, b));
    Color::from_rgba(red, green, blue, alpha)
}
