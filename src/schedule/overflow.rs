//! Foresees and reports overflows, in which a feed posts more between two checks than it lists.
//!
//! The forecast is no help here, since its rate is damped far below that of a newsroom, which is a
//! feed that posts all through the day.

use chrono::{Datelike, TimeDelta, Weekday};

use super::{DAY, HOUR, MINUTE, WEEK, away::LONGEST_WAIT, hints};
use crate::model::{Fetched, Note, PollState, Time, TimeSpan};

/// A feed is expected to repeat the fastest posting that it has shown within this time.
pub const REMEMBERED: TimeDelta = TimeDelta::days(60);
/// A feed remembers this many periods of missed articles, and as many of waiting for the reader.
const STRETCHES_KEPT: usize = 3;
/// A feed's speed is judged by at least this many posts, since half of a very short list would be
/// too few.
const FEWEST_COUNTED: usize = 4;
/// A young feed that has dropped nothing yet is assumed to list this many articles, the usual
/// length of the shortest lists.
const USUAL_CAPACITY: u32 = 10;
/// A feed that posts in more hours of the day than this, on average, is a newsroom.
const NEWSROOM_HOURS: f64 = 3.0;
/// A big story can make a newsroom far faster than it has been seen to be, so it never waits for
/// longer than it takes on average to fill this share of its list.
const NEWSROOM_SHARE: f64 = 0.1;
/// A newsroom that fills this share of its list in an hour is about to lose articles.
const FLOODING_SHARE: f64 = 0.75;
/// A flooding newsroom is checked after this long. It is the only wait under an hour that needs no
/// invitation from the publisher.
pub const WAIT_IN_A_FLOOD: TimeDelta = TimeDelta::minutes(25);

/// Works out from the feed's posts how long it can go unchecked.
pub fn learn_limits(state: &mut PollState, posts: &[Time], now: Time) {
    let listed = state.delivery.listed;
    let has_dropped_some = listed > 0 && posts.len() > listed as usize;
    state.capacity = if has_dropped_some { listed } else { listed.max(USUAL_CAPACITY) };
    let edition_gap = state.edition_gap.map(|seconds| TimeDelta::seconds(seconds.into()));
    let newsroom_gap = if edition_gap.is_none() { newsroom_gap(posts, now) } else { None };
    state.is_newsroom = newsroom_gap.is_some();

    let shortest_fill = edition_gap.or_else(|| shortest_half_fill(state.capacity, posts, now));
    let mut seconds = shortest_fill.map_or(LONGEST_WAIT, |fill| fill / 2).as_seconds_f64();
    if let Some(gap) = newsroom_gap {
        seconds = seconds.min(gap.as_seconds_f64() * f64::from(state.capacity) * NEWSROOM_SHARE);
    }
    state.overflow_after = seconds.clamp(1.0, LONGEST_WAIT.as_seconds_f64()) as u32;
}

/// Returns the shortest time in which the feed has lately filled half its list, at any hour.
fn shortest_half_fill(capacity: u32, posts: &[Time], now: Time) -> Option<TimeDelta> {
    let capacity = capacity as usize;
    let half = capacity.div_ceil(2).max(capacity.min(FEWEST_COUNTED));
    let recent = &posts[posts.partition_point(|post| now - *post > REMEMBERED)..];
    // Posts with one date were published or first seen together, which tells nothing of speed.
    recent.windows(half + 1).map(|run| run[half] - run[0]).filter(|fill| *fill >= MINUTE).min()
}

/// Returns the mean time between the last week's posts, if the feed posts all through the day.
fn newsroom_gap(posts: &[Time], now: Time) -> Option<TimeDelta> {
    let watched = (now - *posts.first()?).clamp(DAY, WEEK);
    let recent = &posts[posts.partition_point(|post| now - *post > watched)..];
    let hours = recent.chunk_by(|a, b| a.timestamp() / 3600 == b.timestamp() / 3600).count();
    let days = watched.as_seconds_f64() / DAY.as_seconds_f64();
    (hours as f64 > NEWSROOM_HOURS * days).then(|| watched / recent.len() as i32)
}

/// Says whether a document with no known article is a new edition, such as a journal's morning
/// list, and not the end of a stream of posts. `dates` are those of its articles.
pub fn is_edition(state: &PollState, dates: &[Time], now: Time) -> bool {
    let (Some(&oldest), Some(&newest), Some(before)) =
        (dates.iter().min(), dates.iter().max(), state.newest_post)
    else {
        return false;
    };
    let span = newest - oldest;
    let pause = oldest - before;
    let has_ended = now - newest > span * 4 / dates.len() as i32;
    !state.drops_oldest
        && dates.len() > 1
        && pause >= HOUR * 2
        && (span <= MINUTE * 30 || span * 2 <= pause && has_ended)
}

