//! Tests how the publisher's hints are obeyed.

use chrono::Weekday::{self, Fri, Mon, Sat, Sun, Thu, Tue, Wed};

use super::*;

fn skipping(hours: impl IntoIterator<Item = u8>, days: &[Weekday]) -> Hints {
    Hints { skip_hours: hours.into_iter().collect(), skip_days: days.to_vec(), ..Hints::default() }
}

/// Returns the slots that follow `from`, as a reader finds them who gets a post at each.
fn slots(period: Period, frequency: u32, base: &str, from: &str, count: usize) -> Vec<String> {
    let hint = syndication(period, frequency, Some(base)).syndication.unwrap();
    std::iter::successors(Some(at(from)), |time| slots::next(hint, *time))
        .skip(1)
        .take(count)
        .map(|slot| slot.format("%F %R").to_string())
        .collect()
}

#[test]
fn a_ttl_outlives_a_304_and_a_failure_until_a_document_replaces_it() {
    let mut world = World::subscribed(every(10), ttl(180));
    world.expect_wait(HOUR * 3, "ttl");
    world.next_check();
    world.expect_wait(HOUR * 3, "ttl");
    world.now += HOUR;
    world.record(Outcome::Failed(Failure::Timeout));
    world.expect_wait(HOUR * 2, "error");
    world.document.hints = Hints::default();
    world.check_in_full();
    world.expect_wait(MINUTE * 10, "interval");
}

#[test]
fn every_rule_is_listed_with_its_time_and_the_latest_decides() {
    let mut world = World::new(every(60));
    world.document.hints = Hints { ttl: Some(300), ..syndication(Period::Daily, 12, None) };
    world.cache_for(1800);
    world.check();
    let Decision { steps, deciding, .. } = world.decision();
    let minutes = |until: Option<Time>| (until.unwrap() - world.now).num_minutes();
    let listed: Vec<_> =
        steps.iter().map(|step| (step.reason.code(), minutes(step.until))).collect();
    assert_eq!(listed, [("interval", 60), ("cache", 30), ("ttl", 300), ("syndication", 120)]);
    assert_eq!(steps[deciding].reason.publishers_words().unwrap(), "<ttl>300</ttl>");
}

#[test]
fn a_cache_lifetime_is_renewed_capped_and_cancelled() {
    let mut world = World::new(every(10));
    world.cache_for(7200);
    world.check();
    world.expect_wait(HOUR * 2, "cache");
    assert!(world.notes().is_empty());
    world.cache_for(u64::MAX);
    world.next_check();
    world.expect_wait(DAY, "cache");
    assert_eq!(world.notes(), ["capped"]);
    world.document.cache = None;
    world.next_check();
    world.expect_wait(MINUTE * 10, "interval");
}

#[test]
fn syndication_divides_the_period() {
    for (period, frequency, hours) in [
        (Period::Hourly, 1, 1),
        (Period::Daily, 2, 12),
        (Period::Weekly, 1, 168),
        (Period::Monthly, 1, 720),
        (Period::Yearly, 73, 120),
    ] {
        World::subscribed(every(10), syndication(period, frequency, None))
            .expect_wait(HOUR * hours, "syndication");
    }
}

#[test]
fn long_hints_count_as_31_days() {
    let base = Some("2000-01-01T00:00:00Z");
    for hints in
        [ttl(u32::MAX), syndication(Period::Yearly, 1, None), syndication(Period::Yearly, 1, base)]
    {
        let world = World::subscribed(every(10), hints);
        assert_eq!((world.wait(), world.notes()[0]), (DAY * 31, "capped"));
    }
}

#[test]
fn senseless_hints_are_ignored_with_a_note() {
    let all_days = [Mon, Tue, Wed, Thu, Fri, Sat, Sun];
    for hints in
        [ttl(0), syndication(Period::Daily, 0, None), skipping(0..24, &[]), skipping([], &all_days)]
    {
        assert!(asked(&hints).is_empty());
        let world = World::subscribed(every(10), hints);
        world.expect_wait(MINUTE * 10, "interval");
        assert_eq!(world.notes(), ["ignored"]);
    }
}

#[test]
fn slots_follow_the_calendar() {
    assert_eq!(
        slots(Period::Monthly, 2, "2005-01-01T12:00:00Z", "2005-01-02T09:00:00Z", 4),
        ["2005-01-16 12:00", "2005-02-01 12:00", "2005-02-16 12:00", "2005-03-01 12:00"]
    );
    assert_eq!(
        slots(Period::Monthly, 1, "2001-01-31T08:00:00Z", "2026-02-01T00:00:00Z", 3),
        ["2026-02-28 08:00", "2026-03-31 08:00", "2026-04-30 08:00"]
    );
    assert_eq!(
        slots(Period::Yearly, 1, "2000-02-29T00:00:00Z", "2026-06-01T00:00:00Z", 2),
        ["2027-02-28 00:00", "2028-02-29 00:00"]
    );
    // February has no room for the last two of the thirty slots.
    assert_eq!(
        slots(Period::Monthly, 30, "2020-01-01T00:00:00Z", "2026-02-27T00:00:00Z", 3),
        ["2026-02-28 00:00", "2026-03-01 00:00", "2026-03-02 00:00"]
    );
}

