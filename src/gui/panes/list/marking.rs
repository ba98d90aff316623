//! This module marks the list's articles. A mark shows at once and is stored afterwards.

use std::collections::HashSet;

use iced::Task;

use super::{Fold, Group, List, Message, Shape};
use crate::{
    engine::{Change, ChangeStep, ChangeSummary, Result},
    gui::screen::{Action, Context, Request},
    i18n::t,
    model::{ArticleId, Headline, ListPart, Mark, Query},
};

impl List {
    /// Shows the mark on these articles and stores it. `step` decides whether undo can take it
    /// back.
    pub fn mark(
        &mut self,
        ids: Vec<ArticleId>,
        mark: Mark,
        step: fn(Change) -> ChangeStep,
        context: Context<'_>,
    ) -> Task<Message> {
        let marked: HashSet<_> = ids.iter().copied().collect();
        self.show_mark(mark, |headline| marked.contains(&headline.id));
        context
            .submit(step(Change::Mark(ids, mark)), |result| Message::MarkStored(result.map(drop)))
    }

    /// Marks an article read, and records that it was opened.
    pub(super) fn note_opened(
        &mut self,
        id: ArticleId,
        was_read: bool,
        context: Context<'_>,
    ) -> Task<Message> {
        self.show_mark(Mark::Read(true), |headline| headline.id == id);
        // A failure is ignored for an article that was read already, since on a full disk rereading
        // is not worth a warning.
        let stored = move |result: Result<_>| {
            Message::MarkStored(if was_read { Ok(()) } else { result.map(drop) })
        };
        context.submit(ChangeStep::WithoutUndo(Change::Open(id)), stored)
    }

    /// Shows every article of `query` as read, without storing that. The query must be the list's
    /// own, perhaps from some position on, and a `MarkStored` message must follow.
    pub fn show_all_read(&mut self, query: &Query) {
        self.show_mark(Mark::Read(true), |headline| is_past_start(headline, query));
    }

    /// Returns the change that marks read what the list shows of `query`, or of that part of it. A list
    /// that has all its rows names them, because some may no longer answer a search or have their star.
    pub fn reading(&self, query: Query, part: Option<ListPart>) -> Change {
        let rows_may_stray = query.search.is_some() || query.starred || query.tag.is_some();
        // A search that is still being indexed would go on to find articles that were never listed.
        if rows_may_stray && self.loader.is_complete() || self.search.results.unsearched > 0 {
            let is_meant = |headline: &&Headline| {
                is_past_start(headline, &query)
                    && part.as_ref().is_none_or(|part| part.contains(headline))
            };
            let meant = self.rows.headlines().iter().filter(is_meant);
            return Change::Mark(meant.map(|headline| headline.id).collect(), Mark::Read(true));
        }
        match part {
            Some(part) => Change::MarkPartRead(query, part),
            None => Change::MarkAllRead(query),
        }
    }

    fn show_mark(&mut self, mark: Mark, applies: impl Fn(&Headline) -> bool) {
        let marked = self.rows.apply_mark(mark, applies);
        self.rereader.note_mark_shown(marked);
        self.arrange();
    }

    pub(super) fn read_fold(&mut self, fold: Fold, context: Context<'_>) -> Action<Message> {
        self.read_with_notice(self.rows.unread_in(fold).collect(), context)
    }

    /// Returns whether the current article has a place in the list, with rows above it or not.
    pub fn lists_current(&self) -> bool {
        self.query().is_some() && self.selection.current.is_some_and(|id| self.rows.is_listed(id))
    }

    pub fn lists(&self, id: ArticleId) -> bool {
        self.rows.is_listed(id)
    }

    /// Marks as read the articles above the current one, including those in closed folds.
    pub fn read_above(&mut self, context: Context<'_>) -> Action<Message> {
        let is_current = |headline: &Headline| Some(headline.id) == self.selection.current;
        let above =
            self.rows.in_order().take(self.rows.in_order().position(is_current).unwrap_or(0));
        let ids = above.filter(|headline| !headline.read).map(|headline| headline.id).collect();
        self.read_with_notice(ids, context)
    }

    /// Marks a group as read, including its articles that have not been loaded yet.
    pub(super) fn read_group(&mut self, group: Group, context: Context<'_>) -> Task<Message> {
        self.query().map_or_else(Task::none, |query| self.read_part(group, query, context))
    }

    /// Returns whether the list has one feed after another, so that "older" stays within a feed.
    pub fn is_by_feed(&self) -> bool {
        self.loader.shape() == Shape::ByFeed
    }

    /// Marks as read the articles of `query` in the group. The query is as in `show_all_read`.
    pub fn read_part(&mut self, group: Group, query: Query, context: Context<'_>) -> Task<Message> {
        let part = group.part();
        self.show_mark(Mark::Read(true), |headline| {
            part.contains(headline) && is_past_start(headline, &query)
        });
        let step = ChangeStep::Do(self.reading(query, Some(part)));
        context.submit(step, move |outcome| Message::GroupMarked(group, outcome))
    }

    pub(super) fn confirm_group_read(
        &mut self,
        group: Group,
        outcome: Result<Option<ChangeSummary>>,
        context: Context<'_>,
    ) -> Action<Message> {
        self.rereader.note_mark_stored();
        Action::from(self.reread(context)).and(match outcome {
            Ok(Some(done)) => Request::OfferUndo(t!(
                "marked-group-read",
                name = group.name(context.overview, context.now),
                sentence = t!("marked-read", count = done.count)
            )),
            Ok(None) => Request::Tell(t!("nothing-to-mark")),
            Err(error) => Request::Fail(error),
        })
    }

    fn read_with_notice(&mut self, ids: Vec<ArticleId>, context: Context<'_>) -> Action<Message> {
        match ids.len() {
            0 => Request::Tell(t!("nothing-to-mark")).into(),
            count => Action::from(self.mark(ids, Mark::Read(true), ChangeStep::Do, context))
                .and(Request::OfferUndo(t!("marked-read", count = count))),
        }
    }

    /// Marks as read the rows that have scrolled out at the top since the offset was `before`, if
    /// the settings ask for that.
    pub(super) fn read_passed(&mut self, before: f32, context: Context<'_>) -> Task<Message> {
        let is_a_stream = |query: Query| {
            query.search.is_none() && !query.starred && query.tag.is_none() && !query.recent
        };
        if !context.overview.settings.read_on_scroll || !self.query().is_some_and(is_a_stream) {
            return Task::none();
        }
        let ids = self.rows.unread_passed_since(before);
        if ids.is_empty() {
            Task::none()
        } else {
            self.mark(ids, Mark::Read(true), ChangeStep::WithoutUndo, context)
        }
    }
}

/// Returns whether the headline is older than the position at which the query starts, if it has one.
fn is_past_start(headline: &Headline, query: &Query) -> bool {
    query.after.is_none_or(|position| headline.position() < position)
}
