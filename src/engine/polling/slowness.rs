//! Judges a slow answer against the answers of other hosts at the same time.

use std::collections::HashSet;

use chrono::{SubsecRound, TimeDelta};

use crate::{
    engine::error::Result,
    model::Check,
    schedule::slowness::{self, OtherHosts, SLOW_MILLIS},
    store::Db,
};

/// Checks that end this close together show the same state of the network. The period covers the
/// longest that a request may take.
const SAME_TIME: TimeDelta = TimeDelta::minutes(2);

/// Stops blaming feeds for slow answers when other hosts were slow too. Call it after storing a
/// check, because a slow check can excuse those before it and be excused by them.
pub fn excuse_stalled_checks(db: Db<'_>, check: &Check) -> Result<()> {
    if check.millis <= SLOW_MILLIS {
        return Ok(());
    }
    let recent = db.checks_since(check.at - SAME_TIME)?;
    let (slow, quick): (Vec<_>, Vec<_>) = (recent.iter())
        .filter(|other| other.at <= check.at + SAME_TIME)
        .partition(|other| other.millis > SLOW_MILLIS);
    let slow_hosts: HashSet<_> = slow.iter().map(|other| other.url.host_str()).collect();
    // An answer from before the request says nothing about a stall that began after it.
    let started = (check.at - TimeDelta::milliseconds(check.millis.into())).trunc_subsecs(0);
    let witnesses = quick.iter().filter(|other| other.succeeded && other.at >= started);
    let quick_hosts: HashSet<_> = witnesses.map(|other| other.url.host_str()).collect();
    let others = OtherHosts {
        quick: quick_hosts.difference(&slow_hosts).count(),
        slow: slow_hosts.len().saturating_sub(1),
    };
    for answered in slow.iter().filter(|other| other.succeeded) {
        if let Some(mut feed) = db.feed(answered.feed)?
            && slowness::excuse(&mut feed.polling, others)
        {
            db.set_polling(feed.id, &feed.polling)?;
        }
    }
    Ok(())
}
