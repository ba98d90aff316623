//! What the user should hear of.

use chrono::TimeDelta;

use super::{
    WEEK,
    decide::{failing_for, sleeps},
};
use crate::model::{
    Attention, Circumstances, Failure, Note, PasswordTrouble, PollState, SiteSearch, Time,
};

const STALE_AFTER: TimeDelta = TimeDelta::days(365);
const FAILING_NEEDS_ATTENTION: TimeDelta = TimeDelta::days(3);

/// Not for a feed that goes on posting under old dates.
fn stale_since(state: &PollState) -> Option<Time> {
    let (newest, seen) = state.newest_post.zip(state.last_success)?;
    (seen - newest >= STALE_AFTER && state.backdating == 0).then_some(newest)
}

pub fn attention(
    state: &PollState,
    circumstances: &Circumstances,
    notes: &[Note],
    now: Time,
) -> Option<Attention> {
    let lasted = failing_for(state);
    let refused = state.refusals.map_or(TimeDelta::zero(), |it| it.latest - it.since);
    if circumstances.paused {
        None
    } else if let Some(SiteSearch::Found(url)) = &state.search {
        Some(Attention::Found { url: url.clone() })
    } else if state.gone {
        Some(Attention::Gone)
    } else if state.finished {
        Some(Attention::Finished)
    } else if let Some(outage) =
        circumstances.host.outage.as_ref().filter(|outage| outage.lasted >= FAILING_NEEDS_ATTENTION)
    {
        outage
            .is_spokesman
            .then(|| Attention::HostDown { failure: outage.failure.clone(), lasted: outage.lasted })
    } else if matches!(state.password_trouble, Some((PasswordTrouble::NotStored, _))) {
        Some(Attention::NoPassword)
    } else if sleeps(state, circumstances, now) {
        Some(Attention::Dormant)
    } else if let Some(failure) = &state.last_failure
        && lasted >= FAILING_NEEDS_ATTENTION
    {
        Some(Attention::Failing { failure: failure.clone(), lasted })
    } else if refused >= FAILING_NEEDS_ATTENTION {
        Some(Attention::Refused { lasted: refused })
    } else if let Some(moved) = state.moved.as_ref().filter(|moved| now - moved.at < WEEK) {
        Some(Attention::Moved { from: moved.from.clone() })
    } else if let Some(newest) = stale_since(state) {
        Some(Attention::Stale { newest })
    } else {
        notes.iter().find_map(|note| match note {
            Note::Contradicted(how) => Some(Attention::Contradicted(*how)),
            _ => None,
        })
    }
}

/// Whether another address would be worth trying.
pub fn is_broken(state: &PollState) -> bool {
    is_lost(state) || state.failures >= 3
}

/// Whether the feed seems to be no longer at its address.
fn is_lost(state: &PollState) -> bool {
    state.last_failure.as_ref().is_some_and(Failure::may_have_moved)
}

/// Whether it is time for the one look at its site.
pub fn wants_search(state: &PollState, now: Time) -> bool {
    // A feed that is gone is not checked again, so only the clock can tell.
    let lasted = match state.failing_since {
        Some(since) if state.gone => now - since,
        _ => failing_for(state),
    };
    state.search.is_none() && is_lost(state) && lasted >= FAILING_NEEDS_ATTENTION
}
