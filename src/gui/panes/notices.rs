//! What the window says unasked: the outcome of an action, and feeds that need attention.

use iced::{
    Alignment, Element, Fill,
    widget::{container, row},
};

use crate::{
    engine::{AccountSync, FeedEdit, Refresh, Report, Round, SyncOutcome},
    gui::{
        commands::Command,
        kit::{self, Icon, Weight},
        screen::{Context, NewAddress, Opening, Request},
        source::Source,
    },
    i18n::{Describe, accounts, format, outcomes, t},
    model::{Attention, FeedId, HeldBy, Reason, Time},
};

#[derive(Debug, Clone, PartialEq)]
pub struct Toast {
    pub sentence: String,
    /// It stays until it is dismissed.
    pub is_important: bool,
    pub offer: Option<Command>,
}

impl Toast {
    pub fn new(sentence: String) -> Self {
        Self { sentence, is_important: false, offer: None }
    }

    pub fn important(sentence: String) -> Self {
        Self { is_important: true, ..Self::new(sentence) }
    }

    pub fn offering(self, command: Command) -> Self {
        Self { offer: Some(command), ..self }
    }

    /// What the user should hear of a sync, even of one that they did not ask for.
    pub fn of_syncs(syncs: &[AccountSync]) -> Option<Self> {
        let first = syncs.iter().flat_map(|sync| accounts::surprises(&sync.done)).next()?;
        Some(Self::important(first).offering(Command::Open(Opening::Accounts)))
    }

    pub fn of_report(what: &Refresh, report: &Report, now: Time) -> Self {
        let is_all_served = report.round.checked.is_empty()
            && report.round.held_by().keys().all(|cause| *cause == HeldBy::Server);
        let troubled = report.accounts.iter().find(|sync| sync.outcome != SyncOutcome::InStep);
        let told = troubled
            .or(report.accounts.first().filter(|_| is_all_served))
            .map(|sync| Self::new(sync.describe()));
        Self::of_syncs(&report.accounts)
            .or(told)
            .unwrap_or_else(|| Self::of_refresh(what, &report.round, now))
    }

    /// What a refresh did, and what it held back.
    pub fn of_refresh(what: &Refresh, round: &Round, now: Time) -> Self {
        let why = |id| Command::Open(Opening::Why(id));
        match (what, &round.checked[..], &round.held[..]) {
            _ if round.offline_cause.is_some() => {
                Self::new(Reason::Offline(round.offline_cause.clone()).describe())
            }
            _ if round.offline => Self::new(t!("refresh-offline")),
            (Refresh::Now(_), [feed], []) => match &feed.failure {
                Some(failure) => {
                    Self::new(t!("refresh-failed", title = &feed.title, cause = failure.describe()))
                        .offering(why(feed.id))
                }
                None => Self::new(t!("refresh-one", title = &feed.title, count = feed.new)),
            },
            (Refresh::Now(_), [], [feed]) => {
                let until = feed
                    .step
                    .until
                    .map(|until| t!("refresh-until", moment = format::moment(until, now)));
                let cause = [Some(feed.step.reason.describe()), until]
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
                    .join(" ");
                Self::new(t!("refresh-held", title = &feed.title, cause = cause))
                    .offering(why(feed.id))
            }
            (_, checked, held) => {
                let failed = round.failed();
                let parts = [
                    Some(t!("refresh-checked", count = checked.len())),
                    (!checked.is_empty()).then(|| t!("refresh-new", count = round.new_articles())),
                    (failed > 0).then(|| t!("refresh-failures", count = failed)),
                ];
                let causes =
                    round.held_by().into_iter().map(|(cause, count)| outcomes::held(cause, count));
                let toast = Self::new(
                    parts.into_iter().flatten().chain(causes).collect::<Vec<_>>().join(", ") + ".",
                );
                if failed + held.len() > 0 {
                    toast.offering(Command::Go(Source::Schedule))
                } else {
                    toast
                }
            }
        }
    }

