//! Runs on the player's one thread. It keeps a little decoded sound ahead of the output, at the
//! chosen speed, and reports which of it has been heard.

use std::{
    collections::VecDeque,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    time::Duration,
};

use wsola::TimeStretch;

use super::{
    Controls, Phase, PlayerError, SoundSystem, Speed,
    decoder::{Chunk, Decoder},
    output::{Format, Output},
    spool::{Spool, SpoolReader, StopReason},
};
use crate::model::SoundPlace;

/// This much sound is kept waiting in the output. Pausing and seeking discard it.
const LEAD: Duration = Duration::from_millis(500);
/// The output is filled up, and the position is read, this often.
const TICK: Duration = Duration::from_millis(80);
/// The search spans a whole period of the deepest voice. A wider one only costs time.
const STRETCH: wsola::Config = wsola::Config { hop_ms: 15.0, search_ms: 8.0 };

pub struct Playback {
    spool: Arc<Spool>,
    controls: Arc<Controls>,
    sound_system: SoundSystem,
    stated_length: Option<Duration>,
    decoder: Option<Decoder>,
    /// The decoder has to go here before it is read again.
    target: Option<SoundPlace>,
    /// The kept place is tried once if the episode ends before the time that it starts at.
    fallback: Option<SoundPlace>,
    /// Until some sound has been decoded, the file's end is a failure and not the episode's end.
    has_decoded: bool,
    /// Sound that has been decoded, and that the output has not been given or has given back.
    ready: VecDeque<Chunk>,
    output: Option<OpenOutput>,
}

impl Playback {
    pub fn new(
        spool: Arc<Spool>,
        controls: Arc<Controls>,
        sound_system: SoundSystem,
        stated_length: Option<Duration>,
        kept_place: SoundPlace,
    ) -> Self {
        Self {
            spool,
            controls,
            sound_system,
            stated_length,
            decoder: None,
            target: None,
            fallback: Some(kept_place),
            has_decoded: false,
            ready: VecDeque::new(),
            output: None,
        }
    }

    pub fn run(mut self) {
        while self.controls.status().phase != Phase::Closed {
            // A damaged file may make a decoder panic. The decoder is then dropped with its state.
            let step = catch_unwind(AssertUnwindSafe(|| self.step()));
            match step.unwrap_or(Err(PlayerError::Damaged.into())) {
                Ok(()) | Err(StopReason::Interrupted | StopReason::NotArrived) => {}
                Err(StopReason::FileChanged) => {
                    self.reset(SoundPlace { frame: None, ..self.controls.place() });
                }
                Err(StopReason::Failed(error)) => {
                    self.reset(self.controls.place());
                    self.spool.want_nothing();
                    self.controls.report_failure(error);
                }
            }
        }
    }

    fn reset(&mut self, place: SoundPlace) {
        self.decoder = None;
        self.output = None;
        self.ready.clear();
        self.target = Some(place);
    }

    fn step(&mut self) -> Result<(), StopReason> {
        if let Some(place) = self.controls.take_seek() {
            self.take_back()?;
            self.ready.clear();
            self.target = Some(place);
        }
        let status = self.controls.status();
        let lead = self.follow_output()?;
        if status.phase != Phase::Playing {
            self.take_back()?;
            self.output = None;
            self.controls.wait_for_play();
            return Ok(());
        }
        if self.output.as_ref().is_some_and(|output| output.speed != status.speed) {
            self.take_back()?;
            if let Some(output) = &mut self.output {
                output.set_speed(status.speed);
            }
            return Ok(());
        }
        self.fill(LEAD.saturating_sub(lead), status.speed)?;
        self.controls.wait_for_command(TICK);
        Ok(())
    }

    /// Reports what has been heard, and returns how much sound still waits in the output.
    fn follow_output(&mut self) -> Result<Duration, StopReason> {
        let Some(output) = &mut self.output else { return Ok(Duration::ZERO) };
        let lead = output.drop_heard()?;
        if let Some(place) = output.unheard.front().map(|next| next.place).or(output.last_heard) {
            let length = self.decoder.as_mut().and_then(Decoder::measure);
            self.controls.report_heard(place, length);
        }
        Ok(lead)
    }

    /// Silences the output, and keeps what it has not played.
    fn take_back(&mut self) -> Result<(), StopReason> {
        if let Some(output) = &mut self.output {
            let mut unheard = output.clear()?;
            unheard.append(&mut self.ready);
            self.ready = unheard;
        }
        Ok(())
    }

    /// Gives the output about `wanted` more sound.
    fn fill(&mut self, wanted: Duration, speed: Speed) -> Result<(), StopReason> {
        let mut missing = wanted.mul_f64(speed.factor());
        let mut has_ended = false;
        while self.ready.iter().map(Chunk::duration).sum::<Duration>() < missing && !has_ended {
            match self.decode()? {
                Some(chunk) => self.ready.push_back(chunk),
                None => has_ended = true,
            }
        }
        // Decoding may have waited long for the network.
        if self.controls.status().phase != Phase::Playing {
            return Ok(());
        }
        let next_format = self.ready.front().map(|chunk| chunk.format);
        if self.output.as_ref().is_none_or(|output| output.is_over(next_format)) {
            self.output = None;
            match next_format {
                Some(format) => {
                    self.output = Some(OpenOutput::open(&self.sound_system, format, speed)?);
                }
                None if has_ended => self.controls.report_end(),
                None => {}
            }
        }
        let Some(output) = &mut self.output else { return Ok(()) };
        let mut samples = Vec::new();
        while !missing.is_zero()
            && let Some(chunk) = self.ready.pop_front_if(|chunk| output.accepts(chunk))
        {
            missing = missing.saturating_sub(chunk.duration());
            output.stretch(chunk, &mut samples);
        }
        if !missing.is_zero() {
            output.pad(missing.div_f64(speed.factor()), &mut samples);
        }
        Ok(output.write(&samples)?)
    }

