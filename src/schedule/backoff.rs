//! How long to wait after a check that failed or that strained the server.

use chrono::TimeDelta;

use super::{DAY, HOUR, WEEK};
use crate::model::{Failure, PollState, Reason, ServerStrain, Time};

/// Returns the wait that the last check's trouble calls for, or `None` if that check went well.
pub fn after_trouble(state: &PollState, last_check: Time) -> Option<(Reason, TimeDelta)> {
    if let Some(failure) = state.last_failure.clone() {
        let mut wait = if failing_for(state) >= WEEK { WEEK } else { back_off(state.failures) };
        // Format 1 stored this failure when a redirect led to a host that had asked for a pause.
        if let Failure::HostHeld { until, .. } = failure {
            wait = (until - last_check).clamp(wait, WEEK);
        }
        return Some((Reason::Error { failure, failures: state.failures, wait }, wait));
    }
    let reason = match state.strain? {
        ServerStrain::Slow => Reason::Slow { millis: *state.millis.last()? },
        ServerStrain::Swollen => Reason::Swollen { bytes: state.delivery.bytes },
    };
    Some((reason, DAY))
}

/// Returns the wait after this many failures in a row. It starts at an hour and doubles up to a day.
pub fn back_off(failures: u32) -> TimeDelta {
    let doublings = failures.clamp(1, 6) - 1;
    (HOUR * (1 << doublings)).min(DAY)
}

/// Returns the time from the first of the feed's failures in a row to its last check.
pub fn failing_for(state: &PollState) -> TimeDelta {
    match (state.failing_since, state.last_check) {
        (Some(first_failure), Some(last_check)) => last_check - first_failure,
        _ => TimeDelta::zero(),
    }
}
