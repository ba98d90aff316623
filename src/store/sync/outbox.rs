//! Tracks the marks that wait to be sent to an account's server, which triggers put into the outbox.

use std::collections::HashSet;

use chrono::TimeDelta;
use rusqlite::params;

use super::items::{SELECT, StoredItem, UNSENT, item};
use crate::{
    model::{AccountId, AccountLink, ArticleId, LinkState, Mark, MarkOrigin, Time},
    store::{Db, Result, columns::Json},
};

/// A mark that the server refuses waits this long at first, and twice as long after each further
/// refusal, up to `LONGEST_RETRY`.
const FIRST_RETRY: TimeDelta = TimeDelta::minutes(10);
const LONGEST_RETRY: TimeDelta = TimeDelta::days(1);

/// This SQL selects the server's ids of the feeds of account `?1` whose marks are not sent for now.
/// Either the user has not merged the feed, or the server hides it and so could not show that a
/// mark has arrived.
const HELD_FEEDS: &str = "SELECT id_on_server FROM feeds NOT INDEXED
    WHERE linked_account = ?1 AND id_on_server IS NOT NULL
    AND (awaits_merge OR is_hidden_on_server)";

/// Returns the column of the mark's value on the server, the column of its unsent value, and the
/// value itself.
fn columns(mark: Mark) -> (&'static str, &'static str, bool) {
    match mark {
        Mark::Read(on) | Mark::Hidden(on) => ("read", "unsent_read", on),
        Mark::Starred(on) => ("starred", "unsent_star", on),
    }
}

fn attempt_column(mark: Mark) -> &'static str {
    if matches!(mark, Mark::Starred(_)) { "tried_star" } else { "tried_read" }
}

