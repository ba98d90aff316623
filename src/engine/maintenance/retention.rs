//! Purges the articles, feeds and pictures that have been kept long enough.

use chrono::TimeDelta;

use crate::{
    engine::{
        error::Result,
        library::expire_unread,
        runtime::{Runtime, clock_needs_observing, observe_clock},
        settings::Secrets,
    },
    model::{Feed, Time},
    store::ProfileKey,
};

/// A removed feed is purged after this long. Until then it can be brought back with its articles.
const REMOVED_FEEDS_KEPT: TimeDelta = TimeDelta::days(1);
/// An article's pictures are kept this long after it loses its star, so that a star that was taken
/// off by mistake can be put back without losing them.
const UNSTARRED_PICTURES_KEPT: TimeDelta = TimeDelta::days(30);
/// One transaction purges at most this many articles, so that the user's marks need not wait long.
const PURGE_BATCH: usize = 2_000;

pub struct Retention {
    runtime: Runtime,
    secrets: Secrets,
}

impl Retention {
    pub fn new(runtime: &Runtime, secrets: &Secrets) -> Self {
        Self { runtime: runtime.clone(), secrets: secrets.clone() }
    }

    /// Lets unread articles expire, and purges at most once a day. Returns whether it purged.
    pub async fn tidy(&self) -> Result<bool> {
        self.runtime.blocking(expire_unread).await?;
        let Some(purged) = self.runtime.blocking(purge).await? else { return Ok(false) };
        for feed in purged {
            self.secrets.forget(&feed).await?;
        }
        Ok(true)
    }
}

/// Applies the retention rules, and returns the removed feeds that it purged. Returns `None` when
/// the last purge was less than a day ago.
fn purge(runtime: &Runtime) -> Result<Option<Vec<Feed>>> {
    let store = runtime.store();
    let now = runtime.now();
    let (is_due, is_news, keep_days) = store.read(|db| {
        let last: Option<Time> = db.value(ProfileKey::LastTidied)?;
        let is_due = last.is_none_or(|last| (now - last).abs() >= TimeDelta::days(1));
        Result::Ok((is_due, clock_needs_observing(db, now)?, db.settings()?.keep_days))
    })?;
    if !is_due && !is_news {
        return Ok(None);
    }
    // The trusted time is used, so that nothing is deleted because the clock has just jumped.
    let trusted = store.write(|db| observe_clock(db, now))?;
    if !is_due {
        return Ok(None);
    }
    let kept_since = trusted.checked_sub_signed(TimeDelta::days(keep_days.into()));
    if keep_days > 0
        && let Some(kept_since) = kept_since
    {
        for batch in store.read(|db| db.expired_articles(kept_since))?.chunks(PURGE_BATCH) {
            store.write(|db| db.purge_expired(batch, kept_since))?;
        }
    }
    let mut purged = Vec::new();
    let removed_before = trusted - REMOVED_FEEDS_KEPT;
    for feed in store.read(|db| db.feeds_removed_before(removed_before))? {
        if store.write(|db| db.purge_removed_feed(feed.id, removed_before))? {
            purged.push(feed);
        }
    }
    store.write(|db| {
        db.release_pictures(trusted - UNSTARRED_PICTURES_KEPT)?;
        db.trim_records(trusted)?;
        db.set_value(ProfileKey::LastTidied, &now)
    })?;
    runtime.profile().remove_abandoned_temp_files();
    Ok(Some(purged))
}
