//! HTTP with manners: every request passes one gate, obeys holds and stays within limits.

mod address;
mod certificates;
mod clients;
mod content;
mod errors;
mod gate;
mod guard;
mod headers;
mod hosts;
mod quota;
mod request;
mod tally;
#[cfg(test)]
mod tests;
mod trip;

use std::path::PathBuf;
use std::sync::Arc;

use url::Url;

pub use address::{is_private_literal, service_of};
pub use clients::PROXY_SCHEMES;
pub use content::Content;
pub use headers::Link;
pub use hosts::{HostFiles, KnownHosts};
pub use request::{Call, Kind, Login, Method, Request, Timing, login_may_follow};
pub use tally::TallyFiles;

use crate::{
    clock::Clock,
    model::{CacheLifetime, Failure, Time, Validators},
    schedule::limits::Refusal,
};
use clients::Clients;
use gate::Gate;
use guard::Dns;
use trip::Trip;

#[derive(Clone)]
pub struct Fetcher {
    gate: Arc<Gate>,
    clients: Arc<Clients>,
    timing: Timing,
}

#[derive(Debug)]
pub struct Answer {
    /// On the wire, without the waits at the gate.
    pub millis: u32,
    pub result: Result<Response, Failure>,
    /// Where the failure is a host's request for a pause.
    pub refusal: Option<Refusal>,
    /// A redirect led to another host.
    pub left_host: bool,
    /// The body of a feed's answer with an error status.
    pub error_page: Option<ErrorPage>,
}

#[derive(Debug)]
pub struct ErrorPage {
    pub bytes: Vec<u8>,
    pub charset: Option<String>,
}

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    /// By the server's clock, where it tells the time.
    pub at: Time,
    /// After every redirect.
    pub url: Url,
    /// Where the leading run of permanent redirects ended.
    pub moved_to: Option<Url>,
    pub cache: Option<CacheLifetime>,
    pub validators: Validators,
    /// From `Link` headers.
    pub links: Vec<Link>,
    /// `None` for a 304.
    pub content: Option<Content>,
}

impl Fetcher {
    /// Touches nothing until the first request. Fetchers with one `gate_dir` share a gate.
    pub fn new(gate_dir: PathBuf, clock: Clock) -> Self {
        Self::with_timing(gate_dir, clock, Timing::default())
    }

    pub fn with_timing(gate_dir: PathBuf, clock: Clock, timing: Timing) -> Self {
        Self {
            gate: Arc::new(Gate::new(gate_dir, clock, timing.spacing)),
            clients: Arc::new(Clients::new(Dns::SYSTEM, timing.connect)),
            timing,
        }
    }

    /// `None` follows the environment. Requests that wait at the gate use the new value too.
    pub fn set_proxy(&self, proxy: Option<Url>) {
        self.clients.set_proxy(proxy);
    }

    pub fn hosts(&self) -> HostFiles {
        self.gate.hosts()
    }

    pub fn tally(&self) -> TallyFiles {
        self.gate.tally()
    }

    /// Dropping the future cancels the request.
    pub async fn get(&self, request: Request) -> Answer {
        Trip::new(self, request).run().await
    }
}
