//! This module deals with what happens around the window: launches, quitting, running in the
//! background, screen readers, and the user's leaving and returning.

use iced::{Task, window};

use super::{App, Message, UserActivity};
use crate::{
    engine::{Engine, Presence},
    gui::{
        commands::Command,
        dialogs::unfinished::Unfinished,
        layout::Pane,
        panes::{
            downloads::Downloads,
            notices::{Subject, Toast},
            status,
        },
        screen::DialogKind,
        source::Source,
    },
    i18n::t,
    model::{ArticleId, WhenAway},
};

/// An exit records how the user asked to end the window.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    /// The user closed the window. Betimes keeps running if the settings say so.
    CloseWindow,
    Quit,
}

impl App {
    /// Returns whether Betimes goes on in the background once the window has gone.
    pub fn continues_in_background(&self) -> bool {
        self.exit == Exit::CloseWindow && self.keeps_running()
    }

    pub(super) fn ask_to_quit(&mut self, exit: Exit) -> Task<Message> {
        if self.overlays.asks_before_closing() {
            return come_forward();
        }
        self.exit = exit;
        let unfinished = self.downloads.file_names();
        let work = if unfinished.is_empty() {
            self.episode_to_be_silenced().map(Unfinished::Episode)
        } else {
            Some(Unfinished::Downloads(unfinished))
        };
        match work {
            Some(work) => self.open_dialog(DialogKind::Unfinished(work)),
            None => self.quit(),
        }
    }

    /// Cancels the downloads, saves the layout, waits until the queued marks are stored, and exits.
    pub(super) fn quit(&mut self) -> Task<Message> {
        self.downloads = Downloads::default();
        let flush = self.shared.context().run(async |engine: Engine| engine.flush().await, drop);
        let save = self.layout.save(&mut self.panes, &self.shared);
        save.chain(flush.discard()).chain(self.end_listening()).chain(iced::exit())
    }

    pub fn keeps_running(&self) -> bool {
        self.shared.overview.settings.background
    }

    pub fn density(&self) -> f32 {
        self.shared.density
    }

    /// Lays out the focused article ahead of its scrolling, because a screen reader can only reach
    /// what is laid out and has no way to ask for more.
    pub fn lay_out_article(&mut self) -> Task<Message> {
        if self.panes.focus != Pane::Reader {
            return Task::none();
        }
        self.panes.reader.lay_out_ahead(self.shared.context()).map(Message::Reader)
    }

    /// Offers to keep running in the background once a feed has notifications on, since closing the
    /// window would end those without a word. The offer is made only once.
    pub(super) fn offer_to_keep_running(&mut self) {
        if !self.layout.current.has_offered_background
            && self.overlays.toast.is_none()
            && !self.keeps_running()
            && self.shared.overview.feeds.iter().any(|status| status.feed.options.notify)
        {
            self.layout.current.has_offered_background = true;
            self.layout.save_soon();
            self.overlays.show_toast(
                Toast::important(t!("background-offer"))
                    .offering(Command::KeepRunning)
                    .about(Subject::NotRunningInBackground),
            );
        }
    }

    pub(super) fn keep_running(&mut self) -> Task<Message> {
        self.overlays.show_toast(Toast::new(t!("background-on")));
        self.run_reporting_errors(async |engine| {
            engine.preferences().change(|now| now.background = true).await.map(drop)
        })
    }

    /// Opens the article whose notification the user has clicked.
    pub(super) fn open_article(&mut self, article: ArticleId) -> Task<Message> {
        let leave_page =
            self.panes.list.source().is_page().then(|| self.perform(Command::Go(Source::Unread)));
        self.panes.focus = Pane::Reader;
        let read = self.panes.list.read_any(article, self.shared.context()).map(Message::List);
        Task::batch(leave_page.into_iter().chain([self.run_action(read)]))
    }

    pub(super) fn note_activity(&mut self, activity: UserActivity) {
        match self.presence.record(activity, self.shared.now) {
            Some(true) => self.shared.engine.set_presence(Presence::Away),
            Some(false) => {
                if status::is_waiting_for_user(&self.shared.overview) {
                    self.presence.note_checks_waited(self.shared.now);
                }
                self.catch_up();
            }
            // The user may just have logged in to the network in another window.
            None if activity == UserActivity::Focus(true) && self.shared.overview.offline => {
                self.catch_up();
            }
            None => {}
        }
    }

    /// Makes checks go on while the user is away. The toast offers Settings, where that can be
    /// switched back.
    pub(super) fn keep_checking(&mut self) -> Task<Message> {
        let settings = Command::Open(DialogKind::CheckingSettings);
        self.overlays.show_toast(Toast::new(t!("keep-checking-on")).offering(settings));
        self.run_reporting_errors(async |engine| {
            engine.preferences().change(|now| now.when_away = WhenAway::Check).await.map(drop)
        })
    }

    /// Tells the engine that the user is back, so that it catches up. The feeds of the open view go
    /// first.
    pub(super) fn catch_up(&mut self) {
        let first = self.panes.list.source().feeds(&self.shared.overview).unwrap_or_default();
        self.panes.list.begin_catch_up();
        self.shared.engine.set_presence(Presence::Back { first });
    }
}

/// Raises the window. Wayland lets a window only ask for attention, and the desktop decides what
/// follows.
pub fn come_forward() -> Task<Message> {
    window::oldest().and_then(|id| {
        if cfg!(target_os = "linux") && std::env::var_os("WAYLAND_DISPLAY").is_some() {
            window::request_user_attention(id, Some(window::UserAttention::Informational))
        } else {
            window::minimize(id, false).chain(window::gain_focus(id))
        }
    })
}

/// Runs a blocking call to the desktop off the async threads, and shows its error in a toast.
pub(super) fn run_on_desktop(
    work: impl FnOnce() -> Result<(), String> + Send + 'static,
) -> Task<Message> {
    let trouble = async { tokio::task::spawn_blocking(work).await.ok()?.err() };
    Task::future(trouble).and_then(|sentence| {
        Task::done(Message::ToastChanged(Some(Box::new(Toast::important(sentence)))))
    })
}
