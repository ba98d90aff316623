//! Formats times, spans, sizes and lists in the user's language and time zone.

use chrono::{DateTime, Datelike, Local, NaiveDate, NaiveTime, TimeDelta, Weekday};

use super::t;
use crate::model::{Article, Tag, Time};

fn local(time: Time) -> DateTime<Local> {
    time.with_timezone(&Local)
}

pub fn local_date(time: Time) -> NaiveDate {
    local(time).date_naive()
}

/// Returns when a local day starts. Where summer time skips midnight, that is an hour later.
pub fn start_of_day(day: NaiveDate) -> Time {
    let at = |hour| day.and_hms_opt(hour, 0, 0)?.and_local_timezone(Local).earliest();
    at(0).or_else(|| at(1)).map_or(day.and_time(NaiveTime::MIN).and_utc(), |time| time.to_utc())
}

/// Formats a time of day, as in "09:14".
pub fn clock(time: Time) -> String {
    local(time).format("%H:%M").to_string()
}

/// Names a weekday, as in "Saturday".
pub fn weekday(day: Weekday) -> String {
    t!("weekday", day = day.number_from_monday())
}

/// Abbreviates a weekday, as in "Sat".
pub fn short_weekday(day: Weekday) -> String {
    t!("weekday-short", day = day.number_from_monday())
}

/// Formats a date, as in "2 March". The year is added unless it is this one or the day is within
/// the coming month.
pub fn date(time: Time, now: Time) -> String {
    let date = local_date(time);
    let day = t!("date", day = date.day(), month = date.month());
    if date.year() == local(now).year() || (0..=31).contains(&days_ahead(time, now)) {
        day
    } else {
        t!("date-with-year", date = day, year = date.year().to_string())
    }
}

/// Formats a date for a narrow column, as in "2 Mar". The year is added unless it is this one.
pub fn short_date(time: Time, now: Time) -> String {
    let date = local_date(time);
    let day = t!("date-short", day = date.day(), month = date.month());
    if date.year() == local(now).year() { day } else { format!("{day} {}", date.year()) }
}

/// Names a day's month for a heading, as in "March". The year is added unless it is this one.
pub fn month(day: NaiveDate, now: Time) -> String {
    let month = t!("heading-month", month = day.month());
    if day.year() == local(now).year() {
        month
    } else {
        t!("date-with-year", date = month, year = day.year().to_string())
    }
}

/// Formats a date and time, as in "2 March, 09:14".
pub fn date_time(time: Time, now: Time) -> String {
    t!("date-time", date = date(time, now), clock = clock(time))
}

fn days_ahead(time: Time, now: Time) -> i64 {
    (local_date(time) - local_date(now)).num_days()
}

/// Names a day for a heading, as in "Today", "Yesterday" or "Monday, 2 March".
pub fn day_heading(time: Time, now: Time) -> String {
    match days_ahead(time, now) {
        0 => t!("heading-today"),
        -1 => t!("heading-yesterday"),
        _ => t!("heading-day", weekday = weekday(local(time).weekday()), date = date(time, now)),
    }
}

/// Formats a time for the middle of a sentence, as in "today at 14:05", "on Saturday at 01:00" or
/// "on 2 March at 09:14".
pub fn moment(time: Time, now: Time) -> String {
    let clock = clock(time);
    match days_ahead(time, now) {
        -1 => t!("moment-yesterday", clock = clock),
        0 => t!("moment-today", clock = clock),
        1 => t!("moment-tomorrow", clock = clock),
        2..7 => {
            let day = local(time).weekday().number_from_monday();
            t!("moment-weekday", day = day, clock = clock)
        }
        _ => t!("moment-date", date = date(time, now), clock = clock),
    }
}

/// Formats a time for a narrow column, as in "now", "in 40 min", "3 h ago", "today 23:00", "Sat
/// 00:00" or "2 March".
pub fn brief(time: Time, now: Time) -> String {
    let minutes = (time - now).num_seconds() as f64 / 60.0;
    let rounded = minutes.abs().round() as i64;
    let short_span = match rounded {
        0 => return t!("brief-now"),
        1..90 => t!("brief-minutes", count = rounded),
        90..720 => t!("brief-hours", count = (rounded + 30) / 60),
        _ if days_ahead(time, now) == 0 => return t!("brief-today", clock = clock(time)),
        _ if days_ahead(time, now).abs() < 7 => {
            return format!("{} {}", short_weekday(local(time).weekday()), clock(time));
        }
        _ => return date(time, now),
    };
    if minutes > 0.0 {
        t!("brief-future", span = short_span)
    } else {
        t!("brief-past", span = short_span)
    }
}

enum Length {
    Minutes(i64),
    Hours(i64),
    Days(i64),
    Weeks(i64),
    Months(i64),
    Years(i64),
}

/// Expresses a span in the largest unit that is exact or near enough.
fn length(span: TimeDelta) -> Length {
    const HOUR: i64 = 60;
    const DAY: i64 = 24 * HOUR;
    let minutes = (span.num_seconds() + 30) / 60;
    let fits = |unit: i64, roughly_from: i64| {
        let exact = minutes >= unit && minutes % unit == 0;
        (exact || minutes >= roughly_from * unit).then_some((minutes + unit / 2) / unit)
    };
    if minutes >= 730 * DAY {
        Length::Years(minutes / (365 * DAY))
    } else if minutes >= 100 * DAY {
        Length::Months((minutes + 15 * DAY) / (30 * DAY))
    } else if minutes >= 35 * DAY {
        Length::Weeks((minutes + 3 * DAY) / (7 * DAY))
    } else if let Some(count) = fits(DAY, 3) {
        Length::Days(count)
    } else {
        fits(HOUR, 3).map_or(Length::Minutes(minutes), Length::Hours)
    }
}

