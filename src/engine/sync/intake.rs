//! Stores a batch of the server's items: new articles, edits, and the items that the server has
//! lost.

use std::{
    cell::Cell,
    collections::{HashMap, HashSet},
};

use super::{
    feed_list::server_copy_of,
    marks::{MarkReconciler, Pairing},
    replaced::shows_replacement,
    report::SyncCounts,
    session::{Interruption, SessionResult, SyncSession, change_state},
    vanished::presume_read,
};
use crate::{
    engine::{
        error::Result,
        ingest::{Placed, arrival, place_copies, store_arrivals},
        polling::CheckedFeed,
        rows::known_account,
        runtime::Runtime,
    },
    model::{AccountId, DownloadCursor, Feed, FeedId, RuleSet, Time},
    parse::Fingerprint,
    store::{Arrival, Arrivals, Db, GoneCause, InitialMarks, StoredItem},
    sync_api::ServerItem,
};

/// An item as the server has it now, ready to be stored.
struct PreparedItem {
    /// The item without its entry, which has gone into `copy`.
    given: ServerItem,
    digest: i64,
    /// The article to store, or `None` for a feed whose articles do not come from this account.
    copy: Option<(FeedId, Arrival)>,
}

impl SyncSession<'_> {
    /// Stores the items. The `cursor` commits in the same transaction, so that no item is skipped
    /// after a crash.
    pub(super) async fn store_items(
        &mut self,
        items: Vec<ServerItem>,
        cursor: Option<DownloadCursor>,
    ) -> SessionResult<()> {
        let account = self.account.id;
        let feeds_by_server_id = self.feeds_by_server_id.clone();
        let mut done = self.done.clone();
        let is_backlog = self.account.state.cursor.complete_until.is_none();
        let is_reading_back = self.has_sent_marks;
        let expired_before = self.unread_expired_before();
        let store = move |runtime: &Runtime| {
            let (purged, items): (Vec<_>, Vec<_>) =
                items.into_iter().partition(|given| given.item.is_purged);
            let newest = items
                .iter()
                .filter_map(|given| Some((given.history?.number, given.item.arrived?)))
                .max();
            let prepared = prepare(runtime, items, &feeds_by_server_id, is_backlog)?;
            let is_taken = runtime.store().write(|db| {
                let mut intake = ItemBatchWriter {
                    db,
                    account,
                    now: runtime.now(),
                    is_backlog,
                    is_reading_back,
                    feeds: HashMap::new(),
                    done: &mut done,
                };
                if !intake.take(prepared)? {
                    return Result::Ok(false);
                }
                for given in purged {
                    done.marks_taken += note_purged(db, account, &given.item.id, expired_before)?;
                }
                change_state(db, account, |state| {
                    state.cursor = cursor.unwrap_or(state.cursor);
                    state.newest_item = state.newest_item.max(newest);
                })?;
                Ok(true)
            })?;
            Result::Ok(is_taken.then_some(done))
        };
        self.done = self.runtime.compute(store).await?.ok_or(Interruption::ServerReplaced)?;
        Ok(())
    }

    /// Records that the server no longer has these items.
    pub(super) async fn note_gone(&mut self, ids: Vec<String>) -> SessionResult<()> {
        if ids.is_empty() {
            return Ok(());
        }
        let account = self.account.id;
        let noted = self.runtime.write(move |db| {
            Ok(ids.iter().try_for_each(|id| db.note_gone(account, id, GoneCause::Unknown))?)
        });
        Ok(noted.await?)
    }

    /// Returns the timestamp before which an item is old enough for the server to purge it unread.
    pub(super) fn unread_expired_before(&self) -> i64 {
        (self.runtime.now() - self.server.keeps_unread_for()).timestamp()
    }
}

/// Records that the server says it has purged an item, and returns 1 if that has marked its article
/// read.
fn note_purged(db: Db<'_>, account: AccountId, id: &str, expired_before: i64) -> Result<u32> {
    let Some(item) = db.item(account, id)?.filter(|item| !item.is_gone) else { return Ok(0) };
    db.note_gone(account, id, GoneCause::Purged)?;
    presume_read(db, &item, expired_before).map(u32::from)
}

