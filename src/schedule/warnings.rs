//! Finds the warnings about a feed that need a person to act.

use chrono::TimeDelta;

use super::{WEEK, backoff::failing_for, silence};
use crate::model::{
    Decision, Failure, FeedContext, FeedWarning, Note, PasswordTrouble, PollState, SiteSearch, Time,
};

/// A failing feed or host gets a warning after this long. Most failures mend themselves sooner.
const WARN_AFTER_FAILING_FOR: TimeDelta = TimeDelta::days(3);
/// A feed that has failed for this long counts as dead.
const DEAD_AFTER: TimeDelta = TimeDelta::days(30);

/// Returns the feed's most pressing warning, if it has any.
pub fn warning(
    state: &PollState,
    context: &FeedContext,
    notes: &[Note],
    now: Time,
) -> Option<FeedWarning> {
    let refused = state.refusals.map_or(TimeDelta::zero(), |it| it.latest - it.since);
    if context.paused {
        None
    } else if let Some(SiteSearch::Found(url)) = &state.site_search {
        Some(FeedWarning::Found { url: url.clone(), is_for_page: false })
    } else if state.gone {
        Some(FeedWarning::Gone)
    } else if state.finished {
        Some(FeedWarning::Finished)
    } else if let Some(outage) =
        context.host.outage.as_ref().filter(|outage| outage.lasted >= WARN_AFTER_FAILING_FOR)
    {
        outage.is_reporting_feed.then(|| FeedWarning::HostDown {
            failure: outage.failure.clone(),
            lasted: outage.lasted,
        })
    } else if matches!(state.password_trouble, Some((PasswordTrouble::NotStored, _))) {
        Some(FeedWarning::NoPassword)
    } else if let Some(failing) = failing(state) {
        Some(failing)
    } else if let Some(SiteSearch::Declared(url)) = &state.site_search {
        Some(FeedWarning::Found { url: url.clone(), is_for_page: true })
    } else if refused >= WARN_AFTER_FAILING_FOR {
        Some(FeedWarning::Refused { lasted: refused })
    } else if let Some(silence) = silence::stopped(state) {
        Some(FeedWarning::Stopped { silence })
    } else if state.missed.last().is_some_and(|hole| now - hole.to < WEEK) {
        Some(FeedWarning::Missed { while_running: state.missed_while_running })
    } else if let Some(moved) = state.moved.as_ref().filter(|moved| now - moved.at < WEEK) {
        Some(FeedWarning::Moved { from: moved.from.clone() })
    } else {
        notes.iter().find_map(|note| match note {
            Note::Contradicted(how) => Some(FeedWarning::Contradicted(*how)),
            _ => None,
        })
    }
}

/// Returns the warning for failures that are unlikely to end by themselves.
fn failing(state: &PollState) -> Option<FeedWarning> {
    let failure = state.last_failure.as_ref()?;
    let lasted = failing_for(state);
    let wants_login = *failure == Failure::Status { code: 401 };
    if state.last_success.is_none() && state.failures >= 2 && !wants_login {
        Some(FeedWarning::NeverWorked { failure: failure.clone() })
    } else {
        // A redesigned page does not mend itself, but one empty answer may be a passing fault.
        let is_redesigned = failure.is_unmatched_page() && state.failures >= 2;
        (wants_login || is_redesigned || lasted >= WARN_AFTER_FAILING_FOR)
            .then(|| FeedWarning::Failing { failure: failure.clone(), lasted })
    }
}

/// Takes away a warning that the user has dismissed, so that nothing shows or counts it.
pub fn without_dismissed(mut decision: Decision, context: &FeedContext) -> Decision {
    if let Some(acknowledged_warning) = &context.acknowledged_warning
        && decision
            .warning
            .take_if(|warning| warning.dismissal() == *acknowledged_warning)
            .is_some()
    {
        decision.notes.push(Note::Dismissed);
    }
    decision
}

/// Says whether the feed is gone, or has failed for so long that it will hardly come back. A feed
/// that only wants a login is alive.
pub fn is_dead(state: &PollState) -> bool {
    let wants_login = state.last_failure == Some(Failure::Status { code: 401 });
    state.gone || failing_for(state) >= DEAD_AFTER && !wants_login
}

/// Says whether the feed works so badly that another address would be worth trying.
pub fn is_broken(state: &PollState) -> bool {
    is_lost(state) || state.failures >= 3 || silence::stopped(state).is_some()
}

/// Says whether the feed seems to be no longer at its address.
fn is_lost(state: &PollState) -> bool {
    state.last_failure.as_ref().is_some_and(Failure::may_have_moved)
}

/// Says whether it is time to search the feed's site for a new address, which is done only once.
pub fn needs_site_search(state: &PollState, now: Time) -> bool {
    // A feed that is gone is not checked again, so only the clock can tell.
    let lasted = match state.failing_since {
        Some(since) if state.gone => now - since,
        _ => failing_for(state),
    };
    let has_stopped = state.failures == 0 && silence::stopped(state).is_some();
    state.site_search.is_none()
        && (has_stopped || is_lost(state) && lasted >= WARN_AFTER_FAILING_FOR)
}
