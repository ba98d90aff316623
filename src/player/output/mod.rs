//! Takes samples to the speakers, through a sound server on Linux and through `cpal` elsewhere.

#[cfg(any(windows, target_os = "macos"))]
mod device;
#[cfg(target_os = "linux")]
mod pulse;

use std::{
    num::{NonZeroU16, NonZeroU32},
    time::Duration,
};

use super::PlayerError;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Format {
    pub rate: NonZeroU32,
    /// There are one or two channels.
    pub channels: NonZeroU16,
}

impl Format {
    pub fn duration_of(self, samples: usize) -> Duration {
        Duration::from_secs((samples / usize::from(self.channels.get())) as u64) / self.rate.get()
    }

    pub fn samples_in(self, time: Duration) -> usize {
        let frames = (time.as_secs_f64() * f64::from(self.rate.get())) as usize;
        frames * usize::from(self.channels.get())
    }
}

/// The sound that has been written and not yet heard.
pub struct Backlog {
    /// This much has not been taken by the device yet.
    pub waiting: Duration,
    /// What the device has taken is heard after this long.
    pub latency: Duration,
}

/// An open way to the speakers. No method waits for sound to be played, and dropping it is silence.
pub trait Output {
    fn write(&mut self, samples: &[f32]) -> Result<(), PlayerError>;

    fn backlog(&mut self) -> Result<Backlog, PlayerError>;

    /// Discards the sound that is waiting.
    fn clear(&mut self) -> Result<(), PlayerError>;
}

#[derive(Debug, Clone, Default)]
pub enum SoundSystem {
    /// The computer's own speakers and media keys.
    #[default]
    Desktop,
    #[cfg(test)]
    Recorded(super::testing::Recorder),
}

impl SoundSystem {
    pub(super) fn open(&self, format: Format) -> Result<Box<dyn Output>, PlayerError> {
        match self {
            #[cfg(target_os = "linux")]
            Self::Desktop => Ok(Box::new(pulse::Stream::open(format)?)),
            #[cfg(any(windows, target_os = "macos"))]
            Self::Desktop => Ok(Box::new(device::Stream::open(format)?)),
            #[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
            Self::Desktop => Err(no_sound(format_args!("no output for {format:?}"))),
            #[cfg(test)]
            Self::Recorded(recorder) => recorder.open(format),
        }
    }
}

/// Logs what the system said, which would tell the listener nothing.
fn no_sound(cause: impl std::fmt::Display) -> PlayerError {
    tracing::warn!("no sound: {cause}");
    PlayerError::NoSound
}
