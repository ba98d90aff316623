//! What is fetched beside the feeds: images, icons and full text.

mod full_text;
mod pictures;
mod prefetch;

use std::sync::{Arc, atomic::AtomicU64};

pub use pictures::{Pixels, trim_caches};

use super::{library::Articles, profile::Secrets, runtime::Runtime};

#[derive(Clone)]
pub struct Media {
    runtime: Runtime,
    secrets: Secrets,
    articles: Articles,
    /// Bytes added to the image cache since it was last trimmed.
    cache_growth: Arc<AtomicU64>,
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
        }
    }
}
