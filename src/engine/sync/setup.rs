//! Adds and removes accounts, and subscribes to feeds through one.

use url::Url;

use super::{Accounts, feed_list::server_copy_of};
use crate::{
    engine::{
        address::TypedAddress,
        error::{Error, Result},
        library::{SubscribeOptions, Subscribed, set_account_link, taken_names},
        rows::{known_account, subscribed_feed},
        runtime::Lock,
    },
    fetch::Login,
    model::{
        Account, AccountApi, AccountFault, AccountId, AccountKind, AccountLink, Feed, LinkState,
        ListedFeed, PasswordTrouble, ServerCopy, Time, address_key, fold, holds_secret,
        normalized_title,
    },
    store::{Db, NewFeed},
    sync_api::{self, ServerFeed},
};

/// The details that the user enters to sign in to an account.
#[derive(Debug, Clone)]
pub struct SignIn {
    pub address: String,
    /// The user name and password. The password may be a Miniflux API key.
    pub login: Login,
    /// The API to use. `None` takes the one that the login works for.
    pub kind: Option<AccountKind>,
    /// The name for the account. `None` takes the host's name.
    pub name: Option<String>,
}

/// What becomes of the feeds of an account that is removed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RemovalMode {
    /// They are polled from here.
    KeepFeeds,
    /// They are unsubscribed here like any others, and their starred articles stay.
    UnsubscribeFeeds,
}

/// The results of removing an account.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct AccountRemoval {
    /// The number of the account's feeds, which were kept or removed as the user asked.
    pub feeds: usize,
    /// The number of articles whose marks never reached the server.
    pub unsent: u32,
}

impl Accounts {
    /// Finds an account by its id, name or address, or by an unambiguous part of its name.
    pub async fn find(&self, text: &str) -> Result<Account> {
        let accounts = self.runtime.read(|db| Ok(db.accounts()?)).await?;
        let wanted = fold(text.trim());
        let url = TypedAddress::parse(text).ok().map(|typed| address_key(&typed.url));
        let ways: [&(dyn Fn(&Account) -> bool + Sync); 3] = [
            &|account| account.id.to_string() == wanted || fold(&account.name) == wanted,
            &|account| {
                url.as_ref().is_some_and(|url| {
                    format!("{}/", address_key(&account.url)).starts_with(&format!("{url}/"))
                })
            },
            &|account| {
                !wanted.is_empty()
                    && wanted.parse::<u64>().is_err()
                    && fold(&account.name).contains(&wanted)
            },
        ];
        let mut found = ways.iter().map(|is_meant| {
            accounts.iter().filter(|account| is_meant(account)).collect::<Vec<_>>()
        });
        match found.find(|found| !found.is_empty()).as_deref() {
            Some([only]) => Ok((*only).clone()),
            Some(several) => Err(Error::AmbiguousAccount {
                names: several.iter().map(|account| account.name.clone()).collect(),
            }),
            None => Err(Error::NoSuchAccount(
                TypedAddress::parse(text)
                    .ok()
                    .filter(|typed| typed.login.is_some())
                    .map_or(text.to_owned(), |typed| typed.url.into()),
            )),
        }
    }

    /// Signs in, and stores nothing unless the login works. An account that is already known gets
    /// the new password. The account `replacing` gets the new password and the new address.
    pub async fn sign_in(
        &self,
        SignIn { address, login, kind, name }: SignIn,
        replacing: Option<AccountId>,
    ) -> Result<Account> {
        let typed = TypedAddress::parse(&address)?.url;
        let found = Box::pin(sync_api::find(self.runtime.fetcher(), &typed, &login, kind)).await;
        let (url, api) = found.map_err(Error::of_server(&typed))?;
        let user = login.user.clone();
        let now = self.runtime.now();
        let (account, is_new) = self
            .runtime
            .write(move |db| {
                add_or_update_account(db, url, user, api, name.as_deref(), replacing, now)
            })
            .await?;
        let id = account.id;
        if let Err(error) = self.secrets.store_for_account(&account, login.password).await {
            if is_new {
                self.runtime.write(move |db| Ok(db.delete_account(id)?)).await?;
            }
            return Err(error);
        }
        // The account becomes due only now, because a sync needs the password.
        self.change_state(id, |state| {
            state.fault = None;
            state.failures = 0;
            state.last_try = None;
        })
        .await
    }

