//! Backs off from pages, icons and pictures whose requests have failed.

use chrono::TimeDelta;

use super::{DAY, HOUR, MINUTE};
use crate::model::{Failure, Resource, Time};

const LONGEST_WAIT: TimeDelta = TimeDelta::days(30);

/// Returns the last failure for as long as no new request should be made. Each failure in a row
/// makes that wait four times as long. It starts at 6 hours for an error that is about the address,
/// at a minute if no server was reached, and otherwise at 15 minutes.
pub fn failure_in_back_off(resource: &Resource, now: Time) -> Option<&Failure> {
    let failure = resource.failure.as_ref()?;
    let first_wait = match failure {
        // No server was reached, and the network may be back at any moment.
        _ if failure.may_be_offline() => MINUTE,
        Failure::Status { code: 408 | 429 } => MINUTE * 15,
        Failure::Status { code: ..500 } | Failure::TooLarge { .. } => HOUR * 6,
        _ => MINUTE * 15,
    };
    let wait = (first_wait * 4_i32.pow(resource.failures.clamp(1, 9) - 1)).min(LONGEST_WAIT);
    // A clock that has been set back must not make the wait longer.
    (-DAY..wait).contains(&(now - resource.asked_at)).then_some(failure)
}

/// Counts a failure, unless it is this computer's own or no request was made.
pub fn note_failure(resource: &mut Resource, failure: &Failure, now: Time) {
    let is_ours = failure.is_proxy_or_portal()
        || matches!(failure, Failure::HostHeld { .. } | Failure::Local { .. });
    if !is_ours {
        resource.asked_at = now;
        resource.failures = resource.failures.saturating_add(1);
        resource.failure = Some(failure.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the minutes of one day at which the resource is requested, if it is wanted every
    /// minute.
    fn requests(failure: &Failure) -> Vec<i32> {
        let mut resource = Resource::default();
        let is_asked = |minute: &i32| {
            let now = Time::UNIX_EPOCH + MINUTE * *minute;
            let may_ask = failure_in_back_off(&resource, now).is_none();
            if may_ask {
                note_failure(&mut resource, failure, now);
            }
            may_ask
        };
        (0..24 * 60).filter(is_asked).collect()
    }

    #[test]
    fn the_wait_fits_the_failure_and_grows() {
        assert_eq!(requests(&Failure::Status { code: 404 }), [0, 360]);
        assert_eq!(requests(&Failure::Status { code: 503 }), [0, 15, 75, 315, 1275]);
        assert_eq!(requests(&Failure::Unresolved { host: String::new() })[..4], [0, 1, 5, 21]);
        assert_eq!(requests(&Failure::Proxy { detail: String::new() }).len(), 24 * 60);
    }
}
