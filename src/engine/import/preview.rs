//! Compares a list of feeds with the subscriptions, and subscribes to a part of it.

use std::sync::Arc;

use url::Url;

use super::{ArticleCounts, ImportedArticles};
use crate::{
    engine::error::Result,
    exchange::{self, DuplicateVerdict, EntryFault, FeedList, RejectedEntry},
    fetch::{Login, is_private_literal},
    model::{
        FarmId, FeedId, Folder, ListedFeed, SharingFacts, Time, decide_sharing, is_inside_network,
    },
    store::{Db, NewFeed},
};

/// A list that has been read, and what importing each entry would mean.
#[derive(Debug, Clone)]
pub struct ListPreview {
    /// The list, with any logins removed from its addresses.
    pub list: FeedList,
    /// The verdict on each of `list.feeds`, in the same order.
    pub verdicts: Vec<DuplicateVerdict>,
    /// The address that the list came from, unless it came from a file.
    pub url: Option<Url>,
    /// The farm whose list this is, while it is being browsed as a farm.
    pub farm: Option<FarmId>,
    /// The articles that come with the list from another reader.
    pub articles: Option<Arc<ImportedArticles>>,
    /// Whether this is a farm's list that anyone can read, in which case the addresses in it are no
    /// secrets.
    pub(super) is_public: bool,
    /// The login that was in the address of each of `list.feeds`, in the same order.
    pub(super) logins: Vec<Option<Login>>,
}

/// The counts of what an import has added.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct ImportCounts {
    pub added: usize,
    /// The number of added feeds that are left out of shared lists.
    pub private: usize,
    pub unpacked: ArticleCounts,
}

impl ListPreview {
    /// Counts the feeds that subscribing to these entries adds, and the private ones among them.
    pub fn count(&self, entries: impl Iterator<Item = usize>) -> ImportCounts {
        entries.fold(ImportCounts::default(), |sum, index| ImportCounts {
            added: sum.added + 1,
            private: sum.private + usize::from(self.is_withheld(index)),
            ..sum
        })
    }

    /// Returns whether the entry would be left out of shared lists, as far as can be told with no
    /// request.
    pub fn is_withheld(&self, index: usize) -> bool {
        let entry = &self.list.feeds[index];
        if entry.selector.is_some() {
            return true;
        }
        let said = entry.is_marked_private();
        let has_login = self.logins[index].is_some();
        if self.is_public && said.is_none() {
            return has_login || is_inside_network(&entry.url);
        }
        !decide_sharing(&entry.url, said, has_login, &SharingFacts::default()).is_shared()
    }

    pub(in crate::engine) fn new(db: Db<'_>, mut list: FeedList, url: Option<Url>) -> Result<Self> {
        if let Some(url) = &url {
            reject_private_addresses(&mut list, url);
            // A remote list cannot mark a feed public, because only the user's own files speak for
            // the user.
            list.feeds.iter_mut().for_each(|feed| feed.public = false);
        }
        exchange::merge_repeats(&mut list);
        let logins = list.feeds.iter_mut().map(take_login).collect();
        let mut verdicts = exchange::judge(&list, &db.feeds()?);
        for (feed, verdict) in list.feeds.iter().zip(&mut verdicts) {
            if db.feed_moved_from(&feed.url)?.is_some() {
                *verdict = DuplicateVerdict::Subscribed;
            }
        }
        Ok(Self { verdicts, list, url, farm: None, articles: None, is_public: false, logins })
    }

    /// Subscribes to the chosen entries, with their own folders inside `folder`. Returns the index
    /// in the list and the id of each one that was new.
    pub(in crate::engine) fn add(
        &self,
        db: Db<'_>,
        chosen: &[usize],
        folder: &Folder,
        now: Time,
    ) -> Result<Vec<(usize, FeedId)>> {
        let mut added = Vec::new();
        for &index in chosen {
            let mut listed = self.list.feeds[index].clone();
            listed.folder = Folder::new(folder.names().iter().chain(listed.folder.names()));
            let user = self.logins[index].as_ref().map(|login| login.user.as_str());
            let new = NewFeed { listed: &listed, listed_by: self.url.as_ref(), user };
            if let Some(id) = db.add_feed(&new, now)? {
                added.push((index, id));
            }
            if self.is_public {
                db.note_listed_by_farm(&listed.url)?;
            }
        }
        Ok(added)
    }

    /// Returns the entries that an import takes unless the user chooses.
    pub fn recommended(&self) -> Vec<usize> {
        self.entries_where(|verdict| matches!(verdict, DuplicateVerdict::New))
    }

    /// Returns every entry that can be subscribed, including probable duplicates.
    pub fn subscribable(&self) -> Vec<usize> {
        self.entries_where(|verdict| {
            matches!(verdict, DuplicateVerdict::New | DuplicateVerdict::ProbablyDuplicate { .. })
        })
    }

    fn entries_where(&self, is_wanted: impl Fn(&DuplicateVerdict) -> bool) -> Vec<usize> {
        (0..self.verdicts.len()).filter(|index| is_wanted(&self.verdicts[*index])).collect()
    }
}

/// Takes the login out of the entry's address, and out of its site's address, which may repeat the
/// password.
pub fn take_login(feed: &mut ListedFeed) -> Option<Login> {
    feed.site_url.as_mut().map(Login::take_from);
    Login::take_from(&mut feed.url)
}

/// Rejects the entries of a public list that point into a private network. Host names that only
/// resolve to such an address are caught when they are requested.
pub fn reject_private_addresses(list: &mut FeedList, origin: &Url) {
    if !is_private_literal(origin) {
        let private = list.feeds.extract_if(.., |feed| is_private_literal(&feed.url));
        list.rejected.extend(private.map(|feed| RejectedEntry {
            label: feed.url.origin().ascii_serialization(),
            cause: EntryFault::PrivateAddress,
        }));
    }
}
