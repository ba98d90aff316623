//! Requests pages, icons and pictures, each with its stored back-off and validators.

use chrono::TimeDelta;
use url::Url;

use super::Media;
use crate::{
    engine::{download::Download, runtime::Runtime},
    exchange::sha1_hex,
    fetch::{HttpRequest, RequestKind},
    model::{Failure, FeedFault, Resource, Time, Validators},
    schedule::resources::{failure_in_back_off, note_failure},
    store::ProfileKey,
};

/// A resource's record is forgotten after this long, which is longer than any back-off and than an
/// icon is kept.
pub const RESOURCES_KEPT: TimeDelta = TimeDelta::days(120);

/// A page, an icon or a picture, with its stored back-off and validators.
///
/// A profile that cannot be written to loses only that record, so the store's errors are ignored.
#[derive(Clone)]
pub struct TrackedResource {
    runtime: Runtime,
    key: String,
    is_stored: bool,
    pub resource: Resource,
}

/// A response that has a body, with the address at which its redirects ended.
pub struct FetchedResource {
    pub url: Url,
    /// Redirects led to `url`, and all of them were permanent.
    pub has_moved: bool,
    pub download: Download,
}

impl Media {
    /// Loads the record of a resource. `name` is its address, or whatever else tells this use of
    /// the address from others.
    pub(super) async fn tracked_resource(&self, name: &str) -> TrackedResource {
        let key = sha1_hex(name);
        let wanted = key.clone();
        let stored = self.runtime.read(move |db| Ok(db.resource(&wanted)?)).await.ok().flatten();
        let runtime = self.runtime.clone();
        let is_stored = stored.is_some();
        TrackedResource { runtime, key, is_stored, resource: stored.unwrap_or_default() }
    }
}

impl TrackedResource {
    /// Ends the back-off, for a request that the user has explicitly made.
    pub fn skip_back_off(&mut self) {
        self.resource.failure = None;
    }

    /// Requests a resource that is fetched only once, and so needs no validators.
    pub async fn fetch(self, request: HttpRequest) -> Result<FetchedResource, Failure> {
        let runtime = self.runtime.clone();
        self.fetch_by(Box::pin(download(&runtime, request))).await
    }

    /// Does what `fetch` does, with a download that is started only if no back-off holds it.
    pub async fn fetch_by(
        mut self,
        downloading: impl Future<Output = Result<Option<FetchedResource>, Failure>>,
    ) -> Result<FetchedResource, Failure> {
        let arrived = self.ask(downloading).await?.ok_or(Failure::Status { code: 304 })?;
        self.forget().await;
        Ok(arrived)
    }

    pub async fn forget(self) {
        if self.is_stored {
            let Self { runtime, key, .. } = self;
            runtime
                .blocking(move |own| own.store().write(|db| db.forget_resource(&key)))
                .await
                .ok();
        }
    }

    /// Says whether a success is stored.
    pub fn has_succeeded(&self) -> bool {
        self.is_stored && self.resource.failure.is_none()
    }

    pub fn is_backing_off(&self) -> bool {
        failure_in_back_off(&self.resource, self.runtime.now()).is_some()
    }

    pub fn note_success(&mut self) {
        let asked_at = self.runtime.now();
        self.resource = Resource { asked_at, failures: 0, failure: None, ..self.resource.clone() };
    }

    pub fn note_failure(&mut self, failure: &Failure) {
        note_failure(&mut self.resource, failure, self.runtime.now());
    }

    /// Requests the resource with its stored validators, and returns `None` when the server answers
    /// 304. Call `save` afterwards.
    pub async fn revalidate(
        &mut self,
        request: HttpRequest,
    ) -> Result<Option<FetchedResource>, Failure> {
        let validators = self.resource.validators.clone();
        let runtime = self.runtime.clone();
        let downloading = Box::pin(download(&runtime, HttpRequest { validators, ..request }));
        let arrived = self.ask(downloading).await?;
        if let Some(arrived) = &arrived {
            self.resource.validators = arrived.download.validators.clone();
        }
        Ok(arrived)
    }

    /// Backs off after an answer that proved to be some other page.
    pub async fn note_other_page(mut self) {
        self.note_failure(&Failure::NotAFeed { fault: FeedFault::WebPage });
        self.save().await;
    }

    /// Drops the validators, for when the cached copy that they stand for is gone.
    pub fn forget_validators(&mut self) {
        self.resource.validators = Validators::default();
    }

    pub async fn save(&self) {
        let key = self.key.clone();
        let resource = self.resource.clone();
        let save = move |own: &Runtime| own.store().write(|db| db.set_resource(&key, &resource));
        self.runtime.blocking(save).await.ok();
    }

    /// Makes the request and records its result. While the back-off lasts, it returns the last
    /// failure again and makes no request.
    async fn ask(
        &mut self,
        downloading: impl Future<Output = Result<Option<FetchedResource>, Failure>>,
    ) -> Result<Option<FetchedResource>, Failure> {
        if let Some(failure) = failure_in_back_off(&self.resource, self.runtime.now()) {
            return Err(failure.clone());
        }
        let result = downloading.await;
        if let Err(failure) = &result {
            self.note_failure(failure);
            if self.resource.failure.is_some() {
                self.save().await;
            }
        } else {
            self.note_success();
        }
        result
    }
}

pub(super) async fn download(
    runtime: &Runtime,
    request: HttpRequest,
) -> Result<Option<FetchedResource>, Failure> {
    let wants_picture = request.kind != RequestKind::Page;
    let asked = request.url.clone();
    let response = runtime.fetcher().get(request).await.result?;
    let has_moved = response.moved_to.as_ref() == Some(&response.url);
    let (url, Some(content)) = (response.url, response.content) else { return Ok(None) };
    let download = runtime.blocking(|_| Download::of(Some(content))).await?;
    // A network's login page, or a site's error page, must not be cached as the picture.
    if wants_picture && is_web_page(&download.bytes) {
        return Err(Failure::NotAFeed { fault: FeedFault::WebPage });
    }
    if wants_picture && url.host() == asked.host() {
        end_offline(runtime).await;
    }
    Ok(Some(FetchedResource { url, has_moved, download }))
}

/// Lets polling go on if the computer seemed to be offline, because a host has given a true answer.
pub(super) async fn end_offline(runtime: &Runtime) {
    let is_offline =
        runtime.read(|db| Ok(db.value::<Time>(ProfileKey::OfflineUntil)?.is_some())).await;
    if is_offline.unwrap_or(false) && runtime.write(|db| Ok(db.note_online()?)).await.is_ok() {
        runtime.replan().notify_one();
    }
}

fn is_web_page(bytes: &[u8]) -> bool {
    let text = bytes.trim_ascii_start();
    let starts_with = |tag: &str| {
        text.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag.as_bytes()))
    };
    starts_with("<!doctype html") || starts_with("<html")
}
