//! Names for the bits of the `articles.hidden` column, and for the SQL conditions on them.
//!
//! These are written into the text of a query and never bound, because SQLite chooses a partial
//! index by comparing the query's condition with the one in the index's definition.

/// This bit is set on an article that a rule has hidden.
pub const HIDDEN_BY_RULE: u8 = 1;
/// This bit is set on an article whose feed was removed, unless the user keeps it.
pub const REMOVED_WITH_FEED: u8 = 2;

/// Matches the articles with neither bit, which are those that ordinary lists show.
pub const IS_VISIBLE: &str = "hidden = 0";
/// Matches the articles with only [`HIDDEN_BY_RULE`], which the list of hidden articles shows.
pub const IS_HIDDEN_BY_RULE: &str = "hidden = 1";
/// Matches the articles without [`REMOVED_WITH_FEED`], which can still be opened and marked.
pub const IS_NOT_REMOVED: &str = "hidden < 2";
