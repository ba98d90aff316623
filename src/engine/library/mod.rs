//! The user's own things: subscriptions, articles, and every change to them.

mod articles;
mod changes;
mod counts;
mod edits;
mod history;
mod lookup;
mod mending;
mod names;
mod predecessor;
mod rules;
mod subscriptions;

pub(super) use articles::expire_unread;
pub use articles::{Articles, Page, Reading};
pub use changes::{Changes, Step};
pub use edits::{Address, Change, Deed, FeedEdit, Summary};
pub use lookup::{Choice, Lookup, Preview};
pub use mending::Mending;
pub use rules::Trial;
pub use subscriptions::{Filing, Subscriptions};
