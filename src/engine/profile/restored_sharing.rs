//! Keeping a restore from publishing what has been withheld since the backup was made.

use std::{collections::HashMap, fs};

use super::sharing::{feeds_to_share, list_copies};
use crate::{
    engine::{error::Result, runtime::Profile},
    exchange,
    model::{Feed, FeedOptions, SharingFacts, address_key},
    store::{self, Db},
};

/// How each feed stood before a restore, by the keys of all its known addresses.
pub(super) struct SharedBefore(HashMap<String, Standing>);

#[derive(Clone)]
struct Standing {
    /// What the user had said about its being private.
    privacy: Option<bool>,
    facts: Option<SharingFacts>,
    is_withheld: bool,
    was_published: bool,
}

impl SharedBefore {
    pub fn in_profile(profile: &Profile) -> Self {
        let stored = store::read_as_it_is(&profile.database(), |db| Ok(Self::read(db)));
        stored.ok().and_then(Result::ok).unwrap_or_else(|| Self::in_newest_copy(profile))
    }

    fn read(db: Db<'_>) -> Result<Self> {
        let (published, mut standings) = (published_feeds(db)?, HashMap::new());
        for feed in db.feeds()? {
            let standing = Standing {
                privacy: feed.options.privacy(),
                facts: Some(feed.sharing.clone()),
                is_withheld: !feed.is_shareable(),
                was_published: published.binary_search_by_key(&feed.id, |feed| feed.id).is_ok(),
            };
            let replaced = feed.sharing.former_urls.iter().map(address_key);
            for key in db.addresses_moved_from(feed.id)?.into_iter().chain(replaced) {
                standings.entry(key).or_insert_with(|| standing.clone());
            }
            standings.insert(address_key(&feed.url), standing);
        }
        Ok(Self(standings))
    }

    /// Where the database is damaged, the newest copy of the list still has the private marks.
    fn in_newest_copy(profile: &Profile) -> Self {
        let copy = list_copies(profile).pop().and_then(|copy| fs::read(copy).ok());
        let list = copy.and_then(|bytes| exchange::read_list(&bytes, None).ok());
        let standings = list.into_iter().flat_map(|list| list.feeds).map(|entry| {
            let standing = Standing {
                privacy: (entry.private || entry.public).then_some(entry.private),
                facts: None,
                is_withheld: entry.private,
                was_published: !entry.private,
            };
            (address_key(&entry.url), standing)
        });
        Self(standings.collect())
    }

    /// Gives the titles that it keeps out of the backup's lists, and those that the backup newly
    /// publishes.
    pub fn carry_over(&self, backup: Db<'_>) -> Result<(Vec<String>, Vec<String>)> {
        let mut kept_private = Vec::new();
        for mut feed in backup.feeds()? {
            let Some(before) = self.0.get(&address_key(&feed.url)) else { continue };
            let published = before.facts.as_ref().and_then(|facts| facts.published.clone());
            feed.sharing.published = published.or(feed.sharing.published);
            if before.is_withheld && feed.is_shareable() {
                feed.options.set_privacy(before.privacy);
                feed.sharing = before.facts.clone().unwrap_or(feed.sharing);
                // What withheld it may be a later address or login, which the backup lacks.
                let private = feed.options.private || feed.is_shareable();
                backup.set_options(feed.id, &FeedOptions { private, ..feed.options })?;
                kept_private.push(feed.title);
            }
            backup.change_sharing(feed.id, |facts| *facts = feed.sharing)?;
        }
        let is_new = |feed: &Feed| {
            self.0.get(&address_key(&feed.url)).is_none_or(|before| !before.was_published)
        };
        let published = published_feeds(backup)?.into_iter().filter(is_new);
        Ok((kept_private, published.map(|feed| feed.title).collect()))
    }
}

/// The feeds in the share file or the served list, by id.
fn published_feeds(db: Db<'_>) -> Result<Vec<Feed>> {
    let settings = db.settings()?;
    let mut feeds = feeds_to_share(db, settings.share_folder.as_ref())?;
    feeds.retain(|feed| settings.is_sharing() && feed.is_shareable());
    Ok(feeds)
}
