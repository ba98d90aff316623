//! Sets articles' read, starred and hidden marks, and records when an article is opened.

use rusqlite::params;

use super::{
    hidden::{HIDDEN_BY_RULE, IS_NOT_REMOVED, IS_VISIBLE, REMOVED_WITH_FEED},
    kept::{IS_HIGHLIGHTED, IS_KEPT},
};
use crate::{
    model::{ArticleId, FeedId, Mark, Tag, Time},
    store::{Db, Result, columns::Json},
};

/// This many of the articles that were opened last are remembered.
pub const READINGS_KEPT: usize = 200;

/// One statement changes at most this many articles, because SQLite keeps a copy in memory of every
/// page that a statement changes.
const ARTICLES_PER_STATEMENT: usize = 500;

/// What marked an article read, when it was not the user.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReadBy {
    /// The article arrived read, by a rule or as part of a backlog.
    Arrival,
    /// A rule was applied to stored articles.
    Rule,
    /// The article stayed unread for longer than its feed allows.
    Expiry,
}

impl ReadBy {
    pub(in crate::store) fn code(self) -> &'static str {
        match self {
            Self::Arrival => "arrival",
            Self::Rule => "rule",
            Self::Expiry => "expiry",
        }
    }
}

/// Splits the ids into lists for one statement each. They are sorted first, so that no two
/// statements have to copy the same pages.
fn in_statements(ids: &[ArticleId]) -> impl Iterator<Item = Vec<ArticleId>> + use<> {
    let mut sorted = ids.to_vec();
    sorted.sort_unstable();
    let lists: Vec<_> = sorted.chunks(ARTICLES_PER_STATEMENT).map(<[_]>::to_vec).collect();
    lists.into_iter()
}

