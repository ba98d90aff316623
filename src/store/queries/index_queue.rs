//! Tells the search index what it lacks, from the queue of changed articles that triggers fill.

use std::collections::BTreeSet;

use rusqlite::params;

use crate::{
    model::ArticleId,
    search::{ArticleText, IndexBatch, IndexProgress, QueueEntry},
    store::{Db, Result, articles::Decompressed},
};

/// A batch has at most this many articles, so that its read transaction is short.
const BATCH: u32 = 128;

impl Db<'_> {
    pub fn last_queue_entry(self) -> Result<QueueEntry> {
        let sql = "SELECT sequence, stamp FROM index_queue ORDER BY sequence DESC LIMIT 1";
        let last = self
            .first(sql, [], |row| Ok(QueueEntry { sequence: row.get(0)?, stamp: row.get(1)? }))?;
        Ok(last.unwrap_or_default())
    }

    /// Returns whether an index with this progress was made from this database, and the queue still
    /// has every change since.
    pub fn can_resume(self, progress: IndexProgress) -> Result<bool> {
        let sql = "SELECT coalesce((SELECT stamp FROM index_queue WHERE sequence = ?), 0) = ?
            AND coalesce((SELECT min(sequence) FROM index_queue), 0) <= ? + 1";
        let QueueEntry { sequence, stamp } = progress.last_seen;
        Ok(self.count(sql, [sequence, stamp, progress.applied_up_to])? > 0)
    }

    /// Returns the progress of an index that is begun now.
    pub fn empty_index_progress(self) -> Result<IndexProgress> {
        let last_seen = self.last_queue_entry()?;
        let latest = self.latest_arrival()?;
        Ok(IndexProgress {
            last_seen,
            applied_up_to: last_seen.sequence,
            missing_up_to: latest,
            highest_id: latest,
        })
    }

    /// Returns the articles that were added, edited or deleted since, in ascending order. It leaves
    /// out those that a new index has not reached yet.
    pub fn changed_since(self, progress: IndexProgress) -> Result<Vec<ArticleId>> {
        let sql = "SELECT article_id FROM index_queue WHERE sequence > ? AND article_id > ?";
        let since = params![progress.applied_up_to, progress.missing_up_to];
        Ok(Vec::from_iter(self.all::<_, BTreeSet<_>>(sql, since, |row| row.get(0))?))
    }

    /// Returns the articles that a new index has not reached yet.
    pub fn not_reached(self, progress: IndexProgress) -> Result<Vec<ArticleId>> {
        self.all("SELECT id FROM articles WHERE id <= ?", [progress.missing_up_to], |row| {
            row.get(0)
        })
    }

    /// Counts the articles that a new index has not reached yet.
    pub fn count_not_reached(self, progress: IndexProgress) -> Result<usize> {
        if progress.missing_up_to == ArticleId(0) {
            return Ok(0);
        }
        // Going through a narrow index reads far fewer pages than going through the table.
        let sql = "SELECT count(*) FROM articles INDEXED BY articles_by_feed WHERE +id <= ?";
        Ok(self.count(sql, [progress.missing_up_to])? as usize)
    }

    /// Returns the index's next changes and moves `progress` past them, or returns `None` if the
    /// index is complete. Changed articles come first, and then the newest that were not reached.
    pub fn next_index_batch(self, progress: &mut IndexProgress) -> Result<Option<IndexBatch>> {
        progress.last_seen = self.last_queue_entry()?;
        let sql = "SELECT sequence, article_id FROM index_queue WHERE sequence > ? ORDER BY sequence LIMIT ?";
        let entries: Vec<(i64, ArticleId)> =
            self.all(sql, params![progress.applied_up_to, BATCH], |row| row.try_into())?;
        if let Some(&(sequence, _)) = entries.last() {
            let ids = entries.iter().map(|(_, id)| *id).filter(|id| *id > progress.missing_up_to);
            let ids = Vec::from_iter(ids.collect::<BTreeSet<_>>());
            let removed = ids.iter().copied().filter(|id| *id <= progress.highest_id).collect();
            progress.applied_up_to = sequence;
            progress.highest_id = ids.iter().copied().fold(progress.highest_id, Ord::max);
            return Ok(Some(IndexBatch { removed, added: self.article_texts(&ids)? }));
        }
        let sql = "SELECT id FROM articles WHERE id <= ? ORDER BY id DESC LIMIT ?";
        let ids: Vec<ArticleId> =
            self.all(sql, params![progress.missing_up_to, BATCH], |row| row.get(0))?;
        let Some(oldest) = ids.last() else {
            progress.missing_up_to = ArticleId(0);
            return Ok(None);
        };
        progress.missing_up_to = ArticleId(oldest.0 - 1);
        Ok(Some(IndexBatch { removed: Vec::new(), added: self.article_texts(&ids)? }))
    }

    /// Returns what is searched of each article that still exists. That includes both the feed's own
    /// text and the full text.
    pub fn article_texts(self, ids: &[ArticleId]) -> Result<Vec<ArticleText>> {
        let sql = "SELECT title, author, html, full_html, (
                SELECT nullif(versions.title, articles.title) FROM versions
                WHERE versions.article_id = id AND NOT is_full_text ORDER BY number DESC LIMIT 1)
            FROM articles JOIN bodies ON article_id = id WHERE id = ?";
        let mut texts = Vec::new();
        for &id in ids {
            let found = self.first(sql, [id], |row| {
                let mut titles = vec![row.get(0)?];
                titles.extend(row.get::<_, Option<String>>(4)?);
                // One damaged body must not keep the other articles from being found.
                let bodies = [2, 3].into_iter().filter_map(|column| row.get(column).ok());
                let bodies = bodies.map(|Decompressed(html)| html).collect();
                Ok(ArticleText { id, titles, author: row.get(1)?, bodies, highlights: Vec::new() })
            })?;
            let Some(mut text) = found else { continue };
            for highlight in self.highlights_of(id)? {
                text.highlights.push(highlight.passage.quote.text);
                text.highlights.extend(highlight.note);
            }
            texts.push(text);
        }
        Ok(texts)
    }

    /// Drops the entries that an index with this progress no longer needs.
    pub fn trim_index_queue(self, progress: IndexProgress) -> Result<()> {
        if self.can_resume(progress)? {
            self.run("DELETE FROM index_queue WHERE sequence < ?", [progress.applied_up_to])?;
        }
        Ok(())
    }
}
