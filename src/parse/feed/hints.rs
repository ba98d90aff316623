//! `ttl`, `skipHours`, `skipDays` and the syndication module. feed-rs reads only the first.

use chrono::Weekday;

use super::date::parse_zoned_date;
use super::value::Element;
use super::vocabulary::Hint;
use crate::model::{Hints, Period, Syndication};

#[derive(Default)]
pub struct HintReader {
    hints: Hints,
    /// A default in place of an unreadable value would be a wait that nobody asked for.
    syndication_is_unreadable: bool,
}

impl HintReader {
    pub fn read(&mut self, hint: Hint, element: &Element) {
        let text = element.text().trim().to_ascii_lowercase();
        // The names of the `hour` and `day` tags are neither numbers nor days.
        let words = text.split(|c: char| c.is_whitespace() || "<>,".contains(c));
        match hint {
            Hint::Ttl => self.hints.ttl = self.hints.ttl.or(whole_number(&text)),
            Hint::SkipHours => {
                let hours = words.filter_map(whole_number).filter(|&hour| hour <= 24);
                self.hints.skip_hours.extend(hours.map(|hour| hour as u8 % 24));
            }
            Hint::SkipDays => {
                self.hints.skip_days.extend(words.filter_map(|day| day.parse::<Weekday>().ok()));
            }
            Hint::Period | Hint::Frequency | Hint::Base => self.read_syndication(hint, &text),
        }
    }

    fn read_syndication(&mut self, hint: Hint, text: &str) {
        let defaults = Syndication { period: Period::Daily, frequency: 1, base: None };
        let rule = self.hints.syndication.get_or_insert(defaults);
        match (hint, period(text), whole_number(text)) {
            (Hint::Period, Some(period), _) => rule.period = period,
            (Hint::Frequency, _, Some(frequency)) => rule.frequency = frequency,
            (Hint::Base, ..) => {
                // A W3C date may stop after the year or the month.
                let whole = ["", "-01", "-01-01"].map(|rest| format!("{text}{rest}"));
                rule.base = whole.iter().find_map(|date| parse_zoned_date(date));
            }
            _ => self.syndication_is_unreadable |= !text.is_empty(),
        }
    }

    pub fn finish(self) -> Hints {
        let mut hints = self.hints;
        hints.syndication.take_if(|_| self.syndication_is_unreadable);
        hints.skip_hours.sort_unstable();
        hints.skip_hours.dedup();
        hints.skip_days.sort_by_key(Weekday::num_days_from_monday);
        hints.skip_days.dedup();
        hints
    }
}

fn period(text: &str) -> Option<Period> {
    Some(match text {
        "hourly" => Period::Hourly,
        "daily" => Period::Daily,
        "weekly" => Period::Weekly,
        "monthly" => Period::Monthly,
        "yearly" => Period::Yearly,
        _ => return None,
    })
}

/// `60` or `60.0`. One too large to hold becomes the largest, which the schedule caps.
fn whole_number(text: &str) -> Option<u32> {
    let is_decimal = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    text.parse::<f64>().ok().filter(|_| is_decimal).map(|number| number as u32)
}
