//! The dialog for one feed's settings, each of which is applied as it is changed.

mod backlog;
pub mod group;

use std::collections::BTreeSet;

use iced::{
    Element, Fill, Task,
    widget::{Column, Id, column, container, operation},
};

use self::backlog::Backlog;
use super::parts::{
    self, FIRST, FolderField, LoginEdit, LoginFields, explained, labelled, pace_choice, section,
};
use crate::{
    engine::{FeedEdit, Result},
    gui::{
        screen::{Action, Context, DialogKind, NewAddress, Request, Screen, SharePurpose},
        widgets::{self, ButtonKind},
    },
    i18n::{sharing, t},
    model::{Feed, FeedId, Folder},
};

const EXPIRY_DAYS: [u32; 7] = [0, 1, 2, 3, 7, 14, 30];

pub struct FeedSettingsDialog {
    id: FeedId,
    /// The title as typed, until it is applied.
    title: Option<String>,
    folder: FolderField,
    folder_is_typed: bool,
    /// The login fields, while a login is being typed.
    login: Option<LoginFields>,
    backlog: Backlog,
    /// An expiry that would turn articles read at once waits here until the user confirms it.
    unconfirmed_expiry: Option<u32>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Edit(FeedEdit),
    Counted(Result<Backlog>),
    ConfirmExpiry,
    Title(String),
    Folder(String),
    PickFolder(String),
    Apply,
    StartLogin,
    Login(LoginEdit),
    SaveLogin,
    CancelLogin,
    RemoveLogin,
    Copy(String),
    Open(DialogKind),
    Unsubscribe,
    Close,
}

impl FeedSettingsDialog {
    pub fn open(id: FeedId, context: Context<'_>) -> (Self, Task<Message>) {
        let top = Folder::default();
        let folder = context.overview.feed(id).map_or(&top, |status| &status.feed.folder);
        let folder = FolderField::new(folder, context.overview);
        let dialog = Self {
            id,
            title: None,
            folder,
            folder_is_typed: false,
            login: None,
            backlog: Backlog::default(),
            unconfirmed_expiry: None,
        };
        let count = Backlog::count(vec![id], context).map(Message::Counted);
        (dialog, Task::batch([operation::focus(FIRST), count]))
    }

    fn edit(&self, edits: Vec<FeedEdit>) -> Action<Message> {
        if edits.is_empty() { Action::none() } else { Request::Edit(vec![self.id], edits).into() }
    }

    /// Stores whatever has been typed.
    fn apply(&mut self) -> Action<Message> {
        let folder = std::mem::take(&mut self.folder_is_typed).then(|| self.folder.folder());
        let edits = [self.title.take().map(FeedEdit::Title), folder.map(FeedEdit::Folder)];
        self.edit(edits.into_iter().flatten().collect())
    }

    fn naming<'a>(&'a self, feed: &'a Feed) -> Column<'a, Message> {
        let title = widgets::input("", self.title.as_ref().unwrap_or(&feed.title), Message::Title);
        let title = title.id(FIRST).on_submit(Message::Apply);
        let folder = self.folder.view(
            Id::new("folder"),
            Message::Folder,
            Message::PickFolder,
            Message::Apply,
        );
        let apply = |is_typed: bool| is_typed.then_some(Message::Apply);
        column![
            labelled(t!("form-title"), parts::applied(title, apply(self.title.is_some()))),
            labelled(t!("form-folder"), parts::applied(folder, apply(self.folder_is_typed))),
            labelled(
                t!("feed-settings-address"),
                column![
                    parts::copyable(feed.url.to_string(), Message::Copy),
                    feed.sync_account().is_none().then(|| widgets::text_button(
                        ButtonKind::Plain,
                        t!("readdress-change"),
                        Message::Open(DialogKind::Readdress(feed.id, NewAddress::Typed))
                    )),
                    feed.is_page().then(|| widgets::text_button(
                        ButtonKind::Plain,
                        t!("page-choose-again"),
                        Message::Open(DialogKind::Readdress(feed.id, NewAddress::SamePage))
                    ))
                ]
                .spacing(6)
            ),
        ]
        .spacing(8)
    }

