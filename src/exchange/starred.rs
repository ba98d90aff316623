//! Reads the files of starred articles that other readers export, and writes our own.

use std::{borrow::Cow, ops::Range};

use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value, json, value::RawValue};

use super::{
    items::{ExternalItem, ItemFormat, TAGS_FIELD},
    json_size::{MAX_VALUES_IN_AN_ITEM, count_values},
};
use crate::{
    model::{Article, Feed, normalized_title},
    parse,
};

/// A file with no article among this many first items is taken for some other JSON.
const ITEMS_TRIED: usize = 100;

/// A JSON file of articles. Its items are parsed one at a time, so that it costs no more memory
/// than its text, whatever it holds.
pub struct ArticleFile<'a> {
    text: Cow<'a, str>,
    /// The range of `text` that holds the items, without the brackets around them.
    items: Range<usize>,
    is_from_freshrss: bool,
}

/// Tells whether a file that starts with `head` is worth reading as articles.
pub fn may_hold_articles(head: &[u8]) -> bool {
    let head = parse::decode_xml(head, None);
    head.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}').starts_with(['{', '['])
        && ["\"items\"", "\"entries\"", "\"content\"", "\"published\""]
            .iter()
            .any(|key| head.contains(key))
}

impl<'a> ArticleFile<'a> {
    /// Opens a JSON file of articles. Returns `None` for any other file.
    pub fn open(bytes: &'a [u8]) -> Option<Self> {
        #[derive(Deserialize)]
        struct ExportDocument<'a> {
            #[serde(borrow)]
            id: Option<&'a RawValue>,
            #[serde(borrow, alias = "entries")]
            items: &'a RawValue,
            /// The version marks a JSON Feed, which has items too.
            version: Option<IgnoredAny>,
        }
        let text = parse::decode_xml(bytes, None);
        let json = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let document = if json.starts_with('[') {
            ExportDocument { id: None, items: serde_json::from_str(json).ok()?, version: None }
        } else {
            serde_json::from_str(json).ok()?
        };
        let inside = document.items.get().strip_prefix('[')?.strip_suffix(']')?;
        let is_empty = inside.trim().is_empty() && document.version.is_none();
        if !is_empty
            && !items_in(inside).take(ITEMS_TRIED).any(|item| item.shape != ItemFormat::Unknown)
        {
            return None;
        }
        let start = inside.as_ptr().addr() - text.as_ptr().addr();
        let items = start..start + inside.len();
        let is_from_freshrss = document.id.is_some_and(|id| id.get().contains("freshrss"));
        Some(Self { text, items, is_from_freshrss })
    }

    pub fn each<E>(&self, take: impl FnMut(ExternalItem) -> Result<(), E>) -> Result<(), E> {
        let items = items_in(&self.text[self.items.clone()]);
        let articles = items.filter(|item| item.shape != ItemFormat::Unknown);
        articles.map(|item| self.completed(item)).try_for_each(take)
    }

    fn completed(&self, mut item: ExternalItem) -> ExternalItem {
        if item.shape == ItemFormat::GoogleReader {
            // FreshRSS, which numbers its feeds, also exports articles that have no star.
            let is_numbered =
                item.feed_id.strip_prefix("feed/").is_some_and(|rest| rest.parse::<u64>().is_ok());
            item.starred |= !is_numbered && !self.is_from_freshrss;
            item.entry.title = unescaped(&item.entry.title);
            item.entry.author = item.entry.author.as_deref().map(unescaped);
            if let Some(source) = &mut item.source {
                source.title = source.title.as_deref().map(unescaped);
            }
        }
        item
    }
}

/// Parses the items inside a well-formed array. One that is far too large for an article gets
/// `ItemFormat::Unknown`.
fn items_in(mut rest: &str) -> impl Iterator<Item = ExternalItem> {
    std::iter::from_fn(move || {
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>();
        let json = values.next()?.ok()?.get();
        rest = rest[values.byte_offset()..].trim_start().trim_start_matches(',');
        let is_bounded = count_values(json) <= MAX_VALUES_IN_AN_ITEM;
        Some(if is_bounded {
            serde_json::from_str(json).unwrap_or_default()
        } else {
            ExternalItem::default()
        })
    })
}

fn unescaped(text: &str) -> String {
    normalized_title(&htmlize::unescape_attribute(text)).unwrap_or_default()
}

/// Escapes only a title that would be misread, since some readers unescape titles and some do not.
fn escaped(text: &str) -> String {
    if unescaped(text) == text { text.to_owned() } else { text.replace('&', "&amp;") }
}

/// Writes articles in the format of Google Reader's `starred.json`.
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
            TAGS_FIELD: headline.tags,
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
