//! Reads a feed document in RSS, Atom or JSON Feed.
//!
//! feed-rs refuses a whole feed, or silently empties it, for one flaw. So a forgiving walk cuts the
//! document into items and reads their text, and feed-rs reads what is attached to each.

mod attached;
mod authors;
mod convert;
mod date;
mod field_collector;
mod guard;
mod hints;
mod json;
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

/// JSON values or `media:group` elements nested deeper than this give `FeedFault::TooDeep`.
const MAX_DEPTH: usize = 256;

/// Reads RSS, Atom or JSON Feed. `charset` comes from the HTTP header, and `url` is the document's
/// own address.
pub fn parse_feed(bytes: &[u8], charset: Option<&str>, url: &Url) -> Result<ParsedFeed, FeedFault> {
    let decoded = decode_xml(bytes, charset.filter(|label| !is_json_in_utf8(bytes, label)));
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

/// Tells whether the document is JSON in UTF-8 under another stated charset, which happens because
/// many servers put their default charset on everything.
fn is_json_in_utf8(bytes: &[u8], stated_charset: &str) -> bool {
    let is_json = |text: &str| matches!(root::find(text.trim_start()), Ok(root::Root::Json(_)));
    !stated_charset.eq_ignore_ascii_case("utf-8") && str::from_utf8(bytes).is_ok_and(is_json)
}
