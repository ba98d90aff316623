//! A list of feeds beside the subscriptions, and subscribing to a part of it.

use std::sync::Arc;

use url::Url;

use crate::{
    engine::{
        error::Result,
        moving::{Belongings, Unpacked},
    },
    exchange::{self, List, ListFormat, Rejected, Rejection, Verdict},
    fetch::{Login, is_private_literal},
    model::{
        Farm, FarmId, FeedId, Folder, ListedFeed, SharingFacts, Time, decide_sharing,
        is_inside_network, is_ordinary_address,
    },
    store::{Db, NewFeed},
};

/// A list that has been read, and what importing each entry would mean.
#[derive(Debug, Clone)]
pub struct ListPreview {
    /// Its addresses hold no logins.
    pub list: List,
    /// One for each of `list.feeds`.
    pub verdicts: Vec<Verdict>,
    /// Where a remote list came from.
    pub url: Option<Url>,
    /// Set when it is being browsed as a farm's.
    pub farm: Option<FarmId>,
    /// The articles that come with it, from another reader.
    pub belongings: Option<Arc<Belongings>>,
    /// It is a farm's list that anyone can read, so the addresses in it are no secrets.
    pub(super) is_public: bool,
    pub(super) logins: Vec<Option<Login>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// Of those, how many are left out of shared lists.
    pub private: usize,
    pub unpacked: Unpacked,
}

impl ListPreview {
    /// What subscribing to these entries comes to.
    pub fn count(&self, entries: impl Iterator<Item = usize>) -> Imported {
        entries.fold(Imported::default(), |sum, index| Imported {
            added: sum.added + 1,
            private: sum.private + usize::from(self.is_withheld(index)),
            ..sum
        })
    }

    /// Whether the entry would be left out of shared lists, as far as can be told with no request.
    pub fn is_withheld(&self, index: usize) -> bool {
        let entry = &self.list.feeds[index];
        let said = (entry.private || entry.public).then_some(entry.private);
        let has_login = self.logins[index].is_some();
        if self.is_public && said.is_none() {
            return has_login || is_inside_network(&entry.url);
        }
        !decide_sharing(&entry.url, said, has_login, &SharingFacts::default()).is_shared()
    }

    pub(super) fn new(db: Db<'_>, mut list: List, url: Option<Url>) -> Result<Self> {
        if let Some(url) = &url {
            reject_private_addresses(&mut list, url);
            // Only the user's own files speak for the user.
            list.feeds.iter_mut().for_each(|feed| feed.public = false);
        }
        exchange::merge_repeats(&mut list);
        let logins = list.feeds.iter_mut().map(take_login).collect();
        let mut verdicts = exchange::judge(&list, &db.feeds()?);
        for (feed, verdict) in list.feeds.iter().zip(&mut verdicts) {
            if db.feed_moved_from(&feed.url)?.is_some() {
                *verdict = Verdict::Subscribed;
            }
        }
        Ok(Self { verdicts, list, url, farm: None, belongings: None, is_public: false, logins })
    }

    /// Subscribes to the chosen entries, with their own folders inside `folder`.
    /// Gives those that were new: each one's place in the list, and its id.
    pub(super) fn add(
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
            added.extend(db.add_feed(&new, now)?.map(|id| (index, id)));
            if self.is_public {
                db.note_listed_by_farm(&listed.url)?;
            }
        }
        Ok(added)
    }

    /// The entries that an import takes unasked. With `all`, probable duplicates too.
    pub fn recommended(&self, all: bool) -> Vec<usize> {
        let wanted = |verdict: &Verdict| match verdict {
            Verdict::New => true,
            Verdict::ProbablyDuplicate { .. } => all,
            Verdict::Subscribed | Verdict::Repeated => false,
        };
        (0..self.verdicts.len()).filter(|index| wanted(&self.verdicts[*index])).collect()
    }
}

/// Leaves no password in the entry, whose site address may repeat it.
pub(super) fn take_login(feed: &mut ListedFeed) -> Option<Login> {
    feed.site_url.as_mut().map(Login::take_from);
    Login::take_from(&mut feed.url)
}

/// Host names that only resolve to such an address are caught when they are requested.
pub(super) fn reject_private_addresses(list: &mut List, origin: &Url) {
    if !is_private_literal(origin) {
        let private = list.feeds.extract_if(.., |feed| is_private_literal(&feed.url));
        list.rejected.extend(private.map(|feed| Rejected {
            label: feed.url.origin().ascii_serialization(),
            cause: Rejection::PrivateAddress,
        }));
    }
}

/// Whether anyone can read its list.
pub(super) fn is_public_farm(farm: &Farm) -> bool {
    is_ordinary_address(&farm.url) && farm.answered_at.as_ref().is_none_or(is_ordinary_address)
}

pub(super) fn stored_preview(
    db: Db<'_>,
    farm: &Farm,
    feeds: Vec<ListedFeed>,
) -> Result<ListPreview> {
    let Farm { db_transfer, media_transfer, .. } = *farm;
    let list = List {
        format: ListFormat::Xsaf3,
        feeds,
        rejected: Vec::new(),
        db_transfer,
        media_transfer,
    };
    let mut preview = ListPreview::new(db, list, Some(farm.url.clone()))?;
    preview.farm = Some(farm.id);
    preview.is_public = is_public_farm(farm);
    Ok(preview)
}
