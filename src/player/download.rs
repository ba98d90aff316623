//! Downloads an episode into its spool, from where the decoder reads to the end of the file. No part
//! is asked for twice, unless the server cannot give parts.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use serde::{Deserialize, Serialize};
use tokio::{
    task::AbortHandle,
    time::{Instant, sleep, sleep_until, timeout},
};

use super::{
    Controls, Notice,
    spool::{Contents, Spool, SpoolState},
};
use crate::{
    engine::{BodyStream, ByteRange, Engine, Error, Result},
    model::{Episode, Failure},
};

/// The name of each spool's file starts with this.
pub const SPOOL_PREFIX: &str = "episode-";
/// The requests of one listening start at least this far apart, however fast the listener seeks.
const SPACING: Duration = Duration::from_millis(250);
/// Bytes that are no further ahead than this are waited for, and not asked for anew.
const NEAR_BYTES: u64 = 32_000;
/// Bytes that will arrive within this time, at the speed so far, are waited for too.
const NEAR_SECONDS: f64 = 0.5;
/// A silent connection is checked this often against what the decoder wants.
const DEMAND_POLL: Duration = Duration::from_millis(100);
/// A connection that can be resumed is given up after this much silence.
const STALL: Duration = Duration::from_secs(10);
/// These are the waits after each failure in a row. After the last, the download rests.
const BACK_OFF_SECONDS: [u64; 7] = [1, 2, 4, 8, 15, 30, 60];
/// A host's pause is waited out if it is no longer than this.
const LONGEST_HOLD: Duration = Duration::from_mins(10);
/// The download starts anew this many times for a file that keeps changing.
const MOST_CHANGES: u32 = 3;

/// A spool's file and what it holds, as one process leaves them for the next.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LeftDownload {
    pub path: PathBuf,
    contents: Contents,
}

/// A running download. Dropping it ends the download and removes its file.
pub struct Download {
    pub(super) spool: Arc<Spool>,
    task: AbortHandle,
    is_left: AtomicBool,
}

impl Download {
    /// Opens the spool that was left, or else a new one. This function blocks, so call it off the
    /// async threads.
    pub(super) fn open_spool(folder: &Path, left: Option<LeftDownload>) -> Result<Spool> {
        if let Some(LeftDownload { path, contents }) = left
            && let Ok(file) = File::options().read(true).write(true).open(&path)
        {
            return Ok(Spool::new(path, file, contents));
        }
        let create = || -> io::Result<_> {
            fs::create_dir_all(folder)?;
            Ok(tempfile::Builder::new().prefix(SPOOL_PREFIX).tempfile_in(folder)?.keep()?)
        };
        let (file, path) = create()
            .map_err(|error| Error::Writing { path: folder.into(), trouble: error.into() })?;
        Ok(Spool::new(path, file, Contents::default()))
    }

    pub(super) fn start(
        spool: Spool,
        engine: Engine,
        episode: Episode,
        controls: Arc<Controls>,
    ) -> Self {
        let spool = Arc::new(spool);
        let transfer = Transfer {
            engine,
            episode,
            controls,
            spool: Arc::clone(&spool),
            changes: 0,
            early_end: None,
        };
        let task = tokio::spawn(transfer.run()).abort_handle();
        Self { spool, task, is_left: AtomicBool::new(false) }
    }

    /// Fetches what is missing and opens the whole file, or returns `None` if that fails.
    /// `on_progress` takes the bytes received and expected.
    pub async fn whole_file(&self, mut on_progress: impl FnMut(u64, Option<u64>)) -> Option<File> {
        struct Saver<'a>(&'a Spool);
        impl Drop for Saver<'_> {
            fn drop(&mut self) {
                self.0.state().savers -= 1;
            }
        }
        self.spool.state().savers += 1;
        let _saver = Saver(&self.spool);
        self.spool.demand.notify_one();
        loop {
            let contents = self.spool.state().contents.clone();
            if contents.first_missing(0).is_none() {
                return File::open(self.spool.path()).ok();
            }
            if self.spool.state().failure.is_some() {
                return None;
            }
            on_progress(contents.arrived(), contents.length);
            sleep(DEMAND_POLL).await;
        }
    }

    /// Ends the download, and keeps its file for another process.
    pub(super) fn leave(&self) -> LeftDownload {
        self.task.abort();
        self.is_left.store(true, Ordering::Relaxed);
        LeftDownload {
            path: self.spool.path().into(),
            contents: self.spool.state().contents.clone(),
        }
    }
}

