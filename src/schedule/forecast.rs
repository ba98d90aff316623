//! Forecasts how many posts to expect at each coming moment. All times in this file are hours since
//! a Monday at 00:00 UTC.
//!
//! The forecast is a mixture of a few posting habits. Each habit is weighted by how well it
//! predicted the feed's past posts.

use std::{array, f64::consts::FRAC_2_PI};

const DAY: f64 = 24.0;
const WEEK: f64 = 7.0 * DAY;

const HABITS: usize = 6;
/// The weight of each habit before any of the feed's posts are looked at.
const PRIOR: [f64; HABITS] = [
    0.05, // It posts at any time.
    0.51, // It posts around its usual hours.
    0.05, // It posts at a set time of day.
    0.11, // It posts around its usual hours on its usual weekday.
    0.05, // It posts at a set time of the week.
    0.23, // It posts soon after its last post.
];
/// The index in `PRIOR` of the habit of posting soon after the last post.
const FOLLOWING_UP: usize = 5;
/// `PRIOR` weighs as much as the evidence of this many posts.
const PRIOR_POSTS: f64 = 2.0;
/// A post's weight is multiplied by this factor for each post that came after it.
const FADING: f64 = 0.95;
/// Posts within this many hours of each other share one vote on when the feed posts.
const BURST_HOURS: f64 = 2.0;
/// "Around its usual hours" reaches this many hours from a past post's time.
const BROAD: f64 = 2.5;
/// "At a set time" reaches this many hours from a past post's time.
const SHARP: f64 = 0.5;
/// Half of all follow-up posts come within this many hours.
const FOLLOW_UP: f64 = 8.0;
/// These hours are added to the time over which a rate is measured, so that one burst does not set
/// the rate.
const RATE_DAMPING: f64 = 96.0;
/// This share of posts is assumed to fall on a weekend, before the feed's own are looked at.
const WEEKEND_SHARE: f64 = 0.17;
/// `WEEKEND_SHARE` weighs as much as the evidence of this many posts.
const WEEKEND_POSTS: f64 = 8.0;

pub struct Forecast {
    posts: Vec<f64>,
    votes: Vec<f64>,
    weekend_share: f64,
    /// The dates say little about the hour at which posts appear.
    hours_unreliable: bool,
    shares: [f64; HABITS],
}

/// The expected number of posts in each coming step of time.
pub struct ExpectedPosts {
    pub posts: Vec<f64>,
    /// The part of `posts` that would follow up the last one.
    pub follow_ups: Vec<f64>,
    /// The feed's recent rate, in posts per hour.
    pub rate: f64,
}

impl Forecast {
    /// Fits a forecast to `posts`, which must be distinct and ascending.
    pub fn fit(posts: Vec<f64>, hours_unreliable: bool) -> Self {
        let fading = |index: usize| FADING.powi((posts.len() - 1 - index) as i32);
        let burst_size =
            |post: f64| posts.iter().filter(|other| (*other - post).abs() < BURST_HOURS).count();
        let votes: Vec<_> =
            (0..posts.len()).map(|index| fading(index) / burst_size(posts[index]) as f64).collect();
        let at_weekends: f64 = posts
            .iter()
            .zip(&votes)
            .filter(|(post, _)| is_weekend(**post))
            .map(|(_, vote)| vote)
            .sum();
        let weekend_share = (at_weekends + WEEKEND_SHARE * WEEKEND_POSTS)
            / (votes.iter().sum::<f64>() + WEEKEND_POSTS);
        let mut forecast = Self { posts, votes, weekend_share, hours_unreliable, shares: PRIOR };
        forecast.learn_shares();
        forecast
    }

