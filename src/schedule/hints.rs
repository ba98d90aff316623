//! Works out the waits that a publisher's hints ask for, and how far they are obeyed.

use chrono::{TimeDelta, Timelike};

use super::{DAY, HOUR, WEEK, after, skips::Skips, slots};
use crate::model::{
    CacheLifetime, Contradiction, FeedContext, HintKind, Hints, Note, Pace, PollState,
    PostingPattern, Reason, Syndication, Time,
};

/// A hint that asks for a longer wait is obeyed only for this long.
const LONGEST_HINT: TimeDelta = TimeDelta::days(31);
/// No hint lets the balanced pace check more often than this.
const SHORTEST_WAIT: TimeDelta = TimeDelta::minutes(10);
/// If publishing slots are this far apart and one brings no post, the feed is checked again after a
/// day. A late post would otherwise wait too long for the next slot.
const SPARSE_SLOTS: TimeDelta = TimeDelta::days(3);
/// A podcast that calls itself complete is still checked this often, because such podcasts do come
/// back.
const WAIT_WHEN_COMPLETE: TimeDelta = TimeDelta::days(14);
/// A hint this long leaves one check a day, so the hour of that check matters.
const DAILY_HINT: TimeDelta = TimeDelta::hours(20);
/// A check that comes within this time after the feed's usual posts needs no moving.
const SETTLED_WITHIN: TimeDelta = TimeDelta::hours(2);
/// A feed contradicts its skipped hours and days when this percentage of its posts falls in them.
const CONTRADICTING_PERCENT: u8 = 30;

