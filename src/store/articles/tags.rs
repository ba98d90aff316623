//! Stores tags, and which articles have them.

use rusqlite::params;

use super::hidden::IS_NOT_REMOVED;
use crate::{
    model::{ArticleId, Tag, fold, name_order},
    store::{
        Db, Result,
        columns::{Json, RowExt},
    },
};

impl Db<'_> {
    /// Returns the tags in alphabetical order, each with the number of its articles.
    pub fn tags(self) -> Result<Vec<(Tag, u32)>> {
        let sql = format!(
            "SELECT json_quote(name), (
                       SELECT count(*) FROM taggings CROSS JOIN articles ON articles.id = article_id
                       WHERE tag_id = tags.id AND {IS_NOT_REMOVED}
                   ) FROM tags"
        );
        let mut tags: Vec<(Tag, u32)> =
            self.all(&sql, [], |row| Ok((row.json(0)?, row.get(1)?)))?;
        tags.sort_by_cached_key(|(tag, _)| name_order(tag.name()));
        Ok(tags)
    }

    pub(in crate::store) fn tag_id(self, tag: &Tag) -> Result<Option<i64>> {
        self.first("SELECT id FROM tags WHERE key = ?", [tag.key()], |row| row.get(0))
    }

    /// Returns the ids of the tags that `tag:name` means. A search ignores accents as well as case.
    pub(in crate::store) fn tags_named(self, name: &str) -> Result<Vec<i64>> {
        let tags: Vec<(i64, String)> =
            self.all("SELECT id, name FROM tags", [], |row| row.try_into())?;
        let wanted = Tag::new(name).map(|tag| fold(tag.name()));
        Ok(tags
            .into_iter()
            .filter(|(_, name)| Some(fold(name)) == wanted)
            .map(|(id, _)| id)
            .collect())
    }

    /// Returns the articles that have the tag, including hidden ones.
    pub fn articles_tagged(self, tag: &Tag) -> Result<Vec<ArticleId>> {
        self.all("SELECT article_id FROM taggings WHERE tag_id = ?", [self.tag_id(tag)?], |row| {
            row.get(0)
        })
    }

    /// Tags the articles, and returns those that lacked the tag.
    pub fn add_tag(self, ids: &[ArticleId], tag: &Tag) -> Result<Vec<ArticleId>> {
        let sql = format!(
            "INSERT OR IGNORE INTO taggings SELECT id, ?1 FROM articles
             WHERE id IN (SELECT value FROM json_each(?2)) AND {IS_NOT_REMOVED} RETURNING article_id"
        );
        self.change_taggings(&sql, ids, tag)
    }

    /// Takes the tag off the articles, and returns those that had it.
    pub fn remove_tag(self, ids: &[ArticleId], tag: &Tag) -> Result<Vec<ArticleId>> {
        let sql = "DELETE FROM taggings
            WHERE tag_id = ?1 AND article_id IN (SELECT value FROM json_each(?2)) RETURNING article_id";
        self.change_taggings(sql, ids, tag)
    }

    /// Runs `sql` with the tag's id and the articles' ids. A tag that no article has afterwards is
    /// deleted.
    fn change_taggings(self, sql: &str, ids: &[ArticleId], tag: &Tag) -> Result<Vec<ArticleId>> {
        self.run("INSERT OR IGNORE INTO tags (key, name) VALUES (?, ?)", [&tag.key(), tag.name()])?;
        let id = self.tag_id(tag)?;
        let changed: Vec<ArticleId> = self.all(sql, params![id, Json(ids)], |row| row.get(0))?;
        self.note_used(&changed)?;
        self.run("DELETE FROM tags WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM taggings WHERE tag_id = ?1)", [id])?;
        Ok(changed)
    }
}