impl Db<'_> {
    /// Returns the server's ids of the feeds whose marks are not sent for now.
    pub fn feeds_with_held_marks(self, account: AccountId) -> Result<HashSet<String>> {
        self.all(HELD_FEEDS, [account], |row| row.get(0))
    }

    /// Returns the items that have a mark to send by `due`.
    pub fn outbox(self, account: AccountId, due: Time) -> Result<Vec<StoredItem>> {
        let sql = format!(
            "{SELECT} INDEXED BY outbox WHERE account_id = ?1 AND {UNSENT} AND retry_after <= ?2
             AND server_feed NOT IN ({HELD_FEEDS}) ORDER BY refusals, id"
        );
        self.all(&sql, params![account, due.timestamp()], item)
    }

    /// Returns how many items have a mark to send, and how many of those the server has refused.
    pub fn count_unsent(self, account: AccountId) -> Result<(u32, u32)> {
        let sql = format!(
            "SELECT count(*), count(nullif(refusals, 0)) FROM items INDEXED BY outbox
             WHERE account_id = ?1 AND {UNSENT} AND server_feed NOT IN ({HELD_FEEDS})"
        );
        Ok(self.first(&sql, [account], |row| row.try_into())?.unwrap_or_default())
    }

    /// Counts the items whose marks wait because the server hides their feed.
    pub fn count_unsent_in_hidden_feeds(self, account: AccountId) -> Result<u32> {
        let sql = format!(
            "SELECT count(*) FROM items INDEXED BY outbox WHERE account_id = ?1 AND {UNSENT}
             AND server_feed IN ({HELD_FEEDS} AND NOT awaits_merge)"
        );
        self.count(&sql, [account])
    }

    /// Records that a request with the mark is about to leave for these items. Where the user has
    /// just taken the mark back, that returns to the outbox, since the request will overwrite it.
    pub fn note_attempt(self, account: AccountId, ids: &[String], mark: Mark) -> Result<()> {
        let (there, unsent, on) = columns(mark);
        let tried = attempt_column(mark);
        let sql = format!(
            "UPDATE items SET {tried} = iif({unsent} IS ?, 1, 2), {unsent} = coalesce({unsent}, {there})
             WHERE account_id = ? AND id IN (SELECT value FROM json_each(?)) AND NOT gone"
        );
        self.run(&sql, params![on, account, Json(ids)]).map(drop)
    }

    /// Records that the request with the mark was turned away, and so cannot have been carried out.
    pub fn forget_attempt(self, account: AccountId, ids: &[String], mark: Mark) -> Result<()> {
        let tried = attempt_column(mark);
        let sql = format!(
            "UPDATE items SET {tried} = 0
             WHERE account_id = ? AND id IN (SELECT value FROM json_each(?))"
        );
        self.run(&sql, params![account, Json(ids)]).map(drop)
    }

    /// Records that the server now shows the mark on these items. An item that the user has changed
    /// again meanwhile stays in the outbox.
    pub fn note_confirmed(self, account: AccountId, ids: &[String], mark: Mark) -> Result<()> {
        let (there, unsent, on) = columns(mark);
        let sql = format!(
            "UPDATE items SET {there} = ?1, {unsent} = nullif({unsent}, ?1), recheck_after = 0
             WHERE account_id = ?2 AND id IN (SELECT value FROM json_each(?3))"
        );
        self.run(&sql, params![on, account, Json(ids)]).map(drop)
    }

    /// Records that the server refused these items' marks, and doubles their wait. They stay in the
    /// outbox, so that no download undoes them.
    pub fn note_refused(self, account: AccountId, ids: &[String], now: Time) -> Result<()> {
        let sql = format!(
            "UPDATE items SET refusals = refusals + 1, retry_after = ? + min(? << min(refusals, 20), ?)
             WHERE account_id = ? AND id IN (SELECT value FROM json_each(?)) AND {UNSENT}"
        );
        let [first, longest] = [FIRST_RETRY, LONGEST_RETRY].map(|wait| wait.num_seconds());
        self.run(&sql, params![now.timestamp(), first, longest, account, Json(ids)]).map(drop)
    }

    /// Gives an article a mark that comes from its server, and so stays out of the outbox. Returns
    /// whether the article changed, which it may not if its feed has been removed.
    pub fn apply_server_mark(self, article: ArticleId, mark: Mark) -> Result<bool> {
        let has_changed = match mark {
            Mark::Starred(true) => self.star_even_if_removed(article)?,
            _ => !self.set_marks(&[article], mark)?.is_empty(),
        };
        let (_, unsent, _) = columns(mark);
        if has_changed {
            self.run(&format!("UPDATE items SET {unsent} = NULL WHERE article_id = ?"), [article])?;
        }
        Ok(has_changed)
    }

    /// Keeps the unsent changes of a restored backup from overruling the server. They have probably
    /// been sent since the backup was made, and may have been undone on another device.
    pub(in crate::store) fn demote_unsent_changes(self) -> Result<()> {
        for account in self.accounts()? {
            let sql = format!(
                "UPDATE items INDEXED BY outbox SET read_origin = ?2, star_origin = ?2, refusals = 0, retry_after = 0
                 WHERE account_id = ?1 AND {UNSENT}"
            );
            self.run(&sql, params![account.id, MarkOrigin::Backup as u8])?;
            for (feed, is_removed) in self.feeds_of_account(account.id)? {
                let Some(mut link @ AccountLink { state: LinkState::Synced, .. }) =
                    feed.account_link.clone()
                else {
                    continue;
                };
                match &mut link.server_copy {
                    // The feed is polled from here, and joins again if the server turns out to have
                    // it.
                    None => link.state = LinkState::LostByServer,
                    Some(server_copy) => {
                        server_copy.synced_names = Some(feed.names());
                        // The next sync removes the feed again if the server no longer has it.
                        if is_removed {
                            self.restore_feed(feed.id)?;
                        }
                    }
                }
                self.set_account_link(feed.id, Some(&link))?;
            }
        }
        Ok(())
    }
}
