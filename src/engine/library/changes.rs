//! Runs the user's marks and edits through one queue, with undo and redo.
//!
//! A step takes its place when it is submitted, not when its future is first polled. So steps are
//! stored in the order in which the user made them, and an undo sees everything before it.

use std::{
    slice,
    sync::{Arc, Mutex},
};

use super::{
    edits::{Change, ChangeSummary, unread_of},
    feed_edits::FeedEdit,
    history::{History, HistoryEntry},
};
use crate::{
    engine::{
        error::{Error, Result},
        runtime::{Queue, Runtime, lock},
        search::SearchIndex,
        settings::Sharing,
    },
    fetch::KnownHosts,
    model::{ArticleId, FeedId, Mark},
    search::Searcher,
    store::{Db, RestoreToken},
};

#[derive(Debug, Clone, PartialEq)]
pub enum ChangeStep {
    /// A change that the user asked for, which can be undone.
    Do(Change),
    /// A side effect, such as an opened article turning read. Undo passes over it.
    WithoutUndo(Change),
    Undo,
    Redo,
}

#[derive(Clone)]
pub struct Changes {
    runtime: Runtime,
    sharing: Sharing,
    search_index: SearchIndex,
    queue: Queue,
    /// The undo history, which is locked only on the queue's thread.
    history: Arc<Mutex<History>>,
}

impl Changes {
    pub(in crate::engine) fn new(
        runtime: &Runtime,
        sharing: &Sharing,
        search_index: &SearchIndex,
    ) -> Self {
        Self {
            runtime: runtime.clone(),
            sharing: sharing.clone(),
            search_index: search_index.clone(),
            queue: Queue::default(),
            history: Arc::default(),
        }
    }

    /// Stores all of the step or none of it, and returns what was done, undone or redone, if
    /// anything. The step is refused if its ids were read under a restore token, `seen`, that a
    /// restore has ended.
    pub fn submit(
        &self,
        step: ChangeStep,
        seen: Option<RestoreToken>,
    ) -> impl Future<Output = Result<Option<ChangeSummary>>> + Send + use<> {
        let own = self.clone();
        self.queue.push(move || own.take(&own.with_search_answered(step)?, seen))
    }

    pub async fn make(&self, change: Change) -> Result<()> {
        self.submit(ChangeStep::Do(change), None).await.map(drop)
    }

    /// Adds new subscriptions to the undo history. They are stored elsewhere, with their articles,
    /// but are undone like any other change.
    pub(in crate::engine) fn note_subscribed(&self, feeds: Vec<FeedId>) {
        let own = self.clone();
        drop(self.queue.push(move || {
            own.runtime.store().read(|db| {
                let mut history = lock(&own.history);
                let at = own.runtime.now();
                history.expire(at, db.restore_token()?);
                let change = Change::Remove(feeds);
                if let Some(summary) = change.summary_of_opposite(db)? {
                    history.record(HistoryEntry { change, summary, at });
                }
                Result::Ok(())
            })
        }));
    }

    /// Makes the undo of the feed's latest change of address withdraw the articles that it brought.
    pub(super) async fn note_brought(&self, feed: FeedId, articles: Vec<ArticleId>) {
        let history = Arc::clone(&self.history);
        let is_address = move |(id, edit): &(FeedId, FeedEdit)| {
            *id == feed && matches!(edit, FeedEdit::Address(_))
        };
        let amend = move || {
            let mut history = lock(&history);
            let latest = history.done.iter_mut().rfind(
                |entry| matches!(&entry.change, Change::Edit(edits) if edits.iter().any(is_address)),
            );
            if let Some(entry) = latest {
                let steps = vec![Change::Withdraw(articles), entry.change.clone()];
                entry.change = Change::Called(entry.summary.clone(), Change::Batch(steps).into());
            }
        };
        self.queue.push(amend).await;
    }

    pub(in crate::engine) async fn flush(&self) {
        self.queue.push(|| ()).await;
    }

