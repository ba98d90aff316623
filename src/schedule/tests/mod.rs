//! Tests the scheduling rules on simulated feeds.

mod away;
mod balanced;
mod describing;
mod hints;
mod hosts;
mod paces;
mod properties;
mod trouble;
mod warnings;

use chrono::TimeDelta;

use super::*;
use crate::model::{
    CacheLifetime, Check, Decision, Failure, FeedContext, Fetched, Hints, Note, Outcome, Pace,
    Period, PollState, Syndication, Trigger,
};

fn at(text: &str) -> Time {
    text.parse().unwrap()
}

fn monday() -> Time {
    at("2026-03-02T00:00:00Z")
}

fn every(minutes: u32) -> Pace {
    Pace::Every { minutes }
}

fn ttl(minutes: u32) -> Hints {
    Hints { ttl: Some(minutes), ..Hints::default() }
}

fn syndication(period: Period, frequency: u32, base: Option<&str>) -> Hints {
    let base = base.map(|base| base.parse().unwrap());
    Hints { syndication: Some(Syndication { period, frequency, base }), ..Hints::default() }
}

/// Returns `count` posts, `gap` apart, that end at `last`.
fn series(last: Time, gap: TimeDelta, count: i32) -> Vec<Time> {
    (0..count).rev().map(|back| last - gap * back).collect()
}

/// A publisher, a subscriber and a clock.
struct World {
    now: Time,
    state: PollState,
    context: FeedContext,
    /// The posts in ascending order. Those in the future appear when their time comes.
    posts: Vec<Time>,
    seen: usize,
    /// The template for the feed's full responses.
    document: Fetched,
    failure: Option<Failure>,
    millis: u32,
    seed: u64,
}

impl World {
    /// Starts on a Monday at 10:00, with a feed of five daily posts that has not been checked yet.
    fn new(pace: Pace) -> Self {
        let now = monday() + HOUR * 10;
        let document = Fetched {
            listed: 20,
            bytes: 40_000,
            compressed: true,
            has_validators: true,
            ..Fetched::default()
        };
        Self {
            now,
            state: PollState::default(),
            context: FeedContext::at_pace(pace),
            posts: series(now - DAY, DAY, 5),
            seen: 0,
            document,
            failure: None,
            millis: 200,
            seed: 7,
        }
    }

    fn subscribed(pace: Pace, hints: Hints) -> Self {
        let mut world = Self::new(pace);
        world.document.hints = hints;
        world.check();
        world
    }

    fn balanced(posts: Vec<Time>) -> Self {
        let mut world = Self { posts, ..Self::new(Pace::Balanced) };
        world.check();
        world
    }

    fn cache_for(&mut self, seconds: u64) {
        let header = format!("Cache-Control: max-age={seconds}");
        self.document.cache = Some(CacheLifetime { seconds, header });
    }

    fn fail_with(&mut self, code: u16) {
        self.failure = Some(Failure::Status { code });
    }

    fn post(&mut self) {
        self.posts.push(self.now);
    }

    fn check(&mut self) {
        let published = self.posts.partition_point(|post| *post <= self.now).max(self.seen);
        let new = (published - self.seen) as u32;
        let outcome = if let Some(failure) = self.failure.clone() {
            Outcome::Failed(failure)
        } else if new == 0 && self.state.last_success.is_some() {
            Outcome::NotModified { cache: self.document.cache.clone() }
        } else {
            self.seen = published;
            Outcome::Fetched(Fetched { new, ..self.document.clone() })
        };
        self.record(outcome);
    }

    /// Makes a check that is answered in full, with no new article.
    fn check_in_full(&mut self) {
        self.record(Outcome::Fetched(self.document.clone()));
    }

    fn record(&mut self, outcome: Outcome) {
        let unconditional =
            self.state.last_success.is_none() || !wants_validators(&self.state, self.now);
        let check = Check { at: self.now, millis: self.millis, unconditional, outcome };
        record(&mut self.state, &check, &self.posts[..self.seen], self.seed);
    }

    fn decision(&self) -> Decision {
        decide(&self.state, &self.context, self.now)
    }

    fn notes(&self) -> Vec<&'static str> {
        self.decision().notes.iter().map(Note::code).collect()
    }

    fn warning(&self) -> Option<&'static str> {
        self.decision().warning.map(|warning| warning.code())
    }

    fn held_by(&self, trigger: Trigger) -> Option<&'static str> {
        let held = permit(trigger, &self.state, &self.context, self.now).err();
        held.map(|step| step.reason.code())
    }

    fn wait(&self) -> TimeDelta {
        self.decision().next_check.unwrap() - self.now
    }

    #[track_caller]
    fn expect(&self, next_check: impl Into<Option<Time>>, code: &str) {
        let decision = self.decision();
        assert_eq!((decision.next_check, decision.reason.code()), (next_check.into(), code));
    }

    #[track_caller]
    fn expect_wait(&self, wait: TimeDelta, code: &str) {
        self.expect(self.now + wait, code);
    }

    /// Goes to the next check, proving on the way that the time shown is the time kept.
    #[track_caller]
    fn next_check(&mut self) {
        let due = self.now + self.wait();
        if due > self.now {
            self.now = due - TimeDelta::seconds(1);
            assert!(self.held_by(Trigger::Due).is_some(), "permitted before {due}");
            self.now = due;
        }
        assert_eq!(self.held_by(Trigger::Due), None);
        self.check();
    }

    /// Lets time pass, and returns the times of the checks that were made on the way.
    fn run_for(&mut self, span: TimeDelta) -> Vec<Time> {
        let end = self.now + span;
        let mut checks = Vec::new();
        while self.decision().next_check.is_some_and(|next| next <= end) {
            self.next_check();
            checks.push(self.now);
        }
        self.now = end;
        checks
    }
}
