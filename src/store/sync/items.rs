//! Stores the items of accounts. An item is a server's copy of an article, with its marks as the
//! server last showed them.

use std::collections::HashMap;

use rusqlite::{Row, params};

use crate::{
    exchange::ExternalItem,
    model::{AccountId, ArticleId, LostMark, MarkOrigin, Time},
    store::{
        Db, Result,
        articles::{hidden::IS_NOT_REMOVED, kept::IS_KEPT},
        columns::{Json, RowExt},
    },
};

/// This SQL condition matches an item that has a mark to send.
pub const UNSENT: &str = "(unsent_read IS NOT NULL OR unsent_star IS NOT NULL)";
pub const SELECT: &str = "SELECT id, server_feed, arrived, changed, digest,
    iif(purged, NULL, article_id), ignored, gone, read, unsent_read, read_origin, tried_read = 1,
    starred, unsent_star, star_origin, tried_star = 1, lost_star, lost_read, newly_gone,
    retry_after, recheck_after FROM items";
/// This many items are remembered after their articles are purged. It is far more than a sync lists
/// of an account's latest items, so they are not downloaded again.
const PURGED_REMEMBERED: u32 = 20_000;

/// The time of arrival and the id of an account's newest item, and its latest change to marks.
type NewestKnown = (Option<(i64, String)>, Option<Time>);

#[derive(Debug, Clone, Default, PartialEq)]
pub struct StoredItem {
    pub id: String,
    pub server_feed: String,
    pub arrived: Option<i64>,
    /// The time at which the server last changed the item's marks, if the server tells.
    pub changed: Option<Time>,
    pub digest: i64,
    pub article: Option<ArticleId>,
    /// The articles of the item's feed do not come from this account.
    pub is_ignored: bool,
    /// The server no longer has the item.
    pub is_gone: bool,
    /// The item is gone, and no sync has yet come to its end and judged why.
    pub is_newly_gone: bool,
    pub read: SyncedMark,
    pub starred: SyncedMark,
    pub lost_star: Option<LostMark>,
    pub lost_read: Option<LostMark>,
    /// A mark that the server refused is not sent again before this time.
    pub retry_after: Time,
    /// Before this time, a sync does not look again into why the server's lists lack the item.
    pub recheck_after: Time,
}

/// Why a server no longer has an item.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GoneCause {
    /// The server says that it has purged the item.
    Purged,
    /// The end of the sync will judge why.
    Unknown,
}

/// The state of one mark of an item, on the server and here.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct SyncedMark {
    /// The value that the server last showed.
    pub there: bool,
    /// The value that the mark has been given here since then, which waits to be sent.
    pub unsent: Option<bool>,
    pub origin: MarkOrigin,
    /// A request with the unsent value has left, and the item has not been read since.
    pub was_tried: bool,
}

/// What is known of an article whose item has gone.
#[derive(Debug, Clone, Copy, Default)]
pub struct FormerItem {
    pub changed: Option<Time>,
    /// The article is read only because its item vanished.
    pub is_presumed_read: bool,
}

impl StoredItem {
    /// Says whether `item` is this item. It is not if the server has reused the id, as it does when
    /// it is installed again.
    pub fn is(&self, item: &ExternalItem) -> bool {
        self.server_feed == item.feed_id
            && self.arrived.zip(item.arrived).is_none_or(|(ours, theirs)| ours == theirs)
    }
}

fn changed(row: &Row<'_>, index: usize) -> rusqlite::Result<Option<Time>> {
    Ok(row.get::<_, Option<i64>>(index)?.and_then(Time::from_timestamp_micros))
}

fn flag(row: &Row<'_>, first: usize) -> rusqlite::Result<SyncedMark> {
    let origin = match row.get(first + 2)? {
        1_u8 => MarkOrigin::Automatic,
        2 => MarkOrigin::Backup,
        _ => MarkOrigin::User,
    };
    Ok(SyncedMark {
        there: row.get(first)?,
        unsent: row.get(first + 1)?,
        origin,
        was_tried: row.get(first + 3)?,
    })
}

pub fn item(row: &Row<'_>) -> rusqlite::Result<StoredItem> {
    let lost = |state: u8| match state {
        1 => LostMark::Noticed,
        3 => LostMark::GivenUp,
        _ => LostMark::InQuestion,
    };
    Ok(StoredItem {
        id: row.get(0)?,
        server_feed: row.get(1)?,
        arrived: row.get(2)?,
        changed: changed(row, 3)?,
        digest: row.get(4)?,
        article: row.get(5)?,
        is_ignored: row.get(6)?,
        is_gone: row.get(7)?,
        read: flag(row, 8)?,
        starred: flag(row, 12)?,
        lost_star: row.get::<_, Option<u8>>(16)?.map(lost),
        lost_read: row.get::<_, Option<u8>>(17)?.map(lost),
        is_newly_gone: row.get(18)?,
        retry_after: row.time(19)?,
        recheck_after: row.time(20)?,
    })
}

