//! When a farm is asked next, and why.

use chrono::TimeDelta;

use crate::{
    engine::{error::Result, runtime::Situation},
    model::{Circumstances, Decision, Farm, FeedOptions, Pace, Time, Trigger},
    schedule,
    store::Db,
};

const BETWEEN_SYNCS: TimeDelta = TimeDelta::hours(2);

#[derive(Debug, Clone)]
pub struct FarmStatus {
    pub farm: Farm,
    pub decision: Decision,
    /// Entries that wait for the user: neither subscribed nor declined.
    pub undecided: u32,
}

fn circumstances(farm: &Farm, situation: &Situation) -> Circumstances {
    let pace = Some(Pace::Every { minutes: BETWEEN_SYNCS.num_minutes() as u32 });
    situation.circumstances(&farm.url, &FeedOptions { pace, ..FeedOptions::default() }, None)
}

pub fn farm_statuses(db: Db<'_>, situation: &Situation) -> Result<Vec<FarmStatus>> {
    let status = |farm: Farm| {
        let decision =
            schedule::decide(&farm.polling, &circumstances(&farm, situation), situation.now);
        Ok(FarmStatus { undecided: db.count_undecided(farm.id)?, decision, farm })
    };
    db.followed_farms()?.into_iter().map(status).collect()
}

/// When it may be asked again, if that is still to come.
pub(super) fn resting_until(farm: &Farm, now: Time) -> Option<Time> {
    let last = farm.polling.last_check.filter(|last| *last <= now + TimeDelta::minutes(5))?;
    Some(last + BETWEEN_SYNCS).filter(|until| *until > now)
}

/// The error is when it may be asked.
pub(super) fn may_sync(
    farm: &Farm,
    situation: &Situation,
    trigger: Trigger,
) -> std::result::Result<(), Time> {
    resting_until(farm, situation.now).map_or(Ok(()), Err)?;
    let permit =
        schedule::permit(trigger, &farm.polling, &circumstances(farm, situation), situation.now);
    permit.map_err(|step| step.until.unwrap_or(Time::MAX_UTC))
}
