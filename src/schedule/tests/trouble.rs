//! Tests failures, strained servers, being offline, and a host's request for a pause.

use super::*;
use crate::model::{FeedStanding, HostHold};

fn hold(until: Time) -> HostHold {
    HostHold { until, header: None, capped: false }
}

#[test]
fn failures_back_off_to_a_day_then_a_week_and_recover() {
    let mut world = World::subscribed(every(10), Hints::default());
    world.fail_with(404);
    for hours in [1, 2, 4, 8, 16, 24, 24] {
        world.next_check();
        world.expect_wait(HOUR * hours, "error");
        assert_eq!(world.warning(), None);
    }
    for hours in [24, 24, 24, 24, 7 * 24, 7 * 24] {
        world.next_check();
        world.expect_wait(HOUR * hours, "error");
        assert_eq!(world.warning(), Some("failing"));
    }
    world.failure = None;
    world.next_check();
    world.expect_wait(MINUTE * 10, "interval");
    assert_eq!((world.state.failures, world.state.last_failure), (0, None));
}

#[test]
fn a_failing_feed_shows_its_error_whichever_rule_set_the_time() {
    let mut world = World::subscribed(every(360), Hints::default());
    world.fail_with(500);
    world.next_check();
    world.expect_wait(HOUR * 6, "error");
    let decision = world.decision();
    assert_eq!(decision.steps[decision.deciding].reason.code(), "interval");
}

#[test]
fn gone_lasts_until_a_resume_or_a_success() {
    let gone = || {
        let mut world = World::subscribed(every(60), Hints::default());
        world.fail_with(410);
        world.next_check();
        world.now += DAY;
        world
    };
    let mut world = gone();
    world.expect(None, "gone");
    assert_eq!((world.decision().standing, world.warning()), (FeedStanding::Gone, Some("gone")));
    assert_eq!((world.held_by(Trigger::All), world.held_by(Trigger::Now)), (Some("gone"), None));
    world.fail_with(500);
    world.check();
    world.expect(None, "gone");
    world.failure = None;
    world.check();
    world.expect_wait(HOUR, "interval");

    let mut world = gone();
    wake(&mut world.state, world.now);
    world.expect(world.now, "new");
}

#[test]
fn slow_means_over_ten_seconds_and_five_times_the_median() {
    for (usual, last, code) in
        [(200, 10_001, "slow"), (200, 10_000, "interval"), (3000, 15_000, "interval")]
    {
        let mut world = World { millis: usual, ..World::new(every(60)) };
        world.run_for(HOUR * 12);
        world.millis = last;
        world.next_check();
        world.expect_wait(if code == "slow" { DAY } else { HOUR }, code);
        world.millis = usual;
        world.next_check();
        world.expect_wait(HOUR, "interval");
    }
}

#[test]
fn swollen_means_over_a_megabyte_and_five_times_the_last_size() {
    let mut world = World::new(every(60));
    (world.document.bytes, world.millis) = (9_000_000, 60_000);
    world.check();
    world.expect_wait(HOUR, "interval");
    for (bytes, swollen) in [(1000, false), (900_000, false), (4_500_001, true), (4_600_000, false)]
    {
        world.document.bytes = bytes;
        world.check_in_full();
        let (wait, code) = if swollen { (DAY, "swollen") } else { (HOUR, "interval") };
        world.expect_wait(wait, code);
    }
}

#[test]
fn being_offline_holds_only_due_feeds_until_the_probe() {
    let mut world = World::subscribed(every(60), Hints::default());
    world.context.offline_until = Some(world.now + MINUTE * 3);
    world.expect_wait(HOUR, "interval");
    world.now += HOUR;
    world.context.offline_until = Some(world.now + MINUTE * 3);
    world.expect_wait(MINUTE * 3, "offline");
    assert_eq!(world.held_by(Trigger::Now), None);
    world.next_check();
}

#[test]
fn a_hold_stops_every_kind_of_check_even_with_hints_ignored() {
    let mut world = World::subscribed(every(60), Hints::default());
    world.context.ignore_hints = true;
    world.context.host.hold = Some(HostHold { capped: true, ..hold(world.now + WEEK) });
    world.now += DAY;
    world.expect_wait(DAY * 6, "retry-after");
    assert_eq!(world.notes(), ["capped", "ignored"]);
    for trigger in [Trigger::Due, Trigger::All, Trigger::Now] {
        assert_eq!(world.held_by(trigger), Some("retry-after"));
    }
    world.next_check();
    world.expect_wait(HOUR, "interval");
}

#[test]
fn the_feed_that_got_the_429_shows_the_hold_while_it_sets_the_time() {
    let mut world = World::subscribed(every(10), Hints::default());
    world.fail_with(429);
    world.next_check();
    for (held, wait, code) in [
        (HOUR * 30, HOUR * 30, "retry-after"),
        (HOUR - TimeDelta::milliseconds(20), HOUR, "retry-after"),
        (MINUTE * 2, HOUR, "error"),
    ] {
        world.context.host.hold = Some(hold(world.now + held));
        world.expect_wait(wait, code);
    }
}

#[test]
fn a_redirect_to_a_held_host_waits_for_that_host() {
    let mut world = World::subscribed(every(10), Hints::default());
    world.failure =
        Some(Failure::HostHeld { host: "example.org".into(), until: world.now + DAY * 2 });
    world.check();
    world.expect_wait(DAY * 2, "error");
}

#[test]
fn waiting_at_the_gate_is_shown_and_holds_nothing_back() {
    let mut world = World::new(Pace::Balanced);
    world.context.host_busy = true;
    world.expect(world.now, "host-busy");
    assert_eq!(world.held_by(Trigger::Due), None);
}

#[test]
fn a_move_is_news_for_a_week_unless_it_came_with_the_first_fetch() {
    let mut world = World::new(every(1440));
    world.document.moved_from = Some("http://example.org/old".parse().unwrap());
    world.check();
    assert_eq!(world.warning(), None);
    world.check_in_full();
    world.run_for(DAY * 6);
    assert_eq!(world.warning(), Some("moved"));
    world.run_for(DAY);
    assert_eq!(world.warning(), None);
}
