//! Tests a host's holds, quota, spacing and outages, and the order of its feeds in the queue.

use super::*;
use crate::{
    model::{Blame, FeedId, HostHealth, RateLimit},
    schedule::{
        QueuePosition,
        limits::{HostAndServiceLimits, LimitSignals},
        outage::{self, OutageVerdict},
        queue_position, refusals,
    },
};

const START: Time = Time::from_timestamp_secs(1_772_445_600).unwrap();

fn answer(status: u16) -> LimitSignals {
    LimitSignals { status, gap: Some(TimeDelta::seconds(1)), ..LimitSignals::default() }
}

fn held_for(limits: &HostAndServiceLimits, now: Time) -> Option<TimeDelta> {
    limits.status(now).hold.map(|hold| hold.until - now)
}

#[test]
fn guessed_pauses_double_up_to_a_week_and_only_a_success_resets_them() {
    let mut limits = HostAndServiceLimits::default();
    for hours in [1, 2, 4, 8, 16, 32, 64, 128].into_iter().chain([168; 40]) {
        limits.hear("a", &answer(500), START);
        limits.hear("a", &answer(429), START);
        assert_eq!(held_for(&limits, START), Some(HOUR * hours));
    }
    assert_eq!(held_for(&limits, START - DAY * 365), None, "a clock set far back ends it");
    limits.hear("a", &answer(200), START);
    limits.hear("a", &answer(429), START);
    assert_eq!(held_for(&limits, START), Some(HOUR));
}

#[test]
fn a_quota_is_counted_down_by_answers_that_do_not_state_it() {
    let mut limits = HostAndServiceLimits::default();
    limits.hear("a", &LimitSignals { quota: Some((1, MINUTE)), ..answer(200) }, START);
    assert_eq!(limits.status(START).rate_limit, None);
    limits.hear("a", &answer(304), START);
    let renewed = START + TimeDelta::seconds(61);
    assert_eq!(limits.status(START).rate_limit, Some((RateLimit::Quota, renewed)));
    assert_eq!(limits.status(renewed).rate_limit, None);
}

#[test]
fn a_refusal_after_a_success_widens_the_spacing_which_narrows_slowly() {
    let mut limits = HostAndServiceLimits::default();
    let spacing =
        |limits: &HostAndServiceLimits, at| limits.status(at).spacing.map(|it| it.num_seconds());
    for seconds in [4, 16, 64, 128] {
        limits.hear("a", &answer(200), START);
        limits.hear("a", &answer(429), START);
        limits.hear("a", &answer(429), START);
        assert_eq!(spacing(&limits, START), Some(seconds));
    }
    assert_eq!(
        [1, 7, 60].map(|days| spacing(&limits, START + DAY * days)),
        [Some(115), Some(61), None]
    );
}

#[test]
fn two_refusing_hosts_in_a_row_hold_their_service() {
    let after = |answers: &[(&str, u16)]| {
        let mut service = crate::model::HostLimits::default();
        for (name, status) in answers {
            let mut limits = HostAndServiceLimits { service, ..HostAndServiceLimits::default() };
            limits.hear(name, &answer(*status), START);
            service = limits.service;
        }
        held_for(&HostAndServiceLimits { service, ..HostAndServiceLimits::default() }, START)
    };
    assert_eq!(after(&[("a", 429), ("b", 429)]), Some(HOUR));
    assert_eq!(after(&[("a", 429), ("a", 429)]), None);
    assert_eq!(after(&[("a", 429), ("c", 200), ("b", 429)]), None);
}

#[test]
fn a_feed_that_alone_is_refused_gets_one_first_turn_and_then_goes_last() {
    let mut state = PollState { last_check: Some(START - DAY), ..PollState::default() };
    assert_eq!(queue_position(&state), QueuePosition::Since(Some(START - DAY)));
    for (after_success, blame, place) in [
        (true, Blame::Host, QueuePosition::Since(Some(START))),
        (false, Blame::Host, QueuePosition::Since(Some(START))),
        (true, Blame::Undecided, QueuePosition::First),
        (false, Blame::Feed, QueuePosition::Last),
    ] {
        assert_eq!(
            (refusals::note(&mut state, START, after_success, START), queue_position(&state)),
            (blame, place)
        );
    }
}

#[test]
fn three_healthy_feeds_that_fail_alike_are_an_outage() {
    let healthy = PollState { last_success: Some(START - HOUR), ..PollState::default() };
    let last_verdict = |health: &mut HostHealth, failures: &[(i64, u16)], at| {
        let fail = |(feed, code): &(i64, u16)| {
            outage::fail(health, (FeedId(*feed), &healthy), &Failure::Status { code: *code }, at)
        };
        failures.iter().map(fail).collect::<Vec<_>>().pop().unwrap()
    };
    for unlike in [
        [(1, 404), (1, 404), (1, 404)],
        [(1, 404), (2, 500), (3, 404)],
        [(1, 410), (2, 410), (3, 410)],
    ] {
        assert_eq!(last_verdict(&mut HostHealth::default(), &unlike, START), OutageVerdict::Feed);
    }
    let mut health = HostHealth::default();
    let verdict = last_verdict(&mut health, &[(1, 502), (2, 500), (3, 503)], START);
    assert_eq!(verdict, OutageVerdict::Host { and_earlier: vec![FeedId(1), FeedId(2)] });

    outage::succeed(&mut health, START + HOUR);
    let still_failing = last_verdict(&mut health, &[(1, 404), (2, 404), (3, 404)], START + HOUR);
    assert_eq!(still_failing, OutageVerdict::Feed);
}
