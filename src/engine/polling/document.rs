//! A feed's answer, parsed, and what it changes.

use url::Url;

use super::ingest;
use crate::{
    engine::{download::Download, error::Result},
    fetch::{Response, login_may_follow},
    model::{
        AnnouncedMove, CacheLifetime, Failure, Feed, Fetched, ParsedFeed, PollState, Time,
        Validators, address_key,
    },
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
    /// It comes from an address that the feed is just moving to.
    has_moved: bool,
    /// Older pages have been added, as far back as what was known.
    is_joined_up: bool,
    compressed: bool,
    validators: Validators,
    cache: Option<CacheLifetime>,
    /// Where it was read.
    url: Url,
}

pub struct Update {
    pub facts: FeedFacts,
    pub arrivals: Arrivals,
    pub moved_to: Option<Url>,
}

impl Update {
    /// `None` where the answer changes nothing.
    pub fn of_304(feed: &Feed, response: &Response, known: &Validators) -> Option<Self> {
        let validators = known.clone().renewed_by(response.validators.clone());
        let moved_to = storable_move(feed, response.moved_to.clone());
        (validators != *known || moved_to.is_some()).then(|| Self {
            facts: FeedFacts { validators, ..FeedFacts::default() },
            arrivals: Arrivals::default(),
            moved_to,
        })
    }
}

/// A stored address receives the feed's password.
pub fn storable_move(feed: &Feed, to: Option<Url>) -> Option<Url> {
    to.filter(|to| feed.login.is_none() || login_may_follow(&feed.url, to))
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
            has_moved: false,
            is_joined_up: false,
            parsed,
            bytes: download.bytes.len() as u64,
            compressed: download.compressed,
            validators: download.validators.clone(),
            cache,
            url: url.clone(),
        })
    }

    pub fn at_new_address(self, has_moved: bool) -> Self {
        Self { has_moved, ..self }
    }

    /// The new home that it names, unless that is where `feed` already is.
    pub fn announced_move(&self, feed: &Feed) -> Option<&Url> {
        let is_here = |to: &Url| {
            [&self.url, &feed.url].into_iter().any(|here| address_key(here) == address_key(to))
        };
        self.parsed.moved_to.as_ref().filter(|to| !is_here(to))
    }

    /// Whether it has older pages, and its dates leave a gap since the last check.
    pub fn may_have_overflowed(&self, feed: &Feed, now: Time) -> bool {
        self.parsed.older.is_some() && self.missed_until(&feed.polling, now).is_some()
    }

    fn dates(&self, now: Time) -> Vec<Time> {
        self.parsed.entries.iter().map(|entry| ingest::list_date(entry, now)).collect()
    }

    fn missed_until(&self, state: &PollState, now: Time) -> Option<Time> {
        schedule::missed_until(state, &self.dates(now), now).filter(|_| !self.is_joined_up)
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
        let is_edition = schedule::is_edition(&feed.polling, &self.dates(now), now);
        let announced_move = self.announced_move(feed).map(|_| AnnouncedMove::Untried);
        let has_moved = feed.polling.readdressed || self.has_moved;
        let ParsedFeed { title, site_url, icon_url, hints, entries, is_finished, .. } = self.parsed;
        let count = entries.len();
        let arrivals = ingest::plan(db, feed, entries, has_moved, now)?;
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
            repeats_etag: false,
            is_finished,
            announced_move,
            missed_until: missed_until.filter(|_| arrivals.new.len() == count),
            is_edition: is_edition && arrivals.new.len() == count,
        };
        let facts = FeedFacts { title, site_url, icon_url, validators: self.validators };
        Ok((fetched, Update { facts, arrivals, moved_to: None }))
    }
}
