//! Tests the fetcher against real servers on loopback.

mod bodies;
mod gate;
mod headers;
mod holds;
mod proxies;
mod redirects;
mod trouble;

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::model::Validators;
use crate::test_server::{Reply, Server};

/// No test asks the real DNS. Every name under `.test` is this computer.
const DNS: Dns = Dns(|name| match name.rsplit('.').next() {
    Some("test") => Ok(vec![Ipv4Addr::LOCALHOST.into()]),
    _ => Err(io::ErrorKind::NotFound.into()),
});

/// This origin is not private. Nothing is requested from it.
const OUTSIDE: &str = "http://outside.invalid/feed";

const NEVER: Duration = Duration::from_secs(1_000_000);

struct World {
    dir: TempDir,
    server: Server,
    fetcher: Fetcher,
}

impl World {
    fn new() -> Self {
        Self::with(unspaced())
    }

    fn with(timing: Timing) -> Self {
        let dir = TempDir::new().unwrap();
        Self { fetcher: fetcher_in(&dir, timing), server: Server::start(), dir }
    }

    /// Returns a fetcher that shares only the gate's directory, as another process would.
    fn second_fetcher(&self) -> Fetcher {
        fetcher_in(&self.dir, self.fetcher.timing)
    }

    /// Returns the address of the server's path under another host name.
    fn at(&self, host: &str, path: &str) -> String {
        format!("http://{host}:{}{path}", self.server.address().port())
    }

    async fn get(&self, address: &str) -> Result<Response, Failure> {
        self.send(feed(address)).await
    }

    async fn send(&self, request: HttpRequest) -> Result<Response, Failure> {
        self.fetcher.get(request).await.result
    }

    async fn read(&self, kind: RequestKind, reply: Reply) -> Result<Vec<u8>, Failure> {
        let request = HttpRequest::new(url(&self.server.serve("/", reply)), kind);
        self.send(request).await?.content.unwrap().into_bytes()
    }

    async fn await_requests(&self, count: usize) {
        let arrivals = async {
            while self.server.requests().len() < count {
                tokio::time::sleep(Duration::from_millis(5)).await;
            }
        };
        promptly(arrivals).await;
    }
}

fn fetcher_in(dir: &TempDir, timing: Timing) -> Fetcher {
    let clients = Arc::new(Clients::isolated(DNS, timing.connect));
    Fetcher {
        clients,
        ..Fetcher::with_timing(dir.path().join("gate"), crate::clock::Clock::system(), timing)
    }
}

fn unspaced() -> Timing {
    Timing { spacing: Duration::ZERO, ..Timing::default() }
}

fn url(text: &str) -> Url {
    Url::parse(text).unwrap()
}

fn feed(address: &str) -> HttpRequest {
    HttpRequest::new(url(address), RequestKind::Feed)
}

fn named_by(origin: &str, address: &str) -> HttpRequest {
    HttpRequest { named_by: Some(url(origin)), ..feed(address) }
}

/// Reserves a port for as long as the socket lives, without listening on it.
fn closed_port() -> (tokio::net::TcpSocket, SocketAddr) {
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
    let address = socket.local_addr().unwrap();
    (socket, address)
}

/// Awaits the future with a time limit, so that a wrong wait fails the test instead of hanging it.
async fn promptly<T>(work: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_mins(1), work).await.expect("it waited for something")
}
