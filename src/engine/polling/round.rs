//! Runs a round of checks, with one queue for each hosting service and all queues at once.

use std::collections::{HashMap, HashSet};

use chrono::TimeDelta;
use tokio::task::{JoinError, JoinSet};

use super::{
    Polling,
    activity::{CheckPriority, QueuedCheck},
    offline::{self, FIRST_PROBE, HOSTS_FOR_OFFLINE},
    outcome::{CheckResult, HeldFeed, Round},
};
use crate::{
    engine::{
        error::Result,
        rows::subscribed_feed,
        runtime::{Event, SchedulingContext, lock},
    },
    model::{Feed, FeedContext, FeedId, Time, Trigger},
    schedule::{self, QueuePosition},
    store::ProfileKey,
};

/// A feed is checked against its pace, to test the network, at most once in this time.
const WITNESS_REST: TimeDelta = TimeDelta::hours(6);

/// Selects the feeds that a round checks.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refresh {
    /// Checks the feeds that are due.
    Due,
    /// Checks the feeds that are due, except those that wait for a user who is away.
    Watching,
    /// Checks the feeds that are due or have a fair chance of news, because the user is back. The
    /// feeds in `first` go first.
    Return { first: Vec<FeedId> },
    /// Checks every feed that only our own pace holds back.
    All,
    /// Checks these feeds whatever holds them back, unless it is a server's `Retry-After`.
    Now(Vec<FeedId>),
}

/// The options that all the checks of one round share.
#[derive(Debug, Clone, Copy)]
pub(super) struct RoundOptions {
    pub trigger: Trigger,
    /// The time since which the user's absence has held checks back.
    pub away_since: Option<Time>,
    /// Whether the check goes ahead although the computer seems to be offline.
    pub is_probe: bool,
}

impl Refresh {
    fn rank(&self, feed: &Feed, context: &SchedulingContext) -> CheckPriority {
        let queue_position = schedule::queue_position(&feed.polling);
        let on_return = match self {
            Self::Return { .. } if queue_position == QueuePosition::First => (false, i64::MIN),
            Self::Return { .. } if feed.polling.refusals.is_some() => (true, i64::MAX),
            Self::Return { first } => (
                !first.contains(&feed.id),
                -i64::from(schedule::chance_of_news(&feed.polling, context.now)),
            ),
            _ => (false, 0),
        };
        CheckPriority { as_probe: context.probe_order(feed), on_return, queue_position }
    }

    pub(in crate::engine) fn trigger(&self) -> Trigger {
        match self {
            Self::Due => Trigger::Due,
            Self::Watching => Trigger::Watching,
            Self::Return { .. } => Trigger::Return,
            Self::All => Trigger::All,
            Self::Now(_) => Trigger::Now,
        }
    }
}

#[derive(Default)]
struct RoundSelection {
    checks: Vec<QueuedCheck>,
    held: Vec<HeldFeed>,
    /// The time of the next probe, while the computer is offline.
    next_probe: Option<Time>,
}

