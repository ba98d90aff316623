//! Stores the articles of an import.
//!
//! They are stored before their feeds are subscribed, under rows that count as removed. So no check
//! can run in between, and an import that is interrupted leaves nothing in sight but stars.

use std::collections::{HashMap, HashSet};

use url::Url;

use super::ImportedArticles;
use crate::{
    engine::{
        error::Result,
        ingest::{CopyPlacer, Placed, arrival},
        runtime::Runtime,
    },
    exchange::ExternalItem,
    fetch::Login,
    model::{ArticleId, Entry, Feed, FeedId, ListedFeed, Mark, RuleSet, address_key, holds_secret},
    store::{Arrival, Db, NewFeed},
};

/// An import stores this many articles in each transaction.
const ARTICLES_AT_ONCE: usize = 500;
/// The address of the feed for an article that names neither its feed nor its page. It is never
/// requested.
const PLACEHOLDER_FEED: &str = "https://starred.invalid/";

/// The counts of the articles that an import has stored.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct ArticleCounts {
    /// The number of articles that were not here before.
    pub articles: usize,
    /// The number of articles that had no star here before.
    pub starred: usize,
}

struct ArticleImport<'a> {
    runtime: &'a Runtime,
    subscribed: Vec<Feed>,
    /// The address keys of the feeds that the import is about to subscribe.
    chosen: &'a HashSet<String>,
    all_read: bool,
    /// The feeds that articles go under, by address key, each with whether it is subscribed.
    feeds_by_address: HashMap<String, (FeedId, bool)>,
    placer: CopyPlacer,
    /// The stored articles that already stand for an imported one, and so cannot match a second.
    taken: HashSet<ArticleId>,
    count: ArticleCounts,
}

impl ImportedArticles {
    /// Stores the file's articles. Of a feed that is neither subscribed nor `chosen`, only starred
    /// and tagged articles are kept. This function blocks, so call it off the async threads.
    pub fn store_articles(
        &self,
        runtime: &Runtime,
        chosen: &HashSet<String>,
        all_read: bool,
    ) -> Result<ArticleCounts> {
        let subscribed = runtime.store().read(|db| Result::Ok(db.feeds()?))?;
        let feeds_by_address =
            subscribed.iter().map(|feed| (address_key(&feed.url), (feed.id, true))).collect();
        let mut import = ArticleImport {
            runtime,
            subscribed,
            chosen,
            all_read,
            feeds_by_address,
            placer: CopyPlacer::default(),
            taken: HashSet::new(),
            count: ArticleCounts::default(),
        };
        let mut batch = Vec::new();
        self.each(|item| {
            batch.push(item);
            if batch.len() < ARTICLES_AT_ONCE {
                Ok(())
            } else {
                import.store(std::mem::take(&mut batch))
            }
        })?;
        import.store(batch)?;
        Ok(import.count)
    }
}

