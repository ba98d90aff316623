//! Article images and feed icons: fetched once, cached as files, decoded to the size they are drawn at.

use std::{
    fs,
    io::Cursor,
    path::{Path, PathBuf},
    sync::{Arc, atomic::Ordering},
    time::{Duration, SystemTime},
};

use image::{DynamicImage, ImageDecoder, ImageReader, Limits};
use url::Url;

use super::Media;
use crate::{
    engine::{
        download::Download,
        error::{Error, Result},
        runtime::{Runtime, write_file},
    },
    exchange::sha1_hex,
    fetch::{Kind, Request},
    model::{Failure, Feed, ImageUse, address_key},
    parse::page::data_image,
};

const ICON_LIFETIME: Duration = Duration::from_hours(30 * 24);
const ICON_SIDE: u32 = 48;
const TALLEST: u32 = 4_096;
const DECODING_LIMIT: u64 = 160 << 20;
const MB: u64 = 1_000_000;
/// The cache is measured again after growing by this much.
const TRIM_STEP: u64 = 2 * MB;

#[derive(Debug, Clone)]
pub struct Pixels {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

fn decode(bytes: &[u8], widest: u32, tallest: u32) -> Option<Pixels> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(DECODING_LIMIT);
    reader.limits(limits);
    let mut decoder =
        reader.into_decoder().ok().filter(|decoder| decoder.total_bytes() <= DECODING_LIMIT)?;
    let orientation = decoder.orientation().ok()?;
    let mut image = DynamicImage::from_decoder(decoder).ok()?;
    image.apply_orientation(orientation);
    if image.width() > widest || image.height() > tallest {
        image = image.thumbnail(widest, tallest);
    }
    let image = image.into_rgba8();
    Some(Pixels { width: image.width(), height: image.height(), rgba: image.into_raw() })
}

fn cache(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path)).map_err(Error::writing(path))?;
    write_file(path, bytes)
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
    /// `None` when it cannot be had or read. Unless `may_fetch`, only the cache is looked in.
    pub async fn picture(
        &self,
        url: Url,
        source: Url,
        widest: u32,
        may_fetch: bool,
    ) -> Option<Pixels> {
        let bytes = self.image_file(url, source, may_fetch.then_some(Kind::Image)).await.ok()??;
        self.runtime.compute(move |_| decode(&bytes, widest, TALLEST)).await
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
        let bytes = self.download(&url, kind, source).await.map_err(Error::requesting(&url))?;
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

    async fn download(
        &self,
        url: &Url,
        kind: Kind,
        named_by: Url,
    ) -> std::result::Result<Vec<u8>, Failure> {
        let request = Request { named_by: Some(named_by), ..Request::new(url.clone(), kind) };
        let response = self.runtime.fetcher().get(request).await.result?;
        Ok(self.runtime.blocking(|_| Download::of(response.content)).await?.bytes)
    }

    /// The icon that the feed or its page declares: one request for each site in 30 days.
    pub async fn icon(&self, feed: Feed, may_fetch: bool) -> Option<Pixels> {
        let url = feed.icon_url?;
        let name = sha1_hex(&address_key(feed.site_url.as_ref().unwrap_or(&url)));
        let path = self.runtime.profile().icons().join(&name);
        // Without the claim, as on a read-only profile, only the cache is looked in.
        let claim = self.runtime.profile().claim(&format!("icon-{}", &name[..2])).await;
        let now = SystemTime::from(self.runtime.clock().exact());
        let checked = path.clone();
        let age = self
            .runtime
            .blocking(move |_| {
                Some(
                    now.duration_since(fs::metadata(checked).ok()?.modified().ok()?)
                        .unwrap_or_default(),
                )
            })
            .await;
        let fetched = match age {
            Some(age) if age < ICON_LIFETIME => None,
            _ if !may_fetch || claim.is_err() => None,
            _ => match self.download(&url, Kind::Icon, feed.url).await {
                Err(failure) if failure.is_passing() => None,
                fetched => Some(fetched.unwrap_or_default()),
            },
        };
        self.runtime
            .compute(move |_| {
                if let Some(bytes) = fetched {
                    // A good icon outlasts a bad answer. An empty file remembers that there is none.
                    let is_good = decode(&bytes, ICON_SIDE, ICON_SIDE).is_some();
                    let bytes = if is_good { bytes } else { fs::read(&path).unwrap_or_default() };
                    cache(&path, &bytes).ok();
                }
                decode(&fs::read(path).ok()?, ICON_SIDE, ICON_SIDE)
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
    Ok(())
}
