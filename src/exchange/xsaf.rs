//! Reads XSAF versions 2 and 3, which are JSON, and writes version 3.

use std::collections::BTreeMap;

use serde_json::{Map, json};
use sha1::{Digest, Sha1};
use url::Url;

use super::{
    FeedList, ListFault, ListFormat,
    entry::{ListField, RawListEntry, title_or_host, without_login},
    json::ListJson,
    json_size::{MAX_VALUES_IN_A_LIST, count_values},
};
use crate::model::{ListedFeed, host_as_title};

/// The escapes that farms write, in addresses too. `&amp;` is last, so that nothing is unescaped
/// twice.
const ESCAPES: [(&str, &str); 5] =
    [("&quot;", "\""), ("&lt;", "<"), ("&gt;", ">"), ("&#039;", "'"), ("&amp;", "&")];
/// This is written in place of `${`, which starts a variable in the INI file where a farm keeps
/// each value. The word joiner between the two characters shows as nothing.
const ESCAPED_INI_VARIABLE: &str = "$\u{2060}{";
/// The order of an entry's values in versions 1 and 2.
pub const FIELD_ORDER: [ListField; 3] = [ListField::Title, ListField::Site, ListField::Feed];

pub fn read(text: &str) -> Result<FeedList, ListFault> {
    if count_values(text) > MAX_VALUES_IN_A_LIST {
        return Err(ListFault::TooManyEntries);
    }
    let root: ListJson = serde_json::from_str(text).map_err(|error| {
        if error.is_eof() {
            ListFault::CutShort
        } else {
            ListFault::BadJson { line: error.line(), column: error.column() }
        }
    })?;
    if root.get("version").is_some_and(|version| version.text().contains("jsonfeed")) {
        return Err(ListFault::Feed);
    }
    let meta = |name| root.get("meta").and_then(|meta| meta.get(name)).map(ListJson::text);
    let allows = |name| meta(name).is_some_and(|flag| flag.trim().eq_ignore_ascii_case("true"));
    let (mut list, entries) = match root.get("autoblogs") {
        Some(ListJson::Text(text)) if !text.is_empty() => return Err(ListFault::UnknownFormat),
        Some(entries) => (FeedList::new(ListFormat::Xsaf3), entries.members()),
        None if meta("xsaf-version").is_some() => (FeedList::new(ListFormat::Xsaf3), &[][..]),
        None => (FeedList::new(ListFormat::Xsaf2), root.members()),
    };
    list.db_transfer = allows("xsaf-db_transfer");
    list.media_transfer = allows("xsaf-media_transfer");
    for (key, values) in entries {
        let mut entry = RawListEntry { key: key.clone(), ..RawListEntry::default() };
        for (position, (name, value)) in values.members().iter().enumerate() {
            let field =
                name.as_deref().map_or(FIELD_ORDER.get(position).copied(), ListField::named);
            if let Some(field) = field {
                entry.set(field, unescaped(value.text()));
            }
        }
        list.add(entry)?;
    }
    // Version 2 does not name itself, so only a feed in it tells it from other JSON.
    if list.format == ListFormat::Xsaf2 && list.feeds.is_empty() && !entries.is_empty() {
        return Err(ListFault::UnknownFormat);
    }
    Ok(list)
}

pub fn unescaped(text: &str) -> String {
    let text = text.replace(ESCAPED_INI_VARIABLE, "${");
    ESCAPES.iter().fold(text, |text, (escape, plain)| text.replace(escape, plain))
}

/// Escapes only an ampersand that a reader would take for an escape. All else is written plain.
fn escaped(text: &str) -> String {
    let protect = |text: String, escape: &str| text.replace(escape, &escape.replace('&', "&amp;"));
    ESCAPES.iter().rev().fold(text.to_owned(), |text, (escape, _)| protect(text, escape))
}

/// Writes XSAF version 3. The same feeds give the same bytes, in whatever order they come.
pub fn write_xsaf(feeds: &[ListedFeed]) -> String {
    let mut by_key = BTreeMap::<_, Vec<_>>::new();
    for feed in feeds {
        let url = address_for_farm(&feed.url);
        let site = feed.site_url.as_ref().map(address_for_farm);
        let site = site.unwrap_or_else(|| feed.url.origin().ascii_serialization() + "/");
        let stated = feed.site_type.as_deref().filter(|kind| !["", "0"].contains(&kind.trim()));
        let kind = stated.unwrap_or_else(|| site_type(&site));
        let values =
            [&text_for_farm(kind), &title_for_farm(feed), &site, &url].map(|text| escaped(text));
        by_key.entry(key(&site, &url)).or_default().push(values);
    }
    let mut autoblogs = Map::new();
    for (key, mut same_key) in by_key {
        same_key.sort();
        for (index, [kind, title, site, url]) in same_key.into_iter().enumerate() {
            let key = if index == 0 { key.clone() } else { format!("{key}_{}", index + 1) };
            let entry =
                json!({"SITE_TYPE": kind, "SITE_TITLE": title, "SITE_URL": site, "FEED_URL": url});
            autoblogs.insert(key, entry);
        }
    }
    let meta =
        json!({"xsaf-version": "3", "xsaf-db_transfer": "false", "xsaf-media_transfer": "false"});
    format!("{:#}\n", json!({"meta": meta, "autoblogs": autoblogs}))
}

fn text_for_farm(text: &str) -> String {
    // In an INI file, a backslash at the end would escape the closing quotation mark.
    let end = if text.ends_with('\\') { " " } else { "" };
    text.replace("${", ESCAPED_INI_VARIABLE) + end
}

fn title_for_farm(feed: &ListedFeed) -> String {
    match title_or_host(feed).as_str() {
        // PHP takes "0" for an empty value, and the farm would skip the entry.
        "0" => format!("0 ({})", host_as_title(&feed.url)),
        title => text_for_farm(title),
    }
}

fn address_for_farm(url: &Url) -> String {
    without_login(url).as_str().replace("${", "$%7B").replace('\\', "%5C")
}

fn key(site: &str, feed: &str) -> String {
    let clean: String = bare(site).chars().filter(char::is_ascii_alphanumeric).take(80).collect();
    format!("{}_{}", clean.to_ascii_lowercase(), sha1_hex(bare(feed)))
}

/// Shortens an address as farms do before making a key of it.
fn bare(url: &str) -> &str {
    let url = url.split_once("://").map_or(url, |(_, rest)| rest);
    let url = url.strip_suffix('/').unwrap_or(url);
    url.strip_suffix("/index.php").or_else(|| url.strip_suffix("/index.html")).unwrap_or(url)
}

pub fn sha1_hex(text: &str) -> String {
    Sha1::digest(text).iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().concat()
}

fn site_type(site: &str) -> &'static str {
    let signs = [("shaarli", "shaarli"), ("youtube.com", "youtube"), ("twitter.com", "twitter")];
    signs.into_iter().find(|(sign, _)| site.contains(sign)).map_or("generic", |(_, kind)| kind)
}
