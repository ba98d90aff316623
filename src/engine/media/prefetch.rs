//! Fetching more of an article than its feed gave: its full text, and its images for offline reading.

use std::collections::HashSet;

use futures::{StreamExt, TryStreamExt, stream};
use tokio::sync::Notify;

use super::{Media, full_text::FullTextCause};
use crate::{
    engine::error::{Error, Result},
    fetch::Kind,
    model::ArticleId,
    parse::page,
    store::Errand,
};

/// These wait at the gate like any request, so a few at once keep several services busy.
const AT_ONCE: usize = 4;
const IMAGE_BATCH: u32 = 20;

impl Media {
    pub(in crate::engine) async fn keep_prefetching(&self) {
        // A backlog of starred pictures can take hours, and must not hold up full text.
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
        // A profile that cannot be written to has nowhere to keep them either.
        let Ok(Some(_claim)) = self.runtime.profile().try_claim("errands") else { return Ok(()) };
        let wanted = self.runtime.read_with_situation(|db, situation| {
            if situation.settings.paused || situation.offline_until.is_some() {
                return Ok(None);
            }
            let mut articles = Vec::new();
            for feed in db.feeds_with_full_text()? {
                articles.extend(db.wanting_full_text(feed)?);
            }
            Ok(Some(articles))
        });
        let Some(articles) = wanted.await? else { return Ok(()) };
        self.run_each(articles, Errand::FullText).await?;
        // Left for another time. They must not keep the articles behind them waiting.
        let mut postponed = HashSet::new();
        while self.wants_more_images().await? {
            let limit = IMAGE_BATCH + postponed.len() as u32;
            let mut articles = self.runtime.read(move |db| Ok(db.wanting_images(limit)?)).await?;
            articles.retain(|id| !postponed.contains(id));
            if articles.is_empty() {
                break;
            }
            postponed.extend(self.run_each(articles, Errand::Images).await?);
        }
        Ok(())
    }

    /// Returns those to try again.
    async fn run_each(&self, articles: Vec<ArticleId>, what: Errand) -> Result<Vec<ArticleId>> {
        let runs = stream::iter(articles).map(|id| async move {
            let result = match what {
                Errand::FullText => self.take_full_text(id, FullTextCause::Ahead).await,
                Errand::Images => self.prefetch_images(id).await,
            };
            match result {
                Err(Error::Request { failure, .. }) if failure.is_passing() => Ok(Some(id)),
                Err(Error::Password(_)) => Ok(Some(id)),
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
        let reading = self.articles.open(id).await?;
        for url in page::image_urls(&reading.blocks) {
            match self.image_file(url, reading.source.clone(), Some(Kind::Prefetch)).await {
                Err(Error::Request { failure, .. }) if !failure.is_passing() => {}
                fetched => drop(fetched?),
            }
        }
        Ok(())
    }
}
