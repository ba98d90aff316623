//! Describes what a sync has done, for a front to put into words.

use std::collections::BTreeMap;

use crate::{
    engine::polling::CheckedFeed,
    model::{AccountFault, FeedId, Folder, NextSync},
};

#[derive(Debug, Clone)]
pub struct AccountSync {
    pub name: String,
    pub outcome: SyncOutcome,
    /// The work that the sync did, even if it failed halfway.
    pub done: SyncCounts,
}

#[derive(Debug, Clone, PartialEq)]
pub enum SyncOutcome {
    InStep,
    Failed(AccountFault),
    Waiting(NextSync),
}

/// The counts of what one sync has done.
#[derive(Debug, Clone, Default)]
pub struct SyncCounts {
    /// The feeds that got new articles.
    pub news: BTreeMap<FeedId, CheckedFeed>,
    /// The number of marks that were sent and that the server has shown since.
    pub marks_sent: u32,
    pub marks_taken: u32,
    /// The number of marks that the server refused, or accepted and does not show.
    pub marks_refused: u32,
    /// The number of the user's marks that gave way to the server's, because they may have been
    /// sent before and changed again on another device.
    pub marks_given_way: u32,
    /// The number of articles whose marks wait because the server hides their feed.
    pub marks_in_hidden_feeds: u32,
    pub feeds_added: u32,
    /// The titles of the feeds that were removed here because they have left the server.
    pub feeds_removed: Vec<String>,
    /// The titles of the feeds that have left the server, and are polled from here instead.
    pub feeds_kept: Vec<String>,
    /// The folders that the server was given under another name, each with that name.
    pub respelled_folders: Vec<(Folder, String)>,
    /// The number of local feeds that the server has just been found to have too.
    pub duplicates: u32,
    /// The number of feeds that the server lacks, if it was reinstalled or restored.
    pub reinstalled: Option<u32>,
    /// The number of stars that the server has lost, and that stay here until the user decides.
    pub stars_in_question: usize,
    /// Whether this sync has added to the stars in question.
    pub has_new_question: bool,
    pub rejections: Vec<RejectedChange>,
}

/// A change to a feed that the server has refused.
#[derive(Debug, Clone, PartialEq)]
pub struct RejectedChange {
    pub title: String,
    pub change: FeedChange,
    pub fault: AccountFault,
    /// The change has been refused so often that it was undone here.
    pub is_taken_back: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FeedChange {
    Subscribe,
    Unsubscribe,
    Rename,
    File,
}

impl AccountSync {
    /// Returns whether the sync came to its end and left the two sides alike.
    pub fn is_all_in_step(&self) -> bool {
        self.outcome == SyncOutcome::InStep && !self.done.has_open_matters()
    }

    pub fn is_uneventful(&self) -> bool {
        let done = &self.done;
        self.outcome == SyncOutcome::InStep
            && done.news.is_empty()
            && done.rejections.is_empty()
            && done.feeds_removed.is_empty()
            && done.feeds_kept.is_empty()
            && done.respelled_folders.is_empty()
            && done.reinstalled.is_none()
            && !done.has_new_question
            && done.marks_refused + done.marks_given_way + done.feeds_added + done.duplicates == 0
    }
}

impl SyncCounts {
    /// Returns whether the two sides still differ, although the sync came to its end.
    pub fn has_open_matters(&self) -> bool {
        self.marks_refused + self.marks_in_hidden_feeds > 0
            || self.stars_in_question > 0
            || !self.rejections.is_empty()
    }

    pub fn new_articles(&self) -> u32 {
        self.news.values().map(|feed| feed.new).sum()
    }
}
