//! This module deals with what happens around the window: launches, quitting, running in the
//! background, screen readers, and the user's leaving and returning.

use iced::{Task, window};

use super::{App, Message};
use crate::{
    engine::Engine,
    gui::{
        commands::Command,
        layout::Pane,
        panes::{downloads::Downloads, notices::Toast},
        screen::Opening,
        source::Source,
    },
    i18n::t,
    model::ArticleId,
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
    pub fn carries_on(&self) -> bool {
        self.exit == Exit::CloseWindow && self.keeps_running()
    }

    pub(super) fn ask_to_quit(&mut self, exit: Exit) -> Task<Message> {
        self.exit = exit;
        let unfinished = self.downloads.file_names();
        if unfinished.is_empty() {
            self.quit()
        } else {
            self.open_dialog(Opening::UnfinishedDownloads(unfinished))
        }
    }

    /// Cancels the downloads, saves the layout, waits until the queued marks are stored, and exits.
    pub(super) fn quit(&mut self) -> Task<Message> {
        self.downloads = Downloads::default();
        let flush = self.shared.context().run(async |engine: Engine| engine.flush().await, drop);
        self.save_layout().chain(flush.discard()).chain(iced::exit())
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
        if self.focus != Pane::Reader {
            return Task::none();
        }
        self.reader.lay_out_ahead(self.shared.context()).map(Message::Reader)
    }

    /// Offers to keep running in the background once a feed has notifications on, since closing the
    /// window would end those without a word. The offer is made only once.
    pub(super) fn offer_to_keep_running(&mut self) {
        if !self.layout.has_offered_background
            && self.toast.is_none()
            && !self.keeps_running()
            && self.shared.overview.feeds.iter().any(|status| status.feed.options.notify)
        {
            (self.layout.has_offered_background, self.layout_is_saved) = (true, false);
            self.toast =
                Some(Toast::important(t!("background-offer")).offering(Command::KeepRunning));
        }
    }

    pub(super) fn keep_running(&mut self) -> Task<Message> {
        self.toast = Some(Toast::new(t!("background-on")));
        self.attempt(async |engine| {
            engine.preferences().change(|now| now.background = true).await.map(drop)
        })
    }

    /// Opens the article whose notification the user has clicked.
    pub(super) fn open_article(&mut self, article: ArticleId) -> Task<Message> {
        let leave_page =
            self.list.source().is_page().then(|| self.perform(Command::Go(Source::Unread)));
        self.focus = Pane::Reader;
        let read = self.list.read_any(article, self.shared.context()).map(Message::List);
        Task::batch(leave_page.into_iter().chain([self.act(read)]))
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
