//! The middle pane. It loads its articles a page at a time, and stays still while more arrive.

mod cards;
mod items;
mod marking;
mod picking;
mod search;
mod selection;
mod thumbnails;
mod view;

use std::{collections::HashSet, time::Instant};

use iced::{Size, Task, task, widget::Id};

use crate::{
    engine::{Overview, Page, Result},
    gui::{
        commands::Command,
        layout::{Layout, Pane},
        screen::{Action, Context, Request},
        source::Source,
        widgets::{self, Scroll},
    },
    model::{ArticleId, FeedId, Headline, Query},
};
use cards::Grid;
use items::{Fold, Item};
use marking::Marks;
use search::Results;
use thumbnails::{Thumbnail, Thumbnails};
pub use view::Surroundings;
pub(super) use view::title_and_excerpt;

pub const SEARCH_FIELD: Id = Id::new("search");
const PAGE: usize = 200;
/// Each result is read for its snippet.
const PAGE_OF_RESULTS: usize = 60;
const MOST_RESTORED: usize = 5_000;

pub struct List {
    source: Source,
    /// The sources that are shown as cards.
    grids: Vec<Source>,
    search: String,
    filter: Filter,
    results: Results,
    /// What `headlines` answers, and whether it folds. `None` before the first page.
    shown: Option<(Query, bool)>,
    headlines: Vec<Headline>,
    is_complete: bool,
    known_up_to: ArticleId,
    /// How many articles have arrived since the list was loaded.
    arrived: u32,
    open_folds: HashSet<Fold>,
    items: Vec<Item>,
    order: Vec<usize>,
    tops: Vec<f32>,
    scroll: Scroll,
    width: f32,
    thumbnails: Thumbnails,
    selected: Option<ArticleId>,
    /// Selected together without being opened. The first is where a range starts.
    picked: Vec<ArticleId>,
    last_click: Option<(ArticleId, Instant)>,
    /// The article that the reader shows.
    opened: Option<ArticleId>,
    /// The open article, if opening it is what made it read.
    was_unread: Option<ArticleId>,
    /// That article's headline, while it is not among the rows.
    unlisted: Option<Headline>,
    /// The selection and the scroll offset when the reader came back, while the catch-up runs.
    /// For as long as they stay so, what arrives goes straight into the list.
    untouched: Option<(Option<ArticleId>, f32)>,
    loading: Option<Loading>,
    requests: u64,
    marks: Marks,
}

#[derive(Debug, Clone, Copy, Default)]
struct Filter {
    search_here: bool,
    /// Read articles are left out for now, to reach unread ones far down.
    unread_only: bool,
}

struct Loading {
    request: u64,
    wanted: (Query, bool),
    then: Then,
    _task: task::Handle,
}

/// What to do with a page when it comes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Then {
    ScrollToTop,
    StayPut,
    Append,
    /// Go to the first unread article.
    ReadUnread,
}

#[derive(Debug, Clone)]
pub enum Message {
    Loaded(u64, Result<Page>),
    Synced { request: u64, marks: Marks, result: Result<(Vec<Headline>, u32)> },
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
    Scoped { everywhere: bool },
    Asked(Command),
}

impl List {
    pub fn new(layout: &Layout) -> Self {
        Self {
            source: layout.source.clone(),
            grids: layout.grids.clone(),
            search: String::new(),
            filter: Filter::default(),
            results: Results::default(),
            shown: None,
            headlines: Vec::new(),
            is_complete: true,
            known_up_to: ArticleId(0),
            arrived: 0,
            open_folds: HashSet::new(),
            items: Vec::new(),
            order: Vec::new(),
            tops: vec![0.0],
            scroll: Scroll { offset: layout.list_offset, height: layout.height },
            width: layout.list_width,
            thumbnails: Thumbnails::default(),
            selected: layout.article,
            picked: Vec::new(),
            last_click: None,
            opened: layout.article,
            was_unread: None,
            unlisted: None,
            untouched: None,
            loading: None,
            requests: 0,
            marks: Marks::default(),
        }
    }

