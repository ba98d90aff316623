//! Reads JSON Feed. feed-rs is not used for it, because feed-rs refuses a whole document for one
//! field of the wrong type.

mod split;

use serde_json::Value;
use url::Url;

use super::attached::Attachments;
use super::authors::Authors;
use super::convert::{EntryCollector, MAX_LINKS, RawItem, feed_title, resolve};
use super::parse_date;
use crate::model::{Enclosure, FeedFault, ParsedFeed};
use crate::parse::text::{shows_nothing, text_to_html};
use crate::parse::xml::without_controls;

pub fn read(text: &str, url: &Url) -> Result<ParsedFeed, FeedFault> {
    let mut collector = EntryCollector::default();
    let head = split::split(text, |written| {
        let Ok(written) = serde_json::from_str(written) else {
            collector.note_unreadable_item();
            return Ok(());
        };
        match item(&written, url) {
            Some(item) if !collector.is_full() => collector.add(item, url),
            _ => Ok(()),
        }
    })?;
    let names_format = text.contains("jsonfeed.org");
    let fault = if names_format { FeedFault::Malformed } else { FeedFault::UnknownFormat };
    let feed: Value = serde_json::from_str(&head.json).map_err(|_| fault)?;
    let has_version = string(&feed["version"]).is_some_and(|name| name.contains("jsonfeed.org"));
    if !(has_version || (feed["items"].is_array() && feed["title"].is_string())) {
        return Err(FeedFault::UnknownFormat);
    }
    let artwork = address(&feed, &["icon"], url);
    Ok(ParsedFeed {
        entries: collector.finish(&authors(&feed), artwork.as_ref(), head.is_whole)?,
        title: string(&feed["title"]).as_deref().and_then(feed_title),
        site_url: address(&feed, &["home_page_url"], url),
        icon_url: address(&feed, &["favicon", "icon"], url),
        older: address(&feed, &["next_url"], url),
        is_finished: feed["expired"] == true || feed["expired"] == "true",
        ..ParsedFeed::default()
    })
}

/// Reads one item. Returns `None` if the item has nothing to show.
fn item(item: &Value, base: &Url) -> Option<RawItem> {
    let field = |name: &str| string(&item[name]);
    let shown =
        ["title", "url", "content_html", "content_text", "summary", "external_url", "image"];
    if shown.iter().all(|name| field(name).is_none()) && item["attachments"][0].is_null() {
        return None;
    }
    let plain =
        || field("content_text").or_else(|| field("summary")).map(|text| text_to_html(&text));
    let html = match field("content_html") {
        Some(html) if !shows_nothing(&html) => Some(html),
        hollow => plain().or(hollow),
    };
    let files = one_or_many(&item["attachments"]);
    let picture = address(item, &["image", "banner_image"], base);
    let attached = Attachments {
        enclosures: files
            .iter()
            .filter_map(|file| attachment(file, base))
            .take(MAX_LINKS)
            .collect(),
        thumbnails: Vec::from_iter(picture.map(|url| (url, None))),
        seconds: files
            .iter()
            .find_map(|file| number(&file["duration_in_seconds"])?.try_into().ok()),
        categories: one_or_many(&item["tags"]).iter().filter_map(string).take(MAX_LINKS).collect(),
        ..Attachments::default()
    };
    let mut dates = ["date_published", "date_modified"].into_iter().filter_map(field);
    Some(RawItem {
        guid: field("id"),
        guid_may_be_link: true,
        title: field("title").unwrap_or_default(),
        url: address(item, &["url", "external_url"], base),
        authors: authors(item),
        date: dates.find(|date| parse_date(date).is_some()),
        html: html.unwrap_or_default(),
        attached,
        ..RawItem::default()
    })
}

fn attachment(file: &Value, base: &Url) -> Option<Enclosure> {
    let media_type = string(&file["mime_type"]);
    let bytes = number(&file["size_in_bytes"]);
    Some(Enclosure { url: address(file, &["url"], base)?, media_type, bytes })
}

fn authors(piece: &Value) -> Authors {
    let mut authors = Authors::default();
    for (rank, key) in [(0, "authors"), (1, "author")] {
        let name =
            |person: &Value| string(&person["name"]).or_else(|| person.as_str().map(String::from));
        for name in one_or_many(&piece[key]).iter().filter_map(name) {
            authors.offer(rank, &name);
        }
    }
    authors
}

/// Returns the first of the members named in `keys` that is a web address.
fn address(object: &Value, keys: &[&str], base: &Url) -> Option<Url> {
    keys.iter().find_map(|key| resolve(&string(&object[key])?, base))
}

fn number(value: &Value) -> Option<u64> {
    string(value)?.parse::<f64>().ok().map(|number| number as u64)
}

fn one_or_many(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// Returns a string that is not blank, or the text of a number.
fn string(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if !text.trim().is_empty() => Some(without_controls(text).into_owned()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}
