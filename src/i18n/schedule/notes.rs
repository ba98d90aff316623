//! Words what there is to say about a feed's hints, to the user and to its publisher.

use std::fmt::Display;

use chrono::TimeDelta;

use super::times::{self, Zone};
use crate::{
    clock,
    i18n::{Describe, failures, format, t},
    model::{
        Contradiction, FeedWarning, Finding, HintKind, Hints, Note, PollState, PublisherNote,
        Reason, SiteSearch, TimeSpan,
    },
    schedule,
};

/// Says what a feed asks of readers, with a sentence for each hint that makes sense.
pub fn asks(hints: &Hints) -> Vec<String> {
    asks_with(hints, |hours| t!("asks-skip-hours", hours = Zone::local().hours(hours)))
}

fn asks_with(hints: &Hints, skip_hours: impl Fn(&[u8]) -> String) -> Vec<String> {
    let sentence = |rule| match rule {
        Reason::Ttl { minutes } => t!("asks-ttl", span = times::minutes(minutes)),
        Reason::Syndication(hint) => {
            let often = times::times_per(hint.frequency, hint.period);
            if hint.base.is_some() {
                t!("asks-syndication-slots", often = often)
            } else {
                t!("asks-syndication", often = often)
            }
        }
        Reason::SkipHours(hours) => skip_hours(&hours),
        Reason::SkipDays(days) => t!("asks-skip-days", days = times::days(times::day_set(&days))),
        other => other.describe(),
    };
    schedule::asked(hints).into_iter().map(sentence).collect()
}

/// Returns advice for a failing feed. One that has never worked has not moved, and has no articles
/// to keep.
pub fn advice(polling: &PollState) -> Option<String> {
    let failure = polling.last_failure.as_ref()?;
    if polling.gone || failure.may_have_moved() && polling.last_success.is_none() {
        return None;
    }
    if let Some(SiteSearch::Declared(url)) = &polling.site_search
        && failure.is_unmatched_page()
    {
        return Some(t!("attention-page-has-feed", address = url.as_str()));
    }
    failures::advice(failure)
}

/// Writes the whole note to a publisher as plain text, ready to copy.
pub fn note_for_publisher(note: &PublisherNote, feed_url: impl Display) -> String {
    let bullets = |heading: String, items: Vec<String>| {
        items.iter().fold(heading, |text, item| text + "\n- " + item)
    };
    let mut paragraphs = vec![t!("publisher-heading", address = feed_url.to_string())];
    if !note.fetched {
        paragraphs.push(t!("publisher-unchecked"));
        return paragraphs.join("\n\n");
    }
    paragraphs.push(if note.findings.is_empty() {
        t!("publisher-no-findings")
    } else {
        bullets(t!("publisher-findings"), note.findings.iter().map(Finding::describe).collect())
    });
    if note.xml.is_empty() {
        paragraphs.push(t!("publisher-too-few"));
    } else {
        // The hours are given in GMT, since the publisher may live in any zone.
        let in_gmt = |hours: &[u8]| t!("publisher-skip-hours", hours = Zone::GMT.hours(hours));
        let meaning = bullets(t!("publisher-meaning"), asks_with(&note.suggested, in_gmt));
        paragraphs.extend([t!("publisher-xml"), note.xml.join("\n"), meaning]);
    }
    paragraphs.join("\n\n")
}

/// Returns a hint's name in HTTP or XML, which is the same in every language.
fn name(hint: HintKind) -> &'static str {
    match hint {
        HintKind::Cache => "Cache-Control",
        HintKind::Ttl => "<ttl>",
        HintKind::Syndication => "<sy:updateFrequency>",
        HintKind::RetryAfter => "Retry-After",
        HintKind::SkipHours => "<skipHours>",
        HintKind::SkipDays => "<skipDays>",
    }
}

fn ends(TimeSpan { from, to }: TimeSpan) -> [String; 2] {
    [from, to].map(|time| format::date_time(time, clock::now()))
}

