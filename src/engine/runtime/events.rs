//! What the engine tells its fronts unasked.

use std::path::PathBuf;

use futures::{Stream, stream};
use tokio::sync::broadcast::error::RecvError;

use super::Runtime;
use crate::engine::error::{Error, Result};

#[derive(Debug, Clone)]
pub enum Event {
    /// Something stored has changed, here or in another process.
    Changed,
    Progress(Progress),
    /// Of the articles or the changes that a sync is working through.
    Syncing(Progress),
    /// The checks of the reader's return have ended, with this many new articles.
    CaughtUp {
        new: u32,
    },
    /// Work that no command is waiting for has failed.
    Trouble(Error),
    /// There is no keyring, so a password went to this owner-only file.
    PasswordInFile(PathBuf),
    /// The window was launched again, perhaps with an address or a file.
    Launched(Option<String>),
}

/// Of the checks under way; both are zero when there are none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Progress {
    pub done: u32,
    pub total: u32,
}

impl Runtime {
    pub fn events(&self) -> impl Stream<Item = Event> + Send + use<> {
        stream::unfold(self.0.events.subscribe(), |mut events| async {
            match events.recv().await {
                Ok(event) => Some((event, events)),
                Err(RecvError::Lagged(_)) => Some((Event::Changed, events)),
                Err(RecvError::Closed) => None,
            }
        })
    }

    pub fn emit(&self, event: Event) {
        // It is no error that nobody listens.
        self.0.events.send(event).ok();
    }

    pub fn report_trouble(&self, result: Result<()>) {
        if let Err(error) = result {
            tracing::error!("{error}");
            self.emit(Event::Trouble(error));
        }
    }
}
