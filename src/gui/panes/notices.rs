//! This module holds what the window says unasked: toasts with the outcome of an action, and the
//! bar for feeds that need attention.

use iced::{
    Alignment, Element, Fill, Length, Padding,
    widget::{Row, container, row, space},
};

use crate::{
    engine::{AccountSync, FeedEdit, Overview, Refresh, RefreshReport, Round, SyncOutcome},
    gui::{
        commands::Command,
        dialogs::why::first_remedy,
        screen::{Context, DialogKind, Request},
        source::Source,
        widgets::{self, ButtonKind, Icon},
    },
    i18n::{Describe, accounts, format, t},
    model::{ArticleId, FeedId, HeldBy, Reason, Time},
};

/// A toast and a warning take turns in one place, and so have the same padding.
const BAR_PADDING: Padding = Padding { top: 3.0, right: 8.0, bottom: 3.0, left: 16.0 };

#[derive(Debug, Clone, PartialEq)]
pub struct Toast {
    pub sentence: String,
    /// An important toast stays until it is dismissed.
    pub is_important: bool,
    pub offer: Option<Command>,
    pub subject: Option<Subject>,
}

/// A subject is what a toast is about. The toast leaves when its subject does.
#[derive(Debug, Clone, PartialEq)]
pub enum Subject {
    /// The toast is about this source, with this article open in it.
    Place(Source, Option<ArticleId>),
    Dialog,
    Feed(FeedId),
    Accounts,
    PausedChecks,
    FailedServer,
    NotRunningInBackground,
}

impl Toast {
    pub fn new(sentence: String) -> Self {
        Self { sentence, is_important: false, offer: None, subject: None }
    }

    pub fn important(sentence: String) -> Self {
        Self { is_important: true, ..Self::new(sentence) }
    }

    pub fn offering(self, command: Command) -> Self {
        Self { offer: Some(command), ..self }
    }

    pub fn about(self, subject: Subject) -> Self {
        Self { subject: Some(subject), ..self }
    }

    /// Returns a toast for anything surprising that a sync did, which the user should hear even of
    /// a sync that they did not ask for.
    pub fn of_syncs(syncs: &[AccountSync]) -> Option<Self> {
        let first = syncs.iter().flat_map(|sync| accounts::sync_warnings(&sync.done)).next()?;
        Some(
            Self::important(first)
                .offering(Command::Open(DialogKind::Accounts))
                .about(Subject::Accounts),
        )
    }

    pub fn of_report(
        what: &Refresh,
        report: &RefreshReport,
        overview: &Overview,
        now: Time,
    ) -> Self {
        let is_all_served = report.round.checked.is_empty()
            && report.round.held_by().keys().all(|cause| *cause == HeldBy::Server);
        let troubled = report.accounts.iter().find(|sync| sync.outcome != SyncOutcome::InStep);
        let served = if is_all_served { report.accounts.first() } else { None };
        let told = troubled.or(served).map(|sync| Self::new(sync.describe()));
        Self::of_syncs(&report.accounts)
            .or(told)
            .unwrap_or_else(|| Self::of_refresh(what, &report.round, overview, now))
    }