/// Formats a length of time, as in "90 minutes", "6 hours", "3 days" or "6 weeks".
pub fn span(span: TimeDelta) -> String {
    match length(span) {
        Length::Minutes(count) => t!("span-minutes", count = count),
        Length::Hours(count) => t!("span-hours", count = count),
        Length::Days(count) => t!("span-days", count = count),
        Length::Weeks(count) => t!("span-weeks", count = count),
        Length::Months(count) => t!("span-months", count = count),
        Length::Years(count) => t!("span-years", count = count),
    }
}

/// Says how long ago something was, as in "13 h ago" or "3 days ago". It does not use [`span`],
/// whose words are in another grammatical case in Slovak.
pub fn ago(span: TimeDelta) -> String {
    match length(span) {
        Length::Minutes(count) => t!("brief-past", span = t!("brief-minutes", count = count)),
        Length::Hours(count) => t!("brief-past", span = t!("brief-hours", count = count)),
        Length::Days(count) => t!("ago-days", count = count),
        Length::Weeks(count) => t!("ago-weeks", count = count),
        Length::Months(count) => t!("ago-months", count = count),
        Length::Years(count) => t!("ago-years", count = count),
    }
}

/// Formats a count with its thousands grouped, as in "12,345".
pub fn count(count: u32) -> String {
    t!("number", number = count)
}

/// Formats a wait for the narrowest column, as in "now", "40m", "3h" or "2d".
pub fn wait(time: Time, now: Time) -> String {
    match ((time - now).num_seconds() + 30) / 60 {
        ..1 => t!("wait-none"),
        minutes @ 1..60 => t!("wait-minutes", count = minutes),
        minutes @ 60..2160 => t!("wait-hours", count = (minutes + 30) / 60),
        minutes => t!("wait-days", count = (minutes + 720) / 1440),
    }
}

/// Formats a number with the language's decimal separator.
pub fn decimal(number: f64, places: usize) -> String {
    format!("{number:.places$}").replace('.', &t!("decimal-separator"))
}

/// Formats a size, as in "812 B", "34 kB" or "1.2 MB".
pub fn size(bytes: u64) -> String {
    let megabytes = bytes as f64 / 1e6;
    match bytes {
        0..1_000 => t!("size-bytes", size = bytes),
        1_000..999_500 => t!("size-kilobytes", size = (bytes + 500) / 1_000),
        999_500..10_000_000 => t!("size-megabytes", size = decimal(megabytes, 1)),
        _ => t!("size-megabytes", size = decimal(megabytes, 0)),
    }
}

/// Formats the length of a recording, as in "4:07" or "1:02:03".
pub fn duration(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Says when an article was published, with no time of day where its feed gave none.
pub fn published(article: &Article, now: Time) -> String {
    let noon = |day: NaiveDate| day.and_hms_opt(12, 0, 0)?.and_local_timezone(Local).earliest();
    match article.date_without_time().and_then(noon) {
        Some(noon) => date(noon.to_utc(), now),
        None => date_time(article.published.unwrap_or(article.headline.date), now),
    }
}

/// Returns the time by which an article's date is named. A date with no time is stored as midnight
/// in UTC, and is that day in every time zone.
pub fn as_published(time: Time) -> Time {
    if time.time() == NaiveTime::MIN { start_of_day(time.date_naive()) } else { time }
}

/// Formats an article's date for a table.
pub fn listed(time: Time, now: Time) -> String {
    if time.time() == NaiveTime::MIN { date(as_published(time), now) } else { brief(time, now) }
}

pub fn tags(tags: &[Tag]) -> String {
    tags.iter().map(Tag::name).collect::<Vec<_>>().join(", ")
}

/// Joins items into a phrase, as in "a, b and c".
pub fn list(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => t!("list-and", others = others.join(", "), last = last.as_str()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_stay_exact_where_the_publisher_was() {
        let minutes = |count| span(TimeDelta::minutes(count));
        assert_eq!(minutes(90), "90 minutes");
        assert_eq!(minutes(60), "1 hour");
        assert_eq!(minutes(30 * 60), "30 hours");
        assert_eq!(minutes(31 * 1440), "31 days");
        assert_eq!(minutes(43 * 1440), "6 weeks");
    }

    #[test]
    fn near_times_are_relative() {
        let now = Time::UNIX_EPOCH;
        let after = |seconds| brief(now + TimeDelta::seconds(seconds), now);
        assert_eq!([after(20), after(2400), after(-10_800)], ["now", "in 40 min", "3 h ago"]);
    }

    #[test]
    fn today_is_never_named_by_its_weekday() {
        let at = |hour| {
            let day = NaiveDate::from_ymd_opt(2026, 3, 5).unwrap();
            day.and_hms_opt(hour, 0, 0).unwrap().and_local_timezone(Local).unwrap().to_utc()
        };
        assert_eq!([brief(at(23), at(6)), brief(at(6), at(23))], ["today 23:00", "today 06:00"]);
    }

    #[test]
    fn the_past_has_the_units_of_spans() {
        let hours = [13, 24, 43 * 24, 800 * 24].map(|count| ago(TimeDelta::hours(count)));
        assert_eq!(hours, ["13 h ago", "1 day ago", "6 weeks ago", "2 years ago"]);
    }

    #[test]
    fn sizes_round_into_the_next_unit() {
        assert_eq!([size(999), size(34_400), size(999_900)], ["999 B", "34 kB", "1.0 MB"]);
    }
}
