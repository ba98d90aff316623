//! A feed's answer, parsed, and what it changes.

use url::Url;

use super::ingest;
use crate::{
    engine::{download::Download, error::Result},
    model::{CacheLifetime, Failure, Feed, Fetched, Outcome, ParsedFeed, Time, Validators},
    parse::parse_feed,
    store::{Arrivals, Db, FeedFacts},
};

/// A 200 that parsed as a feed.
#[derive(Debug, Clone)]
pub struct Document {
    pub parsed: ParsedFeed,
    pub bytes: u64,
    compressed: bool,
    validators: Validators,
    cache: Option<CacheLifetime>,
}

pub struct Update {
    pub facts: FeedFacts,
    pub arrivals: Arrivals,
    pub moved_to: Option<Url>,
}

impl Document {
    pub fn parse(
        download: &Download,
        url: &Url,
        cache: Option<CacheLifetime>,
    ) -> std::result::Result<Self, Failure> {
        let parsed = parse_feed(&download.bytes, download.charset.as_deref(), url);
        Ok(Self {
            parsed: parsed.map_err(|fault| Failure::NotAFeed { fault })?,
            bytes: download.bytes.len() as u64,
            compressed: download.compressed,
            validators: download.validators.clone(),
            cache,
        })
    }

    /// What this document changes about `feed`.
    pub fn compare(self, db: Db<'_>, feed: &Feed, now: Time) -> Result<(Outcome, Update)> {
        let ParsedFeed { title, site_url, icon_url, hints, entries, .. } = self.parsed;
        let listed = entries.len() as u32;
        let arrivals =
            ingest::plan(db, feed.id, entries, feed.polling.last_success.is_none(), now)?;
        let fetched = Fetched {
            new: arrivals.new.len() as u32,
            edited: arrivals.edited.len() as u32,
            listed,
            bytes: self.bytes,
            compressed: self.compressed,
            has_validators: self.validators != Validators::default(),
            hints,
            cache: self.cache,
            moved_from: None,
        };
        let facts = FeedFacts { title, site_url, icon_url, validators: self.validators };
        Ok((Outcome::Fetched(fetched), Update { facts, arrivals, moved_to: None }))
    }
}
