//! Plays through the default device of Windows or macOS, at that device's own sampling rate.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::{Backlog, Format, Output, no_sound};
use crate::player::{PlayerError, lock};

/// Most errors pass, so the device counts as gone only if it stays silent this long after one.
const RECOVERY: Duration = Duration::from_secs(1);

#[derive(Default)]
struct Queue {
    /// The left and the right sample of each frame that is waiting.
    frames: VecDeque<[f32; 2]>,
    /// Playing has come this far from the first frame to the second, from 0 to 1.
    progress: f32,
    /// The system reported an error at this time, and has asked for no sound since.
    failed_at: Option<Instant>,
}

impl Queue {
    /// Returns the sound between two frames, and moves on by `step` frames.
    fn next(&mut self, step: f32) -> [f32; 2] {
        let (Some(from), Some(to)) = (self.frames.front(), self.frames.get(1)) else {
            return [0.0; 2];
        };
        let frame = [0, 1].map(|side| from[side] + (to[side] - from[side]) * self.progress);
        self.progress += step;
        self.frames.drain(..self.frames.len().min(self.progress as usize));
        self.progress = self.progress.fract();
        frame
    }
}

pub struct Stream {
    queue: Arc<Mutex<Queue>>,
    format: Format,
    _playing: cpal::Stream,
}

impl Stream {
    pub fn open(format: Format) -> Result<Self, PlayerError> {
        let device = cpal::default_host().default_output_device();
        let device = device.ok_or_else(|| no_sound("no device"))?;
        let config = device.default_output_config().map_err(no_sound)?.config();
        let channels = usize::from(config.channels);
        let step = format.rate.get() as f32 / config.sample_rate as f32;
        let queue = Arc::<Mutex<Queue>>::default();
        let played = Arc::clone(&queue);
        let play = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            let mut queue = lock(&played);
            queue.failed_at = None;
            for frame in samples.chunks_mut(channels) {
                frame.fill(0.0);
                match (frame, queue.next(step)) {
                    ([only], [left, right]) => *only = f32::midpoint(left, right),
                    (frame, sides) => frame[..2].copy_from_slice(&sides),
                }
            }
        };
        let watched = Arc::clone(&queue);
        let watch = move |_| {
            lock(&watched).failed_at.get_or_insert_with(Instant::now);
        };
        let playing = device.build_output_stream(config, play, watch, None).map_err(no_sound)?;
        playing.play().map_err(no_sound)?;
        Ok(Self { queue, format, _playing: playing })
    }
}

impl Output for Stream {
    fn write(&mut self, samples: &[f32]) -> Result<(), PlayerError> {
        let frames = samples.chunks(self.format.channels.get().into());
        lock(&self.queue).frames.extend(frames.map(|frame| [frame[0], frame[frame.len() - 1]]));
        Ok(())
    }

    fn backlog(&mut self) -> Result<Backlog, PlayerError> {
        let queue = lock(&self.queue);
        if queue.failed_at.is_some_and(|time| time.elapsed() > RECOVERY) {
            return Err(no_sound("the device has gone"));
        }
        let waiting = Duration::from_secs(queue.frames.len() as u64) / self.format.rate.get();
        Ok(Backlog { waiting, latency: Duration::ZERO })
    }

    fn clear(&mut self) -> Result<(), PlayerError> {
        lock(&self.queue).frames.clear();
        Ok(())
    }
}
