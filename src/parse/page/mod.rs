//! Reads HTML: the feeds that a page names, its main text, and an article's body as blocks.

mod builder;
mod code;
mod discover;
mod embed;
mod error;
mod lead;
mod media;
mod nesting;
mod plain;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod walk;

use std::panic::catch_unwind;

use dom_query::{Document, NodeRef};
use dom_smoothie::{Config, Readability};
use encoding_rs::{Encoding, UTF_8};
use url::Url;

pub use discover::{FeedLink, LinkDeclaration, PageLinks, discover, feed_scheme, links};
pub use error::error_page_message;
pub use lead::{lead_picture, lead_pictures};
pub(super) use media::{LAZY_SOURCES, is_tracker};
pub use media::{data_image, image_urls};
pub use plain::{plain_text, text_with_links};
pub use walk::{blocks, highlighted_blocks};

use super::address::resolve;
use crate::model::is_web;

/// Extracted text with fewer bytes than this outside its links is rejected, as it is a cookie
/// notice or a menu and not an article.
const MIN_ARTICLE_BYTES: usize = 250;
const MAX_PAGE_ELEMENTS: usize = 100_000;
/// A page's links and pictures are left out once their addresses take this many bytes. A relative
/// address copies its base, and a link is repeated for each block inside it, so a small page could
/// otherwise fill the memory.
const MAX_ADDRESS_BYTES: usize = 16_000_000;

/// Extracts the article on a page, as HTML with absolute addresses.
pub fn main_text(html: &[u8], charset: Option<&str>, url: &Url) -> Option<String> {
    let config = Config {
        // Classes are kept because they mark footnotes, captions and emoji.
        keep_classes: true,
        max_elements_to_parse: MAX_PAGE_ELEMENTS,
        ..Config::default()
    };
    let base = super::without_login(url.clone());
    let extract = || {
        let page = document(html, charset);
        let mut reader =
            Readability::with_document(page, Some(base.as_str()), Some(config)).ok()?;
        Some(reader.parse().ok()?.content.to_string())
    };
    // dom_smoothie panics on some addresses that are not ASCII. Catching that is safe, since no
    // state outlives the attempt.
    let content = catch_unwind(extract).ok()??;
    let without_links = fragment(&content);
    without_links.select("a[href]").remove();
    let prose: usize = without_links.text().split_whitespace().map(str::len).sum();
    (prose >= MIN_ARTICLE_BYTES).then_some(content)
}

/// Parses part of a page, however deeply it nests.
pub fn fragment(html: &str) -> Document {
    Document::fragment(&*nesting::capped(html))
}

fn document(html: &[u8], charset: Option<&str>) -> Document {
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

fn resolve_web(base: Option<&Url>, address: &str) -> Option<Url> {
    resolve(base, address).filter(is_web)
}

/// Returns `text` with single spaces and no control characters.
pub fn one_line(text: &str) -> String {
    super::text::single_line(text)
}
