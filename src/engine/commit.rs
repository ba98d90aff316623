//! Storing checks. Articles, validators and schedule commit together, and checks that end
//! while the database is busy share the next transaction.

use std::sync::{Mutex, MutexGuard, PoisonError};

use chrono::TimeDelta;
use tokio::sync::oneshot;
use url::Url;

use super::{Engine, Event, Result, StoreError, claims::Claim, now, workers::Workers};
use crate::{
    model::{Check, Feed, FeedId, Outcome, PastCheck, Time},
    schedule,
    store::{Arrivals, Db, FeedFacts, Slot},
};

pub const BETWEEN_PROBES: TimeDelta = TimeDelta::minutes(5);
const HOSTS_FOR_OFFLINE: u32 = 3;
/// How long the rest of a round gets to bring an answer before the computer counts as offline.
const PATIENCE: TimeDelta = TimeDelta::seconds(15);

pub struct Finished {
    pub feed: FeedId,
    /// What was requested. A restore may since have given the id to another feed.
    pub url: Url,
    pub check: Check,
    pub update: Option<Update>,
    pub contact: Contact,
}

pub struct Update {
    pub facts: FeedFacts,
    pub arrivals: Arrivals,
    pub moved_to: Option<Url>,
}

/// What a check says about the network.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contact {
    Answered,
    MaybeOffline,
    Unclear,
}

#[derive(Default)]
pub struct Queue {
    waiting: Mutex<Vec<Waiting>>,
    turn: tokio::sync::Mutex<()>,
    writer: Workers,
}

impl Queue {
    fn waiting(&self) -> MutexGuard<'_, Vec<Waiting>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Waiting {
    finished: Finished,
    /// Kept until the commit, even if the check's task is cancelled.
    claim: Claim,
    done: oneshot::Sender<Result<()>>,
}

impl Engine {
    pub(super) async fn commit(&self, finished: Finished, claim: Claim) -> Result<()> {
        let (done, result) = oneshot::channel();
        self.0.commits.waiting().push(Waiting { finished, claim, done });
        // In a task of its own, so that a cancelled check is still stored.
        let engine = self.clone();
        tokio::spawn(async move { engine.flush().await });
        result
            .await
            .unwrap_or_else(|lost| Err(StoreError::Other { detail: lost.to_string() }.into()))
    }

    async fn flush(&self) {
        let _turn = self.0.commits.turn.lock().await;
        let batch = std::mem::take(&mut *self.0.commits.waiting());
        if batch.is_empty() {
            return;
        }
        let store = |engine: &Self| {
            let checks: Vec<&Finished> = batch.iter().map(|waiting| &waiting.finished).collect();
            let result = engine.0.store.write(|db| engine.store_checks(db, &checks));
            engine.emit(Event::Changed);
            for Waiting { claim, done, .. } in batch {
                drop(claim);
                done.send(result.clone()).ok();
            }
        };
        self.working(|shared| &shared.commits.writer, store).await;
    }

    pub(super) fn store_checks(&self, db: Db<'_>, checks: &[&Finished]) -> Result<()> {
        let mut subscribed = Vec::new();
        for finished in checks {
            let feed = db.feed(finished.feed)?.filter(|feed| feed.url == finished.url);
            subscribed.extend(feed.map(|feed| (feed, *finished)));
        }
        let arrivals: Vec<_> = (subscribed.iter())
            .filter_map(|(feed, finished)| Some((feed.id, &finished.update.as_ref()?.arrivals)))
            .collect();
        db.store_arrivals(&arrivals, now())?;
        subscribed.into_iter().try_for_each(|(feed, finished)| self.store_check(db, feed, finished))
    }

    fn store_check(&self, db: Db<'_>, mut feed: Feed, finished: &Finished) -> Result<()> {
        let mut check = finished.check.clone();
        if let (Some(update), Outcome::Fetched(fetched)) = (&finished.update, &mut check.outcome) {
            db.set_facts(feed.id, &update.facts)?;
            if let Some(to) = update.moved_to.as_ref().filter(|to| **to != feed.url)
                && db.move_feed(&feed, to)?
            {
                fetched.moved_from = Some(feed.url.clone());
            }
        }
        let row = db.add_check(feed.id, &PastCheck::from(&check))?;
        if finished.contact == Contact::MaybeOffline {
            db.add_suspect(row, &feed, check.at)?;
        }
        let posts = db.posting_times(feed.id, schedule::POSTS_NEEDED)?;
        schedule::record(&mut feed.polling, &check, &posts, self.seed_for(feed.id));
        db.set_polling(feed.id, &feed.polling)?;
        self.forget_past_notice(db, &feed)?;
        match finished.contact {
            Contact::Answered => Ok(db.note_online()?),
            Contact::MaybeOffline => judge_network(db, check.at - PATIENCE),
            Contact::Unclear => Ok(()),
        }
    }

    /// Once trouble is over, its return is news again.
    fn forget_past_notice(&self, db: Db<'_>, feed: &Feed) -> Result<()> {
        if feed.noticed.is_some() {
            let situation = self.situation(db)?;
            if schedule::decide(&feed.polling, &situation.of(feed), situation.now)
                .attention
                .is_none()
            {
                db.set_noticed(feed.id, None)?;
            }
        }
        Ok(())
    }
}

/// Takes the failures back if they show that the computer has been offline since `since`.
pub fn judge_network(db: Db<'_>, since: Time) -> Result<()> {
    let Some((hosts, first)) = db.suspects()? else { return Ok(()) };
    let already_offline = db.value::<Time>(Slot::OfflineUntil)?.is_some();
    if already_offline || (hosts >= HOSTS_FOR_OFFLINE && first <= since) {
        db.note_offline(now() + BETWEEN_PROBES)?;
    }
    Ok(())
}
