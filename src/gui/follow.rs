//! Keeping the window in step with the engine: its events, the overview and the settings.

use std::{sync::Arc, time::Duration};

use futures::StreamExt;
use iced::{Task, window};

use super::{
    app::{App, Message, scale_for},
    command::Command,
    list::Then,
    notices::Toast,
    reader::Bookmark,
    screen::Opening,
    source::Source,
};
use crate::{
    desktop,
    engine::{self, Changes, Engine, Event, Overview, Report, Result},
    i18n::{self, t},
    model::{Folder, Settings},
    serve::Server,
};

/// The engine's events are taken in batches, so that a refresh cannot crowd out the user.
const EVENT_PAUSE: Duration = Duration::from_millis(200);

impl App {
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

    pub fn hear(&mut self, event: Event) -> Task<Message> {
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

    pub fn take_argument(&mut self, argument: Option<String>) -> Task<Message> {
        let Some(argument) = argument else { return Task::none() };
        self.perform(Command::Open(if engine::looks_like_address(&argument) {
            Opening::Add { address: Some(argument), folder: Folder::default() }
        } else {
            Opening::Import(Some(argument))
        }))
    }

    pub fn load_overview(&mut self) -> Task<Message> {
        if !self.reload.wanted() {
            return Task::none();
        }
        let before = Arc::clone(&self.shared.overview);
        let changes = async |engine: Engine| engine.changes_since(before).await.map(Arc::new);
        self.shared.context().run(changes, Message::OverviewLoaded)
    }

    pub fn take_overview(&mut self, changes: Result<Arc<Changes>>) -> Task<Message> {
        let is_outdated = self.reload.ended();
        let changes = match changes {
            Ok(changes) => Arc::unwrap_or_clone(changes),
            Err(error) => {
                self.fail(&error);
                return Task::none();
            }
        };
        let could_fetch = |overview: &Overview| {
            overview.settings.remote_images && !overview.settings.paused && !overview.offline
        };
        let before = self.shared.overview.settings.clone();
        let could_fetch_before = could_fetch(&self.shared.overview);
        if Arc::make_mut(&mut self.shared.overview).apply(changes) {
            self.sidebar.sort(&self.shared.overview);
        }
        if could_fetch(&self.shared.overview) && !could_fetch_before {
            self.sidebar.retry_missing_icons();
        }
        let mut tasks = vec![
            self.apply_settings(&before),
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
        if is_outdated {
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
}

pub fn announce(report: Arc<Report>) -> Task<Message> {
    Task::future(async { tokio::task::spawn_blocking(move || desktop::announce(&report)).await })
        .discard()
}
