//! Holds the helpers that the feed parser's tests share.

mod details;
mod feed_rs_misses;
mod fields;
mod hints;
mod json;
mod markup;
mod mending;

use super::*;
use crate::model::Entry;
use crate::parse::html_to_text;

fn read(document: &str) -> Result<ParsedFeed, FeedFault> {
    parse_feed(document.as_bytes(), None, &Url::parse("https://a.example/blog/feed").unwrap())
}

fn rss(channel: &str) -> ParsedFeed {
    read(&format!("<rss version='2.0'><channel><title>Harbour</title>{channel}</channel></rss>"))
        .unwrap()
}

fn atom(feed: &str) -> ParsedFeed {
    read(&format!("<feed xmlns='http://www.w3.org/2005/Atom'>{feed}</feed>")).unwrap()
}

fn item(inside: &str) -> Entry {
    only(rss(&format!("<item>{inside}</item>")))
}

fn entry(inside: &str) -> Entry {
    only(atom(&format!("<entry>{inside}</entry>")))
}

fn only(mut feed: ParsedFeed) -> Entry {
    assert_eq!(feed.entries.len(), 1, "{feed:#?}");
    feed.entries.remove(0)
}

fn titles(feed: &ParsedFeed) -> Vec<&str> {
    feed.entries.iter().map(|entry| entry.title.as_str()).collect()
}

fn text(entry: &Entry) -> String {
    html_to_text(&entry.body.html)
}

fn address(url: Option<&Url>) -> &str {
    url.map_or("", Url::as_str)
}