impl Describe for Note {
    fn describe(&self) -> String {
        match *self {
            Self::Capped { hint: HintKind::Cache, limit } => {
                t!("note-cache-capped", span = format::span(limit))
            }
            Self::Capped { hint, limit } => {
                let hint =
                    if hint == HintKind::Syndication { "<sy:updatePeriod>" } else { name(hint) };
                t!("note-capped", hint = hint, span = format::span(limit))
            }
            Self::Senseless(hint @ (HintKind::SkipHours | HintKind::SkipDays)) => {
                t!("note-skips-all", hint = name(hint))
            }
            Self::Senseless(hint) => t!("note-zero", hint = name(hint)),
            Self::Unreadable(hint) => t!("note-unreadable", hint = name(hint)),
            Self::Missed(stretch) => {
                let [from, to] = ends(stretch);
                t!("note-missed", from = from, to = to)
            }
            Self::Waited(stretch) => {
                let [from, to] = ends(stretch);
                t!("note-waited", from = from, to = to)
            }
            Self::IfAway(latest) => {
                t!("note-if-away", moment = format::moment(latest, clock::now()))
            }
            Self::Quiet { newest: Some(newest) } => {
                t!("note-quiet-since", date = format::date(newest, clock::now()))
            }
            Self::Quiet { newest: None } => t!("note-quiet"),
            Self::Dismissed => t!("note-dismissed"),
            Self::SwitchedOff => t!("note-switched-off"),
            Self::Contradicted(how) => t!("note-contradicted", contradiction = how.describe()),
        }
    }
}

impl Describe for Contradiction {
    fn describe(&self) -> String {
        match *self {
            Self::Wait { asked, gap } => {
                t!("contradiction-wait", span = format::span(asked), often = times::often(gap))
            }
            Self::Skips { percent } => t!("contradiction-skips", percent = percent),
        }
    }
}

impl Describe for FeedWarning {
    fn describe(&self) -> String {
        match self {
            Self::Gone => t!("attention-gone"),
            Self::Finished => t!("attention-finished"),
            Self::Found { url, is_for_page: true } => {
                t!("attention-page-has-feed", address = url.as_str())
            }
            Self::Found { url, .. } => t!("attention-found", address = url.as_str()),
            Self::HostDown { failure, lasted } => {
                t!("attention-host-down", span = format::span(*lasted), detail = failure.describe())
            }
            Self::Refused { lasted } => t!("attention-refused", span = format::span(*lasted)),
            Self::NoPassword => t!("attention-no-password"),
            Self::ServerStopped { error } if error.is_empty() => t!("attention-server-stopped"),
            Self::ServerStopped { error } => t!(
                "reason-detail",
                sentence = t!("attention-server-stopped"),
                detail = t!("server-error", words = error)
            ),
            Self::Failing { failure, lasted } if lasted.num_days() == 0 => failure.describe(),
            Self::Failing { failure, lasted } => {
                t!("attention-failing", span = format::span(*lasted), detail = failure.describe())
            }
            Self::NeverWorked { failure } => {
                t!("attention-never-worked", detail = failure.describe())
            }
            Self::Stopped { silence } => {
                // Only whole days count, as they do in the feed's pattern.
                t!("attention-stopped", span = format::span(TimeDelta::days(silence.num_days())))
            }
            Self::Missed { while_running: false } => t!("attention-missed"),
            Self::Missed { while_running: true } => t!("attention-missed-running"),
            Self::Moved { from } => t!("attention-moved", address = from.as_str()),
            Self::Contradicted(how) => Note::Contradicted(*how).describe(),
        }
    }
}

impl Describe for Finding {
    fn describe(&self) -> String {
        match *self {
            Self::NoValidators { bytes } => {
                t!("publisher-no-validators", size = format::size(bytes))
            }
            Self::ValidatorsIgnored { bytes } => {
                t!("publisher-validators-ignored", size = format::size(bytes))
            }
            Self::NoCompression { bytes } => {
                t!("publisher-no-compression", size = format::size(bytes))
            }
            Self::Unreadable(hint) => t!("publisher-unreadable", hint = name(hint)),
            Self::NoHints => t!("publisher-no-hints"),
            Self::Senseless(hint @ (HintKind::SkipHours | HintKind::SkipDays)) => {
                t!("publisher-skips-all", hint = name(hint))
            }
            Self::Senseless(hint) => t!("publisher-zero", hint = name(hint)),
            Self::Contradicted(how) => how.describe(),
        }
    }
}
