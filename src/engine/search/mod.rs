//! Keeps the search index up to date, and gives each search the words of the articles as they are.
//!
//! The index on the disk is allowed to lag. A search indexes in memory what it lacks, within the
//! search's own read transaction, so the answer is exact whatever state the index is in. Only when
//! it lacks a great deal does a search wait for it, or say how many articles it has left out.

mod searching;
#[cfg(test)]
mod tests;
mod updating;

use std::sync::{Arc, Mutex, atomic::AtomicBool};

use self::searching::RecentSegments;
use super::runtime::{Queue, Runtime};
use crate::search::IndexFolder;

#[derive(Clone)]
pub struct SearchIndex(Arc<IndexState>);

struct IndexState {
    runtime: Runtime,
    folder: IndexFolder,
    /// The thread that writes the index.
    queue: Queue,
    /// A search has found the index damaged, so it is not used until it has been checked again.
    is_damaged: AtomicBool,
    /// The last try to write the index failed, as on a full or read-only disk. Searches then index
    /// everything that it lacks in memory.
    is_unwritable: AtomicBool,
    /// What the last search indexed in memory, for the searches that follow it.
    recent: Mutex<Option<RecentSegments>>,
}

impl SearchIndex {
    pub(in crate::engine) fn new(runtime: &Runtime) -> Self {
        Self(Arc::new(IndexState {
            runtime: runtime.clone(),
            folder: IndexFolder::new(runtime.profile().search_index()),
            queue: Queue::default(),
            is_damaged: AtomicBool::new(false),
            is_unwritable: AtomicBool::new(false),
            recent: Mutex::default(),
        }))
    }
}
