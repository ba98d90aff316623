//! One sync: the list of feeds, the server's marks, ours, new articles, and our changes to feeds.

use std::collections::{BTreeMap, HashMap};

use super::{Accounts, status};
use crate::{
    engine::{
        error::{Error, Result},
        polling::Checked,
        rows::known_account,
        runtime::{Event, Progress, Runtime, lock},
    },
    fetch::Login,
    model::{
        Account, AccountFault, AccountId, FeedId, LoginHint, NextSync, Remote, SyncState, Time,
        Trigger,
    },
    schedule,
    servers::Server,
    store::Db,
};

/// Subscribing, naming the new feed and sending its marks each need the answer to the last.
const MOST_PASSES: usize = 4;

#[derive(Debug, Clone)]
pub struct AccountSync {
    pub name: String,
    pub outcome: SyncOutcome,
    /// Also of a sync that failed halfway.
    pub done: Synced,
}

#[derive(Debug, Clone, PartialEq)]
pub enum SyncOutcome {
    InStep,
    Failed(AccountFault),
    Waiting(NextSync),
}

#[derive(Debug, Clone, Default)]
pub struct Synced {
    /// The feeds that got new articles.
    pub news: BTreeMap<FeedId, Checked>,
    pub marks_sent: u32,
    pub marks_taken: u32,
    pub marks_refused: u32,
    pub feeds_added: u32,
    pub feeds_removed: u32,
    /// Local feeds that the server has just been found to have too.
    pub duplicates: u32,
    /// The server has started afresh, and lacks this many feeds.
    pub reinstalled: Option<u32>,
    /// By title, the feeds to which the server refused a change.
    pub rebuffs: Vec<(String, AccountFault)>,
}

impl AccountSync {
    pub fn is_uneventful(&self) -> bool {
        let Synced {
            news,
            marks_refused,
            feeds_added,
            feeds_removed,
            duplicates,
            reinstalled,
            rebuffs,
            ..
        } = &self.done;
        self.outcome == SyncOutcome::InStep
            && news.is_empty()
            && rebuffs.is_empty()
            && reinstalled.is_none()
            && marks_refused + feeds_added + feeds_removed + duplicates == 0
    }
}

impl Synced {
    pub fn new_articles(&self) -> u32 {
        self.news.values().map(|feed| feed.new).sum()
    }
}

/// Why a pass ends early.
pub(super) enum Halt {
    Server(AccountFault),
    /// An id that we know now names another item.
    Reinstalled,
    Profile(Error),
}

impl From<AccountFault> for Halt {
    fn from(fault: AccountFault) -> Self {
        Self::Server(fault)
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Profile(error)
    }
}

pub(super) type Going<T> = std::result::Result<T, Halt>;

/// A sync under way. It holds the account's claim.
pub(super) struct Visit<'a> {
    pub accounts: &'a Accounts,
    pub runtime: &'a Runtime,
    pub account: Account,
    pub server: &'a mut Server,
    /// By the server's id, the feeds whose articles come from it.
    pub served: HashMap<String, FeedId>,
    /// The server's ids of feeds that are not merged, whose marks stay here.
    pub unmerged: Vec<String>,
    /// Refused marks whose wait ends by then are tried again.
    pub retries_due: Time,
    pub done: Synced,
}

impl Accounts {
    /// Whatever it waits for, short of the server's own request for a pause.
    pub async fn sync_now(&self, id: AccountId) -> Result<AccountSync> {
        self.sync(id, Trigger::Now, Vec::new()).await
    }

    /// Those that may be synced, and that this process is not syncing already.
    pub(in crate::engine) async fn sync_due(&self, trigger: Trigger) -> Result<Vec<AccountSync>> {
        let accounts = self.runtime.read(|db| Ok(db.accounts()?)).await?;
        let idle = accounts.iter().filter(|account| self.progress(account.id).is_none());
        let mut syncs = futures::future::join_all(
            idle.map(|account| self.sync(account.id, trigger, Vec::new())),
        )
        .await;
        // The user may have removed one meanwhile.
        syncs.retain(|sync| !matches!(sync, Err(Error::NoSuchAccount(_))));
        let mut syncs = syncs.into_iter().collect::<Result<Vec<_>>>()?;
        syncs.retain(|sync| {
            !trigger.is_automatic() || !matches!(sync.outcome, SyncOutcome::Waiting(_))
        });
        Ok(syncs)
    }

