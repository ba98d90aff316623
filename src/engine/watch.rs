//! Refreshes feeds, farms and accounts together, either once or for as long as a front runs.

use std::{pin::pin, sync::Arc, time::Duration};

use chrono::TimeDelta;
use futures::{FutureExt, StreamExt};
use notify::{RecursiveMode, Watcher};
use tokio::{
    sync::Notify,
    task::{JoinError, JoinSet},
    time::{Instant, sleep, sleep_until},
};

use super::{
    Engine,
    error::{Error, Result},
    farms::{FarmSync, FarmSyncResult},
    media::trim_caches,
    polling::{AbsenceEnd, FIRST_PROBE, Refresh, Round},
    runtime::{Event, Lock, Runtime},
    sync::AccountSync,
};
use crate::model::{FeedId, HeldBy, Time, Trigger};

/// No wait lasts longer than this without a look at the clock, because timers stand still while the
/// computer sleeps.
const LONGEST_SLEEP: Duration = Duration::from_mins(1);
/// Polling stops for this long after an error in the profile, unless the database changes sooner.
const AFTER_TROUBLE: Duration = Duration::from_mins(30);
/// The polling loop waits this long after it starts a round, before it plans the next one.
const BETWEEN_ROUNDS: Duration = Duration::from_secs(1);
/// The polling loop waits this long after a round has panicked. The round's feeds are still due,
/// so without a wait the panic would recur every second.
const AFTER_PANIC: Duration = Duration::from_mins(1);
/// The user's return starts the quick first probes again at most this often.
const BETWEEN_QUICK_PROBES: Duration = Duration::from_mins(1);
/// The retention rules and the search for lost feeds get a turn this often.
const BETWEEN_TIDYING: TimeDelta = TimeDelta::minutes(20);
/// A change is read this long after it is signalled, because another process's commit becomes
/// visible only a moment after its write.
const SETTLE: Duration = Duration::from_millis(250);

/// The results of one refresh of feeds, farms and accounts.
#[derive(Debug, Clone, Default)]
pub struct RefreshReport {
    pub round: Round,
    pub farms: Vec<FarmSync>,
    pub accounts: Vec<AccountSync>,
}

impl RefreshReport {
    fn new(mut round: Round, farms: Vec<FarmSync>, accounts: Vec<AccountSync>) -> Self {
        round.delivered =
            accounts.iter().flat_map(|sync| sync.done.news.values().cloned()).collect();
        Self { round, farms, accounts }
    }

    fn is_empty(&self) -> bool {
        self.round.checked.is_empty() && self.farms.is_empty() && self.accounts.is_empty()
    }
}

/// The part of the program that runs the background loops.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Frontend {
    /// The window, or the process that stays in the background once it is closed.
    Window,
    /// The command `betimes watch`.
    Watch,
}

/// Says whether the user is at the window.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Presence {
    Away,
    /// The user has returned. The feeds in `first` are checked before the others.
    Back {
        first: Vec<FeedId>,
    },
}

impl Engine {
    /// Tells the polling loop whether the user is at the window. The window's polling does not
    /// begin until the first call.
    pub fn set_presence(&self, presence: Presence) {
        self.0.presence.send_replace(Some(presence));
    }

    /// Records that the user is away, for a front with no window. The absence lasts until a refresh
    /// that is not `Watching`.
    pub async fn leave(&self) -> Result<()> {
        self.0.polling.leave(AbsenceEnd::NextRefresh).await
    }

