//! Stores the versions of edited articles. An edit adds a version, so that no text is overwritten.

use rusqlite::{Row, params, types::Null};
use url::Url;

use super::{
    Decompressed,
    arrivals::{PreparedEntry, excerpt},
    enclosures,
    kept::IS_KEPT,
};
use crate::{
    model::{Article, ArticleId, Body, Time, Version},
    parse::{NormalizedBody, html_to_text, preview_text},
    store::{
        Db, Result,
        columns::{Json, RowExt},
    },
};

/// An article keeps this many of its latest versions, because a feed may change it at every fetch.
/// It also keeps its first, its fullest, the one that is shown, and those that are pinned.
const LATEST_KEPT: u32 = 9;

/// Where the text of a version came from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TextSource {
    Feed,
    /// The version is the full text, from the article's own page.
    Page,
}

struct StoredVersion {
    number: u32,
    title: String,
    normalized: NormalizedBody,
}

fn stored_version(row: &Row<'_>) -> rusqlite::Result<StoredVersion> {
    // A damaged body must not stop the feed's checks, so it counts as empty.
    let body = Body {
        html: row.get(2).map(|Decompressed(html)| html).unwrap_or_default(),
        base: row.maybe_url(3).unwrap_or_default(),
        enclosures: enclosures(row, 4).unwrap_or_default(),
        ..Body::default()
    };
    Ok(StoredVersion {
        number: row.get(0)?,
        title: row.get(1)?,
        normalized: NormalizedBody::of(&body),
    })
}

fn normalized_body_of(prepared: &PreparedEntry) -> Result<NormalizedBody> {
    Ok(NormalizedBody::of(&prepared.body()?))
}

fn fullest(versions: &[StoredVersion]) -> Option<&StoredVersion> {
    versions.iter().max_by_key(|version| version.normalized.size())
}

/// Returns the latest version that is nearly as full as `fullest`, and so has its corrections too.
fn latest_whole<'a>(
    versions: &'a [StoredVersion],
    fullest: &'a StoredVersion,
) -> &'a StoredVersion {
    let is_whole = |it: &&StoredVersion| it.normalized.size() * 10 >= fullest.normalized.size() * 9;
    versions.iter().rfind(is_whole).unwrap_or(fullest)
}

