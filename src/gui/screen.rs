//! This module is the contract between the window and its dialogs and pages, which are called
//! screens. Each screen owns its state and messages, and asks the window for whatever lies outside
//! it.

use std::{fmt::Debug, path::PathBuf};

use iced::{Color, Element, Point, Size, Task, keyboard};
use url::Url;

use super::{
    commands::Command,
    dialogs::{note::NoteSubject, unfinished::Unfinished, viewer::Gallery},
    source::Source,
    theme::Colors,
};
use crate::{
    background::ServerState,
    engine::{
        Change, ChangeStep, ChangeSummary, Engine, Error, FeedEdit, ImageRequest, Login, Overview,
        Result,
    },
    model::{AccountId, ArticleId, FarmId, FeedId, Folder, Headline, HighlightId, Tag, Time},
};

/// A context is what the window lends to a pane or screen for one update or one view.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub engine: &'a Engine,
    /// The window patches this overview after every change.
    pub overview: &'a Overview,
    pub server: &'a ServerState,
    pub now: Time,
    pub colors: &'static Colors,
    /// The screen has this much room.
    pub size: Size,
    /// A logical pixel holds this many physical ones.
    pub density: f32,
    /// These modifier keys are being held.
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
        step: ChangeStep,
        done: impl FnOnce(Result<Option<ChangeSummary>>) -> M + Send + 'static,
    ) -> Task<M> {
        Task::perform(self.engine.changes().submit(step, Some(self.overview.restore_token)), done)
    }
}

pub trait Screen {
    type Message: Clone + Debug + Send + 'static;

    /// A screen that sets this stays open through a restore, after which ids stand for other
    /// things.
    const OUTLIVES_RESTORE: bool = false;

    fn update(&mut self, message: Self::Message, context: Context<'_>) -> Action<Self::Message>;

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Self::Message>;

    /// Returns the colour that covers the panes around a dialog.
    fn backdrop(&self, _context: Context<'_>) -> Color {
        Color::BLACK.scale_alpha(0.45)
    }

    /// The window calls this when it has just updated `context.overview`.
    fn changed(&mut self, _context: Context<'_>) -> Action<Self::Message> {
        Action::none()
    }

    /// This is called before the user closes a dialog or leaves a section of one, so that it can
    /// store what has been typed. With `None` the screen stays, to say why it cannot.
    fn leave(&mut self) -> Option<Vec<Request>> {
        Some(Vec::new())
    }

    /// This is called before the window quits, or puts another dialog in this one's place. A screen
    /// that would lose something that the user has written asks about it, and returns true to stay.
    fn asks_before_closing(&mut self) -> bool {
        false
    }

    /// Returns the message for a key that no control took. The window handles Tab and Esc itself.
    fn key(&self, _key: &keyboard::Key, _modifiers: keyboard::Modifiers) -> Option<Self::Message> {
        None
    }
}

/// This keeps a reload to one query at a time, however fast the changes come.
#[derive(Debug, Default, PartialEq, Eq)]
pub enum ReloadState {
    #[default]
    Idle,
    Running,
    Outdated,
}

impl ReloadState {
    /// Asks for a reload, and returns whether to start a query now. If one is running, it is marked
    /// as outdated instead.
    pub fn wanted(&mut self) -> bool {
        let idle = *self == Self::Idle;
        *self = if idle { Self::Running } else { Self::Outdated };
        idle
    }

