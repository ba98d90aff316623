//! Manages the user's subscriptions and articles, and every change that the user makes to them.

mod account_links;
mod address_repair;
mod articles;
mod changes;
mod edits;
mod feed_edits;
mod history;
mod lookup;
mod names;
mod passwords;
mod predecessor;
mod retagging;
mod rules;
mod subscriptions;
mod versions;

pub use account_links::{set_account_link, taken_names};
pub use address_repair::AddressRepair;
pub(super) use articles::expire_unread;
pub use articles::{ArticlePage, Articles, LoadedArticle};
pub use changes::{ChangeStep, Changes};
pub use edits::{Change, ChangeKind, ChangeSummary};
pub use feed_edits::{FeedAddress, FeedEdit};
pub use lookup::{FeedChoice, FeedPreview, Lookup};
pub use passwords::store_passwords_first;
pub use rules::RuleMatches;
pub use subscriptions::{SubscribeOptions, Subscribed, Subscriptions};
pub use versions::VersionDiff;
