//! Giving a subscription a new address, which the user types or its site names.

use std::sync::Arc;

use url::Url;

use super::{
    Address, Change, Changes, Choice, FeedEdit, Lookup, Preview, keepers::refuse_if_served,
    lookup::Seeker,
};
use crate::{
    engine::{
        address::Typed,
        error::{Error, Result},
        profile::Secrets,
        rows::subscribed_feed,
        runtime::Runtime,
    },
    fetch::Login,
    model::{Failure, Feed, FeedId, SharingFacts, SiteSearch, address_key},
    schedule,
};

#[derive(Clone)]
pub struct Mending {
    runtime: Runtime,
    secrets: Secrets,
    changes: Changes,
}

impl Mending {
    pub(in crate::engine) fn new(runtime: &Runtime, secrets: &Secrets, changes: &Changes) -> Self {
        Self { runtime: runtime.clone(), secrets: secrets.clone(), changes: changes.clone() }
    }

    async fn feed(&self, id: FeedId) -> Result<Feed> {
        self.runtime
            .read(move |db| {
                let feed = subscribed_feed(db, id)?;
                refuse_if_served(db, &feed).map(|()| feed)
            })
            .await
    }

    async fn seeker(&self, feed: &Feed) -> Result<Seeker> {
        let login = match self.secrets.login(feed).await {
            // The server will then ask for it.
            Err(Error::Password(_)) => None,
            login => login?,
        };
        Ok(Seeker { feed: Some(feed.id), login: login.map(|login| (feed.url.clone(), login)) })
    }

    /// The feed's own login goes only where it may follow a redirect.
    pub async fn look_up(&self, id: FeedId, address: &str, login: Option<Login>) -> Result<Lookup> {
        self.secrets.allow_prompt();
        self.seeker(&self.feed(id).await?).await?.look_up(&self.runtime, address, login).await
    }

    /// What the feed's site now names in its place. No address is guessed.
    pub async fn look_again(&self, id: FeedId) -> Result<Lookup> {
        let feed = self.feed(id).await?;
        let site = Typed::from(feed.site_url.clone().ok_or(Error::NoSite)?);
        let is_own = |url: &Url| address_key(url) == address_key(&feed.url);
        let seeker = self.seeker(&feed).await?;
        let mut choice = match seeker.explore(&self.runtime, site, Some(feed.url.clone())).await? {
            Lookup::Feed(preview) if is_own(&preview.url) => return Err(Error::SameAddress),
            Lookup::Choice(choice) => Choice::clone(&choice),
            found @ Lookup::Feed(_) => return Ok(found),
        };
        let (was_named, host) =
            (choice.feeds.iter().any(|link| is_own(&link.url)), choice.page.url.host());
        // A blogroll names other people's feeds.
        choice.feeds.retain(|link| {
            !link.is_of_comments()
                && !is_own(&link.url)
                && (link.is_declared || link.url.host() == host)
        });
        match choice.feeds.len() {
            _ if was_named && feed.polling.failures == 0 => Err(Error::SameAddress),
            0 if was_named => Err(Error::SameAddress),
            0 => Err(Error::NoFeedOnPage),
            1 => choice.fetch(&self.runtime, 0).await.map(Lookup::Feed),
            _ => Ok(Lookup::Choice(Arc::new(choice))),
        }
    }

    /// Makes no request, and can be undone.
    pub async fn readdress(&self, id: FeedId, preview: Arc<Preview>) -> Result<()> {
        let feed = self.feed(id).await?;
        let is_same_host = feed.url.host() == preview.url.host();
        // The feed's XSAF key is made of its site's address.
        let kept_site = feed.site_url.clone().filter(|_| is_same_host);
        let address = Address {
            url: preview.url.clone(),
            site: kept_site.or(preview.site().cloned()).or(feed.site_url.clone()),
            listed_by: preview.named_by.clone(),
            user: preview.login.as_ref().map(|login| login.user.clone()),
            sharing: SharingFacts {
                had_login: feed.sharing.had_login || feed.login.is_some(),
                evidence: preview.sharing.evidence.clone().or(feed.sharing.evidence.clone()),
                former_urls: [&feed.sharing.former_urls[..], std::slice::from_ref(&feed.url)]
                    .concat(),
                ..preview.sharing.clone()
            },
        };
        let mut edits = vec![FeedEdit::Address(Box::new(address))];
        // The user agreed to share the old address, which says nothing about a secret in the new one.
        if feed.options.public && !preview.sharing_reason(None).is_shared() {
            edits.push(FeedEdit::InferPrivacy);
        }
        if let Some(login) = &preview.login {
            // Before the claim, since the keyring may wait for the user.
            self.secrets
                .store(&Feed { url: preview.url.clone(), ..feed }, login.password.clone())
                .await?;
        }
        // Keeps a round from asking for what the preview has just brought.
        let _claim = self.runtime.profile().claim(&format!("feed-{id}")).await?;
        self.changes.make(Change::edit(&[id], &edits)).await?;
        let now = self.runtime.now();
        self.runtime.write(move |db| preview.store(db, &subscribed_feed(db, id)?, now)).await
    }

    /// Looks once for each feed that has been lost for days or has stopped, and notes what it finds as an offer.
    pub async fn search_for_lost(&self) -> Result<()> {
        let lost = self.runtime.read_with_situation(|db, situation| {
            let mut lost = Vec::new();
            if !situation.settings.paused && situation.offline_until.is_none() {
                db.each_feed(|row| {
                    let feed = row.feed()?;
                    let is_wanted = schedule::wants_search(&feed.polling, situation.now);
                    lost.extend(
                        (is_wanted && !feed.options.paused && feed.site_url.is_some())
                            .then_some((feed.id, feed.polling)),
                    );
                    Ok(())
                })?;
            }
            Ok(lost)
        });
        for (id, polling) in lost.await? {
            let search = match self.look_again(id).await {
                // A site that has stopped often has a second feed, which is just as silent.
                Ok(Lookup::Feed(preview))
                    if polling.failures > 0 || preview.newest_post() > polling.newest_post =>
                {
                    SiteSearch::Found(preview.url.clone())
                }
                Err(Error::Request { failure, .. })
                    if failure.is_own_side() || matches!(failure, Failure::HostHeld { .. }) =>
                {
                    continue;
                }
                _ => SiteSearch::Fruitless,
            };
            self.runtime
                .write(move |db| {
                    if let Some(mut feed) =
                        db.feed(id)?.filter(|feed| schedule::is_broken(&feed.polling))
                    {
                        feed.polling.search = Some(search);
                        db.set_polling(id, &feed.polling)?;
                    }
                    Ok(())
                })
                .await?;
        }
        Ok(())
    }
}
