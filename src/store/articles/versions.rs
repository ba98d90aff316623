//! Stores the versions of edited articles. An edit adds a version, so that no text is overwritten.

use rusqlite::{Row, params};
use url::Url;

use super::{Decompressed, arrivals::Packed, enclosures};
use crate::{
    model::{Article, ArticleId, Body, Time, Version},
    parse::{html_to_text, loses_most_text},
    store::{
        Db, Result,
        columns::{Json, RowExt},
    },
};

/// An article keeps this many of its latest versions, because a feed may change it at every fetch.
/// It also keeps its first, the one that is shown, and those that were starred or tagged.
const LATEST_KEPT: u32 = 9;

/// The parts of a version that are compared to detect an edit. Markup and spacing do not count.
#[derive(PartialEq, Eq)]
struct VersionContent {
    title: String,
    words: String,
}

impl VersionContent {
    fn new(title: &str, html: &str) -> Self {
        let text = html_to_text(html);
        // A body that is only a picture has no text to tell it by.
        let words = if text.is_empty() { html } else { &text };
        Self { title: title.to_owned(), words: words.split_whitespace().collect() }
    }
}

struct StoredVersion {
    number: u32,
    content: VersionContent,
    html: String,
}

fn stored_version(row: &Row<'_>) -> rusqlite::Result<StoredVersion> {
    // A damaged body must not stop the feed's checks, so it counts as empty.
    let html = row.get(2).map(|Decompressed(html)| html).unwrap_or_default();
    let content = VersionContent::new(row.get_ref(1)?.as_str()?, &html);
    Ok(StoredVersion { number: row.get(0)?, content, html })
}

