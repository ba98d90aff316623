//! JSON Feed. feed-rs wants every field in its exact type, so each piece is given those types.

mod split;

use serde_json::{Value, json};
use url::Url;

use super::convert::{Collector, Extras, MAX_LINKS, resolve};
use crate::model::{FeedFault, ParsedFeed};
use crate::parse::text::text_to_html;
use crate::parse::xml::without_controls;

const VERSION: &str = "https://jsonfeed.org/version/1.1";

pub fn read(text: &str, url: &Url) -> Result<ParsedFeed, FeedFault> {
    let mut collector = Collector::new(url);
    let head = split::split(text, |item| {
        let Ok(item) = serde_json::from_str(item) else {
            collector.lose_item();
            return Ok(());
        };
        typed_item(&item)
            .map_or(Ok(()), |(document, extras)| collector.add(&document, None, extras))
    })?;
    let names_format = text.contains("jsonfeed.org");
    let fault = if names_format { FeedFault::Malformed } else { FeedFault::UnknownFormat };
    let feed: Value = serde_json::from_str(&head.json).map_err(|_| fault)?;
    let has_version = string(&feed["version"]).is_some_and(|name| name.contains("jsonfeed.org"));
    if !(has_version || (feed["items"].is_array() && feed["title"].is_string())) {
        return Err(FeedFault::UnknownFormat);
    }
    let document = json!({
        "version": VERSION,
        "title": string(&feed["title"]).unwrap_or_default(),
        "home_page_url": string(&feed["home_page_url"]),
        "favicon": string(&feed["favicon"]),
        "icon": string(&feed["icon"]),
        "items": [],
    });
    let extras = Extras { author: author(&feed), ..Extras::default() };
    Ok(ParsedFeed {
        older: string(&feed["next_url"]).and_then(|address| resolve(&address, url)),
        is_finished: feed["expired"] == true || feed["expired"] == "true",
        ..collector.finish(&document.to_string(), None, &extras, head.is_whole)?
    })
}

/// A document with only this item, unless it has nothing to show.
fn typed_item(item: &Value) -> Option<(String, Extras)> {
    let field = |name: &str| string(&item[name]);
    let shown = ["title", "url", "content_html", "content_text", "summary", "external_url"];
    if shown.iter().all(|name| field(name).is_none()) && item["attachments"][0].is_null() {
        return None;
    }
    let plain =
        || field("content_text").or_else(|| field("summary")).map(|text| text_to_html(&text));
    let attachments = one_or_many(&item["attachments"]).iter().filter_map(attachment);
    let typed = json!({
        "id": field("id"),
        "url": field("url"),
        "external_url": field("external_url"),
        "title": field("title"),
        "content_html": field("content_html").or_else(plain),
        "date_published": field("date_published"),
        "date_modified": field("date_modified"),
        "attachments": attachments.take(MAX_LINKS).collect::<Vec<_>>(),
    });
    let document = format!(r#"{{"version":"{VERSION}","title":"","items":[{typed}]}}"#);
    Some((document, Extras { author: author(item), guid_may_be_link: true, ..Extras::default() }))
}

fn attachment(file: &Value) -> Option<Value> {
    let size = string(&file["size_in_bytes"]).and_then(|size| size.parse::<f64>().ok());
    Some(json!({
        "url": string(&file["url"])?,
        "mime_type": string(&file["mime_type"]).unwrap_or_default(),
        "size_in_bytes": size.map(|size| size as u64),
    }))
}

fn author(piece: &Value) -> Option<String> {
    let mut people = one_or_many(&piece["authors"]).iter().chain(one_or_many(&piece["author"]));
    people.find_map(|person| string(&person["name"]).or_else(|| person.as_str().map(String::from)))
}

fn one_or_many(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// A string that is not blank, or a number as written.
fn string(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if !text.trim().is_empty() => Some(without_controls(text).into_owned()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}