impl Db<'_> {
    /// Returns the article's versions, oldest first. An article that was never edited has one.
    pub fn versions(self, id: ArticleId) -> Result<Vec<Version>> {
        let sql = "SELECT number, seen, title, is_full_text, number = coalesce((
                    SELECT max(number) FROM versions WHERE article_id = ?1 AND is_full_text AND NOT full_html_hidden
                ), version)
                FROM versions JOIN bodies USING (article_id) WHERE article_id = ?1
            UNION ALL SELECT 1, seen, title, false, true FROM articles
                WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM versions WHERE article_id = ?1)
            ORDER BY 1";
        self.all(sql, [id], |row| {
            Ok(Version {
                number: row.get(0)?,
                seen: row.time(1)?,
                title: row.get(2)?,
                is_full_text: row.get(3)?,
                is_shown: row.get(4)?,
            })
        })
    }

    /// Returns the article as it was in that version.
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
            let html = &article.body.html;
            article.headline.excerpt = excerpt(&preview_text(html, &html_to_text(html)));
            article.is_full_text = false;
            Ok(())
        })?;
        Ok(found.map(|()| article))
    }

    /// Stores an edit, as a new version if it means something else. The edit is not shown if it
    /// has lost much of the text.
    pub(in crate::store) fn store_edit(
        self,
        id: ArticleId,
        edit: &PreparedEntry,
        now: Time,
    ) -> Result<()> {
        let Some(shown) = self.shown_version(id)? else { return Ok(()) };
        let new = normalized_body_of(edit)?;
        let history = self.stored_versions(id, TextSource::Feed)?;
        let latest = history.last().unwrap_or(&shown);
        // An edit without files keeps the stored ones, so those are what new files would replace.
        let with_files = if latest.normalized.has_files() { latest } else { &shown };
        let mut number = latest.number;
        if edit.entry.title != latest.title
            || !new.reads_like(&latest.normalized)
            || new.replaces_file_of(&with_files.normalized)
        {
            self.start_history(id)?;
            number = self.next_version_number(id)?;
            self.insert_version(id, number, edit, now)?;
        }
        // The fullest version is the measure, or a text could be cut away in small steps.
        let fullest = fullest(&history).unwrap_or(&shown);
        // The text of a kept article is guarded against smaller losses too, but not against one that
        // it had suffered before it was marked.
        let is_kept = self.is_kept(id)?;
        let was_trimmed = is_kept && shown.normalized.is_cut_from(&fullest.normalized);
        let measure = if was_trimmed { &shown } else { fullest };
        let (is_cut, is_notice) = if is_kept {
            (new.is_cut_from(&measure.normalized), new.is_notice_for(&shown.normalized))
        } else {
            (new.lacks_most_of(&measure.normalized), new.lacks_most_of(&shown.normalized))
        };
        let is_shown = !(is_cut || is_notice);
        if is_shown {
            if number == shown.number {
                self.carry_pictures_over(id, edit)?;
            }
            self.show_version(id, number, edit)?;
        } else {
            let whole = if is_cut { latest_whole(&history, measure) } else { &shown };
            if whole.number != shown.number {
                self.return_to_version(id, whole.number)?;
            }
            self.update_links(id, edit, !(is_kept && new.replaces_file_of(&whole.normalized)))?;
        }
        self.drop_surplus_versions(id, fullest.number)
    }

    /// Takes the addresses of an entry that is otherwise unchanged, since the stored ones may have
    /// expired or been wrong. This adds no version.
    pub(super) fn renew_addresses(self, id: ArticleId, prepared: &PreparedEntry) -> Result<()> {
        let Some(shown) = self.shown_version(id)? else { return Ok(()) };
        let new = normalized_body_of(prepared)?;
        if new.reads_like(&shown.normalized) {
            self.carry_pictures_over(id, prepared)?;
            let sql = "UPDATE bodies SET html = ?, base = ?, details = json_set(details, '$.pictures', json(?))
                WHERE article_id = ?";
            let body = &prepared.entry.body;
            let base = body.base.as_ref().map(Url::as_str);
            self.run(
                sql,
                params![prepared.compressed_html, base, Json(&body.details.pictures), id],
            )?;
            self.want_pictures(id)?;
        }
        self.update_links(id, prepared, !new.replaces_file_of(&shown.normalized))
    }

    /// Records `html` as a version of the full text, after the full text that it is about to
    /// replace. Returns false, and records nothing, if it has lost much of the fullest one.
    pub(super) fn store_full_text_version(
        self,
        article: &Article,
        html: &str,
        compressed_html: &[u8],
    ) -> Result<bool> {
        let id = article.headline.id;
        let sql = "SELECT 0, '', full_html, url, '[]' FROM bodies WHERE article_id = ? AND full_html IS NOT NULL";
        let Some(earlier) = self.first(sql, [id], stored_version)? else { return Ok(true) };
        let body = Body { html: html.into(), base: article.url.clone(), ..Body::default() };
        let new = NormalizedBody::of(&body);
        let history = self.stored_versions(id, TextSource::Page)?;
        let fullest = fullest(&history).unwrap_or(&earlier);
        if new.is_cut_from(&fullest.normalized) {
            return Ok(false);
        }
        if new.reads_like(&earlier.normalized) {
            return Ok(true);
        }
        self.start_history(id)?;
        // The first full text is pinned, because it had no row that a star could have pinned.
        let sql = "INSERT INTO versions
            SELECT id, ?2, coalesce(?3, seen), ?4 IS NULL, title, author, url, enclosures, details,
                coalesce(?4, full_html), true
            FROM articles JOIN bodies ON article_id = id WHERE id = ?1";
        if history.is_empty() {
            self.run(sql, params![id, self.next_version_number(id)?, Null, Null])?;
        }
        let number = self.next_version_number(id)?;
        self.run(sql, params![id, number, self.now.timestamp(), compressed_html])?;
        self.drop_surplus_versions(id, fullest.number)?;
        Ok(true)
    }

    /// Keeps the text that was starred in another reader or on a server as the article's first
    /// version, unless the article has that text already. The copy is shown if it is much fuller
    /// than the text that is shown now.
    pub fn keep_starred_copy(self, id: ArticleId, copy: &PreparedEntry) -> Result<()> {
        let Some(shown) = self.shown_version(id)? else { return Ok(()) };
        // Only the words are compared, because other programs clean and rewrite the markup.
        let starred = normalized_body_of(copy)?;
        let versions = self.stored_versions(id, TextSource::Feed)?;
        if let Some(same) = versions.iter().find(|it| it.normalized.has_words_of(&starred)) {
            return self.pin_version(id, same.number);
        }
        if starred.size() == 0 || starred.has_words_of(&shown.normalized) {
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
        if shown.normalized.is_cut_from(&starred) {
            self.show_version(id, 1, copy)?;
        }
        Ok(())
    }

    fn shown_version(self, id: ArticleId) -> Result<Option<StoredVersion>> {
        let sql = "SELECT version, title, html, base, enclosures FROM articles JOIN bodies ON article_id = id WHERE id = ?";
        self.first(sql, [id], stored_version)
    }

    /// Returns the versions of the full text or those of the feed's own, oldest first.
    fn stored_versions(self, id: ArticleId, source: TextSource) -> Result<Vec<StoredVersion>> {
        let sql = "SELECT number, title, html, base, enclosures FROM versions
            WHERE article_id = ? AND is_full_text = ? ORDER BY number";
        self.all(sql, params![id, source == TextSource::Page], stored_version)
    }

    fn next_version_number(self, id: ArticleId) -> Result<u32> {
        self.count("SELECT max(number) + 1 FROM versions WHERE article_id = ?", [id])
    }

    pub fn is_kept(self, id: ArticleId) -> Result<bool> {
        Ok(self.count(&format!("SELECT {IS_KEPT} FROM articles WHERE id = ?"), [id])? > 0)
    }

    /// Gives the body a row of its own among the versions, unless it has one. A row without files
    /// gets those that the body has gained since.
    fn start_history(self, id: ArticleId) -> Result<()> {
        let sql = "INSERT INTO versions
            SELECT id, version, seen, false, title, author, base, enclosures, details, html, false
            FROM articles JOIN bodies ON article_id = id WHERE id = ?
            ON CONFLICT DO UPDATE SET enclosures = excluded.enclosures WHERE versions.enclosures = '[]'";
        self.run(sql, [id]).map(drop)
    }

    fn insert_version(
        self,
        id: ArticleId,
        number: u32,
        prepared: &PreparedEntry,
        seen: Time,
    ) -> Result<()> {
        let PreparedEntry { entry, compressed_html, .. } = prepared;
        self.run(
            "INSERT INTO versions VALUES (?, ?, ?, false, ?, ?, ?, ?, ?, ?, false)",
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

    /// Keeps the version however many edits follow.
    pub fn pin_version(self, id: ArticleId, number: u32) -> Result<()> {
        let sql = "UPDATE versions SET pinned = true WHERE article_id = ? AND number = ?";
        self.run(sql, params![id, number]).map(drop)
    }

    fn show_version(self, id: ArticleId, number: u32, prepared: &PreparedEntry) -> Result<()> {
        let sql = "UPDATE articles SET title = ?, excerpt = ? WHERE id = ?";
        self.run(sql, params![prepared.entry.title, prepared.excerpt, id])?;
        self.set_story(id, prepared.story)?;
        self.set_body(id, number, prepared)?;
        self.want_pictures(id)
    }

    /// Shows a stored version again.
    fn return_to_version(self, id: ArticleId, number: u32) -> Result<()> {
        let sql = "UPDATE bodies SET (version, author, base, details, html) = (
                SELECT number, author, base, details, html FROM versions WHERE article_id = ?1 AND number = ?2)
            WHERE article_id = ?1";
        self.run(sql, params![id, number])?;
        let Some(Article { headline, .. }) = self.article_version(id, number)? else {
            return Ok(());
        };
        let sql = "UPDATE articles SET title = ?, excerpt = ? WHERE id = ?";
        self.run(sql, params![headline.title, headline.excerpt, id]).map(drop)
    }

    /// Takes only the link from an edit that is not shown, since the page may have moved. With
    /// `with_files` it takes the enclosures too, which may have been renewed or corrected.
    fn update_links(self, id: ArticleId, edit: &PreparedEntry, with_files: bool) -> Result<()> {
        let sql = "UPDATE bodies SET url = coalesce(?, url), enclosures = coalesce(nullif(?, '[]'), enclosures)
            WHERE article_id = ?";
        let link = edit.entry.url.as_ref().map(Url::as_str);
        let files = with_files.then_some(Json(&edit.entry.body.enclosures));
        self.run(sql, params![link, files, id]).map(drop)
    }

    /// The feed's text and the full text are bounded separately, and `fullest` says which is meant.
    fn drop_surplus_versions(self, id: ArticleId, fullest: u32) -> Result<()> {
        let sql = "DELETE FROM versions WHERE article_id = ?1 AND number > 1 AND NOT pinned
            AND number NOT IN (?3, (SELECT version FROM bodies WHERE article_id = ?1))
            AND number IN (
                SELECT number FROM versions WHERE article_id = ?1
                AND is_full_text = (SELECT is_full_text FROM versions WHERE article_id = ?1 AND number = ?3)
                ORDER BY number DESC LIMIT -1 OFFSET ?2)";
        self.run(sql, params![id, LATEST_KEPT, fullest]).map(drop)
    }
}
