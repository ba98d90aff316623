//! The reader leaving and coming back. Only the present state of the two is stored.

use std::collections::{BTreeSet, HashMap};

use chrono::TimeDelta;

use super::{Polling, Refresh};
use crate::{
    engine::{
        error::Result,
        runtime::{Absence, Event, Runtime},
    },
    fetch::service_of,
    model::{Pace, Time},
    schedule::limits::queue_length,
    store::{Db, Slot},
};

/// A service at which catching up would take longer is polled as if the reader were there.
const LONGEST_CATCH_UP: TimeDelta = TimeDelta::seconds(30);

impl Polling {
    /// From now on checks wait. An absence that has begun already goes on.
    pub async fn leave(&self, at_window: bool) -> Result<()> {
        let leave = move |runtime: &Runtime| {
            let since = runtime.store().read(|db| Result::Ok(runtime.situation(db)?.absence))?;
            let (since, at_window) = since.map_or((runtime.now(), at_window), |known| {
                (known.since, known.at_window || at_window)
            });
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

    /// Brings the stored absence up to date for a round. Gives since when the reader has been
    /// away, if that has held checks back.
    pub(super) async fn attend(&self, what: &Refresh) -> Result<Option<Time>> {
        let what = what.clone();
        let attend = move |runtime: &Runtime| {
            let (stored, in_force) = runtime.store().read(|db| {
                let stored: Option<Absence> = db.value(Slot::Absence)?;
                let in_force = stored.is_some() && runtime.situation(db)?.absence.is_some();
                Result::Ok((stored, in_force))
            })?;
            let since = stored.as_ref().filter(|_| in_force).map(|absence| absence.since);
            match what {
                Refresh::Return { .. } => {
                    let at_window = runtime.profile().is_marked(Absence::WINDOW_MARK);
                    replace(runtime, |db| {
                        Ok(Some(Absence::ended(at_window, crowded(runtime, db)?)))
                    })?;
                }
                // Read again, since the reader may be back by now.
                Refresh::Watching if stored.is_some() => replace(runtime, |db| {
                    let crowded = crowded(runtime, db)?;
                    Ok(db.value(Slot::Absence)?.map(|absence| Absence { crowded, ..absence }))
                })?,
                // Whoever said `--away` or `--reading` has gone back to plain polling.
                Refresh::Due if stored.is_some_and(|absence| !absence.at_window) => {
                    replace(runtime, |_| Ok(None))?;
                }
                Refresh::Watching | Refresh::Due | Refresh::All | Refresh::Now(_) => {}
            }
            Ok(since)
        };
        self.runtime.blocking(attend).await
    }
}

/// Writes only a change.
fn replace(runtime: &Runtime, wanted: impl Fn(Db<'_>) -> Result<Option<Absence>>) -> Result<()> {
    if runtime.store().read(|db| Result::Ok(wanted(db)? != db.value(Slot::Absence)?))? {
        runtime.store().write(|db| match wanted(db)? {
            Some(absence) => Result::Ok(db.set_value(Slot::Absence, &absence)?),
            None => Ok(db.clear_value(Slot::Absence)?),
        })?;
        runtime.emit(Event::Changed);
    }
    Ok(())
}

fn crowded(runtime: &Runtime, db: Db<'_>) -> Result<BTreeSet<String>> {
    let situation = runtime.situation(db)?;

    let mut queues: HashMap<String, (u32, TimeDelta)> = HashMap::new();
    db.each_feed(|row| {
        let feed = row.feed()?;
        let circumstances = situation.of(&feed);
        if circumstances.pace == Pace::Balanced
            && !circumstances.paused
            && !feed.polling.gone
            && feed.keeper().is_none()
        {
            let (feeds, wait) = queues.entry(service_of(&feed.url)).or_default();
            *feeds += 1;
            *wait = queue_length(&circumstances.host, *feeds).max(*wait);
        }
        Ok(())
    })?;
    Ok(queues
        .into_iter()
        .filter(|(_, (_, wait))| *wait > LONGEST_CATCH_UP)
        .map(|(service, _)| service)
        .collect())
}
