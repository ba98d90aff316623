//! The root of the window. It holds the panes and routes their messages.

use std::{net::SocketAddr, sync::Arc, time::Duration};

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
    reader::{self, Reader},
    screen::{Action, Context, Reload, Request},
    sidebar::{self, Sidebar},
    source::Source,
    theme::Colors,
    undo::Undo,
};
use crate::{
    engine::{self, Changes, Engine, Event, Overview, Progress, Refresh, Report, Result},
    i18n::t,
    model::{Settings, ThemeChoice, Time},
};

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
    pub reload: Reload,
    pub argument: Option<String>,
    pub server: Option<(SocketAddr, task::Handle)>,
    pub system_is_dark: bool,
    pub theme: Theme,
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
    OverviewLoaded(Result<Arc<Changes>>),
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

/// How much of the window a message may change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Effect {
    /// A few words, and nothing that is saved with the layout.
    Background,
    /// Its patches lie one below the other, and the renderer joins them.
    OnePane,
    Sweeping,
}

impl Message {
    fn effect(&self) -> Effect {
        match self {
            Self::List(list::Message::Synced { .. } | list::Message::MarkStored(_))
            | Self::Sidebar(sidebar::Message::IconLoaded(..)) => Effect::Background,
            Self::List(list::Message::Scrolled(_) | list::Message::Loaded(..))
            | Self::Sidebar(sidebar::Message::Scrolled(_))
            | Self::Reader(reader::Message::Loaded(..) | reader::Message::Appeared) => {
                Effect::OnePane
            }
            Self::Sidebar(_)
            | Self::List(_)
            | Self::Reader(_)
            | Self::Screen(_)
            | Self::Asked(_)
            | Self::KeyPressed(..)
            | Self::Dragged(_)
            | Self::Window(..) => Effect::Sweeping,
            _ => Effect::Background,
        }
    }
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
        let effect = message.effect();
        let shown = |app: &Self| (app.list.source.clone(), app.reader.wanted());
        let before = shown(self);
        let task = self.route(message);
        // Another list or article is on its way then, and the repaint can wait for it.
        let is_loading = shown(self) != before && self.page.is_none();
        if effect == Effect::Sweeping && !is_loading {
            self.redraws = self.redraws.wrapping_add(1);
        }
        self.layout_is_saved &= effect == Effect::Background;
        task
    }

    fn route(&mut self, message: Message) -> Task<Message> {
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

    pub fn each_screen(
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
