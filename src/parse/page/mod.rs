//! Reads HTML: the feeds that a page names, its main text, and an article's body as blocks.

mod bot_check;
mod builder;
mod code;
mod discover;
mod embed;
mod error;
mod footnote_text;
mod footnotes;
mod formulas;
mod full_text;
mod lead;
mod listing;
mod lists;
mod media;
mod nesting;
mod plain;
mod platforms;
mod site;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod walk;

use dom_query::{Document, NodeRef};
use encoding_rs::{Encoding, UTF_8};
use url::Url;

pub use bot_check::{as_bot_check, is_bot_check};
pub use discover::{FeedLink, LinkDeclaration, PageLinks, discover, feed_scheme, links};
pub use error::error_page_message;
pub use footnote_text::{Footnote, footnote};
pub use footnotes::{AnchorLink, FootnoteMark, footnote_marks};
pub use full_text::{ExtractedPage, FeedArticle, PageFile};
pub use lead::{lead_picture, lead_pictures};
pub use listing::{ArticleList, ListingPage};
pub(super) use media::{LAZY_SOURCES, is_tracker};
pub use media::{data_image, image_urls};
pub use plain::{plain_text, text_with_links};
pub(super) use platforms::with_words_as_shown;
pub use site::as_folder;
pub use walk::{blocks, display_blocks};

use super::address::resolve;
use crate::model::is_web;

/// A page's links and pictures are left out once their addresses take this many bytes. A relative
/// address copies its base, and a link is repeated for each block inside it, so a small page could
/// otherwise fill the memory.
const MAX_ADDRESS_BYTES: usize = 16_000_000;
/// An address with more bytes than this is not used where each of many elements would copy it.
const LONGEST_ADDRESS: usize = 2000;

/// Parses part of a page, however deeply it nests.
pub fn fragment(html: &str) -> Document {
    Document::fragment(&*nesting::capped(html))
}

pub(super) fn document(html: &[u8], charset: Option<&str>) -> Document {
    let from_header = charset.and_then(|label| Encoding::for_label(label.as_bytes()));
    let encoding = from_header.or_else(|| declared_encoding(html)).unwrap_or(UTF_8);
    Document::from(&*nesting::capped(&encoding.decode(html).0))
}

/// Returns the encoding named by `<meta charset>` or its `http-equiv` form.
fn declared_encoding(html: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&html[..html.len().min(4096)]).to_ascii_lowercase();
    head.split("<meta").skip(1).find_map(|tag| {
        let (_, value) = tag.split('>').next()?.split_once("charset")?;
        let label = value.split(['=', '"', '\'', ' ', ';', '/']).find(|part| !part.is_empty())?;
        // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
        Encoding::for_label(label.as_bytes()).map(Encoding::output_encoding)
    })
}

/// Returns an attribute's trimmed value, unless it is blank.
fn attribute(node: &NodeRef<'_>, name: &str) -> Option<String> {
    node.attr(name).map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

/// Returns 1 for `<h1>` and so on, or `None` if the node is no heading.
fn heading_level(node: &NodeRef<'_>) -> Option<u8> {
    match str::as_bytes(&node.qual_name_ref()?.local) {
        [b'h', level @ b'1'..=b'6'] => Some(level - b'0'),
        _ => None,
    }
}

fn is_heading(node: &NodeRef<'_>) -> bool {
    heading_level(node).is_some()
}

fn resolve_web(base: Option<&Url>, address: &str) -> Option<Url> {
    resolve(base, address).filter(is_web)
}

/// Returns `text` with single spaces and no control characters.
pub fn one_line(text: &str) -> String {
    super::text::single_line(text)
}
