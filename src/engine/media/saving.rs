//! Saves a picture, an episode or a video to the file that the user chooses.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    path::PathBuf,
};

use tempfile::NamedTempFile;

use super::{ImageRequest, Media, episodes::as_saved};
use crate::{
    engine::{
        error::{Error, Result},
        runtime::{Runtime, TempFolder, replaceable, write_file},
    },
    fetch::{HttpRequest, RequestKind},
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
        wanted: ImageRequest,
        path: PathBuf,
        on_progress: impl FnMut(u64, Option<u64>) + Send + 'static,
    ) -> Result<()> {
        let login = self.login_for(&wanted.source, &wanted.url).await?;
        let target = path.clone();
        let mut part =
            self.runtime.blocking(move |runtime| PartFile::beside(runtime, target)).await?;
        let request = HttpRequest {
            login,
            named_by: Some(wanted.source.clone()),
            on_progress: Some(Box::new(on_progress)),
            save_to: Some(part.file.as_file().try_clone().map_err(Error::writing(&path))?),
            ..HttpRequest::new(wanted.url.clone(), RequestKind::Download)
        };
        let outcome = self.runtime.fetcher().get(request).await.result.map(drop);
        let finish = move |runtime: &Runtime| {
            if matches!(outcome, Err(Failure::Local { .. })) {
                // The failure is only text, so another write finds out whether the file is why.
                part.file.write_all(&vec![0; PROBE_BYTES]).map_err(Error::writing(&path))?;
            }
            outcome.map_err(Error::requesting(&wanted.url))?;
            part.finish(runtime, &wanted)
        };
        self.runtime.blocking(finish).await
    }

    /// Works like [`Media::save_download`] for an episode that the player has downloaded already.
    pub async fn save_copy(
        &self,
        wanted: ImageRequest,
        path: PathBuf,
        mut whole: File,
    ) -> Result<()> {
        let copy = move |runtime: &Runtime| {
            let mut part = PartFile::beside(runtime, path)?;
            io::copy(&mut whole, part.file.as_file_mut()).map_err(Error::writing(&part.path))?;
            part.finish(runtime, &wanted)
        };
        self.runtime.blocking(copy).await
    }
}

/// A file that is being saved, which is removed unless it is finished. Its methods block, so call
/// them off the async threads.
struct PartFile {
    file: NamedTempFile,
    /// The path that the user chose.
    path: PathBuf,
    /// The file that `path` leads to, if it is a link.
    target: PathBuf,
    _note: Option<TempFolder>,
}

impl PartFile {
    fn beside(runtime: &Runtime, path: PathBuf) -> Result<Self> {
        runtime.profile().refuse_own_file(&path)?;
        let open = || {
            let target = replaceable(&path)?;
            if target.metadata().is_ok_and(|file| !file.is_file()) {
                return Err(io::ErrorKind::IsADirectory.into());
            }
            let mut file = tempfile::Builder::new();
            file.prefix("betimes-").suffix(".part");
            #[cfg(unix)]
            file.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
            Ok((file.tempfile_in(target.parent().unwrap_or(&target))?, target))
        };
        let (file, target) = open().map_err(Error::writing(&path))?;
        // A profile that cannot take the note must not prevent a download to another disk.
        let note = runtime.profile().note_download(file.path()).ok();
        Ok(Self { file, path, target, _note: note })
    }

    fn finish(self, runtime: &Runtime, wanted: &ImageRequest) -> Result<()> {
        let Self { file, path, target, .. } = self;
        if is_web_page(file.as_file()).map_err(Error::reading(&path))? {
            return Err(Error::PageInPlaceOfFile);
        }
        file.as_file().sync_all().map_err(Error::writing(&path))?;
        file.persist(&target).map_err(|failed| Error::writing(&path)(failed.error))?;
        if let Some(saved) = as_saved(&target) {
            // The file is saved even if the profile cannot remember where.
            runtime.store().write(|db| db.set_saved_file(wanted.article, &wanted.url, &saved)).ok();
        }
        Ok(())
    }
}

fn is_web_page(mut file: &File) -> io::Result<bool> {
    let mut head = Vec::new();
    file.rewind()?;
    file.take(1024).read_to_end(&mut head)?;
    Ok(starts_with_markup(&head))
}

/// Tells whether a file starts with a tag, as no sound or video does. The content decides, because
/// servers give episodes and login pages all kinds of media types.
pub fn starts_with_markup(head: &[u8]) -> bool {
    let head = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(head).trim_ascii_start();
    matches!(head, [b'<', b'!' | b'?' | b'a'..=b'z' | b'A'..=b'Z', ..])
}
