//! Feeds that post more between two checks than they list: foreseeing it, and owning up to it.
//!
//! The forecast is no help here, since its rate is damped far below a newsroom's.

use chrono::TimeDelta;

use super::{DAY, WEEK, away::LONGEST_WAIT};
use crate::model::{Note, PollState, Stretch, Time};

/// Two of each weekday.
const DAYS_COMPARED: i32 = 14;
const STRETCHES_KEPT: usize = 3;
/// Up to this many listed articles, a part of them would be too few to go by.
const SMALL_WINDOW: usize = 5;
/// Posts a day, above which a big story can fill a window far faster than any day before.
const NEWSROOM: f64 = 3.0;

fn is_newsroom(posts: &[Time], now: Time) -> bool {
    let Some(first) = posts.first() else { return false };
    let seen = (now - *first).clamp(DAY, DAY * DAYS_COMPARED);
    let count = posts.len() - posts.partition_point(|post| *post < now - seen);
    count as f64 > NEWSROOM * seen.as_seconds_f64() / DAY.as_seconds_f64()
}

/// How long the feed can go unchecked from `now`: the shortest time in which it has lately
/// filled half its window, or a newsroom a quarter, from this time of day.
pub fn safe_wait(state: &PollState, posts: &[Time], now: Time) -> TimeDelta {
    let listed = state.delivery.listed as usize;
    let parts = if is_newsroom(posts, now) { 4 } else { 2 };
    let count = (listed / parts + 1).max(listed.min(SMALL_WINDOW));
    let filled_from = |start: Time| {
        Some(*posts.get(posts.partition_point(|post| *post <= start) + count - 1)? - start)
    };
    let on_past_days = (1..=DAYS_COMPARED).filter_map(|days| filled_from(now - DAY * days));
    let lately = posts.len().checked_sub(count).map(|first| now - posts[first]);
    // Until it has been watched round the clock twice, any hour may be its busiest.
    let unbroken = since_last_hole(state, posts);
    let is_brief = unbroken.first().is_some_and(|first| now - *first < DAY * 2);
    let at_any_hour =
        unbroken.windows(count + 1).filter(|_| is_brief).map(|run| run[count] - run[0]);
    on_past_days
        .chain(lately)
        .chain(at_any_hour)
        .fold(LONGEST_WAIT, TimeDelta::min)
        .max(TimeDelta::zero())
}

/// For a document with nothing in it that was known: the end of the stretch that it probably
/// fails to cover. `dates` are those of its articles.
pub fn missed_until(state: &PollState, dates: &[Time]) -> Option<Time> {
    let before = state.last_success.filter(|_| state.delivery.listed > 0 && dates.len() > 1)?;
    let (oldest, newest) = (*dates.iter().min()?, *dates.iter().max()?);
    let usual_gap = (newest - oldest) / (dates.len() - 1) as i32;
    (oldest - before > usual_gap / 2).then_some(oldest)
}

/// The posts that rates can be learned from. A hole would pass for a silence.
pub fn since_last_hole<'a>(state: &PollState, posts: &'a [Time]) -> &'a [Time] {
    let start = state.missed.last().map_or(0, |hole| posts.partition_point(|post| *post < hole.to));
    if start < posts.len() { &posts[start..] } else { posts }
}

pub fn remember_stretch(stretches: &mut Vec<Stretch>, stretch: Stretch) {
    stretches.push(stretch);
    stretches.drain(..stretches.len().saturating_sub(STRETCHES_KEPT));
}

pub fn forget_old_stretches(state: &mut PollState, now: Time) {
    state.missed.retain(|hole| hole.from <= now && now - hole.to < WEEK * 4);
    state.waited.retain(|wait| wait.from <= now && now - wait.to < WEEK);
}

/// Newest first.
pub fn notes(state: &PollState) -> impl Iterator<Item = Note> {
    let missed = state.missed.iter().rev().copied().map(Note::Missed);
    missed.chain(state.waited.iter().rev().copied().map(Note::Waited))
}
