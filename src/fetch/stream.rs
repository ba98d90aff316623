//! Asks for a part of a file, and gives its body piece by piece as the caller takes it.

use std::time::Duration;

use hyper::body::Bytes;
use reqwest::{
    RequestBuilder,
    header::{self, HeaderMap, HeaderValue},
};
use tokio::{
    sync::OwnedSemaphorePermit,
    time::{Instant, timeout_at},
};
use url::Url;

use super::{clients::Route, content::check_size, errors::classify, headers};
use crate::model::Failure;

#[derive(Debug, Clone)]
pub struct ByteRange {
    pub start: u64,
    /// The first byte that is not wanted, or `None` for the rest of the file.
    pub end: Option<u64>,
    /// The part is wanted only of the file with this validator, and otherwise the whole file.
    pub validator: Option<Vec<u8>>,
}

impl ByteRange {
    pub(super) fn add_to(&self, message: RequestBuilder) -> RequestBuilder {
        let last = self.end.map(|end| (end - 1).to_string()).unwrap_or_default();
        let message = message.header(header::RANGE, format!("bytes={}-{last}", self.start));
        match self.validator.as_deref().map(HeaderValue::from_bytes) {
            Some(Ok(validator)) => message.header(header::IF_RANGE, validator),
            _ => message,
        }
    }
}

/// An answer whose body is still arriving. It holds one of the gate's slots, but not its service's
/// turn. Dropping it ends the request.
pub struct BodyStream {
    /// The address that answered, after every redirect.
    pub url: Url,
    /// The body begins at this offset in the file. It is 0 if the server has ignored the range.
    pub start: u64,
    pub file_length: Option<u64>,
    /// The value by which `If-Range` can name this file.
    pub validator: Option<Vec<u8>>,
    pub accepts_ranges: bool,
    response: reqwest::Response,
    route: Route,
    offset: u64,
    size_limit: u64,
    silence: Duration,
    last_arrival: Instant,
    _slot: OwnedSemaphorePermit,
}

impl BodyStream {
    pub(super) fn new(
        response: reqwest::Response,
        route: Route,
        size_limit: u64,
        silence: Duration,
        slot: OwnedSemaphorePermit,
    ) -> Result<Self, Failure> {
        let is_part = response.status() == 206;
        let (start, file_length) = if is_part {
            content_range(response.headers())
                .ok_or_else(|| Failure::Broken { detail: "unusable Content-Range".into() })?
        } else {
            (0, response.content_length())
        };
        check_size(file_length.unwrap_or(0).max(start), size_limit)?;
        let validators = headers::validators(response.headers());
        let strong_etag = validators.etag.filter(|etag| !etag.starts_with(b"W/"));
        let offers_ranges =
            headers::list(response.headers(), &header::ACCEPT_RANGES).any(|unit| unit == "bytes");
        Ok(Self {
            url: response.url().clone(),
            start,
            file_length,
            validator: strong_etag.or(validators.last_modified),
            accepts_ranges: is_part || offers_ranges,
            response,
            route,
            offset: start,
            size_limit,
            silence,
            last_arrival: Instant::now(),
            _slot: slot,
        })
    }

    /// Returns the next piece, or `None` at the end. Dropping the future loses nothing.
    pub async fn chunk(&mut self) -> Result<Option<Bytes>, Failure> {
        let chunk = timeout_at(self.last_arrival + self.silence, self.response.chunk())
            .await
            .map_err(|_| Failure::Timeout)?
            .map_err(|error| classify(error, &self.url, &self.route))?;
        self.last_arrival = Instant::now();
        self.offset += chunk.as_ref().map_or(0, Bytes::len) as u64;
        check_size(self.offset, self.size_limit)?;
        Ok(chunk)
    }
}

/// Returns the start of the part, and the length of the whole file if that is stated.
fn content_range(headers: &HeaderMap) -> Option<(u64, Option<u64>)> {
    let value = headers.get(header::CONTENT_RANGE)?.to_str().ok()?;
    let (range, length) = value.strip_prefix("bytes")?.split_once('/')?;
    let (start, _) = range.trim_start_matches([' ', '=']).split_once('-')?;
    Some((start.parse().ok()?, length.trim().parse().ok()))
}
