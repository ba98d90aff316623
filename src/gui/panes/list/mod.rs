//! The list is the middle pane. It loads its articles a page at a time, and stays still while more
//! arrive.
//!
//! [`List`] coordinates parts that own their state: [`Loader`] asks the engine for pages, [`Rows`]
//! arranges the headlines, [`Selection`] tracks the selected ones, and [`SearchState`] holds the
//! search.

mod cards;
mod items;
mod loader;
mod marking;
mod navigation;
mod reread;
mod rows;
mod search;
mod selection;
mod thumbnails;
mod view;

use iced::{Size, Task, widget::Id};

use crate::{
    engine::{ArticlePage, Overview, Result, UpdateRequest},
    gui::{
        commands::Command,
        layout::{Layout, Pane},
        screen::{Action, Context, Request},
        source::Source,
        widgets::Scroll,
    },
    model::{ArticleId, FeedId, Headline, MatchFinder, Query},
};
use cards::Grid;
use items::{Fold, Item};
pub use loader::AfterLoad;
use loader::{Listing, Loader, PAGE, PendingPage};
use reread::{Reread, Rereader};
use rows::{Rows, Shape};
use search::{SearchScope, SearchState};
use selection::Selection;
use thumbnails::{Thumbnail, Thumbnails};
pub use view::ListViewOptions;
pub(super) use view::title_and_excerpt;

pub const SEARCH_FIELD: Id = Id::new("search");
/// A reload brings back at most this many articles, however many were loaded before.
const MOST_RELOADED: usize = 5_000;

pub struct List {
    source: Source,
    /// These sources are shown as cards instead of rows.
    card_sources: Vec<Source>,
    search: SearchState,
    loader: Loader,
    rows: Rows,
    selection: Selection,
    rereader: Rereader,
    thumbnails: Thumbnails,
    /// While a catch-up runs, this holds where the user was on coming back. For as long as they
    /// stay there, new articles go straight into the list.
    catch_up_start: Option<Position>,
}

/// A position says where the user is in the list.
#[derive(Clone, Copy, Default)]
struct Position {
    current: Option<ArticleId>,
    offset: f32,
}

#[derive(Debug, Clone)]
pub enum Message {
    Loaded(u64, Result<ArticlePage>),
    Reread(Result<Reread>),
    MarkStored(Result<()>),
    Counted(Result<Vec<usize>>),
    Scrolled(Scroll),
    Resized(Size),
    ThumbnailLoaded(ArticleId, Option<Thumbnail>),
    Clicked(ArticleId),
    RightClicked(ArticleId),
    Toggled(Fold),
    FoldRead(Fold),
    Typed(String),
    Scoped(SearchScope),
    Asked(Command),
}

impl List {
    pub fn new(layout: &Layout) -> Self {
        Self {
            source: layout.source.clone(),
            card_sources: layout.grids.clone(),
            search: SearchState::default(),
            loader: Loader::new(),
            rows: Rows::new(layout),
            selection: Selection::new(layout.article),
            rereader: Rereader::default(),
            thumbnails: Thumbnails::default(),
            catch_up_start: None,
        }
    }

