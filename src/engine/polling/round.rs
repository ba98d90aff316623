//! A round of checks: a queue for each hosting service, all queues at once.

use std::collections::HashMap;

use chrono::TimeDelta;
use tokio::task::JoinSet;

use super::{
    Polling,
    activity::{Rank, Ticket},
    offline,
    outcome::{Attempt, Held, Round},
};
use crate::{
    engine::{
        error::Result,
        rows::subscribed_feed,
        runtime::{Event, Situation, lock},
    },
    model::{Circumstances, Feed, FeedId, Time, Trigger},
    schedule::{self, Turn},
    store::Slot,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refresh {
    /// What is due.
    Due,
    /// What is due, and does not wait for a reader who is away.
    Watching,
    /// The reader is back: also what has a fair chance of news. These feeds go first.
    Return { first: Vec<FeedId> },
    /// Sets our own pace aside.
    All,
    /// These feeds, whatever holds them back, short of `Retry-After`.
    Now(Vec<FeedId>),
}

/// What the checks of one round have in common.
#[derive(Debug, Clone, Copy)]
pub(super) struct Occasion {
    pub trigger: Trigger,
    /// Since when the reader's absence has held checks back.
    pub away_since: Option<Time>,
    /// The check goes ahead although the computer seems to be offline.
    pub is_probe: bool,
}

impl Refresh {
    fn rank(&self, feed: &Feed, situation: &Situation) -> Rank {
        let turn = schedule::turn(&feed.polling);
        let on_return = match self {
            Self::Return { .. } if turn == Turn::First => (false, i64::MIN),
            Self::Return { .. } if feed.polling.refusals.is_some() => (true, i64::MAX),
            Self::Return { first } => (
                !first.contains(&feed.id),
                -i64::from(schedule::chance_of_news(&feed.polling, situation.now)),
            ),
            _ => (false, 0),
        };
        Rank { as_probe: situation.probe_order(feed), on_return, turn }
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
struct Selection {
    tickets: Vec<Ticket>,
    held: Vec<Held>,
    offline: bool,
}

impl Polling {
    /// A feed that fails is reported, not an error; an error is the profile's.
    pub async fn round(&self, what: Refresh) -> Result<Round> {
        let mut round = Round::default();
        let trigger = what.trigger();
        let occasion = Occasion { trigger, away_since: self.attend(&what).await?, is_probe: false };
        // The reader may have come back to another network.
        if trigger == Trigger::Return {
            self.probe_within(TimeDelta::zero()).await?;
        }
        let mut selection = self.select(what.clone()).await?;
        if selection.offline && trigger != Trigger::Now && !selection.tickets.is_empty() {
            round.add(self.probe(selection.tickets, occasion).await?);
            let is_futile = trigger == Trigger::All && self.is_offline().await?;
            selection = self.select(if is_futile { Refresh::Watching } else { what }).await?;
            selection.held.retain(|held| round.checked.iter().all(|checked| checked.id != held.id));
        }
        round.held.extend(selection.held);
        self.check_all(selection.tickets, occasion, &mut round).await?;
        if round.failed() > 0 {
            let now = self.runtime.now();
            self.runtime.write(move |db| offline::judge_network(db, Time::MAX_UTC, now)).await?;
        }
        round.offline = self.is_offline().await?;
        if round.offline {
            round.offline_cause = self.runtime.read(|db| Ok(db.value(Slot::OfflineCause)?)).await?;
        }
        if !round.checked.is_empty() {
            let (checked, failed, new) =
                (round.checked.len(), round.failed(), round.new_articles());
            tracing::info!(?trigger, checked, failed, new, offline = round.offline, "round");
            round.checked.sort_by_key(|checked| checked.id);
            let sharing = self.state.sharing.clone();
            self.runtime.compute(move |_| sharing.list_changed()).await;
        }
        Ok(round)
    }

    async fn select(&self, what: Refresh) -> Result<Selection> {
        let own = self.clone();
        self.runtime
            .read_with_situation(move |db, situation| {
                let trigger = what.trigger();
                // Someone who asks for a refresh may just have plugged the cable in.
                let offline_until = situation.offline_until.filter(|_| trigger.is_automatic());
                let mut selection = Selection {
                    offline: situation.offline_until.is_some(),
                    ..Selection::default()
                };
                let mut consider = |feed: Feed| {
                    let circumstances = Circumstances { offline_until, ..situation.of(&feed) };
                    match schedule::permit(trigger, &feed.polling, &circumstances, situation.now) {
                        Ok(()) => selection.tickets.extend(Ticket::take(
                            &own,
                            &feed,
                            trigger,
                            what.rank(&feed, &situation),
                        )),
                        Err(step) => {
                            selection.held.push(Held { id: feed.id, title: feed.title, step });
                        }
                    }
                };
                if let Refresh::Now(ids) = &what {
                    let feeds = ids.iter().map(|id| subscribed_feed(db, *id));
                    feeds.collect::<Result<Vec<_>>>()?.into_iter().for_each(consider);
                } else {
                    db.each_feed(|row| row.feed().map(&mut consider))?;
                }
                selection.tickets.sort_by_key(|ticket| ticket.rank);
                Ok(selection)
            })
            .await
    }

    /// Tries one feed: one that has not been tried, and a healthy one, if there is any.
    async fn probe(&self, mut tickets: Vec<Ticket>, mut occasion: Occasion) -> Result<Attempt> {
        let next = self.runtime.now() + Situation::BETWEEN_PROBES;
        self.runtime.write(move |db| Ok(db.set_value(Slot::OfflineUntil, &next)?)).await?;
        let tried = self.runtime.read(|db| Ok(db.unreached()?)).await?;
        let is_doubtful = |ticket: &Ticket| tried.contains(&ticket.feed) || ticket.is_failing;
        // The due feeds may all be dead, so one that is not due yet is the better witness.
        if tickets.iter().all(is_doubtful) {
            let mut others = self.select(Refresh::All).await?.tickets;
            others.retain(|ticket| !is_doubtful(ticket));
            if !others.is_empty() {
                (tickets, occasion.trigger) = (others, Trigger::All);
            }
        }
        fastrand::shuffle(&mut tickets);
        let rank =
            |ticket: &Ticket| (tried.contains(&ticket.feed), ticket.is_failing, ticket.has_login);
        match tickets.into_iter().min_by_key(rank) {
            Some(ticket) => self.check(&ticket, Occasion { is_probe: true, ..occasion }).await,
            None => Ok(Attempt::Dropped),
        }
    }

    async fn check_all(
        &self,
        tickets: Vec<Ticket>,
        occasion: Occasion,
        round: &mut Round,
    ) -> Result<()> {
        let progress = lock(&self.state.activity).progress;
        self.runtime.emit(Event::Progress(progress));
        let mut queues: HashMap<String, Vec<Ticket>> = HashMap::new();
        for mut ticket in tickets {
            queues.entry(std::mem::take(&mut ticket.service)).or_default().push(ticket);
        }
        let mut running = JoinSet::new();
        // Slots go to the queues in the order in which they start.
        let mut queues: Vec<_> = queues.into_values().collect();
        queues.sort_by_key(|queue| queue[0].rank);
        for queue in queues {
            let own = self.clone();
            running.spawn(async move {
                let mut attempts = Vec::with_capacity(queue.len());
                for ticket in queue {
                    attempts.push(own.check(&ticket, occasion).await?);
                }
                Result::Ok(attempts)
            });
        }
        while let Some(queue) = running.join_next().await {
            // A check catches its own panics, so this is only the runtime shutting down.
            let Ok(attempts) = queue else { continue };
            for attempt in attempts? {
                round.add(attempt);
            }
        }
        Ok(())
    }
}
