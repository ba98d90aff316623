//! Gives a subscription a new address, which the user types or the feed's site names.

use std::{collections::HashSet, sync::Arc};

use chrono::TimeDelta;
use url::Url;

use super::{
    Change, ChangeStep, Changes, FeedAddress, FeedChoice, FeedEdit, FeedPreview, FetchedPage,
    Lookup, account_links::refuse_if_synced, lookup::FeedFinder,
};
use crate::{
    engine::{
        address::TypedAddress,
        error::{Error, Result},
        rows::subscribed_feed,
        runtime::{Lock, Runtime},
        settings::Secrets,
    },
    exchange::sha1_hex,
    fetch::Login,
    model::{
        ArticleId, Failure, Feed, FeedFault, FeedId, Resource, SharingFacts, SiteSearch, Time,
        address_key,
    },
    schedule,
    store::Db,
};

/// A look for a new address that learned nothing is repeated after each of these numbers of days.
const DAYS_BETWEEN_LOOKS: [i64; 3] = [1, 4, 16];

#[derive(Clone)]
pub struct AddressRepair {
    runtime: Runtime,
    secrets: Secrets,
    changes: Changes,
}

impl AddressRepair {
    pub(in crate::engine) fn new(runtime: &Runtime, secrets: &Secrets, changes: &Changes) -> Self {
        Self { runtime: runtime.clone(), secrets: secrets.clone(), changes: changes.clone() }
    }

    async fn feed(&self, id: FeedId) -> Result<Feed> {
        self.runtime
            .read(move |db| {
                let feed = subscribed_feed(db, id)?;
                refuse_if_synced(db, &feed).map(|()| feed)
            })
            .await
    }

    async fn finder(&self, feed: &Feed) -> Result<FeedFinder> {
        let login = match self.secrets.login(feed).await {
            // The lookup goes on without the password, and a server that needs one will ask for it.
            Err(Error::Password(_)) => None,
            login => login?,
        };
        Ok(FeedFinder { feed: Some(feed.id), login: login.map(|login| (feed.url.clone(), login)) })
    }

    /// Looks for the feed at an address that the user typed. The feed's own login is sent only
    /// where it could follow a redirect.
    pub async fn look_up(&self, id: FeedId, address: &str, login: Option<Login>) -> Result<Lookup> {
        self.secrets.allow_prompt();
        self.finder(&self.feed(id).await?).await?.look_up(&self.runtime, address, login).await
    }

    /// Fetches the page that the subscription is to follow, which by default is at its own address.
    pub async fn fetch_page(
        &self,
        id: FeedId,
        address: Option<&str>,
        login: Option<Login>,
    ) -> Result<Arc<FetchedPage>> {
        self.secrets.allow_prompt();
        let feed = self.feed(id).await?;
        let address = address.unwrap_or(feed.url.as_str());
        // The address guard still judges the page by the list that named it, as at every check.
        let is_own = TypedAddress::parse(address)?.url == feed.url;
        let named_by = feed.listed_by.clone().filter(|_| is_own);
        self.finder(&feed).await?.fetch_page(&self.runtime, address, login, named_by).await
    }

    /// Looks for the feed that the feed's site now names in its place. No address is guessed.
    pub async fn search_site(&self, id: FeedId) -> Result<Lookup> {
        let feed = self.feed(id).await?;
        // A followed page is its own site, and only its own address follows it when it moves.
        let site = if feed.is_page() { Some(feed.url.clone()) } else { feed.site_url.clone() };
        let site = TypedAddress::from(site.ok_or(Error::NoSite)?);
        let is_own = |url: &Url| address_key(url) == address_key(&feed.url);
        let finder = self.finder(&feed).await?;
        let mut choice = match finder.explore(&self.runtime, site, Some(feed.url.clone())).await? {
            Lookup::Feed(preview) if is_own(&preview.url) && !feed.is_page() => {
                return Err(Error::SameAddress);
            }
            Lookup::Choice(choice) => FeedChoice::clone(&choice),
            Lookup::Page(_) => return Err(Error::NoFeedOnPage),
            found @ Lookup::Feed(_) => return Ok(found),
        };
        let was_named = choice.feeds.iter().any(|link| is_own(&link.url));
        choice
            .feeds
            .retain(|link| link.may_be_main_feed_of(&choice.page.url) && !is_own(&link.url));
        match choice.feeds.len() {
            _ if was_named && feed.polling.failures == 0 => Err(Error::SameAddress),
            0 if was_named => Err(Error::SameAddress),
            0 => Err(Error::NoFeedOnPage),
            1 => choice.fetch(&self.runtime, 0).await.map(Lookup::Feed),
            _ => Ok(Lookup::Choice(Arc::new(choice))),
        }
    }

