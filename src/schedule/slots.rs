//! Works out the publishing slots that `sy:updateBase` lays on the calendar.
//!
//! Periods repeat from the base, and months and years follow the calendar. The slots divide each
//! period evenly, taking a month as 30 days and a year as 365. Twice monthly from 1 January thus
//! gives 16 January, 1 February and 16 February.

use chrono::{DateTime, Datelike, FixedOffset, Months, TimeDelta};

use crate::model::{Period, Syndication, Time};

/// Returns the first slot after `time`, or `None` if the hint has no base or the calendar ends.
pub fn next(hint: Syndication, time: Time) -> Option<Time> {
    let base = hint.base?;
    let guess = match months_in(hint.period) {
        Some(months) => (month_number(time) - month_number(base.to_utc())).div_euclid(months),
        None => (time - base.to_utc()).num_seconds().div_euclid(hint.period.length().num_seconds()),
    };
    // The base's zone and its day of the month can put the guess out.
    let index = (guess - 2..=guess + 1)
        .rev()
        .find(|index| period_start(base, hint.period, *index).is_some_and(|start| start <= time))?;
    let start = period_start(base, hint.period, index)?;
    let end = period_start(base, hint.period, index + 1)?;

    let length = i128::from(hint.period.length().num_milliseconds());
    let frequency = i128::from(hint.frequency.max(1));
    let slot = i128::from((time - start).num_milliseconds()) * frequency / length + 1;
    if slot >= frequency {
        return Some(end);
    }
    let offset = (slot * length + frequency - 1) / frequency;
    Some(start.checked_add_signed(TimeDelta::milliseconds(offset as i64))?.min(end))
}

fn months_in(period: Period) -> Option<i64> {
    match period {
        Period::Monthly => Some(1),
        Period::Yearly => Some(12),
        Period::Hourly | Period::Daily | Period::Weekly => None,
    }
}

fn month_number(time: Time) -> i64 {
    i64::from(time.year()) * 12 + i64::from(time.month0())
}

/// Returns the start of period number `index`. It is always counted from the base, so that a short
/// month does not shift the later ones.
fn period_start(base: DateTime<FixedOffset>, period: Period, index: i64) -> Option<Time> {
    let start = match months_in(period) {
        Some(months) => {
            let months = Months::new((index * months).unsigned_abs().try_into().ok()?);
            if index < 0 {
                base.checked_sub_months(months)
            } else {
                base.checked_add_months(months)
            }
        }
        None => {
            base.checked_add_signed(TimeDelta::try_seconds(index * period.length().num_seconds())?)
        }
    };
    Some(start?.to_utc())
}
