//! Postpones checks while the reader is away, and brings them forward on the reader's return.

use chrono::TimeDelta;

use super::{DAY, HOUR, after, hints, overflow::remember_stretch, skips::Skips};
use crate::model::{AwayLimit, FeedContext, Pace, PollState, Reason, Time, TimeSpan};

/// No feed waits longer than this for an absent reader.
pub const LONGEST_WAIT: TimeDelta = TimeDelta::days(3);
/// The reader's return always checks a feed that has waited this long. A reader who comes every
/// morning, but not at the same minute, thus finds every feed checked.
const ALWAYS_ON_RETURN: TimeDelta = TimeDelta::hours(20);
/// A feed waits for the reader at most this long for each article that it lists, since even a calm
/// blog can suddenly post a lot.
const WAIT_PER_ARTICLE: TimeDelta = TimeDelta::minutes(108);
/// A return within this time after a check brings the next one forward only as far as late checks
/// have saved requests.
const GLANCE: TimeDelta = TimeDelta::hours(3);
/// The reader's return checks a newsroom after this long, if its last check was made in their
/// absence.
const NEWSROOM_ON_RETURN: TimeDelta = TimeDelta::minutes(30);
/// A check that prepares for the publisher's skipped hours comes at least this long before they
/// begin.
const LAST_MOMENT: TimeDelta = TimeDelta::minutes(10);

fn seconds(count: u32) -> TimeDelta {
    TimeDelta::seconds(count.into())
}

/// Returns until when a feed that was checked at `last` waits for an absent reader, and which limit
/// ends the wait.
pub fn wait(
    state: &PollState,
    context: &FeedContext,
    last: Time,
    now: Time,
) -> Option<(Reason, Time)> {
    if context.pace != Pace::Balanced {
        return None;
    }
    let skip = if context.ignore_hints { None } else { before_skip(state, last, now) };
    let usual_time = hints::settled_check(state, context).map(|(_, settled)| settled);
    // Moving a check to the feed's usual time can take two days once. That is safe at any speed
    // that the feed has shown, so the limit by capacity does not apply then.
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

/// Returns a time within the hour before the next skipped stretch by which the feed has probably
/// posted.
fn before_skip(state: &PollState, last: Time, now: Time) -> Option<Time> {
    let likely = after(last, seconds(state.rhythm.likely_after));
    let start = Skips::new(&state.hints).next_start(after(likely, LAST_MOMENT).max(now))?;
    Some(likely.max(start - HOUR))
}

/// Returns how long after a check the reader's return may start the next one.
pub fn on_return(state: &PollState) -> TimeDelta {
    let until_chance = seconds(state.rhythm.chance_after);
    if state.checked_while_away && state.is_newsroom && until_chance <= NEWSROOM_ON_RETURN {
        return NEWSROOM_ON_RETURN;
    }
    let unsaved = seconds(state.rhythm.wait) * (100 - i32::from(state.saved_percent)) / 100;
    until_chance.max(unsaved.min(GLANCE)).clamp(HOUR, ALWAYS_ON_RETURN)
}

/// Updates the saved share of a request by how much later or earlier than the balanced pace a check
/// at `now` has come.
pub(super) fn count_saving(state: &mut PollState, now: Time) {
    let Some(last) = state.last_check else { return };
    if state.rhythm.wait == 0 {
        return;
    }
    let waited_percent = (now - last).num_seconds() * 100 / i64::from(state.rhythm.wait);
    state.saved_percent =
        (i64::from(state.saved_percent) + waited_percent - 100).clamp(0, 100) as u8;
}

/// Returns a score that is higher the likelier the feed is to have posted since its last check.
pub fn chance_of_news(state: &PollState, now: Time) -> u32 {
    let since = state.last_check.map_or(DAY * 365, |last| now - last);
    (since.as_seconds_f64() * 1000.0 / f64::from(state.rhythm.likely_after.max(1))) as u32
}

/// Records that a check came only at `stretch.to`, because the reader was away.
pub fn note_wait(state: &mut PollState, stretch: TimeSpan) {
    remember_stretch(&mut state.waited, stretch);
}
