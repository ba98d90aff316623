//! Judges feeds that post nothing. A regular feed that has stopped gets a warning, and one that is
//! merely quiet does not.

use chrono::{Datelike, TimeDelta};

use super::{DAY, HOUR, WEEK, pattern};
use crate::model::{PollState, Time};

/// A feed has stopped when it is silent for this many times its longest pause. For a feed that
/// rests at weekends that is 18 days, which outlasts two weeks of holiday.
const PAUSES_TO_STOP: i32 = 6;
/// No shorter silence than this counts as a stop.
const SHORTEST_STOP: TimeDelta = TimeDelta::days(13);
/// This shorter limit applies to a feed that has posted day and night for a week, and so takes no
/// holidays.
const SHORTEST_STOP_OF_A_NEWSROOM: TimeDelta = TimeDelta::days(4);
/// A feed that has ever paused for longer is too irregular for its silence to mean anything.
const LONGEST_REGULAR_PAUSE: TimeDelta = TimeDelta::days(35);
/// After this long a stop is old news, and the feed is just a quiet one.
const WARNED_FOR: TimeDelta = TimeDelta::days(60);
/// A feed whose newest article is this old is stale, whatever its habits.
const STALE_AFTER: TimeDelta = TimeDelta::days(365);

/// Returns the seconds of silence after which a feed with these posts counts as stopped, or `None`
/// if it posts too irregularly.
pub(super) fn stopped_after(posts: &[Time], now: Time) -> Option<u32> {
    let count = pattern::distinct(posts, now).len();
    let dated = &posts[posts.partition_point(|post| post.year() < 1990)..];
    let span = *dated.last()? - *dated.first()?;
    let longest = dated.windows(2).map(|pair| pair[1] - pair[0]).max()?;
    let has_a_habit = count >= 8 && span >= DAY * 5 || count >= 20 && span >= HOUR * 6;
    if !has_a_habit || longest > LONGEST_REGULAR_PAUSE {
        return None;
    }
    let never_rests = longest < HOUR * 12 && span >= WEEK;
    let shortest = if never_rests { SHORTEST_STOP_OF_A_NEWSROOM } else { SHORTEST_STOP };
    Some((longest * PAUSES_TO_STOP).max(shortest).num_seconds() as u32)
}

/// Returns when the newest article appeared, and the time from then to the last check that could
/// have seen a newer one.
fn silence(state: &PollState) -> Option<(Time, TimeDelta)> {
    // A feed that posts under old dates is judged by when its articles arrive.
    let arrived = state.last_new_article.filter(|_| state.backdating_score > 0);
    let since = state.newest_post.max(arrived)?;
    Some((since, state.last_success? - since))
}

/// Returns the feed's silence and by how much it passes the limit, if it is far longer than ever
/// before. The days around New Year do not count.
fn unusual_silence(state: &PollState) -> Option<(TimeDelta, TimeDelta)> {
    let (since, silence) = silence(state)?;
    let days = since.date_naive().iter_days().take(silence.num_days().clamp(0, 366) as usize);
    let holidays = days.filter(|day| matches!((day.month(), day.day()), (12, 23..) | (1, ..=2)));
    let allowed = TimeDelta::seconds(state.stopped_after?.into());
    // Most feeds are ruled out here, before their days are counted.
    if silence < allowed {
        return None;
    }
    let excess = silence - allowed - DAY * holidays.count() as i32;
    (excess >= TimeDelta::zero()).then_some((silence, excess))
}

/// Returns for how long the feed has been silent, if it has lately stopped.
pub(super) fn stopped(state: &PollState) -> Option<TimeDelta> {
    let (silence, excess) = unusual_silence(state)?;
    (excess < WARNED_FOR && !state.hints.complete).then_some(silence)
}

/// Says whether the feed's newest article is over a year old.
pub fn is_stale(state: &PollState) -> bool {
    silence(state).is_some_and(|(_, silence)| silence >= STALE_AFTER)
}

pub(super) fn is_quiet(state: &PollState) -> bool {
    is_stale(state) || unusual_silence(state).is_some()
}
