//! Everything that the window and the command line can ask of a profile.
//!
//! [`Engine`] is a facade over parts that each keep their own state. Their methods are the
//! commands, and [`Event`]s tell what happened. Dropping a method's future stops its waiting and
//! its requests, but a write that has begun always runs to its end.

mod accounts;
mod address;
mod download;
mod error;
mod farms;
mod library;
mod media;
mod moving;
mod overview;
mod polling;
mod profile;
mod rows;
mod runtime;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod watch;

use std::sync::Arc;

use futures::Stream;

pub use accounts::{AccountStatus, AccountSync, Accounts, Parting, SignIn, SyncOutcome, Synced};
pub use address::{looks_like_address, typed_url};
pub use error::{Error, FileTrouble, Result};
pub use farms::{FarmStatus, FarmSync, Farms, Imported, Imports, ListPreview, SyncResult};
pub use library::{
    Articles, Change, Changes, Choice, Comparison, Deed, FeedEdit, Filing, Lookup, Mending, Page,
    Preview, Reading, Step, Subscriptions, Summary, Trial,
};
#[cfg(test)]
pub use media::png;
pub use media::{Fit, Ink, Media, Pixels, Wanted};
pub use moving::readers_nearby;
pub use overview::{Explanation, FeedStatus, Overview, OverviewUpdate, Overviews};
pub use polling::{Checked, Held, Refresh, Round};
pub use profile::{
    Backups, DigestGroup, Export, ExportFormat, Keyring, Preferences, Restored, Sharing, restore,
};
pub use runtime::{Event, Profile, Progress, claim_background, claim_window, write_private_file};
pub use watch::{Presence, Report};

use self::{
    polling::Polling,
    profile::{Retention, Secrets, SystemKeyring},
    runtime::Runtime,
};
use crate::{
    clock::Clock,
    model::{Settings, Time},
};
pub use crate::{
    exchange::ArticleFormat,
    fetch::Login,
    store::{RequestTally, Revision, StoreError},
};

#[derive(Clone)]
pub struct Engine(Arc<Parts>);

/// Each is built from those above it.
struct Parts {
    runtime: Runtime,
    sharing: Sharing,
    preferences: Preferences,
    backups: Backups,
    retention: Retention,
    polling: Polling,
    articles: Articles,
    changes: Changes,
    subscriptions: Subscriptions,
    mending: Mending,
    imports: Imports,
    farms: Farms,
    accounts: Accounts,
    media: Media,
    overviews: Overviews,
    /// From the window to the polling loop. `None` until the window has said.
    presence: tokio::sync::watch::Sender<Option<Presence>>,
}

/// What the engine takes from the computer around it, and tests replace.
pub struct Surroundings {
    pub clock: Clock,
    /// `None` keeps passwords in the profile.
    pub keyring: Option<Arc<dyn Keyring>>,
}

impl Engine {
    /// Blocks. Also gives the settings, which a front needs before it shows anything.
    pub fn open(profile: Profile) -> Result<(Self, Settings)> {
        let keyring = SystemKeyring::unless_switched_off();
        Self::open_in(profile, Surroundings { clock: Clock::system(), keyring })
    }

    pub fn open_in(profile: Profile, around: Surroundings) -> Result<(Self, Settings)> {
        let (runtime, settings) = Runtime::open(profile, around.clock)?;
        let secrets = Secrets::new(&runtime, around.keyring);
        let sharing = Sharing::new(&runtime);
        let polling = Polling::new(&runtime, &secrets, &sharing);
        let articles = Articles::new(&runtime);
        let changes = Changes::new(&runtime, &sharing);
        let subscriptions = Subscriptions::new(&runtime, &secrets, &sharing, &changes);
        let imports = Imports::new(&runtime, &secrets, &sharing, &changes);
        let farms = Farms::new(&runtime, &sharing);
        let accounts = Accounts::new(&runtime, &secrets, &sharing);
        let parts = Parts {
            mending: Mending::new(&runtime, &secrets, &changes),
            preferences: Preferences::new(&runtime, &sharing),
            backups: Backups::new(&runtime, &sharing),
            retention: Retention::new(&runtime, &secrets),
            media: Media::new(&runtime, &secrets, &articles),
            overviews: Overviews::new(&runtime, &polling, &accounts),
            runtime,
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

    /// Every event from now on. A listener that falls behind gets `Changed` for those it missed.
    pub fn events(&self) -> impl Stream<Item = Event> + Send + use<> {
        self.0.runtime.events()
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

    pub fn mending(&self) -> &Mending {
        &self.0.mending
    }

    pub fn overviews(&self) -> &Overviews {
        &self.0.overviews
    }

    pub fn preferences(&self) -> &Preferences {
        &self.0.preferences
    }

    pub fn sharing(&self) -> &Sharing {
        &self.0.sharing
    }

    pub fn subscriptions(&self) -> &Subscriptions {
        &self.0.subscriptions
    }
}