    /// Moves the feed to the previewed address. This makes no request, and can be undone.
    pub async fn readdress(&self, id: FeedId, preview: Arc<FeedPreview>) -> Result<()> {
        let feed = self.feed(id).await?;
        let is_same_host = feed.url.host() == preview.url.host();
        // The site's address is kept while the host stays the same, because the feed's XSAF key is
        // made of it.
        let kept_site = if is_same_host { feed.site_url.clone() } else { None };
        let is_same_page = preview.page.is_some() && preview.url == feed.url;
        let listed_by = if is_same_page { &feed.listed_by } else { &preview.named_by };
        let mut page = preview.page.clone();
        // Choosing the list again declines no feed that has come with a redesign.
        if is_same_page && let (Some(page), Some(before)) = (&mut page, &feed.options.page) {
            page.declined_feeds.clone_from(&before.declined_feeds);
        }
        let address = FeedAddress {
            url: preview.url.clone(),
            site: kept_site.or(preview.site().cloned()).or(feed.site_url.clone()),
            listed_by: listed_by.clone(),
            user: preview.login.as_ref().map(|login| login.user.clone()),
            sharing: sharing_at_new_address(&feed, &preview, self.runtime.now()),
            page,
        };
        let mut edits = vec![FeedEdit::Address(Box::new(address))];
        // The user agreed to share the old address, which says nothing about a secret in the new one.
        if feed.options.public && !preview.sharing_reason(None).is_shared() {
            edits.push(FeedEdit::InferPrivacy);
        }
        if let Some(login) = &preview.login {
            // The password is stored before the feed's lock is taken, because the keyring may wait
            // for the user.
            self.secrets
                .store(&Feed { url: preview.url.clone(), ..feed }, login.password.clone())
                .await?;
        }
        // The lock keeps a round from requesting what the preview has just brought.
        let _lock = self.runtime.profile().lock(Lock::Feed(id)).await?;
        let change = self.changes.submit(ChangeStep::Do(Change::edit(&[id], &edits)), None).await?;
        let has_chosen_list = change.is_some() && preview.page.is_some();
        let now = self.runtime.now();
        let brought = self.runtime.write(move |db| store_preview(db, id, &preview, now)).await?;
        if has_chosen_list {
            self.changes.note_brought(id, brought).await;
        }
        Ok(())
    }

    /// Searches once on the site of each feed that has been lost for days or has stopped, and
    /// stores any address that it finds as an offer to the user.
    pub async fn search_for_lost(&self) -> Result<()> {
        let lost = self.runtime.read_with_context(|db, context| {
            let mut lost = Vec::new();
            if !context.settings.paused && context.offline_until.is_none() {
                db.each_feed(|feed| {
                    let is_wanted = schedule::needs_site_search(&feed.polling, context.now);
                    if is_wanted
                        && !feed.is_page()
                        && !feed.options.paused
                        && feed.site_url.is_some()
                    {
                        lost.push(feed);
                    }
                })?;
            }
            Ok(lost)
        });
        for feed in lost.await? {
            let id = feed.id;
            let key = looks_key(&feed);
            let wanted = key.clone();
            let looks = self.runtime.read(move |db| Ok(db.resource(&wanted)?)).await?;
            let looks = looks.unwrap_or_default();
            let now = self.runtime.now();
            if !is_look_due(&looks, now) {
                continue;
            }
            let may_repeat = (looks.failures as usize) < DAYS_BETWEEN_LOOKS.len();
            let search = match self.search_site(id).await {
                Ok(Lookup::Feed(preview)) => {
                    if feed.polling.failures > 0 || self.is_successor(&feed, &preview).await? {
                        SiteSearch::Found(preview.url.clone())
                    } else {
                        SiteSearch::NothingFound
                    }
                }
                // A look that reached no server, as just after waking, is not the one look.
                Err(Error::Request { failure, .. })
                    if failure.is_proxy_or_portal()
                        || failure.may_be_offline()
                        || matches!(failure, Failure::HostHeld { .. }) =>
                {
                    continue;
                }
                Err(error) if may_repeat && is_inconclusive(&error) => {
                    let failure = match error {
                        Error::Request { failure, .. } => failure,
                        _ => Failure::NotAFeed { fault: FeedFault::WebPage },
                    };
                    let failures = looks.failures + 1;
                    let looks =
                        Resource { asked_at: now, failures, failure: Some(failure), ..looks };
                    self.runtime.write(move |db| Ok(db.set_resource(&key, &looks)?)).await?;
                    continue;
                }
                _ => SiteSearch::NothingFound,
            };
            self.runtime
                .write(move |db| {
                    db.forget_resource(&key)?;
                    if let Some(mut feed) =
                        db.feed(id)?.filter(|feed| schedule::is_broken(&feed.polling))
                    {
                        feed.polling.site_search = Some(search);
                        db.set_polling(id, &feed.polling)?;
                    }
                    Ok(())
                })
                .await?;
        }
        Ok(())
    }

