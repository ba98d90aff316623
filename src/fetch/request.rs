//! Describes a request, and the limits that apply to each kind of request.

use std::fmt;
use std::fs::File;
use std::sync::Arc;
use std::time::Duration;

use futures::future::BoxFuture;
pub use reqwest::Method;
use reqwest::header::{self, HeaderValue};
use reqwest::{Client, RequestBuilder};
use url::Url;

use crate::model::{Blame, CacheLifetime, Failure, Validators};

const MB: u64 = 1_000_000;

/// A callback that takes the bytes received so far, and the total if the server gave one.
type OnProgress = Box<dyn FnMut(u64, Option<u64>) + Send>;

/// A callback that may forbid a request to an address. It may make requests of its own.
pub type Permission = Arc<dyn Fn(Url) -> BoxFuture<'static, Result<(), Failure>> + Send + Sync>;

pub struct HttpRequest {
    pub url: Url,
    pub kind: RequestKind,
    pub validators: Validators,
    /// The cache lifetime of the last response, which a 304 need not repeat.
    pub cache: Option<CacheLifetime>,
    /// With `None`, the user name and password in `url` are used, if it has any.
    pub login: Option<Login>,
    /// The feed, page or list whose content named `url`, or `None` if the user typed it.
    pub named_by: Option<Url>,
    /// The page to name in `Referer`. Only its origin is sent.
    pub referer: Option<Url>,
    /// Who is to blame for the feed's refusals so far, if it has any.
    pub blame: Option<Blame>,
    /// This is asked before the first hop and before each redirect.
    pub permission: Option<Permission>,
    /// This callback runs when the gate lets the first hop through.
    pub on_start: Option<Box<dyn FnOnce() + Send>>,
    pub on_progress: Option<OnProgress>,
    /// The file that takes the body of a download as it comes. The response then has no content.
    pub save_to: Option<File>,
    pub call: Option<ApiCall>,
}

/// The parts that make a request a call to an API. Any status then counts as a response, with its
/// body. A redirect is returned without a body and is not followed, unless it only upgrades to
/// `https`.
#[derive(Default)]
pub struct ApiCall {
    pub method: Method,
    pub headers: Vec<(&'static str, String)>,
    pub body: String,
}

impl HttpRequest {
    pub fn new(url: Url, kind: RequestKind) -> Self {
        Self {
            url,
            kind,
            validators: Validators::default(),
            cache: None,
            login: None,
            named_by: None,
            referer: None,
            blame: None,
            permission: None,
            on_start: None,
            on_progress: None,
            save_to: None,
            call: None,
        }
    }

    /// Builds the part of the message that is made the same way for every hop.
    pub(super) fn message(&self, client: &Client) -> RequestBuilder {
        let Self { url, kind, validators, referer, call, .. } = self;
        let message = match call {
            Some(ApiCall { method, headers, body }) => {
                let message = headers
                    .iter()
                    .fold(client.request(method.clone(), url.clone()), |message, (name, value)| {
                        message.header(*name, value)
                    });
                if body.is_empty() { message } else { message.body(body.clone()) }
            }
            None => client.get(url.clone()),
        };
        // Only pages need permission. A followed one is polled as a feed is, but must come as HTML.
        let wanted = if self.permission.is_some() { RequestKind::Page } else { *kind };
        let mut message = message.header(header::ACCEPT, wanted.accept()).header(
            header::ACCEPT_ENCODING,
            if matches!(kind, RequestKind::Download | RequestKind::Episode) {
                "identity"
            } else {
                "gzip, br"
            },
        );
        for (name, value) in [
            (header::IF_NONE_MATCH, &validators.etag),
            (header::IF_MODIFIED_SINCE, &validators.last_modified),
        ] {
            if let Some(Ok(value)) = value.as_deref().map(HeaderValue::from_bytes) {
                message = message.header(name, value);
            }
        }
        if let Some(page) = referer {
            message = message.header(header::REFERER, page.origin().ascii_serialization() + "/");
        }
        message
    }
}

/// What a request is for, which sets its limits and its treatment at the gate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RequestKind {
    Feed,
    Page,
    List,
    Icon,
    /// An image of the open article. It is exempt from the spacing, but not from holds.
    Image,
    /// An image that nobody is waiting for.
    Prefetch,
    /// A farm's archive, which may take any time as long as data keeps coming.
    Archive,
    /// A file that the user saves, of any size. Its service is free again once the download has
    /// begun.
    Download,
    /// A part of the episode that is playing. It is exempt from the spacing, but not from holds, and
    /// its service is free again once the body has begun.
    Episode,
    /// A call to the user's own sync server. It is exempt from the spacing, but not from holds.
    Account,
}

