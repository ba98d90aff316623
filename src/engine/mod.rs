//! Carries out everything that the window and the command line can ask of a profile.
//!
//! [`Engine`] is a facade over parts that each keep their own state. Their methods are the
//! commands, and [`Event`]s tell what happened. Dropping a method's future stops its waiting and
//! its requests, but a write that has begun always runs to its end.
//!
//! The parts have an order, and each imports only those that come after it. `tests/layers.rs`
//! states that order and enforces it.

mod address;
mod download;
mod error;
mod farms;
mod import;
mod ingest;
mod library;
mod maintenance;
mod media;
mod overview;
mod polling;
mod rows;
mod runtime;
mod search;
mod settings;
mod sync;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod watch;

use std::sync::Arc;

use futures::Stream;

pub use address::{looks_like_address, typed_url};
pub use error::{Error, FileError, Result};
pub use farms::{FarmStatus, FarmSync, FarmSyncResult, Farms, FollowMode};
pub use import::{ImportCounts, ImportMode, Imports, ListPreview, installed_readers};
pub use library::{
    AddressRepair, ArticlePage, Articles, Change, ChangeKind, ChangeStep, ChangeSummary, Changes,
    FeedChoice, FeedEdit, FeedPreview, FetchedPage, HighlightChange, LoadedArticle, Lookup,
    PageLists, RuleMatches, SubscribeOptions, Subscriptions, VersionDiff,
};
pub use maintenance::{Backups, Restored, restore};
#[cfg(test)]
pub use media::png;
pub use media::{ContentShade, FetchPolicy, Fit, ImageRequest, Media, Pixels, starts_with_markup};
pub use overview::{
    Explanation, FeedStatus, Overview, OverviewUpdate, Overviews, UpdateRequest, UpdateScope,
};
pub use polling::{CheckedFeed, HeldFeed, Refresh, Round};
pub use runtime::{
    Event, Profile, Progress, lock_for_background, lock_for_window, write_private_file,
};
pub use search::SearchIndex;
pub use settings::{DigestGroup, Export, ExportFormat, Keyring, Preferences, Sharing};
pub use sync::{
    AccountRemoval, AccountStatus, AccountSync, Accounts, FeedChange, RejectedChange, RemovalMode,
    SignIn, SyncCounts, SyncOutcome,
};
pub use watch::{Frontend, Presence, RefreshReport};

use self::{
    maintenance::Retention,
    polling::Polling,
    runtime::Runtime,
    settings::{Secrets, SystemKeyring},
};
use crate::{
    clock::Clock,
    model::{Settings, Time},
};
pub use crate::{
    exchange::ArticleFormat,
    fetch::{BodyStream, ByteRange, Login},
    store::{Delta, DeltaSubject, RequestTally, RestoreToken, Revision, StoreError},
};

#[derive(Clone)]
pub struct Engine(Arc<Parts>);

/// The parts of the engine. Each field is built only from the fields above it.
struct Parts {
    runtime: Runtime,
    search_index: SearchIndex,
    sharing: Sharing,
    preferences: Preferences,
    backups: Backups,
    retention: Retention,
    polling: Polling,
    articles: Articles,
    changes: Changes,
    subscriptions: Subscriptions,
    address_repair: AddressRepair,
    imports: Imports,
    farms: Farms,
    accounts: Accounts,
    media: Media,
    overviews: Overviews,
    /// Tells the polling loop whether the user is at the window. It is `None` until the window has
    /// said.
    presence: tokio::sync::watch::Sender<Option<Presence>>,
}

/// The services that the engine takes from the computer around it, and that tests replace.
pub struct SystemServices {
    pub clock: Clock,
    /// The store for passwords. With `None`, passwords are kept in files in the profile.
    pub keyring: Option<Arc<dyn Keyring>>,
}

