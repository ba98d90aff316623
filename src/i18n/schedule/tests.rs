//! Tests the sentences in English. Whatever depends on the time zone is tested with a given one.

use chrono::{TimeDelta, Weekday};

use super::{times::Zone, *};
use crate::{
    i18n::{Describe, format},
    model::{
        Contradiction, Decision, DecisionStep, Failure, FeedStanding, FeedWarning, Finding,
        HintKind, Hints, HostHold, Note, Pace, Period, PostingPattern, PublisherNote, Reason,
        Rhythm, Syndication, Time, UsualTimes, WaitFactor,
    },
};

const HOUR: TimeDelta = TimeDelta::hours(1);
const TWICE_A_MONTH: Syndication =
    Syndication { period: Period::Monthly, frequency: 2, base: None };

fn now() -> Time {
    "2026-03-02T10:00:00Z".parse().unwrap()
}

fn decision(reason: Reason, wait: Option<TimeDelta>) -> Decision {
    let next_check = wait.map(|wait| now() + wait);
    Decision {
        next_check,
        steps: vec![DecisionStep { reason: reason.clone(), until: next_check }],
        reason,
        standing: FeedStanding::Active,
        deciding: 0,
        notes: Vec::new(),
        warning: None,
    }
}

fn rhythm(wait_factor: WaitFactor, pattern: PostingPattern, minutes: i64) -> Reason {
    let rhythm = Rhythm { wait_factor, pattern, ..Rhythm::default() };
    Reason::Rhythm { rhythm, wait: TimeDelta::minutes(minutes) }
}

fn error() -> Reason {
    Reason::Error { failure: Failure::Timeout, failures: 3, wait: HOUR * 4 }
}

fn every_reason() -> Vec<Reason> {
    let slots = Syndication { base: Some(now().fixed_offset()), ..TWICE_A_MONTH };
    let cache = |wait| Reason::Cache { header: String::new(), wait };
    let mut reasons = vec![
        Reason::New,
        Reason::Woken,
        Reason::ClockSetBack,
        Reason::Changed,
        Reason::UsualTime,
        Reason::Episodes { days: 28 },
        Reason::Complete,
        Reason::Unchanged { checks: 1, wait: HOUR * 24 },
        Reason::Interval { wait: HOUR },
        Reason::Dormant { still_checked: true },
        Reason::Dormant { still_checked: false },
        error(),
        Reason::Gone,
        Reason::Slow { millis: 14_200 },
        Reason::Swollen { bytes: 2_000_000 },
        Reason::Retry,
        Reason::Offline(None),
        Reason::Offline(Some(Failure::Status { code: 511 })),
        Reason::Offline(Some(Failure::Proxy { detail: String::new() })),
        Reason::Finished,
        Reason::HostDown(Failure::Timeout),
        Reason::RateLimit(crate::model::RateLimit::Quota),
        Reason::RateLimit(crate::model::RateLimit::Spacing(TimeDelta::seconds(4))),
        Reason::Refused { times: 2 },
        Reason::Paused { all: false },
        Reason::Paused { all: true },
        cache(HOUR),
        cache(HOUR * 24),
        Reason::Ttl { minutes: 90 },
        Reason::Syndication(TWICE_A_MONTH),
        Reason::Syndication(slots),
        Reason::Late(slots),
        Reason::RetryAfter(HostHold { until: now(), header: None, capped: false }),
        Reason::SkipHours(vec![0, 1, 23]),
        Reason::SkipDays(vec![Weekday::Tue, Weekday::Fri]),
        Reason::HostBusy,
        Reason::JustChecked { wait: TimeDelta::minutes(1) },
    ];
    let wait_factors =
        [WaitFactor::Rate, WaitFactor::Burst, WaitFactor::Lull, WaitFactor::Overflow];
    reasons.extend(wait_factors.map(|wait_factor| {
        rhythm(wait_factor, PostingPattern::Posts { gap: 700, usual: None }, 90)
    }));
    reasons
}

