//! Updates a feed's polling state with what a check has shown.

use chrono::{SubsecRound, TimeDelta};

use super::{
    WEEK, away, backoff::failing_for, overflow, pattern, refusals, rhythm::RhythmLearner, silence,
    slowness,
};
use crate::model::{
    AnnouncedMove, Blame, Check, Delivery, Failure, Fetched, Move, Outcome, PollState,
    ServerStrain, Time,
};

/// A feed that has not changed for this long is dormant.
const DORMANT_AFTER: TimeDelta = TimeDelta::days(90);
/// After this long with nothing but 304s, the feed is requested once without validators.
const DOUBT_304_AFTER: TimeDelta = TimeDelta::days(30);
/// A response counts as swollen only above this many bytes, and above five times the size of the
/// one before.
const SWOLLEN_BYTES: u64 = 1_000_000;
const TIMINGS_KEPT: usize = 10;
/// Sites take a while to rebuild, so a date this little before a check is no sign of backdating.
const BACKDATING_TOLERANCE: TimeDelta = TimeDelta::hours(1);

/// Learns from a check, and plans the balanced wait until the next one. `seed` sets the jitter, and
/// must be stable for a profile and a feed.
pub fn record(state: &mut PollState, check: &Check, posts: &[Time], seed: u64) {
    if let Outcome::Refused { ref failure, until, after_success } = check.outcome
        && refusals::note(state, until, after_success, check.at) != Blame::Feed
        // A bot check does not end with the pause, so it is the feed's failure at once.
        && !matches!(failure, Failure::Challenge { .. })
    {
        // Nothing was learned about the feed, so it stays as due as it was.
        state.network_retries = None;
        return;
    }
    away::count_saving(state, check.at);
    let mut urgent_wait = None;
    if let (Outcome::Fetched(fetched), Some(before)) = (&check.outcome, state.last_success)
        && fetched.new > 0
        && let Some(newest) = posts.last()
    {
        urgent_wait = overflow::urgent_wait(state, fetched, check.at);
        overflow::learn_turnover(state, fetched, *newest, check.at);
        state.backdating_score = if before - *newest > BACKDATING_TOLERANCE {
            state.backdating_score.saturating_add(1).min(4)
        } else {
            state.backdating_score.saturating_sub(1)
        };
    }
    record_outcome(state, check);
    overflow::forget_old_stretches(state, check.at);
    state.newest_post = pattern::distinct(&posts[posts.len().saturating_sub(1)..], check.at).pop();
    state.stopped_after = silence::stopped_after(posts, check.at);
    overflow::learn_limits(state, posts, check.at);
    if let Some(wait) = urgent_wait {
        state.overflow_after = state.overflow_after.min(wait.num_seconds() as u32);
    }
    let posts = overflow::since_last_hole(state, posts);
    state.rhythm =
        RhythmLearner::new(state, posts, check.at, seed).rhythm(state, check.at, urgent_wait);
}

/// Records everything about a check that does not need the feed's posts.
pub(super) fn record_outcome(state: &mut PollState, check: &Check) {
    // Most of these times are stored in whole seconds.
    let at = check.at.trunc_subsecs(0);
    // No stored time may lie in the future, in case the clock was set back.
    for time in [&mut state.failing_since, &mut state.quiet_since, &mut state.last_body] {
        *time = time.map(|time| time.min(at));
    }
    state.last_success = state.last_success.map(|time| time.min(check.at));
    state.moved.take_if(|moved| (at - moved.at).abs() >= WEEK);
    state.quiet_since.get_or_insert(at);
    state.last_check = Some(check.at);
    state.woken = false;
    state.password_trouble = None;
    state.network_retries = None;
    state.strain = None;
    state.server_message = None;

    if !matches!(check.outcome, Outcome::Refused { .. }) {
        state.refusals = None;
    }

    match &check.outcome {
        Outcome::Failed(failure) | Outcome::Refused { failure, .. } => {
            state.failures = state.failures.saturating_add(1);
            state.failing_since.get_or_insert(at);
            state.gone |= *failure == Failure::Status { code: 410 };
            state.last_failure = Some(failure.clone());
        }
        Outcome::NotModified { cache } => {
            state.cache.clone_from(cache);
            state.delivery.needless_downloads = 0;
            if check.unconditional {
                state.last_body = Some(at);
            }
            record_success(state, check, 0, 0);
        }
        Outcome::Fetched(fetched) => {
            record_success(state, check, fetched.new, fetched.edited);
            record_document(state, fetched, check.unconditional, at);
        }
    }
}

