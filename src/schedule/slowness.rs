//! Tells a server that is slow from a network that has stalled.

use crate::model::{PollState, ServerStrain};

/// An answer that comes sooner than this is never slow.
pub const SLOW_MILLIS: u32 = 10_000;

/// The numbers of other hosts that answered quickly and slowly at about the time of a slow answer.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct OtherHosts {
    pub quick: usize,
    pub slow: usize,
}

/// Says whether an answer took far longer than the feed's `earlier` ones.
pub(super) fn is_unusual(millis: u32, earlier: &[u32]) -> bool {
    let mut timings = earlier.to_vec();
    timings.sort_unstable();
    let median = timings.get(timings.len() / 2);
    median.is_some_and(|median| millis > SLOW_MILLIS.max(median.saturating_mul(5)))
}

/// Takes back the blame for the feed's last answer, unless the other hosts show that its server
/// was the slow one. With no other host to go by, a server is blamed the second time in a row.
/// Returns whether the state has changed.
pub fn excuse(state: &mut PollState, others: OtherHosts) -> bool {
    let is_repeated = matches!(state.millis[..], [.., before, _] if before > SLOW_MILLIS);
    let is_to_blame = if is_repeated {
        others.slow <= others.quick
    } else {
        others.slow == 0 && others.quick > 0
    };
    state.strain.take_if(|strain| *strain == ServerStrain::Slow && !is_to_blame).is_some()
}
