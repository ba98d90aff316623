//! `App` is the root of the window. It holds the window's parts, routes messages to them, and
//! carries out the commands and requests that involve more than one of them.

mod available;
mod changes;
mod events;
mod frame;
mod keyboard;
mod menus;
mod outside;
mod perform;
mod presence;
mod requests;
mod selection;
mod sending;
#[cfg(test)]
mod tests;

use std::{sync::Arc, time::Duration};

use iced::{
    Size, Subscription, Task, Theme, event,
    keyboard::{Event as KeyEvent, Key, Modifiers},
    mouse, task,
    theme::Mode,
    time, window,
};

pub use self::presence::Sign;
use self::{changes::Notice, outside::Exit, presence::Attendance, selection::Use};
use super::{
    body,
    commands::{Command, keys, menu::Menu},
    host::{Envelope, Hosted},
    layout::{self, Layout, Pane},
    panes::{
        downloads::{self, Downloads},
        icons::{self, Icons},
        list::{self, List},
        notices::Toast,
        reader::{self, Reader},
        sidebar::{self, Sidebar},
    },
    screen::{Action, Context, Reload, Request},
    source::Source,
    theme::Colors,
};
use crate::{
    background::{News, ServerState},
    engine::{
        Engine, Event, Overview, OverviewUpdate, Progress, Reading, Refresh, Report, Result,
        Summary,
    },
    i18n::format,
    model::{Settings, ThemeChoice, Time},
};

pub struct App {
    shared: Shared,
    sidebar: Sidebar,
    list: List,
    reader: Reader,
    icons: Icons,
    downloads: Downloads,
    page: Option<Box<dyn Hosted>>,
    dialog: Option<Box<dyn Hosted>>,
    menu: Option<Menu>,
    toast: Option<Toast>,

    focus: Pane,
    attendance: Attendance,
    layout: Layout,
    /// The pane whose right edge is being dragged.
    dragging: Option<Pane>,
    progress: Progress,
    /// The user's own refreshes; dropping them stops them.
    refreshes: Vec<(Refresh, task::Handle)>,
    /// A new feed to select as soon as the overview has it.
    awaited: Option<Source>,
    reload: Reload,
    /// How many times "mark all" is shown as done, and not stored yet.
    marking_all: u32,
    argument: Option<String>,
    exit: Exit,

    theme: Theme,
    layout_is_saved: bool,
    redraws: u8,
}

/// The window builds the `Context` of every pane and screen from this state.
struct Shared {
    engine: Engine,
    overview: Arc<Overview>,
    server: ServerState,
    now: Time,
    size: Size,
    density: f32,
    modifiers: Modifiers,
    system_is_dark: bool,
    /// This is false until the first overview has come.
    is_ready: bool,
}

impl Shared {
    fn context(&self) -> Context<'_> {
        Context {
            engine: &self.engine,
            overview: &self.overview,
            server: &self.server,
            now: self.now,
            colors: Colors::chosen(self.overview.settings.theme, self.system_is_dark),
            size: self.size,
            density: self.density,
            modifiers: self.modifiers,
        }
    }
}

#[derive(Debug, Clone)]
pub enum Message {
    Engine(Vec<Event>),
    Service(News),
    OverviewLoaded(Result<Arc<OverviewUpdate>>),
    Sidebar(sidebar::Message),
    List(list::Message),
    Reader(reader::Message),
    Downloads(downloads::Message),
    IconLoaded(icons::Loaded),
    Screen(Envelope),
    Asked(Command),
    Requested(Vec<Request>),
    Refreshed(Refresh, Result<Arc<Report>>),
    Changed(Notice, Result<Option<Summary>>),
    /// The article has been loaded for a command that came while the reader pane was still loading
    /// it.
    ArticleLoaded(Use, Result<Arc<Reading>>),
    Said(Option<Toast>),
    KeyPressed(Key, Modifiers, event::Status),
    ModifiersChanged(Modifiers),
    MenuClosed,
    DragChanged(Option<Pane>),
    Dragged(f32),
    Window(window::Id, window::Event),

    SystemThemeChanged(Mode),
    DensityChanged(f32),
    Noticed(Sign),
    MinutePassed,
    LayoutSettled,
}

/// A repaint scope says how much of the window a message may change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Effect {
    /// The message changes a few words, and nothing that is saved with the layout.
    Background,
    /// The message changes one pane. Its patches lie one below the other, so the renderer joins
    /// them.
    OnePane,
    /// The message may change anything, so one whole redraw is quicker than many patches.
    Sweeping,
}