#[test]
fn slots_keep_the_zone_of_the_base_and_reach_back_from_a_future_one() {
    assert_eq!(
        slots(Period::Monthly, 1, "2020-01-01T00:00:00+09:00", "2026-02-28T14:00:00Z", 2),
        ["2026-02-28 15:00", "2026-03-31 15:00"]
    );
    assert_eq!(
        slots(Period::Daily, 3, "2100-01-01T01:00:00Z", "2026-03-02T10:00:00Z", 3),
        ["2026-03-02 17:00", "2026-03-03 01:00", "2026-03-03 09:00"]
    );
}

#[test]
fn a_late_publisher_gets_one_more_check_a_day_after_each_slot() {
    let base = Some("2026-01-06T09:00:00Z");
    let mut world = World::subscribed(every(60), syndication(Period::Weekly, 1, base));
    for tuesday in [at("2026-03-03T09:00:00Z"), at("2026-03-10T09:00:00Z")] {
        world.expect(tuesday, "syndication");
        world.next_check();
        world.expect(tuesday + DAY, "late");
        world.next_check();
    }
    world.post();
    world.next_check();
    world.expect(at("2026-03-24T09:00:00Z"), "syndication");

    let mut world = World::subscribed(every(60), syndication(Period::Weekly, 3, base));
    world.next_check();
    world.expect_wait(HOUR * 56, "syndication");
}

#[test]
fn the_last_skip_to_move_a_check_is_its_reason() {
    let mut world = World::subscribed(every(60), skipping(1..6, &[Mon, Tue, Wed, Thu, Fri]));
    world.expect(monday() + DAY * 5, "skip-days");
    world.next_check();
    world.expect(monday() + DAY * 5 + HOUR * 6, "skip-hours");

    World::subscribed(every(60), skipping(11..24, &[Tue])).expect(monday() + DAY * 2, "skip-days");
    World::subscribed(every(60), skipping([24, 1], &[Mon]))
        .expect(monday() + DAY + HOUR * 2, "skip-hours");
}

#[test]
fn an_overdue_check_waits_out_skipped_hours() {
    let mut world = World::subscribed(every(60), skipping(1..6, &[]));
    world.now = monday() + DAY + MINUTE * 200;
    world.expect(monday() + DAY + HOUR * 6, "skip-hours");
    assert_eq!(
        (world.held_by(Trigger::All), world.held_by(Trigger::Now)),
        (Some("skip-hours"), None)
    );
    world.next_check();
}

#[test]
fn hints_that_the_posts_contradict_are_obeyed_until_the_user_says_otherwise() {
    let mut world = World::new(every(60));
    world.document.hints = Hints { ttl: Some(7 * 1440), ..skipping(9..12, &[]) };
    world.cache_for(7200);
    world.check();
    world.expect_wait(WEEK + HOUR * 2, "skip-hours");
    assert_eq!((world.notes(), world.warning()), (vec!["contradicted"; 2], Some("contradicted")));
    world.context.ignore_hints = true;
    world.expect_wait(HOUR, "interval");
    assert_eq!((world.notes(), world.warning()), (vec!["ignored"], None));
}

#[test]
fn a_wait_that_fits_the_posts_is_not_contradicted() {
    assert!(World::subscribed(every(60), ttl(1440)).notes().is_empty());

    // One flurry, days ago, is not "keeps posting".
    let mut world = World { posts: series(monday() - DAY * 5, MINUTE, 6), ..World::new(every(60)) };
    world.document.hints = ttl(1440);
    world.check();
    assert!(world.notes().is_empty());
}

#[test]
fn a_podcast_is_checked_seldom_until_its_next_episode_is_nearly_due() {
    let mut world = World { posts: series(monday(), DAY * 30, 6), ..World::new(Pace::Balanced) };
    world.document.hints = Hints { episode_days: Some(28), ..Hints::default() };
    world.check();
    world.expect_wait(WEEK, "podcast");
    assert_eq!(world.run_for(DAY * 23).len(), 3);
    world.next_check();
    assert!(world.wait() <= DAY && world.decision().reason.code() == "rhythm");
}

#[test]
fn a_complete_podcast_is_checked_every_two_weeks_and_has_not_stopped() {
    let mut world = World { posts: series(monday(), DAY, 20), ..World::new(Pace::Balanced) };
    world.document.hints = Hints { complete: true, ..Hints::default() };
    world.check();
    world.run_for(DAY * 28);
    world.expect_wait(DAY * 14, "complete");
    assert_eq!(world.warning(), None);
}
