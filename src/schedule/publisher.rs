//! Writes advice for a publisher: how the feed wastes bandwidth, and which hints would fit its
//! posts.

use chrono::{Datelike, DurationRound, TimeDelta, Timelike, Weekday, WeekdaySet};

use super::{HOUR, WEEK, after, hints, pattern, rhythm::hours_unreliable};
use crate::model::{
    Finding, Hints, Period, PollState, PostingPattern, PublisherNote, Syndication, Time, UsualTimes,
};

const NAMESPACE: &str = r#" xmlns:sy="http://purl.org/rss/1.0/modules/syndication/">"#;
/// A body with fewer bytes than this fits a packet or two whether it is compressed or not.
const WORTH_COMPRESSING: u64 = 2_000;
/// A server is said to ignore validators after this many needless full responses in a row.
const NEEDLESS_ANSWERS: u8 = 3;
/// Skipped hours and days are suggested only from this many occasions on. With fewer, an empty hour
/// or day may be chance.
const POSTS_FOR_SKIPS: usize = 15;
/// Hours are suggested for skipping only in runs of at least this many.
const SHORTEST_SKIP_HOURS: usize = 4;
/// The values of `<ttl>` that may be suggested, in minutes and longest first.
const TTLS: [u32; 7] = [1440, 720, 360, 180, 120, 60, 30];

pub fn publisher_note(state: &PollState, posts: &[Time], now: Time) -> PublisherNote {
    let suggested = fitting_hints(&pattern::distinct(posts, now), state, now);
    // Each `sy:` line declares its namespace, so that pasting it is all there is to do.
    let declare = |line: String| {
        if line.starts_with("<sy:") { line.replacen('>', NAMESPACE, 1) } else { line }
    };
    let xml = suggested.xml_lines().into_iter().map(declare).collect();
    PublisherNote {
        fetched: state.last_success.is_some(),
        findings: findings(state),
        suggested,
        xml,
    }
}

fn findings(state: &PollState) -> Vec<Finding> {
    if state.last_success.is_none() {
        return Vec::new();
    }
    let delivery = state.delivery;
    let bytes = delivery.bytes;
    let ignored = !delivery.no_validators && delivery.needless_downloads >= NEEDLESS_ANSWERS;
    [
        (Finding::NoValidators { bytes }, delivery.no_validators),
        (Finding::ValidatorsIgnored { bytes }, ignored),
        (Finding::NoCompression { bytes }, delivery.uncompressed && bytes >= WORTH_COMPRESSING),
        (Finding::NoHints, state.hints == Hints::default() && state.cache.is_none()),
    ]
    .into_iter()
    .filter_map(|(finding, holds)| holds.then_some(finding))
    .chain(hints::senseless(&state.hints).map(Finding::Senseless))
    .chain(state.hints.unreadable.iter().copied().map(Finding::Unreadable))
    .chain(hints::contradictions(state).map(Finding::Contradicted))
    .collect()
}

/// Returns the hints to suggest. The `<ttl>` is about a quarter of the time between posts, from 15
/// minutes to a day. The `sy:` elements name a slot for a punctual feed, and otherwise the same
/// wait. Skipped hours need a week of posts to go by, and skipped days three weeks.
fn fitting_hints(posts: &[Time], state: &PollState, now: Time) -> Hints {
    let mut hints = Hints::default();
    let pattern = pattern::latest_pattern(posts, now);
    let ttl = match pattern {
        PostingPattern::Unknown => return hints,
        PostingPattern::Quiet { .. } => TTLS[0],
        PostingPattern::Posts { gap, .. } => {
            let occasions = posts.chunk_by(|a, b| *b - *a < HOUR).count();
            let span = posts.first().map_or(TimeDelta::zero(), |first| now - *first);
            if occasions >= POSTS_FOR_SKIPS && !hours_unreliable(state, posts) {
                hints.skip_hours = if span >= WEEK { empty_hours(posts) } else { Vec::new() };
                hints.skip_days = if span >= WEEK * 3 { empty_days(posts) } else { Vec::new() };
            }
            // A longer wait could reach from just before a post into the skipped time after it.
            let longest = if hints == Hints::default() { gap / 4 } else { (gap / 4).min(60) };
            TTLS.into_iter().find(|ttl| *ttl <= longest).unwrap_or(15)
        }
    };
    let (period, minutes) = if ttl <= 60 { (Period::Hourly, 60) } else { (Period::Daily, 1440) };
    let like_ttl = Syndication { period, frequency: minutes / ttl, base: None };
    let timetable = if hours_unreliable(state, posts) { None } else { timetable(pattern, now) };
    let syndication = timetable.unwrap_or(like_ttl);
    Hints { ttl: Some(ttl), syndication: Some(syndication), ..hints }
}

/// Suggests a publishing slot just after the usual time of a feed that posts once a day or once a
/// week.
fn timetable(pattern: PostingPattern, now: Time) -> Option<Syndication> {
    let PostingPattern::Posts { gap, usual: Some(UsualTimes { days, from, hours: hours @ ..=2 }) } =
        pattern
    else {
        return None;
    };
    let period = match days {
        UsualTimes::EVERY_DAY => Period::Daily,
        _ if days.is_power_of_two() => Period::Weekly,
        _ => return None,
    };
    if (TimeDelta::minutes(gap.into()) - period.length()).abs() > period.length() / 5 {
        return None;
    }
    let this_hour = now.duration_trunc(HOUR).ok()?;
    let start = (0..7 * 24)
        .map(|back| this_hour - HOUR * back)
        .find(|time| time.hour() == u32::from(from) && days >> time.weekday() as u8 & 1 == 1)?;
    let base = after(start, HOUR * hours.into()).fixed_offset();
    Some(Syndication { period, frequency: 1, base: Some(base) })
}

/// Returns each post's time and the two hours after it, in which readers come for the post.
fn busy_times(posts: &[Time]) -> impl Iterator<Item = Time> {
    posts.iter().flat_map(|post| (0..=2).map(|hours| after(*post, HOUR * hours)))
}

fn empty_hours(posts: &[Time]) -> Vec<u8> {
    let mut busy = [false; 24];
    busy_times(posts).for_each(|time| busy[time.hour() as usize] = true);
    let empty_from = |start: usize| (0..SHORTEST_SKIP_HOURS).all(|hour| !busy[(start + hour) % 24]);
    let in_long_run =
        |hour: usize| (0..SHORTEST_SKIP_HOURS).any(|back| empty_from(hour + 24 - back));
    (0..24).filter(|hour| in_long_run(usize::from(*hour))).collect()
}

fn empty_days(posts: &[Time]) -> Vec<Weekday> {
    let busy: WeekdaySet = busy_times(posts).map(|time| time.weekday()).collect();
    WeekdaySet::ALL.difference(busy).iter(Weekday::Mon).collect()
}
