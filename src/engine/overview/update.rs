//! Keeps an overview up to date by reading again only what a [`Delta`] names.

use std::{collections::HashMap, sync::Arc};

use chrono::{Local, NaiveTime};

use super::{
    FeedStatus, Overview, Overviews,
    patch::{OverviewUpdate, Patch},
};
use crate::{
    engine::{
        error::Result, farms::farm_statuses, runtime::SchedulingContext, sync::account_statuses,
    },
    model::Time,
    store::{Db, Delta, DeltaSubject},
};

/// What an update looks at besides its delta. Each scope includes the ones above it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum UpdateScope {
    #[default]
    DeltaOnly,
    /// Checks or syncs have begun or ended, and may have learned something about their hosts.
    Activity,
    /// Time has passed, so any feed's next check may have changed.
    AllDecisions,
    /// What has changed is not known, because another process or a restore changed it.
    Everything,
}

/// Everything that has happened since an overview was read.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct UpdateRequest {
    pub delta: Delta,
    pub scope: UpdateScope,
}

impl Overviews {
    pub async fn load(&self) -> Result<Overview> {
        let mut overview = Overview::default();
        overview.apply(self.update(Arc::default(), Arc::default()).await?);
        Ok(overview)
    }

    /// Returns the patches that bring `before` up to date.
    pub async fn update(
        &self,
        before: Arc<Overview>,
        request: Arc<UpdateRequest>,
    ) -> Result<OverviewUpdate> {
        let own = self.clone();
        let read = move || own.runtime.store().read(|db| own.read_update(db, &before, &request));
        self.updates.push(read).await
    }

    fn read_update(
        &self,
        db: Db<'_>,
        before: &Overview,
        request: &UpdateRequest,
    ) -> Result<OverviewUpdate> {
        let is_restored = db.restore_token()? != before.restore_token;
        let patches = match &before.context {
            Some(context) if request.scope < UpdateScope::Everything && !is_restored => {
                let mut patches = self.schedule_patches(db, before, context, request)?;
                patches.extend(self.count_patches(db, before, &request.delta)?);
                patches
            }
            _ => self.compare_everything(db, before)?,
        };
        Ok(OverviewUpdate(patches))
    }

    /// Patches the feeds, farms and accounts, with the decisions about them.
    fn schedule_patches(
        &self,
        db: Db<'_>,
        before: &Overview,
        old_context: &SchedulingContext,
        UpdateRequest { delta, scope }: &UpdateRequest,
    ) -> Result<Vec<Patch>> {
        let mut patches = Vec::new();
        if *scope == UpdateScope::DeltaOnly
            && delta.feeds.is_empty()
            && !delta.has(DeltaSubject::Schedule)
        {
            if delta.has(DeltaSubject::Outbox) {
                let context = old_context.at(self.runtime.now());
                patches.push(Patch::Accounts(account_statuses(db, &context, &self.accounts)?));
            }
            return Ok(patches);
        }
        let context = self.runtime.scheduling_context(db)?;
        let affects_all =
            *scope >= UpdateScope::AllDecisions || context != old_context.at(context.now);
        for old in before.feeds.iter().filter(|old| !delta.feeds.contains(&old.feed.id)) {
            if affects_all || old.has_started != self.polling.has_started(old.feed.id) {
                patches.extend(self.decision_patch(old, &context));
            }
        }
        let mut has_come_or_gone = false;
        let mut changed = Vec::new();
        for id in &delta.feeds {
            match db.feed(*id)? {
                Some(feed) => {
                    has_come_or_gone |= before.feed(*id).is_none();
                    changed.push(self.status(feed, &context, db.count_unread_of(*id)?));
                }
                None => {
                    has_come_or_gone = true;
                    patches.push(Patch::FeedRemoved(*id));
                    patches.push(Patch::Unread(*id, db.count_unread_of(*id)?));
                }
            }
        }
        patches.push(Patch::Feeds(changed));
        if has_come_or_gone {
            patches.push(Patch::RemovedTitles(db.titles_of_removed_feeds()?));
        }
        patches.extend(self.context_patches(db, context)?);
        Ok(patches)
    }

