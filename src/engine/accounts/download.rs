//! Learning what is new on the server, and what has been marked there.

use std::collections::{HashSet, VecDeque};

use chrono::TimeDelta;

use super::sync::{Going, Visit};
use crate::{
    model::{AccountFault, Cursor, Failure, Time},
    servers::{IDS_AT_ONCE, IdLists, News},
    store::StoredItem,
};

/// How many of the latest items are listed, for the sake of those that were read elsewhere.
const LATEST: usize = 1_000;
/// A change is stamped before it commits.
const OVERLAP: TimeDelta = TimeDelta::seconds(10);
/// For an item that has a mark and is missing from that mark's list, as in a hidden feed.
const UNLISTED_FOR: TimeDelta = TimeDelta::days(1);
/// Halving a refused request finds the id at fault. Past this many, the server is at fault.
const MOST_REFUSALS: usize = 40;

/// So many items that the server cannot give are their own fault, and hold nothing else up.
const FEW: usize = 10;

/// Ids in batches. One that is refused is tried again in halves, after the others.
pub(super) struct Batches {
    queue: VecDeque<Vec<String>>,
    refusals: usize,
    /// Those that were given up on.
    pub failed: Vec<String>,
}

impl Batches {
    pub fn new(ids: &[String]) -> Self {
        Self {
            queue: ids.chunks(IDS_AT_ONCE).map(<[String]>::to_vec).collect(),
            refusals: 0,
            failed: Vec::new(),
        }
    }

    pub fn next(&mut self) -> Option<Vec<String>> {
        self.queue.pop_front()
    }

    pub fn refused(&mut self, mut batch: Vec<String>) {
        self.refusals += 1;
        if batch.len() > 1
            && self.refusals + self.queue.len().min(MOST_REFUSALS / 2) < MOST_REFUSALS
        {
            self.queue.extend([batch.split_off(batch.len() / 2), batch]);
        } else {
            self.failed.append(&mut batch);
        }
        if self.refusals >= MOST_REFUSALS {
            self.failed.extend(self.queue.drain(..).flatten());
        }
    }
}

/// How the server's lists differ from the items that we know.
#[derive(Default)]
struct Differences {
    /// Known items whose state only their contents can tell.
    doubtful: Vec<String>,
    /// Of those, the ones that are merely missing from a list.
    unlisted: Vec<StoredItem>,
    /// They were missing once, and are listed again.
    relisted: Vec<String>,
    /// A known item that is listed, and so can show whether its id still means the same.
    witness: Option<String>,
    has_marks_to_send: bool,
}

impl Differences {
    fn note(
        &mut self,
        item: StoredItem,
        (is_unread, is_starred): (bool, bool),
        may_send: bool,
        now: Time,
    ) {
        let is_news = is_unread && item.read.there || is_starred && !item.starred.there;
        let is_missing = !is_unread && !item.read.there || !is_starred && item.starred.there;
        let has_unsent = may_send && (item.read.unsent.is_some() || item.starred.unsent.is_some());
        // Being listed as unread is the fresh look that marking it read needs.
        let is_plainly_unread =
            is_unread && item.read.unsent == Some(true) && item.starred.unsent.is_none();
        self.has_marks_to_send |= has_unsent;
        if is_news || has_unsent && !is_plainly_unread {
            self.doubtful.push(item.id);
        } else if is_missing && item.doubt_after <= now {
            self.doubtful.push(item.id.clone());
            self.unlisted.push(item);
        } else if !is_missing && item.doubt_after > now && (is_unread || is_starred) {
            self.relisted.push(item.id);
        }
    }
}

