//! Tracks the marks on which this computer and an account's server differ. These are the marks that
//! wait to be sent, which triggers put into the outbox, and the stars that the server has lost.

use std::collections::HashSet;

use chrono::TimeDelta;
use rusqlite::params;

use super::items::{SELECT, StoredItem, UNSENT, item};
use crate::{
    model::{AccountId, ArticleId, FeedId, LostStar, Mark, MarkOrigin, Remote, Tie, Time},
    store::{Db, Result, articles::hidden::IS_VISIBLE, columns::Json},
};

/// A mark that the server refuses waits this long at first, and twice as long after each further
/// refusal, up to `LONGEST_RETRY`.
const FIRST_RETRY: TimeDelta = TimeDelta::minutes(10);
const LONGEST_RETRY: TimeDelta = TimeDelta::days(1);

/// This SQL selects the server's ids of the feeds of account `?1` whose marks are not sent for now.
/// Either the user has not merged the feed, or the server hides it and so could not show that a
/// mark has arrived.
const HELD_FEEDS: &str = "SELECT remote ->> '$.copy.id' FROM feeds NOT INDEXED
    WHERE remote ->> 'account' = ?1 AND remote ->> 'copy' IS NOT NULL
    AND (remote ->> 'tie' = 'offered' OR remote ->> '$.copy.hidden_at' IS NOT NULL)";

/// Returns the column of the mark's value on the server, the column of its unsent value, and the
/// value itself.
fn columns(mark: Mark) -> (&'static str, &'static str, bool) {
    match mark {
        Mark::Read(on) | Mark::Hidden(on) => ("read", "unsent_read", on),
        Mark::Starred(on) => ("starred", "unsent_star", on),
    }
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

    /// Records that the server now shows the mark on these items. An item that the user has changed
    /// again meanwhile stays in the outbox.
    pub fn note_shown(self, account: AccountId, ids: &[String], mark: Mark) -> Result<()> {
        let (there, unsent, on) = columns(mark);
        let sql = format!(
            "UPDATE items SET {there} = ?1, {unsent} = nullif({unsent}, ?1), doubt_after = 0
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
    pub fn take_mark(self, article: ArticleId, mark: Mark) -> Result<bool> {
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
                let Some(mut remote @ Remote { tie: Tie::Joined, .. }) = feed.remote.clone() else {
                    continue;
                };
                match &mut remote.copy {
                    // The feed is polled from here, and joins again if the server turns out to have
                    // it.
                    None => remote.tie = Tie::Lost,
                    Some(copy) => {
                        copy.agreed = Some(feed.names());
                        // The next sync removes the feed again if the server no longer has it.
                        if is_removed {
                            self.restore_feed(feed.id)?;
                        }
                    }
                }
                self.set_remote(feed.id, Some(&remote))?;
            }
        }
        Ok(())
    }

    /// Returns the articles that keep a star which their items have lost on the server.
    pub fn lost_stars(self, account: AccountId, state: LostStar) -> Result<Vec<ArticleId>> {
        let sql = "SELECT DISTINCT article_id FROM items INDEXED BY lost_stars
            WHERE account_id = ? AND lost_star = ? ORDER BY 1 DESC";
        self.all(sql, params![account, state as u8], |row| row.get(0))
    }

    pub fn put_lost_stars_in_question(self, account: AccountId) -> Result<()> {
        let sql = "UPDATE items INDEXED BY lost_stars SET lost_star = ?
            WHERE account_id = ? AND lost_star IS NOT NULL";
        self.run(sql, params![LostStar::InQuestion as u8, account]).map(drop)
    }

    /// Puts the lost stars that await the user's decision into the outbox.
    pub fn resend_lost_stars(self, account: AccountId) -> Result<()> {
        let sql = "UPDATE items INDEXED BY lost_stars
            SET unsent_star = 1, star_origin = 0, lost_star = NULL, refusals = 0, retry_after = 0
            WHERE account_id = ? AND lost_star = ?";
        self.run(sql, params![account, LostStar::InQuestion as u8]).map(drop)
    }

    /// Counts the starred articles of these feeds that no server has an item for, so that their
    /// stars cannot be sent.
    pub fn count_stars_only_here(self, feeds: &[FeedId]) -> Result<u32> {
        let sql = format!("SELECT count(*) FROM articles INDEXED BY starred_by_date WHERE {IS_VISIBLE} AND starred = 1
            AND feed_id IN (SELECT value FROM json_each(?))
            AND NOT EXISTS (SELECT 1 FROM items WHERE article_id = articles.id AND NOT gone)");
        self.count(&sql, [Json(feeds)])
    }
}