impl ArticleImport<'_> {
    fn store(&mut self, items: Vec<ExternalItem>) -> Result<()> {
        let store = self.runtime.store();
        let now = self.runtime.now();
        let feeds_by_address = store.write(|db| {
            items.iter().map(|item| self.destination(db, item)).collect::<Result<Vec<_>>>()
        })?;
        let mut copies = Vec::<(FeedId, Arrival)>::new();
        let mut marks = Vec::new();
        for (mut item, destination) in items.into_iter().zip(feeds_by_address) {
            let Some((feed, _)) = destination else { continue };
            // No rules are applied, because the user has already sorted these articles by hand.
            let mut arrival =
                arrival(&RuleSet::new([]), feed, std::mem::take(&mut item.entry), now)?;
            arrival.marks.read = item.read || self.all_read;
            arrival.marks.starred = item.starred;
            arrival.marks.tags.clone_from(&item.tags);
            marks.push(item);
            copies.push((feed, arrival));
        }
        store.write(|db| {
            let placed = self.placer.place(db, copies, |id| self.taken.contains(&id), now)?;
            for (placed, item) in placed.iter().zip(&marks) {
                self.apply_marks(db, *placed, item)?;
            }
            let ids: Vec<ArticleId> = placed.into_iter().filter_map(Placed::article).collect();
            db.keep_as_history(&ids)?;
            db.hide_if_feed_is_removed(&ids)?;
            self.taken.extend(ids);
            Result::Ok(())
        })?;
        Ok(())
    }

    fn apply_marks(&mut self, db: Db<'_>, placed: Placed, item: &ExternalItem) -> Result<()> {
        match placed {
            // The purged article leaves a trace, which keeps the first fetch from bringing it back.
            Placed::Added(id) if item.is_purged => db.purge_deleted(id)?,
            Placed::Added(_) => {
                self.count.articles += 1;
                self.count.starred += usize::from(item.starred);
            }
            Placed::Found(id) => {
                if item.read {
                    db.set_marks(&[id], Mark::Read(true))?;
                }
                self.count.starred += usize::from(item.starred && db.star_even_if_removed(id)?);
                for tag in &item.tags {
                    db.tag_even_if_removed(id, tag)?;
                }
            }
            Placed::Purged => {}
        }
        Ok(())
    }

    /// Returns the feed that the item goes under, and whether that feed is subscribed. `None`
    /// leaves the item out.
    fn destination(&mut self, db: Db<'_>, item: &ExternalItem) -> Result<Option<(FeedId, bool)>> {
        let is_kept = item.starred || !item.tags.is_empty();
        let mut source = match &item.source {
            Some(source) => source.clone(),
            None if !is_kept => return Ok(None),
            None => match self.guess_source(db, &item.entry)? {
                Some(source) => source,
                None => return Ok(None),
            },
        };
        source.private |= Login::take_from(&mut source.url).is_some() || holds_secret(&source.url);
        source.site_url.as_mut().map(Login::take_from);
        let key = address_key(&source.url);
        if !self.feeds_by_address.contains_key(&key)
            && let Some(feed) = db.feed_at(&source.url)?
        {
            self.feeds_by_address.insert(key.clone(), (feed.id, true));
        }
        let known = self.feeds_by_address.get(&key).copied();
        if !is_kept
            && !self.chosen.contains(&key)
            && !known.is_some_and(|(_, is_subscribed)| is_subscribed)
        {
            return Ok(None);
        } else if known.is_some() {
            return Ok(known);
        }
        let now = self.runtime.now();
        let id = match db.removed_feed_at(&source.url)? {
            Some(feed) => Some(feed.id),
            None => db.add_feed(&NewFeed { listed: &source, listed_by: None, user: None }, now)?,
        };
        let Some(id) = id else { return Ok(None) };
        db.remove_feed(id, now)?;
        self.feeds_by_address.insert(key, (id, false));
        Ok(Some((id, false)))
    }

    /// Guesses the feed of an article that names none. It is the feed that has the article already,
    /// or else the one feed of the article's site, or else that site itself.
    fn guess_source(&self, db: Db<'_>, entry: &Entry) -> Result<Option<ListedFeed>> {
        let holder = entry
            .published
            .map(|date| db.feed_with_article(&entry.title, date))
            .transpose()?
            .flatten();
        if let Some(feed) = holder.map(|id| db.source(id)).transpose()?.flatten() {
            return Ok(Some(feed.listed()));
        }
        let Some(link) = &entry.url else {
            return Ok(Url::parse(PLACEHOLDER_FEED).ok().map(ListedFeed::at));
        };
        let page = format!("{}/", address_key(link));
        let has_page = |feed: &&Feed| {
            feed.site_url
                .as_ref()
                .is_some_and(|site| page.starts_with(&format!("{}/", address_key(site))))
        };
        Ok(match &self.subscribed.iter().filter(has_page).collect::<Vec<_>>()[..] {
            [only] => Some(only.listed()),
            _ => link.join("/").ok().map(ListedFeed::at),
        })
    }
}
