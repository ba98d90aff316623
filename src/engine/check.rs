//! One check: claim the feed, ask the schedule again, fetch, parse, commit.

use std::time::{Duration, Instant};

use url::Url;

use super::{
    Checked, Engine, Held, Result,
    commit::{Contact, Finished, Update},
    ingest, now,
};
use crate::{
    fetch::{Content, Kind, Request, Response},
    model::{
        CacheLifetime, Check, Circumstances, Failure, Feed, FeedId, Fetched, Outcome, ParsedFeed,
        Trigger, Validators,
    },
    parse::parse_feed,
    schedule,
    store::{Db, FeedFacts},
};

/// A host that answered this shortly before a failed request shows that the network was up.
const RECENT_ANSWER: Duration = Duration::from_secs(10);

pub enum Attempt {
    Checked(Checked),
    Held(Held),
    /// The feed was removed, or its host asked for a pause just now.
    Dropped,
}

/// A 200 that parsed as a feed.
#[derive(Debug, Clone)]
pub struct Document {
    pub parsed: ParsedFeed,
    pub bytes: u64,
    compressed: bool,
    validators: Validators,
    cache: Option<CacheLifetime>,
}

/// An answer's body, decompressed.
pub struct Download {
    pub bytes: Vec<u8>,
    pub charset: Option<String>,
    pub validators: Validators,
    compressed: bool,
}

impl Download {
    /// Blocks.
    pub fn of(content: Option<Content>) -> std::result::Result<Self, Failure> {
        let content = content.ok_or(Failure::Status { code: 304 })?;
        let (charset, validators) = (content.charset.clone(), content.validators.clone());
        Ok(Self {
            charset,
            validators,
            compressed: content.compressed,
            bytes: content.into_bytes()?,
        })
    }

    pub fn as_feed(
        &self,
        url: &Url,
        cache: Option<CacheLifetime>,
    ) -> std::result::Result<Document, Failure> {
        let parsed = parse_feed(&self.bytes, self.charset.as_deref(), url);
        Ok(Document {
            parsed: parsed.map_err(|fault| Failure::NotAFeed { fault })?,
            bytes: self.bytes.len() as u64,
            compressed: self.compressed,
            validators: self.validators.clone(),
            cache,
        })
    }
}

impl Document {
    /// What this document changes about `feed`.
    pub fn compare(self, db: Db<'_>, feed: &Feed) -> Result<(Outcome, Update)> {
        let ParsedFeed { title, site_url, icon_url, hints, entries, .. } = self.parsed;
        let listed = entries.len() as u32;
        let arrivals =
            ingest::plan(db, feed.id, entries, feed.polling.last_success.is_none(), now())?;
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

impl Engine {
    /// A probe goes ahead although the computer seems to be offline.
    pub(super) async fn check(
        &self,
        id: FeedId,
        trigger: Trigger,
        is_probe: bool,
    ) -> Result<Attempt> {
        let claim = self.claim(format!("feed-{id}")).await?;
        // Another process may have made this check while it was queued.
        let (feed, request) = match self.prepare(id, trigger, is_probe).await? {
            Ok(ready) => ready,
            Err(attempt) => return Ok(attempt),
        };
        let unconditional = request.validators == Validators::default();
        let started = Instant::now();
        let answer = self.0.fetcher.get(request).await;
        let contact = self.contact(answer.result.as_ref().err(), started);
        let (outcome, update) = match answer.result {
            Err(Failure::HostHeld { host, .. }) if Some(&*host) == feed.url.host_str() => {
                return Ok(Attempt::Dropped);
            }
            // A stuck server says so even to the one request that has no validators.
            Err(Failure::Status { code: 304 }) if feed.polling.last_success.is_some() => {
                (Outcome::NotModified { cache: feed.polling.cache.clone() }, None)
            }
            Err(failure) => (Outcome::Failed(failure), None),
            Ok(Response { content: None, cache, .. }) => (Outcome::NotModified { cache }, None),
            Ok(response) => {
                let feed = feed.clone();
                self.computing(move |engine| engine.read_response(&feed, response)).await?
            }
        };
        let unread =
            update.iter().flat_map(|update| &update.arrivals.new).filter(|new| !new.marks.read);
        let checked = Checked {
            id,
            title: feed.title,
            new: if let Outcome::Fetched(fetched) = &outcome { fetched.new } else { 0 },
            to_announce: if feed.options.notify { unread.count() as u32 } else { 0 },
            failure: if let Outcome::Failed(failure) = &outcome {
                Some(failure.clone())
            } else {
                None
            },
        };
        let check = Check { at: now(), millis: answer.millis, unconditional, outcome };
        self.commit(Finished { feed: id, url: feed.url, check, update, contact }, claim).await?;
        Ok(Attempt::Checked(checked))
    }

    async fn prepare(
        &self,
        id: FeedId,
        trigger: Trigger,
        is_probe: bool,
    ) -> Result<std::result::Result<(Feed, Request), Attempt>> {
        let _lookup = self.0.lookups.acquire().await;
        self.survey(move |engine, db, situation| {
            let Some(feed) = db.feed(id)? else { return Ok(Err(Attempt::Dropped)) };
            let offline_until = situation.offline_until.filter(|_| !is_probe);
            let circumstances = Circumstances { offline_until, ..situation.of(&feed) };
            if let Err(step) =
                schedule::permit(trigger, &feed.polling, &circumstances, situation.now)
            {
                return Ok(Err(Attempt::Held(Held { id, title: feed.title, step })));
            }
            let mut request = Request::new(feed.url.clone(), Kind::Feed);
            if schedule::wants_validators(&feed.polling, situation.now) {
                request.validators = db.validators(id)?;
            }
            request.cache.clone_from(&feed.polling.cache);
            request.login = engine.login_of(&feed);
            request.named_by.clone_from(&feed.listed_by);
            let engine = engine.clone();
            request.on_start = Some(Box::new(move || {
                engine.activity().queued.entry(id).and_modify(|started| *started = true);
            }));
            Ok(Ok((feed, request)))
        })
        .await
    }

    fn contact(&self, failure: Option<&Failure>, started: Instant) -> Contact {
        let mut activity = self.activity();
        match failure {
            None | Some(Failure::Status { .. } | Failure::TooLarge { .. }) => {
                activity.last_answer = Some(Instant::now());
                Contact::Answered
            }
            Some(failure)
                if failure.may_be_offline()
                    && activity.last_answer.is_none_or(|at| at + RECENT_ANSWER < started) =>
            {
                Contact::MaybeOffline
            }
            Some(_) => Contact::Unclear,
        }
    }

    /// Blocks.
    fn read_response(&self, feed: &Feed, response: Response) -> Result<(Outcome, Option<Update>)> {
        let Response { url, moved_to, cache, content } = response;
        let document = Download::of(content).and_then(|download| download.as_feed(&url, cache));
        let (outcome, mut update) = match document {
            Ok(document) => self.0.store.read(|db| document.compare(db, feed))?,
            Err(failure) => return Ok((Outcome::Failed(failure), None)),
        };
        update.moved_to =
            moved_to.filter(|to| feed.login.is_none() || keeps_login_safe(&feed.url, to));
        Ok((outcome, Some(update)))
    }
}

/// A stored address receives the password, so it may not drift to another host or lose its TLS.
pub fn keeps_login_safe(from: &Url, to: &Url) -> bool {
    (from.host(), from.port()) == (to.host(), to.port())
        && (to.scheme() == "https" || from.scheme() == "http")
}
