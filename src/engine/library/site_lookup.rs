//! Looks for the site's feed when a page names none of its own: on the home page that the page
//! links to, and then at the one address that is usual for its software.

use std::sync::Arc;

use url::Url;

use super::{
    FeedChoice,
    lookup::{FeedFinder, FeedOrPage, FetchedPage, Lookup},
};
use crate::{
    engine::{error::Error, runtime::Runtime},
    model::address_key,
    parse::page::{FeedLink, as_folder},
};

impl FeedFinder {
    /// Returns the feed of the page's site. A request that fails here is no error, since the user did
    /// not ask for that address.
    pub(super) async fn site_feed(
        &self,
        runtime: &Runtime,
        page: &Arc<FetchedPage>,
    ) -> Option<Lookup> {
        let site = &page.links.site;
        let mut software = site.usual_feed.zip(site.blog_folder.clone());
        for url in &site.homes {
            let typed = page.typed.leading_to(url.clone());
            let home = match self.open(runtime, typed, Some(page.typed.url.clone())).await {
                Ok(FeedOrPage::Page(home)) => home,
                Err(Error::Request { failure, .. }) if !failure.may_have_moved() => return None,
                Ok(FeedOrPage::Feed(_)) | Err(_) => continue,
            };
            let mut choice = FeedChoice::on_page(self, &home);
            choice.feeds.retain(|link| link.may_be_main_feed_of(&home.url));
            if !choice.feeds.is_empty() {
                // What led to the home page may have been a login or a key.
                choice.is_public &= page.is_public;
                choice.instead_of = Some(Arc::clone(page));
                return settle(runtime, choice).await;
            }
            // The outermost page that the same software made is that software's home.
            let known = software.as_ref().map(|(feed, _)| *feed).or(site.usual_feed);
            if let Some(feed) = home.links.site.usual_feed
                && known.is_none_or(|known| known == feed)
            {
                software = Some((feed, as_folder(&home.url)));
            }
        }
        let (feed, home) = software.or_else(|| site.usual_feed.zip(assumed_home(page)))?;
        let link = FeedLink::at(home.join(feed).ok()?);
        let mut choice = FeedChoice::on_page(self, page);
        choice.feeds = vec![link];
        if address_key(&home) != address_key(&as_folder(&page.url)) || page.url.query().is_some() {
            choice.instead_of = Some(Arc::clone(page));
        }
        settle(runtime, choice).await
    }
}

/// Returns the outermost home page that the page links to, or else the root of its host.
fn assumed_home(page: &FetchedPage) -> Option<Url> {
    page.links.site.homes.last().map(as_folder).or_else(|| page.url.join("/").ok())
}

/// Fetches the choice's feed if it has only one, and returns `None` if that is dead.
async fn settle(runtime: &Runtime, choice: FeedChoice) -> Option<Lookup> {
    if choice.feeds.len() == 1 {
        match choice.fetch(runtime, 0).await {
            Ok(preview) => return Some(Lookup::Feed(preview)),
            // The choice is still offered, since the user may have come for the page itself.
            Err(Error::AlreadySubscribed { .. }) => {}
            Err(_) => return None,
        }
    }
    Some(Lookup::Choice(Arc::new(choice)))
}
