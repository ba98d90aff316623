//! Saves a picture, an episode or a video to the file that the user chooses.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    path::PathBuf,
};

use super::{ImageRequest, Media};
use crate::{
    engine::{
        error::{Error, Result},
        runtime::{replaceable, write_file},
    },
    fetch::{HttpRequest, RequestKind, login_may_follow},
    model::Failure,
};

/// A write of this size needs new room on any disk.
const PROBE_BYTES: usize = 1 << 20;

impl Media {
    /// Saves the picture's file as it was published. The picture has already been shown, so it may
    /// be fetched again.
    pub async fn save_picture(&self, wanted: ImageRequest, path: PathBuf) -> Result<()> {
        let bytes = self
            .picture_file(ImageRequest { may_fetch: true, ..wanted })
            .await?
            .unwrap_or_default();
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
        ImageRequest { url, source, .. }: ImageRequest,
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
                    return Err(io::ErrorKind::IsADirectory.into());
                }
                let mut temp_file = tempfile::Builder::new();
                temp_file.prefix("betimes-").suffix(".part");
                #[cfg(unix)]
                temp_file.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
                let temp_file = temp_file.tempfile_in(target.parent().unwrap_or(&target))?;
                // A profile that cannot take the note must not prevent a download to another disk.
                let note = runtime.profile().note_download(temp_file.path()).ok();
                Ok((temp_file.as_file().try_clone()?, temp_file, target, note))
            };
            open().map_err(Error::writing(&target))
        });
        let (file, mut temp_file, target, _note) = prepare.await?;
        let request = HttpRequest {
            login,
            named_by: Some(source),
            on_progress: Some(Box::new(on_progress)),
            save_to: Some(file),
            ..HttpRequest::new(url.clone(), RequestKind::Download)
        };
        let outcome = self.runtime.fetcher().get(request).await.result.map(drop);
        let finish = move |_: &_| {
            if matches!(outcome, Err(Failure::Local { .. })) {
                // The failure is only text, so another write finds out whether the file is why.
                temp_file.write_all(&vec![0; PROBE_BYTES]).map_err(Error::writing(&path))?;
            }
            outcome.map_err(Error::requesting(&url))?;
            if is_web_page(temp_file.as_file()).map_err(Error::reading(&path))? {
                return Err(Error::PageInPlaceOfFile);
            }
            temp_file.as_file().sync_all().map_err(Error::writing(&path))?;
            temp_file
                .persist(target)
                .map(drop)
                .map_err(|failed| Error::writing(&path)(failed.error))
        };
        self.runtime.blocking(finish).await
    }
}

/// Tells whether the file starts with a tag, as no sound or video does. The content decides,
/// because servers give episodes and login pages all kinds of media types.
fn is_web_page(mut file: &File) -> io::Result<bool> {
    let mut head = Vec::new();
    file.rewind()?;
    file.take(1024).read_to_end(&mut head)?;
    let head = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&head).trim_ascii_start();
    Ok(matches!(head, [b'<', b'!' | b'?' | b'a'..=b'z' | b'A'..=b'Z', ..]))
}
