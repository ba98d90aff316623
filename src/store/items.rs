//! The items that accounts have, and the outbox of marks. Triggers fill the outbox.

use chrono::TimeDelta;
use rusqlite::{Row, params};

use super::{
    Db, Result,
    columns::{Columns, Json},
};
use crate::{
    exchange::Item,
    model::{AccountId, ArticleId, Mark, Time},
};

const UNSENT: &str = "(unsent_read IS NOT NULL OR unsent_star IS NOT NULL)";
const SELECT: &str =
    "SELECT id, server_feed, arrived, digest, article_id, ignored, read, unsent_read,
    starred, unsent_star, retry_after, doubt_after FROM items";
const FIRST_RETRY: TimeDelta = TimeDelta::minutes(10);
/// After this many refusals a mark goes only with a sync that the user asks for.
const MOST_REFUSALS: u32 = 6;
/// Far more than a sync lists of an account's latest items, which would otherwise come again.
const PURGED_REMEMBERED: u32 = 20_000;
const NEVER: i64 = Time::MAX_UTC.timestamp();

#[derive(Debug, Clone, Default, PartialEq)]
pub struct StoredItem {
    pub id: String,
    pub server_feed: String,
    pub arrived: Option<i64>,
    pub digest: i64,
    pub article: Option<ArticleId>,
    pub is_ignored: bool,
    pub read: Flag,
    pub starred: Flag,
    pub retry_after: Time,
    pub doubt_after: Time,
}

/// One mark of an item.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Flag {
    /// As the server last had it.
    pub there: bool,
    /// What the user has made of it since.
    pub unsent: Option<bool>,
}

impl StoredItem {
    /// False where its id has gone to another item, as it does when a server is installed again.
    pub fn is(&self, item: &Item) -> bool {
        self.server_feed == item.feed_id
            && self.arrived.zip(item.arrived).is_none_or(|(ours, theirs)| ours == theirs)
    }
}

fn item(row: &Row<'_>) -> rusqlite::Result<StoredItem> {
    Ok(StoredItem {
        id: row.get(0)?,
        server_feed: row.get(1)?,
        arrived: row.get(2)?,
        digest: row.get(3)?,
        article: row.get(4)?,
        is_ignored: row.get(5)?,
        read: Flag { there: row.get(6)?, unsent: row.get(7)? },
        starred: Flag { there: row.get(8)?, unsent: row.get(9)? },
        retry_after: row.time(10)?,
        doubt_after: row.time(11)?,
    })
}

/// The server's value, the unsent one, and the value itself.
fn columns(mark: Mark) -> (&'static str, &'static str, bool) {
    match mark {
        Mark::Read(on) | Mark::Hidden(on) => ("read", "unsent_read", on),
        Mark::Starred(on) => ("starred", "unsent_star", on),
    }
}

