//! Judges why items have vanished from the server: they were read and purged, they were purged
//! unread, or the server was restored from a backup that lacks them.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use super::session::{SessionResult, SyncSession};
use crate::{
    engine::error::Result,
    model::{AccountId, LostMark, Mark, Time},
    store::{Db, ReadBy, StoredItem},
};

/// This many of the newest items, and as many of those marked last, are asked for again. A
/// restore loses them, and a purge does not.
const RECENT_ITEMS_TO_VERIFY: usize = 3;
/// By default FreshRSS purges a feed's items beyond this many, even unread ones.
const MOST_ITEMS_IN_A_FEED: usize = 200;
/// The items of one of Miniflux's fetches may arrive this many seconds apart.
const ONE_FETCH: i64 = 1;

/// The facts of a sync that are needed to judge the account's items.
pub(super) struct VanishedItemsContext {
    account: AccountId,
    is_freshrss: bool,
    /// The server's ids of the feeds whose items its lists name.
    feeds: HashSet<String>,
    newest_known: Option<(i64, String)>,
    latest_known_change: Option<Time>,
    /// The ids of the witnesses that the server gave.
    witnesses: HashSet<String>,
    expired_before: i64,
}

#[derive(Default)]
pub(super) struct VanishedItemsVerdict {
    /// The number of articles that were marked read.
    pub presumed_read: u32,
    /// Whether the newest items have vanished and older ones have not, as after a restore.
    pub has_lost_newest: bool,
}

impl SyncSession<'_> {
    pub(super) fn vanished_items_context(&self) -> VanishedItemsContext {
        let listed =
            self.feeds_by_server_id.keys().filter(|feed| !self.hidden_feeds.contains(*feed));
        VanishedItemsContext {
            account: self.account.id,
            is_freshrss: self.server.is_freshrss(),
            feeds: listed.cloned().collect(),
            newest_known: self.account.state.newest_known.clone(),
            latest_known_change: self.account.state.latest_known_change,
            witnesses: self.witnesses.clone(),
            expired_before: self.unread_expired_before(),
        }
    }

    /// Asks for the items that a restore is likeliest to have touched, if this sync is about to take
    /// a feed or a star away. No list shows that a read item has vanished, or that its time has
    /// gone backwards.
    pub(super) async fn ask_witnesses(&mut self) -> SessionResult<()> {
        if !self.witnesses.is_empty() {
            return Ok(());
        }
        let context = self.vanished_items_context();
        let is_feed_at_stake = !self.leaving_feeds.is_empty();
        let chosen = self.runtime.read(move |db| {
            if is_feed_at_stake || !db.lost_stars(context.account, LostMark::Noticed)?.is_empty() {
                context.choose_witnesses(db)
            } else {
                Ok(Vec::new())
            }
        });
        let mut asked = chosen.await?;
        let absent = self.fetch(&asked).await?;
        asked.retain(|id| !absent.missing.contains(id) && !absent.withheld.contains(id));
        // A server that gives no item at all may have an error in its database.
        if !asked.is_empty() {
            self.note_gone(absent.missing).await?;
        }
        self.witnesses.extend(asked);
        Ok(())
    }
}

/// Returns a key that sorts items in the order of their arrival.
fn arrival_order(item: &StoredItem) -> (Option<i64>, &str) {
    (item.arrived, &item.id)
}

/// Returns whether the server's lists name the item, which proves that it is still there.
fn is_listed(item: &StoredItem) -> bool {
    !item.read.there || item.starred.there
}

impl VanishedItemsContext {
    /// Returns the items that the server had at the end of the last whole sync, the newest first.
    fn earlier_items(&self, db: Db<'_>) -> Result<Vec<StoredItem>> {
        let Some((arrived, id)) = &self.newest_known else { return Ok(Vec::new()) };
        let mut items = Vec::new();
        db.each_item(self.account, |item| {
            if (!item.is_gone || item.is_newly_gone)
                && !item.is_ignored
                && self.feeds.contains(&item.server_feed)
                && arrival_order(&item) <= (Some(*arrived), id.as_str())
            {
                items.push(item);
            }
        })?;
        items.sort_by(|one, other| arrival_order(other).cmp(&arrival_order(one)));
        Ok(items)
    }

