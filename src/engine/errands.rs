//! Fetching more of an article than its feed gave: its full text, and its images for offline reading.

use std::collections::HashSet;

use futures::{StreamExt, TryStreamExt, stream};

use super::{Engine, Error, Result, check::Download, reading};
use crate::{
    fetch::{Kind, Request},
    model::{ArticleId, Failure},
    parse::{html_to_text, page},
    store::Errand,
};

/// Errands wait at the gate like any request, so a few at once keep several services busy.
const ERRANDS_AT_ONCE: usize = 4;
const IMAGE_BATCH: u32 = 20;

/// Such a failure says nothing about what was asked for, so it is tried again later.
pub(super) fn is_passing(failure: &Failure) -> bool {
    failure.may_be_offline() || matches!(failure, Failure::HostHeld { .. })
}

impl Engine {
    /// Stores the main text of the article's page as its body. A failure keeps the feed's own.
    pub async fn fetch_full_text(&self, id: ArticleId) -> Result<()> {
        let (article, request) = self
            .survey(move |engine, db, _| {
                let article = reading::article(db, id)?;
                let feed = db.source(article.headline.feed_id)?.ok_or(Error::NoSuchArticle(id))?;
                let url = article.url.clone().ok_or(Error::NoArticleLink)?;
                let login =
                    (url.origin() == feed.url.origin()).then(|| engine.login_of(&feed)).flatten();
                Ok((
                    article,
                    Request { login, named_by: Some(feed.url), ..Request::new(url, Kind::Page) },
                ))
            })
            .await?;
        let asked = request.url.clone();
        let response =
            self.0.fetcher.get(request).await.result.map_err(Error::requesting(&asked))?;
        let (html, text) = self
            .computing(move |_| {
                let page = Download::of(response.content).map_err(Error::requesting(&asked))?;
                let html = page::main_text(&page.bytes, page.charset.as_deref(), &response.url);
                let html = html.ok_or(Error::NoMainText)?;
                let text = html_to_text(&html);
                Result::Ok((html, text))
            })
            .await?;
        self.write(move |db| Ok(db.set_full_text(&article, &html, &text)?)).await
    }

    pub(super) async fn keep_running_errands(&self) {
        loop {
            self.0.errands_due.notified().await;
            self.report_trouble(self.run_errands().await);
        }
    }

    async fn run_errands(&self) -> Result<()> {
        let Some(_claim) = self.0.profile.try_claim("errands")? else { return Ok(()) };
        let wanted = self.survey(|_, db, situation| {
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
            let mut articles = self.read(move |db| Ok(db.wanting_images(limit)?)).await?;
            articles.retain(|id| !postponed.contains(id));
            if articles.is_empty() {
                break;
            }
            postponed.extend(self.run_each(articles, Errand::Images).await?);
        }
        Ok(())
    }

    /// Returns those to try again.
    async fn run_each(&self, articles: Vec<ArticleId>, errand: Errand) -> Result<Vec<ArticleId>> {
        let runs = stream::iter(articles).map(|id| async move {
            let result = match errand {
                Errand::FullText => self.fetch_full_text(id).await,
                Errand::Images => self.prefetch_images(id).await,
            };
            match result {
                Err(Error::Request { failure, .. }) if is_passing(&failure) => Ok(Some(id)),
                Err(error @ (Error::Store(_) | Error::Writing { .. })) => Err(error),
                _ => self.write(move |db| Ok(db.note_tried(id, errand)?)).await.map(|()| None),
            }
        });
        let left: Vec<_> = runs.buffer_unordered(ERRANDS_AT_ONCE).try_collect().await?;
        Ok(left.into_iter().flatten().collect())
    }

    async fn prefetch_images(&self, id: ArticleId) -> Result<()> {
        let reading = self.open_article(id).await?;
        for url in page::image_urls(&reading.blocks) {
            match self.image_file(url, reading.source.clone(), Some(Kind::Prefetch)).await {
                Err(Error::Request { failure, .. }) if !is_passing(&failure) => {}
                fetched => drop(fetched?),
            }
        }
        Ok(())
    }
}
