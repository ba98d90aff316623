//! The dialog that sets options for all feeds of a folder or a selection. It changes only the
//! options that the user has chosen anew, and all of them as one step.

use std::collections::BTreeMap;

use iced::{Element, Fill, Task, keyboard, widget::column};

use super::{backlog::Backlog, expiry_options};
use crate::{
    engine::{Change, FeedEdit, Overview, Result},
    gui::{
        dialogs::parts::{self, labelled, pace_options},
        screen::{Action, Context, Request, Screen},
        widgets,
    },
    i18n::t,
    model::{Feed, FeedId},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setting {
    Pace,
    FullText,
    Notify,
    Expiry,
}

impl Setting {
    const ALL: [Self; 4] = [Self::Pace, Self::FullText, Self::Notify, Self::Expiry];

    /// Returns the feed's present value, as the edit that would set it. A feed that a server
    /// checks has no pace.
    fn of(self, feed: &Feed) -> Option<FeedEdit> {
        let options = &feed.options;
        match self {
            Self::Pace => feed.sync_account().is_none().then_some(FeedEdit::Pace(options.pace)),
            Self::FullText => Some(FeedEdit::FullText(options.full_text)),
            Self::Notify => Some(FeedEdit::Notify(options.notify)),
            Self::Expiry => Some(FeedEdit::ExpireDays(options.expire_days)),
        }
    }

    fn label(self) -> String {
        match self {
            Self::Pace => t!("settings-pace"),
            Self::FullText => t!("group-settings-full-text"),
            Self::Notify => t!("group-settings-notify"),
            Self::Expiry => t!("feed-settings-expire"),
        }
    }

    /// Returns the values on offer, which include the one that all feeds have in `common`.
    fn options(self, common: Option<&FeedEdit>, overview: &Overview) -> Vec<(FeedEdit, String)> {
        match self {
            Self::Pace => {
                let present = if let Some(FeedEdit::Pace(pace)) = common { *pace } else { None };
                let paces = pace_options(present, Some(overview.settings.pace));
                paces.map(|(pace, words)| (FeedEdit::Pace(pace), words)).collect()
            }
            Self::FullText => vec![
                (FeedEdit::FullText(false), t!("group-settings-on-request")),
                (FeedEdit::FullText(true), t!("feed-settings-full-text")),
            ],
            Self::Notify => vec![
                (FeedEdit::Notify(false), t!("group-settings-no-notifications")),
                (FeedEdit::Notify(true), t!("feed-settings-notify")),
            ],
            Self::Expiry => {
                let present = if let Some(FeedEdit::ExpireDays(days)) = common { *days } else { 0 };
                let spans = expiry_options(present);
                spans.map(|(days, words)| (FeedEdit::ExpireDays(days), words)).collect()
            }
        }
    }
}

pub struct GroupSettingsDialog {
    name: String,
    feeds: Vec<FeedId>,
    /// Each setting that applies to any of the feeds, with its value unless they differ in it.
    common: BTreeMap<Setting, Option<FeedEdit>>,
    chosen: BTreeMap<Setting, FeedEdit>,
    backlog: Backlog,
}

#[derive(Debug, Clone)]
pub enum Message {
    /// The user has chosen a value, or with `None` that each feed keeps its own.
    Chosen(Setting, Option<FeedEdit>),
    Counted(Result<Backlog>),
    Apply,
    Close,
}

impl GroupSettingsDialog {
    pub fn open(name: String, feeds: Vec<FeedId>, context: Context<'_>) -> (Self, Task<Message>) {
        let overview = context.overview;
        let common_value = |setting: Setting| {
            let mut values = feeds.iter().filter_map(|id| setting.of(&overview.feed(*id)?.feed));
            let first = values.next()?;
            Some((setting, values.all(|value| value == first).then_some(first)))
        };
        let common = Setting::ALL.into_iter().filter_map(common_value).collect();
        let count = Backlog::count(feeds.clone(), context).map(Message::Counted);
        (Self { name, feeds, common, chosen: BTreeMap::new(), backlog: Backlog::default() }, count)
    }

    fn apply(&self, overview: &Overview) -> Action<Message> {
        let mut edits = Vec::new();
        for status in self.feeds.iter().filter_map(|id| overview.feed(*id)) {
            for (setting, edit) in &self.chosen {
                if setting.of(&status.feed).is_some() {
                    edits.push((status.feed.id, edit.clone()));
                }
            }
        }
        let sentence = t!("group-settings-changed", name = self.name.as_str());
        Action::from(Request::Close).and(Request::Change(Change::Edit(edits), Some(sentence)))
    }
}

impl Screen for GroupSettingsDialog {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Chosen(setting, value) => {
                match value.filter(|edit| self.common[&setting].as_ref() != Some(edit)) {
                    Some(edit) => self.chosen.insert(setting, edit),
                    None => self.chosen.remove(&setting),
                };
                Action::none()
            }
            Message::Counted(Ok(backlog)) => {
                self.backlog = backlog;
                Action::none()
            }
            Message::Counted(Err(error)) => Request::Fail(error).into(),
            Message::Apply => self.apply(context.overview),
            Message::Close => Request::Close.into(),
        }
    }

    fn key(&self, key: &keyboard::Key, _: keyboard::Modifiers) -> Option<Message> {
        parts::on_enter(key, Message::Apply).filter(|_| !self.chosen.is_empty())
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let choices = self.common.iter().map(|(&setting, common)| {
            let mixed = common.is_none().then(|| (None, t!("group-settings-mixed")));
            let values = setting.options(common.as_ref(), context.overview).into_iter();
            let options = mixed.into_iter().chain(values.map(|(edit, words)| (Some(edit), words)));
            let selected = self.chosen.get(&setting).or(common.as_ref()).cloned();
            let choose = move |value| Message::Chosen(setting, value);
            labelled(setting.label(), widgets::choice(options, &selected, choose, Fill))
        });
        let warning = match self.chosen.get(&Setting::Expiry) {
            Some(FeedEdit::ExpireDays(days)) => self.backlog.warning(*days),
            _ => None,
        };
        let scope = widgets::small(t!("group-settings-scope", count = self.feeds.len()));
        let apply = (!self.chosen.is_empty()).then_some(Message::Apply);
        widgets::dialog(self.name.clone(), Message::Close)
            .width(560.0)
            .button(parts::cancel(Message::Close))
            .button(parts::primary(t!("form-apply"), apply))
            .scrolling(column(choices).push(warning).push(scope).spacing(8), context.size.height)
    }
}
