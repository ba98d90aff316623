//! Asks farms for their lists. No farm is asked more than once in two hours, whatever the user
//! does.

use super::{
    Farms,
    status::{farm_statuses, may_sync},
};
use crate::{
    engine::{
        download::Download,
        error::Result,
        import::{is_public_farm, reject_private_addresses, stored_preview, take_login},
        rows::known_farm,
        runtime::{Lock, lock},
    },
    exchange::{self, FeedList, ListFault},
    fetch::{HttpRequest, RequestKind, Response},
    model::{Check, Failure, Farm, FarmId, Fetched, Folder, Outcome, Time, Trigger, Validators},
    schedule,
    store::Db,
};

#[derive(Debug, Clone)]
pub struct FarmSync {
    pub name: String,
    pub result: FarmSyncResult,
}

#[derive(Debug, Clone, PartialEq)]
pub enum FarmSyncResult {
    Synced { added: usize },
    Failed(Failure),
    TooSoon { until: Time },
}

/// Stores a list that has just arrived from the farm, and returns the outcome to record.
pub(super) fn store_list(
    db: Db<'_>,
    farm: &mut Farm,
    mut list: FeedList,
    validators: Validators,
) -> Result<Outcome> {
    reject_private_addresses(&mut list, &farm.url);
    // Entries with a login are dropped, because the list is stored and the database holds no
    // password.
    list.feeds.retain_mut(|feed| take_login(feed).is_none());
    db.set_farm_entries(farm.id, &list.feeds)?;
    farm.db_transfer = list.db_transfer;
    farm.media_transfer = list.media_transfer;
    if list.feeds.is_empty() {
        farm.validators = Validators::default();
        return Ok(Outcome::Failed(Failure::EmptyList));
    }
    farm.validators = validators;
    Ok(Outcome::Fetched(Fetched::default()))
}

pub(super) fn record(db: Db<'_>, farm: &mut Farm, outcome: Outcome, now: Time) -> Result<()> {
    // The check has no duration or size, so that the rules for slow and swollen feeds do not apply.
    let check = Check { at: now, millis: 0, unconditional: false, outcome };
    schedule::record(&mut farm.polling, &check, &[], 0);
    Ok(db.update_farm(farm)?)
}

/// Subscribes to the feeds that a followed farm has begun to list, unless the user reviews them
/// first, and returns how many. The subscriptions that a public farm lists are known to be public
/// from then on.
pub(super) fn subscribe_new_entries(db: Db<'_>, farm: &Farm, now: Time) -> Result<usize> {
    if is_public_farm(farm) {
        db.farm_entries(farm.id)?
            .iter()
            .try_for_each(|entry| db.note_listed_by_farm(&entry.url))?;
    }
    if farm.review || !farm.followed {
        return Ok(0);
    }
    let news = stored_preview(db, farm, db.undecided_entries(farm.id)?)?;
    Ok(news.add(db, &news.recommended(), &Folder::new([&farm.name]), now)?.len())
}

/// Parses the farm's list. Returns `None` when the server answers 304.
fn read_answer(response: Response) -> std::result::Result<Option<(FeedList, Validators)>, Failure> {
    if response.content.is_none() {
        return Ok(None);
    }
    let download = Download::of(response.content)?;
    match exchange::read_list(&download.bytes, download.charset.as_deref()) {
        Ok(list) => Ok(Some((list, download.validators))),
        Err(ListFault::TooLarge | ListFault::TooManyEntries) => Err(Failure::HugeList),
        Err(fault) => Err(Failure::NotAList { web_page: fault == ListFault::WebPage }),
    }
}

impl Farms {
    /// Asks every followed farm that was last asked at least two hours ago, even one that is
    /// backing off.
    pub async fn sync_all(&self) -> Result<Vec<FarmSync>> {
        let farms = self.runtime.read(|db| Ok(db.followed_farms()?)).await?;
        self.sync_each(farms.iter().map(|farm| farm.id), Trigger::Now).await
    }

