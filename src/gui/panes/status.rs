//! This module draws the status bar, which is there only while it has something to say: that
//! checks are running, or what keeps them from running.

use iced::{
    Alignment, Element, Fill, Shrink,
    widget::{button, column, container, row},
};

use crate::{
    engine::{AccountStatus, Overview, Progress},
    gui::{
        commands::Command,
        screen::{Context, DialogKind},
        widgets::{self, ButtonKind, Icon},
    },
    i18n::{Describe, t},
    model::Reason,
};

const HEIGHT: f32 = 28.0;
/// A round that Betimes began by itself is shown from this many checks on, or the bar would come
/// and go all day. The sidebar still shows each feed that is being checked.
const SMALLEST_SHOWN_ROUND: u32 = 10;

/// The window gives the status bar these facts, which the overview does not hold.
#[derive(Clone, Copy)]
pub struct Activity {
    pub progress: Progress,
    /// The user has asked for a refresh that is still running.
    pub can_stop: bool,
    /// The user has only just come back to checks that had waited.
    pub has_just_ended_wait: bool,
}

pub fn is_waiting_for_user(overview: &Overview) -> bool {
    overview.feeds.iter().any(|status| matches!(status.decision.reason, Reason::Away(_)))
}

pub fn view(activity: Activity, context: Context<'_>) -> Option<Element<'_, Command>> {
    let Activity { progress, can_stop, has_just_ended_wait } = activity;
    let overview = context.overview;
    let link = |words: String, command| {
        let words = widgets::line(words).size(widgets::SMALL).width(Shrink);
        let link = button(words).padding([3, 6]).style(widgets::button_style(ButtonKind::Link));
        widgets::pressable(link, Some(command))
    };
    let warning = |symbol, words| {
        row![
            widgets::icon(symbol).size(13).style(widgets::text_color(|c| c.warning)),
            widgets::small(words)
        ]
    };
    let is_waiting = is_waiting_for_user(overview);
    // Moving the pointer to this link ends the absence, so it stays in its place for a while.
    let offers_keep_checking = is_waiting || has_just_ended_wait && overview.depends_on_reader();
    let state = if progress.total >= SMALLEST_SHOWN_ROUND || can_stop && progress.total > 0 {
        row![
            widgets::small(t!("status-checking", done = progress.done + 1, total = progress.total)),
            widgets::progress(progress.done as f32 / progress.total as f32).length(110),
            can_stop.then(|| link(t!("command-stop"), Command::StopRefresh)),
        ]
    } else if let Some(progress) =
        overview.accounts.iter().find_map(|status| status.progress.filter(|it| it.total > 1))
    {
        row![
            widgets::small(t!("sync-progress", done = progress.done, total = progress.total)),
            widgets::progress(progress.done as f32 / progress.total as f32).length(110)
        ]
    } else if overview.settings.paused {
        warning(Icon::Pause, t!("status-paused"))
            .push(link(t!("command-resume"), Command::PauseAll))
    } else if overview.offline {
        let cause =
            overview.offline_cause.clone().map(|cause| Reason::Offline(Some(cause)).describe());
        warning(Icon::WifiOff, cause.unwrap_or_else(|| t!("status-offline")))
            .push(link(t!("status-try-again"), Command::RefreshAll))
    } else if let Some(words) =
        overview.accounts.iter().find_map(|status| account_warning(status, overview))
    {
        warning(Icon::CloudAlert, words)
            .push(link(t!("command-accounts"), Command::Open(DialogKind::Accounts)))
    } else if offers_keep_checking {
        row![
            widgets::icon(Icon::Moon).size(13).style(widgets::text_color(|c| c.muted)),
            widgets::small(if is_waiting { t!("status-away") } else { t!("status-waited") })
        ]
    } else {
        return None;
    };
    let keep_checking = offers_keep_checking.then(|| {
        let words = Command::KeepChecking.label(overview);
        let link = link(words, Command::KeepChecking);
        widgets::with_tip(link, t!("keep-checking-tip"))
    });
    let bar = row![state.spacing(8).align_y(Alignment::Center).width(Fill), keep_checking];
    let bar = container(bar.align_y(Alignment::Center))
        .padding(iced::padding::left(16).right(8))
        .center_y(HEIGHT)
        .style(widgets::background(|c| c.sidebar));
    Some(column![widgets::horizontal_rule(), bar].into())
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
