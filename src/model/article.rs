//! Describes articles, both as a feed gives them and as they are stored.

use std::collections::BTreeMap;

use chrono::{NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};
use url::Url;

use super::{ArticleId, FeedId, Hints, Listened, Tag, Time};

/// The contents of a feed document.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ParsedFeed {
    pub title: Option<String>,
    pub site_url: Option<Url>,
    pub icon_url: Option<Url>,
    pub hints: Hints,
    /// The address of the document that has the articles before these.
    pub older: Option<Url>,
    /// The address at which the publisher says that the feed now lives.
    pub moved_to: Option<Url>,
    /// The publisher says that nothing more will come.
    pub is_finished: bool,
    /// The entries, in the order of the document.
    pub entries: Vec<Entry>,
}

/// One item of a feed document.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Entry {
    /// The id as the publisher wrote it. Betimes never makes one up.
    pub guid: Option<String>,
    /// The title as plain text, which is empty if there is none.
    pub title: String,
    /// The article's link, which is always absolute and `http` or `https`.
    pub url: Option<Url>,
    /// The names of all authors, joined by commas.
    pub author: Option<String>,
    /// The date as the publisher wrote it, even if it is in the future.
    pub published: Option<Time>,
    pub body: Body,
    /// The title as published, if `title` is cut short or has maths. Only the fingerprint uses it.
    pub published_title: Option<String>,
    /// The first name in `dc:creator`, `author` or `itunes:author`. Only the fingerprint uses it.
    pub first_author: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Body {
    /// The publisher's HTML, which has not been sanitised.
    pub html: String,
    /// The address that relative addresses in `html` resolve against.
    pub base: Option<Url>,
    pub enclosures: Vec<Enclosure>,
    pub details: Details,
}

/// What a feed says about an article beside its text.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    /// The article's pictures, with the lead picture first. The text may show them too.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<Url>,
    /// What the author says that each attached picture or video shows, by its address.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub descriptions: BTreeMap<Url, String>,
    /// The page on which the article's video is watched.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub video: Option<Url>,
    /// The length of the article's episode or video.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub categories: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comments: Option<Url>,
    /// The day in the publisher's time zone, if the date is a midnight there and so names no time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day: Option<NaiveDate>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enclosure {
    pub url: Url,
    #[serde(rename = "type")]
    pub media_type: Option<String>,
    pub bytes: Option<u64>,
}

/// Says whether a file's address or media type names Opus, or the container that it mostly comes in.
pub fn names_opus(url: &Url, media_type: Option<&str>) -> bool {
    let extension = url.path().rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
    let media_type = media_type.unwrap_or_default().to_ascii_lowercase();
    matches!(extension.as_str(), "opus" | "weba" | "webm")
        || media_type.contains("opus")
        || media_type.contains("webm")
}

impl Body {
    /// Lists the attached sounds and videos. Where the first is Opus, a sound that Betimes can
    /// play takes its place.
    pub fn sounds_and_videos(&self) -> Vec<&Enclosure> {
        let is_opus = |file: &Enclosure| names_opus(&file.url, file.media_type.as_deref());
        let mut files: Vec<_> =
            self.enclosures.iter().filter(|file| file.is_audio() || file.is_video()).collect();
        if let Some(playable) = files.iter().position(|file| file.is_audio() && !is_opus(file))
            && files[0].is_audio()
        {
            files.swap(0, playable);
        }
        files
    }
}

impl Enclosure {
    pub fn is_image(&self) -> bool {
        self.is("image/", &["jpg", "jpeg", "png", "gif", "webp", "svg"])
    }

    pub fn is_audio(&self) -> bool {
        self.is("audio/", &["mp3", "m4a", "m4b", "aac", "ogg", "oga", "opus", "flac", "wav"])
    }

    pub fn is_video(&self) -> bool {
        self.is("video/", &["mp4", "m4v", "mov", "webm", "mkv", "ogv"])
    }

    /// Tells the kind of file by its media type or, where that says nothing, by its extension.
    fn is(&self, kind: &str, extensions: &[&str]) -> bool {
        let extension = self.url.path().rsplit('.').next().unwrap_or_default();
        match self.media_type.as_deref() {
            Some(stated)
                if stated.contains('/')
                    && !stated.ends_with("octet-stream")
                    && stated != "application/ogg" =>
            {
                stated.to_ascii_lowercase().starts_with(kind)
            }
            _ => extensions.iter().any(|known| known.eq_ignore_ascii_case(extension)),
        }
    }
}

/// A stored article without its body, which is enough for a row in a list.
#[derive(Debug, Clone, PartialEq)]
pub struct Headline {
    pub id: ArticleId,
    pub feed_id: FeedId,
    pub title: String,
    /// The first words of the text.
    pub excerpt: String,
    /// The date by which lists are sorted. It is the published date, but never later than when the
    /// article was first seen.
    pub date: Time,
    pub read: bool,
    pub starred: bool,
    pub hidden: bool,
    /// The text that the rule which hid the article looked for.
    pub hidden_by: Option<String>,
    pub tags: Vec<Tag>,
    /// The copies of this article in other feeds.
    pub twins: Vec<(ArticleId, FeedId)>,
    /// How far the article's episode has been heard, if it has been begun.
    pub listened: Option<Listened>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Article {
    pub headline: Headline,
    pub url: Option<Url>,
    pub author: Option<String>,
    pub published: Option<Time>,
    pub body: Body,
    /// The body is the main text of the article's web page, and not the feed's own.
    pub is_full_text: bool,
}

impl Article {
    /// Returns the day of publication, if the feed gave no time with it.
    pub fn date_without_time(&self) -> Option<NaiveDate> {
        let midnight = self.published.filter(|time| time.time() == NaiveTime::MIN);
        self.body.details.day.or(midnight.map(|time| time.date_naive()))
    }
}
