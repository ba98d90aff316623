//! Carrying out commands, and what the panes and screens ask of the window.

use std::sync::Arc;

use iced::{Point, Task, clipboard, widget::operation};

use super::{
    app::{App, Message, announce},
    command::Command,
    dialogs, kit,
    layout::Pane,
    list::{SEARCH_FIELD, Then},
    menu::Menu,
    notices::Toast,
    pages,
    reader::{Bookmark, Distance, Reader},
    screen::{Action, Context, Opening, Request},
    source::Source,
};
use crate::{
    desktop,
    engine::{Engine, Error, FeedEdit, Refresh, Report, Result},
    i18n::{Describe, t},
    model::{ArticleId, FeedId, Folder, Headline, Mark, Query, Settings},
    parse::page,
};

const UNDO_STEPS: usize = 20;

#[derive(Debug, Clone)]
pub enum Undo {
    Marks(Vec<ArticleId>),
    Removal(Vec<FeedId>),
}

impl App {
    pub fn act(&mut self, action: Action<Message>) -> Task<Message> {
        let requested: Vec<_> =
            action.requests.into_iter().map(|request| self.fulfil(request)).collect();
        Task::batch(requested.into_iter().chain([action.task]))
    }

    fn fulfil(&mut self, request: Request) -> Task<Message> {
        match request {
            Request::Close => self.dialog = None,
            Request::Open(opening) => return self.open_dialog(opening),
            Request::Perform(command) => return self.perform(command),
            Request::Tell(sentence) => self.toast = Some(Toast::new(sentence)),
            Request::Fail(error) => self.fail(&error),
            Request::Read(id) => {
                return self
                    .reader
                    .show(id, Bookmark::default(), self.shared.context())
                    .map(Message::Reader);
            }
            Request::ShowFeed(id) => {
                self.awaited = Some(Source::feed(id));
                return self.load_overview();
            }
            Request::CheckNow(feeds) => return self.refresh(Refresh::Now(feeds)),
            Request::Edit(feeds, edits) => {
                return self.attempt(async |engine| engine.edit(feeds, edits).await);
            }
            Request::Remove(feeds) => {
                let remove = async |engine: Engine| {
                    engine.remove(feeds.clone()).await.map(|()| Undo::Removal(feeds))
                };
                return self.shared.context().run(remove, Message::Undoable);
            }
            Request::Copy(text) => {
                self.toast = Some(Toast::new(t!("copied")));
                return clipboard::write(text);
            }
        }
        Task::none()
    }

