//! Reads dates in the many spellings that feeds use. Each part of a date is recognised by its shape
//! and not by its position.

mod names;
#[cfg(test)]
mod tests;

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, NaiveDateTime, TimeDelta};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::model::Time;

const LONGEST_DATE: usize = 128;

/// Reads a date, which is in UTC if it names no zone. Returns `None` for the placeholders that
/// publishers use for "no date".
pub fn parse_date(text: &str) -> Option<Time> {
    unless_placeholder(parse_zoned_date(text)?.to_utc())
}

pub fn unless_placeholder(date: Time) -> Option<Time> {
    let is_placeholder = date.year() <= 1900 || date.timestamp().abs() < 24 * 3600;
    (!is_placeholder).then_some(date)
}

/// Reads a date and keeps its offset.
pub fn parse_zoned_date(text: &str) -> Option<DateTime<FixedOffset>> {
    let text = text.trim();
    if text.len() > LONGEST_DATE {
        return None;
    }
    let date = standard(text).or_else(|| unix(text)).or_else(|| DateParts::read(text).date())?;
    (1000..=9999).contains(&date.to_utc().year()).then_some(date)
}

fn standard(text: &str) -> Option<DateTime<FixedOffset>> {
    // chrono reads a zone name that it does not know as UTC, so it only gets dates that end in a
    // number or in GMT.
    let is_plain = text.ends_with(|c: char| c.is_ascii_digit()) || text.ends_with(" GMT");
    let mail = || if is_plain { DateTime::parse_from_rfc2822(text).ok() } else { None };
    DateTime::parse_from_rfc3339(text).ok().or_else(mail)
}

fn unix(text: &str) -> Option<DateTime<FixedOffset>> {
    let number: i64 = text.parse().ok()?;
    let seconds = match text.len() {
        9 | 10 => number,
        13 => number / 1000,
        _ => return None,
    };
    Some(DateTime::from_timestamp(seconds, 0)?.fixed_offset())
}

/// A run of digits or of letters, with the punctuation and space before it.
#[derive(Clone, Copy)]
struct Word<'a> {
    before: &'a str,
    text: &'a str,
}

impl Word<'_> {
    fn number(self) -> Option<u32> {
        self.text.parse().ok()
    }

    fn is_digits(self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
    }
}

fn words(mut text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    while let Some(start) = text.find(|c: char| c.is_ascii_digit() || c.is_alphabetic()) {
        let (before, rest) = text.split_at(start);
        let digits = rest.starts_with(|c: char| c.is_ascii_digit());
        let end =
            rest.find(|c: char| if digits { !c.is_ascii_digit() } else { !c.is_alphabetic() });
        let (word, rest) = rest.split_at(end.unwrap_or(rest.len()));
        words.push(Word { before, text: word });
        text = rest;
    }
    words
}

#[derive(Default)]
struct DateParts {
    /// The day, month and year in the order written, each with its count of digits.
    numbers: Vec<(u32, usize)>,
    slashes: bool,
    month: Option<u32>,
    clock: Option<[u32; 3]>,
    afternoon: Option<bool>,
    /// The offset from UTC in minutes, if it was written as a number. It wins over `named_offset`,
    /// which is in minutes too.
    offset: Option<i32>,
    named_offset: Option<i32>,
}

impl DateParts {
    fn read(text: &str) -> Self {
        let bare: String = text.nfkd().filter(|&c| !is_combining_mark(c)).nfc().collect();
        let text = bare.to_lowercase().replace('ı', "i").replace(['−', '–'], "-");
        let words = words(&text);
        let mut parts = Self::default();
        let mut rest = words.as_slice();
        while let Some(word) = rest.first() {
            let taken = if word.is_digits() { parts.digits(rest) } else { parts.letters(rest) };
            rest = &rest[taken..];
        }
        parts
    }

    fn has_day(&self) -> bool {
        self.numbers.len() + usize::from(self.month.is_some()) >= 3
    }

    /// Reads a month, a zone or a half of the day, and returns how many words it took. `digits`,
    /// `read_clock` and `read_offset` return the same count.
    fn letters(&mut self, words: &[Word]) -> usize {
        let dotted = words.get(1).is_some_and(|next| next.text == "m");
        match words[0].text {
            "am" | "上午" | "午前" | "오전" => self.afternoon = Some(false),
            "pm" | "下午" | "午後" | "오후" => self.afternoon = Some(true),
            half @ ("a" | "p") if dotted => self.afternoon = Some(half == "p"),
            word if self.clock.is_some() && names::zone(word).is_some() => {
                self.named_offset = names::zone(word);
            }
            // The later of two month names wins, because a leading "mar." is a Tuesday.
            word if !self.has_day() => self.month = names::month(word).or(self.month),
            _ => {}
        }
        1
    }

