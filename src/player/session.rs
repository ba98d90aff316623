//! Starts the parts that play an episode, and keeps its place until the player is closed.

use std::{
    fs::File,
    path::PathBuf,
    pin::pin,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use futures::StreamExt;
use tokio::sync::oneshot;

use super::{
    Controls, Download, Notice, Phase, PlayerError, SoundSystem,
    download::LeftDownload,
    lock,
    playback::Playback,
    spool::{Contents, Spool},
};
use crate::{
    engine::{Engine, Error, RestoreToken, Result},
    model::{Episode, Listening, SoundPlace},
};

/// While an episode plays its place is stored this often, so a kill loses no more than this.
const KEEP_EVERY: Duration = Duration::from_secs(4);

/// The file from which an episode plays.
pub enum Origin {
    Saved,
    Download(Arc<Download>),
}

enum OpenedSpool {
    Saved(Spool),
    ToDownload(Spool),
}

pub struct Session {
    pub engine: Engine,
    pub episode: Episode,
    pub controls: Arc<Controls>,
    pub origin: Arc<Mutex<Option<Origin>>>,
    pub sound_system: SoundSystem,
    /// An episode that another process has been playing goes on even in its outro.
    pub is_taken_over: bool,
    /// The session and its thread each hold this until they end.
    pub end: Arc<oneshot::Sender<()>>,
}

impl Session {
    pub async fn run(self, mut left: Option<LeftDownload>) {
        #[cfg(target_os = "linux")]
        if matches!(self.sound_system, SoundSystem::Desktop) {
            tokio::spawn(super::mpris::serve(self.episode.clone(), Arc::clone(&self.controls)));
        }
        loop {
            match self.start(left.take()).await {
                Ok((kept, token)) => break self.keep_places(kept, token).await,
                Err(error) => self.controls.report_failure(PlayerError::Engine(error)),
            }
            if !self.is_tried_again().await {
                break;
            }
        }
        lock(&self.origin).take();
    }

    /// Waits until the listener tries again, or else closes the player.
    async fn is_tried_again(&self) -> bool {
        let mut statuses = pin!(Arc::clone(&self.controls).statuses());
        while let Some(status) = statuses.next().await {
            if matches!(status.phase, Phase::Playing | Phase::Closed) {
                return status.phase == Phase::Playing;
            }
        }
        false
    }

    async fn start(&self, left: Option<LeftDownload>) -> Result<(Option<Listening>, RestoreToken)> {
        let stored = self.engine.media().stored_episode(&self.episode).await?;
        let unfinished = stored.listening.filter(|listening| {
            !listening.is_at_end() && (self.is_taken_over || !listening.is_played)
        });
        let place = unfinished.map_or_else(SoundPlace::default, |listening| listening.place);
        self.controls.begin_at(place, stored.listening.and_then(|listening| listening.length));

        let folder = self.engine.profile().episodes();
        let open = move || match stored.saved_file.filter(|_| left.is_none()).and_then(open_saved) {
            Some(saved) => Ok(OpenedSpool::Saved(saved)),
            None => Download::open_spool(&folder, left).map(OpenedSpool::ToDownload),
        };
        let Ok(opened) = tokio::task::spawn_blocking(open).await else {
            // The async runtime is shutting down, and will drop this task too.
            return std::future::pending().await;
        };
        let (spool, origin) = match opened? {
            OpenedSpool::Saved(spool) => (Arc::new(spool), Origin::Saved),
            OpenedSpool::ToDownload(spool) => {
                let controls = Arc::clone(&self.controls);
                let download =
                    Download::start(spool, self.engine.clone(), self.episode.clone(), controls);
                (Arc::clone(&download.spool), Origin::Download(Arc::new(download)))
            }
        };
        *lock(&self.origin) = Some(origin);

        let controls = Arc::clone(&self.controls);
        let sound_system = self.sound_system.clone();
        let stated_length = self.episode.stated_length();
        let end = Arc::clone(&self.end);
        let play = move || {
            Playback::new(spool, controls, sound_system, stated_length, place).run();
            drop(end);
        };
        if std::thread::Builder::new().name("player".into()).spawn(play).is_err() {
            self.controls.report_failure(PlayerError::NoSound);
        }
        Ok((stored.listening, stored.restore_token))
    }

    async fn keep_places(&self, mut kept: Option<Listening>, token: RestoreToken) {
        let mut statuses = pin!(Arc::clone(&self.controls).statuses());
        let mut kept_at: Option<Instant> = None;
        let mut has_warned = false;
        while let Some(status) = statuses.next().await {
            let is_due = status.phase != Phase::Playing
                || kept_at.is_none_or(|time| time.elapsed() >= KEEP_EVERY);
            if let Some(listening) = self.controls.listening()
                && is_due
                && kept != Some(listening)
            {
                kept = Some(listening);
                kept_at = Some(Instant::now());
                match self.engine.media().keep_listening(&self.episode, listening, token).await {
                    // The episode's id may now be another article's.
                    Err(Error::Restored) => self.controls.close(),
                    Err(error) if !has_warned => {
                        has_warned = true;
                        self.controls.report_notice(Notice::PlaceNotKept(error));
                    }
                    _ => {}
                }
            }
            if status.phase == Phase::Closed {
                return;
            }
        }
    }
}

fn open_saved(path: PathBuf) -> Option<Spool> {
    let file = File::open(&path).ok()?;
    let contents = Contents::whole(file.metadata().ok()?.len());
    Some(Spool::new(path, file, contents))
}
