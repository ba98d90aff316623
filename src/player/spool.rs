//! Holds the parts of an episode's file that have arrived, and lets the decoder wait for the rest.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    ops::Range,
    path::{Path, PathBuf},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};
use tokio::sync::Notify;
use url::Url;

use super::{Controls, PlayerError, lock};
use crate::engine::Error;

/// A read that had to wait goes on once this many bytes are there, which is about a second of sound.
const REFILL: u64 = 16_000;
/// A read that waits looks this often for a command that makes it needless.
const COMMAND_POLL: Duration = Duration::from_millis(25);
/// The listener is told of a wait that lasts longer than this.
const UNNOTICED_WAIT: Duration = Duration::from_millis(700);

/// What is known of the server's file.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Contents {
    /// The ranges of bytes that have arrived. They are in order, and no two touch.
    pub parts: Vec<Range<u64>>,
    pub length: Option<u64>,
    /// The value by which `If-Range` names this file.
    pub validator: Option<Vec<u8>>,
    /// A later part can be had without those before it.
    pub can_jump: bool,
    /// The address at which the redirects ended. It is asked directly from then on, so that
    /// trackers count one listening and the adverts stay the same.
    pub address: Option<Url>,
}

impl Contents {
    pub fn whole(length: u64) -> Self {
        let mut contents = Self { length: Some(length), can_jump: true, ..Self::default() };
        contents.add(0..length);
        contents
    }

    /// Returns the first byte from `offset` on that has not arrived, which may be the file's end.
    fn end_of_run(&self, offset: u64) -> u64 {
        self.parts.iter().find(|part| part.contains(&offset)).map_or(offset, |part| part.end)
    }

    pub fn first_missing(&self, offset: u64) -> Option<u64> {
        Some(self.end_of_run(offset)).filter(|end| self.length.is_none_or(|length| *end < length))
    }

    pub fn arrived(&self) -> u64 {
        self.parts.iter().map(|part| part.end - part.start).sum()
    }

    fn add(&mut self, mut new: Range<u64>) {
        self.parts.retain(|part| {
            let is_apart = part.end < new.start || part.start > new.end;
            if !is_apart {
                new = part.start.min(new.start)..part.end.max(new.end);
            }
            is_apart
        });
        let at = self.parts.partition_point(|part| part.start < new.start);
        self.parts.insert(at, new);
    }
}

pub struct SpoolState {
    file: File,
    pub contents: Contents,
    /// This number grows whenever the server turns out to have another file.
    edition: u32,
    /// The offset at which the decoder last read, or `None` if it has given up.
    wanted: Option<u64>,
    /// The decoder is waiting for bytes.
    is_starved: bool,
    /// The number of saves that wait for the whole file.
    pub savers: u32,
    /// The download has given up for this reason, and rests until this is cleared.
    pub failure: Option<Error>,
}

impl SpoolState {
    /// Returns the byte that should be downloaded next, if any should.
    pub fn next_needed(&self) -> Option<u64> {
        if self.failure.is_some() {
            return None;
        }
        let contents = &self.contents;
        let for_playing = self
            .wanted
            .and_then(|offset| contents.first_missing(if contents.can_jump { offset } else { 0 }));
        let for_saving = if self.savers > 0 { contents.first_missing(0) } else { None };
        for_playing.or(for_saving)
    }

    pub fn is_awaited(&self) -> bool {
        self.is_starved || self.savers > 0
    }

    /// Forgets everything that has arrived, because the server now has another file.
    pub fn start_anew(&mut self) {
        self.contents = Contents { address: self.contents.address.take(), ..Contents::default() };
        self.edition += 1;
        self.file.set_len(0).ok();
    }

    /// Stores bytes. Returns false, and stores nothing, if they differ from some that are there.
    fn store(&mut self, offset: u64, bytes: &[u8]) -> io::Result<bool> {
        let end = offset + bytes.len() as u64;
        for part in &self.contents.parts {
            let shared = part.start.max(offset)..part.end.min(end);
            if !shared.is_empty() {
                let mut known = vec![0; (shared.end - shared.start) as usize];
                self.file.seek(SeekFrom::Start(shared.start))?;
                self.file.read_exact(&mut known)?;
                if !bytes[(shared.start - offset) as usize..].starts_with(&known) {
                    return Ok(false);
                }
            }
        }
        self.file.seek(SeekFrom::Start(offset))?;
        self.file.write_all(bytes)?;
        self.contents.add(offset..end);
        Ok(true)
    }
}

pub struct Spool {
    path: PathBuf,
    state: Mutex<SpoolState>,
    /// Wakes the decoder.
    arrived: Condvar,
    /// Wakes the download.
    pub demand: Notify,
}

