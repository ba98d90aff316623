//! Reads MP3 and bare AAC, whose frames state no time.
//!
//! A time is exact if every frame before it has been counted, so the frames are counted as they
//! arrive. Beyond those, a time's place is worked out from a constant bit rate or estimated from a
//! Xing header. With neither, a seek waits until the count gets there.

use std::time::{Duration, Instant};

use symphonia::core::{
    audio::layouts::{CHANNEL_LAYOUT_MONO, CHANNEL_LAYOUT_STEREO},
    codecs::audio::{
        AudioCodecParameters,
        well_known::{CODEC_ID_AAC, CODEC_ID_MP3},
    },
    packet::Packet,
    units::{self, Timestamp},
};

use super::{
    PlayerError,
    cursor::{Cursor, Frame, MOST_JUNK, Point},
    decoder::{Demuxer, Encoded},
    frame_header::{Codec, FrameKind, XingHeader},
    spool::{ReadMode, SpoolReader, StopReason},
};
use crate::model::{FramePlace, SoundPlace};

/// A point is remembered for each stretch of this length.
const POINT_SPACING: Duration = Duration::from_secs(2);
/// A time that is no further than this from a known point is reached from there.
const NEAR: Duration = Duration::from_mins(1);
/// This much is counted between two fillings of the output.
const COUNTED_AT_ONCE: Duration = Duration::from_mins(2);
/// A constant bit rate is measured over at least this much sound, and checked over half as much.
const RATE_SAMPLE: Duration = Duration::from_secs(2);
/// Before an estimate is used, a fast download has this long to make it needless.
const WAIT_FOR_COUNT: Duration = Duration::from_millis(400);
/// Up to this many bytes after the last frame are taken for tags, however small the file.
const TRAILING_TAGS: u64 = 16_000;

pub struct Frames {
    source: SpoolReader,
    first: Point,
    /// The Xing header, and the offset of its frame.
    xing: Option<(XingHeader, u64)>,
    stated_length: Option<Duration>,
    playing: Cursor,
    /// The points that `playing` has passed since it last jumped beyond what has been counted.
    trail: Vec<Point>,
    /// The kind of the last frame that was given out.
    kind: Option<FrameKind>,
    counting: Cursor,
    counted: Vec<Point>,
    is_counted: bool,
    /// The bit rate of all frames that have been counted, if they have the same.
    constant_kilobits: Option<u32>,
}

impl Frames {
    pub fn open(
        source: &SpoolReader,
        start: u64,
        stated_length: Option<Duration>,
    ) -> Result<Self, StopReason> {
        let mut playing = Cursor::new(source, Point { time: Duration::ZERO, offset: start });
        let mut frame = playing.next_frame(ReadMode::Wait)?.ok_or(PlayerError::Damaged)?;
        let xing = XingHeader::parse(playing.bytes_of(frame)?, frame.header);
        let xing = xing.map(|xing| (xing, frame.point.offset));
        if xing.is_some() {
            frame = playing.next_frame(ReadMode::Wait)?.ok_or(PlayerError::Damaged)?;
        }
        let first = Point { time: Duration::ZERO, offset: frame.point.offset };
        let is_variable = xing.as_ref().is_some_and(|(xing, _)| xing.is_variable);
        Ok(Self {
            source: source.clone(),
            first,
            xing,
            stated_length,
            playing: Cursor::new(source, first),
            trail: Vec::new(),
            kind: None,
            counting: Cursor::new(source, first),
            counted: vec![first],
            is_counted: false,
            constant_kilobits: if is_variable { None } else { frame.header.kilobits },
        })
    }

    /// Counts the frames up to `time`, and says whether it got there or to the end.
    fn count_until(&mut self, time: Duration, mode: ReadMode) -> Result<bool, StopReason> {
        while !self.is_counted && self.counting.point().time < time {
            match self.counting.next_frame(mode) {
                Ok(Some(frame)) => {
                    self.constant_kilobits.take_if(|rate| frame.header.kilobits != Some(*rate));
                    remember(&mut self.counted, frame.point);
                }
                Ok(None) => self.is_counted = true,
                Err(StopReason::NotArrived) => return Ok(false),
                Err(reason) => return Err(reason),
            }
        }
        Ok(true)
    }

    /// Returns the mean number of bytes in a second, over the frames that have been counted.
    fn byte_rate(&self) -> Option<f64> {
        let Point { time, offset } = self.counting.point();
        (time >= RATE_SAMPLE).then(|| (offset - self.first.offset) as f64 / time.as_secs_f64())
    }

    /// Returns the Xing header, unless much has been added to the file since it was written.
    fn valid_xing(&self) -> Option<&(XingHeader, u64)> {
        self.xing.as_ref().filter(|(xing, start)| {
            let sizes = xing.bytes.zip(self.source.length());
            sizes.is_none_or(|(stated, length)| length <= start + stated + stated / 50)
        })
    }

    /// Says whether the frames have ended well before the file or its Xing header does.
    fn is_cut_short(&self) -> bool {
        let end = self.playing.point().offset;
        let Some(length) = self.source.length() else { return true };
        let tail = length.saturating_sub(end);
        let stated = self.xing.as_ref().and_then(|(xing, start)| Some(start + xing.bytes?));
        tail > (length / 5).clamp(TRAILING_TAGS, MOST_JUNK)
            || stated.is_some_and(|stated| length < stated - stated / 10)
    }

