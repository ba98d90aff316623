//! Keeps a restore from publishing feeds that have been withheld since the backup was made.

use std::{collections::HashMap, fs};

use crate::{
    engine::{
        error::Result,
        runtime::Profile,
        settings::{feeds_to_share, list_copies},
    },
    exchange,
    model::{Feed, FeedOptions, Settings, SharingFacts, address_key},
    store::{self, Db},
};

/// What was shared before a restore.
pub(super) struct SharedBefore {
    /// Each feed is here under the keys of all its known addresses.
    feeds: HashMap<String, FeedSharing>,
    /// A profile that is new or damaged has no settings that could overrule the backup's.
    settings: Option<Settings>,
}

#[derive(Clone)]
struct FeedSharing {
    /// The user's own choice of whether the feed is private, if they made one.
    privacy: Option<bool>,
    facts: Option<SharingFacts>,
    is_withheld: bool,
    was_published: bool,
}

impl SharedBefore {
    pub fn in_profile(profile: &Profile) -> Self {
        let stored = store::read_without_migrating(&profile.database(), |db| Ok(Self::read(db)));
        stored.ok().and_then(Result::ok).unwrap_or_else(|| Self::in_newest_copy(profile))
    }

    fn read(db: Db<'_>) -> Result<Self> {
        let published = published_feeds(db)?;
        let mut by_address = HashMap::new();
        for feed in db.feeds()? {
            let sharing = FeedSharing {
                privacy: feed.options.is_marked_private(),
                facts: Some(feed.sharing.clone()),
                is_withheld: !feed.privacy_reason().is_shared(),
                was_published: published.binary_search_by_key(&feed.id, |feed| feed.id).is_ok(),
            };
            let replaced = feed.sharing.former_urls.iter().map(address_key);
            for key in db.addresses_moved_from(feed.id)?.into_iter().chain(replaced) {
                by_address.entry(key).or_insert_with(|| sharing.clone());
            }
            by_address.insert(address_key(&feed.url), sharing);
        }
        let settings = if by_address.is_empty() { None } else { Some(db.settings()?) };
        Ok(Self { feeds: by_address, settings })
    }

    /// Reads the newest copy of the subscription list, which still has the private marks when the
    /// database is damaged.
    fn in_newest_copy(profile: &Profile) -> Self {
        let copy = list_copies(profile).pop().and_then(|copy| fs::read(copy).ok());
        let list = copy.and_then(|bytes| exchange::read_list(&bytes, None).ok());
        let by_address = list.into_iter().flat_map(|list| list.feeds).map(|entry| {
            let sharing = FeedSharing {
                privacy: entry.is_marked_private(),
                facts: None,
                is_withheld: entry.private,
                was_published: !entry.private,
            };
            (address_key(&entry.url), sharing)
        });
        Self { feeds: by_address.collect(), settings: None }
    }

    /// Makes the backup withhold every feed that was withheld before the restore. Returns the
    /// titles of the feeds that this made private, and of those that the backup newly publishes.
    pub fn carry_over(&self, backup: Db<'_>) -> Result<(Vec<String>, Vec<String>)> {
        if let Some(before) = &self.settings {
            backup.set_settings(&sharing_no_more_than(before, backup.settings()?))?;
        }
        let mut kept_private = Vec::new();
        for mut feed in backup.feeds()? {
            let Some(before) = self.feeds.get(&address_key(&feed.url)) else { continue };
            let published = before.facts.as_ref().and_then(|facts| facts.published.clone());
            feed.sharing.published = published.or(feed.sharing.published);
            if before.is_withheld && feed.is_shareable() {
                feed.options.set_privacy(before.privacy);
                feed.sharing = before.facts.clone().unwrap_or(feed.sharing);
                // The feed may have been withheld for a later address or login, which the backup
                // lacks, so it is marked private if nothing else withholds it.
                let private = feed.options.private || feed.is_shareable();
                backup.set_options(feed.id, &FeedOptions { private, ..feed.options })?;
                kept_private.push(feed.title);
            }
            backup.change_sharing(feed.id, |facts| *facts = feed.sharing)?;
        }
        let is_new = |feed: &Feed| {
            self.feeds.get(&address_key(&feed.url)).is_none_or(|before| !before.was_published)
        };
        let published = published_feeds(backup)?.into_iter().filter(is_new);
        Ok((kept_private, published.map(|feed| feed.title).collect()))
    }
}

/// Returns the backup's settings, with no way of sharing switched on that the user has since
/// switched off or limited.
fn sharing_no_more_than(before: &Settings, backup: Settings) -> Settings {
    Settings {
        share_file: backup.share_file.and(before.share_file.clone()),
        serve: backup.serve && before.serve,
        share_folder: before.share_folder.clone().or(backup.share_folder),
        ..backup
    }
}

/// Returns the feeds that are in the share file or the served list, sorted by id.
fn published_feeds(db: Db<'_>) -> Result<Vec<Feed>> {
    let settings = db.settings()?;
    let mut feeds = feeds_to_share(db, settings.share_folder.as_ref())?;
    feeds.retain(|feed| settings.is_sharing() && feed.is_shareable());
    Ok(feeds)
}
