//! Saves a picture, an episode or a video to the file that the user chooses.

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
    /// Saves the picture's file as it was published. The picture has already been shown, so it may
    /// be fetched again.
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

    /// Downloads a file of any size. The file appears whole or not at all, and dropping the future
    /// cancels the download. `on_progress` takes the bytes received and expected.
    pub async fn save_download(
        &self,
        Wanted { url, source, .. }: Wanted,
        path: PathBuf,
        on_progress: impl FnMut(u64, Option<u64>) + Send + 'static,
    ) -> Result<()> {
        let home = source.clone();
        let target = path.clone();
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
                let mut temp_file = tempfile::Builder::new();
                temp_file.prefix("betimes-").suffix(".part");
                #[cfg(unix)]
                temp_file.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
                let temp_file = temp_file.tempfile_in(target.parent().unwrap_or(&target))?;
                Ok((temp_file.as_file().try_clone()?, temp_file, target))
            };
            open().map_err(Error::writing(&target))
        });
        let (file, temp_file, target) = prepare.await?;
        let request = Request {
            login,
            named_by: Some(source),
            on_progress: Some(Box::new(on_progress)),
            save_to: Some(file),
            ..Request::new(url.clone(), Kind::Download)
        };
        self.runtime.fetcher().get(request).await.result.map_err(Error::requesting(&url))?;
        let finish = move |_: &_| {
            temp_file.as_file().sync_all()?;
            temp_file.persist(target).map(drop).map_err(|failed| failed.error)
        };
        self.runtime.blocking(finish).await.map_err(Error::writing(&path))
    }
}
