//! Lock files that keep two processes from doing one job twice. A killed process leaves none held.

use std::{
    fs::{self, File, TryLockError},
    sync::{Mutex, PoisonError},
    time::Duration,
};

use chrono::TimeDelta;

use super::Profile;
use crate::{
    engine::error::{Error, Result},
    model::Time,
};

const RETRY: Duration = Duration::from_millis(50);
/// After a check could not be stored, since repeating it would only cost the publisher.
const REST: TimeDelta = TimeDelta::minutes(30);

/// Held until dropped.
#[derive(Debug)]
pub struct Claim {
    _lock: File,
}

/// Empty where the profile cannot be written to.
#[derive(Debug)]
pub struct InUse(Mutex<Option<Claim>>);

impl Profile {
    fn claim_file(&self, job: &str) -> Result<File> {
        let path = self.claims().join(job);
        let file = File::options().create(true).append(true).read(true).open(path);
        file.map_err(Error::writing(self.folder()))
    }

    /// Polls rather than blocks, so that waiting holds no thread and can be cancelled.
    pub(in crate::engine) async fn claim(&self, job: &str) -> Result<Claim> {
        loop {
            if let Some(claim) = self.try_claim(job)? {
                return Ok(claim);
            }
            tokio::time::sleep(RETRY).await;
        }
    }

    pub(in crate::engine) fn claim_blocking(&self, job: &str) -> Result<Claim> {
        let file = self.claim_file(job)?;
        file.lock().map_err(Error::writing(self.folder()))?;
        Ok(Claim { _lock: file })
    }

    /// `None` while somebody else holds it.
    pub(in crate::engine) fn try_claim(&self, job: &str) -> Result<Option<Claim>> {
        let file = self.claim_file(job)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Claim { _lock: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(Error::writing(self.folder())(error)),
        }
    }

    /// Says that this process is doing `job`, without keeping others from doing it too.
    pub(in crate::engine) fn mark(&self, job: &str) -> Result<Claim> {
        let file = self.claim_file(job)?;
        file.lock_shared().map_err(Error::writing(self.folder()))?;
        Ok(Claim { _lock: file })
    }

    pub(in crate::engine) fn is_marked(&self, job: &str) -> bool {
        self.claims().join(job).exists() && matches!(self.try_claim(job), Ok(None))
    }

    /// Every process that has the profile open holds this, in shared mode.
    pub(super) fn mark_in_use(&self) -> InUse {
        InUse(Mutex::new(self.create().and_then(|()| self.mark("in-use")).ok()))
    }

    /// Runs `work` while no other process has the profile open. `own` is this process's mark.
    pub(in crate::engine) fn alone<T>(
        &self,
        own: Option<&InUse>,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let mut own = own.map(|own| own.0.lock().unwrap_or_else(PoisonError::into_inner));
        drop(own.as_mut().and_then(|own| own.take()));
        let result = self
            .try_claim("in-use")
            .and_then(|alone| alone.map_or(Err(Error::InUse), |_alone| work()));
        if let Some(own) = &mut own {
            **own = Some(self.mark("in-use")?);
        }
        result
    }

    /// Kept as an empty file's date, which a full disk still takes.
    pub(in crate::engine) fn start_rest(&self, now: Time) {
        let until = (now + REST).into();
        self.claim_file("rest").map(|file| file.set_modified(until)).ok();
    }

    pub(in crate::engine) fn end_rest(&self) {
        fs::remove_file(self.claims().join("rest")).ok();
    }

    pub(super) fn resting_until(&self, now: Time) -> Option<Time> {
        let until = Time::from(fs::metadata(self.claims().join("rest")).ok()?.modified().ok()?);
        (now < until && until <= now + REST).then_some(until)
    }
}