impl Spool {
    pub fn new(path: PathBuf, file: File, contents: Contents) -> Self {
        let state = SpoolState {
            file,
            contents,
            edition: 0,
            wanted: None,
            is_starved: false,
            savers: 0,
            failure: None,
        };
        Self { path, state: Mutex::new(state), arrived: Condvar::new(), demand: Notify::new() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn state(&self) -> MutexGuard<'_, SpoolState> {
        lock(&self.state)
    }

    /// Stores bytes. Returns false, and stores nothing, if they differ from some that are there.
    pub fn store(&self, offset: u64, bytes: &[u8]) -> Result<bool, Error> {
        let stored = self.state().store(offset, bytes);
        self.arrived.notify_all();
        stored.map_err(|error| Error::Writing { path: self.path.clone(), trouble: error.into() })
    }

    /// Ends the download of what can no longer be played.
    pub fn want_nothing(&self) {
        self.state().wanted = None;
    }
}

/// The reason why reading or playing did not go on.
#[derive(Debug, Clone, PartialEq)]
pub enum StopReason {
    /// The listener has sought another place, or closed the player.
    Interrupted,
    /// The bytes have not arrived, and the read was not to wait for them.
    NotArrived,
    FileChanged,
    Failed(PlayerError),
}

impl From<PlayerError> for StopReason {
    fn from(error: PlayerError) -> Self {
        Self::Failed(error)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReadMode {
    /// The read steers the download to its offset, and waits.
    Wait,
    ArrivedOnly,
}

/// A reader of the spool, which works until the server's file changes.
#[derive(Clone)]
pub struct SpoolReader {
    spool: Arc<Spool>,
    controls: Arc<Controls>,
    edition: u32,
}

impl SpoolReader {
    /// Opens the spool, and lets a download that has given up try again.
    pub fn new(spool: &Arc<Spool>, controls: &Arc<Controls>) -> Self {
        let mut state = spool.state();
        state.failure = None;
        Self { spool: Arc::clone(spool), controls: Arc::clone(controls), edition: state.edition }
    }

    pub fn length(&self) -> Option<u64> {
        self.spool.state().contents.length
    }

    /// Says whether any part of the file can be read without a wait for all that precedes it.
    pub fn can_jump(&self) -> bool {
        let state = self.spool.state();
        state.contents.can_jump || state.contents.first_missing(0).is_none()
    }

    /// Returns the reason why a read would not wait just now.
    pub fn stop_reason(&self) -> Option<StopReason> {
        self.stop_reason_in(&self.spool.state())
    }

    fn stop_reason_in(&self, state: &SpoolState) -> Option<StopReason> {
        if state.edition != self.edition {
            Some(StopReason::FileChanged)
        } else if self.controls.is_interrupting() {
            Some(StopReason::Interrupted)
        } else {
            state.failure.clone().map(|error| PlayerError::Engine(error).into())
        }
    }

    /// Waits a moment for any bytes, without steering the download.
    pub fn wait_for_arrival(&self) -> Result<(), StopReason> {
        drop(self.spool.arrived.wait_timeout(self.spool.state(), COMMAND_POLL));
        self.stop_reason().map_or(Ok(()), Err)
    }

    /// Reads some bytes at `offset`, and none only at the file's end.
    pub fn read_at(
        &self,
        offset: u64,
        into: &mut [u8],
        mode: ReadMode,
    ) -> Result<usize, StopReason> {
        let mut state = self.spool.state();
        if mode == ReadMode::Wait {
            state.wanted = Some(offset);
            if state.next_needed().is_some() {
                self.spool.demand.notify_one();
            }
        }
        if state.contents.first_missing(offset) == Some(offset) {
            if mode == ReadMode::ArrivedOnly {
                return Err(StopReason::NotArrived);
            }
            state = self.wait_for(offset, state)?;
        }
        if state.edition != self.edition {
            return Err(StopReason::FileChanged);
        }
        let count = (state.contents.end_of_run(offset) - offset).min(into.len() as u64) as usize;
        if count > 0 {
            let file = &mut state.file;
            let read = file.seek(SeekFrom::Start(offset));
            read.and_then(|_| file.read_exact(&mut into[..count])).map_err(|error| {
                let path = self.spool.path.clone();
                PlayerError::Engine(Error::Reading { path, trouble: error.into() })
            })?;
        }
        Ok(count)
    }

    fn wait_for<'a>(
        &self,
        offset: u64,
        mut state: MutexGuard<'a, SpoolState>,
    ) -> Result<MutexGuard<'a, SpoolState>, StopReason> {
        let since = Instant::now();
        state.is_starved = true;
        let reason = loop {
            let reason = self.stop_reason_in(&state);
            let missing = state.contents.first_missing(offset);
            if reason.is_some() || missing.is_none_or(|missing| missing >= offset + REFILL) {
                break reason;
            }
            if since.elapsed() > UNNOTICED_WAIT {
                self.controls.report_waiting();
            }
            let woken = self.spool.arrived.wait_timeout(state, COMMAND_POLL);
            state = woken.unwrap_or_else(PoisonError::into_inner).0;
        };
        state.is_starved = false;
        reason.map_or(Ok(state), Err)
    }
}
