//! Describes why a request gave no usable answer. Failures are stored untranslated.

use serde::{Deserialize, Serialize};

use super::{PageFault, Time};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Failure {
    /// The host name has no address.
    #[error("{host} has no address")]
    Unresolved { host: String },
    /// No connection could be made.
    #[error("cannot connect to {host}: {detail}")]
    Unreachable { host: String, detail: String },
    #[error("TLS: {detail}")]
    Tls { detail: String },
    #[error("certificate: {detail}")]
    Certificate { fault: CertificateFault, detail: String },
    /// The port answered, but not with TLS.
    #[error("no TLS service: {detail}")]
    NoTls { detail: String },
    /// The proxy setting is wrong, or the proxy is dead or wants a login.
    #[error("proxy: {detail}")]
    Proxy { detail: String },
    #[error("timed out")]
    Timeout,
    /// The connection broke, or the body could not be decompressed.
    #[error("broken answer: {detail}")]
    Broken { detail: String },
    #[error("HTTP {code}")]
    Status { code: u16 },
    /// The server wants proof of a browser, by a script or a puzzle.
    #[error("bot challenge, HTTP {code}")]
    Challenge { code: u16 },
    #[error("over {limit} bytes")]
    TooLarge { limit: u64 },
    #[error("too many redirects")]
    TooManyRedirects,
    /// A redirect has no target, or one that is not `http` or `https`.
    #[error("unusable redirect")]
    BadRedirect,
    /// Public content named a loopback or private address.
    #[error("{host} is a private address")]
    PrivateAddress { host: String },
    /// No request was made, because the host had asked for a pause.
    #[error("{host} is held until {until}")]
    HostHeld { host: String, until: Time },
    /// The profile's lock files or a temporary file could not be written.
    #[error("local files: {detail}")]
    Local { detail: String },
    /// A fault in Betimes itself cut the check short.
    #[error("the check panicked")]
    Internal,
    /// No request was made, because this environment variable names a proxy that cannot be used.
    #[error("{name} cannot be used")]
    ProxyVariable { name: String },
    #[error("not a feed: {fault:?}")]
    NotAFeed { fault: FeedFault },
    /// A followed page gave no articles.
    #[error("unreadable page: {fault:?}")]
    Page { fault: PageFault },
    /// A farm answered with something other than its list.
    #[error("not a list")]
    NotAList { web_page: bool },
    /// A farm's list is past the limits.
    #[error("the list is too large")]
    HugeList,
    /// A farm lists no feed.
    #[error("the list is empty")]
    EmptyList,
}

impl Failure {
    /// Says whether the failure could just as well mean that this computer is offline.
    pub fn may_be_offline(&self) -> bool {
        matches!(self, Self::Unresolved { .. } | Self::Unreachable { .. })
    }

    /// Says whether a stalled network, or one that puts its login page in every site's place, would
    /// cause this failure too.
    pub fn may_be_network_fault(&self) -> bool {
        self.may_be_offline()
            || self.may_be_a_login_page()
            || matches!(self, Self::Timeout | Self::Broken { .. })
    }

    /// Says whether something other than the site may have answered.
    pub fn may_be_a_login_page(&self) -> bool {
        matches!(
            self,
            Self::NotAFeed { fault: FeedFault::WebPage }
                | Self::PrivateAddress { .. }
                | Self::Tls { .. }
                | Self::NoTls { .. }
                | Self::Certificate { .. }
        )
    }

    /// Says whether the failure comes from this computer's way to the internet, which is a proxy or
    /// a network's login page.
    pub fn is_proxy_or_portal(&self) -> bool {
        matches!(self, Self::Proxy { .. } | Self::ProxyVariable { .. } | Self::Status { code: 511 })
    }

    /// Says whether a followed page was received, and its articles were not found on it.
    pub fn is_unmatched_page(&self) -> bool {
        matches!(self, Self::Page { fault } if fault.is_about_content())
    }

    /// Says whether the feed may now be at another address.
    pub fn may_have_moved(&self) -> bool {
        matches!(self, Self::Status { code: 404 | 410 } | Self::NotAFeed { .. })
    }

    /// Says whether the failure is transient. It then says nothing about what was requested, which
    /// is worth requesting again.
    pub fn is_transient(&self) -> bool {
        self.may_be_offline()
            || self.is_proxy_or_portal()
            || matches!(
                self,
                Self::HostHeld { .. }
                    | Self::Timeout
                    | Self::Local { .. }
                    | Self::Status { code: 429 | 502..=504 }
            )
    }

    /// Says whether a later request may succeed, as after a server's error or a login page.
    pub fn may_mend(&self) -> bool {
        self.is_transient()
            || self.may_be_network_fault()
            || matches!(
                self,
                Self::Status { code: 408 | 500.. }
                    | Self::Page { fault: PageFault::RobotsUnavailable }
            )
    }

    /// Returns what the system or a library said, untranslated.
    pub fn detail(&self) -> Option<&str> {
        match self {
            Self::Unreachable { detail, .. }
            | Self::Tls { detail }
            | Self::Certificate { fault: CertificateFault::WrongName, detail }
            | Self::NoTls { detail }
            | Self::Proxy { detail }
            | Self::Broken { detail }
            | Self::Local { detail } => Some(detail),
            _ => None,
        }
    }

    pub fn status(&self) -> Option<u16> {
        match self {
            Self::Status { code } | Self::Challenge { code } => Some(*code),
            _ => None,
        }
    }
}

/// Why a document could not be read as a feed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FeedFault {
    Empty,
    WebPage,
    /// The document is neither RSS, Atom nor JSON Feed.
    UnknownFormat,
    /// The document is a feed, but it is beyond repair.
    Malformed,
    TooDeep,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CertificateFault {
    Expired,
    NotYetValid,
    WrongName,
    SelfSigned,
    UnknownIssuer,
}

/// Why a feed's password could not be read, so that no request was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PasswordTrouble {
    /// The keyring is locked, and its prompt was dismissed or is unanswered.
    Locked,
    /// No keyring can be reached, as under cron or ssh.
    NoKeyring,
    /// The password is stored nowhere, as after a restore on another computer.
    NotStored,
}
