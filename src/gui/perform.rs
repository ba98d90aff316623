//! Carrying out commands.

use iced::{Point, Task, widget::operation};
use url::Url;

use super::{
    app::{App, Message},
    command::Command,
    dialogs, kit,
    layout::Pane,
    list::{SEARCH_FIELD, Then},
    menu::Menu,
    notices::Toast,
    pages,
    reader::{Distance, Reader},
    screen::{Context, Opening, Request},
    source::Source,
};
use crate::{
    desktop,
    engine::Refresh,
    i18n::t,
    model::{Folder, Settings},
};

impl App {
    pub fn perform(&mut self, command: Command) -> Task<Message> {
        self.menu = None;
        self.toast.take_if(|toast| toast.offer.as_ref() == Some(&command));
        if !self.is_available(&command) {
            return Task::none();
        }
        let context = self.shared.context();
        match command {
            Command::Next | Command::Previous => {
                let action = self.list.step(command == Command::Next, context);
                self.focus = self.focus.max(Pane::List);
                return Task::batch([kit::unfocus(), self.act(action.map(Message::List))]);
            }
            Command::NextUnread => return self.next_unread(),
            Command::ReadOn => return read_on(),
            Command::PageUp => return Reader::scroll(Distance::Pages(-1.0)).discard(),
            Command::NextSource | Command::PreviousSource => {
                let next = self.sidebar.neighbour(
                    &self.list.source,
                    command == Command::NextSource,
                    false,
                );
                return next.map_or_else(Task::none, |source| self.perform(Command::Go(source)));
            }
            Command::Go(source) => {
                self.focus = if self.widths().list > 0.0 { Pane::Sidebar } else { Pane::List };
                return self.go(source, Then::ScrollToTop);
            }
            Command::Focus(pane) => self.focus = pane,
            Command::Unfold => self.list.toggle_selected_fold(),
            Command::ShowNew => {
                return self.list.reload(0, Then::ScrollToTop, context).map(Message::List);
            }
            Command::OpenLink(url) => return open_link(url),
            Command::ZoomIn => self.layout.zoom = self.layout.zoom.saturating_add(1).min(10),
            Command::ZoomOut => self.layout.zoom = self.layout.zoom.saturating_sub(1).max(-3),
            Command::ZoomReset => self.layout.zoom = 0,
            Command::MarkAllRead => return self.mark_all(self.list.query()),
            Command::Undo => return self.undo_last(),
            Command::HideRead => return self.switch(|settings| &mut settings.hide_read),
            Command::OldestFirst => return self.switch(|settings| &mut settings.oldest_first),
            Command::FoldFloods => return self.switch(|settings| &mut settings.fold),
            Command::PauseAll => return self.switch(|settings| &mut settings.paused),
            Command::Search => {
                let leave_page =
                    self.list.source.is_page().then(|| self.go(Source::All, Then::ScrollToTop));
                self.focus = Pane::List;
                return Task::batch(
                    leave_page.into_iter().chain([
                        operation::focus(SEARCH_FIELD),
                        operation::select_all(SEARCH_FIELD),
                    ]),
                );
            }
            Command::SaveSearch => {
                let text = self.list.search.trim().to_owned();
                self.awaited = Some(Source::Search(text.clone()));
                return self.attempt(async |engine| engine.save_search(text).await);
            }
            Command::ForgetSearch => {
                let saved = context
                    .overview
                    .searches
                    .iter()
                    .find(|(_, text)| self.list.source == Source::Search(text.clone()));
                return saved.map_or_else(Task::none, |&(id, _)| {
                    self.attempt(async move |engine| engine.forget_search(id).await)
                });
            }
            Command::RefreshAll => return self.refresh(Refresh::All),
            Command::StopRefresh => self.refreshes.clear(),
            Command::Add => {
                let folder = if let Source::Folder(folder) = &self.list.source {
                    folder.clone()
                } else {
                    Folder::default()
                };
                return self.open_dialog(Opening::Add { address: None, folder });
            }
            Command::SourceMenu | Command::ListMenu | Command::ArticleMenu => {
                self.open_menu(&command);
            }
            Command::Open(opening) => return self.open_dialog(opening),
            Command::Quit => return self.save_layout().chain(iced::exit()),
            _ => {
                return Task::batch(
                    [self.perform_on_article(&command), self.perform_on_feeds(&command)]
                        .into_iter()
                        .flatten(),
                );
            }
        }
        Task::none()
    }

