//! The body of an answer: received as it comes, and decompressed when it is used.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};

use reqwest::header::{CONTENT_ENCODING, HeaderMap};
use tempfile::SpooledTempFile;
use tokio::sync::OwnedSemaphorePermit;

use super::errors::{detail, local};
use super::headers;
use crate::model::{Failure, Validators};

const IN_MEMORY: usize = 512 << 10;
const BUFFER: usize = 16 << 10;

/// Keeps one of the gate's slots, which bounds memory: use or drop it before asking for more.
#[derive(Debug)]
pub struct Content {
    /// The label in `Content-Type`.
    pub charset: Option<String>,
    pub validators: Validators,
    pub compressed: bool,
    pub wire_bytes: u64,
    body: Body,
    _slot: OwnedSemaphorePermit,
}

impl Content {
    pub(super) fn new(headers: &HeaderMap, body: Body, slot: OwnedSemaphorePermit) -> Self {
        Self {
            charset: headers::charset(headers),
            validators: headers::validators(headers),
            compressed: body.coding.is_some(),
            wire_bytes: body.received,
            body,
            _slot: slot,
        }
    }

    /// Blocks.
    pub fn into_bytes(self) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::with_capacity(self.wire_bytes as usize);
        self.body.decode(&mut bytes)?;
        Ok(bytes)
    }

    /// Blocks. After a failure the file may hold a part of the body.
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
    /// Other words are ignored: servers put `none` and even `UTF-8` in this header.
    fn of(headers: &HeaderMap) -> Option<Self> {
        headers::list(headers, &CONTENT_ENCODING).find_map(|name| {
            match name.to_ascii_lowercase().as_str() {
                "gzip" | "x-gzip" => Some(Self::Gzip),
                "br" => Some(Self::Brotli),
                "deflate" => Some(Self::Deflate),
                _ => None,
            }
        })
    }
}

#[derive(Debug)]
pub(super) struct Body {
    spool: SpooledTempFile,
    coding: Option<Coding>,
    limit: u64,
    pub received: u64,
}

impl Body {
    pub fn new(headers: &HeaderMap, limit: u64) -> Self {
        Self {
            spool: SpooledTempFile::new(IN_MEMORY),
            coding: Coding::of(headers),
            limit,
            received: 0,
        }
    }

    pub fn push(&mut self, chunk: &[u8]) -> Result<(), Failure> {
        self.received += chunk.len() as u64;
        check_size(self.received, self.limit)?;
        self.spool.write_all(chunk).map_err(local)
    }

    fn decode(mut self, output: &mut impl Write) -> Result<(), Failure> {
        let broken = |error: io::Error| Failure::Broken { detail: detail(&error) };
        self.spool.rewind().map_err(local)?;
        let mut input = BufReader::with_capacity(BUFFER, self.spool);
        let Some(&first) = input.fill_buf().map_err(local)?.first() else { return Ok(()) };
        let mut decoder: Box<dyn Read> = match self.coding {
            None => Box::new(input),
            Some(Coding::Gzip) => Box::new(flate2::bufread::GzDecoder::new(input)),
            Some(Coding::Deflate) => Box::new(flate2::bufread::ZlibDecoder::new(input)),
            // The mark of a large window, which HTTP forbids: the decoder would fill up to 1 GB.
            Some(Coding::Brotli) if first & 0x7f == 0x11 => {
                return Err(broken(io::ErrorKind::Unsupported.into()));
            }
            Some(Coding::Brotli) => Box::new(brotli_decompressor::Decompressor::new(input, BUFFER)),
        };
        let (mut buffer, mut size) = ([0; BUFFER], 0);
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
