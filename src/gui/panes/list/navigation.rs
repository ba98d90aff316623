//! This module moves through the list with keys and clicks, opening or picking articles on the way.

use std::{collections::HashSet, time::Instant};

use iced::Task;

use super::{
    AfterLoad, Fold, Group, List, Message, PAGE, header::HEADER_HEIGHT, items::fold_of,
    selection::Click,
};
use crate::{
    gui::{
        commands::Command,
        movement::{Direction, Movement},
        screen::{Action, Context, Request},
    },
    model::{ArticleId, Headline},
};

impl List {
    /// Selects the article, marks it read and shows it.
    pub(super) fn read(&mut self, id: ArticleId, context: Context<'_>) -> Action<Message> {
        let Some(headline) = self.rows.headline(id) else { return Action::none() };
        let was_read = headline.read;
        self.selection.open(id);
        self.selection.was_unread = (!was_read).then_some(id);
        self.unfold_current();
        self.reveal_current();
        let marked = self.note_opened(id, was_read, context);
        Action::from(Task::batch([marked, self.load_ahead(context)])).and(Request::Read(id))
    }

    /// Works like `read`, for an article that this list may not hold.
    pub fn read_any(&mut self, id: ArticleId, context: Context<'_>) -> Action<Message> {
        if self.rows.is_listed(id) {
            return self.read(id, context);
        }
        self.selection.open(id);
        let was_read = false;
        Action::from(self.note_opened(id, was_read, context)).and(Request::Read(id))
    }

    /// Opens the fold that hides the current article, if one does.
    pub(super) fn unfold_current(&mut self) {
        if self.current_item().is_none()
            && let Some(id) = self.selection.current.filter(|id| self.rows.is_listed(*id))
        {
            let fold = self.rows.headline(id).map(fold_of);
            self.rows.open_folds.extend(fold);
            self.arrange();
        }
    }

    fn current_item(&self) -> Option<usize> {
        self.rows.item_of(self.selection.current?)
    }

    pub(super) fn reveal_ahead(&mut self, direction: Direction) {
        if let Some(at) = self.current_item() {
            self.rows.reveal_ahead(at, direction);
        }
    }

    /// Works like `read`, for an article that a key has led to in this direction.
    fn read_by_key(
        &mut self,
        id: ArticleId,
        direction: Direction,
        context: Context<'_>,
    ) -> Action<Message> {
        let action = self.read(id, context);
        self.reveal_ahead(direction);
        action
    }

    /// Returns the current article, unless the user may have another in mind: the open one, or one
    /// whose row has just gone.
    fn evident_article(&self) -> Option<&Headline> {
        let current = self.rows.headline(self.selection.current?)?;
        // Closing a fold leaves its first row current while another of its articles stays open.
        let is_near_opened =
            self.opened_headline().is_none_or(|opened| fold_of(opened) == fold_of(current));
        let is_evident =
            self.selection.is_picking() || is_near_opened && !self.selection.is_at_successor();
        is_evident.then_some(current)
    }

    pub fn current_group(&self) -> Option<Group> {
        self.rows.group_of(self.rows.item_of(self.evident_article()?.id)?)
    }

    pub(super) fn reveal_current(&mut self) {
        if let Some(at) = self.current_item() {
            self.rows.reveal(at);
        }
    }

    /// Returns where the current row ends, measured from the top of the pane.
    pub fn current_row_bottom(&self) -> f32 {
        HEADER_HEIGHT + self.current_item().map_or(0.0, |at| self.rows.bottom_of(at))
    }

    /// Returns the article after or before the current one, or `None` while other rows are on their
    /// way.
    pub(super) fn neighbour(&self, direction: Direction) -> Option<ArticleId> {
        self.query()?;
        if direction == Direction::Forwards && self.selection.is_at_successor() {
            return self.selection.current;
        }
        self.rows.neighbour(self.selection.current, direction)
    }

    /// Opens the article after or before the current one.
    pub fn step(&mut self, direction: Direction, context: Context<'_>) -> Action<Message> {
        self.neighbour(direction)
            .map_or_else(Action::none, |id| self.read_by_key(id, direction, context))
    }

    /// Works like `step`, but goes into closed folds. It is for when the user cannot see them.
    pub fn step_into_folds(
        &mut self,
        direction: Direction,
        context: Context<'_>,
    ) -> Action<Message> {
        let from = self
            .selection
            .current
            .filter(|_| self.query().is_some() && !self.selection.is_at_successor());
        match from.and_then(|id| self.rows.neighbour_in_order(id, direction)) {
            Some(id) => self.read_by_key(id, direction, context),
            None => self.step(direction, context),
        }
    }

    pub fn step_without_opening(
        &mut self,
        direction: Direction,
        movement: Movement,
        context: Context<'_>,
    ) -> Task<Message> {
        if let Some(id) = self.neighbour(direction) {
            self.selection.successor = None;
            match movement {
                Movement::Move => self.selection.move_to(id, &self.rows),
                Movement::Extend => self.selection.pick_up_to(id, &self.rows),
            }
        }
        self.reveal_ahead(direction);
        self.load_ahead(context)
    }

