//! Subscribing: one request gives both the preview and the first articles.

use std::sync::Arc;

use url::Url;

use super::{Changes, names};
use crate::{
    engine::{
        address::Typed,
        download::Download,
        error::{Error, Result},
        polling::{Document, list_date, store_first_check},
        profile::{Secrets, Sharing},
        rows::subscribed_feed,
        runtime::Runtime,
    },
    fetch::{Kind, Login, Response, login_may_follow},
    model::{
        Check, Failure, Feed, FeedFault, FeedId, FeedOptions, Folder, Hints, ListedFeed, Outcome,
        Pattern, Time, holds_secret, typed_title,
    },
    parse::page::{self, FeedLink},
    schedule,
    store::{Db, NewFeed},
};

#[derive(Debug, Clone)]
pub enum Lookup {
    Feed(Arc<Preview>),
    /// A page that links to several feeds.
    Choice(Arc<Choice>),
}

#[derive(Debug)]
pub struct Choice {
    /// The page's main feed first.
    pub feeds: Vec<FeedLink>,
    page: Typed,
    icon: Option<Url>,
}

/// A feed that has been fetched, and not yet subscribed.
#[derive(Debug)]
pub struct Preview {
    pub url: Url,
    pub title: String,
    pub articles: usize,
    pub bytes: u64,
    pub pattern: Pattern,
    pub hints: Hints,
    /// The titles of the first few articles.
    pub samples: Vec<String>,
    /// The address, or one that led to it, seems to be for this reader alone.
    pub holds_secret: bool,
    document: Document,
    at: Time,
    millis: u32,
    login: Option<Login>,
    named_by: Option<Url>,
}

/// How the user wants a new feed to be filed.
#[derive(Debug, Clone, Default)]
pub struct Filing {
    /// `None` follows the feed's own.
    pub title: Option<String>,
    pub folder: Folder,
    /// `None` leaves it to the address: one that seems to hold a secret is private.
    pub private: Option<bool>,
}

#[derive(Debug, Clone)]
pub struct Subscribed {
    pub id: FeedId,
    pub title: String,
    pub articles: usize,
    pub is_private: bool,
}

fn refuse_if_subscribed(db: Db<'_>, url: &Url) -> Result<()> {
    db.feed_at(url)?.map_or(Ok(()), |feed| Err(Error::AlreadySubscribed { title: feed.title }))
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

    /// By id, by address, or by an unambiguous part of its title.
    pub async fn find(&self, text: &str) -> Result<Feed> {
        let text = text.trim().to_owned();
        self.runtime.read(move |db| names::feed_called(db, &text)).await
    }

    /// A feed that loses its login stays out of shared lists, by becoming private.
    pub async fn set_login(&self, id: FeedId, login: Option<Login>) -> Result<()> {
        // First, and outside the transaction, since the keyring may wait for the user.
        match &login {
            Some(login) => self.secrets.store(id, login.password.clone()).await?,
            None => {
                let feed = self.runtime.read(move |db| subscribed_feed(db, id)).await?;
                self.secrets.forget(&feed).await?;
            }
        }
        self.sharing
            .write(move |db| {
                let mut feed = subscribed_feed(db, id)?;
                if login.is_none() && feed.login.is_some() {
                    db.set_options(id, &FeedOptions { private: true, ..feed.options })?;
                }
                feed.polling.password_trouble = None;
                db.set_polling(id, &feed.polling)?;
                Ok(db.set_login(id, login.as_ref().map(|login| login.user.as_str()))?)
            })
            .await
    }

    /// Takes a feed's address or a page's. `login` is used unless the address holds one.
    pub async fn look_up(&self, address: &str, login: Option<Login>) -> Result<Lookup> {
        let mut typed = Typed::parse(address)?;
        typed.login = typed.login.or(login);
        match self.fetch_new(typed, None).await? {
            Lookup::Choice(choice) if choice.feeds.len() == 1 => {
                self.choose(choice, 0).await.map(Lookup::Feed)
            }
            found => Ok(found),
        }
    }

    /// Fetches one of the feeds that a page offers.
    pub async fn choose(&self, choice: Arc<Choice>, index: usize) -> Result<Arc<Preview>> {
        let link = choice.feeds.get(index).ok_or(Error::NoFeedOnPage)?;
        let mut typed = Typed::from(link.url.clone());
        typed.login =
            choice.page.login.clone().filter(|_| login_may_follow(&choice.page.url, &typed.url));
        let failure = Failure::NotAFeed { fault: FeedFault::WebPage };
        let another_page = Error::requesting(&typed.url)(failure);
        match self.fetch_new(typed, Some(choice)).await {
            Ok(Lookup::Feed(preview)) => Ok(preview),
            Ok(Lookup::Choice(_)) | Err(Error::NoFeedOnPage) => Err(another_page),
            Err(error) => Err(error),
        }
    }

    async fn fetch_new(&self, mut typed: Typed, from: Option<Arc<Choice>>) -> Result<Lookup> {
        let url = typed.url.clone();
        self.runtime.read(move |db| refuse_if_subscribed(db, &url)).await?;
        let named_by = from.as_ref().map(|choice| &choice.page.url);
        let (response, millis) = typed.get(self.runtime.fetcher(), Kind::Feed, named_by).await?;
        self.runtime
            .compute(move |runtime| {
                let lookup = read_new(typed, from.as_deref(), response, millis, runtime.now())?;
                if let Lookup::Feed(preview) = &lookup {
                    runtime.store().read(|db| refuse_if_subscribed(db, &preview.url))?;
                }
                Ok(lookup)
            })
            .await
    }

    /// Makes no request.
    pub async fn subscribe(&self, preview: Arc<Preview>, filing: Filing) -> Result<Subscribed> {
        self.secrets.forget_removed(vec![preview.url.clone()]).await?;
        let (now, login) = (self.runtime.now(), preview.login.clone());
        let subscribed = self.sharing.write(move |db| add(db, &preview, filing, now)).await?;
        self.changes.note_subscribed(vec![subscribed.id]);
        if let Some(login) = login {
            self.secrets.store(subscribed.id, login.password).await?;
        }
        Ok(subscribed)
    }
}

