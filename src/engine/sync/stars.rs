//! Keeps stars from being lost when the server no longer shows them, and when a feed is
//! unsubscribed there.

use super::{
    Accounts,
    session::{SessionResult, SyncSession, change_state},
};
use crate::{
    engine::error::Result,
    model::{AccountFault, AccountId, FeedId, LostStar, Mark},
    store::Db,
};

/// A sync that would take away more stars than this asks the user first, because a server that was
/// restored from a backup looks just like one on which the user has removed them.
const MOST_STARS_TAKEN_UNASKED: usize = 10;

impl Accounts {
    /// Keeps the stars that the server has lost, so that the next sync sends them again. To give
    /// them up, the user unstars the articles as usual.
    pub async fn keep_stars_in_question(&self, id: AccountId) -> Result<()> {
        self.runtime.write(move |db| Ok(db.resend_lost_stars(id)?)).await
    }

    /// Returns how many starred articles of these feeds their server does not have, and so gets no
    /// star for.
    pub async fn stars_only_here(&self, feeds: Vec<FeedId>) -> Result<u32> {
        self.runtime.read(move |db| Ok(db.count_stars_only_here(&feeds)?)).await
    }
}

impl SyncSession<'_> {
    pub(super) async fn count_stars_in_question(&self) -> SessionResult<usize> {
        let id = self.account.id;
        Ok(self.runtime.read(move |db| Ok(db.lost_stars(id, LostStar::InQuestion)?.len())).await?)
    }

    /// Removes the stars that the server has lost, or asks the user if they are many. It comes last
    /// in a sync, when all such stars are known.
    pub(super) async fn settle_lost_stars(&mut self) -> SessionResult<()> {
        let id = self.account.id;
        let settled = self.runtime.write(move |db| {
            let mut taken = db.lost_stars(id, LostStar::Noticed)?;
            if taken.len() > MOST_STARS_TAKEN_UNASKED {
                db.put_lost_stars_in_question(id)?;
                taken.clear();
            }
            for article in &taken {
                db.take_mark(*article, Mark::Starred(false))?;
            }
            let own = db.feeds_of_account(id)?.into_iter();
            let joined = own.filter(|(feed, is_removed)| !is_removed && feed.account().is_some());
            let joined: Vec<FeedId> = joined.map(|(feed, _)| feed.id).collect();
            let only_here = db.count_stars_only_here(&joined)?;
            change_state(db, id, |state| state.stars_only_here = only_here)?;
            Ok(taken.len() as u32)
        });
        self.done.marks_taken += settled.await?;
        Ok(())
    }

    /// Makes sure that every article which is starred in this feed on the server is starred here,
    /// since unsubscribing deletes them there. It fails if one of them cannot be fetched.
    pub(super) async fn take_stars_of(&mut self, feed: &str) -> SessionResult<()> {
        let id = self.account.id;
        let starred = self.server.starred_in(feed).await?.ids;
        let own = feed.to_owned();
        let lacking = self.runtime.read(move |db| stars_lacking(db, id, &own, starred)).await?;
        if lacking.is_empty() {
            return Ok(());
        }
        self.fetch(&lacking).await?;
        let own = feed.to_owned();
        let still_lacking = self.runtime.write(move |db| {
            // FreshRSS gives no items of a hidden feed, but its list names those that we have.
            for item in stars_lacking(db, id, &own, lacking.clone())? {
                if let Some(article) = db.item(id, &item)?.and_then(|item| item.article) {
                    db.take_mark(article, Mark::Starred(true))?;
                }
            }
            stars_lacking(db, id, &own, lacking)
        });
        if still_lacking.await?.is_empty() {
            Ok(())
        } else {
            Err(AccountFault::StarsOutOfReach.into())
        }
    }
}

/// Returns those of the `starred` items that may be this feed's, and that have no starred article
/// here although the user has not unstarred them.
fn stars_lacking(
    db: Db<'_>,
    account: AccountId,
    feed: &str,
    starred: impl IntoIterator<Item = String>,
) -> Result<Vec<String>> {
    let mut lacking = Vec::new();
    for id in starred {
        if let Some(item) = db.item(account, &id)? {
            let marks = item.article.map(|article| db.marks_of(article)).transpose()?.flatten();
            let is_starred_here = marks.is_some_and(|(_, is_starred)| is_starred);
            if item.server_feed != feed || is_starred_here || item.starred.unsent == Some(false) {
                continue;
            }
        }
        lacking.push(id);
    }
    Ok(lacking)
}
