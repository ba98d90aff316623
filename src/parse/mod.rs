//! Turns bytes into feeds, hints and text. Nothing here does I/O or reads the clock.

mod address;
mod diff;
mod episode_times;
mod feed;
mod identity;
pub mod maths;
mod normalized_body;
pub mod page;
pub mod platform_feeds;
mod reading_place;
mod reading_time;
mod text;
mod text_quote;
mod xml;

pub use address::{without_login, without_view_source};
pub use diff::diff_words;
pub use episode_times::link_times;
pub use feed::parse_feed;
pub use identity::{
    CopyIndex, Fingerprint, KnownArticle, Match, Wording, match_after_move, match_after_page,
    match_entries, match_on_page, story_key,
};
pub use normalized_body::{BodyDigests, Feature, NormalizedBody};
pub use reading_place::{locate_place, quote_at};
pub use reading_time::reading_minutes;
pub use text::{
    html_to_text, preview_text, searchable_texts, shortened_title, shown_text, text_as_shown,
};
pub use text_quote::{ArticleText, block_text};
pub use xml::{decode_xml, nesting_depth, repair_xml};