impl Message {
    fn effect(&self) -> Effect {
        match self {
            Self::List(
                list::Message::Synced { .. }
                | list::Message::MarkStored(_)
                | list::Message::Counted(_)
                | list::Message::ThumbnailLoaded(..),
            )
            | Self::Sidebar(sidebar::Message::Counted(_))
            | Self::Reader(
                reader::Message::Frame(..)
                | reader::Message::Body(body::Message::Hovered(_) | body::Message::Near(_)),
            ) => Effect::Background,
            Self::List(list::Message::Scrolled(_) | list::Message::Loaded(..))
            | Self::Sidebar(sidebar::Message::Scrolled(_) | sidebar::Message::Dragged(_))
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

/// Returns the window's scale factor for a theme. The high-contrast theme comes with large type.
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
            attendance: Attendance::new(engine.now()),
            shared: Shared {
                now: engine.now(),
                engine,
                overview: Arc::new(overview),
                server: ServerState::Off,
                size,
                density: 1.0,
                modifiers: Modifiers::empty(),
                system_is_dark: false,
                is_ready: false,
            },
            sidebar: Sidebar::new(&layout),
            list: List::new(&layout),
            reader: Reader::new(),
            icons: Icons::default(),
            downloads: Downloads::default(),
            page: None,
            dialog: None,
            menu: None,
            toast: None,

            focus: if layout.article.is_some() { Pane::List } else { Pane::Sidebar },
            layout,
            dragging: None,
            progress: Progress::default(),
            refreshes: Vec::new(),
            awaited: None,
            reload: Reload::Idle,
            marking_all: 0,
            argument,
            exit: Exit::Quit,

            theme,
            layout_is_saved: true,
            redraws: 0,
        };
        let task = app.load_overview();
        (app, task)
    }

