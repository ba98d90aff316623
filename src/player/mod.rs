//! Plays one episode. Nothing here runs, or holds a connection, until a [`Player`] is made.
//!
//! `download` fills a `spool` file, a thread in `playback` takes it through `decoder` to an
//! `output`, and `session` starts them and keeps the place. They all share one [`Controls`].

mod container;
mod controls;
mod cursor;
mod decoder;
mod download;
mod frame_header;
mod frames;
mod handover;
mod he_aac;
#[cfg(target_os = "linux")]
mod mpris;
mod output;
mod playback;
mod session;
mod spool;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::sync::oneshot;

pub use controls::{Controls, Notice, Phase, STEP_BACK, STEP_FORWARD, Speed, Status};
pub use download::Download;
pub use handover::Handover;
pub use output::SoundSystem;

use self::session::{Origin, Session};
use crate::{
    engine::{Engine, Error},
    model::Episode,
};

/// The reason why an episode cannot be played.
#[derive(Debug, Clone, PartialEq)]
pub enum PlayerError {
    /// A request failed, or a file could not be read or written.
    Engine(Error),
    /// The server sent a web page, such as a login form, in place of sound.
    WebPage,
    /// The file is sound in a format that has no decoder here, such as Opus or HE-AAC.
    Unsupported,
    /// The file is several Ogg streams in a row, of which only the first can be played.
    ChainedOgg,
    Damaged,
    /// The file ends before the place at which the episode was left.
    EndsBeforePlace,
    /// The sound server or the device cannot be reached, or has gone away.
    NoSound,
}

/// How an episode begins to play.
#[derive(Debug, Clone, Default)]
pub struct PlayOptions {
    /// With `None`, the episode goes on from its kept place.
    pub at: Option<Duration>,
    pub speed: Speed,
    pub sound_system: SoundSystem,
}

/// An episode that is being listened to, which is steered through its [`Controls`]. Dropping it
/// stops the sound and the download, and keeps the place.
pub struct Player {
    engine: Engine,
    episode: Episode,
    controls: Arc<Controls>,
    /// The session puts the episode's file here as soon as it has opened it.
    origin: Arc<Mutex<Option<Origin>>>,
    /// The sender is dropped once the sound has stopped and the last place has been kept.
    session_end: oneshot::Receiver<()>,
}

impl Player {
    /// Returns the player and its session, which the caller must spawn.
    pub fn new(
        engine: &Engine,
        episode: Episode,
        options: PlayOptions,
    ) -> (Self, impl Future<Output = ()> + Send + use<>) {
        let (player, session) = Self::with_session(engine, episode, options);
        (player, session.run(None))
    }

    /// Works like [`Player::new`], for an episode that another process has been playing.
    pub fn take_over(
        engine: &Engine,
        handover: Handover,
        sound_system: SoundSystem,
    ) -> (Self, impl Future<Output = ()> + Send + use<>) {
        let options = PlayOptions { at: None, speed: handover.speed, sound_system };
        let (player, mut session) = Self::with_session(engine, handover.episode, options);
        session.is_taken_over = true;
        if !handover.is_playing {
            player.controls.pause();
        }
        (player, session.run(handover.download))
    }

    fn with_session(engine: &Engine, episode: Episode, options: PlayOptions) -> (Self, Session) {
        let controls = Arc::new(Controls::new(options.speed, episode.stated_length()));
        if let Some(time) = options.at {
            controls.seek(time);
        }
        let (end, session_end) = oneshot::channel();
        let origin = Arc::default();
        let session = Session {
            engine: engine.clone(),
            episode: episode.clone(),
            controls: Arc::clone(&controls),
            origin: Arc::clone(&origin),
            sound_system: options.sound_system,
            is_taken_over: false,
            end: Arc::new(end),
        };
        (Self { engine: engine.clone(), episode, controls, origin, session_end }, session)
    }

    pub fn episode(&self) -> &Episode {
        &self.episode
    }

    pub fn controls(&self) -> &Arc<Controls> {
        &self.controls
    }

    /// Returns the episode's download, which goes on for as long as the result is held.
    pub fn download(&self) -> Option<Arc<Download>> {
        match lock(&self.origin).as_ref()? {
            Origin::Download(download) => Some(Arc::clone(download)),
            Origin::Saved => None,
        }
    }

    /// Stops playing, and waits until the place has been kept.
    pub async fn finish(mut self) {
        self.controls.close();
        (&mut self.session_end).await.ok();
    }

    /// Works like [`Player::finish`], and leaves the episode for the next process to take over.
    pub async fn hand_over(self) {
        let Status { phase, speed, .. } = self.controls.status();
        if matches!(phase, Phase::Ended | Phase::Closed) {
            return self.finish().await;
        }
        let profile = self.engine.profile().clone();
        let episode = self.episode.clone();
        let download = self.download();
        self.finish().await;
        let handover = Handover {
            episode,
            speed,
            is_playing: phase == Phase::Playing,
            download: download.map(|download| download.leave()),
        };
        tokio::task::spawn_blocking(move || handover.leave(&profile)).await.ok();
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.controls.close();
    }
}

/// Locks a mutex even if it is poisoned, because a decoder's panic must not take the window along.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
