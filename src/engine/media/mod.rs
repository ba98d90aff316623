//! Fetches what accompanies the feeds: images, icons and full text.

mod animation;
mod decode;
mod drawing;
mod episodes;
mod full_text;
mod icons;
mod kept_pictures;
mod pictures;
mod prefetch;
mod referer;
mod resources;
mod saving;
#[cfg(test)]
mod tests;
mod thumbnails;

use std::sync::{Arc, atomic::AtomicU64};

#[cfg(test)]
pub use decode::tests::png;
pub use decode::{ContentShade, Fit, Pixels};
pub use pictures::{ImageRequest, trim_caches};
pub use saving::starts_with_markup;

use super::{
    library::Articles,
    runtime::{Queue, Runtime},
    settings::Secrets,
};

/// Whether a picture that is not in the cache may be requested.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FetchPolicy {
    MayFetch,
    CacheOnly,
}

impl FetchPolicy {
    pub fn fetch_if(may_fetch: bool) -> Self {
        if may_fetch { Self::MayFetch } else { Self::CacheOnly }
    }
}

#[derive(Clone)]
pub struct Media {
    runtime: Runtime,
    secrets: Secrets,
    articles: Articles,
    /// The number of bytes that have been added to the image cache since it was last trimmed.
    cache_growth: Arc<AtomicU64>,
    /// The thread that decodes one image at a time, which bounds the memory that decoding takes.
    /// Jobs wait at the mutex, where they can still be cancelled.
    decoding: Arc<tokio::sync::Mutex<Queue>>,
    /// Thumbnails wait at this mutex first, so that the open article's picture waits for at most
    /// one of them.
    thumbnail_turn: Arc<tokio::sync::Mutex<()>>,
    /// This mutex is held while one refused picture finds out whether its host wants a `Referer`.
    second_try: Arc<tokio::sync::Mutex<()>>,
}

impl Media {
    pub(in crate::engine) fn new(
        runtime: &Runtime,
        secrets: &Secrets,
        articles: &Articles,
    ) -> Self {
        Self {
            runtime: runtime.clone(),
            secrets: secrets.clone(),
            articles: articles.clone(),
            cache_growth: Arc::default(),
            decoding: Arc::default(),
            thumbnail_turn: Arc::default(),
            second_try: Arc::default(),
        }
    }
}