/// Returns the feed's usable hints as the reasons that they would give.
pub fn asked(hints: &Hints) -> Vec<Reason> {
    let skips = Skips::new(hints);
    let ttl = ttl(hints).map(|minutes| Reason::Ttl { minutes });
    let episodes = hints.episode_days.map(|days| Reason::Episodes { days });
    let podcast = hints.complete.then_some(Reason::Complete).or(episodes);
    [
        ttl,
        syndication(hints).map(Reason::Syndication),
        podcast,
        skips.days_rule(),
        skips.hours_rule(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn ttl(hints: &Hints) -> Option<u32> {
    hints.ttl.filter(|minutes| *minutes > 0)
}

fn syndication(hints: &Hints) -> Option<Syndication> {
    hints.syndication.filter(|hint| hint.frequency > 0)
}

fn ttl_wait(hints: &Hints) -> Option<TimeDelta> {
    ttl(hints).map(|minutes| TimeDelta::minutes(minutes.into()))
}

/// Returns the longer of the waits that `<ttl>` and the `sy:` elements name.
fn interval(hints: &Hints) -> Option<TimeDelta> {
    ttl_wait(hints).max(syndication(hints).map(|hint| hint.interval()))
}

fn cache_wait(cache: &CacheLifetime) -> TimeDelta {
    TimeDelta::seconds(cache.seconds.min(DAY.num_seconds() as u64) as i64)
}

/// Returns the shortest wait that the balanced pace may use, which is an hour unless the publisher
/// invites more checks.
pub fn least_wait(hints: &Hints) -> TimeDelta {
    interval(hints).map_or(HOUR, |interval| interval.clamp(SHORTEST_WAIT, HOUR))
}

/// Returns each wait that the publisher asks for, with the time at which it ends.
pub fn waits(state: &PollState) -> impl Iterator<Item = (Reason, Time)> {
    let waits = state.last_success.map(|success| {
        let cache = state.cache.as_ref().map(|cache| {
            let wait = cache_wait(cache);
            (Reason::Cache { header: cache.header.clone(), wait }, wait)
        });
        let ttl =
            ttl(&state.hints).map(|minutes| Reason::Ttl { minutes }).zip(ttl_wait(&state.hints));
        let syndication = syndication(&state.hints).map(|hint| slot_wait(hint, state, success));
        [cache, ttl, syndication, podcast_wait(state, success)]
            .map(|rule| rule.map(|(reason, wait)| (reason, after(success, wait.min(LONGEST_HINT)))))
    });
    waits.into_iter().flatten().flatten()
}

/// Returns the wait that a podcast's hints ask for. Until the next episode is nearly due, it is
/// checked only four times between two episodes, and at least weekly, which still finds a bonus
/// episode.
fn podcast_wait(state: &PollState, success: Time) -> Option<(Reason, TimeDelta)> {
    if state.hints.complete {
        return Some((Reason::Complete, WAIT_WHEN_COMPLETE));
    }
    let days = state.hints.episode_days?;
    let gap = TimeDelta::days(days.into());
    let until_nearly_due = after(state.newest_post?, gap * 6 / 7) - success;
    let wait = until_nearly_due.clamp(TimeDelta::zero(), (gap / 4).min(WEEK));
    Some((Reason::Episodes { days }, wait))
}

/// Returns when the feed's hint ends, and the first time from then on that is just after its usual
/// posts. This applies only to a hint that allows about one check a day. A check can only be moved
/// later, so it would otherwise drift round the clock.
pub fn settled_check(state: &PollState, context: &FeedContext) -> Option<(Time, Time)> {
    let has_slots = syndication(&state.hints).is_some_and(|hint| hint.base.is_some());
    if context.ignore_hints || context.pace != Pace::Balanced || has_slots {
        return None;
    }
    let posted_by = state.rhythm.posted_by?;
    let success = state.last_success?;
    let asked = interval(&state.hints).max(state.cache.as_ref().map(cache_wait));
    let end = after(success, asked.filter(|asked| *asked >= DAILY_HINT)?.min(LONGEST_HINT));
    let past_posts = i64::from(end.num_seconds_from_midnight()) - i64::from(posted_by) * 60;
    let past_posts = TimeDelta::seconds(past_posts.rem_euclid(DAY.num_seconds()));
    Some((end, if past_posts <= SETTLED_WITHIN { end } else { after(end, DAY - past_posts) }))
}

/// Returns the wait until the next publishing slot that the `sy:` elements name.
fn slot_wait(hint: Syndication, state: &PollState, success: Time) -> (Reason, TimeDelta) {
    let Some(slot) = slots::next(hint, success) else {
        return (Reason::Syndication(hint), hint.interval());
    };
    let first_since_slot = |before| slots::next(hint, before).is_some_and(|slot| slot <= success);
    let late =
        hint.interval() >= SPARSE_SLOTS && state.nothing_new_since.is_some_and(first_since_slot);
    if late && slot - success > DAY {
        (Reason::Late(hint), DAY)
    } else {
        (Reason::Syndication(hint), slot - success)
    }
}

pub fn notes(state: &PollState, context: &FeedContext, now: Time) -> Vec<Note> {
    let mut notes = Vec::new();
    if context.host.hold.as_ref().is_some_and(|hold| hold.capped && hold.until > now) {
        notes.push(Note::Capped { hint: HintKind::RetryAfter, limit: WEEK });
    }
    if context.ignore_hints {
        notes.push(Note::SwitchedOff);
        return notes;
    }
    let hints = &state.hints;
    if state.cache.as_ref().is_some_and(|cache| cache.seconds > DAY.num_seconds() as u64) {
        notes.push(Note::Capped { hint: HintKind::Cache, limit: DAY });
    }
    let syndication = syndication(hints).map(|hint| hint.interval());
    for (hint, wait) in [(HintKind::Ttl, ttl_wait(hints)), (HintKind::Syndication, syndication)] {
        if wait > Some(LONGEST_HINT) {
            notes.push(Note::Capped { hint, limit: LONGEST_HINT });
        }
    }
    notes.extend(senseless(hints).map(Note::Senseless));
    notes.extend(hints.unreadable.iter().copied().map(Note::Unreadable));
    notes.extend(contradictions(state).map(Note::Contradicted));
    notes
}

/// Returns the hints whose values cannot be obeyed, such as a `<ttl>` of 0 or skipping every hour.
pub fn senseless(hints: &Hints) -> impl Iterator<Item = HintKind> {
    let skips = Skips::new(hints);
    [
        (HintKind::Ttl, hints.ttl == Some(0)),
        (HintKind::Syndication, hints.syndication.is_some_and(|hint| hint.frequency == 0)),
        (HintKind::SkipHours, !hints.skip_hours.is_empty() && !skips.has_hours()),
        (HintKind::SkipDays, !hints.skip_days.is_empty() && !skips.has_days()),
    ]
    .into_iter()
    .filter_map(|(kind, senseless)| senseless.then_some(kind))
}

/// Returns the ways in which the feed's posts contradict its hints.
pub fn contradictions(state: &PollState) -> impl Iterator<Item = Contradiction> {
    let asked = interval(&state.hints).max(state.cache.as_ref().map(cache_wait));
    // A wait of about an hour costs the reader nothing, however busy the feed.
    let asked = asked.filter(|asked| *asked >= HOUR * 2);
    let wait = match (asked, state.rhythm.pattern) {
        (Some(asked), PostingPattern::Posts { gap, .. }) => {
            let gap = TimeDelta::minutes(gap.into());
            (gap * 2 <= asked.min(LONGEST_HINT)).then_some(Contradiction::Wait { asked, gap })
        }
        _ => None,
    };
    let percent = state.rhythm.skipped_percent;
    let skips = (percent >= CONTRADICTING_PERCENT).then_some(Contradiction::Skips { percent });
    wait.into_iter().chain(skips)
}
