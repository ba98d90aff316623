//! Mends a JSON Feed, so that each member has the type that the standard gives it. feed-rs refuses
//! a whole document for one member of another type.

mod syntax;

use serde_json::{Map, Value, json};
use url::Url;

use super::authors::Authors;
use super::reader::Reader;
use super::supplement::Supplement;
use super::{MAX_PER_ITEM, resolve};
use crate::model::{FeedFault, ParsedFeed};
use crate::parse::xml::without_controls;

const FRAME: [&str; 2] =
    [r#"{"version":"https://jsonfeed.org/version/1.1","items":["#, r#"],"title":""}"#];
/// An item that has none of these members, and no attachment, has nothing to show.
const SHOWN: [&str; 7] =
    ["title", "url", "external_url", "content_html", "content_text", "summary", "image"];

pub fn read(text: &str, url: &Url) -> Result<ParsedFeed, FeedFault> {
    let mut reader = Reader::new(FRAME, url);
    let mut has_lost_items = false;
    let head = syntax::split(text, |written| {
        let Ok(item) = serde_json::from_str::<Value>(written) else {
            has_lost_items = true;
            return Ok(());
        };
        let is_shown = SHOWN.iter().any(|name| string(&item[name]).is_some())
            || !item["attachments"][0].is_null();
        if !is_shown || reader.is_full() {
            return Ok(());
        }
        let separator = if reader.document.ends_with('[') { "" } else { "," };
        reader.document.extend([separator, &standard_item(&item).to_string()]);
        reader.end_item(supplement(&item, url))
    })?;
    let names_format = text.contains("jsonfeed.org");
    let fault = if names_format { FeedFault::Malformed } else { FeedFault::UnknownFormat };
    let feed: Value = serde_json::from_str(&head.json).map_err(|_| fault)?;
    let has_version = string(&feed["version"]).is_some_and(|name| name.contains("jsonfeed.org"));
    if !(has_version || (feed["items"].is_array() && feed["title"].is_string())) {
        return Err(FeedFault::UnknownFormat);
    }
    // A damaged document that gave no item must not pass for an empty feed.
    if reader.is_empty() && (has_lost_items || !head.is_whole) {
        return Err(FeedFault::Malformed);
    }
    let mut standard = strings(&feed, &["title", "home_page_url", "icon", "favicon"]);
    standard.entry("title").or_insert(json!(""));
    // The head's members follow the items, inside the same braces.
    let end = Value::Object(standard).to_string().replacen('{', "],", 1);
    Ok(ParsedFeed {
        older: address(&feed["next_url"], url),
        is_finished: feed["expired"] == true || feed["expired"] == "true",
        ..reader.finish(&end, Supplement { authors: authors(&feed), ..Supplement::default() })?
    })
}

fn standard_item(item: &Value) -> Value {
    let mut standard = strings(item, &SHOWN);
    standard.extend(strings(item, &["id", "date_published", "date_modified"]));
    // feed-rs has room for only two of the three bodies, and would drop the text.
    if standard.contains_key("content_text") {
        standard.remove("summary");
    }
    let tags = one_or_many(&item["tags"]).iter().filter_map(string);
    standard.insert("tags".into(), tags.take(MAX_PER_ITEM).collect());
    let attachments = one_or_many(&item["attachments"]).iter().filter_map(|file| {
        Some(json!({
            "url": string(&file["url"])?,
            "mime_type": string(&file["mime_type"]).unwrap_or_default(),
            "size_in_bytes": number(&file["size_in_bytes"]),
        }))
    });
    standard.insert("attachments".into(), attachments.take(MAX_PER_ITEM).collect());
    standard.into()
}

fn supplement(item: &Value, base: &Url) -> Supplement {
    let mut files = one_or_many(&item["attachments"]).iter();
    Supplement {
        authors: authors(item),
        guid_may_be_link: true,
        artwork: address(&item["image"], base).or_else(|| address(&item["banner_image"], base)),
        seconds: files.find_map(|file| number(&file["duration_in_seconds"])?.try_into().ok()),
        ..Supplement::default()
    }
}

fn authors(object: &Value) -> Authors {
    let name = |person: &Value| string(&person["name"]).or(person.as_str().map(String::from));
    let mut authors = Authors::default();
    for (rank, key) in [(0, "authors"), (1, "author")] {
        for name in one_or_many(&object[key]).iter().filter_map(name) {
            authors.offer(rank, &name);
        }
    }
    authors
}

/// Copies those of the named members that can be read as strings.
fn strings(object: &Value, names: &[&str]) -> Map<String, Value> {
    let member = |name: &&str| Some(((*name).to_owned(), string(&object[name])?.into()));
    names.iter().filter_map(member).collect()
}

fn address(value: &Value, base: &Url) -> Option<Url> {
    resolve(&string(value)?, base)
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
