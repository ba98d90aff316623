//! Stores checks. A check's articles, validators and schedule commit together, and checks that end
//! while the database is busy share the next transaction.

use std::sync::{Arc, Mutex};

use chrono::TimeDelta;
use tokio::sync::oneshot;
use url::Url;

use super::{
    offline::{NetworkEvidence, go_offline, judge_network},
    outages::counts_for_feed,
    slowness::excuse_stalled_checks,
};
use crate::{
    engine::{
        error::{Error, Result},
        ingest::{self, FeedUpdate},
        runtime::{LockGuard, Queue, Runtime, lock, observe_clock},
    },
    model::{Check, Feed, FeedId, Move, Outcome, PastCheck, SiteSearch, Time, TimeSpan},
    schedule,
    store::{Db, StoreError},
};

/// The rest of a round gets this long to bring an answer before the computer counts as offline.
const WAIT_FOR_ANY_ANSWER: TimeDelta = TimeDelta::seconds(15);

/// A check that has ended, and waits to be stored.
pub struct FinishedCheck {
    pub feed: FeedId,
    /// The address that was requested. It is compared with the feed's, because a restore may since
    /// have given the id to another feed.
    pub url: Url,
    pub check: Check,
    pub update: Option<FeedUpdate>,
    pub network_evidence: NetworkEvidence,
    /// The network could explain the check's failure, and a polling loop is there to try again.
    pub may_retry: bool,
    /// The time since which the check has waited for the user, if it has.
    pub waited_since: Option<Time>,
    pub reader_is_away: bool,
    /// The text of the server's error page, if it sent one.
    pub server_message: Option<String>,
    /// Whether a followed page has begun to declare a feed, if the page was received.
    pub site_search: Option<SiteSearch>,
}

impl FinishedCheck {
    pub fn new(
        feed: &Feed,
        check: Check,
        update: Option<FeedUpdate>,
        network_evidence: NetworkEvidence,
    ) -> Self {
        Self {
            feed: feed.id,
            url: feed.url.clone(),
            check,
            update,
            network_evidence,
            may_retry: false,
            waited_since: None,
            reader_is_away: false,
            server_message: None,
            site_search: None,
        }
    }
}

pub struct Commits {
    runtime: Runtime,
    waiting: Arc<Mutex<Vec<PendingCommit>>>,
    queue: Queue,
}

struct PendingCommit {
    finished: FinishedCheck,
    /// The feed's lock, which is held until the commit even if the check's task is cancelled.
    guard: LockGuard,
    done: oneshot::Sender<Result<()>>,
}

impl Commits {
    pub fn new(runtime: &Runtime) -> Self {
        Self { runtime: runtime.clone(), waiting: Arc::default(), queue: Queue::default() }
    }

    pub async fn store(&self, finished: FinishedCheck, guard: LockGuard) -> Result<()> {
        let (done, result) = oneshot::channel();
        lock(&self.waiting).push(PendingCommit { finished, guard, done });
        let runtime = self.runtime.clone();
        let waiting = Arc::clone(&self.waiting);
        drop(self.queue.push(move || {
            let batch = std::mem::take(&mut *lock(&waiting));
            store_batch(&runtime, batch);
        }));
        result.await.expect("only a panic while storing drops a check")
    }

    pub async fn flush(&self) {
        self.queue.push(|| ()).await;
    }
}

fn store_batch(runtime: &Runtime, batch: Vec<PendingCommit>) {
    if batch.is_empty() {
        return;
    }
    let checks: Vec<&FinishedCheck> = batch.iter().map(|waiting| &waiting.finished).collect();
    let result = runtime.store().write(|db| {
        store_checks(db, &checks, runtime.now())?;
        checks.iter().try_for_each(|finished| forget_past_notice(runtime, db, finished.feed))
    });
    match result {
        Ok(()) => runtime.profile().end_rest(),
        Err(Error::Store(StoreError::Busy | StoreError::Damaged { .. })) => {}
        Err(_) => runtime.profile().start_rest(runtime.now()),
    }
    for PendingCommit { guard, done, .. } in batch {
        drop(guard);
        done.send(result.clone()).ok();
    }
}

/// Stores the request that a preview was made from as a check of `feed`.
pub fn store_previewed(db: Db<'_>, feed: &Feed, check: Check, update: FeedUpdate) -> Result<()> {
    let now = check.at;
    store_checks(
        db,
        &[&FinishedCheck::new(feed, check, Some(update), NetworkEvidence::Answered)],
        now,
    )
}

