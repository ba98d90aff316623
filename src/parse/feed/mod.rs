//! Reads a feed document in RSS, Atom or JSON Feed, in three steps.
//!
//! 1. `mend_xml` or `mend_json` makes the document well-formed and standard, because feed-rs
//!    refuses a whole feed, or silently empties it, for one flaw. It also lifts out the hints.
//! 2. `reader` has feed-rs read the mended document.
//! 3. `entries` maps the result to our model.

mod authors;
mod date;
mod entries;
mod media;
mod mend_json;
mod mend_xml;
mod reader;
mod root;
mod supplement;
#[cfg(test)]
mod tests;
mod text_type;

use url::Url;

use date::parse_date;
use root::Root;

use super::address;
use super::xml::{decode_xml, without_controls};
use crate::model::{FeedFault, ParsedFeed, is_web};

/// JSON values or `media:group` elements nested deeper than this give `FeedFault::TooDeep`.
const MAX_DEPTH: usize = 256;
/// One item keeps at most this many links, and as many of each other kind of element.
const MAX_PER_ITEM: usize = 100;

/// Reads RSS, Atom or JSON Feed. `charset` comes from the HTTP header, and `url` is the document's
/// own address.
pub fn parse_feed(bytes: &[u8], charset: Option<&str>, url: &Url) -> Result<ParsedFeed, FeedFault> {
    let decoded = decode_xml(bytes, charset.filter(|label| !is_json_in_utf8(bytes, label)));
    let text = without_controls(&decoded);
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if text.is_empty() {
        return Err(FeedFault::Empty);
    }
    let url = &address::without_login(url.clone());
    match root::find(text)? {
        Root::Json(text) => mend_json::read(text, url),
        Root::Xml(tag, scanner) => mend_xml::read(&tag, scanner, url),
    }
}

/// Tells whether the document is JSON in UTF-8 under another stated charset, which happens because
/// many servers put their default charset on everything.
fn is_json_in_utf8(bytes: &[u8], stated_charset: &str) -> bool {
    let is_json = |text: &str| matches!(root::find(text.trim_start()), Ok(Root::Json(_)));
    !stated_charset.eq_ignore_ascii_case("utf-8") && str::from_utf8(bytes).is_ok_and(is_json)
}

/// Resolves `address` against `base`. Returns `None` unless the result is `http` or `https`.
fn resolve(address: &str, base: &Url) -> Option<Url> {
    let address = Some(address.trim()).filter(|address| !address.is_empty())?;
    address::resolve(Some(base), address).filter(is_web)
}
