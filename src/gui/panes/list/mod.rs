//! The list is the middle pane. It loads its articles a page at a time, and stays still while more
//! arrive.
//!
//! [`List`] coordinates parts that own their state: [`Loader`] asks the engine for pages, [`Rows`]
//! arranges the headlines, [`Selection`] tracks the selected ones, and [`SearchState`] holds the
//! search.

mod article_row;
mod cards;
mod destinations;
mod groups;
mod header;
mod headings;
mod items;
mod loader;
mod marking;
mod metrics;
mod navigation;
mod paging;
mod place;
mod reread;
mod returning;
mod rows;
mod search;
mod selection;
mod thumbnails;
mod view;

use std::collections::HashMap;

use iced::{Size, Task, widget::Id};

use crate::{
    engine::{ArticlePage, ChangeSummary, Result, UpdateRequest},
    gui::{
        commands::Command,
        layout::{Layout, Pane},
        screen::{Action, Context, Request},
        source::Source,
        widgets::Scroll,
    },
    model::{ArticleId, FeedId, Headline, ListStyle, MatchFinder, Query},
};
pub(super) use article_row::title_and_excerpt;
pub(super) use destinations::destination;
pub use groups::Group;
use items::{Fold, Item, Shape};
pub use loader::AfterLoad;
use loader::{Loader, PAGE};
use metrics::Metrics;
use place::KeptRows;
use reread::{Reread, Rereader};
pub use returning::ListBookmark;
use rows::Rows;
use search::{SearchScope, SearchState};
use selection::Selection;
use thumbnails::{Thumbnail, Thumbnails};
pub use view::ListViewOptions;

pub const SEARCH_FIELD: Id = Id::new("search");

pub struct List {
    source: Source,
    /// These sources are shown as cards instead of rows.
    card_sources: Vec<Source>,
    style: ListStyle,
    /// The source has this many unread articles, if it is one whose unread articles are counted.
    unread: Option<u32>,
    /// Each loaded link post leads to this host.
    destinations: HashMap<ArticleId, String>,
    search: SearchState,
    loader: Loader,
    rows: Rows,
    selection: Selection,
    kept: KeptRows,
    /// The rows that are on their way for `AfterLoad::Return` answer this bookmark.
    awaited: ListBookmark,
    before_search: Option<ListBookmark>,
    rereader: Rereader,
    thumbnails: Thumbnails,
    /// While a catch-up runs, this holds where the user was on coming back. For as long as they
    /// stay there, with the top of the list in sight, new articles go straight into the list.
    catch_up_start: Option<Position>,
}

/// A position says where the user is in the list.
#[derive(Clone, Copy, Default)]
struct Position {
    current: Option<ArticleId>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Loaded(u64, Result<ArticlePage>),
    Reread(Result<Reread>),
    MarkStored(Result<()>),
    Counted(Result<Vec<usize>>),
    /// The articles that a search left out can now be searched.
    Indexed,
    Scrolled(Scroll),
    Resized(Size),
    ThumbnailLoaded(ArticleId, Option<Thumbnail>),
    Clicked(ArticleId),
    RightClicked(ArticleId),
    Toggled(Fold),
    FoldRead(Fold),
    GroupRead(Group),
    GroupMarked(Group, Result<Option<ChangeSummary>>),
    Typed(String),
    SearchClosed,
    WhyAsked,
    Requested(Box<Request>),
    Scoped(SearchScope),
    Asked(Command),
}

