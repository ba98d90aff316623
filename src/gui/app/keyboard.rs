//! This module sends each key to the menu, the dialog, the page, the focused pane or a command.

use iced::{
    Task, event,
    keyboard::{Key, Modifiers, key::Named},
};

use super::{App, Message};
use crate::gui::{
    commands::{Command, keys},
    layout::Pane,
    movement::{Direction, Movement},
    panes::{
        list,
        reader::{Distance, Find, FootnoteCommand},
    },
    screen::{Action, DialogKind, Request},
    source::Source,
    widgets,
};

/// An arrow key scrolls the article by this many pixels.
const LINE_STEP: f32 = 64.0;

impl App {
    pub(super) fn handle_key(
        &mut self,
        key: &Key,
        modifiers: Modifiers,
        status: event::Status,
    ) -> Task<Message> {
        let copies_picked =
            self.panes.is_picking() && modifiers.command() && key.as_ref() == Key::Character("c");
        let command = if copies_picked {
            Some(Command::CopyArticle)
        } else {
            keys::command_for(key, modifiers)
        };
        match key {
            // A text field captures Esc too, but only an open drop-down list uses it up.
            Key::Named(Named::Escape)
                if status == event::Status::Captured
                    && (self.overlays.dialog.is_some() || self.panes.page.is_some()) =>
            {
                let unused = Message::KeyPressed(key.clone(), modifiers, event::Status::Ignored);
                return widgets::unless_escape_closed_a_list().map(move |()| unused.clone());
            }
            Key::Named(Named::Escape) => return self.escape(),
            Key::Named(Named::Tab) if self.overlays.menu.is_none() && !modifiers.alt() => {
                let direction =
                    if modifiers.shift() { Direction::Backwards } else { Direction::Forwards };
                return widgets::move_focus(direction);
            }
            _ if command == Some(Command::Quit) => return self.perform(Command::Quit),
            _ if command == Some(Command::Open(DialogKind::Palette))
                && self.overlays.dialog.is_none() =>
            {
                return self.perform(Command::Open(DialogKind::Palette));
            }
            _ if status == event::Status::Captured => return Task::none(),
            _ => {}
        }
        if let Some(menu) = &mut self.overlays.menu {
            match key.as_ref() {
                Key::Named(Named::ArrowDown | Named::Tab) | Key::Character("j") => {
                    menu.step(Direction::Forwards);
                }
                Key::Named(Named::ArrowUp) | Key::Character("k") => menu.step(Direction::Backwards),
                Key::Named(Named::Enter | Named::Space) => {
                    return menu
                        .highlighted()
                        .map_or_else(Task::none, |command| self.perform(command));
                }
                _ => return command.map_or_else(Task::none, |command| self.perform(command)),
            }
            return Task::none();
        }
        let page_has_keys = (self.panes.focus != Pane::Sidebar || !is_arrow(key))
            && !matches!(command, Some(Command::Back | Command::Forward));
        let page = if page_has_keys { self.panes.page.as_ref() } else { None };
        let screen = self.overlays.dialog.as_ref().or(page);
        match (screen.and_then(|screen| screen.key(key, modifiers)), command, key) {
            (Some(envelope), ..) => {
                if self.overlays.dialog.is_none() {
                    self.panes.focus = Pane::List;
                }
                self.update(Message::Screen(envelope))
            }
            _ if self.overlays.dialog.is_some() => Task::none(),
            (_, Some(command), _) => self.perform(command),
            (_, _, Key::Named(named)) => self.move_in_pane(*named, modifiers),
            _ => Task::none(),
        }
    }

    /// Closes one thing at a time, the topmost first.
    fn escape(&mut self) -> Task<Message> {
        if self.overlays.menu.take().is_some() {
            return Task::none();
        }
        if let Some(dialog) = &mut self.overlays.dialog {
            let Some(requests) = dialog.leave() else { return Task::none() };
            return self.run_action(Action { task: Task::none(), requests }.and(Request::Close));
        }
        if self.panes.sidebar.cancel_drag() || self.panes.list.unpick() {
            return Task::none();
        }
        if self.panes.reader.has_open_footnote() {
            return self.perform(Command::Footnote(FootnoteCommand::Close));
        }
        if self.panes.reader.clear_selection() {
            return Task::none();
        }
        if self.panes.reader.is_finding() {
            return self.perform(Command::Find(Find::Close));
        }
        if self.panes.are_hidden {
            return self.perform(Command::ShowPanes);
        }
        if self.panes.list.is_search_open() {
            return Task::batch([
                widgets::unfocus(),
                self.update(Message::List(list::Message::SearchClosed)),
            ]);
        }
        match self.overlays.toast.take() {
            Some(_) => {}
            None if self.command_context().is_available(&Command::CloseArticle) => {
                self.panes.close_article();
            }
            None if self.panes.focus == Pane::Reader => self.panes.focus = Pane::List,
            None => self.panes.focus = Pane::Sidebar,
        }
        widgets::unfocus()
    }

