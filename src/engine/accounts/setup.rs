//! Adding and removing accounts, and subscribing through one.

use url::Url;

use super::Accounts;
use crate::{
    engine::{
        address::Typed,
        error::{Error, Result},
        library::{Filing, Subscribed, set_remote, taken_names},
        rows::{known_account, subscribed_feed},
    },
    fetch::Login,
    model::{
        Account, AccountFault, AccountId, AccountKind, Api, ListedFeed, PasswordTrouble, Remote,
        ServerCopy, Tie, Time, address_key, fold, holds_secret, typed_title,
    },
    store::{Db, NewFeed},
    sync_api::{self, ServerFeed},
};

/// What a person knows of their account.
#[derive(Debug, Clone)]
pub struct SignIn {
    pub address: String,
    /// The password may be a Miniflux API key.
    pub login: Login,
    /// `None` takes the one that the login works for.
    pub kind: Option<AccountKind>,
    /// `None` takes the host's.
    pub name: Option<String>,
}

/// What removing an account came to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Parting {
    /// Kept or removed, as was asked.
    pub feeds: usize,
    /// Articles whose marks the server never heard of.
    pub unsent: u32,
}

impl Accounts {
    /// By id, name or address, or by an unambiguous part of its name.
    pub async fn find(&self, text: &str) -> Result<Account> {
        let accounts = self.runtime.read(|db| Ok(db.accounts()?)).await?;
        let (wanted, url) =
            (fold(text.trim()), Typed::parse(text).ok().map(|typed| address_key(&typed.url)));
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
                Typed::parse(text)
                    .ok()
                    .filter(|typed| typed.login.is_some())
                    .map_or(text.to_owned(), |typed| typed.url.into()),
            )),
        }
    }

    /// Stores nothing unless the login works. An account that is known gets the new password, and so
    /// does `replacing`, with the new address too.
    pub async fn sign_in(
        &self,
        SignIn { address, login, kind, name }: SignIn,
        replacing: Option<AccountId>,
    ) -> Result<Account> {
        let typed = Typed::parse(&address)?.url;
        let found = Box::pin(sync_api::find(self.runtime.fetcher(), &typed, &login, kind)).await;
        let (url, api) = found.map_err(Error::of_server(&typed))?;
        let (user, now) = (login.user.clone(), self.runtime.now());
        let (account, is_new) = self
            .runtime
            .write(move |db| enrol(db, url, user, api, name.as_deref(), replacing, now))
            .await?;
        let id = account.id;
        if let Err(error) = self.secrets.store_for_account(&account, login.password).await {
            if is_new {
                self.runtime.write(move |db| Ok(db.delete_account(id)?)).await?;
            }
            return Err(error);
        }
        // Only now is it due, since a sync needs the password.
        self.change_state(id, |state| {
            (state.fault, state.failures, state.last_try) = (None, 0, None);
        })
        .await
    }

    /// Changes nothing on the server. Without `keep_feeds` they go as any removed feed does, and
    /// their starred articles stay.
    pub async fn remove(&self, id: AccountId, keep_feeds: bool) -> Result<Parting> {
        let claim = self.runtime.profile().claim(&format!("account-{id}")).await?;
        let now = self.runtime.now();
        let removed = self.sharing.write(move |db| {
            let account = known_account(db, id)?;
            let mut parting = Parting { feeds: 0, unsent: db.count_unsent(id)?.0 };
            for (mut feed, is_removed) in db.feeds_of_account(id)? {
                // What was never merged or subscribed there is not the account's to take along.
                if !is_removed
                    && matches!(feed.remote, Some(Remote { tie: Tie::Joined, copy: Some(_), .. }))
                {
                    parting.feeds += 1;
                    if !keep_feeds {
                        db.remove_feed(feed.id, now)?;
                    }
                }
                set_remote(db, &mut feed, None)?;
            }
            db.delete_account(id)?;
            Ok((account, parting))
        });
        let (account, parting) = removed.await?;
        drop(claim);
        self.secrets.forget_for_account(&account).await?;
        Ok(parting)
    }

    /// The user has heard that the server was reinstalled or restored.
    pub async fn dismiss_news(&self, id: AccountId) -> Result<()> {
        self.change_state(id, |state| state.reinstalled = None).await.map(drop)
    }

    /// Only the server requests the address. The feed's articles come with the next sync.
    pub async fn subscribe(
        &self,
        id: AccountId,
        address: &str,
        filing: Filing,
    ) -> Result<Subscribed> {
        let Typed { url, login, .. } = Typed::parse(address)?;
        if login.is_some() {
            return Err(Error::LoginStaysHere { title: url.into() });
        }
        let typed = url.clone();
        let account = self.runtime.read(move |db| match db.feed_at(&typed)? {
            Some(feed) => Err(Error::AlreadySubscribed { title: feed.title }),
            None => known_account(db, id),
        });
        let account = account.await?;
        self.secrets.allow_prompt();
        let login = self.secrets.account_login(&account).await?;
        // A sync in between would share the feed before it is marked private.
        let _claim = self.runtime.profile().claim(&format!("account-{id}")).await?;
        let mut server = self.server(&account, &login);
        let added = async {
            let added = server.subscribe(&url).await?;
            server
                .feeds()
                .await?
                .into_iter()
                .find(|feed| feed.id == added)
                .ok_or(AccountFault::Garbled)
        };
        let mut theirs = Box::pin(added).await.map_err(Error::of_server(&account.url))?;
        // The address that the server made of a page's may have lost the secret that gives access.
        theirs.listed.private |= holds_secret(&url) && !holds_secret(&theirs.listed.url);
        let now = self.runtime.now();
        self.sharing.write(move |db| file(db, id, theirs, filing, now)).await
    }
}

