//! Records the user leaving and coming back. Only the present state is stored, and no history.

use std::collections::{BTreeSet, HashMap};

use chrono::TimeDelta;

use super::{Polling, Refresh};
use crate::{
    engine::{
        error::Result,
        runtime::{Absence, Lock, Runtime},
    },
    fetch::service_of,
    model::{Feed, Pace, Time},
    schedule::limits::queue_length,
    store::ProfileKey,
};

/// A hosting service at which catching up would take longer than this is polled as if the user were
/// present.
const LONGEST_CATCH_UP: TimeDelta = TimeDelta::seconds(30);

/// Says what ends an absence, if the user's return does not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AbsenceEnd {
    /// The window recorded the absence, which ends when that window does.
    WindowClosing,
    /// A command recorded the absence, which ends when plain polling is asked for.
    NextRefresh,
}

impl Polling {
    /// Records that the user is away, so that checks wait from now on. An absence that has already
    /// begun goes on.
    pub async fn leave(&self, end: AbsenceEnd) -> Result<()> {
        let leave = move |runtime: &Runtime| {
            let known =
                runtime.store().read(|db| Result::Ok(runtime.scheduling_context(db)?.absence))?;
            let since = known.as_ref().map_or_else(|| runtime.now(), |known| known.since);
            let at_window =
                end == AbsenceEnd::WindowClosing || known.is_some_and(|known| known.at_window);
            let absence =
                Absence { since, at_window, has_ended: false, crowded: crowded(runtime)? };
            replace(runtime, |_| Some(absence.clone()))
        };
        self.runtime.blocking(leave).await
    }

    /// Brings the stored absence up to date for a round. Returns since when the user has been away,
    /// if that has held checks back.
    pub(super) async fn update_absence(&self, what: &Refresh) -> Result<Option<Time>> {
        let what = what.clone();
        let update_absence = move |runtime: &Runtime| {
            let (stored, in_force) = runtime.store().read(|db| {
                let stored: Option<Absence> = db.value(ProfileKey::Absence)?;
                let in_force =
                    stored.is_some() && runtime.scheduling_context(db)?.absence.is_some();
                Result::Ok((stored, in_force))
            })?;
            let since = if in_force { stored.as_ref().map(|absence| absence.since) } else { None };
            match what {
                Refresh::Return { .. } => {
                    let at_window = runtime.profile().is_locked(Lock::Attended);
                    let ended = Absence::ended(at_window, crowded(runtime)?);
                    replace(runtime, |_| Some(ended.clone()))?;
                }
                // The absence is read again, because the user may be back by now.
                Refresh::Watching if stored.is_some() => {
                    let crowded = crowded(runtime)?;
                    replace(runtime, |stored| {
                        Some(Absence { crowded: crowded.clone(), ..stored? })
                    })?;
                }
                // Whoever said `--away` or `--reading` has gone back to plain polling.
                Refresh::Due if stored.is_some_and(|absence| !absence.at_window) => {
                    replace(runtime, |_| None)?;
                }
                Refresh::Watching | Refresh::Due | Refresh::All | Refresh::Now(_) => {}
            }
            Ok(since)
        };
        self.runtime.blocking(update_absence).await
    }
}

/// Stores the absence that `wanted` makes of the stored one. It opens a write transaction only if
/// the two differ.
fn replace(runtime: &Runtime, wanted: impl Fn(Option<Absence>) -> Option<Absence>) -> Result<()> {
    let stored: Option<Absence> = runtime.store().read(|db| db.value(ProfileKey::Absence))?;
    if wanted(stored.clone()) != stored {
        runtime.store().write(|db| match wanted(db.value(ProfileKey::Absence)?) {
            Some(absence) => db.set_value(ProfileKey::Absence, &absence),
            None => db.clear_value(ProfileKey::Absence),
        })?;
    }
    Ok(())
}

/// Returns the hosting services at which catching up would take longer than `LONGEST_CATCH_UP`.
fn crowded(runtime: &Runtime) -> Result<BTreeSet<String>> {
    let context = runtime.store().read(|db| runtime.scheduling_context(db))?;
    let mut queues: HashMap<String, (u32, TimeDelta)> = HashMap::new();
    let mut consider = |feed: Feed| {
        let feed_context = context.for_feed(&feed);
        if feed_context.pace == Pace::Balanced
            && !feed_context.paused
            && !feed.polling.gone
            && feed.sync_account().is_none()
        {
            let (feeds, wait) = queues.entry(service_of(&feed.url)).or_default();
            *feeds += 1;
            *wait = queue_length(&feed_context.host, *feeds).max(*wait);
        }
    };
    runtime.store().read(|db| db.each_feed(&mut consider))?;
    Ok(queues
        .into_iter()
        .filter(|(_, (_, wait))| *wait > LONGEST_CATCH_UP)
        .map(|(service, _)| service)
        .collect())
}