fn store_checks(db: Db<'_>, checks: &[&FinishedCheck], now: Time) -> Result<()> {
    observe_clock(db, now)?;
    let mut subscribed = Vec::new();
    for finished in checks {
        let feed = db
            .feed(finished.feed)?
            .filter(|feed| feed.url == finished.url && feed.sync_account().is_none());
        if let Some(feed) = feed {
            subscribed.push((feed, *finished));
        }
    }
    let arrivals: Vec<_> = (subscribed.iter())
        .filter_map(|(feed, finished)| Some((feed.id, &finished.update.as_ref()?.arrivals)))
        .collect();
    ingest::store_arrivals(db, &arrivals, now)?;
    let first_checks = subscribed.iter().filter(|(feed, _)| feed.polling.last_check.is_none());
    if let Some(at) = first_checks.clone().map(|(_, finished)| finished.check.at).min() {
        db.count_hour(at, first_checks.count() as u32)?;
    }
    subscribed.into_iter().try_for_each(|(feed, finished)| store_check(db, feed, finished))
}

fn store_check(db: Db<'_>, mut feed: Feed, finished: &FinishedCheck) -> Result<()> {
    let mut check = finished.check.clone();
    if let Some(update) = &finished.update {
        db.set_facts(feed.id, &update.facts)?;
        if let Some(to) = update.moved_to.as_ref().filter(|to| **to != feed.url)
            && db.move_feed(&feed, to)?
        {
            match &mut check.outcome {
                Outcome::Fetched(fetched) => fetched.moved_from = Some(feed.url.clone()),
                _ => feed.polling.moved = Some(Move { from: feed.url.clone(), at: check.at }),
            }
        }
    }
    let row = db.add_check(feed.id, &PastCheck::from(&check))?;
    if matches!(finished.network_evidence, NetworkEvidence::MaybeOffline | NetworkEvidence::Blocked)
    {
        db.add_unconfirmed_failure(row, &feed, check.at)?;
    }
    if counts_for_feed(db, &feed, &check)? {
        record(db, feed, &check, finished)?;
    }
    excuse_stalled_checks(db, &check)?;
    match (finished.network_evidence, &check.outcome) {
        (NetworkEvidence::Answered, _) => Ok(db.note_online()?),
        (NetworkEvidence::MaybeOffline, _) => {
            judge_network(db, check.at - WAIT_FOR_ANY_ANSWER, check.at)
        }
        (NetworkEvidence::Blocked, Outcome::Failed(cause)) => go_offline(db, Some(cause), check.at),
        (NetworkEvidence::Blocked | NetworkEvidence::Unclear, _) => Ok(()),
    }
}

fn record(db: Db<'_>, mut feed: Feed, check: &Check, finished: &FinishedCheck) -> Result<()> {
    let others_answer = finished.network_evidence != NetworkEvidence::MaybeOffline;
    if finished.may_retry && schedule::retries::excuse(&mut feed.polling, others_answer, check.at) {
        return Ok(db.set_polling(feed.id, &feed.polling)?);
    }
    let mut posts = db.posting_times(feed.id, schedule::POSTS_NEEDED)?;
    if schedule::is_busy(&posts, check.at) {
        posts = db.posting_times(feed.id, schedule::POSTS_OF_A_BUSY_FEED)?;
    }
    if let Some(from) = finished.waited_since {
        schedule::note_wait(&mut feed.polling, TimeSpan { from, to: check.at });
    }
    schedule::record(&mut feed.polling, check, &posts, db.seed_for(feed.id)?);
    feed.polling.checked_while_away = finished.reader_is_away;
    feed.polling.server_message.clone_from(&finished.server_message);
    feed.polling.site_search = finished.site_search.clone().or(feed.polling.site_search.take());
    Ok(db.set_polling(feed.id, &feed.polling)?)
}

/// Forgets that the user has seen a warning once its trouble is over, so that the trouble's return
/// is announced again.
fn forget_past_notice(runtime: &Runtime, db: Db<'_>, id: FeedId) -> Result<()> {
    if let Some(feed) = db.feed_if_warned(id)?
        && let decision = runtime.scheduling_context_at(db, &feed.url)?.decide(&feed)
        && decision.warning.is_none()
        && !decision.is_dismissed()
    {
        db.set_acknowledged_warning(id, None)?;
    }
    Ok(())
}
