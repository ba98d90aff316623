//! Applies a feed's `<skipHours>` and `<skipDays>`, which are both in GMT.

use chrono::{Datelike, TimeDelta, Timelike, WeekdaySet};

use super::{HOUR, after};
use crate::model::{Hints, Reason, Time};

/// The hours and days in which a feed is not checked. A hint that would leave no time for a check
/// counts as absent.
#[derive(Clone, Copy)]
pub struct Skips {
    /// Bit `n` is set if hour `n` is skipped.
    hours: u32,
    days: WeekdaySet,
}

impl Skips {
    pub fn new(hints: &Hints) -> Self {
        let hours = hints.skip_hours.iter().fold(0_u32, |bits, hour| bits | 1 << (hour % 24));
        let days: WeekdaySet = hints.skip_days.iter().copied().collect();
        Self {
            hours: if hours.count_ones() == 24 { 0 } else { hours },
            days: if days == WeekdaySet::ALL { WeekdaySet::EMPTY } else { days },
        }
    }

    pub fn has_hours(self) -> bool {
        self.hours != 0
    }

    pub fn has_days(self) -> bool {
        !self.days.is_empty()
    }

    pub fn hours_rule(self) -> Option<Reason> {
        let hours = (0..24).filter(|hour| self.hours >> hour & 1 == 1);
        self.has_hours().then(|| Reason::SkipHours(hours.collect()))
    }

    pub fn days_rule(self) -> Option<Reason> {
        self.has_days().then(|| Reason::SkipDays(self.days.iter(chrono::Weekday::Mon).collect()))
    }

    fn covers_hour(self, time: Time) -> bool {
        self.hours >> time.hour() & 1 == 1
    }

    pub fn covers_day(self, time: Time) -> bool {
        self.days.contains(time.weekday())
    }

    pub fn covers(self, time: Time) -> bool {
        self.covers_day(time) || self.covers_hour(time)
    }

    /// Returns `time` if it is not skipped, and otherwise the start of the next hour that is not.
    pub fn first_open(self, time: Time) -> Time {
        first_hour(time, |time| !self.covers(time))
    }

    /// Returns when the first skipped stretch after `time` begins.
    pub fn next_start(self, time: Time) -> Option<Time> {
        (self.has_hours() || self.has_days())
            .then(|| first_hour(self.first_open(time), |time| self.covers(time)))
    }

    /// Returns the rules that move a check from `time` to the first open hour, each with the time
    /// to which it moves the check.
    pub fn moves(self, time: Time) -> Vec<(Reason, Time)> {
        if !self.covers(time) {
            return Vec::new();
        }
        let past_hours = first_hour(time, |time| !self.covers_hour(time) || self.covers_day(time));
        let past_days = first_hour(past_hours, |time| !self.covers_day(time));
        let open = self.first_open(past_days);
        let mut moves = Vec::new();
        if past_days > past_hours {
            moves.extend(self.days_rule().map(|rule| (rule, past_days)));
        }
        if moves.is_empty() || open > past_days {
            moves.extend(self.hours_rule().map(|rule| (rule, open)));
        }
        moves
    }
}

fn first_hour(time: Time, wanted: impl Fn(Time) -> bool) -> Time {
    if wanted(time) {
        return time;
    }
    let into_hour = TimeDelta::seconds((time.minute() * 60 + time.second()).into())
        + TimeDelta::nanoseconds(time.nanosecond().into());
    (1..=7 * 24)
        .map(|hours| after(time, HOUR * hours - into_hour))
        .find(|time| wanted(*time))
        .unwrap_or(time)
}
