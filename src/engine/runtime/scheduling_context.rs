//! Gathers everything outside a feed that affects the time of its next check.

use std::collections::{BTreeSet, HashMap};

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use url::Url;

use super::{Lock, Runtime};
use crate::{
    engine::error::Result,
    fetch::{KnownHosts, service_of},
    model::{
        Account, Decision, Failure, Feed, FeedContext, FeedId, FeedOptions, Folder, HostFailures,
        HostHealth, HostStatus, ImageUse, Settings, Time, WhenAway,
    },
    schedule,
    store::{Db, ProfileKey},
};

/// A record of the user being away. It is stored so that other processes can say why a feed waits,
/// and it stays after the user's return so that they can say that a feed would wait.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Absence {
    pub since: Time,
    /// Whether a window recorded the absence, which then ends with that window, however the window
    /// ends.
    pub at_window: bool,
    #[serde(default)]
    pub has_ended: bool,
    /// The hosting services whose feeds do not wait, because catching up with them would take too
    /// long.
    pub crowded: BTreeSet<String>,
}

impl Absence {
    /// Returns the record for a user who is present. It keeps no time, so that it tells nothing of
    /// when they read.
    pub fn ended(at_window: bool, crowded: BTreeSet<String>) -> Self {
        Self { since: Time::UNIX_EPOCH, at_window, has_ended: true, crowded }
    }
}

/// A snapshot of the settings, the hosts, the network and the user's presence, from which the
/// schedule decides about any feed.
#[derive(Debug, Clone, PartialEq)]
pub struct SchedulingContext {
    pub now: Time,
    pub settings: Settings,
    pub offline_until: Option<Time>,
    pub offline_cause: Option<Failure>,
    /// The user's absence, but only while it makes checks wait.
    pub absence: Option<Absence>,
    /// The same record as `absence`, which is here even after the absence has ended.
    pub last_absence: Option<Absence>,
    pub accounts: Vec<Account>,
    /// The end of the pause that follows a check that could not be stored.
    storage_retry_at: Option<Time>,
    limits: KnownHosts,
    health: HashMap<String, HostHealth>,
}

impl SchedulingContext {
    /// While the computer seems to be offline, one feed is tried at least this often.
    pub const BETWEEN_PROBES: TimeDelta = TimeDelta::minutes(5);

    /// Returns the same snapshot for another time.
    pub fn at(&self, now: Time) -> Self {
        Self { now, ..self.clone() }
    }

    pub fn for_address(
        &self,
        url: &Url,
        options: &FeedOptions,
        feed: Option<FeedId>,
    ) -> FeedContext {
        let waits_when_away = !options.notify
            && self.last_absence.as_ref().is_some_and(|absence| {
                absence.crowded.is_empty() || !absence.crowded.contains(&service_of(url))
            });
        FeedContext {
            pace: options.pace.unwrap_or(self.settings.pace),
            paused: options.paused,
            all_paused: self.settings.paused,
            ignore_hints: options.ignore_hints,
            host: self.host(url, feed),
            offline_cause: self.offline_cause.clone(),
            offline_until: self.offline_until,
            storage_retry_at: self.storage_retry_at,
            waits_when_away,
            reader_is_away: waits_when_away && self.absence.is_some(),
            acknowledged_warning: None,
            host_busy: false,
            server_decision: None,
        }
    }

    /// Returns the status of the address's host, as it applies to `feed`.
    pub fn host(&self, url: &Url, feed: Option<FeedId>) -> HostStatus {
        let outage = self
            .failures(url)
            .and_then(|failures| schedule::outage::outage(failures, feed, self.now));
        HostStatus { outage, ..self.limits.of(url).status(self.now) }
    }

    /// Returns, by name, the status of every host of which anything is known.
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

    /// While the feed's host is down, returns its place in the order in which feeds probe that
    /// host. The lowest goes next: healthy feeds first, and then those that were tried longest ago.
    pub fn probe_order(&self, feed: &Feed) -> Option<(bool, usize)> {
        let tried = &self.failures(&feed.url).filter(|it| it.reporting_feed.is_some())?.feeds;
        let position = tried.iter().position(|id| *id == feed.id).map_or(0, |at| at + 1);
        Some((feed.polling.failures > 0, position))
    }

