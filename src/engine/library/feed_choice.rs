//! Holds the several feeds that one address leads to, and fetches the one that is chosen.

use std::sync::Arc;

use url::Url;

use super::{
    lookup::{FeedFinder, FeedOrPage, FeedPreview, FetchedPage},
    platform_lookup::channel_feed,
};
use crate::{
    engine::{
        address::TypedAddress,
        error::{Error, Result},
        runtime::Runtime,
    },
    model::{EvidenceSource, Failure, FeedFault, PublicEvidence},
    parse::{page::FeedLink, platform_feeds::FeedScope},
};

/// When a page's first feed is dead, at most this many of its feeds are considered in all.
const MOST_FEEDS_TRIED: usize = 5;

/// The feeds that a page or a platform offers, for the user to choose from.
#[derive(Debug, Clone)]
pub struct FeedChoice {
    /// The page's feeds, with its main feed first.
    pub feeds: Vec<FeedLink>,
    pub(super) page: TypedAddress,
    /// Whether anyone can open the page, which is so if neither a login nor an address with a key
    /// led to it.
    pub(super) is_public: bool,
    /// The preview of the first feed, if that has been fetched to see that it is the likeliest.
    pub first: Option<Arc<FeedPreview>>,
    /// The page that the user gave, if it has no feed and these are its whole site's.
    pub instead_of: Option<Arc<FetchedPage>>,
    icon: Option<Url>,
    finder: FeedFinder,
}

impl FeedChoice {
    pub(super) fn new(
        finder: &FeedFinder,
        feeds: Vec<FeedLink>,
        page: TypedAddress,
        is_public: bool,
    ) -> Self {
        let finder = finder.clone();
        Self { feeds, page, is_public, first: None, instead_of: None, icon: None, finder }
    }

    pub(super) fn on_page(finder: &FeedFinder, page: &FetchedPage) -> Self {
        let choice =
            Self::new(finder, page.links.feeds.clone(), page.typed.clone(), page.is_public);
        Self { icon: page.links.icon.clone(), ..choice }
    }

    pub(super) async fn fetch(&self, runtime: &Runtime, index: usize) -> Result<Arc<FeedPreview>> {
        if let (0, Some(preview)) = (index, &self.first) {
            return Ok(Arc::clone(preview));
        }
        let link = self.feeds.get(index).ok_or(Error::NoFeedOnPage)?;
        let mut typed = self.page.leading_to(link.url.clone());
        if link.scope == Some(FeedScope::ChannelOfVideo) {
            typed = Box::pin(channel_feed(runtime, &typed)).await?;
        }
        let named_by = Some(self.page.url.clone());
        let icon = self.icon.clone();
        match self.finder.fetch(runtime, &mut typed, named_by, icon).await? {
            FeedOrPage::Feed(mut preview) => {
                if self.is_public && link.is_declared {
                    let evidence = PublicEvidence { source: EvidenceSource::Page, url: typed.url };
                    preview.sharing.evidence = Some(Box::new(evidence));
                    preview.sharing.came_from_key = false;
                }
                preview.instead_of.clone_from(&self.instead_of);
                Ok(preview.into())
            }
            FeedOrPage::Page(_) => {
                Err(Error::requesting(&typed.url)(Failure::NotAFeed { fault: FeedFault::WebPage }))
            }
        }
    }

    /// Fetches the first of the page's feeds that works, but never falls back on a feed of
    /// comments. If none works, the error is that of the first.
    pub(super) async fn fetch_first(&self, runtime: &Runtime) -> Result<Arc<FeedPreview>> {
        let is_dead = |error: &Error| match error {
            Error::Request { failure, .. } => {
                failure.status() != Some(401) && !failure.is_proxy_or_portal()
            }
            _ => false,
        };
        let first = self.fetch(runtime, 0).await;
        if first.as_ref().is_err_and(is_dead) {
            let others = self.feeds.iter().enumerate().take(MOST_FEEDS_TRIED).skip(1);
            for (index, _) in others.filter(|(_, link)| !link.is_of_comments()) {
                match self.fetch(runtime, index).await {
                    Err(error) if is_dead(&error) => {}
                    other => return other,
                }
            }
        }
        first
    }
}