impl Db<'_> {
    pub fn item(self, account: AccountId, id: &str) -> Result<Option<StoredItem>> {
        self.first(&format!("{SELECT} WHERE account_id = ? AND id = ?"), params![account, id], item)
    }

    /// Visits all the account's items, with only one in memory at a time.
    pub fn each_item(self, account: AccountId, mut visit: impl FnMut(StoredItem)) -> Result<()> {
        self.all(&format!("{SELECT} WHERE account_id = ?"), [account], |row| {
            item(row).map(&mut visit)
        })
    }

    pub fn save_item(self, account: AccountId, item: &StoredItem) -> Result<()> {
        self.run(
            "INSERT INTO items (account_id, id, server_feed, arrived, changed, digest, article_id, ignored, gone,
                 read, unsent_read, read_origin, starred, unsent_star, star_origin, lost_star,
                 lost_read, tried_read, tried_star)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19)
             ON CONFLICT DO UPDATE SET changed = ?5, digest = ?6, article_id = coalesce(?7, article_id),
                 purged = purged AND ?7 IS NULL, ignored = ?8, gone = ?9, newly_gone = 0,
                 recheck_after = iif(read = ?10 AND starred = ?13, recheck_after, 0),
                 read = ?10, unsent_read = ?11, read_origin = ?12,
                 starred = ?13, unsent_star = ?14, star_origin = ?15, lost_star = ?16,
                 lost_read = ?17, tried_read = ?18, tried_star = ?19",
            params![
                account, item.id, item.server_feed, item.arrived,
                item.changed.map(|time| time.timestamp_micros()),
                item.digest, item.article, item.is_ignored, item.is_gone,
                item.read.there, item.read.unsent, item.read.origin as u8,
                item.starred.there, item.starred.unsent, item.starred.origin as u8,
                item.lost_star.map(|state| state as u8), item.lost_read.map(|state| state as u8),
                item.read.was_tried, item.starred.was_tried,
            ],
        )
        .map(drop)
    }

    /// Says whether an account has an item for the article. That stays true after the article has
    /// been purged here, and after the server has purged the item.
    pub fn is_an_item(self, article: ArticleId) -> Result<bool> {
        Ok(self.count("SELECT count(*) FROM items WHERE article_id = ?", [article])? > 0)
    }

    /// Returns the items of these feeds that the server is likeliest to have still: the starred
    /// ones first, and then the newest.
    pub fn items_likely_on_server(
        self,
        account: AccountId,
        server_feeds: &[&str],
        count: u32,
    ) -> Result<Vec<StoredItem>> {
        let sql = format!(
            "{SELECT} INDEXED BY items_by_feed WHERE account_id = ? AND server_feed IN (SELECT value FROM json_each(?))
             AND NOT gone ORDER BY starred DESC, arrived DESC LIMIT ?"
        );
        self.all(&sql, params![account, Json(server_feeds), count], item)
    }

    /// Counts the items that the server last showed as unread, by the server's id of their feed.
    pub fn unread_items_by_feed(self, account: AccountId) -> Result<HashMap<String, u32>> {
        let sql = "SELECT server_feed, count(*) FROM items
            WHERE account_id = ? AND NOT read AND NOT gone GROUP BY +server_feed";
        self.all(sql, [account], |row| row.try_into())
    }

    /// Returns how many items the server last showed as starred, and when the last of those
    /// changed.
    pub fn starred_items_summary(self, account: AccountId) -> Result<(u32, Option<Time>)> {
        let sql = "SELECT count(*), max(changed) FROM items
            WHERE account_id = ? AND starred AND NOT gone";
        let summary = self.first(sql, [account], |row| Ok((row.get(0)?, changed(row, 1)?)))?;
        Ok(summary.unwrap_or_default())
    }

    /// Returns the time of arrival and the id of the newest item, and the latest change to any
    /// item's marks.
    pub fn extent_of_items(self, account: AccountId) -> Result<NewestKnown> {
        let sql = "SELECT arrived, id FROM items WHERE account_id = ? AND arrived IS NOT NULL
            ORDER BY arrived DESC, id DESC LIMIT 1";
        let newest = self.first(sql, [account], |row| row.try_into())?;
        let sql = "SELECT max(changed) FROM items WHERE account_id = ?";
        let latest_change = self.first(sql, [account], |row| changed(row, 0))?.flatten();
        Ok((newest, latest_change))
    }

    /// Records that the server no longer has the item, and drops its unsent marks.
    pub fn note_gone(self, account: AccountId, id: &str, cause: GoneCause) -> Result<()> {
        let is_unexplained = cause == GoneCause::Unknown;
        let sql =
            "UPDATE items SET gone = 1, newly_gone = ?, unsent_read = NULL, unsent_star = NULL,
                lost_star = NULL, lost_read = NULL
            WHERE account_id = ? AND id = ? AND NOT gone";
        self.run(sql, params![is_unexplained, account, id]).map(drop)
    }

    pub fn has_newly_gone_items(self, account: AccountId) -> Result<bool> {
        let sql = "SELECT count(*) FROM items INDEXED BY newly_gone_items
            WHERE account_id = ? AND newly_gone = 1";
        Ok(self.count(sql, [account])? > 0)
    }

    /// Records that a sync has judged why the newly gone items went.
    pub fn note_gone_items_judged(self, account: AccountId) -> Result<()> {
        let sql = "UPDATE items INDEXED BY newly_gone_items SET newly_gone = 0
            WHERE account_id = ? AND newly_gone = 1";
        self.run(sql, [account]).map(drop)
    }

    /// Says whether an article whose items have all gone may be marked read: it is unread, and
    /// nothing shows that the user wants it to stay so.
    pub fn may_presume_read(self, article: ArticleId) -> Result<bool> {
        let sql = format!(
            "SELECT count(*) FROM articles
            WHERE id = ?1 AND NOT read AND NOT {IS_KEPT} AND NOT kept_unread AND {IS_NOT_REMOVED}
            AND NOT EXISTS (SELECT 1 FROM items WHERE article_id = ?1 AND NOT gone)"
        );
        Ok(self.count(&sql, [article])? > 0)
    }

    /// Records that the article is read only because its item vanished. The record lasts until the
    /// read mark changes again.
    pub fn note_presumed_read(self, article: ArticleId) -> Result<()> {
        let sql = "INSERT INTO former_items (article_id, presumed_read) VALUES (?, 1)
            ON CONFLICT DO UPDATE SET presumed_read = 1";
        self.run(sql, [article]).map(drop)
    }

    /// Saves the time at which each article's marks last changed. Call it before the account's
    /// items are forgotten.
    pub fn keep_times_of_items(self, account: AccountId) -> Result<()> {
        let sql =
            "INSERT INTO former_items (article_id, changed) SELECT article_id, changed FROM items
            WHERE account_id = ? AND article_id IS NOT NULL AND NOT purged AND changed IS NOT NULL
            ON CONFLICT DO UPDATE SET changed = excluded.changed";
        self.run(sql, [account]).map(drop)
    }

    /// Returns and deletes what was saved about the article's former item, now that it has an item
    /// again.
    pub fn take_former_item(self, article: ArticleId) -> Result<FormerItem> {
        let sql = "DELETE FROM former_items WHERE article_id = ? RETURNING changed, presumed_read";
        let former = self.first(sql, [article], |row| {
            Ok(FormerItem { changed: changed(row, 0)?, is_presumed_read: row.get(1)? })
        })?;
        Ok(former.unwrap_or_default())
    }

    /// Sets when a sync may next look into why the server's lists lack these items.
    pub fn set_recheck_time(self, account: AccountId, ids: &[String], after: Time) -> Result<()> {
        let sql = "UPDATE items SET recheck_after = ? WHERE account_id = ? AND id IN (SELECT value FROM json_each(?))";
        self.run(sql, params![after.timestamp(), account, Json(ids)]).map(drop)
    }

    /// Deletes the items of one feed, or of all feeds for `None`. Their articles stay.
    pub fn forget_items(self, account: AccountId, server_feed: Option<&str>) -> Result<()> {
        match server_feed {
            Some(feed) => self.run("DELETE FROM items INDEXED BY items_by_feed WHERE account_id = ? AND server_feed = ?", params![account, feed]),
            None => self.run("DELETE FROM items WHERE account_id = ?", [account]),
        }
        .map(drop)
    }

    /// Detaches a feed's items from their articles. The items stay known, so that no sync downloads
    /// them again.
    pub fn ignore_items(self, account: AccountId, server_feed: &str) -> Result<()> {
        let sql = "UPDATE items INDEXED BY items_by_feed
            SET ignored = 1, article_id = NULL, unsent_read = NULL, unsent_star = NULL,
                lost_star = NULL, lost_read = NULL
            WHERE account_id = ? AND server_feed = ?";
        self.run(sql, params![account, server_feed]).map(drop)
    }

    /// Deletes a feed's ignored items. Returns whether there were any, since they must then be
    /// downloaded again.
    pub fn forget_ignored_items(self, account: AccountId, server_feed: &str) -> Result<bool> {
        let sql = "DELETE FROM items INDEXED BY items_by_feed WHERE account_id = ? AND server_feed = ? AND ignored = 1";
        Ok(self.run(sql, params![account, server_feed])? > 0)
    }

    pub(in crate::store) fn trim_items(self) -> Result<()> {
        let sql = format!(
            "DELETE FROM items WHERE (account_id, id) IN (SELECT account_id, id FROM items
                 WHERE (article_id IS NULL OR purged) AND NOT ignored AND NOT {UNSENT} AND (read AND NOT starred OR gone)
                 ORDER BY arrived DESC LIMIT -1 OFFSET ?)"
        );
        self.run(&sql, [PURGED_REMEMBERED]).map(drop)
    }
}