    /// "Check now" for those of these feeds that accounts keep.
    pub(in crate::engine) async fn sync_feeds(
        &self,
        feeds: Vec<FeedId>,
    ) -> Result<Vec<AccountSync>> {
        let now = self.runtime.now();
        let wanted = self.runtime.read(move |db| {
            let mut wanted = BTreeMap::<AccountId, Vec<String>>::new();
            for id in &feeds {
                let Some(remote) =
                    db.feed(*id)?.and_then(|feed| feed.remote).filter(Remote::serves)
                else {
                    continue;
                };
                let to_check = wanted.entry(remote.account).or_default();
                // A whole folder is only synced, unless the server has trouble with a feed in it.
                to_check.extend(
                    remote
                        .copy
                        .filter(|copy| {
                            copy.report.as_ref().is_some_and(|report| {
                                schedule::may_ask_server(report, now)
                                    && (feeds.len() == 1 || report.failures > 0)
                            })
                        })
                        .map(|copy| copy.id),
                );
            }
            Ok(wanted)
        });
        futures::future::try_join_all(
            wanted.await?.into_iter().map(|(id, to_check)| self.sync(id, Trigger::Now, to_check)),
        )
        .await
    }

    /// For when the window has closed: what was just read should not stay unread on the phone.
    pub async fn send_what_is_left(&self) -> Result<()> {
        let unsent = self.runtime.read(|db| {
            let mut unsent = Vec::new();
            for account in db.accounts()? {
                unsent.extend(status::has_unsent(db, &account)?.then_some(account.id));
            }
            Ok(unsent)
        });
        futures::future::try_join_all(
            unsent.await?.into_iter().map(|id| self.sync(id, Trigger::Due, Vec::new())),
        )
        .await
        .map(drop)
    }

    async fn hindrance(
        &self,
        id: AccountId,
        trigger: Trigger,
    ) -> Result<(Account, Option<NextSync>)> {
        self.runtime
            .read_with_situation(move |db, situation| {
                let account = known_account(db, id)?;
                let hindrance = status::hindrance(db, &account, &situation, trigger)?;
                Ok((account, hindrance))
            })
            .await
    }

    async fn sync(
        &self,
        id: AccountId,
        trigger: Trigger,
        to_check: Vec<String>,
    ) -> Result<AccountSync> {
        let waiting = |account: Account, next| AccountSync {
            name: account.name,
            outcome: SyncOutcome::Waiting(next),
            done: Synced::default(),
        };
        let account = match self.hindrance(id, trigger).await? {
            (account, Some(next)) => return Ok(waiting(account, next)),
            (account, None) => account,
        };
        if trigger == Trigger::Now {
            self.secrets.allow_prompt();
        }
        // Before the claim, since the keyring may wait for the user.
        let login = match self.secrets.account_login(&account).await {
            Err(Error::Password(trouble)) => {
                return self
                    .conclude(id, Some(AccountFault::Password(trouble)), Synced::default())
                    .await;
            }
            login => login?,
        };
        let _claim = self.runtime.profile().claim(&format!("account-{id}")).await?;
        // Another process may have made this sync meanwhile.
        if let (account, Some(next)) = self.hindrance(id, trigger).await? {
            return Ok(waiting(account, next));
        }
        lock(&self.syncing).insert(id, Progress::default());
        let _syncing = Syncing(self, id);
        let now = self.runtime.now();
        let account = self
            .change_state(id, move |state| {
                (state.last_try, state.is_unfinished) = (Some(now), true);
            })
            .await?;
        let (url, mut server) = (account.url.clone(), self.server(&account, &login));
        let mut visit = Visit {
            accounts: self,
            runtime: &self.runtime,
            account,
            server: &mut server,
            served: HashMap::new(),
            unmerged: Vec::new(),
            retries_due: if trigger == Trigger::Now { Time::MAX_UTC } else { now },
            done: Synced::default(),
        };
        let fault = match Box::pin(visit.run(&to_check)).await {
            Ok(()) => None,
            Err(Halt::Server(AccountFault::WrongLogin(_))) => {
                Some(AccountFault::WrongLogin(LoginHint::Changed))
            }
            Err(Halt::Server(fault)) => Some(fault),
            Err(Halt::Reinstalled) => Some(AccountFault::Garbled),
            Err(Halt::Profile(error)) => return Err(error),
        };
        let done = visit.done;
        lock(&self.idle).insert(id, (url, login, server));
        self.conclude(id, fault, done).await
    }

