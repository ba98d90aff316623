//! Takes the lock files that keep two processes from doing one job twice. The system releases them
//! when a process dies, so a killed process leaves none held.

use std::{
    fs::{self, File, TryLockError},
    sync::Mutex,
    time::Duration,
};

use chrono::TimeDelta;

use super::{Profile, lock};
use crate::{
    engine::error::{Error, Result},
    model::{AccountId, FarmId, FeedId, Time},
};

/// A task that waits for a lock tries it again this often.
const RETRY: Duration = Duration::from_millis(50);
/// Checks pause for this long after one could not be stored, because repeating it would only cost
/// the publisher.
const REST: TimeDelta = TimeDelta::minutes(30);
/// The date of this file, which lies among the lock files, is the end of that pause.
const REST_FILE: &str = "rest";

/// One of the profile's lock files.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lock {
    /// Held from before the feed is requested until the answer is stored.
    Feed(FeedId),
    /// Held while the farm's list is requested and stored.
    Farm(FarmId),
    /// Held while the account is synced, removed, or subscribes to a feed.
    Account(AccountId),
    /// Held while an icon is loaded. Icons whose hashes start with the same byte share a lock.
    Icons(u8),
    /// Held by the one process that fetches full text and images in advance.
    Prefetch,
    /// Held by the one process that fetches the pictures of starred and tagged articles.
    KeptPictures,
    /// Held while the search index is written.
    SearchIndex,
    /// Held while the share file and the automatic copy of the list are written.
    Lists,
    /// Held by the profile's one window, or by the process that runs in its place.
    Window,
    /// Shared by a process that holds `Window` with none open, and will make way for a launch.
    Background,
    /// Shared by a window for as long as it polls, so that the user's absence ends with it.
    Attended,
    /// Shared by every process that has the profile open.
    InUse,
    /// Shared by every process that is using a temporary file in the profile.
    TempFiles,
    /// Shared by every process that serves the list and the digest.
    Serving,
    /// Shared by the process that serves them on this port.
    ServingPort(u16),
    /// Held for the moment in which [`Profile::is_locked`] tests another lock.
    Probe,
}

impl Lock {
    /// Other releases may run on the same profile, so these names must not change.
    fn file_name(self) -> String {
        match self {
            Self::Feed(id) => format!("feed-{id}"),
            Self::Farm(id) => format!("farm-{id}"),
            Self::Account(id) => format!("account-{id}"),
            Self::Icons(first_byte) => format!("icon-{first_byte:02x}"),
            Self::Prefetch => "errands".into(),
            Self::KeptPictures => "pictures".into(),
            Self::SearchIndex => "search-index".into(),
            Self::Lists => "lists".into(),
            Self::Window => "window".into(),
            Self::Background => "background".into(),
            Self::Attended => "attended".into(),
            Self::InUse => "in-use".into(),
            Self::TempFiles => "drafts".into(),
            Self::Serving => "serving".into(),
            Self::ServingPort(port) => format!("serving-{port}"),
            Self::Probe => "probe".into(),
        }
    }
}

/// Holds a [`Lock`] until it is dropped.
#[derive(Debug)]
pub struct LockGuard {
    _file: File,
}

/// This process's share of [`Lock::InUse`]. It is empty where the profile cannot be written to.
#[derive(Debug)]
pub struct InUse(Mutex<Option<LockGuard>>);

impl Profile {
    fn open_lock_file(&self, name: &str) -> Result<File> {
        let path = self.locks().join(name);
        let file = File::options().create(true).append(true).read(true).open(path);
        file.map_err(Error::writing(self.folder()))
    }

    /// Waits for the lock. It polls rather than blocks, so that waiting holds no thread and can be
    /// cancelled.
    pub(in crate::engine) async fn lock(&self, which: Lock) -> Result<LockGuard> {
        loop {
            if let Some(guard) = self.try_lock(which)? {
                return Ok(guard);
            }
            tokio::time::sleep(RETRY).await;
        }
    }

