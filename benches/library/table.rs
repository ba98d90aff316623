//! The table, printed a row at a time.

use std::{
    fmt::Display,
    io::{Write, stdout},
};

use crate::{Result, library::Library};

#[derive(Clone, Copy)]
pub enum Unit {
    Seconds,
    CpuSeconds,
    Milliseconds,
    Megabytes,
}

impl Unit {
    fn show(self, value: f64) -> String {
        match self {
            Self::Seconds => format!("{value:.2} s"),
            Self::CpuSeconds => format!("{value:.2} CPU s"),
            Self::Milliseconds => format!("{value:.0} ms"),
            Self::Megabytes => format!("{} MB", value.round() as i64),
        }
    }
}

pub fn begin(library: &Library, bytes: usize) -> Result {
    let (feeds, articles) = (library.feeds, library.feeds * library.items);
    let size = Unit::Megabytes.show(bytes as f64 / 1e6);
    writeln!(stdout(), "{feeds} feeds, {articles} articles, {size}\n")?;
    line("Work", "Measured", "Target", "")
}

pub fn row(work: &str, value: f64, unit: Unit, target: Option<f64>) -> Result {
    let verdict = target.map_or("", |target| if value <= target { "met" } else { "MISSED" });
    let target = target.map_or_else(String::new, |target| unit.show(target));
    line(work, &unit.show(value), &target, verdict)
}

pub fn skip(work: &str, why: &dyn Display) -> Result {
    Ok(writeln!(stdout(), "{work:52}{why}")?)
}

fn line(work: &str, measured: &str, target: &str, verdict: &str) -> Result {
    let line = format!("{work:52}{measured:>13}{target:>13}  {verdict}");
    Ok(writeln!(stdout(), "{}", line.trim_end())?)
}

/// By nearest rank.
pub fn percentile(percent: usize, mut samples: Vec<f64>) -> Result<f64> {
    samples.sort_by(f64::total_cmp);
    let rank = (samples.len() * percent).div_ceil(100).max(1);
    samples.get(rank - 1).copied().ok_or_else(|| "no samples".into())
}
