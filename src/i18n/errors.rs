//! Words each error as a sentence that names the cause.

use super::{Describe, format, t};
use crate::{
    engine::{Error, FarmStatus, FileError, StoreError},
    model::{FullTextFault, QueryFault, Reason},
};

/// The error for an ambiguous name lists no more feeds than this.
const TITLES_NAMED: usize = 5;

impl Describe for FullTextFault {
    fn describe(&self) -> String {
        match self {
            Self::NoText => t!("error-no-main-text"),
            Self::NotAPage => t!("full-text-not-a-page"),
            Self::ConsentPage => t!("full-text-consent-page"),
            Self::LoginPage => t!("full-text-login-page"),
            Self::BotCheck => t!("full-text-bot-check"),
            Self::HomePage => t!("full-text-home-page"),
            Self::NotFound => t!("full-text-not-found"),
            Self::OtherSubject => t!("full-text-other-subject"),
            Self::Shorter => t!("full-text-shorter"),
            Self::LacksPicture => t!("full-text-lacks-picture"),
        }
    }
}

impl Describe for FileError {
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

impl Describe for QueryFault {
    fn describe(&self) -> String {
        match self {
            Self::NoValue(key) => t!("query-no-value", operator = *key),
            Self::UnknownState(text) => t!("query-unknown-state", text = text),
            Self::BadDate(text) => t!("query-bad-date", text = text),
            Self::TooLong => t!("query-too-long", most = Self::MOST_PARTS),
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
            Self::StartAtLogin(trouble) => {
                t!("background-login-failed", cause = trouble.describe())
            }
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
            Self::MailAddress => t!("error-mail-address"),
            Self::Platform(unanswered) => unanswered.describe(),
            Self::NoFeedOnPage => t!("error-no-feed-on-page"),
            Self::NoSite => t!("error-no-site"),
            Self::SameAddress => t!("error-same-address"),
            Self::AlreadySubscribed { title } => t!("error-already-subscribed", title = title),
            Self::NoSuchFeed(text) => t!("error-no-such-feed", text = text),
            Self::AmbiguousFeed { text, titles } => t!(
                "error-ambiguous-feed",
                text = text,
                count = titles.len(),
                titles = format::list(&titles[..titles.len().min(TITLES_NAMED)])
            ),
            Self::NoSuchArticle(id) => t!("error-no-such-article", id = id.to_string()),
            Self::NoSuchHighlight(id) => t!("error-no-such-highlight", id = id.to_string()),
            Self::TextNotInArticle(id) => t!("error-text-not-in-article", id = id.to_string()),
            Self::NoSuchRule(id) => t!("error-no-such-rule", id = id.to_string()),
            Self::PageInPlaceOfFile => t!("error-page-in-place-of-file"),
            Self::ImportFilledDisk => t!("error-import-filled-disk"),
            Self::EmptyRule => t!("error-empty-rule"),
            Self::NoSuchTag(name) => t!("error-no-such-tag", name = name),
            Self::List(fault) => fault.describe(),
            Self::NoSuchFarm => t!("error-no-such-farm"),
            Self::AlreadyFollowed { name } => t!("error-already-followed", name = name),
            Self::NoArchiveYet { name } => t!("error-no-archive-yet", name = name),
            Self::NoFarmListsFeed => t!("error-no-farm-lists-feed"),
            Self::FarmRefuses { name } => t!("error-farm-refuses", name = name),
            Self::NoSuchAccount(text) => t!("error-no-such-account", text = text),
            Self::AmbiguousAccount { names } => {
                t!("error-ambiguous-account", names = format::list(names))
            }
            Self::AccountNameTaken(name) => t!("error-account-name-taken", name = name),
            Self::Server { url, fault } => t!(
                "cli-about",
                name = url.host_str().unwrap_or_default(),
                sentence = fault.describe()
            ),
            Self::CheckedByServer { title, account } => {
                t!("error-served", title = title, account = account)
            }
            Self::FeedHasLogin { title } => t!("error-login-stays-here", title = title),
            Self::PageStaysHere { title } => t!("error-page-stays-here", title = title),
            Self::SelectorFindsNothing(selector) => {
                t!("error-selector-finds-nothing", selector = selector)
            }
            Self::BadArchive => t!("error-bad-archive"),
            Self::NoArticleLink => t!("error-no-article-link"),
            Self::NoSuchVersion { article, number } => {
                t!("error-no-such-version", id = article.to_string(), number = number.to_string())
            }
            Self::PageShortened => t!("error-page-shortened"),
            Self::OtherPage => t!("error-other-page"),
            Self::RoundPanicked => t!("error-round-panicked"),
            Self::NoFullText(fault) => fault.describe(),
            Self::BadProxy => t!("error-bad-proxy"),
            Self::PasswordInProxy => t!("error-password-in-proxy"),
            Self::Listening { address, detail } => {
                t!("error-listening", address = address, detail = detail)
            }
        }
    }
}

/// Says why a farm is not being asked now. A feed's wording would not do, since a farm's interval
/// is Betimes's rule and not the user's choice.
pub fn farm_reason(status: &FarmStatus) -> String {
    match &status.decision.reason {
        Reason::Interval { .. } => t!("farm-reason-interval"),
        Reason::Gone => t!("farm-reason-gone"),
        Reason::Error { failure, .. } => t!("farm-reason-error", cause = failure.describe()),
        other => other.describe(),
    }
}
