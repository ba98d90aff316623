//! Why a request gave no usable answer. Stored untranslated.

use serde::{Deserialize, Serialize};

use super::Time;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Failure {
    /// The host name has no address.
    Unresolved {
        host: String,
    },
    /// No connection could be made.
    Unreachable {
        host: String,
        detail: String,
    },
    Tls {
        detail: String,
    },
    /// The proxy setting is wrong, or the proxy refused.
    Proxy {
        detail: String,
    },
    Timeout,
    /// The connection broke, or the body could not be decompressed.
    Broken {
        detail: String,
    },
    Status {
        code: u16,
    },
    TooLarge {
        limit: u64,
    },
    TooManyRedirects,
    /// A redirect with no target, or one that is not `http` or `https`.
    BadRedirect,
    /// Public content named a loopback or private address.
    PrivateAddress {
        host: String,
    },
    /// No request was made: the host asked for a pause.
    HostHeld {
        host: String,
        until: Time,
    },
    /// The profile's lock files or a temporary file could not be written.
    Local {
        detail: String,
    },
    NotAFeed {
        fault: FeedFault,
    },
    /// A farm answered with something else than its list.
    NotAList {
        web_page: bool,
    },
    /// A farm's list is past the limits.
    HugeList,
    /// A farm lists no feed.
    EmptyList,
}

impl Failure {
    /// Whether it could just as well mean that this computer is offline.
    pub fn may_be_offline(&self) -> bool {
        matches!(self, Self::Unresolved { .. } | Self::Unreachable { .. })
    }

    /// What the system or a library said, untranslated.
    pub fn detail(&self) -> Option<&str> {
        match self {
            Self::Unreachable { detail, .. }
            | Self::Tls { detail }
            | Self::Proxy { detail }
            | Self::Broken { detail }
            | Self::Local { detail } => Some(detail),
            _ => None,
        }
    }

    pub fn status(&self) -> Option<u16> {
        match self {
            Self::Status { code } => Some(*code),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FeedFault {
    Empty,
    WebPage,
    /// Neither RSS, Atom nor JSON Feed.
    UnknownFormat,
    /// A feed, but beyond repair.
    Malformed,
    TooDeep,
}
