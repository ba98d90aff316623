//! Reads the response of a followed page with its stored selector.

use url::Url;

use super::{Polling, pages::DocumentResult};
use crate::{
    engine::{
        download::Download,
        error::Result,
        ingest::{Document, FeedUpdate, storable_move},
        runtime::Runtime,
    },
    fetch::Response,
    model::{Entry, Failure, Feed, FeedId, FollowedPage, PageFault, ParsedFeed, SiteSearch},
    parse::{
        page::{self, ListingPage, PageLinks},
        parse_feed,
    },
    store::Db,
};

/// A list is compared with at most this many of the articles that the page had before.
const MOST_COMPARED: usize = 100;

/// Presents a page's list as a feed.
pub fn page_as_feed(
    page: &ListingPage,
    entries: Vec<Entry>,
    url: &Url,
    links: &PageLinks,
) -> ParsedFeed {
    ParsedFeed {
        title: page.title(),
        site_url: Some(url.clone()),
        icon_url: links.icon.clone(),
        entries,
        ..ParsedFeed::default()
    }
}

/// Returns the feeds that a page declares as its own.
pub fn declared_feeds(links: &PageLinks) -> impl Iterator<Item = &Url> {
    let declared = links.feeds.iter().filter(|link| link.is_declared && !link.is_of_comments());
    declared.map(|link| &link.url)
}

impl Polling {
    /// Returns what the page changes, and whether it has begun to declare a feed. A redesign often
    /// brings both a failure and a feed.
    pub(super) async fn read_page(
        &self,
        feed: &Feed,
        followed: &FollowedPage,
        response: Response,
    ) -> Result<(DocumentResult, SiteSearch)> {
        let feed = feed.clone();
        let followed = followed.clone();
        self.runtime.compute(move |runtime| read(runtime, &feed, &followed, response)).await
    }
}

fn read(
    runtime: &Runtime,
    feed: &Feed,
    followed: &FollowedPage,
    Response { url, moved_to, cache, content, status, .. }: Response,
) -> Result<(DocumentResult, SiteSearch)> {
    let download = match Download::of(content) {
        Ok(download) => download,
        Err(failure) => return Ok((Err(failure.into()), SiteSearch::NothingFound)),
    };
    let now = runtime.now();
    let charset = download.charset.as_deref();
    let links = page::discover(&download.bytes, charset, &url, &[]);
    let offer = declared_feeds(&links).find(|url| !followed.declined_feeds.contains(url));
    let search = offer.cloned().map_or(SiteSearch::NothingFound, SiteSearch::Declared);
    let page = ListingPage::parse(&download.bytes, charset, &url, now);
    let list = match page.list(&followed.selector) {
        Ok(list) => list,
        Err(fault) => {
            let Err(feed_fault) = parse_feed(&download.bytes, charset, &url) else {
                let failure = Failure::Page { fault: PageFault::IsFeed };
                return Ok((Err(failure.into()), SiteSearch::Declared(url)));
            };
            let not_a_feed = Failure::NotAFeed { fault: feed_fault };
            let bot_check = page::as_bot_check(&not_a_feed, status, &download.bytes, charset);
            return Ok((Err(bot_check.unwrap_or(Failure::Page { fault }).into()), search));
        }
    };
    let parsed = page_as_feed(&page, list.entries.clone(), &feed.url, &links);
    let document = Document::new(parsed, &download, &url, cache);
    let (fetched, update) = runtime.store().read(|db| document.compare(db, feed, now))?;
    // The user may have chosen a list of short labels, but then some of them are known.
    let has_history = feed.polling.last_success.is_some();
    let is_all_new = fetched.new == fetched.listed;
    let is_menu = list.resembles_menu && is_all_new && (has_history || list.is_in_menu);
    let mut is_replaced = false;
    if (is_all_new || list.lacks_main_part) && !feed.polling.has_changed_list {
        let earlier = runtime.store().read(|db| listed_links(db, feed.id))?;
        let is_remnant = list.lacks_main_part && list.entries.len() * 2 < earlier.len();
        is_replaced = is_remnant || is_all_new && list.is_unlike(&earlier);
    }
    if is_menu || is_replaced {
        return Ok((Err(Failure::Page { fault: PageFault::NoMatch }.into()), search));
    }
    let moved_to = storable_move(feed, moved_to);
    Ok((Ok((fetched, FeedUpdate { moved_to, ..update })), search))
}

/// Returns the links of the articles that the page had at its last good check.
fn listed_links(db: Db<'_>, feed: FeedId) -> Result<Vec<Url>> {
    let mut links = Vec::new();
    for identity in db.identities(feed)?.iter().filter(|it| it.listed).take(MOST_COMPARED) {
        links.extend(db.article(identity.article)?.and_then(|article| article.url));
    }
    Ok(links)
}
