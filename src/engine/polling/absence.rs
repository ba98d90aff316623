//! Records the user leaving and coming back. Only the present state is stored, and no history.

use std::collections::{BTreeSet, HashMap};

use chrono::TimeDelta;

use super::{Polling, Refresh};
use crate::{
    engine::{
        error::Result,
        runtime::{Absence, Event, Lock, Runtime},
    },
    fetch::service_of,
    model::{Pace, Time},
    schedule::limits::queue_length,
    store::{Db, ProfileKey},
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
            replace(runtime, |db| {
                Ok(Some(Absence {
                    since,
                    at_window,
                    has_ended: false,
                    crowded: crowded(runtime, db)?,
                }))
            })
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
                    replace(runtime, |db| {
                        Ok(Some(Absence::ended(at_window, crowded(runtime, db)?)))
                    })?;
                }
                // The absence is read again, because the user may be back by now.
                Refresh::Watching if stored.is_some() => replace(runtime, |db| {
                    let crowded = crowded(runtime, db)?;
                    Ok(db.value(ProfileKey::Absence)?.map(|absence| Absence { crowded, ..absence }))
                })?,
                // Whoever said `--away` or `--reading` has gone back to plain polling.
                Refresh::Due if stored.is_some_and(|absence| !absence.at_window) => {
                    replace(runtime, |_| Ok(None))?;
                }
                Refresh::Watching | Refresh::Due | Refresh::All | Refresh::Now(_) => {}
            }
            Ok(since)
        };
        self.runtime.blocking(update_absence).await
    }
}

/// Stores the absence that `wanted` returns, and opens a write transaction only if it differs from
/// the stored one.
fn replace(runtime: &Runtime, wanted: impl Fn(Db<'_>) -> Result<Option<Absence>>) -> Result<()> {
    if runtime.store().read(|db| Result::Ok(wanted(db)? != db.value(ProfileKey::Absence)?))? {
        runtime.store().write(|db| match wanted(db)? {
            Some(absence) => Result::Ok(db.set_value(ProfileKey::Absence, &absence)?),
            None => Ok(db.clear_value(ProfileKey::Absence)?),
        })?;
        runtime.emit(Event::Changed);
    }
    Ok(())
}

/// Returns the hosting services at which catching up would take longer than `LONGEST_CATCH_UP`.
fn crowded(runtime: &Runtime, db: Db<'_>) -> Result<BTreeSet<String>> {
    let context = runtime.scheduling_context(db)?;

    let mut queues: HashMap<String, (u32, TimeDelta)> = HashMap::new();
    db.each_feed(|row| {
        let feed = row.feed()?;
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
        Ok(())
    })?;
    Ok(queues
        .into_iter()
        .filter(|(_, (_, wait))| *wait > LONGEST_CATCH_UP)
        .map(|(service, _)| service)
        .collect())
}
