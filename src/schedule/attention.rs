//! Warnings: what about a feed needs a person.

use chrono::TimeDelta;

use super::{WEEK, decide::failing_for, silence};
use crate::model::{
    Attention, Circumstances, Decision, Failure, Note, PasswordTrouble, PollState, SiteSearch, Time,
};

/// Most failures mend themselves sooner than this.
const FAILING_NEEDS_ATTENTION: TimeDelta = TimeDelta::days(3);
const DEAD_AFTER: TimeDelta = TimeDelta::days(30);

pub fn attention(
    state: &PollState,
    circumstances: &Circumstances,
    notes: &[Note],
    now: Time,
) -> Option<Attention> {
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
    } else if let Some(failing) = failing(state) {
        Some(failing)
    } else if refused >= FAILING_NEEDS_ATTENTION {
        Some(Attention::Refused { lasted: refused })
    } else if let Some(silence) = silence::stopped(state) {
        Some(Attention::Stopped { silence })
    } else if state.missed.last().is_some_and(|hole| now - hole.to < WEEK) {
        Some(Attention::Missed { while_running: state.missed_while_running })
    } else if let Some(moved) = state.moved.as_ref().filter(|moved| now - moved.at < WEEK) {
        Some(Attention::Moved { from: moved.from.clone() })
    } else {
        notes.iter().find_map(|note| match note {
            Note::Contradicted(how) => Some(Attention::Contradicted(*how)),
            _ => None,
        })
    }
}

/// The warning for failures that are unlikely to end by themselves.
fn failing(state: &PollState) -> Option<Attention> {
    let (failure, lasted) = (state.last_failure.as_ref()?, failing_for(state));
    let wants_login = *failure == Failure::Status { code: 401 };
    if state.last_success.is_none() && state.failures >= 2 && !wants_login {
        Some(Attention::NeverWorked { failure: failure.clone() })
    } else {
        (wants_login || lasted >= FAILING_NEEDS_ATTENTION)
            .then(|| Attention::Failing { failure: failure.clone(), lasted })
    }
}

/// Takes away a warning that the user has dismissed, so that nothing shows or counts it.
pub fn without_dismissed(mut decision: Decision, circumstances: &Circumstances) -> Decision {
    if let Some(noticed) = &circumstances.noticed
        && decision.attention.take_if(|warning| warning.dismissal() == *noticed).is_some()
    {
        decision.notes.push(Note::Dismissed);
    }
    decision
}

/// Whether the feed is gone, or has failed for so long that it will hardly come back. A feed that
/// only wants a login is alive.
pub fn is_dead(state: &PollState) -> bool {
    let wants_login = state.last_failure == Some(Failure::Status { code: 401 });
    state.gone || failing_for(state) >= DEAD_AFTER && !wants_login
}

/// Whether another address would be worth trying.
pub fn is_broken(state: &PollState) -> bool {
    is_lost(state) || state.failures >= 3 || silence::stopped(state).is_some()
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
    let has_stopped = state.failures == 0 && silence::stopped(state).is_some();
    state.search.is_none() && (has_stopped || is_lost(state) && lasted >= FAILING_NEEDS_ATTENTION)
}
