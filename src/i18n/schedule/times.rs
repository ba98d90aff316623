//! Words recurring times: how often, on which days and at which hours.

use chrono::{Local, TimeDelta, Weekday, WeekdaySet};

use crate::{
    i18n::{Describe, format, t},
    model::{Period, PostingPattern, UsualTimes},
};

const WEEKEND: WeekdaySet = WeekdaySet::from_array([Weekday::Sat, Weekday::Sun]);

/// A time zone's offset, with which hours that are kept in GMT are put into words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Zone {
    pub minutes_ahead: i32,
}

impl Zone {
    pub const GMT: Self = Self { minutes_ahead: 0 };

    pub fn local() -> Self {
        Self { minutes_ahead: Local::now().offset().local_minus_utc() / 60 }
    }

    fn minute(self, hour: u8) -> i32 {
        i32::from(hour) * 60 + self.minutes_ahead
    }

    fn clock(self, hour: u8) -> String {
        let minute = self.minute(hour).rem_euclid(1440);
        format!("{:02}:{:02}", minute / 60, minute % 60)
    }

    /// Lists ranges of hours, as in "from 22:00 to 06:00 and from 12:00 to 13:00".
    pub fn hours(self, hours: &[u8]) -> String {
        let has = |hour: u8| hours.contains(&(hour % 24));
        let ranges = (0..24).filter(|hour| has(*hour) && !has(hour + 23)).map(|from| {
            let to = (from..from + 24).find(|hour| !has(*hour)).unwrap_or(from);
            t!("hours-range", from = self.clock(from), to = self.clock(to))
        });
        format::list(&ranges.collect::<Vec<_>>())
    }

    pub fn usual(self, usual: UsualTimes) -> String {
        // Whole days take the name of the local day that holds most of them.
        let whole_days = usual.hours >= 24;
        let start = self.minute(usual.from) + if whole_days { 12 * 60 } else { 0 };
        let bits = usual.days_shifted(start.div_euclid(1440));
        let set: WeekdaySet =
            WeekdaySet::ALL.iter(Weekday::Mon).filter(|day| bits >> *day as u8 & 1 == 1).collect();
        if whole_days && set.len() <= 2 {
            return t!("pattern-around-days", days = plurals(set));
        } else if whole_days {
            return t!("pattern-days", days = days(set));
        }
        let from = self.clock(usual.from);
        let to = self.clock(usual.from % 24 + usual.hours);
        if set == WeekdaySet::ALL {
            t!("pattern-hours", from = from, to = to)
        } else {
            t!("pattern-days-hours", days = days(set), from = from, to = to)
        }
    }
}

/// A pattern is described by a phrase that follows "the feed", such as "usually posts on weekdays
/// between 08:00 and 11:00".
impl Describe for PostingPattern {
    fn describe(&self) -> String {
        match *self {
            Self::Unknown => t!("pattern-unknown"),
            Self::Quiet { days } => {
                t!("pattern-quiet", span = format::span(TimeDelta::days(days.into())))
            }
            Self::Posts { gap, usual } => {
                let gap = TimeDelta::minutes(gap.into());
                if let Some(usual) = usual {
                    let often = often_on_usual_days(gap, usual);
                    t!("pattern-usual-often", usual = Zone::local().usual(usual), often = often)
                } else {
                    t!("pattern-often", often = often(gap))
                }
            }
        }
    }
}

pub fn minutes(count: u32) -> String {
    format::span(TimeDelta::minutes(count.into()))
}

/// Words a frequency, as in "twice a month".
pub fn times_per(count: u32, period: Period) -> String {
    match period {
        Period::Hourly => t!("often-hour", count = count),
        Period::Daily => t!("often-day", count = count),
        Period::Weekly => t!("often-week", count = count),
        Period::Monthly => t!("often-month", count = count),
        Period::Yearly => t!("often-year", count = count),
    }
}

/// Says roughly how often something happens whose occurrences are `gap` apart.
pub fn often(gap: TimeDelta) -> String {
    [Period::Hourly, Period::Daily, Period::Weekly, Period::Monthly, Period::Yearly]
        .into_iter()
        .map(|period| (period.length().as_seconds_f64() / gap.as_seconds_f64(), period))
        .find(|(count, _)| *count >= 0.8)
        .map_or_else(
            || t!("often-every", span = format::span(gap)),
            |(count, period)| times_per(count.round() as u32, period),
        )
}

/// Says how often a feed posts. One that posts several times a day is counted on its usual days.
fn often_on_usual_days(gap: TimeDelta, usual: UsualTimes) -> String {
    if gap > TimeDelta::hours(12) {
        return often(gap);
    }
    let per_week = TimeDelta::weeks(1).as_seconds_f64() / gap.as_seconds_f64();
    let per_day = per_week / f64::from(usual.days.count_ones());
    times_per(per_day.round() as u32, Period::Daily)
}

pub fn day_set(days: &[Weekday]) -> WeekdaySet {
    days.iter().copied().collect()
}

/// Returns the first and last of the days, if they follow one another.
pub fn consecutive_range(days: WeekdaySet) -> Option<(Weekday, Weekday)> {
    let mut starts = days.iter(Weekday::Mon).filter(|day| !days.contains(day.pred()));
    let first = starts.next()?;
    if starts.next().is_some() {
        return None;
    }
    Some((first, days.iter(first).next_back()?))
}

/// Words a set of days, as in "on weekdays", "from Tuesday to Saturday" or "on Mondays and
/// Thursdays".
pub fn days(days: WeekdaySet) -> String {
    match consecutive_range(days) {
        _ if days == WEEKEND => t!("days-weekends"),
        _ if days == WeekdaySet::ALL.difference(WEEKEND) => t!("days-weekdays"),
        Some((first, last)) if days.len() > 2 => {
            let name = |day: Weekday| t!("weekday-in-range", day = day.number_from_monday());
            t!("days-range", first = name(first), last = name(last))
        }
        _ => t!("days-listed", days = plurals(days)),
    }
}

fn plurals(days: WeekdaySet) -> String {
    let names =
        days.iter(Weekday::Mon).map(|day| t!("days-plural", day = day.number_from_monday()));
    format::list(&names.collect::<Vec<_>>())
}

/// Formats a span as `format::span` does, but gives one under a minute in seconds.
pub fn short_span(span: chrono::TimeDelta) -> String {
    if span.num_minutes() == 0 {
        t!("span-seconds", count = span.num_seconds())
    } else {
        format::span(span)
    }
}
