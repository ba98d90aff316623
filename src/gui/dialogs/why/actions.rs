//! What would change the answer: a fix beside each trouble, and the controls at the foot.

use iced::{
    Alignment, Element, Fill,
    widget::{Row, column, container, row},
};

use super::Message;
use crate::{
    engine::{FeedEdit, FeedStatus},
    gui::{
        dialogs::parts::pace_choice,
        kit::{self, Icon, Mood, Weight},
        screen::{Opening, Request},
    },
    i18n::{Describe, t},
    model::{Attention, Failure, Hints, Pace, Reason},
};

type Button<'a> = Element<'a, Message>;

fn plain<'a>(words: String, message: Message) -> Button<'a> {
    kit::text_button(Weight::Plain, words, message)
}

fn notice(mood: Mood, sentence: String, fixes: Vec<Button<'_>>) -> Element<'_, Message> {
    let fixes = (!fixes.is_empty()).then(|| Row::with_children(fixes).spacing(8).wrap());
    kit::notice(mood, column![kit::body(sentence), fixes].spacing(8))
}

pub fn notices<'a>(status: &FeedStatus) -> Vec<Element<'a, Message>> {
    let FeedStatus { feed, decision, .. } = status;
    let mut notices = Vec::new();
    if decision.reason == (Reason::Paused { all: true }) {
        let resume = plain(t!("polling-resume-all"), Message::ResumeAll);
        notices.push(notice(Mood::Plain, t!("polling-all-paused"), vec![resume]));
    }
    let mut log_in = (feed.polling.last_failure.as_ref().and_then(Failure::status) == Some(401)
        || decision.attention == Some(Attention::NoPassword))
    .then_some(Message::Ask(Request::Open(Opening::FeedSettings(feed.id))))
    .map(|open| plain(t!("why-log-in"), open));
    if let Some(attention) = &decision.attention {
        let mood =
            if matches!(attention, Attention::Moved { .. }) { Mood::Plain } else { Mood::Warning };
        let fixes = log_in.take().into_iter().chain(fixes(attention)).collect();
        notices.push(notice(mood, attention.describe(), fixes));
    }
    if let Some(log_in) = log_in {
        let sentence = match &feed.login {
            Some(user) => t!("why-login-refused", user = user),
            None => t!("why-login-needed"),
        };
        notices.push(notice(Mood::Warning, sentence, vec![log_in]));
    }
    notices
}

fn fixes<'a>(attention: &Attention) -> Vec<Button<'a>> {
    let edit = |words, edit| plain(words, Message::Edit(edit));
    let unsubscribe =
        || kit::text_button(Weight::Danger, t!("polling-unsubscribe"), Message::Unsubscribe);
    match attention {
        Attention::Gone => vec![edit(t!("why-resume"), FeedEdit::Resume), unsubscribe()],
        Attention::Dormant => vec![
            edit(t!("why-wake"), FeedEdit::Resume),
            edit(t!("why-check-daily"), FeedEdit::Pace(Some(Pace::Every { minutes: 1440 }))),
            unsubscribe(),
        ],
        Attention::Stale { .. } => vec![unsubscribe()],
        Attention::Failing { .. } => {
            vec![plain(t!("why-try-again"), Message::CheckNow), unsubscribe()]
        }
        Attention::Moved { .. } | Attention::NoPassword => Vec::new(),
        Attention::Contradicted(_) => {
            vec![edit(t!("why-stop-obeying"), FeedEdit::IgnoreHints(true))]
        }
    }
}

pub fn bar<'a>(status: &FeedStatus, global: Pace) -> Element<'a, Message> {
    let (options, polling) = (&status.feed.options, &status.feed.polling);
    let pace = pace_choice(options.pace, Some(global), |pace| Message::Edit(FeedEdit::Pace(pace)));
    let pace = row![kit::muted(t!("why-pace")), container(pace).width(190)];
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
