//! This module asks the engine for the list's pages, and remembers what the loaded ones answer.

use std::{
    collections::{BTreeSet, HashSet},
    mem::discriminant,
};

use iced::{Task, task};

use super::{Message, items::Shape, place::KeptRows};
use crate::{
    engine::{ArticlePage, Engine, Overview, Result},
    gui::screen::Context,
    model::{ArticleId, FeedId, Headline, Query, SidebarOrder},
};

/// A page holds this many articles.
pub const PAGE: usize = 200;

/// A listing says which articles the list holds, and how they are grouped.
#[derive(Clone, PartialEq)]
pub struct Listing {
    pub query: Query,
    pub grouping: Grouping,
}

#[derive(Clone, PartialEq)]
pub enum Grouping {
    ByDate,
    /// The articles are grouped by date, and a feed's many articles of one day fold.
    Folded,
    /// The articles come one feed after another, and anew when the user changes this order or
    /// which feeds there are.
    ByFeed(SidebarOrder, Vec<FeedId>),
}

pub struct PageRequest {
    query: Query,
    grouping: Grouping,
    /// A list that is grouped by feed goes through these.
    feeds: Vec<FeedId>,
    size: usize,
}

impl PageRequest {
    pub async fn read(self, engine: Engine) -> Result<ArticlePage> {
        let Self { query, grouping, feeds, size } = self;
        match grouping {
            Grouping::ByDate => engine.articles().page(query, size).await,
            Grouping::Folded => engine.articles().page_of_whole_days(query, size).await,
            Grouping::ByFeed(..) => engine.articles().page_by_feed(query, feeds, size).await,
        }
    }
}

/// This says what to do with a page when it comes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AfterLoad {
    ScrollToTop,
    /// Keeps the user's place. What has arrived stays behind its button, since it might land out of sight.
    StayPut,
    /// Keeps the user's place, and takes in what has arrived.
    CatchUp,
    Append,
    /// Goes back to the place of a bookmark.
    Return,
    /// Keeps the current row, and scrolls to the first article that has arrived.
    ShowArrived,
    /// Opens the first unread article.
    ReadUnread,
}

/// This stands for a page that has been asked for and has not come yet.
pub struct PendingPage {
    request: u64,
    pub listing: Listing,
    pub then: AfterLoad,
    /// Dropping this handle cancels the query.
    _task: task::Handle,
}

pub struct Loader {
    /// The loaded headlines answer this listing. It is `None` before the first page.
    shown: Option<Listing>,
    pending: Option<PendingPage>,
    /// Each request has a number, so that the answer to an outdated one can be ignored.
    last_request: u64,
    is_complete: bool,
    /// A list that is grouped by feed goes through these feeds. They are fixed with its first page, so
    /// that a feed which is renamed meanwhile is neither skipped nor listed twice.
    feeds_in_order: Vec<FeedId>,
    /// Articles with a higher id than this arrived after the list was loaded.
    known_up_to: ArticleId,
    /// This many articles have arrived since the list was loaded.
    pub arrived: u32,
    /// Read articles are left out for now, in order to reach unread ones far down the list.
    pub unread_only: bool,
}

impl Loader {
    pub fn new() -> Self {
        Self {
            shown: None,
            pending: None,
            last_request: 0,
            is_complete: true,
            feeds_in_order: Vec::new(),
            known_up_to: ArticleId(0),
            arrived: 0,
            unread_only: false,
        }
    }

    /// Forgets what has been loaded, as if no page had come yet.
    pub fn forget(&mut self) {
        self.shown = None;
        self.arrived = 0;
    }

    /// Returns the query that the loaded headlines answer, or `None` before the first page.
    pub fn shown_query(&self) -> Option<&Query> {
        self.shown.as_ref().map(|listing| &listing.query)
    }

    /// Returns whether `listing` has its articles in another order than the shown one.
    pub fn is_reordered_by(&self, listing: &Listing) -> bool {
        self.shown.as_ref().is_some_and(|shown| {
            discriminant(&shown.grouping) != discriminant(&listing.grouping)
                || shown.query.oldest_first != listing.query.oldest_first
        })
    }

    /// Returns the listing that is on its way, or else the one that is shown.
    pub fn latest_listing(&self) -> Option<&Listing> {
        self.pending.as_ref().map(|pending| &pending.listing).or(self.shown.as_ref())
    }

    /// Returns the query for the articles that the user has been shown, or would be by scrolling.
    /// Returns `None` while other rows are on their way.
    pub fn settled_query(&self) -> Option<Query> {
        if self.pending.as_ref().is_some_and(|pending| pending.then != AfterLoad::Append) {
            return None;
        }
        Some(Query { known_up_to: Some(self.known_up_to), ..self.shown_query()?.clone() })
    }

