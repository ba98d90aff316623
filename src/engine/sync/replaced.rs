//! Notices that a server was reinstalled or restored from a backup, and starts over with it.

use super::session::change_state;
use crate::{
    engine::{error::Result, library::set_account_link},
    model::{AccountId, AccountLink, LinkState, ServerCopy, SyncState, Time},
    store::{Db, StoredItem},
    sync_api::{ServerFeed, ServerItem},
};

/// Feeds are fetched side by side, so ids and times of arrival may disagree by this many seconds.
const ARRIVALS_OVERLAP: i64 = 600;

/// Returns whether an item shows something that no user can cause: its id has gone to another item,
/// the time of its last change has gone backwards, or it is newer than the `newest` known item and
/// has a lower number.
pub(super) fn shows_replacement(
    given: &ServerItem,
    known: Option<&StoredItem>,
    newest: Option<(u64, i64)>,
) -> bool {
    match (known, given.history) {
        (Some(known), _) if !known.is(&given.item) => true,
        (Some(known), Some(history)) => Some(history.changed) < known.changed,
        (None, Some(history)) => newest.is_some_and(|(number, arrived)| {
            history.number < number && given.item.arrived > Some(arrived + ARRIVALS_OVERLAP)
        }),
        (_, None) => false,
    }
}

/// Returns whether the time of the server's last check of a feed has gone backwards.
pub(super) fn has_older_check(known: &ServerCopy, listed: &ServerFeed) -> bool {
    let [before, now] = [&known.report, &listed.report].map(|report| report.as_ref()?.last_check);
    now.is_some() && now < before
}

/// Forgets all the server's ids, so that feeds and articles are matched afresh and no local mark is
/// lost.
pub(super) fn start_over(db: Db<'_>, account: AccountId, now: Time) -> Result<()> {
    tracing::warn!(account = account.0, "the server was reinstalled or restored");
    db.keep_times_of_items(account)?;
    db.forget_items(account, None)?;
    for (mut feed, is_removed) in db.feeds_of_account(account)? {
        let state = match &feed.account_link {
            Some(AccountLink { state: LinkState::Synced, server_copy: Some(_), .. }) => {
                LinkState::LostByServer
            }
            Some(AccountLink { state, .. }) => *state,
            None => continue,
        };
        let link = AccountLink { was_local: feed.was_local(), ..AccountLink::new(account, state) };
        let link = (!is_removed && state != LinkState::AwaitingMerge).then_some(link);
        set_account_link(db, &mut feed, link)?;
    }
    let restart = |state: &mut SyncState| {
        state.forget_download();
        state.reinstalled = Some(now);
    };
    change_state(db, account, restart).map(drop)
}
