//! Checks one entry of a list, whatever the format, and turns its text into a feed.

use unicode_normalization::UnicodeNormalization;
use url::Url;

use super::{EntryFault, RejectedEntry};
pub use crate::model::without_login;
use crate::{
    model::{Folder, ListedFeed, host_as_title, is_web, title_without_secrets},
    parse::{
        page::{feed_scheme, one_line},
        without_view_source,
    },
};

const MAX_LABEL_CHARS: usize = 120;
/// A longer address is refused, because the HTTP library cannot request it.
const MAX_ADDRESS_BYTES: usize = 65_534;
/// A longer title is left out, so that the feed's own is used. A title is searched for each key in
/// the address, which takes quadratic time unless both have a limit.
const MAX_TITLE_BYTES: usize = 4000;

/// An entry as the file spells it. A value that it lacks is empty.
#[derive(Default)]
pub struct RawListEntry {
    pub feed: String,
    pub title: String,
    pub site: String,
    pub site_type: String,
    pub folder: Folder,
    pub key: Option<String>,
    pub private: bool,
    pub public: bool,
    pub selector: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListField {
    Feed,
    Title,
    Site,
    SiteType,
}

impl ListField {
    /// Reads a column heading or a JSON name, in any case and with any separator.
    pub fn named(name: &str) -> Option<Self> {
        match letters(name).as_str() {
            "feedurl" | "feed" | "feedaddress" | "xmlurl" | "rss" | "rssurl" => Some(Self::Feed),
            "sitetitle" | "title" | "name" => Some(Self::Title),
            "siteurl" | "site" | "siteaddress" | "htmlurl" | "website" => Some(Self::Site),
            "sitetype" => Some(Self::SiteType),
            _ => None,
        }
    }
}

impl RawListEntry {
    pub fn set(&mut self, field: ListField, value: String) {
        *match field {
            ListField::Feed => &mut self.feed,
            ListField::Title => &mut self.title,
            ListField::Site => &mut self.site,
            ListField::SiteType => &mut self.site_type,
        } = value;
    }

    pub fn checked(self) -> Result<ListedFeed, RejectedEntry> {
        let filled = |text: &str| {
            Some(one_line(text).nfc().collect::<String>()).filter(|text| !text.is_empty())
        };
        let url =
            address(&self.feed).map_err(|cause| RejectedEntry { label: self.label(), cause })?;
        Ok(ListedFeed {
            // Some programs use the address as a title, password and all, and such a title is
            // dropped.
            title: filled(&self.title)
                .filter(|title| title.len() <= MAX_TITLE_BYTES)
                .filter(|title| !address(title).is_ok_and(|url| url.password().is_some()))
                .map(|title| title_without_secrets(&title, &url)),
            url,
            site_url: address(&self.site).ok(),
            folder: self.folder,
            site_type: filled(&self.site_type),
            key: self.key,
            private: self.private,
            public: self.public,
            selector: self.selector,
        })
    }

    fn label(&self) -> String {
        let [title, feed, site] = [&self.title, &self.feed, &self.site].map(|text| shown(text));
        let key = shown(self.key.as_deref().unwrap_or_default());
        if !title.is_empty() && !feed.is_empty() && title != feed {
            return format!("{title} ({feed})");
        }
        [title, feed, site, key].into_iter().find(|text| !text.is_empty()).unwrap_or("?".into())
    }
}

/// Makes `text` safe and short enough for a label. An address too broken to parse may still hold a
/// password, anywhere before an `@`.
fn shown(text: &str) -> String {
    let safe = match text.rsplit_once('@') {
        Some((before, after)) if before.contains(':') => format!("…@{after}"),
        _ => text.to_owned(),
    };
    one_line(&safe).chars().take(MAX_LABEL_CHARS).collect()
}

pub fn address(text: &str) -> Result<Url, EntryFault> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{200b}');
    if text.is_empty() {
        return Err(EntryFault::NoAddress);
    }
    if text.len() > MAX_ADDRESS_BYTES {
        return Err(EntryFault::BadAddress);
    }
    // The URL parser would run two addresses together, so a text with two is refused.
    if text.contains(['\t', '\n']) || text.contains(" http") {
        return Err(EntryFault::BadAddress);
    }
    let text = without_view_source(text);
    let url = feed_scheme(text).or_else(|| Url::parse(text).ok()).ok_or(EntryFault::BadAddress)?;
    if is_web(&url) { Ok(url) } else { Err(EntryFault::NotWeb) }
}

pub fn letters(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}

pub fn title_or_host(feed: &ListedFeed) -> String {
    let title = feed.title.as_deref().map(one_line).filter(|title| !title.is_empty());
    title.unwrap_or_else(|| host_as_title(&feed.url).to_owned())
}
