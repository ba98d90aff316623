//! Updates a host's health with each stored check.

use crate::{
    engine::error::Result,
    model::{Check, Feed, Outcome},
    schedule::{
        self,
        outage::{self, Verdict},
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
        Outcome::Refused { .. } => Verdict::Feed,
        Outcome::Failed(failure) => {
            outage::fail(&mut health, (feed.id, &feed.polling), failure, check.at)
        }
        Outcome::Fetched(_) | Outcome::NotModified { .. } => {
            outage::succeed(&mut health, check.at);
            Verdict::Feed
        }
    };
    let still_here = |id| -> Result<Option<Feed>> {
        Ok(db.feed(id)?.filter(|other| other.url.host() == feed.url.host()))
    };
    if let Some(spokesman) = health.failures.as_mut().and_then(|it| it.spokesman.as_mut())
        && still_here(*spokesman)?.is_none_or(|other| other.options.paused)
    {
        *spokesman = feed.id;
    }
    if health != before {
        db.set_host_health(host, &health)?;
    }
    let Verdict::Host { and_earlier } = verdict else { return Ok(true) };
    for id in and_earlier {
        if let Some(mut other) = still_here(id)?.filter(|other| !other.polling.gone) {
            schedule::take_back_failures(&mut other.polling);
            db.set_polling(id, &other.polling)?;
        }
    }
    Ok(false)
}
