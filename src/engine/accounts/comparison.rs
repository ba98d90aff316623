//! Comparing the server's lists of ids with the items that we know.

use std::{cmp::Reverse, collections::HashSet};

use crate::{
    engine::error::Result,
    model::{AccountId, MarkOrigin, Time},
    store::{Db, StoredItem},
    sync_api::IdList,
};

/// What the server has just listed.
#[derive(Default)]
pub(super) struct Lists {
    pub unread: IdList,
    pub starred: IdList,
    /// Items with any marks.
    pub latest: Vec<String>,
}

impl Lists {
    pub fn names_a_mark_of(&self, id: &str) -> bool {
        self.unread.ids.contains(id) || self.starred.ids.contains(id)
    }
}

pub(super) struct Comparison {
    pub account: AccountId,
    pub now: Time,
    /// Marks that are due by then are about to be sent, and need a fresh look at their items first.
    pub sending_by: Option<Time>,
    /// The server's ids of the feeds that it leaves out of its lists.
    pub hidden_feeds: HashSet<String>,
}

/// How the server's lists differ from the items that we know.
#[derive(Default)]
pub(super) struct Differences {
    /// Known items whose state only their contents can tell.
    pub doubtful: Vec<StoredItem>,
    /// Known items that are merely missing from a list. Their contents tell, too.
    pub unlisted: Vec<StoredItem>,
    /// They were missing once, and are listed again.
    pub relisted: Vec<String>,
    /// Listed ids that we do not know: the marked ones first, the newest first.
    pub unknown: Vec<String>,
    /// The listed item whose marks changed last, which is the likeliest to show that the server
    /// was reinstalled or restored.
    pub witness: Option<StoredItem>,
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

impl Comparison {
    pub fn run(&self, db: Db<'_>, lists: &Lists) -> Result<Differences> {
        let held_feeds = db.feeds_with_held_marks(self.account)?;
        let mut unknown: HashSet<&String> =
            lists.latest.iter().chain(&lists.unread.ids).chain(&lists.starred.ids).collect();
        let mut differences = Differences::default();
        db.each_item(self.account, |item| {
            let is_listed = unknown.remove(&item.id);
            let witness = &mut differences.witness;
            if is_listed && witness.as_ref().is_none_or(|witness| witness.changed < item.changed) {
                *witness = Some(item.clone());
            }
            if item.is_gone {
                differences.doubtful.extend(is_listed.then_some(item));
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

    fn note(&self, item: StoredItem, lists: &Lists, may_send: bool, found: &mut Differences) {
        // The read marks of a feed that is polled from here are not worth a request. Its stars are
        // followed, since Miniflux's own API is asked only for their number.
        let unread = lists.unread.names(&item.id, &item.server_feed).filter(|_| !item.is_ignored);
        let starred = lists.starred.names(&item.id, &item.server_feed);
        let differs = |is_listed: bool| {
            unread == Some(is_listed) && item.read.there == is_listed
                || starred == Some(is_listed) && item.starred.there != is_listed
        };
        let (has_gained_mark, is_missing) = (differs(true), differs(false));
        let has_unsent = may_send && (item.read.unsent.is_some() || item.starred.unsent.is_some());
        // Being listed as unread is all the fresh look that the user's read mark needs. Another
        // mark may have to give way, which only the time in the item's contents can tell.
        let never_gives_way = match item.read.origin {
            MarkOrigin::User => true,
            MarkOrigin::Automatic => item.changed.is_none(),
            MarkOrigin::Backup => false,
        };
        let is_plainly_unread = unread == Some(true)
            && item.read.unsent == Some(true)
            && item.starred.unsent.is_none()
            && never_gives_way;
        found.has_marks_to_send |= has_unsent;
        let is_waiting = item.doubt_after > self.now;
        if has_gained_mark || has_unsent && !is_plainly_unread {
            found.doubtful.push(item);
        } else if is_missing && !is_waiting {
            found.unlisted.push(item);
        } else if !is_missing && is_waiting && lists.names_a_mark_of(&item.id) {
            found.relisted.push(item.id);
        }
    }
}
