//! Reads a feed's hints about polling: `ttl`, `skipHours`, `skipDays`, the syndication module and
//! what podcasts say of their episodes.

use chrono::Weekday;

use super::element::Element;
use super::vocabulary::Hint;
use crate::model::{HintKind, Hints, Period, Syndication};
use crate::parse::feed::date::parse_zoned_date;
use crate::parse::xml::{Scanner, Token};

#[derive(Default)]
pub struct HintReader {
    hints: Hints,
}

impl HintReader {
    pub fn read(&mut self, hint: Hint, element: &Element) {
        let text = element.text().trim().to_ascii_lowercase();
        let values = Scanner::new(&text).filter_map(|token| match token {
            Token::Text(words) => Some(words),
            _ => None,
        });
        let words = values.flat_map(|words| words.split(|c: char| c.is_whitespace() || c == ','));
        let words = words.filter(|word| !word.is_empty());
        match hint {
            Hint::Ttl => match whole_number(&text) {
                Some(minutes) => self.hints.ttl = self.hints.ttl.or(Some(minutes)),
                None if text.is_empty() => {}
                None => self.cannot_read(HintKind::Ttl),
            },
            Hint::SkipHours => {
                for word in words {
                    match whole_number(word).filter(|&hour| hour <= 24) {
                        Some(hour) => self.hints.skip_hours.push(hour as u8 % 24),
                        None => self.cannot_read(HintKind::SkipHours),
                    }
                }
            }
            Hint::SkipDays => {
                for word in words {
                    match word.parse() {
                        Ok(day) => self.hints.skip_days.push(day),
                        Err(_) => self.cannot_read(HintKind::SkipDays),
                    }
                }
            }
            // A `podcast:block` with an id concerns only the directory that the id names.
            Hint::Block if element.tag.attribute("id").is_some() => {}
            Hint::Block => self.hints.blocked |= is_yes(&text),
            Hint::Complete => self.hints.complete |= is_yes(&text),
            Hint::Episodes => {
                let attribute = |name| element.tag.attribute(name).unwrap_or_default();
                self.hints.complete |= is_yes(&attribute("complete"));
                self.hints.episode_days = days_between(&attribute("rrule").to_ascii_lowercase());
            }
            Hint::Period | Hint::Frequency | Hint::Base => self.read_syndication(hint, &text),
        }
    }

    fn cannot_read(&mut self, kind: HintKind) {
        if !self.hints.unreadable.contains(&kind) {
            self.hints.unreadable.push(kind);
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
            _ if text.is_empty() => {}
            _ => self.cannot_read(HintKind::Syndication),
        }
    }

    pub fn finish(self) -> Hints {
        let mut hints = self.hints;
        // An unreadable syndication hint is dropped, because its defaults would make a wait that
        // nobody asked for.
        if hints.unreadable.contains(&HintKind::Syndication) {
            hints.syndication = None;
        }
        hints.unreadable.retain(|kind| *kind != HintKind::Ttl || hints.ttl.is_none());
        hints.skip_hours.sort_unstable();
        hints.skip_hours.dedup();
        hints.skip_days.sort_by_key(Weekday::num_days_from_monday);
        hints.skip_days.dedup();
        hints
    }
}

fn is_yes(text: &str) -> bool {
    ["yes", "true"].iter().any(|yes| text.trim().eq_ignore_ascii_case(yes))
}

/// Returns the fewest days between two dates of an iCalendar recurrence rule, which must be in
/// lower case. Returns `None` where dates could be less than a day apart, or are too irregular to
/// say.
fn days_between(rule: &str) -> Option<u32> {
    let parts = || rule.trim().trim_start_matches("rrule:").split(';');
    let value =
        |name: &str| parts().find_map(|part| part.trim().strip_prefix(name)?.strip_prefix('='));
    let interval = value("interval").map_or(Some(1), whole_number)?.clamp(1, 366);
    let has_one_date = !rule.contains(',')
        && (value("bysetpos").is_some()
            || value("byday").is_none_or(|day| day.contains(|c: char| c.is_ascii_digit())));
    match value("freq")? {
        _ if value("byhour").is_some_and(|hours| hours.contains(',')) => None,
        "daily" => Some(interval),
        "weekly" => {
            let names = ["mo", "tu", "we", "th", "fr", "sa", "su"];
            let listed = value("byday").unwrap_or("mo");
            let days: Vec<u32> = (0..)
                .zip(names)
                .filter(|(_, name)| listed.contains(name))
                .map(|day| day.0)
                .collect();
            let round_the_period = 7 * interval + days.first()? - days.last()?;
            days.windows(2).map(|pair| pair[1] - pair[0]).chain([round_the_period]).min()
        }
        "monthly" if has_one_date => Some(28 * interval),
        "yearly" if has_one_date => Some(364 * interval),
        _ => None,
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

/// Reads a number such as `60` or `60.0`. One that is too large becomes `u32::MAX`, which the
/// schedule caps.
fn whole_number(text: &str) -> Option<u32> {
    let is_decimal = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    if !is_decimal {
        return None;
    }
    text.parse::<f64>().ok().map(|number| number as u32)
}
