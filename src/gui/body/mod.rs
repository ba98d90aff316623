//! An article's body, drawn from its blocks.

mod card;
mod code;
mod figure;
mod flow;
mod found;
mod jump;
mod paragraph;
mod selection;
mod sight;
mod spoken;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod visit;

use std::collections::{HashMap, HashSet};

use iced::{Color, Element, Font};
use url::Url;

pub use card::picture_room;
pub use found::{matches, reveal_match};
pub use jump::jump_to;

use super::{
    theme::{self, Colors},
    widgets::Bitmap,
};
use crate::model::{Block, Container, ContainerKind, Content, Finder, Link, Role, Span};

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
    pub colors: &'static Colors,
}

impl Look {
    pub fn new(size: f32, colors: &'static Colors) -> Self {
        let Colors { text, muted, accent: link, rule, tint, .. } = *colors;
        Self {
            size,
            font: theme::sans(),
            mono: theme::mono(),
            text,
            muted,
            link,
            rule,
            tint,
            colors,
        }
    }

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
    /// Its width and height, while it is too far from the screen to be kept decoded.
    Measured((u32, u32)),
    Ready(Bitmap),
}

/// What the reader knows of an article beside its blocks.
#[derive(Default)]
pub struct Scene {
    /// An image that is missing is loading.
    pub pictures: HashMap<Url, Picture>,
    /// As last told by [`Message::Near`].
    pub near: Vec<usize>,
    /// As last told by [`Message::Hovered`].
    pub hovered: Option<Url>,
    /// The ids of the details that the user has opened or closed.
    pub toggled: HashSet<usize>,
    /// The animation that is running.
    pub playing: Option<Url>,
    /// What it finds is marked.
    pub finder: Finder,
    /// The one of [`matches`] that the user has stepped to.
    pub current_match: Option<usize>,
}

impl Scene {
    pub fn is_closed(&self, container: Container) -> bool {
        container.kind == ContainerKind::Details { is_open: self.toggled.contains(&container.id) }
    }

    pub fn toggle(&mut self, details: usize) {
        if !self.toggled.remove(&details) {
            self.toggled.insert(details);
        }
    }

    /// Whether it lies inside closed details, other than as their summary.
    pub fn hides(&self, block: &Block) -> bool {
        let is_summary = matches!(block.content, Content::Text(Role::Summary, _));
        block
            .within
            .iter()
            .rev()
            .skip(usize::from(is_summary))
            .any(|around| self.is_closed(*around))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    /// Always openable.
    Link(Url),
    /// The index of a block. Lay the article out that far, then call `jump_to`.
    Anchor(usize),
    /// The blocks whose pictures are in sight, and then those within a screen of it.
    Near(Vec<usize>),
    /// Where the link under the pointer leads.
    Hovered(Option<Url>),
    /// Show this block's picture in the viewer.
    View(usize),
    /// Start or stop an animation.
    Animate(Url),
    Play(Url),
    Save {
        url: Url,
        is_video: bool,
    },
    /// Copy the listing that starts at this block.
    Copy(usize),
    /// Open or close the details with this id.
    Toggle(usize),
    /// A right click, with where it fell, as if the article were not scrolled, and the text that is selected.
    Menu {
        x: f32,
        y: f32,
        selected: String,
    },
}

impl From<Link> for Message {
    fn from(link: Link) -> Self {
        match link {
            Link::Away(url) => Self::Link(Url::clone(&url)),
            Link::Anchor(block) => Self::Anchor(block),
        }
    }
}

/// `blocks` is an article or its beginning.
pub fn view<'a>(blocks: &'a [Block], scene: &'a Scene, look: Look) -> Element<'a, Message> {
    let flow = flow::Flow { scene, look, depth: 0, bullet_level: 0 };
    selection::selectable(sight::Sight::new(blocks, scene), flow.column(blocks, 0))
}

/// Where the part that starts at the block `from` ends. It always moves on, up to the end.
pub fn part_end(blocks: &[Block], from: usize, scene: &Scene) -> usize {
    let mut weight = 0;
    let last = blocks.iter().enumerate().skip(from).find(|(_, block)| {
        weight += if scene.hides(block) { 0 } else { layout_weight(block) };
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
