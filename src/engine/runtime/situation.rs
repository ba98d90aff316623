//! What bears on every feed's next check.

use std::collections::{BTreeSet, HashMap};

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use url::Url;

use super::Runtime;
use crate::{
    engine::error::Result,
    fetch::{KnownHosts, service_of},
    model::{
        Account, Circumstances, Decision, Failure, Feed, FeedId, FeedOptions, Folder, HostFailures,
        HostHealth, HostStatus, ImageUse, Settings, Time, WhenAway,
    },
    schedule,
    store::{Db, Slot},
};

/// Stored while the reader is away, so that other processes can say why a feed waits. It stays
/// after their return, so that they can say that a feed would wait.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Absence {
    pub since: Time,
    /// It then ends with that window, however the window ends.
    pub at_window: bool,
    #[serde(default)]
    pub has_ended: bool,
    /// Services at which catching up would take too long.
    pub crowded: BTreeSet<String>,
}

impl Absence {
    /// Marked by the window for as long as it runs.
    pub const WINDOW_MARK: &str = "attended";

    /// For a reader who is there. It keeps no time, so that it tells nothing of when they read.
    pub fn ended(at_window: bool, crowded: BTreeSet<String>) -> Self {
        Self { since: Time::UNIX_EPOCH, at_window, has_ended: true, crowded }
    }
}

#[derive(Clone)]
pub struct Situation {
    pub now: Time,
    pub settings: Settings,
    pub offline_until: Option<Time>,
    pub offline_cause: Option<Failure>,
    /// Only while it makes checks wait.
    pub absence: Option<Absence>,
    /// Like `absence`, but also after it has ended.
    pub reader: Option<Absence>,
    pub accounts: Vec<Account>,
    resting_until: Option<Time>,
    limits: KnownHosts,
    health: HashMap<String, HostHealth>,
}

impl Situation {
    pub const BETWEEN_PROBES: TimeDelta = TimeDelta::minutes(5);

    pub fn circumstances(
        &self,
        url: &Url,
        options: &FeedOptions,
        feed: Option<FeedId>,
    ) -> Circumstances {
        let waits_when_away = !options.notify
            && self.reader.as_ref().is_some_and(|reader| {
                reader.crowded.is_empty() || !reader.crowded.contains(&service_of(url))
            });
        Circumstances {
            pace: options.pace.unwrap_or(self.settings.pace),
            paused: options.paused,
            all_paused: self.settings.paused,
            ignore_hints: options.ignore_hints,
            host: self.host(url, feed),
            offline_cause: self.offline_cause.clone(),
            offline_until: self.offline_until,
            resting_until: self.resting_until,
            waits_when_away,
            reader_is_away: waits_when_away && self.absence.is_some(),
            noticed: None,
            host_busy: false,
            served: None,
        }
    }

    /// As `feed` sees it.
    pub fn host(&self, url: &Url, feed: Option<FeedId>) -> HostStatus {
        let outage = self
            .failures(url)
            .and_then(|failures| schedule::outage::outage(failures, feed, self.now));
        HostStatus { outage, ..self.limits.of(url).status(self.now) }
    }

    /// By name, those of which anything is known.
    pub fn hosts(&self) -> HashMap<String, HostStatus> {
        let names = self.limits.names().chain(self.health.keys().map(String::as_str));
        let status = |name: &str| {
            Some((name.to_owned(), self.host(&Url::parse(&format!("http://{name}")).ok()?, None)))
        };
        names.filter_map(status).collect()
    }

    fn failures(&self, url: &Url) -> Option<&HostFailures> {
        self.health.get(url.host_str()?)?.failures.as_ref()
    }

    /// While its host is down: how lately the feed has been the probe. The lowest is next.
    pub fn probe_order(&self, feed: &Feed) -> Option<(bool, usize)> {
        let tried = &self.failures(&feed.url).filter(|it| it.spokesman.is_some())?.feeds;
        let place = tried.iter().position(|id| *id == feed.id).map_or(0, |at| at + 1);
        Some((feed.polling.failures > 0, place))
    }

    pub fn of(&self, feed: &Feed) -> Circumstances {
        Circumstances {
            served: self.served(feed).map(Box::new),
            noticed: feed.noticed.clone(),
            ..self.circumstances(&feed.url, &feed.options, Some(feed.id))
        }
    }

    /// Where the sidebar shows it: its folder, inside its account's section if it has one.
    pub fn place_of(&self, feed: &Feed) -> Folder {
        let account = self.accounts.iter().find(|account| Some(account.id) == feed.account());
        account.map_or_else(|| feed.folder.clone(), |account| account.place_of(&feed.folder))
    }

    fn served(&self, feed: &Feed) -> Option<Decision> {
        let account = self.accounts.iter().find(|account| Some(account.id) == feed.keeper())?;
        let circumstances = self.circumstances(
            &account.url,
            &FeedOptions { notify: feed.options.notify, ..FeedOptions::default() },
            None,
        );
        let sync = schedule::next_sync(&account.state, false, &circumstances, self.now);
        Some(schedule::decide_served(feed.remote.as_ref()?, account, sync, self.now))
    }

    pub fn decide(&self, feed: &Feed) -> Decision {
        schedule::decide(&feed.polling, &self.of(feed), self.now)
    }
}

impl Runtime {
    /// Blocks.
    pub fn situation(&self, db: Db<'_>) -> Result<Situation> {
        self.situation_with(db, self.fetcher().hosts().all(), db.health_of_hosts()?)
    }

    /// Blocks. It knows no other host, and so costs the same however many there are.
    pub fn situation_at(&self, db: Db<'_>, url: &Url) -> Result<Situation> {
        let host = url.host_str().unwrap_or_default();
        let health = HashMap::from([(host.to_owned(), db.host_health(host)?)]);
        self.situation_with(db, self.fetcher().hosts().about(url), health)
    }

    fn situation_with(
        &self,
        db: Db<'_>,
        limits: KnownHosts,
        health: HashMap<String, HostHealth>,
    ) -> Result<Situation> {
        let now = self.now();
        // A clock that was set back must not put the next probe far away.
        let latest = now + Situation::BETWEEN_PROBES;
        let probe: Option<Time> = db.value(Slot::OfflineUntil)?;
        let settings = db.settings()?;
        let reader = db.value::<Absence>(Slot::Absence)?.filter(|absence| {
            // A digest has readers of its own, and what is read offline must be fetched before.
            settings.when_away == WhenAway::Wait
                && !settings.serve
                && !settings.may_fetch_images(ImageUse::Offline, false)
                && !self.profile().is_marked("serving")
                && (!absence.at_window || self.profile().is_marked(Absence::WINDOW_MARK))
        });
        Ok(Situation {
            now,
            settings,
            absence: reader.clone().filter(|absence| !absence.has_ended),
            reader,
            accounts: db.accounts()?,
            offline_until: probe.map(|probe| if probe > latest { now } else { probe }),
            resting_until: self.profile().resting_until(now),
            offline_cause: if probe.is_some() { db.value(Slot::OfflineCause)? } else { None },
            limits,
            health,
        })
    }

    pub async fn read_with_situation<T: Send + 'static>(
        &self,
        work: impl FnOnce(Db<'_>, Situation) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.blocking(|own| own.store().read(|db| work(db, own.situation(db)?))).await
    }
}
