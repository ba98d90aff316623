//! Moving through the list.

use std::collections::HashSet;

use super::{Fold, Item, List, Message, PAGE, Then, items::fold_of};
use crate::{
    gui::screen::{Action, Context, Request},
    model::{ArticleId, Headline},
};

impl List {
    /// Selects the article, marks it read and shows it.
    pub(super) fn read(&mut self, id: ArticleId, context: Context<'_>) -> Action<Message> {
        let Some(headline) = self.headline(id) else { return Action::none() };
        let (is_read, fold) = (headline.read, fold_of(headline));
        (self.selected, self.opened) = (Some(id), Some(id));
        self.was_unread = (!is_read).then_some(id);
        self.picked.clear();
        if self.selected_item().is_none() {
            self.open_folds.insert(fold);
            self.arrange();
        }
        self.reveal_selected();
        let marked = self.note_opened(id, is_read, context);
        Action::from(iced::Task::batch([marked, self.load_ahead(context)])).and(Request::Read(id))
    }

    /// Like `read`, for an article that this list may not hold.
    pub fn read_any(&mut self, id: ArticleId, context: Context<'_>) -> Action<Message> {
        if self.is_listed(id) {
            return self.read(id, context);
        }
        (self.selected, self.opened) = (Some(id), Some(id));
        self.picked.clear();
        Action::from(self.note_opened(id, false, context)).and(Request::Read(id))
    }

    pub(super) fn articles_in<'a>(
        &'a self,
        items: &'a [Item],
    ) -> impl DoubleEndedIterator<Item = &'a Headline> {
        items.iter().flat_map(|item| &self.headlines[item.articles()])
    }

    pub(super) fn in_sight(&self) -> impl Iterator<Item = &Headline> {
        self.articles_in(&self.items[self.scroll.visible(self.items.len(), |at| self.tops[at])])
    }

    fn selected_item(&self) -> Option<usize> {
        let selected = self.selected?;
        let holds =
            |item: &Item| self.headlines[item.articles()].iter().any(|one| one.id == selected);
        self.items.iter().position(holds)
    }

    /// Arranges the rows anew, and keeps the selection or else the first of them in sight.
    pub(super) fn rearrange(&mut self) {
        let top =
            self.in_sight().next().map(|headline| headline.id).filter(|_| self.scroll.offset > 0.0);
        self.arrange();
        let holds_top =
            |item: &Item| self.headlines[item.articles()].iter().any(|one| Some(one.id) == top);
        self.scroll.offset =
            self.items.iter().position(holds_top).map_or(self.scroll.offset, |at| self.tops[at]);
        self.reveal_selected();
    }

    /// With its heading above, or the start of what follows.
    pub(super) fn reveal_selected(&mut self) {
        if let Some(at) = self.selected_item() {
            let top =
                if matches!(self.items[at.saturating_sub(1)], Item::Day(_)) { at - 1 } else { at };
            self.scroll.reveal(self.tops[top], self.tops[at + 1] + 28.0);
        }
    }

    /// Where the selected row ends, from the top of the rows in sight.
    pub fn selected_bottom(&self) -> f32 {
        self.selected_item().map_or(0.0, |at| (self.tops[at + 1] - self.scroll.offset).max(0.0))
    }

    /// Passes over closed folds. With nothing selected it starts at the first row in sight.
    pub(super) fn neighbour(&self, forwards: bool) -> Option<ArticleId> {
        let is_other = |headline: &&Headline| Some(headline.id) != self.selected;
        let next = match self.selected_item() {
            Some(at) if forwards => self.articles_in(&self.items[at..]).skip_while(is_other).nth(1),
            Some(at) => self.articles_in(&self.items[..=at]).rev().skip_while(is_other).nth(1),
            None => self.in_sight().next(),
        };
        next.map(|headline| headline.id).filter(|_| self.query().is_some())
    }

    pub fn step(&mut self, forwards: bool, context: Context<'_>) -> Action<Message> {
        self.neighbour(forwards).map_or_else(Action::none, |id| self.read(id, context))
    }

    pub fn has_unread(&self) -> bool {
        self.headlines.iter().any(|headline| !headline.read && Some(headline.id) != self.selected)
    }

    /// Opens a fold to reach it, unless folds are to be skipped, and goes round. `None` when this list has no more.
    pub fn next_unread(&mut self, context: Context<'_>) -> Option<Action<Message>> {
        if let Some(loading) = self.loading.as_mut().filter(|loading| loading.then != Then::Append)
        {
            loading.then = Then::ReadUnread;
            return Some(Action::none());
        }
        let in_order = || self.order.iter().map(|index| &self.headlines[*index]);
        let after = in_order()
            .position(|headline| Some(headline.id) == self.selected)
            .map_or(0, |at| at + 1);
        let mut round = in_order().skip(after).chain(in_order().take(after.saturating_sub(1)));
        let unfolded: Option<HashSet<_>> = context
            .overview
            .settings
            .skip_folds
            .then(|| self.articles_in(&self.items).map(|headline| headline.id).collect());
        let is_next = |headline: &&Headline| {
            !headline.read && unfolded.as_ref().is_none_or(|rows| rows.contains(&headline.id))
        };
        if let Some(id) = round.find(is_next).map(|headline| headline.id) {
            return Some(self.read(id, context));
        }
        let feeds = self.shown.as_ref()?.0.feeds.as_ref();
        let mut statuses = context.overview.feeds.iter().filter(|status| status.unread > 0);
        let lies_further = !self.is_complete
            && statuses.any(|status| feeds.is_none_or(|feeds| feeds.contains(&status.feed.id)));
        self.filter.unread_only |= lies_further;
        (lies_further || self.arrived > 0)
            .then(|| self.load(PAGE, Then::ReadUnread, context).into())
    }

    pub fn toggle_selected_fold(&mut self) {
        if let Some(fold) = self.selected.and_then(|id| self.headline(id)).map(fold_of) {
            self.toggle(fold);
            self.reveal_selected();
        }
    }

    pub(super) fn toggle(&mut self, fold: Fold) {
        let was_in_sight = self.selected_item().is_some();
        if !self.open_folds.remove(&fold) {
            self.open_folds.insert(fold);
        }
        self.arrange();
        if was_in_sight && self.selected_item().is_none() {
            // The keys go on from the row that the selection was folded into.
            let mut in_order = self.order.iter().map(|index| &self.headlines[*index]);
            self.selected =
                in_order.find(|headline| fold_of(headline) == fold).map(|headline| headline.id);
        }
    }
}
