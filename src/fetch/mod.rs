//! Makes polite HTTP requests. Every request passes one gate, obeys its host's holds and stays
//! within limits of size and time.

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
mod request_chain;
mod stream;
mod tally;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

use url::Url;

pub use address::{is_private_literal, service_of};
pub use clients::PROXY_SCHEMES;
pub use content::ResponseBody;
pub use headers::HeaderLink;
pub use hosts::{HostFiles, KnownHosts};
pub use request::{
    ApiCall, HttpRequest, Login, Method, Permission, RequestKind, Timing, login_may_follow,
};
pub use stream::{BodyStream, ByteRange};
pub use tally::RequestCountFiles;

use crate::{
    clock::Clock,
    model::{CacheLifetime, Failure, Time, Validators},
    schedule::limits::Refusal,
};
use clients::Clients;
use gate::Gate;
use guard::Dns;
use request_chain::RequestChain;

/// The HTTP client. Its clones share one gate and one pool of connections.
#[derive(Clone)]
pub struct Fetcher {
    gate: Arc<Gate>,
    clients: Arc<Clients>,
    timing: Timing,
}

/// The outcome of a request, with what is known about it even if it failed.
#[derive(Debug)]
pub struct Answer {
    /// The time on the network, without the waits at the gate.
    pub millis: u32,
    pub result: Result<Response, Failure>,
    /// This is set if the failure is a host's request for a pause.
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
    /// The time of the response, by the server's clock if it tells the time.
    pub at: Time,
    /// The address that answered, after every redirect.
    pub url: Url,
    /// The address at which the leading run of permanent redirects ended.
    pub moved_to: Option<Url>,
    pub cache: Option<CacheLifetime>,
    pub validators: Validators,
    /// The links of the `HeaderLink` headers.
    pub links: Vec<HeaderLink>,
    /// There is no content after a 304, a download to a file, or a redirect that an API call does
    /// not follow.
    pub content: Option<ResponseBody>,
}

impl Fetcher {
    /// Creates a fetcher, which touches nothing until the first request. Fetchers with the same
    /// `gate_dir` share a gate.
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

    /// Sets the proxy, or follows the environment for `None`. Requests that wait at the gate use
    /// the new value too.
    pub fn set_proxy(&self, proxy: Option<Url>) {
        self.clients.set_proxy(proxy);
    }

    pub fn hosts(&self) -> HostFiles {
        self.gate.hosts()
    }

    pub fn tally(&self) -> RequestCountFiles {
        self.gate.tally()
    }

    /// Makes the request and follows its redirects. Dropping the future cancels it.
    pub async fn get(&self, request: HttpRequest) -> Answer {
        RequestChain::new(self, request).run().await
    }

    /// Works like [`Fetcher::get`] for a part of a file, and returns as soon as the body begins.
    pub async fn stream(
        &self,
        request: HttpRequest,
        range: ByteRange,
    ) -> Result<BodyStream, Failure> {
        RequestChain::new(self, request).stream(range).await
    }
}