impl Polling {
    /// Checks the feeds that `what` selects. A feed that fails is listed in the result; an error
    /// means that the profile itself has failed.
    pub async fn round(&self, what: Refresh) -> Result<Round> {
        let mut round = Round::default();
        let away_since = self.update_absence(&what).await?;
        let is_return = what.trigger() == Trigger::Return;
        let what = if is_return && self.is_glancing().await? { Refresh::Watching } else { what };
        let trigger = what.trigger();
        let options = RoundOptions { trigger, away_since, is_probe: false };
        self.note_answer_between_rounds().await?;
        if is_return {
            self.probe_on_return().await?;
        }
        let mut selection = self.select(what.clone()).await?;
        let planned_probe = selection.next_probe;
        // A polling loop probes even when no feed is due, so that its front learns of the network.
        let wants_probe = planned_probe.is_some_and(|time| {
            !selection.checks.is_empty() || self.is_watched() && time <= self.runtime.now()
        });
        if wants_probe && trigger != Trigger::Now {
            round.add(self.probe(selection.checks, options).await?);
            let is_futile = trigger == Trigger::All && self.is_offline().await?;
            selection = self.select(if is_futile { Refresh::Watching } else { what }).await?;
            selection.held.retain(|held| round.checked.iter().all(|checked| checked.id != held.id));
        }
        round.held.extend(selection.held);
        let healthy = selection.checks.iter().filter(|queued| queued.is_healthy());
        let healthy: HashSet<FeedId> = healthy.map(|queued| queued.feed).collect();
        self.check_all(selection.checks, options, &mut round).await?;
        if round.failed() > 0 {
            self.judge_network().await?;
            let is_surprise = (round.checked.iter())
                .any(|checked| checked.failure.is_some() && healthy.contains(&checked.id));
            if is_surprise && self.is_watched() && trigger != Trigger::Now {
                Box::pin(self.ask_other_hosts(options, &mut round)).await?;
            }
        }
        round.offline = self.is_offline().await?;
        lock(&self.state.activity).was_offline = round.offline;
        if round.offline {
            round.offline_cause =
                self.runtime.read(|db| Ok(db.value(ProfileKey::OfflineCause)?)).await?;
            // Asking for a refresh must not put off the probe that would have come anyway.
            if !trigger.is_automatic() && self.is_watched() {
                self.probe_within(FIRST_PROBE).await?;
            } else if let Some(planned) = planned_probe.filter(|_| !trigger.is_automatic()) {
                self.probe_by(planned).await?;
            }
        } else if is_return {
            self.note_return().await?;
        }
        if !round.checked.is_empty() {
            let checked = round.checked.len();
            let failed = round.failed();
            let new = round.new_articles();
            tracing::info!(?trigger, checked, failed, new, offline = round.offline, "round");
            round.checked.sort_by_key(|checked| checked.id);
            let sharing = self.state.sharing.clone();
            self.runtime.compute(move |_| sharing.list_changed()).await;
        }
        Ok(round)
    }

    async fn judge_network(&self) -> Result<()> {
        let now = self.runtime.now();
        self.runtime.write(move |db| offline::judge_network(db, Time::MAX_UTC, now)).await
    }

    /// Checks healthy feeds of other hosts, after a healthy feed has failed with no host answering.
    /// It stops as soon as one answers, or the computer proves to be offline. Feeds at the balanced
    /// pace are preferred, because the user has asked for no particular wait between their checks.
    async fn ask_other_hosts(&self, options: RoundOptions, round: &mut Round) -> Result<()> {
        let options = RoundOptions { trigger: Trigger::All, ..options };
        let mut asked = HashSet::new();
        for _ in 0..HOSTS_FOR_OFFLINE {
            let unconfirmed = self.runtime.read(|db| Ok(db.unconfirmed_failures()?)).await?;
            if unconfirmed.is_none_or(|unconfirmed| unconfirmed.proven_hosts == 0) {
                break;
            }
            let others = self.select(Refresh::All).await?.checks;
            let witness = others
                .into_iter()
                .filter(|queued| self.may_witness(queued) && !asked.contains(&queued.service))
                .min_by_key(|queued| queued.has_chosen_pace);
            let Some(witness) = witness else { break };
            asked.insert(witness.service.clone());
            let result = self.check(&witness, options).await?;
            if matches!(&result, CheckResult::Checked(checked) if checked.failure.is_none()) {
                lock(&self.state.activity).witnessed.insert(witness.feed, self.runtime.now());
            }
            round.add(result);
            self.judge_network().await?;
        }
        Ok(())
    }

    fn may_witness(&self, queued: &QueuedCheck) -> bool {
        let last = lock(&self.state.activity).witnessed.get(&queued.feed).copied();
        let has_rested = last.is_none_or(|at| (self.runtime.now() - at).abs() >= WITNESS_REST);
        queued.is_healthy() && !queued.has_login && has_rested
    }

