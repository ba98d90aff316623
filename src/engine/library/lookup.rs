//! Finds the feed behind an address. One request gives both the preview and the first articles.

use std::sync::Arc;

use url::Url;

use super::{FeedChoice, predecessor::broken_feed_of_site};
use crate::{
    engine::{
        address::TypedAddress,
        download::Download,
        error::{Error, Result},
        ingest::{Document, list_date},
        polling::store_previewed,
        runtime::Runtime,
    },
    fetch::{HeaderLink, Login, RequestKind, Response, login_may_follow},
    model::{
        CacheLifetime, Check, Entry, Failure, Feed, FeedFault, FeedId, FollowedPage, Hints,
        Outcome, PostingPattern, SharingFacts, SharingReason, Time, decide_sharing, holds_secret,
        host_as_title, is_ordinary_address, title_without_secrets,
    },
    parse::{
        page::{self, FeedLink, LinkDeclaration, PageLinks},
        platform_feeds,
    },
    schedule,
    store::Db,
};

/// A lookup follows at most this many pages that redirect with a `<meta>` refresh.
const MOST_META_REFRESHES: usize = 2;

/// The result of looking for a feed at an address.
#[derive(Debug, Clone)]
pub enum Lookup {
    Feed(Arc<FeedPreview>),
    /// The address leads to several feeds.
    Choice(Arc<FeedChoice>),
    /// The address is a web page with no feed, which may still be followed.
    Page(Arc<FetchedPage>),
}

/// A web page that a lookup has fetched, kept whole so that it need not be requested again.
#[derive(Debug)]
pub struct FetchedPage {
    /// The address that was requested, with its login.
    pub(super) typed: TypedAddress,
    /// The address that answered, after every redirect.
    pub url: Url,
    /// The address at which the leading run of permanent redirects ended.
    pub(super) moved_to: Option<Url>,
    pub(super) download: Download,
    pub(super) cache: Option<CacheLifetime>,
    pub(super) at: Time,
    pub(super) millis: u32,
    pub(super) links: PageLinks,
    /// Whether neither a login nor an address with a key led to the page.
    pub(super) is_public: bool,
}

/// A feed that has been fetched, and not yet subscribed.
#[derive(Debug)]
pub struct FeedPreview {
    pub url: Url,
    pub title: String,
    pub articles: usize,
    pub bytes: u64,
    pub pattern: PostingPattern,
    pub hints: Hints,
    /// The titles of the first few articles.
    pub samples: Vec<String>,
    pub sharing: SharingFacts,
    /// The id and title of a broken subscription to the same site, which this feed could replace.
    pub replaces: Option<(FeedId, String)>,
    /// How the address is read, if it is a page that has no feed.
    pub page: Option<FollowedPage>,
    /// The page that the user gave, if it has no feed and this is its whole site's.
    pub instead_of: Option<Arc<FetchedPage>>,
    pub(super) login: Option<Login>,
    pub(super) named_by: Option<Url>,
    document: Document,
    at: Time,
    millis: u32,
}

impl FeedPreview {
    pub fn entries(&self) -> &[Entry] {
        &self.document.parsed.entries
    }

    pub fn newest_post(&self) -> Option<Time> {
        self.document.parsed.entries.iter().filter_map(|entry| entry.published).max()
    }

    /// Returns whether and why the feed would be shared, if the user made this choice about its
    /// privacy.
    pub fn sharing_reason(&self, private: Option<bool>) -> SharingReason {
        decide_sharing(&self.url, private, self.login.is_some(), &self.sharing)
    }

    pub fn drops_login_of(&self, feed: &Feed) -> bool {
        feed.login.is_some() && self.login.is_none()
    }

    /// Returns the site that the feed names as its own, or else the page that linked to the feed.
    pub(super) fn site(&self) -> Option<&Url> {
        self.document.parsed.site_url.as_ref().or(self.named_by.as_ref())
    }

    /// Stores the preview's request and articles as a check of `feed`.
    pub(super) fn store(&self, db: Db<'_>, feed: &Feed, now: Time) -> Result<()> {
        let (fetched, update) = self.document.clone().compare(db, feed, now)?;
        let outcome = Outcome::Fetched(fetched);
        let check = Check { at: self.at, millis: self.millis, unconditional: true, outcome };
        store_previewed(db, feed, check, update)
    }
}

