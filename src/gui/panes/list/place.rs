//! This module keeps the user's place while the list is rebuilt under them: the rows that they have
//! read, the current row, and what is in sight.

use std::{collections::BTreeSet, mem, sync::Arc};

use iced::Task;

use super::{List, Message, rows::RowInSight};
use crate::{
    engine::{ArticlePage, Overview},
    gui::{screen::Context, widgets::Scroll},
    model::{ArticleId, FeedId, Query, Time},
};

/// These articles stay in a list of unread ones once they are read, until the user chooses a view again.
#[derive(Debug, Clone, Default)]
pub struct KeptRows {
    ids: Arc<BTreeSet<ArticleId>>,
    /// The first of them were listed on the day that starts at this time.
    first_day: Option<Time>,
}

impl KeptRows {
    pub fn add(&mut self, ids: impl IntoIterator<Item = ArticleId>) {
        for id in ids {
            if !self.ids.contains(&id) {
                Arc::make_mut(&mut self.ids).insert(id);
            }
        }
    }

    /// Keeps the rows of a page of unread articles. A list that shows read ones too ends the keeping,
    /// so that hiding them again hides them all.
    pub fn note_page(&mut self, query: &Query, page: &ArticlePage, today: Time) {
        if query.unread {
            self.first_day.get_or_insert(today);
            self.add(page.headlines.iter().map(|headline| headline.id));
        } else if query.search.is_none() {
            *self = Self::default();
        }
    }

    pub fn forget_if_before(&mut self, today: Time) {
        if self.first_day.is_some_and(|day| day < today) {
            *self = Self::default();
        }
    }

    pub fn count(&self) -> usize {
        self.ids.len()
    }

    pub fn added_to(&self, query: &Query) -> Query {
        Query { also_read: self.ids.iter().copied().collect(), ..query.clone() }
    }
}

/// A sight records which part of the list the user sees.
#[derive(Debug, Clone, Default)]
pub struct Sight {
    /// The current row comes first. There are none at the top of the list, which stays at its top.
    rows: Vec<RowInSight>,
    /// The user has scrolled away from the current row.
    has_left_current: bool,
}

impl List {
    pub(super) fn sight(&self) -> Sight {
        let is_current = |row: &RowInSight| Some(row.article) == self.selection.current;
        let mut rows = self.rows.rows_in_sight();
        let has_left_current = !rows.iter().any(is_current);
        rows.sort_by_key(|row| !is_current(row));
        if self.rows.scroll.offset <= 0.0 {
            rows.clear();
        }
        Sight { rows, has_left_current }
    }

    /// Puts the first row of the sight that is still listed back where it was.
    pub(super) fn restore_sight(&mut self, sight: &Sight) {
        let offset_for =
            |row: &RowInSight| Some(self.rows.top_of(self.rows.item_of(row.article)?) - row.top);
        let offset = sight.rows.iter().find_map(offset_for);
        self.rows.scroll.offset = offset.unwrap_or(0.0).max(0.0);
        if !sight.has_left_current || (offset.is_none() && !sight.rows.is_empty()) {
            self.reveal_current();
        }
    }

    /// Takes the list's scroll position. When a notice takes room from the list, the current row stays in sight.
    pub(super) fn take_scroll(&mut self, scroll: Scroll, context: Context<'_>) -> Task<Message> {
        let keeps_current = scroll.height < self.rows.scroll.height
            && (scroll.offset - self.rows.scroll.offset).abs() < 1.0
            && !self.sight().has_left_current;
        let before = mem::replace(&mut self.rows.scroll, scroll);
        let marked = self.read_passed(before.offset, context);
        if keeps_current {
            self.reveal_current();
        }
        Task::batch([marked, self.load_ahead(context)])
    }

    /// Arranges the rows anew, and keeps those in sight where they are.
    pub(super) fn rearrange(&mut self) {
        if self.rows.items().is_empty() {
            return self.arrange();
        }
        let sight = self.sight();
        self.arrange();
        self.restore_sight(&sight);
    }

    /// Lets `change` replace or remove headlines, and keeps the user's place among those that remain.
    pub(super) fn keeping_place(&mut self, change: impl FnOnce(&mut Self)) {
        let sight = self.sight();
        let before: Vec<_> = self.rows.unfolded().map(|headline| headline.id).collect();
        change(self);
        self.keep_a_current_row(&before);
        self.arrange();
        self.unfold_current();
        self.restore_sight(&sight);
    }

    /// Makes a neighbour current if the current row has gone, and that row again if it has come back.
    fn keep_a_current_row(&mut self, before: &[ArticleId]) {
        let selection = &mut self.selection;
        let listed: BTreeSet<_> =
            self.rows.headlines().iter().map(|headline| headline.id).collect();
        let is_listed = |id: &ArticleId| listed.contains(id);
        if selection.is_at_successor() && selection.predecessor.as_ref().is_some_and(is_listed) {
            selection.current = selection.predecessor;
        }
        let gone = selection.current.filter(|id| !is_listed(id));
        let Some(at) = before.iter().position(|id| Some(*id) == gone) else { return };
        selection.predecessor = gone;
        selection.successor = before[at..].iter().copied().find(is_listed);
        selection.current = selection.successor.or(before[..at].iter().copied().rfind(is_listed));
    }

    /// Returns the article that a rebuilt list has to reach for the user to keep their place.
    pub(super) fn anchor(
        &self,
        sight: &Sight,
        query: &Query,
        overview: &Overview,
    ) -> Option<ArticleId> {
        let has_feed = |feed: FeedId| {
            overview.feed(feed).is_some()
                && !query.without_feeds.contains(&feed)
                && query.feeds.as_ref().is_none_or(|feeds| feeds.contains(&feed))
        };
        let may_be_listed = |id: &ArticleId| {
            self.rows.headline(*id).is_none_or(|headline| has_feed(headline.feed_id))
        };
        let current =
            self.selection.current.filter(|id| !sight.has_left_current || self.rows.is_listed(*id));
        current.into_iter().chain(sight.rows.iter().map(|row| row.article)).find(may_be_listed)
    }
}
