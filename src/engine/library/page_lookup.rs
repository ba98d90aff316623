//! Finds the lists of articles on a page that has no feed, and previews each as a feed.

use std::sync::Arc;

use url::Url;

use super::lookup::{
    FeedFinder, FeedOrPage, FeedPreview, FetchedPage, preview, read, refuse_if_subscribed,
};
use crate::{
    engine::{
        address::TypedAddress,
        error::{Error, Result},
        ingest::Document,
        polling::{declared_feeds, page_as_feed, robots_permission},
        runtime::Runtime,
    },
    fetch::{Login, RequestKind, login_may_follow},
    model::{Failure, FeedId, FollowedPage, PageFault, address_key},
    parse::{
        page::{ArticleList, ListingPage},
        platform_feeds,
    },
};

/// The lists of articles on a page, with the likeliest first. There is at least one.
pub type PageLists = Vec<Arc<FeedPreview>>;

impl FeedPreview {
    /// Says whether an ordinary page led to the feed, so that the user may want that page instead.
    pub fn is_from_page(&self) -> bool {
        self.named_by.as_ref().is_some_and(|page| platform_feeds::routes(page).is_empty())
    }
}

impl Error {
    /// Says whether the page at `address` answered, and it was a feed named there that failed. The
    /// user may then want to follow the page.
    pub fn is_of_feed_on(&self, address: &str) -> bool {
        let (Self::Request { url, .. }, Ok(page)) = (self, TypedAddress::parse(address)) else {
            return false;
        };
        !self.wants_login()
            && address_key(url) != address_key(&page.url)
            && platform_feeds::routes(&page.url).is_empty()
    }
}

impl FetchedPage {
    pub fn has_feeds(&self) -> bool {
        !self.links.feeds.is_empty()
    }
}

impl FeedFinder {
    /// Fetches a page that is to be followed, whether or not it has a feed. `named_by` is the list
    /// that named the address, unless the user typed it.
    pub async fn fetch_page(
        &self,
        runtime: &Runtime,
        address: &str,
        login: Option<Login>,
        named_by: Option<Url>,
    ) -> Result<Arc<FetchedPage>> {
        let mut typed = TypedAddress::parse(address)?;
        let url = typed.url.clone();
        let own = self.feed;
        runtime.read(move |db| refuse_if_subscribed(db, &url, own)).await?;
        let known = self.login.clone().filter(|(home, _)| login_may_follow(home, &typed.url));
        typed.login = typed.login.take().or(login).or(known.map(|(_, login)| login));
        let origin = named_by.as_ref().unwrap_or(&typed.url);
        let permission = Some(robots_permission(runtime, origin.clone()));
        let (response, millis) = typed
            .get_if_permitted(runtime.fetcher(), RequestKind::Feed, named_by.as_ref(), permission)
            .await?;
        let url = typed.url.clone();
        match runtime.compute(move |runtime| read(typed, response, millis, runtime.now())).await? {
            FeedOrPage::Page(page) => Ok(page.into()),
            FeedOrPage::Feed(_) => {
                Err(Error::requesting(&url)(Failure::Page { fault: PageFault::IsFeed }))
            }
        }
    }
}

/// Returns the list that `selector` finds, or else those that the page seems to have. `own` is the
/// subscription that is to get the list, if there is one already.
pub(super) async fn lists_on(
    runtime: &Runtime,
    page: Arc<FetchedPage>,
    selector: Option<String>,
    own: Option<FeedId>,
) -> Result<PageLists> {
    // A search for feeds has fetched the page without asking, but following it needs permission.
    let permission = robots_permission(runtime, page.typed.url.clone());
    for url in [&page.typed.url, &page.url] {
        permission(url.clone()).await.map_err(Error::requesting(url))?;
    }
    let find = move |runtime: &Runtime| {
        let charset = page.download.charset.as_deref();
        let listing = ListingPage::parse(&page.download.bytes, charset, &page.url, page.at);
        let lists = match &selector {
            Some(selector) => listing.list(selector.trim()).map(|list| vec![list]),
            None => listing.lists(),
        };
        let lists = lists.map_err(|fault| match (fault, selector) {
            (PageFault::NoMatch, Some(selector)) => Error::SelectorFindsNothing(selector),
            (fault, _) => Error::requesting(&page.typed.url)(Failure::Page { fault }),
        })?;
        let previews: PageLists =
            lists.into_iter().map(|list| Arc::new(preview_list(&page, &listing, list))).collect();
        runtime.store().read(|db| refuse_if_subscribed(db, &previews[0].url, own))?;
        Ok(previews)
    };
    runtime.compute(find).await
}

fn preview_list(page: &FetchedPage, listing: &ListingPage, list: ArticleList) -> FeedPreview {
    let site = page.moved_to.as_ref().unwrap_or(&page.typed.url);
    let parsed = page_as_feed(listing, list.entries, site, &page.links);
    let document = Document::new(parsed, &page.download, &page.url, page.cache.clone());
    let declined_feeds = declared_feeds(&page.links).cloned().collect();
    let mut found =
        preview(document, page.typed.clone(), page.moved_to.clone(), page.millis, page.at);
    found.page = Some(FollowedPage { selector: list.selector, declined_feeds });
    found
}
