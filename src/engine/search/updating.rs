//! Writes the index. One process does that at a time, and only reads the database meanwhile.

use std::{
    convert::Infallible,
    pin::pin,
    sync::{Arc, atomic::Ordering},
    thread,
    time::{Duration, Instant},
};

use futures::{FutureExt, StreamExt};
use tokio::time::sleep;

use super::{IndexState, SearchIndex};
use crate::{
    engine::{
        error::{Error, Result},
        runtime::{Lock, LockGuard, create_private_folder, lock},
    },
    memory,
    search::{IndexBatch, IndexError, IndexProgress},
    store::{Db, StoreError},
};

/// The index is written once it lacks this many articles. A search indexes fewer in memory at no
/// noticeable cost, which spares the disk a commit after every check.
const SMALLEST_BACKLOG: usize = 50;
/// Changes gather for this long before they are indexed, so that a refresh makes few commits.
const GATHERING: Duration = Duration::from_millis(400);
/// Indexing pauses for this long after a failure, because a try may fill the disk before it fails.
const AFTER_FAILURE: Duration = Duration::from_mins(5);

/// A writer commits every second or so. One that has not for this long has probably been suspended,
/// and searches then do without the disk rather than wait for it.
const LONGEST_STALL: Duration = Duration::from_secs(8);
const BETWEEN_LOCK_TRIES: Duration = Duration::from_millis(50);

enum NextStep {
    Apply(IndexBatch),
    Finish,
    /// The database has been replaced by one that the index does not belong to.
    StartAgain,
}

impl SearchIndex {
    /// Indexes articles as they are stored, by this process or another.
    pub async fn keep_indexing(&self) -> Infallible {
        let mut events = pin!(self.0.runtime.events());
        loop {
            sleep(GATHERING).await;
            while let Some(Some(_)) = events.next().now_or_never() {}
            self.catch_up().await;
            if self.0.is_unwritable.load(Ordering::Relaxed) {
                sleep(AFTER_FAILURE).await;
            } else {
                events.next().await;
            }
        }
    }

    /// Waits until a search would cover every stored article. A failure is only logged, because
    /// searches then do without the disk.
    pub async fn catch_up(&self) {
        let state = Arc::clone(&self.0);
        self.0.queue.push(move || state.catch_up()).await;
    }

    /// Does the daily upkeep. It checks the index for damage, erases the words of deleted articles,
    /// and trims the database's queue.
    pub(in crate::engine) async fn tidy(&self) {
        let state = Arc::clone(&self.0);
        self.0.queue.push(move || state.note_outcome(state.tidy())).await;
    }
}

impl IndexState {
    pub(super) fn catch_up(&self) {
        let update = || {
            if !self.is_behind()? {
                return Ok(());
            }
            let _lock = self.lock()?;
            // Another process may have done the work while this one waited for the lock.
            if self.is_behind()? { self.update() } else { Ok(()) }
        };
        self.note_outcome(update());
    }

    fn tidy(&self) -> Result<()> {
        let _lock = self.lock()?;
        self.clear_if_damaged()?;
        self.update()?;
        self.folder.erase_removed_words()?;
        if let Some(progress) = self.folder.progress() {
            self.runtime.store().write(|db| db.trim_index_queue(progress))?;
        }
        Ok(())
    }

    fn note_outcome(&self, outcome: Result<()>) {
        self.is_unwritable.store(outcome.is_err(), Ordering::Relaxed);
        if let Err(error) = outcome {
            tracing::warn!("cannot write the search index: {error}");
        }
    }

    /// Waits for the turn to write, for as long as the process that has it makes progress.
    fn lock(&self) -> Result<LockGuard> {
        let profile = self.runtime.profile();
        let mut last_progress = self.folder.progress();
        let mut waiting_since = Instant::now();
        let guard = loop {
            if let Some(guard) = profile.try_lock(Lock::SearchIndex)? {
                break guard;
            }
            let progress = self.folder.progress();
            if progress != last_progress {
                last_progress = progress;
                waiting_since = Instant::now();
            } else if waiting_since.elapsed() > LONGEST_STALL {
                return Err(StoreError::Busy.into());
            }
            thread::sleep(BETWEEN_LOCK_TRIES);
        };
        let folder = profile.search_index();
        create_private_folder(&folder).map_err(Error::writing(&folder))?;
        Ok(guard)
    }

    fn is_behind(&self) -> Result<bool> {
        if self.is_damaged.load(Ordering::Relaxed) {
            return Ok(true);
        }
        let stored = self.folder.progress();
        self.runtime.store().read(|db| {
            let progress = resumable(db, stored)?.map_or_else(|| db.empty_index_progress(), Ok)?;
            let backlog = db.changed_since(progress)?.len() + db.count_not_reached(progress)?;
            Ok(backlog >= SMALLEST_BACKLOG)
        })
    }

    /// Returns whether the index was damaged, and is now empty.
    fn clear_if_damaged(&self) -> Result<bool> {
        let is_damaged = self.folder.is_damaged();
        if is_damaged {
            tracing::warn!("building the damaged search index again");
            self.folder.clear()?;
        }
        self.is_damaged.store(false, Ordering::Relaxed);
        Ok(is_damaged)
    }

    /// Brings the index up to date. The caller holds the lock.
    fn update(&self) -> Result<()> {
        if self.is_damaged.load(Ordering::Relaxed) {
            self.clear_if_damaged()?;
        }
        let mut outcome = self.write_backlog();
        if outcome.is_err() && self.clear_if_damaged()? {
            outcome = self.write_backlog();
        }
        if outcome.is_ok() {
            *lock(&self.recent) = None;
        } else {
            // Opening a writer deletes the unfinished files, which may be what fills the disk.
            self.folder.writer().ok();
        }
        memory::release_freed();
        outcome
    }

    fn write_backlog(&self) -> Result<()> {
        let store = self.runtime.store();
        'index: loop {
            let stored = self.folder.progress();
            let mut progress = match store.read(|db| resumable(db, stored))? {
                Some(progress) => progress,
                None => {
                    self.folder.clear()?;
                    store.read(|db| Result::Ok(db.empty_index_progress()?))?
                }
            };
            let mut writer = self.folder.writer()?;
            loop {
                match store.read(|db| next_step(db, &mut progress))? {
                    NextStep::Apply(batch) => writer.apply(&batch, progress)?,
                    NextStep::Finish if Some(progress) == stored => return Ok(()),
                    NextStep::Finish => return Ok(writer.finish(progress)?),
                    NextStep::StartAgain => continue 'index,
                }
            }
        }
    }
}

impl From<IndexError> for Error {
    fn from(error: IndexError) -> Self {
        StoreError::from(error).into()
    }
}

/// Returns the stored progress if the index can go on from it.
fn resumable(db: Db<'_>, stored: Option<IndexProgress>) -> Result<Option<IndexProgress>> {
    match stored {
        Some(progress) if db.can_resume(progress)? => Ok(Some(progress)),
        _ => Ok(None),
    }
}

fn next_step(db: Db<'_>, progress: &mut IndexProgress) -> Result<NextStep> {
    if !db.can_resume(*progress)? {
        return Ok(NextStep::StartAgain);
    }
    Ok(db.next_index_batch(progress)?.map_or(NextStep::Finish, NextStep::Apply))
}
