//! This module submits changes to the engine, undoes and redoes them, and reports the outcome in a
//! toast.

use std::{sync::Arc, time::Duration};

use iced::Task;

use super::{App, Message};
use crate::{
    engine::{Change, Deed, Result, Step, Summary},
    gui::{
        commands::Command,
        panes::{list, notices::Toast},
    },
    i18n::{Describe, accounts, t},
    model::{FeedId, Mark, Query},
};

/// A step that takes longer than this shows a toast meanwhile, or the key would seem not to have
/// worked.
const SLOW: Duration = Duration::from_millis(150);

/// A confirmation says which toast to show once a step is stored.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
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
    pub(super) fn change(&mut self, change: Change, notice: Notice) -> Task<Message> {
        self.withdraw_undo();
        self.submit(Step::Do(change), notice)
    }

    pub(super) fn remove_feeds(&mut self, feeds: Vec<FeedId>) -> Task<Message> {
        let on_servers = accounts::unsubscribing_on_servers(&self.shared.overview, &feeds);
        self.change(Change::Remove(feeds), Notice::Removed(on_servers))
    }

    pub(super) fn withdraw_undo(&mut self) {
        self.toast.take_if(|toast| matches!(toast.offer, Some(Command::Undo | Command::Redo)));
    }

    fn submit(&self, step: Step, notice: Notice) -> Task<Message> {
        self.shared.context().submit(step, move |outcome| Message::Changed(notice, outcome))
    }

    pub(super) fn mark_all(&mut self, query: Option<Query>) -> Task<Message> {
        let Some(query) = query else { return Task::none() };
        self.marking_all += 1;
        self.list.show_all_read(&query);
        Arc::make_mut(&mut self.shared.overview).assume_read(&query);
        self.sidebar.changed(&self.shared.overview);
        saying_if_slow(
            t!("marking-read"),
            self.change(Change::MarkAllRead(query), Notice::MarkedAll),
        )
    }

    /// Ends a "mark all read". Whether or not it succeeded, the window goes back to showing what is
    /// stored.
    pub(super) fn settle_marking(&mut self) -> Task<Message> {
        self.marking_all -= 1;
        Task::batch([
            self.route(Message::List(list::Message::MarkStored(Ok(())))),
            self.load_overview(),
        ])
    }

    pub(super) fn undo(&self) -> Task<Message> {
        saying_if_slow(t!("undoing"), self.submit(Step::Undo, Notice::Undone))
    }

    pub(super) fn redo(&self) -> Task<Message> {
        saying_if_slow(t!("redoing"), self.submit(Step::Redo, Notice::Redone))
    }

    pub(super) fn changed(
        &mut self,
        notice: Notice,
        outcome: Result<Option<Summary>>,
    ) -> Task<Message> {
        let summary = match outcome {
            Ok(summary) => summary,
            Err(error) => {
                self.fail(&error);
                return Task::none();
            }
        };
        let undoable = |sentence| Toast::new(sentence).offering(Command::Undo);
        // Loaded rows pick up their marks by themselves, but rows that return to the list need a
        // reload.
        let changes_rows = summary.as_ref().is_some_and(|done| match (&notice, done.deed) {
            (Notice::Undone, Deed::Marked(Mark::Read(_))) => done.count > 1,
            (Notice::Undone | Notice::Sentence(_), Deed::Marked(Mark::Hidden(_)))
            | (Notice::Undone, Deed::Unsubscribed)
            | (Notice::Redone, Deed::Subscribed) => true,
            _ => false,
        });
        self.toast = Some(match (notice, &summary) {
            (Notice::Sentence(sentence), Some(_)) => undoable(sentence),
            (Notice::Sentence(sentence), None) => Toast::new(sentence),
            (Notice::Nothing, _) | (Notice::Removed(_), None) => return Task::none(),
            (Notice::MarkedAll, None) => Toast::new(t!("nothing-to-mark")),
            (Notice::Undone, None) => Toast::new(t!("nothing-to-undo")),
            (Notice::Redone, None) => Toast::new(t!("nothing-to-redo")),
            (Notice::MarkedAll, Some(done)) => undoable(t!("marked-read", count = done.count)),
            (Notice::Removed(on_servers), Some(done)) => {
                let sentence = match done.count {
                    1 => t!("removed-one", title = &done.title),
                    count => t!("removed-several", count = count),
                };
                undoable(match on_servers {
                    Some(detail) => t!("reason-detail", sentence = sentence, detail = detail),
                    None => sentence,
                })
            }
            (Notice::Undone, Some(done)) => {
                Toast::new(t!("undone", deed = done.describe())).offering(Command::Redo)
            }
            (Notice::Redone, Some(done)) => undoable(t!("redone", deed = done.describe())),
        });
        if changes_rows {
            return self.list.reload_in_place(self.shared.context()).map(Message::List);
        }
        Task::none()
    }
}

/// Runs `work`, and shows `sentence` in a toast if it has not finished within [`SLOW`].
fn saying_if_slow(sentence: String, work: Task<Message>) -> Task<Message> {
    let (word, handle) = Task::future(async {
        tokio::time::sleep(SLOW).await;
        Message::Said(Some(Toast::new(sentence)))
    })
    .abortable();
    let work = work.map(move |outcome| {
        handle.abort();
        outcome
    });
    Task::batch([work, word])
}
