//! This module carries out the commands that lead to another article, source or page.

use iced::{Task, widget::operation};

use super::{App, Message};
use crate::{
    gui::{
        commands::Command,
        layout::Pane,
        movement::{Direction, Movement},
        pages,
        panes::{
            list::{AfterLoad, SEARCH_FIELD},
            sidebar::Sidebar,
        },
        screen::{Context, Request},
        source::Source,
        widgets,
    },
    i18n::t,
};

impl App {
    pub(super) fn go(&mut self, source: Source, then: AfterLoad) -> Task<Message> {
        self.awaited_source = None;
        self.panes.reader.close();
        let context = self.shared.context();
        self.panes.sidebar.reveal(&source, context);
        Task::batch([
            self.panes.list.show(source, then, context).map(Message::List),
            self.open_page(),
        ])
    }

    pub(super) fn open_page(&mut self) -> Task<Message> {
        let (page, task) = pages::open(
            self.panes.list.source(),
            self.panes.opened_highlight.map(|opened| opened.id),
            Context { size: self.page_room(), ..self.shared.context() },
        )
        .unzip();
        self.panes.page = page;
        task.map_or_else(Task::none, |task| task.map(Message::Screen))
    }

    pub(super) fn step(&mut self, direction: Direction) -> Task<Message> {
        let context = self.shared.context();
        let action = if self.widths().list > 0.0 {
            self.panes.list.step(direction, context)
        } else {
            self.panes.list.step_into_folds(direction, context)
        };
        self.panes.focus = self.panes.focus.max(Pane::List);
        Task::batch([widgets::unfocus(), self.run_action(action.map(Message::List))])
    }

    pub(super) fn step_source(&mut self, direction: Direction) -> Task<Message> {
        let next =
            self.panes.sidebar.neighbour(self.panes.list.source(), direction, Movement::Move);
        next.map_or_else(Task::none, |source| self.perform(Command::Go(source)))
    }

    pub(super) fn next_unread(&mut self) -> Task<Message> {
        self.panes.focus = self.panes.focus.max(Pane::List);
        let context = self.shared.context();
        if !self.panes.list.source().is_page()
            && let Some(action) = self.panes.list.next_unread(context)
        {
            return self.run_action(action.map(Message::List));
        }
        // Unread and All hold every feed's articles, so no other feed is tried after them. The
        // sidebar's counts may lag behind the last mark.
        let holds_all = matches!(self.panes.list.source(), Source::Unread | Source::All)
            && self.panes.list.search().is_empty();
        let next_feed = if holds_all {
            None
        } else {
            Sidebar::next_with_unread(self.panes.list.source(), context.overview)
        };
        match next_feed {
            Some(feed) => self.go(Source::feed(feed), AfterLoad::ReadUnread),
            None if self.panes.list.has_unread() => {
                self.handle_request(Request::Tell(t!("only-folded-unread")))
            }
            None => self.handle_request(Request::Tell(t!("no-more-unread"))),
        }
    }

    pub(super) fn start_search(&mut self) -> Task<Message> {
        let leave_page = self
            .panes
            .list
            .source()
            .is_page()
            .then(|| self.go(Source::All, AfterLoad::ScrollToTop));
        self.panes.focus = Pane::List;
        self.panes.list.open_search();
        let focus = [operation::focus(SEARCH_FIELD), operation::select_all(SEARCH_FIELD)];
        Task::batch(leave_page.into_iter().chain(focus))
    }
}
