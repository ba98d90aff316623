//! Reads the formats that state their own times, which are MP4, Ogg, FLAC and WAV.

use std::{
    io::{self, Read, Seek, SeekFrom},
    time::Duration,
};

use symphonia::core::{
    codecs::audio::AudioCodecParameters,
    errors::Error,
    formats::{FormatOptions, FormatReader, SeekMode, SeekTo, TrackType, probe::Hint},
    io::{MediaSource, MediaSourceStream, MediaSourceStreamOptions},
    meta::MetadataOptions,
    units::{Time, TimeBase},
};

use super::{
    PlayerError,
    decoder::{Demuxer, Encoded, player_error},
    spool::{ReadMode, SpoolReader, StopReason},
};
use crate::model::SoundPlace;

/// The end of a file of unknown length is said to be here, since the reader of MP4 asks for it
/// before it reads anything.
const UNKNOWN_END: u64 = 1 << 48;

pub struct Container {
    source: SpoolReader,
    start: u64,
    reader: Box<dyn FormatReader>,
    track_id: u32,
    time_base: TimeBase,
    length: Option<Duration>,
    /// The codec's parameters wait here until the first packet carries them to the decoder.
    parameters: Option<AudioCodecParameters>,
    /// The packets that end before this time are skipped.
    sought: Duration,
    is_untouched: bool,
}

impl Container {
    pub fn open(source: &SpoolReader, start: u64) -> Result<Self, StopReason> {
        let bytes = Box::new(Bytes { source: source.clone(), start, position: 0 });
        let stream = MediaSourceStream::new(bytes, MediaSourceStreamOptions::default());
        let reader = symphonia::default::get_probe()
            .probe(&Hint::new(), stream, FormatOptions::default(), MetadataOptions::default())
            .map_err(|error| stop_reason(source, &error))?;
        let track = reader.default_track(TrackType::Audio).ok_or(PlayerError::Unsupported)?;
        let parameters = track.codec_params.as_ref().and_then(|codec| codec.audio());
        let time_base = track.time_base.ok_or(PlayerError::Damaged)?;
        let length = track.duration.and_then(|length| time_base.calc_duration(length));
        Ok(Self {
            source: source.clone(),
            start,
            track_id: track.id,
            time_base,
            length: length.map(duration).filter(|length| !length.is_zero()),
            parameters: Some(parameters.ok_or(PlayerError::Unsupported)?.clone()),
            sought: Duration::ZERO,
            is_untouched: true,
            reader,
        })
    }

    fn is_past_the_end(&self) -> bool {
        self.length.is_some_and(|length| self.sought >= length)
    }
}

impl Demuxer for Container {
    fn next_packet(&mut self) -> Result<Option<Encoded>, StopReason> {
        self.is_untouched = false;
        if self.is_past_the_end() {
            return Ok(None);
        }
        while let Some(packet) =
            self.reader.next_packet().map_err(|error| stop_reason(&self.source, &error))?
        {
            let time = duration(self.time_base.calc_time_saturating(packet.pts));
            let end = time + duration(self.time_base.calc_duration_saturating(packet.dur));
            if packet.track_id == self.track_id && end >= self.sought {
                let place = SoundPlace { time, frame: None };
                return Ok(Some(Encoded { packet, place, new_parameters: self.parameters.take() }));
            }
        }
        Ok(None)
    }

    fn seek(&mut self, place: SoundPlace) -> Result<(), StopReason> {
        self.sought = place.time;
        if self.is_past_the_end() || self.is_untouched && place.time.is_zero() {
            return Ok(());
        }
        self.is_untouched = false;
        let time = Time::from_millis_u64(place.time.as_millis() as u64);
        let to = SeekTo::Time { time, track_id: Some(self.track_id) };
        if self.reader.seek(SeekMode::Accurate, to).is_err() {
            if let Some(reason) = self.source.stop_reason() {
                return Err(reason);
            }
            // A file that the reader cannot seek in is read through from its start.
            *self = Self { sought: place.time, ..Self::open(&self.source, self.start)? };
        }
        Ok(())
    }

    fn measure(&mut self) -> Option<Duration> {
        self.length
    }
}

/// Converts a time, which a damaged file may state as anything.
fn duration(time: Time) -> Duration {
    Duration::from_millis(time.as_millis().clamp(0, u32::MAX.into()) as u64)
}

/// Asks the source first, because symphonia turns a read that was given up into errors of its own.
fn stop_reason(source: &SpoolReader, error: &Error) -> StopReason {
    source.stop_reason().unwrap_or_else(|| player_error(error).into())
}

/// The source from `start` on, as a file for symphonia.
struct Bytes {
    source: SpoolReader,
    start: u64,
    position: u64,
}

impl Bytes {
    fn length(&self) -> Option<u64> {
        self.source.length().map(|length| length.saturating_sub(self.start))
    }
}

impl Read for Bytes {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let offset = self.start + self.position;
        let read = self.source.read_at(offset, into, ReadMode::Wait);
        let count = read.map_err(|_| io::ErrorKind::Other)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Bytes {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(by) => self.position.checked_add_signed(by),
            SeekFrom::End(by) => self.length().unwrap_or(UNKNOWN_END).checked_add_signed(by),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?.min(UNKNOWN_END);
        Ok(self.position)
    }
}

impl MediaSource for Bytes {
    fn is_seekable(&self) -> bool {
        true
    }

    /// The reader of Ogg looks at the end of a file whose length it knows, so the length is kept
    /// from it where that would mean waiting for the whole download.
    fn byte_len(&self) -> Option<u64> {
        if self.source.can_jump() { self.length() } else { None }
    }
}
