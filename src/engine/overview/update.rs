//! Keeps an overview up to date. Reading an article changes one count among thousands of feeds, so
//! only the feeds whose rows have changed are read again.

use std::{
    mem,
    sync::Arc,
    time::{Duration, Instant},
};

use chrono::{Local, NaiveTime};

use super::{FeedState, FeedStatus, Overview, Overviews};
use crate::{
    engine::{error::Result, farms::farm_statuses, sync::account_statuses},
    model::{FeedId, Time},
    store::Db,
};

/// After a reload, the next waits this many times as long as it took. With thousands of feeds,
/// reloading without a rest would take half a core from a person who is going through articles.
const REST_PER_RELOAD: u32 = 8;
/// The wait between reloads never exceeds this, however long a reload took.
const LONGEST_REST: Duration = Duration::from_secs(1);

/// The differences between the profile and an earlier overview.
#[derive(Debug, Clone, Default)]
pub struct OverviewUpdate {
    /// The new overview, except that its feeds are only the new and the rewritten ones.
    latest: Overview,
    /// The new state of each other feed whose state has changed.
    states: Vec<(FeedId, FeedState)>,
    /// The ids of the feeds that have been removed, in ascending order.
    removed: Vec<FeedId>,
}

impl FeedStatus {
    fn has_state(&self, state: &FeedState) -> bool {
        self.decision == state.decision
            && self.unread == state.unread
            && self.checking == state.checking
    }
}

impl Overview {
    /// Applies an update. Returns whether a feed has come, gone, moved to another folder or got
    /// another title.
    pub fn apply(&mut self, changes: OverviewUpdate) -> bool {
        let OverviewUpdate { latest, states, removed } = changes;
        let mut feeds = mem::replace(self, latest).feeds;
        if feeds.is_empty() {
            return !self.feeds.is_empty();
        }
        let mut is_rearranged = !removed.is_empty();
        if is_rearranged {
            feeds.retain(|status| removed.binary_search(&status.feed.id).is_err());
        }
        let position_of =
            |feeds: &[FeedStatus], id| feeds.binary_search_by_key(&id, |it| it.feed.id);
        for (id, FeedState { decision, unread, checking }) in states {
            if let Ok(at) = position_of(&feeds, id) {
                let status = &mut feeds[at];
                status.decision = decision;
                status.unread = unread;
                status.checking = checking;
            }
        }
        for status in mem::take(&mut self.feeds) {
            match position_of(&feeds, status.feed.id) {
                Ok(at) => {
                    is_rearranged |= feeds[at].feed.title != status.feed.title
                        || feeds[at].sidebar_path != status.sidebar_path;
                    feeds[at] = status;
                }
                Err(at) => {
                    is_rearranged = true;
                    feeds.insert(at, status);
                }
            }
        }
        self.feeds = feeds;
        is_rearranged
    }
}

impl Overviews {
    pub async fn load(&self) -> Result<Overview> {
        Ok(self.update_since(Arc::default()).await?.latest)
    }

    pub async fn update_since(&self, before: Arc<Overview>) -> Result<OverviewUpdate> {
        let own = self.clone();
        let reload = move || {
            // The user is waiting for the first overview, so it runs at full priority and no wait
            // follows it.
            let is_first = before.feeds.is_empty();
            if !is_first {
                own.runtime.lower_priority_for_window();
            }
            let began = Instant::now();
            let changes = own.runtime.store().read(|db| own.compare(db, &before));
            if !is_first {
                let rest = (began.elapsed() * REST_PER_RELOAD).min(LONGEST_REST);
                drop(own.reloads.push(move || std::thread::sleep(rest)));
            }
            changes
        };
        self.reloads.push(reload).await
    }

