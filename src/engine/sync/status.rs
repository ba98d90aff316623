//! Works out when each account is synced next, and why.

use super::Accounts;
use crate::{
    engine::{
        error::Result,
        runtime::{Progress, SchedulingContext},
    },
    model::{
        Account, AccountLink, ArticleId, Feed, FeedContext, FeedOptions, LinkState, LostMark,
        NextSync, Time, Trigger,
    },
    schedule,
    store::Db,
};

/// The question about lost stars names this many titles, which is enough for the user to recall
/// whether they removed those stars themselves.
const TITLES_SHOWN: usize = 5;

#[derive(Debug, Clone)]
pub struct AccountStatus {
    pub account: Account,
    pub next: NextSync,
    /// The number of articles whose marks have yet to reach the server.
    pub unsent: u32,
    /// The number of unsent articles whose marks the server has refused.
    pub refused: u32,
    /// The number of unsent articles whose marks wait because the server hides their feed.
    pub in_hidden_feeds: u32,
    /// The articles whose stars the server has lost, and which keep them until the user decides.
    pub stars_in_question: Vec<ArticleId>,
    /// The titles of the newest few articles in `stars_in_question`.
    pub titles_in_question: Vec<String>,
    /// The progress of the sync, while this process is syncing the account.
    pub progress: Option<Progress>,
}

pub fn account_statuses(
    db: Db<'_>,
    context: &SchedulingContext,
    accounts: &Accounts,
) -> Result<Vec<AccountStatus>> {
    let status = |account: &Account| {
        let (unsent, refused) = db.count_unsent(account.id)?;
        let next = schedule::next_sync(
            &account.state,
            unsent > refused,
            &feed_context(db, account, context)?,
            context.now,
        );
        let in_hidden_feeds = db.count_unsent_in_hidden_feeds(account.id)?;
        let stars_in_question = db.lost_stars(account.id, LostMark::InQuestion)?;
        let named =
            db.headlines(&stars_in_question[..stars_in_question.len().min(TITLES_SHOWN)])?;
        Ok(AccountStatus {
            account: account.clone(),
            next,
            unsent: unsent + in_hidden_feeds,
            refused,
            in_hidden_feeds,
            stars_in_question,
            titles_in_question: named.into_iter().map(|headline| headline.title).collect(),
            progress: accounts.progress(account.id),
        })
    };
    context.accounts.iter().map(status).collect()
}

fn feed_context(db: Db<'_>, account: &Account, context: &SchedulingContext) -> Result<FeedContext> {
    let notify = context.absence.is_some() && db.account_notifies(account.id)?;
    Ok(context.for_address(&account.url, &FeedOptions { notify, ..FeedOptions::default() }, None))
}

/// Returns whether this feed has a change that the server has neither heard of nor refused.
fn is_unsent(feed: &Feed, is_removed: bool) -> bool {
    match &feed.account_link {
        Some(AccountLink { state: LinkState::Synced, rejection: None, server_copy, .. }) => {
            match server_copy {
                None => !is_removed,
                Some(server_copy) => {
                    is_removed
                        || server_copy.hidden_at.is_none()
                            && server_copy.synced_names != Some(feed.names())
                }
            }
        }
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

/// Returns what the account waits for, or `None` if it may be synced now.
pub(super) fn blocked_by(
    db: Db<'_>,
    account: &Account,
    context: &SchedulingContext,
    trigger: Trigger,
) -> Result<Option<NextSync>> {
    let has_unsent = has_unsent(db, account)?;
    let feed_context = feed_context(db, account, context)?;
    Ok(schedule::may_sync(trigger, &account.state, has_unsent, &feed_context, context.now).err())
}

impl Accounts {
    /// Returns the earliest next sync among the accounts that are not being synced just now.
    pub(in crate::engine) async fn next_deadline(
        &self,
        waits_for_reader: bool,
    ) -> Result<Option<Time>> {
        if self.runtime.read(|db| Ok(db.accounts()?.is_empty())).await? {
            return Ok(None);
        }
        let own = self.clone();
        let earliest = self.runtime.read_with_context(move |db, mut context| {
            if !waits_for_reader {
                context.absence = None;
            }
            let mut times = Vec::new();
            for account in
                context.accounts.iter().filter(|account| own.progress(account.id).is_none())
            {
                let has_unsent = has_unsent(db, account)?;
                let feed_context = feed_context(db, account, &context)?;
                times.extend(
                    schedule::next_sync(&account.state, has_unsent, &feed_context, context.now).at,
                );
            }
            Ok(times.into_iter().min())
        });
        earliest.await
    }
}