    /// Returns a toast that says what a refresh has brought, or why it was not made.
    fn of_refresh(what: &Refresh, round: &Round, overview: &Overview, now: Time) -> Self {
        let why = |id| Command::Open(DialogKind::Why(id));
        match (what, &round.checked[..], &round.held[..]) {
            _ if round.offline_cause.is_some() => {
                Self::new(Reason::Offline(round.offline_cause.clone()).describe())
            }
            _ if round.offline => Self::new(t!("refresh-offline")),
            (Refresh::Now(_), [feed], []) => match &feed.failure {
                Some(failure) => {
                    Self::new(t!("refresh-failed", title = &feed.title, cause = failure.describe()))
                        .offering(why(feed.id))
                        .about(Subject::Feed(feed.id))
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
                    .about(Subject::Feed(feed.id))
            }
            (Refresh::All, ..) if overview.settings.paused => Self::new(t!("polling-all-paused"))
                .offering(Command::PauseAll)
                .about(Subject::PausedChecks),
            (_, checked, _) => {
                let news = match round.new_articles() {
                    0 => t!("refresh-nothing-new"),
                    count => t!("refresh-new", count = count),
                };
                let checks = overview.feeds.iter().map(|status| status.feed.polling.last_check);
                let when = match checks.max().flatten() {
                    _ if round.failed() > 0 => Some(t!("refresh-failures", count = round.failed())),
                    Some(last) if checked.is_empty() && (now - last).num_minutes() > 0 => {
                        Some(t!("refresh-last-checked", ago = format::ago(now - last)))
                    }
                    None if checked.is_empty() => None,
                    _ => Some(t!("refresh-just-checked")),
                };
                let toast = Self::new([news].into_iter().chain(when).collect::<Vec<_>>().join(" "));
                if round.failed() > 0 {
                    toast.offering(Command::Go(Source::Schedule))
                } else {
                    toast
                }
            }
        }
    }

    /// Draws the toast as a bar below the panes.
    pub fn bar<'a>(&'a self, context: Context<'a>) -> Element<'a, Option<Command>> {
        let bar = container(self.content(context.size.width, Fill, context))
            .padding(BAR_PADDING)
            .width(Fill);
        bar.style(widgets::background(|c| c.tint)).into()
    }

    /// Draws the toast as a card, which stands below a dialog.
    pub fn card<'a>(&'a self, context: Context<'a>) -> Element<'a, Option<Command>> {
        container(self.content(context.size.width.min(780.0), Length::Shrink, context))
            .padding(iced::padding::all(6).left(14))
            .style(widgets::card)
            .into()
    }

    /// The message is the offered command, or `None` when the user dismisses the toast. `gap`
    /// stands before the button that does so.
    fn content<'a>(
        &'a self,
        width: f32,
        gap: Length,
        context: Context<'a>,
    ) -> Row<'a, Option<Command>> {
        let symbol = (self.is_important && self.offer != Some(Command::KeepRunning))
            .then(|| widgets::icon(Icon::CircleAlert).style(widgets::text_color(|c| c.danger)));
        let offer = self.offer.as_ref().map(|command| {
            widgets::text_button(
                ButtonKind::Link,
                command.label(context.overview),
                Some(Some(command.clone())),
            )
        });
        let widest = (width - 260.0).max(160.0);
        let dismiss = widgets::icon_button(ButtonKind::Quiet, Icon::X, t!("dismiss"), Some(None));
        let content = row![
            symbol,
            container(widgets::announced(widgets::body(&self.sentence))).max_width(widest),
            offer,
            space().width(gap),
            dismiss
        ];
        content.spacing(8).align_y(Alignment::Center)
    }
}

/// Draws the bar of warnings, as long as there is one that the user has not acknowledged. Any of
/// its buttons hides the bar.
pub fn warning_bar(context: Context<'_>) -> Option<Element<'_, Vec<Request>>> {
    let warnings: Vec<_> = context.overview.warnings().collect();
    let unseen_warning = warnings.iter().filter(|(status, _)| status.unseen_warning().is_some());
    let ids: Vec<FeedId> = unseen_warning.map(|(status, _)| status.feed.id).collect();
    let acknowledge = || Request::Edit(ids.clone(), vec![FeedEdit::AcknowledgeWarning]);
    let (sentence, fix, look) = match warnings[..] {
        _ if ids.is_empty() => return None,
        [(status, warning)] => (
            t!("attention-one", title = &status.feed.title, trouble = warning.describe()),
            first_remedy(status, context.overview),
            Command::Open(DialogKind::Why(status.feed.id)),
        ),
        _ => (t!("attention-several", count = warnings.len()), None, Command::Go(Source::Schedule)),
    };
    let content = row![
        widgets::icon(Icon::TriangleAlert).style(widgets::text_color(|c| c.warning)),
        widgets::announced(widgets::line(sentence).size(13.0).lines(3)),
        fix.map(|(words, request)| widgets::text_button(
            ButtonKind::Plain,
            words,
            vec![acknowledge(), request]
        )),
        widgets::text_button(
            ButtonKind::Link,
            if warnings.len() == 1 { look.label(context.overview) } else { t!("attention-review") },
            vec![acknowledge(), Request::Perform(look)]
        ),
        widgets::icon_button(ButtonKind::Quiet, Icon::X, t!("dismiss"), vec![acknowledge()]),
    ];
    let bar =
        container(content.spacing(10).align_y(Alignment::Center)).padding(BAR_PADDING).width(Fill);
    Some(bar.style(widgets::background(|c| c.warning_tint)).into())
}