    fn expiry<'a>(&self, feed: &Feed) -> Element<'a, Message> {
        let stored = feed.options.expire_days;
        let shown = self.unconfirmed_expiry.unwrap_or(stored);
        let choose = |days| Message::Edit(FeedEdit::ExpireDays(days));
        let choice = widgets::choice(expiry_options(stored), &shown, choose, Fill);
        let confirm = self.unconfirmed_expiry.map(|_| Message::ConfirmExpiry);
        let warning = self.unconfirmed_expiry.and_then(|days| self.backlog.warning(days));
        let control = column![parts::applied(choice, confirm), warning];
        labelled(t!("feed-settings-expire"), control.spacing(6))
    }

    fn login<'a>(&'a self, feed: &'a Feed) -> Column<'a, Message> {
        let plain = |words, message| widgets::text_button(ButtonKind::Plain, words, message);
        let login = column![].spacing(8);
        match (&self.login, &feed.login) {
            (Some(fields), _) => {
                let save = fields.login().map(|_| Message::SaveLogin);
                login.push(fields.view(Message::Login, Message::SaveLogin)).push(parts::buttons([
                    parts::primary(t!("feed-settings-save-login"), save),
                    parts::cancel(Message::CancelLogin),
                ]))
            }
            (None, Some(user)) => login
                .push(
                    container(widgets::body(t!("feed-settings-logs-in", user = user.as_str())))
                        .padding(iced::padding::top(6)),
                )
                .push(parts::buttons([
                    plain(t!("feed-settings-change-login"), Message::StartLogin),
                    plain(t!("feed-settings-remove-login"), Message::RemoveLogin),
                ])),
            (None, None) => login.push(plain(t!("feed-settings-add-login"), Message::StartLogin)),
        }
    }
}

/// Returns the numbers of days after which unread articles may turn read, `present` among them.
fn expiry_options(present: u32) -> impl Iterator<Item = (u32, String)> {
    let spans: BTreeSet<u32> = EXPIRY_DAYS.into_iter().chain([present]).collect();
    spans.into_iter().map(|days| match days {
        0 => (days, t!("feed-settings-expire-never")),
        _ => (days, t!("feed-settings-expire-days", count = days)),
    })
}

fn options<'a>(
    feed: &Feed,
    expiry: Element<'a, Message>,
    context: Context<'_>,
) -> Element<'a, Message> {
    let now = &feed.options;
    let pace = pace_choice(now.pace, Some(context.overview.settings.pace), FeedEdit::Pace);
    let pause = |on| if on { FeedEdit::Pause } else { FeedEdit::Resume };
    let sync_account =
        parts::sync_account_choice(feed.sync_account(), context.overview, FeedEdit::SyncAccount)
            .filter(|_| !feed.is_page());
    let mut checking = section(&t!("settings-checking"))
        .push(sync_account.map(|sync_account| labelled(t!("checked-by"), sync_account)));
    if feed.sync_account().is_none() {
        checking = checking
            .push(labelled(t!("settings-pace"), pace))
            .push(widgets::checkbox(t!("feed-settings-pause"), now.paused, pause))
            .push(widgets::checkbox(
                t!("feed-settings-ignore-hints"),
                now.ignore_hints,
                FeedEdit::IgnoreHints,
            ));
    }
    let reason = feed.sharing_reason();
    let toggle = FeedEdit::sharing(feed, !reason.is_shared());
    let private = widgets::checkbox(t!("feed-settings-private"), !reason.is_shared(), move |_| {
        toggle.clone()
    });
    let switch = |words, is_on, edit: fn(bool) -> FeedEdit| {
        widgets::checkbox(words, is_on, move |is_on| Message::Edit(edit(is_on)))
    };
    let articles = section(&t!("settings-articles"))
        .push(switch(t!("command-mute"), now.muted, FeedEdit::Muted))
        .push(expiry)
        .push(switch(t!("feed-settings-full-text"), now.full_text, FeedEdit::FullText))
        .push(switch(t!("feed-settings-notify"), now.notify, FeedEdit::Notify))
        .push(if feed.is_page() {
            widgets::small(sharing::verdict(reason)).into()
        } else {
            explained(private, sharing::verdict(reason)).map(Message::Edit)
        });
    column![Element::from(checking).map(Message::Edit), articles].spacing(20).into()
}