    fn compare(&self, db: Db<'_>, before: &Overview) -> Result<OverviewUpdate> {
        let context = self.runtime.scheduling_context(db)?;
        let today = local_midnight(context.now).unwrap_or(context.now);
        let counts = db.counts(today)?;
        let mut feeds = Vec::new();
        let mut states = Vec::new();
        let mut removed = Vec::new();
        let mut known = before.feeds.iter().peekable();
        let is_renamed = !before
            .accounts
            .iter()
            .map(|status| &status.account.name)
            .eq(context.accounts.iter().map(|account| &account.name));
        db.each_feed(|row| {
            let id = row.id()?;
            let stamp = row.stamp()?;
            while let Some(gone) = known.next_if(|status| status.feed.id < id) {
                removed.push(gone.feed.id);
            }
            match known.next_if(|status| status.feed.id == id) {
                Some(old) if old.stamp == Some(stamp) && !is_renamed => {
                    let state = self.state(&old.feed, &context, &counts);
                    if !old.has_state(&state) {
                        states.push((id, state));
                    }
                }
                _ => {
                    let status = self.status(row.feed()?, &context, &counts);
                    feeds.push(FeedStatus { stamp: Some(stamp), ..status });
                }
            }
            Ok(())
        })?;
        removed.extend(known.map(|gone| gone.feed.id));
        let latest = Overview {
            feeds,
            farms: farm_statuses(db, &context)?,
            accounts: account_statuses(db, &context, &self.accounts)?,
            searches: db.searches()?,
            unread_today: counts.unread_today,
            starred: counts.starred,
            hidden: counts.hidden,
            tags: counts.tags,
            twins: counts.twins,
            today,
            offline: context.offline_until.is_some(),
            hosts: context.hosts(),
            offline_cause: context.offline_cause,
            restore_token: db.restore_token()?,
            removed_titles: db.titles_of_removed_feeds()?,
            settings: context.settings,
        };
        Ok(OverviewUpdate { latest, states, removed })
    }
}

/// Returns the start of the local day. Where summer time skips midnight, the day starts an hour
/// later.
fn local_midnight(now: Time) -> Option<Time> {
    let at =
        |hour| now.with_timezone(&Local).with_time(NaiveTime::from_hms_opt(hour, 0, 0)?).earliest();
    at(0).or_else(|| at(1)).map(|time| time.to_utc())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Change, ChangeStep, Engine, FeedEdit, testing::TestEngine};

    /// Updates the overview, and returns how many feeds were read again and whether they need
    /// sorting.
    async fn follow(engine: &Engine, overview: &mut Overview) -> (usize, bool) {
        let changes = engine.overviews().update_since(Arc::new(overview.clone())).await.unwrap();
        let result = (changes.latest.feeds.len(), overview.apply(changes));
        let outline = |overview: &Overview| -> Vec<_> {
            let feeds = overview.feeds.iter();
            feeds.map(|status| (status.feed.clone(), status.decision.reason.code())).collect()
        };
        assert_eq!(outline(overview), outline(&engine.overviews().load().await.unwrap()));
        result
    }

    #[tokio::test]
    async fn following_changes_gives_what_a_new_overview_would() {
        let bench = TestEngine::new();
        let engine = &bench.engine;
        let overview = &mut Overview::default();
        let ids = bench.import(&["http://a.test/", "http://b.test/", "http://c.test/"]).await;
        assert_eq!(follow(engine, overview).await, (3, true));
        assert_eq!(follow(engine, overview).await, (0, false));

        engine.edit(vec![ids[1]], vec![FeedEdit::Notify(true)]).await.unwrap();
        assert_eq!(follow(engine, overview).await, (1, false));
        engine.edit(vec![ids[1]], vec![FeedEdit::Title("Tides".into())]).await.unwrap();
        assert_eq!(follow(engine, overview).await, (1, true));
        engine.preferences().change(|settings| settings.paused = true).await.unwrap();
        assert_eq!(follow(engine, overview).await, (0, false));

        engine.changes().make(Change::Remove(vec![ids[0], ids[2]])).await.unwrap();
        assert_eq!(follow(engine, overview).await, (0, true));
        engine.changes().submit(ChangeStep::Undo, None).await.unwrap();
        assert_eq!(follow(engine, overview).await, (2, true));
    }
}
