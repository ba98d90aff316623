//! Builds the controls that would change a feed's next check: the buttons that fit its trouble, and
//! its settings.

use iced::{
    Alignment, Element,
    widget::{Row, column, container, row},
};
use url::Url;

use super::Message;
use crate::{
    engine::{Change, Explanation, FeedEdit, FeedStatus, Overview},
    gui::{
        commands::Command,
        dialogs::parts::pace_choice,
        screen::{DialogKind, NewAddress, Request},
        widgets::{self, ButtonKind, NoticeKind},
    },
    i18n::t,
    model::{Failure, FeedStanding, FeedWarning, Note, Pace, Reason, SiteSearch},
    schedule,
};

type Button<'a> = Element<'a, Message>;

/// The pace that is offered for a feed that loses articles between hourly checks.
const FAST: Pace = Pace::Every { minutes: 15 };

pub fn plain<'a>(words: String, message: Message) -> Button<'a> {
    widgets::text_button(ButtonKind::Plain, words, message)
}

pub fn notice(kind: NoticeKind, sentence: String, fixes: Vec<Button<'_>>) -> Element<'_, Message> {
    let fixes = (!fixes.is_empty()).then(|| Row::with_children(fixes).spacing(8).wrap());
    widgets::notice(kind, column![widgets::body(sentence), fixes].spacing(8))
}

pub fn open<'a>(words: String, opening: DialogKind) -> Button<'a> {
    plain(words, Message::Ask(Request::Open(opening)))
}

/// Returns what is likeliest to mend the feed's trouble, as a button's label and its request.
pub fn first_remedy(status: &FeedStatus, overview: &Overview) -> Option<(String, Request)> {
    remedies(status, overview).into_iter().next()
}

/// Lists what might mend the feed's trouble, with the likeliest remedy first.
fn remedies(status: &FeedStatus, overview: &Overview) -> Vec<(String, Request)> {
    let FeedStatus { feed, decision, .. } = status;
    let edit = |words, edit| (words, Request::Edit(vec![feed.id], vec![edit]));
    let readdress = |words, from| (words, Request::Open(DialogKind::Readdress(feed.id, from)));
    let perform = |command: Command| (command.label(overview), Request::Perform(command));
    let change = || readdress(t!("readdress-change"), NewAddress::Typed);
    let choose_again = || readdress(t!("page-choose-again"), NewAddress::SamePage);
    let use_feed = |url: &Url| readdress(t!("page-use-feed"), NewAddress::Known(url.to_string()));
    let log_in = || (t!("why-log-in"), Request::Open(DialogKind::FeedSettings(feed.id)));
    let search_site = || match feed.site_url {
        Some(_) if !feed.is_page() => readdress(t!("readdress-look-again"), NewAddress::FromSite),
        _ => change(),
    };
    let ignore_hints = || edit(t!("why-ignore-hints"), FeedEdit::IgnoreHints(true));
    let is_held_up = decision.notes.iter().any(|note| matches!(note, Note::Contradicted(_)));

    let mut remedies = match (&decision.warning, &feed.polling.last_failure) {
        _ if feed.sync_account().is_some() => return Vec::new(),
        _ if feed.options.paused => return vec![edit(t!("polling-resume"), FeedEdit::Resume)],
        (_, Some(failure)) if failure.is_unmatched_page() => match &feed.polling.site_search {
            Some(SiteSearch::Declared(url)) => vec![use_feed(url), choose_again()],
            _ => vec![choose_again()],
        },
        (Some(FeedWarning::Found { url, is_for_page: true }), _) => vec![use_feed(url)],
        (Some(FeedWarning::Found { url, .. }), _) => {
            vec![readdress(t!("readdress-see-found"), NewAddress::Known(url.to_string()))]
        }
        (Some(FeedWarning::Stopped { .. }), _) if feed.is_page() => vec![choose_again()],
        _ if feed.polling.gone => vec![search_site()],
        (Some(FeedWarning::NoPassword), _) | (_, Some(Failure::Status { code: 401 })) => {
            vec![log_in()]
        }
        (_, Some(Failure::Status { code: 403 })) => vec![log_in(), change()],
        (_, Some(failure)) if failure.may_have_moved() => vec![search_site(), change()],
        // Another address does not mend a server that is in trouble or wants fewer requests.
        (_, Some(Failure::Status { code: 429 | 500.. })) if !schedule::is_dead(&feed.polling) => {
            Vec::new()
        }
        (Some(_), Some(_)) => vec![change()],
        (Some(FeedWarning::Stopped { .. }), _) => vec![search_site()],
        (Some(FeedWarning::Missed { .. } | FeedWarning::Contradicted(_)), _) if is_held_up => {
            vec![ignore_hints()]
        }
        (Some(FeedWarning::Missed { while_running: true }), _)
            if feed.options.pace != Some(FAST) =>
        {
            vec![edit(t!("why-check-often"), FeedEdit::Pace(Some(FAST)))]
        }
        (Some(FeedWarning::Missed { while_running: false }), _) => {
            let settings = Command::Open(DialogKind::Settings);
            vec![perform(if overview.settings.background {
                settings
            } else {
                Command::KeepRunning
            })]
        }
        _ if matches!(decision.reason, Reason::Away(_)) => vec![perform(Command::KeepChecking)],
        _ => Vec::new(),
    };
    remedies.dedup();
    if decision.reason == (Reason::Dormant { still_checked: false }) {
        remedies.push(edit(t!("why-wake"), FeedEdit::Resume));
    }
    remedies
}

/// Builds the row of buttons, or returns `None` for a feed that needs nothing.
pub fn buttons<'a>(explanation: &Explanation, overview: &Overview) -> Option<Element<'a, Message>> {
    let status = &explanation.status;
    let FeedStatus { feed, decision, .. } = status;
    let unsubscribe = || {
        widgets::text_button(ButtonKind::Danger, t!("polling-unsubscribe"), Message::Unsubscribe)
    };
    let has_ended = decision.standing == FeedStanding::Gone;
    let leads_with_unsubscribe =
        has_ended && !matches!(decision.warning, Some(FeedWarning::Found { .. }));
    let mut buttons: Vec<Button<'a>> = Vec::from_iter(leads_with_unsubscribe.then(unsubscribe));
    for (words, request) in remedies(status, overview) {
        let kind = if buttons.is_empty() { ButtonKind::Primary } else { ButtonKind::Plain };
        buttons.push(widgets::text_button(kind, words, Message::Ask(request)));
    }
    if decision.reason == (Reason::Paused { all: true }) {
        buttons.push(plain(t!("polling-resume-all"), Message::ResumeAll));
    }
    if explanation.has_archive {
        buttons.push(open(t!("why-archive"), DialogKind::Archive(feed.id)));
    }
    if let Some(warning) = &decision.warning {
        let has_stopped = matches!(warning, FeedWarning::Stopped { .. });
        let words = if has_stopped { t!("why-just-quiet") } else { t!("why-dismiss") };
        let dismiss = Change::edit(&[feed.id], &[FeedEdit::Dismiss(true)]);
        buttons
            .push(plain(words, Message::Ask(Request::Change(dismiss, Some(t!("why-dismissed"))))));
    } else if decision.is_dismissed() {
        buttons.push(plain(t!("why-warn-again"), Message::Edit(FeedEdit::Dismiss(false))));
    }
    let is_hopeless = has_ended
        || schedule::is_dead(&feed.polling)
        || matches!(
            decision.warning,
            Some(FeedWarning::NeverWorked { .. } | FeedWarning::Refused { .. })
        );
    if is_hopeless && !leads_with_unsubscribe {
        buttons.push(unsubscribe());
    }
    (!buttons.is_empty()).then(|| Row::with_children(buttons).spacing(8).wrap().into())
}

/// Builds the controls for the feed's own settings that bear on its schedule.
pub fn settings<'a>(status: &FeedStatus, overview: &Overview) -> Element<'a, Message> {
    let options = &status.feed.options;
    let polling = &status.feed.polling;
    let global = Some(overview.settings.pace);
    let pace = pace_choice(options.pace, global, |pace| Message::Edit(FeedEdit::Pace(pace)));
    let pace = row![
        widgets::muted(t!("why-pace")),
        container(widgets::named(t!("why-pace"), pace)).width(190)
    ];
    let has_hints = !schedule::asked(&polling.hints).is_empty() || polling.cache.is_some();
    let ignore = (has_hints || options.ignore_hints).then(|| {
        widgets::checkbox(t!("why-ignore-hints"), options.ignore_hints, |on| {
            Message::Edit(FeedEdit::IgnoreHints(on))
        })
    });
    let pause =
        (!options.paused).then(|| plain(t!("polling-pause"), Message::Edit(FeedEdit::Pause)));
    row![pace.spacing(8).align_y(Alignment::Center), pause, ignore]
        .spacing(12)
        .align_y(Alignment::Center)
        .wrap()
        .vertical_spacing(6)
        .into()
}
