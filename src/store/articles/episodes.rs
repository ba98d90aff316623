//! Stores where each episode was left, and the files that episodes were saved to.

use std::time::Duration;

use rusqlite::params;
use url::Url;

use crate::{
    model::{ArticleId, Episode, Listening, SoundPlace},
    store::{Db, Result, columns::Json},
};

/// A file as it was when an episode was saved to it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedFile {
    pub path: String,
    pub bytes: i64,
    pub modified_nanos: i64,
}

/// Matches the place that the episode had under an earlier address, as in [`Episode::is_same_as`].
/// Its parameters are the episode's article, address, number and other addresses.
const IS_REPLACED: &str = "article_id = ?1 AND url != ?2 AND number = ?3
    AND url NOT IN (SELECT value FROM json_each(?4))";
/// Selects the article with the id `?1`, and the same article in other feeds.
const WITH_TWINS: &str = "SELECT ?1 UNION
    SELECT id FROM articles WHERE twin = (SELECT twin FROM articles WHERE id = ?1)";

/// Matches the places of the article with the id `?1`, and those of the same files in its twins.
fn is_of_article() -> String {
    format!(
        "article_id IN ({WITH_TWINS}) AND url IN (SELECT url FROM listenings WHERE article_id = ?1)"
    )
}

impl Db<'_> {
    /// Returns where the episode was left, in its own article or else in a twin of that.
    pub fn listening(self, episode: &Episode) -> Result<Option<Listening>> {
        let sql = format!(
            "SELECT position_millis, frame, length_millis, played FROM listenings
             WHERE article_id IN ({WITH_TWINS}) AND (url = ?2 OR {IS_REPLACED})
             ORDER BY url = ?2 DESC, article_id = ?1 DESC"
        );
        let Episode { article, url, number, other_urls, .. } = episode;
        let duration = |millis: i64| Duration::from_millis(millis.unsigned_abs());
        self.first(&sql, params![article, url.as_str(), number, Json(other_urls)], |row| {
            let frame = row.get::<_, Option<Json<_>>>(1)?.map(|frame| frame.0);
            Ok(Listening {
                place: SoundPlace { time: duration(row.get(0)?), frame },
                length: row.get::<_, Option<i64>>(2)?.map(duration),
                is_played: row.get(3)?,
            })
        })
    }

    /// Stores the place, also for the twins in which the same file has been begun. Nothing is stored
    /// for an article that has been purged meanwhile.
    pub fn set_listening(self, episode: &Episode, listening: Listening) -> Result<()> {
        let Episode { article, url, number, other_urls, .. } = episode;
        let sql = format!("DELETE FROM listenings WHERE {IS_REPLACED}");
        self.run(&sql, params![article, url.as_str(), number, Json(other_urls)])?;
        let sql = format!(
            "INSERT INTO listenings (article_id, url, number, position_millis, frame, length_millis, played)
             SELECT id, ?2, ?3, ?4, ?5, ?6, ?7 FROM articles WHERE id IN ({WITH_TWINS})
                AND (id = ?1 OR EXISTS (SELECT 1 FROM listenings WHERE article_id = articles.id AND url = ?2))
             ON CONFLICT DO UPDATE SET number = iif(article_id = ?1, ?3, number),
                position_millis = ?4, frame = ?5, length_millis = ?6, played = ?7"
        );
        let Listening { place, length, is_played } = listening;
        let millis = |time: Duration| time.as_millis() as i64;
        let values = params![
            article,
            url.as_str(),
            number,
            millis(place.time),
            place.frame.map(Json),
            length.map(millis),
            is_played
        ];
        self.run(&sql, values).map(drop)
    }

    /// Marks as played every episode that has been begun in the article or in its twins.
    pub fn finish_listenings(self, article: ArticleId) -> Result<()> {
        let sql = format!("UPDATE listenings SET played = true WHERE {}", is_of_article());
        self.run(&sql, [article]).map(drop)
    }

    /// Forgets the places of the article's episodes, also in its twins.
    pub fn forget_listenings(self, article: ArticleId) -> Result<()> {
        self.run(&format!("DELETE FROM listenings WHERE {}", is_of_article()), [article]).map(drop)
    }

    pub fn saved_file(self, article: ArticleId, url: &Url) -> Result<Option<SavedFile>> {
        let sql = "SELECT path, bytes, modified_nanos FROM saved_episodes WHERE article_id = ? AND url = ?";
        self.first(sql, params![article, url.as_str()], |row| {
            Ok(SavedFile { path: row.get(0)?, bytes: row.get(1)?, modified_nanos: row.get(2)? })
        })
    }

    pub fn set_saved_file(self, article: ArticleId, url: &Url, file: &SavedFile) -> Result<()> {
        let sql =
            "REPLACE INTO saved_episodes SELECT id, ?2, ?3, ?4, ?5 FROM articles WHERE id = ?1";
        let values = params![article, url.as_str(), file.path, file.bytes, file.modified_nanos];
        self.run(sql, values).map(drop)
    }
}
