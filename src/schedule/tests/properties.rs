//! Tests what must hold for any feed, on seeded random ones.

use chrono::{Datelike, FixedOffset, Timelike, Weekday, WeekdaySet};
use fastrand::Rng;

use super::*;
use crate::model::{HostHold, PostingPattern};

const PERIODS: [Period; 5] =
    [Period::Hourly, Period::Daily, Period::Weekly, Period::Monthly, Period::Yearly];

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn random_hints(rng: &mut Rng, bases: &[Time]) -> Hints {
    let zone = FixedOffset::east_opt(rng.i32(-23..=23) * 3600).unwrap();
    let base = rng.bool().then(|| pick(rng, bases).with_timezone(&zone));
    let frequency = pick(rng, &[0, 1, 2, 7, 1000, u32::MAX]);
    let syndication = Syndication { period: pick(rng, &PERIODS), frequency, base };
    let skipping = pick(rng, &[0.0, 0.3, 0.9, 1.0]);
    Hints {
        ttl: rng.bool().then(|| pick(rng, &[0, 1, 15, 90, 1440, 50_000, u32::MAX])),
        syndication: rng.bool().then_some(syndication),
        skip_hours: (0..24).filter(|_| rng.f64() < skipping).collect(),
        skip_days: WeekdaySet::ALL.iter(Weekday::Mon).filter(|_| rng.f64() < skipping).collect(),
        ..Hints::default()
    }
}

fn random_pace(rng: &mut Rng) -> Pace {
    pick(rng, &[Pace::Balanced, Pace::Frugal, every(10), every(400), every(525_600)])
}

fn random_posts(rng: &mut Rng, count: usize) -> Vec<Time> {
    let longest_gap = pick(rng, &[10, 600, 6000, 100_000]);
    let mut time = monday();
    let mut posts: Vec<_> = (0..count)
        .map(|_| {
            time -= MINUTE * rng.i32(0..longest_gap);
            time
        })
        .collect();
    posts.reverse();
    posts
}

/// Returns the earliest time that the publisher allows, worked out apart from the schedule.
fn floor(world: &World) -> Option<Time> {
    let PollState { hints, cache, last_success, .. } = &world.state;
    let ttl = hints.ttl.map_or(0, |ttl| i64::from(ttl) * 60);
    let unslotted = hints.syndication.filter(|hint| hint.frequency > 0 && hint.base.is_none());
    let interval = unslotted.map_or(0, |hint| {
        [1, 24, 168, 720, 8760][hint.period as usize] * 3600 / i64::from(hint.frequency)
    });
    let cache = cache.as_ref().map_or(0, |cache| cache.seconds.min(86_400) as i64);
    let seconds = ttl.max(interval).min(31 * 86_400).max(cache);
    let hold = world.context.host.hold.as_ref().map(|hold| hold.until);
    last_success.map(|success| success + TimeDelta::seconds(seconds)).max(hold)
}

fn skipped(hints: &Hints, time: Time) -> bool {
    hints.skip_hours.len() < 24 && hints.skip_hours.contains(&(time.hour() as u8))
        || hints.skip_days.len() < 7 && hints.skip_days.contains(&time.weekday())
}