impl RequestKind {
    /// Says whether such requests follow one another closely, and so share a connection.
    pub(super) fn comes_in_bursts(self) -> bool {
        matches!(self, Self::Image | Self::Episode | Self::Account)
    }

    /// Returns the largest allowed body in bytes, both on the wire and after decompression.
    pub(super) fn size_limit(self) -> u64 {
        match self {
            Self::Icon => 2 * MB,
            Self::Image | Self::Prefetch => 20 * MB,
            Self::Feed | Self::Page | Self::List | Self::Account => 64 * MB,
            Self::Archive => 512 * MB,
            Self::Episode => 2000 * MB,
            Self::Download => u64::MAX,
        }
    }

    pub(super) fn accept(self) -> &'static str {
        match self {
            Self::Feed => {
                "application/atom+xml, application/rss+xml, application/feed+json, \
                 application/xml;q=0.9, text/xml;q=0.9, text/html;q=0.5, */*;q=0.4"
            }
            Self::Page => "text/html, application/xhtml+xml, */*;q=0.8",
            Self::Icon | Self::Image | Self::Prefetch => {
                "image/webp, image/png, image/jpeg, image/gif, */*;q=0.5"
            }
            Self::List | Self::Archive | Self::Download | Self::Episode | Self::Account => "*/*",
        }
    }
}

/// A user name and password for HTTP Basic authentication.
#[derive(Clone, PartialEq, Eq)]
pub struct Login {
    pub user: String,
    pub password: String,
}

impl Login {
    /// Removes the user name and password from `url`, and returns them.
    pub fn take_from(url: &mut Url) -> Option<Self> {
        if url.username().is_empty() && url.password().is_none() {
            return None;
        }
        let decode = |text| percent_encoding::percent_decode_str(text).decode_utf8_lossy().into();
        let login =
            Self { user: decode(url.username()), password: decode(url.password().unwrap_or("")) };
        url.set_password(None).and(url.set_username("")).ok()?;
        Some(login)
    }
}

impl fmt::Debug for Login {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Login").field("user", &self.user).finish_non_exhaustive()
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Timing {
    /// The least time between the starts of two requests to one service.
    pub spacing: Duration,
    /// The time allowed for connecting. It is shorter than `silence`, so that a host that cannot be
    /// reached is told from a mute one.
    pub connect: Duration,
    /// The time for which a server may send nothing.
    pub silence: Duration,
    /// The time allowed for all hops together, without the waits at the gate.
    pub total: Duration,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            spacing: Duration::from_secs(1),
            connect: Duration::from_secs(25),
            silence: Duration::from_secs(30),
            total: Duration::from_mins(2),
        }
    }
}

/// Says whether a login for `home` may be sent to `target`. That needs the same host and port, or
/// that host's upgrade to `https`.
pub fn login_may_follow(home: &Url, target: &Url) -> bool {
    let same_port = home.port_or_known_default() == target.port_or_known_default();
    home.host() == target.host()
        && match (home.scheme(), target.scheme()) {
            ("http", "https") => same_port || target.port().is_none(),
            (from, to) => from == to && same_port,
        }
}