    pub(in crate::engine) fn lock_blocking(&self, which: Lock) -> Result<LockGuard> {
        let file = self.open_lock_file(&which.file_name())?;
        file.lock().map_err(Error::writing(self.folder()))?;
        Ok(LockGuard { _file: file })
    }

    /// Takes the lock, or returns `None` while somebody else holds it.
    pub(in crate::engine) fn try_lock(&self, which: Lock) -> Result<Option<LockGuard>> {
        let file = self.open_lock_file(&which.file_name())?;
        match file.try_lock() {
            Ok(()) => Ok(Some(LockGuard { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(Error::writing(self.folder())(error)),
        }
    }

    /// Takes the lock in shared mode, which tells other processes what this one is doing without
    /// keeping them from doing it too.
    pub(in crate::engine) fn lock_shared(&self, which: Lock) -> Result<LockGuard> {
        let file = self.open_lock_file(&which.file_name())?;
        file.lock_shared().map_err(Error::writing(self.folder()))?;
        Ok(LockGuard { _file: file })
    }

    /// Returns whether any process holds the lock.
    pub(in crate::engine) fn is_locked(&self, which: Lock) -> bool {
        if !self.locks().join(which.file_name()).exists() {
            return false;
        }
        // The only test is to take the lock for a moment. Tests take turns, because otherwise one
        // could mistake another for a holder.
        let _turn = self.lock_blocking(Lock::Probe);
        let attempt = self.try_lock(which);
        matches!(attempt, Ok(None))
    }

    /// Tells other processes that this one has the profile open, for as long as the result is kept.
    pub(super) fn mark_in_use(&self) -> InUse {
        InUse(Mutex::new(self.create().and_then(|()| self.lock_shared(Lock::InUse)).ok()))
    }

    /// Runs `work` while no other process has the profile open, and fails if one has. `own` is this
    /// process's share of the lock, which is given up meanwhile.
    pub(in crate::engine) fn alone<T>(
        &self,
        own: Option<&InUse>,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let mut own = own.map(|own| lock(&own.0));
        if let Some(own) = &mut own {
            **own = None;
        }
        let result = match self.try_lock(Lock::InUse) {
            Ok(Some(_alone)) => work(),
            Ok(None) => Err(Error::InUse),
            Err(error) => Err(error),
        };
        if let Some(own) = &mut own {
            **own = Some(self.lock_shared(Lock::InUse)?);
        }
        result
    }

    /// Pauses checks because one could not be stored. The end of the pause is kept as an empty
    /// file's date, which can be written even to a full disk.
    pub(in crate::engine) fn start_rest(&self, now: Time) {
        let until = (now + REST).into();
        self.open_lock_file(REST_FILE).map(|file| file.set_modified(until)).ok();
    }

    pub(in crate::engine) fn end_rest(&self) {
        fs::remove_file(self.locks().join(REST_FILE)).ok();
    }

    pub(super) fn storage_retry_at(&self, now: Time) -> Option<Time> {
        let until = Time::from(fs::metadata(self.locks().join(REST_FILE)).ok()?.modified().ok()?);
        (now < until && until <= now + REST).then_some(until)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_tests_of_a_lock_do_not_take_each_other_for_its_holder() {
        let folder = tempfile::tempdir().unwrap();
        let profile = Profile::locate(Some(folder.path().into())).unwrap();
        profile.create().unwrap();
        let serving = profile.lock_shared(Lock::Serving).unwrap();
        assert!(profile.is_locked(Lock::Serving));
        drop(serving);

        // This lock has never been held, so no child process of another test can have inherited it.
        profile.open_lock_file(&Lock::Attended.file_name()).unwrap();
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| assert!((0..2_000).all(|_| !profile.is_locked(Lock::Attended))));
            }
        });
    }
}
