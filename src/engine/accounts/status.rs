//! When each account is synced next, and why.

use super::Accounts;
use crate::{
    engine::{
        error::Result,
        runtime::{Progress, Situation},
    },
    model::{
        Account, ArticleId, Circumstances, Feed, FeedOptions, LostStar, NextSync, Remote, Tie,
        Time, Trigger,
    },
    schedule,
    store::Db,
};

/// A few titles are enough to recall whether one has removed those stars oneself.
const TITLES_SHOWN: usize = 5;

#[derive(Debug, Clone)]
pub struct AccountStatus {
    pub account: Account,
    pub next: NextSync,
    /// Articles whose marks the server has yet to hear of.
    pub unsent: u32,
    /// Of those, how many it has refused.
    pub refused: u32,
    /// The articles whose stars the server has lost, and which keep them until the user decides.
    pub stars_in_question: Vec<ArticleId>,
    /// The titles of the newest few of those.
    pub titles_in_question: Vec<String>,
    /// While this process syncs it.
    pub progress: Option<Progress>,
}

pub fn account_statuses(
    db: Db<'_>,
    situation: &Situation,
    accounts: &Accounts,
) -> Result<Vec<AccountStatus>> {
    let status = |account: &Account| {
        let (unsent, refused) = db.count_unsent(account.id)?;
        let next = schedule::next_sync(
            &account.state,
            unsent > refused,
            &circumstances(db, account, situation)?,
            situation.now,
        );
        let stars_in_question = db.lost_stars(account.id, LostStar::InQuestion)?;
        let named =
            db.headlines(&stars_in_question[..stars_in_question.len().min(TITLES_SHOWN)])?;
        Ok(AccountStatus {
            account: account.clone(),
            next,
            unsent,
            refused,
            stars_in_question,
            titles_in_question: named.into_iter().map(|headline| headline.title).collect(),
            progress: accounts.progress(account.id),
        })
    };
    situation.accounts.iter().map(status).collect()
}

fn circumstances(db: Db<'_>, account: &Account, situation: &Situation) -> Result<Circumstances> {
    let notify = situation.absence.is_some() && db.account_notifies(account.id)?;
    Ok(situation.circumstances(
        &account.url,
        &FeedOptions { notify, ..FeedOptions::default() },
        None,
    ))
}

/// Whether the server has yet to hear of a change to this feed, which it has not refused.
fn is_unsent(feed: &Feed, is_removed: bool) -> bool {
    match &feed.remote {
        Some(Remote { tie: Tie::Joined, rebuff: None, copy, .. }) => match copy {
            None => !is_removed,
            Some(copy) => {
                is_removed || copy.hidden_at.is_none() && copy.agreed != Some(feed.names())
            }
        },
        _ => false,
    }
}

pub(super) fn has_unsent(db: Db<'_>, account: &Account) -> Result<bool> {
    let (unsent, refused) = db.count_unsent(account.id)?;
    Ok(unsent > refused
        || db
            .feeds_of_account(account.id)?
            .iter()
            .any(|(feed, is_removed)| is_unsent(feed, *is_removed)))
}

/// What the account waits for, if it may not be synced now.
pub(super) fn hindrance(
    db: Db<'_>,
    account: &Account,
    situation: &Situation,
    trigger: Trigger,
) -> Result<Option<NextSync>> {
    let (has_unsent, circumstances) =
        (has_unsent(db, account)?, circumstances(db, account, situation)?);
    Ok(schedule::may_sync(trigger, &account.state, has_unsent, &circumstances, situation.now).err())
}

impl Accounts {
    /// The earliest next sync among the accounts that are not being synced just now.
    pub(in crate::engine) async fn next_deadline(
        &self,
        waits_for_reader: bool,
    ) -> Result<Option<Time>> {
        if self.runtime.read(|db| Ok(db.accounts()?.is_empty())).await? {
            return Ok(None);
        }
        let own = self.clone();
        let earliest = self.runtime.read_with_situation(move |db, mut situation| {
            situation.absence.take_if(|_| !waits_for_reader);
            let mut times = Vec::new();
            for account in
                situation.accounts.iter().filter(|account| own.progress(account.id).is_none())
            {
                let (has_unsent, circumstances) =
                    (has_unsent(db, account)?, circumstances(db, account, &situation)?);
                times.extend(
                    schedule::next_sync(&account.state, has_unsent, &circumstances, situation.now)
                        .at,
                );
            }
            Ok(times.into_iter().min())
        });
        earliest.await
    }
}
