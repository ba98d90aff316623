//! Fetches the main text of an article's own page.

use super::{Media, resources::FetchedResource};
use crate::{
    engine::{
        error::{Error, Result},
        ingest,
        rows::stored_article,
    },
    fetch::{Kind, Request, login_may_follow},
    model::ArticleId,
    parse::{html_to_text, page},
    store::Db,
};

/// The reason why an article's page is fetched.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum FullTextCause {
    /// The user has asked for the text, so no back-off holds the request.
    Asked,
    /// The text is fetched in advance, because the feed is set to have full text.
    Prefetch,
}

impl Media {
    /// Switches between the feed's own text and the full text, which is fetched the first time.
    pub async fn switch_text(&self, id: ArticleId) -> Result<()> {
        if self.runtime.write(move |db| Ok(db.switch_text(id)?)).await? {
            return Ok(());
        }
        self.fetch_full_text(id).await
    }

    /// Stores the main text of the article's page as its body. After a failure the feed's own text
    /// stays.
    pub async fn fetch_full_text(&self, id: ArticleId) -> Result<()> {
        self.take_full_text(id, FullTextCause::Asked).await
    }

    pub(super) async fn take_full_text(&self, id: ArticleId, cause: FullTextCause) -> Result<()> {
        let (article, feed) = self
            .runtime
            .read(move |db| {
                let article = stored_article(db, id)?;
                let feed = db.source(article.headline.feed_id)?.ok_or(Error::NoSuchArticle(id))?;
                Ok((article, feed))
            })
            .await?;
        let url = article.url.clone().ok_or(Error::NoArticleLink)?;
        let login =
            if login_may_follow(&feed.url, &url) { self.secrets.login(&feed).await? } else { None };
        let request = Request { login, named_by: Some(feed.url), ..Request::new(url, Kind::Page) };
        let asked = request.url.clone();
        let mut tracked_resource = self.tracked_resource(asked.as_str()).await;
        if cause == FullTextCause::Asked {
            tracked_resource.skip_back_off();
        }
        let FetchedResource { url, download: page } =
            tracked_resource.fetch(request).await.map_err(Error::requesting(&asked))?;
        let (html, text) = self
            .runtime
            .compute(move |_| {
                let html = page::main_text(&page.bytes, page.charset.as_deref(), &url);
                let html = html.ok_or(Error::NoMainText)?;
                let text = html_to_text(&html);
                Result::Ok((html, text))
            })
            .await?;
        let store = move |db: Db<'_>| ingest::store_full_text(db, &article, &html, &text);
        if self.runtime.write(store).await? { Ok(()) } else { Err(Error::PageShortened) }
    }
}
