//! Describes a feed's posting habits in terms that can be put into words and checked against its
//! posts.

use chrono::{Datelike, NaiveTime, TimeDelta, Timelike};

use super::{DAY, POSTS_NEEDED, WEEK};
use crate::model::{PostingPattern, Time, UsualTimes};

/// A feed with fewer posts than this has no known pattern.
const FEWEST_POSTS: usize = 4;
/// This many of the latest posts always count as recent. Earlier ones count only if they are from
/// the last four weeks.
const RECENT_POSTS: usize = 20;
/// A feed's usual hours are named only if there are at most this many.
const MOST_HOURS: u8 = 12;

/// Returns the latest distinct posting times, none later than `now`. Undated articles that were
/// first seen together count as one.
pub fn distinct(posts: &[Time], now: Time) -> Vec<Time> {
    // Dates before 1990 are placeholders, such as the start of Unix time.
    let mut posts: Vec<_> =
        posts.iter().filter(|post| post.year() >= 1990).map(|post| now.min(*post)).collect();
    posts.sort_unstable();
    posts.dedup();
    posts.split_off(posts.len().saturating_sub(POSTS_NEEDED))
}

/// Returns the posts that show the feed's present habits. `posts` must come from [`distinct`].
pub fn recent(posts: &[Time], now: Time) -> &[Time] {
    let old = posts.partition_point(|post| now - *post > WEEK * 4);
    &posts[old.min(posts.len().saturating_sub(RECENT_POSTS))..]
}

/// Says whether the feed gives days without a time, which are read as midnight.
pub fn dates_only(posts: &[Time]) -> bool {
    posts.iter().filter(|post| post.time() == NaiveTime::MIN).count() * 2 > posts.len()
}

/// Returns the pattern that the user is told.
pub fn posting_pattern(posts: &[Time], now: Time) -> PostingPattern {
    busy_pattern(posts, now).unwrap_or_else(|| latest_pattern(posts, now))
}

/// Returns the pattern of the last four weeks for a busy feed, whose latest posts span too few days
/// to show its week.
pub fn busy_pattern(posts: &[Time], now: Time) -> Option<PostingPattern> {
    let mut posts: Vec<_> =
        posts.iter().copied().filter(|post| (now - WEEK * 4..=now).contains(post)).collect();
    posts.dedup();
    (posts.len() > POSTS_NEEDED).then(|| pattern_of(&posts, now))
}

/// Returns the pattern of the posts that the waits are learned from.
pub fn latest_pattern(posts: &[Time], now: Time) -> PostingPattern {
    pattern_of(recent(&distinct(posts, now), now), now)
}

/// Sums up the posts as a mean gap with their usual times. The feed is called quiet instead once
/// its silence has lasted two weeks, and three times that gap.
fn pattern_of(posts: &[Time], now: Time) -> PostingPattern {
    let (Some(&first), Some(&last)) = (posts.first(), posts.last()) else {
        return PostingPattern::Unknown;
    };
    let count = posts.len() as i32;
    let gap = (last - first) / (count - 1).max(1);
    let silence = now - last;
    if silence >= WEEK * 2 && (silence > gap * 3 || posts.len() < FEWEST_POSTS) {
        return PostingPattern::Quiet { days: silence.num_days() as u32 };
    }
    if posts.len() < FEWEST_POSTS {
        return PostingPattern::Unknown;
    }
    // One burst last week must not pass for a feed that posts every minute.
    let gap = gap.max((now - first) / count).num_minutes().clamp(1, u32::MAX.into());
    PostingPattern::Posts { gap: gap as u32, usual: usual_times(posts) }
}

/// Returns the fewest hours that hold 80% of the posts, and the one or two weekdays that hold 80%
/// or else the five days in a row that hold 95%. Returns `None` if neither hours nor days tell.
fn usual_times(posts: &[Time]) -> Option<UsualTimes> {
    // A burst is one occasion, and says no more about habits than one post.
    let occasions: Vec<_> =
        posts.chunk_by(|a, b| *b - *a < TimeDelta::hours(1)).map(|flurry| flurry[0]).collect();
    let span = *occasions.last()? - *occasions.first()?;
    if occasions.len() < 5 || span < DAY * 4 {
        return None;
    }
    let usually = |percent: usize, holds: &dyn Fn(Time) -> bool| {
        [posts, &occasions].iter().all(|times| {
            times.iter().filter(|time| holds(**time)).count() * 100 >= times.len() * percent
        })
    };

    let (from, hours) = if dates_only(posts) {
        (0, 24)
    } else {
        let mut windows = (1..=24).flat_map(|hours| (0..24).map(move |from| (from, hours)));
        // The posts are counted by hour only once, since hundreds of windows are tried at every
        // check.
        let tallies = [posts, &occasions].map(|times| {
            let mut by_hour = [0; 24];
            for time in times {
                by_hour[time.hour() as usize] += 1;
            }
            (by_hour, times.len())
        });
        windows.find(|&(from, hours): &(u8, u8)| {
            tallies.iter().all(|(by_hour, all)| {
                let inside = (from..from + hours).map(|hour| by_hour[usize::from(hour % 24)]);
                inside.sum::<usize>() * 100 >= all * 80
            })
        })?
    };
    // A few posts fall within half a day by chance.
    let telling = hours <= MOST_HOURS && usize::from(hours) <= occasions.len();

    // Days are cut opposite the usual hours, so that an evening is not split at midnight.
    let day_of = |post: Time| {
        let offset = i32::from(hours_into(from, post));
        let early = offset >= 12 + i32::from(hours).div_euclid(2) && hours < 24;
        let start = post.hour() as i32 - if early { offset - 24 } else { offset };
        (post.weekday() as i32 + start.div_euclid(24)).rem_euclid(7)
    };
    let singles = (0..7).map(|day| 1_u8 << day);
    let pairs = (0..7).flat_map(|a| (0..a).map(move |b| 1 << a | 1 << b));
    let working_weeks =
        (0..7).map(|start| (start..start + 5).fold(0, |set, day| set | 1 << (day % 7)));
    let days = singles.chain(pairs).chain(working_weeks).find(|days: &u8| {
        let size = days.count_ones() as usize;
        span >= WEEK * 2
            && occasions.len() >= 3 * size
            && usually(if size > 2 { 95 } else { 80 }, &|post| days >> day_of(post) & 1 == 1)
    });

    match (days, telling) {
        (None, false) => None,
        (days, true) => {
            Some(UsualTimes { days: days.unwrap_or(UsualTimes::EVERY_DAY), from, hours })
        }
        // The hours are not telling, so the usual times span the whole day around them.
        (Some(days), false) => Some(UsualTimes { days, from, hours }.whole_days()),
    }
}

fn hours_into(from: u8, post: Time) -> u8 {
    (post.hour() as u8 + 24 - from) % 24
}