    /// Returns the earliest next sync among the farms that are not being asked just now.
    pub(in crate::engine) async fn next_deadline(&self) -> Result<Option<Time>> {
        let farms =
            self.runtime.read_with_context(|db, context| farm_statuses(db, &context)).await?;
        let waiting = farms.iter().filter(|status| !self.is_syncing(status.farm.id));
        Ok(waiting.filter_map(|status| status.decision.next_check).min())
    }

    fn is_syncing(&self, id: FarmId) -> bool {
        lock(&self.syncing).contains(&id)
    }

    pub(in crate::engine) async fn due(&self) -> Result<Vec<FarmId>> {
        let own = self.clone();
        self.runtime
            .read_with_context(move |db, context| {
                let mut farms = db.followed_farms()?;
                farms.retain(|farm| {
                    may_sync(farm, &context, Trigger::Due).is_ok() && !own.is_syncing(farm.id)
                });
                Ok(farms.iter().map(|farm| farm.id).collect())
            })
            .await
    }

    pub(in crate::engine) async fn sync_if_due(&self, farms: Vec<FarmId>) -> Result<Vec<FarmSync>> {
        let mut syncs = self.sync_each(farms.into_iter(), Trigger::Due).await?;
        syncs.retain(|sync| !matches!(sync.result, FarmSyncResult::TooSoon { .. }));
        Ok(syncs)
    }

    async fn sync_each(
        &self,
        farms: impl Iterator<Item = FarmId>,
        trigger: Trigger,
    ) -> Result<Vec<FarmSync>> {
        futures::future::try_join_all(farms.map(|id| self.sync(id, trigger))).await
    }

    async fn sync(&self, id: FarmId, trigger: Trigger) -> Result<FarmSync> {
        let _lock = self.runtime.profile().lock(Lock::Farm(id)).await?;
        lock(&self.syncing).insert(id);
        let _syncing = FarmSyncGuard(self, id);
        let (farm, allowed) = self
            .runtime
            .read_with_context(move |db, context| {
                let farm = known_farm(db, id)?;
                let allowed = may_sync(&farm, &context, trigger);
                Ok((farm, allowed))
            })
            .await?;
        if let Err(until) = allowed {
            return Ok(FarmSync { name: farm.name, result: FarmSyncResult::TooSoon { until } });
        }
        let now = self.runtime.now();
        // The time is stored before the request, so that a sync that is stopped or killed counts
        // too.
        self.runtime
            .write(move |db| {
                let mut farm = known_farm(db, id)?;
                farm.polling.last_check = Some(now);
                Ok(db.update_farm(&farm)?)
            })
            .await?;
        let request = HttpRequest {
            validators: farm.validators,
            ..HttpRequest::new(farm.url, RequestKind::List)
        };
        let answer = self.runtime.fetcher().get(request).await.result;
        let answered_at = answer.as_ref().ok().map(|response| response.url.clone());
        let answer = self.runtime.compute(|_| answer.and_then(read_answer)).await;
        let now = self.runtime.now();
        self.sharing
            .write(move |db| {
                let mut farm = known_farm(db, id)?;
                let outcome = match answer {
                    Ok(Some((list, validators))) => store_list(db, &mut farm, list, validators)?,
                    Ok(None) => Outcome::NotModified { cache: None },
                    Err(failure) => Outcome::Failed(failure),
                };
                let result = match &outcome {
                    Outcome::Failed(failure) => FarmSyncResult::Failed(failure.clone()),
                    _ => {
                        farm.answered_at = answered_at;
                        FarmSyncResult::Synced { added: subscribe_new_entries(db, &farm, now)? }
                    }
                };
                record(db, &mut farm, outcome, now)?;
                Ok(FarmSync { name: farm.name, result })
            })
            .await
    }
}

/// Removes the farm from those that are being asked when this guard is dropped.
struct FarmSyncGuard<'a>(&'a Farms, FarmId);

impl Drop for FarmSyncGuard<'_> {
    fn drop(&mut self) {
        lock(&self.0.syncing).remove(&self.1);
    }
}