/// Returns the end of the period whose articles were probably missed, given a document with no
/// known article. `dates` are those of its articles.
pub fn missed_until(state: &PollState, dates: &[Time], now: Time) -> Option<Time> {
    let before = state.last_success?;
    if state.delivery.listed == 0 || dates.len() < 2 {
        return None;
    }
    let oldest = *dates.iter().min()?;
    let newest = *dates.iter().max()?;
    let has_room_for_more = if is_edition(state, dates, now) {
        // Many editions rest at weekends, so only working days count as a chance to miss one.
        let gap = TimeDelta::seconds(state.edition_gap?.into());
        oldest - before - DAY * weekend_days(before, oldest) > gap
    } else {
        oldest - before > (newest - oldest) / (dates.len() - 1) as i32 / 2
    };
    has_room_for_more.then_some(oldest)
}

fn weekend_days(from: Time, to: Time) -> i32 {
    let days = from.date_naive().iter_days().take_while(|day| *day <= to.date_naive());
    days.take(366).filter(|day| matches!(day.weekday(), Weekday::Sat | Weekday::Sun)).count() as i32
}

/// Returns the longest safe wait after a check whose new articles came close to overflowing the
/// feed. `state` is as it was before the check at `now`.
pub fn urgent_wait(state: &PollState, fetched: &Fetched, now: Time) -> Option<TimeDelta> {
    let hours = (now - state.last_success?).max(HOUR).as_seconds_f64() / HOUR.as_seconds_f64();
    let is_flooding = state.is_newsroom
        && fetched.listed as usize > FEWEST_COUNTED
        && f64::from(fetched.new) / hours >= f64::from(fetched.listed) * FLOODING_SHARE;
    if fetched.is_edition {
        None
    } else if is_flooding {
        Some(WAIT_IN_A_FLOOD)
    } else {
        (fetched.new >= fetched.listed).then_some(HOUR)
    }
}

/// Learns from a document with new articles how they take the place of old ones. `state` is as it
/// was before the check at `now`, and `newest` is the date of the newest article.
pub fn learn_turnover(state: &mut PollState, fetched: &Fetched, newest: Time, now: Time) {
    let kept = fetched.listed.saturating_sub(fetched.new);
    if kept > 0 && kept < state.delivery.listed {
        state.drops_oldest = true;
        state.edition_gap = None;
    }
    if fetched.is_edition
        && let Some(before) = state.newest_post
    {
        let gap = (newest - before).num_seconds().clamp(1, u32::MAX.into()) as u32;
        state.edition_gap = Some(state.edition_gap.map_or(gap, |known| known.min(gap)));
    }
    if let Some((from, to)) = state.last_success.zip(fetched.missed_until) {
        let planned = TimeDelta::seconds(state.rhythm.wait.max(state.overflow_after).into());
        let due = hints::waits(state).map(|(_, until)| until - from).fold(planned, TimeDelta::max);
        state.missed_while_running = state.failures > 0 || now - from <= due + HOUR;
        remember_stretch(&mut state.missed, TimeSpan { from, to });
    }
}

/// Returns the posts since the last overflow. Only those can teach a rate, because missed posts
/// would pass for a silence.
pub fn since_last_hole<'a>(state: &PollState, posts: &'a [Time]) -> &'a [Time] {
    let start = state.missed.last().map_or(0, |hole| posts.partition_point(|post| *post < hole.to));
    if start < posts.len() { &posts[start..] } else { posts }
}

pub fn remember_stretch(stretches: &mut Vec<TimeSpan>, stretch: TimeSpan) {
    stretches.push(stretch);
    stretches.drain(..stretches.len().saturating_sub(STRETCHES_KEPT));
}

pub fn forget_old_stretches(state: &mut PollState, now: Time) {
    state.missed.retain(|hole| hole.from <= now && now - hole.to < WEEK * 4);
    state.waited.retain(|wait| wait.from <= now && now - wait.to < WEEK);
}

/// Returns the notes on missed articles and then those on waits for the reader, each newest first.
pub fn notes(state: &PollState) -> impl Iterator<Item = Note> {
    let missed = state.missed.iter().rev().copied().map(Note::Missed);
    missed.chain(state.waited.iter().rev().copied().map(Note::Waited))
}