    /// Returns everything outside the feed's own history that the schedule needs to decide about
    /// it.
    pub fn for_feed(&self, feed: &Feed) -> FeedContext {
        FeedContext {
            server_decision: self.server_decision(feed).map(Box::new),
            acknowledged_warning: feed.acknowledged_warning.clone(),
            ..self.for_address(&feed.url, &feed.options, Some(feed.id))
        }
    }

    pub fn sidebar_path_of(&self, feed: &Feed) -> Folder {
        feed.sidebar_path(&self.accounts)
    }

    /// Returns the decision for a feed that an account's server checks, or `None` for any other
    /// feed.
    fn server_decision(&self, feed: &Feed) -> Option<Decision> {
        let account =
            self.accounts.iter().find(|account| Some(account.id) == feed.sync_account())?;
        let feed_context = self.for_address(
            &account.url,
            &FeedOptions { notify: feed.options.notify, ..FeedOptions::default() },
            None,
        );
        // Unsent marks belong to the whole account, so a feed's decision leaves them out.
        let has_unsent = false;
        let sync = schedule::next_sync(&account.state, has_unsent, &feed_context, self.now);
        Some(schedule::decide_for_server_feed(feed.account_link.as_ref()?, account, sync, self.now))
    }

    pub fn decide(&self, feed: &Feed) -> Decision {
        schedule::decide(&feed.polling, &self.for_feed(feed), self.now)
    }
}

impl Runtime {
    /// Reads the scheduling context for all feeds. This function reads the folder of hosts' limits,
    /// so call it off the async threads and never inside a write.
    pub fn scheduling_context(&self, db: Db<'_>) -> Result<SchedulingContext> {
        self.scheduling_context_with(db, self.fetcher().hosts().all(), db.health_of_hosts()?)
    }

    /// Reads a scheduling context that knows only this address's host, and so costs the same
    /// however many hosts there are. This function blocks, so call it off the async threads.
    pub fn scheduling_context_at(&self, db: Db<'_>, url: &Url) -> Result<SchedulingContext> {
        let host = url.host_str().unwrap_or_default();
        let health = HashMap::from([(host.to_owned(), db.host_health(host)?)]);
        self.scheduling_context_with(db, self.fetcher().hosts().about(url), health)
    }

    /// Reads a scheduling context around hosts' limits that have been read beforehand.
    pub fn scheduling_context_with(
        &self,
        db: Db<'_>,
        limits: KnownHosts,
        health: HashMap<String, HostHealth>,
    ) -> Result<SchedulingContext> {
        let now = self.now();
        // A clock that was set back must not put the next probe far away.
        let latest = now + SchedulingContext::BETWEEN_PROBES;
        let probe: Option<Time> = db.value(ProfileKey::OfflineUntil)?;
        let settings = db.settings()?;
        let last_absence = db.value::<Absence>(ProfileKey::Absence)?.filter(|absence| {
            // Checks do not wait while a digest is served, since it has readers of its own, or
            // while images are fetched for offline reading, since those are needed in advance.
            settings.when_away == WhenAway::Wait
                && !settings.serve
                && !settings.allows_images(ImageUse::Offline)
                && !self.profile().is_locked(Lock::Serving)
                && (!absence.at_window || self.profile().is_locked(Lock::Attended))
        });
        Ok(SchedulingContext {
            now,
            settings,
            absence: last_absence.clone().filter(|absence| !absence.has_ended),
            last_absence,
            accounts: db.accounts()?,
            offline_until: probe.map(|probe| if probe > latest { now } else { probe }),
            storage_retry_at: self.profile().storage_retry_at(now),
            offline_cause: if probe.is_some() { db.value(ProfileKey::OfflineCause)? } else { None },
            limits,
            health,
        })
    }

    pub async fn read_with_context<T: Send + 'static>(
        &self,
        work: impl FnOnce(Db<'_>, SchedulingContext) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.blocking(|own| own.store().read(|db| work(db, own.scheduling_context(db)?))).await
    }
}
