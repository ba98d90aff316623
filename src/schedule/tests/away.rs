//! Tests how checks wait for the reader, and catch up on their return.

use super::*;
use crate::{
    model::{AwayLimit, PostingPattern, Reason},
    schedule::{chance_of_news, missed_until},
};

const NOON: &str = "2026-03-02T12:00:00Z";

/// Returns a feed that was checked at `now`, with the last `listed` of these posts in its document.
fn away_from(posts: &[Time], listed: u32, hints: Hints, now: Time) -> (PollState, FeedContext) {
    let fetched = Fetched { new: listed, listed, hints, ..Fetched::default() };
    let check =
        Check { at: now, millis: 0, unconditional: true, outcome: Outcome::Fetched(fetched) };
    let mut state = PollState::default();
    record(&mut state, &check, posts, 1);
    (state, away())
}

fn away() -> FeedContext {
    let present = FeedContext::at_pace(Pace::Balanced);
    FeedContext { waits_when_away: true, reader_is_away: true, ..present }
}

/// A feed that lists its last `window` posts, with a subscriber who is woken by the test.
struct Listing {
    posts: Vec<Time>,
    window: usize,
    hints: Hints,
    state: PollState,
    seen: Vec<Time>,
    /// How many posts had been published at the last check.
    known: usize,
    checks: Vec<Time>,
}

impl Listing {
    fn new(posts: Vec<Time>, window: usize) -> Self {
        let (hints, state) = Default::default();
        Self { posts, window, hints, state, seen: Vec::new(), known: 0, checks: Vec::new() }
    }

    fn wake(&mut self, trigger: Trigger, now: Time) {
        let context = FeedContext { waits_when_away: trigger != Trigger::Due, ..away() };
        if permit(trigger, &self.state, &context, now).is_err() {
            return;
        }
        let published = self.posts.partition_point(|post| *post <= now);
        let first = published.saturating_sub(self.window);
        let (listed, new) =
            (&self.posts[first..published], &self.posts[first.max(self.known)..published]);
        let is_all_new = new.len() == listed.len();
        let outcome = Outcome::Fetched(Fetched {
            new: new.len() as u32,
            listed: listed.len() as u32,
            hints: self.hints.clone(),
            missed_until: missed_until(&self.state, listed, now).filter(|_| is_all_new),
            is_edition: is_all_new && is_edition(&self.state, listed, now),
            ..Fetched::default()
        });
        self.seen.extend(new);
        self.known = published;
        self.checks.push(now);
        let check = Check { at: now, millis: 0, unconditional: false, outcome };
        record(&mut self.state, &check, &self.seen, 1);
        self.state.checked_while_away = trigger == Trigger::Watching;
    }

    /// The reader is away from `from`, and looks at each of `looks`.
    fn read_at(&mut self, mut from: Time, looks: impl IntoIterator<Item = Time>) {
        for look in looks {
            while from + MINUTE * 10 < look {
                from += MINUTE * 10;
                self.wake(Trigger::Watching, from);
            }
            self.wake(Trigger::Return, look);
            from = look;
        }
    }

    fn lost_since(&self, time: Time) -> usize {
        let later = |posts: &[Time]| posts.iter().filter(|post| **post > time).count();
        later(&self.posts[..self.known]) - later(&self.seen)
    }
}

#[test]
fn a_calm_blog_that_lists_ten_loses_nothing_of_a_festival_weekend() {
    let friday = monday() + DAY * 4 + HOUR * 17;
    let festival = |day| series(monday() + DAY * day + HOUR * 19, MINUTE * 90, 7);
    let posts = [series(friday - HOUR * 3, DAY * 2, 21), festival(5), festival(6)].concat();
    let mut blog = Listing::new(posts, 10);
    blog.read_at(friday, [friday, monday() + WEEK + HOUR * 8]);
    assert_eq!(blog.lost_since(friday), 0);
}

#[test]
fn a_weekday_feed_first_seen_on_a_sunday_loses_nothing_on_monday() {
    let day = |day| series(monday() + DAY * day + HOUR * 17, MINUTE * 35, 15);
    let (mut feed, sunday) = (Listing::new([day(-3), day(0)].concat(), 10), monday() - HOUR * 4);
    feed.read_at(sunday, [sunday, monday() + HOUR * 21]);
    assert_eq!((feed.lost_since(sunday), feed.known), (0, 30));
}

