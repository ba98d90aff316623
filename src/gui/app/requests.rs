//! This module carries out each [`Request`] that a pane or screen makes of the window.

use std::sync::Arc;

use iced::{Task, clipboard};

use super::{App, Message, changes::Confirmation};
use crate::{
    engine::{Change, Engine, Refresh, RefreshReport, Result, UpdateScope},
    gui::{
        commands::{Command, menu::Menu},
        layout::Pane,
        panes::{notices::Toast, reader::Bookmark},
        screen::{Action, Request},
    },
    i18n::t,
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
            Request::TextMenu { at, selected, link } => {
                let mut groups = self.command_context().menu_entries(&Command::ArticleMenu);
                // In the menu of a link, "Copy its link" must copy that link and not the article's.
                if link.is_some() {
                    for group in &mut groups {
                        group.retain(|command| *command != Command::CopyLink);
                    }
                }
                let selection = (!selected.is_empty()).then_some(Command::CopyText(selected));
                groups.insert(
                    0,
                    selection.into_iter().chain(link.map(Command::CopyAddress)).collect(),
                );
                self.overlays.menu = Menu::new(at, groups);
            }
            Request::Read(id) => {
                let shown = self.panes.reader.show(id, Bookmark::default(), self.shared.context());
                // In a narrow window, the focus moves right until the reader pane is in sight.
                for pane in [Pane::List, Pane::Reader] {
                    if self.widths().reader <= 0.0 {
                        self.panes.focus = pane;
                    }
                }
                return shown.map(Message::Reader);
            }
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
            Request::Remove(feeds) => return self.remove_feeds(feeds),
            Request::Download(wanted, path) => {
                let action = self.downloads.start(wanted, path, self.shared.context());
                return self.run_action(action.map(Message::Downloads));
            }
            Request::Copy(text) => {
                self.overlays.show_toast(Toast::new(t!("copied")));
                return clipboard::write(text);
            }
        }
        Task::none()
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
