//! A round of checks: a queue for each hosting service, all queues at once.

use std::collections::HashMap;

use tokio::task::JoinSet;

use super::{
    Engine, Event, FarmSync, Progress, Result, SyncResult,
    check::Attempt,
    commit::{BETWEEN_PROBES, judge_network},
    now,
    overview::subscription,
};
use crate::{
    fetch::service_of,
    model::{Circumstances, Failure, Feed, FeedId, Step, Time, Trigger},
    schedule,
    store::Slot,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refresh {
    /// What is due.
    Due,
    /// Sets our own pace aside.
    All,
    /// These feeds, whatever holds them back, short of `Retry-After`.
    Now(Vec<FeedId>),
}

#[derive(Debug, Clone, Default)]
pub struct Report {
    pub checked: Vec<Checked>,
    pub held: Vec<Held>,
    pub farms: Vec<FarmSync>,
    /// No host answered, and the failures count against no feed.
    pub offline: bool,
}

#[derive(Debug, Clone)]
pub struct Checked {
    pub id: FeedId,
    pub title: String,
    pub new: u32,
    /// New unread articles, if the user wants to be notified of this feed's.
    pub to_announce: u32,
    pub failure: Option<Failure>,
}

#[derive(Debug, Clone)]
pub struct Held {
    pub id: FeedId,
    pub title: String,
    pub step: Step,
}

impl Refresh {
    fn trigger(&self) -> Trigger {
        match self {
            Self::Due => Trigger::Due,
            Self::All => Trigger::All,
            Self::Now(_) => Trigger::Now,
        }
    }
}

impl Report {
    fn add(&mut self, attempt: Attempt) {
        match attempt {
            Attempt::Checked(checked) => self.checked.push(checked),
            Attempt::Held(held) => self.held.push(held),
            Attempt::Dropped => {}
        }
    }
}

/// A feed's place in this process's queues. It counts as progress when dropped.
struct Ticket {
    engine: Engine,
    feed: FeedId,
    service: String,
    is_failing: bool,
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut activity = self.engine.activity();
        activity.queued.remove(&self.feed);
        activity.progress.done += 1;
        if activity.progress.done >= activity.progress.total {
            activity.progress = Progress::default();
        }
        self.engine.emit(Event::Progress(activity.progress));
    }
}

#[derive(Default)]
struct Selection {
    tickets: Vec<Ticket>,
    held: Vec<Held>,
    offline: bool,
}

impl Engine {
    /// A feed that fails is reported, not an error; an error is the profile's.
    pub async fn refresh(&self, what: Refresh) -> Result<Report> {
        // Also on cancellation, which leaves due feeds for the watcher.
        let _replan = Replan(self);
        let due = if let Refresh::Now(_) = what { Vec::new() } else { self.due_farms().await? };
        // Side by side, so that a slow farm delays no feed.
        let (farms, mut report) = tokio::try_join!(self.sync_if_due(due), self.round(what))?;
        if farms.iter().any(|sync| matches!(sync.result, SyncResult::Synced { added: 1.. })) {
            let newcomers = Box::pin(self.round(Refresh::Due)).await?;
            report.checked.extend(newcomers.checked);
            report.offline = newcomers.offline;
        }
        Ok(Report { farms, ..report })
    }

    async fn round(&self, what: Refresh) -> Result<Report> {
        let mut report = Report::default();
        let trigger = what.trigger();
        let mut selection = self.select(what.clone()).await?;
        if selection.offline && trigger != Trigger::Now && !selection.tickets.is_empty() {
            report.add(self.probe(selection.tickets, trigger).await?);
            selection =
                self.select(if self.is_offline().await? { Refresh::Due } else { what }).await?;
            selection
                .held
                .retain(|held| report.checked.iter().all(|checked| checked.id != held.id));
        }
        report.held = selection.held;
        self.check_all(selection.tickets, trigger, &mut report).await?;
        if report.checked.iter().any(|checked| checked.failure.is_some()) {
            self.write(|db| judge_network(db, Time::MAX_UTC)).await?;
        }
        report.offline = self.is_offline().await?;
        if !report.checked.is_empty() {
            report.checked.sort_by_key(|checked| checked.id);
            self.computing(Self::list_changed).await;
        }
        Ok(report)
    }

