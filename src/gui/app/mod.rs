//! `App` is the root of the window. It holds the window's parts, routes messages to them, and
//! carries out the commands and requests that involve more than one of them.

mod appearance;
mod available;
mod changes;
mod events;
mod feed_commands;
mod highlights;
mod history;
mod keyboard;
mod layout_state;
mod listening;
mod menus;
mod message;
mod navigation;
mod outside;
mod overlays;
mod overview_loader;
mod palette_entries;
mod panes;
mod perform;
mod preloader;
mod presence;
mod refreshes;
mod requests;
mod sending;
mod subjects;
#[cfg(test)]
mod tests;
mod view;
mod window_events;

use std::{sync::Arc, time::Duration};

use iced::{Size, Subscription, Task, Theme, keyboard::Modifiers, theme::Mode, time};

use self::{
    appearance::Appearance, available::CommandContext, changes::Confirmation, history::History,
    layout_state::LayoutState, message::RepaintScope, outside::Exit, overlays::Overlays,
    overview_loader::OverviewLoader, panes::Panes, preloader::Preloader, presence::PresenceTracker,
    refreshes::Refreshes,
};
pub use self::{message::Message, presence::UserActivity};
use super::{
    host::{Envelope, Hosted},
    layout::{Layout, Widths},
    panes::{downloads::Downloads, list, notices::Toast, player_bar::PlayerBar, reader},
    screen::{Action, Context},
    source::Source,
    theme::Colors,
};
use crate::{
    background::{BackgroundEvent, ServerState},
    engine::{Engine, Overview, UpdateScope},
    i18n::format,
    model::{FeedId, Settings, ThemeChoice, Time},
};

pub struct App {
    shared: SharedState,
    panes: Panes,
    overlays: Overlays,
    downloads: Downloads,
    player_bar: PlayerBar,
    refreshes: Refreshes,
    overview_loader: OverviewLoader,
    presence: PresenceTracker,
    history: History,
    preloader: Preloader,
    layout: LayoutState,
    appearance: Appearance,
    /// This new source is selected as soon as the overview has it.
    awaited_source: Option<Source>,
    /// The window was launched with this argument, which waits for the first overview.
    launch_argument: Option<String>,
    exit: Exit,
}

/// The window builds the `Context` of every pane and screen from this state.
struct SharedState {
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

impl SharedState {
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
        let size = layout.size() * (1.0 / scale_for(settings.theme));
        let system_is_dark = false;
        let colors = Colors::chosen(settings.theme, system_is_dark);
        let mut overview = Overview::default();
        overview.settings = settings;
        let mut app = Self {
            presence: PresenceTracker::new(engine.now()),
            history: History::default(),
            preloader: Preloader::new(&engine),
            shared: SharedState {
                now: engine.now(),
                engine,
                overview: Arc::new(overview),
                server: ServerState::Off,
                size,
                density: 1.0,
                modifiers: Modifiers::empty(),
                system_is_dark,
                is_ready: false,
            },
            panes: Panes::new(&layout),
            overlays: Overlays::default(),
            downloads: Downloads::default(),
            player_bar: PlayerBar::default(),
            refreshes: Refreshes::default(),
            overview_loader: OverviewLoader::default(),
            layout: LayoutState::new(layout),
            appearance: Appearance::new(colors),
            awaited_source: None,
            launch_argument: argument,
            exit: Exit::Quit,
        };
        let task = app.update_overview(UpdateScope::Everything);
        (app, task)
    }

    pub fn subscription(&self) -> Subscription<Message> {
        Subscription::batch([
            window_events::subscription(),
            time::every(Duration::from_mins(1)).map(|_| Message::MinutePassed),
            iced::system::theme_changes().map(Message::SystemThemeChanged),
            self.layout.subscription(),
            self.presence.subscription(self.shared.now),
            self.overlays.toast_expiry(),
            self.player_bar.subscription().map(Message::PlayerBar),
        ])
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        self.shared.now = self.shared.engine.now();
        let scope = message.repaint_scope();
        let origin = self.origin_of(&message);
        let place_before = self.panes.place();
        let toast_before = self.overlays.toast.clone();
        let task = Task::batch([self.route(message), self.show_opened_highlight()]);
        self.panes.reader.follow_search(self.panes.list.finder());
        self.show_playing_episode();
        self.panes.show_panes_if_needed();
        self.record_visit();
        if self.overlays.toast != toast_before {
            self.give_toast_a_subject(origin);
        }
        self.withdraw_outdated_toast();
        // When another list or article is on its way, the whole redraw waits for it.
        let is_loading = self.panes.place() != place_before && self.panes.is_loading();
        if scope == RepaintScope::WholeWindow && !is_loading {
            self.appearance.redraw_whole();
        }
        if scope != RepaintScope::Minor {
            self.layout.save_soon();
        }
        let decorations = self.panes.load_decorations(&self.layout.current, &self.shared);
        let coming = self.panes.list.coming_articles(self.shared.context());
        Task::batch([task, decorations, self.preloader.keep_ready(&coming, &self.shared.engine)])
    }