impl Db<'_> {
    pub fn item(self, account: AccountId, id: &str) -> Result<Option<StoredItem>> {
        self.first(&format!("{SELECT} WHERE account_id = ? AND id = ?"), params![account, id], item)
    }

    /// With only one in memory at a time.
    pub fn each_item(self, account: AccountId, mut visit: impl FnMut(StoredItem)) -> Result<()> {
        self.all(&format!("{SELECT} WHERE account_id = ?"), [account], |row| {
            item(row).map(&mut visit)
        })
    }

    pub fn save_item(self, account: AccountId, item: &StoredItem) -> Result<()> {
        self.run(
            "INSERT INTO items VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, 0, 0, 0) ON CONFLICT DO UPDATE
             SET digest = ?5, article_id = ?6, read = ?8, starred = ?9, unsent_read = ?10, unsent_star = ?11",
            params![
                account, item.id, item.server_feed, item.arrived, item.digest, item.article, item.is_ignored,
                item.read.there, item.starred.there, item.read.unsent, item.starred.unsent,
            ],
        )
        .map(drop)
    }

    pub fn is_an_item(self, article: ArticleId) -> Result<bool> {
        Ok(self.count("SELECT count(*) FROM items WHERE article_id = ?", [article])? > 0)
    }

    /// Those of these feeds that the server is likeliest to have still: starred, then new.
    pub fn lasting_items(
        self,
        account: AccountId,
        server_feeds: &[&str],
        count: u32,
    ) -> Result<Vec<StoredItem>> {
        let sql = format!(
            "{SELECT} INDEXED BY items_by_feed WHERE account_id = ? AND server_feed IN (SELECT value FROM json_each(?))
             AND doubt_after != {NEVER} ORDER BY starred DESC, arrived DESC LIMIT ?"
        );
        self.all(&sql, params![account, Json(server_feeds), count], item)
    }

    /// Those with a mark to send by `due`. Marks in `held` feeds stay here.
    pub fn outbox(self, account: AccountId, held: &[String], due: Time) -> Result<Vec<StoredItem>> {
        let sql = format!(
            "{SELECT} INDEXED BY outbox WHERE account_id = ? AND {UNSENT} AND retry_after <= ?
             AND server_feed NOT IN (SELECT value FROM json_each(?)) ORDER BY refusals, id"
        );
        self.all(&sql, params![account, due.timestamp(), Json(held)], item)
    }

    /// How many items have a mark to send, and how many of those the server has refused.
    pub fn count_unsent(self, account: AccountId) -> Result<(u32, u32)> {
        let sql = format!(
            "SELECT count(*), count(nullif(refusals, 0)) FROM items INDEXED BY outbox WHERE account_id = ?1 AND {UNSENT}
             AND server_feed NOT IN (SELECT remote ->> '$.copy.id' FROM feeds NOT INDEXED
                 WHERE remote ->> 'account' = ?1 AND remote ->> 'tie' = 'offered' AND remote ->> 'copy' IS NOT NULL)"
        );
        Ok(self.first(&sql, [account], |row| row.try_into())?.unwrap_or_default())
    }

    /// A mark that the user has changed again meanwhile stays in the outbox.
    pub fn note_sent(self, account: AccountId, ids: &[String], mark: Mark) -> Result<()> {
        let (there, unsent, on) = columns(mark);
        let sql = format!(
            "UPDATE items SET {there} = ?1, {unsent} = nullif({unsent}, ?1), doubt_after = 0
             WHERE account_id = ?2 AND id IN (SELECT value FROM json_each(?3))"
        );
        self.run(&sql, params![on, account, Json(ids)]).map(drop)
    }

    /// They stay in the outbox, so that no download undoes them, and wait twice as long each time.
    pub fn note_refused(self, account: AccountId, ids: &[String], now: Time) -> Result<()> {
        let sql = format!(
            "UPDATE items SET refusals = refusals + 1, retry_after = iif(refusals + 1 < {MOST_REFUSALS}, ? + (? << refusals), {NEVER})
             WHERE account_id = ? AND id IN (SELECT value FROM json_each(?))"
        );
        self.run(&sql, params![now.timestamp(), FIRST_RETRY.num_seconds(), account, Json(ids)])
            .map(drop)
    }

    /// The server no longer has them. Their articles keep their marks.
    pub fn note_gone(self, account: AccountId, ids: &[String]) -> Result<()> {
        let sql = format!(
            "UPDATE items SET unsent_read = NULL, unsent_star = NULL, doubt_after = {NEVER}
             WHERE account_id = ? AND id IN (SELECT value FROM json_each(?))"
        );
        self.run(&sql, params![account, Json(ids)]).map(drop)
    }

    pub fn doubt_again(self, account: AccountId, ids: &[String], after: Time) -> Result<()> {
        let sql = "UPDATE items SET doubt_after = ? WHERE account_id = ? AND id IN (SELECT value FROM json_each(?))";
        self.run(sql, params![after.timestamp(), account, Json(ids)]).map(drop)
    }

    /// Of one feed, or all. Their articles stay.
    pub fn forget_items(self, account: AccountId, server_feed: Option<&str>) -> Result<()> {
        match server_feed {
            Some(feed) => self.run("DELETE FROM items INDEXED BY items_by_feed WHERE account_id = ? AND server_feed = ?", params![account, feed]),
            None => self.run("DELETE FROM items WHERE account_id = ?", [account]),
        }
        .map(drop)
    }

    /// They stay known, so that no sync downloads them again.
    pub fn ignore_items(self, account: AccountId, server_feed: &str) -> Result<()> {
        let sql = "UPDATE items INDEXED BY items_by_feed SET ignored = 1, article_id = NULL, unsent_read = NULL, unsent_star = NULL
            WHERE account_id = ? AND server_feed = ?";
        self.run(sql, params![account, server_feed]).map(drop)
    }

    /// Whether there were any, which must then be downloaded again.
    pub fn forget_ignored_items(self, account: AccountId, server_feed: &str) -> Result<bool> {
        let sql = "DELETE FROM items INDEXED BY items_by_feed WHERE account_id = ? AND server_feed = ? AND ignored = 1";
        Ok(self.run(sql, params![account, server_feed])? > 0)
    }

    pub(super) fn trim_items(self) -> Result<()> {
        let sql = format!(
            "DELETE FROM items WHERE (account_id, id) IN (SELECT account_id, id FROM items
                 WHERE article_id IS NULL AND NOT ignored AND NOT {UNSENT} AND (read AND NOT starred OR doubt_after = {NEVER})
                 ORDER BY arrived DESC LIMIT -1 OFFSET ?)"
        );
        self.run(&sql, [PURGED_REMEMBERED]).map(drop)
    }
}