pub(super) fn refuse_if_subscribed(db: Db<'_>, url: &Url, but: Option<FeedId>) -> Result<()> {
    let other = db.feed_at(url)?.filter(|feed| Some(feed.id) != but);
    other.map_or(Ok(()), |feed| Err(Error::AlreadySubscribed { title: feed.title }))
}

/// Looks for a feed on behalf of a subscription that needs a new address, or by default for a new
/// subscription.
#[derive(Debug, Clone, Default)]
pub(super) struct FeedFinder {
    /// The subscription that needs a new address.
    pub feed: Option<FeedId>,
    /// That subscription's login, with the address that the login is for.
    pub login: Option<(Url, Login)>,
}

pub(super) enum FeedOrPage {
    Feed(Box<FeedPreview>),
    Page(Box<FetchedPage>),
}

impl FeedFinder {
    pub async fn look_up(
        &self,
        runtime: &Runtime,
        address: &str,
        login: Option<Login>,
    ) -> Result<Lookup> {
        let mut typed = TypedAddress::parse_with_handles(address)?;
        typed.login = typed.login.or(login);
        match Box::pin(self.search(runtime, typed)).await? {
            Lookup::Choice(choice) if choice.feeds.len() == 1 && choice.instead_of.is_none() => {
                choice.fetch(runtime, 0).await.map(Lookup::Feed)
            }
            found => Ok(found),
        }
    }

    /// Tries the table of platforms, then the page itself, and then the page's site.
    async fn search(&self, runtime: &Runtime, typed: TypedAddress) -> Result<Lookup> {
        let routes = platform_feeds::routes(&typed.url);
        if !routes.is_empty() {
            return self.follow_routes(runtime, &typed, routes).await;
        }
        let page = match self.open(runtime, typed, None).await? {
            FeedOrPage::Feed(preview) => return Ok(Lookup::Feed(preview.into())),
            FeedOrPage::Page(page) => Arc::<FetchedPage>::from(page),
        };
        // A link shortener may have led to a platform.
        let routes = platform_feeds::routes(&page.url);
        if !routes.is_empty() {
            return self.follow_routes(runtime, &page.typed, routes).await;
        }
        // A subscription's address is not replaced by that of a feed which the user did not name.
        if self.feed.is_none()
            && page.links.feeds.iter().all(FeedLink::is_of_comments)
            && let Some(found) = self.site_feed(runtime, &page).await
        {
            return Ok(found);
        }
        Ok(self.feeds_on(page))
    }

    /// Returns the feed at an address, or the feeds that the page there links to. It guesses no
    /// address.
    pub async fn explore(
        &self,
        runtime: &Runtime,
        typed: TypedAddress,
        named_by: Option<Url>,
    ) -> Result<Lookup> {
        Ok(match self.open(runtime, typed, named_by).await? {
            FeedOrPage::Feed(preview) => Lookup::Feed(preview.into()),
            FeedOrPage::Page(page) => self.feeds_on(page.into()),
        })
    }

    fn feeds_on(&self, page: Arc<FetchedPage>) -> Lookup {
        if page.links.feeds.is_empty() {
            return Lookup::Page(page);
        }
        Lookup::Choice(Arc::new(FeedChoice::on_page(self, &page)))
    }

    /// Returns the feed or the page at an address. A page that names no feed and redirects with a
    /// `<meta>` refresh is followed.
    pub async fn open(
        &self,
        runtime: &Runtime,
        mut typed: TypedAddress,
        named_by: Option<Url>,
    ) -> Result<FeedOrPage> {
        let mut found = self.fetch(runtime, &mut typed, named_by, None).await?;
        for _ in 0..MOST_META_REFRESHES {
            let FeedOrPage::Page(page) = &found else { break };
            let Some(next) = page.links.refresh.clone() else { break };
            if !page.links.feeds.is_empty() {
                break;
            }
            let was_public = page.is_public;
            let named_by = Some(typed.url.clone());
            typed = typed.leading_to(next);
            found = self.fetch(runtime, &mut typed, named_by, None).await?;
            if let FeedOrPage::Page(page) = &mut found {
                page.is_public &= was_public;
            }
        }
        Ok(found)
    }

