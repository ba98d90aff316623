//! What bears on every feed's next check.

use std::collections::HashMap;

use chrono::TimeDelta;
use url::Url;

use super::Runtime;
use crate::{
    engine::error::Result,
    model::{Circumstances, Decision, Feed, FeedOptions, HostHold, Settings, Time},
    schedule,
    store::{Db, Slot},
};

#[derive(Clone)]
pub struct Situation {
    pub now: Time,
    pub settings: Settings,
    pub offline_until: Option<Time>,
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
            host_busy: false,
        }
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
        Ok(Situation {
            now,
            settings: db.settings()?,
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