    fn decode(&mut self) -> Result<Option<Chunk>, StopReason> {
        let decoder = match &mut self.decoder {
            Some(decoder) => decoder,
            None => {
                let source = SpoolReader::new(&self.spool, &self.controls);
                self.decoder.insert(Decoder::open(&source, self.stated_length)?)
            }
        };
        loop {
            if let Some(target) = self.target {
                decoder.seek(target)?;
                self.target = None;
            }
            let chunk = decoder.next_chunk()?;
            if chunk.is_some() || self.has_decoded {
                self.has_decoded = true;
                return Ok(chunk);
            }
            // Starting anew would overwrite the place, although the short file may be a stopgap.
            let is_at_start = self.controls.place().time.is_zero();
            let error =
                if is_at_start { PlayerError::Damaged } else { PlayerError::EndsBeforePlace };
            self.target = Some(self.fallback.take().ok_or(error)?);
        }
    }
}

/// An open output, with the sound that it has been given since it was last cleared.
struct OpenOutput {
    stream: Box<dyn Output>,
    format: Format,
    speed: Speed,
    /// At the natural speed the sound is left untouched.
    stretcher: Option<TimeStretch>,
    unheard: VecDeque<Chunk>,
    /// This much of the episode has been heard and dropped from `unheard`.
    heard: Duration,
    last_heard: Option<SoundPlace>,
    /// The output has been given this many samples.
    written: usize,
    /// No more sound will come in this format, and silence follows until the rest has been heard.
    is_ending: bool,
}

impl OpenOutput {
    fn open(sound_system: &SoundSystem, format: Format, speed: Speed) -> Result<Self, PlayerError> {
        let mut output = Self {
            stream: sound_system.open(format)?,
            format,
            speed,
            stretcher: None,
            unheard: VecDeque::new(),
            heard: Duration::ZERO,
            last_heard: None,
            written: 0,
            is_ending: false,
        };
        output.set_speed(speed);
        Ok(output)
    }

    fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        self.stretcher = None;
        if speed != Speed::NATURAL
            && let Ok(mut stretcher) =
                TimeStretch::with_config(self.format.rate, self.format.channels, STRETCH)
        {
            stretcher.set_tempo(speed.factor() as f32);
            self.stretcher = Some(stretcher);
        }
    }

    fn accepts(&self, chunk: &Chunk) -> bool {
        chunk.format == self.format && !self.is_ending
    }

    fn is_over(&self, next_format: Option<Format>) -> bool {
        self.unheard.is_empty() && (self.is_ending || next_format != Some(self.format))
    }

    fn stretch(&mut self, chunk: Chunk, samples: &mut Vec<f32>) {
        match &mut self.stretcher {
            Some(stretcher) => {
                stretcher.push(&chunk.samples);
                pull_all(stretcher, samples);
            }
            None => samples.extend(&chunk.samples),
        }
        self.unheard.push_back(chunk);
    }

    /// Adds silence, since neither the stretcher nor a sound server plays a last short piece alone.
    fn pad(&mut self, time: Duration, samples: &mut Vec<f32>) {
        self.is_ending = true;
        if let Some(stretcher) = &mut self.stretcher {
            stretcher.set_draining();
            pull_all(stretcher, samples);
        }
        samples.resize(samples.len() + self.format.samples_in(time), 0.0);
    }

    fn write(&mut self, samples: &[f32]) -> Result<(), PlayerError> {
        self.written += samples.len();
        if samples.is_empty() { Ok(()) } else { self.stream.write(samples) }
    }

    /// Forgets the chunks that have been heard, and returns how much sound waits in the output.
    fn drop_heard(&mut self) -> Result<Duration, PlayerError> {
        let backlog = self.stream.backlog()?;
        let written = self.format.duration_of(self.written);
        let played = written.saturating_sub(backlog.waiting + backlog.latency);
        let heard = played.mul_f64(self.speed.factor());
        while let Some(chunk) =
            self.unheard.pop_front_if(|chunk| self.heard + chunk.duration() <= heard)
        {
            self.heard += chunk.duration();
            self.last_heard = Some(chunk.place);
        }
        Ok(backlog.waiting)
    }

    fn clear(&mut self) -> Result<VecDeque<Chunk>, PlayerError> {
        self.stream.clear()?;
        self.heard = Duration::ZERO;
        self.last_heard = None;
        self.written = 0;
        self.is_ending = false;
        self.set_speed(self.speed);
        Ok(std::mem::take(&mut self.unheard))
    }
}

fn pull_all(stretcher: &mut TimeStretch, samples: &mut Vec<f32>) {
    let mut piece = vec![0.0; stretcher.min_output_buff_size()];
    while let Ok(count) = stretcher.pull(&mut piece) {
        samples.extend(&piece[..count]);
    }
}
