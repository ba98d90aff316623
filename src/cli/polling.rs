//! Checking feeds, and saying what was done and what was held back.

use std::{collections::BTreeMap, sync::Arc};

use super::{Result, events, farms, feeds, output::say};
use crate::{
    engine::{Checked, Engine, Held, Refresh, Report, now},
    i18n::{Describe, format, t},
    model::Reason,
};

pub async fn refresh(engine: &Engine, all: bool, names: &[String]) -> Result {
    let what = match names {
        [] if all => Refresh::All,
        [] => Refresh::Due,
        _ => Refresh::Now(feeds::find(engine, names).await?),
    };
    let report = Arc::new(engine.refresh(what.clone()).await?);
    events::announce(Arc::clone(&report));
    let tidied = engine.tidy().await;

    let is_worth_a_line = |held: &&Held| match what {
        Refresh::Due => false,
        Refresh::All => held.step.reason.is_publishers(),
        Refresh::Now(_) => true,
    };
    let mut lines = news(&report);
    lines.extend(attention(engine, &report).await?);
    lines.extend(report.held.iter().filter(is_worth_a_line).map(held_line));
    lines.push(summary(&report.checked, &report.held));
    let said = say(&lines.join("\n"));
    tidied?;
    said
}

pub async fn watch(engine: &Engine) -> Result {
    events::until_stopped(async {
        super::output::warn(&t!("cli-watching"));
        engine.watch(false).await;
        Ok(())
    })
    .await
}

/// A round of `watch`, which leaves most feeds alone as a matter of course.
pub fn log_round(report: &Report) -> Result {
    let time = chrono::Local::now().format("%Y-%m-%d %H:%M");
    let mut lines = news(report);
    lines.extend((!report.checked.is_empty()).then(|| summary(&report.checked, &[])));
    lines.iter().try_for_each(|line| say(&format!("{time}  {line}")))
}

fn news(report: &Report) -> Vec<String> {
    let line = |Checked { title, new, failure, .. }: &Checked| {
        let sentence = match failure {
            // Being offline is said once, and blames no feed.
            Some(failure) if report.offline && failure.may_be_offline() => return None,
            Some(failure) => failure.describe(),
            None if *new == 0 => return None,
            None => t!("cli-new-articles", count = *new),
        };
        Some(t!("cli-about", name = title, sentence = sentence))
    };
    let farms = report.farms.iter().map(farms::sync_line);
    let offline = report.offline.then(|| Reason::Offline.describe());
    farms.chain(report.checked.iter().filter_map(line)).chain(offline).collect()
}

/// Trouble that the user has not been told of, among the feeds just checked without a failure.
async fn attention(engine: &Engine, report: &Report) -> Result<Vec<String>> {
    if report.checked.is_empty() {
        return Ok(Vec::new());
    }
    let overview = engine.overview().await?;
    let line = |checked: &Checked| {
        let trouble = overview.feed(checked.id)?.unnoticed()?;
        Some(t!("cli-about", name = &checked.title, sentence = trouble.describe()))
    };
    Ok(report.checked.iter().filter(|checked| checked.failure.is_none()).filter_map(line).collect())
}

fn held_line(Held { title, step, .. }: &Held) -> String {
    let reason = step.reason.describe();
    let sentence = match step.until {
        Some(until) => t!("cli-held-until", moment = format::moment(until, now()), reason = reason),
        None => reason,
    };
    t!("cli-about", name = title, sentence = sentence)
}

/// Why feeds were left alone, in the order of the summary.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hold {
    Publisher,
    Trouble,
    Offline,
    JustChecked,
    Paused,
    Dead,
    NotDue,
}

impl Hold {
    fn of(reason: &Reason) -> Self {
        match reason {
            _ if reason.is_publishers() => Self::Publisher,
            Reason::Error { .. } | Reason::Slow { .. } | Reason::Swollen { .. } => Self::Trouble,
            Reason::Offline => Self::Offline,
            Reason::JustChecked { .. } => Self::JustChecked,
            Reason::Paused { .. } => Self::Paused,
            Reason::Dormant { .. } | Reason::Gone => Self::Dead,
            _ => Self::NotDue,
        }
    }

    fn counted(self, count: usize) -> String {
        match self {
            Self::Publisher => t!("cli-count-publishers", count = count),
            Self::Trouble => t!("cli-count-trouble", count = count),
            Self::Offline => t!("cli-count-offline", count = count),
            Self::JustChecked => t!("cli-count-just-checked", count = count),
            Self::Paused => t!("cli-count-paused", count = count),
            Self::Dead => t!("cli-count-dead", count = count),
            Self::NotDue => t!("cli-count-not-due", count = count),
        }
    }
}

/// "41 checked, 12 held back by their publishers. 7 new articles."
fn summary(checked: &[Checked], held: &[Held]) -> String {
    let mut holds = BTreeMap::new();
    for held in held {
        *holds.entry(Hold::of(&held.step.reason)).or_default() += 1;
    }
    let count = checked.len();
    let mut parts = vec![match checked.iter().filter(|feed| feed.failure.is_some()).count() {
        0 => t!("cli-count-checked", count = count),
        failed => t!("cli-count-checked-failed", count = count, failed = failed),
    }];
    parts.extend(holds.into_iter().map(|(hold, count)| hold.counted(count)));
    let new: u32 = checked.iter().map(|feed| feed.new).sum();
    t!("cli-refreshed", counts = parts.join(", "), news = t!("cli-new-articles", count = new))
}
