//! The changes that can be undone, and those that can be done again.

use chrono::TimeDelta;

use super::{
    changes::Step,
    edits::{Change, Summary},
};
use crate::{model::Time, store::Generation};

const MOST_ENTRIES: usize = 100;
/// Later than this nobody remembers what an undo would take back.
const LIFETIME: TimeDelta = TimeDelta::hours(1);

#[derive(Clone)]
pub struct Entry {
    /// What undoing or redoing it applies.
    pub change: Change,
    /// What the user did in the first place.
    pub summary: Summary,
    pub at: Time,
}

#[derive(Default)]
pub struct History {
    pub done: Vec<Entry>,
    pub undone: Vec<Entry>,
    generation: Generation,
}

impl History {
    pub fn record(&mut self, entry: Entry) {
        self.undone.clear();
        self.done.push(entry);
        self.done.drain(..self.done.len().saturating_sub(MOST_ENTRIES));
    }

    /// The stack that this undo or redo takes its entry from.
    pub fn source_of(&mut self, step: &Step) -> &mut Vec<Entry> {
        if *step == Step::Redo { &mut self.undone } else { &mut self.done }
    }

    /// Drops what is too old, and what was done before a restore.
    pub fn expire(&mut self, now: Time, generation: Generation) {
        let is_same_library = std::mem::replace(&mut self.generation, generation) == generation;
        for entries in [&mut self.done, &mut self.undone] {
            entries.retain(|entry| is_same_library && (now - entry.at).abs() < LIFETIME);
        }
    }
}
