//! Polling for as long as a front runs: sleep until the next deadline, or until something changes.

use std::{
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use chrono::TimeDelta;
use notify::{RecursiveMode, Watcher};
use tokio::{
    sync::Notify,
    task::JoinSet,
    time::{Instant, sleep, sleep_until},
};

use super::{Engine, Event, Refresh, Result, now};
use crate::{model::Time, schedule};

/// Timers stand still while the computer sleeps, so the clock is looked at this often.
const GLANCE: Duration = Duration::from_mins(1);
/// After the profile has failed: a check that cannot be stored must not be repeated at once.
const REST: Duration = Duration::from_mins(30);
const BETWEEN_ROUNDS: Duration = Duration::from_secs(1);
/// Another process's commit is visible only a moment after its write.
const SETTLE: Duration = Duration::from_millis(250);

impl Engine {
    /// Never returns. `is_window` also takes the arguments of later launches.
    pub async fn watch(&self, is_window: bool) {
        self.0.has_window.store(is_window, Ordering::Relaxed);
        tokio::join!(
            self.keep_polling(),
            self.follow_other_processes(is_window),
            self.keep_running_errands()
        );
    }

    async fn keep_polling(&self) {
        // Rounds overlap, so that a long queue at one service delays no feed elsewhere.
        let mut rounds = JoinSet::new();
        let mut not_before = Instant::now();
        loop {
            sleep_until(not_before).await;
            let deadline = match self.next_deadline().await {
                Ok(deadline) => deadline,
                Err(error) => {
                    self.emit(Event::Trouble(error));
                    not_before = Instant::now() + REST;
                    continue;
                }
            };
            tokio::select! {
                biased;
                Some(Ok(round)) = rounds.join_next() => if let Err(error) = round {
                    self.emit(Event::Trouble(error));
                    not_before = Instant::now() + REST;
                },
                () = until(deadline) => {
                    rounds.spawn(self.clone().poll());
                    not_before = Instant::now() + BETWEEN_ROUNDS;
                }
                () = self.0.replan.notified() => not_before = Instant::now() + SETTLE,
            }
        }
    }

    async fn poll(self) -> Result<()> {
        let report = self.refresh(Refresh::Due).await?;
        if !report.checked.is_empty() || !report.farms.is_empty() {
            self.emit(Event::Polled(Arc::new(report)));
        }
        self.tidy().await
    }

    async fn next_deadline(&self) -> Result<Time> {
        self.survey(|engine, db, situation| {
            let mut deadline = situation.now + TimeDelta::days(1);
            db.each_feed(|row| {
                if !engine.activity().queued.contains_key(&row.id()?) {
                    let feed = row.feed()?;
                    let decision =
                        schedule::decide(&feed.polling, &situation.of(&feed), situation.now);
                    deadline = decision.next_check.map_or(deadline, |next| next.min(deadline));
                }
                Ok(())
            })?;
            let mut farms = super::farm_sync::statuses(db, &situation)?;
            farms.retain(|status| !engine.activity().syncing.contains(&status.farm.id));
            let syncs = farms.iter().filter_map(|farm| farm.decision.next_check);
            Ok(syncs.fold(deadline, Time::min))
        })
        .await
    }

    async fn follow_other_processes(&self, is_window: bool) {
        let touched = Arc::new(Notify::new());
        let signal = Arc::clone(&touched);
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if event.is_ok_and(|event| !event.kind.is_access()) {
                signal.notify_one();
            }
        })
        .and_then(|mut watcher| {
            watcher.watch(self.0.profile.folder(), RecursiveMode::NonRecursive).map(|()| watcher)
        });
        let longest = if watcher.is_ok() { GLANCE } else { Duration::from_secs(5) };
        let mut seen = None;
        loop {
            let version = self.blocking(move |engine| {
                if is_window {
                    engine.empty_inbox();
                }
                engine.0.store.foreign_version().ok()
            });
            let version = version.await;
            if std::mem::replace(&mut seen, version) != version {
                self.emit(Event::Changed);
                self.0.replan.notify_one();
                self.0.errands_due.notify_one();
            }
            tokio::time::timeout(longest, touched.notified()).await.ok();
            sleep(SETTLE).await;
        }
    }
}

/// Returns early when the clock is set back, which can make feeds due.
async fn until(deadline: Time) {
    let began = now();
    while now() >= began
        && let Ok(left) = (deadline - chrono::Utc::now()).to_std()
    {
        sleep(left.min(GLANCE)).await;
    }
}
