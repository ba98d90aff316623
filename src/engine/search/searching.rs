//! Runs a query's reads with a searcher for the same snapshot of the database.

use std::sync::atomic::Ordering;

use super::{IndexState, SearchIndex};
use crate::{
    engine::{
        error::{Error, Result},
        runtime::lock,
    },
    model::{ArticleId, Query},
    search::{IndexProgress, QueueEntry, Searcher, Segment},
    store::Db,
};

/// A search indexes up to this many articles in memory, which takes a few hundredths of a second.
pub(super) const MOST_INDEXED_IN_MEMORY: usize = 500;
/// A segment in memory has at most this many articles, so that few bodies are loaded at once.
const ARTICLES_PER_SEGMENT: usize = 2_000;

/// What a search does if the index lacks many articles.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LongBacklog {
    LeaveOut,
    IndexInMemory,
}

/// The articles that an index with this progress lacks, as of this entry of the queue.
pub(super) struct RecentSegments {
    progress: IndexProgress,
    last_entry: QueueEntry,
    segments: Vec<Segment>,
}

impl SearchIndex {
    /// Runs `work` in a read transaction, with a searcher if any of the queries has words. The
    /// searcher covers every article, so this may wait for the index. This function blocks, so call
    /// it off the async threads.
    pub(in crate::engine) fn read_complete<T>(
        &self,
        queries: &[Query],
        work: impl Fn(Db<'_>, Option<&Searcher>) -> Result<T>,
    ) -> Result<T> {
        let if_complete = |db: Db<'_>, searcher: Option<&Searcher>| {
            if searcher.is_some_and(|searcher| searcher.unsearched() > 0) {
                return Ok(None);
            }
            work(db, searcher).map(Some)
        };
        let answer = self.read_available(queries, if_complete)?;
        if answer.is_none() || self.0.is_damaged.load(Ordering::Relaxed) {
            self.0.catch_up();
        }
        match answer {
            Some(answer) => Ok(answer),
            None => self.0.read(LongBacklog::IndexInMemory, &work),
        }
    }

    /// Does the same without waiting for the index. The searcher says how many articles it leaves
    /// out, and the user must be told of those.
    pub(in crate::engine) fn read_available<T>(
        &self,
        queries: &[Query],
        work: impl Fn(Db<'_>, Option<&Searcher>) -> Result<T>,
    ) -> Result<T> {
        if !queries.iter().any(Query::has_words) {
            self.0.runtime.store().read(|db| work(db, None))
        } else if self.0.is_unwritable.load(Ordering::Relaxed) {
            self.0.read(LongBacklog::IndexInMemory, &work)
        } else {
            self.0.read(LongBacklog::LeaveOut, &work)
        }
    }
}

impl IndexState {
    /// Runs `work`, and after a failure runs it once more, without the index if that is damaged.
    fn read<T>(
        &self,
        long_backlog: LongBacklog,
        work: &impl Fn(Db<'_>, Option<&Searcher>) -> Result<T>,
    ) -> Result<T> {
        let attempt = || {
            // The index is opened first, so that it cannot be ahead of the snapshot.
            let is_damaged = self.is_damaged.load(Ordering::Relaxed);
            let stored = if is_damaged { None } else { self.folder.open()? };
            let store = self.runtime.store();
            store.read(|db| work(db, Some(&self.searcher(db, stored, long_backlog)?)))
        };
        attempt().or_else(|error: Error| {
            if self.folder.is_damaged() {
                tracing::warn!("the search index is damaged: {error}");
                self.is_damaged.store(true, Ordering::Relaxed);
            }
            attempt()
        })
    }

    fn searcher(
        &self,
        db: Db<'_>,
        stored: Option<(IndexProgress, Vec<Segment>)>,
        long_backlog: LongBacklog,
    ) -> Result<Searcher> {
        let (progress, stored) = match stored {
            Some((progress, segments)) if db.can_resume(progress)? => (progress, segments),
            _ => (db.empty_index_progress()?, Vec::new()),
        };
        let changed = db.changed_since(progress)?;
        let backlog = changed.len() + db.count_not_reached(progress)?;
        if backlog > MOST_INDEXED_IN_MEMORY && long_backlog == LongBacklog::LeaveOut {
            return Ok(Searcher::new(stored, &changed, &[], backlog));
        }
        Ok(Searcher::new(stored, &changed, &self.recent_segments(db, progress, &changed)?, 0))
    }

    /// Returns segments in memory for the articles that the stored index lacks.
    fn recent_segments(
        &self,
        db: Db<'_>,
        progress: IndexProgress,
        changed: &[ArticleId],
    ) -> Result<Vec<Segment>> {
        let last_entry = db.last_queue_entry()?;
        let mut recent = lock(&self.recent);
        recent.take_if(|recent| recent.progress != progress || recent.last_entry != last_entry);
        if let Some(recent) = &*recent {
            return Ok(recent.segments.clone());
        }
        let mut missing = db.not_reached(progress)?;
        missing.extend(changed);
        let mut segments = Vec::new();
        for ids in missing.chunks(ARTICLES_PER_SEGMENT) {
            let articles = db.article_texts(ids)?;
            if !articles.is_empty() {
                segments.push(Segment::in_memory(&articles)?);
            }
        }
        *recent = Some(RecentSegments { progress, last_entry, segments: segments.clone() });
        Ok(segments)
    }
}