    fn choose_witnesses(&self, db: Db<'_>) -> Result<Vec<String>> {
        let mut items = self.earlier_items(db)?;
        items.retain(|item| !item.is_gone);
        // A listed item and the oldest one show whether the server gives anything at all.
        let controls = items.iter().find(|item| is_listed(item)).into_iter().chain(items.last());
        let newest = items.iter().take(RECENT_ITEMS_TO_VERIFY);
        let mut ids: HashSet<String> = newest.chain(controls).map(|item| item.id.clone()).collect();
        items.retain(|item| item.changed.is_some() && item.changed <= self.latest_known_change);
        items.sort_by_key(|item| Reverse(item.changed));
        ids.extend(items.into_iter().take(RECENT_ITEMS_TO_VERIFY).map(|item| item.id));
        Ok(Vec::from_iter(ids))
    }

    /// Marks the articles of vanished items read, where neither a purge of unread items nor a
    /// restore explains why they went.
    pub fn judge(&self, db: Db<'_>) -> Result<VanishedItemsVerdict> {
        let mut verdict = VanishedItemsVerdict::default();
        if !db.has_newly_gone_items(self.account)? {
            return Ok(verdict);
        }
        let (vanished, others): (Vec<_>, Vec<_>) =
            self.earlier_items(db)?.into_iter().partition(|item| item.is_gone);
        db.note_gone_items_judged(self.account)?;
        let is_witness = |item: &StoredItem| self.witnesses.contains(&item.id);
        let Some(survivor) = others.iter().find(|item| is_listed(item) || is_witness(item)) else {
            return Ok(verdict);
        };
        // Miniflux's "Flush history" takes even the newest read items, but then it leaves none.
        let may_be_flushed =
            !self.is_freshrss && !others.iter().any(|item| is_witness(item) && !is_listed(item));
        let purges = if self.is_freshrss { Some(Purges::of(db, self.account)?) } else { None };
        for item in &vanished {
            if self.came_after(item, survivor) {
                verdict.has_lost_newest |= is_listed(item) || !may_be_flushed;
            } else if !purges.as_ref().is_some_and(|purges| purges.may_explain(item)) {
                verdict.presumed_read += u32::from(presume_read(db, item, self.expired_before)?);
            }
        }
        Ok(verdict)
    }

    /// Returns whether a backup could have `survivor` and lack `item`.
    fn came_after(&self, item: &StoredItem, survivor: &StoredItem) -> bool {
        if self.is_freshrss {
            arrival_order(item) > arrival_order(survivor)
        } else {
            item.arrived > survivor.arrived.map(|arrived| arrived + ONE_FETCH)
        }
    }
}

/// The state of each feed that tells whether FreshRSS may have purged its unread items.
#[derive(Default)]
struct Purges {
    counts: HashMap<String, usize>,
    /// The id of each feed's oldest unread item that has no star.
    oldest_unread: HashMap<String, String>,
}

impl Purges {
    fn of(db: Db<'_>, account: AccountId) -> Result<Self> {
        let mut purges = Self::default();
        db.each_item(account, |item| {
            if !item.is_gone && !item.read.there && !item.starred.there {
                let oldest = purges.oldest_unread.entry(item.server_feed.clone());
                let oldest = oldest.or_insert_with(|| item.id.clone());
                if item.id < *oldest {
                    oldest.clone_from(&item.id);
                }
            }
            *purges.counts.entry(item.server_feed).or_default() += 1;
        })?;
        Ok(purges)
    }

    /// Returns whether the item may have been purged unread. A limit that the user has set takes
    /// the oldest items first, so an older unread one rules that out.
    fn may_explain(&self, item: &StoredItem) -> bool {
        self.counts.get(&item.server_feed).is_some_and(|count| *count > MOST_ITEMS_IN_A_FEED)
            || self.oldest_unread.get(&item.server_feed).is_none_or(|oldest| *oldest > item.id)
    }
}

/// Marks the article of a purged item read, unless the item was old enough to be purged unread.
/// Returns whether it did.
pub(super) fn presume_read(db: Db<'_>, item: &StoredItem, expired_before: i64) -> Result<bool> {
    let Some(article) = item.article else { return Ok(false) };
    if item.read.there || item.arrived <= Some(expired_before) || !db.may_presume_read(article)? {
        return Ok(false);
    }
    // The mark is recorded like an expiry, so that it does not make a twin arrive read.
    db.note_read_by(&[article], ReadBy::Expiry)?;
    db.apply_server_mark(article, Mark::Read(true))?;
    db.note_presumed_read(article)?;
    Ok(true)
}
