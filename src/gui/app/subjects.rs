//! This module knows what each toast is about, and withdraws a toast when its subject has gone.

use super::{App, Message};
use crate::{background::ServerState, gui::panes::notices::Subject};

/// An origin says where a message comes from, and so what a toast that it raises is about.
#[derive(Clone, Copy)]
pub enum Origin {
    /// The message concerns what the panes show.
    Panes,
    /// The list's errors are about the profile, and stay true when the user moves on.
    List,
    Dialog,
    Elsewhere,
}

impl App {
    pub(super) fn origin_of(&self, message: &Message) -> Origin {
        match message {
            Message::Screen(_) | Message::KeyPressed(..) if self.overlays.dialog.is_some() => {
                Origin::Dialog
            }
            Message::Reader(_)
            | Message::Screen(_)
            | Message::Asked(_)
            | Message::KeyPressed(..)
            | Message::ArticleLoaded(..) => Origin::Panes,
            Message::List(_) => Origin::List,
            _ => Origin::Elsewhere,
        }
    }

    /// Gives a subject to a toast that has just been raised without one. A toast that offers
    /// something, such as Undo, gets none, because the offer holds wherever the user goes.
    pub(super) fn give_toast_a_subject(&mut self, origin: Origin) {
        let has_dialog = self.overlays.dialog.is_some();
        let Some(toast) = &mut self.overlays.toast else { return };
        if toast.subject.is_some() || toast.offer.is_some() {
            return;
        }
        let place = self.panes.place();
        let place = Subject::Place(place.source, place.article);
        toast.subject = match origin {
            Origin::Panes => Some(place),
            Origin::List if !toast.is_important => Some(place),
            Origin::Dialog if has_dialog => Some(Subject::Dialog),
            Origin::List | Origin::Dialog | Origin::Elsewhere => None,
        };
    }

    pub(super) fn withdraw_outdated_toast(&mut self) {
        let subject = self.overlays.toast.as_ref().and_then(|toast| toast.subject.as_ref());
        if subject.is_some_and(|subject| !self.is_present(subject)) {
            self.overlays.toast = None;
        }
    }

    fn is_present(&self, subject: &Subject) -> bool {
        let overview = &self.shared.overview;
        match subject {
            Subject::Place(source, article) => {
                self.panes.list.source() == source && self.panes.reader.wanted() == *article
            }
            Subject::Dialog => self.overlays.dialog.is_some(),
            Subject::Feed(feed) => overview.feed(*feed).is_some(),
            Subject::Accounts => !overview.accounts.is_empty(),
            Subject::PausedChecks => overview.settings.paused,
            Subject::FailedServer => matches!(self.shared.server, ServerState::Failed(_)),
            Subject::NotRunningInBackground => !overview.settings.background,
        }
    }
}
