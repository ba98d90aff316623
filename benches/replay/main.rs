//! Replays posting times against the balanced pace, beside hourly polling. See `docs/rhythm.md`.
//!
//!     cargo bench --bench replay [-- TRACE.json]

mod readers;
mod synthetic;

use std::{
    error::Error,
    io::{Write, stdout},
};

use betimes::simulation::Subscription;
use chrono::{DateTime, TimeDelta, Utc};
use serde::Deserialize;

const HOUR: i64 = 3600;
const DAY: i64 = 24 * HOUR;
/// The extra seconds let a wait of whole hours end just before a tick.
const TICK: usize = 15 * 60 + 3;
/// How many posts a feed lists.
const WINDOW: usize = 20;
/// Each profile jitters differently, so the figures are pooled over several.
const PROFILES: u64 = 5;
/// 2 March 2026.
const MONDAY: i64 = 1_772_409_600;

#[derive(Deserialize)]
struct Trace {
    days: i64,
    feeds: Vec<Feed>,
}

#[derive(Deserialize)]
struct Feed {
    /// `kind:name`. Each kind gets a line of its own.
    #[serde(default)]
    source: String,
    /// Seconds from a Monday 00:00 UTC. Negative ones are already in the feed at the start.
    times: Vec<f64>,
}

/// What one subscription cost and how long its posts waited.
struct Run<'a> {
    kind: &'a str,
    requests_a_day: f64,
    delay_minutes: Vec<f64>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let trace = match std::env::args().skip(1).find(|argument| !argument.starts_with("--")) {
        Some(path) => serde_json::from_slice(&std::fs::read(path)?)?,
        None => synthetic::trace(),
    };
    if trace.days < 1 || trace.feeds.is_empty() {
        return Err("the trace needs at least one day and one feed".into());
    }
    let mut hourly = Vec::new();
    let mut balanced = Vec::new();
    for (index, feed) in (0..).zip(&trace.feeds) {
        hourly.push(replay(feed, trace.days, |_, now| {
            (now - at(0)).num_seconds() / TICK as i64 % 4 == 0
        }));
        for profile in 0..PROFILES {
            let mut subscription = Subscription::new(index * PROFILES + profile);
            balanced.push(replay(feed, trace.days, |listed, now| subscription.poll(listed, now)));
        }
    }

    let mut out = stdout().lock();
    writeln!(out, "{:16}requests per feed and day   delay in minutes: median   mean    p95", "")?;
    writeln!(out, "{:16}{}", "hourly", summary(&hourly))?;
    writeln!(out, "{:16}{}", "balanced", summary(&balanced))?;
    balanced.sort_by_key(|run| run.kind);
    for runs in balanced.chunk_by(|a, b| a.kind == b.kind) {
        writeln!(out, "  {:14}{}", runs[0].kind, summary(runs))?;
    }
    Ok(readers::report(&trace, &mut out)?)
}

fn at(seconds: i64) -> DateTime<Utc> {
    DateTime::UNIX_EPOCH + TimeDelta::seconds(MONDAY + seconds)
}

/// `poll` is woken at every tick with what the feed lists, and says whether it made a request.
fn replay(
    feed: &Feed,
    days: i64,
    mut poll: impl FnMut(&[DateTime<Utc>], DateTime<Utc>) -> bool,
) -> Run<'_> {
    let end = days * DAY;
    let mut posts: Vec<_> = feed.times.iter().map(|time| at(*time as i64)).collect();
    posts.retain(|post| *post <= at(end));
    posts.sort_unstable();

    let mut seen = posts.partition_point(|post| *post <= at(0));
    let mut requests = 0;
    let mut delay_minutes = Vec::new();
    // A further day lets the last posts be found.
    for tick in (0..end + DAY + HOUR).step_by(TICK) {
        let now = at(tick);
        let published = posts.partition_point(|post| *post <= now);
        if poll(&posts[published.saturating_sub(WINDOW)..published], now) {
            requests += i32::from((1..=end).contains(&tick));
            let delays =
                posts[seen..published].iter().map(|post| (now - *post).as_seconds_f64() / 60.0);
            delay_minutes.extend(delays);
            seen = published;
        }
    }
    let kind = feed.source.split(':').next().unwrap_or_default();
    Run { kind, requests_a_day: f64::from(requests) / days as f64, delay_minutes }
}

fn summary(runs: &[Run<'_>]) -> String {
    let requests = runs.iter().map(|run| run.requests_a_day).sum::<f64>() / runs.len() as f64;
    let mut delays: Vec<_> = runs.iter().flat_map(|run| &run.delay_minutes).copied().collect();
    delays.sort_by(f64::total_cmp);
    let percentile =
        |percent| delays.get(delays.len() * percent / 100).copied().unwrap_or(f64::NAN);
    let mean = delays.iter().sum::<f64>() / delays.len() as f64;
    format!("{requests:25.2}{:27.0}{mean:7.0}{:7.0}", percentile(50), percentile(95))
}
