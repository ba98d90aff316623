//! This module carries out each [`Request`] that a pane or screen makes of the window.

use std::sync::Arc;

use iced::{Task, clipboard};

use super::{App, Message, changes::Confirmation};
use crate::{
    engine::{Change, Engine, Refresh, RefreshReport, Result, UpdateScope},
    gui::{
        commands::{Command, menu::Menu},
        layout::Pane,
        panes::{notices::Toast, reader::Start},
        screen::{Action, Request},
    },
    i18n::t,
    model::ArticleId,
    player::Player,
};

impl App {
    pub(super) fn run_action(&mut self, action: Action<Message>) -> Task<Message> {
        let requested: Vec<_> =
            action.requests.into_iter().map(|request| self.handle_request(request)).collect();
        Task::batch(requested.into_iter().chain([action.task]))
    }

    pub(super) fn handle_request(&mut self, request: Request) -> Task<Message> {
        match request {
            Request::Close => self.overlays.dialog = None,
            Request::Open(opening) => return self.open_dialog(opening),
            Request::Perform(command) => return self.perform(command),
            Request::Tell(sentence) => self.overlays.show_toast(Toast::new(sentence)),
            Request::OfferUndo(sentence) => {
                self.overlays.show_toast(Toast::new(sentence).offering(Command::Undo));
            }
            Request::Fail(error) => self.overlays.show_error(&error),
            Request::Zoom(zoom) => self.layout.current.zoom = zoom,
            Request::TextMenu { at, selected, words, link } => {
                self.panes.focus = self.panes.focus.max(Pane::List);
                let entries = self.command_context().text_menu_entries(selected, &words, link);
                self.overlays.menu = Menu::new(at, entries);
            }
            Request::Read(id) => return self.show_article(id, Start::WhereLeft),
            Request::Jumped(from) => self.history.note_jump(from),
            Request::ReadHighlight(headline, id) => return self.read_highlight(&headline, id),
            Request::ShowHighlight(article, id) => self.await_highlight(article, id),
            Request::ClearSelection => drop(self.panes.reader.clear_selection()),
            Request::CloseArticle => self.panes.close_article(),
            Request::Opened(headline) => self.panes.list.adopt(headline),
            Request::Show(source) => {
                self.awaited_source = Some(source);
                return self.update_overview(UpdateScope::DeltaOnly);
            }
            Request::CheckNow(feeds) => return self.refresh(Refresh::Now(feeds)),
            Request::Edit(feeds, edits) => {
                return self.change(Change::edit(&feeds, &edits), Confirmation::Nothing);
            }
            Request::Change(change, sentence) => {
                return self.change(
                    change,
                    sentence.map_or(Confirmation::Nothing, Confirmation::Sentence),
                );
            }
            Request::SetLogin(feed, login) => {
                return self.run_reporting_errors(async move |engine| {
                    engine.subscriptions().set_login(feed, login).await
                });
            }
            Request::SetProxy(proxy) => {
                return self.change_settings(move |settings| settings.proxy = proxy);
            }
            Request::Remove(feeds) => return self.remove_feeds(feeds),
            Request::Download(wanted, path) => {
                let playing = self.player_bar.player().filter(|it| it.episode().url == wanted.url);
                let begun = playing.and_then(Player::download);
                let action = self.downloads.start(wanted, path, begun, self.shared.context());
                return self.run_action(action.map(Message::Downloads));
            }
            Request::Copy(text) => {
                self.overlays.show_toast(Toast::new(t!("copied")));
                return clipboard::write(text);
            }
        }
        Task::none()
    }

    /// Shows an article at once if it has been loaded ahead, and otherwise starts loading it.
    pub(super) fn show_article(&mut self, id: ArticleId, at: Start) -> Task<Message> {
        let context = self.shared.context();
        let shown = match self.preloader.take(id) {
            Some(loaded) => self.panes.reader.show_loaded(loaded, at, context),
            None => self.panes.reader.show(id, at, context).into(),
        };
        // In a narrow window, the focus moves right until the reader pane is in sight.
        for pane in [Pane::List, Pane::Reader] {
            if self.widths().reader <= 0.0 {
                self.panes.focus = pane;
            }
        }
        self.run_action(shown.map(Message::Reader))
    }

    /// Runs an engine command that returns nothing, and shows its error in a toast if it fails.
    pub(super) fn run_reporting_errors<F>(&self, command: impl FnOnce(Engine) -> F) -> Task<Message>
    where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        self.shared.context().run(command, |result| {
            Message::Requested(result.err().map(Request::Fail).into_iter().collect())
        })
    }

    pub(super) fn refreshed(
        &mut self,
        what: &Refresh,
        report: Result<Arc<RefreshReport>>,
    ) -> Task<Message> {
        self.refreshes.finish(what);
        match report {
            Ok(report) => {
                self.overlays.show_toast(Toast::of_report(
                    what,
                    &report,
                    &self.shared.overview,
                    self.shared.now,
                ));
                Task::none()
            }
            Err(error) => self.handle_request(Request::Fail(error)),
        }
    }

    pub(super) fn refresh(&mut self, what: Refresh) -> Task<Message> {
        self.refreshes.start(what, self.shared.context())
    }
}
