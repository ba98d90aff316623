//! Compares an item's marks with those of its article, and decides which are adopted and which are
//! left to send.

use super::{
    reconcile::{Resolution, ServerActivity, reconcile_mark},
    report::SyncCounts,
};
use crate::{
    engine::error::Result,
    model::{AccountId, ArticleId, LostMark, Mark, MarkOrigin},
    store::{Db, StoredItem, SyncedMark},
    sync_api::ServerItem,
};

/// The way in which an item came to be paired with its article.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Pairing {
    /// An earlier sync paired them.
    Again,
    /// The article has just been made from the item. `is_read` includes what rules did.
    Added { is_read: bool },
    /// The article was here before the item was.
    Matched,
    /// The article was read here, and purged before the item came.
    PurgedHere,
}

pub(super) struct MarkReconciler<'a> {
    pub db: Db<'a>,
    pub account: AccountId,
    /// Whether this is the account's first download.
    pub is_backlog: bool,
    /// Whether this sync has sent marks. An item that it reads then shows what became of them.
    pub is_reading_back: bool,
    pub done: &'a mut SyncCounts,
}

impl MarkReconciler<'_> {
    /// Changes the article where the server is right, and saves the item with what it must be told.
    pub fn settle(&mut self, mut row: StoredItem, given: &ServerItem, how: Pairing) -> Result<()> {
        let item = &given.item;
        if let (Pairing::Added { is_read }, Some(article)) = (how, row.article) {
            // The article may have arrived read as a twin, which says nothing about this item, so
            // its mark is reset.
            self.db.apply_server_mark(article, Mark::Read(is_read))?;
        }
        let stored = row.article.map(|id| self.db.marks_of(id)).transpose()?.flatten();
        let (is_read, is_starred) = stored.unwrap_or((
            row.read.unsent.unwrap_or(item.read || how == Pairing::PurgedHere),
            row.starred.unsent.unwrap_or(item.starred),
        ));
        if self.is_reading_back {
            row.read.was_tried = false;
            row.starred.was_tried = false;
        }
        let [read, star] = self.resolutions(&mut row, given, how, (is_read, is_starred))?;
        for (flag, resolution) in [(row.read, read), (row.starred, star)] {
            let was_users = flag.unsent.is_some() && flag.origin != MarkOrigin::Automatic;
            self.done.marks_given_way += u32::from(was_users && resolution == Resolution::Take);
        }
        let was_read_there = row.read.there;
        let after = |flag: SyncedMark, resolution, here, there| SyncedMark {
            there,
            unsent: (resolution == Resolution::Send).then_some(here),
            was_tried: false,
            ..flag
        };
        row.read = after(row.read, read, is_read, item.read);
        row.starred = after(row.starred, star, is_starred, item.starred);
        row.lost_star = match star {
            _ if stored.is_none() => None,
            Resolution::Take if is_starred => Some(LostMark::Noticed),
            Resolution::Ask => Some(LostMark::InQuestion),
            _ if is_starred && !item.starred => row.lost_star,
            _ => None,
        };
        row.lost_read = match read {
            _ if stored.is_none() || item.read => None,
            Resolution::Take if how == Pairing::Again => Some(LostMark::Noticed),
            _ => row.lost_read,
        };
        if let Some(article) = row.article {
            if star == Resolution::Take && item.starred {
                self.done.marks_taken +=
                    u32::from(self.db.apply_server_mark(article, Mark::Starred(true))?);
            }
            if read == Resolution::Take && !self.take_read_mark(article, item.read)? {
                // The article's feed has been removed. If that is undone, the next sync notices the
                // difference again.
                row.read.there = was_read_there;
            }
            // With neither mark, an item that someone has marked was most likely set back to unread.
            if !is_read && !item.read && !item.starred && given.was_marked() {
                self.db.spare_from_expiry(&[article])?;
            }
        }
        row.changed = given.changed();
        row.is_gone = false;
        Ok(self.db.save_item(self.account, &row)?)
    }

    /// Decides which side is right about the read mark and about the star, in that order.
    fn resolutions(
        &self,
        row: &mut StoredItem,
        given: &ServerItem,
        how: Pairing,
        (is_read, is_starred): (bool, bool),
    ) -> Result<[Resolution; 2]> {
        let item = &given.item;
        if how == Pairing::Again {
            let activity = match row.changed.zip(given.changed()) {
                Some((before, now)) if now > before => ServerActivity::Changed,
                Some(_) => ServerActivity::Unchanged,
                None => ServerActivity::Unknown,
            };
            // An item has one time for both marks, so a change of one says nothing about an attempt
            // to change the other. Stars are sent first, so our own read mark shows that the star's
            // request was answered.
            let star_has_changed = item.starred != row.starred.there;
            let was_read_elsewhere = item.read != row.read.there && !row.read.was_tried;
            let activity_for = |flag: SyncedMark, is_explained: bool| {
                if flag.was_tried && is_explained { ServerActivity::Unknown } else { activity }
            };
            let on_read = activity_for(row.read, star_has_changed);
            let on_star = activity_for(row.starred, was_read_elsewhere);
            return Ok([
                reconcile_mark(Mark::Read(is_read), row.read, item.read, on_read),
                reconcile_mark(Mark::Starred(is_starred), row.starred, item.starred, on_star),
            ]);
        }
        let is_added = matches!(how, Pairing::Added { .. });
        let origin = if is_added { MarkOrigin::Automatic } else { MarkOrigin::User };
        row.read.origin = origin;
        row.starred.origin = origin;
        let mut is_outdated = false;
        let mut is_presumed_read = false;
        let mut is_second_copy = false;
        if let (Pairing::Matched, Some(article)) = (how, row.article) {
            let former = self.db.take_former_item(article)?;
            // A restored server shows marks that are older than those that it had.
            is_outdated = given.changed().is_some_and(|changed| Some(changed) < former.changed);
            is_presumed_read = former.is_presumed_read;
            // A server may have one post twice, and the marks of its two items are not made to
            // agree.
            is_second_copy = self.is_backlog && !row.is_gone && self.db.is_an_item(article)?;
        }
        // Apart from those cases, an article is read or starred if it was so on either side.
        let resolution = |here: bool, there: bool| {
            if here == there || here && is_second_copy {
                Resolution::Leave
            } else if here || is_outdated {
                Resolution::Send
            } else {
                Resolution::Take
            }
        };
        let read = if is_presumed_read && !item.read {
            Resolution::Take
        } else {
            resolution(is_read, item.read)
        };
        Ok([read, resolution(is_starred, item.starred)])
    }

    /// Adopts the server's read mark, and returns false where the article is out of reach. The mark
    /// also reaches twins in feeds that are polled from here, but not a twin that is a server's
    /// item, which has marks of its own there.
    fn take_read_mark(&mut self, article: ArticleId, is_read: bool) -> Result<bool> {
        if !self.db.apply_server_mark(article, Mark::Read(is_read))? {
            return Ok(false);
        }
        self.done.marks_taken += 1;
        let mut articles = vec![article];
        for twin in self.db.with_twins(&[article])? {
            if twin != article && !self.db.is_an_item(twin)? {
                articles.push(twin);
            }
        }
        self.db.set_marks(&articles[1..], Mark::Read(is_read))?;
        if !is_read {
            self.db.spare_from_expiry(&articles)?;
        }
        Ok(true)
    }
}