    /// Turns marking a search's results into marking those articles. That may wait for the index,
    /// and so happens before the write begins.
    fn with_search_answered(&self, step: ChangeStep) -> Result<ChangeStep> {
        let (query, part) = match step {
            ChangeStep::Do(Change::MarkAllRead(query)) if query.has_words() => {
                (unread_of(query), None)
            }
            ChangeStep::Do(Change::MarkPartRead(query, part)) if query.has_words() => {
                (query, Some(part))
            }
            other => return Ok(other),
        };
        let list = |db: Db<'_>, searcher: Option<&Searcher>| {
            Ok(match &part {
                Some(part) => db.article_ids_in(&query, part, searcher)?,
                None => db.search_ids(&query, searcher, None)?,
            })
        };
        let ids = self.search_index.read_complete(slice::from_ref(&query), list)?;
        Ok(ChangeStep::Do(Change::Mark(ids, Mark::Read(true))))
    }

    fn take(&self, step: &ChangeStep, seen: Option<RestoreToken>) -> Result<Option<ChangeSummary>> {
        let mut history = lock(&self.history);
        let now = self.runtime.now();
        // The hosts' limits are files, so they are read before the write begins, and only for a
        // change that may ask about a feed's schedule.
        let is_about_feeds = match step {
            ChangeStep::Do(change) | ChangeStep::WithoutUndo(change) => change.is_about_feeds(),
            ChangeStep::Undo | ChangeStep::Redo => {
                history.source_of(step).last().is_some_and(|entry| entry.change.is_about_feeds())
            }
        };
        let limits = if is_about_feeds {
            self.runtime.fetcher().hosts().all()
        } else {
            KnownHosts::default()
        };
        let stored = self.runtime.store().write(|db| {
            let restore_token = db.restore_token()?;
            history.expire(now, restore_token);
            if seen.is_some_and(|seen| seen != restore_token) {
                return Err(Error::Restored);
            }
            let (change, summary) = match step {
                ChangeStep::Do(change) | ChangeStep::WithoutUndo(change) => {
                    (prepared(db, change)?, None)
                }
                ChangeStep::Undo | ChangeStep::Redo => {
                    let Some(entry) = history.source_of(step).last().cloned() else {
                        return Ok(None);
                    };
                    (entry.change, Some(entry.summary))
                }
            };
            let context =
                self.runtime.scheduling_context_with(db, limits, db.health_of_hosts()?)?;
            let back = change.apply(db, &context)?;
            let summary =
                summary.map_or_else(|| back.summary_of_opposite(db), |known| Ok(Some(known)))?;
            Ok(Some((back, summary)))
        });
        // An undo that could not be written stays, so that it can be tried again. One that no
        // longer applies is dropped, because it would block the entries behind it.
        if matches!(step, ChangeStep::Undo | ChangeStep::Redo)
            && !matches!(stored, Err(Error::Store(_)))
        {
            history.source_of(step).pop();
        }
        let Some((change, summary)) = stored? else { return Ok(None) };
        if change.is_about_feeds() {
            self.sharing.list_changed();
        } else if change.may_keep_articles() {
            self.runtime.prefetch().notify_one();
        }
        let Some(summary) = summary else { return Ok(None) };
        let entry = HistoryEntry { change, summary: summary.clone(), at: now };
        match step {
            ChangeStep::Do(_) => history.record(entry),
            ChangeStep::Undo => history.undone.push(entry),
            ChangeStep::Redo => history.done.push(entry),
            ChangeStep::WithoutUndo(_) => {}
        }
        Ok(Some(summary))
    }
}

/// Checks that the articles of a new change exist, and extends a read mark to their twins. An undo
/// skips this function, because it takes back just what was changed.
fn prepared(db: Db<'_>, change: &Change) -> Result<Change> {
    if let Change::Mark(ids, _) | Change::Tag { ids, .. } = change
        && let Some(missing) = db.first_missing(ids)?
    {
        return Err(Error::NoSuchArticle(missing));
    }
    match change {
        Change::Mark(ids, mark @ Mark::Read(is_read)) => {
            let ids = db.with_twins(ids)?;
            if !is_read {
                db.spare_from_expiry(&ids)?;
            }
            return Ok(Change::Mark(ids, *mark));
        }
        Change::Mark(ids, Mark::Hidden(true)) => db.note_hidden(ids, None)?,
        _ => {}
    }
    Ok(change.clone())
}
