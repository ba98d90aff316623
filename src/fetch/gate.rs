//! Lets one request at a time through to each hosting service, with spaced starts, across
//! processes.
//!
//! Each service has a lock file, which holds the time of its last start. A request that waits, for
//! the lock or for the spacing, keeps neither that file open nor a slot.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use chrono::TimeDelta;
use sha1::{Digest, Sha1};
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};
use url::Url;

use super::errors::{host_of, local};
use super::hosts::HostFiles;
use super::{RequestKind, service_of};
use crate::{
    clock::Clock,
    model::{Failure, RateLimit, Time},
    schedule::limits::HostAndServiceLimits,
};

/// At most this many background requests run at once. A request has up to three files open, and
/// macOS allows a process 256.
pub(super) const BULK_SLOTS: usize = 56;
/// The requests that a person waits for have this many slots of their own, so that they do not
/// queue behind a whole refresh.
const INTERACTIVE_SLOTS: usize = 16;
/// A lock file that is held elsewhere is tried again after this long.
const LOCK_POLL: Duration = Duration::from_millis(40);

type ServiceQueue = tokio::sync::Mutex<()>;

pub(super) struct Gate {
    dir: PathBuf,
    pub clock: Clock,
    spacing: Duration,
    /// The queues of waiting requests, by service and by whether the spacing applies.
    queues: Mutex<HashMap<(String, bool), Weak<ServiceQueue>>>,
    bulk_slots: Arc<Semaphore>,
    interactive_slots: Arc<Semaphore>,
}

/// The right to make one request.
pub(super) struct GatePermit {
    lock: File,
    is_spaced: bool,
    pub limits: HostAndServiceLimits,
    /// The time since the service's last spaced request, if this one is spaced too.
    pub gap: Option<TimeDelta>,
    slot: OwnedSemaphorePermit,
    _turn: OwnedMutexGuard<()>,
}

impl Gate {
    pub fn new(dir: PathBuf, clock: Clock, spacing: Duration) -> Self {
        Self {
            dir,
            clock,
            spacing,
            queues: Mutex::default(),
            bulk_slots: Arc::new(Semaphore::new(BULK_SLOTS)),
            interactive_slots: Arc::new(Semaphore::new(INTERACTIVE_SLOTS)),
        }
    }

    pub fn hosts(&self) -> HostFiles {
        HostFiles::new(self.dir.join("holds"))
    }

    pub fn tally(&self) -> super::RequestCountFiles {
        super::RequestCountFiles::new(self.dir.join("tally"))
    }

    /// Waits until a request to `url` may start. It fails if the host has asked for a pause, or if
    /// its next turn is further off than `longest_wait`.
    pub async fn enter(
        &self,
        url: &Url,
        kind: RequestKind,
        longest_wait: TimeDelta,
    ) -> Result<GatePermit, Failure> {
        let service = service_of(url);
        let host = host_of(url);
        let is_spaced = !kind.comes_in_bursts();
        let turn = self.queue(&service, is_spaced).lock_owned().await;
        let mut waited_out = None;
        loop {
            let slot = self.slots(kind).acquire_owned().await.map_err(local)?;
            let wait = if let Some(mut lock) = self.try_lock(&service).map_err(local)? {
                let now = self.clock.exact();
                let limits = self.hosts().about(url).of(url);
                let status = limits.status(now);
                let turn_at = status
                    .rate_limit
                    .filter(|(rate_limit, _)| is_spaced || *rate_limit == RateLimit::Quota)
                    .map(|(_, at)| at);
                let too_late = turn_at.filter(|at| *at - now > longest_wait);
                if let Some(until) = status.hold.map(|hold| hold.until).max(too_late) {
                    return Err(Failure::HostHeld { host: host.to_owned(), until });
                }
                let start = if is_spaced { last_start(&mut lock) } else { None };
                // Each previous start is waited out only once, whatever the clock does meanwhile.
                let spaced = start.map(|at| spacing_left(at, now, self.spacing));
                let rate_limited = turn_at.and_then(|at| (at - now).to_std().ok());
                let has_waited = waited_out == Some((start, turn_at));
                let wait = if has_waited {
                    Duration::ZERO
                } else {
                    spaced.max(rate_limited).unwrap_or_default()
                };
                if wait.is_zero() {
                    let gap = start.map(|at| now - at);
                    return Ok(GatePermit { lock, is_spaced, limits, gap, slot, _turn: turn });
                }
                waited_out = Some((start, turn_at));
                wait
            } else {
                LOCK_POLL
            };
            drop(slot);
            tokio::time::sleep(wait).await;
        }
    }