    pub fn save(&self, layout: &mut Layout) {
        layout.source.clone_from(&self.source);
        layout.grids.clone_from(&self.card_sources);
        layout.list_offset = self.rows.scroll.offset;
        layout.list_length = self.rows.headlines().len();
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Returns the search as it was typed.
    pub fn search(&self) -> &str {
        self.search.text()
    }

    /// Returns the finder for the words of the search that the rows answer.
    pub fn finder(&self) -> &MatchFinder {
        &self.search.results.finder
    }

    pub fn first(&self) -> Option<ArticleId> {
        self.rows.headlines().first().map(|headline| headline.id)
    }

    pub fn has_selection(&self) -> bool {
        self.selection.current.is_some()
    }

    /// Returns the open article's headline with its latest marks, even while the reader pane is
    /// still loading its body.
    pub fn opened_headline(&self) -> Option<&Headline> {
        self.rows.headline(self.selection.opened?)
    }

    /// Keeps the headline of an open article that has no row, as happens after a restart.
    pub fn adopt(&mut self, headline: Headline) {
        if self.selection.opened == Some(headline.id) && self.opened_headline().is_none() {
            self.rows.keep_unlisted(headline);
        }
    }

    /// Drops the rows. This is needed after a restore, when an id may stand for another article.
    pub fn forget_rows(&mut self) {
        self.selection.opened = None;
        self.loader.forget();
        self.thumbnails = Thumbnails::default();
        self.rows.replace(Vec::new(), None);
        self.arrange();
    }

    pub fn shows_cards(&self) -> bool {
        self.card_sources.contains(&self.source)
    }

    pub fn toggle_cards(&mut self, context: Context<'_>) -> Task<Message> {
        let wants_cards = !self.shows_cards();
        self.card_sources
            .retain(|source| *source != self.source && source.exists(context.overview));
        if wants_cards {
            self.card_sources.push(self.source.clone());
        }
        self.rearrange();
        self.load_ahead(context)
    }

    /// Returns the feeds whose icons are on screen. A list of one feed shows no icons.
    pub fn feeds_in_sight(&self) -> Vec<FeedId> {
        if !self.loader.mixes_feeds() {
            return Vec::new();
        }
        self.rows.in_sight().map(|headline| headline.feed_id).collect()
    }

    pub fn load_thumbnails(&mut self, context: Context<'_>) -> Task<Message> {
        let in_sight: Vec<_> = self.rows.in_sight().map(|headline| headline.id).collect();
        let size = if self.shows_cards() { cards::PICTURE } else { view::THUMBNAIL };
        self.thumbnails.load(&in_sight, size, context)
    }

    pub fn begin_catch_up(&mut self) {
        self.catch_up_start =
            Some(Position { current: self.selection.current, offset: self.rows.scroll.offset });
    }

    /// Ends a catch-up that brought `new` articles, and takes them in if the user has not moved.
    pub fn end_catch_up(&mut self, new: u32, context: Context<'_>) -> Task<Message> {
        let should_reload = new > 0 && self.is_untouched_since_return();
        self.catch_up_start = None;
        if should_reload { self.reload_in_place(context) } else { Task::none() }
    }

    fn is_untouched_since_return(&self) -> bool {
        let Some(start) = self.catch_up_start else { return false };
        start.current == self.selection.current
            && (start.offset - self.rows.scroll.offset).abs() < 1.0
            && !self.source.is_page()
            && !self.loader.is_loading()
    }

    /// Returns what the list should hold, given its source, its search and the settings.
    fn wanted_listing(&self, overview: &Overview) -> Listing {
        let mut query = if self.search.is_active() {
            self.search.query(&self.source, overview)
        } else {
            self.source.query(overview)
        };
        query.unread |= self.loader.unread_only;
        let folds = overview.settings.fold && self.source.folds() && !self.search.is_active();
        Listing { query, folds }
    }

    /// Returns the query for the articles that the user has been shown, or would be by scrolling.
    /// Returns `None` while other rows are on their way.
    pub fn query(&self) -> Option<Query> {
        self.loader.settled_query()
    }

    pub fn show(&mut self, source: Source, then: AfterLoad, context: Context<'_>) -> Task<Message> {
        self.source = source;
        self.selection.clear();
        if let Some(start) = &mut self.catch_up_start {
            *start = Position::default();
        }
        self.search.clear();
        self.loader.unread_only = false;
        self.rows.close_folds();
        if self.source.is_page() { Task::none() } else { self.load(PAGE, then, context) }
    }

    /// Loads as many rows again as there are, taking in what has arrived.
    pub fn reload_in_place(&mut self, context: Context<'_>) -> Task<Message> {
        self.reload(self.rows.headlines().len(), AfterLoad::StayPut, context)
    }

    /// Loads `length` articles but at least a page, taking in what has arrived.
    pub fn reload(
        &mut self,
        length: usize,
        then: AfterLoad,
        context: Context<'_>,
    ) -> Task<Message> {
        self.load(length.clamp(PAGE, MOST_RELOADED), then, context)
    }

    fn load(&mut self, size: usize, then: AfterLoad, context: Context<'_>) -> Task<Message> {
        let listing = self.wanted_listing(context.overview);
        self.loader.load(listing, size, then, self.rows.headlines().last(), context)
    }

    /// Loads the next page, if the view is near the end of the rows.
    fn load_ahead(&mut self, context: Context<'_>) -> Task<Message> {
        if self.rows.is_near_end() && !self.loader.is_complete() && !self.loader.is_loading() {
            self.load(PAGE, AfterLoad::Append, context)
        } else {
            Task::none()
        }
    }

    /// Follows a change to the profile. The rows keep their places, and only those that have changed
    /// are read again.
    pub fn changed(&mut self, request: &UpdateRequest, context: Context<'_>) -> Task<Message> {
        if self.source.is_page() {
            return Task::none();
        }
        self.rereader.note(request);
        let is_other_listing =
            self.loader.latest_listing() != Some(&self.wanted_listing(context.overview));
        let may_fill = self.rows.headlines().is_empty()
            && !self.loader.is_loading()
            && self.rereader.has_changes();
        if is_other_listing || may_fill {
            self.load(PAGE, AfterLoad::ScrollToTop, context)
        } else {
            self.reread(context)
        }
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Loaded(request, page) => {
                return match (self.loader.finish(request), page) {
                    (Some(pending), Ok(page)) => self.take_page(page, &pending, context),
                    (Some(_), Err(error)) => Request::Fail(error).into(),
                    (None, _) => Action::none(),
                };
            }
            Message::Reread(result) => return self.take_reread(result, context),
            Message::MarkStored(result) => {
                self.rereader.note_mark_stored();
                let action = Action::from(self.reread(context));
                return match result {
                    Ok(()) => action,
                    Err(error) => action.and(Request::Fail(error)),
                };
            }
            Message::Counted(counts) => self.search.results.take_count(counts),
            Message::Scrolled(scroll) => {
                let before = std::mem::replace(&mut self.rows.scroll, scroll);
                let marked = self.read_passed(before.offset, context);
                return Task::batch([marked, self.load_ahead(context)]).into();
            }
            Message::Resized(Size { width, .. }) => {
                let before = Grid::across(self.rows.width);
                self.rows.width = width;
                if self.shows_cards() && before != Grid::across(width) {
                    self.rearrange();
                }
            }
            Message::ThumbnailLoaded(id, found) => self.thumbnails.take(id, found),
            Message::Clicked(id) => {
                let mut action = self.click(id, context);
                action.requests.insert(0, Request::Perform(Command::Focus(Pane::List)));
                return action;
            }
            Message::RightClicked(id) => return self.right_click(id, context),
            Message::FoldRead(fold) => return self.read_fold(fold, context),
            Message::Toggled(fold) => self.toggle_fold(fold),
            Message::Typed(text) => {
                // No row is current during a search, so that Enter opens the first result.
                self.selection.current = if text.is_empty() { self.selection.opened } else { None };
                self.search.set_text(text);
                return self.load(PAGE, AfterLoad::ScrollToTop, context).into();
            }
            Message::Scoped(scope) => {
                self.search.scope = scope;
                return self.load(PAGE, AfterLoad::ScrollToTop, context).into();
            }
            Message::Asked(command) => return Request::Perform(command).into(),
        }
        self.load_ahead(context).into()
    }