    /// Returns whether a loaded article other than the current one is unread.
    pub fn has_unread(&self) -> bool {
        let mut headlines = self.rows.headlines().iter();
        headlines.any(|headline| !headline.read && Some(headline.id) != self.selection.current)
    }

    /// Opens the next unread article, or loads the rows that may hold one. Returns `None` when this
    /// list has no more.
    pub fn next_unread(&mut self, context: Context<'_>) -> Option<Action<Message>> {
        if self.loader.read_unread_when_loaded() {
            return Some(Action::none());
        }
        if let Some(id) = self.next_loaded_unread(context) {
            return Some(self.read_by_key(id, Direction::Forwards, context));
        }
        self.loader.shown_query()?;
        let lies_further = self.loader.may_have_unread_further(context.overview);
        self.loader.unread_only |= lies_further;
        // The page has to reach past the read rows that stay in the list.
        let length = self.kept.count() + PAGE;
        (lies_further || self.loader.arrived > 0)
            .then(|| self.load(length, AfterLoad::ReadUnread, context).into())
    }

    /// Finds the next unread article, wrapping round at the end. It looks inside closed folds
    /// unless the settings say to skip them.
    pub(super) fn next_loaded_unread(&self, context: Context<'_>) -> Option<ArticleId> {
        let rows = &self.rows;
        let is_current = |headline: &Headline| Some(headline.id) == self.selection.current;
        let at = rows.in_order().position(is_current);
        let after = at.map_or(0, |at| if self.selection.is_at_successor() { at } else { at + 1 });
        let below = rows.in_order().skip(after);
        let above = rows.in_order().take(at.unwrap_or(0));
        let skips_folds = context.overview.settings.skip_folds;
        let unfolded: Option<HashSet<_>> =
            skips_folds.then(|| rows.unfolded().map(|headline| headline.id).collect());
        let is_next = |headline: &&Headline| {
            !headline.read && unfolded.as_ref().is_none_or(|ids| ids.contains(&headline.id))
        };
        below.chain(above).find(is_next).map(|headline| headline.id)
    }

    /// Returns the fold that the current row leads or lies in.
    pub fn current_fold(&self) -> Option<Fold> {
        let fold = fold_of(self.evident_article()?);
        self.rows.has_fold(fold).then_some(fold)
    }

    pub fn is_current_fold_open(&self) -> bool {
        self.current_fold().is_some_and(|fold| self.rows.is_fold_open(fold))
    }

    pub fn toggle_current_fold(&mut self) {
        let current = self.selection.current.and_then(|id| self.rows.headline(id));
        if let Some(fold) = current.map(fold_of) {
            self.toggle_fold(fold);
            self.reveal_current();
        }
    }

    pub(super) fn toggle_fold(&mut self, fold: Fold) {
        let had_row = self.current_item().is_some();
        self.rows.toggle_fold(fold);
        self.arrange();
        if had_row && self.current_item().is_none() {
            // The current row has been folded away, so the keys go on from the fold's first row.
            let leader = self.rows.in_order().find(|headline| fold_of(headline) == fold);
            self.selection.current = leader.map(|headline| headline.id);
        }
    }

    /// Handles a click on a row. Shift picks a range, Ctrl picks one article, and a double click
    /// opens the browser.
    pub(super) fn click(&mut self, id: ArticleId, context: Context<'_>) -> Action<Message> {
        let earlier = self.selection.last_click.take();
        if context.modifiers.shift() {
            self.selection.pick_up_to(id, &self.rows);
        } else if context.modifiers.command() {
            self.selection.move_to(id, &self.rows);
            self.toggle_picked();
        } else if earlier.is_some_and(|click| click.is_doubled_by(id))
            && self.selection.opened == Some(id)
        {
            return Request::Perform(Command::OpenInBrowser).into();
        } else {
            self.selection.last_click = Some(Click::on(id));
            return self.read(id, context);
        }
        Action::none()
    }

    /// Opens a row's menu. The row joins the picked articles if there are any, and opens otherwise.
    pub(super) fn right_click(&mut self, id: ArticleId, context: Context<'_>) -> Action<Message> {
        self.selection.current = Some(id);
        let action = if self.selection.is_picking() {
            self.selection.pick(id);
            Action::none()
        } else {
            self.read(id, context)
        };
        action.and(Request::Perform(Command::RowMenu))
    }

    /// Returns until when a second click on the same spot makes a double click, and its message.
    pub fn awaited_click(&self) -> Option<(Instant, Message)> {
        self.selection.last_click.map(|click| (click.expires, Message::Clicked(click.article)))
    }

    pub fn picked_count(&self) -> usize {
        self.selection.picked_count()
    }

    /// Returns the picked articles in the list's order.
    pub fn picked(&self) -> Vec<&Headline> {
        self.selection.picked(&self.rows)
    }

    pub fn is_current_picked(&self) -> bool {
        self.selection.current.is_some_and(|id| self.selection.is_picked(id))
    }

    pub fn toggle_picked(&mut self) {
        self.selection.toggle_picked(&self.rows);
    }

    pub fn pick_all(&mut self) {
        self.selection.pick_all(&self.rows);
    }

    /// Unpicks every article, and returns whether any was picked.
    pub fn unpick(&mut self) -> bool {
        self.selection.unpick(&self.rows)
    }
}
