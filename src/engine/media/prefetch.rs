//! Fetches in advance what an article's feed did not give: its full text, and its images for
//! offline reading.

use std::collections::HashSet;

use futures::{StreamExt, TryStreamExt, stream};
use tokio::sync::Notify;

use super::{Media, full_text::FullTextCause};
use crate::{
    engine::{
        error::{Error, Result},
        runtime::Lock,
    },
    fetch::RequestKind,
    model::ArticleId,
    parse::page,
    store::PrefetchKind,
};

/// This many articles are prefetched at once. Their requests wait at the gate like any other, so a
/// few at once keep several services busy.
const AT_ONCE: usize = 4;
/// The cache's size is checked again after the images of this many articles have been fetched.
const IMAGE_BATCH: u32 = 20;

impl Media {
    pub(in crate::engine) async fn keep_prefetching(&self) {
        // Kept pictures have a loop of their own, because their backlog can take hours and must not
        // hold up full text.
        let pictures_wanted = Notify::new();
        let prefetch = async {
            loop {
                self.runtime.prefetch().notified().await;
                pictures_wanted.notify_one();
                self.runtime.report_trouble(Box::pin(self.prefetch_all()).await);
                pictures_wanted.notify_one();
            }
        };
        let keep_pictures = async {
            loop {
                pictures_wanted.notified().await;
                if let Err(error) = Box::pin(self.fetch_missing_pictures()).await {
                    tracing::warn!("cannot keep pictures: {error}");
                }
            }
        };
        tokio::join!(prefetch, keep_pictures);
    }

    pub(in crate::engine) async fn prefetch_all(&self) -> Result<()> {
        // A lock that cannot be taken is no error, because a profile that cannot be written to has
        // nowhere to keep the results either.
        let Ok(Some(_lock)) = self.runtime.profile().try_lock(Lock::Prefetch) else {
            return Ok(());
        };
        let wanted = self.runtime.read_with_context(|db, context| {
            if context.settings.paused || context.offline_until.is_some() {
                return Ok(None);
            }
            let mut articles = Vec::new();
            for feed in db.feeds_with_full_text()? {
                articles.extend(db.wanting_full_text(feed)?);
            }
            Ok(Some(articles))
        });
        let Some(articles) = wanted.await? else { return Ok(()) };
        self.run_each(articles, PrefetchKind::FullText).await?;
        // These articles are left for another time, and must not keep the articles behind them
        // waiting.
        let mut postponed = HashSet::new();
        while self.wants_more_images().await? {
            let limit = IMAGE_BATCH + postponed.len() as u32;
            let mut articles = self.runtime.read(move |db| Ok(db.wanting_images(limit)?)).await?;
            articles.retain(|id| !postponed.contains(id));
            if articles.is_empty() {
                break;
            }
            postponed.extend(self.run_each(articles, PrefetchKind::Images).await?);
        }
        Ok(())
    }

    /// Prefetches `what` for each article, and returns the articles that should be tried again
    /// later.
    async fn run_each(
        &self,
        articles: Vec<ArticleId>,
        what: PrefetchKind,
    ) -> Result<Vec<ArticleId>> {
        let runs = stream::iter(articles).map(|id| async move {
            let result = match what {
                PrefetchKind::FullText => self.take_full_text(id, FullTextCause::Prefetch).await,
                PrefetchKind::Images => self.prefetch_images(id).await,
            };
            match result {
                Err(Error::Request { failure, .. }) if failure.may_mend() => Ok(Some(id)),
                Err(Error::Password(_) | Error::OtherPage) => Ok(Some(id)),
                Err(error @ (Error::Store(_) | Error::Writing { .. })) => Err(error),
                _ => {
                    self.runtime.write(move |db| Ok(db.note_tried(id, what)?)).await.map(|()| None)
                }
            }
        });
        let left: Vec<_> = runs.buffer_unordered(AT_ONCE).try_collect().await?;
        Ok(left.into_iter().flatten().collect())
    }

    async fn prefetch_images(&self, id: ArticleId) -> Result<()> {
        let loaded = self.articles.open(id).await?;
        let mut result = Ok(());
        for url in page::image_urls(&loaded.blocks) {
            match self.load_image(id, url, loaded.source.clone(), Some(RequestKind::Prefetch)).await
            {
                Err(Error::Request { failure, .. }) if !failure.may_mend() => {}
                Err(error @ Error::Request { .. }) => result = Err(error),
                // Fetching in advance only fills the cache, so it stops when the cache fails.
                loaded => loaded?.cached?,
            }
        }
        result
    }
}