    fn take_page(
        &mut self,
        page: ArticlePage,
        pending: &PendingPage,
        context: Context<'_>,
    ) -> Action<Message> {
        self.loader.record(pending, &page);
        let is_first = pending.then != AfterLoad::Append;
        if is_first {
            self.rows.replace(Vec::new(), self.selection.opened);
        }
        if matches!(pending.then, AfterLoad::ScrollToTop | AfterLoad::ReadUnread) {
            self.rows.scroll.offset = 0.0;
        }
        self.rows.append(page.headlines);
        let total = page.is_last.then_some(self.rows.headlines().len());
        let query = &pending.listing.query;
        let count = self.search.results.take_page(query, is_first, page.snippets, total, context);
        self.arrange();
        if pending.then == AfterLoad::ReadUnread {
            self.selection.current = None;
            let Action { task, requests } = self.next_unread(context).unwrap_or_else(Action::none);
            return Action { task: Task::batch([task, count]), requests };
        }
        Task::batch([self.load_ahead(context), self.reread(context), count]).into()
    }

    fn arrange(&mut self) {
        let shape = if self.shows_cards() {
            Shape::Cards
        } else if self.loader.folds() {
            Shape::Folded
        } else {
            Shape::Flat
        };
        self.rows.arrange(shape);
        if !self.loader.is_by_date() {
            self.rows.remove_day_headings();
        }
        self.selection.unpick_unlisted(&self.rows);
    }
}
