//! An article's body, drawn from its blocks.

mod figure;
mod flow;
mod jump;
mod paragraph;
mod script;
mod selection;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod visit;

use std::collections::HashMap;

use iced::{Color, Element, Font, widget::image};
use url::Url;

pub use jump::jump_to;

use crate::model::{Block, Content, Link, Span};

/// About four screens of text, in bytes.
const PART_WEIGHT: usize = 8000;
/// What a block or table cell costs to lay out beside its text, in the same unit.
const WIDGET_WEIGHT: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Look {
    /// Body text in pixels, with the zoom applied. Every other length follows from it.
    pub size: f32,
    pub font: Font,
    pub mono: Font,
    pub text: Color,
    pub muted: Color,
    pub link: Color,
    pub rule: Color,
    /// Behind code and stand-ins for images.
    pub tint: Color,
    pub selection: Color,
}

impl Look {
    /// A length relative to the body text, in whole pixels so that lines stay sharp.
    fn em(&self, factor: f32) -> f32 {
        (self.size * factor).round()
    }
}

#[derive(Debug, Clone)]
pub enum Picture {
    Loading,
    Blocked,
    Failed,
    Ready { handle: image::Handle, width: u32, height: u32 },
}

#[derive(Debug, Clone, PartialEq)]
pub enum Clicked {
    /// Always openable.
    Link(Url),
    /// The index of a block. Lay the article out that far, then call `jump_to`.
    Anchor(usize),
    /// A right click, with where it fell, as if the article were not scrolled, and the text that is selected.
    Menu { x: f32, y: f32, selected: String },
}

impl From<Link> for Clicked {
    fn from(link: Link) -> Self {
        match link {
            Link::Away(url) => Self::Link(Url::clone(&url)),
            Link::Anchor(block) => Self::Anchor(block),
        }
    }
}

/// `blocks` is an article or its beginning. An image missing from `pictures` is loading.
pub fn view<'a>(
    blocks: &'a [Block],
    pictures: &'a HashMap<Url, Picture>,
    look: Look,
) -> Element<'a, Clicked> {
    let flow = flow::Flow { pictures, look, depth: 0, bullet_level: 0 };
    selection::selectable(blocks.as_ptr().addr(), flow.column(blocks, 0))
}

/// Where the part that starts at the block `from` ends. It always moves on, up to the end.
pub fn part_end(blocks: &[Block], from: usize) -> usize {
    let mut weight = 0;
    let last = blocks.iter().enumerate().skip(from).find(|(_, block)| {
        weight += layout_weight(block);
        weight >= PART_WEIGHT
    });
    last.map_or(blocks.len(), |(index, _)| index + 1)
}

fn layout_weight(block: &Block) -> usize {
    let text =
        |spans: &[Span]| WIDGET_WEIGHT + spans.iter().map(|span| span.text.len()).sum::<usize>();
    match &block.content {
        Content::Text(_, spans) => text(spans),
        Content::Table(table) => table.rows.iter().flatten().map(|cell| text(&cell.spans)).sum(),
        Content::Image(_) | Content::Embed(_) | Content::Rule => 2 * WIDGET_WEIGHT,
    }
}