#[test]
fn a_newsroom_in_a_flood_is_checked_sooner_than_hourly_and_only_then() {
    let flood = series(monday() + HOUR * 14, MINUTE * 7, 35);
    let mut newsroom = Listing::new([series(monday() + HOUR * 9, HOUR, 60), flood].concat(), 10);
    newsroom.read_at(monday(), [monday(), monday() + DAY]);
    assert_eq!(newsroom.lost_since(monday()), 0);
    let early: Vec<_> =
        newsroom.checks.windows(2).filter(|pair| pair[1] - pair[0] < HOUR).collect();
    let flooding = monday() + HOUR * 10..monday() + HOUR * 15;
    assert!(!early.is_empty() && early.iter().all(|pair| flooding.contains(&pair[0])), "{early:?}");
}

fn editions(days: impl Iterator<Item = i32>, apart: TimeDelta) -> Listing {
    Listing::new(
        days.flat_map(|day| series(monday() + DAY * day + HOUR * 4, apart, 15)).collect(),
        15,
    )
}

#[test]
fn a_daily_edition_misses_nothing_and_keeps_its_habits_over_a_weekend() {
    for apart in [TimeDelta::zero(), MINUTE * 3] {
        let mut journal = editions((0..19).filter(|day| day % 7 < 5), apart);
        let looks = (0..19).filter(|day| day % 7 < 5).map(|day| monday() + DAY * day + HOUR * 8);
        for look in looks {
            journal.wake(Trigger::Due, look);
        }
        assert_eq!((journal.state.missed.len(), journal.lost_since(monday())), (0, 0));
        assert!(matches!(journal.state.rhythm.pattern, PostingPattern::Posts { .. }));
        assert!(journal.state.rhythm.wait > 3600, "{apart}");
    }
}

#[test]
fn an_edition_that_came_and_went_unseen_is_missed() {
    let mut journal = editions(0..5, TimeDelta::zero());
    for day in [0, 1, 3] {
        journal.wake(Trigger::Due, monday() + DAY * day + HOUR * 8);
    }
    assert_eq!(journal.state.missed.len(), 1);
}

#[test]
fn a_hint_of_a_day_settles_just_after_the_usual_post() {
    let mut daily = Listing::new(series(monday() + DAY * 9 + HOUR * 5, DAY, 40), 20);
    daily.hints = ttl(1440);
    let mornings = (0..9).map(|day| monday() + DAY * day + HOUR * 8 + MINUTE * (10 - day % 2 * 20));
    daily.read_at(monday() + HOUR * 8 + MINUTE, mornings);
    assert_eq!(daily.checks[1..], series(monday() + DAY * 8 + MINUTE * 310, DAY, 7));
}

#[test]
fn with_no_reader_a_hint_that_ends_just_before_the_usual_post_waits_for_it() {
    let mut world = World { now: monday() + HOUR * 3, ..World::new(Pace::Balanced) };
    (world.posts, world.document.hints) = (series(monday() - HOUR * 19, DAY, 20), ttl(1440));
    world.check();
    world.expect(monday() + DAY + MINUTE * 310, "rhythm");
}

#[test]
fn glancing_costs_about_what_plain_polling_does() {
    let post = |n| monday() - DAY * (n * 7 + n * 3 % 5 + 3) + HOUR * (9 + n * 4 % 9);
    let [mut glanced, mut plain] =
        [(); 2].map(|()| Listing::new((0..20).rev().map(post).collect(), 20));
    let glances = (0..5).flat_map(|day| series(monday() + DAY * day + HOUR * 18, MINUTE * 20, 28));
    glanced.read_at(monday() + HOUR * 9, glances);
    for tick in series(monday() + DAY * 5 + HOUR * 9, MINUTE * 10, 5 * 144) {
        plain.wake(Trigger::Due, tick);
    }
    assert!(glanced.checks.len() <= plain.checks.len(), "{:?}", (glanced.checks, plain.checks));
}

#[test]
fn a_time_that_holds_only_while_the_reader_stays_says_so() {
    let ((state, away), last) = (daily(Hints::default()), at(NOON));
    let present = FeedContext { reader_is_away: false, ..away.clone() };
    let latest = decide(&state, &away, last).next_check;
    assert_eq!(decide(&state, &present, last).next_check_if_away(), latest);
    for context in [away, FeedContext::at_pace(Pace::Balanced)] {
        assert_eq!(decide(&state, &context, last).next_check_if_away(), None);
    }
}

fn daily(hints: Hints) -> (PollState, FeedContext) {
    away_from(&series(at(NOON) - HOUR * 20, DAY, 20), 20, hints, at(NOON))
}