    /// `None` dismisses it.
    pub fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Option<Command>> {
        let symbol = (self.is_important && self.offer != Some(Command::KeepRunning))
            .then(|| kit::icon(Icon::CircleAlert).style(kit::toned(|c| c.danger)));
        let offer = self.offer.as_ref().map(|command| {
            kit::text_button(
                Weight::Link,
                command.label(context.overview),
                Some(Some(command.clone())),
            )
        });
        let widest = (context.size.width - 260.0).clamp(160.0, 520.0);
        let dismiss = kit::icon_button(Weight::Quiet, Icon::X, t!("dismiss"), Some(None));
        let content = row![
            symbol,
            container(kit::announced(kit::body(&self.sentence))).max_width(widest),
            offer,
            dismiss
        ];
        container(content.spacing(8).align_y(Alignment::Center))
            .padding(iced::padding::all(6).left(14))
            .style(kit::card)
            .into()
    }
}

/// Trouble that the user has not been told of, with its fix. Any of the buttons settles it.
pub fn attention(context: Context<'_>) -> Option<Element<'_, Vec<Request>>> {
    let unnoticed = context
        .overview
        .feeds
        .iter()
        .filter_map(|status| Some((&status.feed, status.unnoticed()?)));
    let unnoticed: Vec<_> = unnoticed.collect();
    let ids: Vec<FeedId> = unnoticed.iter().map(|(feed, _)| feed.id).collect();
    let edit = |edits| Request::Edit(ids.clone(), edits);
    let noticed = || edit(vec![FeedEdit::Noticed]);
    let (sentence, fix, look) = match unnoticed[..] {
        [] => return None,
        [(feed, attention)] => {
            let fix = match attention {
                Attention::Gone | Attention::Finished | Attention::Stale { .. } => {
                    Some((t!("command-unsubscribe"), vec![Request::Remove(ids.clone())]))
                }
                Attention::Dormant => {
                    Some((t!("attention-wake"), vec![edit(vec![FeedEdit::Resume])]))
                }
                Attention::Found { url } => {
                    let found = Opening::Readdress(feed.id, NewAddress::Known(url.to_string()));
                    Some((t!("readdress-see-found"), vec![noticed(), Request::Open(found)]))
                }
                Attention::Failing { .. }
                | Attention::HostDown { .. }
                | Attention::ServerStopped { .. } => {
                    Some((t!("command-check-now"), vec![noticed(), Request::CheckNow(ids.clone())]))
                }
                Attention::Contradicted(_) => Some((
                    t!("attention-ignore-hints"),
                    vec![edit(vec![FeedEdit::IgnoreHints(true)])],
                )),
                Attention::NoPassword => Some((
                    t!("attention-enter-password"),
                    vec![noticed(), Request::Open(Opening::FeedSettings(feed.id))],
                )),
                Attention::Moved { .. } | Attention::Refused { .. } => None,
            };
            (
                t!("attention-one", title = &feed.title, trouble = attention.describe()),
                fix,
                Command::Open(Opening::Why(feed.id)),
            )
        }
        _ if unnoticed
            .iter()
            .all(|(_, attention)| matches!(attention, Attention::Stale { .. })) =>
        {
            let prune = (t!("attention-prune"), vec![Request::Remove(ids.clone())]);
            (
                t!("attention-several-stale", count = ids.len()),
                Some(prune),
                Command::Go(Source::Schedule),
            )
        }
        _ => (t!("attention-several", count = ids.len()), None, Command::Go(Source::Schedule)),
    };
    let content = row![
        kit::icon(Icon::TriangleAlert).style(kit::toned(|c| c.warning)),
        kit::announced(kit::line(sentence).size(13.0).lines(3)),
        fix.map(|(words, requests)| kit::text_button(Weight::Plain, words, requests)),
        kit::text_button(
            Weight::Link,
            look.label(context.overview),
            vec![noticed(), Request::Perform(look)]
        ),
        kit::icon_button(Weight::Quiet, Icon::X, t!("dismiss"), vec![noticed()]),
    ];
    let bar = container(content.spacing(10).align_y(Alignment::Center))
        .padding(iced::padding::all(6).left(16))
        .width(Fill);
    Some(bar.style(kit::ground(|c| c.warning_tint)).into())
}
