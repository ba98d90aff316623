//! Fetches the images of articles once, caches them as files, and decodes them to the size that
//! they are drawn at.

use std::{
    fs,
    panic::{AssertUnwindSafe, catch_unwind},
    path::{Path, PathBuf},
    sync::{Arc, atomic::Ordering},
    time::SystemTime,
};

use url::Url;

use super::{
    Media,
    decode::{Fit, Pixels, decode, measure},
    icons::ICON_LIFETIME,
    resources::RESOURCES_KEPT,
};
use crate::{
    engine::{
        error::{Error, Result},
        runtime::{Runtime, create_private_folder, write_private_file},
    },
    exchange::sha1_hex,
    fetch::RequestKind,
    model::{ArticleId, ImageUse},
    parse::page::data_image,
};

const MB: u64 = 1_000_000;
/// The cache is measured and trimmed again after it has grown by this many bytes.
const TRIM_STEP: u64 = 2 * MB;

/// An image to load.
#[derive(Debug, Clone, PartialEq)]
pub struct ImageRequest {
    /// The article that shows the image, and which may have kept a copy of it.
    pub article: ArticleId,
    pub url: Url,
    /// The address of the feed that names the image, which limits where the image may come from.
    pub source: Url,
    /// Whether the image may be requested. If not, only stored copies are used.
    pub may_fetch: bool,
}

/// An image's file, with the result of caching it.
pub(super) struct LoadedImage {
    /// The file's contents, or `None` if it is not cached and may not be fetched.
    bytes: Option<Vec<u8>>,
    /// This is an error if the image was downloaded and the cache could not take it.
    pub cached: Result<()>,
}

pub(super) fn cache(path: &Path, bytes: &[u8]) -> Result<()> {
    create_private_folder(path.parent().unwrap_or(path)).map_err(Error::writing(path))?;
    write_private_file(path, bytes)
}

/// Lists the files in a cache folder, each with the time of its last use and its size.
fn cached_files(folder: &Path) -> Vec<(SystemTime, u64, PathBuf)> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|file| {
        let facts = file.metadata().ok()?;
        Some((facts.modified().ok()?, facts.len(), file.path()))
    });
    files.collect()
}

impl Media {
    /// Returns the decoded picture, or `None` when it cannot be fetched or decoded.
    pub async fn picture(&self, wanted: ImageRequest, fit: Fit) -> Option<Pixels> {
        self.run_decoder(self.file_of(wanted).await?, move |bytes| decode(bytes, fit)).await
    }

    /// Returns the picture's width and height, without the cost of decoding it.
    pub async fn picture_size(&self, wanted: ImageRequest) -> Option<(u32, u32)> {
        self.run_decoder(self.file_of(wanted).await?, measure).await
    }

    async fn file_of(&self, wanted: ImageRequest) -> Option<Vec<u8>> {
        self.picture_file(wanted).await.ok()?
    }

    /// Runs `read` on the decoding thread. A decoder that panics gives `None`.
    pub(super) async fn run_decoder<T: Send + 'static>(
        &self,
        bytes: Vec<u8>,
        read: impl FnOnce(&[u8]) -> Option<T> + Send + 'static,
    ) -> Option<T> {
        let job = move || catch_unwind(AssertUnwindSafe(|| read(&bytes))).ok()?;
        self.decoding.lock().await.push(job).await
    }

    /// Returns the image's file from the cache, or else requests it as `fetch_as` if that is set.
    /// An image that the cache cannot take is still returned.
    pub(super) async fn image_file(
        &self,
        article: ArticleId,
        url: Url,
        source: Url,
        fetch_as: Option<RequestKind>,
    ) -> Result<Option<Vec<u8>>> {
        let image = self.load_image(article, url, source, fetch_as).await?;
        if let Err(error) = image.cached {
            tracing::warn!("cannot cache a picture: {error}");
        }
        Ok(image.bytes)
    }

    /// Does what `image_file` does, and leaves a failure of the cache to the caller.
    pub(super) async fn load_image(
        &self,
        article: ArticleId,
        url: Url,
        source: Url,
        fetch_as: Option<RequestKind>,
    ) -> Result<LoadedImage> {
        if url.scheme() == "data" {
            return Ok(LoadedImage { bytes: data_image(&url), cached: Ok(()) });
        }
        let path = self.runtime.profile().images().join(sha1_hex(url.as_str()));
        let cached = path.clone();
        let cached = self.runtime.blocking(move |_| {
            fs::File::options()
                .write(true)
                .open(&cached)
                .ok()?
                .set_modified(SystemTime::now())
                .ok();
            fs::read(cached).ok()
        });
        let cached = cached.await;
        let (None, Some(kind)) = (&cached, fetch_as) else {
            return Ok(LoadedImage { bytes: cached, cached: Ok(()) });
        };
        let growth = Arc::clone(&self.cache_growth);
        let downloading = Box::pin(self.download_picture(article, &url, &source, kind));
        let arrived = self.tracked_resource(url.as_str()).await.fetch_by(downloading).await;
        let bytes = arrived.map_err(Error::requesting(&url))?.download.bytes;
        let store = move |runtime: &Runtime| {
            let cached = cache(&path, &bytes).and_then(|()| {
                let size = bytes.len() as u64;
                if growth.fetch_add(size, Ordering::Relaxed) + size > TRIM_STEP {
                    growth.store(0, Ordering::Relaxed);
                    trim_caches(runtime)?;
                }
                Ok(())
            });
            LoadedImage { bytes: Some(bytes), cached }
        };
        Ok(self.runtime.blocking(store).await)
    }

    /// Returns whether more images should be fetched in advance. That stops at nine tenths of the
    /// cache's limit, or it would evict what it has just fetched.
    pub(super) async fn wants_more_images(&self) -> Result<bool> {
        let images = self.runtime.profile().images();
        self.runtime
            .read_with_context(move |_, context| {
                let settings = context.settings;
                let room = u64::from(settings.image_cache_mb) * MB / 10 * 9;
                let used = || cached_files(&images).iter().map(|file| file.1).sum::<u64>();
                Ok(settings.may_fetch_images(ImageUse::Offline, context.offline_until.is_some())
                    && used() < room)
            })
            .await
    }
}

/// Trims the image cache to its limit, starting with the images that were used longest ago, and
/// deletes old icons. This function blocks, so call it off the async threads.
pub fn trim_caches(runtime: &Runtime) -> Result<()> {
    let limit =
        u64::from(runtime.store().read(|db| Result::Ok(db.settings()?.image_cache_mb))?) * MB;
    let mut images = cached_files(&runtime.profile().images());
    images.sort_unstable_by(|a, b| b.cmp(a));
    let mut total = 0;
    let surplus = images.into_iter().filter(|(_, size, _)| {
        total += size;
        total > limit
    });
    let unused = |(fetched, ..): &(SystemTime, _, _)| {
        fetched.elapsed().is_ok_and(|age| age > 3 * ICON_LIFETIME)
    };
    for (.., path) in
        surplus.chain(cached_files(&runtime.profile().icons()).into_iter().filter(unused))
    {
        fs::remove_file(path).ok();
    }
    let oldest = runtime.now() - RESOURCES_KEPT;
    runtime.store().write(|db| db.forget_resources_before(oldest)).ok();
    Ok(())
}