    pub fn save(&self, layout: &mut Layout) {
        (layout.source, layout.grids) = (self.source.clone(), self.grids.clone());
        (layout.list_offset, layout.list_length) = (self.scroll.offset, self.headlines.len());
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// As typed.
    pub fn search(&self) -> &str {
        &self.search
    }

    pub fn first(&self) -> Option<ArticleId> {
        self.headlines.first().map(|headline| headline.id)
    }

    pub fn has_selection(&self) -> bool {
        self.selected.is_some()
    }

    /// After a restore, when an id may stand for another article.
    pub fn forget_rows(&mut self) {
        (self.opened, self.shown, self.arrived) = (None, None, 0);
        self.thumbnails = Thumbnails::default();
        self.replace_rows(Vec::new());
        self.arrange();
    }

    pub fn shows_cards(&self) -> bool {
        self.grids.contains(&self.source)
    }

    pub fn toggle_cards(&mut self, context: Context<'_>) -> Task<Message> {
        let is_wanted = !self.shows_cards();
        self.grids.retain(|source| *source != self.source && source.exists(context.overview));
        self.grids.extend(is_wanted.then(|| self.source.clone()));
        self.rearrange();
        self.load_ahead(context)
    }

    fn mixes_feeds(&self) -> bool {
        let feeds = self.shown.as_ref().and_then(|(query, _)| query.feeds.as_ref());
        feeds.is_none_or(|feeds| feeds.len() > 1)
    }

    /// Those whose icons are shown.
    pub fn feeds_in_sight(&self) -> impl Iterator<Item = FeedId> {
        self.in_sight().filter(|_| self.mixes_feeds()).map(|headline| headline.feed_id)
    }

    pub fn load_thumbnails(&mut self, context: Context<'_>) -> Task<Message> {
        let in_sight: Vec<_> = self.in_sight().map(|headline| headline.id).collect();
        let size = if self.shows_cards() { cards::PICTURE } else { view::THUMBNAIL };
        self.thumbnails.load(&in_sight, size, context)
    }

    pub fn begin_catch_up(&mut self) {
        self.untouched = Some((self.selected, self.scroll.offset));
    }

    pub fn end_catch_up(&mut self, has_news: bool, context: Context<'_>) -> Task<Message> {
        let is_wanted = self.is_untouched() && has_news;
        self.untouched = None;
        if is_wanted { self.reload_in_place(context) } else { Task::none() }
    }

    fn is_untouched(&self) -> bool {
        let is_where_it_was = |(selected, offset): (_, f32)| {
            selected == self.selected && (offset - self.scroll.offset).abs() < 1.0
        };
        self.untouched.is_some_and(is_where_it_was)
            && !self.source.is_page()
            && self.loading.is_none()
    }

    /// Loads the same rows again, taking in what has arrived.
    pub fn reload_in_place(&mut self, context: Context<'_>) -> Task<Message> {
        self.reload(self.headlines.len(), Then::StayPut, context)
    }

    /// The query, and whether its floods fold.
    fn wanted(&self, overview: &Overview) -> (Query, bool) {
        let mut query = if self.is_searching() {
            self.search_query(overview)
        } else {
            self.source.query(overview)
        };
        query.unread |= self.filter.unread_only;
        (query, overview.settings.fold && self.source.folds() && !self.is_searching())
    }

    /// The articles that the user has been shown, or would be by scrolling.
    pub fn query(&self) -> Option<Query> {
        let (query, _) = self
            .shown
            .clone()
            .filter(|_| self.loading.as_ref().is_none_or(|loading| loading.then == Then::Append))?;
        Some(Query { known_up_to: Some(self.known_up_to), ..query })
    }

    pub fn show(&mut self, source: Source, then: Then, context: Context<'_>) -> Task<Message> {
        (self.source, self.selected, self.opened) = (source, None, None);
        self.untouched = self.untouched.map(|_| (None, 0.0));
        self.filter = Filter::default();
        self.picked.clear();
        self.search.clear();
        self.open_folds.clear();
        if self.source.is_page() { Task::none() } else { self.load(PAGE, then, context) }
    }

    /// Loads as much again as `length`, taking in what has arrived.
    pub fn reload(&mut self, length: usize, then: Then, context: Context<'_>) -> Task<Message> {
        self.load(length.clamp(PAGE, MOST_RESTORED), then, context)
    }

    fn load(&mut self, size: usize, then: Then, context: Context<'_>) -> Task<Message> {
        let wanted = self.wanted(context.overview);
        let (mut query, folds) = wanted.clone();
        let size = if query.search.is_some() && size == PAGE { PAGE_OF_RESULTS } else { size };
        if then == Then::Append {
            query.after = self.headlines.last().map(Headline::place);
            query.known_up_to = Some(self.known_up_to);
        }
        self.requests += 1;
        let request = self.requests;
        let page = context.run(
            async move |engine| engine.articles().page(query, size, folds).await,
            move |page| Message::Loaded(request, page),
        );
        let (page, handle) = page.abortable();
        self.loading = Some(Loading { request, wanted, then, _task: handle.abort_on_drop() });
        page
    }

    /// The profile has changed. Rows keep their places; only their marks follow.
    pub fn changed(&mut self, context: Context<'_>) -> Task<Message> {
        let wanted = self.wanted(context.overview);
        let current = self.loading.as_ref().map(|loading| &loading.wanted).or(self.shown.as_ref());
        if self.source.is_page() {
            return Task::none();
        } else if current != Some(&wanted) {
            return self.load(PAGE, Then::ScrollToTop, context);
        } else if self.loading.is_some() {
            return Task::none();
        } else if self.headlines.is_empty() {
            return self.load(PAGE, Then::ScrollToTop, context);
        }
        let unlisted = self.opened.filter(|id| !self.is_listed(*id));
        let ids = self.headlines.iter().map(|headline| headline.id).chain(unlisted).collect();
        let (request, marks, known) = (self.requests, self.marks, self.known_up_to);
        context.run(
            async move |engine| {
                Ok((
                    engine.articles().headlines(ids).await?,
                    engine.articles().count_arrived(wanted.0, known).await?,
                ))
            },
            move |result| Message::Synced { request, marks, result },
        )
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Loaded(request, page) => {
                match (self.loading.take_if(|loading| loading.request == request), page) {
                    (Some(loading), Ok(page)) => return self.take_page(page, loading, context),
                    (Some(_), Err(error)) => return Request::Fail(error).into(),
                    (None, _) => return Action::none(),
                }
            }
            Message::Synced { request, marks, result: Ok((mut headlines, arrived)) } => {
                if arrived > 0 && self.is_untouched() {
                    return self.reload_in_place(context).into();
                } else if request == self.requests
                    && marks == self.marks
                    && marks.made == marks.stored
                {
                    self.arrived = arrived;
                    let unlisted = headlines.pop_if(|last| !self.is_listed(last.id));
                    self.replace_rows(headlines);
                    self.unlisted = unlisted.or(self.unlisted.take());
                    self.arrange();
                }
            }
            Message::Synced { result: Err(error), .. } => return Request::Fail(error).into(),
            Message::MarkStored(result) => {
                self.marks.stored += 1;
                if let Err(error) = result {
                    return Action::from(self.changed(context)).and(Request::Fail(error));
                }
            }
            Message::Counted(counts) => self.results.take_count(counts),
            Message::Scrolled(scroll) => {
                let before = std::mem::replace(&mut self.scroll, scroll);
                return Task::batch([
                    self.read_passed(before.offset, context),
                    self.load_ahead(context),
                ])
                .into();
            }
            Message::Resized(Size { width, .. }) => {
                let before = Grid::across(std::mem::replace(&mut self.width, width));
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
            Message::RightClicked(id) => {
                self.selected = Some(id);
                let action = if self.picked.is_empty() {
                    self.read(id, context)
                } else {
                    if !self.picked.contains(&id) {
                        self.picked.push(id);
                    }
                    Action::none()
                };
                return action.and(Request::Perform(Command::RowMenu));
            }
            Message::FoldRead(fold) => return self.read_fold(fold, context),
            Message::Toggled(fold) => self.toggle(fold),
            Message::Typed(text) => {
                self.filter.search_here &= !text.is_empty();
                // Enter opens the first result.
                self.selected = self.opened.filter(|_| text.is_empty());
                self.search = text;
                return self.load(PAGE, Then::ScrollToTop, context).into();
            }
            Message::Scoped { everywhere } => {
                self.filter.search_here = !everywhere;
                return self.load(PAGE, Then::ScrollToTop, context).into();
            }
            Message::Asked(command) => return Request::Perform(command).into(),
        }
        self.load_ahead(context).into()
    }

    fn take_page(&mut self, page: Page, loading: Loading, context: Context<'_>) -> Action<Message> {
        if loading.then != Then::Append {
            self.arrived = 0;
            self.replace_rows(Vec::new());
        }
        if matches!(loading.then, Then::ScrollToTop | Then::ReadUnread) {
            self.scroll.offset = 0.0;
        }
        self.headlines.extend(page.headlines);
        let is_first = loading.then != Then::Append;
        let total = page.is_last.then_some(self.headlines.len());
        let count =
            self.results.take_page(&loading.wanted.0, is_first, page.snippets, total, context);
        (self.is_complete, self.known_up_to, self.shown) =
            (page.is_last, page.known_up_to, Some(loading.wanted));
        self.arrange();
        if loading.then == Then::ReadUnread {
            self.selected = None;
            let Action { task, requests } = self.next_unread(context).unwrap_or_else(Action::none);
            return Action { task: Task::batch([task, count]), requests };
        }
        Task::batch([self.load_ahead(context), count]).into()
    }

    fn load_ahead(&mut self, context: Context<'_>) -> Task<Message> {
        let is_near_end =
            self.scroll.offset + 3.0 * self.scroll.height > self.tops[self.items.len()];
        if is_near_end && !self.is_complete && self.loading.is_none() {
            self.load(PAGE, Then::Append, context)
        } else {
            Task::none()
        }
    }

    fn arrange(&mut self) {
        let folds = self.shown.as_ref().is_some_and(|(_, folds)| *folds);
        let arranged = if self.shows_cards() {
            items::arrange_cards(self.headlines.len(), Grid::across(self.width))
        } else {
            items::arrange(&self.headlines, folds.then_some(&self.open_folds))
        };
        (self.items, self.order) = (arranged.items, arranged.order);
        if !self.is_by_date() {
            self.items.retain(|item| !matches!(item, Item::Day(_)));
        }
        if !self.picked.is_empty() {
            let listed: HashSet<_> = self.headlines.iter().map(|headline| headline.id).collect();
            self.picked.retain(|id| listed.contains(id));
        }
        self.tops = widgets::tops(self.items.iter().map(Item::height));
    }

    fn is_by_date(&self) -> bool {
        self.shown.as_ref().is_none_or(|(query, _)| !query.recent)
    }

    fn is_listed(&self, id: ArticleId) -> bool {
        self.headlines.iter().any(|headline| headline.id == id)
    }

    fn replace_rows(&mut self, headlines: Vec<Headline>) {
        self.unlisted = self.opened_headline().cloned();
        self.headlines = headlines;
    }

    fn headline(&self, id: ArticleId) -> Option<&Headline> {
        self.headlines.iter().chain(&self.unlisted).find(|headline| headline.id == id)
    }

    /// With its latest marks, and even while the reader is still loading its body.
    pub fn opened_headline(&self) -> Option<&Headline> {
        self.headline(self.opened?)
    }

    /// Keeps the headline of an open article that no row has, as after a restart.
    pub fn adopt(&mut self, headline: Headline) {
        if self.opened == Some(headline.id) && self.opened_headline().is_none() {
            self.unlisted = Some(headline);
        }
    }
}
