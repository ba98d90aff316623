//! Describes accounts on sync servers, and the feeds that they check. The types that derive
//! `Serialize` are stored as JSON, so their fields need defaults and stable names.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use url::Url;

use super::{AccountId, Failure, Folder, PasswordTrouble, Time};

#[derive(Debug, Clone, PartialEq)]
pub struct Account {
    pub id: AccountId,
    /// The account's name, which is also that of its section in the sidebar.
    pub name: String,
    /// The base address of the server's API.
    pub url: Url,
    pub user: String,
    pub api: AccountApi,
    pub state: SyncState,
}

impl Account {
    /// Returns where the sidebar shows one of the account's folders.
    pub fn sidebar_path_of(&self, folder: &Folder) -> Folder {
        Folder::new([&self.name].into_iter().chain(folder.names()))
    }

    /// Returns the account's folder at a path in the sidebar, or `None` for a path
    /// outside the account's section.
    pub fn folder_at(&self, sidebar_path: &Folder) -> Option<Folder> {
        sidebar_path.rebased(&Folder::new([&self.name]), &Folder::default())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AccountKind {
    GoogleReader,
    Miniflux,
}

/// The API that an account uses, including how it logs in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AccountApi {
    GoogleReader,
    Miniflux,
    MinifluxKey,
}

impl AccountApi {
    pub fn kind(self) -> AccountKind {
        match self {
            Self::GoogleReader => AccountKind::GoogleReader,
            Self::Miniflux | Self::MinifluxKey => AccountKind::Miniflux,
        }
    }
}

/// What is remembered of an account's syncs.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SyncState {
    pub last_try: Option<Time>,
    pub last_success: Option<Time>,
    /// The last sync has not ended, because it is under way or was interrupted.
    pub is_unfinished: bool,
    /// The number of syncs in a row that have failed.
    pub failures: u32,
    pub fault: Option<AccountFault>,
    pub cursor: DownloadCursor,
    /// The time at which the server was found to be reinstalled or restored. It is cleared once the
    /// user has been told.
    pub reinstalled: Option<Time>,
    /// Miniflux's highest item number, and when that item arrived, in the server's Unix seconds.
    pub newest_item: Option<(u64, i64)>,
    /// The time of arrival and the id of the newest item at the end of the last whole sync.
    pub newest_known: Option<(i64, String)>,
    /// The latest change to any item's marks at the end of the last whole sync.
    pub latest_known_change: Option<Time>,
    /// The time at which the server's whole list of unread items was last compared with ours.
    pub unread_listed: Option<Time>,
    /// The error of FreshRSS's cached count of unread items when they were last listed, by the
    /// server's id of each feed.
    pub count_errors: BTreeMap<String, i64>,
    /// The number of starred articles in the account's feeds that the server does not have at all.
    pub stars_only_here: u32,
}

impl SyncState {
    /// Makes the next sync download everything again, for when the server's ids are no longer those
    /// that we know.
    pub fn forget_download(&mut self) {
        self.cursor = DownloadCursor::default();
        self.newest_item = None;
        self.newest_known = None;
        self.latest_known_change = None;
        self.unread_listed = None;
        self.count_errors.clear();
    }
}

/// How far the download of an account's items has come.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DownloadCursor {
    /// Everything before this time, by the server's clock, has been downloaded. It is `None` until
    /// the first download ends.
    pub complete_until: Option<Time>,
    /// The start time and the last id of a walk through the server's changes that has not ended.
    pub walk: Option<(Time, u64)>,
}

/// Where an unsent mark comes from, which decides whether it may overrule the server.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum MarkOrigin {
    #[default]
    User = 0,
    /// A rule or a feed's expiry made the mark.
    Automatic = 1,
    /// The mark was in the outbox of a restored backup, and may have been sent and undone since.
    Backup = 2,
}

