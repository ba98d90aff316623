//! Checks that wait for the reader, and those that their return brings forward.

use chrono::TimeDelta;

use super::{DAY, HOUR, after, overflow::remember_stretch, skips::Skips};
use crate::model::{AwayLimit, Circumstances, Pace, PollState, Reason, Stretch, Time};

pub const LONGEST_WAIT: TimeDelta = TimeDelta::days(3);
/// A reader who comes every morning, but not at the same minute, finds every feed checked.
const ALWAYS_ON_RETURN: TimeDelta = TimeDelta::hours(20);
/// A skipped stretch is prepared for no later than this before it.
const LAST_MOMENT: TimeDelta = TimeDelta::minutes(10);

fn seconds(count: u32) -> TimeDelta {
    TimeDelta::seconds(count.into())
}

/// Until when a feed that was checked at `last` waits for the reader.
pub fn wait(
    state: &PollState,
    circumstances: &Circumstances,
    last: Time,
    now: Time,
) -> Option<(Reason, Time)> {
    if !circumstances.reader_is_away || circumstances.pace != Pace::Balanced {
        return None;
    }
    let skip = before_skip(state, last, now).filter(|_| !circumstances.ignore_hints);
    let limits = [
        (AwayLimit::ThreeDays, Some(after(last, LONGEST_WAIT))),
        (AwayLimit::Overflow, Some(after(last, seconds(state.overflow_after)))),
        (AwayLimit::Skip, skip),
    ];
    let limits =
        limits.into_iter().filter_map(|(limit, until)| Some((Reason::Away(limit), until?)));
    limits.min_by_key(|(_, until)| *until)
}

/// The hour before the first skipped stretch by which the feed has probably posted.
fn before_skip(state: &PollState, last: Time, now: Time) -> Option<Time> {
    let likely = after(last, seconds(state.rhythm.likely_after));
    let start = Skips::new(&state.hints).next_start(after(likely, LAST_MOMENT).max(now))?;
    Some(likely.max(start - HOUR))
}

/// How long after a check the reader's return brings the next one.
pub fn on_return(state: &PollState) -> TimeDelta {
    seconds(state.rhythm.chance_after).clamp(HOUR, ALWAYS_ON_RETURN)
}

/// Higher for a feed that is likelier to have posted since its last check.
pub fn chance_of_news(state: &PollState, now: Time) -> u32 {
    let since = state.last_check.map_or(DAY * 365, |last| now - last);
    (since.as_seconds_f64() * 1000.0 / f64::from(state.rhythm.likely_after.max(1))) as u32
}

/// Notes that a check came only at `stretch.to`, because the reader was away.
pub fn note_wait(state: &mut PollState, stretch: Stretch) {
    remember_stretch(&mut state.waited, stretch);
}