    /// Runs an engine command whose only news is an error.
    pub fn attempt<F>(&self, command: impl FnOnce(Engine) -> F) -> Task<Message>
    where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        self.shared.context().run(command, |result| {
            Message::Requested(result.err().map(Request::Fail).into_iter().collect())
        })
    }

    pub fn fail(&mut self, error: &Error) {
        self.toast = Some(Toast::important(error.describe()));
    }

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
            Command::ReadOn => {
                let at_end = |moved: bool| {
                    if moved {
                        Task::none()
                    } else {
                        Task::done(Message::Asked(Command::NextUnread))
                    }
                };
                return Reader::scroll(Distance::Pages(1.0)).then(at_end);
            }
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
            Command::OpenLink(url) => {
                let open = async {
                    tokio::task::spawn_blocking(move || desktop::open_link(&url)).await.ok()?.err()
                };
                return Task::future(open).and_then(|sentence| {
                    Task::done(Message::Said(Some(Toast::important(sentence))))
                });
            }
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
                self.open_menu(&command)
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

    /// The open article's, even while its body is still being loaded.
    pub fn headline(&self) -> Option<&Headline> {
        let open = self.reader.article().map(|article| &article.headline);
        self.reader
            .wanted()
            .and_then(|id| self.list.headline(id).or(open.filter(|open| open.id == id)))
    }

    fn perform_on_article(&mut self, command: &Command) -> Option<Task<Message>> {
        let headline = self.headline()?;
        let (id, place) = (headline.id, headline.place());
        let mark = match command {
            Command::ToggleRead => Mark::Read(!headline.read),
            Command::ToggleStar => Mark::Starred(!headline.starred),
            Command::Unhide => Mark::Hidden(false),
            Command::OpenInBrowser => {
                return Some(self.perform(Command::OpenLink(self.reader.article()?.url.clone()?)));
            }
            Command::FullText => {
                return Some(
                    self.reader.fetch_full_text(self.shared.context()).map(Message::Reader),
                );
            }
            Command::CopyLink => {
                return Some(
                    self.fulfil(Request::Copy(self.reader.article()?.url.as_ref()?.to_string())),
                );
            }
            Command::CopyArticle => {
                let reading = &self.reader.open.as_ref()?.reading;
                let parts = [
                    headline.title.clone(),
                    reading.article.url.as_ref().map(ToString::to_string).unwrap_or_default(),
                    page::plain_text(&reading.blocks),
                ];
                let text = parts
                    .into_iter()
                    .filter(|part| !part.is_empty())
                    .collect::<Vec<_>>()
                    .join("\n\n");
                return Some(self.fulfil(Request::Copy(text)));
            }
            Command::MarkOlderRead => {
                let older = self.list.query().map(|query| Query {
                    oldest_first: false,
                    after: Some(place),
                    ..query
                });
                return Some(self.mark_all(older));
            }
            _ => return None,
        };
        if let Some(open) =
            self.reader.open.as_mut().filter(|open| open.reading.article.headline.id == id)
        {
            open.reading.article.headline.apply(mark);
        }
        Some(self.list.mark(id, mark, self.shared.context()).map(Message::List))
    }

    /// What feed commands act on: the sidebar's selection or, while reading, the article's feed.
    pub fn target_feeds(&self) -> Vec<FeedId> {
        let overview = &self.shared.overview;
        let read = self
            .headline()
            .and_then(|headline| overview.feed(headline.feed_id))
            .map(|status| vec![status.feed.id]);
        let selected = self.list.source.feeds(overview);
        if self.focus == Pane::Sidebar { selected.or(read) } else { read.or(selected) }
            .unwrap_or_default()
    }

    pub fn target_folder(&self) -> Option<&Folder> {
        match &self.list.source {
            Source::Folder(folder) if self.focus == Pane::Sidebar || self.headline().is_none() => {
                Some(folder)
            }
            _ => None,
        }
    }

    fn perform_on_feeds(&mut self, command: &Command) -> Option<Task<Message>> {
        let feeds = self.target_feeds();
        let only = if let [only] = feeds[..] { Some(only) } else { None };
        let request = match command {
            Command::CheckNow if feeds.is_empty() => Request::Perform(Command::RefreshAll),
            Command::CheckNow => Request::CheckNow(feeds),
            Command::Why => only.map_or(Request::Perform(Command::Go(Source::Schedule)), |id| {
                Request::Open(Opening::Why(id))
            }),
            Command::Pause => Request::Edit(feeds, vec![FeedEdit::Pause]),
            Command::Resume => Request::Edit(feeds, vec![FeedEdit::Resume]),
            Command::Rename => Request::Open(
                self.target_folder()
                    .cloned()
                    .map(Opening::RenameFolder)
                    .or(only.map(Opening::Rename))?,
            ),
            Command::Move => Request::Open(Opening::Move(feeds)),
            Command::FeedSettings => Request::Open(Opening::FeedSettings(only?)),
            Command::Archive => Request::Open(Opening::Archive(only?)),
            Command::ExportSelection => Request::Open(Opening::Export(Some(feeds))),
            Command::Unsubscribe => Request::Remove(feeds),
            _ => return None,
        };
        Some(self.fulfil(request))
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

    fn open_dialog(&mut self, opening: Opening) -> Task<Message> {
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

    fn mark_all(&self, query: Option<Query>) -> Task<Message> {
        let Some(query) = query else { return Task::none() };
        self.shared.context().run(
            async |engine| engine.mark_all_read(query).await.map(Undo::Marks),
            Message::Undoable,
        )
    }

    pub fn offer_undo(&mut self, undo: Undo) {
        let sentence = match &undo {
            Undo::Marks(articles) if articles.is_empty() => {
                return self.toast = Some(Toast::new(t!("nothing-to-mark")));
            }
            Undo::Marks(articles) => t!("marked-read", count = articles.len()),
            Undo::Removal(feeds) => match feeds[..] {
                [only] => t!("removed-one", title = self.shared.overview.title(only)),
                _ => t!("removed-several", count = feeds.len()),
            },
        };
        self.toast = Some(Toast::new(sentence).offering(Command::Undo));
        self.undo.push(undo);
        self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
    }

    fn undo_last(&mut self) -> Task<Message> {
        let Some(undo) = self.undo.pop() else {
            return self.fulfil(Request::Tell(t!("nothing-to-undo")));
        };
        let undo = async |engine: Engine| match undo {
            Undo::Marks(articles) => engine.undo_mark_all(articles).await,
            Undo::Removal(feeds) => engine.undo_removal(feeds).await,
        };
        self.shared.context().run(undo, Message::Undone)
    }

    fn switch(&self, setting: fn(&mut Settings) -> &mut bool) -> Task<Message> {
        self.attempt(async move |engine| {
            engine.change_settings(move |settings| *setting(settings) ^= true).await.map(drop)
        })
    }

    fn refresh(&mut self, what: Refresh) -> Task<Message> {
        if self.refreshes.iter().any(|(running, _)| *running == what) {
            return Task::none();
        }
        let (asked, told) = (what.clone(), what.clone());
        let refresh = async |engine: Engine| engine.refresh(asked).await.map(Arc::new);
        let (task, handle) = self
            .shared
            .context()
            .run(refresh, |report| Message::Refreshed(told, report))
            .abortable();
        self.refreshes.push((what, handle.abort_on_drop()));
        task
    }

    pub fn refreshed(&mut self, what: &Refresh, report: Result<Arc<Report>>) -> Task<Message> {
        self.refreshes.retain(|(running, _)| running != what);
        match report {
            Ok(report) => {
                self.toast = Some(Toast::of_refresh(what, &report, self.shared.now));
                announce(report)
            }
            Err(error) => self.fulfil(Request::Fail(error)),
        }
    }
}
