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
    model::{Farm, FarmId, FeedId, Folder, ListedFeed, Time, holds_secret},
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
    pub(super) logins: Vec<Option<Login>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// Of those, how many start out private.
    pub private: usize,
    pub unpacked: Unpacked,
}

impl ListPreview {
    /// What subscribing to these entries comes to.
    pub fn count(&self, entries: impl Iterator<Item = usize>) -> Imported {
        entries.fold(Imported::default(), |sum, index| Imported {
            added: sum.added + 1,
            private: sum.private + usize::from(self.list.feeds[index].private),
            ..sum
        })
    }

    pub(super) fn new(db: Db<'_>, mut list: List, url: Option<Url>) -> Result<Self> {
        if let Some(url) = &url {
            reject_private_addresses(&mut list, url);
        }
        for feed in &mut list.feeds {
            feed.private |= holds_secret(&feed.url);
        }
        exchange::merge_repeats(&mut list);
        let logins = list.feeds.iter_mut().map(take_login).collect();
        let mut verdicts = exchange::judge(&list, &db.feeds()?);
        for (feed, verdict) in list.feeds.iter().zip(&mut verdicts) {
            if db.feed_moved_from(&feed.url)?.is_some() {
                *verdict = Verdict::Subscribed;
            }
        }
        Ok(Self { verdicts, list, url, farm: None, belongings: None, logins })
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
    Ok(preview)
}
