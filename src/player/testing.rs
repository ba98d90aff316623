//! Stands in for the speakers in tests. It takes sound as fast as it comes, up to what a test allows.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use super::{
    PlayerError, lock,
    output::{Backlog, Format, Output},
};

/// Twelve seconds of a tone that starts at 400 Hz and is 100 Hz higher in each second.
/// `tests/sound/make` makes this file and the others beside it.
pub const CONSTANT_MP3: &[u8] = include_bytes!("../../tests/sound/constant.mp3");

#[derive(Debug, Clone, Default)]
pub struct Recorder(Arc<Mutex<Recording>>);

#[derive(Debug, Default)]
struct Recording {
    allowed: Duration,
    /// The first channel of each frame that has been heard, with its sampling rate.
    heard: Vec<(f32, u32)>,
    is_broken: bool,
    is_open: bool,
}

impl Recorder {
    /// Lets this much more be heard.
    pub fn allow(&self, time: Duration) {
        lock(&self.0).allowed = time;
    }

    pub fn has_heard_all(&self) -> bool {
        lock(&self.0).allowed < Duration::from_millis(1)
    }

    pub fn is_open(&self) -> bool {
        lock(&self.0).is_open
    }

    pub fn set_broken(&self, is_broken: bool) {
        lock(&self.0).is_broken = is_broken;
    }

    /// Returns the second of the tone that the last fifth of a second of sound belongs to.
    pub fn last_tone(&self) -> u32 {
        let heard = &lock(&self.0).heard;
        let rate = heard.last().expect("some sound").1 as usize;
        let last = &heard[heard.len() - rate / 5..];
        let rises = last.windows(2).filter(|pair| pair[0].0 < 0.0 && pair[1].0 >= 0.0).count();
        let hertz = rises as u32 * 5;
        assert!(matches!(hertz % 100, 0..=15 | 85..), "{hertz} Hz is off pitch");
        (hertz + 50) / 100 - 4
    }

    pub(super) fn open(&self, format: Format) -> Result<Box<dyn Output>, PlayerError> {
        let mut output = RecordedOutput { recorder: self.clone(), format, waiting: Vec::new() };
        output.backlog()?;
        lock(&self.0).is_open = true;
        Ok(Box::new(output))
    }
}

struct RecordedOutput {
    recorder: Recorder,
    format: Format,
    waiting: Vec<f32>,
}

impl Drop for RecordedOutput {
    fn drop(&mut self) {
        lock(&self.recorder.0).is_open = false;
    }
}

impl Output for RecordedOutput {
    fn write(&mut self, samples: &[f32]) -> Result<(), PlayerError> {
        self.waiting.extend(samples);
        Ok(())
    }

    fn backlog(&mut self) -> Result<Backlog, PlayerError> {
        let mut recording = lock(&self.recorder.0);
        if recording.is_broken {
            return Err(PlayerError::NoSound);
        }
        let count = self.format.samples_in(recording.allowed).min(self.waiting.len());
        let heard = self.waiting.drain(..count).step_by(self.format.channels.get().into());
        recording.heard.extend(heard.map(|sample| (sample, self.format.rate.get())));
        recording.allowed = recording.allowed.saturating_sub(self.format.duration_of(count));
        Ok(Backlog {
            waiting: self.format.duration_of(self.waiting.len()),
            latency: Duration::ZERO,
        })
    }

    fn clear(&mut self) -> Result<(), PlayerError> {
        self.waiting.clear();
        Ok(())
    }
}
