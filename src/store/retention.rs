//! Purges old data so that a profile stays bounded over the years, and corrects times that a wrong
//! clock stamped.

use std::ops::RangeInclusive;

use chrono::TimeDelta;
use rusqlite::params;

use super::{
    Db, ReadBy, Result,
    articles::{hidden::REMOVED_WITH_FEED, kept::IS_KEPT},
    columns::Json,
};
use crate::model::{ArticleId, FeedId, Time};

/// Each feed keeps this many checks in all, and more only within the week that the Schedule page
/// shows.
const OLD_CHECKS_KEPT: u32 = 20;

/// Each feed remembers this many purged articles, or as many as it has ever listed if that is more.
/// A feed that is cut short for a while would otherwise bring them back as new.
const PURGED_REMEMBERED: u32 = 1_000;

fn is_expired(time: Time) -> String {
    format!(
        "max(seen, last_used) < {} AND read AND NOT archived
         AND NOT EXISTS (SELECT 1 FROM listenings WHERE article_id = articles.id AND NOT played)",
        time.timestamp()
    )
}

impl Db<'_> {
    /// Returns the read articles that arrived and were last used before `time`, and are not
    /// starred, tagged, highlighted, archived or half heard.
    pub fn expired_articles(self, time: Time) -> Result<Vec<ArticleId>> {
        let sql = format!("SELECT id FROM articles WHERE {} AND NOT {IS_KEPT}", is_expired(time));
        self.all(&sql, [], |row| row.get(0))
    }

    /// Purges those of the articles that are still expired, since the user may have marked one
    /// meanwhile.
    pub fn purge_expired(self, ids: &[ArticleId], time: Time) -> Result<()> {
        ids.iter().try_for_each(|id| self.purge(*id, &is_expired(time)))
    }

    /// Purges an article whatever its age. Its identity stays, which keeps its feed from bringing
    /// it back.
    pub fn purge_deleted(self, id: ArticleId) -> Result<()> {
        self.purge(id, "true")
    }

    /// Marks imported articles as archived, like those of a farm, so that they are never purged for
    /// their age.
    pub fn keep_as_history(self, ids: &[ArticleId]) -> Result<()> {
        let sql =
            "UPDATE articles SET archived = true WHERE id IN (SELECT value FROM json_each(?))";
        self.run(sql, [Json(ids)]).map(drop)
    }

    /// Drops what a removed feed left behind, and the feed itself once it has no kept article. An
    /// article that lost its star, tag or highlight after `time` stays, since that can still be
    /// undone. Returns false if the feed has been subscribed again meanwhile.
    pub fn purge_removed_feed(self, feed: FeedId, time: Time) -> Result<bool> {
        if self.feed(feed)?.is_some() {
            return Ok(false);
        }

        let sql = format!(
            "SELECT id FROM articles WHERE feed_id = ? AND (hidden & {REMOVED_WITH_FEED} OR last_used < ?) ORDER BY id"
        );
        for id in self.all::<_, Vec<_>>(&sql, params![feed, time.timestamp()], |row| row.get(0))? {
            self.purge(id, "true")?;
        }
        self.run(
            "DELETE FROM identities WHERE feed_id = ?
             AND NOT EXISTS (SELECT 1 FROM articles WHERE id = article_id)",
            [feed],
        )?;
        self.run("UPDATE identities SET listed = 0 WHERE feed_id = ?", [feed])?;
        self.run("DELETE FROM checks WHERE feed_id = ?", [feed])?;
        // While a server lists the feed, only this row keeps a sync from adding it again.
        let sql = "DELETE FROM feeds WHERE id = ?1 AND id_on_server IS NULL
            AND NOT EXISTS (SELECT 1 FROM articles WHERE feed_id = ?1)";
        if self.run(sql, [feed])? > 0 {
            self.run("DELETE FROM rules WHERE feed_id = ?", [feed])?;
        }
        Ok(true)
    }

    fn purge(self, id: ArticleId, condition: &str) -> Result<()> {
        let sql = format!("DELETE FROM articles WHERE id = ? AND {condition} AND NOT {IS_KEPT}");
        if self.run(&sql, [id])? > 0 {
            self.run("DELETE FROM bodies WHERE article_id = ?", [id])?;
        }
        Ok(())
    }

    /// Replaces every stamp within the `wrong` times by `now`.
    pub fn restamp(
        self,
        wrong: &RangeInclusive<Time>,
        articles_after: ArticleId,
        now: Time,
    ) -> Result<()> {
        let now = now.timestamp();
        let from = wrong.start().timestamp();
        let to = wrong.end().timestamp();
        // An article that expired by the wrong clock is unread again, until its real time comes.
        let sql = "UPDATE articles SET read = false, read_by = NULL WHERE read_by = ? AND last_used BETWEEN ? AND ?";
        self.run(sql, params![ReadBy::Expiry.code(), from, to])?;
        for (table, column) in [
            ("checks", "at"),
            ("feeds", "added_at"),
            ("feeds", "removed_at"),
            ("articles", "last_used"),
            ("versions", "seen"),
        ] {
            let sql = format!("UPDATE {table} SET {column} = ? WHERE {column} BETWEEN ? AND ?");
            self.run(&sql, [now, from, to])?;
        }
        let sql = "UPDATE articles SET seen = ?1,
            date = min(?1, coalesce((SELECT published FROM bodies WHERE article_id = id), ?1))
            WHERE id > ?2";
        self.run(sql, params![now, articles_after]).map(drop)
    }

    /// Drops old checks, and the identities of articles that were purged and unlisted long ago.
    pub fn trim_records(self, now: Time) -> Result<()> {
        self.trim_items()?;
        self.run(
            "DELETE FROM identities WHERE (feed_id, article_id) IN (
                SELECT feed_id, article_id FROM (
                    SELECT feed_id, article_id,
                        row_number() OVER (PARTITION BY feed_id ORDER BY article_id DESC) AS age
                    FROM identities WHERE NOT listed
                    AND NOT EXISTS (SELECT 1 FROM articles WHERE id = article_id)
                ) WHERE age > ?1 AND age > coalesce(
                    (SELECT most_listed FROM feeds WHERE id = feed_id), 0)
            )",
            [PURGED_REMEMBERED],
        )?;
        self.run(
            "DELETE FROM checks WHERE id IN (SELECT id FROM (
                SELECT id, at, row_number() OVER (PARTITION BY feed_id ORDER BY at DESC) AS age FROM checks
             ) WHERE at < ? AND age > ?)",
            params![(now - TimeDelta::days(8)).timestamp(), OLD_CHECKS_KEPT],
        )
        .map(drop)
    }
}