impl Db<'_> {
    /// Gives the articles the mark, and returns those that changed.
    pub fn set_marks(self, ids: &[ArticleId], mark: Mark) -> Result<Vec<ArticleId>> {
        let (column, on) = match mark {
            Mark::Read(on) => ("read", on),
            Mark::Starred(on) => ("starred", on),
            Mark::Hidden(on) => ("hidden", on),
        };
        let read_by = if mark == Mark::Read(false) { "NULL" } else { "read_by" };
        // A star or a highlight outranks a hiding rule.
        let is_spared = if mark == Mark::Hidden(true) {
            format!("(starred OR {IS_HIGHLIGHTED}) AND hidden_by IS NOT NULL")
        } else {
            "false".to_owned()
        };
        let sql = format!(
            "UPDATE articles SET {column} = ?1, last_used = ?3, read_by = {read_by}
             WHERE id IN (SELECT value FROM json_each(?2))
             AND {IS_NOT_REMOVED} AND {column} != ?1 AND NOT ({is_spared}) RETURNING id"
        );
        let mut changed = Vec::new();
        for ids in in_statements(ids) {
            let params = params![on, Json(ids), self.now.timestamp()];
            changed.extend::<Vec<ArticleId>>(self.all(&sql, params, |row| row.get(0))?);
        }
        Ok(changed)
    }

    /// Records what is about to mark these articles read. Call it before marking them, so that
    /// their twins stay unread.
    pub fn note_read_by(self, ids: &[ArticleId], by: ReadBy) -> Result<()> {
        let sql = "UPDATE articles SET read_by = ? WHERE id IN (SELECT value FROM json_each(?)) AND NOT read";
        in_statements(ids)
            .try_for_each(|ids| self.run(sql, params![by.code(), Json(ids)]).map(drop))
    }

    /// Restarts the time for which the articles are kept.
    pub(in crate::store) fn note_used(self, ids: &[ArticleId]) -> Result<()> {
        let sql = "UPDATE articles SET last_used = ? WHERE id IN (SELECT value FROM json_each(?))";
        in_statements(ids)
            .try_for_each(|ids| self.run(sql, params![self.now.timestamp(), Json(ids)]).map(drop))
    }

    /// Returns those of the articles that have no star, tag or highlight.
    pub fn without_kept(self, ids: &[ArticleId]) -> Result<Vec<ArticleId>> {
        let sql = format!(
            "SELECT id FROM articles WHERE id IN (SELECT value FROM json_each(?)) AND NOT {IS_KEPT}"
        );
        self.all(&sql, [Json(ids)], |row| row.get(0))
    }

    /// Returns whether the article is read and whether it is starred, or `None` if it has been
    /// purged.
    pub fn marks_of(self, id: ArticleId) -> Result<Option<(bool, bool)>> {
        self.first("SELECT read, starred FROM articles WHERE id = ?", [id], |row| row.try_into())
    }

    /// Stars an article, which makes it visible again if its feed was removed. Returns false if it
    /// had a star already.
    pub fn star_even_if_removed(self, id: ArticleId) -> Result<bool> {
        Ok(self.run(
            &format!("UPDATE articles SET starred = 1, hidden = hidden & {HIDDEN_BY_RULE} WHERE id = ? AND NOT starred"),
            [id],
        )? > 0)
    }

    /// Tags an article, which makes it visible again if its feed was removed.
    pub fn tag_even_if_removed(self, id: ArticleId, tag: &Tag) -> Result<()> {
        self.run(
            &format!("UPDATE articles SET hidden = hidden & {HIDDEN_BY_RULE} WHERE id = ?"),
            [id],
        )?;
        self.add_tag(&[id], tag).map(drop)
    }

    /// Hides those of the articles whose feed was removed and that have no star, tag or highlight.
    pub fn hide_if_feed_is_removed(self, ids: &[ArticleId]) -> Result<()> {
        let sql = format!(
            "UPDATE articles SET hidden = hidden | {REMOVED_WITH_FEED} WHERE id IN (SELECT value FROM json_each(?))
             AND NOT {IS_KEPT} AND (SELECT removed_at FROM feeds WHERE feeds.id = feed_id) IS NOT NULL"
        );
        self.run(&sql, [Json(ids)]).map(drop)
    }

    /// Records why these articles are about to be hidden. `by` is the text that the rule looks for.
    pub fn note_hidden(self, ids: &[ArticleId], by: Option<&str>) -> Result<()> {
        let sql = format!(
            "UPDATE articles SET hidden_by = ? WHERE id IN (SELECT value FROM json_each(?)) AND {IS_VISIBLE}"
        );
        in_statements(ids).try_for_each(|ids| self.run(&sql, params![by, Json(ids)]).map(drop))
    }

    pub fn note_opened(self, id: ArticleId) -> Result<()> {
        let sql = "REPLACE INTO readings (article_id, version) SELECT article_id, version FROM bodies WHERE article_id = ?";
        self.run(sql, [id])?;
        let sql = "UPDATE articles SET last_used = ?, read_by = NULL WHERE id = ?";
        self.run(sql, params![self.now.timestamp(), id])?;
        let sql = "DELETE FROM readings WHERE turn <= (SELECT turn FROM readings ORDER BY turn DESC LIMIT 1 OFFSET ?)";
        self.run(sql, [READINGS_KEPT as i64]).map(drop)
    }

    pub fn spare_from_expiry(self, ids: &[ArticleId]) -> Result<()> {
        let sql =
            "UPDATE articles SET kept_unread = 1 WHERE id IN (SELECT value FROM json_each(?))";
        in_statements(ids).try_for_each(|ids| self.run(sql, [Json(ids)]).map(drop))
    }

    /// Returns the articles that have been unread for longer than their feed allows.
    pub fn overdue_unread(self, now: Time) -> Result<Vec<ArticleId>> {
        let sql = format!("SELECT articles.id FROM feeds NOT INDEXED CROSS JOIN articles INDEXED BY unread_by_feed ON feed_id = feeds.id
                   WHERE expire_days > 0 AND {IS_VISIBLE} AND read = 0 AND NOT kept_unread
                   AND seen <= ? - 86400 * expire_days");
        self.all(&sql, [now.timestamp()], |row| row.get(0))
    }

    /// Counts the unread articles of these feeds that can expire, by the whole days since they
    /// arrived.
    pub fn unread_by_age(self, feeds: &[FeedId], now: Time) -> Result<Vec<(i64, u32)>> {
        let sql = format!(
            "SELECT (? - seen) / 86400 AS days, count(*) FROM articles
                   WHERE feed_id IN (SELECT value FROM json_each(?))
                   AND {IS_VISIBLE} AND read = 0 AND NOT kept_unread GROUP BY days"
        );
        self.all(&sql, params![now.timestamp(), Json(feeds)], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    pub fn first_missing(self, ids: &[ArticleId]) -> Result<Option<ArticleId>> {
        let sql = format!("SELECT value FROM json_each(?) wanted
            WHERE NOT EXISTS (SELECT 1 FROM articles WHERE articles.id = wanted.value AND {IS_NOT_REMOVED})");
        self.first(&sql, [Json(ids)], |row| row.get(0))
    }
}