/// The state of a star or a read mark that an item has lost on the server.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LostMark {
    /// The end of the sync accepts the loss, unless the server may have been restored.
    Noticed = 1,
    /// The user is asked. A star stays here meanwhile, and a read mark comes back with the stars.
    InQuestion = 2,
    /// The user has given the star up. Until the next sync ends, removing it and undoing that are
    /// not sent to the server.
    GivenUp = 3,
}

/// Why a sync or one of its requests failed. The `Display` text is only for the log.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum AccountFault {
    #[error(transparent)]
    Request(#[from] Failure),
    #[error("no API at that address")]
    NoApi,
    /// The server redirects to another place, which a login never follows.
    #[error("redirected elsewhere")]
    Redirected(Url),
    /// The API has worked at this address, and now something else answers there, or redirects.
    #[error("the API no longer answers at that address")]
    NoLongerAnswers(Option<Url>),
    #[error("the API is switched off")]
    ApiOff,
    #[error("the login is refused")]
    WrongLogin(LoginHint),
    /// The login works, but every later call is unauthorised, so something drops the header on the
    /// way.
    #[error("the Authorization header does not arrive")]
    HeaderDropped,
    /// A proxy or a login page has answered in the API's place.
    #[error("something else answered, with HTTP {status}")]
    Intercepted { status: u16 },
    /// The server has accepted a change, and does not show it.
    #[error("the change was not stored")]
    NotStored,
    /// Unsubscribing would delete starred articles that could not be fetched first.
    #[error("the feed's starred articles cannot be fetched")]
    StarsOutOfReach,
    #[error("the password cannot be read: {0:?}")]
    Password(PasswordTrouble),
    #[error("an answer that is not the API's")]
    Garbled,
    /// The server refused the request. `message` is its own, and may be empty.
    #[error("refused with HTTP {status}")]
    Refused { status: u16, message: String },
}

/// Which of a person's passwords a server wants.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LoginHint {
    Miniflux,
    FreshRss,
    Other,
    /// The password used to work, so it has probably been changed.
    Changed,
}

impl AccountFault {
    pub fn wants_password(&self) -> bool {
        matches!(self, Self::WrongLogin(_) | Self::Password(PasswordTrouble::NotStored))
    }

    /// Says whether the fault concerns only one request, so that others are still worth making.
    pub fn affects_one_request(&self) -> bool {
        matches!(
            self,
            Self::Refused { .. }
                | Self::Garbled
                | Self::NotStored
                | Self::StarsOutOfReach
                | Self::Request(Failure::Broken { .. } | Failure::TooLarge { .. })
        )
    }
}

/// When an account is synced next, and why.
#[derive(Debug, Clone, PartialEq)]
pub struct NextSync {
    /// This is `None` if no sync comes until the user does something.
    pub at: Option<Time>,
    pub wait: SyncWait,
}

/// What an account's next sync waits for.
#[derive(Debug, Clone, PartialEq)]
pub enum SyncWait {
    /// The account's last sync did not run to its end, or it has had none.
    Unfinished,
    /// The account has changes to send.
    Unsent,
    Interval,
    Away,
    Paused,
    /// The server has asked for a pause.
    Held,
    Trouble(AccountFault),
}

impl SyncWait {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Unfinished => "new",
            Self::Unsent => "unsent",
            Self::Interval => "interval",
            Self::Away => "away",
            Self::Paused => "paused",
            Self::Held => "retry-after",
            Self::Trouble(AccountFault::WrongLogin(_) | AccountFault::Password(_)) => "password",
            Self::Trouble(_) => "error",
        }
    }
}

/// A feed's link to an account on a sync server.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct AccountLink {
    pub account: AccountId,
    pub state: LinkState,
    /// The feed as the server has it, or `None` while the server does not have it.
    #[serde(default)]
    pub server_copy: Option<ServerCopy>,
    /// The server's reason for rejecting the last change to the feed, and how often it has done so.
    #[serde(default)]
    pub rejection: Option<(AccountFault, u8)>,
    /// The feed was polled from here before it joined, so it stays when it leaves the server.
    #[serde(default)]
    pub was_local: bool,
}

