//! Telling this computer's trouble from a feed's.

use std::time::{Duration, Instant};

use super::Polling;
use crate::{
    engine::{
        error::Result,
        runtime::{Situation, lock},
    },
    model::{Failure, HostHealth, Time},
    store::{Db, Slot},
};

const HOSTS_FOR_OFFLINE: u32 = 3;
/// A host that answered this shortly before a failed request shows that the network was up.
const RECENT_ANSWER: Duration = Duration::from_secs(10);

/// What a check says about the network.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contact {
    Answered,
    MaybeOffline,
    /// The proxy or the network itself has said that there is no way out.
    Blocked,
    Unclear,
}

impl Polling {
    pub(super) fn contact(&self, failure: Option<&Failure>, started: Instant) -> Contact {
        let mut activity = lock(&self.state.activity);
        let is_quiet = activity.last_answer.is_none_or(|at| at + RECENT_ANSWER < started);
        match failure {
            // While other hosts answer, a 511 is the site's own mistake.
            Some(failure) if failure.is_own_side() && (is_quiet || failure.status().is_none()) => {
                Contact::Blocked
            }
            None
            | Some(Failure::Status { .. } | Failure::Challenge { .. } | Failure::TooLarge { .. }) =>
            {
                activity.last_answer = Some(Instant::now());
                Contact::Answered
            }
            Some(failure) if failure.may_be_offline() && is_quiet => Contact::MaybeOffline,
            Some(_) => Contact::Unclear,
        }
    }
}

/// Takes the failures back if they show that the computer has been offline since `since`.
pub fn judge_network(db: Db<'_>, since: Time, now: Time) -> Result<()> {
    let Some((hosts, first)) = db.suspects()? else { return Ok(()) };
    let already_offline = db.value::<Time>(Slot::OfflineUntil)?.is_some();
    if already_offline || (hosts >= HOSTS_FOR_OFFLINE && first <= since) {
        go_offline(db, None, now)?;
    }
    Ok(())
}

/// Takes back the failures since the last answer, and the outages that they seemed to show.
pub fn go_offline(db: Db<'_>, cause: Option<&Failure>, now: Time) -> Result<()> {
    let first = db.suspects()?.map_or(now, |(_, first)| first);
    for (host, health) in db.health_of_hosts()? {
        if health
            .failures
            .as_ref()
            .is_some_and(|it| it.latest.may_be_offline() && it.since >= first)
        {
            db.set_host_health(&host, &HostHealth { failures: None, ..health })?;
        }
    }
    match cause {
        Some(cause) => db.set_value(Slot::OfflineCause, cause)?,
        None => db.clear_value(Slot::OfflineCause)?,
    }
    Ok(db.note_offline(now + Situation::BETWEEN_PROBES)?)
}
