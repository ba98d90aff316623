//! Decides what becomes of the feeds and the stars that the server has lost. A restore from a backup
//! can look just like the user's own tidying, so this waits for the end of a sync, when all its
//! signs are known. A sync that fails takes no feed and no star away.
//!
//! A feed that has left the server is polled from here if it ever was before, or if
//! [`RestoreSigns::spare_feeds`] holds. Any other is removed, apart from its starred articles. Lost
//! stars are put in question if [`RestoreSigns::spare_stars`] holds, and are otherwise taken to
//! have been removed on another device.

use super::{
    feed_list::{keep_here, server_copy_of},
    report::SyncCounts,
    session::{SessionResult, SyncSession, change_state},
    vanished::VanishedItemsContext,
};
use crate::{
    engine::{error::Result, library::set_account_link},
    model::{AccountId, Feed, FeedId, LostMark, Mark, Time},
    store::Db,
    sync_api::feed_number,
};

/// A sync in which the server has lost more stars or more read marks than this asks the user before
/// it takes a star away.
const MOST_LOSSES_UNASKED: usize = 10;

struct LossReview {
    account: AccountId,
    now: Time,
    context: VanishedItemsContext,
    leaving: Vec<FeedId>,
    /// The feeds whose articles this sync has downloaded.
    downloaded: Vec<FeedId>,
    /// The highest number among the feeds that the server still has.
    highest_number: Option<u64>,
    /// The number of stars that were in question before this sync.
    questioned_before: usize,
    done: SyncCounts,
}

/// The things in one sync that a restore would cause.
struct RestoreSigns {
    lost_stars: usize,
    lost_read_marks: usize,
    has_lost_newest_items: bool,
    /// The feeds that have left are the ones that the server got last.
    has_lost_newest_feeds: bool,
    /// Several feeds with unread articles have left at once.
    has_lost_several_feeds: bool,
}

impl RestoreSigns {
    /// Returns whether anything but a feed's own leaving points to a restore.
    fn spare_feeds(&self) -> bool {
        self.lost_stars + self.lost_read_marks > 0
            || self.has_lost_newest_items
            || self.has_lost_newest_feeds && self.has_lost_several_feeds
    }

    /// Returns whether anything but the loss of a few stars points to a restore.
    fn spare_stars(&self) -> bool {
        self.lost_stars.max(self.lost_read_marks) > MOST_LOSSES_UNASKED
            || self.has_lost_newest_items
            || self.has_lost_newest_feeds
    }
}

impl SyncSession<'_> {
    pub(super) async fn review_losses(&mut self, questioned_before: usize) -> SessionResult<()> {
        let shown =
            self.feeds_by_server_id.iter().filter(|(id, _)| !self.hidden_feeds.contains(*id));
        let loss_review = LossReview {
            account: self.account.id,
            now: self.runtime.now(),
            context: self.vanished_items_context(),
            leaving: self.leaving_feeds.clone(),
            downloaded: shown.map(|(_, feed)| *feed).collect(),
            highest_number: self.feeds_by_server_id.keys().filter_map(|id| feed_number(id)).max(),
            questioned_before,
            done: self.done.clone(),
        };
        self.done = if self.leaving_feeds.is_empty() {
            self.runtime.write(move |db| loss_review.apply(db)).await?
        } else {
            self.accounts.sharing.write(move |db| loss_review.apply(db)).await?
        };
        Ok(())
    }
}

impl LossReview {
    fn apply(mut self, db: Db<'_>) -> Result<SyncCounts> {
        let own = db.feeds_of_account(self.account)?.into_iter();
        let subscribed = own.filter(|(_, is_removed)| !is_removed).map(|(feed, _)| feed);
        // The user may have released a leaving feed since the sync began.
        let (leaving, staying): (Vec<Feed>, Vec<Feed>) = subscribed
            .partition(|feed| self.leaving.contains(&feed.id) && feed.account().is_some());
        let signs = self.gather_signs(db, &leaving)?;
        self.settle_feeds(db, leaving, &signs)?;
        self.settle_stars(db, &signs)?;
        self.remember(db, staying)?;
        self.done.marks_in_hidden_feeds = db.count_unsent_in_hidden_feeds(self.account)?;
        Ok(self.done)
    }

    fn gather_signs(&mut self, db: Db<'_>, leaving: &[Feed]) -> Result<RestoreSigns> {
        let verdict = self.context.judge(db)?;
        self.done.marks_taken += verdict.presumed_read;
        let mut with_unread = 0;
        for feed in leaving {
            with_unread += u32::from(db.has_unread_articles(feed.id)?);
        }
        let lowest_number =
            leaving.iter().filter_map(|feed| feed_number(&server_copy_of(feed)?.id)).min();
        Ok(RestoreSigns {
            lost_stars: db.lost_stars(self.account, LostMark::Noticed)?.len(),
            lost_read_marks: db.lost_read_marks(self.account, LostMark::Noticed)?.len(),
            has_lost_newest_items: verdict.has_lost_newest,
            has_lost_newest_feeds: lowest_number > self.highest_number,
            has_lost_several_feeds: with_unread > 1,
        })
    }

    fn settle_feeds(&mut self, db: Db<'_>, leaving: Vec<Feed>, signs: &RestoreSigns) -> Result<()> {
        for mut feed in leaving {
            if feed.was_local() || signs.spare_feeds() {
                keep_here(db, feed, &mut self.done)?;
            } else {
                db.remove_feed(feed.id, self.now)?;
                set_account_link(db, &mut feed, None)?;
                self.done.feeds_removed.push(feed.title);
            }
        }
        Ok(())
    }

    /// Removes the lost stars here too, or puts them in question with the lost read marks.
    fn settle_stars(&mut self, db: Db<'_>, signs: &RestoreSigns) -> Result<()> {
        let account = self.account;
        db.forget_given_up_stars(account)?;
        if signs.spare_stars() {
            db.put_lost_stars_in_question(account)?;
        }
        for article in db.lost_stars(account, LostMark::Noticed)? {
            self.done.marks_taken +=
                u32::from(db.apply_server_mark(article, Mark::Starred(false))?);
        }
        if self.questioned_before == 0 {
            db.move_lost_read_marks(account, LostMark::InQuestion, None)?;
        }
        self.done.stars_in_question = db.lost_stars(account, LostMark::InQuestion)?.len();
        self.done.has_new_question = self.done.stars_in_question > self.questioned_before;
        let state = self.done.has_new_question.then_some(LostMark::InQuestion);
        Ok(db.move_lost_read_marks(account, LostMark::Noticed, state)?)
    }

    /// Stores what the next sync measures the server against.
    fn remember(&self, db: Db<'_>, feeds: Vec<Feed>) -> Result<()> {
        let joined = feeds.iter().filter(|feed| feed.account().is_some());
        let joined: Vec<FeedId> = joined.map(|feed| feed.id).collect();
        let only_here = db.count_stars_only_here(&joined)?;
        for mut feed in feeds {
            let server_copy = feed.account_link.as_mut().and_then(|link| link.server_copy.as_mut());
            if let Some(server_copy) =
                server_copy.filter(|it| it.has_backlog && self.downloaded.contains(&feed.id))
            {
                server_copy.has_backlog = false;
                db.set_account_link(feed.id, feed.account_link.as_ref())?;
            }
        }
        let (newest, latest_change) = db.extent_of_items(self.account)?;
        let changed = change_state(db, self.account, |state| {
            state.stars_only_here = only_here;
            state.newest_known = newest;
            state.latest_known_change = latest_change;
        });
        changed.map(drop)
    }
}
