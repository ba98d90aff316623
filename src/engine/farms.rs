//! Following farms. None is asked more than once in two hours, whatever the user does.

use std::sync::Arc;

use chrono::TimeDelta;
use url::Url;

use super::{
    Engine, Error, ListPreview, Result,
    address::Typed,
    check::Download,
    lists::{Found, Remote, reject_private_addresses, take_login},
    now,
    overview::Situation,
};
use crate::{
    exchange::{self, List, ListFault, ListFormat},
    fetch::{Kind, Request, Response},
    model::{
        Check, Circumstances, Decision, Failure, Farm, FarmId, FeedOptions, Fetched, Folder,
        ListedFeed, Outcome, Pace, Time, Trigger, Validators,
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
fn resting_until(farm: &Farm, now: Time) -> Option<Time> {
    let last = farm.polling.last_check.filter(|last| *last <= now + TimeDelta::minutes(5))?;
    Some(last + BETWEEN_SYNCS).filter(|until| *until > now)
}

/// `farm.example/blogs` for `https://www.farm.example/blogs/index.php?export`.
fn name_of(url: &Url) -> String {
    let place = &url[url::Position::BeforeHost..url::Position::AfterPath];
    let place = place.strip_prefix("www.").unwrap_or(place);
    place.trim_end_matches("index.php").trim_end_matches('/').to_owned()
}

fn existing(db: Db<'_>, id: FarmId) -> Result<Farm> {
    db.farm(id)?.ok_or(Error::NoSuchFarm)
}

fn stored_preview(db: Db<'_>, farm: &Farm, feeds: Vec<ListedFeed>) -> Result<ListPreview> {
    let Farm { db_transfer, media_transfer, .. } = *farm;
    let list = List {
        format: ListFormat::Xsaf3,
        feeds,
        rejected: Vec::new(),
        db_transfer,
        media_transfer,
    };
    let mut preview = ListPreview::new(db, list, Some(farm.url.clone()))?;
    preview.farm = Some(farm.id);
    Ok(preview)
}

/// Takes a list that has just arrived.
fn take_list(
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

fn record(db: Db<'_>, farm: &mut Farm, outcome: Outcome) -> Result<()> {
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
    /// The list of the farm at a typed address: its `?export`, its home page or a hosted file.
    /// A farm that is followed, or was asked within two hours, is answered from the stored list.
    pub async fn browse_farm(&self, address: &str) -> Result<Arc<ListPreview>> {
        let mut typed = Typed::parse(address)?;
        typed.login = None;
        for _page_then_list in 0..2 {
            let url = typed.url.clone();
            let known = self.survey(move |_, db, situation| {
                Ok(find(db, &url)?
                    .filter(|farm| farm.followed || resting_until(farm, situation.now).is_some()))
            });
            if let Some(farm) = known.await? {
                return self.farm_list(farm.id).await;
            }
            match self.fetch_list(typed).await? {
                Found::List(remote) => return self.remember_farm(*remote).await,
                Found::Page(export) => typed = export.into(),
            }
        }
        Err(ListFault::WebPage.into())
    }

    async fn remember_farm(
        &self,
        Remote { list, url, validators }: Remote,
    ) -> Result<Arc<ListPreview>> {
        self.write(move |db| {
            let mut farm = db.ensure_farm(&url, &name_of(&url))?;
            let rejected = ListPreview::new(db, list.clone(), Some(url))?.list.rejected;
            let outcome = take_list(db, &mut farm, list, validators)?;
            record(db, &mut farm, outcome)?;
            let mut preview = stored_preview(db, &farm, db.farm_entries(farm.id)?)?;
            preview.list.rejected = rejected;
            Ok(Arc::new(preview))
        })
        .await
    }

    /// The list that the farm sent last. Makes no request.
    pub async fn farm_list(&self, id: FarmId) -> Result<Arc<ListPreview>> {
        self.read(move |db| {
            stored_preview(db, &existing(db, id)?, db.farm_entries(id)?).map(Arc::new)
        })
        .await
    }

    /// The entries that wait for the user's review.
    pub async fn farm_news(&self, id: FarmId) -> Result<Arc<ListPreview>> {
        self.read(move |db| {
            stored_preview(db, &existing(db, id)?, db.undecided_entries(id)?).map(Arc::new)
        })
        .await
    }

    /// Follows a farm that has been browsed. Unless `review`, its feeds are subscribed at once.
    pub async fn follow(&self, id: FarmId, review: bool) -> Result<FarmSync> {
        let engine = self.clone();
        self.reorganise(move |db| {
            let farm = existing(db, id)?;
            if farm.followed && farm.review == review {
                return Err(Error::AlreadyFollowed { name: farm.name });
            }
            let farm = Farm { followed: true, review, ..farm };
            db.update_farm(&farm)?;
            let added = engine.subscribe_news(db, &farm)?;
            Ok(FarmSync { name: farm.name, result: SyncResult::Synced { added } })
        })
        .await
    }

    /// Subscribes to the chosen entries of a farm's list, and declines the rest so that no sync
    /// brings them. `follow` also follows the farm, with or without review.
    pub async fn pick_from_farm(
        &self,
        preview: Arc<ListPreview>,
        chosen: Vec<usize>,
        follow: Option<bool>,
    ) -> Result<usize> {
        let engine = self.clone();
        self.reorganise(move |db| {
            let farm = existing(db, preview.farm.ok_or(Error::NoSuchFarm)?)?;
            let added = engine.add_listed(db, &preview, &chosen, &Folder::new([&farm.name]))?;
            if let Some(review) = follow {
                for entry in
                    preview.recommended(true).into_iter().map(|index| &preview.list.feeds[index])
                {
                    if db.feed_at(&entry.url)?.is_none() {
                        db.decline(&entry.url)?;
                    }
                }
                db.update_farm(&Farm { followed: true, review, ..farm })?;
            }
            Ok(added)
        })
        .await
    }

    /// By id, name, or the address of its list or home page.
    pub async fn find_farm(&self, text: &str) -> Result<Farm> {
        let text = text.trim().to_owned();
        self.read(move |db| {
            let by_address =
                Typed::parse(&text).ok().map(|typed| find(db, &typed.url)).transpose()?;
            let named = db
                .followed_farms()?
                .into_iter()
                .find(|farm| farm.id.to_string() == text || farm.name == text);
            named.or(by_address.flatten()).filter(|farm| farm.followed).ok_or(Error::NoSuchFarm)
        })
        .await
    }

    /// Its feeds stay subscribed.
    pub async fn unfollow(&self, id: FarmId) -> Result<()> {
        self.reorganise(move |db| {
            Ok(db.update_farm(&Farm { followed: false, ..existing(db, id)? })?)
        })
        .await
    }

    fn subscribe_news(&self, db: Db<'_>, farm: &Farm) -> Result<usize> {
        if farm.review || !farm.followed {
            return Ok(0);
        }
        let news = stored_preview(db, farm, db.undecided_entries(farm.id)?)?;
        self.add_listed(db, &news, &news.recommended(false), &Folder::new([&farm.name]))
    }

    /// Asks every followed farm that has had its two hours, even one that is backing off.
    pub async fn sync_farms(&self) -> Result<Vec<FarmSync>> {
        let farms = self.read(|db| Ok(db.followed_farms()?)).await?;
        self.sync_each(farms.iter().map(|farm| farm.id), Trigger::Now).await
    }

    pub(super) async fn sync_due_farms(&self) -> Result<Vec<FarmSync>> {
        let due = self.survey(|engine, db, situation| {
            let mut farms = db.followed_farms()?;
            farms.retain(|farm| {
                may_sync(farm, &situation, Trigger::Due).is_ok()
                    && !engine.activity().syncing.contains(&farm.id)
            });
            Ok(farms)
        });
        let mut syncs = self.sync_each(due.await?.iter().map(|farm| farm.id), Trigger::Due).await?;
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

/// The error is when it may be asked.
fn may_sync(farm: &Farm, situation: &Situation, trigger: Trigger) -> std::result::Result<(), Time> {
    resting_until(farm, situation.now).map_or(Ok(()), Err)?;
    let permit =
        schedule::permit(trigger, &farm.polling, &circumstances(farm, situation), situation.now);
    permit.map_err(|step| step.until.unwrap_or(Time::MAX_UTC))
}

/// The farm whose list is at `url`, or whose home page is.
fn find(db: Db<'_>, url: &Url) -> Result<Option<Farm>> {
    let mut export = url.clone();
    export.set_query(url.query().or(Some("export")));
    Ok(db.farm_at(url)?.or(db.farm_at(&export)?))
}

struct Syncing<'a>(&'a Engine, FarmId);

impl Drop for Syncing<'_> {
    fn drop(&mut self) {
        self.0.activity().syncing.remove(&self.1);
    }
}
