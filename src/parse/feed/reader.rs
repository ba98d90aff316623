//! Takes in the mended document, and has feed-rs read it.

use std::collections::HashMap;
use std::sync::mpsc;
use std::{mem, panic};

use chrono::{NaiveDate, NaiveTime};
use feed_rs::model::Feed;
use feed_rs::parser::Builder;
use url::Url;

use super::date::{parse_zoned_date, unless_placeholder};
use super::entries;
use super::supplement::Supplement;
use crate::model::{Body, Entry, FeedFault, ParsedFeed, Time};

/// A document's items are ignored after this many.
const MAX_ITEMS: usize = 100_000;
/// A document with more items or bytes than this is read in parts, because feed-rs can take twenty
/// times a document's size in memory.
const ITEMS_IN_PART: usize = 2000;
const BYTES_IN_PART: usize = 4 << 20;
/// A document is refused as malformed once its resolved addresses take this many bytes. Each
/// relative address copies its base, so a small document could otherwise fill the memory.
const MAX_ADDRESS_BYTES: usize = 64 << 20;
/// Addresses that no entry keeps still cost time, so the mended document has a limit too.
const MAX_MENDED_BYTES: usize = 256 << 20;

/// The publisher's day for each date that is a midnight in the publisher's time zone.
pub type Midnights = HashMap<Time, NaiveDate>;

pub struct Reader<'a> {
    url: &'a Url,
    /// The text that opens a document of this format, and the text that closes it.
    frame: [&'static str; 2],
    /// The mended document, as far as it is written and not yet read.
    pub document: String,
    /// One supplement for each item of `document`.
    supplements: Vec<Supplement>,
    entries: Vec<Entry>,
    address_bytes: usize,
    mended_bytes: usize,
}

impl<'a> Reader<'a> {
    pub fn new(frame: [&'static str; 2], url: &'a Url) -> Self {
        let document = frame[0].to_owned();
        Self {
            url,
            frame,
            document,
            supplements: vec![],
            entries: vec![],
            address_bytes: 0,
            mended_bytes: 0,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.supplements.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.entries.len() + self.supplements.len() == MAX_ITEMS
    }

    /// Notes that an item has been written to `document`.
    pub fn end_item(&mut self, supplement: Supplement) -> Result<(), FeedFault> {
        self.supplements.push(supplement);
        if self.supplements.len() == ITEMS_IN_PART || self.document.len() > BYTES_IN_PART {
            self.read(self.frame[1])?;
        }
        Ok(())
    }

    /// Closes the document with `end`, and returns the feed without its hints.
    pub fn finish(mut self, end: &str, head: Supplement) -> Result<ParsedFeed, FeedFault> {
        let feed = self.read(end)?;
        Ok(entries::parsed_feed(feed, head, self.entries, self.url))
    }

    /// Moves the items of `document` into `entries`, and returns the rest of what feed-rs read.
    fn read(&mut self, end: &str) -> Result<Feed, FeedFault> {
        let document = mem::replace(&mut self.document, self.frame[0].to_owned()) + end;
        self.mended_bytes += document.len();
        if self.mended_bytes > MAX_MENDED_BYTES {
            return Err(FeedFault::Malformed);
        }
        let (mut feed, midnights) = parse(&document).ok_or(FeedFault::Malformed)?;
        debug_assert_eq!(feed.entries.len(), self.supplements.len());
        for (item, supplement) in feed.entries.drain(..).zip(self.supplements.drain(..)) {
            let entry = entries::entry(item, supplement, &midnights, self.url);
            let Body { base, enclosures, details, .. } = &entry.body;
            let addresses = enclosures.iter().map(|file| &file.url).chain(&entry.url).chain(base);
            let addresses = addresses.chain(&details.pictures).chain(&details.comments);
            self.address_bytes += addresses.map(|url| url.as_str().len()).sum::<usize>();
            self.entries.push(entry);
        }
        if self.address_bytes > MAX_ADDRESS_BYTES { Err(FeedFault::Malformed) } else { Ok(feed) }
    }
}

fn parse(document: &str) -> Option<(Feed, Midnights)> {
    let (sender, midnights) = mpsc::channel();
    // feed-rs keeps dates in UTC, so only its timestamp hook can see which ones are midnights.
    let read_date = move |text: &str| {
        let local = parse_zoned_date(text)?;
        if local.time() == NaiveTime::MIN {
            sender.send((local.to_utc(), local.date_naive())).ok();
        }
        unless_placeholder(local.to_utc())
    };
    let parse = || {
        Builder::new()
            // An invented id would change with the title, or at each fetch.
            .id_generator(|_, _, _| String::new())
            .timestamp_parser(read_date)
            .sanitize_content(false)
            .build()
            .parse(document.as_bytes())
    };
    let feed = panic::catch_unwind(parse).ok()?.ok()?;
    Some((feed, midnights.try_iter().collect()))
}
