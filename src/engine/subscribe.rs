//! Subscribing: one request gives both the preview and the first articles.

use std::sync::Arc;

use url::Url;

use super::{
    Engine, Error, Login, Result,
    address::Typed,
    check::{Document, Download, keeps_login_safe},
    commit::{Contact, Finished},
    ingest::list_date,
    now,
    overview::subscription,
};
use crate::{
    fetch::{Kind, Response},
    model::{Check, Failure, FeedFault, FeedId, Folder, Hints, ListedFeed, Pattern, Time},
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
    document: Document,
    at: Time,
    millis: u32,
    login: Option<Login>,
    named_by: Option<Url>,
}

#[derive(Debug, Clone)]
pub struct Subscribed {
    pub id: FeedId,
    pub title: String,
    pub articles: usize,
}

fn refuse_if_subscribed(db: Db<'_>, url: &Url) -> Result<()> {
    db.feed_at(url)?.map_or(Ok(()), |feed| Err(Error::AlreadySubscribed { title: feed.title }))
}

impl Engine {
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
            choice.page.login.clone().filter(|_| keeps_login_safe(&choice.page.url, &typed.url));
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
        self.survey(move |_, db, _| refuse_if_subscribed(db, &url)).await?;
        let named_by = from.as_ref().map(|choice| &choice.page.url);
        let (response, millis) = self.get_typed(&mut typed, Kind::Feed, named_by).await?;
        self.computing(move |engine| {
            let lookup = read_new(typed, from.as_deref(), response, millis)?;
            if let Lookup::Feed(preview) = &lookup {
                engine.0.store.read(|db| refuse_if_subscribed(db, &preview.url))?;
            }
            Ok(lookup)
        })
        .await
    }

    /// Makes no request.
    pub async fn subscribe(
        &self,
        preview: Arc<Preview>,
        title: Option<String>,
        folder: Folder,
    ) -> Result<Subscribed> {
        let engine = self.clone();
        self.reorganise(move |db| {
            refuse_if_subscribed(db, &preview.url)?;
            let title = title.as_deref().and_then(super::organise::typed_title);
            let listed = ListedFeed {
                url: preview.url.clone(),
                title,
                site_url: None,
                folder,
                site_type: None,
                key: None,
            };
            let new = NewFeed { listed: &listed, listed_by: preview.named_by.as_ref() };
            let id = engine.add_with_login(db, &new, preview.login.as_ref())?;
            let id = id.ok_or(Error::BadAddress)?;
            let feed = subscription(db, id)?;
            let (outcome, update) = preview.document.clone().compare(db, &feed)?;
            let check =
                Check { at: preview.at, millis: preview.millis, unconditional: true, outcome };
            let finished = Finished {
                feed: id,
                url: feed.url,
                check,
                update: Some(update),
                contact: Contact::Answered,
            };
            engine.store_checks(db, &[&finished])?;
            Ok(Subscribed { id, title: subscription(db, id)?.title, articles: preview.articles })
        })
        .await
    }
}

fn read_new(
    typed: Typed,
    from: Option<&Choice>,
    response: Response,
    millis: u32,
) -> Result<Lookup> {
    let Response { url, moved_to, cache, content } = response;
    let download = Download::of(content).map_err(Error::requesting(&typed.url))?;
    let mut document = match download.as_feed(&url, cache) {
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
    let url = moved_to
        .filter(|to| typed.login.is_none() || keeps_login_safe(&typed.url, to))
        .unwrap_or(typed.url);
    let at = now();
    let mut posts: Vec<Time> = parsed.entries.iter().map(|entry| list_date(entry, at)).collect();
    posts.sort_unstable();
    let titles = parsed.entries.iter().map(|entry| entry.title.clone());
    Ok(Lookup::Feed(Arc::new(Preview {
        title: parsed
            .title
            .clone()
            .unwrap_or_else(|| url.host_str().unwrap_or_default().to_owned()),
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
