//! An article's body, ready to draw.
//!
//! The list is flat: a block names the quotes and lists around it instead of being held by
//! them. Any prefix of an article can therefore be laid out on its own.

use std::sync::Arc;

use url::Url;

#[derive(Debug, Clone, PartialEq)]
pub struct Block {
    pub content: Content,
    /// Outermost first.
    pub within: Vec<Container>,
    pub right_to_left: bool,
    /// It is the next piece of a paragraph or table that was too long for one block.
    pub continues: bool,
    /// A link within the article leads here.
    pub is_target: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Content {
    Text(Role, Vec<Span>),
    Image(Image),
    Embed(Embed),
    Table(Table),
    Rule,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Paragraph,
    /// From 1 to 6.
    Heading(u8),
    /// What a definition defines.
    Term,
    Caption,
    /// What is shown of closed details.
    Summary,
    /// Preformatted: its spaces and line breaks count.
    Code,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Container {
    /// Tells neighbours of the same kind apart.
    pub id: usize,
    pub kind: ContainerKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ContainerKind {
    Quote,
    List,
    Item(Marker),
    Definition,
    Footnotes,
    /// Its first block is its summary. The publisher may have it start open.
    Details {
        is_open: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Marker {
    Bullet,
    Number(i32),
    Letter(char),
}

impl Marker {
    pub fn label(self) -> String {
        match self {
            Self::Bullet => "•".to_owned(),
            Self::Number(number) => format!("{number}."),
            Self::Letter(letter) => format!("{letter}."),
        }
    }
}

/// A run of text in one style. A line feed in it is a line break.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Span {
    pub text: String,
    pub style: SpanStyle,
    pub link: Option<Link>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "independent switches")]
pub struct SpanStyle {
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
    pub struck: bool,
    pub script: Option<Script>,
    pub syntax: Option<Syntax>,
}

/// What a piece of code is, where its language is known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    Keyword,
    Text,
    Number,
    Comment,
    Removed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Script {
    Super,
    Sub,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Link {
    /// Absolute and openable. Shared, as one link may cover many spans.
    Away(Arc<Url>),
    /// The index of a block of the same article.
    Anchor(usize),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Image {
    /// `http`, `https` or `data`.
    pub url: Url,
    pub alt: String,
    /// What a browser shows under the pointer. Empty where there is none.
    pub title: String,
    /// Width and height in pixels, where the publisher gave them.
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub link: Option<Link>,
}

impl Image {
    pub fn at(url: Url) -> Self {
        Self {
            url,
            alt: String::new(),
            title: String::new(),
            width: None,
            height: None,
            link: None,
        }
    }
}

/// Something that Betimes links to rather than shows.
#[derive(Debug, Clone, PartialEq)]
pub struct Embed {
    pub kind: EmbedKind,
    pub url: Url,
    /// Empty where there is none.
    pub title: String,
    pub picture: Option<Url>,
    pub seconds: Option<u32>,
    pub bytes: Option<u64>,
    pub source: EmbedSource,
}

impl Embed {
    pub fn new(kind: EmbedKind, url: Url, source: EmbedSource) -> Self {
        Self { kind, url, title: String::new(), picture: None, seconds: None, bytes: None, source }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EmbedSource {
    /// A web page, for the browser.
    Page,
    /// A file in the text, for a player.
    File,
    /// A file that the feed attaches.
    Enclosure,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EmbedKind {
    Video,
    Audio,
    Frame,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Table {
    /// The same in every piece of a long table, so that the pieces line up.
    pub columns: Vec<Column>,
    /// The cells of a row span all the columns.
    pub rows: Vec<Vec<Cell>>,
}

/// What a column holds. Lengths are in Latin letters, of which a Chinese character takes two.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Column {
    pub longest_word: usize,
    pub longest_line: usize,
    /// Allows for bold letters and capitals, as a header is never broken.
    pub widest_header_word: usize,
    pub is_numeric: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Cell {
    pub spans: Vec<Span>,
    pub columns: usize,
    pub is_header: bool,
}

/// The text of `spans` without styles or links.
pub fn unstyled(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.as_str()).collect()
}

impl Block {
    /// The image that it shows, by itself or on a card.
    pub fn picture(&self) -> Option<&Url> {
        match &self.content {
            Content::Image(image) => Some(&image.url),
            Content::Embed(embed) => embed.picture.as_ref(),
            _ => None,
        }
    }

    /// How many containers, from the outermost, it shares with `other`.
    pub fn depth_shared_with(&self, other: &Self) -> usize {
        self.within.iter().zip(&other.within).take_while(|(ours, theirs)| ours == theirs).count()
    }
}
