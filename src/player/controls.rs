//! Holds what the listener wants and what is being heard. A command changes the status at once, and
//! the thread that plays follows it.

use std::{
    sync::{Arc, Condvar, Mutex},
    time::Duration,
};

use futures::Stream;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use super::{PlayerError, lock};
use crate::{
    engine::Error,
    model::{Failure, Listening, SoundPlace},
};

pub const STEP_BACK: Duration = Duration::from_secs(15);
pub const STEP_FORWARD: Duration = Duration::from_secs(30);

/// A speed in quarters of the natural one, from 0.75 to 2.5.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Speed(u8);

impl Speed {
    pub const SLOWEST: Self = Self(3);
    pub const NATURAL: Self = Self(4);
    pub const FASTEST: Self = Self(10);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::SLOWEST.0..=Self::FASTEST.0).map(Self)
    }

    pub fn factor(self) -> f64 {
        f64::from(self.0) / 4.0
    }

    pub fn slower(self) -> Self {
        Self((self.0 - 1).max(Self::SLOWEST.0))
    }

    pub fn faster(self) -> Self {
        Self((self.0 + 1).min(Self::FASTEST.0))
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::NATURAL
    }
}

impl From<f64> for Speed {
    /// Returns the nearest speed that is offered.
    fn from(factor: f64) -> Self {
        Self(((factor * 4.0).round() as u8).clamp(Self::SLOWEST.0, Self::FASTEST.0))
    }
}

