//! This module stacks an article's blocks, with the quotes and lists around them and the space
//! between them.

use iced::{
    Alignment, Color, Element, Fill, Length, Padding, border,
    widget::{Column, Container, Row, button, column, container, row, space},
};

use super::{Look, Message, Scene, card, code, figure, jump, sight, table, text::Type};
use crate::{
    gui::{
        theme,
        widgets::{self, Icon, Weight},
    },
    model::{Block, Container as Group, ContainerKind, Content, Marker, Role, unstyled},
};

const BULLETS: [&str; 3] = ["•", "◦", "–"];
/// A list item longer than this, which is about two lines, is spaced more like a paragraph.
const LONG_ITEM_BYTES: usize = 160;

#[derive(Clone, Copy)]
pub struct Flow<'a> {
    pub scene: &'a Scene,
    pub look: Look,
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
                None => self.pieces(group, first + at),
            };
            let above = blocks[..at].last().map_or(0.0, |previous| gap(previous, &group[0]));
            stack = stack.push(container(content).padding(Padding::ZERO.top(self.look.em(above))));
            at += group.len();
        }
        stack.into()
    }

    fn contained(
        self,
        container: Group,
        blocks: &'a [Block],
        first: usize,
        gutter: f32,
    ) -> Element<'a, Message> {
        let look = self.look;
        let mut inner = Self { depth: self.depth + 1, ..self };
        let beside = |margin, content| beside(margin, content, blocks[0].right_to_left);
        match container.kind {
            ContainerKind::List => inner.column(blocks, first),
            ContainerKind::Details { .. } => inner.details(container, blocks, first),
            ContainerKind::Quote => {
                inner.look.text = mix(look.text, look.muted);
                let bar = filled(mix(look.rule, mix(look.rule, look.muted)), 1.5).width(3);
                let row = beside(bar.height(Fill).into(), inner.column(blocks, first));
                row.spacing(look.em(1.0)).height(Length::Shrink).into()
            }
            ContainerKind::Item(marker) => {
                inner.bullet_level += usize::from(marker == Marker::Bullet);
                let marker = self.marker(marker, &blocks[0], gutter);
                beside(marker, inner.column(blocks, first)).spacing(look.em(0.5)).into()
            }
            ContainerKind::Definition => {
                beside(space().width(look.em(1.5)).into(), inner.column(blocks, first)).into()
            }
            ContainerKind::Footnotes => {
                inner.look.size = look.em(0.88);
                let notes = inner.column(blocks, first);
                if blocks[0].content == Content::Rule {
                    return notes;
                }
                column![rule(look), notes].spacing(look.em(1.4)).into()
            }
        }
    }

    /// Returns a width that fits the longest list marker among these blocks.
    fn gutter(self, blocks: &[Block]) -> f32 {
        let lengths = blocks.iter().filter_map(|block| match block.within.get(self.depth)?.kind {
            ContainerKind::Item(marker) => Some(marker.label().chars().count()),
            _ => None,
        });
        self.look.em((0.55 * lengths.max().unwrap_or(0) as f32).max(1.15))
    }

    fn marker(self, marker: Marker, opening: &Block, width: f32) -> Element<'a, Message> {
        let label = match marker {
            Marker::Bullet => BULLETS[self.bullet_level % BULLETS.len()].to_owned(),
            _ if opening.right_to_left => format!(".{}", marker.label().trim_end_matches('.')),
            _ => marker.label(),
        };
        let role = match opening.content {
            Content::Text(role @ Role::Heading(_), _) => role,
            _ => Role::Paragraph,
        };
        let label = iced::widget::text(label)
            .font(self.look.font)
            .size(self.look.size)
            .line_height(Type::of(role, opening.right_to_left, self.look).line_height())
            .shaping(iced::widget::text::Shaping::Advanced)
            .wrapping(iced::widget::text::Wrapping::None)
            .color(self.look.muted);
        let side = if opening.right_to_left { Alignment::Start } else { Alignment::End };
        container(label).width(width).align_x(side).into()
    }

    /// Draws one block together with the blocks that continue it.
    fn pieces(self, blocks: &'a [Block], first: usize) -> Element<'a, Message> {
        let pieces = blocks.iter().zip(first..).map(|(block, index)| {
            let piece = self.block(block, index);
            if block.is_target { container(piece).id(jump::id(index)).into() } else { piece }
        });
        let stack = Column::with_children(pieces);
        match blocks[0].content {
            Content::Text(Role::Code, _) => code::view(stack.into(), first, self.look),
            _ => stack.width(Fill).into(),
        }
    }

    /// Draws a details element, whose summary is a button that opens and closes the rest.
    fn details(self, details: Group, blocks: &'a [Block], first: usize) -> Element<'a, Message> {
        let (look, is_closed) = (self.look, self.scene.is_closed(details));
        let words = if let Content::Text(_, spans) = &blocks[0].content {
            unstyled(spans)
        } else {
            String::new()
        };
        let sign = widgets::icon(if is_closed { Icon::ChevronRight } else { Icon::ChevronDown })
            .size(look.size);
        let summary = figure::label(&words, 1.0, look.text, look).font(theme::bold());
        let summary = row![sign, summary].spacing(look.em(0.3)).align_y(Alignment::Center);
        let switch =
            button(summary).padding([2, 0]).width(Fill).style(widgets::button_style(Weight::Quiet));
        let switch = container(widgets::pressable(switch, Some(Message::Toggle(details.id))))
            .id(jump::id(first));
        let rest = (!is_closed).then(|| {
            container(self.column(&blocks[1..], first + 1))
                .padding(Padding::ZERO.left(look.em(1.3)))
        });
        column![switch, rest].spacing(look.em(0.5)).into()
    }

    fn block(self, block: &'a Block, index: usize) -> Element<'a, Message> {
        let look = self.look;
        match &block.content {
            Content::Text(role, spans) => Type::of(*role, block.right_to_left, look).set(spans),
            Content::Image(image) => {
                let picture = container(super::spoken::image(
                    figure::image(image, index, self.scene, look),
                    image,
                ))
                .id(sight::id(index));
                let title = !image.title.is_empty();
                let title = title.then(|| {
                    Type::of(Role::Caption, block.right_to_left, look).set_plain(&image.title)
                });
                column![picture, title].spacing(look.em(0.6)).into()
            }
            Content::Embed(embed) => {
                let picture = embed.picture.as_ref().and_then(|url| self.scene.pictures.get(url));
                container(card::view(embed, picture, look)).id(sight::id(index)).into()
            }
            Content::Table(table) => table::view(table, block.right_to_left, look),
            Content::Rule => rule(look),
        }
    }
}

/// Returns the space between two blocks, relative to the size of the text.
fn gap(above: &Block, below: &Block) -> f32 {
    let shared = below.depth_shared_with(above);
    let opens = below.within.get(shared).map(|container| container.kind);
    let in_item = below.within[..shared].last().map(|container| container.kind);
    let in_item = matches!(in_item, Some(ContainerKind::Item(_)));
    match (&above.content, &below.content, opens) {
        (_, _, Some(ContainerKind::Footnotes)) => 2.0,
        (Content::Text(Role::Heading(_), _), ..) => 0.6,
        (_, Content::Text(Role::Heading(1..=3), _), _) => 1.8,
        (_, Content::Text(Role::Heading(_), _), _) => 1.5,
        (Content::Rule, ..) | (_, Content::Rule, _) => 1.6,
        (Content::Text(Role::Caption, _), Content::Text(Role::Caption, _), _)
        | (_, _, Some(ContainerKind::Definition)) => 0.2,
        (Content::Text(Role::Paragraph, spans), _, Some(ContainerKind::Item(_))) => {
            let length: usize = spans.iter().map(|span| span.text.len()).sum();
            if length > LONG_ITEM_BYTES { 0.8 } else { 0.4 }
        }
        (_, _, Some(ContainerKind::List)) if in_item => 0.4,
        (_, Content::Text(Role::Caption, _), _) => 0.6,
        (Content::Image(_), Content::Image(_), _) => 0.8,
        (Content::Image(_) | Content::Table(_) | Content::Text(Role::Caption, _), ..)
        | (_, Content::Image(_) | Content::Table(_), _) => 1.4,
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

fn rule<'a>(look: Look) -> Element<'a, Message> {
    filled(look.rule, 0.0).width(Fill).height(1).into()
}

pub fn filled<'a>(color: Color, radius: f32) -> Container<'a, Message> {
    container(space()).style(move |_| container::background(color).border(border::rounded(radius)))
}

pub fn mix(a: Color, b: Color) -> Color {
    let [red, green, blue, alpha] =
        [(a.r, b.r), (a.g, b.g), (a.b, b.b), (a.a, b.a)].map(|(a, b)| f32::midpoint(a, b));
    Color::from_rgba(red, green, blue, alpha)
}