    /// Patches the numbers of articles, the saved searches and the sidebar's order.
    fn count_patches(&self, db: Db<'_>, before: &Overview, delta: &Delta) -> Result<Vec<Patch>> {
        let mut patches = Vec::new();
        for id in delta.unread_counts.difference(&delta.feeds) {
            patches.push(Patch::Unread(*id, db.count_unread_of(*id)?));
        }
        let today = local_midnight(self.runtime.now());
        // Muting a feed takes its articles out of Today, so a changed feed counts too.
        if today != before.today || !delta.unread_counts.is_empty() || !delta.feeds.is_empty() {
            patches.push(Patch::Today { start: today, unread: db.count_unread_since(today)? });
        }
        if delta.has(DeltaSubject::Totals) {
            patches.push(Patch::Totals(db.totals()?));
        }
        if delta.has(DeltaSubject::Twins) {
            patches.push(Patch::Twins(db.unread_twins()?));
        }
        if delta.has(DeltaSubject::Searches) {
            patches.push(Patch::Searches(db.searches()?));
        }
        if delta.has(DeltaSubject::Order) {
            patches.push(Patch::Order(db.sidebar_order()?));
        }
        Ok(patches)
    }

    /// Reads the whole profile. Feeds that are as before get no patch, so that thousands of them
    /// are not in memory twice.
    fn compare_everything(&self, db: Db<'_>, before: &Overview) -> Result<Vec<Patch>> {
        let context = self.runtime.scheduling_context(db)?;
        let today = local_midnight(context.now);
        let mut unread_by_feed = db.unread_by_feed()?;
        let mut unseen: HashMap<_, _> = before.feeds.iter().map(|old| (old.feed.id, old)).collect();
        let mut patches = Vec::new();
        let mut changed = Vec::new();
        db.each_feed(|feed| {
            let unread = unread_by_feed.remove(&feed.id).unwrap_or(0);
            match unseen.remove(&feed.id) {
                Some(old) if old.feed == feed && old.unread == unread => {
                    patches.extend(self.decision_patch(old, &context));
                }
                _ => changed.push(self.status(feed, &context, unread)),
            }
        })?;
        patches.push(Patch::Feeds(changed));
        patches.extend(unseen.into_keys().map(Patch::FeedRemoved));
        patches.extend([
            Patch::UnreadOfRemoved(unread_by_feed),
            Patch::RestoreToken(db.restore_token()?),
            Patch::RemovedTitles(db.titles_of_removed_feeds()?),
            Patch::Today { start: today, unread: db.count_unread_since(today)? },
            Patch::Totals(db.totals()?),
            Patch::Twins(db.unread_twins()?),
            Patch::Searches(db.searches()?),
            Patch::Order(db.sidebar_order()?),
        ]);
        patches.extend(self.context_patches(db, context)?);
        Ok(patches)
    }

    fn context_patches(&self, db: Db<'_>, context: SchedulingContext) -> Result<[Patch; 3]> {
        Ok([
            Patch::Farms(farm_statuses(db, &context)?),
            Patch::Accounts(account_statuses(db, &context, &self.accounts)?),
            Patch::Context(Arc::new(context)),
        ])
    }

    /// Decides anew about a feed whose row has not changed. Returns `None` if nothing comes of it.
    fn decision_patch(&self, old: &FeedStatus, context: &SchedulingContext) -> Option<Patch> {
        // Renaming an account moves its feeds in the sidebar without touching their rows.
        if old.feed.account().is_some() && context.sidebar_path_of(&old.feed) != old.sidebar_path {
            return Some(Patch::Feeds(vec![self.status(old.feed.clone(), context, old.unread)]));
        }
        let (decision, has_started) = self.decide(&old.feed, context);
        let has_changed = decision != old.decision || has_started != old.has_started;
        has_changed.then(|| Patch::Decision {
            feed: old.feed.id,
            decision: Box::new(decision),
            has_started,
        })
    }
}

/// Returns the start of the local day. Where summer time skips midnight, the day starts an hour
/// later.
fn local_midnight(now: Time) -> Time {
    let at =
        |hour| now.with_timezone(&Local).with_time(NaiveTime::from_hms_opt(hour, 0, 0)?).earliest();
    at(0).or_else(|| at(1)).map_or(now, |time| time.to_utc())
}
