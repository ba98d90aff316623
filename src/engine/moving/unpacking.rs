//! Storing the articles of an import.
//!
//! They go in before their feeds are subscribed, under rows that count as removed. So no check
//! can come between them, and an import that is interrupted leaves nothing in sight but stars.

use std::collections::{HashMap, HashSet};

use url::Url;

use super::Belongings;
use crate::{
    engine::{
        error::Result,
        library::{Placed, place_copies},
        polling::arrival,
        runtime::{Event, Runtime},
    },
    exchange::Item,
    fetch::Login,
    model::{ArticleId, Entry, Feed, FeedId, ListedFeed, Mark, RuleSet, address_key, holds_secret},
    store::{Arrival, Db, NewFeed},
};

const ARTICLES_AT_ONCE: usize = 500;
/// For an article that names neither its feed nor its page. It is never requested.
const NOWHERE: &str = "https://starred.invalid/";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Unpacked {
    /// Those that were not here.
    pub articles: usize,
    /// Those that had no star here.
    pub starred: usize,
}

struct Unpacking<'a> {
    runtime: &'a Runtime,
    subscribed: Vec<Feed>,
    /// By address, the feeds that the import is about to subscribe.
    chosen: &'a HashSet<String>,
    all_read: bool,
    /// By address, each with whether it is subscribed.
    homes: HashMap<String, (FeedId, bool)>,
    taken: HashSet<ArticleId>,
    count: Unpacked,
}

impl Belongings {
    /// Blocks. Of a feed that is neither subscribed nor `chosen`, only starred articles are kept.
    pub fn unpack(
        &self,
        runtime: &Runtime,
        chosen: &HashSet<String>,
        all_read: bool,
    ) -> Result<Unpacked> {
        let subscribed = runtime.store().read(|db| Result::Ok(db.feeds()?))?;
        let homes =
            subscribed.iter().map(|feed| (address_key(&feed.url), (feed.id, true))).collect();
        let mut unpacking = Unpacking {
            runtime,
            subscribed,
            chosen,
            all_read,
            homes,
            taken: HashSet::new(),
            count: Unpacked::default(),
        };
        let mut batch = Vec::new();
        self.each(|item| {
            batch.push(item);
            if batch.len() < ARTICLES_AT_ONCE {
                Ok(())
            } else {
                unpacking.store(std::mem::take(&mut batch))
            }
        })?;
        unpacking.store(batch)?;
        Ok(unpacking.count)
    }
}

impl Unpacking<'_> {
    fn store(&mut self, items: Vec<Item>) -> Result<()> {
        let (store, now) = (self.runtime.store(), self.runtime.now());
        let homes = store
            .write(|db| items.iter().map(|item| self.home(db, item)).collect::<Result<Vec<_>>>())?;
        let (mut copies, mut marks) = (Vec::<(FeedId, Arrival)>::new(), Vec::new());
        for (item, (feed, is_subscribed)) in
            items.into_iter().zip(homes).filter_map(|(item, home)| Some((item, home?)))
        {
            // Rules are for what arrives, and these have been sorted by hand.
            let mut arrival = arrival(&RuleSet::new([]), feed, item.entry, now)?;
            (arrival.marks.read, arrival.marks.starred) =
                (item.read || self.all_read, item.starred);
            marks.push((feed, is_subscribed, item.read, item.starred, item.is_purged));
            copies.push((feed, arrival));
        }
        store.write(|db| {
            let placed = place_copies(db, copies, |id| self.taken.contains(&id), now)?;
            let mut shelved = HashSet::new();
            for (placed, (feed, is_subscribed, read, starred, is_purged)) in
                placed.into_iter().zip(marks)
            {
                self.taken.extend(placed.article());
                match placed {
                    // Its trace keeps the first fetch from bringing it back.
                    Placed::Added(id) if is_purged => db.purge_expired(&[id])?,
                    Placed::Added(_) => {
                        self.count.articles += 1;
                        self.count.starred += usize::from(starred);
                    }
                    Placed::Found(id) => {
                        db.set_marks(read.then_some(id).as_slice(), Mark::Read(true))?;
                        self.count.starred += usize::from(starred && db.star_even_if_removed(id)?);
                    }
                    Placed::Purged => {}
                }
                shelved.extend((!is_subscribed).then_some(feed));
            }
            shelved.into_iter().try_for_each(|feed| db.remove_feed(feed, now))?;
            Result::Ok(())
        })?;
        self.runtime.emit(Event::Changed);
        Ok(())
    }

    /// The feed that the item goes under, and whether that is subscribed. `None` leaves it out.
    fn home(&mut self, db: Db<'_>, item: &Item) -> Result<Option<(FeedId, bool)>> {
        let mut source = match &item.source {
            Some(source) => source.clone(),
            None if !item.starred => return Ok(None),
            None => match self.guess_source(db, &item.entry)? {
                Some(source) => source,
                None => return Ok(None),
            },
        };
        source.private |= Login::take_from(&mut source.url).is_some() || holds_secret(&source.url);
        source.site_url.as_mut().map(Login::take_from);
        let key = address_key(&source.url);
        if !self.homes.contains_key(&key)
            && let Some(feed) = db.feed_at(&source.url)?
        {
            self.homes.insert(key.clone(), (feed.id, true));
        }
        let known = self.homes.get(&key).copied();
        if !item.starred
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
        self.homes.insert(key, (id, false));
        Ok(Some((id, false)))
    }

    /// The feed that has the article already, or else the one feed of its site, or else that site.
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
            return Ok(Url::parse(NOWHERE).ok().map(ListedFeed::at));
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
