//! Tries a healthy feed again within seconds, before it is blamed for a failure that this computer's
//! network could explain.

use chrono::TimeDelta;

use super::after;
use crate::model::{DecisionStep, NetworkRetries, PollState, Reason, Time};

/// The first retry comes after this long, and each further one after twice the wait before it.
const FIRST_WAIT: TimeDelta = TimeDelta::seconds(5);
/// A feed is retried at most this often, since a profile may have no other host to go by.
const MOST_RETRIES: u8 = 3;

/// Excuses a failure that the network could explain, and returns whether it did. A first failure is
/// always excused, because the network may have been down between two answers from other hosts.
pub fn excuse(state: &mut PollState, others_answer: bool, now: Time) -> bool {
    let is_healthy = state.failures == 0 && state.last_success.is_some();
    let times = state.network_retries.map_or(0, |retries| retries.times);
    let is_excused = is_healthy && (times == 0 || !others_answer && times < MOST_RETRIES);
    if is_excused {
        state.network_retries = Some(NetworkRetries { latest: now, times: times + 1 });
    }
    is_excused
}

/// Returns the step that takes the place of the pace while a failure is being retried.
pub(super) fn retry(state: &PollState, now: Time) -> Option<DecisionStep> {
    let NetworkRetries { latest, times } = state.network_retries?;
    let wait = FIRST_WAIT * (1 << (times.clamp(1, MOST_RETRIES) - 1));
    // A clock that was set back must not put the retry far away.
    let until = if latest > now { now } else { after(latest, wait) };
    Some(DecisionStep { reason: Reason::Retry, until: Some(until) })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the seconds between the tries of a healthy feed that goes on failing.
    fn waits(others_answer: bool) -> Vec<i64> {
        let now = Time::UNIX_EPOCH;
        let mut state = PollState { last_success: Some(now), ..PollState::default() };
        let mut waits = Vec::new();
        while excuse(&mut state, others_answer, now) {
            waits.push((retry(&state, now).unwrap().until.unwrap() - now).num_seconds());
        }
        waits
    }

    #[test]
    fn the_retries_end_sooner_when_other_hosts_answer() {
        assert_eq!(waits(false), [5, 10, 20]);
        assert_eq!(waits(true), [5]);
        assert!(!excuse(&mut PollState::default(), false, Time::UNIX_EPOCH));
    }
}
