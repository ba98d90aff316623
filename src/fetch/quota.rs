//! Reads rate-limit headers, in the spellings that hosts use.

use chrono::{DateTime, TimeDelta};
use reqwest::header::{HeaderMap, HeaderName};

use super::headers::{date, list, servers_time, value_of};
use crate::model::Time;

/// A number of seconds this large is a Unix time.
const EARLIEST_EPOCH: f64 = 1e9;

/// Returns how many requests are left, and the time until the quota resets. Of several quotas it
/// returns the tightest.
pub(super) fn stated(headers: &HeaderMap, now: Time) -> Option<(u32, TimeDelta)> {
    let apart = ["x-ratelimit", "ratelimit", "x-rate-limit"].into_iter().filter_map(|prefix| {
        let part = |name| headers.get(format!("{prefix}-{name}"))?.to_str().ok();
        part("remaining").zip(part("reset"))
    });
    // `limit=9, remaining=0, reset=42` is one quota, and `"a";r=0;t=42, "b";r=5;t=9` is two.
    let items: Vec<&str> = list(headers, &HeaderName::from_static("ratelimit")).collect();
    let key =
        |name| items.iter().flat_map(|item| item.split(';')).find_map(|it| value_of(name, it));
    let policies = items.iter().filter_map(|item| {
        let parameter = |name| item.split(';').find_map(|pair| value_of(name, pair));
        parameter("r").zip(parameter("t"))
    });
    let quotas = apart.chain(key("remaining").zip(key("reset"))).chain(policies);
    let read = |(remaining, reset): (&str, &str)| {
        let remaining = remaining.trim().parse::<f64>().ok().filter(|count| count.is_finite())?;
        Some((remaining as u32, time_left(reset.trim(), servers_time(headers, now))?))
    };
    quotas.filter_map(read).min_by_key(|(remaining, left)| (*remaining, -*left))
}

fn time_left(reset: &str, now: Time) -> Option<TimeDelta> {
    let end = match reset.parse::<f64>() {
        Ok(seconds) if seconds < EARLIEST_EPOCH => {
            now + TimeDelta::seconds(seconds.max(0.0).ceil() as i64)
        }
        Ok(seconds) if seconds < EARLIEST_EPOCH * 1000.0 => {
            Time::from_timestamp(seconds.ceil() as i64, 0)?
        }
        Ok(millis) => Time::from_timestamp_millis(millis as i64)?,
        Err(_) => {
            date(reset).or_else(|| Some(DateTime::parse_from_rfc3339(reset).ok()?.to_utc()))?
        }
    };
    Some(end - now).filter(|left| *left >= TimeDelta::zero())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(lines: &str) -> Option<(u32, i64)> {
        let lines = lines.split('|').filter_map(|line| line.split_once(": "));
        let headers = lines.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        let now = Time::from_timestamp(1_772_445_600, 0).unwrap();
        stated(&headers.collect(), now).map(|(remaining, left)| (remaining, left.num_seconds()))
    }

    #[test]
    fn every_spelling_gives_the_same_quota() {
        for lines in [
            "x-ratelimit-remaining: 0.0|x-ratelimit-reset: 42",
            "X-RateLimit-Remaining: 0|X-RateLimit-Reset: 1772445642",
            "X-RateLimit-Remaining: -1|X-RateLimit-Reset: 1772445642000",
            "X-RateLimit-Remaining: 0|X-RateLimit-Reset: 2026-03-02T10:00:42.000Z",
            "X-Rate-Limit-Remaining: 0|X-Rate-Limit-Reset: 1772449242|Date: Mon, 02 Mar 2026 11:00:00 GMT",
            "RateLimit-Remaining: 0|RateLimit-Reset: 41.2",
            "RateLimit: limit=10, remaining=0, reset=42",
            r#"RateLimit: "day";r=90;t=9000, "burst";r=0;t=1, "minute"; r=0; t=42"#,
        ] {
            assert_eq!(read(lines), Some((0, 42)), "{lines}");
        }
    }

    #[test]
    fn what_is_incomplete_senseless_or_past_is_no_quota() {
        for lines in [
            "x-ratelimit-remaining: 0",
            "x-ratelimit-remaining: none|x-ratelimit-reset: 42",
            "x-ratelimit-remaining: 0|x-ratelimit-reset: NaN",
            "x-ratelimit-remaining: 0|x-ratelimit-reset: 1e300",
            "x-ratelimit-remaining: 0|x-ratelimit-reset: 1772440000",
        ] {
            assert_eq!(read(lines), None, "{lines}");
        }
    }
}
