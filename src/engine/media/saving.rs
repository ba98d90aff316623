//! Saving a picture, an episode or a video where the user says.

use std::path::PathBuf;

use super::{Media, Wanted};
use crate::{
    engine::{
        error::{Error, Result},
        runtime::{replaceable, write_file},
    },
    fetch::{Kind, Request, login_may_follow},
};

impl Media {
    /// The file as it was published. It has been shown, so it may be fetched again.
    pub async fn save_picture(&self, wanted: Wanted, path: PathBuf) -> Result<()> {
        let bytes =
            self.picture_file(Wanted { may_fetch: true, ..wanted }).await?.unwrap_or_default();
        self.runtime
            .blocking(move |runtime| {
                runtime.profile().refuse_own_file(&path)?;
                write_file(&path, &bytes)
            })
            .await
    }

    /// Of any size. The file appears whole or not at all, and dropping the future cancels it.
    /// `on_progress` takes the bytes received and expected.
    pub async fn save_download(
        &self,
        Wanted { url, source, .. }: Wanted,
        path: PathBuf,
        on_progress: impl FnMut(u64, Option<u64>) + Send + 'static,
    ) -> Result<()> {
        let (home, target) = (source.clone(), path.clone());
        let feed = self.runtime.read(move |db| Ok(db.feed_at(&home)?)).await?;
        let login = match feed.filter(|feed| login_may_follow(&feed.url, &url)) {
            Some(feed) => self.secrets.login(&feed).await?,
            None => None,
        };
        let prepare = self.runtime.blocking(move |runtime| {
            runtime.profile().refuse_own_file(&target)?;
            let open = || {
                let target = replaceable(&target)?;
                if target.metadata().is_ok_and(|file| !file.is_file()) {
                    return Err(std::io::ErrorKind::IsADirectory.into());
                }
                let mut draft = tempfile::Builder::new();
                draft.prefix("betimes-").suffix(".part");
                #[cfg(unix)]
                draft.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
                let draft = draft.tempfile_in(target.parent().unwrap_or(&target))?;
                Ok((draft.as_file().try_clone()?, draft, target))
            };
            open().map_err(Error::writing(&target))
        });
        let (file, draft, target) = prepare.await?;
        let request = Request {
            login,
            named_by: Some(source),
            on_progress: Some(Box::new(on_progress)),
            save_to: Some(file),
            ..Request::new(url.clone(), Kind::Download)
        };
        self.runtime.fetcher().get(request).await.result.map_err(Error::requesting(&url))?;
        let finish = move |_: &_| {
            draft.as_file().sync_all()?;
            draft.persist(target).map(drop).map_err(|failed| failed.error)
        };
        self.runtime.blocking(finish).await.map_err(Error::writing(&path))
    }
}
