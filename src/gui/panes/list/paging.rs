//! This module decides which articles the list should hold, and takes their pages in.

use std::mem;

use iced::Task;

use super::{
    AfterLoad, List, Message, destinations, header,
    loader::{Grouping, Listing, PAGE, PendingPage},
};
use crate::{
    engine::{ArticlePage, Overview},
    gui::{
        movement::Direction,
        screen::{Action, Context},
        source::Source,
    },
    model::{GroupBy, Headline, Query},
};

/// A page of search results holds only this many, because each result is read for its snippet.
const PAGE_OF_RESULTS: usize = 60;
/// A reload that falls short of the user's place is tried again with this many times its length.
const GROWTH: usize = 5;
/// A reload brings back at most this many articles, however many were loaded before.
const MOST_RELOADED: usize = 5_000;

impl List {
    /// Returns what the list should hold, given its source, its search and the settings.
    fn wanted_listing(&self, overview: &Overview) -> Listing {
        let mut query = if self.search.is_active() {
            self.search.query(&self.source, overview)
        } else {
            self.source.query(overview)
        };
        query.unread |= self.loader.unread_only;
        let grouping = if self.can_group_by_feed() && overview.settings.group_by == GroupBy::Feed {
            let feeds = overview.feeds.iter().map(|status| status.feed.id);
            Grouping::ByFeed(overview.order.clone(), feeds.collect())
        } else if overview.settings.fold && self.source.folds() && !self.search.is_active() {
            Grouping::Folded
        } else {
            Grouping::ByDate
        };
        Listing { query, grouping }
    }

    pub(super) fn is_other_listing(&self, overview: &Overview) -> bool {
        self.loader.latest_listing() != Some(&self.wanted_listing(overview))
    }

    /// Returns whether the list can be grouped by feed. What the user picked out or searched for
    /// always comes by date, and so do cards.
    pub fn can_group_by_feed(&self) -> bool {
        self.source.folds() && !self.search.is_active() && !self.shows_cards()
    }

    /// Loads the rows again, and keeps the user's place. Other rows that are on their way still lead
    /// where they were meant to.
    pub fn reload_in_place(&mut self, context: Context<'_>) -> Task<Message> {
        match self.loader.after_load() {
            None | Some(AfterLoad::Append | AfterLoad::StayPut) => {
                self.reload(self.rows.headlines().len(), AfterLoad::StayPut, context)
            }
            Some(then) => self.reload(self.kept.count() + PAGE, then, context),
        }
    }

    pub fn show_arrived(&mut self, context: Context<'_>) -> Task<Message> {
        self.reload(self.length_with_arrivals(), AfterLoad::ShowArrived, context)
    }

    /// Takes in what has arrived. The first catch-up of a day also clears out the rows read before.
    pub(super) fn catch_up(&mut self, context: Context<'_>) -> Task<Message> {
        self.kept.forget_if_before(context.overview.today);
        self.reload(self.length_with_arrivals(), AfterLoad::CatchUp, context)
    }

    fn length_with_arrivals(&self) -> usize {
        self.rows.headlines().len() + self.loader.arrived as usize
    }

    /// Loads `length` articles but at least a page.
    pub fn reload(
        &mut self,
        length: usize,
        then: AfterLoad,
        context: Context<'_>,
    ) -> Task<Message> {
        self.load(length.clamp(self.page_size(), MOST_RELOADED), then, context)
    }

    fn page_size(&self) -> usize {
        let is_search = self.search.is_active() || matches!(self.source, Source::Search(_));
        if is_search { PAGE_OF_RESULTS } else { PAGE }
    }

    pub(super) fn load_page(&mut self, then: AfterLoad, context: Context<'_>) -> Task<Message> {
        self.load(self.page_size(), then, context)
    }

    pub(super) fn load(
        &mut self,
        size: usize,
        then: AfterLoad,
        context: Context<'_>,
    ) -> Task<Message> {
        self.unread = header::count_unread(&self.source, context.overview);
        self.kept.add(self.selection.current);
        let listing = self.wanted_listing(context.overview);
        let known_up_to = match then {
            AfterLoad::Append | AfterLoad::StayPut if !self.rows.headlines().is_empty() => {
                Some(self.loader.known_up_to())
            }
            AfterLoad::Return => self.awaited.known_up_to,
            _ => None,
        };
        if known_up_to.is_some() && then != AfterLoad::Append {
            self.rereader.count_arrivals_again();
        }
        let query = Query { known_up_to, ..self.kept.added_to(&listing.query) };
        self.loader.load(listing, size, then, self.rows.headlines().last(), query, context)
    }