    /// Checks the feeds that `what` selects, and syncs farms and accounts. A feed that fails is
    /// listed in the report; an error means that the profile itself has failed.
    pub async fn refresh(&self, what: Refresh) -> Result<RefreshReport> {
        let polling = &self.0.polling;
        let farms = &self.0.farms;
        // The guard also wakes the polling loop on cancellation, which leaves due feeds for it to
        // check.
        let _replan = ReplanOnDrop(&self.0.runtime);
        polling.count_hour().await;
        let is_return = matches!(what, Refresh::Return { .. });
        let due = if let Refresh::Now(_) = what { Vec::new() } else { farms.due().await? };
        let accounts = &self.0.accounts;
        let asked = what.clone();
        let syncing = Box::pin(async {
            match asked {
                Refresh::Now(feeds) => accounts.sync_feeds(feeds).await,
                other => accounts.sync_due(other.trigger()).await,
            }
        });
        // All three run at once, so that a slow farm or server delays no feed.
        let (farms, accounts, mut round) =
            tokio::try_join!(farms.sync_if_due(due), syncing, Box::pin(polling.round(what)))?;
        let has_answer =
            farms.iter().any(|sync| matches!(sync.result, FarmSyncResult::Synced { .. }));
        let is_back_online = has_answer && polling.note_answer().await?;
        if is_back_online {
            // The failures from the time offline have been taken back, and those feeds are tried
            // again now.
            round.checked.clear();
            round.held.retain(|held| held.step.reason.held_by() != HeldBy::Network);
        }
        if is_back_online
            || farms.iter().any(|sync| matches!(sync.result, FarmSyncResult::Synced { added: 1.. }))
        {
            let newcomers = Box::pin(polling.round(Refresh::Watching)).await?;
            round.checked.extend(newcomers.checked);
            round.offline = newcomers.offline;
            round.offline_cause = newcomers.offline_cause;
        }
        let report = RefreshReport::new(round, farms, accounts);
        // A catch-up that found no network is not over, because the polling loop resumes it later.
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
            self.0.search_index.tidy().await;
            self.0.runtime.blocking(trim_caches).await?;
        }
        Ok(())
    }

    /// Runs the background loops, and never returns. For the window it also receives the
    /// arguments of later launches. `on_round` gets each round of automatic polling that did
    /// something.
    pub async fn watch(&self, frontend: Frontend, on_round: impl Fn(RefreshReport)) {
        let is_window = frontend == Frontend::Window;
        self.0.polling.note_watched();
        tokio::join!(
            self.keep_polling(is_window, &on_round),
            Box::pin(self.keep_syncing(is_window, &on_round)),
            self.keep_tidying(),
            self.0.search_index.keep_indexing(),
            follow_other_processes(&self.0.runtime, is_window),
            self.0.media.keep_prefetching()
        );
    }

    async fn keep_polling(&self, is_window: bool, on_round: impl Fn(RefreshReport)) {
        let runtime = &self.0.runtime;
        // Rounds overlap, so that a long queue at one service delays no feed elsewhere.
        let mut rounds: JoinSet<(Refresh, Result<RefreshReport>)> = JoinSet::new();
        let start = |rounds: &mut JoinSet<_>, what: Refresh| {
            let engine = self.clone();
            rounds.spawn(async move { (what.clone(), engine.refresh(what).await) });
        };
        // This is the catch-up that could not be made because there was no network.
        let mut unfinished: Option<Refresh> = None;
        let mut offline_since: Option<Instant> = None;
        let mut presence = self.0.presence.subscribe();
        let mut not_before = Instant::now();
        let _attended = is_window.then(|| runtime.profile().lock_shared(Lock::Attended));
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
                        unfinished = None;
                        offline_since = offline_since.filter(|since| since.elapsed() < BETWEEN_QUICK_PROBES);
                        match presence {
                            Some(Presence::Back { first }) => start(&mut rounds, Refresh::Return { first }),
                            _ => self.0.polling.leave(AbsenceEnd::WindowClosing).await?,
                        }
                        Ok(BETWEEN_ROUNDS)
                    }
                    Some(joined) = rounds.join_next() => {
                        let (what, report) = match joined {
                            Ok(finished) => finished,
                            Err(error) => return Ok(report_lost_round(runtime, &error)),
                        };
                        let report = report?;
                        if report.round.offline {
                            // Probes come seconds apart at first, and further apart the longer the
                            // computer is offline.
                            let lasted = offline_since.get_or_insert_with(Instant::now).elapsed();
                            let wait = TimeDelta::seconds(lasted.as_secs() as i64 / 3);
                            self.0.polling.probe_within(wait.max(FIRST_PROBE)).await?;
                            let is_there = !matches!(*presence.borrow(), Some(Presence::Away));
                            if is_there && matches!(what, Refresh::Return { .. }) {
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

    /// Syncs accounts when they are due. This loop is separate from polling, because any mark may
    /// bring the next sync forward.
    async fn keep_syncing(&self, is_window: bool, on_round: impl Fn(RefreshReport)) {
        let runtime = &self.0.runtime;
        let accounts = &self.0.accounts;
        let mut events = pin!(runtime.events());
        loop {
            // The pause lets the round for the user's return go first, and that round syncs too.
            sleep(BETWEEN_ROUNDS * 2).await;
            while let Some(Some(_)) = events.next().now_or_never() {}
            let step = async {
                let deadline = accounts.next_deadline(is_window).await?.unwrap_or(Time::MAX_UTC);
                let trigger = if is_window { Trigger::Watching } else { Trigger::Due };
                tokio::select! {
                    biased;
                    () = until(runtime, deadline) => accounts.sync_due(trigger).await,
                    _ = events.next() => Ok(Vec::new()),
                }
            };
            match step.await {
                Ok(syncs) if syncs.is_empty() => {}
                Ok(syncs) => on_round(RefreshReport::new(Round::default(), Vec::new(), syncs)),
                Err(error) => {
                    tracing::warn!("cannot sync: {error}");
                    sleep(LONGEST_SLEEP * 5).await;
                }
            }
        }
    }

    /// Waits after an error in the profile. The wait ends early when the database has been written
    /// to, which shows that it works again.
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

    /// Does the periodic maintenance. This loop is separate from polling, so that it also runs
    /// while every feed is paused.
    async fn keep_tidying(&self) {
        loop {
            // The pause keeps maintenance from slowing the window's start.
            sleep(BETWEEN_ROUNDS * 5).await;
            self.0.polling.count_hour().await;
            if let Err(error) = self.tidy().await {
                tracing::warn!("cannot tidy: {error}");
            }
            if let Err(error) = Box::pin(self.0.address_repair.search_for_lost()).await {
                tracing::warn!("cannot look for lost feeds: {error}");
            }
            self.release_memory().await;
            until(&self.0.runtime, self.0.runtime.now() + BETWEEN_TIDYING).await;
        }
    }
}

/// Tells the user of a round that ended without a result, and returns how long polling should wait.
fn report_lost_round(runtime: &Runtime, error: &JoinError) -> Duration {
    if error.is_panic() {
        runtime.report_trouble(Err(Error::RoundPanicked));
        AFTER_PANIC
    } else {
        // A round is cancelled only when the async runtime shuts down.
        Duration::ZERO
    }
}

/// Watches the profile's folder, and wakes the fronts and the background work when another process
/// has written to the database.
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
    let longest = if watcher.is_ok() { LONGEST_SLEEP } else { Duration::from_secs(5) };
    loop {
        let look = move |runtime: &Runtime| {
            if is_window {
                runtime.empty_inbox();
            }
            runtime.notice_other_processes();
        };
        runtime.blocking(look).await;
        tokio::time::timeout(longest, touched.notified()).await.ok();
        sleep(SETTLE).await;
    }
}

/// Sleeps until `deadline`. It returns early when the clock is set back, which can make feeds due.
async fn until(runtime: &Runtime, deadline: Time) {
    let began = runtime.now();
    while runtime.now() >= began
        && let Ok(left) = (deadline - runtime.clock().exact()).to_std()
    {
        sleep(left.min(LONGEST_SLEEP)).await;
    }
}

/// Makes the polling loop work out its next deadline again when this guard is dropped.
struct ReplanOnDrop<'a>(&'a Runtime);

impl Drop for ReplanOnDrop<'_> {
    fn drop(&mut self) {
        self.0.replan().notify_one();
    }
}
