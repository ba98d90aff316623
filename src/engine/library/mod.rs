//! The user's own things: subscriptions, articles, and every change to them.

mod articles;
mod changes;
mod edits;
mod history;
mod names;
mod subscriptions;

pub use articles::{Articles, Page, Reading};
pub use changes::{Changes, Step};
pub use edits::{Change, Deed, FeedEdit, Summary};
pub use subscriptions::{Choice, Filing, Lookup, Preview, Subscribed, Subscriptions};
