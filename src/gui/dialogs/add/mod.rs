//! The dialog that adds a feed or gives one a new address. It takes the address, shows a preview
//! from one request, and then makes the change.

mod page;
mod view;

use std::sync::Arc;

use iced::{
    Element, Task,
    keyboard::{Key, Modifiers, key::Named},
};

use self::page::PageStep;
use super::parts::{self, FolderField, Job, LoginEdit, LoginFields};
use crate::{
    engine::{
        Engine, Error, FeedChoice, FeedPreview, Lookup, PageLists, Result, SubscribeOptions,
        looks_like_address,
    },
    gui::{
        screen::{Action, Context, NewAddress, Request, Screen},
        source::Source,
    },
    model::{AccountId, FeedId, Folder},
};

pub struct AddDialog {
    /// The existing subscription that gets the address, or `None` when a feed is being added.
    replacing: Option<FeedId>,
    address: String,
    /// The login fields, which appear once the server has asked for a login.
    login: Option<LoginFields>,
    /// The feeds that a page offers, and the index of the marked one.
    choice: Option<(Arc<FeedChoice>, usize)>,
    preview: Option<Arc<FeedPreview>>,
    /// The page that is to be followed itself. `preview` is then its marked list.
    page: Option<PageStep>,
    title: String,
    folder: FolderField,
    /// Whether the user has made the feed private, or `None` if they have not said.
    private: Option<bool>,
    /// The account that is to have the feed. Only that account's server then requests the address.
    sync_account: Option<AccountId>,
    job: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Address(String),
    ClipboardRead(Option<String>),
    Login(LoginEdit),
    Title(String),
    Folder(String),
    Private(Option<bool>),
    SyncAccount(Option<AccountId>),
    Mark(usize),
    Choose(usize),
    BackToChoice,
    Submit,
    LookAgain,
    Replace(FeedId),
    Stop,
    Found(Result<Lookup>),
    /// The user wants the page that they gave, and not the feed that was found for it.
    FollowPage,
    AskSelector,
    Selector(String),
    Listed(Result<PageLists>),
    Stored(Result<FeedId>),
    Close,
}

impl AddDialog {
    pub fn open(
        address: Option<String>,
        folder: &Folder,
        context: Context<'_>,
    ) -> (Self, Task<Message>) {
        let (sync_account, folder) = context.overview.split_sidebar_path(folder);
        let mut add =
            Self { sync_account, ..Self::at(address.unwrap_or_default(), &folder, context) };
        let task = Task::batch([
            parts::focus_first(),
            add.submit(context),
            iced::clipboard::read().map(Message::ClipboardRead),
        ]);
        (add, task)
    }

    pub fn readdress(
        feed: FeedId,
        from: NewAddress,
        context: Context<'_>,
    ) -> (Self, Task<Message>) {
        let now = context.overview.feed(feed).map(|status| status.feed.url.to_string());
        let mut add = Self {
            replacing: Some(feed),
            ..Self::at(now.unwrap_or_default(), &Folder::default(), context)
        };
        let task = match from {
            NewAddress::Typed => Task::none(),
            NewAddress::FromSite => add.search_site(context),
            NewAddress::SamePage => add.follow_page(context),
            NewAddress::Known(address) => {
                add.address = address;
                add.submit(context)
            }
        };
        (
            add,
            Task::batch([
                parts::focus_first().chain(iced::widget::operation::select_all(parts::FIRST)),
                task,
            ]),
        )
    }

    fn at(address: String, folder: &Folder, context: Context<'_>) -> Self {
        Self {
            replacing: None,
            address,
            login: None,
            choice: None,
            preview: None,
            page: None,
            title: String::new(),
            folder: FolderField::new(folder, context.overview),
            private: None,
            sync_account: None,
            job: Job::Idle,
        }
    }

    fn search_site(&mut self, context: Context<'_>) -> Task<Message> {
        let Some(status) = self.replacing.and_then(|id| context.overview.feed(id)) else {
            return Task::none();
        };
        let feed = &status.feed;
        self.address = feed.site_url.as_ref().unwrap_or(&feed.url).to_string();
        self.login = None;
        self.choice = None;
        self.page = None;
        let id = feed.id;
        self.job.start(context.run(
            |engine| async move { engine.address_repair().search_site(id).await },
            Message::Found,
        ))
    }

    fn replace(&mut self, feed: FeedId, context: Context<'_>) -> Task<Message> {
        if !self.can_submit() {
            return Task::none();
        }
        let Some(preview) = self.preview.clone() else { return Task::none() };
        self.job.commit(context.run(
            |engine| async move {
                engine.address_repair().readdress(feed, preview).await.map(|()| feed)
            },
            Message::Stored,
        ))
    }

    fn can_submit(&self) -> bool {
        !self.job.is_running() && !self.address.trim().is_empty()
    }

    fn submit(&mut self, context: Context<'_>) -> Task<Message> {
        if !self.can_submit() {
            return Task::none();
        }
        if let Some(account) = self.sync_account {
            let address = self.address.clone();
            let private = self.private;
            let filing = SubscribeOptions {
                title: Some(self.title.clone()),
                folder: self.folder.folder(),
                private,
            };
            let subscribe = async move |engine: Engine| {
                let added = engine.accounts().subscribe(account, &address, filing).await?;
                engine.accounts().sync_now(account).await.map(|_| added.id)
            };
            return self.job.commit(context.run(subscribe, Message::Stored));
        }
        if let Some(preview) = self.preview.clone() {
            if let Some(feed) = self.replacing {
                return self.replace(feed, context);
            }
            // An untouched title is not stored, so that it goes on following the feed's own.
            let title = (self.title != preview.title).then(|| self.title.clone());
            let filing =
                SubscribeOptions { title, folder: self.folder.folder(), private: self.private };
            return self.job.commit(context.run(
                |engine| async move { engine.subscriptions().subscribe(preview, filing).await },
                |result| Message::Stored(result.map(|subscribed| subscribed.id)),
            ));
        }
        if self.page.is_some() {
            return self.find_lists(context);
        }
        let address = self.address.clone();
        let choice = self.choice.clone();
        let replacing = self.replacing;
        let login = self.login.as_ref().and_then(LoginFields::login);
        self.job.start(context.run(
            |engine| async move {
                match (choice, replacing) {
                    (Some((choice, index)), _) => {
                        engine.subscriptions().choose(choice, index).await.map(Lookup::Feed)
                    }
                    (None, Some(feed)) => {
                        engine.address_repair().look_up(feed, &address, login).await
                    }
                    (None, None) => engine.subscriptions().look_up(&address, login).await,
                }
            },
            Message::Found,
        ))
    }

