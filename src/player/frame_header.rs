//! Reads the headers in MP3 and bare AAC files, which are rows of frames with tags among them.

use std::time::Duration;

/// This many bytes are enough for any header here.
pub const HEADER_BYTES: usize = 10;

const MPEG1_KILOBITS: [u32; 14] = [32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG2_KILOBITS: [u32; 14] = [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const MPEG1_RATES: [u32; 3] = [44_100, 48_000, 32_000];
const AAC_RATES: [u32; 13] = [
    96_000, 88_200, 64_000, 48_000, 44_100, 32_000, 24_000, 22_050, 16_000, 12_000, 11_025, 8_000,
    7_350,
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Codec {
    Mp3,
    Aac,
    /// AAC with a profile or with channels that the decoder lacks.
    OtherAac,
}

/// Frames of one kind can share a decoder.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FrameKind {
    pub codec: Codec,
    pub rate: u32,
    pub is_mono: bool,
}

#[derive(Debug, Clone, Copy)]
pub struct FrameHeader {
    pub kind: FrameKind,
    /// The frame's size in bytes, with this header.
    pub size: usize,
    /// The decoder takes the frame from this byte on.
    pub packet_start: usize,
    pub samples: u32,
    /// Only MP3 states a bit rate.
    pub kilobits: Option<u32>,
}

impl FrameHeader {
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        match *bytes.first_chunk::<7>()? {
            [0xff, second, third, fourth, ..] if second & 0xe6 == 0xe2 => {
                Self::of_mp3(second, third, fourth)
            }
            header @ [0xff, second, ..] if second & 0xf6 == 0xf0 => Self::of_adts(header),
            _ => None,
        }
    }

    fn of_mp3(second: u8, third: u8, fourth: u8) -> Option<Self> {
        let (bit_rates, samples, divisor) = match second >> 3 & 3 {
            3 => (&MPEG1_KILOBITS, 1152, 1),
            2 => (&MPEG2_KILOBITS, 576, 2),
            0 => (&MPEG2_KILOBITS, 576, 4),
            _ => return None,
        };
        let kilobits = *bit_rates.get(usize::from(third >> 4).checked_sub(1)?)?;
        let rate = MPEG1_RATES.get(usize::from(third >> 2 & 3))? / divisor;
        let padding = u32::from(third >> 1 & 1);
        Some(Self {
            kind: FrameKind { codec: Codec::Mp3, rate, is_mono: fourth >> 6 == 3 },
            size: (samples / 8 * kilobits * 1000 / rate + padding) as usize,
            packet_start: 0,
            samples,
            kilobits: Some(kilobits),
        })
    }

    fn of_adts(header: [u8; 7]) -> Option<Self> {
        let header = header.map(usize::from);
        let rate = *AAC_RATES.get(header[2] >> 2 & 15)?;
        let channels = (header[2] & 1) << 2 | header[3] >> 6;
        let blocks = (header[6] & 3) + 1;
        let is_plain = header[2] >> 6 == 1 && matches!(channels, 1 | 2) && blocks == 1;
        let codec = if is_plain { Codec::Aac } else { Codec::OtherAac };
        let has_checksum = header[1] & 1 == 0;
        let packet_start = if has_checksum { 9 } else { 7 };
        let size = (header[3] & 3) << 11 | header[4] << 3 | header[5] >> 5;
        let kind = FrameKind { codec, rate, is_mono: channels == 1 };
        let samples = 1024 * blocks as u32;
        (size > packet_start).then_some(Self { kind, size, packet_start, samples, kilobits: None })
    }

    pub fn duration(self) -> Duration {
        Duration::from_secs(self.samples.into()) / self.kind.rate
    }
}

/// Returns the size of the ID3 tag that `bytes` start with, if they start with one.
pub fn id3_size(bytes: &[u8]) -> Option<u64> {
    let [b'I', b'D', b'3', 2..=4, _, flags, size @ ..] = *bytes.first_chunk::<HEADER_BYTES>()?
    else {
        return None;
    };
    let size = size.iter().fold(0, |sum, byte| sum << 7 | u64::from(byte & 0x7f));
    let has_footer = flags & 0x10 != 0;
    Some(size + if has_footer { 20 } else { 10 })
}

/// What an encoder says of the whole file, in a first frame that holds no sound.
pub struct XingHeader {
    pub length: Option<Duration>,
    pub bytes: Option<u64>,
    /// For each hundredth of the length, this says where it lies, in 256ths of the bytes.
    pub table: Option<[u8; 100]>,
    pub is_variable: bool,
}

impl XingHeader {
    pub fn parse(frame: &[u8], header: FrameHeader) -> Option<Self> {
        let side_information = match (header.samples, header.kind.is_mono) {
            (1152, false) => 32,
            (1152, true) | (576, false) => 17,
            (576, true) => 9,
            _ => return None,
        };
        let (name, rest) = frame.get(4 + side_information..)?.split_first_chunk::<4>()?;
        if name != b"Xing" && name != b"Info" {
            return None;
        }
        let (&[.., flags], mut rest) = rest.split_first_chunk::<4>()?;
        let mut number = |flag: u8| {
            if flags & flag == 0 {
                return None;
            }
            let (bytes, after) = rest.split_first_chunk::<4>()?;
            rest = after;
            Some(u32::from_be_bytes(*bytes)).filter(|number| *number > 0)
        };
        let length = number(1).map(|frames| header.duration() * frames);
        let bytes = number(2).map(u64::from);
        let table = if flags & 4 == 0 { None } else { rest.first_chunk().copied() };
        Some(Self { length, bytes, table, is_variable: name == b"Xing" })
    }

    /// Estimates how many bytes of the file come before `time`.
    pub fn bytes_before(&self, time: Duration) -> Option<u64> {
        let table = self.table?;
        let hundredths = (time.div_duration_f64(self.length?) * 100.0).min(99.999);
        // The encoder has rounded each entry down.
        let entry = |at: usize| table.get(at).map_or(256.0, |entry| f64::from(*entry) + 0.5);
        let before = entry(hundredths as usize);
        let share = before + (entry(hundredths as usize + 1) - before) * hundredths.fract();
        Some((share / 256.0 * self.bytes? as f64) as u64)
    }
}
