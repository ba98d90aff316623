//! How likely a feed is to post at each coming moment. Times are hours since 1970, in UTC.
//!
//! The forecast is a blend of a few habits. Each feed's own posts decide how much of each it has.

use std::{array, f64::consts::PI};

const DAY: f64 = 24.0;
const WEEK: f64 = 7.0 * DAY;

const FADING: f64 = 0.95;
const FLURRY: f64 = 2.0;
const RATE_DAMPING: f64 = 48.0;
const FOLLOW_UP: f64 = 1.5;
const PRIOR_POSTS: f64 = 4.0;
const DAY_BROAD: f64 = 3.0;
const DAY_SHARP: f64 = 0.4;
const WEEK_DAYS: f64 = 24.0;
const WEEK_BROAD: f64 = 6.0;
const WEEK_SHARP: f64 = 1.0;
const P_ANY: f64 = 0.15;
const P_HOURS: f64 = 0.45;
const P_DAILY: f64 = 0.05;
const P_WEEKDAY: f64 = 0.1;
const P_WEEKLY: f64 = 0.05;
const P_FOLLOW: f64 = 0.2;
const READY: f64 = 0.5;
const DAYS_FLOOR: f64 = 0.3;
const CLUMP: f64 = 1.0;
const FOLLOW_GAIN: f64 = 1.0;
const REGULAR_GAIN: f64 = 1.0;

const HABITS: usize = 6;
const FOLLOWING: usize = 5;

pub struct Forecast {
    posts: Vec<f64>,
    weights: Vec<f64>,
    shares: [f64; HABITS],
    gap: f64,
    blurred: bool,
}

pub struct Outlook {
    pub posts: Vec<f64>,
    pub follow_ups: Vec<f64>,
    pub rate: f64,
}

impl Forecast {
    pub fn fit(posts: Vec<f64>, blurred: bool) -> Self {
        let weights = (posts.iter().zip((0..posts.len() as i32).rev()))
            .map(|(post, age)| {
                let flurry = posts.iter().filter(|other| (*other - post).abs() < FLURRY).count();
                FADING.powi(age) / flurry as f64
            })
            .collect();
        let mut gaps: Vec<_> = posts.windows(2).map(|pair| pair[1] - pair[0]).collect();
        gaps.sort_by(f64::total_cmp);
        let gap = gaps.get(gaps.len() / 2).copied().unwrap_or(WEEK).max(0.01);
        let prior = [P_ANY, P_HOURS, P_DAILY, P_WEEKDAY, P_WEEKLY, P_FOLLOW];
        let sum: f64 = prior.iter().sum();
        let prior = prior.map(|p| p / sum);
        let mut forecast = Self { posts, weights, shares: prior, gap, blurred };
        let count = forecast.posts.len();
        let evidence: Vec<_> = (1..count)
            .map(|index| {
                let time = forecast.posts[index];
                let past = &forecast.posts[..index];
                (FADING.powi((count - 1 - index) as i32), forecast.habits(time, past, time, true))
            })
            .collect();
        for _ in 0..8 {
            let mut credit = prior.map(|share| share * PRIOR_POSTS);
            for (weight, habits) in &evidence {
                let parts: [f64; HABITS] = array::from_fn(|k| habits[k] * forecast.shares[k]);
                let total: f64 = parts.iter().sum();
                (0..HABITS).for_each(|k| credit[k] += weight * parts[k] / total);
            }
            let total: f64 = credit.iter().sum();
            forecast.shares = credit.map(|credit| credit / total);
        }
        forecast
    }

    pub fn outlook(&self, now: f64, step: f64, steps: usize) -> Outlook {
        let clump = (1.0 - self.shares[FOLLOWING]).powf(-CLUMP);
        let gain = [1.0, 1.0, REGULAR_GAIN, REGULAR_GAIN, REGULAR_GAIN, FOLLOW_GAIN];
        let (posts, follow_ups) = (0..steps)
            .map(|index| {
                let habits =
                    self.habits(now + (index as f64 + 0.5) * step, &self.posts, now, false);
                let parts: [f64; HABITS] =
                    array::from_fn(|k| habits[k] * self.shares[k] * gain[k] * step * clump);
                (parts.iter().sum::<f64>(), parts[FOLLOWING])
            })
            .unzip();
        Outlook { posts, follow_ups, rate: rate(&self.posts, now, &[2, 4, 8, 16]) }
    }

    fn habits(&self, time: f64, past: &[f64], now: f64, apart: bool) -> [f64; HABITS] {
        let mut sums = [0.0; 5];
        let mut total = 1e-9;
        for (post, weight) in self.posts.iter().zip(&self.weights) {
            if apart && (time - post).abs() < 12.0 {
                continue;
            }
            let week = around(time - post, WEEK);
            let day = around(week, DAY);
            total += weight;
            sums[0] += weight * bell(day, DAY_BROAD) * DAY;
            sums[1] += weight * bell(day, DAY_SHARP) * DAY;
            sums[2] += weight * bell(week, WEEK_DAYS) * WEEK;
            sums[3] += weight * bell(week, WEEK_BROAD) * WEEK;
            sums[4] += weight * bell(week, WEEK_SHARP) * WEEK;
        }
        let [hours, daily, days, weekday, weekly] =
            if self.blurred { [1.0; 5] } else { sums.map(|sum| sum / total) };
        let days = DAYS_FLOOR + (1.0 - DAYS_FLOOR) * days;
        let lately = rate(past, now, &[2, 4, 8, 16]);
        let silence = past.last().map_or(f64::MAX, |last| time - last);
        let ready = (silence / (READY * self.gap)).min(1.0).powi(2);
        let steady = rate(past, now, &[8, 16]) * ready;
        let follow = FOLLOW_UP / (FOLLOW_UP + silence).powi(2);
        [
            lately,
            lately * hours * days,
            steady * daily * days,
            steady * weekday,
            steady * weekly,
            follow,
        ]
    }
}

fn rate(past: &[f64], now: f64, counts: &[usize]) -> f64 {
    if past.is_empty() {
        return 1.0 / (8.0 * WEEK);
    }
    let over = |count: &usize| {
        let count = past.len().min(*count);
        count as f64 / (now - past[past.len() - count] + RATE_DAMPING)
    };
    counts.iter().map(over).sum::<f64>() / counts.len() as f64
}

fn around(distance: f64, period: f64) -> f64 {
    let turns = (distance.abs() / period + 0.5) as i64;
    distance.abs() - turns as f64 * period
}

fn bell(distance: f64, width: f64) -> f64 {
    let spread = width * width + distance * distance;
    2.0 / PI * width * width * width / (spread * spread)
}
