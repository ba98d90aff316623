//! Finds where the feed begins, behind whatever the server printed first.

use crate::model::FeedFault;
use crate::parse::xml::{Scanner, Tag, Token};

pub enum Root<'a> {
    /// A JSON Feed, with its text from the opening brace on.
    Json(&'a str),
    /// An XML feed, with the root's tag and a scanner that stands just past it.
    Xml(Tag<'a>, Scanner<'a>),
}

pub fn find(text: &str) -> Result<Root<'_>, FeedFault> {
    if text.starts_with('{') {
        return Ok(Root::Json(text));
    }
    let mut scanner = Scanner::new(text);
    let mut in_page = false;
    let mut saw_html = false;
    let mut saw_tag = false;
    let mut declared = false;
    loop {
        let here = scanner.rest();
        match scanner.next() {
            // A web page may quote a feed or hold RDF, so inside a page only an XML declaration
            // starts a feed.
            Some(Token::Start(tag)) if is_root(&tag, saw_tag) && (declared || !in_page) => {
                return Ok(Root::Xml(tag, scanner));
            }
            Some(Token::Start(tag)) => {
                let is_any = |names: &[&str]| names.iter().any(|name| tag.is(name));
                in_page |= is_any(&["html"]);
                saw_html |= is_any(&["div", "p", "h1", "br", "meta", "script", "center"])
                    || (!saw_tag && is_any(&["head", "body", "title"]));
                saw_tag = true;
                declared = false;
                if is_any(&["script", "textarea"]) && !tag.is_empty {
                    scanner.skip_raw_text(tag.name);
                }
            }
            Some(Token::NonContent(aside)) => {
                declared |= aside.starts_with("<?xml");
                in_page |=
                    aside.get(..14).is_some_and(|s| s.eq_ignore_ascii_case("<!doctype html"));
            }
            Some(Token::Text(words)) if !in_page => {
                if let Some(brace) = json_start(words) {
                    return Ok(Root::Json(&here[brace..]));
                }
            }
            Some(_) => {}
            None if in_page || saw_html => return Err(FeedFault::WebPage),
            None => return Err(FeedFault::UnknownFormat),
        }
    }
}

fn is_root(tag: &Tag, saw_tag: bool) -> bool {
    let is_fragment = !saw_tag && (tag.is("channel") || tag.is("entry"));
    tag.is("rss") || tag.is("feed") || tag.is("RDF") || is_fragment
}

fn json_start(text: &str) -> Option<usize> {
    text[..text.find("jsonfeed.org")?].find('{')
}
