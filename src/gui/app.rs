//! The root of the window. It holds the panes, routes their messages and follows the engine.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use futures::StreamExt;
use iced::{
    Size, Subscription, Task, Theme, event, keyboard, mouse, task, theme::Mode, time, window,
};

use super::{
    command::Command,
    host::{Envelope, Hosted},
    layout::{Layout, Pane},
    list::{self, List, Then},
    menu::Menu,
    notices::Toast,
    perform::Undo,
    reader::{self, Bookmark, Reader},
    screen::{Action, Context, Opening, Reload, Request},
    sidebar::{self, Sidebar},
    source::Source,
    theme::Colors,
};
use crate::{
    desktop,
    engine::{self, Engine, Event, Overview, Progress, Refresh, Report, Result},
    i18n::{self, t},
    model::{Folder, Settings, ThemeChoice, Time},
    serve::Server,
};

/// The engine's events are taken in batches, so that a refresh cannot crowd out the user.
const EVENT_PAUSE: Duration = Duration::from_millis(200);

pub struct App {
    pub shared: Shared,
    pub sidebar: Sidebar,
    pub list: List,
    pub reader: Reader,
    pub page: Option<Box<dyn Hosted>>,
    pub dialog: Option<Box<dyn Hosted>>,
    pub menu: Option<Menu>,
    pub toast: Option<Toast>,
    pub undo: Vec<Undo>,
    pub focus: Pane,
    pub layout: Layout,
    /// The pane whose right edge is being dragged.
    pub dragging: Option<Pane>,
    pub progress: Progress,
    /// The user's own refreshes; dropping them stops them.
    pub refreshes: Vec<(Refresh, task::Handle)>,
    /// A new feed to select as soon as the overview has it.
    pub awaited: Option<Source>,
    reload: Reload,
    argument: Option<String>,
    server: Option<(SocketAddr, task::Handle)>,
    system_is_dark: bool,
    theme: Theme,
    layout_is_saved: bool,
    redraws: u8,
}

/// What every pane's `Context` is made of.
pub struct Shared {
    pub engine: Engine,
    pub overview: Arc<Overview>,
    pub now: Time,
    pub size: Size,
    /// False until the first overview has come.
    pub is_ready: bool,
}

impl Shared {
    pub fn context(&self) -> Context<'_> {
        Context { engine: &self.engine, overview: &self.overview, now: self.now, size: self.size }
    }
}

#[derive(Debug, Clone)]
pub enum Message {
    Engine(Vec<Event>),
    OverviewLoaded(Result<Arc<Overview>>),
    Sidebar(sidebar::Message),
    List(list::Message),
    Reader(reader::Message),
    Screen(Envelope),
    Asked(Command),
    Requested(Vec<Request>),
    Refreshed(Refresh, Result<Arc<Report>>),
    Undoable(Result<Undo>),
    Undone(Result<()>),
    Said(Option<Toast>),
    KeyPressed(keyboard::Key, keyboard::Modifiers, event::Status),
    ModifiersChanged(keyboard::Modifiers),
    MenuClosed,
    DragChanged(Option<Pane>),
    Dragged(f32),
    Window(window::Id, window::Event),
    DensityKnown(f32),
    SystemThemeChanged(Mode),
    MinutePassed,
    LayoutSettled,
}

/// High contrast comes with large type.
pub fn scale_for(theme: ThemeChoice) -> f32 {
    if theme == ThemeChoice::HighContrast { 1.25 } else { 1.0 }
}

impl App {
    pub fn new(
        engine: Engine,
        settings: Settings,
        layout: Layout,
        argument: Option<String>,
    ) -> (Self, Task<Message>) {
        let (size, theme) = (
            layout.size() * (1.0 / scale_for(settings.theme)),
            Colors::chosen(settings.theme, false).theme(),
        );
        let mut overview = Overview::default();
        overview.settings = settings;
        let mut app = Self {
            shared: Shared {
                engine,
                overview: Arc::new(overview),
                now: engine::now(),
                size,
                is_ready: false,
            },
            sidebar: Sidebar::new(&layout),
            list: List::new(&layout),
            reader: Reader::new(),
            page: None,
            dialog: None,
            menu: None,
            toast: None,
            undo: Vec::new(),
            focus: if layout.article.is_some() { Pane::List } else { Pane::Sidebar },
            layout,
            dragging: None,
            progress: Progress::default(),
            refreshes: Vec::new(),
            awaited: None,
            reload: Reload::Idle,
            argument,
            server: None,
            system_is_dark: false,
            theme,
            layout_is_saved: true,
            redraws: 0,
        };
        let task = app.load_overview();
        (app, task)
    }