    pub async fn fetch(
        &self,
        runtime: &Runtime,
        typed: &mut TypedAddress,
        named_by: Option<Url>,
        icon: Option<Url>,
    ) -> Result<FeedOrPage> {
        let url = typed.url.clone();
        let own = self.feed;
        runtime.read(move |db| refuse_if_subscribed(db, &url, own)).await?;
        let known = self.login.clone().filter(|(home, _)| login_may_follow(home, &typed.url));
        typed.login = typed.login.take().or(known.map(|(_, login)| login));
        let (response, millis) =
            typed.get(runtime.fetcher(), RequestKind::Feed, named_by.as_ref()).await?;
        let typed = typed.clone();
        runtime
            .compute(move |runtime| {
                let mut seen = read(typed, response, millis, runtime.now())?;
                if let FeedOrPage::Feed(preview) = &mut seen {
                    let parsed = &mut preview.document.parsed;
                    parsed.icon_url = parsed.icon_url.take().or(icon);
                    preview.named_by = named_by;
                    runtime.store().read(|db| {
                        refuse_if_subscribed(db, &preview.url, own)?;
                        if own.is_none() {
                            preview.replaces =
                                broken_feed_of_site(db, preview)?.map(|feed| (feed.id, feed.title));
                        }
                        Result::Ok(())
                    })?;
                }
                Ok(seen)
            })
            .await
    }
}

pub(super) fn read(
    typed: TypedAddress,
    response: Response,
    millis: u32,
    at: Time,
) -> Result<FeedOrPage> {
    let Response { status, url, moved_to, cache, content, links, .. } = response;
    if platform_feeds::is_missing_subreddit(&typed.url, &url) {
        return Err(Error::Platform(platform_feeds::Unanswered::NothingNamed));
    }
    let download = Download::of(content).map_err(Error::requesting(&typed.url))?;
    let document = match Document::parse(&download, &url, cache.clone()) {
        Ok(document) => document,
        Err(failure) => {
            let declare = |HeaderLink { url, relation, media_type, title }| LinkDeclaration {
                url,
                relation,
                media_type,
                title,
            };
            let in_headers: Vec<_> = links.into_iter().map(declare).collect();
            let charset = download.charset.as_deref();
            if let Some(check) = page::as_bot_check(&failure, status, &download.bytes, charset) {
                return Err(Error::requesting(&typed.url)(check));
            }
            let links = page::discover(&download.bytes, charset, &url, &in_headers);
            let is_page = failure == Failure::NotAFeed { fault: FeedFault::WebPage };
            if !is_page && links.feeds.is_empty() && links.refresh.is_none() {
                return Err(Error::requesting(&typed.url)(failure));
            }
            let is_public = typed.login.is_none()
                && is_ordinary_address(&typed.url)
                && is_ordinary_address(&url);
            let page =
                FetchedPage { typed, url, moved_to, download, cache, at, millis, links, is_public };
            return Ok(FeedOrPage::Page(Box::new(page)));
        }
    };
    Ok(FeedOrPage::Feed(Box::new(preview(document, typed, moved_to, millis, at))))
}

pub(super) fn preview(
    document: Document,
    typed: TypedAddress,
    moved_to: Option<Url>,
    millis: u32,
    at: Time,
) -> FeedPreview {
    let typed_secret = holds_secret(&typed.url);
    let url = moved_to
        .filter(|to| typed.login.is_none() || login_may_follow(&typed.url, to))
        .unwrap_or(typed.url);

    let parsed = &document.parsed;
    let mut posts: Vec<Time> = parsed.entries.iter().map(|entry| list_date(entry, at)).collect();
    posts.sort_unstable();
    let titles = parsed.entries.iter().map(|entry| entry.title.clone());
    FeedPreview {
        title: parsed.title.as_deref().map_or_else(
            || host_as_title(&url).to_owned(),
            |title| title_without_secrets(title, &url),
        ),
        sharing: SharingFacts {
            came_from_key: typed_secret && !holds_secret(&url),
            blocked: parsed.hints.blocked,
            ..SharingFacts::default()
        },
        url,
        articles: parsed.entries.len(),
        pattern: schedule::posting_pattern(
            &posts[posts.len().saturating_sub(schedule::POSTS_NEEDED)..],
            at,
        ),
        hints: parsed.hints.clone(),
        samples: titles.filter(|title| !title.is_empty()).take(3).collect(),
        bytes: document.bytes,
        document,
        at,
        millis,
        login: typed.login,
        named_by: None,
        replaces: None,
        instead_of: None,
        page: None,
    }
}
