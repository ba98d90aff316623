//! The user's own things: subscriptions, articles, and every change to them.

mod articles;
mod changes;
mod copies;
mod counts;
mod edits;
mod feed_edits;
mod history;
mod keepers;
mod lookup;
mod mending;
mod names;
mod predecessor;
mod retagging;
mod rules;
mod subscriptions;
mod versions;

pub(super) use articles::expire_unread;
pub use articles::{Articles, Page, Reading};
pub use changes::{Changes, Step};
pub use copies::{CopyPlacer, Placed, place_copies};
pub use edits::{Change, Deed, Summary};
pub use feed_edits::{Address, FeedEdit};
pub use keepers::{set_remote, taken_names};
pub use lookup::{Choice, Lookup, Preview};
pub use mending::Mending;
pub use rules::Trial;
pub use subscriptions::{Filing, Subscribed, Subscriptions};
pub use versions::Comparison;
