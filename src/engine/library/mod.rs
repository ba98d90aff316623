//! The user's own things: subscriptions, articles, and every change to them.

mod articles;
mod changes;
mod copies;
mod edits;
mod history;
mod keepers;
mod lookup;
mod mending;
mod names;
mod predecessor;
mod subscriptions;

pub use articles::{Articles, Page, Reading};
pub use changes::{Changes, Step};
pub use copies::{Placed, place_copies};
pub use edits::{Address, Change, Deed, FeedEdit, Summary};
pub use keepers::{set_remote, taken_names};
pub use lookup::{Choice, Lookup, Preview};
pub use mending::Mending;
pub use subscriptions::{Filing, Subscribed, Subscriptions};