/// Converts the items into articles. This is the costly part, so it is done before the transaction.
fn prepare(
    runtime: &Runtime,
    items: Vec<ServerItem>,
    feeds_by_server_id: &HashMap<String, FeedId>,
    is_backlog: bool,
) -> Result<Vec<PreparedItem>> {
    // Rules skip the first download of an account or a feed, because the user may have sorted those
    // items on other devices.
    let (rules, new_feeds) = runtime.store().read(|db| {
        let batch: HashSet<_> =
            items.iter().filter_map(|it| feeds_by_server_id.get(&it.item.feed_id)).collect();
        let mut new_feeds = HashSet::new();
        for &id in batch {
            if is_backlog || db.source(id)?.as_ref().is_some_and(has_backlog) {
                new_feeds.insert(id);
            }
        }
        Result::Ok((db.rules()?, new_feeds))
    })?;
    let rules = RuleSet::new(rules.into_iter().map(|(_, rule)| rule));
    let no_rules = RuleSet::new([]);
    let mut seen = HashSet::new();
    let prepare = |mut given: ServerItem| {
        let entry = std::mem::take(&mut given.item.entry);
        let Some(&feed) = feeds_by_server_id.get(&given.item.feed_id) else {
            return Ok(PreparedItem { given, digest: 0, copy: None });
        };
        let rules = if new_feeds.contains(&feed) { &no_rules } else { &rules };
        let mut arrival = arrival(rules, feed, entry, runtime.now())?;
        if given.was_marked() {
            add_servers_marks(&mut arrival.marks, &given);
        }
        let digest = Fingerprint::from_bytes(&arrival.fingerprint).unwrap_or_default().digest();
        Ok(PreparedItem { given, digest, copy: Some((feed, arrival)) })
    };
    items.into_iter().filter(|given| seen.insert(given.item.id.clone())).map(prepare).collect()
}

/// Lets the server's marks overrule `marks`, which are those that rules give. Where someone has
/// marked the item, rules do only what stays on this computer: they tag it, and hide it if it is
/// read anyway.
fn add_servers_marks(marks: &mut InitialMarks, given: &ServerItem) {
    marks.read = given.item.read;
    marks.starred = given.item.starred;
    if !marks.read || marks.starred {
        marks.hidden_by = None;
    }
}

fn has_backlog(feed: &Feed) -> bool {
    server_copy_of(feed).is_some_and(|copy| copy.has_backlog)
}

struct ItemBatchWriter<'a> {
    db: Db<'a>,
    account: AccountId,
    now: Time,
    /// Whether this is the account's first download, whose articles cause no notifications.
    is_backlog: bool,
    is_reading_back: bool,
    /// The feeds of the batch, each with whether it has been removed. The value is `None` for a
    /// feed that the user has taken from the account since the sync began.
    feeds: HashMap<FeedId, Option<(Feed, bool)>>,
    done: &'a mut SyncCounts,
}

/// An item that needs an article.
struct Unplaced {
    /// The item's position in the batch.
    index: usize,
    feed: FeedId,
    date: Time,
    is_read: bool,
}