    /// Loads the next page, if the view is near the end of the rows.
    pub(super) fn load_ahead(&mut self, context: Context<'_>) -> Task<Message> {
        if self.rows.is_near_end() && !self.loader.is_complete() && !self.loader.is_loading() {
            self.load_page(AfterLoad::Append, context)
        } else {
            Task::none()
        }
    }

    /// Returns whether the page ends before the user's place, which a longer one may reach.
    fn falls_short(&self, page: &ArticlePage, pending: &PendingPage, overview: &Overview) -> bool {
        let query = &pending.listing.query;
        if page.is_last || page.headlines.len() >= MOST_RELOADED || query.search.is_some() {
            return false;
        }
        let anchor = match pending.then {
            AfterLoad::StayPut | AfterLoad::CatchUp | AfterLoad::ShowArrived => {
                self.anchor(&self.sight(), query, overview)
            }
            AfterLoad::Return => self.anchor(&self.awaited.sight, query, overview),
            AfterLoad::ScrollToTop | AfterLoad::Append | AfterLoad::ReadUnread => None,
        };
        anchor.is_some_and(|id| page.headlines.iter().all(|headline| headline.id != id))
    }

    pub(super) fn take_page(
        &mut self,
        page: ArticlePage,
        pending: &PendingPage,
        context: Context<'_>,
    ) -> Action<Message> {
        if self.falls_short(&page, pending, context.overview) {
            return self.reload(page.headlines.len() * GROWTH, pending.then, context).into();
        }
        let is_first = pending.then != AfterLoad::Append;
        let is_reordered = self.loader.is_reordered_by(&pending.listing);
        let known_before = self.loader.known_up_to();
        let query = Query {
            known_up_to: Some(page.known_up_to),
            ..self.kept.added_to(&pending.listing.query)
        };
        self.loader.record(pending, &page);
        self.kept.note_page(&query, &page, context.overview.today);
        if is_first {
            self.style = context.overview.settings.list_style;
            self.destinations.clear();
        }
        self.destinations.extend(destinations::of_page(&page, context.overview));
        let earlier = if is_first { 0 } else { self.rows.headlines().len() };
        let total = page.is_last.then_some(earlier + page.headlines.len());
        let count = self.search.results.take_page(&query, is_first, page.snippets, total, context);
        let count = Task::batch([count, self.search.results.await_index(page.unsearched, context)]);
        self.place_headlines(page.headlines, pending.then, &query);
        if is_reordered && pending.then == AfterLoad::StayPut {
            self.reveal_current();
        }
        if pending.then == AfterLoad::ShowArrived {
            self.rows.reveal_first_after(known_before);
        }
        if pending.then == AfterLoad::ReadUnread {
            self.selection.current = None;
            let Action { task, requests } = self.next_unread(context).unwrap_or_else(Action::none);
            return Action { task: Task::batch([task, count]), requests };
        }
        Task::batch([self.load_ahead(context), self.reread(context), count]).into()
    }

    fn place_headlines(&mut self, headlines: Vec<Headline>, then: AfterLoad, query: &Query) {
        let opened = self.selection.opened;
        match then {
            AfterLoad::Append => {
                self.rows.append(headlines);
                self.arrange();
            }
            // After a restart the saved offset holds, unless the rows that were read have gone.
            AfterLoad::StayPut if self.rows.headlines().is_empty() => {
                self.rows.replace(headlines, opened);
                self.arrange();
                self.unfold_current();
                if query.unread {
                    self.reveal_ahead(Direction::Forwards);
                }
            }
            AfterLoad::StayPut | AfterLoad::CatchUp | AfterLoad::ShowArrived => {
                self.keeping_place(|list| list.rows.replace(headlines, opened));
            }
            AfterLoad::Return => {
                self.rows.replace(headlines, opened);
                self.arrange();
                self.unfold_current();
                let sight = mem::take(&mut self.awaited).sight;
                self.restore_sight(&sight);
            }
            AfterLoad::ScrollToTop | AfterLoad::ReadUnread => {
                self.rows.replace(headlines, opened);
                self.arrange();
                self.rows.scroll.offset = 0.0;
            }
        }
    }
}
