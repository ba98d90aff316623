//! Feeds together with the schedule's decisions about them.

use std::{collections::HashMap, sync::atomic::Ordering};

use chrono::Local;
use url::Url;

use super::{Engine, Error, FarmStatus, RequestTally, Result, address::Typed, changes::State, now};
use crate::{
    model::{
        Attention, Circumstances, Decision, Feed, FeedId, FeedOptions, HostHold, PastCheck,
        Pattern, PublisherNote, SearchId, Settings, Time, Week, fold,
    },
    schedule,
    store::{Counts, Db, Slot},
};

const HISTORY_SHOWN: u32 = 20;

/// What bears on every feed's next check.
#[derive(Clone)]
pub(super) struct Situation {
    pub now: Time,
    pub settings: Settings,
    pub offline_until: Option<Time>,
    holds: HashMap<String, HostHold>,
}

impl Situation {
    pub fn circumstances(&self, url: &Url, options: &FeedOptions) -> Circumstances {
        Circumstances {
            pace: options.pace.unwrap_or(self.settings.pace),
            paused: options.paused,
            all_paused: self.settings.paused,
            ignore_hints: options.ignore_hints,
            hold: url.host_str().and_then(|host| self.holds.get(host)).cloned(),
            offline_until: self.offline_until,
            host_busy: false,
        }
    }

    pub fn of(&self, feed: &Feed) -> Circumstances {
        self.circumstances(&feed.url, &feed.options)
    }
}

#[derive(Debug, Clone)]
pub struct FeedStatus {
    pub feed: Feed,
    pub decision: Decision,
    pub unread: u32,
    /// Its request is under way.
    pub checking: bool,
    /// Of the row that `feed` was read from.
    pub(super) stamp: Option<u64>,
}

impl FeedStatus {
    /// Trouble that the user has not been told of yet.
    pub fn unnoticed(&self) -> Option<&Attention> {
        let told = self.feed.noticed.as_deref();
        self.decision.attention.as_ref().filter(|attention| told != Some(attention.code()))
    }
}

/// The whole profile but its articles, from one snapshot.
#[derive(Debug, Clone, Default)]
pub struct Overview {
    pub settings: Settings,
    /// By id.
    pub feeds: Vec<FeedStatus>,
    pub farms: Vec<FarmStatus>,
    pub searches: Vec<(SearchId, String)>,
    pub unread_today: u32,
    pub starred: u32,
    pub hidden: u32,
    /// Local midnight.
    pub today: Time,
    pub offline: bool,
    pub(super) removed_titles: HashMap<FeedId, String>,
}

impl Overview {
    pub fn feed(&self, id: FeedId) -> Option<&FeedStatus> {
        self.feeds.binary_search_by_key(&id, |status| status.feed.id).ok().map(|at| &self.feeds[at])
    }

    /// Of a removed feed too, whose starred articles stay.
    pub fn title(&self, id: FeedId) -> &str {
        let title = self.feed(id).map(|status| &status.feed.title);
        title.or_else(|| self.removed_titles.get(&id)).map_or("", String::as_str)
    }
}

/// Everything that *Why* shows.
#[derive(Debug, Clone)]
pub struct Explanation {
    pub status: FeedStatus,
    pub pattern: Pattern,
    pub week: Week,
    /// Newest first.
    pub history: Vec<PastCheck>,
    pub for_publisher: PublisherNote,
}

impl Engine {
    pub(super) fn situation(&self, db: Db<'_>) -> Result<Situation> {
        let settings = db.settings()?;
        // Another process may have changed it.
        self.0.fetcher.set_proxy(settings.proxy.clone());
        // A restore may have brought another seed, and passwords are filed under it.
        if let Some(seed) = db.value(Slot::Seed)? {
            self.0.seed.store(seed, Ordering::Relaxed);
        }
        let (now, holds) = (now(), self.0.fetcher.holds());
        // A clock that was set back must not put the next probe far away.
        let latest = now + super::commit::BETWEEN_PROBES;
        let probe: Option<Time> = db.value(Slot::OfflineUntil)?;
        let offline_until = probe.map(|probe| if probe > latest { now } else { probe });
        Ok(Situation { now, settings, offline_until, holds })
    }

    /// A read that needs the situation.
    pub(super) async fn survey<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self, Db<'_>, Situation) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.blocking(|engine| engine.0.store.read(|db| work(engine, db, engine.situation(db)?)))
            .await
    }

    pub(super) fn state(&self, feed: &Feed, situation: &Situation, counts: &Counts) -> State {
        let started = self.activity().queued.get(&feed.id).copied();
        let circumstances =
            Circumstances { host_busy: started == Some(false), ..situation.of(feed) };
        State {
            decision: schedule::decide(&feed.polling, &circumstances, situation.now),
            unread: counts.unread.get(&feed.id).copied().unwrap_or(0),
            checking: started == Some(true),
        }
    }

    pub(super) fn status(&self, feed: Feed, situation: &Situation, counts: &Counts) -> FeedStatus {
        let State { decision, unread, checking } = self.state(&feed, situation, counts);
        FeedStatus { feed, decision, unread, checking, stamp: None }
    }

    pub async fn explain(&self, id: FeedId) -> Result<Explanation> {
        self.survey(move |engine, db, situation| {
            let feed = subscription(db, id)?;
            let posts = db.posting_times(id, schedule::POSTS_NEEDED)?;
            let (now, seed) = (situation.now, engine.seed_for(id));
            Ok(Explanation {
                pattern: schedule::posting_pattern(&posts, now),
                week: schedule::week(
                    &feed.polling,
                    &situation.of(&feed),
                    &posts,
                    seed,
                    now,
                    &Local,
                ),
                history: db.history(id, HISTORY_SHOWN)?,
                for_publisher: schedule::publisher_note(&feed.polling, &posts, now),
                status: engine.status(feed, &situation, &db.counts(now)?),
            })
        })
        .await
    }

    pub async fn request_tally(&self) -> Result<RequestTally> {
        self.read(|db| Ok(db.request_tally(now())?)).await
    }

    /// By id, by address, or by an unambiguous part of its title.
    pub async fn find_feed(&self, text: &str) -> Result<Feed> {
        let text = text.trim().to_owned();
        self.read(move |db| {
            if let Ok(id) = text.parse()
                && db.was_a_feed(FeedId(id))?
            {
                // The id of a removed feed must not pass for a part of another's title.
                return subscription(db, FeedId(id));
            }
            let mut shown = text.clone();
            if let Ok(typed) = Typed::parse(&text) {
                if let Some(feed) = db.feed_at(&typed.url)? {
                    return Ok(feed);
                }
                if typed.login.is_some() {
                    shown = typed.url.into();
                }
            }
            by_title(db.feeds()?, shown)
        })
        .await
    }
}

pub(super) fn subscription(db: Db<'_>, id: FeedId) -> Result<Feed> {
    db.feed(id)?.ok_or_else(|| Error::NoSuchFeed(id.to_string()))
}

fn by_title(mut feeds: Vec<Feed>, text: String) -> Result<Feed> {
    let wanted = fold(&text);
    feeds.retain(|feed| !wanted.is_empty() && fold(&feed.title).contains(&wanted));
    if feeds.iter().any(|feed| fold(&feed.title) == wanted) {
        feeds.retain(|feed| fold(&feed.title) == wanted);
    }
    if feeds.len() > 1 {
        let titles = feeds.iter().map(|feed| format!("{} ({})", feed.title, feed.id)).collect();
        return Err(Error::AmbiguousFeed { text, titles });
    }
    feeds.pop().ok_or(Error::NoSuchFeed(text))
}