    /// Records that the query has ended, and returns whether something changed while it ran.
    pub fn ended(&mut self) -> bool {
        std::mem::take(self) == Self::Outdated
    }
}

/// An action is what a screen wants done after an update: a task of its own, and requests to the
/// window.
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

/// A request is something that a pane or screen asks the window to do.
#[derive(Debug, Clone, PartialEq)]
pub enum Request {
    /// Closes the dialog.
    Close,
    /// Opens a dialog, in place of any that is open.
    Open(DialogKind),
    Perform(Command),
    /// Opens a menu at the pointer, for the selected text, the link or else the article.
    TextMenu {
        at: Point,
        selected: String,
        /// This is the selection widened to whole words, which are all that a search finds.
        words: String,
        link: Option<Url>,
    },
    /// Empties the reader pane, whose article has left with its feed.
    CloseArticle,
    /// Shows the article in the reader pane.
    Read(ArticleId),
    /// Opens the article at this highlight.
    ReadHighlight(Headline, HighlightId),
    /// Shows a highlight of the open article, in the text that has its words.
    ShowHighlight(ArticleId, HighlightId),
    /// Ends the selection of text in the reader pane.
    ClearSelection,
    /// Reports that the reader pane has loaded this article, which the list may not hold.
    Opened(Headline),
    /// Reports that the view of the open article has jumped from here, which Back can undo.
    Jumped(super::panes::reader::Start),
    /// Shows a sentence in a toast for a few seconds.
    Tell(String),
    /// Shows a sentence about a change in a toast, with an Undo button.
    OfferUndo(String),
    Fail(Error),
    /// Selects the source in the sidebar, as soon as the overview has it.
    Show(Source),
    /// Checks these feeds, and shows the result in a toast.
    CheckNow(Vec<FeedId>),
    Edit(Vec<FeedId>, Vec<FeedEdit>),
    /// Makes the change and, given a sentence, shows that in a toast with an Undo button.
    Change(Change, Option<String>),
    SetLogin(FeedId, Option<Login>),
    /// Stores the proxy, or with `None` goes back to the system's.
    SetProxy(Option<Url>),
    /// Unsubscribes from these feeds, and offers undo.
    Remove(Vec<FeedId>),
    /// Copies the text to the clipboard, and says so.
    Copy(String),
    /// Saves the file to this path in the background.
    Download(ImageRequest, PathBuf),
    /// Sets the size of an article's text, as in `Layout::zoom`.
    Zoom(i8),
}

/// This names a dialog to open, with what the dialog starts from.
#[derive(Debug, Clone, PartialEq)]
pub enum DialogKind {
    /// Adds a feed. An address, if given, is looked up at once.
    Add {
        address: Option<String>,
        folder: Folder,
    },
    /// Imports a list. A file or an address, if given, is previewed at once.
    Import(Option<String>),
    /// Exports these feeds, or with `None` every feed.
    Export(Option<Vec<FeedId>>),
    ExportHighlights,
    /// Shows the review that comes before any sharing.
    Share(SharePurpose),
    /// Follows a farm. An address, if given, is browsed at once.
    Follow(Option<String>),
    BrowseFarm(FarmId),
    ReviewFarm(FarmId),
    Archive(FeedId),
    Why(FeedId),
    /// Explains the schedule of a folder or a selection, which has this name.
    WhyGroup(String, Vec<FeedId>),
    FeedSettings(FeedId),
    /// Sets options for the feeds of a folder or a selection, which has this name.
    GroupSettings(String, Vec<FeedId>),
    Rename(FeedId),
    Move(Vec<FeedId>),
    RenameFolder(Folder),
    MoveFolder(Folder),
    RenameTag(Tag),
    Tags(Vec<Headline>),
    HighlightNote(Box<NoteSubject>),
    /// Saves the version with this number, or with `None` the one that is usually shown.
    SaveArticle(Headline, Option<u32>),
    Versions(ArticleId),
    /// Asks whether to close the window although a download or an episode is unfinished.
    Unfinished(Unfinished),
    SendCommand,
    Settings,
    /// Opens Settings at the section for checks.
    CheckingSettings,
    ArticleFont,
    /// Edits the rules. A new rule starts out limited to the given feed.
    Rules(Option<FeedId>),
    Backup,
    Accounts,
    /// Signs in to a new account, or again to the given one.
    SignIn(Option<AccountId>),
    Pictures(Gallery),
    Save {
        wanted: ImageRequest,
        is_video: bool,
    },
    Shortcuts,
    Palette,
    Readdress(FeedId, NewAddress),
}

/// This says what happens once the user has reviewed what is shared.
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
    /// Nothing starts. Only the choice of feeds and the folder change.
    Adjust,
    /// These feeds seem to be private, and the user has asked to share them.
    Allow(Vec<FeedId>),
}

/// This says where a feed's new address comes from.
#[derive(Debug, Clone, PartialEq)]
pub enum NewAddress {
    Typed,
    FromSite,
    /// The address stays, and the list of articles on its page is chosen anew.
    SamePage,
    Known(String),
}
