//! Runs the real schedule with no network or store around it, for `benches/replay`.

use chrono::TimeDelta;

use crate::{
    model::{Check, FeedContext, Fetched, Outcome, Pace, PollState, Time, Trigger},
    schedule,
};

/// One subscription at the balanced pace, to a feed that gives no hints.
pub struct Subscription {
    state: PollState,
    seen: Vec<Time>,
    seed: u64,
}

impl Subscription {
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self { state: PollState::default(), seen: Vec::new(), seed }
    }

    /// Checks the feed if it is due, and says whether it did.
    /// `listed` is the dates of the articles that the feed shows at `now`, oldest first.
    pub fn poll(&mut self, listed: &[Time], now: Time) -> bool {
        self.check(Trigger::Due, listed, now)
    }

    /// Does what `poll` does, while the reader is away.
    pub fn poll_while_away(&mut self, listed: &[Time], now: Time) -> bool {
        self.check(Trigger::Watching, listed, now)
    }

    /// Does what `poll` does, at the moment when the reader comes back.
    pub fn poll_on_return(&mut self, listed: &[Time], now: Time) -> bool {
        self.check(Trigger::Return, listed, now)
    }

    fn check(&mut self, trigger: Trigger, listed: &[Time], now: Time) -> bool {
        let feed_context = FeedContext {
            waits_when_away: trigger != Trigger::Due,
            reader_is_away: true,
            ..FeedContext::at_pace(Pace::Balanced)
        };
        if schedule::permit(trigger, &self.state, &feed_context, now).is_err() {
            return false;
        }
        let known = listed.partition_point(|post| Some(post) <= self.seen.last());
        self.seen.extend(&listed[known..]);
        let outcome = match (listed.len() - known) as u32 {
            0 => Outcome::NotModified { cache: None },
            new => Outcome::Fetched(Fetched {
                new,
                listed: listed.len() as u32,
                missed_until: schedule::missed_until(&self.state, listed, now)
                    .filter(|_| known == 0),
                is_edition: known == 0 && schedule::is_edition(&self.state, listed, now),
                ..Fetched::default()
            }),
        };
        let took = TimeDelta::milliseconds(200);
        let check = Check { at: now + took, millis: 200, unconditional: false, outcome };
        let posts = &self.seen[self.seen.len().saturating_sub(schedule::POSTS_OF_A_BUSY_FEED)..];
        self.state.checked_while_away = trigger == Trigger::Watching;
        schedule::record(&mut self.state, &check, posts, self.seed);
        true
    }
}