impl Db<'_> {
    /// Returns the article's versions, oldest first. An article that was never edited has one.
    pub fn versions(self, id: ArticleId) -> Result<Vec<Version>> {
        let sql = "SELECT number, seen, title, number = version FROM versions JOIN bodies USING (article_id)
                WHERE article_id = ?1
            UNION ALL SELECT 1, seen, title, true FROM articles
                WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM versions WHERE article_id = ?1)
            ORDER BY 1";
        self.all(sql, [id], |row| {
            Ok(Version {
                number: row.get(0)?,
                seen: row.time(1)?,
                title: row.get(2)?,
                is_shown: row.get(3)?,
            })
        })
    }

    /// Returns the article as its feed gave it in that version.
    pub fn article_version(self, id: ArticleId, number: u32) -> Result<Option<Article>> {
        let Some(mut article) = self.article(id)? else { return Ok(None) };
        let sql = "SELECT title, author, html, base, enclosures, details FROM versions
                WHERE article_id = ?1 AND number = ?2
            UNION ALL SELECT title, author, html, base, enclosures, details
                FROM articles JOIN bodies ON article_id = id WHERE id = ?1 AND version = ?2";
        let found = self.first(sql, params![id, number], |row| {
            article.headline.title = row.get(0)?;
            article.author = row.get(1)?;
            article.body = Body {
                html: row.get::<_, Decompressed>(2)?.0,
                base: row.maybe_url(3)?,
                enclosures: enclosures(row, 4)?,
                details: row.json(5)?,
            };
            article.is_full_text = false;
            Ok(())
        })?;
        Ok(found.map(|()| article))
    }

    /// Stores an edit, as a new version if its words differ. Returns whether the edit is now shown,
    /// which it is not if it has lost most of the text or the article was purged.
    pub(in crate::store) fn store_edit(
        self,
        id: ArticleId,
        edit: &Packed,
        now: Time,
    ) -> Result<bool> {
        let Some(shown) = self.shown_version(id)? else { return Ok(false) };
        let html = edit.html()?;
        let content = VersionContent::new(&edit.entry.title, &html);
        let sql = "SELECT number, title, html FROM versions WHERE article_id = ? ORDER BY number DESC LIMIT 1";
        let latest = self.first(sql, [id], stored_version)?;
        let latest = latest.as_ref().unwrap_or(&shown);
        let mut number = latest.number;
        if content != latest.content {
            number += 1;
            self.start_history(id)?;
            self.insert_version(id, number, edit, now)?;
        }
        let is_shown = !loses_most_text(&shown.html, &html);
        if is_shown {
            self.show_version(id, number, edit)?;
        } else {
            self.update_links(id, edit)?;
        }
        self.drop_surplus_versions(id)?;
        Ok(is_shown)
    }

    /// Keeps the text that was starred in another reader or on a server as the article's first
    /// version, unless the article has that text already. The copy is shown if it is much fuller
    /// than the text that is shown now.
    pub fn keep_starred_copy(self, id: ArticleId, copy: &Packed) -> Result<()> {
        let Some(shown) = self.shown_version(id)? else { return Ok(()) };
        let html = copy.html()?;
        let words = VersionContent::new("", &html).words;
        let sql = "SELECT number, title, html FROM versions WHERE article_id = ?";
        let versions: Vec<StoredVersion> = self.all(sql, [id], stored_version)?;
        if let Some(same) = versions.iter().find(|version| version.content.words == words) {
            return self.pin_version(id, same.number);
        }
        if words.is_empty() || words == shown.content.words {
            return Ok(());
        }
        self.start_history(id)?;
        self.pin_version(id, 1)?;
        // The numbers move up through negative ones, because they must be unique after each row.
        for sql in [
            "UPDATE versions SET number = -number - 1 WHERE article_id = ?",
            "UPDATE versions SET number = -number WHERE article_id = ?",
            "UPDATE bodies SET version = version + 1 WHERE article_id = ?",
            "UPDATE readings SET version = version + 1 WHERE article_id = ?",
        ] {
            self.run(sql, [id])?;
        }
        let sql = "SELECT date FROM articles WHERE id = ?";
        let published = self.first(sql, [id], |row| row.time(0))?.unwrap_or_default();
        self.insert_version(id, 1, copy, published)?;
        self.pin_version(id, 1)?;
        if loses_most_text(&html, &shown.html) {
            self.show_version(id, 1, copy)?;
            self.reindex(id)?;
        }
        Ok(())
    }

    fn shown_version(self, id: ArticleId) -> Result<Option<StoredVersion>> {
        let sql =
            "SELECT version, title, html FROM articles JOIN bodies ON article_id = id WHERE id = ?";
        self.first(sql, [id], stored_version)
    }

    /// Gives the body a row of its own among the versions, unless it has one.
    fn start_history(self, id: ArticleId) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO versions
            SELECT id, version, seen, false, title, author, base, enclosures, details, html
            FROM articles JOIN bodies ON article_id = id WHERE id = ?";
        self.run(sql, [id]).map(drop)
    }

    fn insert_version(self, id: ArticleId, number: u32, packed: &Packed, seen: Time) -> Result<()> {
        let Packed { entry, compressed_html, .. } = packed;
        self.run(
            "INSERT INTO versions VALUES (?, ?, ?, false, ?, ?, ?, ?, ?, ?)",
            params![
                id,
                number,
                seen.timestamp(),
                entry.title,
                entry.author,
                entry.body.base.as_ref().map(Url::as_str),
                Json(&entry.body.enclosures),
                Json(&entry.body.details),
                compressed_html,
            ],
        )
        .map(drop)
    }

    fn pin_version(self, id: ArticleId, number: u32) -> Result<()> {
        let sql = "UPDATE versions SET pinned = true WHERE article_id = ? AND number = ?";
        self.run(sql, params![id, number]).map(drop)
    }

    fn show_version(self, id: ArticleId, number: u32, packed: &Packed) -> Result<()> {
        let sql = "UPDATE articles SET title = ?, excerpt = ? WHERE id = ?";
        self.run(sql, params![packed.entry.title, packed.excerpt, id])?;
        self.set_story(id, packed.story)?;
        self.set_body(id, number, packed)?;
        self.want_pictures(id)
    }

    /// Takes only the link and the enclosures from an edit. The fuller version stays shown, but its
    /// page or episode may have moved.
    fn update_links(self, id: ArticleId, Packed { entry, .. }: &Packed) -> Result<()> {
        let sql = "UPDATE bodies SET url = coalesce(?, url), enclosures = coalesce(nullif(?, '[]'), enclosures)
            WHERE article_id = ?";
        let link = entry.url.as_ref().map(Url::as_str);
        self.run(sql, params![link, Json(&entry.body.enclosures), id]).map(drop)
    }

    fn drop_surplus_versions(self, id: ArticleId) -> Result<()> {
        let sql = "DELETE FROM versions WHERE article_id = ?1 AND number > 1 AND NOT pinned
            AND number <= (SELECT max(number) FROM versions WHERE article_id = ?1) - ?2
            AND number != (SELECT version FROM bodies WHERE article_id = ?1)";
        self.run(sql, params![id, LATEST_KEPT]).map(drop)
    }
}
