//! Article images: fetched once, cached as files, decoded to the size they are drawn at.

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
    fetch::{Kind, Request},
    model::{ArticleId, ImageUse},
    parse::page::data_image,
};

const MB: u64 = 1_000_000;
/// The cache is measured again after growing by this much.
const TRIM_STEP: u64 = 2 * MB;

/// An image to load.
#[derive(Debug, Clone, PartialEq)]
pub struct Wanted {
    /// The article that shows it, which may have kept it.
    pub article: ArticleId,
    pub url: Url,
    /// The address of the feed that names it, which limits where it may come from.
    pub source: Url,
    /// Otherwise only the cache is looked in.
    pub may_fetch: bool,
}

pub(super) fn cache(path: &Path, bytes: &[u8]) -> Result<()> {
    create_private_folder(path.parent().unwrap_or(path)).map_err(Error::writing(path))?;
    write_private_file(path, bytes)
}

/// Each with its last use and size.
fn cached_files(folder: &Path) -> Vec<(SystemTime, u64, PathBuf)> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|file| {
        let facts = file.metadata().ok()?;
        Some((facts.modified().ok()?, facts.len(), file.path()))
    });
    files.collect()
}

impl Media {
    /// `None` when it cannot be had or read.
    pub async fn picture(&self, wanted: Wanted, fit: Fit) -> Option<Pixels> {
        self.examine(self.file_of(wanted).await?, move |bytes| decode(bytes, fit)).await
    }

    /// Its width and height, without the cost of decoding it.
    pub async fn picture_size(&self, wanted: Wanted) -> Option<(u32, u32)> {
        self.examine(self.file_of(wanted).await?, measure).await
    }

    async fn file_of(&self, wanted: Wanted) -> Option<Vec<u8>> {
        self.picture_file(wanted).await.ok()?
    }

    pub(super) async fn examine<T: Send + 'static>(
        &self,
        bytes: Vec<u8>,
        read: impl FnOnce(&[u8]) -> Option<T> + Send + 'static,
    ) -> Option<T> {
        let runtime = self.runtime.clone();
        let job = move || {
            runtime.give_way_to_window();
            catch_unwind(AssertUnwindSafe(|| read(&bytes))).ok()?
        };
        self.decoding.lock().await.push(job).await
    }

    pub(super) async fn image_file(
        &self,
        url: Url,
        source: Url,
        fetch_as: Option<Kind>,
    ) -> Result<Option<Vec<u8>>> {
        if url.scheme() == "data" {
            return Ok(data_image(&url));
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
        let (None, Some(kind)) = (&cached, fetch_as) else { return Ok(cached) };
        let growth = Arc::clone(&self.cache_growth);
        let request = Request { named_by: Some(source), ..Request::new(url.clone(), kind) };
        let arrived = self.remembered(url.as_str()).await.fetch(request).await;
        let bytes = arrived.map_err(Error::requesting(&url))?.download.bytes;
        self.runtime
            .blocking(move |runtime| {
                cache(&path, &bytes)?;
                let size = bytes.len() as u64;
                if growth.fetch_add(size, Ordering::Relaxed) + size > TRIM_STEP {
                    growth.store(0, Ordering::Relaxed);
                    trim_caches(runtime)?;
                }
                Ok(Some(bytes))
            })
            .await
    }

    /// Fetching ahead stops short of the limit, or it would evict what it has just fetched.
    pub(super) async fn wants_more_images(&self) -> Result<bool> {
        let images = self.runtime.profile().images();
        self.runtime
            .read_with_situation(move |_, situation| {
                let settings = situation.settings;
                let room = u64::from(settings.image_cache_mb) * MB / 10 * 9;
                let used = || cached_files(&images).iter().map(|file| file.1).sum::<u64>();
                Ok(settings.may_fetch_images(ImageUse::Offline, situation.offline_until.is_some())
                    && used() < room)
            })
            .await
    }
}

/// Blocks. The images used longest ago go first.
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
