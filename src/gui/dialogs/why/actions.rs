//! What would change the answer: a fix beside each trouble, and the controls at the foot.

use iced::{
    Alignment, Element, Fill,
    widget::{Row, column, container, row},
};

use super::Message;
use crate::{
    engine::{Explanation, FeedEdit, FeedStatus},
    gui::{
        dialogs::parts::pace_choice,
        kit::{self, Icon, Mood, Weight},
        screen::{NewAddress, Opening, Request},
    },
    i18n::{Describe, failures::advice, t},
    model::{Attention, Failure, FeedId, Hints, Pace, Reason},
};

type Button<'a> = Element<'a, Message>;

pub fn plain<'a>(words: String, message: Message) -> Button<'a> {
    kit::text_button(Weight::Plain, words, message)
}

pub fn notice(mood: Mood, sentence: String, fixes: Vec<Button<'_>>) -> Element<'_, Message> {
    let fixes = (!fixes.is_empty()).then(|| Row::with_children(fixes).spacing(8).wrap());
    kit::notice(mood, column![kit::body(sentence), fixes].spacing(8))
}

pub fn open<'a>(words: String, opening: Opening) -> Button<'a> {
    plain(words, Message::Ask(Request::Open(opening)))
}

fn unsubscribe<'a>() -> Button<'a> {
    kit::text_button(Weight::Danger, t!("polling-unsubscribe"), Message::Unsubscribe)
}

/// What a failure means, and what could mend it, the likeliest first.
pub fn remedy<'a>(explanation: &Explanation, failure: &Failure) -> Element<'a, Message> {
    let FeedStatus { feed, decision, .. } = &explanation.status;
    let readdress = |words, from| Some(open(words, Opening::Readdress(feed.id, from)));
    let change = readdress(t!("readdress-change"), NewAddress::Typed);
    let log_in = Some(open(t!("why-log-in"), Opening::FeedSettings(feed.id)));
    let archive =
        explanation.has_archive.then(|| open(t!("why-archive"), Opening::Archive(feed.id)));
    let mut sentence = advice(failure);
    let mut fixes = match (failure, &decision.attention) {
        (_, Some(found @ Attention::Found { url })) => {
            sentence = Some(found.describe());
            vec![readdress(t!("readdress-see-found"), NewAddress::Known(url.to_string())), change]
        }
        (Failure::Status { code: 401 }, _) => {
            sentence = Some(feed.login.as_ref().map_or_else(
                || t!("why-login-needed"),
                |user| t!("why-login-refused", user = user),
            ));
            vec![log_in]
        }
        (Failure::Status { code: 403 }, _) => vec![log_in, change],
        _ if failure.may_have_moved() => {
            let again = readdress(t!("readdress-look-again"), NewAddress::FromSite);
            vec![again.filter(|_| feed.site_url.is_some()), change, archive]
        }
        _ => vec![archive, Some(plain(t!("why-try-again"), Message::CheckNow)), change],
    };
    if feed.polling.gone {
        fixes.push(Some(plain(t!("why-resume"), Message::Edit(FeedEdit::Resume))));
    }
    let is_lasting =
        matches!(decision.attention, Some(Attention::Failing { .. } | Attention::Gone));
    fixes.push(is_lasting.then(unsubscribe));
    let fixes = Row::with_children(fixes.into_iter().flatten()).spacing(8).wrap();
    kit::notice(Mood::Warning, column![sentence.map(kit::body), fixes].spacing(8))
}

pub fn notices<'a>(status: &FeedStatus) -> Vec<Element<'a, Message>> {
    let FeedStatus { feed, decision, .. } = status;
    let mut notices = Vec::new();
    if decision.reason == (Reason::Paused { all: true }) {
        let resume = plain(t!("polling-resume-all"), Message::ResumeAll);
        notices.push(notice(Mood::Plain, t!("polling-all-paused"), vec![resume]));
    }
    // The remedy has said these.
    let is_said = |attention: &Attention| {
        feed.keeper().is_some()
            || feed.polling.last_failure.is_some()
                && matches!(
                    attention,
                    Attention::Failing { .. } | Attention::Gone | Attention::Found { .. }
                )
    };
    if let Some(attention) = decision.attention.as_ref().filter(|attention| !is_said(attention)) {
        let mood =
            if matches!(attention, Attention::Moved { .. }) { Mood::Plain } else { Mood::Warning };
        notices.push(notice(mood, attention.describe(), fixes(attention, feed.id)));
    }
    notices
}

fn fixes<'a>(attention: &Attention, feed: FeedId) -> Vec<Button<'a>> {
    let edit = |words, edit| plain(words, Message::Edit(edit));

    match attention {
        Attention::Gone | Attention::Finished => {
            vec![edit(t!("why-resume"), FeedEdit::Resume), unsubscribe()]
        }
        Attention::Dormant => vec![
            edit(t!("why-wake"), FeedEdit::Resume),
            edit(t!("why-check-daily"), FeedEdit::Pace(Some(Pace::Every { minutes: 1440 }))),
            unsubscribe(),
        ],
        Attention::Stale { .. } => vec![unsubscribe()],
        Attention::Failing { .. } | Attention::HostDown { .. } | Attention::Refused { .. } => {
            vec![plain(t!("why-try-again"), Message::CheckNow), unsubscribe()]
        }
        Attention::NoPassword => vec![open(t!("why-log-in"), Opening::FeedSettings(feed))],
        Attention::Moved { .. } | Attention::Found { .. } | Attention::ServerStopped { .. } => {
            Vec::new()
        }
        Attention::Contradicted(_) => {
            vec![edit(t!("why-stop-obeying"), FeedEdit::IgnoreHints(true))]
        }
    }
}

pub fn bar<'a>(status: &FeedStatus, global: Pace) -> Element<'a, Message> {
    let (options, polling) = (&status.feed.options, &status.feed.polling);
    let pace = pace_choice(options.pace, Some(global), |pace| Message::Edit(FeedEdit::Pace(pace)));
    let pace =
        row![kit::muted(t!("why-pace")), container(kit::named(t!("why-pace"), pace)).width(190)];
    let has_hints = polling.hints != Hints::default() || polling.cache.is_some();
    let ignore = (has_hints || options.ignore_hints).then(|| {
        kit::checkbox(t!("why-ignore-hints"), options.ignore_hints, |on| {
            Message::Edit(FeedEdit::IgnoreHints(on))
        })
    });
    let settings = row![pace.spacing(8).align_y(Alignment::Center), ignore];

    let (symbol, words, edit) = if options.paused {
        (Icon::Play, t!("polling-resume"), FeedEdit::Resume)
    } else {
        (Icon::Pause, t!("polling-pause"), FeedEdit::Pause)
    };
    let check = if status.checking { t!("why-checking") } else { t!("polling-check-now") };
    let settings = settings.spacing(12).align_y(Alignment::Center).wrap().vertical_spacing(6);
    row![
        container(settings).width(Fill),
        kit::labelled_button(Weight::Plain, symbol, words, Message::Edit(edit)),
        kit::labelled_button(
            Weight::Primary,
            Icon::RefreshCw,
            check,
            (!status.checking).then_some(Message::CheckNow)
        ),
    ]
    .spacing(8)
    .padding([12, 20])
    .into()
}
