//! Notices when the clock has jumped, and repairs the times that it stamped once it is corrected.

use crate::{
    engine::error::Result,
    model::Time,
    schedule::{self, ClockLog},
    store::{Db, ProfileKey},
};

fn log(db: Db<'_>, now: Time) -> Result<ClockLog> {
    match db.value(ProfileKey::Clock)? {
        Some(log) => Ok(log),
        None => Ok(ClockLog::starting(db.value(ProfileKey::LastTidied)?.unwrap_or(now))),
    }
}

pub fn clock_needs_observing(db: Db<'_>, now: Time) -> Result<bool> {
    Ok(log(db, now)?.is_behind(now))
}

/// Records the clock's reading, and returns the latest time that can be trusted. Call it before a
/// write that stamps or purges by `now`.
pub fn observe_clock(db: Db<'_>, now: Time) -> Result<Time> {
    let mut log = log(db, now)?;
    if let Some(wrong) = log.observe(now, db.latest_arrival()?) {
        tracing::warn!(from = %wrong.times.start(), "the clock was wrong and has been corrected");
        db.restamp(&wrong.times, wrong.articles_after, now)?;
        for mut feed in db.feeds()? {
            schedule::restamp(&mut feed.polling, &wrong.times, now);
            db.set_polling(feed.id, &feed.polling)?;
        }
    }
    db.set_value(ProfileKey::Clock, &log)?;
    Ok(log.trusted(now))
}
