//! Splits many ids into batches, for requests in which the server may refuse some of them.

use std::collections::VecDeque;

use crate::sync_api::IDS_AT_ONCE;

/// After this many refused requests the server is taken to be at fault, and the remaining ids are
/// given up. Until then, halving a refused request finds the id that is at fault.
const MOST_REFUSALS: usize = 40;

/// A queue of batches of ids. A batch that is refused is tried again in halves, after the others.
pub(super) struct Batches {
    queue: VecDeque<Vec<String>>,
    refusals: usize,
    /// The ids that have been given up.
    pub failed: Vec<String>,
}

impl Batches {
    pub fn new(ids: &[String]) -> Self {
        Self {
            queue: ids.chunks(IDS_AT_ONCE).map(<[String]>::to_vec).collect(),
            refusals: 0,
            failed: Vec::new(),
        }
    }

    pub fn next(&mut self) -> Option<Vec<String>> {
        self.queue.pop_front()
    }

    pub fn refused(&mut self, mut batch: Vec<String>) {
        self.refusals += 1;
        if batch.len() > 1
            && self.refusals + self.queue.len().min(MOST_REFUSALS / 2) < MOST_REFUSALS
        {
            self.queue.extend([batch.split_off(batch.len() / 2), batch]);
        } else {
            self.failed.append(&mut batch);
        }
        if self.refusals >= MOST_REFUSALS {
            self.failed.extend(self.queue.drain(..).flatten());
        }
    }
}