/// The state of a feed's link to an account.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LinkState {
    /// The feed belongs to the account, and everything is synced both ways.
    Synced,
    /// The feed was here before the account was. Its articles come from the server, and nothing is
    /// sent there until the user merges the two.
    AwaitingMerge,
    /// The feed is polled from here, whatever the server does.
    PolledHere,
    /// The server has lost the feed, so it is polled from here until the server has it again.
    LostByServer,
}

impl AccountLink {
    pub fn new(account: AccountId, state: LinkState) -> Self {
        Self { account, state, server_copy: None, rejection: None, was_local: false }
    }

    /// Says whether the feed's articles come from the account, so that it is not polled.
    pub fn supplies_articles(&self) -> bool {
        matches!(self.state, LinkState::Synced | LinkState::AwaitingMerge)
    }
}

/// A feed as the server last listed it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ServerCopy {
    pub id: String,
    /// The address is `None` from subscribing until the server next lists its feeds.
    pub url: Option<Url>,
    /// The title and folder that both sides last had. A difference from them is a change to pass
    /// on.
    pub synced_names: Option<FeedNames>,
    /// The state of the server's own checks, which only Miniflux's own API reports.
    pub report: Option<ServerReport>,
    /// The last time at which the feed was missing from the server's list while its articles were
    /// still there.
    pub hidden_at: Option<Time>,
    /// The server holds a login for the feed.
    #[serde(default)]
    pub has_secret: bool,
    /// The feed's first download has not ended. Rules and notifications leave its items alone.
    #[serde(default)]
    pub has_backlog: bool,
}

impl ServerCopy {
    pub fn new(id: String) -> Self {
        Self {
            id,
            url: None,
            synced_names: None,
            report: None,
            hidden_at: None,
            has_secret: false,
            has_backlog: true,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct FeedNames {
    pub title: String,
    pub folder: Folder,
}

/// What a server says about its own checks of a feed.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerReport {
    pub last_check: Option<Time>,
    pub next_check: Option<Time>,
    pub failures: u32,
    /// The server's own error message.
    pub error: String,
    pub is_disabled: bool,
}

impl ServerReport {
    /// Says whether the last check got a 401. Miniflux tells that only in its message.
    pub fn wants_login(&self) -> bool {
        self.failures > 0 && ["not authorized", "401"].iter().any(|sign| self.error.contains(sign))
    }
}

/// The reason that is shown for a feed which an account's server checks.
#[derive(Debug, Clone, PartialEq)]
pub struct ServerReason {
    /// The name of the account.
    pub account: String,
    pub state: ServerFeedState,
}

/// What a sync server is doing about a feed.
#[derive(Debug, Clone, PartialEq)]
pub enum ServerFeedState {
    /// The server's API says nothing about its checks.
    NotReported,
    Planned {
        last: Option<Time>,
    },
    /// The check is due, and the server has not got to it yet.
    Queued {
        last: Option<Time>,
    },
    Failing {
        failures: u32,
        error: String,
        last: Option<Time>,
    },
    /// The server has given up on the feed after too many failures, although it does not say so.
    Stopped {
        failures: u32,
        error: String,
        last: Option<Time>,
    },
    Disabled,
    /// The feed has yet to be subscribed on the server.
    Joining,
    /// The server leaves the feed out of its list, but still has its articles.
    Hidden,
    /// The feed was subscribed both here and there, and the user is offered to merge the two.
    Duplicate,
    /// What the server finds comes here with the next sync.
    Sync(SyncWait),
}

impl ServerFeedState {
    pub fn code(&self) -> &'static str {
        match self {
            Self::NotReported => "server-untold",
            Self::Planned { .. } => "server",
            Self::Queued { .. } => "server-queued",
            Self::Failing { .. } => "server-error",
            Self::Stopped { .. } => "server-stopped",
            Self::Disabled => "server-disabled",
            Self::Joining => "server-joining",
            Self::Hidden => "server-hidden",
            Self::Duplicate => "server-duplicate",
            Self::Sync(_) => "server-sync",
        }
    }
}
