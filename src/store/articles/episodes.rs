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

impl Db<'_> {
    pub fn listening(self, episode: &Episode) -> Result<Option<Listening>> {
        let sql = "SELECT position_millis, frame, length_millis, played FROM listenings
            WHERE article_id = ? AND number = ?";
        let duration = |millis: i64| Duration::from_millis(millis.unsigned_abs());
        self.first(sql, params![episode.article, episode.number], |row| {
            let frame = row.get::<_, Option<Json<_>>>(1)?.map(|frame| frame.0);
            Ok(Listening {
                place: SoundPlace { time: duration(row.get(0)?), frame },
                length: row.get::<_, Option<i64>>(2)?.map(duration),
                is_played: row.get(3)?,
            })
        })
    }

    /// Stores nothing for an article that has been purged meanwhile.
    pub fn set_listening(self, episode: &Episode, listening: Listening) -> Result<()> {
        let sql = "INSERT INTO listenings (article_id, number, position_millis, frame, length_millis, played)
            SELECT id, ?2, ?3, ?4, ?5, ?6 FROM articles WHERE id = ?1
            ON CONFLICT DO UPDATE SET position_millis = ?3, frame = ?4, length_millis = ?5, played = ?6";
        let Listening { place, length, is_played } = listening;
        let millis = |time: Duration| time.as_millis() as i64;
        let values = params![
            episode.article,
            episode.number,
            millis(place.time),
            place.frame.map(Json),
            length.map(millis),
            is_played
        ];
        self.run(sql, values).map(drop)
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