#[track_caller]
fn assert_sentence(text: &str) {
    let whole = text.ends_with('.') && !text.starts_with(char::is_lowercase);
    assert!(whole && !text.contains(['{', '$']) && !text.contains("because-"), "{text}");
}

#[test]
fn every_reason_has_its_own_sentence_and_a_short_line() {
    let mut sentences = std::collections::HashSet::new();
    for reason in every_reason() {
        assert_sentence(&reason.describe());
        assert!(sentences.insert(reason.describe()), "{reason:?}");
        assert!(label(&reason).split(' ').count() <= 3 && !label(&reason).contains('-'));
        for wait in [None, Some(-HOUR), Some(HOUR), Some(HOUR * 50), Some(HOUR * 24 * 200)] {
            let decision = decision(reason.clone(), wait);
            assert_sentence(&answer(&decision, now()));
            assert!(brief(&decision, now()).chars().count() <= 30, "{}", brief(&decision, now()));
        }
    }
}

#[test]
fn every_note_and_finding_is_a_sentence() {
    let wait = Contradiction::Wait { asked: HOUR * 24, gap: HOUR * 2 };
    assert_eq!(
        wait.describe(),
        "The feed asks readers to wait 1 day, but it posts about 12 times a day."
    );
    let described: [&dyn Describe; 20] = [
        &Note::Capped { hint: HintKind::Cache, limit: HOUR },
        &Note::Capped { hint: HintKind::Ttl, limit: HOUR },
        &Note::Senseless(HintKind::Ttl),
        &Note::Senseless(HintKind::SkipDays),
        &Note::SwitchedOff,
        &FeedWarning::Gone,
        &FeedWarning::Stopped { silence: HOUR * 480 },
        &FeedWarning::Missed { while_running: false },
        &FeedWarning::NeverWorked { failure: Failure::Timeout },
        &Note::IfAway(now()),
        &Note::Quiet { newest: Some(now()) },
        &FeedWarning::Failing { failure: Failure::Timeout, lasted: HOUR * 80 },
        &FeedWarning::Moved { from: "http://example.org/".parse().unwrap() },
        &FeedWarning::Contradicted(Contradiction::Skips { percent: 40 }),
        &Finding::NoValidators { bytes: 9000 },
        &Finding::ValidatorsIgnored { bytes: 9000 },
        &Finding::NoCompression { bytes: 9000 },
        &Finding::NoHints,
        &Finding::Senseless(HintKind::Syndication),
        &Finding::Senseless(HintKind::SkipHours),
    ];
    for value in described {
        assert_sentence(&value.describe());
    }
}

#[test]
fn the_answer_gives_the_time_and_the_cause() {
    let ttl = |wait| answer(&decision(Reason::Ttl { minutes: 90 }, Some(wait)), now());
    let cause = "publisher asks readers to wait 90 minutes between checks.";
    let moment = format::moment(now() + HOUR, now());
    assert_eq!(ttl(HOUR), format!("Next check {moment}, because the {cause}"));
    assert_eq!(ttl(-HOUR), format!("A check is due now. The {cause}"));
    assert_eq!(
        answer(&decision(Reason::Paused { all: false }, None), now()),
        "No check is planned, because you paused this feed."
    );
}

#[test]
fn the_answer_does_not_blame_an_error_for_a_time_that_another_rule_set() {
    let interval = decision(Reason::Interval { wait: HOUR * 6 }, Some(HOUR * 6));
    let text = answer(&Decision { reason: error(), ..interval }, now());
    assert!(
        text.contains("because you chose a fixed interval of 6 hours. The last 3 checks failed.")
    );
    assert!(text.ends_with(&Failure::Timeout.describe()));
}

