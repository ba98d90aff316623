//! Tests which feeds get a warning, and which do not.

use chrono::Datelike;

use super::*;
use crate::schedule::slowness::{OtherHosts, excuse};

/// Returns the first whole day of silence after `last` on which the feed has a warning.
fn warned_on_day(posts: Vec<Time>, last: Time) -> Option<i32> {
    let mut world = World { posts, now: last, ..World::new(Pace::Balanced) };
    (0..120).find(|day| {
        world.now = last + DAY * *day;
        world.check();
        world.warning().is_some_and(|code| code == "stopped")
    })
}

fn on_weekdays(last: Time) -> Vec<Time> {
    series(last, DAY, 40)
        .into_iter()
        .filter(|post| post.weekday().number_from_monday() < 6)
        .collect()
}

#[test]
fn a_feed_has_stopped_when_it_is_silent_for_far_longer_than_ever() {
    let friday = monday() - DAY * 3;
    assert_eq!(warned_on_day(series(friday, HOUR * 2, 200), friday), Some(4));
    assert_eq!(warned_on_day(series(friday, DAY, 20), friday), Some(13));
    assert_eq!(warned_on_day(on_weekdays(friday), friday), Some(18));
    assert_eq!(warned_on_day(series(friday, WEEK, 20), friday), Some(42));
    assert_eq!(warned_on_day(series(friday, DAY * 50, 20), friday), None);
}

#[test]
fn the_days_around_the_new_year_are_no_part_of_a_stop() {
    let last = at("2025-12-19T10:00:00Z");
    assert_eq!(warned_on_day(on_weekdays(last), last), Some(18 + 11));
}

#[test]
fn a_blog_that_ended_long_ago_is_quiet_and_no_warning() {
    for silence in [DAY * 150, DAY * 900] {
        let world = World::balanced(series(monday() - silence, WEEK, 20));
        assert!(world.warning().is_none() && world.decision().is_quiet(), "{silence}");
        assert!(!is_dead(&world.state) && !needs_site_search(&world.state, world.now));
    }
}

#[test]
fn a_stopped_feeds_site_is_searched_once_for_each_stop() {
    let mut world = World::balanced(series(monday() - DAY * 20, DAY, 20));
    assert!(needs_site_search(&world.state, world.now));
    world.state.site_search = Some(crate::model::SiteSearch::NothingFound);
    world.run_for(DAY * 3);
    assert!(!needs_site_search(&world.state, world.now));
    world.post();
    world.next_check();
    assert_eq!((world.warning(), world.state.site_search), (None, None));
}

#[test]
fn a_login_is_asked_for_at_once_and_a_feed_that_never_worked_after_two_tries() {
    let mut world = World::subscribed(every(60), Hints::default());
    world.fail_with(401);
    world.next_check();
    assert_eq!(world.warning(), Some("failing"));

    let mut world = World::new(Pace::Balanced);
    world.fail_with(404);
    world.check();
    assert_eq!(world.warning(), None);
    world.next_check();
    assert_eq!(world.warning(), Some("failing"));
}

#[test]
fn a_dismissed_warning_returns_when_the_trouble_changes() {
    let mut world = World::subscribed(every(60), Hints::default());
    world.fail_with(404);
    world.run_for(DAY * 5);
    world.context.acknowledged_warning =
        world.decision().warning.map(|warning| warning.dismissal());
    world.run_for(DAY * 20);
    assert!(world.warning().is_none() && world.decision().is_dismissed());
    world.fail_with(401);
    world.next_check();
    assert_eq!(world.warning(), Some("failing"));
}

#[test]
fn only_a_feed_that_is_gone_or_has_long_failed_is_dead() {
    for (code, days, expected) in
        [(410, 1, true), (404, 20, false), (404, 40, true), (401, 40, false)]
    {
        let mut world = World::subscribed(every(60), Hints::default());
        world.fail_with(code);
        world.run_for(DAY * days);
        assert_eq!(is_dead(&world.state), expected, "{code} for {days} days");
    }
    let mut quiet = World::balanced(series(monday(), DAY * 40, 5));
    quiet.run_for(DAY * 105);
    assert!(quiet.decision().standing.code() == "dormant" && !is_dead(&quiet.state));
}

#[test]
fn a_slow_answer_is_judged_against_other_hosts() {
    let is_blamed = |timings: &[u32], quick, slow| {
        let mut world = World::new(every(60));
        for millis in [200; 5].iter().chain(timings) {
            world.millis = *millis;
            world.check();
        }
        excuse(&mut world.state, OtherHosts { quick, slow });
        world.decision().reason.code() == "slow"
    };
    assert!(is_blamed(&[12_000], 5, 0) && is_blamed(&[12_000, 12_000], 0, 0));
    assert!(!is_blamed(&[12_000], 0, 0) && !is_blamed(&[12_000], 5, 3));
    assert!(!is_blamed(&[12_000, 12_000], 0, 7));
}
