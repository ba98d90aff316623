//! The contract between the window and its dialogs and pages. Each owns its state and messages,
//! and asks the window for whatever lies outside it.

use std::{fmt::Debug, path::PathBuf};

use iced::{Element, Point, Size, Task, keyboard};
use url::Url;

use super::{commands::Command, dialogs::viewer::Gallery, source::Source, theme::Colors};
use crate::{
    background::ServerState,
    engine::{Change, Engine, Error, FeedEdit, Login, Overview, Result, Step, Summary, Wanted},
    model::{AccountId, ArticleId, FarmId, FeedId, Folder, Headline, Tag, Time},
};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub engine: &'a Engine,
    /// Reloaded after every change.
    pub overview: &'a Overview,
    pub server: &'a ServerState,
    pub now: Time,
    pub colors: &'static Colors,
    /// The room that the screen has.
    pub size: Size,
    /// Physical pixels to a logical one.
    pub density: f32,
    /// The keys that are being held.
    pub modifiers: keyboard::Modifiers,
}

impl Context<'_> {
    /// Runs an engine command off the window's thread.
    pub fn run<T, M, F>(
        &self,
        command: impl FnOnce(Engine) -> F,
        done: impl FnOnce(T) -> M + Send + 'static,
    ) -> Task<M>
    where
        F: Future<Output = T> + Send + 'static,
        T: Send + 'static,
        M: Send + 'static,
    {
        Task::perform(command(self.engine.clone()), done)
    }

    /// Queues a change at once, so that changes are stored in the order in which they were made.
    pub fn submit<M: Send + 'static>(
        &self,
        step: Step,
        done: impl FnOnce(Result<Option<Summary>>) -> M + Send + 'static,
    ) -> Task<M> {
        Task::perform(self.engine.changes().submit(step, Some(self.overview.generation)), done)
    }
}

pub trait Screen {
    type Message: Clone + Debug + Send + 'static;

    /// Whether it can stay open through a restore, after which ids stand for other things.
    const OUTLIVES_RESTORE: bool = false;

    fn update(&mut self, message: Self::Message, context: Context<'_>) -> Action<Self::Message>;

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Self::Message>;

    /// `context.overview` has just been reloaded.
    fn changed(&mut self, _context: Context<'_>) -> Action<Self::Message> {
        Action::none()
    }

    /// A key that no control took. The window handles Tab and Esc.
    fn key(&self, _key: &keyboard::Key, _modifiers: keyboard::Modifiers) -> Option<Self::Message> {
        None
    }
}

/// One query at a time, however fast the changes come.
#[derive(Debug, Default, PartialEq, Eq)]
pub enum Reload {
    #[default]
    Idle,
    Running,
    Outdated,
}

impl Reload {
    /// Whether to start a query now.
    pub fn wanted(&mut self) -> bool {
        let idle = *self == Self::Idle;
        *self = if idle { Self::Running } else { Self::Outdated };
        idle
    }

    /// Whether something changed while the query ran.
    pub fn ended(&mut self) -> bool {
        std::mem::take(self) == Self::Outdated
    }
}

/// What a screen wants done after an update.
#[must_use]
pub struct Action<M> {
    pub task: Task<M>,
    pub requests: Vec<Request>,
}

impl<M: Send + 'static> Action<M> {
    pub fn none() -> Self {
        Task::none().into()
    }

    pub fn and(mut self, request: Request) -> Self {
        self.requests.push(request);
        self
    }

    pub fn map<N: Send + 'static>(self, wrap: impl FnMut(M) -> N + Send + 'static) -> Action<N> {
        Action { task: self.task.map(wrap), requests: self.requests }
    }
}

impl<M> From<Task<M>> for Action<M> {
    fn from(task: Task<M>) -> Self {
        Self { task, requests: Vec::new() }
    }
}

impl<M> From<Request> for Action<M> {
    fn from(request: Request) -> Self {
        Self { task: Task::none(), requests: vec![request] }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Request {
    /// Closes the dialog.
    Close,
    /// Opens a dialog, in place of any that is open.
    Open(Opening),
    Perform(Command),
    /// Opens the article's menu at the pointer.
    TextMenu {
        at: Point,
        selected: String,
        link: Option<Url>,
    },
    /// Shows the article.
    Read(ArticleId),
    /// The reader has loaded this article, which the list may not hold.
    Opened(Headline),
    /// A sentence to show for a few seconds.
    Tell(String),
    /// The same, about a change that undo can take back.
    OfferUndo(String),
    Fail(Error),
    /// Selects it in the sidebar, as soon as it is there.
    Show(Source),
    /// Checks them, and tells the result.
    CheckNow(Vec<FeedId>),
    Edit(Vec<FeedId>, Vec<FeedEdit>),
    /// Makes the change and, given a sentence, says it and offers undo.
    Change(Change, Option<String>),
    SetLogin(FeedId, Option<Login>),
    /// Unsubscribes, and offers undo.
    Remove(Vec<FeedId>),
    /// Copies to the clipboard, and says so.
    Copy(String),
    /// Saves it in the background.
    Download(Wanted, PathBuf),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Opening {
    /// With an address, it is looked up at once.
    Add {
        address: Option<String>,
        folder: Folder,
    },
    /// A file or an address, which is previewed at once.
    Import(Option<String>),
    /// `None` is every feed.
    Export(Option<Vec<FeedId>>),
    /// The review that comes before any sharing.
    Share(SharePurpose),
    /// With an address, it is browsed at once.
    Follow(Option<String>),
    BrowseFarm(FarmId),
    ReviewFarm(FarmId),
    Archive(FeedId),
    Why(FeedId),
    /// For a folder or a selection, with its name.
    WhyGroup(String, Vec<FeedId>),
    FeedSettings(FeedId),
    Rename(FeedId),
    Move(Vec<FeedId>),
    RenameFolder(Folder),
    MoveFolder(Folder),
    RenameTag(Tag),
    Tags(Vec<Headline>),
    SaveArticle(Headline),
    Versions(ArticleId),
    /// With the names of their files.
    UnfinishedDownloads(Vec<String>),
    SendCommand,
    Settings,
    /// A new rule starts out limited to this feed.
    Rules(Option<FeedId>),
    Backup,
    Accounts,
    /// For a new account, or again for this one.
    SignIn(Option<AccountId>),
    Pictures(Gallery),
    Save {
        wanted: Wanted,
        is_video: bool,
    },
    Shortcuts,
    Palette,
    Readdress(FeedId, NewAddress),
}

/// What happens once the user has reviewed what is shared.
#[derive(Debug, Clone, PartialEq)]
pub enum SharePurpose {
    /// An XSAF file is written once. `only` is `None` for every feed, and `file` is as typed.
    Export {
        only: Option<Vec<FeedId>>,
        file: String,
    },
    /// The share file is switched on.
    KeepFile,
    Serve,
    /// Only the ticks and the folder change.
    Adjust,
}

/// Where a feed's new address comes from.
#[derive(Debug, Clone, PartialEq)]
pub enum NewAddress {
    Typed,
    FromSite,
    Known(String),
}
