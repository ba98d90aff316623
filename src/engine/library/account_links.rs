//! Hands a feed from this computer to a sync account and back, and keeps the names of accounts
//! distinct.

use crate::{
    engine::error::{Error, Result},
    model::{
        Account, AccountId, AccountLink, Feed, Folder, LinkState, PollState, Validators, fold,
        normalized_title,
    },
    store::Db,
};

/// Stores the feed's link to an account. If that changes who checks the feed, its polling starts
/// afresh.
pub fn set_account_link(db: Db<'_>, feed: &mut Feed, link: Option<AccountLink>) -> Result<()> {
    if feed.account_link == link {
        return Ok(());
    }
    let before = std::mem::replace(&mut feed.account_link, link);
    let old_sync_account =
        before.as_ref().filter(|link| link.supplies_articles()).map(|link| link.account);
    if old_sync_account != feed.sync_account() {
        if let Some(AccountLink { account, server_copy: Some(server_copy), .. }) = &before {
            db.ignore_items(*account, &server_copy.id)?;
        }
        // A server's articles have no guid, so the first fetch must match them loosely.
        feed.polling = PollState {
            newest_post: feed.polling.newest_post,
            readdressed: true,
            ..PollState::default()
        };
        db.set_polling(feed.id, &feed.polling)?;
        db.set_validators(feed.id, &Validators::default())?;
        db.set_acknowledged_warning(feed.id, None)?;
    }
    Ok(db.set_account_link(feed.id, feed.account_link.as_ref())?)
}

/// Moves the feed to an account, or merges it with that account's copy. `None` polls it from here
/// and leaves the server's copy alone, because unsubscribing there would delete its starred
/// articles.
pub fn set_sync_account(
    db: Db<'_>,
    feed: &mut Feed,
    sync_account: Option<AccountId>,
) -> Result<()> {
    let known = feed.account_link.clone().filter(|link| link.server_copy.is_some());
    let link = match sync_account {
        None => {
            known.map(|link| AccountLink { state: LinkState::PolledHere, rejection: None, ..link })
        }
        Some(account) => {
            db.account(account)?.ok_or_else(|| Error::NoSuchAccount(account.to_string()))?;
            if feed.is_page() {
                return Err(Error::PageStaysHere { title: feed.title.clone() });
            }
            let server_copy =
                known.filter(|link| link.account == account).and_then(|link| link.server_copy);
            if server_copy.is_none() && feed.login.is_some() {
                return Err(Error::FeedHasLogin { title: feed.title.clone() });
            }
            let was_local = feed.account() != Some(account) || feed.was_local();
            Some(AccountLink {
                server_copy,
                was_local,
                ..AccountLink::new(account, LinkState::Synced)
            })
        }
    };
    set_account_link(db, feed, link)
}

/// Fails if an account syncs the feed. It guards commands that make sense only while a feed is
/// polled from here.
pub fn refuse_if_synced(db: Db<'_>, feed: &Feed) -> Result<()> {
    match feed.sync_account().map(|id| db.account(id)).transpose()?.flatten() {
        Some(account) => {
            Err(Error::CheckedByServer { title: feed.title.clone(), account: account.name })
        }
        None => Ok(()),
    }
}

/// Returns the folded names that the account `own` may not take: those of other accounts, and of
/// the top-level folders beside them.
pub fn taken_names(db: Db<'_>, own: Option<AccountId>) -> Result<Vec<String>> {
    let accounts = db
        .accounts()?
        .into_iter()
        .filter(|account| Some(account.id) != own)
        .map(|account| account.name);
    let folders = db
        .feeds()?
        .into_iter()
        .filter(|feed| feed.account().is_none())
        .filter_map(|feed| feed.folder.names().first().cloned());
    Ok(accounts.chain(folders).map(|name| fold(&name)).collect())
}

/// Renames the account, and returns the name that it has now. A blank name changes nothing.
pub fn rename_account(db: Db<'_>, account: &Account, name: &str) -> Result<String> {
    let name = normalized_title(name).unwrap_or_else(|| account.name.clone());
    if name != account.name && taken_names(db, Some(account.id))?.contains(&fold(&name)) {
        return Err(Error::AccountNameTaken(name));
    }
    db.update_account(&Account { name: name.clone(), ..account.clone() })?;
    let section = account.sidebar_path_of(&Folder::default());
    db.set_folder_orders(db.sidebar_order()?.changes_for_move(&section, &Folder::new([&name])))?;
    Ok(name)
}
