//! Runs what goes on for as long as the window or `watch` does: polling, serving and notifying.

use std::{future::pending, net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use futures::{FutureExt, Stream, StreamExt, channel::mpsc, stream};
use tokio::{
    task::JoinHandle,
    time::{sleep, timeout},
};

use crate::{
    desktop::notification,
    engine::{DeltaSubject, Engine, Error, Event, Frontend, Refresh, RefreshReport, Result},
    farm_server::FarmServer,
};

/// A refresh that the user asked for waits at most this long for its notification to be shown.
const NOTIFICATION_TIMEOUT: Duration = Duration::from_secs(2);
/// The farm server tries again this often while it cannot bind its port.
const BIND_RETRY_INTERVAL: Duration = Duration::from_secs(15);
/// After a change, the server's settings are read again only after this pause, because a refresh
/// changes the profile hundreds of times a second without touching a setting.
const SETTINGS_REREAD_PAUSE: Duration = Duration::from_millis(250);

#[derive(Debug, Clone)]
pub enum BackgroundEvent {
    /// A round of automatic polling has ended.
    Polled(Arc<RefreshReport>),
    Server(ServerState),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub enum ServerState {
    #[default]
    Off,
    Listening(SocketAddr),
    /// Another process on this profile has the port. This process takes over when that one ends.
    Elsewhere,
    /// The port could not be bound. It is tried again after `BIND_RETRY_INTERVAL`.
    Failed(Error),
}

/// Returns a stream of events that never ends. The background work runs only while the stream is
/// polled.
pub fn run(engine: Engine, frontend: Frontend) -> impl Stream<Item = BackgroundEvent> + Send {
    let (sender, events) = mpsc::unbounded();
    let work = async move {
        let tell = |event| drop(sender.unbounded_send(event));
        let polled = |report| {
            let report = Arc::new(report);
            announce(&engine, &report);
            tell(BackgroundEvent::Polled(report));
        };
        tokio::join!(
            engine.watch(frontend, polled),
            serve_by_settings(&engine, |state| tell(BackgroundEvent::Server(state))),
            release_memory_after_rounds(&engine)
        );
    };
    stream::select(events, Box::pin(work).into_stream().filter_map(async |()| None))
}

/// Runs a refresh that the user asked for, and shows its notification.
pub async fn refresh(engine: &Engine, what: Refresh) -> Result<Arc<RefreshReport>> {
    let report = Arc::new(engine.refresh(what).await?);
    // A command's process ends with its refresh, so the notification must be out before returning.
    timeout(NOTIFICATION_TIMEOUT, announce(engine, &report)).await.ok();
    Ok(report)
}

fn announce(engine: &Engine, report: &Arc<RefreshReport>) -> JoinHandle<()> {
    let engine = engine.clone();
    let report = Arc::clone(report);
    tokio::spawn(async move { notification::announce(&engine, &report.round).await })
}

async fn release_memory_after_rounds(engine: &Engine) {
    let mut events = pin!(engine.events());
    while let Some(event) = events.next().await {
        if matches!(event, Event::Progress(left) | Event::Syncing(left) if left.total == 0) {
            engine.release_memory().await;
        }
    }
}

/// Starts, stops and moves the farm server as the `serve` and `listen` settings change.
async fn serve_by_settings(engine: &Engine, tell: impl Fn(ServerState)) {
    let mut events = pin!(engine.events());
    let mut address = None;
    loop {
        let serving = async {
            match address {
                Some(address) => serve(engine, address, &tell).await,
                None => pending().await,
            }
        };
        let changed = async {
            loop {
                let settings = engine.preferences().settings().await;
                let wanted = settings.map_or(address, |now| now.serve.then_some(now.listen));
                if wanted != address {
                    return wanted;
                }
                while events.next().await.is_some_and(|event| !may_change_settings(&event)) {}
                sleep(SETTINGS_REREAD_PAUSE).await;
                while let Some(Some(_)) = events.next().now_or_never() {}
            }
        };
        address = tokio::select! {
            () = serving => address,
            wanted = changed => wanted,
        };
        tell(ServerState::Off);
    }
}

fn may_change_settings(event: &Event) -> bool {
    match event {
        Event::Changed(delta) => delta.has(DeltaSubject::Schedule),
        other => matches!(other, Event::ChangedElsewhere),
    }
}

/// Serves at `address`, and keeps trying while it cannot be bound. It never returns, and calls
/// `tell` at each change of state.
pub async fn serve(engine: &Engine, address: SocketAddr, tell: impl Fn(ServerState)) {
    let mut told = ServerState::Off;
    loop {
        let state = match FarmServer::bind(address).await {
            Ok(server) => {
                tell(ServerState::Listening(server.address()));
                return server.run(engine.clone()).await;
            }
            Err(_) if engine.sharing().is_served_at(address) => ServerState::Elsewhere,
            Err(error) => ServerState::Failed(error),
        };
        if state != told {
            if let ServerState::Failed(error) = &state {
                tracing::error!("{error}");
            }
            told = state.clone();
            tell(state);
        }
        sleep(BIND_RETRY_INTERVAL).await;
    }
}
