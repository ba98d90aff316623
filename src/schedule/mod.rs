//! Decides when each feed is checked, and why. This module is pure: it has no clock, no I/O and no
//! randomness. Start reading at `decide.rs`.
//!
//! `record` learns from a check and is the costly part, and `decide` applies rules to what it
//! stored. A parameter named `posts` always holds the dates of the feed's newest articles, oldest
//! first.

mod accounts;
mod away;
mod backoff;
mod decide;
mod forecast;
mod hints;
mod jumps;
pub mod limits;
pub mod outage;
mod overflow;
mod pace;
mod pattern;
mod plan;
mod publisher;
mod record;
mod refusals;
pub mod resources;
pub mod retries;
mod rhythm;
mod silence;
mod skips;
mod slots;
pub mod slowness;
mod step_list;
#[cfg(test)]
mod tests;
mod warnings;
mod week;

pub use accounts::{decide_for_server_feed, may_ask_server, may_sync, next_sync, record_sync};
pub use away::{chance_of_news, note_wait};
use chrono::TimeDelta;
pub use decide::{decide, permit};
pub use hints::asked;
pub use jumps::{ClockLog, restamp};
pub use overflow::{is_edition, missed_until, since_last_hole};
pub use pattern::posting_pattern;
pub use publisher::publisher_note;
pub use record::{may_try_move, readdress, record, take_back_failures, wake, wants_validators};
pub use refusals::{QueuePosition, queue_position};
pub use silence::is_stale;
pub use warnings::{is_broken, is_dead, needs_site_search};
pub use week::week;

use crate::model::Time;

/// The forecast uses this many of a feed's latest posts.
pub const POSTS_NEEDED: usize = 60;
/// A busy feed needs this many posts, two months of a newsroom's, to foresee an overflow.
pub const POSTS_OF_A_BUSY_FEED: usize = 2500;

/// Says whether `POSTS_NEEDED` posts reach back too little, so that `record` needs
/// `POSTS_OF_A_BUSY_FEED`.
pub fn is_busy(posts: &[Time], now: Time) -> bool {
    posts.len() >= POSTS_NEEDED && now - posts[posts.len() - POSTS_NEEDED] < overflow::REMEMBERED
}

const MINUTE: TimeDelta = TimeDelta::minutes(1);
const HOUR: TimeDelta = TimeDelta::hours(1);
const DAY: TimeDelta = TimeDelta::days(1);
const WEEK: TimeDelta = TimeDelta::weeks(1);

/// Returns `time + wait`, without a panic at the end of the calendar.
fn after(time: Time, wait: TimeDelta) -> Time {
    time.checked_add_signed(wait).unwrap_or(Time::MAX_UTC)
}
