//! The user's own things: subscriptions, articles, and every change to them.

mod articles;
mod changes;
mod edits;
mod history;
mod lookup;
mod mending;
mod names;
mod predecessor;
mod subscriptions;

pub use articles::{Articles, Page, Reading};
pub use changes::{Changes, Step};
pub use edits::{Address, Change, Deed, FeedEdit, Summary};
pub use lookup::{Choice, Lookup, Preview};
pub use mending::Mending;
pub use subscriptions::{Filing, Subscriptions};
