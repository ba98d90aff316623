//! Works out whether a host or a feed is to blame for refused requests, and orders the host's queue
//! by that.
//!
//! The host is blamed until the feed proves to be the only one that is refused. A feed that is
//! refused again while its neighbours get through may only have been late in the queue, so it goes
//! first once. If it is refused even then, the refusal counts as its own failure: it goes last, and
//! teaches nothing about the host.

use chrono::TimeDelta;

use super::{DAY, MINUTE, after};
use crate::model::{Blame, PollState, Reason, Refusals, Time};

/// Records a refused request, and returns who is to blame.
pub fn note(state: &mut PollState, until: Time, after_success: bool, now: Time) -> Blame {
    let known = state.refusals;
    let blame = match known.map(|known| known.blame) {
        Some(Blame::Host) if after_success => Blame::Undecided,
        None | Some(Blame::Host) => Blame::Host,
        Some(Blame::Undecided | Blame::Feed) => Blame::Feed,
    };
    let (since, times) = known.map_or((now, 0), |known| (known.since.min(now), known.times));
    state.refusals =
        Some(Refusals { since, latest: now, until, times: times.saturating_add(1), blame });
    blame
}

/// Returns the feed's own wait after a refusal. It covers the pause of a host that the feed
/// redirects to, and doubles with each refusal, from a minute to a day, however short the pauses
/// are.
pub fn wait(state: &PollState, now: Time) -> Option<(Reason, Time)> {
    let Refusals { latest, until, times, .. } = state.refusals?;
    let own = (MINUTE * (1 << (times.clamp(1, 12) - 1))).min(DAY);
    let until = until.max(after(latest, own));
    (until > now && latest - now < TimeDelta::minutes(5))
        .then_some((Reason::Refused { times }, until))
}

/// A feed's place in its host's queue. The lowest goes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum QueuePosition {
    /// The feed goes first, to see whether it is refused even then.
    First,
    /// The feed has waited since this time, or has never been requested.
    Since(Option<Time>),
    /// The feed itself is to blame for its refusals, so it must not hold up the others.
    Last,
}

pub fn queue_position(state: &PollState) -> QueuePosition {
    match state.refusals {
        None => QueuePosition::Since(state.last_check),
        Some(Refusals { blame: Blame::Host, latest, .. }) => QueuePosition::Since(Some(latest)),
        Some(Refusals { blame: Blame::Undecided, .. }) => QueuePosition::First,
        Some(Refusals { blame: Blame::Feed, .. }) => QueuePosition::Last,
    }
}