    /// Removes the account, and changes nothing on the server.
    pub async fn remove(&self, id: AccountId, mode: RemovalMode) -> Result<AccountRemoval> {
        let guard = self.runtime.profile().lock(Lock::Account(id)).await?;
        let now = self.runtime.now();
        let removed = self.sharing.write(move |db| {
            let account = known_account(db, id)?;
            let unsent = db.count_unsent(id)?.0 + db.count_unsent_in_hidden_feeds(id)?;
            let mut removal = AccountRemoval { feeds: 0, unsent };
            for (mut feed, is_removed) in db.feeds_of_account(id)? {
                // A feed that was never merged or subscribed on the server stays, because it does
                // not belong to the account.
                if !is_removed
                    && matches!(
                        feed.account_link,
                        Some(AccountLink { state: LinkState::Synced, server_copy: Some(_), .. })
                    )
                {
                    removal.feeds += 1;
                    if mode == RemovalMode::UnsubscribeFeeds {
                        db.remove_feed(feed.id, now)?;
                    }
                }
                set_account_link(db, &mut feed, None)?;
            }
            db.delete_account(id)?;
            Ok((account, removal))
        });
        let (account, removal) = removed.await?;
        drop(guard);
        self.secrets.forget_for_account(&account).await?;
        Ok(removal)
    }

    /// Records that the user has heard that the server was reinstalled or restored.
    pub async fn dismiss_reinstall_notice(&self, id: AccountId) -> Result<()> {
        self.change_state(id, |state| state.reinstalled = None).await.map(drop)
    }

    /// Subscribes to a feed through the account. Only the server requests the address, and the
    /// feed's articles come with the next sync. An unsubscription that has not been sent is taken
    /// back.
    pub async fn subscribe(
        &self,
        id: AccountId,
        address: &str,
        filing: SubscribeOptions,
    ) -> Result<Subscribed> {
        let TypedAddress { url, login, .. } = TypedAddress::for_server(address)?;
        if login.is_some() {
            return Err(Error::FeedHasLogin { title: url.into() });
        }
        let typed = url.clone();
        let account = self.runtime.read(move |db| match db.feed_at(&typed)? {
            Some(feed) => Err(Error::AlreadySubscribed { title: feed.title }),
            None => known_account(db, id),
        });
        let account = account.await?;
        self.secrets.allow_prompt();
        let login = self.secrets.account_login(&account).await?;
        // The account is locked, because a sync in between would share the feed before it is marked
        // private.
        let _lock = self.runtime.profile().lock(Lock::Account(id)).await?;
        let mut server = self.server(&account, &login);
        let added = async {
            let is_wanted = |feed: &ServerFeed| address_key(&feed.listed.url) == address_key(&url);
            if let Some(known) = server.feeds().await?.into_iter().find(is_wanted) {
                return Ok(known);
            }
            let added = server.subscribe(&url).await?;
            server
                .feeds()
                .await?
                .into_iter()
                .find(|feed| feed.id == added)
                .ok_or(AccountFault::Garbled)
        };
        let mut theirs = Box::pin(added).await.map_err(Error::of_server(&account.url))?;
        // The feed address that the server found from a page's address may have lost the secret
        // that gives access, and the feed is then still private.
        theirs.listed.private |= holds_secret(&url) && !holds_secret(&theirs.listed.url);
        let now = self.runtime.now();
        self.sharing.write(move |db| store_subscription(db, id, theirs, filing, now)).await
    }
}

/// Stores the account, and returns it with whether it is new.
fn add_or_update_account(
    db: Db<'_>,
    url: Url,
    user: String,
    api: AccountApi,
    name: Option<&str>,
    replacing: Option<AccountId>,
    now: Time,
) -> Result<(Account, bool)> {
    let same = db.accounts()?.into_iter().find(|account| {
        replacing.map_or_else(
            || address_key(&account.url) == address_key(&url) && account.user == user,
            |id| id == account.id,
        )
    });
    let taken = taken_names(db, same.as_ref().map(|account| account.id))?;
    let is_free = |name: &String| {
        !taken.contains(&fold(name)) || same.as_ref().is_some_and(|known| known.name == *name)
    };
    let name = match name.and_then(normalized_title) {
        Some(name) if !is_free(&name) => return Err(Error::AccountNameTaken(name)),
        name => name,
    };
    let Some(known) = &same else {
        let host = url.host_str().unwrap_or_default();
        let mut names =
            [host.to_owned()].into_iter().chain((2..).map(|number| format!("{host} {number}")));
        let name = name.or_else(|| names.find(is_free)).unwrap_or_default();
        let mut account = known_account(db, db.add_account(&name, &url, &user, api)?)?;
        // The fault keeps the account from being due until its password is stored.
        account.state.fault = Some(AccountFault::Password(PasswordTrouble::NotStored));
        account.state.last_try = Some(now);
        db.update_account(&account)?;
        return Ok((account, true));
    };
    let mut account = Account {
        name: name.unwrap_or_else(|| known.name.clone()),
        url,
        user,
        api,
        ..known.clone()
    };
    if api.kind() != known.api.kind() {
        account.state.forget_download();
        respell_ids(db, account.id, api.kind())?;
    }
    db.update_account(&account)?;
    Ok((account, false))
}

