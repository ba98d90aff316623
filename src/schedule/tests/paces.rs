//! Tests the paces, dormancy, and what the user can override.

use super::*;
use crate::model::FeedStanding;

#[test]
fn a_feed_that_was_never_checked_is_due() {
    let world = World::new(Pace::Frugal);
    world.expect(world.now, "new");
    assert_eq!(world.held_by(Trigger::Due), None);
}

#[test]
fn a_changed_pace_applies_at_once() {
    let mut world = World::subscribed(every(30), Hints::default());
    world.expect_wait(MINUTE * 30, "interval");
    world.context.pace = Pace::Balanced;
    assert_eq!(world.wait(), World::subscribed(Pace::Balanced, Hints::default()).wait());
}

#[test]
fn frugal_climbs_to_a_day_then_a_week_and_falls_back_on_a_change() {
    let mut world = World::subscribed(Pace::Frugal, Hints::default());
    world.expect_wait(HOUR, "rhythm");
    for wait in [DAY, WEEK, WEEK] {
        world.next_check();
        world.expect_wait(wait, "unchanged");
    }
    world.record(Outcome::Fetched(Fetched { edited: 1, ..Fetched::default() }));
    world.expect_wait(HOUR, "rhythm");
    world.check_in_full();
    world.expect_wait(DAY, "unchanged");
}

#[test]
fn a_failure_does_not_count_as_unchanged() {
    let mut world = World::subscribed(Pace::Frugal, Hints::default());
    world.fail_with(500);
    world.next_check();
    world.expect_wait(HOUR, "error");
    world.failure = None;
    world.next_check();
    world.expect_wait(DAY, "unchanged");
}

#[test]
fn a_frugal_feed_sleeps_after_90_days_until_it_is_woken() {
    let mut world = World::subscribed(Pace::Frugal, Hints::default());
    for _ in 0..2 {
        world.run_for(DAY * 90);
        assert_eq!(world.decision().standing, FeedStanding::Active);
        world.run_for(WEEK);
        world.expect(None, "dormant");
        assert!(world.warning().is_none() && world.decision().is_quiet());
        assert_eq!(world.held_by(Trigger::All), Some("dormant"));
        wake(&mut world.state, world.now);
        world.expect(world.now, "new");
    }
}

#[test]
fn a_dormant_balanced_feed_is_checked_weekly_and_wakes_itself() {
    let mut world = World::balanced(series(monday() - DAY * 200, DAY * 200, 3));
    world.run_for(DAY * 92);
    assert_eq!(world.decision().standing, FeedStanding::Dormant);
    world.next_check();
    world.expect_wait(WEEK, "dormant");
    world.post();
    world.next_check();
    assert_eq!(world.decision().standing, FeedStanding::Active);
}

#[test]
fn a_fixed_interval_never_sleeps() {
    let mut world = World::subscribed(every(2880), Hints::default());
    world.run_for(DAY * 200);
    world.expect_wait(DAY * 2, "interval");
    assert_eq!((world.decision().standing, world.warning()), (FeedStanding::Active, None));
}

#[test]
fn only_failures_for_90_days_is_dormant_but_one_after_a_long_absence_is_not() {
    let mut world = World::subscribed(Pace::Frugal, Hints::default());
    world.now += DAY * 100;
    world.fail_with(500);
    world.check();
    world.expect_wait(HOUR, "error");

    let mut world = World::new(Pace::Frugal);
    world.fail_with(404);
    world.run_for(DAY * 98);
    world.expect(None, "dormant");
}

#[test]
fn waking_leaves_an_active_feed_alone() {
    let mut world = World::subscribed(every(60), Hints::default());
    wake(&mut world.state, world.now);
    world.expect_wait(HOUR, "interval");
}

#[test]
fn a_pause_stops_all_but_check_now() {
    for all in [false, true] {
        let mut world = World::subscribed(every(60), Hints::default());
        (world.context.paused, world.context.all_paused) = (!all, all);
        world.now += DAY;
        world.expect(None, "paused");
        assert_eq!(world.decision().standing, FeedStanding::Paused);
        let held = [Trigger::Due, Trigger::All, Trigger::Now].map(|trigger| world.held_by(trigger));
        assert_eq!(held, [Some("paused"), Some("paused"), None]);
    }
}

#[test]
fn refresh_all_overrides_only_the_pace_and_check_now_also_the_hints() {
    let mut world = World::subscribed(every(360), ttl(120));
    let start = world.now;
    let mut held_after = |seconds| {
        world.now = start + TimeDelta::seconds(seconds);
        [Trigger::Due, Trigger::All, Trigger::Now].map(|trigger| world.held_by(trigger))
    };
    assert_eq!(held_after(59), [Some("interval"), Some("ttl"), Some("just-checked")]);
    assert_eq!(held_after(60), [Some("interval"), Some("ttl"), None]);
    assert_eq!(held_after(7200), [Some("interval"), None, None]);
}

#[test]
fn refresh_all_waits_ten_minutes_and_sits_out_a_back_off() {
    let mut world = World::subscribed(every(360), Hints::default());
    world.now += MINUTE * 9;
    assert_eq!(world.held_by(Trigger::All), Some("just-checked"));
    world.now += MINUTE;
    assert_eq!(world.held_by(Trigger::All), None);
    world.fail_with(500);
    world.check();
    world.now += MINUTE * 20;
    assert_eq!((world.held_by(Trigger::All), world.held_by(Trigger::Now)), (Some("error"), None));
}

#[test]
fn an_overdue_feed_keeps_its_time_and_is_checked_once() {
    let mut world = World::subscribed(every(60), Hints::default());
    let due = world.now + HOUR;
    world.now += WEEK;
    world.expect(due, "interval");
    assert_eq!(world.run_for(MINUTE * 59).len(), 1);
}

#[test]
fn a_clock_set_back_makes_the_feed_due_and_leaves_no_wait_in_the_future() {
    let mut world = World::subscribed(every(60), ttl(120));
    world.now -= MINUTE * 4;
    world.expect_wait(MINUTE * 124, "ttl");
    world.now -= DAY * 365;
    world.expect(world.now, "clock");
    world.fail_with(500);
    world.next_check();
    world.expect_wait(HOUR * 2, "error");
}

#[test]
fn validators_are_left_out_once_after_30_days_of_304s() {
    let mut world = World::subscribed(every(1440), Hints::default());
    let mut without = Vec::new();
    for day in 1..=65 {
        world.now += DAY;
        if !wants_validators(&world.state, world.now) {
            without.push(day);
        }
        world.check();
    }
    assert_eq!(without, [30, 60]);
}

#[test]
fn the_state_survives_json_and_stays_small() {
    let mut world = World::subscribed(Pace::Balanced, ttl(60));
    world.run_for(WEEK);
    let json = serde_json::to_string(&world.state).unwrap();
    assert_eq!(serde_json::from_str::<PollState>(&json).unwrap(), world.state);
    assert!(json.len() < 700, "{json}");
    assert_eq!(serde_json::from_str::<PollState>("{}").unwrap(), PollState::default());
}