impl Screen for FeedSettingsDialog {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            // Only the review shows what it risks to share a feed that seems to be private.
            Message::Edit(FeedEdit::Private(false)) => {
                let review = DialogKind::Share(SharePurpose::Allow(vec![self.id]));
                return self.update(Message::Open(review), context);
            }
            Message::Edit(FeedEdit::ExpireDays(days)) => {
                self.unconfirmed_expiry = (self.backlog.overdue(days) > 0).then_some(days);
                if self.unconfirmed_expiry.is_none() {
                    return self.edit(vec![FeedEdit::ExpireDays(days)]);
                }
            }
            Message::ConfirmExpiry => {
                let edit = self.unconfirmed_expiry.take().map(FeedEdit::ExpireDays);
                return self.edit(Vec::from_iter(edit));
            }
            Message::Counted(Ok(backlog)) => self.backlog = backlog,
            Message::Counted(Err(error)) => return Request::Fail(error).into(),
            Message::Edit(edit) => return self.edit(vec![edit]),
            Message::Title(title) => self.title = Some(title),
            Message::Folder(text) => {
                self.folder.text = text;
                self.folder_is_typed = true;
            }
            Message::PickFolder(text) => {
                self.folder.text = text;
                self.folder_is_typed = true;
                return self.apply();
            }
            Message::Apply => return self.apply(),
            Message::StartLogin => {
                let user = context.overview.feed(self.id).and_then(|s| s.feed.login.clone());
                return self
                    .login
                    .insert(LoginFields::new(user.unwrap_or_default()))
                    .focus()
                    .into();
            }
            Message::Login(edit) => {
                if let Some(fields) = &mut self.login {
                    fields.edit(edit);
                }
            }
            Message::SaveLogin => {
                if let Some(login) = self.login.as_ref().and_then(LoginFields::login) {
                    self.login = None;
                    return Request::SetLogin(self.id, Some(login)).into();
                }
            }
            Message::RemoveLogin => return Request::SetLogin(self.id, None).into(),
            Message::CancelLogin => self.login = None,
            Message::Copy(address) => return Request::Copy(address).into(),
            Message::Open(opening) => return self.apply().and(Request::Open(opening)),
            Message::Unsubscribe => {
                return Action::from(Request::Close).and(Request::Remove(vec![self.id]));
            }
            Message::Close => return self.apply().and(Request::Close),
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let form = context.overview.feed(self.id).map(|status| {
            let feed = &status.feed;
            let login = feed
                .sync_account()
                .is_none()
                .then(|| labelled(t!("feed-settings-login"), self.login(feed)));
            column![self.naming(feed).push(login), options(feed, self.expiry(feed), context)]
                .spacing(20)
        });
        let way =
            |words, to| Some(widgets::text_button(ButtonKind::Link, words, Message::Open(to)));
        let has_archives = context.overview.farms.iter().any(|status| status.farm.db_transfer);
        let ways = [
            way(t!("feed-settings-why"), DialogKind::Why(self.id)),
            way(t!("settings-rules"), DialogKind::Rules(Some(self.id))),
            if has_archives {
                way(t!("feed-settings-archive"), DialogKind::Archive(self.id))
            } else {
                None
            },
        ];
        widgets::dialog(context.overview.title(self.id).to_owned(), Message::Close)
            .width(600.0)
            .aside(parts::buttons(ways.into_iter().flatten()))
            .button(widgets::text_button(
                ButtonKind::Danger,
                t!("feed-settings-unsubscribe"),
                Message::Unsubscribe,
            ))
            .scrolling(form, context.size.height)
    }

    fn leave(&mut self) -> Option<Vec<Request>> {
        Some(self.apply().requests)
    }

    fn changed(&mut self, context: Context<'_>) -> Action<Message> {
        context.overview.feed(self.id).map_or_else(|| Request::Close.into(), |_| Action::none())
    }
}
