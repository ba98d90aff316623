//! Stores highlights and their notes.

use rusqlite::{Row, params};

use super::{
    Decompressed,
    hidden::{HIDDEN_BY_RULE, REMOVED_WITH_FEED},
};
use crate::{
    model::{ArticleId, Body, Highlight, HighlightId, Passage, TextPoint, TextQuote},
    store::{Db, Result, columns::RowExt},
};

const COLUMNS: &str =
    "id, article_id, words_before, words, words_after, start_block, start_byte, note";

fn highlight(row: &Row<'_>) -> rusqlite::Result<Highlight> {
    let quote = TextQuote { before: row.get(2)?, text: row.get(3)?, after: row.get(4)? };
    let start =
        TextPoint { block: row.get::<_, u32>(5)? as usize, byte: row.get::<_, u32>(6)? as usize };
    let passage = Passage { article: row.get(1)?, quote, start };
    Ok(Highlight { id: row.get(0)?, passage, note: row.get(7)? })
}

impl Db<'_> {
    pub fn highlight(self, id: HighlightId) -> Result<Option<Highlight>> {
        self.first(&format!("SELECT {COLUMNS} FROM highlights WHERE id = ?"), [id], highlight)
    }

    /// Returns the article's highlights in the order of its text.
    pub fn highlights_of(self, article: ArticleId) -> Result<Vec<Highlight>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM highlights WHERE article_id = ? ORDER BY start_block, start_byte, id"
        );
        self.all(&sql, [article], highlight)
    }

    /// Returns the articles that have highlights, starting with the one that was highlighted last.
    pub fn highlighted_articles(self) -> Result<Vec<ArticleId>> {
        let sql = "SELECT article_id FROM highlights GROUP BY article_id ORDER BY max(id) DESC";
        self.all(sql, [], |row| row.get(0))
    }

    /// Highlights a passage of a stored article, which makes that visible again if its feed was
    /// removed. A highlight that is brought back passes the id that it had.
    pub fn add_highlight(
        self,
        id: Option<HighlightId>,
        passage: &Passage,
        note: Option<&str>,
    ) -> Result<HighlightId> {
        let Passage { article, quote, start } = passage;
        let TextQuote { before, text, after } = quote;
        let sql = format!(
            "UPDATE articles SET hidden = hidden & {HIDDEN_BY_RULE} WHERE id = ? AND hidden & {REMOVED_WITH_FEED}"
        );
        self.run(&sql, [article])?;
        self.note_used(&[*article])?;
        let sql = format!("INSERT INTO highlights ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
        let values =
            params![id, article, before, text, after, start.block as i64, start.byte as i64, note];
        self.insert(&sql, values).map(HighlightId)
    }

    /// Deletes a highlight. Its article's time starts again, so that this can still be undone.
    pub fn remove_highlight(self, highlight: &Highlight) -> Result<()> {
        self.run("DELETE FROM highlights WHERE id = ?", [highlight.id])?;
        self.note_used(&[highlight.passage.article])
    }

    pub fn set_note(self, id: HighlightId, note: Option<&str>) -> Result<()> {
        self.run("UPDATE highlights SET note = ? WHERE id = ?", params![note, id]).map(drop)
    }

    /// Returns the article's full text, if it has one that the user has switched off.
    pub fn hidden_full_text(self, article: ArticleId) -> Result<Option<Body>> {
        let sql = "SELECT full_html, url FROM bodies
            WHERE article_id = ? AND full_html_hidden AND full_html IS NOT NULL";
        self.first(sql, [article], |row| {
            let Decompressed(html) = row.get(0)?;
            Ok(Body { html, base: row.maybe_url(1)?, ..Body::default() })
        })
    }
}