#[test]
fn a_check_waits_three_days_and_only_for_polling_that_watches_the_reader() {
    let last = at(NOON);
    let (state, away) = away_from(&series(last - HOUR * 20, DAY, 50), 50, Hints::default(), last);
    let decision = decide(&state, &away, last + DAY);
    assert_eq!(
        (decision.reason, decision.next_check),
        (Reason::Away(AwayLimit::ThreeDays), Some(last + DAY * 3))
    );
    let may = |trigger, now| permit(trigger, &state, &away, now).is_ok();
    assert!(!may(Trigger::Watching, last + DAY * 2) && may(Trigger::Watching, last + DAY * 3));
    assert!(may(Trigger::Due, last + DAY));
}

#[test]
fn a_pace_of_the_users_own_neither_waits_nor_catches_up() {
    let ((state, away), last) = (daily(Hints::default()), at(NOON));
    for pace in [Pace::Frugal, every(1440)] {
        assert_ne!(
            decide(&state, &FeedContext { pace, ..away.clone() }, last).reason.code(),
            "away"
        );
    }
    let daily = FeedContext { pace: every(1440), ..away };
    assert!(permit(Trigger::Return, &state, &daily, last + HOUR * 23).is_err());
}

#[test]
fn a_newsroom_loses_nothing_on_a_day_three_times_as_busy_as_any_before() {
    let wait = |gap: TimeDelta| {
        let posts = series(monday() - gap * 200, gap, 200);
        let (state, away) = away_from(&posts, 20, Hints::default(), monday());
        decide(&state, &away, monday()).next_check.unwrap() - monday()
    };
    assert!(wait(HOUR) * 3 < HOUR * 20, "{}", wait(HOUR));
    assert_eq!(wait(HOUR * 12), HOUR * 36, "a calm feed still waits");
}

#[test]
fn a_feed_that_has_probably_posted_is_checked_before_its_skipped_hours() {
    let evenings = Hints { skip_hours: (19..24).collect(), ..Hints::default() };
    let (state, away) = daily(evenings.clone());
    let decision = decide(&state, &away, at(NOON));
    assert_eq!(
        (decision.reason, decision.next_check),
        (Reason::Away(AwayLimit::Skip), Some(at(NOON) + HOUR * 6))
    );
    let (quiet, away) = away_from(&series(at(NOON) - DAY * 80, DAY * 90, 5), 5, evenings, at(NOON));
    assert_eq!(
        decide(&quiet, &away, at(NOON))
            .steps
            .iter()
            .find(|step| step.reason == Reason::Away(AwayLimit::Skip)),
        None
    );
}

#[test]
fn a_return_checks_what_may_have_news_but_obeys_the_floor_and_the_hints() {
    let last = at(NOON);
    let may = |(state, away): &(PollState, FeedContext), wait| {
        permit(Trigger::Return, state, away, last + wait).is_ok()
    };
    let (lively, slow) = (daily(Hints::default()), daily(ttl(600)));
    assert!(!may(&lively, MINUTE * 59) && may(&lively, HOUR * 5));
    assert!(!may(&slow, HOUR * 9) && may(&slow, HOUR * 10));
    let mut quiet = away_from(&series(last - DAY * 300, DAY * 300, 5), 5, Hints::default(), last);
    quiet.0.rhythm.wait = 86_400;
    assert!(!may(&quiet, HOUR * 10) && may(&quiet, HOUR * 20));
    assert!(chance_of_news(&lively.0, last + DAY) > chance_of_news(&quiet.0, last + DAY));
}

#[test]
fn a_hole_is_noted_and_not_learned_as_a_silence() {
    let (before, now) = (series(at(NOON), HOUR, 20), at(NOON) + DAY * 3);
    let (mut state, present) = away_from(&before, 20, Hints::default(), at(NOON));
    assert_eq!(missed_until(&state, &series(at(NOON) + HOUR * 19, HOUR, 20), now), None);
    let listed = series(now, HOUR, 20);
    let fetched = Fetched {
        new: 20,
        listed: 20,
        missed_until: missed_until(&state, &listed, now),
        ..Fetched::default()
    };
    let check =
        Check { at: now, millis: 0, unconditional: false, outcome: Outcome::Fetched(fetched) };
    record(&mut state, &check, &[before, listed.clone()].concat(), 1);
    let hole = crate::model::TimeSpan { from: at(NOON), to: listed[0] };
    assert_eq!(decide(&state, &present, now).notes, [crate::model::Note::Missed(hole)]);
    assert!(matches!(state.rhythm.pattern, PostingPattern::Posts { gap: 60, .. }));
}