    /// Learns the habits' weights by expectation-maximisation. Each post credits the habits in
    /// proportion to how well they predicted it.
    fn learn_shares(&mut self) {
        let predictions: Vec<_> = (1..self.posts.len())
            .map(|index| {
                let past = &self.posts[..index];
                let time = self.posts[index];
                // Neither a post nor the rest of its burst may count as evidence for its own hour.
                let others = |post: f64| (time - post).abs() >= DAY / 2.0;
                self.habits(time, past, rate(past, time), others)
            })
            .collect();
        for _ in 0..8 {
            let mut credit = PRIOR.map(|share| share * PRIOR_POSTS);
            let mut weight = 1.0;
            for habits in predictions.iter().rev() {
                let parts = self.blend(*habits);
                let total: f64 = parts.iter().sum();
                credit = array::from_fn(|habit| credit[habit] + weight * parts[habit] / total);
                weight *= FADING;
            }
            let total: f64 = credit.iter().sum();
            self.shares = credit.map(|credit| credit / total);
        }
    }

    pub fn outlook(&self, now: f64, step: f64, steps: usize) -> ExpectedPosts {
        let rate = rate(&self.posts, now);
        let (posts, follow_ups) = (0..steps)
            .map(|index| {
                let time = now + (index as f64 + 0.5) * step;
                let parts = self.blend(self.habits(time, &self.posts, rate, |_| true));
                (parts.iter().sum::<f64>() * step, parts[FOLLOWING_UP] * step)
            })
            .unzip();
        ExpectedPosts { posts, follow_ups, rate }
    }

    fn blend(&self, habits: [f64; HABITS]) -> [f64; HABITS] {
        array::from_fn(|habit| habits[habit] * self.shares[habit])
    }

    /// Returns the posts per hour at `time` that each habit alone predicts.
    fn habits(
        &self,
        time: f64,
        past: &[f64],
        rate: f64,
        votes: impl Fn(f64) -> bool,
    ) -> [f64; HABITS] {
        let mut hours = 0.0;
        let mut daily = 0.0;
        let mut weekday = 0.0;
        let mut weekly = 0.0;
        let mut total = f64::MIN_POSITIVE;
        for (&post, &vote) in self.posts.iter().zip(&self.votes).filter(|(post, _)| votes(**post)) {
            total += vote;
            if self.hours_unreliable {
                // The post appeared at some time in the day that follows its date.
                let that_day = vote * bell(time - post - DAY / 2.0, WEEK, DAY / 2.0);
                hours = total;
                daily = total;
                weekday += that_day;
                weekly += that_day;
            } else {
                hours += vote * bell(time - post, DAY, BROAD);
                daily += vote * bell(time - post, DAY, SHARP);
                weekday += vote * bell(time - post, WEEK, BROAD);
                weekly += vote * bell(time - post, WEEK, SHARP);
            }
        }
        let day = if is_weekend(time) {
            self.weekend_share * 7.0 / 2.0
        } else {
            (1.0 - self.weekend_share) * 7.0 / 5.0
        };
        let [hours, daily, weekday, weekly] =
            [hours * day, daily * day, weekday, weekly].map(|sum| sum / total);
        let follow_up =
            past.last().map_or(0.0, |last| FOLLOW_UP / (FOLLOW_UP + time - last).powi(2));
        [rate, rate * hours, rate * daily, rate * weekday, rate * weekly, follow_up * hours]
    }
}

/// Returns the posts per hour, as the mean of the rates since the 2nd, 4th, 8th and 16th last post.
/// That mean follows a feed of any speed, and sinks by itself when the feed falls silent.
fn rate(past: &[f64], now: f64) -> f64 {
    let since = |count: usize| match past.len().min(count) {
        0 => 1.0 / (8.0 * WEEK),
        count => count as f64 / (now - past[past.len() - count] + RATE_DAMPING),
    };
    [2, 4, 8, 16].map(since).iter().sum::<f64>() / 4.0
}

fn is_weekend(time: f64) -> bool {
    time.rem_euclid(WEEK) >= 5.0 * DAY
}

/// Evaluates a bell curve with heavy tails that repeats every `period` and averages 1.
fn bell(distance: f64, period: f64, width: f64) -> f64 {
    // The reciprocals are constants once inlined, which spares the hottest loop two divisions.
    let turns = (distance.abs() * period.recip() + 0.5) as i64;
    let widths = (distance.abs() - turns as f64 * period) * width.recip();
    let spread = 1.0 + widths * widths;
    FRAC_2_PI * period / (width * spread * spread)
}
