//! Accounts on sync servers, and the feeds that they keep. All of it is stored as JSON, so fields
//! need defaults and stable names.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use url::Url;

use super::{AccountId, Failure, Folder, PasswordTrouble, Time};

#[derive(Debug, Clone, PartialEq)]
pub struct Account {
    pub id: AccountId,
    /// Also the name of its section in the sidebar.
    pub name: String,
    /// The base of its API.
    pub url: Url,
    pub user: String,
    pub api: Api,
    pub state: SyncState,
}

impl Account {
    /// Where the sidebar shows one of its folders.
    pub fn place_of(&self, folder: &Folder) -> Folder {
        Folder::new([&self.name].into_iter().chain(folder.names()))
    }

    /// The folder of its own that a place in the sidebar is, if the place is in its section.
    pub fn folder_at(&self, place: &Folder) -> Option<Folder> {
        place.rebased(&Folder::new([&self.name]), &Folder::default())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AccountKind {
    GoogleReader,
    Miniflux,
}

/// A kind, with the way in which it takes the secret.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Api {
    GoogleReader,
    Miniflux,
    MinifluxKey,
}

impl Api {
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
    /// The last sync has not ended: it is under way, or was interrupted.
    pub is_unfinished: bool,
    /// In a row.
    pub failures: u32,
    pub fault: Option<AccountFault>,
    pub cursor: Cursor,
    /// When the server was found to be reinstalled or restored, until the user has been told.
    pub reinstalled: Option<Time>,
    /// Miniflux's highest item number, and when that item arrived, in the server's Unix seconds.
    pub newest_item: Option<(u64, i64)>,
    /// When the server's whole list of unread items was last compared with ours.
    pub unread_listed: Option<Time>,
    /// By feed, how far FreshRSS's cached count of unread items was off when it was last listed.
    pub count_errors: BTreeMap<String, i64>,
    /// How many starred articles of the account's feeds the server does not have at all.
    pub stars_only_here: u32,
}

impl SyncState {
    /// For when the server's ids are no longer those that we know.
    pub fn forget_download(&mut self) {
        (self.cursor, self.newest_item, self.unread_listed) = (Cursor::default(), None, None);
        self.count_errors.clear();
    }
}

/// How far the download has come.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Cursor {
    /// By the server's clock: everything before it is here. `None` until the first download ends.
    pub complete_until: Option<Time>,
    /// For a walk through the changes that has not ended: when it began, and the last id that it took.
    pub walk: Option<(Time, u64)>,
}

/// Where an unsent mark comes from, which decides whether it may overrule the server.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum MarkOrigin {
    #[default]
    User = 0,
    /// A rule or a feed's expiry made it.
    Automatic = 1,
    /// It was in the outbox of a restored backup, and may have been sent and undone since.
    Backup = 2,
}

/// The state of a star that an article keeps although its item has lost it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LostStar {
    /// The end of the sync removes it, unless there are too many.
    Noticed = 1,
    /// It stays until the user has decided.
    InQuestion = 2,
}

/// Why a sync or one of its requests came to nothing. `Display` is for the log.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum AccountFault {
    #[error(transparent)]
    Request(#[from] Failure),
    #[error("no API at that address")]
    NoApi,
    /// A login never follows a redirect to another place.
    #[error("redirected elsewhere")]
    Redirected(Url),
    #[error("the API is switched off")]
    ApiOff,
    #[error("the login is refused")]
    WrongLogin(LoginHint),
    /// The login works and nothing else does.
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
    /// With the server's own words, which may be none.
    #[error("refused with HTTP {status}")]
    Refused { status: u16, words: String },
}

/// Which of a person's passwords a server wants.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LoginHint {
    Miniflux,
    FreshRss,
    Other,
    /// It used to work.
    Changed,
}

impl AccountFault {
    pub fn wants_password(&self) -> bool {
        matches!(self, Self::WrongLogin(_) | Self::Password(PasswordTrouble::NotStored))
    }

    /// Whether it is about that one request, so that others are still worth making.
    pub fn spares_others(&self) -> bool {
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
    /// `None` until the user does something.
    pub at: Option<Time>,
    pub wait: SyncWait,
}

#[derive(Debug, Clone, PartialEq)]
pub enum SyncWait {
    /// It has not been synced to the end.
    Unfinished,
    /// There are changes to send.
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

/// What a feed has to do with an account.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Remote {
    pub account: AccountId,
    pub tie: Tie,
    /// `None` while the server does not have it.
    #[serde(default)]
    pub copy: Option<ServerCopy>,
    /// Why the server would not take the last change, and how often it has said so.
    #[serde(default)]
    pub rebuff: Option<(AccountFault, u8)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tie {
    /// It is the account's, and everything goes both ways.
    Joined,
    /// It was here before the account was. Articles come from the server, and nothing goes there
    /// until the user merges the two.
    Offered,
    /// It is polled from here, whatever the server does.
    Apart,
    /// A reinstalled server lacks it. It is polled from here until the server has it again.
    Lost,
}

impl Remote {
    pub fn new(account: AccountId, tie: Tie) -> Self {
        Self { account, tie, copy: None, rebuff: None }
    }

    /// Whether its articles come from the account, so that it is not polled.
    pub fn serves(&self) -> bool {
        matches!(self.tie, Tie::Joined | Tie::Offered)
    }
}

/// A feed as the server last listed it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ServerCopy {
    pub id: String,
    /// `None` between subscribing and the next list.
    pub url: Option<Url>,
    /// What both sides last had. A difference from it is a change to pass on.
    pub agreed: Option<FeedNames>,
    /// Only Miniflux's own API gives one.
    pub report: Option<ServerReport>,
    /// When it was last missing from the list while its articles were still there.
    pub hidden_at: Option<Time>,
    /// The server holds a login for it.
    #[serde(default)]
    pub has_secret: bool,
}

impl ServerCopy {
    pub fn new(id: String) -> Self {
        Self { id, url: None, agreed: None, report: None, hidden_at: None, has_secret: false }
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
    /// A sentence of the server's.
    pub error: String,
    pub is_disabled: bool,
}

/// A reason for a feed that an account keeps.
#[derive(Debug, Clone, PartialEq)]
pub struct Served {
    /// Its name.
    pub account: String,
    pub state: OnServer,
}

#[derive(Debug, Clone, PartialEq)]
pub enum OnServer {
    /// The API says nothing about checks.
    Untold,
    Planned {
        last: Option<Time>,
    },
    /// Its time has come, and the server has not got to it.
    Queued {
        last: Option<Time>,
    },
    Failing {
        failures: u32,
        error: String,
        last: Option<Time>,
    },
    /// The server has given up, and does not say so.
    Stopped {
        failures: u32,
        error: String,
        last: Option<Time>,
    },
    Disabled,
    /// It has yet to be subscribed there.
    Joining,
    Hidden,
    /// It is offered for merging.
    Duplicate,
    /// What the server finds comes here with the next sync.
    Sync(SyncWait),
}

impl OnServer {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Untold => "server-untold",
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