#[test]
fn no_check_comes_before_the_publishers_floor_or_in_a_skipped_hour() {
    let mut checks = 0;
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let mut world = World { posts: random_posts(rng, 4), seed, ..World::new(random_pace(rng)) };
        for _ in 0..40 {
            let decision = world.decision();
            assert_eq!(decision.steps[decision.deciding].until, decision.next_check, "seed {seed}");
            assert!(
                decision.steps.iter().any(|step| step.reason == decision.reason),
                "seed {seed}"
            );
            let Some(next) = decision.next_check else { break };
            assert!(decision.steps.iter().all(|step| step.until <= Some(next)), "seed {seed}");

            // The computer wakes on time, early or late.
            let off = if rng.bool() { 0 } else { rng.i32(-600..3000) };
            world.now = world.now.max(next + MINUTE * off);
            let trigger = pick(rng, &[Trigger::Due, Trigger::Due, Trigger::All]);
            let due = world.wait() <= TimeDelta::zero();
            assert_eq!(world.held_by(Trigger::Due).is_none(), due, "seed {seed}");
            if world.held_by(trigger).is_some() {
                continue;
            }
            assert!(floor(&world) <= Some(world.now), "seed {seed}");
            assert!(!skipped(&world.state.hints, world.now), "seed {seed}");
            assert!(world.state.last_check <= Some(world.now - MINUTE * 10), "seed {seed}");

            checks += 1;
            world.failure = (rng.u8(..5) == 0).then_some(Failure::Timeout);
            world.document.hints = random_hints(rng, &[monday(), at("1999-01-31T23:30:00Z")]);
            match rng.u8(..8) {
                0 => world.cache_for(rng.u64(1..200_000)),
                1 => {
                    let until = world.now + MINUTE * rng.i32(1..5000);
                    world.context.host.hold = Some(HostHold { until, header: None, capped: false });
                }
                2 | 3 => world.post(),
                _ => {}
            }
            world.check();
        }
    }
    assert!(checks > 1000, "{checks}");
}

#[test]
fn balanced_stays_between_an_hour_and_a_day() {
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let mut world = World::balanced(random_posts(rng, seed as usize));
        for _ in 0..4 {
            assert!((HOUR..=DAY).contains(&world.wait()), "seed {seed}");
            assert_eq!(world.decision().reason.code(), "rhythm");
            world.next_check();
        }
    }
}

#[test]
fn absurd_hints_and_dates_still_give_a_time_within_the_limits() {
    let dates =
        [Time::MIN_UTC, Time::UNIX_EPOCH, monday(), at("9999-12-31T23:59:60Z"), Time::MAX_UTC];
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let mut world = World::new(pick(rng, &[Pace::Balanced, Pace::Frugal]));
        world.now = pick(rng, &dates[1..4]);
        world.posts = (0..rng.usize(..7)).map(|_| pick(rng, &dates)).collect();
        world.seen = world.posts.len();
        world.cache_for(pick(rng, &[1, u64::MAX]));
        (world.millis, world.document.bytes) = (u32::MAX, u64::MAX);
        world.document.listed = pick(rng, &[0, 1, u32::MAX]);
        for new in [u32::MAX, 1, 0] {
            world.document.hints = random_hints(rng, &dates);
            world.record(Outcome::Fetched(Fetched { new, ..world.document.clone() }));
            assert!((MINUTE * 10..=DAY * 38).contains(&world.wait()), "seed {seed}");
        }
        let week = week(&world.state, &world.context, &world.posts, seed, world.now, &chrono::Utc);
        assert!(week.days.as_flattened().iter().all(|hour| (0.0..=1.0).contains(&hour.posting)));
        assert!(publisher_note(&world.state, &world.posts, world.now).suggested.ttl != Some(0));
    }
}

#[test]
fn usual_times_hold_most_recent_posts() {
    let mut claims = 0;
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let (start, spread, gap) = (rng.i32(0..168 * 60), rng.i32(1..1200), pick(rng, &[1, 3, 7]));
        let days = series(monday() - WEEK - DAY, DAY * gap, rng.i32(5..20));
        let posts: Vec<_> =
            days.iter().map(|day| *day + MINUTE * (start + rng.i32(0..spread))).collect();
        let PostingPattern::Posts { usual: Some(usual), .. } = posting_pattern(&posts, monday())
        else {
            continue;
        };
        let within = |post: &&Time| {
            let shifted = **post - HOUR * usual.from.into();
            shifted.hour() < usual.hours.into() && usual.days >> shifted.weekday() as u8 & 1 == 1
        };
        assert!(
            posts.iter().filter(within).count() * 4 >= posts.len() * 3,
            "seed {seed}: {usual:?}"
        );
        claims += 1;
    }
    assert!(claims > 150, "{claims}");
}
