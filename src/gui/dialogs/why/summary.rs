//! Draws the short answer, which is one sentence and the times of the last article and of the last
//! and next check.

use iced::{
    Element, Fill, Shrink,
    widget::{column, container, row},
};

use super::Message;
use crate::{
    engine::FeedStatus,
    gui::widgets,
    i18n::{Describe, failures::advice, format, schedule, t},
    model::{Attention, Decision, Failure, Reason, Time},
};

/// Says what is wrong with the feed, or else why its next check is when it is.
pub fn sentence(FeedStatus { feed, decision, .. }: &FeedStatus, now: Time) -> String {
    match (&decision.attention, &feed.polling.last_failure) {
        _ if feed.keeper().is_some() => schedule::answer(decision, now),
        (_, Some(Failure::Status { code: 401 })) => match &feed.login {
            Some(user) => t!("why-login-refused", user = user),
            None => t!("why-login-needed"),
        },
        (Some(attention), _) => attention.describe(),
        (None, Some(failure)) => failure.describe(),
        (None, None) => decision.reason.describe(),
    }
}

/// Shows what a failing feed's server said, and what the failure means.
pub fn details<'a>(FeedStatus { feed, decision, .. }: &FeedStatus) -> Vec<Element<'a, Message>> {
    let words = feed.polling.servers_words.as_ref().map(|words| {
        container(widgets::body(t!("why-servers-words", words = words)).size(13))
            .padding([8, 12])
            .width(Fill)
            .style(widgets::rounded_ground(|c| c.warning_tint))
            .into()
    });
    let is_answered = matches!(decision.attention, Some(Attention::Found { .. } | Attention::Gone));
    let advice =
        if is_answered { None } else { feed.polling.last_failure.as_ref().and_then(advice) };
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
    let card = |name: String, value: String, condition: Option<String>| {
        container(
            column![widgets::small(name), widgets::body(value), condition.map(widgets::small)]
                .spacing(2),
        )
        .padding([8, 12])
        .width(Fill)
        .style(widgets::rounded_ground(|c| c.tint))
    };
    row![
        card(t!("table-last-article"), past(polling.newest_article()), None).height(Fill),
        card(t!("table-last-check"), past(polling.last_check), None).height(Fill),
        // This card is the tallest, and gives the row its height.
        card(t!("table-next"), next, condition),
    ]
    .height(Shrink)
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
