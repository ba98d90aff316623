//! Walks from frame to frame through an MP3 or bare AAC file, past tags and damage.

use std::time::Duration;

use super::{
    frame_header::{FrameHeader, FrameKind, HEADER_BYTES, id3_size},
    spool::{ReadMode, SpoolReader, StopReason},
};

/// The search for the next frame is given up after this many bytes.
pub const MOST_JUNK: u64 = 1_000_000;
/// Other bytes often look like a header, so one that follows no frame needs this many after it.
const CONFIRMING_FRAMES: usize = 2;
const BLOCK_BYTES: usize = 32 << 10;

/// A time, and the offset in the file at which it begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Point {
    pub time: Duration,
    pub offset: u64,
}

#[derive(Debug, Clone, Copy)]
pub struct Frame {
    pub point: Point,
    pub header: FrameHeader,
}

/// A buffer that slides along a source.
pub struct ReadBuffer {
    source: SpoolReader,
    start: u64,
    held: Vec<u8>,
}

impl ReadBuffer {
    pub fn new(source: &SpoolReader) -> Self {
        Self { source: source.clone(), start: 0, held: Vec::new() }
    }

    /// Returns `count` bytes, or fewer at the end of the file.
    pub fn bytes(
        &mut self,
        offset: u64,
        count: usize,
        mode: ReadMode,
    ) -> Result<&[u8], StopReason> {
        if offset < self.start || offset > self.end() {
            self.held.clear();
            self.start = offset;
        }
        while self.end() < offset + count as u64 {
            self.held.drain(..(offset - self.start) as usize);
            self.start = offset;
            let mut block = vec![0; BLOCK_BYTES];
            match self.source.read_at(self.end(), &mut block, mode)? {
                0 => break,
                read => self.held.extend_from_slice(&block[..read]),
            }
        }
        let rest = &self.held[(offset - self.start) as usize..];
        Ok(&rest[..count.min(rest.len())])
    }

    fn end(&self) -> u64 {
        self.start + self.held.len() as u64
    }
}

pub struct Cursor {
    buffer: ReadBuffer,
    /// The end of the last frame, or the point at which the cursor was put.
    point: Point,
    /// The kind of the last frame.
    kind: Option<FrameKind>,
}

impl Cursor {
    pub fn new(source: &SpoolReader, point: Point) -> Self {
        Self { buffer: ReadBuffer::new(source), point, kind: None }
    }

    pub fn point(&self) -> Point {
        self.point
    }

    pub fn bytes_of(&mut self, frame: Frame) -> Result<&[u8], StopReason> {
        self.buffer.bytes(frame.point.offset, frame.header.size, ReadMode::Wait)
    }

    /// Returns `None` when no more frames are found. The cursor moves only with a frame.
    pub fn next_frame(&mut self, mode: ReadMode) -> Result<Option<Frame>, StopReason> {
        let mut offset = self.point.offset;
        let mut junk = 0;
        while junk < MOST_JUNK {
            let head = self.buffer.bytes(offset, HEADER_BYTES, mode)?;
            if head.len() < HEADER_BYTES {
                break;
            }
            if let Some(size) = id3_size(head).filter(|_| junk == 0) {
                offset += size;
                continue;
            }
            if let Some(header) = FrameHeader::parse(head)
                && (junk == 0 && self.kind == Some(header.kind)
                    || self.is_confirmed(offset, header, mode)?)
                && self.buffer.bytes(offset, header.size, mode)?.len() == header.size
            {
                let point = Point { offset, ..self.point };
                self.point = Point {
                    time: point.time + header.duration(),
                    offset: offset + header.size as u64,
                };
                self.kind = Some(header.kind);
                return Ok(Some(Frame { point, header }));
            }
            offset += 1;
            junk += 1;
        }
        Ok(None)
    }

    fn is_confirmed(
        &mut self,
        offset: u64,
        header: FrameHeader,
        mode: ReadMode,
    ) -> Result<bool, StopReason> {
        let mut span = header.size;
        for _ in 0..CONFIRMING_FRAMES {
            let bytes = self.buffer.bytes(offset, span + HEADER_BYTES, mode)?;
            match bytes.get(span..).map(|rest| (rest, FrameHeader::parse(rest))) {
                Some(([], _)) => return Ok(true),
                Some((_, Some(next))) if next.kind == header.kind => span += next.size,
                _ => return Ok(false),
            }
        }
        Ok(true)
    }
}