    /// What runs for as long as the window is open.
    pub fn background(&self) -> Task<Message> {
        let engine = self.shared.engine.clone();
        let batches = futures::stream::unfold(
            engine.events().boxed().ready_chunks(256),
            async |mut events| {
                tokio::time::sleep(EVENT_PAUSE).await;
                Some((events.next().await?, events))
            },
        );
        Task::batch([
            Task::run(batches, Message::Engine),
            Task::future(async move { engine.watch(true).await }).discard(),
            iced::system::theme().map(Message::SystemThemeChanged),
        ])
    }

    pub fn subscription(&self) -> Subscription<Message> {
        let input = event::listen_with(|event, status, window| match event {
            iced::Event::Keyboard(keyboard::Event::KeyPressed {
                modified_key, modifiers, ..
            }) => Some(Message::KeyPressed(modified_key, modifiers, status)),
            iced::Event::Keyboard(keyboard::Event::ModifiersChanged(held)) => {
                Some(Message::ModifiersChanged(held))
            }
            iced::Event::Window(window::Event::Moved(_) | window::Event::Unfocused) => None,
            iced::Event::Window(event) => Some(Message::Window(window, event)),
            _ => None,
        });
        let drag = self.dragging.map(|_| {
            event::listen_with(|event, _, _| match event {
                iced::Event::Mouse(mouse::Event::CursorMoved { position }) => {
                    Some(Message::Dragged(position.x))
                }
                iced::Event::Mouse(mouse::Event::ButtonReleased(_)) => {
                    Some(Message::DragChanged(None))
                }
                _ => None,
            })
        });
        let expiry = self.toast.as_ref().filter(|toast| !toast.is_important).map(|toast| {
            let seconds = if toast.offer.is_some() { 10 } else { 5 };
            time::every(Duration::from_secs(seconds))
                .with(toast.sentence.clone())
                .map(|_| Message::Said(None))
        });
        let save = (!self.layout_is_saved)
            .then(|| time::every(Duration::from_secs(2)).map(|_| Message::LayoutSettled));
        let always = [
            input,
            time::every(Duration::from_mins(1)).map(|_| Message::MinutePassed),
            iced::system::theme_changes().map(Message::SystemThemeChanged),
        ];
        Subscription::batch(always.into_iter().chain(drag).chain(expiry).chain(save))
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        self.shared.now = engine::now();
        if matches!(
            message,
            Message::Sidebar(_)
                | Message::List(_)
                | Message::Reader(_)
                | Message::Screen(_)
                | Message::Asked(_)
                | Message::KeyPressed(..)
                | Message::Dragged(_)
                | Message::Window(..)
        ) && !matches!(message, Message::List(list::Message::Synced { .. }))
        {
            self.redraws = self.redraws.wrapping_add(1);
            self.layout_is_saved = false;
        }
        match message {
            Message::Engine(events) => {
                return Task::batch(
                    events.into_iter().map(|event| self.hear(event)).collect::<Vec<_>>(),
                );
            }
            Message::OverviewLoaded(overview) => return self.take_overview(overview),
            Message::Sidebar(message) => {
                let action = self.sidebar.update(message, &self.list.source, self.shared.context());
                return self.act(action.map(Message::Sidebar));
            }
            Message::List(message) => {
                let action = self.list.update(message, self.shared.context());
                self.share_marks();
                return self.act(action.map(Message::List));
            }
            Message::Reader(message) => {
                let action = self.reader.update(message, self.shared.context());
                self.share_marks();
                return self.act(action.map(Message::Reader));
            }
            Message::Screen(envelope) => {
                return self.each_screen(|screen, context| screen.update(&envelope, context));
            }
            Message::Asked(command) => return self.perform(command),
            Message::Requested(requests) => {
                return self.act(Action { task: Task::none(), requests });
            }
            Message::Refreshed(what, report) => return self.refreshed(&what, report),
            Message::Undoable(Ok(undo)) => self.offer_undo(undo),
            Message::Undone(Ok(())) => {
                self.toast = Some(Toast::new(t!("undone")));
                return self
                    .list
                    .reload(self.list.len(), Then::StayPut, self.shared.context())
                    .map(Message::List);
            }
            Message::Undoable(Err(error)) | Message::Undone(Err(error)) => self.fail(&error),
            Message::Said(toast) => self.toast = toast,
            Message::KeyPressed(key, modifiers, status) => {
                return self.press(&key, modifiers, status);
            }
            Message::ModifiersChanged(held) => self.sidebar.modifiers = held,
            Message::MenuClosed => self.menu = None,
            Message::DragChanged(pane) => self.dragging = pane,
            Message::Dragged(x) => match self.dragging {
                Some(Pane::Sidebar) => self.layout.sidebar_width = x,
                Some(_) => self.layout.list_width = x - self.widths().sidebar,
                None => {}
            },
            Message::Window(id, event) => return self.window_event(id, event),
            Message::DensityKnown(density) => self.reader.density = density,
            Message::SystemThemeChanged(mode) => {
                self.system_is_dark = mode == Mode::Dark;
                self.theme = self.colors().theme();
            }
            Message::MinutePassed => return self.load_overview(),
            Message::LayoutSettled => return self.save_layout(),
        }
        Task::none()
    }

