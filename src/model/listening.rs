//! Describes an episode, and how far it has been heard.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use url::Url;

use super::ArticleId;

const LONGEST_OUTRO: Duration = Duration::from_secs(30);

/// A file of sound that an article attaches or embeds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Episode {
    pub article: ArticleId,
    /// The file's place among those of its article, from 0. This outlasts a change of its address.
    pub number: u32,
    pub url: Url,
    /// The addresses of the article's other episodes.
    pub other_urls: Vec<Url>,
    /// The address of the article's feed, which limits where the file may come from.
    pub source: Url,
    pub title: String,
    pub feed_title: String,
    /// The length that the feed states, which may be wrong. The same goes for `bytes`.
    pub seconds: Option<u32>,
    pub bytes: Option<u64>,
}

impl Episode {
    /// Says whether this is the `earlier` episode, which an edit may have moved within its article
    /// or given a new address.
    pub fn is_same_as(&self, earlier: &Self) -> bool {
        let has_replaced = self.number == earlier.number && !self.other_urls.contains(&earlier.url);
        self.article == earlier.article && (self.url == earlier.url || has_replaced)
    }

    pub fn stated_length(&self) -> Option<Duration> {
        self.seconds
            .filter(|seconds| *seconds > 0)
            .map(|seconds| Duration::from_secs(seconds.into()))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct SoundPlace {
    pub time: Duration,
    /// In an MP3 of variable rate, only this finds the place without reading all that precedes it.
    pub frame: Option<FramePlace>,
}

/// The offset of a frame, which holds only for a file of this length.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct FramePlace {
    pub offset: u64,
    pub file_length: u64,
}

/// Where an episode was left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Listening {
    pub place: SoundPlace,
    pub length: Option<Duration>,
    pub is_played: bool,
}

impl Listening {
    /// Says whether nothing is left to hear, as also after a seek to the end during a pause.
    pub fn is_at_end(&self) -> bool {
        self.length.is_some_and(|length| self.place.time + Duration::from_secs(1) >= length)
    }

    /// Says whether only the closing words are left, which are the last twentieth of a short clip.
    /// A place beyond the length shows only that the length is wrong.
    pub fn is_in_outro(&self) -> bool {
        self.length.is_some_and(|length| {
            let left = length.checked_sub(self.place.time);
            left.is_some_and(|left| left <= LONGEST_OUTRO.min(length / 20))
        })
    }
}

/// What a list says of an episode that has been begun.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Listened {
    MinutesLeft(u32),
    Played,
}
