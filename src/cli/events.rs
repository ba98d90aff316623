//! Handles what goes on beside a command: the engine's events, and the user's wish to stop.

use std::pin::pin;

use futures::{FutureExt, StreamExt};
use tokio::task::coop::unconstrained;

use super::{
    error::{Result, explain},
    output,
};
use crate::{
    engine::{Engine, Event, Progress},
    i18n::t,
};

/// Runs `command`, and tells the user of every event up to its end.
pub async fn around(engine: &Engine, command: impl Future<Output = Result>) -> Result {
    let mut events = pin!(engine.events());
    let mut command = pin!(command);
    let result = loop {
        tokio::select! {
            result = &mut command => break result,
            Some(event) = events.next() => report_event(engine, event),
        }
    };
    // The poll is unconstrained, or tokio would feign an empty queue to give other tasks a turn.
    while let Some(Some(event)) = unconstrained(events.next()).now_or_never() {
        report_event(engine, event);
    }
    output::clear_progress();
    result
}

fn report_event(engine: &Engine, event: Event) {
    match event {
        Event::Trouble(error) => {
            output::warn(&explain(&error, Some(engine.profile().folder())));
        }
        Event::PasswordInFile(path) => {
            output::warn(&t!("password-in-file", path = path.display().to_string()));
        }
        Event::Progress(Progress { total: 0, .. }) | Event::Syncing(Progress { total: 0, .. }) => {
            output::clear_progress();
        }
        Event::Syncing(Progress { done, total }) => {
            output::progress(&t!("sync-progress", done = done, total = total));
        }
        Event::Progress(Progress { done, total }) => {
            output::progress(&t!("cli-progress-checks", done = done, total = total));
        }
        Event::Changed(_)
        | Event::ChangedElsewhere
        | Event::CaughtUp { .. }
        | Event::Launched(_) => {}
    }
}

/// Runs `work` until Ctrl-C or a request to terminate.
pub async fn until_stopped(work: impl Future<Output = Result>) -> Result {
    // The select is biased, so that the signals are caught before `work` says that it has begun.
    tokio::select! {
        biased;
        Ok(()) = tokio::signal::ctrl_c() => Ok(()),
        Some(()) = terminated() => Ok(()),
        result = work => result,
    }
}

#[cfg(unix)]
async fn terminated() -> Option<()> {
    use tokio::signal::unix::{SignalKind, signal};
    signal(SignalKind::terminate()).ok()?.recv().await
}

#[cfg(not(unix))]
async fn terminated() -> Option<()> {
    std::future::pending().await
}
