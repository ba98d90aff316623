//! Holds the body of a response, which is received as it comes and decompressed only when it is
//! used.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};

use flate2::bufread::{GzDecoder, ZlibDecoder};
use reqwest::header::{CONTENT_ENCODING, HeaderMap};
use tempfile::SpooledTempFile;
use tokio::sync::OwnedSemaphorePermit;

use super::errors::{detail, local};
use super::headers;
use crate::model::{Failure, Validators};

/// A body with more bytes than this is moved from memory to a temporary file.
const IN_MEMORY: usize = 512 << 10;
const BUFFER: usize = 16 << 10;
/// A body that is compressed more times than this is refused.
const MOST_CODINGS: usize = 3;

/// A received body. It holds one of the gate's slots, which bounds memory, so use or drop it before
/// requesting more.
#[derive(Debug)]
pub struct ResponseBody {
    /// The charset that `Content-Type` names.
    pub charset: Option<String>,
    pub media_type: Option<String>,
    pub validators: Validators,
    pub compressed: bool,
    pub wire_bytes: u64,
    body: EncodedBody,
    _slot: OwnedSemaphorePermit,
}

impl ResponseBody {
    pub(super) fn new(headers: &HeaderMap, body: EncodedBody, slot: OwnedSemaphorePermit) -> Self {
        Self {
            charset: headers::charset(headers),
            media_type: headers::media_type(headers),
            validators: headers::validators(headers),
            compressed: !body.codings.is_empty(),
            wire_bytes: body.received,
            body,
            _slot: slot,
        }
    }

    /// Decompresses the body. This function blocks, so call it off the async threads.
    pub fn into_bytes(self) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::with_capacity(self.wire_bytes as usize);
        self.body.decode(&mut bytes)?;
        Ok(bytes)
    }

    /// Decompresses the body into a file, which may hold a part of it after a failure. This
    /// function blocks, so call it off the async threads.
    pub fn write_to(self, file: &mut File) -> Result<(), Failure> {
        self.body.decode(file)
    }
}

#[derive(Debug, Clone, Copy)]
enum Coding {
    Gzip,
    Brotli,
    Deflate,
}

impl Coding {
    /// Returns the codings in the order in which they were applied. Other words are ignored,
    /// because servers put `none` and even `UTF-8` in this header.
    fn of(headers: &HeaderMap) -> Vec<Self> {
        let coding = |name: &str| match name.to_ascii_lowercase().as_str() {
            "gzip" | "x-gzip" => Some(Self::Gzip),
            "br" => Some(Self::Brotli),
            "deflate" => Some(Self::Deflate),
            _ => None,
        };
        headers::list(headers, &CONTENT_ENCODING).filter_map(coding).collect()
    }

    /// Wraps `input` in a decoder. `limit` bounds each layer, so that an inner one cannot grow
    /// unseen.
    fn undo(self, input: Box<dyn Read>, limit: u64) -> io::Result<Box<dyn Read>> {
        let mut input = BufReader::with_capacity(BUFFER, input.take(limit.saturating_add(1)));
        Ok(match (self, input.fill_buf()?.first()) {
            (_, None) => Box::new(input),
            (Self::Gzip, _) => Box::new(GzipMembers(Some(GzDecoder::new(input)))),
            (Self::Deflate, _) => Box::new(ZlibDecoder::new(input)),
            // This first byte marks a large window, which HTTP forbids. The decoder would fill up
            // to 1 GB.
            (Self::Brotli, Some(first)) if first & 0x7f == 0x11 => {
                return Err(io::ErrorKind::Unsupported.into());
            }
            (Self::Brotli, _) => Box::new(brotli_decompressor::Decompressor::new(input, BUFFER)),
        })
    }
}

/// A reader for all members of a gzip stream. flate2's own fails on the stray line break that
/// scripts print after the last member.
struct GzipMembers<R>(Option<GzDecoder<R>>);

impl<R: BufRead> Read for GzipMembers<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let count = member.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let has_next = member.get_mut().fill_buf()?.first() == Some(&0x1f);
            self.0 = match self.0.take() {
                Some(ended) if has_next => Some(GzDecoder::new(ended.into_inner())),
                _ => None,
            };
        }
        Ok(0)
    }
}

#[derive(Debug)]
pub(super) struct EncodedBody {
    spool: SpooledTempFile,
    codings: Vec<Coding>,
    limit: u64,
    pub received: u64,
}

impl EncodedBody {
    pub fn new(headers: &HeaderMap, limit: u64) -> Self {
        Self {
            spool: SpooledTempFile::new(IN_MEMORY),
            codings: Coding::of(headers),
            limit,
            received: 0,
        }
    }

    pub fn push(&mut self, chunk: &[u8]) -> Result<(), Failure> {
        self.received += chunk.len() as u64;
        check_size(self.received, self.limit)?;
        self.spool.write_all(chunk).map_err(local)
    }

    pub fn decode(mut self, output: &mut impl Write) -> Result<(), Failure> {
        let broken = |error: io::Error| Failure::Broken { detail: detail(&error) };
        self.spool.rewind().map_err(local)?;
        if self.codings.len() > MOST_CODINGS {
            return Err(broken(io::ErrorKind::Unsupported.into()));
        }
        let mut decoder: Box<dyn Read> = Box::new(self.spool);
        for coding in self.codings.iter().rev() {
            decoder = coding.undo(decoder, self.limit).map_err(broken)?;
        }
        let mut buffer = [0; BUFFER];
        let mut size = 0;
        loop {
            let count = decoder.read(&mut buffer).map_err(broken)?;
            if count == 0 {
                return Ok(());
            }
            size += count as u64;
            check_size(size, self.limit)?;
            output.write_all(&buffer[..count]).map_err(local)?;
        }
    }
}

pub(super) fn check_size(size: u64, limit: u64) -> Result<(), Failure> {
    if size > limit { Err(Failure::TooLarge { limit }) } else { Ok(()) }
}