    fn move_in_pane(&mut self, key: Named, held: Modifiers) -> Task<Message> {
        if self.widths().reader > 0.0
            && !self.panes.is_picking()
            && let Some(message) = self.panes.reader.selection_key(key, held)
        {
            return self.route(Message::Reader(message));
        }
        let shift = held.shift();
        let is_upwards = key == Named::ArrowUp;
        let direction = if is_upwards { Direction::Backwards } else { Direction::Forwards };
        let sign = if is_upwards { -1.0 } else { 1.0 };
        let movement = if shift { Movement::Extend } else { Movement::Move };
        let source = self.panes.list.source().clone();
        match (self.panes.focus, key, &source) {
            (Pane::Sidebar, Named::ArrowUp | Named::ArrowDown, _) => {
                if let Some(next) = self.panes.sidebar.neighbour(&source, direction, movement) {
                    return self.go(next, list::AfterLoad::ScrollToTop);
                }
            }
            (Pane::Sidebar, Named::ArrowLeft, Source::Folder(folder)) => {
                self.panes.sidebar.collapse(folder, &self.shared.overview);
            }
            (Pane::Sidebar, Named::ArrowLeft, Source::Feeds(feeds)) => {
                let folder =
                    self.shared.overview.feed(feeds[0]).map(|status| status.sidebar_path.clone());
                if let Some(folder) = folder.filter(|folder| !folder.is_top()) {
                    return self.go(Source::Folder(folder), list::AfterLoad::ScrollToTop);
                }
            }
            (Pane::Sidebar, Named::ArrowRight, Source::Folder(folder))
                if !self.panes.sidebar.is_open(folder) =>
            {
                self.panes.sidebar.expand(folder, &self.shared.overview);
            }
            (Pane::Sidebar, Named::ArrowRight | Named::Enter, _) => {
                self.panes.focus = Pane::List;
                if !self.panes.list.has_selection() {
                    return self.perform(Command::Next);
                }
            }
            (Pane::Sidebar, Named::Delete, _) if source.feeds(&self.shared.overview).is_some() => {
                return self.perform(Command::Unsubscribe);
            }
            (Pane::List, Named::ArrowUp | Named::ArrowDown, _) if shift || held.command() => {
                return self
                    .panes
                    .list
                    .step_without_opening(direction, movement, self.shared.context())
                    .map(Message::List);
            }
            (Pane::List, Named::ArrowDown, _) => return self.perform(Command::Next),
            (Pane::List, Named::ArrowUp, _) => return self.perform(Command::Previous),
            (Pane::List, Named::Enter, _) => return self.perform(Command::Unfold),
            (Pane::List, Named::ArrowLeft, _) => self.panes.focus = Pane::Sidebar,
            (Pane::List, Named::ArrowRight, _) if self.panes.reader.wanted().is_some() => {
                self.panes.focus = Pane::Reader;
            }
            (Pane::Reader, Named::ArrowLeft, _) => self.panes.focus = Pane::List,
            (Pane::Reader, Named::ArrowUp | Named::ArrowDown, _) => {
                return self.panes.reader.scroll(Distance::Pixels(sign * LINE_STEP));
            }
            (Pane::Reader, Named::Enter, _) if self.panes.reader.has_open_footnote() => {
                return self.perform(Command::Footnote(FootnoteCommand::Visit));
            }
            (_, Named::End, _) => {
                return self.panes.reader.scroll_to_end(self.shared.context()).map(Message::Reader);
            }
            (_, Named::PageDown, _) => return self.panes.reader.scroll(Distance::Pages(1.0)),
            _ => {}
        }
        Task::none()
    }
}

fn is_arrow(key: &Key) -> bool {
    matches!(
        key,
        Key::Named(
            Named::ArrowUp | Named::ArrowDown | Named::ArrowLeft | Named::ArrowRight | Named::Enter
        )
    )
}