    fn route(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::Engine(events) => return self.handle_engine_events(events),
            Message::Background(BackgroundEvent::Server(state)) => self.take_server_state(state),
            Message::Background(BackgroundEvent::Polled(report)) => {
                if let Some(toast) = Toast::of_syncs(&report.accounts) {
                    self.overlays.show_toast(toast);
                }
            }
            Message::OverviewLoaded(overview) => return self.take_overview(overview),
            Message::Sidebar(message) => {
                let action = self.panes.sidebar.update(
                    message,
                    self.panes.list.source(),
                    self.shared.context(),
                );
                return self.run_action(action.map(Message::Sidebar));
            }
            Message::List(message) => {
                let action = self.panes.list.update(message, self.shared.context());

                return self.run_action(action.map(Message::List));
            }
            Message::Reader(message) => {
                if let reader::Message::Loaded(id, _, Err(_)) = &message {
                    self.history.forget_article(*id);
                }
                let action = self.panes.reader.update(message, self.shared.context());

                return self.run_action(action.map(Message::Reader));
            }
            Message::Downloads(message) => {
                let action = self.downloads.update(message);
                return self.run_action(action.map(Message::Downloads));
            }
            Message::PlayerBar(message) => {
                let action = self.player_bar.update(message, self.shared.context());
                self.remember_speed();
                return self.run_action(action.map(Message::PlayerBar));
            }
            Message::IconLoaded(icon) => self.panes.icons.take(icon),
            Message::Screen(envelope) => {
                return self.each_screen(|screen, context| screen.update(&envelope, context));
            }
            Message::Asked(command) => return self.perform(command),
            Message::Requested(requests) => {
                return self.run_action(Action { task: Task::none(), requests });
            }
            Message::Refreshed(what, report) => return self.refreshed(&what, report),
            Message::Changed(confirmation, outcome) => {
                let stored = match confirmation {
                    Confirmation::MarkedAll => {
                        self.route(Message::List(list::Message::MarkStored(Ok(()))))
                    }
                    _ => Task::none(),
                };
                return Task::batch([stored, self.confirm_change(confirmation, outcome)]);
            }
            Message::ArticleLoaded(purpose, Ok(loaded)) => {
                return self.use_article(purpose, &loaded);
            }
            Message::ArticleLoaded(_, Err(error)) => self.overlays.show_error(&error),
            Message::ToastChanged(toast) => self.overlays.toast = toast.map(|toast| *toast),
            Message::KeyPressed(key, modifiers, status) => {
                self.note_activity(UserActivity::Input);
                return self.handle_key(&key, modifiers, status);
            }

            Message::ModifiersChanged(held) => self.shared.modifiers = held,
            Message::MenuClosed => self.overlays.menu = None,
            Message::DragChanged(pane) => self.layout.dragging = pane,
            Message::Dragged(x) => {
                let sidebar_width = self.widths().sidebar;
                self.layout.drag_to(x, sidebar_width);
            }
            Message::Window(id, event) => return self.window_event(id, event),

            Message::SystemThemeChanged(mode) => {
                self.shared.system_is_dark = mode == Mode::Dark;
                self.appearance.set_colors(self.shared.context().colors);
            }
            Message::DensityChanged(density) => self.shared.density = density,
            Message::UserActivity(activity) => self.note_activity(activity),
            Message::MinutePassed => {
                self.note_activity(UserActivity::TimePassed);
                return self.update_overview(UpdateScope::AllDecisions);
            }
            Message::LayoutSettled => return self.layout.save(&mut self.panes, &self.shared),
        }
        Task::none()
    }

    /// Calls `visit` on the page and the dialog, if they are open, and runs the actions that it
    /// returns.
    fn each_screen(
        &mut self,
        mut visit: impl FnMut(&mut dyn Hosted, Context<'_>) -> Action<Envelope>,
    ) -> Task<Message> {
        let rooms = [self.page_room(), self.dialog_room()];
        let screens = [&mut self.panes.page, &mut self.overlays.dialog].into_iter().zip(rooms);
        let actions = screens.filter_map(|(screen, size)| {
            Some(visit(screen.as_deref_mut()?, Context { size, ..self.shared.context() }))
        });
        let actions: Vec<_> = actions.collect();
        Task::batch(
            actions
                .into_iter()
                .map(|action| self.run_action(action.map(Message::Screen)))
                .collect::<Vec<_>>(),
        )
    }

    pub fn title(&self) -> String {
        let name = self.panes.list.source().name(&self.shared.overview);
        match self.shared.overview.unread() {
            0 => format!("{name} – Betimes"),
            unread => format!("({}) {name} – Betimes", format::count(unread)),
        }
    }

    pub fn scale(&self) -> f32 {
        scale_for(self.shared.overview.settings.theme)
    }

    pub fn theme(&self) -> Theme {
        self.appearance.theme()
    }

    pub fn style(&self, _: &Theme) -> iced::theme::Style {
        self.appearance.style(self.shared.context().colors)
    }

    fn widths(&self) -> Widths {
        self.panes.widths(&self.layout.current, &self.shared)
    }

    fn page_room(&self) -> Size {
        self.panes.page_room(&self.layout.current, &self.shared)
    }

    fn dialog_room(&self) -> Size {
        self.overlays.dialog_room(self.shared.size)
    }

    fn selected_feeds(&self) -> Vec<FeedId> {
        self.panes.selected_feeds(&self.shared.overview)
    }

    fn command_context(&self) -> CommandContext<'_> {
        CommandContext {
            panes: &self.panes,
            history: &self.history,
            overview: &self.shared.overview,
            is_refreshing: self.refreshes.any_running(),
            has_player: self.player_bar.player().is_some(),
        }
    }
}
