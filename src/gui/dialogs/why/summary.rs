//! Draws the short answer, which is one sentence and the times of the last article and of the last
//! and next check.

use iced::{
    Element, Fill,
    widget::{column, container, row, space},
};

use super::Message;
use crate::{
    engine::FeedStatus,
    gui::widgets,
    i18n::{Describe, format, schedule, t},
    model::{Decision, Failure, FeedWarning, Note, Reason, Time},
};

const LINE_HEIGHT: f32 = 1.3;

/// Says what is wrong with the feed, or else why its next check is when it is.
pub fn sentence(FeedStatus { feed, decision, .. }: &FeedStatus, now: Time) -> String {
    match (&decision.warning, &feed.polling.last_failure) {
        _ if feed.sync_account().is_some() => schedule::answer(decision, now),
        (_, Some(Failure::Status { code: 401 })) => match &feed.login {
            Some(user) => t!("why-login-refused", user = user),
            None => t!("why-login-needed"),
        },
        (Some(warning), _) => warning.describe(),
        (None, Some(failure)) => failure.describe(),
        (None, None) => decision.reason.describe(),
    }
}

/// Returns the note about a hint that keeps the checks too far apart, if articles have been missed.
pub fn hint_behind_loss(decision: &Decision) -> Option<&Note> {
    let has_missed = matches!(decision.warning, Some(FeedWarning::Missed { .. }));
    decision.notes.iter().find(|note| has_missed && matches!(note, Note::Contradicted(_)))
}

/// Shows what a failing feed's server said, and what lies behind the trouble.
pub fn details<'a>(FeedStatus { feed, decision, .. }: &FeedStatus) -> Vec<Element<'a, Message>> {
    let words = feed.polling.server_message.as_ref().map(|words| {
        container(widgets::body(t!("why-servers-words", words = words)).size(13))
            .padding([8, 12])
            .width(Fill)
            .style(widgets::rounded_background(|c| c.warning_tint))
            .into()
    });
    let advice = match decision.warning {
        Some(FeedWarning::Found { .. }) => None,
        _ => schedule::advice(&feed.polling),
    };
    let advice = advice.or_else(|| hint_behind_loss(decision).map(Describe::describe));
    words.into_iter().chain(advice.map(|advice| widgets::muted(advice).into())).collect()
}

pub fn times<'a>(status: &FeedStatus, now: Time) -> Element<'a, Message> {
    let polling = &status.feed.polling;
    let past = |time: Option<Time>| match time {
        None => "–".to_owned(),
        Some(time) if (now - time).num_minutes() < 1 => t!("why-just-now"),
        Some(time) if (now - time).num_days() < 7 => format::ago(now - time),
        Some(time) => format::date(time, now),
    };
    let (next, condition) = next_check(&status.decision, now);
    // Each tile leaves room for the condition, which makes them equally tall. A tile cannot fill
    // the row's height instead, because iced gives it the height of the tiles before it.
    let room = condition.is_some().then_some(widgets::SMALL * LINE_HEIGHT);
    let tile = |name: String, value: String, condition: Option<String>| {
        let last_line: Option<Element<'a, Message>> = match condition {
            Some(condition) => Some(widgets::small(condition).line_height(LINE_HEIGHT).into()),
            None => room.map(|height| space().height(height).into()),
        };
        container(column![widgets::small(name), widgets::body(value), last_line].spacing(2))
            .padding([8, 12])
            .width(Fill)
            .style(widgets::rounded_background(|c| c.tint))
    };
    row![
        tile(t!("table-last-article"), past(polling.newest_article()), None),
        tile(t!("table-last-check"), past(polling.last_request()), None),
        tile(t!("table-next"), next, condition),
    ]
    .spacing(10)
    .into()
}

/// Words the time of the next check, and how it depends on the reader's presence if it does.
fn next_check(decision: &Decision, now: Time) -> (String, Option<String>) {
    let Some(time) = decision.next_check else { return (t!("table-never"), None) };
    if time <= now {
        return (t!("table-due"), None);
    }
    let when = if format::local_date(time) == format::local_date(now) {
        t!("why-about", clock = format::clock(time))
    } else {
        format::moment(time, now)
    };
    if matches!(decision.steps[decision.deciding].reason, Reason::Away(_)) {
        (t!("why-on-return"), Some(t!("why-at-the-latest", moment = when)))
    } else {
        (when, decision.next_check_if_away().map(|_| t!("why-or-on-return")))
    }
}