/// Also says whether it is new.
fn enrol(
    db: Db<'_>,
    url: Url,
    user: String,
    api: Api,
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
    let name = match name.and_then(typed_title) {
        Some(name) if !is_free(&name) => return Err(Error::AccountNameTaken(name)),
        name => name,
    };
    let Some(known) = &same else {
        let host = url.host_str().unwrap_or_default();
        let mut names =
            [host.to_owned()].into_iter().chain((2..).map(|number| format!("{host} {number}")));
        let name = name.or_else(|| names.find(is_free)).unwrap_or_default();
        let mut account = known_account(db, db.add_account(&name, &url, &user, api)?)?;
        // Not due until its password is stored.
        (account.state.fault, account.state.last_try) =
            (Some(AccountFault::Password(PasswordTrouble::NotStored)), Some(now));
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

/// The two APIs of one Miniflux spell its ids differently. The outbox must survive the change.
fn respell_ids(db: Db<'_>, account: AccountId, kind: AccountKind) -> Result<()> {
    let mut items = Vec::new();
    db.each_item(account, |item| items.push(item))?;
    db.forget_items(account, None)?;
    for mut item in items {
        (item.id, item.server_feed) = (
            sync_api::respelled_item(&item.id, kind),
            sync_api::respelled_feed(&item.server_feed, kind),
        );
        // One API gives this time in whole seconds, which would seem to have gone backwards.
        item.changed = None;
        db.save_item(account, &item)?;
    }
    for (feed, _) in db.feeds_of_account(account)? {
        let mut remote = feed.remote;
        if let Some(copy) = remote.as_mut().and_then(|remote| remote.copy.as_mut()) {
            copy.id = sync_api::respelled_feed(&copy.id, kind);
        }
        db.set_remote(feed.id, remote.as_ref())?;
    }
    Ok(())
}

fn file(
    db: Db<'_>,
    account: AccountId,
    theirs: ServerFeed,
    filing: Filing,
    now: Time,
) -> Result<Subscribed> {
    let has_secret = theirs.listed.private;
    let listed = ListedFeed {
        title: filing.title.as_deref().and_then(typed_title).or(theirs.listed.title),
        folder: filing.folder,
        private: filing.private == Some(true),
        public: filing.private == Some(false),
        ..theirs.listed
    };
    // A page's feed may be here already.
    let mut feed =
        match db.add_feed(&NewFeed { listed: &listed, listed_by: None, user: None }, now)? {
            Some(id) => subscribed_feed(db, id)?,
            None => db.feed_at(&listed.url)?.ok_or(Error::BadAddress)?,
        };
    if filing.private.is_some() {
        feed.options.set_privacy(filing.private);
        db.set_options(feed.id, &feed.options)?;
    }
    let copy = Some(ServerCopy { url: Some(listed.url), has_secret, ..ServerCopy::new(theirs.id) });
    set_remote(db, &mut feed, Some(Remote { copy, ..Remote::new(account, Tie::Joined) }))?;
    let is_private = !subscribed_feed(db, feed.id)?.is_shareable();
    Ok(Subscribed { id: feed.id, title: feed.title, articles: 0, is_private })
}
