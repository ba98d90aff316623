//! Refreshing feeds, farms and accounts together: once, or for as long as a front runs.

use std::{pin::pin, sync::Arc, time::Duration};

use chrono::TimeDelta;
use futures::{FutureExt, StreamExt};
use notify::{RecursiveMode, Watcher};
use tokio::{
    sync::Notify,
    task::JoinSet,
    time::{Instant, sleep, sleep_until},
};

use super::{
    Engine,
    accounts::AccountSync,
    error::Result,
    farms::{FarmSync, SyncResult},
    media::trim_caches,
    polling::{Refresh, Round},
    runtime::{Absence, Event, Runtime},
};
use crate::model::{FeedId, HeldBy, Time, Trigger};

/// Timers stand still while the computer sleeps, so the clock is looked at this often.
const GLANCE: Duration = Duration::from_mins(1);
/// After the profile has failed, unless something about it changes.
const AFTER_TROUBLE: Duration = Duration::from_mins(30);
const BETWEEN_ROUNDS: Duration = Duration::from_secs(1);
/// A laptop's network often comes up a few seconds after its lid is opened.
const FIRST_PROBE: Duration = Duration::from_secs(3);
const BETWEEN_TIDYING: Duration = Duration::from_mins(20);
/// Another process's commit is visible only a moment after its write.
const SETTLE: Duration = Duration::from_millis(250);

#[derive(Debug, Clone, Default)]
pub struct Report {
    pub round: Round,
    pub farms: Vec<FarmSync>,
    pub accounts: Vec<AccountSync>,
}

impl Report {
    fn new(mut round: Round, farms: Vec<FarmSync>, accounts: Vec<AccountSync>) -> Self {
        round.delivered =
            accounts.iter().flat_map(|sync| sync.done.news.values().cloned()).collect();
        Self { round, farms, accounts }
    }

