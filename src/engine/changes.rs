//! Keeping an overview up to date. Reading an article changes one count among thousands of
//! feeds, so only the feeds whose rows have changed are read again.

use std::{mem, sync::Arc};

use chrono::{Local, NaiveTime};

use super::{Engine, FeedStatus, Overview, Result};
use crate::{
    model::{Decision, FeedId, Time},
    store::Db,
};

/// How the profile differs from an earlier overview.
#[derive(Debug, Clone, Default)]
pub struct Changes {
    /// Its feeds are only the new and the rewritten ones.
    latest: Overview,
    /// For other feeds, where it has changed.
    states: Vec<(FeedId, State)>,
    /// Ascending.
    removed: Vec<FeedId>,
}

/// The part of a [`FeedStatus`] that changes without the feed's row.
#[derive(Debug, Clone)]
pub(super) struct State {
    pub decision: Decision,
    pub unread: u32,
    pub checking: bool,
}

impl FeedStatus {
    fn is_in(&self, state: &State) -> bool {
        (&self.decision, self.unread, self.checking)
            == (&state.decision, state.unread, state.checking)
    }
}

impl Overview {
    /// True when a feed has come, gone, moved to another folder or got another title.
    pub fn apply(&mut self, changes: Changes) -> bool {
        let Changes { latest, states, removed } = changes;
        let mut feeds = mem::replace(self, latest).feeds;
        if feeds.is_empty() {
            return !self.feeds.is_empty();
        }
        let mut is_rearranged = !removed.is_empty();
        if is_rearranged {
            feeds.retain(|status| removed.binary_search(&status.feed.id).is_err());
        }
        let place = |feeds: &[FeedStatus], id| feeds.binary_search_by_key(&id, |it| it.feed.id);
        for (id, State { decision, unread, checking }) in states {
            if let Ok(at) = place(&feeds, id) {
                let status = &mut feeds[at];
                (status.decision, status.unread, status.checking) = (decision, unread, checking);
            }
        }
        for status in mem::take(&mut self.feeds) {
            match place(&feeds, status.feed.id) {
                Ok(at) => {
                    let (old, new) = (&feeds[at].feed, &status.feed);
                    is_rearranged |= old.title != new.title || old.folder != new.folder;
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

impl Engine {
    pub async fn overview(&self) -> Result<Overview> {
        Ok(self.changes_since(Arc::default()).await?.latest)
    }

    pub async fn changes_since(&self, before: Arc<Overview>) -> Result<Changes> {
        if before.feeds.is_empty() {
            self.blocking(move |engine| engine.0.store.read(|db| engine.compare(db, &before))).await
        } else {
            self.reread(move |engine, db| engine.compare(db, &before)).await
        }
    }

    fn compare(&self, db: Db<'_>, before: &Overview) -> Result<Changes> {
        let situation = self.situation(db)?;
        let today = local_midnight().unwrap_or(situation.now);
        let counts = db.counts(today)?;
        let (mut feeds, mut states, mut removed) = (Vec::new(), Vec::new(), Vec::new());
        let mut known = before.feeds.iter().peekable();
        db.each_feed(|row| {
            let (id, stamp) = (row.id()?, row.stamp()?);
            while let Some(gone) = known.next_if(|status| status.feed.id < id) {
                removed.push(gone.feed.id);
            }
            match known.next_if(|status| status.feed.id == id) {
                Some(old) if old.stamp == Some(stamp) => {
                    let state = self.state(&old.feed, &situation, &counts);
                    states.extend((!old.is_in(&state)).then_some((id, state)));
                }
                _ => {
                    let status = self.status(row.feed()?, &situation, &counts);
                    feeds.push(FeedStatus { stamp: Some(stamp), ..status });
                }
            }
            Ok(())
        })?;
        removed.extend(known.map(|gone| gone.feed.id));
        let latest = Overview {
            feeds,
            farms: super::farm_sync::statuses(db, &situation)?,
            searches: db.searches()?,
            unread_today: counts.unread_today,
            starred: counts.starred,
            hidden: counts.hidden,
            today,
            offline: situation.offline_until.is_some(),
            removed_titles: db.titles_of_removed_feeds()?,
            settings: situation.settings,
        };
        Ok(Changes { latest, states, removed })
    }
}

/// Where summer time skips midnight, the day starts an hour later.
fn local_midnight() -> Option<Time> {
    let at = |hour| Local::now().with_time(NaiveTime::from_hms_opt(hour, 0, 0)?).earliest();
    at(0).or_else(|| at(1)).map(|time| time.to_utc())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{FeedEdit, Profile, now},
        model::{Folder, ListedFeed},
        store::NewFeed,
    };

    async fn add(engine: &Engine, host: &str) -> FeedId {
        let url = format!("http://{host}.test/").parse().unwrap();
        let folder = Folder::default();
        let listed =
            ListedFeed { url, title: None, site_url: None, folder, site_type: None, key: None };
        let add = move |db: Db<'_>| {
            Ok(db.add_feed(&NewFeed { listed: &listed, listed_by: None }, now())?)
        };
        engine.write(add).await.unwrap().unwrap()
    }

    /// Gives how many feeds were read again, and whether they need sorting.
    async fn follow(engine: &Engine, overview: &mut Overview) -> (usize, bool) {
        let changes = engine.changes_since(Arc::new(overview.clone())).await.unwrap();
        let result = (changes.latest.feeds.len(), overview.apply(changes));
        let outline = |overview: &Overview| -> Vec<_> {
            let feeds = overview.feeds.iter();
            feeds.map(|status| (status.feed.clone(), status.decision.reason.code())).collect()
        };
        assert_eq!(outline(overview), outline(&engine.overview().await.unwrap()));
        result
    }

    #[tokio::test]
    async fn following_changes_gives_what_a_new_overview_would() {
        let folder = tempfile::tempdir().unwrap();
        let (engine, _) =
            Engine::open(Profile::locate(Some(folder.path().into())).unwrap()).unwrap();
        let (engine, overview) = (&engine, &mut Overview::default());
        let ids = [add(engine, "a").await, add(engine, "b").await, add(engine, "c").await];
        assert_eq!(follow(engine, overview).await, (3, true));
        assert_eq!(follow(engine, overview).await, (0, false));

        engine.edit(vec![ids[1]], vec![FeedEdit::Notify(true)]).await.unwrap();
        assert_eq!(follow(engine, overview).await, (1, false));
        engine.edit(vec![ids[1]], vec![FeedEdit::Title("Tides".into())]).await.unwrap();
        assert_eq!(follow(engine, overview).await, (1, true));
        engine.change_settings(|settings| settings.paused = true).await.unwrap();
        assert_eq!(follow(engine, overview).await, (0, false));

        engine.remove(vec![ids[0], ids[2]]).await.unwrap();
        assert_eq!(follow(engine, overview).await, (0, true));
        engine.undo_removal(vec![ids[0], ids[2]]).await.unwrap();
        assert_eq!(follow(engine, overview).await, (2, true));
    }
}
