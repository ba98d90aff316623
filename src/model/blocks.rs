//! Describes an article's body as blocks that are ready to draw.
//!
//! The list is flat: a block names the quotes and lists around it instead of being held by them.
//! Any prefix of an article can therefore be laid out on its own.

use std::sync::Arc;

use url::Url;

use super::Formula;

#[derive(Debug, Clone, PartialEq)]
pub struct Block {
    pub content: Content,
    /// The quotes, lists and other containers around the block, outermost first.
    pub within: Vec<Container>,
    pub right_to_left: bool,
    /// The block is the next piece of a paragraph or table that was too long for one block.
    pub continues: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Content {
    Text(TextRole, Vec<Span>),
    Image(Image),
    Embed(Embed),
    Table(Table),
    Rule,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum TextRole {
    #[default]
    Paragraph,
    /// A heading with its level, from 1 to 6.
    Heading(u8),
    /// The term that a definition defines.
    Term,
    Caption,
    /// The line that stays visible when a `<details>` element is closed.
    Summary,
    /// Preformatted text, whose spaces and line breaks count.
    Code,
    /// The line of text of a displayed formula, which its spans carry.
    Formula,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Container {
    /// This number tells neighbouring containers of the same kind apart.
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
    /// A `<details>` element, whose first block is its summary. The publisher may have it start
    /// open.
    Details {
        is_open: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Marker {
    Bullet,
    Number(i32),
    Letter(char),
    LowerRoman(u16),
    UpperRoman(u16),
}

impl Marker {
    /// Returns the marker of an item in a list whose HTML `type` is `numbering`. A number that has
    /// no letter or numeral stays a number.
    pub fn in_list(numbering: char, number: i32) -> Self {
        match (numbering, number) {
            ('a' | 'A', 1..=26) => Self::Letter(char::from(numbering as u8 + number as u8 - 1)),
            ('i', 1..4000) => Self::LowerRoman(number as u16),
            ('I', 1..4000) => Self::UpperRoman(number as u16),
            _ => Self::Number(number),
        }
    }

    /// Returns what [`Self::in_list`] makes the marker from, unless it is a bullet.
    pub fn numbering(self) -> Option<(char, i32)> {
        Some(match self {
            Self::Bullet => return None,
            Self::Number(number) => ('1', number),
            Self::Letter(letter) => {
                let first = if letter.is_uppercase() { 'A' } else { 'a' };
                (first, letter as i32 - first as i32 + 1)
            }
            Self::LowerRoman(number) => ('i', number.into()),
            Self::UpperRoman(number) => ('I', number.into()),
        })
    }

    pub fn label(self) -> String {
        match self {
            Self::Bullet => "•".to_owned(),
            Self::Number(number) => format!("{number}."),
            Self::Letter(letter) => format!("{letter}."),
            Self::LowerRoman(number) => roman(number).to_lowercase() + ".",
            Self::UpperRoman(number) => roman(number) + ".",
        }
    }
}

fn roman(mut number: u16) -> String {
    #[rustfmt::skip]
    const NUMERALS: [(u16, &str); 13] = [
        (1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L"),
        (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"),
    ];
    let mut written = String::new();
    for (value, numeral) in NUMERALS {
        written += &numeral.repeat((number / value).into());
        number %= value;
    }
    written
}

/// A run of text in one style. A line feed in it is a line break.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Span {
    pub text: String,
    pub style: SpanStyle,
    pub link: Option<Link>,
    /// The text is part of this formula's line.
    pub formula: Option<Arc<Formula>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "independent switches")]
pub struct SpanStyle {
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
    pub struck: bool,
    pub underlined: bool,
    pub script: Option<Script>,
    pub syntax: Option<Syntax>,
}

/// The class of a piece of code for highlighting, where its language is known.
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
    /// An absolute address that may be opened. It is shared, because one link may cover many spans.
    Away(Arc<Url>),
    /// The index of a block of the same article.
    Anchor(usize),
    /// A time in the article's episode, in seconds.
    Moment(u32),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Image {
    /// The image's address, whose scheme is `http`, `https` or `data`.
    pub url: Url,
    pub alt: String,
    /// The text that a browser shows under the pointer, which is empty if there is none.
    pub title: String,
    /// The width in pixels, if the publisher gave it. The same goes for `height`.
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

/// A video, a sound or a frame, which Betimes links to instead of showing it.
#[derive(Debug, Clone, PartialEq)]
pub struct Embed {
    pub kind: EmbedKind,
    pub url: Url,
    /// The title is empty if there is none.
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
    /// The address is that of a web page, which opens in the browser.
    Page,
    /// The address is that of a file in the text, which is played.
    File,
    /// The address is that of a file that the feed attaches.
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
    /// The columns are the same in every piece of a long table, so that the pieces line up.
    pub columns: Vec<ColumnMeasurements>,
    /// The cells of each row together span all the columns.
    pub rows: Vec<Vec<Cell>>,
}

/// The measurements of a column's content. Lengths are in Latin letters, of which a Chinese
/// character takes two.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct ColumnMeasurements {
    pub longest_word: usize,
    pub longest_line: usize,
    /// This length allows for bold letters and capitals, because a header's words are never broken.
    pub widest_header_word: usize,
    pub is_numeric: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Cell {
    pub spans: Vec<Span>,
    pub columns: usize,
    pub is_header: bool,
}

/// Returns the text of `spans` without styles or links.
pub fn unstyled(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.as_str()).collect()
}

impl Block {
    /// Returns the image that the block shows, by itself or on a card.
    pub fn picture(&self) -> Option<&Url> {
        match &self.content {
            Content::Image(image) => Some(&image.url),
            Content::Embed(embed) => embed.picture.as_ref(),
            _ => None,
        }
    }

    /// Returns the spans of the block's paragraph, or those of each of its cells.
    pub fn texts(&self) -> Vec<&[Span]> {
        match &self.content {
            Content::Text(_, spans) => vec![spans],
            Content::Table(table) => {
                table.rows.iter().flatten().map(|cell| &cell.spans[..]).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Returns how many containers, from the outermost on, the block shares with `other`.
    pub fn depth_shared_with(&self, other: &Self) -> usize {
        self.within.iter().zip(&other.within).take_while(|(ours, theirs)| ours == theirs).count()
    }
}
