//! Stores articles. This file reads one article and manages its full text.

pub mod arrivals;
pub mod counts;
pub mod episodes;
pub mod hidden;
mod highlights;
pub mod kept;
pub mod marks;
pub mod pictures;
mod reading_places;
mod tags;
mod twins;
mod versions;

use rusqlite::{
    Row, params,
    types::{FromSql, FromSqlError, FromSqlResult, ValueRef},
};

use self::{
    arrivals::{compress, decompress},
    hidden::{IS_NOT_REMOVED, IS_VISIBLE},
};
use crate::{
    model::{Article, ArticleId, Body, Enclosure, FeedId, Headline, Listened, Tag, Time, fold},
    parse::{shortened_title, without_login},
    store::{
        Db, Result,
        columns::{Json, RowExt},
    },
};

/// Returns the columns that [`headline`] reads. A query may select more after them.
pub fn headline_columns() -> String {
    format!(
        "id, feed_id, title, excerpt, date, read, starred, hidden, iif(hidden, hidden_by, NULL),
    (SELECT group_concat(name, char(10)) FROM taggings CROSS JOIN tags ON tags.id = tag_id WHERE article_id = articles.id),
    iif(twin IS NULL, NULL, (
        SELECT json_group_array(json_array(id, feed_id)) FROM articles other
        WHERE other.twin = articles.twin AND other.id != articles.id AND other.{IS_NOT_REMOVED}
    )),
    (SELECT minutes_left FROM listenings WHERE article_id = articles.id ORDER BY played, number)"
    )
}

pub fn headline(row: &Row<'_>) -> rusqlite::Result<Headline> {
    let names = row.get_ref(9)?.as_str_or_null()?.unwrap_or_default();
    let mut tags: Vec<Tag> = names.lines().filter_map(Tag::new).collect();
    tags.sort_by_cached_key(|tag| fold(tag.name()));
    Ok(Headline {
        id: row.get(0)?,
        feed_id: row.get(1)?,
        title: shortened_title(row.get_ref(2)?.as_str()?),
        excerpt: row.get(3)?,
        date: row.time(4)?,
        read: row.get(5)?,
        starred: row.get(6)?,
        hidden: row.get(7)?,
        hidden_by: row.get(8)?,
        tags,
        twins: row.get::<_, Option<Json<_>>>(10)?.map_or_else(Vec::new, |twins| twins.0),
        listened: row.get::<_, Option<u32>>(11)?.map(|minutes_left| match minutes_left {
            0 => Listened::Played,
            minutes => Listened::MinutesLeft(minutes),
        }),
    })
}

pub fn enclosures(row: &Row<'_>, column: usize) -> rusqlite::Result<Vec<Enclosure>> {
    let stored = row.json::<Vec<Enclosure>>(column)?.into_iter();
    Ok(stored.map(|file| Enclosure { url: without_login(file.url), ..file }).collect())
}

/// The HTML of a column that is compressed with zstd.
pub struct Decompressed(pub String);

impl FromSql for Decompressed {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        decompress(value.as_blob()?).map(Self).map_err(FromSqlError::other)
    }
}

/// Something that is fetched for an article in the background, and is tried only once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PrefetchKind {
    FullText,
    Images,
}

impl Db<'_> {
    pub fn article(self, id: ArticleId) -> Result<Option<Article>> {
        let columns = headline_columns();
        let sql = format!(
            "SELECT {columns}, url, author, published, base, enclosures,
                iif(full_html_hidden, html, coalesce(full_html, html)),
                full_html IS NOT NULL AND NOT full_html_hidden, details
             FROM articles JOIN bodies ON article_id = id WHERE id = ? AND {IS_NOT_REMOVED}"
        );
        self.first(&sql, [id], |row| {
            let url = row.maybe_url(12)?.map(without_login);
            let is_full_text = row.get(18)?;
            let published: Option<i64> = row.get(14)?;
            Ok(Article {
                headline: headline(row)?,
                author: row.get(13)?,
                published: published.and_then(|seconds| Time::from_timestamp(seconds, 0)),
                body: Body {
                    html: row.get::<_, Decompressed>(17)?.0,
                    base: if is_full_text { url.clone() } else { row.maybe_url(15)? },
                    enclosures: enclosures(row, 16)?,
                    details: row.json(19)?,
                },
                url,
                is_full_text,
            })
        })
    }

    /// Returns the HTML that the feed gave, even if a full text is shown.
    pub fn html_from_feed(self, id: ArticleId) -> Result<Option<String>> {
        let sql = "SELECT html FROM bodies WHERE article_id = ?";
        self.first(sql, [id], |row| Ok(row.get::<_, Decompressed>(0)?.0))
    }

    /// Stores the full text beside the feed's own body. Returns false, and changes nothing, if the
    /// page has lost much of the text that was fetched before.
    pub fn set_full_text(self, article: &Article, html: &str) -> Result<bool> {
        let id = article.headline.id;
        let compressed_html = compress(html)?;
        if !self.store_full_text_version(article, html, &compressed_html)? {
            return Ok(false);
        }
        let sql = "UPDATE bodies SET full_html = ?, full_html_hidden = 0 WHERE article_id = ?";
        if self.run(sql, params![compressed_html, id])? > 0 {
            let sql = "UPDATE articles SET full_text_tried = 1, images_tried = 0 WHERE id = ?";
            self.run(sql, [id])?;
            self.want_pictures(id)?;
        }
        Ok(true)
    }

    /// Switches between showing the full text and the feed's own. Returns false if no full text is
    /// stored.
    pub fn toggle_full_text(self, id: ArticleId) -> Result<bool> {
        let sql = "UPDATE bodies SET full_html_hidden = NOT full_html_hidden
            WHERE article_id = ? AND full_html IS NOT NULL";
        Ok(self.run(sql, [id])? > 0)
    }

    /// Returns the feed's unread articles whose full text has not been tried yet, newest first.
    pub fn wanting_full_text(self, feed: FeedId) -> Result<Vec<ArticleId>> {
        let sql = format!(
            "SELECT id FROM articles WHERE feed_id = ? AND {IS_VISIBLE} AND read = 0
            AND NOT full_text_tried ORDER BY date DESC"
        );
        self.all(&sql, [feed], |row| row.get(0))
    }

    /// Returns the unread articles whose images have not been fetched ahead yet, newest first.
    pub fn wanting_images(self, limit: u32) -> Result<Vec<ArticleId>> {
        let sql = format!(
            "SELECT id FROM articles WHERE {IS_VISIBLE} AND read = 0 AND NOT images_tried
            AND feed_id NOT IN (SELECT id FROM feeds WHERE is_paused)
            ORDER BY date DESC LIMIT ?"
        );
        self.all(&sql, [limit], |row| row.get(0))
    }

    pub fn note_tried(self, id: ArticleId, kind: PrefetchKind) -> Result<()> {
        let sql = match kind {
            PrefetchKind::FullText => "UPDATE articles SET full_text_tried = 1 WHERE id = ?",
            PrefetchKind::Images => "UPDATE articles SET images_tried = 1 WHERE id = ?",
        };
        self.run(sql, [id]).map(drop)
    }
}
