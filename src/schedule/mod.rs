//! When each feed is checked, and why. Pure: no clock, no I/O, no randomness.
//!
//! `record` learns from a check and is the costly part; `decide` applies rules to what it stored.
//! `posts` is always the dates of the feed's newest `POSTS_NEEDED` articles, oldest first.

mod decide;
mod forecast;
mod hints;
mod jumps;
mod pattern;
mod plan;
mod publisher;
mod record;
mod rhythm;
mod skips;
mod slots;
#[cfg(test)]
mod tests;
mod week;

use chrono::TimeDelta;
pub use decide::{decide, permit};
pub use hints::asked;
pub use jumps::{ClockLog, restamp};
pub use pattern::posting_pattern;
pub use publisher::publisher_note;
pub use record::{record, wake, wants_validators};
pub use week::week;

use crate::model::Time;

pub const POSTS_NEEDED: usize = 60;

const MINUTE: TimeDelta = TimeDelta::minutes(1);
const HOUR: TimeDelta = TimeDelta::hours(1);
const DAY: TimeDelta = TimeDelta::days(1);
const WEEK: TimeDelta = TimeDelta::weeks(1);

/// `time + wait`, without a panic at the end of the calendar.
fn after(time: Time, wait: TimeDelta) -> Time {
    time.checked_add_signed(wait).unwrap_or(Time::MAX_UTC)
}