    /// The list has the latest marks of the open article.
    fn share_marks(&mut self) {
        if let Some(open) = &mut self.reader.open
            && let Some(listed) = self.list.headline(open.reading.article.headline.id)
        {
            open.reading.article.headline.clone_from(listed);
        }
    }

    fn each_screen(
        &mut self,
        mut visit: impl FnMut(&mut dyn Hosted, Context<'_>) -> Action<Envelope>,
    ) -> Task<Message> {
        let rooms = [self.page_room(), self.dialog_room()];
        let screens = [&mut self.page, &mut self.dialog].into_iter().zip(rooms);
        let actions = screens.filter_map(|(screen, size)| {
            Some(visit(screen.as_deref_mut()?, Context { size, ..self.shared.context() }))
        });
        let actions: Vec<_> = actions.collect();
        Task::batch(
            actions
                .into_iter()
                .map(|action| self.act(action.map(Message::Screen)))
                .collect::<Vec<_>>(),
        )
    }

    fn hear(&mut self, event: Event) -> Task<Message> {
        match event {
            Event::Changed => return self.load_overview(),
            Event::Progress(progress) => {
                self.progress = progress;
                return self.load_overview();
            }
            Event::Polled(report) => return announce(report),
            Event::Trouble(error) => self.fail(&error),
            Event::PasswordInFile(path) => {
                self.toast = Some(Toast::important(t!(
                    "password-in-file",
                    path = path.display().to_string()
                )));
            }
            Event::Launched(argument) => {
                return Task::batch([
                    window::oldest().and_then(window::gain_focus),
                    self.take_argument(argument),
                ]);
            }
        }
        Task::none()
    }

    fn take_argument(&mut self, argument: Option<String>) -> Task<Message> {
        let Some(argument) = argument else { return Task::none() };
        self.perform(Command::Open(if engine::looks_like_address(&argument) {
            Opening::Add { address: Some(argument), folder: Folder::default() }
        } else {
            Opening::Import(Some(argument))
        }))
    }

    fn window_event(&mut self, id: window::Id, event: window::Event) -> Task<Message> {
        match event {
            window::Event::Opened { size, .. } => {
                self.shared.size = size;
                return window::scale_factor(id).map(Message::DensityKnown);
            }
            window::Event::Resized(size) => self.shared.size = size,
            window::Event::Rescaled(density) => self.reader.density = density,
            window::Event::FileDropped(path) => {
                return self.take_argument(Some(path.display().to_string()));
            }
            window::Event::CloseRequested => return self.perform(Command::Quit),
            _ => {}
        }
        Task::none()
    }

    pub fn load_overview(&mut self) -> Task<Message> {
        if !self.reload.wanted() {
            return Task::none();
        }
        self.shared
            .context()
            .run(async |engine| engine.overview().await.map(Arc::new), Message::OverviewLoaded)
    }

    fn take_overview(&mut self, overview: Result<Arc<Overview>>) -> Task<Message> {
        let is_outdated = self.reload.ended();
        let before = match overview {
            Ok(overview) => std::mem::replace(&mut self.shared.overview, overview),
            Err(error) => {
                self.fail(&error);
                return Task::none();
            }
        };
        let mut tasks = vec![
            self.apply_settings(&before.settings),
            self.sidebar.changed(self.shared.context()).map(Message::Sidebar),
        ];
        let overview = Arc::clone(&self.shared.overview);
        if let Some(source) = self.awaited.take_if(|source| source.exists(&overview)) {
            tasks.push(self.perform(Command::Go(source)));
        } else if !self.list.source.exists(&overview) {
            tasks.push(self.go(Source::Unread, Then::ScrollToTop));
        }
        if std::mem::replace(&mut self.shared.is_ready, true) {
            tasks.push(self.list.changed(self.shared.context()).map(Message::List));
            tasks.push(self.each_screen(|screen, context| screen.changed(context)));
        } else {
            tasks.push(self.resume_reading());
        }
        if is_outdated && self.progress.total == 0 {
            tasks.push(self.load_overview());
        }
        Task::batch(tasks)
    }

    fn resume_reading(&mut self) -> Task<Message> {
        let context = self.shared.context();
        let at =
            Bookmark { offset: self.layout.article_offset, length: self.layout.article_length };
        let article =
            self.list.selected.map(|id| self.reader.show(id, at, context).map(Message::Reader));
        let list =
            self.list.reload(self.layout.list_length, Then::StayPut, context).map(Message::List);
        let argument = self.argument.take();
        Task::batch(
            [list, self.open_page(), self.take_argument(argument)].into_iter().chain(article),
        )
    }

    fn apply_settings(&mut self, before: &Settings) -> Task<Message> {
        let settings = &self.shared.overview.settings;
        if settings.language != before.language {
            i18n::set_language(settings.language);
        }
        if settings.theme != before.theme {
            self.shared.size =
                self.shared.size * (scale_for(before.theme) / scale_for(settings.theme));
            self.theme = self.colors().theme();
        }
        let wanted = settings.serve.then_some(settings.listen);
        if wanted == self.server.as_ref().map(|(address, _)| *address) {
            return Task::none();
        }
        self.server = None;
        let Some(address) = wanted else { return Task::none() };
        let serve = async move |engine| {
            Server::bind(address).await?.run(engine).await;
            Ok(())
        };
        let (task, handle) = self.attempt(serve).abortable();
        self.server = Some((address, handle.abort_on_drop()));
        task
    }

    pub fn save_layout(&mut self) -> Task<Message> {
        self.layout_is_saved = true;
        let (size, open) = (self.shared.size * self.scale(), self.reader.open.as_ref());
        self.layout = Layout {
            width: size.width,
            height: size.height,
            source: self.list.source.clone(),
            collapsed: self.sidebar.collapsed.clone(),
            sidebar_offset: self.sidebar.scroll.offset,
            list_offset: self.list.scroll.offset,
            list_length: self.list.len(),
            article: self.reader.wanted(),
            article_offset: open.map_or(0.0, |open| open.offset),
            article_length: open.map_or(0, |open| open.length),
            ..self.layout
        };
        let layout = self.layout.clone();
        self.attempt(async |engine| engine.save_window_layout(layout).await)
    }

    pub fn title(&self) -> String {
        format!("{} – Betimes", self.list.source.name(&self.shared.overview))
    }

    pub fn colors(&self) -> &'static Colors {
        Colors::chosen(self.shared.overview.settings.theme, self.system_is_dark)
    }

    pub fn theme(&self) -> Theme {
        self.theme.clone()
    }

    pub fn scale(&self) -> f32 {
        scale_for(self.shared.overview.settings.theme)
    }

    /// The software renderer repaints each changed patch on its own, which makes scrolled text
    /// several times slower than one whole redraw. A background that differs invisibly gets that.
    pub fn style(&self, _: &Theme) -> iced::theme::Style {
        let Colors { page, text, .. } = *self.colors();
        let blue = (page.b - f32::from(self.redraws) * 1e-6).abs();
        iced::theme::Style { background_color: iced::Color { b: blue, ..page }, text_color: text }
    }
}

pub fn announce(report: Arc<Report>) -> Task<Message> {
    Task::future(async { tokio::task::spawn_blocking(move || desktop::announce(&report)).await })
        .discard()
}