    fn digits(&mut self, words: &[Word]) -> usize {
        let word = words[0];
        let sign = word.before.trim_end();
        // In "mar 13/02/2024" the weekday reads as a month, so the date seems complete before its
        // year has come.
        let may_go_on =
            self.numbers.len() < 3 && self.clock.is_none() && !word.before.contains(' ');
        let ends_day = self.has_day() && !may_go_on;
        let is_west = self.clock.is_some()
            && sign.ends_with('-')
            && (ends_day || (self.numbers.len() < 2 && word.text.len() == 4));
        if sign.ends_with('+') || is_west {
            return self.read_offset(words, is_west);
        }
        let starts_clock = words.get(1).is_some_and(|next| next.before == ":" || next.text == "h");
        if self.clock.is_none() && (starts_clock || ends_day) {
            return self.read_clock(words);
        }
        if self.numbers.is_empty() && matches!(word.text.len(), 8 | 12 | 14) {
            let part = |range: std::ops::Range<usize>| word.text.get(range)?.parse().ok();
            self.numbers =
                [0..4, 4..6, 6..8].map(|at| (part(at.clone()).unwrap_or(0), at.len())).into();
            self.clock = part(8..10)
                .map(|hour| [hour, part(10..12).unwrap_or(0), part(12..14).unwrap_or(0)]);
        } else if self.numbers.len() < 3 && !ends_day {
            self.slashes |= word.before == "/";
            self.numbers.push((word.number().unwrap_or(0), word.text.len()));
        }
        1
    }

    fn read_clock(&mut self, words: &[Word]) -> usize {
        let first = words[0].number().unwrap_or(u32::MAX);
        let mut clock = match words[0].text.len() {
            6 => [first / 10_000, first / 100 % 100, first % 100],
            4 => [first / 100, first % 100, 0],
            _ => [first, 0, 0],
        };
        let mut taken = 1;
        for part in &mut clock[1..] {
            let is_unit = |word: &Word| ["h", "時", "时", "分", "시", "분"].contains(&word.text);
            let unit = usize::from(words.get(taken).is_some_and(is_unit));
            let follows = |word: &&Word| unit == 1 || matches!(word.before, ":" | ".");
            let next = words.get(taken + unit).filter(follows).and_then(|word| word.number());
            let Some(number) = next else { break };
            *part = number;
            taken = taken + unit + 1;
        }
        self.clock = Some(clock);
        let is_fraction = |word: &Word| word.is_digits() && matches!(word.before, "." | "," | ":");
        taken + usize::from(words.get(taken).is_some_and(is_fraction))
    }

    fn read_offset(&mut self, words: &[Word], is_west: bool) -> usize {
        let first = words[0].number().unwrap_or(u32::MAX);
        let after_colon =
            words.get(1).filter(|word| word.before == ":").and_then(|word| word.number());
        let (hours, minutes) = match (after_colon, words[0].text.len()) {
            (None, 3..) => (first / 100, first % 100),
            (minutes, _) => (first, minutes.unwrap_or(0)),
        };
        if hours < 24 && minutes < 60 {
            self.offset.get_or_insert((hours * 60 + minutes) as i32 * if is_west { -1 } else { 1 });
        }
        1 + usize::from(after_colon.is_some())
    }

    /// Tells whether the month precedes the day. Returns `None` where nothing, such as "PM", tells
    /// the American order from the European one.
    fn is_month_first(&self, first: u32, second: u32) -> Option<bool> {
        let is_doubtful = self.slashes && first.max(second) <= 12 && first != second;
        if is_doubtful { self.afternoon.map(|_| true) } else { Some(second > 12) }
    }

    fn day(&self) -> Option<NaiveDate> {
        let ((year, digits), month, day) = match (self.numbers.as_slice(), self.month) {
            (&[year @ (_, 4), (month, _), (day, _)], _) => (year, month, day),
            (&[(first, _), (second, _), year], _) if self.is_month_first(first, second)? => {
                (year, first, second)
            }
            (&[(day, _), (month, _), year], _)
            | (&[year @ (_, 4), (day, _)] | &[(day, _), year], Some(month)) => (year, month, day),
            _ => return None,
        };
        let year = match (digits, year) {
            (2, ..50) => year + 2000,
            (2, _) => year + 1900,
            (4, _) => year,
            _ => return None,
        };
        NaiveDate::from_ymd_opt(year as i32, month, day)
    }

    fn local_time(&self) -> Option<NaiveDateTime> {
        let [hour, minute, second] = self.clock.unwrap_or_default();
        let next_day = TimeDelta::days(i64::from([hour, minute, second] == [24, 0, 0]));
        let hour = match (hour, self.afternoon) {
            (12, Some(false)) | (24, _) => 0,
            (1..12, Some(true)) => hour + 12,
            _ => hour,
        };
        Some(self.day()?.and_hms_opt(hour, minute, second.min(59))? + next_day)
    }

    fn date(&self) -> Option<DateTime<FixedOffset>> {
        let offset = FixedOffset::east_opt(60 * self.offset.or(self.named_offset).unwrap_or(0))?;
        self.local_time()?.and_local_timezone(offset).single()
    }
}
