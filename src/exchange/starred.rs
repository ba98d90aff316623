//! Files of starred articles: those that other readers export, and the one that we do.

use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value, json};

use super::items::{Item, Shape};
use crate::{
    model::{Article, Feed, typed_title},
    parse,
};

#[derive(Deserialize)]
struct Document {
    #[serde(default)]
    id: Value,
    #[serde(alias = "entries")]
    items: Vec<Item>,
    /// A JSON Feed has items too.
    version: Option<IgnoredAny>,
}

/// Whether a file that starts like this is worth reading as articles.
pub fn may_hold_articles(head: &[u8]) -> bool {
    let head = parse::decode_xml(head, None);
    head.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}').starts_with(['{', '['])
        && ["\"items\"", "\"entries\"", "\"content\"", "\"published\""]
            .iter()
            .any(|key| head.contains(key))
}

/// `None` for any other file.
pub fn read_articles(bytes: &[u8]) -> Option<Vec<Item>> {
    let text = parse::decode_xml(bytes, None);
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let Document { id, mut items, version } = if text.starts_with('[') {
        Document { id: Value::Null, items: serde_json::from_str(text).ok()?, version: None }
    } else {
        serde_json::from_str(text).ok()?
    };
    let had_items = !items.is_empty();
    items.retain(|item| item.shape != Shape::Unknown);
    if items.is_empty() && (had_items || version.is_some()) {
        return None;
    }
    for item in items.iter_mut().filter(|item| item.shape == Shape::GoogleReader) {
        // FreshRSS, which numbers its feeds, also exports articles that have no star.
        let is_numbered =
            item.feed_id.strip_prefix("feed/").is_some_and(|rest| rest.parse::<u64>().is_ok());
        item.starred |= !is_numbered && !id.as_str().is_some_and(|id| id.contains("freshrss"));
        item.entry.title = unescaped(&item.entry.title);
        item.entry.author = item.entry.author.as_deref().map(unescaped);
        if let Some(source) = &mut item.source {
            source.title = source.title.as_deref().map(unescaped);
        }
    }
    Some(items)
}

fn unescaped(text: &str) -> String {
    typed_title(&htmlize::unescape_attribute(text)).unwrap_or_default()
}

/// Some readers unescape titles and some do not, so only what would be misread is escaped.
fn escaped(text: &str) -> String {
    if unescaped(text) == text { text.to_owned() } else { text.replace('&', "&amp;") }
}

/// Google Reader's `starred.json`.
pub fn write_starred(articles: &[(Article, &Feed)]) -> String {
    let item = |(article, feed): &(Article, &Feed)| {
        let Article { headline, body, .. } = article;
        let links: Vec<Value> =
            article.url.iter().map(|url| json!({ "href": url, "type": "text/html" })).collect();
        let files = body
            .enclosures
            .iter()
            .map(|file| json!({ "href": file.url, "type": file.media_type, "length": file.bytes }));
        let states = ["starred"].into_iter().chain(headline.read.then_some("read"));
        let states = states.map(|state| format!("user/-/state/com.google/{state}"));
        json!({
            "id": format!("tag:google.com,2005:reader/item/{:016x}", headline.id.0),
            "crawlTimeMsec": headline.date.timestamp_millis().to_string(),
            "timestampUsec": headline.date.timestamp_micros().to_string(),
            "published": article.published.unwrap_or(headline.date).timestamp(),
            "title": escaped(&headline.title),
            "author": escaped(article.author.as_deref().unwrap_or_default()),
            "canonical": links,
            "alternate": links,
            "categories": states.chain(body.details.categories.clone()).collect::<Vec<_>>(),
            "origin": {
                "streamId": format!("feed/{}", feed.url),
                "feedUrl": feed.url,
                "htmlUrl": feed.site_url.as_ref().unwrap_or(&feed.url),
                "title": escaped(&feed.title),
            },
            "content": { "content": body.html },
            "enclosure": files.collect::<Vec<_>>(),
        })
    };
    let items: Vec<Value> = articles.iter().map(item).collect();
    format!("{:#}\n", json!({ "id": "user/-/state/com.google/starred", "items": items }))
}
