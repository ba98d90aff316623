//! Reads articles with their marks from the JSON of Google Reader, Miniflux and Feedbin. Servers
//! and export files use the same shapes.

use chrono::DateTime;
use serde::Deserialize;
use serde_json::Value;
use url::Url;

use super::entry;
use crate::model::{
    Body, Details, Enclosure, Entry, Folder, ListedFeed, Tag, Time, is_web, normalized_title,
    without_login,
};

/// Our own export names tags in this field, because Google Reader's labels stand for folders too.
pub const TAGS_FIELD: &str = "betimesTags";

/// An article from a server or an export file. Each is converted as it is read, so that a long file
/// is never in memory as a tree.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(from = "Value")]
pub struct ExternalItem {
    /// The server's id for the item, as the server wrote it. The same goes for `feed_id`.
    pub id: String,
    pub feed_id: String,
    /// The item's feed, if the item names its address.
    pub source: Option<ListedFeed>,
    pub entry: Entry,
    pub read: bool,
    pub starred: bool,
    /// The tags, which only our own export names.
    pub tags: Vec<Tag>,
    /// When the server got the item. With the id, this tells one installation from another.
    pub arrived: Option<i64>,
    /// Whether the server has purged the item but still lists it.
    pub is_purged: bool,
    pub shape: ItemFormat,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum ItemFormat {
    GoogleReader,
    Miniflux,
    Feedbin,
    #[default]
    Unknown,
}

impl From<Value> for ExternalItem {
    fn from(item: Value) -> Self {
        let has = |names: &[&str]| names.iter().any(|name| item.get(name).is_some());
        if has(&["origin", "alternate", "canonical", "crawlTimeMsec"]) {
            google_reader(&item)
        } else if has(&["published_at"]) && has(&["status", "feed"]) {
            miniflux(&item)
        } else if has(&["url"]) && has(&["published", "created_at"]) {
            feedbin(&item)
        } else {
            Self::default()
        }
    }
}

/// Returns a string or a number as text, and an empty string for any other value.
pub fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

fn first_filled<const N: usize>(values: [&Value; N]) -> String {
    values.into_iter().map(text).find(|text| !text.trim().is_empty()).unwrap_or_default()
}

pub fn link(text: &str) -> Option<Url> {
    Url::parse(text.trim()).ok().filter(is_web).map(|url| without_login(&url))
}

/// Reads a time in RFC 3339 or Unix seconds, or in milliseconds where there are too many digits for
/// seconds.
pub fn time(text: &str) -> Option<Time> {
    let seconds = match text.parse::<f64>() {
        Ok(number) if number >= 1e10 => (number / 1000.0) as i64,
        Ok(number) => number as i64,
        Err(_) => DateTime::parse_from_rfc3339(text).ok()?.timestamp(),
    };
    if seconds > 0 { Time::from_timestamp(seconds, 0) } else { None }
}

pub fn each(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

fn entry(item: &Value, address: &str, date: &Value, html: String) -> Entry {
    let url = link(address);
    let file = |file: &Value| {
        Some(Enclosure {
            url: link(&first_filled([&file["href"], &file["url"]]))?,
            media_type: normalized_title(&first_filled([&file["type"], &file["mime_type"]])),
            bytes: first_filled([&file["length"], &file["size"]])
                .parse()
                .ok()
                .filter(|size| *size > 0),
        })
    };
    let enclosures =
        each(&item["enclosure"]).chain(each(&item["enclosures"])).filter_map(file).collect();
    let author = normalized_title(&text(&item["author"]));
    Entry {
        guid: normalized_title(&text(&item["guid"])),
        title: normalized_title(&text(&item["title"])).unwrap_or_default(),
        first_author: author.clone(),
        author,
        published: time(&text(date)),
        body: Body { html, base: url.clone(), enclosures, details: Details::default() },
        url,
        published_title: None,
    }
}

fn source(feed: String, title: &Value, site: &Value, folder: Folder) -> Option<ListedFeed> {
    entry::RawListEntry {
        feed,
        title: text(title),
        site: text(site),
        folder,
        ..entry::RawListEntry::default()
    }
    .checked()
    .ok()
}

fn google_reader(item: &Value) -> ExternalItem {
    let origin = &item["origin"];
    let categories: Vec<String> = each(&item["categories"]).map(text).collect();
    let is = |state: &str| {
        categories.iter().any(|tag| {
            tag.starts_with("user/") && tag.ends_with(&format!("/state/com.google/{state}"))
        })
    };
    let address = first_filled([&item["alternate"][0]["href"], &item["canonical"][0]["href"]]);
    let html = first_filled([&item["content"]["content"], &item["summary"]["content"]]);
    let mut entry = entry(item, &address, &item["published"], html);
    entry.body.details.categories = categories
        .iter()
        .filter(|tag| !tag.starts_with("user/"))
        .filter_map(|tag| normalized_title(tag))
        .collect();
    let feed = first_filled([&origin["feedUrl"], &origin["streamId"]]);
    let feed = feed.strip_prefix("feed/").unwrap_or(&feed).to_owned();
    ExternalItem {
        id: text(&item["id"]),
        feed_id: text(&origin["streamId"]),
        source: source(feed, &origin["title"], &origin["htmlUrl"], Folder::default()),
        entry,
        read: is("read"),
        starred: is("starred"),
        tags: each(&item[TAGS_FIELD]).filter_map(|name| Tag::new(&text(name))).collect(),
        arrived: time(&text(&item["crawlTimeMsec"])).map(|time| time.timestamp()),
        is_purged: false,
        shape: ItemFormat::GoogleReader,
    }
}

fn miniflux(item: &Value) -> ExternalItem {
    let feed = &item["feed"];
    let mut entry = entry(item, &text(&item["url"]), &item["published_at"], text(&item["content"]));
    entry.body.details.categories =
        each(&item["tags"]).filter_map(|tag| normalized_title(&text(tag))).collect();
    entry.body.details.comments = link(&text(&item["comments_url"]));
    let folder = Folder::from_typed(&text(&feed["category"]["title"]));
    ExternalItem {
        id: text(&item["id"]),
        feed_id: first_filled([&item["feed_id"], &feed["id"]]),
        source: source(text(&feed["feed_url"]), &feed["title"], &feed["site_url"], folder),
        entry,
        read: item["status"] != "unread",
        starred: item["starred"] == true,
        tags: Vec::new(),
        arrived: time(&text(&item["created_at"])).map(|time| time.timestamp()),
        is_purged: item["status"] == "removed",
        shape: ItemFormat::Miniflux,
    }
}

fn feedbin(item: &Value) -> ExternalItem {
    let entry = entry(item, &text(&item["url"]), &item["published"], text(&item["content"]));
    ExternalItem {
        entry,
        read: true,
        starred: true,
        shape: ItemFormat::Feedbin,
        ..ExternalItem::default()
    }
}
