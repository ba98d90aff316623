//! Builds the chart of a feed's week, with its posts, its skipped hours and its coming checks.

use chrono::{Datelike, TimeDelta, TimeZone, Timelike};

use super::{
    HOUR, WEEK, after, decide, overflow, record::record_outcome, rhythm::RhythmLearner,
    skips::Skips,
};
use crate::model::{Check, FeedContext, Outcome, Pace, PollState, Time, Week};

const HOURS: usize = 7 * 24;

pub fn week(
    state: &PollState,
    context: &FeedContext,
    posts: &[Time],
    seed: u64,
    now: Time,
    zone: &impl TimeZone,
) -> Week {
    let cell = |time: Time| {
        let local = time.with_timezone(zone);
        local.weekday() as usize * 24 + local.hour() as usize
    };
    let mut week = Week::default();
    let cells = week.days.as_flattened_mut();

    // Articles with one date count once, and dates before 1990 are placeholders.
    let dates = posts.chunk_by(|a, b| a == b).map(|same| same[0].min(now));
    for post in dates.filter(|post| post.year() >= 1990) {
        for (offset, share) in [(HOURS - 1, 0.3), (0, 1.0), (1, 0.3)] {
            cells[(cell(post) + offset) % HOURS].posting += share;
        }
    }
    let busiest = cells.iter().map(|cell| cell.posting).fold(1.0, f32::max);
    for cell in &mut *cells {
        cell.posting /= busiest;
    }

    // Where local hours straddle those of GMT, a cell is skipped only if all of it is.
    let skips = Skips::new(&state.hints);
    let into_hour = TimeDelta::minutes(now.with_timezone(zone).minute().into());
    for hour in (0..=HOURS as i32).rev() {
        let start = after(now, HOUR * hour - into_hour);
        let end = after(start, TimeDelta::minutes(59));
        cells[cell(start)].skipped = skips.covers(start) && skips.covers(end);
    }

    for check in coming_checks(state, context, posts, seed, now) {
        cells[cell(check)].check = true;
    }
    week
}

/// Simulates the checks of the next seven days, assuming that each goes as the last one did and
/// finds nothing new.
fn coming_checks(
    state: &PollState,
    context: &FeedContext,
    posts: &[Time],
    seed: u64,
    now: Time,
) -> Vec<Time> {
    let context = FeedContext { host_busy: false, reader_is_away: false, ..context.clone() };
    let learner = RhythmLearner::new(state, overflow::since_last_hole(state, posts), now, seed);
    let outcome = match state.last_failure.clone() {
        Some(failure) => Outcome::Failed(failure),
        None => Outcome::NotModified { cache: state.cache.clone() },
    };
    let mut check = Check { at: now, millis: 0, unconditional: false, outcome };
    let mut state = state.clone();
    let mut checks = Vec::new();
    while let Some(next) = decide(&state, &context, check.at).next_check {
        check.at = check.at.max(next);
        if check.at - now >= WEEK || checks.last() == Some(&check.at) {
            break;
        }
        checks.push(check.at);
        record_outcome(&mut state, &check);
        if context.pace == Pace::Balanced {
            state.rhythm = learner.rhythm(&state, check.at, None);
        }
    }
    checks
}
