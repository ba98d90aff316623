//! Bytes in; feeds, hints and text out. No I/O and no clock.

mod address;
mod feed;
mod identity;
pub mod maths;
pub mod page;
mod text;
mod xml;

pub use address::without_login;
pub use feed::parse_feed;
pub use identity::{
    Fingerprint, Known, Match, match_after_move, match_copies, match_entries, story_key,
};
pub use text::{html_to_text, picture_titles, shortened_title};
pub use xml::{decode_xml, nesting_depth, repair_xml};
