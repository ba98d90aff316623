//! One async handle on a profile, shared by the window and the command line.
//!
//! Methods are the commands, and [`Event`]s tell what happened. Dropping a method's future cancels it.

mod address;
mod archive;
mod changes;
mod check;
mod claims;
mod commit;
mod digest;
mod errands;
mod error;
mod events;
mod farm_sync;
mod farms;
mod ingest;
mod instance;
mod lists;
mod logins;
mod organise;
mod overview;
mod pictures;
mod profile;
mod reading;
mod refresh;
mod subscribe;
mod upkeep;
mod watch;
mod workers;

use std::{
    collections::{HashMap, HashSet},
    num::NonZero,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
    time::Instant,
};

use chrono::SubsecRound;
use tokio::sync::{Notify, Semaphore, broadcast};

pub use address::looks_like_address;
pub use changes::Changes;
pub use digest::DigestGroup;
pub use error::{Error, FileTrouble, Result};
pub use events::{Event, Progress};
pub use farm_sync::{FarmStatus, FarmSync, SyncResult};
pub use instance::claim_window;
pub use lists::{Export, ExportFormat, ListPreview};
pub use organise::FeedEdit;
pub use overview::{Explanation, FeedStatus, Overview};
pub use pictures::Pixels;
pub use profile::Profile;
pub use reading::{Page, Reading};
pub use refresh::{Checked, Held, Refresh, Report};
pub use subscribe::{Choice, Lookup, Preview, Subscribed};
pub use upkeep::{restore, write_file};

use self::workers::{Priority, Workers};
use crate::{
    fetch::Fetcher,
    model::{FarmId, FeedId, Settings, Time},
    store::{Db, Slot, Store},
};
pub use crate::{
    fetch::Login,
    store::{RequestTally, StoreError},
};

/// Checks between their claim and their commit. Bounds memory and open files.
const CHECKS_AT_ONCE: usize = 64;

#[derive(Clone)]
pub struct Engine(Arc<Shared>);

struct Shared {
    profile: Profile,
    store: Store,
    fetcher: Fetcher,
    /// As last read from the profile.
    seed: AtomicU64,
    events: broadcast::Sender<Event>,
    /// Wakes the watcher: some next check may have moved.
    replan: Notify,
    /// There may be full text or images to fetch.
    errands_due: Notify,
    check_slots: Semaphore,
    /// One for each core, for parsing and decoding.
    worker_slots: Semaphore,
    workers: Workers,
    /// For what the window reads again after every change.
    followers: Workers,
    /// Bulk work then gives way to drawing.
    has_window: AtomicBool,
    /// Keeps a burst of checks from opening a thread and a connection each.
    lookups: Semaphore,
    commits: commit::Queue,
    activity: Mutex<Activity>,
    /// Bytes added to the image cache since it was last trimmed.
    cache_growth: AtomicU64,
}

/// What this process is doing just now.
#[derive(Default)]
struct Activity {
    /// True once the feed's request has started.
    queued: HashMap<FeedId, bool>,
    syncing: HashSet<FarmId>,
    progress: Progress,
    last_answer: Option<Instant>,
}

impl Engine {
    /// Blocks. Also gives the settings, which a front needs before it shows anything.
    pub fn open(profile: Profile) -> Result<(Self, Settings)> {
        profile.create()?;
        let store = Store::open(&profile.database(), &profile.copies())?;
        let (settings, seed) =
            store.read(|db| Result::Ok((db.settings()?, db.value(Slot::Seed)?)))?;
        let seed = seed.map_or_else(|| store.write(new_seed), Ok)?;
        let fetcher = Fetcher::new(profile.gate());
        fetcher.set_proxy(settings.proxy.clone());
        let engine = Self(Arc::new(Shared {
            profile,
            store,
            fetcher,
            seed: AtomicU64::new(seed),
            events: broadcast::channel(256).0,
            replan: Notify::new(),
            errands_due: Notify::new(),
            check_slots: Semaphore::new(CHECKS_AT_ONCE),
            workers: Workers::default(),
            followers: Workers::default(),
            has_window: AtomicBool::new(false),
            worker_slots: Semaphore::new(
                std::thread::available_parallelism().map_or(2, NonZero::get).min(8),
            ),
            lookups: Semaphore::new(2),
            commits: commit::Queue::default(),
            activity: Mutex::default(),
            cache_growth: AtomicU64::new(0),
        }));
        Ok((engine, settings))
    }

    pub fn profile(&self) -> &Profile {
        &self.0.profile
    }

    /// Runs blocking work off the async threads.
    async fn blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> T {
        let engine = self.clone();
        match tokio::task::spawn_blocking(move || work(&engine))
            .await
            .map_err(tokio::task::JoinError::try_into_panic)
        {
            Ok(result) => result,
            Err(Ok(panic)) => std::panic::resume_unwind(panic),
            // The runtime is shutting down, and will drop this task too.
            Err(Err(_)) => std::future::pending().await,
        }
    }

    /// Like `blocking`, for work that takes much CPU or memory.
    async fn computing<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> T {
        let _slot = self.0.worker_slots.acquire().await;
        self.working(|shared| &shared.workers, work).await
    }

    /// Goes through `blocking`, so that a runtime that is shutting down waits for the work.
    async fn working<T: Send + 'static>(
        &self,
        workers: fn(&Shared) -> &Workers,
        work: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> T {
        let has_window = self.0.has_window.load(Ordering::Relaxed);
        let priority = if has_window { Priority::Low } else { Priority::Usual };
        let engine = self.clone();
        self.blocking(move |own| workers(&own.0).run(priority, move || work(&engine))).await
    }

    async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(Db<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.blocking(|engine| engine.0.store.read(work)).await
    }

    /// A large read that is repeated often, and that nobody is waiting for.
    async fn reread<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self, Db<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let read = |engine: &Self| engine.0.store.read(|db| work(engine, db));
        self.working(|shared| &shared.followers, read).await
    }

    async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(Db<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.blocking(|engine| engine.0.store.write(work).inspect(|_| engine.emit(Event::Changed)))
            .await
    }

    /// A write that may change the list of subscriptions, or when they are checked.
    async fn reorganise<T: Send + 'static>(
        &self,
        work: impl FnOnce(Db<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.blocking(|engine| engine.0.store.write(work).inspect(|_| engine.list_changed())).await
    }

    fn activity(&self) -> MutexGuard<'_, Activity> {
        self.0.activity.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn seed(&self) -> u64 {
        self.0.seed.load(Ordering::Relaxed)
    }

    fn seed_for(&self, feed: FeedId) -> u64 {
        self.seed() ^ (feed.0 as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

/// Another process may have made one meanwhile.
fn new_seed(db: Db<'_>) -> Result<u64> {
    let seed = db.value(Slot::Seed)?.unwrap_or_else(|| fastrand::u64(..));
    db.set_value(Slot::Seed, &seed)?;
    Ok(seed)
}

/// In whole seconds, as times are stored.
pub fn now() -> Time {
    chrono::Utc::now().trunc_subsecs(0)
}
