//! Tells a user who keeps glancing at the window from one who comes back to it. A glance starts no
//! catch-up, so glancing all day costs no more than staying would.

use chrono::TimeDelta;

use super::Polling;
use crate::{
    engine::error::Result,
    model::{Time, TimeSpan},
    store::{Db, ProfileKey},
};

/// Returns that come at most this far apart form a run, and count as glances once that run has
/// lasted longer than this.
const BETWEEN_GLANCES: TimeDelta = TimeDelta::minutes(30);

/// Returns the start of the run that a return at `now` belongs to.
fn start_of_run(db: Db<'_>, now: Time) -> Result<Time> {
    let run = db.value::<TimeSpan>(ProfileKey::Returns)?;
    let continued = run.filter(|run| run.to <= now && now - run.to <= BETWEEN_GLANCES);
    Ok(continued.map_or(now, |run| run.from))
}

impl Polling {
    pub(super) async fn is_glancing(&self) -> Result<bool> {
        let now = self.runtime.now();
        self.runtime.read(move |db| Ok(now - start_of_run(db, now)? > BETWEEN_GLANCES)).await
    }

    /// Records a return whose checks have been made.
    pub(super) async fn note_return(&self) -> Result<()> {
        let now = self.runtime.now();
        let extend = move |db: Db<'_>| {
            let run = TimeSpan { from: start_of_run(db, now)?, to: now };
            Ok(db.set_value(ProfileKey::Returns, &run)?)
        };
        self.runtime.write(extend).await
    }
}
