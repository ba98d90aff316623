//! Implements `betimes why`, which explains a feed's next check in full.

use chrono::{Weekday, WeekdaySet};

use super::{
    error::Result,
    json,
    output::{self, say, table, wrapped},
};
use crate::{
    clock::now,
    engine::{Engine, Explanation, FeedStatus},
    i18n::{Describe, failures::failure_label, format, schedule, sharing, t},
    model::{
        AccountLink, Decision, Failure, FeedWarning, Note, PageFault, PastCheck, PostingPattern,
        Reason, SiteSearch, Time, Week, WeekHour,
    },
};

/// The bars of the week's chart, from an hour with no posts to the feed's busiest hour.
const POSTING: [char; 5] = ['·', '▂', '▄', '▆', '█'];
const CHECK: char = '*';
const SKIPPED: char = 'x';

pub async fn run(engine: &Engine, name: &str, as_json: bool, for_publisher: bool) -> Result {
    let explanation =
        engine.overviews().explain(engine.subscriptions().find(name).await?.id).await?;
    if as_json {
        output::json(&json::why(&explanation, now()))
    } else if for_publisher {
        say(&schedule::note_for_publisher(&explanation.for_publisher, &explanation.status.feed.url))
    } else {
        say(&paragraphs(&explanation, now()).join("\n\n"))
    }
}

fn paragraphs(explanation: &Explanation, now: Time) -> Vec<String> {
    let Explanation { status: FeedStatus { feed, decision, .. }, pattern, history, .. } =
        explanation;
    // The answer itself says that a feed is gone or finished.
    let has_ended = matches!(decision.reason, Reason::Gone | Reason::Finished);
    let is_in_answer = |warning: &&FeedWarning| {
        has_ended && matches!(warning, FeedWarning::Gone | FeedWarning::Finished)
    };
    let mut warning =
        decision.warning.as_ref().filter(|warning| !is_in_answer(warning)).map(Describe::describe);
    let is_quiet = matches!(pattern, PostingPattern::Quiet { .. });
    let notes =
        decision.notes.iter().filter(|note| !(is_quiet && matches!(note, Note::Quiet { .. })));
    let notes: Vec<_> =
        notes.map(Describe::describe).filter(|note| Some(note) != warning.as_ref()).collect();
    let failure = feed.polling.last_failure.as_ref();
    let answer = match failure {
        Some(_) => schedule::timing(decision, now),
        None => schedule::answer(decision, now),
    };

    let mut paragraphs = vec![format!("{}\n{}", feed.title, feed.url)];
    if let Some(failure) = failure {
        let repair = if feed.is_page() {
            // The warning names the command for a page that has become a feed.
            let is_feed = *failure == Failure::Page { fault: PageFault::IsFeed };
            (failure.is_unmatched_page() && !is_feed)
                .then(|| t!("cli-why-choose-again", id = feed.id.to_string()))
        } else {
            failure.may_have_moved().then(|| t!("cli-why-repair", id = feed.id.to_string()))
        };
        // A warning that includes the failure takes the failure's place, so that it is not said
        // twice.
        let lead = warning.take_if(|warning| warning.contains(&failure.describe()));
        let lead = lead.or_else(|| (decision.reason != Reason::Gone).then(|| failure.describe()));
        let sentences: Vec<_> =
            lead.into_iter().chain(schedule::advice(&feed.polling)).chain(repair).collect();
        if has_ended {
            paragraphs.push(wrapped(&answer, ""));
        }
        paragraphs.push(wrapped(&sentences.join(" "), ""));
        // The server's words stay on one line, so that a script can find them.
        let words = feed.polling.server_message.as_ref();
        paragraphs.extend(words.map(|words| t!("why-servers-words", words = words)));
    }
    if failure.is_none() || !has_ended {
        paragraphs.push(wrapped(&answer, ""));
    }
    if feed.sync_account().is_none()
        && let Some(trouble) = &warning
    {
        paragraphs.push(wrapped(trouble, "! "));
    }
    if let Some(AccountLink { rejection: Some((fault, _)), .. }) = &feed.account_link {
        paragraphs.push(wrapped(
            &t!("sync-rejected", title = &feed.title, cause = fault.describe()),
            "! ",
        ));
    }
    if matches!(decision.warning, Some(FeedWarning::ServerStopped { .. })) {
        paragraphs.push(wrapped(&t!("cli-why-server-stopped", id = feed.id.to_string()), ""));
    }
    if matches!(decision.warning, Some(FeedWarning::Stopped { .. })) {
        paragraphs.push(wrapped(&t!("cli-why-stopped", id = feed.id.to_string()), ""));
    }
    let has_feed = matches!(feed.polling.site_search, Some(SiteSearch::Declared(_)));
    if (has_feed || matches!(decision.warning, Some(FeedWarning::Found { .. })))
        && !failure.is_some_and(Failure::may_have_moved)
    {
        paragraphs.push(wrapped(&t!("cli-why-found", id = feed.id.to_string()), ""));
    }
    if let Some(page) = &feed.options.page {
        paragraphs.push(wrapped(&t!("why-page-selector", selector = &page.selector), ""));
    }
    paragraphs.push(wrapped(&sharing::verdict(feed.sharing_reason()), ""));
    paragraphs.push(chain(decision, &answer, failure.is_some(), now));
    paragraphs.extend(notes.iter().map(|note| wrapped(note, "")));
    let is_pattern_said = answer.contains(&pattern.describe())
        || is_quiet && (failure.is_some() || matches!(decision.reason, Reason::Rhythm { .. }));
    let heading = if is_pattern_said {
        t!("cli-why-week")
    } else {
        t!("cli-why-pattern", pattern = pattern.describe())
    };
    paragraphs.push(wrapped(&heading, ""));
    paragraphs.push(week(&explanation.week));
    if !history.is_empty() {
        paragraphs.push(checks(history, failure, now));
    }
    paragraphs
}

