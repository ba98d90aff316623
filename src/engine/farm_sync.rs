//! Asking farms for their lists: none more than once in two hours, whatever the user does.

use chrono::TimeDelta;

use super::{
    Engine, Result,
    check::Download,
    farms::existing,
    lists::{reject_private_addresses, take_login},
    now,
    overview::Situation,
};
use crate::{
    exchange::{self, List, ListFault},
    fetch::{Kind, Request, Response},
    model::{
        Check, Circumstances, Decision, Failure, Farm, FarmId, FeedOptions, Fetched, Outcome, Pace,
        Time, Trigger, Validators,
    },
    schedule,
    store::Db,
};

const BETWEEN_SYNCS: TimeDelta = TimeDelta::hours(2);

#[derive(Debug, Clone)]
pub struct FarmStatus {
    pub farm: Farm,
    pub decision: Decision,
    /// Entries that wait for the user: neither subscribed nor declined.
    pub undecided: u32,
}

#[derive(Debug, Clone)]
pub struct FarmSync {
    pub name: String,
    pub result: SyncResult,
}

#[derive(Debug, Clone, PartialEq)]
pub enum SyncResult {
    Synced { added: usize },
    Failed(Failure),
    TooSoon { until: Time },
}

fn circumstances(farm: &Farm, situation: &Situation) -> Circumstances {
    let pace = Some(Pace::Every { minutes: BETWEEN_SYNCS.num_minutes() as u32 });
    situation.circumstances(&farm.url, &FeedOptions { pace, ..FeedOptions::default() })
}

pub(super) fn statuses(db: Db<'_>, situation: &Situation) -> Result<Vec<FarmStatus>> {
    let status = |farm: Farm| {
        let decision =
            schedule::decide(&farm.polling, &circumstances(&farm, situation), situation.now);
        Ok(FarmStatus { undecided: db.count_undecided(farm.id)?, decision, farm })
    };
    db.followed_farms()?.into_iter().map(status).collect()
}

/// When it may be asked again, if that is still to come.
pub(super) fn resting_until(farm: &Farm, now: Time) -> Option<Time> {
    let last = farm.polling.last_check.filter(|last| *last <= now + TimeDelta::minutes(5))?;
    Some(last + BETWEEN_SYNCS).filter(|until| *until > now)
}

/// The error is when it may be asked.
fn may_sync(farm: &Farm, situation: &Situation, trigger: Trigger) -> std::result::Result<(), Time> {
    resting_until(farm, situation.now).map_or(Ok(()), Err)?;
    let permit =
        schedule::permit(trigger, &farm.polling, &circumstances(farm, situation), situation.now);
    permit.map_err(|step| step.until.unwrap_or(Time::MAX_UTC))
}

/// Takes a list that has just arrived.
pub(super) fn take_list(
    db: Db<'_>,
    farm: &mut Farm,
    mut list: List,
    validators: Validators,
) -> Result<Outcome> {
    reject_private_addresses(&mut list, &farm.url);
    // The list is stored, and the database holds no password.
    list.feeds.retain_mut(|feed| take_login(feed).is_none());
    db.set_farm_entries(farm.id, &list.feeds)?;
    (farm.db_transfer, farm.media_transfer) = (list.db_transfer, list.media_transfer);
    if list.feeds.is_empty() {
        farm.validators = Validators::default();
        return Ok(Outcome::Failed(Failure::EmptyList));
    }
    farm.validators = validators;
    Ok(Outcome::Fetched(Fetched::default()))
}

pub(super) fn record(db: Db<'_>, farm: &mut Farm, outcome: Outcome) -> Result<()> {
    // With no duration or size, the rules for slow and swollen feeds stay out of it.
    let check = Check { at: now(), millis: 0, unconditional: false, outcome };
    schedule::record(&mut farm.polling, &check, &[], 0);
    Ok(db.update_farm(farm)?)
}

/// `None` for a 304.
fn read_answer(response: Response) -> std::result::Result<Option<(List, Validators)>, Failure> {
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

impl Engine {
    /// Asks every followed farm that has had its two hours, even one that is backing off.
    pub async fn sync_farms(&self) -> Result<Vec<FarmSync>> {
        let farms = self.read(|db| Ok(db.followed_farms()?)).await?;
        self.sync_each(farms.iter().map(|farm| farm.id), Trigger::Now).await
    }

    pub(super) async fn due_farms(&self) -> Result<Vec<FarmId>> {
        self.survey(|engine, db, situation| {
            let mut farms = db.followed_farms()?;
            farms.retain(|farm| {
                may_sync(farm, &situation, Trigger::Due).is_ok()
                    && !engine.activity().syncing.contains(&farm.id)
            });
            Ok(farms.iter().map(|farm| farm.id).collect())
        })
        .await
    }

    pub(super) async fn sync_if_due(&self, farms: Vec<FarmId>) -> Result<Vec<FarmSync>> {
        let mut syncs = self.sync_each(farms.into_iter(), Trigger::Due).await?;
        syncs.retain(|sync| !matches!(sync.result, SyncResult::TooSoon { .. }));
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
        let _claim = self.claim(format!("farm-{id}")).await?;
        self.activity().syncing.insert(id);
        let _syncing = Syncing(self, id);
        let (farm, allowed) = self
            .survey(move |_, db, situation| {
                let farm = existing(db, id)?;
                let allowed = may_sync(&farm, &situation, trigger);
                Ok((farm, allowed))
            })
            .await?;
        if let Err(until) = allowed {
            return Ok(FarmSync { name: farm.name, result: SyncResult::TooSoon { until } });
        }
        // Noted first, so that a sync that is stopped or killed counts too.
        self.write(move |db| {
            let mut farm = existing(db, id)?;
            farm.polling.last_check = Some(now());
            Ok(db.update_farm(&farm)?)
        })
        .await?;
        let request = Request { validators: farm.validators, ..Request::new(farm.url, Kind::List) };
        let answer = self.0.fetcher.get(request).await.result;
        let answer = self.computing(|_| answer.and_then(read_answer)).await;
        let engine = self.clone();
        self.reorganise(move |db| {
            let mut farm = existing(db, id)?;
            let outcome = match answer {
                Ok(Some((list, validators))) => take_list(db, &mut farm, list, validators)?,
                Ok(None) => Outcome::NotModified { cache: None },
                Err(failure) => Outcome::Failed(failure),
            };
            let result = match &outcome {
                Outcome::Failed(failure) => SyncResult::Failed(failure.clone()),
                _ => SyncResult::Synced { added: engine.subscribe_news(db, &farm)? },
            };
            record(db, &mut farm, outcome)?;
            Ok(FarmSync { name: farm.name, result })
        })
        .await
    }
}

struct Syncing<'a>(&'a Engine, FarmId);

impl Drop for Syncing<'_> {
    fn drop(&mut self) {
        self.0.activity().syncing.remove(&self.1);
    }
}
