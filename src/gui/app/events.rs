//! This module keeps the window in step with the engine's events, the overview and the settings.

use std::{sync::Arc, time::Duration};

use futures::StreamExt;
use iced::Task;

use super::{App, Message, history::History, preloader::Preloader, scale_for};
use crate::{
    background::{self, ServerState},
    engine::{self, DeltaSubject, Event, Frontend, OverviewUpdate, Result, UpdateScope},
    gui::{
        commands::Command,
        panes::{
            icons::Icons,
            list::AfterLoad,
            notices::{Subject, Toast},
            player_bar::PlayerBar,
            reader::Start,
        },
        screen::DialogKind,
        source::Source,
    },
    i18n::{self, Describe, t},
    model::{Folder, ImageUse, Settings},
};

/// The window waits this long between batches of the engine's events, so that a refresh cannot
/// crowd out the user's input.
const EVENT_PAUSE: Duration = Duration::from_millis(100);

impl App {
    /// Starts the tasks that run for as long as the window is open.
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
            PlayerBar::look_for_handover(&engine).map(Message::PlayerBar),
            Task::run(background::run(engine, Frontend::Window), Message::Background),
            iced::system::theme().map(Message::SystemThemeChanged),
        ])
    }

    /// Takes a batch of events, and then asks for one update of the overview for all of them.
    pub(super) fn handle_engine_events(&mut self, events: Vec<Event>) -> Task<Message> {
        let mut tasks: Vec<_> =
            events.into_iter().map(|event| self.handle_engine_event(event)).collect();
        tasks.push(self.overview_loader.load(&self.shared));
        Task::batch(tasks)
    }

    fn handle_engine_event(&mut self, event: Event) -> Task<Message> {
        match event {
            Event::Changed(delta) => self.overview_loader.note_delta(&delta),
            Event::ChangedElsewhere => self.overview_loader.widen(UpdateScope::Everything),
            Event::Syncing(_) => self.overview_loader.widen(UpdateScope::Activity),
            Event::Progress(progress) => {
                self.refreshes.progress = progress;
                self.overview_loader.widen(UpdateScope::Activity);
            }
            Event::CaughtUp { new } => {
                return self.panes.list.end_catch_up(new, self.shared.context()).map(Message::List);
            }
            Event::Trouble(error) => self.overlays.show_error(&error),
            Event::PasswordInFile(path) => {
                self.overlays.show_toast(Toast::important(t!(
                    "password-in-file",
                    path = path.display().to_string()
                )));
            }
            Event::Launched(argument) => {
                return Task::batch([super::outside::come_forward(), self.open_argument(argument)]);
            }
        }
        Task::none()
    }

    /// Opens what a launch or a dropped file names: an article, an address to add, or a file to
    /// import.
    pub(super) fn open_argument(&mut self, argument: Option<String>) -> Task<Message> {
        let Some(argument) = argument else { return Task::none() };
        if let Some(article) = crate::desktop::launch::article_in(&argument) {
            return self.open_article(article);
        }
        self.perform(Command::Open(if engine::looks_like_address(&argument) {
            DialogKind::Add { address: Some(argument), folder: Folder::default() }
        } else {
            DialogKind::Import(Some(argument))
        }))
    }

    pub(super) fn update_overview(&mut self, scope: UpdateScope) -> Task<Message> {
        self.overview_loader.widen(scope);
        self.overview_loader.load(&self.shared)
    }

    /// Applies an update to the overview, and tells every pane and screen of it.
    pub(super) fn take_overview(&mut self, changes: Result<Arc<OverviewUpdate>>) -> Task<Message> {
        let request = self.overview_loader.finish();
        let changes = match changes {
            Ok(changes) => Arc::unwrap_or_clone(changes),
            Err(error) => {
                // What had changed is still unread, and is caught up with at the next event.
                self.overview_loader.widen(UpdateScope::Everything);
                self.overlays.show_error(&error);
                return Task::none();
            }
        };
        let could_fetch = self.shared.overview.may_fetch_images(ImageUse::Decoration);
        let before = self.shared.overview.settings.clone();
        let restore_token = self.shared.overview.restore_token;
        Arc::make_mut(&mut self.shared.overview).apply(changes);
        if self.shared.overview.may_fetch_images(ImageUse::Decoration) && !could_fetch {
            self.panes.icons.retry_missing();
        }
        self.apply_settings(&before);
        self.offer_to_keep_running();
        let was_restored =
            self.shared.is_ready && self.shared.overview.restore_token != restore_token;
        let fresh_start = if was_restored { self.reset_after_restore() } else { Task::none() };
        self.panes.sidebar.changed(&self.shared.overview);
        let mut tasks = vec![fresh_start];
        if !request.delta.is_empty() || request.scope >= UpdateScope::AllDecisions {
            tasks.push(
                self.panes.sidebar.count_searches(self.shared.context()).map(Message::Sidebar),
            );
        }
        if request.delta.has(DeltaSubject::Highlights) || request.scope == UpdateScope::Everything {
            tasks.push(
                self.panes.reader.reload_highlights(self.shared.context()).map(Message::Reader),
            );
        }
        let overview = Arc::clone(&self.shared.overview);
        if let Some(source) = self.awaited_source.take_if(|source| source.exists(&overview)) {
            tasks.push(self.perform(Command::Go(source)));
        } else if !self.panes.list.source().exists(&overview) {
            tasks.push(self.go(Source::Unread, AfterLoad::ScrollToTop));
        }
        if self.shared.is_ready {
            tasks.push(self.panes.list.changed(&request, self.shared.context()).map(Message::List));
            tasks.push(self.each_screen(|screen, context| screen.changed(context)));
        } else {
            self.shared.is_ready = true;
            tasks.push(self.resume_reading());
            // Opening the window counts as the user's return, so it starts a catch-up.
            self.catch_up();
        }
        tasks.push(self.overview_loader.load(&self.shared));
        Task::batch(tasks)
    }

    /// Drops everything that holds an id, because after a restore each id may stand for something
    /// else.
    fn reset_after_restore(&mut self) -> Task<Message> {
        self.overlays.close_after_restore();
        self.refreshes.stop_all();
        self.player_bar.take_player();
        self.history = History::default();
        self.preloader = Preloader::new(&self.shared.engine);
        self.panes.icons = Icons::default();
        self.panes.list.forget_rows();
        self.panes.reader.forget_recent_places();
        self.go(Source::Unread, AfterLoad::ScrollToTop)
    }

    pub(super) fn take_server_state(&mut self, state: ServerState) {
        if let ServerState::Failed(error) = &state {
            self.overlays
                .show_toast(Toast::important(error.describe()).about(Subject::FailedServer));
        }
        self.shared.server = state;
    }

    /// Reopens the list and the article where the last session left them, once the first overview
    /// has come.
    fn resume_reading(&mut self) -> Task<Message> {
        let context = self.shared.context();
        let article =
            self.layout.current.article.map(|id| {
                self.panes.reader.show(id, Start::WhereLeft, context).map(Message::Reader)
            });
        let list = self
            .panes
            .list
            .reload(self.layout.current.list_length, AfterLoad::StayPut, context)
            .map(Message::List);
        let argument = self.launch_argument.take();
        Task::batch(
            [list, self.open_page(), self.open_argument(argument)].into_iter().chain(article),
        )
    }

    fn apply_settings(&mut self, before: &Settings) {
        let settings = &self.shared.overview.settings;
        if settings.language != before.language {
            i18n::set_language(settings.language);
        }
        if settings.theme != before.theme {
            self.shared.size =
                self.shared.size * (scale_for(before.theme) / scale_for(settings.theme));
            self.appearance.set_colors(self.shared.context().colors);
        }
    }
}
