//! The full-text index, which says which articles have a search's words.
//!
//! The index is derived data, kept by tantivy in a folder beside the database. It knows nothing of
//! the database but its own [`IndexProgress`], from which the store can tell what it lacks. Every
//! call blocks, so make it off the async threads.

mod documents;
mod folder;
mod matching;
mod searcher;
#[cfg(test)]
mod tests;

use std::panic::{self, AssertUnwindSafe};

use serde::{Deserialize, Serialize};

pub use self::{
    documents::ArticleText,
    folder::{IndexBatch, IndexFolder},
    matching::WordQuery,
    searcher::{ManyMatches, Matches, Searcher, Segment},
};
use crate::model::ArticleId;

/// An index of another format is built again. Raise this number with any change to the fields, to
/// `model/terms.rs`, or to the text that `parse::searchable_texts` gives for a body.
const FORMAT: u32 = 2;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("search index: {0}")]
pub struct IndexError(String);

pub type Result<T> = std::result::Result<T, IndexError>;

impl From<tantivy::TantivyError> for IndexError {
    fn from(error: tantivy::TantivyError) -> Self {
        Self(error.to_string())
    }
}

impl From<std::io::Error> for IndexError {
    fn from(error: std::io::Error) -> Self {
        Self(error.to_string())
    }
}

/// An entry of the database's queue of changed articles. Its stamp is random, so a database that
/// has the entry has the very history that led up to it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QueueEntry {
    pub sequence: i64,
    pub stamp: i64,
}

/// How far an index has got. It is committed together with the index's contents.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct IndexProgress {
    /// The queue's last entry when articles were last read. The index is of no use for a database
    /// without this entry, such as an older backup.
    pub last_seen: QueueEntry,
    /// The changes up to this sequence number are in the index.
    pub applied_up_to: i64,
    /// A new index works down from the latest article, and still lacks those up to this one.
    pub missing_up_to: ArticleId,
    /// No later article is in the index, so a later one has no old words to be removed.
    pub highest_id: ArticleId,
}

/// Runs `work`, and turns a panic into an error, because tantivy may panic on a damaged file.
fn catching_panics<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(IndexError("unreadable file".into())))
}
