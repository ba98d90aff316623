//! Collects blocks as the walk over the document finds them.

use std::collections::HashMap;

use url::Url;

use super::text::{self, ParagraphBuilder};
use super::{MAX_ADDRESS_BYTES, code, formulas, lead};
use crate::model::{
    Block, Body, Container, ContainerKind, Content, Link, Span, SpanStyle, TextRole, is_web,
    unstyled,
};
use crate::parse::maths::{FormulaReader, ReadFormula};

/// Quotes and lists nested deeper than this are not indented further, since that would leave no
/// room for their text.
const MAX_CONTAINERS: usize = 12;

/// What an element hands down to those inside it.
#[derive(Clone, Default)]
pub struct Inherited {
    pub role: TextRole,
    pub style: SpanStyle,
    pub link: Option<Link>,
    /// Whether the publisher said `dir="rtl"`.
    pub right_to_left: bool,
    /// Whether the publisher said `white-space: pre-wrap`, or the like.
    pub keeps_lines: bool,
    /// The programming language of the enclosing code listing.
    pub language: Option<&'static str>,
    pub depth: usize,
}

#[derive(Default)]
pub struct BlockBuilder {
    blocks: Vec<Block>,
    paragraph: ParagraphBuilder,
    pub formulas: FormulaReader,
    /// The role, stated direction and language of the paragraph being gathered.
    pending: (TextRole, bool, Option<&'static str>),
    /// How many more bytes of code may be highlighted.
    highlighting_left: usize,
    /// The length of all the addresses that the blocks have been given.
    address_bytes: usize,
    within: Vec<Container>,
    containers_made: usize,
    /// The block that each anchor stands in. Until `finish` runs, a `Link::Anchor` holds a key of
    /// this map and not a block's index.
    targets: HashMap<usize, usize>,
    /// The index that the table will get among the blocks, while one of its cells is being read.
    table_index: Option<usize>,
}

/// How a new block stands in the text.
#[derive(Clone, Copy)]
pub struct Placement {
    pub right_to_left: bool,
    /// Whether the block is a further piece of the long paragraph or table before it.
    pub continues: bool,
}

impl BlockBuilder {
    pub fn highlighting(bytes: usize) -> Self {
        Self { highlighting_left: bytes, ..Self::default() }
    }

    pub fn text(&mut self, text: &str, context: &Inherited) {
        let is_first = self.paragraph.last_char().is_none();
        if is_first {
            self.pending = (context.role, context.right_to_left, context.language);
        }
        let link = context.link.as_ref().filter(|link| self.has_room_for(address_of(link)));
        if context.role == TextRole::Code || context.keeps_lines {
            let text = if is_first { text.trim_start_matches('\n') } else { text };
            self.paragraph.push(text, context.style, link);
        } else {
            self.paragraph.push_collapsed(text, context.style, link);
        }
    }

    pub fn formula(&mut self, formula: ReadFormula, context: &Inherited) {
        if context.role == TextRole::Code {
            return self.text(&formula.text(), context);
        }
        if self.paragraph.last_char().is_none() {
            self.pending = (context.role, context.right_to_left, context.language);
        }
        let link = context.link.clone().filter(|link| self.has_room_for(address_of(link)));
        let around = Span { style: context.style, link, ..Span::default() };
        self.paragraph.push_formula(formula.spans(&around));
    }

    /// Counts the addresses against [`MAX_ADDRESS_BYTES`], and tells whether they are within it.
    fn has_room_for<'a>(&mut self, addresses: impl IntoIterator<Item = &'a Url>) -> bool {
        addresses.into_iter().all(|url| {
            self.address_bytes = self.address_bytes.saturating_add(url.as_str().len());
            self.address_bytes <= MAX_ADDRESS_BYTES
        })
    }

    /// Adds a line break. Two in a row end the paragraph.
    pub fn line_break(&mut self, context: &Inherited) {
        if context.role == TextRole::Code {
            self.text("\n", context);
        } else if self.paragraph.last_char() == Some('\n') {
            self.end_paragraph();
        } else {
            self.paragraph.break_line();
        }
    }

    /// Marks the edge of a block element, which ends the paragraph, or only the line within
    /// preformatted text.
    pub fn boundary(&mut self, context: &Inherited) {
        if context.role != TextRole::Code {
            self.end_paragraph();
        } else if self.paragraph.last_char() != Some('\n') {
            self.text("\n", context);
        }
    }