    pub(super) fn server(&self, account: &Account, login: &Login) -> Server {
        match lock(&self.idle).remove(&account.id) {
            Some((url, known, server)) if url == account.url && known == *login => server,
            _ => Server::new(self.runtime.fetcher(), &account.url, account.api, login.clone()),
        }
    }

    async fn conclude(
        &self,
        id: AccountId,
        fault: Option<AccountFault>,
        done: Synced,
    ) -> Result<AccountSync> {
        match &fault {
            Some(fault) => tracing::warn!(account = id.0, "sync failed: {fault}"),
            None => tracing::info!(
                account = id.0,
                new = done.new_articles(),
                sent = done.marks_sent,
                "synced"
            ),
        }
        let (outcome, now) =
            (fault.clone().map_or(SyncOutcome::InStep, SyncOutcome::Failed), self.runtime.now());
        let account =
            self.change_state(id, move |state| schedule::record_sync(state, fault, now)).await?;
        self.runtime.prefetch().notify_one();
        Ok(AccountSync { name: account.name, outcome, done })
    }

    pub(super) async fn change_state(
        &self,
        id: AccountId,
        change: impl FnOnce(&mut SyncState) + Send + 'static,
    ) -> Result<Account> {
        self.runtime.write(move |db| change_state(db, id, change)).await
    }
}

pub(super) fn change_state(
    db: Db<'_>,
    id: AccountId,
    change: impl FnOnce(&mut SyncState),
) -> Result<Account> {
    let mut account = known_account(db, id)?;
    change(&mut account.state);
    db.update_account(&account)?;
    Ok(account)
}

impl Visit<'_> {
    async fn run(&mut self, to_check: &[String]) -> Going<()> {
        for feed in to_check {
            // Its failure comes with the list of feeds.
            self.server
                .check(feed)
                .await
                .or_else(|fault| if fault.spares_others() { Ok(()) } else { Err(fault) })?;
        }
        let mut is_reinstalled = false;
        for pass in 1..=MOST_PASSES {
            match self.pass(std::mem::take(&mut is_reinstalled)).await {
                Ok(true) => {}
                Err(Halt::Reinstalled) if pass < MOST_PASSES => is_reinstalled = true,
                ended => return ended.map(drop),
            }
        }
        Ok(())
    }

    /// Says whether it has left work for another.
    async fn pass(&mut self, is_reinstalled: bool) -> Going<bool> {
        self.take_feed_list(is_reinstalled).await?;
        let was_resumed = self.account.state.cursor.walk.is_some();
        let unknown = self.catch_up().await?;
        self.send_marks().await?;
        self.download(unknown).await?;
        let has_subscribed = self.send_feed_changes().await?;
        let id = self.account.id;
        let (unsent, refused) = self.runtime.read(move |db| Ok(db.count_unsent(id)?)).await?;
        Ok(has_subscribed || was_resumed || unsent > refused)
    }

    pub fn show_progress(&self, done: usize, total: usize) {
        let progress = Progress { done: done as u32, total: total as u32 };
        lock(&self.accounts.syncing).insert(self.account.id, progress);
        self.runtime.emit(Event::Syncing(progress));
    }
}

struct Syncing<'a>(&'a Accounts, AccountId);

impl Drop for Syncing<'_> {
    fn drop(&mut self) {
        lock(&self.0.syncing).remove(&self.1);
        self.0.runtime.emit(Event::Syncing(Progress::default()));
    }
}