impl Visit<'_> {
    /// Brings the items that we know up to date. Gives the ids of those still to be downloaded.
    pub(super) async fn catch_up(&mut self) -> Going<Vec<String>> {
        let News::Lists(server) = self.server.news() else {
            return self.walk_changes().await.map(|()| Vec::new());
        };
        let lists = server.marked_ids().await?;
        let latest = match self.account.state.cursor.complete_until {
            None => server.all_ids().await?,
            // With thousands unread, a sync that finds nothing would take too many requests.
            Some(_) if lists.is_paged => Vec::new(),
            Some(_) => server.latest_ids(LATEST).await?,
        };

        let (count, is_paged) = (latest.len(), lists.is_paged);
        let (mut differences, mut unknown, lists) = self.compare(lists, latest).await?;
        let is_far_behind = count == LATEST && unknown.len() >= LATEST;
        let wants_more = is_far_behind || is_paged && count == 0 && !unknown.is_empty();
        if wants_more && let News::Lists(server) = self.server.news() {
            let more = if count == 0 {
                server.latest_ids(LATEST).await?
            } else {
                server.all_ids().await?
            };
            (differences, unknown, _) = self.compare(lists, more).await?;
        }
        let Differences { mut doubtful, unlisted, relisted, witness, has_marks_to_send } =
            differences;
        if has_marks_to_send || !doubtful.is_empty() || !unknown.is_empty() {
            let witness = witness.filter(|witness| !doubtful.contains(witness));
            doubtful.splice(..0, witness);
        }
        let withheld = self.fetch(&doubtful).await?;
        let (id, now) = (self.account.id, self.runtime.now());
        self.note_unlisted(unlisted, relisted).await?;
        // Without a fresh look, sending their marks could toggle them.
        if !withheld.is_empty() {
            self.retries_due = self.retries_due.min(now);
            self.runtime.write(move |db| Ok(db.note_refused(id, &withheld, now)?)).await?;
        }
        Ok(unknown)
    }

    /// Also gives the listed ids that we do not know: the marked ones first, the newest first.
    async fn compare(
        &self,
        lists: IdLists,
        latest: Vec<String>,
    ) -> Going<(Differences, Vec<String>, IdLists)> {
        let (id, now, due, unmerged) =
            (self.account.id, self.runtime.now(), self.retries_due, self.unmerged.clone());
        let compared = self.runtime.read(move |db| {
            let mut unknown: HashSet<&String> =
                latest.iter().chain(&lists.unread).chain(&lists.starred).collect();
            let mut differences = Differences::default();
            db.each_item(id, |item| {
                if unknown.remove(&item.id) {
                    differences.witness.get_or_insert_with(|| item.id.clone());
                }
                if !item.is_ignored {
                    let listed =
                        (lists.unread.contains(&item.id), lists.starred.contains(&item.id));
                    let may_send = item.retry_after <= due && !unmerged.contains(&item.server_feed);
                    differences.note(item, listed, may_send, now);
                }
            })?;
            let mut unknown: Vec<String> = unknown.into_iter().cloned().collect();
            unknown.sort_by_cached_key(|id| {
                std::cmp::Reverse((
                    lists.unread.contains(id) || lists.starred.contains(id),
                    id.clone(),
                ))
            });
            Ok((differences, unknown, lists))
        });
        Ok(compared.await?)
    }

    async fn note_unlisted(&self, unlisted: Vec<StoredItem>, relisted: Vec<String>) -> Going<()> {
        if unlisted.is_empty() && relisted.is_empty() {
            return Ok(());
        }
        let (id, now) = (self.account.id, self.runtime.now());
        let noted = self.runtime.write(move |db| {
            let mut unchanged = Vec::new();
            for before in unlisted {
                unchanged.extend(
                    db.item(id, &before.id)?.filter(|item| *item == before).map(|item| item.id),
                );
            }
            db.doubt_again(id, &unchanged, now + UNLISTED_FOR)?;
            Ok(db.doubt_again(id, &relisted, Time::UNIX_EPOCH)?)
        });
        Ok(noted.await?)
    }

    /// Stores each batch as it comes, so that an interrupted download goes on where it was.
    /// Gives the ids that the server would not give, unless that is all of many.
    async fn fetch(&mut self, ids: &[String]) -> Going<Vec<String>> {
        let (mut batches, mut done, mut fault) = (Batches::new(ids), 0, AccountFault::Garbled);
        while let Some(batch) = batches.next() {
            self.show_progress(done, ids.len());
            match self.server.items(&batch).await {
                Ok(items) => {
                    done += batch.len();
                    self.take_items(items, batch, None).await?;
                }
                Err(refusal) if refusal.spares_others() => {
                    batches.refused(batch);
                    fault = refusal;
                }
                Err(other) => return Err(other.into()),
            }
        }
        if done == 0 && ids.len() > FEW { Err(fault.into()) } else { Ok(batches.failed) }
    }

    pub(super) async fn download(&mut self, unknown: Vec<String>) -> Going<()> {
        let missed = self.fetch(&unknown).await?;
        if self.account.state.cursor.complete_until.is_none() && missed.len() <= FEW {
            let cursor = Cursor { complete_until: Some(self.runtime.now()), walk: None };
            self.account = self
                .accounts
                .change_state(self.account.id, move |state| state.cursor = cursor)
                .await?;
        }
        Ok(())
    }

    async fn walk_changes(&mut self) -> Going<()> {
        let (mut done, mut size) = (0, IDS_AT_ONCE);
        while let News::Changes(server) = self.server.news() {
            let Cursor { complete_until, walk } = self.account.state.cursor;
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
                Some(below) => Cursor { complete_until, walk: Some((began, below)) },
                None => Cursor { complete_until: Some(began - OVERLAP), walk: None },
            };
            self.take_items(page.items, Vec::new(), Some(cursor)).await?;
            self.account.state.cursor = cursor;
            if cursor.walk.is_none() {
                break;
            }
        }
        Ok(())
    }
}
