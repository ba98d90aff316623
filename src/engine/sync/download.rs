//! Learns what is new on the server, and what has been marked there.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
};

use chrono::TimeDelta;

use super::{
    batches::Batches,
    comparison::{Differences, IdLists, ListComparison},
    session::{SessionResult, SyncSession},
};
use crate::{
    model::{AccountFault, DownloadCursor, Failure, Time},
    store::StoredItem,
    sync_api::{ChangeSource, IDS_AT_ONCE},
};

/// A sync lists this many of the latest items, to find new ones that have already been read
/// elsewhere.
const LATEST: usize = 1_000;
/// With more unread items than this, FreshRSS is asked for its counts instead of the whole list.
const LONG_LIST: u32 = 1_000;
/// This many of the newest items of a long unread list are still fetched, because that is where
/// people change read marks.
const NEWEST_OF_A_LONG_LIST: usize = 250;
/// The whole unread list is fetched this often, because counts miss one item being read and another
/// set unread in the same feed.
const WHOLE_LIST_EVERY: TimeDelta = TimeDelta::hours(6);
/// The next walk through the changes starts this much earlier than the last began, because the
/// server stamps a change before it commits it.
const OVERLAP: TimeDelta = TimeDelta::seconds(10);
/// An item that has a mark and is missing from that mark's list is not asked for again for this
/// long.
const UNLISTED_FOR: TimeDelta = TimeDelta::days(1);
/// If the server cannot give this many items or fewer, the items are at fault and the sync goes on.
const FEW_ITEMS: usize = 10;

/// The items that were asked for and that the server did not give.
#[derive(Default)]
pub(super) struct NotFetched {
    /// The ids whose request the server refused.
    pub withheld: Vec<String>,
    /// The ids that the server left out of its answer.
    pub missing: Vec<String>,
}

/// The work that is left once the known items are up to date.
#[derive(Default)]
pub(super) struct RemainingWork {
    pub unknown: Vec<String>,
    /// Whether only the newest part of the unread list was fetched.
    pub was_partial: bool,
}