    fn end_paragraph(&mut self) {
        let (role, stated, language) = self.pending;
        let mut spans = self.paragraph.take();
        let left =
            self.highlighting_left.checked_sub(spans.iter().map(|span| span.text.len()).sum());
        if role != TextRole::Code {
            spans = formulas::with_maths(spans, &mut self.formulas);
            spans = spans.into_iter().flat_map(text::with_links).collect();
        } else if !spans.is_empty()
            && let Some((language, left)) = language.zip(left)
        {
            spans = code::highlighted(spans, language);
            self.highlighting_left = left;
        }
        if role == TextRole::Caption
            && let Some(Content::Image(image)) =
                self.blocks.last_mut().map(|block| &mut block.content)
            && image.title == unstyled(&spans)
        {
            image.title.clear();
        }
        let right_to_left = role != TextRole::Code && self.direction(stated, &spans);
        for (role, spans) in formulas::split(role, spans) {
            let right_to_left = right_to_left && role != TextRole::Formula;
            let pieces = text::pieces(spans, role == TextRole::Code);
            for (index, piece) in pieces.into_iter().enumerate() {
                let placement = Placement { right_to_left, continues: index > 0 };
                self.place(Content::Text(role, piece), placement);
            }
        }
    }

    /// Tells whether a block reads from the right. One with no letters follows the block before it.
    pub fn direction<'a>(&self, stated: bool, spans: impl IntoIterator<Item = &'a Span>) -> bool {
        let before = || self.blocks.last().is_some_and(|block| block.right_to_left);
        stated || text::reads_right_to_left(spans).unwrap_or_else(before)
    }

    /// Adds content that cannot stand within a line of text, such as an image.
    pub fn figure(&mut self, figure: Content, context: &Inherited) {
        self.end_paragraph();
        // Pages that load images lazily repeat each one inside `<noscript>`.
        let is_repeat = match (self.blocks.last().map(|block| &block.content), &figure) {
            (Some(Content::Image(last)), Content::Image(image)) => last.url == image.url,
            (None | Some(Content::Rule), Content::Rule) => true,
            _ => false,
        };
        let addresses = match &figure {
            // A `data:` address is no longer than the markup that it came from.
            Content::Image(image) => [
                Some(&image.url).filter(|url| is_web(url)),
                image.link.as_ref().and_then(address_of),
            ],
            Content::Embed(embed) => [Some(&embed.url), embed.picture.as_ref()],
            _ => [None, None],
        };
        if !is_repeat && self.has_room_for(addresses.into_iter().flatten()) {
            let right_to_left = self.direction(context.right_to_left, []);
            self.place(figure, Placement { right_to_left, continues: false });
        }
    }

    pub fn place(&mut self, content: Content, Placement { right_to_left, continues }: Placement) {
        let within = self.within.iter().take(MAX_CONTAINERS).copied().collect();
        self.blocks.push(Block { content, within, right_to_left, continues });
    }

    pub fn open(&mut self, kind: ContainerKind) {
        self.end_paragraph();
        self.containers_made += 1;
        self.within.push(Container { id: self.containers_made, kind });
    }

    pub fn close(&mut self) {
        self.end_paragraph();
        self.within.pop();
    }

    pub fn is_within(&self, kind: ContainerKind) -> bool {
        self.within.iter().any(|container| container.kind == kind)
    }

    /// Makes the block now being gathered the target of the links to `anchor`.
    pub fn mark(&mut self, anchor: usize) {
        self.targets.entry(anchor).or_insert(self.table_index.unwrap_or(self.blocks.len()));
    }

    pub fn start_cell(&mut self) {
        self.end_paragraph();
        self.table_index = Some(self.blocks.len());
    }

    /// Takes back the blocks added since `start_cell`.
    pub fn end_cell(&mut self) -> Vec<Block> {
        self.end_paragraph();
        let start = self.table_index.take().unwrap_or(self.blocks.len());
        self.blocks.split_off(start)
    }

    pub fn finish(mut self, body: &Body) -> Vec<Block> {
        self.end_paragraph();
        let (before, after) = lead::around(body, &mut self.blocks);
        self.targets.values_mut().for_each(|index| *index += before.len());
        let added = before.len();
        for content in after.into_iter().chain(before) {
            self.place(content, Placement { right_to_left: false, continues: false });
        }
        self.blocks.rotate_right(added);
        let Some(last) = self.blocks.len().checked_sub(1) else { return Vec::new() };
        let settle = |link: &mut Option<Link>| {
            if let Some(Link::Anchor(anchor)) = link {
                *link = self.targets.get(anchor).map(|index| Link::Anchor(last.min(*index)));
            }
        };
        for block in &mut self.blocks {
            match &mut block.content {
                Content::Text(_, spans) => spans.iter_mut().for_each(|span| settle(&mut span.link)),
                Content::Image(image) => settle(&mut image.link),
                Content::Table(table) => {
                    let spans = table.rows.iter_mut().flatten().flat_map(|cell| &mut cell.spans);
                    spans.for_each(|span| settle(&mut span.link));
                }
                Content::Embed(_) | Content::Rule => {}
            }
        }
        self.blocks
    }
}

fn address_of(link: &Link) -> Option<&Url> {
    match link {
        Link::Away(url) => Some(url),
        Link::Anchor(_) | Link::Moment(_) => None,
    }
}
