//! Articles: as a feed gives them, and as they are stored.

use serde::{Deserialize, Serialize};
use url::Url;

use super::{ArticleId, FeedId, Hints, Time};

/// A feed document, read.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ParsedFeed {
    pub title: Option<String>,
    pub site_url: Option<Url>,
    pub icon_url: Option<Url>,
    pub hints: Hints,
    /// The document with the articles before these.
    pub older: Option<Url>,
    /// Where the publisher says that the feed now lives.
    pub moved_to: Option<Url>,
    /// The publisher says that nothing more will come.
    pub is_finished: bool,
    /// In document order.
    pub entries: Vec<Entry>,
}

/// One item of a feed document.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Entry {
    /// As the publisher wrote it; never made up.
    pub guid: Option<String>,
    /// Plain text, empty where there is none.
    pub title: String,
    /// Absolute, and `http` or `https`.
    pub url: Option<Url>,
    pub author: Option<String>,
    /// As the publisher wrote it, even in the future.
    pub published: Option<Time>,
    pub body: Body,
    /// The whole title, where `title` is cut short. Fingerprints are made of this one.
    pub uncut_title: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Body {
    /// Untrusted HTML.
    pub html: String,
    /// What relative addresses in `html` resolve against.
    pub base: Option<Url>,
    pub enclosures: Vec<Enclosure>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enclosure {
    pub url: Url,
    #[serde(rename = "type")]
    pub media_type: Option<String>,
    pub bytes: Option<u64>,
}

impl Enclosure {
    /// By its type or, where it has none, its name.
    pub fn is_image(&self) -> bool {
        let extension = self.url.path().rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
        self.media_type.as_deref().map_or_else(
            || ["jpg", "jpeg", "png", "gif", "webp"].contains(&extension.as_str()),
            |media_type| media_type.starts_with("image/"),
        )
    }
}

/// A stored article without its body: enough for a row in a list.
#[derive(Debug, Clone, PartialEq)]
pub struct Headline {
    pub id: ArticleId,
    pub feed_id: FeedId,
    pub title: String,
    /// The first words of the text.
    pub excerpt: String,
    /// Its place in lists: the published date, but never later than when it was first seen.
    pub date: Time,
    pub read: bool,
    pub starred: bool,
    pub hidden: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Article {
    pub headline: Headline,
    pub url: Option<Url>,
    pub author: Option<String>,
    pub published: Option<Time>,
    pub body: Body,
    /// The body is the main text of the article's page, not the feed's own.
    pub is_full_text: bool,
}
