//! This module remembers the places that the user has been to, for Back and Forward.

use iced::Task;

use super::{App, Message};
use crate::{
    engine::Overview,
    gui::{
        layout::Pane,
        movement::Direction,
        panes::{
            list::{AfterLoad, ListBookmark},
            reader::Start,
        },
        source::Source,
    },
    model::{ArticleId, FeedId},
};

/// The oldest visits are forgotten once there are more than this.
const MOST_VISITS: usize = 500;

/// A place is a source, and the article that is open in it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    pub source: Source,
    pub article: Option<ArticleId>,
}

/// A visit is a place, with what is needed to show it again as it was.
#[derive(Clone)]
struct Visit {
    place: Place,
    /// This is the article's feed, if the user was subscribed to it at the time.
    feed: Option<FeedId>,
    list: ListBookmark,
    article: Start,
    /// This many jumps within the article have led to this visit.
    jumps: usize,
    /// Only the search has changed since the visit before. The next search or article takes this
    /// visit's place, so that Back does not go through a word letter by letter.
    is_passing: bool,
}

impl Visit {
    fn exists(&self, overview: &Overview) -> bool {
        self.place.source.exists(overview)
            && self.feed.is_none_or(|feed| overview.feed(feed).is_some())
    }
}

#[derive(Default)]
pub struct History {
    visits: Vec<Visit>,
    /// This is the index of the visit that the window shows.
    current: usize,
}

impl History {
    pub fn can_go(&self, direction: Direction, overview: &Overview) -> bool {
        self.neighbour(direction, overview).is_some()
    }

    /// Returns the index of the nearest visit to another place. A place that has been removed is
    /// passed over but not forgotten, because undo may bring it back.
    fn neighbour(&self, direction: Direction, overview: &Overview) -> Option<usize> {
        let here = &self.visits.get(self.current)?;
        let leads_away = |index: &usize| {
            let visit = &self.visits[*index];
            (visit.place != here.place
                || visit.jumps != here.jumps
                || !visit.list.has_search_of(&here.list))
                && visit.exists(overview)
        };
        match direction {
            Direction::Backwards => (0..self.current).rfind(leads_away),
            Direction::Forwards => (self.current + 1..self.visits.len()).find(leads_away),
        }
    }

    fn push(&mut self, visit: Visit) {
        self.visits.truncate(self.current + 1);
        self.visits.pop_if(|last| last.is_passing && last.place.source == visit.place.source);
        if self.visits.len() == MOST_VISITS {
            self.visits.remove(0);
        }
        self.current = self.visits.len();
        self.visits.push(visit);
    }

    /// Leaves the current visit at `from`, and goes on with another to the same article.
    pub fn note_jump(&mut self, from: Start) {
        let Some(visit) = self.visits.get_mut(self.current) else { return };
        visit.article = from;
        visit.is_passing = false;
        let next = Visit { jumps: visit.jumps + 1, ..visit.clone() };
        self.push(next);
    }

    /// Makes the visits to an article that no longer exists lead to its list.
    pub fn forget_article(&mut self, id: ArticleId) {
        for visit in &mut self.visits {
            visit.place.article.take_if(|article| *article == id);
        }
    }
}

impl App {
    /// Adds the window's place to the history if it is a new one, and otherwise notes how far its
    /// list and its article have been read.
    pub(super) fn record_visit(&mut self) {
        if !self.shared.is_ready || self.panes.list.is_about_to_open() {
            return;
        }
        let place = self.panes.place();
        let history = &mut self.history;
        let last = history.visits.get(history.current).filter(|visit| visit.place == place);
        if last.is_none_or(|visit| !self.panes.list.has_search_of(&visit.list)) {
            let is_passing = last.is_some();
            let list = self.panes.list.bookmark();
            history.push(Visit {
                place,
                feed: None,
                list,
                article: Start::WhereLeft,
                jumps: 0,
                is_passing,
            });
        }
        let visit = &mut history.visits[history.current];
        self.panes.list.update_bookmark(&mut visit.list);
        if let Some(start) = self.panes.reader.start() {
            visit.article = start;
        }
        visit.feed = visit.feed.or(self.panes.open_feed(&self.shared.overview));
    }

    /// Goes back or forward. Returning to an article leaves its marks as they are.
    pub(super) fn go_through_history(&mut self, direction: Direction) -> Task<Message> {
        let Some(index) = self.history.neighbour(direction, &self.shared.overview) else {
            return Task::none();
        };
        self.history.current = index;
        let Visit { place, list, article: start, .. } = self.history.visits[index].clone();
        let list = self.return_to_list(&place, Some(list));
        let Some(id) = place.article else {
            self.panes.close_article();
            return list;
        };
        self.panes.focus = self.panes.focus.max(Pane::List);
        let reader = &mut self.panes.reader;
        let article = if reader.loaded_article().is_some() && reader.wanted() == Some(id) {
            reader.go_to(start, self.shared.context()).map(Message::Reader)
        } else {
            self.show_article(id, start)
        };
        Task::batch([list, article])
    }

    /// Lists a feed's articles, and keeps the open article open among them.
    pub(super) fn show_feed(&mut self, feed: FeedId) -> Task<Message> {
        self.panes.focus = Pane::List;
        let place = Place { source: Source::feed(feed), article: self.panes.reader.wanted() };
        self.return_to_list(&place, None)
    }

    /// Shows the list of a place with its article selected, and leaves the reader pane alone.
    fn return_to_list(&mut self, place: &Place, bookmark: Option<ListBookmark>) -> Task<Message> {
        if place.source.is_page() {
            return self.go(place.source.clone(), AfterLoad::ScrollToTop);
        }
        self.awaited_source = None;
        self.panes.page = None;
        let context = self.shared.context();
        self.panes.sidebar.reveal(&place.source, context);
        let source = place.source.clone();
        let bookmark = bookmark.unwrap_or_default();
        self.panes.list.return_to(source, place.article, bookmark, context).map(Message::List)
    }
}
