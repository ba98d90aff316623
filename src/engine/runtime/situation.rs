//! What bears on every feed's next check.

use std::collections::{BTreeSet, HashMap};

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use url::Url;

use super::Runtime;
use crate::{
    engine::error::Result,
    fetch::service_of,
    model::{
        Circumstances, Decision, Feed, FeedOptions, HostHold, ImageUse, Settings, Time, WhenAway,
    },
    schedule,
    store::{Db, Slot},
};

/// Stored while the reader is away, so that other processes can say why a feed waits.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Absence {
    pub since: Time,
    /// It then ends with that window, however the window ends.
    pub at_window: bool,
    /// Services at which catching up would take too long.
    pub crowded: BTreeSet<String>,
}

impl Absence {
    /// Marked by the window for as long as it runs.
    pub const WINDOW_MARK: &str = "attended";
}

#[derive(Clone)]
pub struct Situation {
    pub now: Time,
    pub settings: Settings,
    pub offline_until: Option<Time>,
    /// Only while it makes checks wait.
    pub absence: Option<Absence>,
    resting_until: Option<Time>,
    holds: HashMap<String, HostHold>,
}

impl Situation {
    pub const BETWEEN_PROBES: TimeDelta = TimeDelta::minutes(5);

    pub fn circumstances(&self, url: &Url, options: &FeedOptions) -> Circumstances {
        Circumstances {
            pace: options.pace.unwrap_or(self.settings.pace),
            paused: options.paused,
            all_paused: self.settings.paused,
            ignore_hints: options.ignore_hints,
            hold: url.host_str().and_then(|host| self.holds.get(host)).cloned(),
            offline_until: self.offline_until,
            resting_until: self.resting_until,
            reader_is_away: !options.notify
                && self.absence.as_ref().is_some_and(|absence| {
                    absence.crowded.is_empty() || !absence.crowded.contains(&service_of(url))
                }),
            host_busy: false,
        }
    }

    /// How long each request keeps the next one to the same host waiting.
    pub fn turn_length(&self, _url: &Url) -> TimeDelta {
        TimeDelta::seconds(1)
    }

    pub fn of(&self, feed: &Feed) -> Circumstances {
        self.circumstances(&feed.url, &feed.options)
    }

    pub fn decide(&self, feed: &Feed) -> Decision {
        schedule::decide(&feed.polling, &self.of(feed), self.now)
    }
}

impl Runtime {
    /// Blocks.
    pub fn situation(&self, db: Db<'_>) -> Result<Situation> {
        let now = self.now();
        // A clock that was set back must not put the next probe far away.
        let latest = now + Situation::BETWEEN_PROBES;
        let probe: Option<Time> = db.value(Slot::OfflineUntil)?;
        let settings = db.settings()?;
        let absence = db.value::<Absence>(Slot::Absence)?.filter(|absence| {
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
            absence,
            offline_until: probe.map(|probe| if probe > latest { now } else { probe }),
            resting_until: self.profile().resting_until(now),
            holds: self.fetcher().holds(),
        })
    }

    pub async fn read_with_situation<T: Send + 'static>(
        &self,
        work: impl FnOnce(Db<'_>, Situation) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.blocking(|own| own.store().read(|db| work(db, own.situation(db)?))).await
    }
}