impl From<Speed> for f64 {
    fn from(speed: Speed) -> Self {
        speed.factor()
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Phase {
    Playing,
    Paused,
    /// The desktop has stopped the episode, which can go on from its place as after a pause.
    Stopped,
    /// The episode has been heard to its end.
    Ended,
    Failed(PlayerError),
    /// The listening is over, and no command has any effect.
    Closed,
}

/// Something that the listener should know, although playing goes on.
#[derive(Debug, Clone, PartialEq)]
pub enum Notice {
    /// The download has stopped for this reason, and will be tried again.
    Retrying(Failure),
    /// The server now has another file, as when adverts are inserted anew.
    FileChanged,
    PlaceNotKept(Error),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Status {
    pub phase: Phase,
    /// The point that is coming out of the speakers, or the one that was last sought.
    pub position: Duration,
    pub length: Option<Duration>,
    pub speed: Speed,
    /// The sound has run out, and more of the file has to arrive first.
    pub is_waiting: bool,
    pub notice: Option<Notice>,
    /// This number grows with every seek.
    pub seeks: u32,
}

impl Status {
    /// Returns the status as it is shown, in whole seconds.
    fn rounded(&self) -> Self {
        let whole = |time: Duration| Duration::from_secs(time.as_secs());
        Self { position: whole(self.position), length: self.length.map(whole), ..self.clone() }
    }
}

struct State {
    status: Status,
    /// The status's position, with its frame if that is known.
    place: SoundPlace,
    /// The thread that plays has yet to go to `place`.
    is_seeking: bool,
    has_sounded: bool,
    /// The end has been heard, and nothing has been sought since.
    is_played: bool,
}

impl State {
    fn move_to(&mut self, place: SoundPlace) {
        self.place = place;
        self.status.position = place.time;
    }

    fn seek(&mut self, place: SoundPlace) {
        self.move_to(place);
        self.is_seeking = true;
        self.is_played = false;
        self.status.seeks += 1;
        if self.status.phase == Phase::Ended {
            self.status.phase = Phase::Paused;
        }
    }
}

pub struct Controls {
    state: Mutex<State>,
    /// Wakes the thread that plays.
    changed: Condvar,
    /// Tells of each change that would be seen.
    shown: watch::Sender<()>,
}

impl Controls {
    pub(super) fn new(speed: Speed, length: Option<Duration>) -> Self {
        let status = Status {
            phase: Phase::Playing,
            position: Duration::ZERO,
            length,
            speed,
            is_waiting: false,
            notice: None,
            seeks: 0,
        };
        let state = State {
            status,
            place: SoundPlace::default(),
            is_seeking: false,
            has_sounded: false,
            is_played: false,
        };
        Self { state: Mutex::new(state), changed: Condvar::new(), shown: watch::Sender::new(()) }
    }

    pub fn status(&self) -> Status {
        lock(&self.state).status.clone()
    }

    /// Streams the status now, and again whenever it changes by a whole second or otherwise.
    pub fn statuses(self: Arc<Self>) -> impl Stream<Item = Status> + Send {
        let mut changes = self.shown.subscribe();
        changes.mark_changed();
        futures::stream::unfold((self, changes), async |(controls, mut changes)| {
            changes.changed().await.ok()?;
            Some((controls.status(), (controls, changes)))
        })
    }

    /// Goes on after a pause, tries again after a failure, and starts anew after the end.
    pub fn play(&self) {
        self.change(|state| {
            if state.status.phase == Phase::Ended {
                state.seek(SoundPlace::default());
            }
            state.status.phase = Phase::Playing;
        });
    }

    pub fn pause(&self) {
        self.change(|state| {
            if state.status.phase == Phase::Playing {
                state.status.phase = Phase::Paused;
            }
        });
    }

    pub fn stop(&self) {
        self.change(|state| {
            if matches!(state.status.phase, Phase::Playing | Phase::Paused) {
                state.status.phase = Phase::Stopped;
            }
        });
    }

    pub fn toggle_pause(&self) {
        if self.status().phase == Phase::Playing { self.pause() } else { self.play() }
    }

    pub fn seek(&self, time: Duration) {
        self.change(|state| {
            state.seek(SoundPlace { time, frame: None });
            state.status.notice.take_if(|notice| *notice == Notice::FileChanged);
        });
    }

    pub fn step_back(&self) {
        self.seek(self.status().position.saturating_sub(STEP_BACK));
    }

    pub fn step_forward(&self) {
        let Status { position, length, .. } = self.status();
        self.seek((position + STEP_FORWARD).min(length.unwrap_or(Duration::MAX)).max(position));
    }

    pub fn set_speed(&self, speed: Speed) {
        self.change(|state| state.status.speed = speed);
    }

    pub fn close(&self) {
        self.change(|state| state.status.phase = Phase::Closed);
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        let mut state = lock(&self.state);
        if state.status.phase == Phase::Closed {
            return;
        }
        let before = state.status.rounded();
        change(&mut state);
        if state.status.rounded() != before {
            self.shown.send_replace(());
            self.changed.notify_all();
        }
    }

    /// Goes to the place that an earlier listening has kept, unless another has been sought.
    pub(super) fn begin_at(&self, place: SoundPlace, length: Option<Duration>) {
        self.change(|state| {
            state.status.length = length.or(state.status.length);
            if !state.is_seeking {
                state.seek(place);
            }
        });
    }

    /// Returns the place that has been sought since the last call.
    pub(super) fn take_seek(&self) -> Option<SoundPlace> {
        let mut state = lock(&self.state);
        std::mem::take(&mut state.is_seeking).then_some(state.place)
    }

    pub(super) fn place(&self) -> SoundPlace {
        lock(&self.state).place
    }

    /// Says whether what the thread is waiting for is no longer wanted.
    pub(super) fn is_interrupting(&self) -> bool {
        let state = lock(&self.state);
        state.is_seeking || state.status.phase == Phase::Closed
    }

    /// Returns what is worth keeping. An episode that could not be played must not move its place.
    pub(super) fn listening(&self) -> Option<Listening> {
        let state = lock(&self.state);
        let State { place, is_played, .. } = *state;
        let is_worth_keeping =
            state.has_sounded || matches!(state.status.phase, Phase::Paused | Phase::Stopped);
        let mut listening = Listening { place, length: state.status.length, is_played };
        listening.is_played |= listening.is_in_outro();
        is_worth_keeping.then_some(listening)
    }

    pub(super) fn report_heard(&self, place: SoundPlace, length: Option<Duration>) {
        self.change(|state| {
            state.has_sounded = true;
            state.status.is_waiting = false;
            state.status.length = length.or(state.status.length);
            if !state.is_seeking {
                state.move_to(place);
            }
        });
    }

    pub(super) fn report_waiting(&self) {
        self.change(|state| state.status.is_waiting = true);
    }

    pub(super) fn report_end(&self) {
        self.change(|state| {
            if !state.is_seeking {
                let length = state.status.length.unwrap_or(state.place.time);
                state.move_to(SoundPlace { time: length, frame: None });
                state.status.length = Some(length);
                state.status.is_waiting = false;
                state.status.phase = Phase::Ended;
                state.is_played = true;
            }
        });
    }

    pub(super) fn report_failure(&self, error: PlayerError) {
        self.change(|state| {
            // The length may be that of the first part, whose end is not the episode's end.
            if error == PlayerError::ChainedOgg {
                state.status.length = None;
            }
            state.status.phase = Phase::Failed(error);
            state.status.is_waiting = false;
            state.status.notice = None;
        });
    }

    pub(super) fn report_notice(&self, notice: Notice) {
        self.change(|state| state.status.notice = Some(notice));
    }

    pub(super) fn report_reconnected(&self) {
        self.change(|state| {
            state.status.notice.take_if(|notice| matches!(notice, Notice::Retrying(_)));
        });
    }

    /// Blocks until the episode is to play or the player is closed.
    pub(super) fn wait_for_play(&self) {
        let rests =
            |state: &mut State| !matches!(state.status.phase, Phase::Playing | Phase::Closed);
        drop(self.changed.wait_while(lock(&self.state), rests));
    }

    /// Blocks for `time`, or until a command comes.
    pub(super) fn wait_for_command(&self, time: Duration) {
        let state = lock(&self.state);
        if state.status.phase == Phase::Playing && !state.is_seeking {
            drop(self.changed.wait_timeout(state, time));
        }
    }
}
