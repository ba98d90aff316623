//! Keeps the pictures of starred, tagged and highlighted articles in the profile, where no cache
//! limit evicts them.

use url::Url;

use super::{ImageRequest, Media, decode::measure};
use crate::{
    engine::{
        error::{Error, Result},
        runtime::Lock,
    },
    fetch::RequestKind,
    model::{ArticleId, Failure, ImageUse},
    parse::page,
    store::PictureSearch,
};

impl Media {
    /// Returns the picture's file from the profile, or else from the cache, or else from its site.
    /// If the article is starred or tagged, the picture is also kept in the profile.
    pub(super) async fn picture_file(&self, wanted: ImageRequest) -> Result<Option<Vec<u8>>> {
        let ImageRequest { article, url, source, may_fetch } = wanted;
        let address = url.clone();
        let kept = self.runtime.read(move |db| Ok(db.kept_picture(article, &address)?)).await?;
        if kept.is_some() {
            return Ok(kept);
        }
        let file = self
            .image_file(article, url.clone(), source, may_fetch.then_some(RequestKind::Image))
            .await?;
        if let Some(bytes) = &file {
            // The picture is still shown when the profile cannot take it.
            self.keep_picture(article, &url, bytes).await.ok();
        }
        Ok(file)
    }

    /// Copies the pictures of newly starred or tagged articles from the cache into the profile.
    /// This makes no request.
    pub async fn keep_cached_pictures(&self) -> Result<()> {
        for id in self.runtime.read(|db| Ok(db.pictures_to_copy()?)).await? {
            self.search_pictures(id, None).await?;
        }
        Ok(())
    }

    /// Fetches the pictures that starred and tagged articles still lack, one request at a time.
    pub async fn fetch_missing_pictures(&self) -> Result<()> {
        let Ok(Some(_lock)) = self.runtime.profile().try_lock(Lock::KeptPictures) else {
            return Ok(());
        };
        loop {
            self.keep_cached_pictures().await?;
            let next = self.runtime.read_with_context(|db, context| {
                let is_offline = context.offline_until.is_some();
                if context.settings.may_fetch_images(ImageUse::Keeping, is_offline) {
                    Ok(db.next_pictures_to_fetch(context.now)?)
                } else {
                    Ok(None)
                }
            });
            let Some(id) = next.await? else { return Ok(()) };
            if self.search_pictures(id, Some(RequestKind::Prefetch)).await?
                == PictureSearch::Postponed
            {
                return Ok(());
            }
        }
    }

    async fn search_pictures(
        &self,
        id: ArticleId,
        fetch_as: Option<RequestKind>,
    ) -> Result<PictureSearch> {
        let end = match self.articles.open(id).await {
            Ok(loaded) => {
                // The shown version comes first, since an article keeps only so many pictures.
                let mut blocks = loaded.blocks;
                for version in loaded.versions.iter().rev() {
                    if let Ok(other) = self.articles.open_version(id, Some(version.number)).await {
                        blocks.extend(other.blocks);
                    }
                }
                let urls = page::image_urls(&blocks);
                self.keep_each(id, urls, &loaded.source, fetch_as).await?
            }
            // One article that cannot be read must not hold up those behind it.
            Err(_) => PictureSearch::Finished,
        };
        let now = self.runtime.now();
        self.runtime
            .blocking(move |runtime| {
                runtime.store().write(|db| db.note_picture_search(id, end, now))
            })
            .await?;
        Ok(end)
    }

    async fn keep_each(
        &self,
        id: ArticleId,
        urls: Vec<Url>,
        source: &Url,
        fetch_as: Option<RequestKind>,
    ) -> Result<PictureSearch> {
        let mut end = PictureSearch::Finished;
        for url in urls {
            if !self.needs_picture(id, &url, 0).await? {
                continue;
            }
            match self.image_file(id, url.clone(), source.clone(), fetch_as).await {
                Ok(Some(bytes)) => self.keep_picture(id, &url, &bytes).await?,
                Ok(None) if fetch_as.is_none() => end = PictureSearch::Postponed,
                Err(Error::Request { failure, .. }) if failure.is_proxy_or_portal() => {
                    return Ok(PictureSearch::Postponed);
                }
                Err(Error::Request { failure: Failure::Status { code: 410 }, .. }) => {}
                Ok(None) | Err(Error::Request { .. }) => end = PictureSearch::Failed,
                Err(error) => return Err(error),
            }
        }
        Ok(end)
    }

    async fn needs_picture(&self, id: ArticleId, url: &Url, bytes: usize) -> Result<bool> {
        // A `data:` picture is part of the article's text.
        if url.scheme() == "data" {
            return Ok(false);
        }
        let url = url.clone();
        self.runtime.read(move |db| Ok(db.needs_picture(id, &url, bytes)?)).await
    }

    /// Stores the picture in the profile if the article needs it. Anything that is not an image,
    /// such as an error page, is not kept.
    async fn keep_picture(&self, id: ArticleId, url: &Url, bytes: &[u8]) -> Result<()> {
        if self.needs_picture(id, url, bytes.len()).await?
            && self.run_decoder(bytes.to_vec(), measure).await.is_some()
        {
            let url = url.clone();
            let bytes = bytes.to_vec();
            self.runtime
                .blocking(move |runtime| {
                    runtime.store().write(|db| db.keep_picture(id, &url, &bytes))
                })
                .await?;
        }
        Ok(())
    }
}