    async fn select(&self, what: Refresh) -> Result<RoundSelection> {
        let own = self.clone();
        self.runtime
            .read_with_context(move |db, context| {
                let trigger = what.trigger();
                // Someone who asks for a refresh may just have plugged the cable in.
                let offline_until =
                    if trigger.is_automatic() { context.offline_until } else { None };
                let mut selection = RoundSelection {
                    next_probe: context.offline_until,
                    ..RoundSelection::default()
                };
                let consider = |feed: Feed| {
                    let feed_context = FeedContext { offline_until, ..context.for_feed(&feed) };
                    match schedule::permit(trigger, &feed.polling, &feed_context, context.now) {
                        Ok(()) => selection.checks.extend(QueuedCheck::take(
                            &own,
                            &feed,
                            &feed_context,
                            trigger,
                            what.rank(&feed, &context),
                        )),
                        Err(step) => {
                            selection.held.push(HeldFeed { id: feed.id, title: feed.title, step });
                        }
                    }
                };
                if let Refresh::Now(ids) = &what {
                    let feeds = ids.iter().map(|id| subscribed_feed(db, *id));
                    feeds.collect::<Result<Vec<_>>>()?.into_iter().for_each(consider);
                } else {
                    db.each_feed(consider)?;
                }
                selection.checks.sort_by_key(|queued| queued.rank);
                Ok(selection)
            })
            .await
    }

    /// Checks one feed to learn whether the network is back. It prefers a feed that has not been
    /// tried yet, and a healthy one.
    async fn probe(
        &self,
        mut checks: Vec<QueuedCheck>,
        mut options: RoundOptions,
    ) -> Result<CheckResult> {
        lock(&self.state.activity).last_probe = Some(self.runtime.now());
        let next = self.runtime.now() + SchedulingContext::BETWEEN_PROBES;
        self.runtime.write(move |db| Ok(db.set_value(ProfileKey::OfflineUntil, &next)?)).await?;
        let tried = self.runtime.read(|db| Ok(db.unreached()?)).await?;
        let is_doubtful = |queued: &QueuedCheck| tried.contains(&queued.feed) || queued.is_failing;
        // The due feeds may all be dead, so a healthy feed that is not due yet is the better test.
        if checks.iter().all(is_doubtful) {
            let others = self.select(Refresh::All).await?.checks;
            if checks.is_empty() || !others.iter().all(is_doubtful) {
                checks = others;
                options.trigger = Trigger::All;
            }
        }
        fastrand::shuffle(&mut checks);
        let rank = |queued: &QueuedCheck| {
            (
                tried.contains(&queued.feed),
                queued.is_failing,
                queued.has_login,
                queued.has_chosen_pace,
            )
        };
        match checks.into_iter().min_by_key(rank) {
            Some(queued) => self.check(&queued, RoundOptions { is_probe: true, ..options }).await,
            None => Ok(CheckResult::Dropped),
        }
    }

    async fn check_all(
        &self,
        checks: Vec<QueuedCheck>,
        options: RoundOptions,
        round: &mut Round,
    ) -> Result<()> {
        let progress = lock(&self.state.activity).progress;
        self.runtime.emit(Event::Progress(progress));
        let mut queues: HashMap<String, Vec<QueuedCheck>> = HashMap::new();
        for mut queued in checks {
            queues.entry(std::mem::take(&mut queued.service)).or_default().push(queued);
        }
        let mut running = JoinSet::new();
        // Slots go to the queues in the order in which they start.
        let mut queues: Vec<_> = queues.into_values().collect();
        queues.sort_by_key(|queue| queue[0].rank);
        for queue in queues {
            let own = self.clone();
            running.spawn(async move {
                let mut attempts = Vec::with_capacity(queue.len());
                for queued in queue {
                    attempts.push(own.check(&queued, options).await?);
                }
                Result::Ok(attempts)
            });
        }
        while let Some(queue) = running.join_next().await {
            let attempts = match queue.map_err(JoinError::try_into_panic) {
                Ok(attempts) => attempts,
                // A check stores its own panic as a failure, so this one came from storing that.
                Err(Ok(panic)) => std::panic::resume_unwind(panic),
                // A queue is cancelled only when the async runtime shuts down.
                Err(Err(_)) => continue,
            };
            for attempt in attempts? {
                round.add(attempt);
            }
        }
        Ok(())
    }
}
