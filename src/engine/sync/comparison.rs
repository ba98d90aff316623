//! Compares the server's lists of ids with the items that we know.

use std::{cmp::Reverse, collections::HashSet};

use crate::{
    engine::error::Result,
    model::{AccountId, MarkOrigin, Time},
    store::{Db, StoredItem},
    sync_api::IdList,
};

/// The lists of ids that the server has just sent.
#[derive(Default)]
pub(super) struct IdLists {
    pub unread: IdList,
    pub starred: IdList,
    /// The ids of the latest items, whatever their marks.
    pub latest: Vec<String>,
}

impl IdLists {
    pub fn names_a_mark_of(&self, id: &str) -> bool {
        self.unread.ids.contains(id) || self.starred.ids.contains(id)
    }
}

pub(super) struct ListComparison {
    pub account: AccountId,
    pub now: Time,
    /// Marks that are due by this time are about to be sent, so their items must be read again
    /// first.
    pub sending_by: Option<Time>,
    /// The server's ids of the feeds that it leaves out of its lists.
    pub hidden_feeds: HashSet<String>,
}

/// The ways in which the server's lists differ from the items that we know.
#[derive(Default)]
pub(super) struct Differences {
    /// The known items whose state only their contents can tell.
    pub doubtful: Vec<StoredItem>,
    /// The known items that are merely missing from a list. Their contents must be fetched too.
    pub unlisted: Vec<StoredItem>,
    /// The ids of the items that were missing once, and are listed again.
    pub relisted: Vec<String>,
    /// The listed ids that we do not know. The marked ones come first, and then the newest.
    pub unknown: Vec<String>,
    /// The listed item whose marks changed last, which is the likeliest to show that the server
    /// was reinstalled or restored.
    pub sample: Option<StoredItem>,
    pub has_marks_to_send: bool,
}

impl Differences {
    pub fn is_empty(&self) -> bool {
        !self.has_marks_to_send
            && self.doubtful.is_empty()
            && self.unlisted.is_empty()
            && self.unknown.is_empty()
    }
}

impl ListComparison {
    pub fn run(&self, db: Db<'_>, lists: &IdLists) -> Result<Differences> {
        let held_feeds = db.feeds_with_held_marks(self.account)?;
        let mut unknown: HashSet<&String> =
            lists.latest.iter().chain(&lists.unread.ids).chain(&lists.starred.ids).collect();
        let mut differences = Differences::default();
        db.each_item(self.account, |item| {
            let is_listed = unknown.remove(&item.id);
            let sample = &mut differences.sample;
            if is_listed && sample.as_ref().is_none_or(|sample| sample.changed < item.changed) {
                *sample = Some(item.clone());
            }
            if item.is_gone {
                if is_listed {
                    differences.doubtful.push(item);
                }
            } else if !self.hidden_feeds.contains(&item.server_feed) {
                let is_due = Some(item.retry_after) <= self.sending_by;
                let may_send = is_due && !held_feeds.contains(&item.server_feed);
                self.note(item, lists, may_send, &mut differences);
            }
        })?;
        differences.unknown = unknown.into_iter().cloned().collect();
        differences
            .unknown
            .sort_by_cached_key(|id| Reverse((lists.names_a_mark_of(id), id.clone())));
        Ok(differences)
    }

    fn note(&self, item: StoredItem, lists: &IdLists, may_send: bool, found: &mut Differences) {
        // The read marks of a feed that is polled from here are not worth a request. Its stars are
        // followed, since Miniflux's own API is asked only for their number.
        let unread =
            if item.is_ignored { None } else { lists.unread.names(&item.id, &item.server_feed) };
        let starred = lists.starred.names(&item.id, &item.server_feed);
        let differs = |is_listed: bool| {
            unread == Some(is_listed) && item.read.there == is_listed
                || starred == Some(is_listed) && item.starred.there != is_listed
        };
        let has_gained_mark = differs(true);
        let is_missing = differs(false);
        let has_unsent = may_send && (item.read.unsent.is_some() || item.starred.unsent.is_some());
        // The user's own read mark can be sent as soon as the item is listed as unread. Any other
        // mark may have to give way, which only the time in the item's contents can tell.
        let never_gives_way = match item.read.origin {
            MarkOrigin::User if !item.read.was_tried => true,
            MarkOrigin::User | MarkOrigin::Automatic => item.changed.is_none(),
            MarkOrigin::Backup => false,
        };
        let is_plainly_unread = unread == Some(true)
            && item.read.unsent == Some(true)
            && item.starred.unsent.is_none()
            && never_gives_way;
        found.has_marks_to_send |= has_unsent;
        let is_waiting = item.recheck_after > self.now;
        if has_gained_mark || has_unsent && !is_plainly_unread {
            found.doubtful.push(item);
        } else if is_missing && !is_waiting {
            found.unlisted.push(item);
        } else if !is_missing && is_waiting && lists.names_a_mark_of(&item.id) {
            found.relisted.push(item.id);
        }
    }
}