/// Converts the stored ids for another API. The two APIs of one Miniflux spell its ids differently,
/// and the outbox must survive the change.
fn respell_ids(db: Db<'_>, account: AccountId, kind: AccountKind) -> Result<()> {
    let mut items = Vec::new();
    db.each_item(account, |item| items.push(item))?;
    db.forget_items(account, None)?;
    for mut item in items {
        item.id = sync_api::convert_item_id(&item.id, kind);
        item.server_feed = sync_api::convert_feed_id(&item.server_feed, kind);
        // The time is forgotten, because one API gives it in whole seconds and it would seem to
        // have gone backwards.
        item.changed = None;
        db.save_item(account, &item)?;
    }
    for (feed, _) in db.feeds_of_account(account)? {
        let mut link = feed.account_link;
        if let Some(server_copy) = link.as_mut().and_then(|link| link.server_copy.as_mut()) {
            server_copy.id = sync_api::convert_feed_id(&server_copy.id, kind);
        }
        db.set_account_link(feed.id, link.as_ref())?;
    }
    Ok(())
}

/// Stores a feed that the server has just subscribed to, as the user wants it filed.
fn store_subscription(
    db: Db<'_>,
    account: AccountId,
    theirs: ServerFeed,
    filing: SubscribeOptions,
    now: Time,
) -> Result<Subscribed> {
    if let Some(feed) = db.removed_feed_at(&theirs.listed.url)?
        && feed.account() == Some(account)
        && server_copy_of(&feed).is_some_and(|server_copy| server_copy.id == theirs.id)
    {
        return take_back_unsubscription(db, feed, &filing);
    }
    let has_secret = theirs.listed.private;
    let listed = ListedFeed {
        title: filing.title.as_deref().and_then(normalized_title).or(theirs.listed.title),
        folder: filing.folder,
        private: filing.private == Some(true),
        public: filing.private == Some(false),
        ..theirs.listed
    };
    // The feed that the server found on a page may be subscribed here already.
    let added = db.add_feed(&NewFeed { listed: &listed, listed_by: None, user: None }, now)?;
    let mut feed = match added {
        Some(id) => subscribed_feed(db, id)?,
        None => db.feed_at(&listed.url)?.ok_or(Error::BadAddress)?,
    };
    set_privacy(db, &mut feed, filing.private)?;
    let server_copy =
        Some(ServerCopy { url: Some(listed.url), has_secret, ..ServerCopy::new(theirs.id) });
    let link = AccountLink {
        server_copy,
        was_local: added.is_none(),
        ..AccountLink::new(account, LinkState::Synced)
    };
    set_account_link(db, &mut feed, Some(link))?;
    Ok(Subscribed { id: feed.id, title: feed.title, articles: 0 })
}

/// Brings back a removed feed that the server still has. It keeps its title and its folder, unless
/// the user has given others.
fn take_back_unsubscription(
    db: Db<'_>,
    mut feed: Feed,
    filing: &SubscribeOptions,
) -> Result<Subscribed> {
    db.restore_feed(feed.id)?;
    let link = feed.account_link.clone().map(|link| AccountLink { rejection: None, ..link });
    set_account_link(db, &mut feed, link)?;
    if let Some(title) = filing.title.as_deref().and_then(normalized_title) {
        db.set_title(feed.id, Some(&title))?;
        feed.title = title;
    }
    if !filing.folder.is_top() {
        db.set_folder(feed.id, &filing.folder)?;
    }
    set_privacy(db, &mut feed, filing.private)?;
    Ok(Subscribed { id: feed.id, title: feed.title, articles: 0 })
}

fn set_privacy(db: Db<'_>, feed: &mut Feed, is_private: Option<bool>) -> Result<()> {
    if is_private.is_some() {
        feed.options.set_privacy(is_private);
        db.set_options(feed.id, &feed.options)?;
    }
    Ok(())
}