    fn is_empty(&self) -> bool {
        self.round.checked.is_empty() && self.farms.is_empty() && self.accounts.is_empty()
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Presence {
    Away,
    /// These feeds are checked first.
    Back {
        first: Vec<FeedId>,
    },
}

impl Engine {
    /// The window says so as it changes. Its polling begins with the first word.
    pub fn set_presence(&self, presence: Presence) {
        self.0.presence.send_replace(Some(presence));
    }

    /// For a front with no window. It lasts until a refresh that is not `Watching`.
    pub async fn leave(&self) -> Result<()> {
        self.0.polling.leave(false).await
    }

    /// A feed that fails is reported, not an error; an error is the profile's.
    pub async fn refresh(&self, what: Refresh) -> Result<Report> {
        let (polling, farms) = (&self.0.polling, &self.0.farms);
        // Also on cancellation, which leaves due feeds for the watcher.
        let _replan = Replan(&self.0.runtime);
        polling.count_hour().await;
        let is_return = matches!(what, Refresh::Return { .. });
        let due = if let Refresh::Now(_) = what { Vec::new() } else { farms.due().await? };
        let (accounts, asked) = (&self.0.accounts, what.clone());
        let syncing = Box::pin(async {
            match asked {
                Refresh::Now(feeds) => accounts.sync_feeds(feeds).await,
                other => accounts.sync_due(other.trigger()).await,
            }
        });
        // Side by side, so that a slow farm or server delays no feed.
        let (farms, accounts, mut round) =
            tokio::try_join!(farms.sync_if_due(due), syncing, Box::pin(polling.round(what)))?;
        let has_answer = farms.iter().any(|sync| matches!(sync.result, SyncResult::Synced { .. }));
        let is_back_online = has_answer && polling.note_answer().await?;
        if is_back_online {
            // Those failures were taken back, and the feeds are tried again now.
            round.checked.clear();
            round.held.retain(|held| held.step.reason.held_by() != HeldBy::Network);
        }
        if is_back_online
            || farms.iter().any(|sync| matches!(sync.result, SyncResult::Synced { added: 1.. }))
        {
            let newcomers = Box::pin(polling.round(Refresh::Watching)).await?;
            round.checked.extend(newcomers.checked);
            (round.offline, round.offline_cause) = (newcomers.offline, newcomers.offline_cause);
        }
        let report = Report::new(round, farms, accounts);
        // A catch-up that found no network goes on later.
        if is_return && !report.round.offline {
            self.0.runtime.emit(Event::CaughtUp { new: report.round.new_articles() });
        }
        Ok(report)
    }

    /// Applies the retention rules, at most once a day.
    pub async fn tidy(&self) -> Result<()> {
        if self.0.retention.tidy().await? {
            self.0.runtime.blocking(|own| own.fetcher().hosts().forget_unused(own.now())).await;
            self.0.runtime.blocking(|own| own.fetcher().tally().forget_old(own.now())).await;
            self.0.runtime.blocking(trim_caches).await?;
        }
        Ok(())
    }

    /// Never returns. `is_window` also takes the arguments of later launches.
    /// `on_round` gets each round of automatic polling that did something.
    pub async fn watch(&self, is_window: bool, on_round: impl Fn(Report)) {
        if is_window {
            self.0.runtime.note_window();
        }
        tokio::join!(
            self.keep_polling(is_window, &on_round),
            Box::pin(self.keep_syncing(is_window, &on_round)),
            self.keep_tidy(),
            follow_other_processes(&self.0.runtime, is_window),
            self.0.media.keep_prefetching()
        );
    }

    async fn keep_polling(&self, is_window: bool, on_round: impl Fn(Report)) {
        let runtime = &self.0.runtime;
        // Rounds overlap, so that a long queue at one service delays no feed elsewhere.
        let mut rounds: JoinSet<(Refresh, Result<Report>)> = JoinSet::new();
        let start = |rounds: &mut JoinSet<_>, what: Refresh| {
            let engine = self.clone();
            rounds.spawn(async move { (what.clone(), engine.refresh(what).await) });
        };
        // The catch-up that could not be made for want of a network, and since when that has lasted.
        let (mut unfinished, mut offline_since): (Option<Refresh>, Option<Instant>) = (None, None);
        let (mut presence, mut not_before) = (self.0.presence.subscribe(), Instant::now());
        let _mark = is_window.then(|| runtime.profile().mark(Absence::WINDOW_MARK));
        if is_window {
            presence.wait_for(Option::is_some).await.ok();
            presence.mark_changed();
        }
        loop {
            sleep_until(not_before).await;
            let step = async {
                let deadline = self.next_deadline(is_window, unfinished.is_some()).await?;
                tokio::select! {
                    biased;
                    Ok(()) = presence.changed() => {
                        let presence = presence.borrow_and_update().clone();
                        (unfinished, offline_since) = (None, None);
                        match presence {
                            Some(Presence::Back { first }) => start(&mut rounds, Refresh::Return { first }),
                            _ => self.0.polling.leave(true).await?,
                        }
                        Ok(BETWEEN_ROUNDS)
                    }
                    Some(Ok((what, report))) = rounds.join_next() => {
                        let report = report?;
                        if report.round.offline {
                            // Probes come seconds apart at first, and ever more seldom.
                            let lasted = offline_since.get_or_insert_with(Instant::now).elapsed();
                            let wait = (lasted / 3).clamp(FIRST_PROBE, AFTER_TROUBLE);
                            self.0.polling.probe_within(TimeDelta::seconds(wait.as_secs() as i64)).await?;
                            let is_there = !matches!(*presence.borrow(), Some(Presence::Away));
                            if is_there && matches!(what, Refresh::Return { .. }) && !report.round.checked.is_empty() {
                                unfinished = Some(what);
                            }
                        } else {
                            offline_since = None;
                        }
                        if !report.is_empty() {
                            on_round(report);
                        }
                        Ok(Duration::ZERO)
                    }
                    () = until(runtime, deadline) => {
                        let usual = if is_window { Refresh::Watching } else { Refresh::Due };
                        start(&mut rounds, unfinished.take().unwrap_or(usual));
                        Ok(BETWEEN_ROUNDS)
                    }
                    () = runtime.replan().notified() => Ok(SETTLE),
                }
            };
            not_before = match step.await {
                Ok(pause) => Instant::now() + pause,
                Err(error) => {
                    runtime.report_trouble(Err(error));
                    self.rest().await;
                    Instant::now()
                }
            };
        }
    }

    /// Apart from polling, since any mark may bring the next sync forward.
    async fn keep_syncing(&self, is_window: bool, on_round: impl Fn(Report)) {
        let (runtime, accounts) = (&self.0.runtime, &self.0.accounts);
        let mut events = pin!(runtime.events());
        loop {
            // The first moment belongs to the reader's return.
            sleep(BETWEEN_ROUNDS * 2).await;
            while let Some(Some(_)) = events.next().now_or_never() {}
            let step = async {
                let deadline = accounts.next_deadline(is_window).await?.unwrap_or(Time::MAX_UTC);
                tokio::select! {
                biased;
                () = until(runtime, deadline) => accounts.sync_due(if is_window { Trigger::Watching } else { Trigger::Due }).await,
                _ = events.next() => Ok(Vec::new()),
                }
            };
            match step.await {
                Ok(syncs) if syncs.is_empty() => {}
                Ok(syncs) => on_round(Report::new(Round::default(), Vec::new(), syncs)),
                Err(error) => {
                    tracing::warn!("cannot sync: {error}");
                    sleep(GLANCE * 5).await;
                }
            }
        }
    }

    /// Ends early when the database has been written to, which shows that it works again.
    async fn rest(&self) {
        let runtime = &self.0.runtime;
        let revision = async || runtime.blocking(|own| own.store().revision().ok()).await;
        let before = revision().await;
        let mended = async {
            while revision().await == before {
                runtime.replan().notified().await;
            }
        };
        tokio::time::timeout(AFTER_TROUBLE, mended).await.ok();
    }

    async fn next_deadline(&self, waits_for_reader: bool, is_unfinished: bool) -> Result<Time> {
        let feeds = self.0.polling.next_deadline(waits_for_reader, is_unfinished).await?;
        Ok(self.0.farms.next_deadline().await?.map_or(feeds, |farms| farms.min(feeds)))
    }

    /// Apart from polling, so that it also happens while every feed is paused.
    async fn keep_tidy(&self) {
        loop {
            // The first moments belong to the window's start.
            sleep(BETWEEN_ROUNDS * 5).await;
            self.0.polling.count_hour().await;
            if let Err(error) = self.tidy().await {
                tracing::warn!("cannot tidy: {error}");
            }
            if let Err(error) = Box::pin(self.0.mending.search_for_lost()).await {
                tracing::warn!("cannot look for lost feeds: {error}");
            }
            self.release_memory().await;
            sleep(BETWEEN_TIDYING).await;
        }
    }
}

async fn follow_other_processes(runtime: &Runtime, is_window: bool) {
    let touched = Arc::new(Notify::new());
    let signal = Arc::clone(&touched);
    let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        if event.is_ok_and(|event| !event.kind.is_access()) {
            signal.notify_one();
        }
    })
    .and_then(|mut watcher| {
        watcher.watch(runtime.profile().folder(), RecursiveMode::NonRecursive).map(|()| watcher)
    });
    let longest = if watcher.is_ok() { GLANCE } else { Duration::from_secs(5) };
    let mut seen = None;
    loop {
        let look = move |runtime: &Runtime| {
            if is_window {
                runtime.empty_inbox();
            }
            let version = runtime.store().revision().ok().map(|revision| revision.foreign);
            if version != seen {
                runtime.apply_stored_proxy().ok();
                runtime.wake_all();
            }
            version
        };
        seen = runtime.blocking(look).await;
        tokio::time::timeout(longest, touched.notified()).await.ok();
        sleep(SETTLE).await;
    }
}

/// Returns early when the clock is set back, which can make feeds due.
async fn until(runtime: &Runtime, deadline: Time) {
    let began = runtime.now();
    while runtime.now() >= began
        && let Ok(left) = (deadline - runtime.clock().exact()).to_std()
    {
        sleep(left.min(GLANCE)).await;
    }
}

struct Replan<'a>(&'a Runtime);

impl Drop for Replan<'_> {
    fn drop(&mut self) {
        self.0.replan().notify_one();
    }
}