fn record_success(state: &mut PollState, check: &Check, new: u32, edited: u32) {
    let before = state.last_success.replace(check.at);
    state.nothing_new_since =
        if new == 0 { before.map(|time| time.trunc_subsecs(0)) } else { None };
    if new > 0 {
        state.last_new_article = Some(check.at);
    }
    if new > 0 || edited > 0 {
        state.quiet_since = Some(check.at.trunc_subsecs(0));
        state.unchanged = 0;
    } else {
        state.unchanged = state.unchanged.saturating_add(1);
    }
    // A stopped feed's site is searched only once, so the result is kept until the feed posts
    // again.
    let search = if new == 0 && state.failures == 0 { state.site_search.take() } else { None };
    clear_failures(state);
    state.site_search = search;

    if slowness::is_unusual(check.millis, &state.millis) {
        state.strain = Some(ServerStrain::Slow);
    }
    state.millis.push(check.millis);
    state.millis.drain(..state.millis.len().saturating_sub(TIMINGS_KEPT));
}

fn record_document(state: &mut PollState, fetched: &Fetched, unconditional: bool, at: Time) {
    let before = state.delivery;
    if before.bytes > 0 && fetched.bytes > SWOLLEN_BYTES.max(before.bytes.saturating_mul(5)) {
        state.strain = Some(ServerStrain::Swollen);
    }
    let is_needless = !unconditional && state.unchanged > 0;
    state.delivery = Delivery {
        bytes: fetched.bytes,
        listed: fetched.listed,
        most_listed: Some(before.most_listed.max(before.listed))
            .filter(|most| *most > fetched.listed)
            .unwrap_or(0),
        uncompressed: !fetched.compressed,
        no_validators: !fetched.has_validators,
        needless_downloads: before.needless_downloads.saturating_add(is_needless.into()),
    };
    state.hints.clone_from(&fetched.hints);
    state.cache.clone_from(&fetched.cache);
    state.last_body = Some(at);
    // A full answer that repeats the `ETag` that was sent, as Apache with compression gives, shows
    // that the server ignores it, so only the date is sent from then on. If `Last-Modified` alone
    // does no better, the `ETag` gets another chance.
    state.ignores_etag ^= fetched.repeats_etag;
    state.finished = fetched.is_finished;
    state.readdressed = false;
    state.has_changed_list = false;
    state.read_until = None;
    state.announced_move_tried = fetched.announced_move.map(|attempt| match attempt {
        AnnouncedMove::Failed => at,
        AnnouncedMove::Untried => state.announced_move_tried.unwrap_or(Time::UNIX_EPOCH),
    });
    // A redirect on the way to a first fetch is no news.
    if before.bytes > 0
        && let Some(from) = &fetched.moved_from
    {
        state.moved = Some(Move { from: from.clone(), at });
    }
}

fn clear_failures(state: &mut PollState) {
    state.failures = 0;
    state.last_failure = None;
    state.failing_since = None;
    state.network_retries = None;
    state.gone = false;
    state.server_message = None;
    state.site_search = None;
}

/// Takes back the feed's failures since its last success, which have proved to be the host's.
pub fn take_back_failures(state: &mut PollState) {
    clear_failures(state);
    state.last_check = state.last_success;
}

/// Forgets what was true only of the former address, and makes the feed due.
pub fn readdress(state: &mut PollState, now: Time) {
    *state = PollState {
        last_check: state.last_check,
        last_success: state.last_success,
        last_new_article: state.last_new_article,
        newest_post: state.newest_post,
        rhythm: state.rhythm,
        quiet_since: Some(now.trunc_subsecs(0)),
        woken: true,
        readdressed: true,
        ..PollState::default()
    };
}

/// Says whether the address that the feed announces may be tried. One that did not work is tried
/// again once a week.
pub fn may_try_move(state: &PollState, now: Time) -> bool {
    state.announced_move_tried.is_none_or(|tried| (now - tried).abs() >= WEEK)
}

/// Says whether checks have shown no change for months. The clock alone does not count, because
/// months with the computer off prove nothing about a feed, and neither does one failure after
/// them.
pub(super) fn is_dormant(state: &PollState) -> bool {
    let watched = if failing_for(state) >= WEEK { state.last_check } else { state.last_success };
    watched.zip(state.quiet_since).is_some_and(|(until, since)| until - since >= DORMANT_AFTER)
}

/// Makes a dormant, gone or finished feed due, with a fresh start. Any other feed stays as it is.
pub fn wake(state: &mut PollState, now: Time) {
    if state.gone || state.finished || is_dormant(state) {
        clear_failures(state);
        state.finished = false;
        state.quiet_since = Some(now.trunc_subsecs(0));
        state.unchanged = 0;
        state.woken = true;
    }
}

/// Says whether the next request should be conditional. It should not be if the server has said
/// "not modified" for so long that it may never say anything else, or if the document must be read
/// again for the address that it announces.
pub fn wants_validators(state: &PollState, now: Time) -> bool {
    let is_stuck =
        state.unchanged > 0 && state.last_body.is_some_and(|body| now - body >= DOUBT_304_AFTER);
    let owes_move = state.announced_move_tried.is_some() && may_try_move(state, now);
    !is_stuck && !owes_move
}