    /// Says whether the previewed feed carries on a feed that has stopped. A site often has other
    /// feeds, which are just as silent or are about something else. So it must have newer articles,
    /// and either the same title or one of the old feed's articles among its first few.
    async fn is_successor(&self, feed: &Feed, preview: &FeedPreview) -> Result<bool> {
        if preview.newest_post() <= feed.polling.newest_post {
            return Ok(false);
        }
        if preview.title == feed.title {
            return Ok(true);
        }
        let id = feed.id;
        let titles = preview.samples.clone();
        self.runtime
            .read(move |db| {
                for title in &titles {
                    if db.has_brought_title(id, title)? {
                        return Ok(true);
                    }
                }
                Ok(false)
            })
            .await
    }
}

/// Stores the previewed articles in the feed, and returns those that are new.
fn store_preview(
    db: Db<'_>,
    id: FeedId,
    preview: &FeedPreview,
    now: Time,
) -> Result<Vec<ArticleId>> {
    let known: HashSet<_> = db.identities(id)?.iter().map(|identity| identity.article).collect();
    preview.store(db, &subscribed_feed(db, id)?, now)?;
    let articles = db.identities(id)?.into_iter().map(|identity| identity.article);
    Ok(articles.filter(|article| !known.contains(article)).collect())
}

/// Returns the key of the record of the looks for this feed that have learned nothing.
fn looks_key(feed: &Feed) -> String {
    let name = format!("new address of {}", feed.url);
    sha1_hex(name.as_str())
}

fn is_look_due(looks: &Resource, now: Time) -> bool {
    let latest = (looks.failures as usize).checked_sub(1);
    let days = latest.and_then(|index| DAYS_BETWEEN_LOOKS.get(index));
    days.is_none_or(|days| (now - looks.asked_at).abs() >= TimeDelta::days(*days))
}

/// Says whether a later look may end differently. A page that names no feed may have been a
/// network's login page.
fn is_inconclusive(error: &Error) -> bool {
    match error {
        Error::Request { failure, .. } => {
            failure.may_be_network_fault() || matches!(failure.status(), Some(408 | 429 | 500..))
        }
        other => matches!(other, Error::NoFeedOnPage),
    }
}

/// Combines what is known of the feed with what the preview has shown of its new address.
fn sharing_at_new_address(feed: &Feed, preview: &FeedPreview, now: Time) -> SharingFacts {
    let mut facts = feed.sharing.clone();
    facts.note_end_of_access(feed, now);
    facts.had_login |= feed.login.is_some();
    // No farm has the archive of a page.
    if !feed.is_page() {
        facts.former_urls.push(feed.url.clone());
    }
    SharingFacts {
        evidence: preview.sharing.evidence.clone().or(facts.evidence),
        came_from_key: preview.sharing.came_from_key,
        blocked: preview.sharing.blocked,
        wants_login: false,
        login_unknown: false,
        // The user has replaced an address that no longer works, so farms need the new one.
        published: None,
        ..facts
    }
}
