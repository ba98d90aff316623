//! Builds the notices and buttons for a feed that belongs, or belonged, to an account.

use iced::Element;

use super::{
    Message,
    actions::{notice, open, plain},
};
use crate::{
    engine::{FeedEdit, FeedStatus},
    gui::{screen::DialogKind, widgets::NoticeKind},
    i18n::{Describe, t},
    model::{LinkState, Reason, ServerFeedState, SyncWait},
};

pub fn offers<'a>(FeedStatus { feed, decision, .. }: &FeedStatus) -> Vec<Element<'a, Message>> {
    let Some(link) = &feed.account_link else { return Vec::new() };
    let hand = |words| plain(words, Message::Edit(FeedEdit::SyncAccount(Some(link.account))));
    let offer = |state: &ServerFeedState| match state {
        ServerFeedState::Stopped { .. } => Some(notice(
            NoticeKind::Warning,
            t!("why-server-stopped"),
            vec![plain(t!("why-ask-server"), Message::CheckNow)],
        )),
        ServerFeedState::Duplicate => Some(notice(
            NoticeKind::Plain,
            t!("account-duplicates", count = 1),
            vec![hand(t!("accounts-merge"))],
        )),
        ServerFeedState::Sync(SyncWait::Trouble(fault)) if fault.wants_password() => Some(notice(
            NoticeKind::Warning,
            t!("why-needs-sign-in"),
            vec![open(t!("accounts-sign-in-again"), DialogKind::SignIn(Some(link.account)))],
        )),
        _ => None,
    };
    let states = decision.steps.iter().filter_map(|step| {
        if let Reason::Server(on_server) = &step.reason { Some(&on_server.state) } else { None }
    });
    let aside = match (&link.rejection, link.state) {
        (Some((fault, _)), _) => Some((
            NoticeKind::Warning,
            t!("sync-rejected", title = &feed.title, cause = fault.describe()),
        )),
        (None, LinkState::LostByServer) => Some((NoticeKind::Plain, t!("why-lost"))),
        (None, LinkState::PolledHere) => Some((NoticeKind::Plain, t!("why-apart"))),
        (None, LinkState::Synced | LinkState::AwaitingMerge) => None,
    };
    let aside = aside.map(|(kind, sentence)| {
        notice(
            kind,
            sentence,
            (!link.supplies_articles()).then(|| hand(t!("why-hand-over"))).into_iter().collect(),
        )
    });
    states.filter_map(offer).chain(aside).collect()
}

pub fn release<'a>() -> Element<'a, Message> {
    plain(t!("why-poll-here"), Message::Edit(FeedEdit::SyncAccount(None)))
}

pub fn accounts<'a>() -> Element<'a, Message> {
    open(t!("command-accounts"), DialogKind::Accounts)
}
