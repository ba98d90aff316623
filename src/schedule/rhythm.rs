//! The balanced pace: from a feed's posting times to a wait, within the limits of good manners.

use chrono::TimeDelta;

use super::{
    DAY, HOUR, WEEK,
    forecast::Forecast,
    hints, pattern,
    plan::{self, STEP_HOURS, STEPS},
    skips::Skips,
};
use crate::model::{Motive, Pattern, PollState, Rhythm, Time};

const JITTER_SECONDS: u64 = 180;

/// A feed's posts and the forecast fitted to them, good until it posts again.
pub struct Learner {
    posts: Vec<Time>,
    forecast: Forecast,
    jitter: TimeDelta,
}

impl Learner {
    pub fn new(state: &PollState, posts: &[Time], now: Time, seed: u64) -> Self {
        let posts = pattern::distinct(posts, now);
        let times = posts.iter().copied().map(hours).collect();
        let forecast = Forecast::fit(times, hours_unreliable(state, &posts));
        // Multiplying spreads seeds that differ only in their low bits.
        let jitter = (seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) % JITTER_SECONDS;
        Self { posts, forecast, jitter: TimeDelta::seconds(jitter as i64) }
    }

    /// `all_new`: nothing that the last document listed had been seen before.
    pub fn rhythm(&self, state: &PollState, now: Time, all_new: bool) -> Rhythm {
        let pattern = pattern::posting_pattern(&self.posts, now);
        let least = match pattern {
            Pattern::Posts { gap, .. } => {
                TimeDelta::minutes(gap.into()).clamp(hints::least_wait(&state.hints), HOUR)
            }
            Pattern::Unknown | Pattern::Quiet { .. } => HOUR,
        };
        let (planned, motive) = self.plan(now, least);
        let overflow = if all_new { Some(least) } else { self.turnover(state, now) };
        let (wait, motive) = match overflow.map(|wait| wait.max(least)) {
            Some(wait) if wait < planned => (wait, Motive::Overflow),
            _ => (planned, motive),
        };
        let skipped_percent = match pattern {
            Pattern::Posts { .. } => self.skipped_percent(state, now),
            Pattern::Unknown | Pattern::Quiet { .. } => 0,
        };
        Rhythm { wait: wait.num_seconds() as u32, motive, pattern, skipped_percent }
    }

    fn plan(&self, now: Time, least: TimeDelta) -> (TimeDelta, Motive) {
        let step = TimeDelta::seconds((STEP_HOURS * 3600.0) as i64);
        let fewest = (least.num_seconds() / step.num_seconds()).max(1) as usize;
        let outlook = self.forecast.outlook(hours(now), STEP_HOURS, STEPS);
        let steps = plan::first_wait(&outlook.posts, fewest);
        let wait =
            if steps == fewest { least } else { (step * steps as i32 - self.jitter).max(least) };

        let expected: f64 = outlook.posts[..steps].iter().sum();
        let following: f64 = outlook.follow_ups[..steps].iter().sum();
        let average = outlook.rate * STEP_HOURS;
        let motive = if wait >= DAY - step {
            Motive::Rate
        } else if following * 2.0 > expected {
            Motive::Burst
        } else if outlook.posts[steps.saturating_sub(4)..steps].iter().any(|n| *n > 2.0 * average) {
            Motive::Expected
        } else if expected * 2.0 < average * steps as f64 {
            Motive::Lull
        } else {
            Motive::Rate
        };
        (wait, motive)
    }

    /// The shortest time in which the feed has lately posted more than it lists.
    fn turnover(&self, state: &PollState, now: Time) -> Option<TimeDelta> {
        let listed = Some(state.delivery.listed as usize).filter(|listed| *listed > 0)?;
        let pairs = self.posts.iter().zip(self.posts.iter().skip(listed));
        pairs.filter(|(_, last)| now - **last < WEEK).map(|(first, last)| *last - *first).min()
    }

    fn skipped_percent(&self, state: &PollState, now: Time) -> u8 {
        let skips = Skips::new(&state.hints);
        let posts = pattern::recent(&self.posts, now);
        let covers = if pattern::dates_only(posts) { Skips::covers_day } else { Skips::covers };
        let skipped = posts.iter().filter(|post| covers(skips, **post)).count();
        (skipped * 100 / posts.len().max(1)) as u8
    }
}

/// Whether the feed's dates fail to tell at what hour its articles really appear.
pub fn hours_unreliable(state: &PollState, posts: &[Time]) -> bool {
    state.backdating >= 2 || pattern::dates_only(posts)
}

fn hours(time: Time) -> f64 {
    time.timestamp() as f64 / 3600.0
}
