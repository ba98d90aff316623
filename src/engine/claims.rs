//! Lock files that keep two processes from doing one job twice. A killed process leaves none held.

use std::{
    fs::{File, TryLockError},
    time::Duration,
};

use super::{Engine, Error, Profile, Result};

/// Held until dropped.
#[derive(Debug)]
pub struct Claim {
    _lock: File,
}

impl Profile {
    fn claim_file(&self, job: &str) -> Result<File> {
        let file =
            File::options().create(true).append(true).read(true).open(self.claims().join(job));
        file.map_err(Error::writing(self.folder()))
    }

    pub(super) fn claim_blocking(&self, job: &str) -> Result<Claim> {
        let file = self.claim_file(job)?;
        file.lock().map_err(Error::writing(self.folder()))?;
        Ok(Claim { _lock: file })
    }

    /// `None` while somebody else holds it.
    pub(super) fn try_claim(&self, job: &str) -> Result<Option<Claim>> {
        let file = self.claim_file(job)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Claim { _lock: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(Error::writing(self.folder())(error)),
        }
    }
}

impl Engine {
    /// Polls rather than blocks, so that waiting holds no thread and can be cancelled.
    pub(super) async fn claim(&self, job: String) -> Result<Claim> {
        loop {
            if let Some(claim) = self.0.profile.try_claim(&job)? {
                return Ok(claim);
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }
}
