//! Putting an item's marks beside those of its article: what is taken, and what is left to send.

use super::{
    reconcile::{ServerActivity, Verdict, reconcile_mark},
    sync::Synced,
};
use crate::{
    engine::error::Result,
    model::{AccountId, ArticleId, LostStar, Mark, MarkOrigin},
    store::{Db, Flag, StoredItem},
    sync_api::ServerItem,
};

/// How an item and its article have come together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Meeting {
    /// An earlier sync paired them.
    Again,
    /// The article has just been made from the item. `is_read` includes what rules did.
    Added { is_read: bool },
    /// The article was here before the item was.
    Matched,
    /// The article was read here, and purged before the item came.
    PurgedHere,
}

pub(super) struct Settling<'a> {
    pub db: Db<'a>,
    pub account: AccountId,
    /// This is the account's first download.
    pub is_backlog: bool,
    pub done: &'a mut Synced,
}

impl Settling<'_> {
    /// Changes the article where the server is right, and saves the item with what it must be told.
    pub fn settle(&mut self, mut row: StoredItem, given: &ServerItem, how: Meeting) -> Result<()> {
        let item = &given.item;
        if let (Meeting::Added { is_read }, Some(article)) = (how, row.article) {
            // It may have arrived read as a twin, which is nobody's word on this item.
            self.db.take_mark(article, Mark::Read(is_read))?;
        }
        let stored = row.article.map(|id| self.db.marks_of(id)).transpose()?.flatten();
        let (is_read, is_starred) = stored.unwrap_or((
            row.read.unsent.unwrap_or(item.read || how == Meeting::PurgedHere),
            row.starred.unsent.unwrap_or(item.starred),
        ));
        let [read, star] = self.verdicts(&mut row, given, how, (is_read, is_starred))?;
        let was_read_there = row.read.there;
        let after = |flag: Flag, verdict, here, there| Flag {
            there,
            unsent: (verdict == Verdict::Send).then_some(here),
            ..flag
        };
        row.read = after(row.read, read, is_read, item.read);
        row.starred = after(row.starred, star, is_starred, item.starred);
        row.lost_star = match star {
            Verdict::Take if is_starred => Some(LostStar::Noticed),
            Verdict::Ask => Some(LostStar::InQuestion),
            _ => row.lost_star.filter(|_| is_starred && !item.starred),
        }
        .filter(|_| stored.is_some());
        if let Some(article) = row.article {
            if star == Verdict::Take && item.starred {
                self.done.marks_taken +=
                    u32::from(self.db.take_mark(article, Mark::Starred(true))?);
            }
            if read == Verdict::Take && !self.take_read_mark(article, item.read)? {
                // Its feed is removed. If that is undone, the difference is noticed again.
                row.read.there = was_read_there;
            }
            // With neither mark, an item that someone has marked was most likely set back to unread.
            if !is_read && !item.read && !item.starred && given.was_marked() {
                self.db.spare_from_expiry(&[article])?;
            }
        }
        (row.changed, row.is_gone) = (given.changed(), false);
        Ok(self.db.save_item(self.account, &row)?)
    }

    /// For the read mark and the star.
    fn verdicts(
        &self,
        row: &mut StoredItem,
        given: &ServerItem,
        how: Meeting,
        (is_read, is_starred): (bool, bool),
    ) -> Result<[Verdict; 2]> {
        let item = &given.item;
        if how == Meeting::Again {
            let activity = match row.changed.zip(given.changed()) {
                Some((before, now)) if now > before => ServerActivity::Changed,
                Some(_) => ServerActivity::Unchanged,
                None => ServerActivity::Unknown,
            };
            return Ok([
                reconcile_mark(Mark::Read(is_read), row.read, item.read, activity),
                reconcile_mark(Mark::Starred(is_starred), row.starred, item.starred, activity),
            ]);
        }
        let is_added = matches!(how, Meeting::Added { .. });
        let origin = if is_added { MarkOrigin::Automatic } else { MarkOrigin::User };
        (row.read.origin, row.starred.origin) = (origin, origin);
        let (mut is_outdated, mut is_presumed_read, mut is_second_copy) = (false, false, false);
        if let (Meeting::Matched, Some(article)) = (how, row.article) {
            let former = self.db.take_former_item(article)?;
            // A restored server shows marks that are older than those that it had.
            is_outdated = given.changed().is_some_and(|changed| Some(changed) < former.changed);
            is_presumed_read = former.is_presumed_read;
            // A server may have one post twice, and its two items' marks are not ours to level.
            is_second_copy = self.is_backlog && !row.is_gone && self.db.is_an_item(article)?;
        }
        // Otherwise an article is read or starred if it was on either side.
        let verdict = |here: bool, there: bool| {
            if here == there || here && is_second_copy {
                Verdict::Leave
            } else if here || is_outdated {
                Verdict::Send
            } else {
                Verdict::Take
            }
        };
        let read = if is_presumed_read && !item.read {
            Verdict::Take
        } else {
            verdict(is_read, item.read)
        };
        Ok([read, verdict(is_starred, item.starred)])
    }

    /// The mark reaches twins in feeds that are polled from here. A twin that is a server's item
    /// has marks of its own there. False where the article is out of reach.
    fn take_read_mark(&mut self, article: ArticleId, is_read: bool) -> Result<bool> {
        if !self.db.take_mark(article, Mark::Read(is_read))? {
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
