//! Telling this computer's trouble from a feed's.

use std::time::{Duration, Instant};

use super::Polling;
use crate::{
    engine::{
        error::Result,
        runtime::{Situation, lock},
    },
    model::{Failure, Time},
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
    Unclear,
}

impl Polling {
    pub(super) fn contact(&self, failure: Option<&Failure>, started: Instant) -> Contact {
        let mut activity = lock(&self.state.activity);
        match failure {
            None | Some(Failure::Status { .. } | Failure::TooLarge { .. }) => {
                activity.last_answer = Some(Instant::now());
                Contact::Answered
            }
            Some(failure)
                if failure.may_be_offline()
                    && activity.last_answer.is_none_or(|at| at + RECENT_ANSWER < started) =>
            {
                Contact::MaybeOffline
            }
            Some(_) => Contact::Unclear,
        }
    }
}

/// Takes the failures back if they show that the computer has been offline since `since`.
pub fn judge_network(db: Db<'_>, since: Time, now: Time) -> Result<()> {
    let Some((hosts, first)) = db.suspects()? else { return Ok(()) };
    let already_offline = db.value::<Time>(Slot::OfflineUntil)?.is_some();
    if already_offline || (hosts >= HOSTS_FOR_OFFLINE && first <= since) {
        db.note_offline(now + Situation::BETWEEN_PROBES)?;
    }
    Ok(())
}
