//! Holds the few values of a feed that feed-rs would lose, which mending therefore sets aside.
//!
//! Each such value has a test in `tests/feed_rs_misses.rs` that shows what feed-rs makes of it.

use std::collections::BTreeMap;

use url::Url;

use super::authors::Authors;
use super::text_type::TextType;

/// What feed-rs drops or misreads in one item, or in the head of a feed.
#[derive(Default)]
pub struct Supplement {
    pub authors: Authors,
    /// How to read the title that feed-rs returns, unless it is to be taken as it stands.
    pub title_type: Option<TextType>,
    pub guid_may_be_link: bool,
    /// The `xml:base` that applies to the item.
    pub base: Option<Url>,
    pub content_base: Option<Url>,
    pub summary_base: Option<Url>,
    /// The picture in `itunes:image`, or in the `image` of an item.
    pub artwork: Option<Url>,
    pub seconds: Option<u32>,
    /// The addresses of the `media:content` elements that only their `medium` calls pictures.
    pub untyped_pictures: Vec<Url>,
    /// The description inside each `media:content` that has one, by the file's address.
    pub descriptions: BTreeMap<Url, String>,
    /// Whether the item has a `media:group`, whose members are versions of one thing.
    pub has_versions: bool,
    /// Whether the item names a video that is only available in a player.
    pub has_player: bool,
}
