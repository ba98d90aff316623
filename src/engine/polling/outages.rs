//! Updates a host's health with each stored check.

use crate::{
    engine::error::Result,
    model::{Check, Feed, Outcome},
    schedule::{
        self,
        outage::{self, OutageVerdict},
    },
    store::Db,
};

/// Records the check in its host's health, and returns whether it counts for the feed too. A check
/// that failed during its host's outage does not.
pub fn counts_for_feed(db: Db<'_>, feed: &Feed, check: &Check) -> Result<bool> {
    let host = feed.url.host_str().unwrap_or_default();
    let before = db.host_health(host)?;
    let mut health = before.clone();
    let verdict = match &check.outcome {
        Outcome::Refused { .. } => OutageVerdict::Feed,
        Outcome::Failed(failure) => {
            outage::fail(&mut health, (feed.id, &feed.polling), failure, check.at)
        }
        Outcome::Fetched(_) | Outcome::NotModified { .. } => {
            outage::succeed(&mut health, check.at);
            OutageVerdict::Feed
        }
    };
    let still_here = |id| -> Result<Option<Feed>> {
        Ok(db.feed(id)?.filter(|other| other.url.host() == feed.url.host()))
    };
    if let Some(reporting_feed) = health.failures.as_mut().and_then(|it| it.reporting_feed.as_mut())
        && still_here(*reporting_feed)?.is_none_or(|other| other.options.paused)
    {
        *reporting_feed = feed.id;
    }
    if health != before {
        db.set_host_health(host, &health)?;
    }
    let OutageVerdict::Host { and_earlier } = verdict else { return Ok(true) };
    for id in and_earlier {
        if let Some(mut other) = still_here(id)?.filter(|other| !other.polling.gone) {
            schedule::take_back_failures(&mut other.polling);
            db.set_polling(id, &other.polling)?;
        }
    }
    Ok(false)
}
