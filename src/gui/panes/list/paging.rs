//! This module decides which articles the list should hold, and takes their pages in.

use iced::Task;

use super::{
    AfterLoad, List, Message, destinations, header,
    loader::{Grouping, Listing, PAGE, PendingPage},
};
use crate::{
    engine::{ArticlePage, Overview},
    gui::screen::{Action, Context},
    model::GroupBy,
};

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
            Grouping::ByFeed(overview.order.clone())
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

    pub(super) fn load(
        &mut self,
        size: usize,
        then: AfterLoad,
        context: Context<'_>,
    ) -> Task<Message> {
        self.unread = header::count_unread(&self.source, context.overview);
        let listing = self.wanted_listing(context.overview);
        self.loader.load(listing, size, then, self.rows.headlines().last(), context)
    }

    /// Loads the next page, if the view is near the end of the rows.
    pub(super) fn load_ahead(&mut self, context: Context<'_>) -> Task<Message> {
        if self.rows.is_near_end() && !self.loader.is_complete() && !self.loader.is_loading() {
            self.load(PAGE, AfterLoad::Append, context)
        } else {
            Task::none()
        }
    }

    pub(super) fn take_page(
        &mut self,
        page: ArticlePage,
        pending: &PendingPage,
        context: Context<'_>,
    ) -> Action<Message> {
        self.loader.record(pending, &page);
        let is_first = pending.then != AfterLoad::Append;
        if is_first {
            self.rows.replace(Vec::new(), self.selection.opened);
            self.style = context.overview.settings.list_style;
            self.destinations.clear();
        }
        self.destinations.extend(destinations::of_page(&page, context.overview));
        if matches!(
            pending.then,
            AfterLoad::ScrollToTop | AfterLoad::ShowOpened | AfterLoad::ReadUnread
        ) {
            self.rows.scroll.offset = 0.0;
        }
        self.rows.append(page.headlines);
        let total = page.is_last.then_some(self.rows.headlines().len());
        let query = &pending.listing.query;
        let count = self.search.results.take_page(query, is_first, page.snippets, total, context);
        let count = Task::batch([count, self.search.results.await_index(page.unsearched, context)]);
        self.arrange();
        if pending.then == AfterLoad::ShowOpened {
            self.reveal_opened();
        }
        if pending.then == AfterLoad::ReadUnread {
            self.selection.current = None;
            let Action { task, requests } = self.next_unread(context).unwrap_or_else(Action::none);
            return Action { task: Task::batch([task, count]), requests };
        }
        Task::batch([self.load_ahead(context), self.reread(context), count]).into()
    }
}