fn chain(decision: &Decision, answer: &str, is_failing: bool, now: Time) -> String {
    let mut lines = vec![t!("cli-why-rules")];
    for (index, step) in decision.steps.iter().enumerate() {
        let asked = match step.until {
            None if matches!(step.reason, Reason::Server(_)) => String::new(),
            Some(until) if until > now => {
                t!("cli-why-not-before", time = format::date_time(until, now))
            }
            Some(_) => t!("cli-why-no-wait"),
            None => t!("cli-why-no-check"),
        };
        let marker = if index == decision.deciding { '→' } else { ' ' };
        let sentence = match &step.reason {
            // A feed's silence is measured only up to its last successful check.
            Reason::Rhythm { rhythm, .. }
                if is_failing && matches!(rhythm.pattern, PostingPattern::Quiet { .. }) =>
            {
                t!("cli-why-was-quiet")
            }
            reason => schedule::rule(reason, answer),
        };
        lines.push(wrapped(&sentence, &format!("{marker} {}. ", index + 1)));
        let details = step
            .reason
            .publishers_words()
            .into_iter()
            .chain([asked])
            .filter(|detail| !detail.is_empty());
        lines.extend(details.map(|detail| wrapped(&detail, "       ")));
    }
    lines.join("\n")
}

fn week(week: &Week) -> String {
    let hours: Vec<String> = (0..24).map(|hour| format!("{hour:02}")).collect();
    let days = WeekdaySet::ALL
        .iter(Weekday::Mon)
        .zip(&week.days)
        .map(|(day, hours)| [format::short_weekday(day), hours.map(cell).join(" ")]);
    let legend = t!(
        "cli-why-legend",
        posts = String::from_iter(&POSTING[1..]),
        check = CHECK.to_string(),
        skipped = SKIPPED.to_string()
    );
    let picture = table([[String::new(), hours.join(" ")]].into_iter().chain(days));
    format!("{picture}\n{}", wrapped(&legend, ""))
}

fn cell(hour: WeekHour) -> String {
    let level = (hour.posting.clamp(0.0, 1.0) * (POSTING.len() - 1) as f32).round() as usize;
    let mark = match hour {
        WeekHour { check: true, .. } => CHECK,
        WeekHour { skipped: true, .. } => SKIPPED,
        _ => ' ',
    };
    String::from_iter([POSTING[level], mark])
}

/// Lists past checks. The `present` failure has been described above, and is only named.
fn checks(history: &[PastCheck], present: Option<&Failure>, now: Time) -> String {
    let heading = [
        t!("cli-column-checked"),
        t!("cli-column-status"),
        t!("cli-column-new"),
        t!("cli-column-size"),
        t!("cli-column-took"),
        String::new(),
    ];
    let rows = history.iter().map(|check| {
        [
            format::date_time(check.at, now),
            check.status.map(|status| status.to_string()).unwrap_or_default(),
            check.new.to_string(),
            format::size(check.bytes),
            t!("cli-millis", count = check.millis),
            match &check.failure {
                Some(failure) if Some(failure) == present => failure_label(failure),
                Some(failure) => failure.describe(),
                None => String::new(),
            },
        ]
    });
    table([heading].into_iter().chain(rows))
}
