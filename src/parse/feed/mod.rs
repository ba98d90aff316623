//! A feed document, read through feed-rs.
//!
//! feed-rs refuses a whole feed, or silently empties it, for one flaw. So a document is cut into
//! pieces, its head and each item, and each is mended and handed over alone. What feed-rs loses
//! or cannot be trusted with travels beside the piece, as its [`Extras`](convert::Extras).

mod convert;
mod date;
mod guard;
mod hints;
mod json;
mod piece;
mod root;
#[cfg(test)]
mod tests;
mod value;
mod vocabulary;
mod walk;

use url::Url;

use date::parse_date;

use super::xml::{decode_xml, without_controls};
use crate::model::{FeedFault, ParsedFeed};

const MAX_DEPTH: usize = 256;

/// Reads RSS, Atom or JSON Feed. `charset` is the HTTP header's, and `url` the document's own.
pub fn parse_feed(bytes: &[u8], charset: Option<&str>, url: &Url) -> Result<ParsedFeed, FeedFault> {
    let decoded = decode_xml(bytes, charset);
    let text = without_controls(&decoded);
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if text.is_empty() {
        return Err(FeedFault::Empty);
    }
    let url = &super::without_login(url.clone());
    match root::find(text)? {
        root::Root::Json(text) => json::read(text, url),
        root::Root::Xml(tag, scanner) => walk::read(&tag, scanner, url),
    }
}
