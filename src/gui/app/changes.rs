//! This module submits changes to the engine, undoes and redoes them, and reports the outcome in a
//! toast.

use std::time::Duration;

use iced::Task;

use super::{App, Message};
use crate::{
    engine::{Change, ChangeKind, ChangeStep, ChangeSummary, FeedEdit, Result},
    gui::{
        commands::Command,
        movement::Direction,
        panes::{list::Group, notices::Toast},
        screen::{DialogKind, Request, SharePurpose},
    },
    i18n::{Describe, accounts, t},
    model::{FeedId, Folder, Mark, Query},
};

/// A step that takes longer than this shows a toast meanwhile, or the key would seem not to have
/// worked.
const SLOW: Duration = Duration::from_millis(150);

/// A confirmation says which toast to show once a step is stored.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Confirmation {
    Nothing,
    Sentence(String),
    MarkedAll,
    /// Feeds were unsubscribed. The sentence says what happens on an account's server, if anything
    /// does.
    Removed(Option<String>),
    Undone,
    Redone,
}

impl App {
    pub(super) fn change(&mut self, change: Change, confirmation: Confirmation) -> Task<Message> {
        self.overlays.withdraw_undo();
        self.submit(ChangeStep::Do(change), confirmation)
    }

    pub(super) fn remove_feeds(&mut self, feeds: Vec<FeedId>) -> Task<Message> {
        let on_servers = accounts::unsubscribing_on_servers(&self.shared.overview, &feeds);
        self.change(Change::Remove(feeds), Confirmation::Removed(on_servers))
    }

    fn submit(&self, step: ChangeStep, confirmation: Confirmation) -> Task<Message> {
        self.shared.context().submit(step, move |outcome| Message::Changed(confirmation, outcome))
    }

    pub(super) fn mark_all(&mut self, query: Option<Query>) -> Task<Message> {
        let Some(query) = query else { return Task::none() };
        self.panes.list.show_all_read(&query);
        with_toast_if_slow(
            t!("marking-read"),
            self.change(self.panes.list.reading(query, None), Confirmation::MarkedAll),
        )
    }

    /// Marks the articles older than the open one. In a list by feed, those are of its feed only.
    pub(super) fn mark_older(&mut self) -> Task<Message> {
        match (self.panes.older_articles(), self.panes.open_headline()) {
            (Some(older), Some(open)) if self.panes.list.is_by_feed() => {
                let group = Group::Feed(open.feed_id);
                self.panes.list.read_part(group, older, self.shared.context()).map(Message::List)
            }
            (older, _) => self.mark_all(older),
        }
    }

    pub(super) fn undo(&self) -> Task<Message> {
        with_toast_if_slow(t!("undoing"), self.submit(ChangeStep::Undo, Confirmation::Undone))
    }

    pub(super) fn redo(&self) -> Task<Message> {
        with_toast_if_slow(t!("redoing"), self.submit(ChangeStep::Redo, Confirmation::Redone))
    }

