//! Tests what is said about a feed: its pattern, its week, and the note for its publisher.

use chrono::{Datelike, FixedOffset, Utc, Weekday};

use super::*;
use crate::{
    model::{Finding, PostingPattern, PublisherNote, UsualTimes, WeekHour},
    parse::parse_feed,
};

/// Returns six weeks of posts, one on each weekday in the three hours from `hour`.
fn office_posts(hour: i32) -> Vec<Time> {
    let days = series(monday() - DAY, DAY, 42).into_iter();
    (days.filter(|day| day.weekday().number_from_monday() <= 5).zip(0..))
        .map(|(day, count)| day + HOUR * (hour + count % 3) + MINUTE * 20)
        .collect()
}

fn usual(posts: &[Time]) -> Option<UsualTimes> {
    match posting_pattern(posts, monday()) {
        PostingPattern::Posts { usual, .. } => usual,
        other => panic!("{other:?}"),
    }
}

fn note(world: &World) -> PublisherNote {
    publisher_note(&world.state, &world.posts, world.now)
}

fn findings(world: &World) -> Vec<&'static str> {
    let name = |finding: &Finding| match finding {
        Finding::NoValidators { .. } => "no-validators",
        Finding::ValidatorsIgnored { .. } => "validators-ignored",
        Finding::NoCompression { .. } => "no-compression",
        Finding::NoHints => "no-hints",
        Finding::Senseless(_) | Finding::Unreadable(_) => "senseless",
        Finding::Contradicted(_) => "contradicted",
    };
    note(world).findings.iter().map(name).collect()
}

#[test]
fn usual_hours_and_days_are_found_even_across_midnight() {
    for from in [8, 23] {
        let found = usual(&office_posts(from.into()));
        assert_eq!(found, Some(UsualTimes { days: 0b001_1111, from, hours: 3 }));
    }
    let thursdays = series(monday() - DAY * 4 + HOUR * 17, WEEK, 8);
    assert_eq!(usual(&thursdays), Some(UsualTimes { days: 0b000_1000, from: 17, hours: 1 }));
}

#[test]
fn a_newsroom_shows_its_weekdays_although_its_latest_posts_span_two_days() {
    let days = office_posts(18).into_iter();
    let posts: Vec<_> = days.flat_map(|last| series(last, MINUTE * 25, 25)).collect();
    assert_eq!(usual(&posts).map(|usual| usual.days), Some(0b001_1111));
}

#[test]
fn dates_without_times_give_days_without_hours() {
    let thursdays = series(monday() - DAY * 4, WEEK, 8);
    assert_eq!(usual(&thursdays), Some(UsualTimes { days: 0b000_1000, from: 0, hours: 24 }));
}

#[test]
fn no_habit_is_claimed_from_scattered_posts_or_one_flurry() {
    let scattered = series(monday() - HOUR, HOUR * 31, 20);
    assert_eq!(
        posting_pattern(&scattered, monday()),
        PostingPattern::Posts { gap: 31 * 60, usual: None }
    );
    assert_eq!(usual(&series(monday() - DAY * 5, MINUTE, 20)), None);
}

#[test]
fn silence_is_judged_against_the_feeds_own_pace() {
    let last = monday() - WEEK * 6;
    assert_eq!(
        posting_pattern(&series(last, DAY, 20), monday()),
        PostingPattern::Quiet { days: 42 }
    );
    assert!(matches!(
        posting_pattern(&series(last, DAY * 61, 9), monday()),
        PostingPattern::Posts { .. }
    ));
    for posts in [vec![], vec![monday(); 20], vec![Time::UNIX_EPOCH; 3]] {
        assert_eq!(posting_pattern(&posts, monday()), PostingPattern::Unknown);
    }
}

