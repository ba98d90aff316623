//! The same posts, as three kinds of reader feel them. The reading times are invented.

use std::io::{self, Write};

use betimes::simulation::Subscription;
use chrono::{DateTime, Utc};
use fastrand::Rng;

use crate::{DAY, HOUR, PROFILES, Trace, at};

/// Between looks, polling is woken this often.
const TICK: usize = 30 * 60 + 3;
/// The extra seconds let its minute drift through the hour.
const HOURLY: usize = 3600 + 7;
/// How many posts a feed lists: the two usual lengths.
const WINDOWS: [usize; 2] = [20, 10];
/// Feeds with more posts a day are counted apart.
const BUSY: i64 = 3;

/// The hour of a look, how far it strays either way, and its chance.
type Habit = (f64, f64, f64);

/// The looks of a weekday (Monday is 0).
type Habits = fn(i64) -> Vec<Habit>;

const READERS: [(&str, Habits); 3] = [
    ("once a day", |day| vec![(if day < 5 { 8.0 } else { 10.0 }, 1.4, 0.9)]),
    ("three times", |day| {
        let (morning, noon) = if day < 5 { (7.7, 0.8) } else { (9.7, 0.4) };
        vec![(morning, 1.0, 0.9), (12.7, 1.2, noon), (21.0, 2.4, 0.8)]
    }),
    ("all day", |day| {
        let office = (9..19).map(|hour| (f64::from(hour), 1.0, 0.85)).chain([(21.5, 2.0, 0.7)]);
        if day < 5 { office.collect() } else { vec![(10.0, 4.0, 0.8), (19.0, 4.0, 0.8)] }
    }),
];

#[derive(Default)]
struct Score {
    feed_days: f64,
    requests: u32,
    posts: u32,
    on_time: u32,
    lost: u32,
}

impl Score {
    /// A post is on time if it was fetched by the first look after it, and lost if it left the
    /// feed before any check.
    fn add(&mut self, posts: &[i64], checks: &[i64], looks: &[i64], window: usize) {
        let end = looks[looks.len() - 1];
        self.feed_days += end as f64 / DAY as f64;
        self.requests += checks.iter().filter(|check| (1..=end).contains(*check)).count() as u32;
        let first_from =
            |times: &[i64], post| times.get(times.partition_point(|time| *time < post)).copied();
        for (index, &post) in posts.iter().enumerate().filter(|(_, post)| (1..=end).contains(*post))
        {
            self.posts += 1;
            let Some(check) = first_from(checks, post) else { continue };
            if posts.get(index + window).is_some_and(|pusher| *pusher <= check) {
                self.lost += 1;
            } else {
                self.on_time += u32::from(Some(check) <= first_from(looks, post));
            }
        }
    }

    fn line(&self) -> String {
        let requests = f64::from(self.requests) / self.feed_days;
        let on_time = 100.0 * f64::from(self.on_time) / f64::from(self.posts);
        format!("{requests:10.2}{on_time:9.1}%{:6.0}", f64::from(self.lost) / PROFILES as f64)
    }
}

fn looks(habits: Habits, days: i64, rng: &mut Rng) -> Vec<i64> {
    let mut looks = vec![0];
    for day in 0..days {
        for (hour, spread, chance) in habits(day % 7) {
            let hour = hour + (rng.f64() - rng.f64()) * spread;
            looks.extend((rng.f64() < chance).then_some(day * DAY + (hour * HOUR as f64) as i64));
        }
    }
    looks.sort_unstable();
    looks
}

fn checks(posts: &[i64], looks: &[i64], window: usize, seed: u64) -> Vec<i64> {
    let dates: Vec<DateTime<Utc>> = posts.iter().copied().map(at).collect();
    let ticks = (0..looks[looks.len() - 1]).step_by(TICK).skip(1).map(|tick| (tick, false));
    let mut moments: Vec<_> = ticks.chain(looks.iter().map(|look| (*look, true))).collect();
    moments.sort_unstable();
    let mut subscription = Subscription::new(seed);
    moments.retain(|&(moment, is_look)| {
        let published = posts.partition_point(|post| *post <= moment);
        let listed = &dates[published.saturating_sub(window)..published];
        let poll =
            if is_look { Subscription::poll_on_return } else { Subscription::poll_while_away };
        poll(&mut subscription, listed, at(moment))
    });
    moments.into_iter().map(|(moment, _)| moment).collect()
}

pub fn report(trace: &Trace, out: &mut impl Write) -> io::Result<()> {
    WINDOWS.into_iter().try_for_each(|window| report_window(trace, window, out))
}

fn report_window(trace: &Trace, window: usize, out: &mut impl Write) -> io::Result<()> {
    let columns = "  requests   on time  lost";
    writeln!(
        out,
        "\n{:22}{:>26}{:>26}\n{:22}{columns}{columns}",
        format!("{window} posts listed"),
        "Betimes",
        "hourly",
        "reader, feeds"
    )?;
    for (name, habits) in READERS {
        // For calm feeds and for busy ones.
        let mut scores: [[Score; 2]; 2] = Default::default();
        for profile in 0..PROFILES {
            let looks = looks(habits, trace.days, &mut Rng::with_seed(profile));
            let hourly: Vec<i64> = (0..=looks[looks.len() - 1]).step_by(HOURLY).collect();
            for (index, feed) in (0..).zip(&trace.feeds) {
                let mut posts: Vec<i64> = feed.times.iter().map(|time| *time as i64).collect();
                posts.sort_unstable();
                let is_busy =
                    posts.iter().filter(|post| **post > 0).count() as i64 > BUSY * trace.days;
                let [ours, theirs] = &mut scores[usize::from(is_busy)];
                let made = checks(&posts, &looks, window, index * PROFILES + profile);
                ours.add(&posts, &made, &looks, window);
                theirs.add(&posts, &hourly, &looks, window);
            }
        }
        for (kind, [ours, theirs]) in
            ["calm", "busy"].iter().zip(&scores).filter(|(_, [ours, _])| ours.posts > 0)
        {
            writeln!(out, "{:22}{}{}", format!("{name}, {kind}"), ours.line(), theirs.line())?;
        }
    }
    Ok(())
}