    pub(super) fn confirm_change(
        &mut self,
        confirmation: Confirmation,
        outcome: Result<Option<ChangeSummary>>,
    ) -> Task<Message> {
        let summary = match outcome {
            Ok(summary) => summary,
            Err(error) => {
                self.overlays.show_error(&error);
                return Task::none();
            }
        };
        let undoable = |sentence| Toast::new(sentence).offering(Command::Undo);
        // Loaded rows pick up their marks by themselves, but rows that return to the list need a
        // reload.
        let changes_rows = summary.as_ref().is_some_and(|done| match (&confirmation, done.kind) {
            (Confirmation::Undone, ChangeKind::Marked(Mark::Read(_))) => done.count > 1,
            (
                Confirmation::Undone | Confirmation::Sentence(_),
                ChangeKind::Marked(Mark::Hidden(_)),
            )
            | (Confirmation::Undone, ChangeKind::Unsubscribed)
            | (Confirmation::Redone, ChangeKind::Subscribed) => true,
            (
                Confirmation::Undone | Confirmation::Redone,
                ChangeKind::Tagged(_) | ChangeKind::RenamedTag | ChangeKind::MergedTag,
            ) => self.panes.selected_tag().is_some(),
            _ => false,
        });
        self.overlays.toast = Some(match (confirmation, &summary) {
            (Confirmation::Sentence(sentence), Some(_)) => undoable(sentence),
            (Confirmation::Sentence(sentence), None) => Toast::new(sentence),
            (Confirmation::Nothing, _) | (Confirmation::Removed(_), None) => return Task::none(),
            (Confirmation::MarkedAll, None) => Toast::new(t!("nothing-to-mark")),
            (Confirmation::Undone, None) => Toast::new(t!("nothing-to-undo")),
            (Confirmation::Redone, None) => Toast::new(t!("nothing-to-redo")),
            (Confirmation::MarkedAll, Some(done)) => {
                undoable(t!("marked-read", count = done.count))
            }
            (Confirmation::Removed(on_servers), Some(done)) => {
                let sentence = match done.count {
                    1 => t!("removed-one", title = &done.title),
                    count => t!("removed-several", count = count),
                };
                undoable(match on_servers {
                    Some(detail) => t!("reason-detail", sentence = sentence, detail = detail),
                    None => sentence,
                })
            }
            (Confirmation::Undone, Some(done)) => {
                Toast::new(t!("undone", change = done.describe())).offering(Command::Redo)
            }
            (Confirmation::Redone, Some(done)) => undoable(t!("redone", change = done.describe())),
        });
        if changes_rows {
            return self.panes.list.reload_in_place(self.shared.context()).map(Message::List);
        }
        Task::none()
    }

    pub(super) fn mark_selected(&mut self, mark: Mark) -> Task<Message> {
        let ids = self.panes.selected_articles().iter().map(|headline| headline.id).collect();
        self.overlays.withdraw_undo();
        self.panes.list.mark(ids, mark, ChangeStep::Do, self.shared.context()).map(Message::List)
    }

    pub(super) fn mute_feed(&mut self, feed: FeedId) -> Task<Message> {
        let sentence = t!("feed-muted", title = self.shared.overview.title(feed));
        self.change(
            Change::edit(&[feed], &[FeedEdit::Muted(true)]),
            Confirmation::Sentence(sentence),
        )
    }

    pub(super) fn unmute_feed(&mut self, feed: FeedId) -> Task<Message> {
        let sentence = t!("feed-unmuted", title = self.shared.overview.title(feed));
        self.change(
            Change::edit(&[feed], &[FeedEdit::Muted(false)]),
            Confirmation::Sentence(sentence),
        )
    }

    pub(super) fn move_in_sidebar(&mut self, direction: Direction) -> Task<Message> {
        let step =
            self.panes.sidebar.step(self.panes.list.source(), direction, &self.shared.overview);
        step.map_or_else(Task::none, |change| self.change(change, Confirmation::Nothing))
    }

    /// Forgets the user's own order of everything inside the folder.
    pub(super) fn sort_by_name(&mut self, folder: &Folder) -> Task<Message> {
        let change = Change::Order(self.shared.overview.order.resets_within(folder));
        self.change(change, Confirmation::Sentence(t!("sorted-by-name")))
    }

    pub(super) fn set_private(&mut self, private: bool) -> Task<Message> {
        let edits = self.panes.privacy_edits(private, &self.shared.overview);
        if edits.is_empty() {
            let feeds = self.panes.selected_feeds(&self.shared.overview);
            return self.open_dialog(DialogKind::Share(SharePurpose::Allow(feeds)));
        }
        let sentence = if private {
            t!("share-made-private", count = edits.len())
        } else {
            t!("share-allowed", count = edits.len())
        };
        self.handle_request(Request::Change(Change::Edit(edits), Some(sentence)))
    }
}

/// Runs `work`, and shows `sentence` in a toast if it has not finished within [`SLOW`].
fn with_toast_if_slow(sentence: String, work: Task<Message>) -> Task<Message> {
    let (toast, handle) = Task::future(async {
        tokio::time::sleep(SLOW).await;
        Message::ToastChanged(Some(Box::new(Toast::new(sentence))))
    })
    .abortable();
    let work = work.map(move |outcome| {
        handle.abort();
        outcome
    });
    Task::batch([work, toast])
}
