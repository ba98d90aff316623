//! What a check leaves behind in a feed's state.

use chrono::{SubsecRound, TimeDelta};

use super::{WEEK, decide::failing_for, overflow, pattern, rhythm::Learner};
use crate::model::{
    Check, Delivery, Failure, Fetched, Move, Outcome, PollState, Strain, Stretch, Time,
};

const DORMANT_AFTER: TimeDelta = TimeDelta::days(90);
const DOUBT_304_AFTER: TimeDelta = TimeDelta::days(30);
const SLOW_MILLIS: u32 = 10_000;
const SWOLLEN_BYTES: u64 = 1_000_000;
const TIMINGS_KEPT: usize = 10;
/// Sites take a while to rebuild, so a date this little before a check is no sign of backdating.
const BACKDATING_TOLERANCE: TimeDelta = TimeDelta::hours(1);

/// `seed` must be stable for a profile and a feed.
pub fn record(state: &mut PollState, check: &Check, posts: &[Time], seed: u64) {
    let mut all_new = false;
    if let (Outcome::Fetched(fetched), Some(before)) = (&check.outcome, state.last_success)
        && let Some(newest) = posts.last().filter(|_| fetched.new > 0)
    {
        all_new = fetched.new >= fetched.listed;
        if let Some(to) = fetched.missed_until {
            overflow::remember_stretch(&mut state.missed, Stretch { from: before, to });
        }
        state.backdating = if before - *newest > BACKDATING_TOLERANCE {
            state.backdating.saturating_add(1).min(4)
        } else {
            state.backdating.saturating_sub(1)
        };
    }
    remember(state, check);
    overflow::forget_old_stretches(state, check.at);
    state.newest_post = pattern::distinct(&posts[posts.len().saturating_sub(1)..], check.at).pop();
    state.overflow_after = overflow::safe_wait(state, posts, check.at).num_seconds() as u32;
    let posts = overflow::since_last_hole(state, posts);
    state.rhythm = Learner::new(state, posts, check.at, seed).rhythm(state, check.at, all_new);
}

/// Everything but the rhythm.
pub(super) fn remember(state: &mut PollState, check: &Check) {
    // Stored in whole seconds.
    let at = check.at.trunc_subsecs(0);
    // The clock may have been set back.
    for time in [&mut state.failing_since, &mut state.quiet_since, &mut state.last_body] {
        *time = time.map(|time| time.min(at));
    }
    state.last_success = state.last_success.map(|time| time.min(check.at));
    state.moved.take_if(|moved| (at - moved.at).abs() >= WEEK);
    state.quiet_since.get_or_insert(at);
    state.last_check = Some(check.at);
    state.woken = false;
    state.password_trouble = None;
    state.strain = None;

    match &check.outcome {
        Outcome::Failed(failure) => {
            state.failures = state.failures.saturating_add(1);
            state.failing_since.get_or_insert(at);
            state.gone |= *failure == Failure::Status { code: 410 };
            state.last_failure = Some(failure.clone());
        }
        Outcome::NotModified { cache } => {
            state.cache.clone_from(cache);
            state.delivery.needless = 0;
            if check.unconditional {
                state.last_body = Some(at);
            }
            succeed(state, check, 0, 0);
        }
        Outcome::Fetched(fetched) => {
            succeed(state, check, fetched.new, fetched.edited);
            take_document(state, fetched, check.unconditional, at);
        }
    }
}

fn succeed(state: &mut PollState, check: &Check, new: u32, edited: u32) {
    let before = state.last_success.replace(check.at);
    state.fruitless_since = before.filter(|_| new == 0).map(|time| time.trunc_subsecs(0));
    if new > 0 {
        state.last_new_article = Some(check.at);
    }
    if new > 0 || edited > 0 {
        state.quiet_since = Some(check.at.trunc_subsecs(0));
        state.unchanged = 0;
    } else {
        state.unchanged = state.unchanged.saturating_add(1);
    }
    clear_failures(state);

    let mut timings = state.millis.clone();
    timings.sort_unstable();
    let usual = timings.get(timings.len() / 2);
    if usual.is_some_and(|usual| check.millis > SLOW_MILLIS.max(usual.saturating_mul(5))) {
        state.strain = Some(Strain::Slow);
    }
    state.millis.push(check.millis);
    state.millis.drain(..state.millis.len().saturating_sub(TIMINGS_KEPT));
}

fn take_document(state: &mut PollState, fetched: &Fetched, unconditional: bool, at: Time) {
    let before = state.delivery;
    if before.bytes > 0 && fetched.bytes > SWOLLEN_BYTES.max(before.bytes.saturating_mul(5)) {
        state.strain = Some(Strain::Swollen);
    }
    let needless = !unconditional && state.unchanged > 0;
    state.delivery = Delivery {
        bytes: fetched.bytes,
        listed: fetched.listed,
        most_listed: Some(before.most_listed.max(before.listed))
            .filter(|most| *most > fetched.listed)
            .unwrap_or(0),
        uncompressed: !fetched.compressed,
        no_validators: !fetched.has_validators,
        needless: before.needless.saturating_add(needless.into()),
    };
    state.hints.clone_from(&fetched.hints);
    state.cache.clone_from(&fetched.cache);
    state.last_body = Some(at);
    // A redirect on the way to a first fetch is no news.
    if let Some(from) = fetched.moved_from.clone().filter(|_| before.bytes > 0) {
        state.moved = Some(Move { from, at });
    }
}

fn clear_failures(state: &mut PollState) {
    state.failures = 0;
    state.last_failure = None;
    state.failing_since = None;
    state.gone = false;
}

/// Judged by checks, not by the clock: months with the computer off prove nothing about a feed,
/// and neither does one failure after them.
pub(super) fn is_dormant(state: &PollState) -> bool {
    let watched = if failing_for(state) >= WEEK { state.last_check } else { state.last_success };
    watched.zip(state.quiet_since).is_some_and(|(until, since)| until - since >= DORMANT_AFTER)
}

/// Makes a dormant or gone feed due, with a fresh start. Leaves any other as it is.
pub fn wake(state: &mut PollState, now: Time) {
    if state.gone || is_dormant(state) {
        clear_failures(state);
        state.quiet_since = Some(now.trunc_subsecs(0));
        state.unchanged = 0;
        state.woken = true;
    }
}

/// False when a server has said "not modified" for so long that it may never say anything else.
pub fn wants_validators(state: &PollState, now: Time) -> bool {
    state.unchanged == 0 || state.last_body.is_none_or(|body| now - body < DOUBT_304_AFTER)
}