#[test]
fn the_week_is_in_local_time() {
    let mut world = World::new(every(1440));
    world.posts = series(monday() - HOUR * 4, WEEK, 6);
    world.document.hints.skip_days = vec![Weekday::Wed];
    world.check();
    let tokyo = FixedOffset::east_opt(9 * 3600).unwrap();
    let week = week(&world.state, &world.context, &world.posts, 7, world.now, &tokyo);
    let hours = |wanted: fn(&WeekHour) -> bool| -> Vec<_> {
        let all = week.days.as_flattened().iter().enumerate();
        all.filter(|(_, hour)| wanted(hour)).map(|(index, _)| (index / 24, index % 24)).collect()
    };
    assert_eq!(hours(|hour| hour.posting >= 1.0), [(0, 5)]);
    let skipped = hours(|hour| hour.skipped);
    assert_eq!((skipped.len(), skipped[0], skipped[23]), (24, (2, 9), (3, 8)));
    assert_eq!(hours(|hour| hour.check), [(0, 9), (1, 19), (3, 9), (4, 9), (5, 9), (6, 9)]);
}

#[test]
fn the_week_shows_the_checks_that_then_happen() {
    let mut world = World::balanced(office_posts(8));
    let week = week(&world.state, &world.context, &world.posts, 7, world.now, &Utc);
    let mut made = [false; 168];
    for check in world.run_for(WEEK - MINUTE) {
        made[(check - monday()).num_hours() as usize % 168] = true;
    }
    assert_eq!(week.days.as_flattened().iter().map(|hour| hour.check).collect::<Vec<_>>(), made);
}

#[test]
fn the_note_names_what_wastes_bandwidth() {
    assert!(findings(&World::new(every(60))).is_empty());
    let mut world = World::subscribed(every(60), ttl(60));
    assert!(findings(&world).is_empty());
    (0..3).for_each(|_| world.check_in_full());
    assert_eq!(findings(&world), ["validators-ignored"]);
    world.document = Fetched { bytes: 50_000, ..Fetched::default() };
    world.check_in_full();
    assert_eq!(findings(&world), ["no-validators", "no-compression", "no-hints"]);
    assert_eq!(findings(&World::subscribed(every(60), ttl(20_000))), ["contradicted"]);
    assert_eq!(findings(&World::subscribed(every(60), ttl(0))), ["senseless"]);
}

#[test]
fn the_note_skips_the_nights_and_weekends_of_an_office() {
    let suggested = note(&World::balanced(office_posts(8))).suggested;
    assert_eq!(suggested.skip_hours, (0..8).chain(13..24).collect::<Vec<_>>());
    assert_eq!(suggested.skip_days, [Weekday::Sat, Weekday::Sun]);
    assert_eq!(note(&World::balanced(vec![monday()])).xml, [""; 0]);
}

#[test]
fn a_reader_who_obeys_the_note_meets_a_weekly_post_with_one_check() {
    let posts = series(at("2026-03-18T09:10:00Z"), WEEK, 23);
    let mut world = World::balanced(posts);
    let suggested = publisher_note(&world.state, &world.posts[..20], world.now).suggested;
    world.document.hints = suggested;
    world.context.pace = every(10);
    world.check_in_full();
    assert_eq!(world.run_for(WEEK * 3), series(at("2026-03-18T10:00:00Z"), WEEK, 3));
}

#[test]
fn the_notes_xml_reads_back_as_suggested_and_no_post_contradicts_it() {
    let last = monday() - HOUR * 3;
    for posts in [
        office_posts(8),
        office_posts(23),
        series(last, WEEK, 20),
        series(last, MINUTE * 7, 60),
        series(last, HOUR * 31, 20),
        series(last - DAY * 300, DAY, 20),
    ] {
        let mut world = World::balanced(posts);
        let note = note(&world);
        let xml = format!(
            "<rss version='2.0'><channel><title>T</title>{}</channel></rss>",
            note.xml.join("\n")
        );
        let url = "http://example.org/".parse().unwrap();
        world.document.hints = parse_feed(xml.as_bytes(), None, &url).unwrap().hints;
        assert!(note.suggested.ttl.is_some());
        assert_eq!(world.document.hints, note.suggested);
        world.check_in_full();
        let about_hints: Vec<_> =
            world.notes().into_iter().filter(|code| *code != "quiet").collect();
        assert_eq!((about_hints, world.state.rhythm.skipped_percent), (vec![], 0));
    }
}
