//! Waiting for the reader, and catching up.

use super::*;
use crate::{
    model::{AwayLimit, Reason},
    schedule::{chance_of_news, missed_until},
};

const NOON: &str = "2026-03-02T12:00:00Z";

/// Just checked at `now`, with the last `listed` of these posts in its document.
fn away_from(posts: &[Time], listed: u32, hints: Hints, now: Time) -> (PollState, Circumstances) {
    let fetched = Fetched { new: listed, listed, hints, ..Fetched::default() };
    let check =
        Check { at: now, millis: 0, unconditional: true, outcome: Outcome::Fetched(fetched) };
    let mut state = PollState::default();
    record(&mut state, &check, posts, 1);
    (state, Circumstances { reader_is_away: true, ..Circumstances::at_pace(Pace::Balanced) })
}

fn daily(hints: Hints) -> (PollState, Circumstances) {
    away_from(&series(at(NOON) - HOUR * 20, DAY, 20), 20, hints, at(NOON))
}

#[test]
fn a_check_waits_three_days_and_only_for_polling_that_watches_the_reader() {
    let ((state, away), last) = (daily(Hints::default()), at(NOON));
    let decision = decide(&state, &away, last + DAY);
    assert_eq!(
        (decision.reason, decision.next_check),
        (Reason::Away(AwayLimit::ThreeDays), Some(last + DAY * 3))
    );
    let may = |trigger, now| permit(trigger, &state, &away, now).is_ok();
    assert!(!may(Trigger::Watching, last + DAY * 2) && may(Trigger::Watching, last + DAY * 3));
    assert!(may(Trigger::Due, last + DAY));
}

#[test]
fn a_pace_of_the_users_own_neither_waits_nor_catches_up() {
    let ((state, away), last) = (daily(Hints::default()), at(NOON));
    for pace in [Pace::Frugal, every(1440)] {
        assert_ne!(
            decide(&state, &Circumstances { pace, ..away.clone() }, last).reason.code(),
            "away"
        );
    }
    let daily = Circumstances { pace: every(1440), ..away };
    assert!(permit(Trigger::Return, &state, &daily, last + HOUR * 23).is_err());
}

#[test]
fn a_newsroom_waits_through_its_night_but_not_through_its_day() {
    let day = |days: i32| series(monday() - DAY * days + HOUR * 18, MINUTE * 15, 40);
    let posts: Vec<Time> = (0..10).rev().flat_map(day).collect();
    let wait = |hour| {
        let now = monday() + HOUR * hour;
        let (state, away) = away_from(
            &posts[..posts.partition_point(|post| *post <= now)],
            20,
            Hints::default(),
            now,
        );
        decide(&state, &away, now).next_check.unwrap() - now
    };
    assert!(wait(10) < HOUR * 5, "{}", wait(10));
    assert!((HOUR * 8..HOUR * 12).contains(&wait(25)), "{}", wait(25));
}

#[test]
fn a_newsroom_loses_nothing_on_a_day_three_times_as_busy_as_any_before() {
    let wait = |gap: TimeDelta| {
        let posts = series(monday() - gap * 200, gap, 200);
        let (state, away) = away_from(&posts, 20, Hints::default(), monday());
        decide(&state, &away, monday()).next_check.unwrap() - monday()
    };
    assert!(wait(HOUR) * 3 < HOUR * 20, "{}", wait(HOUR));
    assert_eq!(wait(HOUR * 12), DAY * 3, "a calm feed still waits");
}

#[test]
fn a_feed_that_has_probably_posted_is_checked_before_its_skipped_hours() {
    let evenings = Hints { skip_hours: (19..24).collect(), ..Hints::default() };
    let (state, away) = daily(evenings.clone());
    let decision = decide(&state, &away, at(NOON));
    assert_eq!(
        (decision.reason, decision.next_check),
        (Reason::Away(AwayLimit::Skip), Some(at(NOON) + HOUR * 6))
    );
    let (quiet, away) = away_from(&series(at(NOON) - DAY * 80, DAY * 90, 5), 5, evenings, at(NOON));
    assert_eq!(decide(&quiet, &away, at(NOON)).reason, Reason::Away(AwayLimit::ThreeDays));
}

#[test]
fn a_return_checks_what_may_have_news_but_obeys_the_floor_and_the_hints() {
    let last = at(NOON);
    let may = |(state, away): &(PollState, Circumstances), wait| {
        permit(Trigger::Return, state, away, last + wait).is_ok()
    };
    let (lively, slow) = (daily(Hints::default()), daily(ttl(600)));
    assert!(!may(&lively, MINUTE * 59) && may(&lively, HOUR * 5));
    assert!(!may(&slow, HOUR * 9) && may(&slow, HOUR * 10));
    let mut quiet = away_from(&series(last - DAY * 300, DAY * 300, 5), 5, Hints::default(), last);
    quiet.0.rhythm.wait = 86_400;
    assert!(!may(&quiet, HOUR * 10) && may(&quiet, HOUR * 20));
    assert!(chance_of_news(&lively.0, last + DAY) > chance_of_news(&quiet.0, last + DAY));
}

#[test]
fn a_hole_is_noted_and_not_learned_as_a_silence() {
    let (before, now) = (series(at(NOON), HOUR, 20), at(NOON) + DAY * 3);
    let (mut state, present) = away_from(&before, 20, Hints::default(), at(NOON));
    assert_eq!(missed_until(&state, &series(at(NOON) + HOUR * 19, HOUR, 20)), None);
    let listed = series(now, HOUR, 20);
    let fetched = Fetched {
        new: 20,
        listed: 20,
        missed_until: missed_until(&state, &listed),
        ..Fetched::default()
    };
    let check =
        Check { at: now, millis: 0, unconditional: false, outcome: Outcome::Fetched(fetched) };
    record(&mut state, &check, &[before, listed.clone()].concat(), 1);
    let hole = crate::model::Stretch { from: at(NOON), to: listed[0] };
    assert_eq!(decide(&state, &present, now).notes, [crate::model::Note::Missed(hole)]);
    assert!(matches!(state.rhythm.pattern, crate::model::Pattern::Posts { gap: 60, .. }));
}
