//! This module draws an article's body from its blocks.

mod anchor_links;
mod card;
mod code;
mod figure;
mod flow;
mod formula;
#[cfg(test)]
mod highlight_tests;
mod highlights;
mod joiners;
mod paragraph;
mod paragraph_visitor;
mod paragraphs;
mod picture_tracker;
mod position;
mod reveal;
#[cfg(test)]
mod script_tests;
mod search_matches;
mod selection;
mod spoken;
mod stepping;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod text_origin;

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use iced::{Color, Element, Font};
use url::Url;

pub use anchor_links::{AnchorLinkFinder, DrawnLink};
pub use card::picture_room;
pub use highlights::TextSelection;
pub use position::Position;
pub use reveal::{RevealTarget, first_point_in_sight, reveal};
pub use search_matches::matches;
pub use selection::HAS_PRIMARY_SELECTION;
pub use stepping::{SelectionStep, TextUnit, sentence_from, stepped};

use super::{
    theme::{self, Colors},
    widgets::Bitmap,
};
use crate::model::{
    Block, Container, ContainerKind, Content, HighlightId, Link, MatchFinder, PlacedHighlight,
    Span, TextPoint, TextRole,
};

/// A long article is laid out in parts of this many bytes of text, which is about four screens.
const PART_WEIGHT: usize = 8000;
/// Laying out a block or a table cell costs as much as this many bytes of text, in addition to its
/// own text.
const WIDGET_WEIGHT: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BodyStyle {
    /// This is the size of body text in pixels, with the zoom applied. Every other length follows
    /// from it.
    pub size: f32,
    /// The screen has this many pixels for each of the layout's.
    pub density: f32,
    pub font: Font,
    pub mono: Font,
    pub text: Color,
    pub muted: Color,
    pub link: Color,
    pub rule: Color,
    /// This colour lies behind code and the placeholders of images.
    pub tint: Color,
    pub colors: &'static Colors,
}

impl BodyStyle {
    pub fn new(size: f32, colors: &'static Colors) -> Self {
        let Colors { text, muted, accent: link, rule, tint, .. } = *colors;
        Self {
            size,
            density: 1.0,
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

    /// Returns a length relative to the body text, in whole pixels so that lines stay sharp.
    fn em(&self, factor: f32) -> f32 {
        (self.size * factor).round()
    }
}

#[derive(Debug, Clone)]
pub enum PictureState {
    Loading,
    Blocked,
    Failed,
    /// Only the picture's width and height are kept, because it is too far from the screen to stay
    /// decoded.
    Measured((u32, u32)),
    Ready(Bitmap),
}

/// This is what the reader pane knows of an article besides its blocks.
#[derive(Default)]
pub struct BodyState {
    /// An image that has no entry here is still loading.
    pub pictures: HashMap<Url, PictureState>,
    /// These blocks have pictures near the screen, as [`Message::Near`] last reported.
    pub near: Vec<usize>,
    /// The link under the pointer leads here, as [`Message::Hovered`] last reported.
    pub hovered: Option<Url>,
    /// The user has opened or closed the details elements with these ids.
    pub toggled: HashSet<usize>,
    /// The animation with this address is playing.
    pub playing: Option<Url>,
    /// The episode with this address is playing in the bar.
    pub playing_episode: Option<Url>,
    /// The words that this finds are highlighted.
    pub finder: MatchFinder,
    /// The user has stepped to the match with this index in [`matches`].
    pub current_match: Option<usize>,
    pub highlights: Vec<PlacedHighlight>,
    pub selection: Option<TextSelection>,
}

impl BodyState {
    pub fn is_closed(&self, container: Container) -> bool {
        container.kind == ContainerKind::Details { is_open: self.toggled.contains(&container.id) }
    }

    pub fn toggle(&mut self, details: usize) {
        if !self.toggled.remove(&details) {
            self.toggled.insert(details);
        }
    }

    /// Returns whether the block lies inside closed details, other than as their summary.
    pub fn hides(&self, block: &Block) -> bool {
        let is_summary = matches!(block.content, Content::Text(TextRole::Summary, _));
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
    /// The user clicked a link, whose address is always one that can be opened.
    Link(Url),
    /// The user clicked a link to the block with this index.
    Anchor(usize),
    /// The pictures near the screen have changed. The blocks in sight come first, and then those
    /// within a screen of them.
    Near(Vec<usize>),
    /// The pointer is now over a link to this address, or over none.
    Hovered(Option<Url>),
    /// The user wants this block's picture in the viewer.
    View(usize),
    /// The user wants to start or stop this animation.
    Animate(Url),
    Play(Url),
    /// The user clicked this time in an episode's notes, in seconds.
    Moment(u32),
    Save {
        url: Url,
        is_video: bool,
    },
    /// The user wants to copy the listing that starts at this block.
    Copy(usize),
    /// The user wants to open or close the details with this id.
    Toggle(usize),
    /// The pointer has selected this text, or none.
    Selected(Option<Range<TextPoint>>),
    /// The user wants to edit this highlight's note.
    EditNote(HighlightId),
    /// The user right-clicked while this text was selected. The position is given as if the article
    /// were not scrolled.
    Menu {
        x: f32,
        y: f32,
        selected: String,
        /// This is the selection widened to whole words, which are all that a search finds.
        words: String,
    },
}

impl From<Link> for Message {
    fn from(link: Link) -> Self {
        match link {
            Link::Away(url) => Self::Link(Url::clone(&url)),
            Link::Anchor(block) => Self::Anchor(block),
            Link::Moment(seconds) => Self::Moment(seconds),
        }
    }
}

/// Draws `blocks`, which must be a whole article or its beginning.
pub fn view<'a>(
    blocks: &'a [Block],
    body_state: &'a BodyState,
    body_style: BodyStyle,
) -> Element<'a, Message> {
    let flow = flow::Flow { body_state, body_style, depth: 0, bullet_level: 0 };
    selection::selectable(
        picture_tracker::PictureTracker::new(blocks, body_state),
        flow.column(blocks, 0),
    )
}

/// Returns the end of the part that starts at the block `from`. A part holds at least one block
/// unless the article has ended.
pub fn part_end(blocks: &[Block], from: usize, body_state: &BodyState) -> usize {
    let mut weight = 0;
    let last = blocks.iter().enumerate().skip(from).find(|(_, block)| {
        weight += if body_state.hides(block) { 0 } else { layout_weight(block) };
        weight >= PART_WEIGHT
    });
    last.map_or(blocks.len(), |(index, _)| index + 1)
}

/// Estimates what share of the article's height the blocks before `end` have. It is never 0.
pub fn share_before(blocks: &[Block], end: usize, body_state: &BodyState) -> f32 {
    if end >= blocks.len() {
        return 1.0;
    }
    let weight = |blocks: &[Block]| -> usize {
        blocks.iter().filter(|block| !body_state.hides(block)).map(layout_weight).sum()
    };
    let before = weight(&blocks[..end]).max(1);
    before as f32 / (before + weight(&blocks[end..])) as f32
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