impl List {
    pub fn new(layout: &Layout) -> Self {
        Self {
            source: layout.source.clone(),
            card_sources: layout.grids.clone(),
            style: ListStyle::Comfortable,
            unread: None,
            destinations: HashMap::new(),
            search: SearchState::default(),
            loader: Loader::new(),
            rows: Rows::new(layout),
            selection: Selection::new(layout.article),
            kept: KeptRows::default(),
            awaited: ListBookmark::default(),
            before_search: None,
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

    pub fn open_search(&mut self) {
        self.search.is_open = true;
    }

    pub fn is_search_open(&self) -> bool {
        self.search.is_open
    }

    pub fn search_everywhere(&mut self) {
        self.search.scope = SearchScope::Everywhere;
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
        if self.is_other_listing(context.overview) {
            self.reload_in_place(context)
        } else {
            self.load_ahead(context)
        }
    }

    /// Returns the feeds whose icons are on screen. A list of one feed shows no icons.
    pub fn feeds_in_sight(&self) -> Vec<FeedId> {
        if !self.loader.mixes_feeds() {
            return Vec::new();
        }
        self.rows.in_sight().map(|headline| headline.feed_id).collect()
    }

    pub fn load_thumbnails(&mut self, context: Context<'_>) -> Task<Message> {
        if self.style == ListStyle::Dense && !self.shows_cards() {
            return Task::none();
        }
        let in_sight: Vec<_> = self.rows.in_sight().map(|headline| headline.id).collect();
        let size = if self.shows_cards() { cards::PICTURE } else { metrics::THUMBNAIL };
        self.thumbnails.load(&in_sight, size, context)
    }

    pub fn begin_catch_up(&mut self) {
        self.catch_up_start = Some(Position { current: self.selection.current });
    }

    /// Ends a catch-up that brought `new` articles, and takes them in if the user has not moved.
    pub fn end_catch_up(&mut self, new: u32, context: Context<'_>) -> Task<Message> {
        let should_reload = new > 0 && self.is_untouched_since_return();
        self.catch_up_start = None;
        if should_reload { self.catch_up(context) } else { Task::none() }
    }

    fn is_untouched_since_return(&self) -> bool {
        let Some(start) = self.catch_up_start else { return false };
        start.current == self.selection.current
            && self.rows.scroll.offset < 1.0
            && !self.source.is_page()
            && !self.loader.is_loading()
    }

    /// Returns the query for the articles that the user has been shown, or would be by scrolling.
    /// Returns `None` while other rows are on their way.
    pub fn query(&self) -> Option<Query> {
        self.loader.settled_query()
    }

    pub fn show(&mut self, source: Source, then: AfterLoad, context: Context<'_>) -> Task<Message> {
        self.begin_visit(source);
        if self.source.is_page() { Task::none() } else { self.load_page(then, context) }
    }

    fn begin_visit(&mut self, source: Source) {
        self.source = source;
        self.selection.clear();
        self.kept = KeptRows::default();
        self.before_search = None;
        if let Some(start) = &mut self.catch_up_start {
            *start = Position::default();
        }
        self.search.clear();
        self.loader.unread_only = false;
        self.rows.open_folds.clear();
    }

    /// Follows a change to the profile. The rows keep their places, and only those that have changed
    /// are read again.
    pub fn changed(&mut self, request: &UpdateRequest, context: Context<'_>) -> Task<Message> {
        if self.source.is_page() {
            return Task::none();
        }
        self.rereader.note(request);
        self.unread = header::count_unread(&self.source, context.overview);
        if self.style != context.overview.settings.list_style {
            self.style = context.overview.settings.list_style;
            self.rearrange();
        }
        let may_fill = self.rows.headlines().is_empty()
            && !self.loader.is_loading()
            && self.rereader.has_changes();
        if self.is_other_listing(context.overview) || may_fill {
            self.reload_in_place(context)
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
            Message::Indexed => return self.reload_in_place(context).into(),
            Message::Counted(counts) => self.search.results.take_count(counts),
            Message::Scrolled(scroll) => return self.take_scroll(scroll, context).into(),
            Message::Resized(Size { width, .. }) => {
                if (self.rows.width - width).abs() > 0.5 {
                    self.rows.width = width;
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
            Message::GroupRead(group) => return self.read_group(group, context).into(),
            Message::GroupMarked(group, outcome) => {
                return self.confirm_group_read(group, outcome, context);
            }
            Message::SearchClosed => {
                let had_text = !self.search.text().is_empty();
                self.search.clear();
                if had_text {
                    return self.update(Message::Typed(String::new()), context);
                }
            }
            Message::WhyAsked => return self.why(context.overview).into(),
            Message::Requested(request) => return (*request).into(),
            Message::Toggled(fold) => self.toggle_fold(fold),
            Message::Typed(text) => return self.search_for(text, context).into(),
            Message::Scoped(scope) => {
                self.search.scope = scope;
                return self.load_page(AfterLoad::ScrollToTop, context).into();
            }
            Message::Asked(command) => return Request::Perform(command).into(),
        }
        self.load_ahead(context).into()
    }

    fn metrics(&self) -> Metrics<'_> {
        Metrics {
            style: self.style,
            width: self.rows.width,
            snippets: &self.search.results.snippets,
        }
    }

    fn arrange(&mut self) {
        let shape = if self.shows_cards() { Shape::Cards } else { self.loader.shape() };
        let snippets = &self.search.results.snippets;
        self.rows.arrange(shape, Metrics { style: self.style, width: self.rows.width, snippets });
        self.selection.unpick_unlisted(&self.rows);
    }
}
