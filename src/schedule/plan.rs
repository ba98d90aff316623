//! The cheapest way to place checks over a forecast, counting both requests and readers' waiting.

pub const STEP_HOURS: f64 = 0.25;
const SHORTEST_WAIT: usize = 4;
const LONGEST_WAIT: usize = 24 * 4;
/// A day of checks is planned, and the last of them may wait a day.
pub const STEPS: usize = 2 * LONGEST_WAIT;

/// One request costs as much as this many hours of one article's delay. It sets the whole balance.
const REQUEST_COST: f64 = 0.037;

/// How many steps to wait, given the posts expected in each of `STEPS` steps.
pub fn first_wait(posts: &[f64]) -> usize {
    // The least cost from a check at each step to the end.
    let mut cost = [0.0; STEPS + 1];

    // For the second day, an estimate will do: that of the best even spacing at each step's rate.
    for at in (LONGEST_WAIT..STEPS).rev() {
        let waiting = posts[at] * STEP_HOURS / 2.0;
        let wait = (REQUEST_COST / waiting).sqrt().clamp(SHORTEST_WAIT as f64, LONGEST_WAIT as f64);
        cost[at] = cost[at + 1] + REQUEST_COST / wait + waiting * wait;
    }

    let mut best_wait = SHORTEST_WAIT;
    for at in (0..LONGEST_WAIT).rev() {
        let (mut unseen, mut delay) = (0.0, 0.0);
        cost[at] = f64::INFINITY;
        for (wait, arriving) in (1..=LONGEST_WAIT).zip(&posts[at..]) {
            delay += (unseen + arriving / 2.0) * STEP_HOURS;
            unseen += arriving;
            let total = delay + REQUEST_COST + cost[at + wait];
            if wait >= SHORTEST_WAIT && total <= cost[at] {
                (cost[at], best_wait) = (total, wait);
            }
        }
    }
    best_wait
}
