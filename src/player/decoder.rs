//! Tells an episode's format by its first bytes, and turns it into samples.

use std::{
    num::{NonZeroU16, NonZeroU32},
    time::Duration,
};

use symphonia::core::{
    codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions},
    errors::Error,
    packet::Packet,
};

use super::{
    PlayerError,
    container::Container,
    cursor::ReadBuffer,
    frame_header::id3_size,
    frames::Frames,
    he_aac::HeAacDetector,
    output::Format,
    spool::{ReadMode, SpoolReader, StopReason},
};
use crate::{engine::starts_with_markup, model::SoundPlace};

/// The format is told from this many bytes.
const HEAD_BYTES: usize = 512;
/// These are the first bytes of Matroska, ASF, AIFF, CAF and playlists.
const FOREIGN_FORMATS: [&[u8]; 6] =
    [b"\x1a\x45\xdf\xa3", b"\x30\x26\xb2\x75", b"FORM", b"caff", b"#EXTM3U", b"[playlist]"];
/// A packet that cannot be decoded is skipped, but this many in a row make the file damaged.
const MOST_BAD_PACKETS: u32 = 100;
const RATES: std::ops::RangeInclusive<u32> = 4_000..=384_000;

/// A piece of a file's sound that is still encoded.
pub struct Encoded {
    pub packet: Packet,
    pub place: SoundPlace,
    /// This is given with the first packet, and with one that needs another decoder.
    pub new_parameters: Option<AudioCodecParameters>,
}

/// Splits a file into packets.
pub trait Demuxer {
    fn next_packet(&mut self) -> Result<Option<Encoded>, StopReason>;

    fn seek(&mut self, place: SoundPlace) -> Result<(), StopReason>;

    /// Returns the best length that is known, and may do a little work to improve on it.
    fn measure(&mut self) -> Option<Duration>;
}

/// A few hundredths of a second of sound, with its channels interleaved.
pub struct Chunk {
    pub samples: Vec<f32>,
    pub format: Format,
    pub place: SoundPlace,
}

impl Chunk {
    pub fn duration(&self) -> Duration {
        self.format.duration_of(self.samples.len())
    }
}

pub struct Decoder {
    demuxer: Box<dyn Demuxer>,
    codec: Option<Box<dyn AudioDecoder>>,
    he_aac: HeAacDetector,
}

impl Decoder {
    pub fn open(source: &SpoolReader, stated_length: Option<Duration>) -> Result<Self, StopReason> {
        let mut buffer = ReadBuffer::new(source);
        let mut start = 0;
        // Tags are stepped over unread, since they may hold pictures of many megabytes.
        while let Some(size) = id3_size(buffer.bytes(start, HEAD_BYTES, ReadMode::Wait)?) {
            start += size;
        }
        let head = buffer.bytes(start, HEAD_BYTES, ReadMode::Wait)?;
        let is_opus =
            head.starts_with(b"OggS") && memchr::memmem::find(head, b"OpusHead").is_some();
        let demuxer: Box<dyn Demuxer> = match head {
            _ if starts_with_markup(head) => return Err(PlayerError::WebPage.into()),
            _ if is_opus || FOREIGN_FORMATS.iter().any(|first| head.starts_with(first)) => {
                return Err(PlayerError::Unsupported.into());
            }
            [_, _, _, _, b'f', b't', b'y', b'p', ..]
            | [b'O', b'g', b'g', b'S', ..]
            | [b'f', b'L', b'a', b'C', ..]
            | [b'R', b'I', b'F', b'F', ..] => Box::new(Container::open(source, start)?),
            _ => Box::new(Frames::open(source, start, stated_length)?),
        };
        Ok(Self { demuxer, codec: None, he_aac: HeAacDetector::default() })
    }

    pub fn measure(&mut self) -> Option<Duration> {
        self.demuxer.measure()
    }

    pub fn seek(&mut self, place: SoundPlace) -> Result<(), StopReason> {
        if let Some(codec) = &mut self.codec {
            codec.reset();
        }
        self.demuxer.seek(place)
    }

    /// Returns `None` at the end of the episode.
    pub fn next_chunk(&mut self) -> Result<Option<Chunk>, StopReason> {
        let mut bad_packets = 0;
        while let Some(Encoded { packet, place, new_parameters }) = self.demuxer.next_packet()? {
            if let Some(parameters) = new_parameters {
                let codecs = symphonia::default::get_codecs();
                let codec = codecs.make_audio_decoder(&parameters, &AudioDecoderOptions::default());
                self.codec = Some(codec.map_err(|error| player_error(&error))?);
            }
            let codec = self.codec.as_mut().ok_or(PlayerError::Damaged)?;
            if self.he_aac.is_proved_by(codec.codec_params(), &packet.data) {
                return Err(PlayerError::Unsupported.into());
            }
            match codec.decode(&packet) {
                Ok(sound) if sound.is_empty() => {}
                Ok(sound) => {
                    let mut samples = Vec::new();
                    sound.copy_to_vec_interleaved(&mut samples);
                    return Ok(Some(chunk(
                        samples,
                        sound.spec().rate(),
                        sound.num_planes(),
                        place,
                    )?));
                }
                Err(_) if bad_packets < MOST_BAD_PACKETS => bad_packets += 1,
                Err(_) => return Err(PlayerError::Damaged.into()),
            }
        }
        Ok(None)
    }
}

/// Makes a chunk in stereo or mono. Surround sound is mixed into one channel.
fn chunk(
    mut samples: Vec<f32>,
    rate: u32,
    channels: usize,
    place: SoundPlace,
) -> Result<Chunk, PlayerError> {
    if channels > 2 {
        let mean = |frame: &[f32]| frame.iter().sum::<f32>() / channels as f32;
        samples = samples.chunks(channels).map(mean).collect();
    }
    let rate = NonZeroU32::new(rate).filter(|rate| RATES.contains(&rate.get()));
    let channels = NonZeroU16::new(if channels == 2 { 2 } else { 1 });
    let (rate, channels) = rate.zip(channels).ok_or(PlayerError::Unsupported)?;
    Ok(Chunk { samples, format: Format { rate, channels }, place })
}

pub fn player_error(error: &Error) -> PlayerError {
    match error {
        // A file whose end has been cut off lacks its index, which symphonia calls unsupported.
        Error::Unsupported(what) if what.contains("missing") => PlayerError::Damaged,
        Error::Unsupported(_) => PlayerError::Unsupported,
        Error::ResetRequired => PlayerError::ChainedOgg,
        _ => PlayerError::Damaged,
    }
}
