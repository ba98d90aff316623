//! Tests the learned pace on feeds with different habits.

use chrono::Datelike;

use super::*;
use crate::model::WaitFactor;

/// Returns how long each post between the first and the last check waited.
fn delays(posts: &[Time], checks: &[Time]) -> Vec<TimeDelta> {
    let found = |post: &Time| Some(*checks.iter().find(|check| *check >= post)? - *post);
    posts.iter().filter(|post| **post > checks[0]).filter_map(found).collect()
}

#[test]
fn a_weekly_publisher_is_met_within_the_hour_for_under_two_checks_a_day() {
    let mut world = World::balanced(series(monday() + WEEK * 4 + DAY * 2 + HOUR * 9, WEEK, 20));
    let checks = world.run_for(WEEK * 4);
    let delays = delays(&world.posts, &checks);
    assert!(delays.len() == 4 && delays.iter().all(|delay| *delay < HOUR), "{delays:?}");
    assert!(checks.len() < 2 * 28, "{}", checks.len());
}

#[test]
fn a_weekday_publisher_is_met_within_the_hour_and_left_alone_at_night() {
    let mut posts = series(monday() + WEEK * 2 + HOUR * 14, DAY, 45);
    posts.retain(|post| post.weekday().number_from_monday() <= 5);
    let mut world = World::balanced(posts);
    let checks = world.run_for(WEEK);
    let delays = delays(&world.posts, &checks);
    assert!(delays.len() >= 4 && delays.iter().all(|delay| *delay < HOUR), "{delays:?}");
    assert!(checks.len() < 5 * 7, "{}", checks.len());
    let on = |days: [u32; 2]| {
        checks.iter().filter(|check| days.contains(&check.weekday().number_from_monday())).count()
    };
    assert!(on([6, 7]) < on([3, 4]));
}

#[test]
fn a_long_silence_brings_one_check_a_day_and_a_post_brings_more() {
    let mut world = World::balanced(series(monday() - DAY * 3000, HOUR * 1001, 10));
    assert_eq!(world.run_for(WEEK + HOUR).len(), 7);
    world.post();
    world.check();
    assert!(world.wait() < HOUR * 6);
    assert_eq!(world.state.rhythm.wait_factor, WaitFactor::Burst);
}

#[test]
fn only_an_invitation_and_real_speed_go_below_an_hour() {
    let checked = |gap: i32, hints: Hints| {
        let mut world = World::new(Pace::Balanced);
        world.posts = series(world.now - MINUTE, MINUTE * gap, 20);
        world.document.hints = hints;
        world.check();
        world
    };
    let wait = |gap, hints| checked(gap, hints).wait().num_minutes();
    assert_eq!(wait(5, Hints::default()), 60);
    let mut ignoring_hints = checked(5, ttl(15));
    ignoring_hints.context.ignore_hints = true;
    assert_eq!(ignoring_hints.wait().num_minutes(), 60);
    assert!((15..=40).contains(&wait(5, ttl(15))));
    assert!((10..=40).contains(&wait(1, syndication(Period::Hourly, 60, None))));
    assert!(wait(40, ttl(15)) >= 40);
    assert!(wait(120, ttl(15)) >= 60);
}

#[test]
fn a_very_busy_feed_is_not_thought_to_sleep_at_the_hours_it_no_longer_lists() {
    let mut world = World::new(Pace::Balanced);
    world.document.listed = 100;
    world.posts = series(world.now, MINUTE * 5, 60);
    world.check();
    assert!(world.run_for(HOUR * 12).len() >= 8);
}

#[test]
fn a_feed_that_could_overflow_is_checked_sooner() {
    let rhythm = |listed| {
        let mut world = World::new(Pace::Balanced);
        world.posts = series(monday() - DAY * 5 + HOUR * 2, MINUTE * 30, 4);
        world.document.listed = listed;
        world.check();
        world.state.rhythm
    };
    assert_eq!((rhythm(3).wait, rhythm(3).wait_factor), (90 * 60, WaitFactor::Overflow));
    assert!(rhythm(20).wait > 2 * 3600);
}

#[test]
fn a_document_with_nothing_known_in_it_is_followed_by_an_early_check() {
    let mut world = World::balanced(series(monday() - DAY * 700, DAY * 40, 10));
    world.document.listed = 2;
    world.now += DAY;
    world.posts.extend([world.now - HOUR * 20, world.now - HOUR * 10]);
    world.check();
    assert_eq!((world.wait(), world.state.rhythm.wait_factor), (HOUR, WaitFactor::Overflow));
}

#[test]
fn an_undated_pile_counts_as_one_post() {
    let first_seen = monday() + HOUR * 10;
    let pile = World::balanced(vec![first_seen; 30]);
    assert_eq!(pile.state.rhythm, World::balanced(vec![first_seen]).state.rhythm);
}

/// Returns the mean delay over two weeks of daily posts that appear at 15:00 and carry the given
/// date.
fn delay_when_dated(date: impl Fn(Time, Time) -> Time) -> TimeDelta {
    let appearing = series(monday() + WEEK * 3 + HOUR * 15, DAY, 30);
    let mut world = World { posts: Vec::new(), ..World::new(Pace::Balanced) };
    let mut checks = Vec::new();
    while world.now < monday() + WEEK * 3 {
        let new = &appearing[world.seen..appearing.partition_point(|post| *post <= world.now)];
        world.posts.extend(new.iter().map(|post| date(*post, world.now)));
        world.check();
        checks.extend(Some(world.now).filter(|now| *now > monday() + WEEK));
        world.now += world.wait();
    }
    let delays = delays(&appearing, &checks);
    delays.iter().sum::<TimeDelta>() / delays.len() as i32
}

#[test]
fn misleading_dates_do_not_send_the_checks_to_the_wrong_hour() {
    let days_only = delay_when_dated(|post, _| post - HOUR * 15);
    let backdated = delay_when_dated(|post, _| post - HOUR * 10);
    let undated = delay_when_dated(|_, first_seen| first_seen);
    assert!(
        [days_only, backdated, undated].iter().all(|delay| *delay < HOUR * 2),
        "{days_only} {backdated} {undated}"
    );
}

#[test]
fn the_jitter_is_small_stable_and_differs_between_seeds() {
    let wait = |seed| {
        let mut world = World { seed, ..World::new(Pace::Balanced) };
        world.now += HOUR * 5;
        world.check();
        world.wait()
    };
    let mut waits: Vec<_> = (0..10).map(wait).collect();
    assert_eq!(waits[3], wait(3));
    waits.sort();
    waits.dedup();
    assert!(waits.len() >= 8 && waits[waits.len() - 1] - waits[0] <= MINUTE * 3, "{waits:?}");
}
