//! Tests the reading of a feed's hints about polling.

use std::fmt::Write;

use chrono::Weekday;

use super::*;
use crate::model::{HintKind, Hints, Period, Syndication};

const NAMESPACE: &str = "http://purl.org/rss/1.0/modules/syndication/";

#[test]
fn syndication_is_known_by_its_namespace() {
    let weekly = Some(Syndication { period: Period::Weekly, frequency: 1, base: None });
    let period = "<s:updatePeriod> WEEKLY </s:updatePeriod>";
    for document in [
        format!("<feed xmlns:s='{NAMESPACE}'>{period}</feed>"),
        format!("<rdf:RDF><channel xmlns:s='{NAMESPACE}'>{period}</channel></rdf:RDF>"),
        format!(
            "<rss><channel><updatePeriod xmlns='{NAMESPACE}'>weekly</updatePeriod></channel></rss>"
        ),
    ] {
        assert_eq!(read(&document).unwrap().hints.syndication, weekly, "{document}");
    }
    assert_eq!(
        rss("<sy:updatePeriod xmlns:sy='urn:x'>weekly</sy:updatePeriod>").hints,
        Hints::default()
    );
}

#[test]
fn only_the_channel_gives_hints() {
    let hints = "<ttl>5</ttl><sy:updateFrequency>2</sy:updateFrequency>";
    for channel in [
        format!("<item>{hints}</item>"),
        format!("<image>{hints}</image>"),
        format!("<!--{hints}-->"),
    ] {
        assert_eq!(rss(&channel).hints, Hints::default(), "{channel}");
    }
    assert_eq!(atom("<ttl>5</ttl>").hints, Hints::default());
}

#[test]
fn odd_values_are_kept_for_the_schedule_and_unreadable_ones_dropped() {
    for (ttl, minutes) in [
        ("0", Some(0)),
        ("60.0", Some(60)),
        ("99999999999", Some(u32::MAX)),
        ("-5", None),
        ("soon", None),
    ] {
        assert_eq!(rss(&format!("<ttl>{ttl}</ttl>")).hints.ttl, minutes, "{ttl}");
    }
    let frequency = |text| {
        let hints = rss(&format!("<sy:updateFrequency>{text}</sy:updateFrequency>")).hints;
        hints.syndication.map(|rule| rule.frequency)
    };
    assert_eq!(["0", "", "often"].map(frequency), [Some(0), Some(1), None]);
    assert_eq!(rss("<sy:updatePeriod>always</sy:updatePeriod>").hints.syndication, None);
    assert_eq!(
        rss("<skipHours><hour>25</hour><hour>-1</hour><hour>3</hour></skipHours>").hints.skip_hours,
        [3]
    );
}

#[test]
fn the_base_is_any_w3c_date() {
    for (written, base) in [
        ("2005-01-31T12:00-05:00", "2005-01-31T12:00:00-05:00"),
        ("2005-01-31T12:00", "2005-01-31T12:00:00+00:00"),
        ("1970-01-01T00:00:00Z", "1970-01-01T00:00:00+00:00"),
        ("2005-02", "2005-02-01T00:00:00+00:00"),
        ("2005", "2005-01-01T00:00:00+00:00"),
    ] {
        let hints = rss(&format!("<sy:updateBase>{written}</sy:updateBase>")).hints;
        assert_eq!(hints.syndication.unwrap().base.unwrap().to_rfc3339(), base);
    }
}

#[test]
fn hints_are_read_in_any_order_and_case() {
    const DAYS: [&str; 7] =
        ["Monday", "tuesday", "WEDNESDAY", " Thursday\n", "Fri", "Saturday", "Sunday"];
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..300 {
        let (ttl, frequency) = (random.u32(..), random.u32(..));
        let hours: Vec<_> = (0..random.usize(..9)).map(|_| random.u8(..=24)).collect();
        let days: Vec<_> = (0..random.usize(..5)).map(|_| random.u8(..7)).collect();
        let (mut hour_tags, mut day_tags) = (String::new(), String::new());
        for hour in &hours {
            write!(hour_tags, "<hour> {hour:02}</hour>").unwrap();
        }
        for &day in &days {
            write!(day_tags, "<day>{}</day>", DAYS[usize::from(day)]).unwrap();
        }
        let mut parts = [
            format!("<ttl><![CDATA[ {ttl} ]]></ttl>"),
            format!("<skipHours>{hour_tags}</skipHours>"),
            format!("<skipdays>{day_tags}</skipdays>"),
            format!("<sy:updateFrequency>\n{frequency}</sy:updateFrequency>"),
            "<item><title>A & B</title><ttl>1</ttl></item>".to_owned(),
        ];
        random.shuffle(&mut parts);
        let expected = Hints {
            blocked: false,
            complete: false,
            episode_days: None,
            ttl: Some(ttl),
            syndication: Some(Syndication { period: Period::Daily, frequency, base: None }),
            skip_hours: (0..24).filter(|&hour| hours.iter().any(|h| h % 24 == hour)).collect(),
            skip_days: (0..7)
                .filter(|day| days.contains(day))
                .map(|day| Weekday::try_from(day).unwrap())
                .collect(),
            unreadable: Vec::new(),
        };
        assert_eq!(rss(&parts.concat()).hints, expected);
    }
}

#[test]
fn a_hint_that_cannot_be_read_is_named() {
    for (channel, kinds) in [
        ("<ttl>1 hour or so</ttl>", &[HintKind::Ttl][..]),
        ("<ttl>-5</ttl><ttl>x</ttl>", &[HintKind::Ttl]),
        ("<sy:updateFrequency>often</sy:updateFrequency>", &[HintKind::Syndication]),
        ("<skipHours><hour>3</hour><hour>25</hour></skipHours>", &[HintKind::SkipHours]),
        ("<skipDays><day>Lundi</day></skipDays>", &[HintKind::SkipDays]),
        ("<ttl/><skipHours> </skipHours><skipDays><day>Monday</day></skipDays>", &[]),
    ] {
        assert_eq!(rss(channel).hints.unreadable, kinds, "{channel}");
    }
}

#[test]
fn a_podcast_says_how_far_apart_its_episodes_are_at_the_least() {
    for (rule, days) in [
        ("FREQ=DAILY", Some(1)),
        ("FREQ=WEEKLY", Some(7)),
        ("RRULE:FREQ=WEEKLY;INTERVAL=2;BYDAY=MO", Some(14)),
        ("freq=weekly; byday=MO,FR", Some(3)),
        ("FREQ=MONTHLY;BYDAY=-1FR", Some(28)),
        ("FREQ=MONTHLY;BYDAY=FR", None),
        ("FREQ=MONTHLY;BYMONTHDAY=1,15", None),
        ("FREQ=WEEKLY;INTERVAL=soon", None),
        ("FREQ=HOURLY", None),
        ("", None),
    ] {
        let element =
            format!("<podcast:updateFrequency rrule='{rule}'>Often</podcast:updateFrequency>");
        assert_eq!(rss(&element).hints.episode_days, days, "{rule}");
    }
}

#[test]
fn a_podcast_says_that_it_is_complete_in_two_ways() {
    let is_complete = |element| rss(element).hints.complete;
    assert!(is_complete("<itunes:complete> Yes </itunes:complete>"));
    assert!(is_complete("<podcast:updateFrequency complete='true'>Over</podcast:updateFrequency>"));
    assert!(!is_complete("<itunes:complete>No</itunes:complete>"));
}