    pub fn subscription(&self) -> Subscription<Message> {
        let input = event::listen_with(|event, status, window| match event {
            iced::Event::Keyboard(KeyEvent::KeyPressed {
                modified_key,
                physical_key,
                modifiers,
                ..
            }) => Some(Message::KeyPressed(
                keys::latin(modified_key, physical_key),
                modifiers,
                status,
            )),
            iced::Event::Keyboard(KeyEvent::ModifiersChanged(held)) => {
                Some(Message::ModifiersChanged(held))
            }
            iced::Event::Window(window::Event::Moved(_)) => None,
            iced::Event::Window(window::Event::Unfocused) => {
                Some(Message::Noticed(Sign::Focus(false)))
            }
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
        let pointer = self.attendance.wants_pointer(self.shared.now).then(|| {
            event::listen_with(|event, _, _| match event {
                iced::Event::Mouse(mouse::Event::CursorLeft) => None,
                iced::Event::Mouse(_) | iced::Event::Touch(_) => {
                    Some(Message::Noticed(Sign::Input))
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
        Subscription::batch(always.into_iter().chain(drag).chain(pointer).chain(expiry).chain(save))
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        self.shared.now = self.shared.engine.now();
        let effect = message.effect();
        let shown = |app: &Self| (app.list.source().clone(), app.reader.wanted());
        let before = shown(self);
        let task = self.route(message);
        self.reader.follow_search(self.list.finder());
        // When another list or article is on its way, the whole redraw waits for it.
        let is_loading = shown(self) != before && self.page.is_none();
        if effect == Effect::Sweeping && !is_loading {
            self.redraws = self.redraws.wrapping_add(1);
        }
        self.layout_is_saved &= effect == Effect::Background;
        Task::batch([task, self.load_decorations()])
    }

    /// Starts loading the icons and thumbnails of the rows that are now in sight.
    fn load_decorations(&mut self) -> Task<Message> {
        let (context, widths) = (self.shared.context(), self.widths());
        let has_list = widths.list > 0.0 && !self.list.source().is_page();
        let in_sidebar = self.sidebar.feeds_in_sight().filter(|_| widths.sidebar > 0.0);
        let in_list = self.list.feeds_in_sight().filter(|_| has_list);
        let icons = self.icons.load(in_sidebar.chain(in_list), context).map(Message::IconLoaded);
        let thumbnails = has_list.then(|| self.list.load_thumbnails(context).map(Message::List));
        Task::batch(thumbnails.into_iter().chain([icons]))
    }

    fn route(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::Engine(events) => {
                return Task::batch(
                    events.into_iter().map(|event| self.hear(event)).collect::<Vec<_>>(),
                );
            }
            Message::Service(News::Server(state)) => self.take_server_state(state),
            Message::Service(News::Polled(report)) => {
                self.toast = Toast::of_syncs(&report.accounts).or(self.toast.take());
            }
            Message::OverviewLoaded(overview) => return self.take_overview(overview),
            Message::Sidebar(message) => {
                let action =
                    self.sidebar.update(message, self.list.source(), self.shared.context());
                return self.act(action.map(Message::Sidebar));
            }
            Message::List(message) => {
                let action = self.list.update(message, self.shared.context());

                return self.act(action.map(Message::List));
            }
            Message::Reader(message) => {
                let action = self.reader.update(message, self.shared.context());

                return self.act(action.map(Message::Reader));
            }
            Message::Downloads(message) => {
                let action = self.downloads.update(message);
                return self.act(action.map(Message::Downloads));
            }
            Message::IconLoaded(icon) => self.icons.take(icon),
            Message::Screen(envelope) => {
                return self.each_screen(|screen, context| screen.update(&envelope, context));
            }
            Message::Asked(command) => return self.perform(command),
            Message::Requested(requests) => {
                return self.act(Action { task: Task::none(), requests });
            }
            Message::Refreshed(what, report) => return self.refreshed(&what, report),
            Message::Changed(notice, outcome) => {
                let settled = (notice == Notice::MarkedAll).then(|| self.settle_marking());
                return Task::batch(settled.into_iter().chain([self.changed(notice, outcome)]));
            }
            Message::ArticleLoaded(purpose, Ok(reading)) => {
                return self.use_article(purpose, &reading);
            }
            Message::ArticleLoaded(_, Err(error)) => self.fail(&error),
            Message::Said(toast) => self.toast = toast,
            Message::KeyPressed(key, modifiers, status) => {
                self.notice_reader(Sign::Input);
                return self.press(&key, modifiers, status);
            }

            Message::ModifiersChanged(held) => self.shared.modifiers = held,
            Message::MenuClosed => self.menu = None,
            Message::DragChanged(pane) => self.dragging = pane,
            Message::Dragged(x) => match self.dragging {
                Some(Pane::Sidebar) => self.layout.sidebar_width = x,
                Some(_) => self.layout.list_width = x - self.widths().sidebar,
                None => {}
            },
            Message::Window(id, event) => return self.window_event(id, event),

            Message::SystemThemeChanged(mode) => {
                self.shared.system_is_dark = mode == Mode::Dark;
                self.theme = self.colors().theme();
            }
            Message::DensityChanged(density) => self.shared.density = density,
            Message::Noticed(sign) => self.notice_reader(sign),
            Message::MinutePassed => {
                self.notice_reader(Sign::TimePassed);
                return self.load_overview();
            }
            Message::LayoutSettled => return self.save_layout(),
        }
        Task::none()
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

    fn window_event(&mut self, id: window::Id, event: window::Event) -> Task<Message> {
        match event {
            window::Event::Opened { size, .. } => {
                self.shared.size = size;
                let fit = move |screen: Size| match layout::fitted(size, screen) {
                    Some(size) => window::resize(id, size),
                    // The window is maximised, because only the desktop knows how much of the
                    // screen its title bar and panels take.
                    None if size.height >= screen.height => window::maximize(id, true),
                    None => Task::none(),
                };
                return Task::batch([
                    window::scale_factor(id).map(Message::DensityChanged),
                    window::monitor_size(id).and_then(fit),
                ]);
            }
            window::Event::Focused => self.notice_reader(Sign::Focus(true)),
            window::Event::Resized(size) => self.shared.size = size,
            window::Event::Rescaled(density) => self.shared.density = density,
            window::Event::FileDropped(path) => {
                return self.take_argument(Some(path.display().to_string()));
            }
            window::Event::CloseRequested => return self.ask_to_quit(Exit::CloseWindow),
            _ => {}
        }
        Task::none()
    }

    fn save_layout(&mut self) -> Task<Message> {
        self.layout_is_saved = true;
        let size = self.shared.size * self.scale();
        (self.layout.width, self.layout.height) = (size.width, size.height);
        self.sidebar.save(&mut self.layout);
        self.list.save(&mut self.layout);
        self.reader.save(&mut self.layout);
        let layout = self.layout.clone();
        // A failure to save is ignored. Reading goes on with a full disk, and a layout is not worth
        // a warning every few seconds.
        let save = async |engine: Engine| engine.preferences().save_window_layout(layout).await;
        self.shared.context().run(save, drop).discard()
    }

    pub fn title(&self) -> String {
        let name = self.list.source().name(&self.shared.overview);
        match self.shared.overview.unread() {
            0 => format!("{name} – Betimes"),
            unread => format!("({}) {name} – Betimes", format::count(unread)),
        }
    }

    fn colors(&self) -> &'static Colors {
        self.shared.context().colors
    }

    pub fn theme(&self) -> Theme {
        self.theme.clone()
    }

    pub fn scale(&self) -> f32 {
        scale_for(self.shared.overview.settings.theme)
    }

    pub fn style(&self, _: &Theme) -> iced::theme::Style {
        let Colors { page, text, .. } = *self.colors();
        let blue = (page.b - f32::from(self.redraws) * 1e-6).abs();
        iced::theme::Style { background_color: iced::Color { b: blue, ..page }, text_color: text }
    }
}
