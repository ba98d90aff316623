//! Stores every article, whether it comes from a check, a sync, an import or a farm's archive.
//!
//! This part recognises the articles that are already stored, tells edits from new posts, and
//! applies the user's rules. No other part writes an article's content to the store.

mod archive;
mod copies;
mod document;
mod entries;

pub use archive::ArchivedEntries;
pub use copies::{CopyPlacer, Placed, place_copies};
pub use document::{Document, FeedUpdate, storable_move};
pub use entries::{arrival, list_date};

use super::error::Result;
use crate::{
    model::{Article, ArticleId, FeedId, Time},
    store::{Arrivals, Db},
};

/// Stores the new and edited articles of several feeds, and returns the new ones' ids in order.
pub fn store_arrivals(
    db: Db<'_>,
    batch: &[(FeedId, &Arrivals)],
    now: Time,
) -> Result<Vec<ArticleId>> {
    Ok(db.store_arrivals(batch, now)?)
}

/// Stores the main text of the article's page as its body. Returns false, and stores nothing, if
/// the page has lost most of the text that it had before.
pub fn store_full_text(db: Db<'_>, article: &Article, html: &str) -> Result<bool> {
    db.forget_full_text_fault(article.headline.id)?;
    Ok(db.set_full_text(article, html)?)
}
