//! This module carries out each [`Request`] that a pane or screen makes of the window.

use std::sync::Arc;

use iced::{Task, clipboard};

use super::{App, Message, changes::Notice};
use crate::{
    background,
    engine::{Change, Engine, Error, Refresh, Report, Result},
    gui::{
        commands::{Command, menu::Menu},
        layout::Pane,
        panes::{notices::Toast, reader::Bookmark},
        screen::{Action, Request},
    },
    i18n::{Describe, t},
};

impl App {
    pub(super) fn act(&mut self, action: Action<Message>) -> Task<Message> {
        let requested: Vec<_> =
            action.requests.into_iter().map(|request| self.fulfil(request)).collect();
        Task::batch(requested.into_iter().chain([action.task]))
    }

    pub(super) fn fulfil(&mut self, request: Request) -> Task<Message> {
        match request {
            Request::Close => self.dialog = None,
            Request::Open(opening) => return self.open_dialog(opening),
            Request::Perform(command) => return self.perform(command),
            Request::Tell(sentence) => self.toast = Some(Toast::new(sentence)),
            Request::OfferUndo(sentence) => {
                self.toast = Some(Toast::new(sentence).offering(Command::Undo));
            }
            Request::Fail(error) => self.fail(&error),
            Request::TextMenu { at, selected, link } => {
                let mut groups = self.menu_entries(&Command::ArticleMenu);
                // In the menu of a link, "Copy its link" must copy that link and not the article's.
                for group in groups.iter_mut().filter(|_| link.is_some()) {
                    group.retain(|command| *command != Command::CopyLink);
                }
                let selection = (!selected.is_empty()).then_some(Command::CopyText(selected));
                groups.insert(
                    0,
                    selection.into_iter().chain(link.map(Command::CopyAddress)).collect(),
                );
                self.menu = Menu::new(at, groups);
            }
            Request::Read(id) => {
                let shown = self.reader.show(id, Bookmark::default(), self.shared.context());
                // In a narrow window, the focus moves right until the reader pane is in sight.
                for pane in [Pane::List, Pane::Reader] {
                    if self.widths().reader <= 0.0 {
                        self.focus = pane;
                    }
                }
                return shown.map(Message::Reader);
            }
            Request::Opened(headline) => self.list.adopt(headline),
            Request::Show(source) => {
                self.awaited = Some(source);
                return self.load_overview();
            }
            Request::CheckNow(feeds) => return self.refresh(Refresh::Now(feeds)),
            Request::Edit(feeds, edits) => {
                return self.change(Change::edit(&feeds, &edits), Notice::Nothing);
            }
            Request::Change(change, sentence) => {
                return self.change(change, sentence.map_or(Notice::Nothing, Notice::Sentence));
            }
            Request::SetLogin(feed, login) => {
                return self.attempt(async move |engine| {
                    engine.subscriptions().set_login(feed, login).await
                });
            }
            Request::Remove(feeds) => return self.remove_feeds(feeds),
            Request::Download(wanted, path) => {
                let action = self.downloads.start(wanted, path, self.shared.context());
                return self.act(action.map(Message::Downloads));
            }
            Request::Copy(text) => {
                self.toast = Some(Toast::new(t!("copied")));
                return clipboard::write(text);
            }
        }
        Task::none()
    }

    /// Runs an engine command that returns nothing, and shows its error in a toast if it fails.
    pub(super) fn attempt<F>(&self, command: impl FnOnce(Engine) -> F) -> Task<Message>
    where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        self.shared.context().run(command, |result| {
            Message::Requested(result.err().map(Request::Fail).into_iter().collect())
        })
    }

    pub(super) fn fail(&mut self, error: &Error) {
        self.toast = Some(Toast::important(error.describe()));
    }

    pub(super) fn refresh(&mut self, what: Refresh) -> Task<Message> {
        if self.refreshes.iter().any(|(running, _)| *running == what) {
            return Task::none();
        }
        let (asked, told) = (what.clone(), what.clone());
        let refresh = async |engine: Engine| background::refresh(&engine, asked).await;
        let (task, handle) = self
            .shared
            .context()
            .run(refresh, |report| Message::Refreshed(told, report))
            .abortable();
        self.refreshes.push((what, handle.abort_on_drop()));
        task
    }

    pub(super) fn refreshed(
        &mut self,
        what: &Refresh,
        report: Result<Arc<Report>>,
    ) -> Task<Message> {
        self.refreshes.retain(|(running, _)| running != what);
        match report {
            Ok(report) => {
                self.toast =
                    Some(Toast::of_report(what, &report, &self.shared.overview, self.shared.now));
                Task::none()
            }
            Err(error) => self.fulfil(Request::Fail(error)),
        }
    }
}