#[test]
fn the_brief_line_names_what_holds_a_feed_back() {
    let line = |reason, minutes: Option<i64>| {
        brief(&decision(reason, minutes.map(TimeDelta::minutes)), now())
    };
    assert_eq!(line(Reason::Changed, Some(40)), "next check in 40 min");
    assert_eq!(line(Reason::SkipDays(vec![Weekday::Fri]), Some(300)), "in 5 h · skips Fri");
    let weekend = Reason::SkipDays(vec![Weekday::Mon, Weekday::Sat, Weekday::Sun]);
    assert_eq!(line(weekend, Some(300)), "in 5 h · skips Sat–Mon");
    assert_eq!(line(error(), Some(-5)), "timed out");
    assert_eq!(line(Reason::Gone, None), "gone");
}

#[test]
fn the_rhythm_is_told_without_its_jitter() {
    assert_eq!(
        rhythm(WaitFactor::Lull, PostingPattern::Quiet { days: 43 }, 1438).describe(),
        "The feed may post again, though it has been quiet for 6 weeks."
    );
    assert_eq!(
        rhythm(WaitFactor::Rate, PostingPattern::Posts { gap: 5000, usual: None }, 118).describe(),
        "The feed posts about twice a week, so Betimes waits about 2 hours."
    );
}

#[test]
fn a_busy_feed_is_counted_on_the_days_when_it_posts() {
    let usual = Some(UsualTimes { days: 0b001_1111, from: 0, hours: 24 });
    let told = PostingPattern::Posts { gap: 7 * 1440 / 125, usual }.describe();
    assert!(told.ends_with("(about 25 times a day)"), "{told}");
}

#[test]
fn usual_times_move_with_the_zone() {
    let told = |minutes_ahead, days, from, hours| {
        Zone { minutes_ahead }.usual(UsualTimes { days, from, hours })
    };
    assert_eq!(told(0, 0b001_1111, 8, 3), "usually posts on weekdays between 08:00 and 11:00");
    assert_eq!(
        told(330, 0b001_1111, 22, 3),
        "usually posts from Tuesday to Saturday between 03:30 and 06:30"
    );
    assert_eq!(told(-480, 0b000_0001, 2, 1), "usually posts on Sundays between 18:00 and 19:00");
    assert_eq!(told(60, 0b111_1111, 20, 6), "usually posts between 21:00 and 03:00");
    assert_eq!(told(540, 0b000_1001, 0, 24), "usually posts on or around Mondays and Thursdays");
}

#[test]
fn skipped_hours_are_told_as_ranges() {
    let told = Zone { minutes_ahead: 60 }.hours(&[0, 1, 12, 22, 23]);
    assert_eq!(told, "from 13:00 to 14:00 and from 23:00 to 03:00");
}

#[test]
fn paces_read_naturally() {
    let told = [30, 60, 360, 1440].map(|minutes| Pace::Every { minutes }.describe());
    assert_eq!(told, ["Every 30 minutes", "Every hour", "Every 6 hours", "Every day"]);
}

#[test]
fn a_feed_asks_only_what_makes_sense() {
    let skip_days = vec![Weekday::Sat, Weekday::Sun];
    let hints =
        Hints { ttl: Some(0), syndication: Some(TWICE_A_MONTH), skip_days, ..Hints::default() };
    assert_eq!(asks(&hints), ["Check at most twice a month.", "Do not check at weekends (GMT)."]);
}

#[test]
fn the_publishers_note_holds_the_findings_the_xml_and_its_meaning() {
    let suggested = Hints { ttl: Some(60), skip_hours: vec![1, 2], ..Hints::default() };
    let xml = suggested.xml_lines();
    let note = PublisherNote { fetched: true, findings: vec![Finding::NoHints], suggested, xml };
    let text = note_for_publisher(&note, "http://example.org/feed");
    for part in [
        "About the feed at http://example.org/feed\n",
        "\n- The feed does not say how often",
        "\n<ttl>60</ttl>\n<skipHours><hour>1</hour><hour>2</hour></skipHours>\n",
        "\n- Wait 1 hour between checks.\n- Do not check from 01:00 to 03:00 (GMT).",
    ] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
    assert!(!note_for_publisher(&PublisherNote { fetched: false, ..note }, "").contains("<ttl>"));
}
