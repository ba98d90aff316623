//! Holds a parsed feed document, and works out what it changes about the stored feed.

use url::Url;

use super::entries::{list_date, plan};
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

/// The body of a 200 response that parsed as a feed.
#[derive(Debug, Clone)]
pub struct Document {
    pub parsed: ParsedFeed,
    pub bytes: u64,
    /// The number of articles that the document's first page lists.
    listed: u32,
    /// Whether the document comes from an address that the feed is just moving to.
    has_moved: bool,
    /// Whether older pages have been added as far back as the articles that were already known.
    is_joined_up: bool,
    compressed: bool,
    validators: Validators,
    cache: Option<CacheLifetime>,
    /// The address that the document was read from.
    url: Url,
}

/// The facts, articles and new address that a check has to store for its feed.
pub struct FeedUpdate {
    pub facts: FeedFacts,
    pub arrivals: Arrivals,
    pub moved_to: Option<Url>,
}

impl FeedUpdate {
    /// Returns what a 304 response changes, or `None` if it changes nothing.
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

/// Returns the new address if the feed may move there. A stored address receives the feed's
/// password, so a feed with a login moves only where that login may follow.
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
        Ok(Self::new(parsed, download, url, cache))
    }

    /// Makes a document of what has been read from `download`, as a feed or as a followed page.
    pub fn new(
        parsed: ParsedFeed,
        download: &Download,
        url: &Url,
        cache: Option<CacheLifetime>,
    ) -> Self {
        Self {
            listed: parsed.entries.len() as u32,
            has_moved: false,
            is_joined_up: false,
            parsed,
            bytes: download.bytes.len() as u64,
            compressed: download.compressed,
            validators: download.validators.clone(),
            cache,
            url: url.clone(),
        }
    }

    /// Marks the document as read from an address that the feed has just moved to.
    pub fn at_new_address(self) -> Self {
        Self { has_moved: true, ..self }
    }

    /// Returns the new address that the document announces, unless `feed` is there already.
    pub fn announced_move(&self, feed: &Feed) -> Option<&Url> {
        let is_here = |to: &Url| {
            [&self.url, &feed.url].into_iter().any(|here| address_key(here) == address_key(to))
        };
        self.parsed.moved_to.as_ref().filter(|to| !is_here(to))
    }

    /// Returns whether the document has older pages, and its dates leave a gap since the last
    /// check.
    pub fn may_have_overflowed(&self, feed: &Feed, now: Time) -> bool {
        self.parsed.older.is_some() && self.missed_until(&feed.polling, now).is_some()
    }

    fn dates(&self, now: Time) -> Vec<Time> {
        self.parsed.entries.iter().map(|entry| list_date(entry, now)).collect()
    }

    fn missed_until(&self, state: &PollState, now: Time) -> Option<Time> {
        if self.is_joined_up {
            return None;
        }
        schedule::missed_until(state, &self.dates(now), now)
    }

    /// Adds the entries of an older page that fall into the gap, and none of the archive before the
    /// gap.
    pub fn extend(&mut self, page: Self, state: &PollState) {
        let known_until = state.newest_post.or(state.last_success);
        let ParsedFeed { mut entries, older, .. } = page.parsed;
        let count = entries.len();
        entries.retain(|entry| entry.published.is_none_or(|date| Some(date) > known_until));
        self.is_joined_up = entries.len() < count || older.is_none();
        self.parsed.older = if self.is_joined_up { None } else { older };
        self.parsed.entries.extend(entries);
    }

    /// Compares the document with the stored articles, and returns what it changes about `feed`.
    pub fn compare(self, db: Db<'_>, feed: &Feed, now: Time) -> Result<(Fetched, FeedUpdate)> {
        let missed_until = self.missed_until(&feed.polling, now);
        let is_edition = schedule::is_edition(&feed.polling, &self.dates(now), now);
        let announced_move = self.announced_move(feed).map(|_| AnnouncedMove::Untried);
        let has_moved = feed.polling.readdressed || self.has_moved;
        let ParsedFeed { title, site_url, icon_url, hints, entries, is_finished, .. } = self.parsed;
        let count = entries.len();
        let arrivals = plan(db, feed, entries, has_moved, now)?;
        let is_all_new = arrivals.new.len() == count;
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
            missed_until: if is_all_new { missed_until } else { None },
            is_edition: is_edition && is_all_new,
        };
        let facts = FeedFacts { title, site_url, icon_url, validators: self.validators };
        Ok((fetched, FeedUpdate { facts, arrivals, moved_to: None }))
    }
}
