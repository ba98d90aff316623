//! Why a command could not be carried out.

use std::{
    io,
    path::{Path, PathBuf},
};

use url::Url;

use crate::{
    exchange::ListFault,
    model::{ArticleId, Failure, RuleId},
    store::{BadArchive, StoreError},
};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, Clone, PartialEq)]
pub enum Error {
    NoHome,
    Store(StoreError),
    Reading {
        path: PathBuf,
        trouble: FileTrouble,
    },
    Writing {
        path: PathBuf,
        trouble: FileTrouble,
    },
    /// Writing there would destroy the profile.
    InsideProfile(PathBuf),
    BadAddress,
    Request {
        url: Box<Url>,
        failure: Failure,
    },
    NoFeedOnPage,
    AlreadySubscribed {
        title: String,
    },
    NoSuchFeed(String),
    AmbiguousFeed {
        text: String,
        titles: Vec<String>,
    },
    NoSuchArticle(ArticleId),
    NoSuchRule(RuleId),
    EmptyRule,
    List(ListFault),
    NoSuchFarm,
    AlreadyFollowed {
        name: String,
    },
    NoFarmListsFeed,
    FarmRefuses {
        name: String,
    },
    BadArchive,
    NoArticleLink,
    NoMainText,
    BadProxy,
    /// Settings are stored, shown and backed up, so they hold no password.
    PasswordInProxy,
    Listening {
        address: String,
        detail: String,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum FileTrouble {
    Missing,
    Denied,
    DiskFull,
    IsFolder,
    /// A device or a pipe.
    NotAFile,
    Other(String),
}

impl From<io::Error> for FileTrouble {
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

    /// Whether a user name and password might help.
    pub fn wants_login(&self) -> bool {
        matches!(self, Self::Request { failure: Failure::Status { code: 401 }, .. })
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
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