impl Engine {
    /// Opens the profile, and also returns its settings, which a front needs before it shows
    /// anything. This function blocks, so call it off the async threads.
    pub fn open(profile: Profile) -> Result<(Self, Settings)> {
        let keyring = SystemKeyring::unless_switched_off();
        Self::open_in(profile, SystemServices { clock: Clock::system(), keyring })
    }

    pub fn open_in(profile: Profile, around: SystemServices) -> Result<(Self, Settings)> {
        let (runtime, settings) = Runtime::open(profile, around.clock)?;
        let secrets = Secrets::new(&runtime, around.keyring);
        let search_index = SearchIndex::new(&runtime);
        let sharing = Sharing::new(&runtime);
        let polling = Polling::new(&runtime, &secrets, &sharing);
        let articles = Articles::new(&runtime, &search_index);
        let changes = Changes::new(&runtime, &sharing, &search_index);
        let subscriptions = Subscriptions::new(&runtime, &secrets, &sharing, &changes);
        let imports = Imports::new(&runtime, &secrets, &sharing, &changes);
        let farms = Farms::new(&runtime, &sharing);
        let accounts = Accounts::new(&runtime, &secrets, &sharing);
        let parts = Parts {
            address_repair: AddressRepair::new(&runtime, &secrets, &changes),
            preferences: Preferences::new(&runtime, &sharing),
            backups: Backups::new(&runtime, &sharing),
            retention: Retention::new(&runtime, &secrets),
            media: Media::new(&runtime, &secrets, &articles),
            overviews: Overviews::new(&runtime, &polling, &accounts),
            runtime,
            search_index,
            sharing,
            polling,
            articles,
            changes,
            subscriptions,
            imports,
            farms,
            accounts,
            presence: tokio::sync::watch::Sender::new(None),
        };
        Ok((Self(Arc::new(parts)), settings))
    }

    pub fn profile(&self) -> &Profile {
        self.0.runtime.profile()
    }

    pub fn now(&self) -> Time {
        self.0.runtime.now()
    }

    /// Returns a stream of every event from now on. A listener that falls behind gets one `Changed`
    /// for all the changes that it missed, and still gets every notice.
    pub fn events(&self) -> impl Stream<Item = Event> + Send + use<> {
        self.0.runtime.events()
    }

    /// Does at once what the running engine does when another process writes to the profile.
    #[cfg(test)]
    pub fn notice_other_processes(&self) {
        self.0.runtime.notice_other_processes();
    }

    /// Waits until the changes and the checks that have been handed over are stored.
    pub async fn flush(&self) {
        tokio::join!(self.0.changes.flush(), self.0.polling.flush());
    }

    pub async fn release_memory(&self) {
        let release = |runtime: &Runtime| {
            runtime.store().shrink();
            crate::memory::release_freed();
        };
        self.0.runtime.blocking(release).await;
    }

    pub fn accounts(&self) -> &Accounts {
        &self.0.accounts
    }

    pub fn articles(&self) -> &Articles {
        &self.0.articles
    }

    pub fn backups(&self) -> &Backups {
        &self.0.backups
    }

    pub fn changes(&self) -> &Changes {
        &self.0.changes
    }

    pub fn farms(&self) -> &Farms {
        &self.0.farms
    }

    pub fn imports(&self) -> &Imports {
        &self.0.imports
    }

    pub fn media(&self) -> &Media {
        &self.0.media
    }

    pub fn address_repair(&self) -> &AddressRepair {
        &self.0.address_repair
    }

    pub fn overviews(&self) -> &Overviews {
        &self.0.overviews
    }

    pub fn preferences(&self) -> &Preferences {
        &self.0.preferences
    }

    pub fn search_index(&self) -> &SearchIndex {
        &self.0.search_index
    }

    pub fn sharing(&self) -> &Sharing {
        &self.0.sharing
    }

    pub fn subscriptions(&self) -> &Subscriptions {
        &self.0.subscriptions
    }
}
