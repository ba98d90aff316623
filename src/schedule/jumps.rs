//! Jumps of the wall clock.
//!
//! A jump ahead looks just like a computer that was switched off, so it is believed only once it
//! has stood for a while. A jump that lands near where an earlier one left is its correction.

use std::ops::RangeInclusive;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::{DAY, HOUR};
use crate::model::{ArticleId, PollState, Time};

const JUMP_AHEAD: TimeDelta = TimeDelta::days(3);
const JUMP_BACK: TimeDelta = DAY;
const BELIEVED_AFTER: TimeDelta = TimeDelta::days(2);
const JUMPS_KEPT: usize = 16;
/// 2025-01-01. Betimes did not exist yet, so an earlier time is wrong even in a new profile.
const EARLIEST: Time = Time::from_timestamp(1_735_689_600, 0).unwrap();

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ClockLog {
    last_seen: Time,
    /// Those that have not been corrected, oldest first.
    jumps: Vec<Jump>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Jump {
    from: Time,
    to: Time,
    latest_article: ArticleId,
}

/// What was stored while the clock was wrong.
#[derive(Debug, Clone, PartialEq)]
pub struct WrongStretch {
    /// As the wrong clock told them.
    pub times: RangeInclusive<Time>,
    pub articles_after: ArticleId,
}

impl ClockLog {
    pub fn starting(at: Time) -> Self {
        Self { last_seen: at.max(EARLIEST), jumps: Vec::new() }
    }

    /// Whether `now` is far enough from the last time seen to be worth a write.
    pub fn is_behind(&self, now: Time) -> bool {
        (now - self.last_seen).abs() >= DAY
    }

    /// Gives a stretch when `now` shows that the clock was wrong during it.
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
            self.jumps.push(Jump { from: last, to: now, latest_article });
            self.jumps.drain(..self.jumps.len().saturating_sub(JUMPS_KEPT));
            return None;
        };
        let jump = self.jumps.split_off(at)[0];
        // Stamps are made a little before and after the moments at which the clock is observed.
        let times = jump.to.min(last) - HOUR..=jump.to.max(last) + HOUR;
        Some(WrongStretch { times, articles_after: jump.latest_article })
    }

    /// `now`, or the time from which the clock has lately jumped ahead.
    pub fn trusted(&self, now: Time) -> Time {
        let recent = self.jumps.iter().filter(|jump| (now - jump.to).abs() < BELIEVED_AFTER);
        recent.map(|jump| jump.from).fold(now, Time::min)
    }
}

/// Replaces what a wrong clock stamped. The feed is then checked afresh.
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
    // A clock that was behind has pulled this back with it, even without a change.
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

    /// The last day's finding: the first wrong day, and the day that is trusted.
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
        // Back past a holiday is a new mistake, not the holiday's correction.
        assert_eq!(observe(&[0, 14, -9000]).0, None);
    }

    #[test]
    fn a_profile_that_began_under_a_wrong_clock_is_corrected_too() {
        assert_eq!(observe(&[-9000, 0]), (Some(day(-9000)), day(0)));
    }
}
