//! Article images and feed icons: fetched once, cached as files, decoded to the size they are drawn at.

use std::{
    fs,
    io::Cursor,
    path::{Path, PathBuf},
    sync::atomic::Ordering,
    time::{Duration, SystemTime},
};

use image::{DynamicImage, ImageDecoder, ImageReader, Limits};
use url::Url;

use super::{Engine, Error, Result, check::Download, errands::is_passing};
use crate::{
    exchange::sha1_hex,
    fetch::{Kind, Request},
    model::{Failure, Feed, address_key},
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
    super::write_file(path, bytes)
}

/// Each with its last use and size.
fn cached_files(folder: &Path) -> Vec<(SystemTime, u64, PathBuf)> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|file| {
        let facts = file.metadata().ok()?;
        Some((facts.modified().ok()?, facts.len(), file.path()))
    });
    files.collect()
}

impl Engine {
    /// `None` when it cannot be had or read. Unless `may_fetch`, only the cache is looked in.
    pub async fn picture(
        &self,
        url: Url,
        source: Url,
        widest: u32,
        may_fetch: bool,
    ) -> Option<Pixels> {
        let bytes = self.image_file(url, source, may_fetch.then_some(Kind::Image)).await.ok()??;
        self.computing(move |_| decode(&bytes, widest, TALLEST)).await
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
        let path = self.0.profile.images().join(sha1_hex(url.as_str()));
        let cached = path.clone();
        let cached = self.blocking(move |_| {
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
        let bytes = self.download(&url, kind, source).await.map_err(Error::requesting(&url))?;
        self.blocking(move |engine| {
            cache(&path, &bytes)?;
            let size = bytes.len() as u64;
            if engine.0.cache_growth.fetch_add(size, Ordering::Relaxed) + size > TRIM_STEP {
                engine.trim_caches()?;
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
        let response = self.0.fetcher.get(request).await.result?;
        Ok(self.blocking(|_| Download::of(response.content)).await?.bytes)
    }

    /// The icon that the feed or its page declares: one request for each site in 30 days.
    pub async fn icon(&self, feed: Feed, may_fetch: bool) -> Option<Pixels> {
        let url = feed.icon_url?;
        let name = sha1_hex(&address_key(feed.site_url.as_ref().unwrap_or(&url)));
        let path = self.0.profile.icons().join(&name);
        let _claim = self.claim(format!("icon-{}", &name[..2])).await.ok()?;
        let checked = path.clone();
        let age =
            self.blocking(|_| fs::metadata(checked).ok()?.modified().ok()?.elapsed().ok()).await;
        let fetched = match age {
            Some(age) if age < ICON_LIFETIME => None,
            _ if !may_fetch => None,
            _ => match self.download(&url, Kind::Icon, feed.url).await {
                Err(failure) if is_passing(&failure) => None,
                // An empty file remembers that there is no icon to be had.
                fetched => Some(fetched.unwrap_or_default()),
            },
        };
        self.computing(move |_| {
            if let Some(bytes) = fetched {
                cache(&path, &bytes).ok()?;
            }
            decode(&fs::read(path).ok()?, ICON_SIDE, ICON_SIDE)
        })
        .await
    }

    /// Fetching ahead stops short of the limit, or it would evict what it has just fetched.
    pub(super) async fn wants_more_images(&self) -> Result<bool> {
        self.survey(|engine, _, situation| {
            let settings = situation.settings;
            let room = u64::from(settings.image_cache_mb) * MB / 10 * 9;
            let used =
                || cached_files(&engine.0.profile.images()).iter().map(|file| file.1).sum::<u64>();
            Ok(settings.offline_images
                && settings.remote_images
                && !settings.paused
                && situation.offline_until.is_none()
                && used() < room)
        })
        .await
    }

    /// Blocks. The images used longest ago go first.
    pub(super) fn trim_caches(&self) -> Result<()> {
        self.0.cache_growth.store(0, Ordering::Relaxed);
        let limit =
            u64::from(self.0.store.read(|db| Result::Ok(db.settings()?.image_cache_mb))?) * MB;
        let mut images = cached_files(&self.0.profile.images());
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
            surplus.chain(cached_files(&self.0.profile.icons()).into_iter().filter(unused))
        {
            fs::remove_file(path).ok();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{Lookup, Profile},
        model::Folder,
        test_server::{Reply, Server},
    };

    #[tokio::test]
    async fn an_icon_that_was_never_asked_for_is_not_remembered_as_missing() {
        let (folder, server) = (tempfile::tempdir().unwrap(), Server::start());
        let (engine, _) =
            Engine::open(Profile::locate(Some(folder.path().into())).unwrap()).unwrap();
        let atom = "<feed xmlns='http://www.w3.org/2005/Atom'><icon>/icon.png</icon></feed>";
        let found = engine.look_up(&server.serve("/feed", Reply::ok(atom)), None).await;
        let Ok(Lookup::Feed(preview)) = found else { panic!("{found:?}") };
        engine.subscribe(preview, None, Folder::default()).await.unwrap();
        engine.look_up(&server.serve("/busy", Reply::status(429)), None).await.unwrap_err();

        let feed = engine.find_feed("1").await.unwrap();
        assert!(feed.icon_url.is_some() && engine.icon(feed, true).await.is_none());
        assert_eq!(cached_files(&engine.profile().icons()), []);
    }
}
