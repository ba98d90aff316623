//! This module draws the status bar, which says what is being checked and what comes next.

use iced::{
    Alignment, Element, Fill, Shrink,
    widget::{button, container, row, space},
};

use crate::{
    engine::{AccountStatus, Overview, Progress},
    gui::{
        commands::Command,
        screen::{Context, DialogKind},
        widgets::{self, ButtonKind, Icon},
    },
    i18n::{Describe, format, t},
    model::Reason,
};

pub const HEIGHT: f32 = 28.0;

pub fn view(progress: Progress, can_stop: bool, context: Context<'_>) -> Element<'_, Command> {
    let overview = context.overview;
    let link = |words: String, kind, command| {
        let words = widgets::line(words).size(widgets::SMALL).width(Shrink);
        let words = if kind == ButtonKind::Quiet { words.small() } else { words };
        let link = button(words).padding([3, 6]).style(widgets::button_style(kind));
        widgets::pressable(link, Some(command))
    };
    let warning = |symbol, words| {
        row![
            widgets::icon(symbol).size(13).style(widgets::text_color(|c| c.warning)),
            widgets::small(words)
        ]
    };
    let is_waiting =
        overview.feeds.iter().any(|status| matches!(status.decision.reason, Reason::Away(_)));
    let state = if progress.total > 0 {
        row![
            widgets::small(t!("status-checking", done = progress.done + 1, total = progress.total)),
            widgets::progress(progress.done as f32 / progress.total as f32).length(110),
            can_stop.then(|| link(t!("command-stop"), ButtonKind::Link, Command::StopRefresh)),
        ]
    } else if let Some(progress) =
        overview.accounts.iter().find_map(|status| status.progress.filter(|it| it.total > 1))
    {
        row![
            widgets::small(t!("sync-progress", done = progress.done, total = progress.total)),
            widgets::progress(progress.done as f32 / progress.total as f32).length(110)
        ]
    } else if overview.settings.paused {
        warning(Icon::Pause, t!("status-paused")).push(link(
            t!("command-resume"),
            ButtonKind::Link,
            Command::PauseAll,
        ))
    } else if overview.offline {
        let cause =
            overview.offline_cause.clone().map(|cause| Reason::Offline(Some(cause)).describe());
        warning(Icon::WifiOff, cause.unwrap_or_else(|| t!("status-offline"))).push(link(
            t!("status-try-again"),
            ButtonKind::Link,
            Command::RefreshAll,
        ))
    } else if let Some(words) =
        overview.accounts.iter().find_map(|status| account_warning(status, overview))
    {
        warning(Icon::CloudAlert, words).push(link(
            t!("command-accounts"),
            ButtonKind::Link,
            Command::Open(DialogKind::Accounts),
        ))
    } else if is_waiting {
        row![
            widgets::icon(Icon::Moon).size(13).style(widgets::text_color(|c| c.muted)),
            widgets::small(t!("status-away"))
        ]
    } else {
        row![widgets::small(t!("status-feeds", count = overview.feeds.len()))]
    };
    let waiting = overview
        .feeds
        .iter()
        .filter(|status| !status.is_checking() && status.feed.sync_account().is_none());
    let next = waiting
        .filter_map(|status| Some((status.decision.next_check?, status)))
        .min_by_key(|(time, _)| *time);
    let next = next.map(|(time, status)| {
        let title = &status.feed.title;
        let when = format::brief(time.max(context.now), context.now);
        let words = if status.decision.next_check_if_away().is_some() {
            t!("status-next-or-return", title = title, when = when)
        } else {
            t!("status-next", title = title, when = when)
        };
        link(words, ButtonKind::Quiet, Command::Open(DialogKind::Why(status.feed.id)))
    });
    // Moving the pointer to this link ends the absence, so it must stay in its place afterwards.
    let keep_checking = overview.depends_on_reader().then(|| {
        let kind = if is_waiting { ButtonKind::Link } else { ButtonKind::Quiet };
        let link = link(Command::KeepChecking.label(overview), kind, Command::KeepChecking);
        widgets::with_tip(link, t!("keep-checking-tip"))
    });
    let bar = row![
        state.spacing(8).align_y(Alignment::Center),
        space().width(16),
        container(next).align_right(Fill),
        keep_checking
    ];
    container(bar.align_y(Alignment::Center))
        .padding(iced::padding::left(16).right(8))
        .center_y(HEIGHT)
        .style(widgets::background(|c| c.sidebar))
        .into()
}

/// Returns a sentence if the account needs something from the user.
fn account_warning(status: &AccountStatus, overview: &Overview) -> Option<String> {
    let name = status.account.name.as_str();
    let state = &status.account.state;
    if state.fault.is_some() {
        Some(t!("status-not-syncing", name = name))
    } else if !status.stars_in_question.is_empty() {
        Some(t!("status-lost-stars", name = name))
    } else if state.reinstalled.is_some() {
        Some(t!("status-reinstalled", name = name))
    } else if !overview.duplicates_in(status.account.id).is_empty() {
        Some(t!("status-duplicates", name = name))
    } else {
        None
    }
}