    pub fn go(&mut self, source: Source, then: Then) -> Task<Message> {
        self.awaited = None;
        self.reader.close();
        let context = self.shared.context();
        let revealed = self.sidebar.reveal(&source, context).map(Message::Sidebar);
        Task::batch([
            revealed,
            self.list.show(source, then, context).map(Message::List),
            self.open_page(),
        ])
    }

    pub fn open_page(&mut self) -> Task<Message> {
        let (page, task) = pages::open(
            &self.list.source,
            Context { size: self.page_room(), ..self.shared.context() },
        )
        .unzip();
        self.page = page;
        task.map_or_else(Task::none, |task| task.map(Message::Screen))
    }

    pub fn open_dialog(&mut self, opening: Opening) -> Task<Message> {
        let context = Context { size: self.dialog_room(), ..self.shared.context() };
        let (dialog, task) = dialogs::open(opening, || self.palette_entries(), context);
        self.dialog = Some(dialog);
        kit::unfocus().chain(task.map(Message::Screen))
    }

    fn open_menu(&mut self, which: &Command) {
        let widths = self.widths();
        let at = match which {
            Command::SourceMenu => {
                self.focus = Pane::Sidebar;
                Point::new(36.0, kit::TOOLBAR + self.sidebar.bottom_of(&self.list.source))
            }
            Command::ListMenu => {
                Point::new(widths.sidebar + widths.list - 280.0, kit::TOOLBAR - 4.0)
            }
            _ if self.focus == Pane::List => {
                Point::new(widths.sidebar + 48.0, kit::TOOLBAR + self.list.selected_bottom() - 40.0)
            }
            _ => Point::new(f32::MAX, kit::TOOLBAR - 4.0),
        };
        self.menu = Menu::new(at, self.menu_entries(which));
    }

    fn next_unread(&mut self) -> Task<Message> {
        self.focus = self.focus.max(Pane::List);
        let context = self.shared.context();
        if let Some(action) =
            (!self.list.source.is_page()).then(|| self.list.next_unread(context)).flatten()
        {
            return self.act(action.map(Message::List));
        }
        // These hold every feed's articles, and the sidebar's counts may lag behind the last mark.
        let holds_all =
            matches!(self.list.source, Source::Unread | Source::All) && self.list.search.is_empty();
        match self
            .sidebar
            .next_with_unread(&self.list.source, context.overview)
            .filter(|_| !holds_all)
        {
            Some(feed) => self.go(Source::feed(feed), Then::ReadUnread),
            None => self.fulfil(Request::Tell(t!("no-more-unread"))),
        }
    }

    fn switch(&self, setting: fn(&mut Settings) -> &mut bool) -> Task<Message> {
        self.attempt(async move |engine| {
            engine.change_settings(move |settings| *setting(settings) ^= true).await.map(drop)
        })
    }
}

fn read_on() -> Task<Message> {
    let at_end =
        Reader::scroll(Distance::Pages(1.0)).map(|moved| (!moved).then_some(Command::NextUnread));
    at_end.and_then(|command| Task::done(Message::Asked(command)))
}

fn open_link(url: Url) -> Task<Message> {
    let trouble =
        async { tokio::task::spawn_blocking(move || desktop::open_link(&url)).await.ok()?.err() };
    Task::future(trouble)
        .and_then(|sentence| Task::done(Message::Said(Some(Toast::important(sentence)))))
}
