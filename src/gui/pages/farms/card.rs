//! Draws the card of one followed farm, with when it is asked next and why, what it offers, and
//! what can be done with it.

use iced::{
    Element, Fill,
    widget::{column, container},
};

use super::{Followed, Message};
use crate::{
    engine::{FarmStatus, FarmSyncResult},
    gui::{
        dialogs::parts,
        screen::DialogKind,
        theme::{self, Colors},
        widgets::{self, ButtonKind, NoticeKind},
    },
    i18n::{Describe, farm_reason, format, t},
    model::{Reason, Time},
};

pub fn view<'a>(
    status: &'a FarmStatus,
    synced: Option<&FarmSyncResult>,
    now: Time,
) -> Element<'a, Message> {
    let farm = &status.farm;
    let id = farm.id;
    let count = farm.listed;
    let offer = if farm.db_transfer {
        t!("farms-lists-with-archives", count = count)
    } else {
        t!("farms-lists-without-archives", count = count)
    };
    let review = widgets::checkbox(t!("farms-review-first"), farm.review, move |review| {
        Message::Follow { id, review }
    });
    let review = if farm.review && status.undecided > 0 {
        parts::explained(review, t!("farms-review-hint"))
    } else {
        column![review].into()
    };
    let open = |kind, words, to| widgets::text_button(kind, words, Message::Open(to));
    let unfollow = Message::Unfollow(Followed { id, name: farm.name.clone(), review: farm.review });
    let actions = [
        (status.undecided > 0).then(|| {
            open(
                ButtonKind::Primary,
                t!("farms-review", count = status.undecided),
                DialogKind::ReviewFarm(id),
            )
        }),
        Some(open(ButtonKind::Plain, t!("farms-browse"), DialogKind::BrowseFarm(id))),
        Some(widgets::text_button(ButtonKind::Danger, t!("farms-unfollow"), unfollow)),
    ];
    let content = column![
        column![
            widgets::line(&farm.name).font(theme::bold()),
            widgets::line(farm.url.as_str()).small()
        ],
        column![widgets::body(offer), next_check(status, now)].spacing(4),
        review,
        parts::buttons(actions.into_iter().flatten()),
        synced.map(|result| outcome(result, now)),
    ];
    container(content.spacing(10))
        .padding(16)
        .width(Fill)
        .style(|theme| widgets::card(theme).border(widgets::edge(Colors::of(theme).rule)))
        .into()
}

fn next_check<'a>(status: &FarmStatus, now: Time) -> Element<'a, Message> {
    let reason = farm_reason(status);
    let sentence = match status.decision.next_check {
        Some(time) if time > now => {
            t!("farms-next", moment = format::moment(time, now), reason = reason)
        }
        Some(_) => t!("farms-due", reason = reason),
        None => t!("farms-stopped", reason = reason),
    };
    if matches!(status.decision.reason, Reason::Error { .. } | Reason::Gone) {
        widgets::notice(NoticeKind::Warning, widgets::body(sentence))
    } else {
        widgets::muted(sentence).into()
    }
}

fn outcome<'a>(result: &FarmSyncResult, now: Time) -> Element<'a, Message> {
    let (kind, sentence) = match result {
        FarmSyncResult::Synced { added } => (NoticeKind::Good, t!("farms-synced", count = *added)),
        FarmSyncResult::Failed(failure) => (NoticeKind::Error, failure.describe()),
        FarmSyncResult::TooSoon { until } if *until == Time::MAX_UTC => {
            (NoticeKind::Plain, t!("farms-held"))
        }
        FarmSyncResult::TooSoon { until } => {
            (NoticeKind::Plain, t!("farms-held-until", moment = format::moment(*until, now)))
        }
    };
    widgets::notice(kind, widgets::body(sentence))
}
