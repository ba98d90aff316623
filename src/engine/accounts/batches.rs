//! Asking about many ids, where the server may refuse some.

use std::collections::VecDeque;

use crate::sync_api::IDS_AT_ONCE;

/// Halving a refused request finds the id at fault. Past this many refusals, the server is at fault.
const MOST_REFUSALS: usize = 40;

/// Ids in batches. One that is refused is tried again in halves, after the others.
pub(super) struct Batches {
    queue: VecDeque<Vec<String>>,
    refusals: usize,
    /// Those that were given up on.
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
