//! This module keeps the window in step with the engine's events, the overview and the settings.

use std::{sync::Arc, time::Duration};

use futures::StreamExt;
use iced::Task;

use super::{App, Message, scale_for};
use crate::{
    background::{self, Front, ServerState},
    engine::{self, Engine, Event, OverviewUpdate, Result},
    gui::{
        commands::Command,
        panes::{icons::Icons, list::Then, notices::Toast, reader::Bookmark},
        screen::Opening,
        source::Source,
    },
    i18n::{self, t},
    model::{Folder, ImageUse, Settings},
};

/// The window waits this long between batches of the engine's events, so that a refresh cannot
/// crowd out the user's input.
const EVENT_PAUSE: Duration = Duration::from_millis(200);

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
            Task::run(background::run(engine, Front::Window), Message::Service),
            iced::system::theme().map(Message::SystemThemeChanged),
        ])
    }

    pub(super) fn hear(&mut self, event: Event) -> Task<Message> {
        match event {
            Event::Changed | Event::Syncing(_) => return self.load_overview(),
            Event::Progress(progress) => {
                self.progress = progress;
                return self.load_overview();
            }
            Event::CaughtUp { new } => {
                return self.list.end_catch_up(new > 0, self.shared.context()).map(Message::List);
            }
            Event::Trouble(error) => self.fail(&error),
            Event::PasswordInFile(path) => {
                self.toast = Some(Toast::important(t!(
                    "password-in-file",
                    path = path.display().to_string()
                )));
            }
            Event::Launched(argument) => {
                return Task::batch([super::outside::come_forward(), self.take_argument(argument)]);
            }
        }
        Task::none()
    }

    /// Opens what a launch or a dropped file names: an article, an address to add, or a file to
    /// import.
    pub(super) fn take_argument(&mut self, argument: Option<String>) -> Task<Message> {
        let Some(argument) = argument else { return Task::none() };
        if let Some(article) = crate::desktop::launch::article_in(&argument) {
            return self.open_article(article);
        }
        self.perform(Command::Open(if engine::looks_like_address(&argument) {
            Opening::Add { address: Some(argument), folder: Folder::default() }
        } else {
            Opening::Import(Some(argument))
        }))
    }

    pub(super) fn load_overview(&mut self) -> Task<Message> {
        if self.marking_all > 0 || !self.reload.wanted() {
            return Task::none();
        }
        let before = Arc::clone(&self.shared.overview);
        let changes =
            async |engine: Engine| engine.overviews().update_since(before).await.map(Arc::new);
        self.shared.context().run(changes, Message::OverviewLoaded)
    }

    pub(super) fn take_overview(&mut self, changes: Result<Arc<OverviewUpdate>>) -> Task<Message> {
        let is_outdated = self.reload.ended();
        let changes = match changes {
            // This overview may predate a "mark all read". Another is loaded when that is stored.
            Ok(_) if self.marking_all > 0 => return Task::none(),
            Ok(changes) => Arc::unwrap_or_clone(changes),
            Err(error) => {
                self.fail(&error);
                return Task::none();
            }
        };
        let could_fetch = self.shared.overview.may_fetch_images(ImageUse::Decoration);
        let (before, generation) =
            (self.shared.overview.settings.clone(), self.shared.overview.generation);
        if Arc::make_mut(&mut self.shared.overview).apply(changes) {
            self.sidebar.sort(&self.shared.overview);
        }
        if self.shared.overview.may_fetch_images(ImageUse::Decoration) && !could_fetch {
            self.icons.retry_missing();
        }
        self.apply_settings(&before);
        self.offer_to_keep_running();
        let was_restored = self.shared.is_ready && self.shared.overview.generation != generation;
        let fresh_start = if was_restored { self.start_afresh() } else { Task::none() };
        self.sidebar.changed(&self.shared.overview);
        let mut tasks = vec![
            fresh_start,
            self.sidebar.count_searches(self.shared.context()).map(Message::Sidebar),
        ];
        let overview = Arc::clone(&self.shared.overview);
        if let Some(source) = self.awaited.take_if(|source| source.exists(&overview)) {
            tasks.push(self.perform(Command::Go(source)));
        } else if !self.list.source().exists(&overview) {
            tasks.push(self.go(Source::Unread, Then::ScrollToTop));
        }
        if std::mem::replace(&mut self.shared.is_ready, true) {
            tasks.push(self.list.changed(self.shared.context()).map(Message::List));
            tasks.push(self.each_screen(|screen, context| screen.changed(context)));
        } else {
            tasks.push(self.resume_reading());
            // Opening the window counts as the user's return, so it starts a catch-up.
            self.catch_up();
        }
        if is_outdated {
            tasks.push(self.load_overview());
        }
        Task::batch(tasks)
    }

    /// Drops everything that holds an id, because after a restore each id may stand for something
    /// else.
    fn start_afresh(&mut self) -> Task<Message> {
        self.dialog.take_if(|dialog| !dialog.outlives_restore());
        self.menu = None;
        self.refreshes.clear();
        self.withdraw_undo();
        self.icons = Icons::default();
        self.list.forget_rows();
        self.go(Source::Unread, Then::ScrollToTop)
    }

    pub(super) fn take_server_state(&mut self, state: ServerState) {
        if let ServerState::Failed(error) = &state {
            self.fail(error);
        }
        self.shared.server = state;
    }

    /// Reopens the list and the article where the last session left them, once the first overview
    /// has come.
    fn resume_reading(&mut self) -> Task<Message> {
        let context = self.shared.context();
        let at =
            Bookmark { offset: self.layout.article_offset, length: self.layout.article_length };
        let article =
            self.layout.article.map(|id| self.reader.show(id, at, context).map(Message::Reader));
        let list =
            self.list.reload(self.layout.list_length, Then::StayPut, context).map(Message::List);
        let argument = self.argument.take();
        Task::batch(
            [list, self.open_page(), self.take_argument(argument)].into_iter().chain(article),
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
            self.theme = self.colors().theme();
        }
    }
}