impl Drop for Download {
    fn drop(&mut self) {
        self.task.abort();
        if !self.is_left.load(Ordering::Relaxed) {
            fs::remove_file(self.spool.path()).ok();
        }
    }
}

struct Transfer {
    engine: Engine,
    episode: Episode,
    controls: Arc<Controls>,
    spool: Arc<Spool>,
    /// The server's file has changed this many times.
    changes: u32,
    /// An answer with no stated length ended here, short of the size that the feed gives.
    early_end: Option<u64>,
}

impl Transfer {
    async fn run(mut self) {
        let mut failures = 0;
        let mut next_turn = Instant::now();
        loop {
            self.until(|state| state.next_needed().is_some()).await;
            sleep_until(next_turn).await;
            next_turn = Instant::now() + SPACING;
            let before = self.spool.state().contents.arrived();
            let outcome = self.request().await;
            if self.spool.state().contents.arrived() > before {
                failures = 0;
            }
            if let Err(error) = outcome {
                failures = self.recover(error, failures).await;
            }
        }
    }

    async fn until(&self, condition: impl Fn(&SpoolState) -> bool) {
        while !condition(&self.spool.state()) {
            self.spool.demand.notified().await;
        }
    }

    /// Waits until the next try, and returns the new number of failures in a row.
    async fn recover(&mut self, error: Error, failures: usize) -> usize {
        if let Error::Request { failure, .. } = &error {
            let may_mend = failure.may_mend() && !failure.may_be_a_login_page();
            // The address behind the redirects may have expired, or may have needed their cookies.
            let is_refusal = !may_mend && failure.status().is_some();
            if is_refusal && self.spool.state().contents.address.take().is_some() {
                return failures + 1;
            }
            let wait = match failure {
                Failure::HostHeld { until, .. } => {
                    let left = (*until - self.engine.now()).to_std().unwrap_or_default();
                    Some(left).filter(|left| *left <= LONGEST_HOLD)
                }
                _ => BACK_OFF_SECONDS.get(failures).copied().map(Duration::from_secs),
            };
            if may_mend {
                self.controls.report_notice(Notice::Retrying(failure.clone()));
                if let Some(wait) = wait {
                    sleep(wait).await;
                    return failures + 1;
                }
            }
        }
        // What has arrived is still played, and there is one more try when it runs out.
        if !self.spool.state().is_awaited() {
            self.until(SpoolState::is_awaited).await;
            return failures + 1;
        }
        self.spool.state().failure = Some(error);
        self.changes = self.changes.min(1);
        0
    }

    /// Makes one request, and stores its answer for as long as that is what the decoder needs.
    async fn request(&mut self) -> Result<()> {
        let Some(start) = self.spool.state().next_needed() else { return Ok(()) };
        let Contents { parts, validator, address, can_jump, .. } =
            self.spool.state().contents.clone();
        let next_part = parts.iter().map(|part| part.start).find(|next| *next > start);
        let range = ByteRange { start, end: next_part.filter(|_| can_jump), validator };
        let answer = self.engine.media().request_episode(&self.episode, address, range).await;
        let mut body = match answer {
            Err(Error::Request { failure: Failure::Status { code: 416 }, .. }) if start > 0 => {
                if self.early_end == Some(start) {
                    self.spool.state().contents.length = Some(start);
                    self.controls.report_reconnected();
                    return Ok(());
                }
                return self.start_anew();
            }
            answer => answer?,
        };
        if body.start > start {
            return Err(self.broken("the answer is another part than was asked for"));
        }
        if self.is_another_file(&body) {
            self.start_anew()?;
            if body.start > 0 {
                return Ok(());
            }
        }
        self.learn_from(&body, start);
        self.receive(&mut body, start).await
    }

