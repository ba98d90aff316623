//! The one way to ask for a page, an icon or a picture, with its stored back-off and validators.

use chrono::TimeDelta;
use url::Url;

use super::Media;
use crate::{
    engine::{download::Download, runtime::Runtime},
    exchange::sha1_hex,
    fetch::{Kind, Request},
    model::{Failure, FeedFault, Resource, Validators},
    schedule::resources::{note_failure, standing_failure},
};

/// Longer than any back-off, and than an icon is kept.
pub const RESOURCES_KEPT: TimeDelta = TimeDelta::days(120);

/// A page, an icon or a picture, with what is remembered of it.
///
/// A profile that cannot be written to loses only that memory, so the store's errors are ignored.
pub struct Remembered {
    runtime: Runtime,
    key: String,
    is_stored: bool,
    pub resource: Resource,
}

/// A full answer, with the address at which its redirects ended.
pub struct Arrived {
    pub url: Url,
    pub download: Download,
}

impl Media {
    /// `name` is the address, or whatever else tells this use of it from others.
    pub(super) async fn remembered(&self, name: &str) -> Remembered {
        let key = sha1_hex(name);
        let wanted = key.clone();
        let stored = self.runtime.read(move |db| Ok(db.resource(&wanted)?)).await.ok().flatten();
        let (runtime, is_stored) = (self.runtime.clone(), stored.is_some());
        Remembered { runtime, key, is_stored, resource: stored.unwrap_or_default() }
    }
}

impl Remembered {
    /// For a request that the user has made in so many words.
    pub fn skip_back_off(&mut self) {
        self.resource.failure = None;
    }

    /// For something that is fetched once, and so needs no validators.
    pub async fn fetch(mut self, request: Request) -> Result<Arrived, Failure> {
        let arrived = self.ask(request).await?.ok_or(Failure::Status { code: 304 })?;
        if self.is_stored {
            let Self { runtime, key, .. } = self;
            runtime
                .blocking(move |own| own.store().write(|db| db.forget_resource(&key)))
                .await
                .ok();
        }
        Ok(arrived)
    }

    /// Sends the stored validators, and gives `None` for a 304. Call `save` afterwards.
    pub async fn revalidate(&mut self, request: Request) -> Result<Option<Arrived>, Failure> {
        let validators = self.resource.validators.clone();
        let arrived = self.ask(Request { validators, ..request }).await?;
        if let Some(arrived) = &arrived {
            self.resource.validators = arrived.download.validators.clone();
        }
        Ok(arrived)
    }

    /// For when the copy that the validators stand for is gone.
    pub fn forget_validators(&mut self) {
        self.resource.validators = Validators::default();
    }

    pub async fn save(&self) {
        let (key, resource) = (self.key.clone(), self.resource.clone());
        let save = move |own: &Runtime| own.store().write(|db| db.set_resource(&key, &resource));
        self.runtime.blocking(save).await.ok();
    }

    /// While the back-off lasts, gives the last failure again and makes no request.
    async fn ask(&mut self, request: Request) -> Result<Option<Arrived>, Failure> {
        if let Some(failure) = standing_failure(&self.resource, self.runtime.now()) {
            return Err(failure.clone());
        }
        let result = download(&self.runtime, request).await;
        let now = self.runtime.now();
        if let Err(failure) = &result {
            note_failure(&mut self.resource, failure, now);
            if self.resource.failure.is_some() {
                self.save().await;
            }
        } else {
            self.resource =
                Resource { asked_at: now, failures: 0, failure: None, ..self.resource.clone() };
        }
        result
    }
}

async fn download(runtime: &Runtime, request: Request) -> Result<Option<Arrived>, Failure> {
    let wants_picture = request.kind != Kind::Page;
    let response = runtime.fetcher().get(request).await.result?;
    let (url, Some(content)) = (response.url, response.content) else { return Ok(None) };
    let download = runtime.blocking(|_| Download::of(Some(content))).await?;
    // A network's login page, or a site's error page, must not be cached as the picture.
    if wants_picture && is_web_page(&download.bytes) {
        return Err(Failure::NotAFeed { fault: FeedFault::WebPage });
    }
    Ok(Some(Arrived { url, download }))
}

fn is_web_page(bytes: &[u8]) -> bool {
    let text = bytes.trim_ascii_start();
    let starts_with = |tag: &str| {
        text.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag.as_bytes()))
    };
    starts_with("<!doctype html") || starts_with("<html")
}
