//! Works out when a farm is asked for its list next, and why.

use crate::{
    engine::{
        error::Result,
        import::{BETWEEN_FARM_SYNCS, storage_retry_at},
        runtime::SchedulingContext,
    },
    model::{Decision, Farm, FeedContext, FeedOptions, Pace, Time, Trigger},
    schedule,
    store::Db,
};

#[derive(Debug, Clone)]
pub struct FarmStatus {
    pub farm: Farm,
    pub decision: Decision,
    /// The number of entries that wait for the user, because they are neither subscribed nor
    /// declined.
    pub undecided: u32,
}

fn feed_context(farm: &Farm, context: &SchedulingContext) -> FeedContext {
    let pace = Some(Pace::Every { minutes: BETWEEN_FARM_SYNCS.num_minutes() as u32 });
    context.for_address(&farm.url, &FeedOptions { pace, ..FeedOptions::default() }, None)
}

pub fn farm_statuses(db: Db<'_>, context: &SchedulingContext) -> Result<Vec<FarmStatus>> {
    let status = |farm: Farm| {
        let decision = schedule::decide(&farm.polling, &feed_context(&farm, context), context.now);
        Ok(FarmStatus { undecided: db.count_undecided(farm.id)?, decision, farm })
    };
    db.followed_farms()?.into_iter().map(status).collect()
}

/// Succeeds if the farm may be asked now, and otherwise returns the time when it may.
pub(super) fn may_sync(
    farm: &Farm,
    context: &SchedulingContext,
    trigger: Trigger,
) -> std::result::Result<(), Time> {
    if let Some(until) = storage_retry_at(farm, context.now) {
        return Err(until);
    }
    let permit =
        schedule::permit(trigger, &farm.polling, &feed_context(farm, context), context.now);
    permit.map_err(|step| step.until.unwrap_or(Time::MAX_UTC))
}
