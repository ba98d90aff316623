//! Serves `?export` and `digest.xml` over HTTP, read-only, so that others can follow Betimes as a
//! farm.

mod digest;
mod routes;
#[cfg(test)]
mod tests;

use std::{collections::VecDeque, net::SocketAddr, time::Duration};

use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::TcpListener,
    task::{AbortHandle, JoinSet},
    time::{sleep, timeout},
};

pub use digest::digest;

use crate::{
    engine::{Engine, Error, Result},
    model::Folder,
};

#[derive(Debug, Clone, Copy)]
struct ConnectionLimits {
    /// How many connections may be open, which is few enough to leave polling the files that it
    /// needs.
    connections: usize,
    /// How long a request's head may take to arrive.
    head_timeout: Duration,
    /// How long a connection's one request and its answer may take together.
    total: Duration,
}

const LIMITS: ConnectionLimits = ConnectionLimits {
    connections: 64,
    head_timeout: Duration::from_secs(10),
    total: Duration::from_secs(30),
};
/// The server waits this long after a failed accept, which mostly means that no file can be opened
/// just now.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

pub struct FarmServer {
    listener: TcpListener,
    address: SocketAddr,
    limits: ConnectionLimits,
    folder: Option<Folder>,
}

impl FarmServer {
    pub async fn bind(address: SocketAddr) -> Result<Self> {
        let failed = |error: std::io::Error| Error::Listening {
            address: address.to_string(),
            detail: error.to_string(),
        };
        let listener = TcpListener::bind(address).await.map_err(failed)?;
        Ok(Self {
            address: listener.local_addr().map_err(failed)?,
            listener,
            limits: LIMITS,
            folder: None,
        })
    }

    /// Makes the server share only this folder, whichever one the settings name.
    pub fn limited_to(self, folder: Option<Folder>) -> Self {
        Self { folder, ..self }
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Answers requests until the future is dropped.
    pub async fn run(self, engine: Engine) {
        let _serving = engine.sharing().mark_served_at(self.address);
        let site = routes::Routes::new(engine, self.address, self.folder);
        let mut tasks = JoinSet::new();
        let mut open = VecDeque::new();
        loop {
            let Ok((stream, _)) = self.listener.accept().await else {
                sleep(ACCEPT_PAUSE).await;
                continue;
            };
            while tasks.try_join_next().is_some() {}
            open.retain(|task: &AbortHandle| !task.is_finished());
            // The oldest connection is closed to make room, so that silent clients cannot keep
            // others out.
            if open.len() >= self.limits.connections {
                if let Some(oldest) = open.pop_front() {
                    oldest.abort();
                }
                tasks.join_next().await;
            }
            let site = site.clone();
            let connection = http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(self.limits.head_timeout)
                .keep_alive(false)
                .serve_connection(
                    TokioIo::new(stream),
                    service_fn(move |request| site.clone().answer(request)),
                );
            open.push_back(tasks.spawn(timeout(self.limits.total, connection)));
        }
    }
}