    /// An answer that begins at the file's start is compared byte by byte as it comes, since many
    /// servers give the same file a new validator each time.
    fn is_another_file(&self, body: &BodyStream) -> bool {
        let contents = &self.spool.state().contents;
        let lengths = contents.length.zip(body.file_length);
        let validators = contents.validator.as_ref().zip(body.validator.as_ref());
        lengths.is_some_and(|(known, new)| known != new)
            || body.start > 0 && validators.is_some_and(|(known, new)| known != new)
    }

    fn learn_from(&self, body: &BodyStream, asked_from: u64) {
        let contents = &mut self.spool.state().contents;
        if body.start == 0 && contents.validator != body.validator {
            contents.parts.retain(|part| part.start == 0);
            contents.validator.clone_from(&body.validator);
        }
        contents.length = body.file_length.or(contents.length);
        contents.address = Some(body.url.clone()).filter(|url| *url != self.episode.url);
        // A file that has changed once may change with every request, so it is read in one go.
        contents.can_jump = body.accepts_ranges
            && body.start == asked_from
            && contents.length.is_some()
            && self.changes == 0;
    }

    async fn receive(&mut self, body: &mut BodyStream, asked_from: u64) -> Result<()> {
        let began = Instant::now();
        let mut last_arrival = began;
        let mut offset = body.start;
        while self.is_still_wanted(offset, offset - body.start, began.elapsed()) {
            let Ok(chunk) = timeout(DEMAND_POLL, body.chunk()).await else {
                if body.accepts_ranges && last_arrival.elapsed() > STALL {
                    return Err(self.failed(Failure::Timeout));
                }
                continue;
            };
            let Some(chunk) = chunk.map_err(|failure| self.failed(failure))? else {
                return self.note_end(offset, asked_from);
            };
            if !self.spool.store(offset, &chunk)? {
                return self.start_anew();
            }
            self.controls.report_reconnected();
            offset += chunk.len() as u64;
            last_arrival = Instant::now();
        }
        Ok(())
    }

    /// Says whether to go on with an answer that has reached `offset`.
    fn is_still_wanted(&self, offset: u64, received: u64, age: Duration) -> bool {
        let state = self.spool.state();
        let Some(needed) = state.next_needed() else { return false };
        if !state.contents.can_jump || age < SPACING {
            return true;
        }
        let soon = (received as f64 / age.as_secs_f64() * NEAR_SECONDS) as u64;
        (offset..=offset + soon.max(NEAR_BYTES)).contains(&needed)
    }

    fn note_end(&mut self, offset: u64, asked_from: u64) -> Result<()> {
        if self.spool.state().contents.length.is_some() {
            let has_helped = offset > asked_from;
            return if has_helped { Ok(()) } else { Err(self.broken("the answer is too short")) };
        }
        // With no stated length a cut looks like the end, so an early end has to be seen twice.
        let is_early = self.episode.bytes.is_some_and(|stated| offset < stated - stated / 10);
        if (is_early || offset < asked_from) && self.early_end.replace(offset) != Some(offset) {
            return Err(self.broken("the answer ended early"));
        }
        let contents = &mut self.spool.state().contents;
        contents.length = contents.first_missing(0);
        self.controls.report_reconnected();
        Ok(())
    }

    fn start_anew(&mut self) -> Result<()> {
        if self.changes >= MOST_CHANGES {
            return Err(self.broken("the file keeps changing"));
        }
        self.changes += 1;
        self.early_end = None;
        self.spool.state().start_anew();
        if !self.controls.place().time.is_zero() {
            self.controls.report_notice(Notice::FileChanged);
        }
        Ok(())
    }

    fn failed(&self, failure: Failure) -> Error {
        Error::Request { url: Box::new(self.episode.url.clone()), failure }
    }

    fn broken(&self, detail: &str) -> Error {
        self.failed(Failure::Broken { detail: detail.into() })
    }
}
