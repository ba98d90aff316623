//! Fetches the main text of an article's own page, and of its further pages.

use std::sync::Arc;

use url::Url;

use super::{
    Media,
    resources::{FetchedResource, end_offline},
};
use crate::{
    engine::{
        error::{Error, Result},
        ingest,
        polling::robots_permission,
        rows::stored_article,
    },
    fetch::{HttpRequest, RequestKind, login_may_follow, service_of},
    model::{Article, ArticleId, Failure, Feed, FullTextFault, Time},
    parse::page::{ExtractedPage, FeedArticle, PageFile},
    store::{Db, ProfileKey},
};

/// At most this many pages are fetched after an article's first. The text links to the rest.
const MOST_FURTHER_PAGES: usize = 5;
/// What looks like a network's login page this many times in a row is the site's own.
const MOST_OTHER_PAGES: u32 = 3;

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
    pub async fn toggle_full_text(&self, id: ArticleId) -> Result<()> {
        if self.runtime.write(move |db| Ok(db.toggle_full_text(id)?)).await? {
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
        let (article, feed, own_html) = self
            .runtime
            .read(move |db| {
                let article = stored_article(db, id)?;
                let feed = db.source(article.headline.feed_id)?.ok_or(Error::NoSuchArticle(id))?;
                Ok((article, feed, db.html_from_feed(id)?.unwrap_or_default()))
            })
            .await?;
        let fault = match self.text_of_pages(&article, &feed, own_html, cause).await {
            Ok(html) => {
                let store = move |db: Db<'_>| ingest::store_full_text(db, &article, &html);
                let is_stored = self.runtime.write(store).await?;
                return if is_stored { Ok(()) } else { Err(Error::PageShortened) };
            }
            Err(Error::NoFullText(_)) if article.is_full_text => return Err(Error::PageShortened),
            Err(Error::NoFullText(fault)) => fault,
            Err(Error::Request { failure: Failure::Challenge { .. }, .. })
                if !article.is_full_text =>
            {
                FullTextFault::BotCheck
            }
            Err(error) => return Err(error),
        };
        // Nobody waits for a text that is fetched ahead, so the reason is kept for the reader.
        if cause == FullTextCause::Prefetch {
            self.runtime.write(move |db| Ok(db.set_full_text_fault(id, fault)?)).await?;
        }
        Err(Error::NoFullText(fault))
    }

    /// Fetches the article's pages, and returns their text if it is better than `own_html`.
    async fn text_of_pages(
        &self,
        article: &Article,
        feed: &Feed,
        own_html: String,
        cause: FullTextCause,
    ) -> Result<String> {
        let url = article.url.clone().ok_or(Error::NoArticleLink)?;
        // An episode's link may be its sound, which is too large to fetch just to see that.
        if article
            .body
            .enclosures
            .iter()
            .any(|file| file.url == url && (file.is_audio() || file.is_video()))
        {
            return Err(Error::NoFullText(FullTextFault::NotAPage));
        }
        let title = article.headline.title.clone();
        let link = url.clone();
        let own = self.runtime.compute(move |_| FeedArticle::new(&title, link, own_html)).await;
        let own = Arc::new(own);
        let mut page = self.first_page(&own, url, feed, cause).await?;
        for _ in 0..MOST_FURTHER_PAGES {
            let Some(next) = page.next.clone().filter(|next| next.is_numbered) else { break };
            let request = self.page_request(next.url, feed, cause).await?;
            let resource = self.tracked_resource(request.url.as_str()).await;
            let Ok(fetched) = resource.fetch(request).await else { break };
            let appending = self.runtime.compute(move |_| {
                let result = page.append(page_file(&fetched));
                (page, result)
            });
            let (longer, result) = appending.await;
            page = longer;
            if result.is_err() {
                break;
            }
        }
        self.runtime.compute(move |_| own.full_text(&page)).await.map_err(Error::NoFullText)
    }

    /// Fetches the page at the article's link, and makes sure that it is the article's.
    async fn first_page(
        &self,
        own: &Arc<FeedArticle>,
        url: Url,
        feed: &Feed,
        cause: FullTextCause,
    ) -> Result<ExtractedPage> {
        let request = self.page_request(url.clone(), feed, cause).await?;
        let mut tracked_resource = self.tracked_resource(url.as_str()).await;
        if cause == FullTextCause::Asked {
            tracked_resource.skip_back_off();
        }
        let fetched =
            tracked_resource.clone().fetch(request).await.map_err(Error::requesting(&url))?;
        let has_moved = fetched.has_moved;
        let has_left_site = service_of(&fetched.url) != service_of(&url);
        let is_offline = self
            .runtime
            .read(|db| Ok(db.value::<Time>(ProfileKey::OfflineUntil)?.is_some()))
            .await?;
        let own = Arc::clone(own);
        let judging = self.runtime.compute(move |_| {
            let page = ExtractedPage::read(page_file(&fetched))?;
            Ok((own.is_subject_of(&page), own.check_first_page(&page).map(|()| page)))
        });
        let (is_match, page) = judging.await.map_err(Error::NoFullText)?;
        let fault = page.as_ref().err().copied();
        // A network's login page neither asks for consent nor checks for bots.
        let is_sites_wall = !is_offline
            && matches!(fault, Some(FullTextFault::ConsentPage | FullTextFault::BotCheck));
        if !has_moved && !is_sites_wall && is_login_page(is_match, has_left_site, is_offline) {
            if !is_offline && tracked_resource.resource.failures >= MOST_OTHER_PAGES {
                return Err(Error::NoFullText(fault.unwrap_or(FullTextFault::LoginPage)));
            }
            tracked_resource.note_other_page().await;
            return Err(Error::OtherPage);
        }
        let page = page.map_err(Error::NoFullText)?;
        if is_match == Some(true) && !has_left_site {
            end_offline(&self.runtime).await;
        }
        Ok(page)
    }

    async fn page_request(
        &self,
        url: Url,
        feed: &Feed,
        cause: FullTextCause,
    ) -> Result<HttpRequest> {
        let login =
            if login_may_follow(&feed.url, &url) { self.secrets.login(feed).await? } else { None };
        let named_by = Some(feed.url.clone());
        // What the user asks for is a visit like a browser's, and needs no permission.
        let permission = (feed.is_page() && cause == FullTextCause::Prefetch)
            .then(|| robots_permission(&self.runtime, feed.url.clone()));
        Ok(HttpRequest { login, named_by, permission, ..HttpRequest::new(url, RequestKind::Page) })
    }
}

fn page_file(FetchedResource { url, download, .. }: &FetchedResource) -> PageFile<'_> {
    PageFile {
        bytes: &download.bytes,
        media_type: download.media_type.as_deref(),
        charset: download.charset.as_deref(),
        url,
    }
}

/// Says whether a page is probably a network's login page, which comes by a redirect to another
/// site or while nothing else can be reached.
fn is_login_page(is_match: Option<bool>, has_left_site: bool, is_offline: bool) -> bool {
    match is_match {
        Some(true) => false,
        Some(false) => has_left_site || is_offline,
        None => has_left_site && is_offline,
    }
}
