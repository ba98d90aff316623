//! Finds the cheapest way to place checks over a forecast, counting both the requests and the delay
//! of articles.

/// The plan divides time into steps of this many hours.
pub const STEP_HOURS: f64 = 0.25;
/// A planned wait lasts at least this many steps, which is an hour.
const SHORTEST_WAIT: usize = 4;
/// A planned wait lasts at most this many steps, which is a day.
const LONGEST_WAIT: usize = 24 * 4;
/// The forecast must cover this many steps, because a day of checks is planned and the last of them
/// may wait a day.
pub const STEPS: usize = 2 * LONGEST_WAIT;

/// One request costs as much as delaying one article by this many hours. This number sets the
/// balance between few requests and fresh news.
const REQUEST_COST: f64 = 0.037;

/// Returns how many steps to wait, given the posts that are expected in each of `STEPS` steps.
pub fn first_wait(posts: &[f64]) -> usize {
    // `cost[at]` is the least cost from a check at step `at` to the end of the plan.
    let mut cost = [0.0; STEPS + 1];

    // An estimate will do for the second day, namely the cost of the best even spacing at each
    // step's rate.
    for at in (LONGEST_WAIT..STEPS).rev() {
        let waiting = posts[at] * STEP_HOURS / 2.0;
        let wait = (REQUEST_COST / waiting).sqrt().clamp(SHORTEST_WAIT as f64, LONGEST_WAIT as f64);
        cost[at] = cost[at + 1] + REQUEST_COST / wait + waiting * wait;
    }

    let mut best_wait = SHORTEST_WAIT;
    for at in (0..LONGEST_WAIT).rev() {
        let mut unseen = 0.0;
        let mut delay = 0.0;
        cost[at] = f64::INFINITY;
        for (wait, arriving) in (1..=LONGEST_WAIT).zip(&posts[at..]) {
            delay += (unseen + arriving / 2.0) * STEP_HOURS;
            unseen += arriving;
            let total = delay + REQUEST_COST + cost[at + wait];
            if wait >= SHORTEST_WAIT && total <= cost[at] {
                cost[at] = total;
                best_wait = wait;
            }
        }
    }
    best_wait
}
