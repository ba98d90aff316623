//! Delivers the events that the engine tells its fronts without being asked.

use std::{
    collections::VecDeque,
    mem,
    path::PathBuf,
    sync::{Arc, Mutex},
};

use futures::{Stream, stream};
use tokio::sync::mpsc;

use super::{Runtime, lock};
use crate::{
    engine::error::{Error, Result},
    store::Delta,
};

/// When a listener has this many events waiting, its updates are merged, so that a listener
/// that falls behind takes little memory.
const LONGEST_BACKLOG: usize = 256;

/// Something that has happened in the engine.
///
/// The first four kinds are updates, which are merged for a listener that falls behind. The others
/// are notices, and every listener gets each of those.
#[derive(Debug, Clone)]
pub enum Event {
    /// This process has committed these changes.
    Changed(Arc<Delta>),
    /// Another process or a restore has changed the database, so what changed is not known.
    ChangedElsewhere,
    /// The checks that are under way have got this far.
    Progress(Progress),
    /// A sync has got this far with the articles or the changes that it is working through.
    Syncing(Progress),
    /// The checks for the user's return have ended, and have brought this many new articles.
    CaughtUp { new: u32 },
    /// Work that no command is waiting for has failed.
    Trouble(Error),
    /// There is no keyring, so a password went to this file, which only its owner can read.
    PasswordInFile(PathBuf),
    /// The window was launched again, perhaps with an address or a file.
    Launched(Option<String>),
}

/// The progress of the work that is under way. Both numbers are zero when there is none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Progress {
    pub done: u32,
    pub total: u32,
}

/// The streams that events are delivered to.
#[derive(Default)]
pub(super) struct Listeners(Mutex<Vec<Listener>>);

struct Listener {
    /// The events that the stream has yet to yield, oldest first.
    backlog: Arc<Mutex<VecDeque<Event>>>,
    /// Wakes the stream. The channel closes when either the stream or the engine is dropped.
    wake: mpsc::Sender<()>,
}

impl Listeners {
    fn subscribe(&self) -> impl Stream<Item = Event> + Send + use<> {
        let backlog = Arc::<Mutex<VecDeque<Event>>>::default();
        let (wake, woken) = mpsc::channel(1);
        lock(&self.0).push(Listener { backlog: Arc::clone(&backlog), wake });
        stream::unfold((backlog, woken), |(backlog, mut woken)| async move {
            loop {
                let next = lock(&backlog).pop_front();
                if let Some(event) = next {
                    return Some((event, (backlog, woken)));
                }
                woken.recv().await?;
            }
        })
    }

    pub(super) fn send(&self, event: &Event) {
        let mut listeners = lock(&self.0);
        listeners.retain(|listener| !listener.wake.is_closed());
        for listener in listeners.iter() {
            let mut backlog = lock(&listener.backlog);
            if backlog.len() >= LONGEST_BACKLOG {
                merge_updates(&mut backlog);
            }
            backlog.push_back(event.clone());
            drop(backlog);
            // A full channel means that the stream has already been woken.
            listener.wake.try_send(()).ok();
        }
    }
}

/// Keeps every notice and the latest update of each other kind in their order, and then one
/// `Changed` for all that has changed.
fn merge_updates(backlog: &mut VecDeque<Event>) {
    let mut merged = Delta::default();
    let mut kinds_kept = Vec::new();
    for event in mem::take(backlog).into_iter().rev() {
        let kind = mem::discriminant(&event);
        match event {
            Event::Changed(delta) => merged.merge(&delta),
            Event::ChangedElsewhere | Event::Progress(_) | Event::Syncing(_) => {
                if !kinds_kept.contains(&kind) {
                    kinds_kept.push(kind);
                    backlog.push_front(event);
                }
            }
            notice => backlog.push_front(notice),
        }
    }
    if !merged.is_empty() {
        backlog.push_back(Event::Changed(Arc::new(merged)));
    }
}

impl Runtime {
    pub fn events(&self) -> impl Stream<Item = Event> + Send + use<> {
        self.0.listeners.subscribe()
    }

    #[expect(clippy::needless_pass_by_value, reason = "every caller makes the event for this call")]
    pub fn emit(&self, event: Event) {
        self.0.listeners.send(&event);
    }

    /// Logs the error of work that no command is waiting for, and tells the fronts of it.
    pub fn report_trouble(&self, result: Result<()>) {
        if let Err(error) = result {
            tracing::error!("{error}");
            self.emit(Event::Trouble(error));
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::StreamExt;

    use super::*;
    use crate::model::FeedId;

    #[tokio::test]
    async fn a_listener_that_falls_behind_loses_no_notice_and_no_change() {
        let listeners = Listeners::default();
        let events = listeners.subscribe();
        listeners.send(&Event::Trouble(Error::InUse));
        listeners.send(&Event::Syncing(Progress::default()));
        listeners.send(&Event::Launched(None));
        for id in 0..10 * LONGEST_BACKLOG {
            let delta = Delta { feeds: [FeedId(id as i64)].into(), ..Delta::default() };
            listeners.send(&Event::Changed(Arc::new(delta)));
        }
        drop(listeners);
        let events: Vec<Event> = events.collect().await;
        assert!(events.len() <= LONGEST_BACKLOG);
        assert!(matches!(
            events[..],
            [Event::Trouble(_), Event::Syncing(_), Event::Launched(None), Event::Changed(_), ..]
        ));
        let feeds_named = |event: &Event| match event {
            Event::Changed(delta) => delta.feeds.len(),
            _ => 0,
        };
        assert_eq!(events.iter().map(feeds_named).sum::<usize>(), 10 * LONGEST_BACKLOG);
    }
}
