//! Keeps the changes that can be undone, and those that can be done again.

use chrono::TimeDelta;

use super::{
    changes::ChangeStep,
    edits::{Change, ChangeSummary},
};
use crate::{model::Time, store::RestoreToken};

/// Recording a change beyond this many drops the oldest one.
const MOST_ENTRIES: usize = 100;
/// An entry expires after this long, because by then nobody remembers what an undo would take back.
const LIFETIME: TimeDelta = TimeDelta::hours(1);

#[derive(Clone)]
pub struct HistoryEntry {
    /// The change that undoing or redoing this entry applies.
    pub change: Change,
    /// The description of what the user did in the first place.
    pub summary: ChangeSummary,
    pub at: Time,
}

#[derive(Default)]
pub struct History {
    pub done: Vec<HistoryEntry>,
    pub undone: Vec<HistoryEntry>,
    restore_token: RestoreToken,
}

impl History {
    pub fn record(&mut self, entry: HistoryEntry) {
        self.undone.clear();
        self.done.push(entry);
        self.done.drain(..self.done.len().saturating_sub(MOST_ENTRIES));
    }

    /// Returns the stack that this undo or redo takes its entry from.
    pub fn source_of(&mut self, step: &ChangeStep) -> &mut Vec<HistoryEntry> {
        if *step == ChangeStep::Redo { &mut self.undone } else { &mut self.done }
    }

    /// Drops the entries that are too old, and those from before a restore.
    pub fn expire(&mut self, now: Time, restore_token: RestoreToken) {
        let is_same_library =
            std::mem::replace(&mut self.restore_token, restore_token) == restore_token;
        for entries in [&mut self.done, &mut self.undone] {
            entries.retain(|entry| is_same_library && (now - entry.at).abs() < LIFETIME);
        }
    }
}