    fn found(&mut self, result: Result<Lookup>, context: Context<'_>) -> Task<Message> {
        let wants_login = self.job.is_running() && result.as_ref().is_err_and(Error::wants_login);
        match self.job.finish(result) {
            Some(Lookup::Feed(preview)) => {
                self.title.clone_from(&preview.title);
                self.preview = Some(preview);
            }
            Some(Lookup::Choice(choice)) => self.choice = Some((choice, 0)),
            Some(Lookup::Page(page)) => return self.open_page(page, context),
            None if wants_login => return self.ask_for_login(),
            None => return Task::none(),
        }
        iced::widget::operation::focus(parts::FIRST)
    }

    fn ask_for_login(&mut self) -> Task<Message> {
        // The login is for the server that asked, which may not be the page's.
        if let Job::Failed(Error::Request { url, .. }) = &self.job {
            self.address = url.to_string();
        }
        self.choice = None;
        if self.login.is_none() {
            self.job = Job::Idle;
        }
        self.login.get_or_insert_with(|| LoginFields::new(String::new())).focus()
    }

    fn mark(&mut self, index: usize) {
        if let Some(step) = &mut self.page {
            step.marked = index;
            self.preview = step.marked_list().cloned();
        } else if let Some((_, marked)) = &mut self.choice {
            *marked = index;
            self.job = Job::Idle;
        }
    }
}

impl Screen for AddDialog {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Address(address) => {
                // A password is never sent to another address than the one that asked for it.
                self.login = None;
                self.choice = None;
                self.preview = None;
                self.address = address;
                self.page = None;
                self.job = Job::Idle;
                // Agreeing to share one address says nothing about the next.
                if self.private == Some(false) {
                    self.private = None;
                }
            }
            // An address that was just copied is offered, but not requested until the user asks.
            Message::ClipboardRead(text) => {
                let is_address = |text: &String| {
                    looks_like_address(text) && !text.trim().contains(char::is_whitespace)
                };
                if self.address.is_empty()
                    && let Some(address) = text.filter(is_address)
                {
                    address.trim().clone_into(&mut self.address);
                    return iced::widget::operation::select_all(parts::FIRST).into();
                }
            }
            Message::Login(edit) => {
                if let Some(login) = &mut self.login {
                    login.edit(edit);
                }
            }
            Message::Title(title) => self.title = title,
            Message::Folder(folder) => self.folder.text = folder,
            Message::Private(on) => self.private = on,
            Message::SyncAccount(sync_account) => {
                self.sync_account = sync_account;
                self.job = Job::Idle;
            }
            Message::Mark(index) => self.mark(index),
            Message::Choose(index) => {
                self.mark(index);
                return self.submit(context).into();
            }
            Message::BackToChoice => {
                self.preview = None;
                self.job = Job::Idle;
                if self.private == Some(false) {
                    self.private = None;
                }
            }
            Message::Submit => return self.submit(context).into(),
            Message::Stop => self.job = Job::Idle,
            Message::Found(result) => return self.found(result, context).into(),
            Message::FollowPage => return self.follow_page(context).into(),
            Message::AskSelector => return self.ask_for_selector().into(),
            Message::Selector(selector) => self.set_selector(selector),
            Message::Listed(result) => self.take_lists(result),
            Message::LookAgain => return self.search_site(context).into(),
            Message::Replace(feed) => return self.replace(feed, context).into(),
            Message::Stored(result) => {
                if let Some(feed) = self.job.finish(result) {
                    return Action::from(Request::Close).and(Request::Show(Source::feed(feed)));
                }
            }
            Message::Close => return Request::Close.into(),
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        self.dialog(context)
    }

    fn key(&self, key: &Key, _: Modifiers) -> Option<Message> {
        let (marked, count) = match (&self.page, &self.choice) {
            (Some(step), _) => (step.marked, step.lists.len()),
            (None, Some((choice, marked))) if self.preview.is_none() => {
                (*marked, choice.feeds.len())
            }
            _ => (0, 0),
        };
        match key {
            Key::Named(Named::ArrowUp) => marked.checked_sub(1).map(Message::Mark),
            Key::Named(Named::ArrowDown) => {
                (marked + 1 < count).then_some(Message::Mark(marked + 1))
            }
            _ => parts::on_enter(key, Message::Submit),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::testing::TestRig;

    #[test]
    fn a_copied_address_is_offered_and_not_requested() {
        let mut rig = TestRig::new();
        let url = rig.server.url("/feed");
        let (mut add, _) = AddDialog::open(None, &Folder::default(), rig.context());
        for (copied, offered) in [("shopping list", ""), (&url, &url), ("http://a.example", &url)] {
            rig.drive(&mut add, Task::done(Message::ClipboardRead(Some(copied.into()))));
            assert_eq!(add.address, offered);
        }
        assert!(rig.server.requests().is_empty());
    }
}
