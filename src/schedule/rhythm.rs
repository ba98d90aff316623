//! Learns the wait of the balanced pace from a feed's posting times, within polite limits.

use chrono::{TimeDelta, Timelike};

use super::{
    DAY, HOUR, WEEK,
    forecast::{ExpectedPosts, Forecast},
    hints, pattern,
    plan::{self, STEP_HOURS, STEPS},
    skips::Skips,
};
use crate::model::{PollState, PostingPattern, Rhythm, Time, WaitFactor};

/// A wait is shifted by up to this many seconds, by an amount that differs between feeds and
/// profiles.
const JITTER_SECONDS: u64 = 180;
/// A check on the reader's return is worth making once this many posts are expected.
const FAIR_CHANCE: f64 = 0.01;
/// A check before the publisher's skipped hours is worth making once this many posts are expected.
const LIKELY: f64 = 0.1;
/// If this many posts or more all fall within a day, they say nothing about the feed's usual hours.
const BUSY_POSTS: usize = 20;
/// A site is given this many minutes to put a post into its feed.
const PUBLISHING_MINUTES: u32 = 10;

/// A feed's posts and the forecast that is fitted to them. It stays valid until the feed posts
/// again.
pub struct RhythmLearner {
    posts: Vec<Time>,
    forecast: Forecast,
    jitter: TimeDelta,
    /// The pattern that describes a busy feed. It has no bearing on the wait.
    busy_pattern: Option<PostingPattern>,
}

impl RhythmLearner {
    pub fn new(state: &PollState, posts: &[Time], now: Time, seed: u64) -> Self {
        let busy_pattern = pattern::busy_pattern(posts, now);
        let posts = pattern::distinct(posts, now);
        let times = posts.iter().copied().map(hours).collect();
        // The remembered posts of a very busy feed do not reach round the clock.
        let too_brief = posts.len() >= BUSY_POSTS && posts[posts.len() - 1] - posts[0] < DAY;
        let forecast = Forecast::fit(times, too_brief || hours_unreliable(state, &posts));
        // Multiplying spreads seeds that differ only in their low bits.
        let jitter = (seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) % JITTER_SECONDS;
        Self { posts, forecast, jitter: TimeDelta::seconds(jitter as i64), busy_pattern }
    }

    /// Plans the wait after a check at `now`. `urgent_wait` is the longest wait that the articles
    /// of that check allow.
    pub fn rhythm(&self, state: &PollState, now: Time, urgent_wait: Option<TimeDelta>) -> Rhythm {
        let pattern = pattern::latest_pattern(&self.posts, now);
        let outlook = self.forecast.outlook(hours(now), STEP_HOURS, STEPS);
        let (planned, wait_factor) = match self.invited_wait(state, pattern, now) {
            Some(wait) => (wait, WaitFactor::Rate),
            None => self.plan(pattern, &outlook),
        };
        let newsroom = state.is_newsroom.then(|| TimeDelta::seconds(state.overflow_after.into()));
        let foreseen = self.turnover(state, now).into_iter().chain(newsroom).min();
        let (wait, wait_factor) = match urgent_wait.or(foreseen.map(|wait| wait.max(HOUR))) {
            Some(wait) if wait < planned => (wait, WaitFactor::Overflow),
            _ => (planned, wait_factor),
        };
        let skipped_percent = match pattern {
            PostingPattern::Posts { .. } => self.skipped_percent(state, now),
            PostingPattern::Unknown | PostingPattern::Quiet { .. } => 0,
        };
        Rhythm {
            wait: wait.num_seconds() as u32,
            wait_factor,
            pattern: self.busy_pattern.unwrap_or(pattern),
            skipped_percent,
            chance_after: seconds_until(FAIR_CHANCE, &outlook),
            likely_after: seconds_until(LIKELY, &outlook),
            posted_by: self.posted_by(state, pattern, now),
        }
    }

    /// Returns the minute of the day just after the latest post within the feed's usual hours.
    fn posted_by(&self, state: &PollState, pattern: PostingPattern, now: Time) -> Option<u16> {
        const MINUTES: u32 = 24 * 60;
        let PostingPattern::Posts { usual: Some(usual), .. } = pattern else { return None };
        if usual.hours >= 24 || hours_unreliable(state, &self.posts) {
            return None;
        }
        let start = u32::from(usual.from) * 60;
        let latest = pattern::recent(&self.posts, now)
            .iter()
            .map(|post| (post.num_seconds_from_midnight() / 60 + MINUTES - start) % MINUTES)
            .filter(|minute| *minute < u32::from(usual.hours) * 60)
            .max()?;
        Some(((start + latest + PUBLISHING_MINUTES) % MINUTES) as u16)
    }

    /// Returns a wait of less than an hour, if the publisher invites that and the feed is posting
    /// that often.
    fn invited_wait(
        &self,
        state: &PollState,
        pattern: PostingPattern,
        now: Time,
    ) -> Option<TimeDelta> {
        let PostingPattern::Posts { gap, .. } = pattern else { return None };
        let silence = now - *self.posts.last()?;
        let wait =
            TimeDelta::minutes(gap.into()).max(silence / 2).max(hints::least_wait(&state.hints));
        (wait < HOUR).then(|| wait + self.jitter / 4)
    }

    fn plan(&self, pattern: PostingPattern, outlook: &ExpectedPosts) -> (TimeDelta, WaitFactor) {
        let step = TimeDelta::seconds((STEP_HOURS * 3600.0) as i64);
        let steps = plan::first_wait(&outlook.posts);
        let wait = (step * steps as i32 - self.jitter).max(HOUR);

        let expected: f64 = outlook.posts[..steps].iter().sum();
        let following: f64 = outlook.follow_ups[..steps].iter().sum();
        let livelier = matches!(pattern, PostingPattern::Posts { gap, .. }
            if outlook.rate * f64::from(gap) / 60.0 > 4.0);
        // The user is told that more posts may follow when follow-ups make up most of the forecast
        // or the rate is four times the usual one, and that none is likely when the forecast is
        // under half the rate.
        let wait_factor = if following * 2.0 > expected || livelier {
            WaitFactor::Burst
        } else if expected * 2.0 < outlook.rate * STEP_HOURS * steps as f64 {
            WaitFactor::Lull
        } else {
            WaitFactor::Rate
        };
        (wait, wait_factor)
    }

    /// Returns the shortest time in which the feed has lately posted more than it lists.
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

/// Returns the seconds until this many posts are expected. Past the end of the forecast, its mean
/// rate is assumed.
fn seconds_until(posts: f64, outlook: &ExpectedPosts) -> u32 {
    let mut expected = 0.0;
    let reached = outlook.posts.iter().position(|step| {
        expected += step;
        expected > posts
    });
    let steps = reached.map_or(STEPS as f64 * posts / expected, |at| at as f64 + 1.0);
    (steps * STEP_HOURS * 3600.0) as u32
}

/// Says whether the feed's dates fail to tell at what hour its articles really appear.
pub fn hours_unreliable(state: &PollState, posts: &[Time]) -> bool {
    state.backdating_score >= 2 || pattern::dates_only(posts)
}

/// Converts a time to the forecast's unit, which is hours since Monday, 5 January 1970.
fn hours(time: Time) -> f64 {
    time.timestamp() as f64 / 3600.0 - 4.0 * 24.0
}