    async fn is_offline(&self) -> Result<bool> {
        self.read(|db| Ok(db.value::<Time>(Slot::OfflineUntil)?.is_some())).await
    }

    async fn select(&self, what: Refresh) -> Result<Selection> {
        self.survey(move |engine, db, situation| {
            let trigger = what.trigger();
            // Someone who asks for a refresh may just have plugged the cable in.
            let offline_until = situation.offline_until.filter(|_| trigger == Trigger::Due);
            let mut selection =
                Selection { offline: situation.offline_until.is_some(), ..Selection::default() };
            let mut consider = |feed: Feed| {
                let circumstances = Circumstances { offline_until, ..situation.of(&feed) };
                if let Err(step) =
                    schedule::permit(trigger, &feed.polling, &circumstances, situation.now)
                {
                    selection.held.push(Held { id: feed.id, title: feed.title, step });
                } else if engine.enqueue(feed.id, trigger) {
                    let (service, is_failing) = (service_of(&feed.url), feed.polling.failures > 0);
                    selection.tickets.push(Ticket {
                        engine: engine.clone(),
                        feed: feed.id,
                        service,
                        is_failing,
                    });
                }
            };
            match &what {
                Refresh::Now(ids) => {
                    let feeds = ids.iter().map(|id| subscription(db, *id));
                    feeds.collect::<Result<Vec<_>>>()?.into_iter().for_each(consider);
                }
                Refresh::Due | Refresh::All => db.each_feed(|row| row.feed().map(&mut consider))?,
            }
            Ok(selection)
        })
        .await
    }

    /// False when another round has it. "Check now" does not wait behind that round.
    fn enqueue(&self, feed: FeedId, trigger: Trigger) -> bool {
        let mut activity = self.activity();
        if activity.queued.contains_key(&feed) && trigger != Trigger::Now {
            return false;
        }
        activity.queued.entry(feed).or_insert(false);
        activity.progress.total += 1;
        true
    }

    /// Tries one feed: one that has not been tried, and a healthy one, if there is any.
    async fn probe(&self, mut tickets: Vec<Ticket>, trigger: Trigger) -> Result<Attempt> {
        self.write(|db| Ok(db.set_value(Slot::OfflineUntil, &(now() + BETWEEN_PROBES))?)).await?;
        let tried = self.read(|db| Ok(db.unreached()?)).await?;
        fastrand::shuffle(&mut tickets);
        let rank = |ticket: &Ticket| (tried.contains(&ticket.feed), ticket.is_failing);
        match tickets.into_iter().min_by_key(rank) {
            Some(ticket) => self.check(ticket.feed, trigger, true).await,
            None => Ok(Attempt::Dropped),
        }
    }

    async fn check_all(
        &self,
        tickets: Vec<Ticket>,
        trigger: Trigger,
        report: &mut Report,
    ) -> Result<()> {
        let progress = self.activity().progress;
        self.emit(Event::Progress(progress));
        let mut queues: HashMap<String, Vec<Ticket>> = HashMap::new();
        for mut ticket in tickets {
            queues.entry(std::mem::take(&mut ticket.service)).or_default().push(ticket);
        }
        let mut running = JoinSet::new();
        for queue in queues.into_values() {
            running.spawn(async move {
                let mut attempts = Vec::with_capacity(queue.len());
                for ticket in queue {
                    // Boxed late, so that a waiting queue takes little memory.
                    let _slot = ticket.engine.0.check_slots.acquire().await;
                    attempts
                        .push(Box::pin(ticket.engine.check(ticket.feed, trigger, false)).await?);
                }
                Result::Ok(attempts)
            });
        }
        while let Some(queue) = running.join_next().await {
            let attempts =
                queue.map_err(|panic| super::StoreError::Other { detail: panic.to_string() })??;
            for attempt in attempts {
                report.add(attempt);
            }
        }
        Ok(())
    }
}

struct Replan<'a>(&'a Engine);

impl Drop for Replan<'_> {
    fn drop(&mut self) {
        self.0.0.replan.notify_one();
    }
}