fn add(db: Db<'_>, preview: &Preview, filing: Filing, now: Time) -> Result<Subscribed> {
    refuse_if_subscribed(db, &preview.url)?;
    let listed = ListedFeed {
        title: filing.title.as_deref().and_then(typed_title),
        folder: filing.folder,
        private: filing.private.unwrap_or(preview.holds_secret),
        ..ListedFeed::at(preview.url.clone())
    };
    let user = preview.login.as_ref().map(|login| login.user.as_str());
    let new = NewFeed { listed: &listed, listed_by: preview.named_by.as_ref(), user };
    let id = db.add_feed(&new, now)?.ok_or(Error::BadAddress)?;
    let feed = subscribed_feed(db, id)?;
    let (fetched, update) = preview.document.clone().compare(db, &feed, now)?;
    let check = Check {
        at: preview.at,
        millis: preview.millis,
        unconditional: true,
        outcome: Outcome::Fetched(fetched),
    };
    store_first_check(db, &feed, check, update)?;
    let Feed { title, options, .. } = subscribed_feed(db, id)?;
    Ok(Subscribed { id, title, articles: preview.articles, is_private: options.private })
}

fn read_new(
    typed: Typed,
    from: Option<&Choice>,
    response: Response,
    millis: u32,
    at: Time,
) -> Result<Lookup> {
    let Response { url, moved_to, cache, content } = response;
    let download = Download::of(content).map_err(Error::requesting(&typed.url))?;
    let mut document = match Document::parse(&download, &url, cache) {
        Ok(document) => document,
        Err(failure) => {
            let found = page::discover(&download.bytes, download.charset.as_deref(), &url);
            return match failure {
                _ if !found.feeds.is_empty() => Ok(Lookup::Choice(Arc::new(Choice {
                    feeds: found.feeds,
                    page: typed,
                    icon: found.icon,
                }))),
                Failure::NotAFeed { fault: FeedFault::WebPage } => Err(Error::NoFeedOnPage),
                _ => Err(Error::requesting(&typed.url)(failure)),
            };
        }
    };
    let parsed = &mut document.parsed;
    parsed.icon_url = parsed.icon_url.take().or_else(|| from?.icon.clone());
    let typed_secret = holds_secret(&typed.url);
    let url = moved_to
        .filter(|to| typed.login.is_none() || login_may_follow(&typed.url, to))
        .unwrap_or(typed.url);

    let mut posts: Vec<Time> = parsed.entries.iter().map(|entry| list_date(entry, at)).collect();
    posts.sort_unstable();
    let titles = parsed.entries.iter().map(|entry| entry.title.clone());
    Ok(Lookup::Feed(Arc::new(Preview {
        title: parsed
            .title
            .clone()
            .unwrap_or_else(|| url.host_str().unwrap_or_default().to_owned()),
        holds_secret: typed_secret || holds_secret(&url),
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
        named_by: from.map(|choice| choice.page.url.clone()),
    })))
}