    /// Returns a point at or shortly before `time`, which lies beyond the counted frames.
    fn point_ahead(&mut self, time: Duration) -> Result<Option<Point>, StopReason> {
        if let Some(point) = self.point_by_constant_rate(time)? {
            return Ok(Some(point));
        }
        if let Some(point) = last_before(&self.trail, time).filter(|it| time <= it.time + NEAR) {
            return Ok(Some(point));
        }
        if time <= self.counting.point().time + NEAR {
            return Ok(None);
        }
        if let Some(later) = self.trail.first().filter(|it| it.time > time && it.time < time + NEAR)
        {
            let bytes = later.offset.saturating_sub(self.first.offset) as f64;
            let offset = self.first.offset + (bytes * time.div_duration_f64(later.time)) as u64;
            return Ok(Some(Point { time, offset }));
        }
        let estimate = self.valid_xing().and_then(|(xing, start)| {
            Some(Point { time, offset: start + xing.bytes_before(time)? })
        });
        let waiting_since = Instant::now();
        while estimate.is_some() && waiting_since.elapsed() < WAIT_FOR_COUNT {
            if self.count_until(time, ReadMode::ArrivedOnly)? {
                return Ok(None);
            }
            self.source.wait_for_arrival()?;
        }
        Ok(estimate)
    }

    fn point_by_constant_rate(&mut self, time: Duration) -> Result<Option<Point>, StopReason> {
        if self.constant_kilobits.is_some() {
            self.count_until(RATE_SAMPLE, ReadMode::Wait)?;
        }
        let Some((kilobits, rate)) = self.constant_kilobits.zip(self.byte_rate()) else {
            return Ok(None);
        };
        let point = Point { time, offset: self.first.offset + (time.as_secs_f64() * rate) as u64 };
        // A file of variable rate may begin with silence, which looks constant.
        let mut cursor = Cursor::new(&self.source, point);
        while cursor.point().time < time + RATE_SAMPLE / 2
            && let Some(frame) = cursor.next_frame(ReadMode::Wait)?
        {
            if frame.header.kilobits != Some(kilobits) {
                self.constant_kilobits = None;
                return Ok(None);
            }
        }
        Ok(Some(point))
    }

    fn packet(&mut self, frame: Frame) -> Result<Encoded, StopReason> {
        let kind = frame.header.kind;
        let new_parameters = if self.kind == Some(kind) { None } else { Some(parameters(kind)?) };
        let data = &self.playing.bytes_of(frame)?[frame.header.packet_start..];
        let samples = units::Duration::from(frame.header.samples);
        let packet = Packet::new(0, Timestamp::ZERO, samples, data);
        self.kind = Some(kind);
        let Point { time, offset } = frame.point;
        let frame = self.source.length().map(|file_length| FramePlace { offset, file_length });
        Ok(Encoded { packet, place: SoundPlace { time, frame }, new_parameters })
    }
}

impl Demuxer for Frames {
    fn next_packet(&mut self) -> Result<Option<Encoded>, StopReason> {
        match self.playing.next_frame(ReadMode::Wait)? {
            Some(frame) => {
                if !self.trail.is_empty() {
                    remember(&mut self.trail, frame.point);
                }
                self.packet(frame).map(Some)
            }
            None if self.is_cut_short() => Err(PlayerError::Damaged.into()),
            None => Ok(None),
        }
    }

    fn seek(&mut self, SoundPlace { time, frame }: SoundPlace) -> Result<(), StopReason> {
        let kept = frame.filter(|frame| Some(frame.file_length) == self.source.length());
        let ahead = match kept {
            Some(frame) => Some(Point { time, offset: frame.offset }),
            None if self.count_until(time, ReadMode::ArrivedOnly)? => None,
            None if self.source.can_jump() => self.point_ahead(time)?,
            None => None,
        };
        let start = match ahead {
            Some(point) => {
                if !self.trail.contains(&point) {
                    self.trail = vec![point];
                }
                point
            }
            None => {
                self.count_until(time, ReadMode::Wait)?;
                self.trail.clear();
                last_before(&self.counted, time).unwrap_or(self.first)
            }
        };
        self.playing = Cursor::new(&self.source, start);
        while self.playing.point().time < time && self.playing.next_frame(ReadMode::Wait)?.is_some()
        {
        }
        Ok(())
    }

    fn measure(&mut self) -> Option<Duration> {
        self.count_until(self.counting.point().time + COUNTED_AT_ONCE, ReadMode::ArrivedOnly)
            .ok()?;
        let counted = self.counting.point().time;
        let by_rate = || {
            let bytes = self.source.length()?.saturating_sub(self.first.offset);
            Duration::try_from_secs_f64(bytes as f64 / self.byte_rate()?).ok()
        };
        let length = match self.valid_xing().and_then(|(xing, _)| xing.length) {
            Some(length) => length,
            None if self.is_counted => counted,
            None if self.constant_kilobits.is_some() => by_rate().or(self.stated_length)?,
            None => self.stated_length.or_else(by_rate)?,
        };
        Some(length.max(counted).max(self.playing.point().time))
    }
}

fn remember(points: &mut Vec<Point>, point: Point) {
    if points.last().is_none_or(|last| point.time >= last.time + POINT_SPACING) {
        points.push(point);
    }
}

fn last_before(points: &[Point], time: Duration) -> Option<Point> {
    points[..points.partition_point(|point| point.time <= time)].last().copied()
}

fn parameters(kind: FrameKind) -> Result<AudioCodecParameters, PlayerError> {
    let codec = match kind.codec {
        Codec::Mp3 => CODEC_ID_MP3,
        Codec::Aac => CODEC_ID_AAC,
        Codec::OtherAac => return Err(PlayerError::Unsupported),
    };
    let channels = if kind.is_mono { CHANNEL_LAYOUT_MONO } else { CHANNEL_LAYOUT_STEREO };
    let mut parameters = AudioCodecParameters::new();
    parameters.for_codec(codec).with_sample_rate(kind.rate).with_channels(channels);
    Ok(parameters)
}