    pub fn shape(&self) -> Shape {
        match &self.shown {
            Some(Listing { query, .. }) if query.recent => Shape::Ungrouped,
            Some(Listing { grouping: Grouping::Folded, .. }) => Shape::Folded,
            Some(Listing { grouping: Grouping::ByFeed(..), .. }) => Shape::ByFeed,
            _ => Shape::ByDate,
        }
    }

    pub fn mixes_feeds(&self) -> bool {
        let feeds = self.shown_query().and_then(|query| query.feeds.as_ref());
        feeds.is_none_or(|feeds| feeds.len() > 1)
    }

    /// Returns what will be done with the page that is on its way, if one is.
    pub fn after_load(&self) -> Option<AfterLoad> {
        self.pending.as_ref().map(|pending| pending.then)
    }

    pub fn is_loading(&self) -> bool {
        self.pending.is_some()
    }

    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub fn last_request(&self) -> u64 {
        self.last_request
    }

    pub fn known_up_to(&self) -> ArticleId {
        self.known_up_to
    }

    /// Returns whether more pages remain while some feed of the list still has unread articles.
    pub fn may_have_unread_further(&self, overview: &Overview) -> bool {
        let feeds = self.shown_query().and_then(|query| query.feeds.as_ref());
        let mut with_unread = overview.feeds.iter().filter(|status| status.unread > 0);
        !self.is_complete
            && with_unread.any(|status| feeds.is_none_or(|feeds| feeds.contains(&status.feed.id)))
    }

    /// Asks for `size` articles, and cancels any earlier request. A page to append starts after the
    /// `last` loaded headline. `query` is the listing's, with the rows to keep and the arrivals to leave out.
    pub fn load(
        &mut self,
        listing: Listing,
        size: usize,
        then: AfterLoad,
        last: Option<&Headline>,
        query: Query,
        context: Context<'_>,
    ) -> Task<Message> {
        let mut request =
            PageRequest { query, grouping: listing.grouping.clone(), feeds: Vec::new(), size };
        let query = &mut request.query;
        if then == AfterLoad::Append {
            query.after = last.map(Headline::position);
        } else {
            let wanted: Option<HashSet<_>> = query.feeds.as_ref().map(HashSet::from_iter);
            let feeds = context.overview.feeds_in_order().map(|status| status.feed.id);
            // A feed that the user has left may still have starred or tagged articles.
            let left: BTreeSet<_> = context.overview.removed_titles.keys().copied().collect();
            self.feeds_in_order = feeds
                .chain(left)
                .filter(|id| wanted.as_ref().is_none_or(|wanted| wanted.contains(id)))
                .collect();
        }
        let last_feed = last.filter(|_| then == AfterLoad::Append).map(|headline| headline.feed_id);
        let done = self.feeds_in_order.iter().position(|id| Some(*id) == last_feed).unwrap_or(0);
        request.feeds = self.feeds_in_order[done..].to_vec();
        self.last_request += 1;
        let number = self.last_request;
        let page =
            context.run(|engine| request.read(engine), move |page| Message::Loaded(number, page));
        let (page, handle) = page.abortable();
        self.pending =
            Some(PendingPage { request: number, listing, then, _task: handle.abort_on_drop() });
        page
    }

    /// Returns the request for the first `size` articles that the shown list would have now.
    pub fn request_again(&self, kept: &KeptRows, size: usize) -> Option<PageRequest> {
        Some(PageRequest {
            query: kept.added_to(&self.settled_query()?),
            grouping: self.shown.as_ref()?.grouping.clone(),
            feeds: self.feeds_in_order.clone(),
            size,
        })
    }

    /// Makes a first page that is on its way open its first unread article, and returns whether
    /// there is such a page.
    pub fn read_unread_when_loaded(&mut self) -> bool {
        match &mut self.pending {
            Some(pending) if pending.then != AfterLoad::Append => {
                pending.then = AfterLoad::ReadUnread;
                true
            }
            _ => false,
        }
    }

    /// Ends the request with this number. Returns `None` if a later one has replaced it.
    pub fn finish(&mut self, request: u64) -> Option<PendingPage> {
        self.pending.take_if(|pending| pending.request == request)
    }

    /// Records that the rows now include this page.
    pub fn record(&mut self, pending: &PendingPage, page: &ArticlePage) {
        if pending.then != AfterLoad::Append {
            self.arrived = 0;
        }
        self.is_complete = page.is_last;
        self.known_up_to = page.known_up_to;
        self.shown = Some(pending.listing.clone());
    }
}
