//! Checks that wait for the reader, and those that their return brings forward.

use chrono::TimeDelta;

use super::{DAY, HOUR, after, hints, overflow::remember_stretch, skips::Skips};
use crate::model::{AwayLimit, Circumstances, Pace, PollState, Reason, Stretch, Time};

pub const LONGEST_WAIT: TimeDelta = TimeDelta::days(3);
/// A reader who comes every morning, but not at the same minute, finds every feed checked.
const ALWAYS_ON_RETURN: TimeDelta = TimeDelta::hours(20);
/// Even a calm blog can cover a festival, so each article that a feed lists buys only this wait.
const WAIT_PER_ARTICLE: TimeDelta = TimeDelta::minutes(108);
/// A return this soon after a check is a glance, which may spend only requests that were saved.
const GLANCE: TimeDelta = TimeDelta::hours(3);
/// A newsroom that was last checked in the reader's absence is checked on their return after this.
const NEWSROOM_ON_RETURN: TimeDelta = TimeDelta::minutes(30);
/// A skipped stretch is prepared for no later than this before it.
const LAST_MOMENT: TimeDelta = TimeDelta::minutes(10);

fn seconds(count: u32) -> TimeDelta {
    TimeDelta::seconds(count.into())
}

/// Until when a feed that was checked at `last` waits for a reader who is away.
pub fn wait(
    state: &PollState,
    circumstances: &Circumstances,
    last: Time,
    now: Time,
) -> Option<(Reason, Time)> {
    if circumstances.pace != Pace::Balanced {
        return None;
    }
    let skip = before_skip(state, last, now).filter(|_| !circumstances.ignore_hints);
    let usual_time = hints::settled_check(state, circumstances).map(|(_, settled)| settled);
    // Settling can take two days once, which is safe at any speed that the feed has shown.
    let by_capacity = WAIT_PER_ARTICLE * state.capacity.min(1000) as i32;
    let by_capacity = usual_time.is_none().then(|| after(last, by_capacity));
    let limits = [
        (AwayLimit::ThreeDays, Some(after(last, LONGEST_WAIT))),
        (AwayLimit::Overflow, Some(after(last, seconds(state.overflow_after)))),
        (AwayLimit::Overflow, by_capacity),
        (AwayLimit::Skip, skip),
        (AwayLimit::UsualTime, usual_time),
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
    let until_chance = seconds(state.rhythm.chance_after);
    if state.checked_while_away && state.is_newsroom && until_chance <= NEWSROOM_ON_RETURN {
        return NEWSROOM_ON_RETURN;
    }
    let unsaved = seconds(state.rhythm.wait) * (100 - i32::from(state.saved_percent)) / 100;
    until_chance.max(unsaved.min(GLANCE)).clamp(HOUR, ALWAYS_ON_RETURN)
}

/// Counts how much later or earlier than the balanced pace a check at `now` has come.
pub(super) fn count_saving(state: &mut PollState, now: Time) {
    let Some(last) = state.last_check.filter(|_| state.rhythm.wait > 0) else { return };
    let waited_percent = (now - last).num_seconds() * 100 / i64::from(state.rhythm.wait);
    state.saved_percent =
        (i64::from(state.saved_percent) + waited_percent - 100).clamp(0, 100) as u8;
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
