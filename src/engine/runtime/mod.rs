//! Provides what every part of the engine needs: the profile, the network, the clock and threads.
//!
//! Work leaves the async threads in one of three ways:
//!
//! - [`Runtime::blocking`] is for files and queries. `read` and `write` add a transaction.
//! - [`Runtime::compute`] is for work that keeps a core busy, and runs a few jobs at a time.
//! - A part's own [`Queue`] is for work whose order matters.

mod clock_jumps;
mod events;
mod files;
mod instance;
mod locks;
mod paths;
mod scheduling_context;
mod temp_files;
mod workers;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

pub use clock_jumps::{clock_needs_observing, observe_clock};
pub use events::{Event, Progress};
pub use files::{create_private_folder, replaceable, write_file, write_private_file};
pub use instance::{lock_for_background, lock_for_window};
pub use locks::{InUse, Lock, LockGuard};
pub use paths::Profile;
pub use scheduling_context::{Absence, SchedulingContext};
pub use temp_files::TempFolder;
pub use workers::Queue;

use self::{events::Listeners, workers::Pool};
use super::error::Result;
use crate::{
    clock::Clock,
    fetch::Fetcher,
    model::{Settings, Time},
    store::{Db, Store},
};

#[derive(Clone)]
pub struct Runtime(Arc<RuntimeState>);

struct RuntimeState {
    profile: Profile,
    store: Store,
    /// This lock is held in shared mode, so that no other process replaces the database file while
    /// it is open here.
    in_use: InUse,
    fetcher: Fetcher,
    clock: Clock,
    listeners: Arc<Listeners>,
    /// Wakes the polling loop when the time of some next check may have moved.
    replan: Notify,
    /// Wakes the prefetching loop when there may be full text or images to fetch.
    prefetch: Notify,
    pool: Pool,
    /// The store's `Revision::foreign` when it was last looked at.
    foreign_revision: Mutex<Option<i64>>,
}

impl Runtime {
    /// Opens the profile's store, and returns its settings too. This function blocks, so call it
    /// off the async threads.
    pub fn open(profile: Profile, clock: Clock) -> Result<(Self, Settings)> {
        if !profile.database().exists() {
            profile.create()?;
        }
        // A profile that cannot be written to can still be read.
        let in_use = profile.mark_in_use();
        profile.remove_abandoned_temp_files();
        let migrating = profile.protect_temp_files();
        let listeners = Arc::<Listeners>::default();
        let observers = Arc::clone(&listeners);
        let store = Store::open(&profile.database(), &profile.copies())?
            .with_clock(clock.clone())
            .with_observer(move |delta| observers.send(&Event::Changed(Arc::new(delta))));
        drop(migrating);
        let (settings, seed) = store.read(|db| Result::Ok((db.settings()?, db.seed()?)))?;
        if seed == 0 {
            store.write(|db| Result::Ok(db.ensure_seed()?))?;
        }
        let fetcher = Fetcher::new(profile.gate(), clock.clone());
        fetcher.set_proxy(settings.proxy.clone());
        let shared = RuntimeState {
            profile,
            store,
            in_use,
            fetcher,
            clock,
            listeners,
            replan: Notify::new(),
            prefetch: Notify::new(),
            pool: Pool::new(),
            foreign_revision: Mutex::default(),
        };
        Ok((Self(Arc::new(shared)), settings))
    }

    pub fn profile(&self) -> &Profile {
        &self.0.profile
    }

    /// Returns the store. Its methods block, so call them off the async threads.
    pub fn store(&self) -> &Store {
        &self.0.store
    }

    pub fn in_use(&self) -> &InUse {
        &self.0.in_use
    }

    pub fn fetcher(&self) -> &Fetcher {
        &self.0.fetcher
    }

    pub fn clock(&self) -> &Clock {
        &self.0.clock
    }

    pub fn now(&self) -> Time {
        self.0.clock.now()
    }

    pub fn replan(&self) -> &Notify {
        &self.0.replan
    }

    pub fn prefetch(&self) -> &Notify {
        &self.0.prefetch
    }

    /// Tells the background work that subscriptions or settings have changed.
    pub fn wake_all(&self) {
        self.0.replan.notify_one();
        self.0.prefetch.notify_one();
    }

    /// Gives the fetcher the proxy in the stored settings, which another process or a restore may
    /// have changed. This function blocks, so call it off the async threads.
    pub fn apply_stored_proxy(&self) -> Result<()> {
        self.0.fetcher.set_proxy(self.0.store.read(|db| Result::Ok(db.settings()?.proxy))?);
        Ok(())
    }

    /// Tells the fronts and the background work if another process has written to the database since
    /// the last call. This function blocks, so call it off the async threads.
    pub fn notice_other_processes(&self) {
        let revision = self.0.store.revision().ok().map(|revision| revision.foreign);
        if std::mem::replace(&mut *lock(&self.0.foreign_revision), revision) != revision {
            self.apply_stored_proxy().ok();
            self.emit(Event::ChangedElsewhere);
            self.wake_all();
        }
    }

    /// Runs work that waits for files or queries on a thread where it may block.
    pub async fn blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> T {
        let runtime = self.clone();
        let done = tokio::task::spawn_blocking(move || work(&runtime)).await;
        match done.map_err(tokio::task::JoinError::try_into_panic) {
            Ok(result) => result,
            Err(Ok(panic)) => std::panic::resume_unwind(panic),
            // The async runtime is shutting down, and will drop this task too.
            Err(Err(_)) => std::future::pending().await,
        }
    }

    /// Runs work that keeps a core busy on the engine's own pool of threads.
    pub async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> T {
        let runtime = self.clone();
        self.0.pool.run(move || work(&runtime)).await
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(Db<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.blocking(|runtime| runtime.store().read(work)).await
    }

    /// Runs `work` in a write transaction. Like any commit, it announces what it has changed.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(Db<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.blocking(|runtime| runtime.store().write(work)).await
    }
}

/// Locks a mutex even if it is poisoned, because what the engine's mutexes guard stays sound when a
/// holder panics.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
