//! This module sends each key to the menu, the dialog, the page, the focused pane or a command.

use iced::{
    Task, event,
    keyboard::{Key, Modifiers, key::Named},
};

use super::{App, Message};
use crate::gui::{
    commands::{Command, keys},
    layout::Pane,
    panes::{
        list,
        reader::{Distance, Find, Reader},
    },
    screen::Opening,
    source::Source,
    widgets,
};

/// An arrow key scrolls the article by this many pixels.
const LINE_STEP: f32 = 64.0;

impl App {
    pub(super) fn press(
        &mut self,
        key: &Key,
        modifiers: Modifiers,
        status: event::Status,
    ) -> Task<Message> {
        let copies_picked =
            self.is_picking() && modifiers.command() && key.as_ref() == Key::Character("c");
        let command = if copies_picked {
            Some(Command::CopyArticle)
        } else {
            keys::command_for(key, modifiers)
        };
        match key {
            Key::Named(Named::Escape) => return self.escape(),
            Key::Named(Named::Tab) if self.menu.is_none() && !modifiers.alt() => {
                return widgets::move_focus(modifiers.shift());
            }
            _ if command == Some(Command::Quit) => return self.perform(Command::Quit),
            _ if command == Some(Command::Open(Opening::Palette)) && self.dialog.is_none() => {
                return self.perform(Command::Open(Opening::Palette));
            }
            _ if status == event::Status::Captured => return Task::none(),
            _ => {}
        }
        if let Some(menu) = &mut self.menu {
            match key.as_ref() {
                Key::Named(Named::ArrowDown | Named::Tab) | Key::Character("j") => menu.step(true),
                Key::Named(Named::ArrowUp) | Key::Character("k") => menu.step(false),
                Key::Named(Named::Enter | Named::Space) => {
                    return menu
                        .highlighted()
                        .map_or_else(Task::none, |command| self.perform(command));
                }
                _ => return command.map_or_else(Task::none, |command| self.perform(command)),
            }
            return Task::none();
        }
        let page_has_keys = self.focus != Pane::Sidebar || !is_arrow(key);
        let screen = self.dialog.as_ref().or(self.page.as_ref().filter(|_| page_has_keys));
        match (screen.and_then(|screen| screen.key(key, modifiers)), command, key) {
            (Some(envelope), ..) => {
                if self.dialog.is_none() {
                    self.focus = Pane::List;
                }
                self.update(Message::Screen(envelope))
            }
            _ if self.dialog.is_some() => Task::none(),
            (_, Some(command), _) => self.perform(command),
            (_, _, Key::Named(named)) => self.move_in_pane(*named, modifiers),
            _ => Task::none(),
        }
    }

    /// Closes one thing at a time, the topmost first.
    fn escape(&mut self) -> Task<Message> {
        if self.menu.take().is_some()
            || self.dialog.take().is_some()
            || self.sidebar.cancel_drag()
            || self.list.unpick()
        {
            return Task::none();
        }
        if self.reader.is_finding() {
            return self.perform(Command::Find(Find::Close));
        }
        if !self.list.search().is_empty() {
            return Task::batch([
                widgets::unfocus(),
                self.update(Message::List(list::Message::Typed(String::new()))),
            ]);
        }
        match self.toast.take() {
            Some(_) => {}
            None if self.is_available(&Command::CloseArticle) => self.close_article(),
            None if self.focus == Pane::Reader => self.focus = Pane::List,
            None => self.focus = Pane::Sidebar,
        }
        widgets::unfocus()
    }

    fn move_in_pane(&mut self, key: Named, held: Modifiers) -> Task<Message> {
        let shift = held.shift();
        let direction = if matches!(key, Named::ArrowUp | Named::Home) { -1.0 } else { 1.0 };
        let source = self.list.source().clone();
        match (self.focus, key, &source) {
            (Pane::Sidebar, Named::ArrowUp | Named::ArrowDown, _) => {
                if let Some(next) = self.sidebar.neighbour(&source, key == Named::ArrowDown, shift)
                {
                    return self.go(next, list::Then::ScrollToTop);
                }
            }
            (Pane::Sidebar, Named::ArrowLeft, Source::Folder(folder)) => {
                self.sidebar.set_open(folder, false, &self.shared.overview);
            }
            (Pane::Sidebar, Named::ArrowLeft, Source::Feeds(feeds)) => {
                let folder = self.shared.overview.feed(feeds[0]).map(|status| status.place.clone());
                if let Some(folder) = folder.filter(|folder| !folder.is_top()) {
                    return self.go(Source::Folder(folder), list::Then::ScrollToTop);
                }
            }
            (Pane::Sidebar, Named::ArrowRight, Source::Folder(folder))
                if !self.sidebar.is_open(folder) =>
            {
                self.sidebar.set_open(folder, true, &self.shared.overview);
            }
            (Pane::Sidebar, Named::ArrowRight | Named::Enter, _) => {
                self.focus = Pane::List;
                if !self.list.has_selection() {
                    return self.perform(Command::Next);
                }
            }
            (Pane::Sidebar, Named::Delete, _) if source.feeds(&self.shared.overview).is_some() => {
                return self.perform(Command::Unsubscribe);
            }
            (Pane::List, Named::ArrowUp | Named::ArrowDown, _) if shift || held.command() => {
                return self
                    .list
                    .pass(key == Named::ArrowDown, shift, self.shared.context())
                    .map(Message::List);
            }
            (Pane::List, Named::ArrowDown, _) => return self.perform(Command::Next),
            (Pane::List, Named::ArrowUp, _) => return self.perform(Command::Previous),
            (Pane::List, Named::Enter, _) => return self.perform(Command::Unfold),
            (Pane::List, Named::ArrowLeft, _) => self.focus = Pane::Sidebar,
            (Pane::List, Named::ArrowRight, _) if self.reader.wanted().is_some() => {
                self.focus = Pane::Reader;
            }
            (Pane::Reader, Named::ArrowLeft, _) => self.focus = Pane::List,
            (Pane::Reader, Named::ArrowUp | Named::ArrowDown, _) => {
                return Reader::scroll(Distance::Pixels(direction * LINE_STEP)).discard();
            }
            (_, Named::Home | Named::End, _) => {
                return Reader::scroll(Distance::Pixels(direction * f32::MAX)).discard();
            }
            (_, Named::PageDown, _) => return Reader::scroll(Distance::Pages(1.0)).discard(),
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
