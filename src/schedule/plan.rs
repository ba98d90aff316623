//! The cheapest way to place checks over a forecast, counting both requests and readers' waiting.

pub const STEP_HOURS: f64 = 0.25;
/// The plan looks further ahead than the longest wait, so that its end does not bend its start.
pub const STEPS: usize = 40 * 4;
const LONGEST_WAIT: usize = 24 * 4;

/// One request is worth this many hours of one article's delay.
const REQUEST_COST: f64 = 0.09;

/// How many steps to wait, given the posts expected in each step.
pub fn first_wait(posts: &[f64], fewest: usize) -> usize {
    // `cost[at]` is the least cost from a check at that step to the end; `wait` achieves it.
    let mut cost = vec![0.0; posts.len() + 1];
    let mut wait = fewest;
    for at in (0..posts.len()).rev() {
        let (mut unseen, mut delay) = (0.0, 0.0);
        cost[at] = f64::INFINITY;
        for (steps, arriving) in (1..=LONGEST_WAIT).zip(&posts[at..]) {
            delay += (unseen + arriving / 2.0) * STEP_HOURS;
            unseen += arriving;
            let total = delay + REQUEST_COST + cost[at + steps];
            if (steps >= fewest || at + steps == posts.len()) && total <= cost[at] {
                (cost[at], wait) = (total, steps);
            }
        }
    }
    wait
}