impl SyncSession<'_> {
    /// Brings the items that we know up to date.
    pub(super) async fn catch_up(&mut self) -> SessionResult<RemainingWork> {
        if let ChangeSource::Changes(_) = self.server.news() {
            self.walk_changes().await?;
            let unknown = self.find_unreported_changes().await?;
            return Ok(RemainingWork { unknown, was_partial: false });
        }
        let was_partial = self.may_list_in_part().await?;
        let is_first = self.account.state.cursor.complete_until.is_none();
        let ChangeSource::Lists(server) = self.server.news() else {
            return Ok(RemainingWork::default());
        };
        let unread = if was_partial {
            server.newest_unread_ids(NEWEST_OF_A_LONG_LIST).await?
        } else {
            server.unread_ids().await?
        };
        let starred = server.starred_ids().await?;
        // This is how many of the latest items to list, where `None` means all. It grows while all
        // the listed items are new.
        let mut count = if is_first {
            None
        } else if was_partial {
            Some(NEWEST_OF_A_LONG_LIST)
        } else if unread.is_paged || starred.is_paged {
            // With thousands unread, a sync that finds nothing would take too many requests.
            Some(0)
        } else {
            Some(LATEST)
        };
        let mut lists = Arc::new(IdLists { unread, starred, latest: Vec::new() });
        loop {
            if let (ChangeSource::Lists(server), Some(lists)) =
                (self.server.news(), Arc::get_mut(&mut lists))
            {
                lists.latest = match count {
                    None => server.all_ids().await?,
                    Some(0) => Vec::new(),
                    Some(count) => server.latest_ids(count).await?,
                };
            }
            let differences = self.compare(&lists, Some(self.retries_due)).await?;
            match count {
                Some(listed)
                    if lists.latest.len() >= listed
                        && differences.unknown.len() >= listed.max(1) =>
                {
                    count = (listed < LATEST).then_some(LATEST);
                }
                _ => {
                    let unknown = self.resolve_differences(differences, &lists).await?;
                    return Ok(RemainingWork { unknown, was_partial });
                }
            }
        }
    }

    /// Returns whether the newest part of the unread list is enough for this sync. FreshRSS does
    /// not compress, so its whole list of 50,000 unread items takes 1.3 MB.
    async fn may_list_in_part(&self) -> SessionResult<bool> {
        let id = self.account.id;
        let now = self.runtime.now();
        let state = &self.account.state;
        let is_recent = state.unread_listed.is_some_and(|at| (now - at).abs() < WHOLE_LIST_EVERY);
        if !self.server.is_freshrss() || !is_recent || state.cursor.complete_until.is_none() {
            return Ok(false);
        }
        // When many marks wait to be sent, the whole list is cheaper than reading each of their
        // items again.
        let (unsent, _) = self.runtime.read(move |db| Ok(db.count_unsent(id)?)).await?;
        Ok(unsent as usize <= IDS_AT_ONCE && self.has_long_unread_list().await?)
    }

    async fn has_long_unread_list(&self) -> SessionResult<bool> {
        Ok(self.known_unread().await?.values().sum::<u32>() > LONG_LIST)
    }

    async fn known_unread(&self) -> SessionResult<HashMap<String, u32>> {
        let id = self.account.id;
        Ok(self.runtime.read(move |db| Ok(db.unread_items_by_feed(id)?)).await?)
    }

    /// Returns, for each feed whose articles come from the server, how many more unread items
    /// `counts` has than we know of. Feeds where the two agree are left out.
    async fn excess_of(
        &self,
        counts: &HashMap<String, u32>,
    ) -> SessionResult<BTreeMap<String, i64>> {
        let known = self.known_unread().await?;
        let excess =
            self.feeds_by_server_id.keys().filter(|feed| !self.hidden_feeds.contains(*feed)).map(
                |feed| {
                    let [there, here] =
                        [counts, &known].map(|all| all.get(feed).map_or(0, |n| i64::from(*n)));
                    (feed.clone(), there - here)
                },
            );
        Ok(excess.filter(|(_, excess)| *excess != 0).collect())
    }

    /// Uses FreshRSS's unread counts to find the feeds that have changed elsewhere, after only a
    /// part of its unread list was fetched. The counts come from a cache that can be wrong, so
    /// their errors are remembered.
    pub(super) async fn check_freshrss_counts(&mut self, was_partial: bool) -> SessionResult<()> {
        if !self.server.is_freshrss() || !was_partial && !self.has_long_unread_list().await? {
            return Ok(());
        }
        let counts = self.server.unread_counts().await?;
        let mut errors = self.excess_of(&counts.clone().unwrap_or_default()).await?;
        let expected = &self.account.state.count_errors;
        let has_changed =
            |feed: &&String| counts.is_none() || errors.get(*feed) != expected.get(*feed);
        let feeds: HashSet<String> =
            self.feeds_by_server_id.keys().filter(has_changed).cloned().collect();
        if was_partial && !feeds.is_empty() {
            let unread = self.server.unread_in(feeds).await?;
            let unknown = self.take_lists(IdLists { unread, ..IdLists::default() }).await?;
            self.fetch(&unknown).await?;
            errors = self.excess_of(&counts.unwrap_or_default()).await?;
        }
        let listed =
            if was_partial { self.account.state.unread_listed } else { Some(self.runtime.now()) };
        let remember = self.accounts.change_state(self.account.id, move |state| {
            state.count_errors = errors;
            state.unread_listed = listed;
        });
        self.account = remember.await?;
        Ok(())
    }

    /// Finds the items that Miniflux has purged and the marks that a restore has taken back. It
    /// reports neither, but its counts of unread and starred items show both. Returns the ids that
    /// must still be downloaded.
    async fn find_unreported_changes(&mut self) -> SessionResult<Vec<String>> {
        let mut lists = IdLists::default();
        if let Some(counts) = self.server.unread_counts().await? {
            let feeds: HashSet<String> = self.excess_of(&counts).await?.into_keys().collect();
            if !feeds.is_empty() {
                lists.unread = self.server.unread_in(feeds).await?;
            }
        }
        let id = self.account.id;
        let (known, known_change) =
            self.runtime.read(move |db| Ok(db.starred_items_summary(id)?)).await?;
        if let ChangeSource::Changes(server) = self.server.news() {
            let (total, latest) = server.starred_summary().await?;
            if total != known || latest.and_then(|item| item.changed()) < known_change {
                lists.starred = server.starred_ids().await?;
            }
        }
        if lists.unread.was_not_requested() && lists.starred.was_not_requested() {
            return Ok(Vec::new());
        }
        self.take_lists(lists).await
    }

    /// Brings the known items in line with the lists, and returns the listed ids that we do not
    /// know.
    async fn take_lists(&mut self, lists: IdLists) -> SessionResult<Vec<String>> {
        let lists = Arc::new(lists);
        let differences = self.compare(&lists, None).await?;
        self.resolve_differences(differences, &lists).await
    }

    async fn compare(
        &self,
        lists: &Arc<IdLists>,
        sending_by: Option<Time>,
    ) -> SessionResult<Differences> {
        let comparison = ListComparison {
            account: self.account.id,
            now: self.runtime.now(),
            sending_by,
            hidden_feeds: self.hidden_feeds.clone(),
        };
        let lists = Arc::clone(lists);
        Ok(self.runtime.read(move |db| comparison.run(db, &lists)).await?)
    }

    /// Fetches each item that the lists put in doubt, because a list alone changes no mark. Returns
    /// the listed ids that we do not know.
    async fn resolve_differences(
        &mut self,
        differences: Differences,
        lists: &IdLists,
    ) -> SessionResult<Vec<String>> {
        let needs_sample = !differences.is_empty();
        let Differences { mut doubtful, mut unlisted, relisted, unknown, sample, .. } = differences;
        // The latest changes come first, so that a restored server shows before any mark is taken.
        unlisted.sort_by_key(|item| Reverse((item.starred.there, item.changed)));
        let mut gone = Vec::new();
        if let ChangeSource::Changes(_) = self.server.news() {
            // On Miniflux's own API each item costs a request. But its lists lose nothing, and an
            // item that was merely read has come as a change, so the other items have been purged.
            let asked = unlisted.iter().filter(|item| item.starred.there).count() + FEW_ITEMS;
            gone.extend(unlisted.drain(asked.min(unlisted.len())..).map(|item| item.id));
        }
        doubtful.extend(unlisted.iter().cloned());
        doubtful.sort_by_key(|item| Reverse(item.changed));
        let sample = if needs_sample { sample.map(|item| item.id) } else { None };
        let others =
            doubtful.into_iter().map(|item| item.id).filter(|id| Some(id) != sample.as_ref());
        let asked: Vec<String> = sample.iter().cloned().chain(others).collect();

        let NotFetched { mut withheld, missing } = self.fetch(&asked).await?;
        // After an error in its database FreshRSS gives no item at all, not even one that it lists.
        let gives_nothing = sample.is_some() && missing.len() == asked.len();
        for id in missing {
            let is_there = gives_nothing || lists.names_a_mark_of(&id);
            if is_there {
                withheld.push(id);
            } else {
                gone.push(id);
            }
        }
        unlisted.retain(|item| !withheld.contains(&item.id));
        self.note_gone(gone).await?;
        self.note_unlisted(unlisted, relisted).await?;
        // The marks of withheld items are postponed, because sending them without reading the items
        // could toggle them.
        if !withheld.is_empty() {
            let id = self.account.id;
            let now = self.runtime.now();
            self.retries_due = self.retries_due.min(now);
            self.runtime.write(move |db| Ok(db.note_refused(id, &withheld, now)?)).await?;
        }
        Ok(unknown)
    }

    async fn note_unlisted(
        &self,
        unlisted: Vec<StoredItem>,
        relisted: Vec<String>,
    ) -> SessionResult<()> {
        if unlisted.is_empty() && relisted.is_empty() {
            return Ok(());
        }
        let id = self.account.id;
        let now = self.runtime.now();
        let noted = self.runtime.write(move |db| {
            let mut unchanged = Vec::new();
            for before in unlisted {
                if db.item(id, &before.id)?.is_some_and(|item| item == before) {
                    unchanged.push(before.id);
                }
            }
            db.set_recheck_time(id, &unchanged, now + UNLISTED_FOR)?;
            Ok(db.set_recheck_time(id, &relisted, Time::UNIX_EPOCH)?)
        });
        Ok(noted.await?)
    }

    /// Fetches the items, and stores each batch as it comes so that an interrupted download resumes
    /// where it was. It fails if the server refuses every one of many items.
    pub(super) async fn fetch(&mut self, ids: &[String]) -> SessionResult<NotFetched> {
        let mut batches = Batches::new(ids);
        let mut done = 0;
        let mut fault = AccountFault::Garbled;
        let mut missing = Vec::new();
        while let Some(batch) = batches.next() {
            self.show_progress(done, ids.len());
            match self.server.items(&batch).await {
                Ok(items) => {
                    done += batch.len();
                    let given: HashSet<&String> = items.iter().map(|it| &it.item.id).collect();
                    missing.extend(batch.into_iter().filter(|id| !given.contains(id)));
                    self.store_items(items, None).await?;
                }
                Err(refusal) if refusal.affects_one_request() => {
                    batches.refused(batch);
                    fault = refusal;
                }
                Err(other) => return Err(other.into()),
            }
        }
        if done == 0 && ids.len() > FEW_ITEMS {
            return Err(fault.into());
        }
        Ok(NotFetched { withheld: batches.failed, missing })
    }

    pub(super) async fn download(&mut self, unknown: &[String]) -> SessionResult<()> {
        let missed = self.fetch(unknown).await?.withheld;
        if self.account.state.cursor.complete_until.is_none() && missed.len() <= FEW_ITEMS {
            let cursor = DownloadCursor { complete_until: Some(self.runtime.now()), walk: None };
            self.account = self
                .accounts
                .change_state(self.account.id, move |state| state.cursor = cursor)
                .await?;
        }
        Ok(())
    }

    /// Fetches and stores the items that Miniflux's own API reports as new or marked since the last
    /// walk.
    pub(super) async fn walk_changes(&mut self) -> SessionResult<()> {
        let mut done = 0;
        let mut size = IDS_AT_ONCE;
        while let ChangeSource::Changes(server) = self.server.news() {
            let DownloadCursor { complete_until, walk } = self.account.state.cursor;
            let page =
                match server.changes(complete_until, walk.map(|(_, below)| below), size).await {
                    Err(AccountFault::Request(Failure::TooLarge { .. })) if size > 1 => {
                        size /= 2;
                        continue;
                    }
                    page => page?,
                };
            self.show_progress(done, done + page.remaining as usize);
            done += page.items.len();
            let began = walk.map_or(page.at, |(began, _)| began);
            let cursor = match page.next {
                Some(below) => DownloadCursor { complete_until, walk: Some((began, below)) },
                None => DownloadCursor { complete_until: Some(began - OVERLAP), walk: None },
            };
            self.store_items(page.items, Some(cursor)).await?;
            self.account.state.cursor = cursor;
            if cursor.walk.is_none() {
                break;
            }
        }
        Ok(())
    }
}