    fn queue(&self, service: &str, is_spaced: bool) -> Arc<ServiceQueue> {
        let mut queues = self.queues.lock().unwrap_or_else(PoisonError::into_inner);
        if queues.len() == queues.capacity() {
            queues.retain(|_, queue| queue.strong_count() > 0);
        }
        let entry = queues.entry((service.to_owned(), is_spaced)).or_default();
        let queue = entry.upgrade().unwrap_or_default();
        *entry = Arc::downgrade(&queue);
        queue
    }

    fn slots(&self, kind: RequestKind) -> Arc<Semaphore> {
        Arc::clone(match kind {
            RequestKind::Feed | RequestKind::Icon | RequestKind::Prefetch => &self.bulk_slots,
            RequestKind::Page
            | RequestKind::List
            | RequestKind::Image
            | RequestKind::Archive
            | RequestKind::Download
            | RequestKind::Episode
            | RequestKind::Account => &self.interactive_slots,
        })
    }

    fn try_lock(&self, service: &str) -> io::Result<Option<File>> {
        let path = self.dir.join(file_name(service, "lock"));
        let open =
            || File::options().read(true).write(true).create(true).truncate(false).open(&path);
        let file = open().or_else(|_| fs::create_dir_all(&self.dir).and_then(|()| open()))?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}

impl GatePermit {
    pub fn mark_start(&mut self, now: Time) -> io::Result<()> {
        if self.is_spaced {
            self.lock.rewind()?;
            self.lock.write_all(&now.timestamp_micros().to_le_bytes())?;
        }
        Ok(())
    }

    /// Frees the service for its next request, but keeps the slot.
    pub fn into_slot(self) -> OwnedSemaphorePermit {
        self.slot
    }
}

fn last_start(lock: &mut File) -> Option<Time> {
    let mut micros = [0; 8];
    lock.read_exact(&mut micros).ok()?;
    Time::from_timestamp_micros(i64::from_le_bytes(micros))
}

/// Returns how much of the spacing is still to wait. A start in the future means that the clock was
/// set back, so it may have been just now.
fn spacing_left(last_start: Time, now: Time, spacing: Duration) -> Duration {
    spacing.saturating_sub((now - last_start).to_std().unwrap_or_default())
}

/// Names a host's file by a hash, because the host name may be too long for a file name or hold
/// characters that Windows refuses.
pub(super) fn file_name(host: &str, extension: &str) -> String {
    let digest = Sha1::digest(host).iter().fold(0, |sum: u128, &byte| sum << 8 | u128::from(byte));
    format!("{digest:032x}.{extension}")
}

#[cfg(test)]
mod tests {
    use chrono::{TimeDelta, Utc};

    use super::*;

    #[test]
    fn no_jump_of_the_clock_makes_the_wait_longer_than_the_spacing() {
        let now = Utc::now();
        for (ago, left) in [(0, 1000), (300, 700), (1000, 0), (86_400_000, 0), (-86_400_000, 1000)]
        {
            let start = now - TimeDelta::milliseconds(ago);
            assert_eq!(spacing_left(start, now, Duration::from_secs(1)).as_millis(), left, "{ago}");
        }
    }
}
