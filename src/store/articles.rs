//! One article at a time: its body and its marks.

use rusqlite::{
    Row, params,
    types::{FromSql, FromSqlError, FromSqlResult, ValueRef},
};

use super::{Db, Result, arrivals::compress, columns::Columns, search};
use crate::{
    model::{Article, ArticleId, Body, Enclosure, FeedId, Headline, Time},
    parse::{shortened_title, without_login},
};

pub(super) const HEADLINE: &str = "id, feed_id, title, excerpt, date, read, starred, hidden";

pub(super) fn headline(row: &Row<'_>) -> rusqlite::Result<Headline> {
    Ok(Headline {
        id: row.get(0)?,
        feed_id: row.get(1)?,
        title: shortened_title(row.get_ref(2)?.as_str()?),
        excerpt: row.get(3)?,
        date: row.time(4)?,
        read: row.get(5)?,
        starred: row.get(6)?,
        hidden: row.get(7)?,
    })
}

struct Unpacked(String);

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
            "SELECT {HEADLINE}, url, author, published, base, enclosures, coalesce(full_html, html),
                full_html IS NOT NULL
             FROM articles JOIN bodies ON article_id = id WHERE id = ? AND hidden < 2"
        );
        self.first(&sql, [id], |row| {
            let (url, is_full_text) = (row.maybe_url(8)?.map(without_login), row.get(14)?);
            let enclosures = row.json::<Vec<Enclosure>>(12)?.into_iter();
            let enclosures =
                enclosures.map(|file| Enclosure { url: without_login(file.url), ..file });
            let published: Option<i64> = row.get(10)?;
            Ok(Article {
                headline: headline(row)?,
                author: row.get(9)?,
                published: published.and_then(|seconds| Time::from_timestamp(seconds, 0)),
                body: Body {
                    html: row.get::<_, Unpacked>(13)?.0,
                    base: if is_full_text { url.clone() } else { row.maybe_url(11)? },
                    enclosures: enclosures.collect(),
                },
                url,
                is_full_text,
            })
        })
    }

    /// The feed's own body is kept beside it. `text` is what becomes searchable.
    pub fn set_full_text(self, article: &Article, html: &str, text: &str) -> Result<()> {
        let Headline { id, title, .. } = &article.headline;
        let sql = "UPDATE bodies SET full_html = ? WHERE article_id = ?";
        if self.run(sql, params![compress(html)?, id])? > 0 {
            let sql = "UPDATE articles SET full_text_tried = 1, images_tried = 0 WHERE id = ?";
            self.run(sql, [id])?;
            self.unindex(*id)?;
            self.index(
                *id,
                &search::terms(&[title, article.author.as_deref().unwrap_or(""), text]),
            )?;
        }
        Ok(())
    }

    /// A feed's unread articles, newest first.
    pub fn wanting_full_text(self, feed: FeedId) -> Result<Vec<ArticleId>> {
        let sql = "SELECT id FROM articles WHERE feed_id = ? AND hidden = 0 AND read = 0
            AND NOT full_text_tried ORDER BY date DESC";
        self.all(sql, [feed], |row| row.get(0))
    }

    /// Starred articles, then unread ones, each newest first.
    pub fn wanting_images(self, limit: u32) -> Result<Vec<ArticleId>> {
        let sql = "SELECT * FROM (SELECT id FROM articles WHERE hidden = 0 AND starred = 1
                AND NOT images_tried ORDER BY date DESC LIMIT ?1)
            UNION ALL SELECT * FROM (SELECT id FROM articles WHERE hidden = 0 AND read = 0
                AND NOT starred AND NOT images_tried ORDER BY date DESC LIMIT ?1)
            LIMIT ?1";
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
