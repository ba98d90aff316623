//! Keeps stars from being lost when the server no longer shows them, and when a feed is
//! unsubscribed there.

use super::{
    Accounts,
    session::{SessionResult, SyncSession},
};
use crate::{
    engine::{error::Result, library::Change},
    model::{AccountFault, AccountId, FeedId, LostMark, Mark},
    store::Db,
};

impl Accounts {
    /// Keeps the stars that the server has lost, and the read marks that it lost in the same sync,
    /// so that the next sync sends them again.
    pub async fn keep_stars_in_question(&self, id: AccountId) -> Result<()> {
        let kept = self.runtime.write(move |db| {
            db.resend_lost_stars(id)?;
            let unread = db.lost_read_marks(id, LostMark::InQuestion)?;
            db.set_marks(&unread, Mark::Read(true))?;
            Ok(())
        });
        kept.await
    }

    /// Gives up the stars that the server has lost. Returns the change that removes them, which can
    /// be undone and changes nothing on the server.
    pub async fn give_up_stars_in_question(&self, id: AccountId) -> Result<Change> {
        let articles = self.runtime.write(move |db| Ok(db.give_up_lost_stars(id)?)).await?;
        Ok(Change::Mark(articles, Mark::Starred(false)))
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
        Ok(self.runtime.read(move |db| Ok(db.lost_stars(id, LostMark::InQuestion)?.len())).await?)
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
                    db.apply_server_mark(article, Mark::Starred(true))?;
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
