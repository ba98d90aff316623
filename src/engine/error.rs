//! Defines the errors that say why a command could not be carried out.

use std::{
    io,
    path::{Path, PathBuf},
};

use url::Url;

use crate::{
    exchange::ListFault,
    model::{
        AccountFault, ArticleId, Failure, FullTextFault, HighlightId, PasswordTrouble, RuleId,
    },
    parse::platform_feeds::Unanswered,
    store::{BadArchive, StoreError},
};

pub type Result<T> = std::result::Result<T, Error>;

/// The reason why a command failed. `Display` is for the log, so it names no address or title; the
/// user gets the wording in `i18n`.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("no home folder")]
    NoHome,
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("cannot read {path:?}: {trouble}")]
    Reading { path: PathBuf, trouble: FileError },
    #[error("cannot write {path:?}: {trouble}")]
    Writing { path: PathBuf, trouble: FileError },
    /// Writing to this path would destroy the profile's database.
    #[error("{0:?} is part of the profile")]
    InsideProfile(PathBuf),
    /// A damaged database cannot be replaced while another process has it open.
    #[error("the profile is in use")]
    InUse,
    #[error("cannot change the entry that starts Betimes at login: {0:?}")]
    StartAtLogin(FileError),
    /// The change was meant for the library as it was before a restore.
    #[error("the profile has been restored meanwhile")]
    Restored,
    #[error("the password cannot be read: {0:?}")]
    Password(PasswordTrouble),
    #[error("not a web address")]
    BadAddress,
    #[error("a mail address")]
    MailAddress,
    #[error("the platform names no feed: {0:?}")]
    Platform(Unanswered),
    #[error("request to {} failed: {failure}", url.host_str().unwrap_or_default())]
    Request { url: Box<Url>, failure: Failure },
    #[error("the page names no feed")]
    NoFeedOnPage,
    #[error("the feed's site is not known")]
    NoSite,
    #[error("the site names the same feed")]
    SameAddress,
    #[error("already subscribed")]
    AlreadySubscribed { title: String },
    #[error("no such feed")]
    NoSuchFeed(String),
    #[error("several feeds match")]
    AmbiguousFeed { text: String, titles: Vec<String> },
    #[error("no article {0}")]
    NoSuchArticle(ArticleId),
    #[error("article {article} has no version {number}")]
    NoSuchVersion { article: ArticleId, number: u32 },
    /// A download gave a web page, such as a login form, in place of an episode or a video.
    #[error("the download is a web page")]
    PageInPlaceOfFile,
    /// The disk filled up during an import, whose earlier batches are stored.
    #[error("the disk filled up during the import")]
    ImportFilledDisk,
    #[error("no highlight {0}")]
    NoSuchHighlight(HighlightId),
    #[error("the text is not in article {0}")]
    TextNotInArticle(ArticleId),
    #[error("no rule {0}")]
    NoSuchRule(RuleId),
    #[error("the rule is empty")]
    EmptyRule,
    #[error("no such tag")]
    NoSuchTag(String),
    #[error("unusable list: {0:?}")]
    List(ListFault),
    #[error("no such farm")]
    NoSuchFarm,
    #[error("already followed")]
    AlreadyFollowed { name: String },
    #[error("no farm lists the feed")]
    NoFarmListsFeed,
    #[error("the farm gives no archives")]
    FarmRefuses { name: String },
    #[error("the farm has no archive yet")]
    NoArchiveYet { name: String },
    #[error("no such account")]
    NoSuchAccount(String),
    #[error("several accounts match")]
    AmbiguousAccount { names: Vec<String> },
    #[error("another account has that name")]
    AccountNameTaken(String),
    #[error("the server at {}: {fault}", url.host_str().unwrap_or_default())]
    Server { url: Box<Url>, fault: Box<AccountFault> },
    /// The command works only on a feed that is polled from here, and an account syncs this one.
    #[error("an account keeps the feed")]
    CheckedByServer { title: String, account: String },
    /// The feed cannot move to an account, because a feed's password is never handed to a server.
    #[error("the feed has a login")]
    FeedHasLogin { title: String },
    /// The subscription cannot move to an account, because a server reads only feeds.
    #[error("the subscription is to a page")]
    PageStaysHere { title: String },
    #[error("the selector finds no articles")]
    SelectorFindsNothing(String),
    #[error("unusable archive")]
    BadArchive,
    #[error("the article has no link")]
    NoArticleLink,
    #[error("the page is no full text: {0:?}")]
    NoFullText(FullTextFault),
    #[error("the page has lost most of its text")]
    PageShortened,
    /// Something else answered in the place of the article's page, as a network's login page does.
    #[error("the page is not the article's")]
    OtherPage,
    #[error("a round of checks panicked")]
    RoundPanicked,
    #[error("unusable proxy")]
    BadProxy,
    /// The proxy's address holds a password, which is refused because settings are stored, shown
    /// and backed up.
    #[error("the proxy holds a password")]
    PasswordInProxy,
    #[error("cannot listen on {address}: {detail}")]
    Listening { address: String, detail: String },
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("missing")]
    Missing,
    #[error("permission denied")]
    Denied,
    #[error("the disk is full")]
    DiskFull,
    #[error("a folder")]
    IsFolder,
    /// The path names a device or a pipe.
    #[error("not an ordinary file")]
    NotAFile,
    #[error("{0}")]
    Other(String),
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Self::Denied,
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            io::ErrorKind::IsADirectory => Self::IsFolder,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl Error {
    pub(super) fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |error| Self::Reading { path: path.to_owned(), trouble: error.into() }
    }

    pub(super) fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |error| Self::Writing { path: path.to_owned(), trouble: error.into() }
    }

    pub(super) fn requesting(url: &Url) -> impl FnOnce(Failure) -> Self {
        |failure| Self::Request { url: Box::new(url.clone()), failure }
    }

    pub(super) fn of_server(url: &Url) -> impl FnOnce(AccountFault) -> Self {
        |fault| Self::Server { url: Box::new(url.clone()), fault: Box::new(fault) }
    }

    /// Returns whether a user name and password might make the request succeed.
    pub fn wants_login(&self) -> bool {
        matches!(self, Self::Request { failure: Failure::Status { code: 401 }, .. })
    }
}

impl From<ListFault> for Error {
    fn from(fault: ListFault) -> Self {
        Self::List(fault)
    }
}

impl From<BadArchive> for Error {
    fn from(_: BadArchive) -> Self {
        Self::BadArchive
    }
}
