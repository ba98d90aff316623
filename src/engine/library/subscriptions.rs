//! Subscribes to feeds, and manages their logins.

use std::sync::Arc;

use super::{
    Changes, FeedChoice,
    lookup::{FeedFinder, FeedPreview, FetchedPage, Lookup, refuse_if_subscribed},
    names,
    page_lookup::{PageLists, lists_on},
    store_passwords_first,
};
use crate::{
    engine::{
        error::{Error, Result},
        rows::subscribed_feed,
        runtime::Runtime,
        settings::{Secrets, Sharing},
    },
    fetch::Login,
    model::{Feed, FeedId, FeedOptions, Folder, ListedFeed, Time, normalized_title},
    store::{Db, NewFeed},
};

/// The title, folder and privacy that the user wants a new feed to have.
#[derive(Debug, Clone, Default)]
pub struct SubscribeOptions {
    /// The user's title for the feed. `None` follows the feed's own.
    pub title: Option<String>,
    pub folder: Folder,
    /// Whether the feed is left out of shared lists. `None` leaves the decision to Betimes.
    pub private: Option<bool>,
}

#[derive(Debug, Clone)]
pub struct Subscribed {
    pub id: FeedId,
    pub title: String,
    pub articles: usize,
}

#[derive(Clone)]
pub struct Subscriptions {
    runtime: Runtime,
    secrets: Secrets,
    sharing: Sharing,
    changes: Changes,
}

impl Subscriptions {
    pub(in crate::engine) fn new(
        runtime: &Runtime,
        secrets: &Secrets,
        sharing: &Sharing,
        changes: &Changes,
    ) -> Self {
        Self {
            runtime: runtime.clone(),
            secrets: secrets.clone(),
            sharing: sharing.clone(),
            changes: changes.clone(),
        }
    }

    /// Finds a feed by its id, its address, or an unambiguous part of its title.
    pub async fn find(&self, text: &str) -> Result<Feed> {
        let text = text.trim().to_owned();
        self.runtime.read(move |db| names::feed_called(db, &text)).await
    }

    /// Sets or removes the feed's login. A feed that loses its login still stays out of shared
    /// lists.
    pub async fn set_login(&self, id: FeedId, login: Option<Login>) -> Result<()> {
        let feed = self.runtime.read(move |db| subscribed_feed(db, id)).await?;
        // The password is stored first, and outside the transaction, because the keyring may wait
        // for the user.
        match &login {
            Some(login) => self.secrets.store(&feed, login.password.clone()).await?,
            None => self.secrets.forget(&feed).await?,
        }
        self.sharing
            .write(move |db| {
                let mut feed = subscribed_feed(db, id)?;
                feed.polling.password_trouble = None;
                db.set_polling(id, &feed.polling)?;
                Ok(db.set_login(id, login.as_ref().map(|login| login.user.as_str()))?)
            })
            .await
    }

    /// Looks for a feed at a feed's or a page's address. `login` is used unless the address holds
    /// one.
    pub async fn look_up(&self, address: &str, login: Option<Login>) -> Result<Lookup> {
        FeedFinder::default().look_up(&self.runtime, address, login).await
    }

    /// Fetches one of the feeds that a page offers.
    pub async fn choose(&self, choice: Arc<FeedChoice>, index: usize) -> Result<Arc<FeedPreview>> {
        choice.fetch(&self.runtime, index).await
    }

    /// Fetches the first of a page's feeds that works.
    pub async fn choose_first(&self, choice: Arc<FeedChoice>) -> Result<Arc<FeedPreview>> {
        choice.fetch_first(&self.runtime).await
    }

    /// Fetches a page in order to follow it, if its site's `robots.txt` allows that.
    pub async fn fetch_page(
        &self,
        address: &str,
        login: Option<Login>,
    ) -> Result<Arc<FetchedPage>> {
        FeedFinder::default().fetch_page(&self.runtime, address, login, None).await
    }

    /// Previews the page's lists of articles, or the one that `selector` finds. `own` is the
    /// subscription that is to get the list, if there is one already.
    pub async fn lists_on(
        &self,
        page: Arc<FetchedPage>,
        selector: Option<String>,
        own: Option<FeedId>,
    ) -> Result<PageLists> {
        lists_on(&self.runtime, page, selector, own).await
    }

    /// Subscribes to a previewed feed, and stores the preview's articles. This makes no request.
    pub async fn subscribe(
        &self,
        preview: Arc<FeedPreview>,
        filing: SubscribeOptions,
    ) -> Result<Subscribed> {
        self.secrets.forget_removed(vec![preview.url.clone()]).await?;
        let feeds = vec![(preview.url.clone(), preview.login.clone())];
        store_passwords_first(&self.runtime, &self.secrets, feeds).await?;
        let now = self.runtime.now();
        let subscribed = self.sharing.write(move |db| add(db, &preview, filing, now)).await?;
        self.changes.note_subscribed(vec![subscribed.id]);
        Ok(subscribed)
    }
}

fn add(
    db: Db<'_>,
    preview: &FeedPreview,
    filing: SubscribeOptions,
    now: Time,
) -> Result<Subscribed> {
    refuse_if_subscribed(db, &preview.url, None)?;
    let listed = ListedFeed {
        title: filing.title.as_deref().and_then(normalized_title),
        folder: filing.folder,
        private: filing.private == Some(true),
        public: filing.private == Some(false),
        ..ListedFeed::at(preview.url.clone())
    };
    let user = preview.login.as_ref().map(|login| login.user.as_str());
    let new = NewFeed { listed: &listed, listed_by: preview.named_by.as_ref(), user };
    let id = db.add_feed(&new, now)?.ok_or(Error::BadAddress)?;
    let options = subscribed_feed(db, id)?.options;
    db.set_options(id, &FeedOptions { page: preview.page.clone(), ..options })?;
    db.change_sharing(id, |facts| {
        facts.came_from_key |= preview.sharing.came_from_key;
        facts.evidence = preview.sharing.evidence.clone().or(facts.evidence.take());
    })?;
    preview.store(db, &subscribed_feed(db, id)?, now)?;
    let feed = subscribed_feed(db, id)?;
    Ok(Subscribed { id, title: feed.title, articles: preview.articles })
}
