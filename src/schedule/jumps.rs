//! Detects jumps of the wall clock, and corrects the times that a wrong clock stamped.
//!
//! A jump ahead looks just like a computer that was switched off, so it is believed only once it
//! has stood for a while. A jump that lands near where an earlier one left is its correction.

use std::ops::RangeInclusive;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::{DAY, HOUR};
use crate::model::{ArticleId, PollState, Time};

/// The clock has jumped when it shows this much more than it last did.
const JUMP_AHEAD: TimeDelta = TimeDelta::days(3);
/// The clock has jumped when it shows this much less than it last did.
const JUMP_BACK: TimeDelta = DAY;
/// A jump ahead is trusted once it has stood for this long.
const BELIEVED_AFTER: TimeDelta = TimeDelta::days(2);
const JUMPS_KEPT: usize = 16;
/// A time before 2025-01-01 is wrong even in a new profile, because Betimes did not exist yet.
const EARLIEST: Time = Time::from_timestamp(1_735_689_600, 0).unwrap();

/// The last time that the clock showed, and its jumps. This is stored as JSON.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ClockLog {
    last_seen: Time,
    /// The jumps that have not been corrected, oldest first.
    jumps: Vec<ClockJump>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct ClockJump {
    from: Time,
    to: Time,
    latest_article: ArticleId,
}

/// A period in which the clock was wrong.
#[derive(Debug, Clone, PartialEq)]
pub struct WrongStretch {
    /// The times of the period, as the wrong clock told them.
    pub times: RangeInclusive<Time>,
    /// The articles with a higher id than this arrived during the period.
    pub articles_after: ArticleId,
}

impl ClockLog {
    pub fn starting(at: Time) -> Self {
        Self { last_seen: at.max(EARLIEST), jumps: Vec::new() }
    }

    /// Says whether `now` is far enough from the last time seen to be worth a write.
    pub fn is_behind(&self, now: Time) -> bool {
        (now - self.last_seen).abs() >= DAY
    }

    /// Records the time. Returns a past period if `now` shows that the clock was wrong during it.
    pub fn observe(&mut self, now: Time, latest_article: ArticleId) -> Option<WrongStretch> {
        let last = std::mem::replace(&mut self.last_seen, now);
        if now - last < JUMP_AHEAD && last - now < JUMP_BACK {
            return None;
        }
        let corrected = self.jumps.iter().rposition(|jump| {
            (jump.to > jump.from) != (now > last)
                && now >= jump.from - HOUR
                && now - jump.from < (now - last).abs()
        });
        let Some(at) = corrected else {
            self.jumps.push(ClockJump { from: last, to: now, latest_article });
            self.jumps.drain(..self.jumps.len().saturating_sub(JUMPS_KEPT));
            return None;
        };
        let jump = self.jumps.split_off(at)[0];
        // Stamps are made a little before and after the moments at which the clock is observed.
        let times = jump.to.min(last) - HOUR..=jump.to.max(last) + HOUR;
        Some(WrongStretch { times, articles_after: jump.latest_article })
    }

    /// Returns `now`, or the time before the jump if the clock has lately jumped ahead.
    pub fn trusted(&self, now: Time) -> Time {
        let recent = self.jumps.iter().filter(|jump| (now - jump.to).abs() < BELIEVED_AFTER);
        recent.map(|jump| jump.from).fold(now, Time::min)
    }
}

/// Replaces the times that a wrong clock stamped on a feed, which is then checked afresh.
pub fn restamp(state: &mut PollState, wrong: &RangeInclusive<Time>, now: Time) {
    let is_wrong = |time: Option<Time>| time.is_some_and(|time| wrong.contains(&time));
    if !is_wrong(state.last_check) {
        return;
    }
    for time in [&mut state.last_new_article, &mut state.failing_since, &mut state.last_body] {
        if is_wrong(*time) {
            *time = Some(now);
        }
    }
    // A clock that was behind has pulled `quiet_since` back with it, even if the feed did not
    // change.
    if is_wrong(state.quiet_since) {
        state.quiet_since = state.last_new_article.or(Some(now));
    }
    for time in [&mut state.last_check, &mut state.last_success] {
        if is_wrong(*time) {
            *time = Some(now - DAY);
        }
    }
    state.rhythm.wait = 0;
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(number: i32) -> Time {
        EARLIEST + DAY * (500 + number)
    }

    fn observe(days: &[i32]) -> (Option<Time>, Time) {
        let mut log = ClockLog::starting(day(days[0]));
        let found = days.iter().map(|number| log.observe(day(*number), ArticleId(0))).last();
        let wrong = found.flatten().map(|wrong| *wrong.times.start() + HOUR);
        (wrong, log.trusted(log.last_seen))
    }

    #[test]
    fn a_jump_ahead_is_believed_after_two_days() {
        assert_eq!(observe(&[0, 1, 730]), (None, day(1)));
        assert_eq!(observe(&[0, 730, 731]), (None, day(0)));
        assert_eq!(observe(&[0, 730, 732]), (None, day(732)));
    }

    #[test]
    fn someone_who_comes_weekly_is_trusted_a_week_late() {
        assert_eq!(observe(&[0, 7, 14, 21]), (None, day(14)));
    }

    #[test]
    fn a_jump_to_near_where_another_left_corrects_it() {
        assert_eq!(observe(&[0, 730, 740, 11]), (Some(day(730)), day(11)));
        assert_eq!(observe(&[0, -9000, -8990, 11]), (Some(day(-9000)), day(11)));
        // A jump back past a holiday is a new mistake, and not the correction of the holiday's
        // jump.
        assert_eq!(observe(&[0, 14, -9000]).0, None);
    }

    #[test]
    fn a_profile_that_began_under_a_wrong_clock_is_corrected_too() {
        assert_eq!(observe(&[-9000, 0]), (Some(day(-9000)), day(0)));
    }
}
