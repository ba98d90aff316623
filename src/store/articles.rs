//! One article at a time: its body and its marks.

use rusqlite::{
    Row, params,
    types::{FromSql, FromSqlError, FromSqlResult, ValueRef},
};

use super::{
    Db, Result,
    arrivals::compress,
    columns::{Columns, Json},
    search::Terms,
};
use crate::{
    model::{Article, ArticleId, Body, Enclosure, FeedId, Headline, Tag, Time, fold},
    parse::{html_to_text, loses_most_text, shortened_title, without_login},
};

pub(super) const HEADLINE: &str = "id, feed_id, title, excerpt, date, read, starred, hidden, iif(hidden, hidden_by, NULL),
    (SELECT group_concat(name, char(10)) FROM taggings CROSS JOIN tags ON tags.id = tag_id WHERE article_id = articles.id),
    iif(twin IS NULL, NULL, (
        SELECT json_group_array(json_array(id, feed_id)) FROM articles other
        WHERE other.twin = articles.twin AND other.id != articles.id AND other.hidden < 2
    ))";

pub(super) fn headline(row: &Row<'_>) -> rusqlite::Result<Headline> {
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
    })
}

pub(super) fn enclosures(row: &Row<'_>, column: usize) -> rusqlite::Result<Vec<Enclosure>> {
    let stored = row.json::<Vec<Enclosure>>(column)?.into_iter();
    Ok(stored.map(|file| Enclosure { url: without_login(file.url), ..file }).collect())
}

pub(super) struct Unpacked(pub String);

impl FromSql for Unpacked {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let bytes = zstd::decode_all(value.as_blob()?).map_err(FromSqlError::other)?;
        String::from_utf8(bytes).map(Self).map_err(FromSqlError::other)
    }
}

/// Something fetched for an article in the background, and tried once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    FullText,
    Images,
}

impl Db<'_> {
    pub fn article(self, id: ArticleId) -> Result<Option<Article>> {
        let sql = format!(
            "SELECT {HEADLINE}, url, author, published, base, enclosures,
                iif(full_html_hidden, html, coalesce(full_html, html)),
                full_html IS NOT NULL AND NOT full_html_hidden, details
             FROM articles JOIN bodies ON article_id = id WHERE id = ? AND hidden < 2"
        );
        self.first(&sql, [id], |row| {
            let (url, is_full_text) = (row.maybe_url(11)?.map(without_login), row.get(17)?);
            let published: Option<i64> = row.get(13)?;
            Ok(Article {
                headline: headline(row)?,
                author: row.get(12)?,
                published: published.and_then(|seconds| Time::from_timestamp(seconds, 0)),
                body: Body {
                    html: row.get::<_, Unpacked>(16)?.0,
                    base: if is_full_text { url.clone() } else { row.maybe_url(14)? },
                    enclosures: enclosures(row, 15)?,
                    details: row.json(18)?,
                },
                url,
                is_full_text,
            })
        })
    }

    /// The feed's own body is kept beside it. `text` is what becomes searchable. False, with nothing
    /// changed, where the page has lost most of the text that was fetched from it before.
    pub fn set_full_text(self, article: &Article, html: &str, text: &str) -> Result<bool> {
        let Headline { id, title, .. } = &article.headline;
        let sql = "SELECT full_html FROM bodies WHERE article_id = ? AND full_html IS NOT NULL";
        let earlier = self.first(sql, [id], |row| row.get::<_, Unpacked>(0))?;
        if earlier.is_some_and(|earlier| loses_most_text(&earlier.0, html)) {
            return Ok(false);
        }
        let sql = "UPDATE bodies SET full_html = ?, full_html_hidden = 0 WHERE article_id = ?";
        if self.run(sql, params![compress(html)?, id])? > 0 {
            let sql = "UPDATE articles SET full_text_tried = 1, images_tried = 0 WHERE id = ?";
            self.run(sql, [id])?;
            self.want_pictures(*id)?;
            self.unindex(*id)?;
            self.index(*id, &Terms::new(title, article.author.as_deref(), html, text))?;
        }
        Ok(true)
    }

    pub(super) fn has_full_text(self, id: ArticleId) -> Result<bool> {
        Ok(self.count("SELECT full_html IS NOT NULL FROM bodies WHERE article_id = ?", [id])? > 0)
    }

    /// Indexes the article as it is stored, by its full text if it has one.
    pub(super) fn reindex(self, id: ArticleId) -> Result<()> {
        let sql = "SELECT title, author, coalesce(full_html, html) FROM articles JOIN bodies ON article_id = id WHERE id = ?";
        let stored = self.first(sql, [id], |row| row.try_into())?;
        let Some((title, author, Unpacked(html))): Option<(String, Option<String>, _)> = stored
        else {
            return Ok(());
        };
        self.unindex(id)?;
        self.index(id, &Terms::new(&title, author.as_deref(), &html, &html_to_text(&html)))
    }

    /// Goes from the full text to the feed's own, or back. False when no full text is stored.
    pub fn switch_text(self, id: ArticleId) -> Result<bool> {
        let sql = "UPDATE bodies SET full_html_hidden = NOT full_html_hidden
            WHERE article_id = ? AND full_html IS NOT NULL";
        Ok(self.run(sql, [id])? > 0)
    }

    /// A feed's unread articles, newest first.
    pub fn wanting_full_text(self, feed: FeedId) -> Result<Vec<ArticleId>> {
        let sql = "SELECT id FROM articles WHERE feed_id = ? AND hidden = 0 AND read = 0
            AND NOT full_text_tried ORDER BY date DESC";
        self.all(sql, [feed], |row| row.get(0))
    }

    /// Unread articles, newest first.
    pub fn wanting_images(self, limit: u32) -> Result<Vec<ArticleId>> {
        let sql = "SELECT id FROM articles WHERE hidden = 0 AND read = 0 AND NOT images_tried
            AND feed_id NOT IN (SELECT id FROM feeds WHERE options ->> 'paused')
            ORDER BY date DESC LIMIT ?";
        self.all(sql, [limit], |row| row.get(0))
    }

    pub fn note_tried(self, id: ArticleId, errand: Errand) -> Result<()> {
        let sql = match errand {
            Errand::FullText => "UPDATE articles SET full_text_tried = 1 WHERE id = ?",
            Errand::Images => "UPDATE articles SET images_tried = 1 WHERE id = ?",
        };
        self.run(sql, [id]).map(drop)
    }
}
