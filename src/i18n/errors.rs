//! What went wrong, in a sentence that names the cause.

use super::{Describe, format, t};
use crate::{
    engine::{Error, FarmStatus, FileTrouble, StoreError},
    model::{Failure, FeedFault, Reason},
};

/// An ambiguous name lists no more feeds than this.
const TITLES_NAMED: usize = 5;

impl Describe for Failure {
    fn describe(&self) -> String {
        match self {
            Self::Unresolved { host } => t!("failure-unresolved", host = host),
            Self::Unreachable { host, .. } => t!("failure-unreachable", host = host),
            Self::Tls { .. } | Self::NoTls { .. } => t!("failure-tls"),
            Self::Proxy { .. } => t!("failure-proxy"),
            Self::ProxyVariable { name } => t!("failure-proxy-variable", name = name),
            Self::Internal => t!("failure-internal"),
            Self::Timeout => t!("failure-timeout"),
            Self::Broken { .. } => t!("failure-broken"),
            Self::Status { code } => status(*code),
            Self::TooLarge { limit } => t!("failure-too-large", limit = format::size(*limit)),
            Self::TooManyRedirects => t!("failure-too-many-redirects"),
            Self::BadRedirect => t!("failure-bad-redirect"),
            Self::PrivateAddress { host } => t!("failure-private-address", host = host),
            Self::HostHeld { host, until } => {
                t!(
                    "failure-host-held",
                    host = host,
                    moment = format::moment(*until, crate::clock::now())
                )
            }
            Self::Local { .. } => t!("failure-local"),
            Self::NotAFeed { fault: FeedFault::Empty } => t!("failure-empty"),
            Self::NotAFeed { fault: FeedFault::WebPage } => t!("failure-web-page"),
            Self::NotAFeed { fault: FeedFault::UnknownFormat } => t!("failure-not-a-feed"),
            Self::NotAFeed { fault: FeedFault::Malformed } => t!("failure-malformed"),
            Self::NotAFeed { fault: FeedFault::TooDeep } => t!("failure-too-deep"),
            Self::NotAList { web_page: true } => t!("failure-farm-web-page"),
            Self::NotAList { web_page: false } => t!("failure-farm-not-a-list"),
            Self::HugeList => t!("failure-farm-huge"),
            Self::EmptyList => t!("failure-farm-empty"),
        }
    }
}

fn status(code: u16) -> String {
    match code {
        401 => t!("failure-status-login"),
        403 => t!("failure-status-forbidden"),
        404 => t!("failure-status-not-found"),
        410 => t!("failure-status-gone"),
        429 => t!("failure-status-too-many"),
        500.. => t!("failure-status-server", code = code),
        _ => t!("failure-status-other", code = code),
    }
}

impl Describe for FileTrouble {
    fn describe(&self) -> String {
        match self {
            Self::Missing => t!("file-missing"),
            Self::Denied => t!("file-denied"),
            Self::DiskFull => t!("file-disk-full"),
            Self::IsFolder => t!("file-is-folder"),
            Self::NotAFile => t!("cli-file-not-ordinary"),
            Self::Other(detail) => detail.clone(),
        }
    }
}

impl Describe for StoreError {
    fn describe(&self) -> String {
        match self {
            Self::DiskFull => t!("store-disk-full"),
            Self::Unwritable => t!("store-unwritable"),
            Self::Busy => t!("store-busy"),
            Self::Damaged { detail } => t!("store-damaged", detail = detail),
            Self::Newer { format } => t!("store-newer", format = *format),
            Self::NotABackup => t!("store-not-a-backup"),
            Self::Other { detail } => t!("store-other", detail = detail),
        }
    }
}

impl Describe for Error {
    fn describe(&self) -> String {
        let shown = |path: &std::path::Path| path.display().to_string();
        match self {
            Self::NoHome => t!("error-no-home"),
            Self::Store(error) => error.describe(),
            Self::Reading { path, trouble } => {
                t!("error-reading", path = shown(path), cause = trouble.describe())
            }
            Self::Writing { path, trouble } => {
                t!("error-writing", path = shown(path), cause = trouble.describe())
            }
            Self::InsideProfile(path) => t!("error-inside-profile", path = shown(path)),
            Self::InUse => t!("error-in-use"),
            Self::Restored => t!("error-restored"),
            Self::Password(trouble) => Reason::Password(*trouble).describe(),
            Self::BadAddress => t!("error-bad-address"),
            Self::Request { url, failure } => {
                let sentence = t!("error-request", url = url.as_str(), cause = failure.describe());
                failure
                    .detail()
                    .map_or_else(|| sentence.clone(), |detail| format!("{sentence} ({detail})"))
            }
            Self::NoFeedOnPage => t!("error-no-feed-on-page"),
            Self::AlreadySubscribed { title } => t!("error-already-subscribed", title = title),
            Self::NoSuchFeed(text) => t!("error-no-such-feed", text = text),
            Self::AmbiguousFeed { text, titles } => t!(
                "error-ambiguous-feed",
                text = text,
                count = titles.len(),
                titles = format::list(&titles[..titles.len().min(TITLES_NAMED)])
            ),
            Self::NoSuchArticle(id) => t!("error-no-such-article", id = id.to_string()),
            Self::NoSuchRule(id) => t!("error-no-such-rule", id = id.to_string()),
            Self::EmptyRule => t!("error-empty-rule"),
            Self::List(fault) => fault.describe(),
            Self::NoSuchFarm => t!("error-no-such-farm"),
            Self::AlreadyFollowed { name } => t!("error-already-followed", name = name),
            Self::NoFarmListsFeed => t!("error-no-farm-lists-feed"),
            Self::FarmRefuses { name } => t!("error-farm-refuses", name = name),
            Self::BadArchive => t!("error-bad-archive"),
            Self::NoArticleLink => t!("error-no-article-link"),
            Self::NoMainText => t!("error-no-main-text"),
            Self::BadProxy => t!("error-bad-proxy"),
            Self::PasswordInProxy => t!("error-password-in-proxy"),
            Self::Listening { address, detail } => {
                t!("error-listening", address = address, detail = detail)
            }
        }
    }
}

/// Why a farm is not being asked now. Its interval is Betimes's rule, not the user's choice.
pub fn farm_reason(status: &FarmStatus) -> String {
    match &status.decision.reason {
        Reason::Interval { .. } => t!("farm-reason-interval"),
        Reason::Gone => t!("farm-reason-gone"),
        Reason::Error { failure, .. } => t!("farm-reason-error", cause = failure.describe()),
        other => other.describe(),
    }
}
