//! A feed's answer, parsed, and what it changes.

use url::Url;

use super::ingest;
use crate::{
    engine::{download::Download, error::Result},
    model::{CacheLifetime, Failure, Feed, Fetched, ParsedFeed, PollState, Time, Validators},
    parse::parse_feed,
    schedule,
    store::{Arrivals, Db, FeedFacts},
};

/// A 200 that parsed as a feed.
#[derive(Debug, Clone)]
pub struct Document {
    pub parsed: ParsedFeed,
    pub bytes: u64,
    /// How many articles its first page lists.
    listed: u32,
    /// Older pages have been added, as far back as what was known.
    is_joined_up: bool,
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
        let parsed = parsed.map_err(|fault| Failure::NotAFeed { fault })?;
        Ok(Self {
            listed: parsed.entries.len() as u32,
            is_joined_up: false,
            parsed,
            bytes: download.bytes.len() as u64,
            compressed: download.compressed,
            validators: download.validators.clone(),
            cache,
        })
    }

    /// Whether it has older pages, and its dates leave a gap since the last check.
    pub fn may_have_overflowed(&self, feed: &Feed, now: Time) -> bool {
        self.parsed.older.is_some() && self.missed_until(&feed.polling, now).is_some()
    }

    fn missed_until(&self, state: &PollState, now: Time) -> Option<Time> {
        let dates: Vec<Time> =
            self.parsed.entries.iter().map(|entry| ingest::list_date(entry, now)).collect();
        schedule::missed_until(state, &dates).filter(|_| !self.is_joined_up)
    }

    /// Takes what an older page has of the hole, and nothing of the archive before it.
    pub fn extend(&mut self, page: Self, state: &PollState) {
        let known_until = state.newest_post.or(state.last_success);
        let ParsedFeed { mut entries, older, .. } = page.parsed;
        let count = entries.len();
        entries.retain(|entry| entry.published.is_none_or(|date| Some(date) > known_until));
        self.is_joined_up = entries.len() < count || older.is_none();
        self.parsed.older = older.filter(|_| !self.is_joined_up);
        self.parsed.entries.extend(entries);
    }

    /// What this document changes about `feed`.
    pub fn compare(self, db: Db<'_>, feed: &Feed, now: Time) -> Result<(Fetched, Update)> {
        let missed_until = self.missed_until(&feed.polling, now);
        let ParsedFeed { title, site_url, icon_url, hints, entries, .. } = self.parsed;
        let count = entries.len();
        let arrivals =
            ingest::plan(db, feed.id, entries, feed.polling.last_success.is_none(), now)?;
        let fetched = Fetched {
            new: arrivals.new.len() as u32,
            edited: arrivals.edited.len() as u32,
            listed: self.listed,
            bytes: self.bytes,
            compressed: self.compressed,
            has_validators: self.validators != Validators::default(),
            hints,
            cache: self.cache,
            moved_from: None,
            missed_until: missed_until.filter(|_| arrivals.new.len() == count),
        };
        let facts = FeedFacts { title, site_url, icon_url, validators: self.validators };
        Ok((fetched, Update { facts, arrivals, moved_to: None }))
    }
}
