//! Stores the passwords of new feeds before the feeds are subscribed, so that no check and no crash
//! finds a subscription without its password.
//!
//! A password is filed under its feed's id. So the feed first gets a row that counts as removed,
//! whose id it keeps when it is subscribed. If it never is, retention purges the row and the
//! password together.

use std::collections::HashSet;

use url::Url;

use crate::{
    engine::{error::Result, runtime::Runtime, settings::Secrets},
    fetch::Login,
    model::{Feed, ListedFeed, Time, address_key},
    store::{Db, NewFeed},
};

/// Stores the logins of `feeds`, which are about to be subscribed in this order.
pub async fn store_passwords_first(
    runtime: &Runtime,
    secrets: &Secrets,
    mut feeds: Vec<(Url, Option<Login>)>,
) -> Result<()> {
    // Feeds with no login get rows too, up to the last that has one, so that ids keep the order.
    let Some(last) = feeds.iter().rposition(|(_, login)| login.is_some()) else { return Ok(()) };
    feeds.truncate(last + 1);
    let now = runtime.now();
    let reserve = move |db: Db<'_>| {
        let mut seen = HashSet::new();
        let mut passwords = Vec::new();
        for (url, login) in feeds {
            if seen.insert(address_key(&url))
                && let Some(feed) = reserve_row(db, &url, now)?
                && let Some(login) = login
            {
                db.set_login(feed.id, Some(&login.user))?;
                passwords.push((Feed { url, ..feed }, login.password));
            }
        }
        Ok(passwords)
    };
    for (feed, password) in runtime.write(reserve).await? {
        secrets.store(&feed, password).await?;
    }
    Ok(())
}

/// Returns the removed feed whose id a subscription to `url` will get, and adds one if there is
/// none. Returns `None` if the address is subscribed already.
fn reserve_row(db: Db<'_>, url: &Url, now: Time) -> Result<Option<Feed>> {
    if db.feed_at(url)?.is_some() {
        return Ok(None);
    }
    let id = match db.removed_feed_at(url)? {
        Some(feed) => Some(feed.id),
        None => {
            let listed = ListedFeed::at(url.clone());
            db.add_feed(&NewFeed { listed: &listed, listed_by: None, user: None }, now)?
        }
    };
    let Some(id) = id else { return Ok(None) };
    // An old row is removed anew, so that retention does not purge it while the keyring prompts.
    db.remove_feed(id, now)?;
    Ok(db.source(id)?)
}
