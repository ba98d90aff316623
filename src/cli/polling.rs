//! Implements `refresh` and `watch`, which check feeds and say what was done and what was held
//! back.

use std::{pin::pin, time::Duration};

use futures::StreamExt;

use super::{
    accounts, arguments,
    error::Result,
    events, farms, feeds,
    output::{self, say},
};
use crate::{
    background::{self, BackgroundEvent, ServerState},
    clock::now,
    engine::{CheckedFeed, Engine, Frontend, HeldFeed, Refresh, RefreshReport, Round},
    i18n::{Describe, format, outcomes, schedule, t},
    model::{DecisionStep, HeldBy, Reason},
};

/// `refresh` stops fetching the pictures of starred and tagged articles after this long.
const PICTURE_FETCH_TIMEOUT: Duration = Duration::from_secs(20);

pub async fn refresh(engine: &Engine, options: arguments::RefreshOptions) -> Result {
    if options.away {
        engine.leave().await?;
    }
    let what = match &options.feeds[..] {
        [] if options.all => Refresh::All,
        [] if options.reading => Refresh::Return { first: Vec::new() },
        [] if options.away => Refresh::Watching,
        [] => Refresh::Due,
        names => Refresh::Now(feeds::find(engine, names).await?),
    };
    let report = background::refresh(engine, what.clone()).await?;
    let tidied = engine.tidy().await;

    let round = &report.round;
    let is_worth_a_line = |held: &&HeldFeed| {
        matches!(
            (&what, held.step.reason.held_by()),
            (Refresh::Now(_), _) | (_, HeldBy::Password) | (Refresh::All, HeldBy::Publisher)
        ) && held.step.reason.held_by() != HeldBy::Server
    };
    let mut lines = news(&report);
    lines.extend(warning_lines(engine, round).await?);
    lines.extend(round.held.iter().filter(is_worth_a_line).map(held_line));
    if let (
        Refresh::Now(_),
        [HeldFeed { id, title, step: DecisionStep { reason: Reason::Server(_), .. } }],
    ) = (&what, &round.held[..])
    {
        // The decision is read again, because the sync has just updated what the server says.
        let decision = engine.overviews().explain(*id).await?.status.decision;
        lines.push(t!("cli-about", name = title, sentence = schedule::answer(&decision, now())));
    }
    lines.push(summary(round, HeldFeeds::Counted));
    let said = say(&lines.join("\n"));
    tidied?;
    // Pictures that are still missing after this time are fetched by the next refresh.
    let pictures =
        tokio::time::timeout(PICTURE_FETCH_TIMEOUT, engine.media().fetch_missing_pictures());
    Box::pin(pictures).await.unwrap_or(Ok(()))?;
    said
}

pub async fn watch(engine: &Engine) -> Result {
    events::until_stopped(async {
        output::warn(&t!("cli-watching"));
        let mut news = pin!(background::run(engine.clone(), Frontend::Watch));
        while let Some(news) = news.next().await {
            match news {
                BackgroundEvent::Polled(report) => log_round(&report)?,
                BackgroundEvent::Server(ServerState::Failed(error)) => {
                    output::warn(&error.describe());
                }
                BackgroundEvent::Server(_) => {}
            }
        }
        Ok(())
    })
    .await
}

/// Prints a round of `watch`. Held feeds are not counted, since a round leaves most feeds alone as
/// a matter of course.
fn log_round(report: &RefreshReport) -> Result {
    let time = chrono::Local::now().format("%Y-%m-%d %H:%M");
    // A sync every quarter of an hour that finds nothing is not worth a line.
    let mut report = report.clone();
    report.accounts.retain(|sync| !sync.is_uneventful());
    let mut lines = news(&report);
    if !report.round.checked.is_empty() {
        lines.push(summary(&report.round, HeldFeeds::Omitted));
    }
    lines.iter().try_for_each(|line| say(&format!("{time}  {line}")))
}

fn news(RefreshReport { round, farms, accounts }: &RefreshReport) -> Vec<String> {
    let line = |CheckedFeed { title, new, failure, .. }: &CheckedFeed| {
        let sentence = match failure {
            // Being offline is said once, and blames no feed.
            Some(_) if round.offline => return None,
            Some(failure) => failure.describe(),
            None if *new == 0 => return None,
            None => t!("cli-new-articles", count = *new),
        };
        Some(t!("cli-about", name = title, sentence = sentence))
    };
    let farms = farms.iter().map(farms::sync_line);
    let offline = round.offline.then(|| Reason::Offline(round.offline_cause.clone()).describe());
    farms
        .chain(accounts.iter().flat_map(accounts::lines))
        .chain(round.checked.iter().filter_map(line))
        .chain(offline)
        .collect()
}

/// Returns a line for each warning that the user has not seen, among the feeds just checked without
/// a failure.
async fn warning_lines(engine: &Engine, round: &Round) -> Result<Vec<String>> {
    if round.checked.is_empty() {
        return Ok(Vec::new());
    }
    let overview = engine.overviews().load().await?;
    let line = |checked: &CheckedFeed| {
        let trouble = overview.feed(checked.id)?.unseen_warning()?;
        Some(t!("cli-about", name = &checked.title, sentence = trouble.describe()))
    };
    Ok(round.checked.iter().filter(|checked| checked.failure.is_none()).filter_map(line).collect())
}

fn held_line(HeldFeed { title, step, .. }: &HeldFeed) -> String {
    let reason = step.reason.describe();
    let sentence = match step.until {
        Some(until) => t!("cli-held-until", moment = format::moment(until, now()), reason = reason),
        None => reason,
    };
    t!("cli-about", name = title, sentence = sentence)
}

/// Whether a round's summary mentions the feeds that were held back.
#[derive(Clone, Copy, PartialEq)]
enum HeldFeeds {
    Counted,
    Omitted,
}

/// Sums up a round, as in "41 checked, 12 held back by their publishers. 7 new articles."
fn summary(round: &Round, held: HeldFeeds) -> String {
    let count = round.checked.len();
    let mut parts = vec![match round.failed() {
        0 => t!("cli-count-checked", count = count),
        failed => t!("cli-count-checked-failed", count = count, failed = failed),
    }];
    if held == HeldFeeds::Counted {
        parts
            .extend(round.held_by().into_iter().map(|(cause, count)| outcomes::held(cause, count)));
    }
    let new = round.new_articles();
    t!("cli-refreshed", counts = parts.join(", "), news = t!("cli-new-articles", count = new))
}
