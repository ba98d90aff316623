//! Finds the icons of feeds, caches them as files, and revalidates them.

use std::{
    fs,
    time::{Duration, SystemTime},
};

use url::Url;

use super::{
    FetchPolicy, Media,
    decode::{Fit, Pixels, decode},
    pictures::cache,
    resources::FetchedResource,
};
use crate::{
    engine::runtime::{Lock, Runtime},
    exchange::sha1_hex,
    fetch::{HttpRequest, RequestKind},
    model::{Failure, Feed, address_key},
    parse::page::discover,
};

/// A cached icon is asked for again when it is this old.
pub(super) const ICON_LIFETIME: Duration = Duration::from_hours(30 * 24);
/// Icons are decoded to fit a square with this many pixels on each side.
const ICON_SIDE: f32 = 48.0;

impl Media {
    /// Returns the icon that the feed or else its site's page declares. It is requested once in 30
    /// days, and never for a paused feed.
    pub async fn icon(&self, feed: Feed, policy: FetchPolicy) -> Option<Pixels> {
        let name = sha1_hex(&address_key(feed.site_url.as_ref().or(feed.icon_url.as_ref())?));
        let path = self.runtime.profile().icons().join(&name);
        // If the lock cannot be taken, as on a read-only profile, only the cache is used.
        let bucket = u8::from_str_radix(&name[..2], 16).unwrap_or_default();
        let guard = self.runtime.profile().lock(Lock::Icons(bucket)).await;
        let now = SystemTime::from(self.runtime.clock().exact());
        let checked = path.clone();
        let file = self
            .runtime
            .blocking(move |_| {
                let file = fs::metadata(checked).ok()?;
                Some((now.duration_since(file.modified().ok()?).unwrap_or_default(), file.len()))
            })
            .await;
        let has_copy = file.is_some_and(|(_, size)| size > 0);
        let fetched = match file {
            Some((age, _)) if age < ICON_LIFETIME => None,
            _ if policy == FetchPolicy::CacheOnly || feed.options.paused || guard.is_err() => None,
            _ => match self.download_icon(feed, &name, has_copy).await {
                Err(failure) if failure.is_transient() => None,
                fetched => Some(fetched.unwrap_or_default()),
            },
        };
        self.runtime
            .compute(move |_| {
                let fit = Fit::within(ICON_SIDE, ICON_SIDE);
                let Some(bytes) = fetched else { return decode(&fs::read(path).ok()?, fit) };
                if let Some(icon) = decode(&bytes, fit) {
                    cache(&path, &bytes).ok();
                    return Some(icon);
                }
                // A bad answer leaves the cached icon in place, with a new date. If there was no
                // icon, an empty file records that.
                let cached = fs::read(&path).unwrap_or_default();
                cache(&path, &cached).ok();
                decode(&cached, fit)
            })
            .await
    }

    /// Downloads the feed's icon. The result is empty where there is no icon, or where the cached
    /// copy called `name` is still current.
    async fn download_icon(
        &self,
        feed: Feed,
        name: &str,
        has_copy: bool,
    ) -> Result<Vec<u8>, Failure> {
        let url = match (feed.icon_url, feed.site_url) {
            (None, Some(site)) => self.declared_icon(site, feed.url.clone()).await?,
            (url, _) => url,
        };
        let Some(url) = url else { return Ok(Vec::new()) };
        // The key includes the copy's name, because two sites can share an icon and each has a copy
        // of its own.
        let mut icon = self.tracked_resource(&format!("{name} {url}")).await;
        if !has_copy {
            icon.forget_validators();
        }
        let request =
            HttpRequest { named_by: Some(feed.url), ..HttpRequest::new(url, RequestKind::Icon) };
        let arrived = icon.revalidate(request).await?;
        icon.save().await;
        Ok(arrived.map(|arrived| arrived.download.bytes).unwrap_or_default())
    }

    /// Returns the address of the icon that a site's page names.
    async fn declared_icon(&self, site: Url, named_by: Url) -> Result<Option<Url>, Failure> {
        let mut page = self.tracked_resource(&format!("site {site}")).await;
        // When only the icon has failed, the page need not be read again.
        let age = (self.runtime.now() - page.resource.asked_at).to_std();
        if page.resource.failures == 0 && age.is_ok_and(|age| age < ICON_LIFETIME / 2) {
            return Ok(page.resource.icon_url);
        }
        let request =
            HttpRequest { named_by: Some(named_by), ..HttpRequest::new(site, RequestKind::Page) };
        if let Some(FetchedResource { url, download, .. }) = page.revalidate(request).await? {
            let find = move |_: &Runtime| {
                discover(&download.bytes, download.charset.as_deref(), &url, &[]).icon
            };
            page.resource.icon_url = self.runtime.compute(find).await;
        }
        page.save().await;
        Ok(page.resource.icon_url)
    }
}