impl ItemBatchWriter<'_> {
    /// Stores the batch. Returns false, with nothing stored, where the batch shows that the
    /// server's database was replaced.
    fn take(&mut self, batch: Vec<PreparedItem>) -> Result<bool> {
        let db = self.db;
        let account = self.account;
        let newest = known_account(db, account)?.state.newest_item;
        let mut known = Vec::new();
        for PreparedItem { given, .. } in &batch {
            let row = db.item(account, &given.item.id)?;
            if shows_replacement(given, row.as_ref(), newest) {
                return Ok(false);
            }
            known.push(row);
        }
        let mut rows = Vec::new();
        let mut edits = Vec::new();
        let mut copies = Vec::new();
        let mut unplaced = Vec::new();
        let mut wanted_back = Vec::new();
        for (known, PreparedItem { given, digest, copy }) in known.into_iter().zip(batch) {
            let item = &given.item;
            let copy = match copy {
                Some(copy) if self.takes_articles(copy.0, item.starred)? => Some(copy),
                _ => None,
            };
            let is_new = known.is_none();
            let mut row = known.unwrap_or_else(|| StoredItem {
                id: item.id.clone(),
                server_feed: item.feed_id.clone(),
                arrived: item.arrived,
                is_ignored: copy.is_none(),
                ..StoredItem::default()
            });
            row.is_ignored &= !(copy.is_some() && item.starred);
            // An article that was purged here comes back only for a star, or by being set unread.
            let is_set_unread = row.read.there && !item.read && row.read.unsent != Some(true);
            let is_wanted =
                is_new || is_set_unread || item.starred && row.starred.unsent != Some(false);
            let copy = if row.is_ignored { None } else { copy };
            match (copy, row.article) {
                (Some((feed, arrival)), Some(article)) if row.digest != digest => {
                    let edited = vec![(article, arrival.prepared)];
                    edits.push((feed, Arrivals { edited, ..Arrivals::default() }));
                    row.digest = digest;
                }
                (Some((feed, mut arrival)), None) if is_wanted => {
                    if is_set_unread {
                        wanted_back.push(copies.len());
                        add_servers_marks(&mut arrival.marks, &given);
                    }
                    row.digest = digest;
                    let date = arrival.date;
                    let is_read = arrival.marks.read;
                    unplaced.push(Unplaced { index: rows.len(), feed, date, is_read });
                    copies.push((feed, arrival));
                }
                _ => {}
            }
            let pairing = if row.is_gone { Pairing::Matched } else { Pairing::Again };
            rows.push((row, given, pairing));
        }
        let edits: Vec<_> = edits.iter().map(|(feed, arrivals)| (*feed, arrivals)).collect();
        store_arrivals(db, &edits, self.now)?;
        for (copy, placed) in unplaced.into_iter().zip(self.place(copies, wanted_back)?) {
            let (row, _, pairing) = &mut rows[copy.index];
            row.article = placed.article();
            *pairing = match placed {
                Placed::Added(_) => {
                    self.count_arrival(&copy)?;
                    Pairing::Added { is_read: copy.is_read }
                }
                Placed::Found(_) => Pairing::Matched,
                Placed::Purged => Pairing::PurgedHere,
            };
        }
        let mut reconciler = MarkReconciler {
            db,
            account,
            is_backlog: self.is_backlog,
            is_reading_back: self.is_reading_back,
            done: self.done,
        };
        for (row, given, pairing) in rows {
            reconciler.settle(row, &given, pairing)?;
        }
        Ok(true)
    }

    /// Finds or adds an article for each copy.
    fn place(
        &self,
        copies: Vec<(FeedId, Arrival)>,
        wanted_back: Vec<usize>,
    ) -> Result<Vec<Placed>> {
        let failure = Cell::new(None);
        let is_taken = |article| {
            self.db.is_an_item(article).unwrap_or_else(|error| {
                failure.set(Some(error));
                true
            })
        };
        let placed = place_copies(self.db, copies, is_taken, wanted_back, self.now)?;
        failure.take().map_or(Ok(placed), |error| Err(error.into()))
    }

    /// Returns whether an article of this feed is to be stored. Of a feed that the user has
    /// removed, only starred articles are.
    fn takes_articles(&mut self, id: FeedId, is_starred: bool) -> Result<bool> {
        if !self.feeds.contains_key(&id) {
            let is_removed = self.db.feed(id)?.is_none();
            let feed = self.db.source(id)?.filter(|feed| feed.sync_account() == Some(self.account));
            self.feeds.insert(id, feed.map(|feed| (feed, is_removed)));
        }
        Ok(self.feeds[&id].as_ref().is_some_and(|(_, is_removed)| is_starred || !is_removed))
    }

    fn count_arrival(&mut self, copy: &Unplaced) -> Result<()> {
        let Some(Some((feed, false))) = self.feeds.get_mut(&copy.feed) else { return Ok(()) };
        let news = self.done.news.entry(feed.id).or_insert_with(|| CheckedFeed {
            id: feed.id,
            title: feed.title.clone(),
            new: 0,
            to_announce: 0,
            failure: None,
        });
        news.new += 1;
        let is_backlog = self.is_backlog || has_backlog(feed);
        news.to_announce += u32::from(!is_backlog && feed.options.notify && !copy.is_read);
        if feed.polling.newest_post < Some(copy.date) {
            feed.polling.newest_post = Some(copy.date);
            self.db.set_polling(feed.id, &feed.polling)?;
        }
        Ok(())
    }
}
