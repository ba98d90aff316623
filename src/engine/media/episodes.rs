//! Gives the player what it needs of the profile and the network.

use std::{
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use url::Url;

use super::Media;
use crate::{
    engine::error::{Error, Result},
    fetch::{BodyStream, ByteRange, HttpRequest, Login, RequestKind, login_may_follow},
    model::{ArticleId, Episode, Listening, SoundPlace},
    store::{Db, RestoreToken, SavedFile},
};

pub struct StoredEpisode {
    pub listening: Option<Listening>,
    /// The file that the episode was saved to, unless that has been changed or removed.
    pub saved_file: Option<PathBuf>,
    pub restore_token: RestoreToken,
}

impl Media {
    pub async fn stored_episode(&self, episode: &Episode) -> Result<StoredEpisode> {
        let episode = episode.clone();
        let read = move |db: Db<'_>| {
            let saved = db.saved_file(episode.article, &episode.url)?;
            let unchanged =
                saved.filter(|saved| as_saved(saved.path.as_ref()).as_ref() == Some(saved));
            Ok(StoredEpisode {
                listening: db.listening(&episode)?,
                saved_file: unchanged.map(|saved| saved.path.into()),
                restore_token: db.restore_token()?,
            })
        };
        self.runtime.read(read).await
    }

    /// Stores where the episode has been left. Nothing is stored if the profile has been restored
    /// since `seen`, because the id may then stand for another article.
    pub async fn keep_listening(
        &self,
        episode: &Episode,
        listening: Listening,
        seen: RestoreToken,
    ) -> Result<()> {
        let episode = episode.clone();
        let write = move |db: Db<'_>| {
            refuse_if_restored(db, seen)?;
            Ok(db.set_listening(&episode, listening)?)
        };
        self.runtime.write(write).await
    }

    /// Marks the episode as played, with any other of its article that has been begun.
    pub async fn mark_played(&self, episode: Episode, seen: RestoreToken) -> Result<()> {
        let write = move |db: Db<'_>| {
            refuse_if_restored(db, seen)?;
            let length = db.listening(&episode)?.and_then(|listening| listening.length);
            let played = Listening { place: SoundPlace::default(), length, is_played: true };
            db.set_listening(&episode, played)?;
            Ok(db.finish_listenings(episode.article)?)
        };
        self.runtime.write(write).await
    }

    /// Leaves the article's episodes as if they had never been begun.
    pub async fn mark_not_played(&self, article: ArticleId, seen: RestoreToken) -> Result<()> {
        let write = move |db: Db<'_>| {
            refuse_if_restored(db, seen)?;
            Ok(db.forget_listenings(article)?)
        };
        self.runtime.write(write).await
    }

    /// Asks for a part of the episode, at `redirected` if an earlier request has ended there.
    pub async fn request_episode(
        &self,
        episode: &Episode,
        redirected: Option<Url>,
        range: ByteRange,
    ) -> Result<BodyStream> {
        let url = redirected.unwrap_or_else(|| episode.url.clone());
        // A redirect from another host must not earn a login by being asked for directly.
        let login = if login_may_follow(&episode.url, &url) {
            self.login_for(&episode.source, &url).await?
        } else {
            None
        };
        let request = HttpRequest {
            login,
            named_by: Some(episode.source.clone()),
            ..HttpRequest::new(url, RequestKind::Episode)
        };
        let body = self.runtime.fetcher().stream(request, range).await;
        body.map_err(Error::requesting(&episode.url))
    }

    /// Returns the login of the feed at `source`, if it has one and `url` is on the feed's own host.
    pub(super) async fn login_for(&self, source: &Url, url: &Url) -> Result<Option<Login>> {
        let source = source.clone();
        let feed = self.runtime.read(move |db| Ok(db.feed_at(&source)?)).await?;
        match feed.filter(|feed| login_may_follow(&feed.url, url)) {
            Some(feed) => self.secrets.login(&feed).await,
            None => Ok(None),
        }
    }
}

fn refuse_if_restored(db: Db<'_>, seen: RestoreToken) -> Result<()> {
    if db.restore_token()? == seen { Ok(()) } else { Err(Error::Restored) }
}

/// Describes the file as it is now. This function blocks, so call it off the async threads.
pub(super) fn as_saved(path: &Path) -> Option<SavedFile> {
    let file = path.metadata().ok().filter(std::fs::Metadata::is_file)?;
    let modified = file.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
    Some(SavedFile {
        path: std::path::absolute(path).ok()?.to_str()?.to_owned(),
        bytes: file.len() as i64,
        modified_nanos: modified.as_nanos() as i64,
    })
}
