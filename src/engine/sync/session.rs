//! Runs one sync: it reads the list of feeds and the server's marks, sends our marks, downloads new
//! articles, and sends our changes to feeds.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{
    Accounts,
    report::{AccountSync, SyncCounts, SyncOutcome},
    status,
};
use crate::{
    engine::{
        error::{Error, Result},
        rows::known_account,
        runtime::{Event, Lock, Progress, Runtime, lock},
    },
    fetch::Login,
    model::{
        Account, AccountFault, AccountId, AccountLink, FeedId, LoginHint, NextSync, SyncState,
        Time, Trigger,
    },
    schedule,
    store::Db,
    sync_api::ApiClient,
};

/// A sync makes at most this many passes. Several are needed because subscribing, naming the new
/// feed and sending its marks each need the answer to the step before.
const MOST_PASSES: usize = 4;

/// The reason why a pass of a sync ends early.
pub(super) enum Interruption {
    Server(AccountFault),
    /// The server was reinstalled, or restored from a backup.
    ServerReplaced,
    Profile(Error),
}

impl From<AccountFault> for Interruption {
    fn from(fault: AccountFault) -> Self {
        Self::Server(fault)
    }
}

impl From<Error> for Interruption {
    fn from(error: Error) -> Self {
        Self::Profile(error)
    }
}

pub(super) type SessionResult<T> = std::result::Result<T, Interruption>;

/// A sync that is under way. The account's lock is held for as long as it runs.
pub(super) struct SyncSession<'a> {
    pub accounts: &'a Accounts,
    pub runtime: &'a Runtime,
    pub account: Account,
    pub server: &'a mut ApiClient,
    pub trigger: Trigger,
    /// The feeds whose articles come from the server, by the server's ids. Feeds that have been
    /// removed here and not yet there are included, for the sake of their stars.
    pub feeds_by_server_id: HashMap<String, FeedId>,
    /// The server's ids of the feeds that it has and does not list.
    pub hidden_feeds: HashSet<String>,
    /// The feeds that the server no longer has. They stay as they are until the end of the sync.
    pub leaving_feeds: Vec<FeedId>,
    /// The ids of the known items that the server gave when it was asked for signs of a restore.
    pub witnesses: HashSet<String>,
    pub has_sent_marks: bool,
    /// The feeds to which the server has refused a change in this sync.
    pub refused_feeds: HashSet<FeedId>,
    /// Refused marks whose wait ends by this time are tried again.
    pub retries_due: Time,
    pub done: SyncCounts,
}

impl Accounts {
    /// Syncs the account whatever it waits for, unless the server itself has asked for a pause.
    pub async fn sync_now(&self, id: AccountId) -> Result<AccountSync> {
        self.sync(id, Trigger::Now, Vec::new()).await
    }

    /// Syncs the accounts that may be synced, and that this process is not syncing already.
    pub(in crate::engine) async fn sync_due(&self, trigger: Trigger) -> Result<Vec<AccountSync>> {
        let accounts = self.runtime.read(|db| Ok(db.accounts()?)).await?;
        let idle = accounts.iter().filter(|account| self.progress(account.id).is_none());
        let mut syncs = futures::future::join_all(
            idle.map(|account| self.sync(account.id, trigger, Vec::new())),
        )
        .await;
        // The user may have removed an account meanwhile, which is no error.
        syncs.retain(|sync| !matches!(sync, Err(Error::NoSuchAccount(_))));
        let mut syncs = syncs.into_iter().collect::<Result<Vec<_>>>()?;
        syncs.retain(|sync| {
            !trigger.is_automatic() || !matches!(sync.outcome, SyncOutcome::Waiting(_))
        });
        Ok(syncs)
    }

    /// Carries out "Check now" for those of these feeds that accounts sync.
    pub(in crate::engine) async fn sync_feeds(
        &self,
        feeds: Vec<FeedId>,
    ) -> Result<Vec<AccountSync>> {
        let now = self.runtime.now();
        let wanted = self.runtime.read(move |db| {
            let mut wanted = BTreeMap::<AccountId, Vec<String>>::new();
            for id in &feeds {
                let Some(link) = db
                    .feed(*id)?
                    .and_then(|feed| feed.account_link)
                    .filter(AccountLink::supplies_articles)
                else {
                    continue;
                };
                let to_check = wanted.entry(link.account).or_default();
                // When several feeds are selected, the server is asked to check only those that it
                // has trouble with.
                if let Some(server_copy) = link.server_copy
                    && let Some(report) = &server_copy.report
                    && schedule::may_ask_server(report, now)
                    && (feeds.len() == 1 || report.failures > 0)
                {
                    to_check.push(server_copy.id);
                }
            }
            Ok(wanted)
        });
        futures::future::try_join_all(
            wanted.await?.into_iter().map(|(id, to_check)| self.sync(id, Trigger::Now, to_check)),
        )
        .await
    }

    /// Syncs the accounts that have unsent changes. The window calls it on closing, so that what
    /// was just read does not stay unread on other devices.
    pub async fn send_unsent_changes(&self) -> Result<()> {
        let unsent = self.runtime.read(|db| {
            let mut unsent = Vec::new();
            for account in db.accounts()? {
                if status::has_unsent(db, &account)? {
                    unsent.push(account.id);
                }
            }
            Ok(unsent)
        });
        futures::future::try_join_all(
            unsent.await?.into_iter().map(|id| self.sync(id, Trigger::Due, Vec::new())),
        )
        .await
        .map(drop)
    }

    async fn blocked_by(
        &self,
        id: AccountId,
        trigger: Trigger,
    ) -> Result<(Account, Option<NextSync>)> {
        self.runtime
            .read_with_context(move |db, context| {
                let account = known_account(db, id)?;
                let blocked_by = status::blocked_by(db, &account, &context, trigger)?;
                Ok((account, blocked_by))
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
            done: SyncCounts::default(),
        };
        let account = match self.blocked_by(id, trigger).await? {
            (account, Some(next)) => return Ok(waiting(account, next)),
            (account, None) => account,
        };
        if trigger == Trigger::Now {
            self.secrets.allow_prompt();
        }
        // The password is read before the lock is taken, because the keyring may wait for the user.
        let login = match self.secrets.account_login(&account).await {
            Err(Error::Password(trouble)) => {
                return self
                    .finish_sync(id, Some(AccountFault::Password(trouble)), SyncCounts::default())
                    .await;
            }
            login => login?,
        };
        let _lock = self.runtime.profile().lock(Lock::Account(id)).await?;
        // Another process may have made this sync meanwhile.
        if let (account, Some(next)) = self.blocked_by(id, trigger).await? {
            return Ok(waiting(account, next));
        }
        lock(&self.syncing).insert(id, Progress::default());
        let _syncing = AccountSyncGuard(self, id);
        let now = self.runtime.now();
        let account = self
            .change_state(id, move |state| {
                state.last_try = Some(now);
                state.is_unfinished = true;
            })
            .await?;
        let url = account.url.clone();
        let mut server = self.server(&account, &login);
        let mut session = SyncSession {
            accounts: self,
            runtime: &self.runtime,
            account,
            server: &mut server,
            trigger,
            feeds_by_server_id: HashMap::new(),
            hidden_feeds: HashSet::new(),
            leaving_feeds: Vec::new(),
            witnesses: HashSet::new(),
            has_sent_marks: false,
            refused_feeds: HashSet::new(),
            retries_due: if trigger == Trigger::Now { Time::MAX_UTC } else { now },
            done: SyncCounts::default(),
        };
        let fault = match Box::pin(session.run(&to_check)).await {
            Ok(()) => None,
            Err(Interruption::Server(AccountFault::WrongLogin(_))) => {
                Some(AccountFault::WrongLogin(LoginHint::Changed))
            }
            // Signing in has found the API at this address, so its advice would mislead here.
            Err(Interruption::Server(AccountFault::NoApi)) => {
                Some(AccountFault::NoLongerAnswers(None))
            }
            Err(Interruption::Server(AccountFault::Redirected(to))) => {
                Some(AccountFault::NoLongerAnswers(Some(to)))
            }
            Err(Interruption::Server(fault)) => Some(fault),
            Err(Interruption::ServerReplaced) => Some(AccountFault::Garbled),
            Err(Interruption::Profile(error)) => return Err(error),
        };
        let done = session.done;
        lock(&self.idle).insert(id, (url, login, server));
        self.finish_sync(id, fault, done).await
    }

    pub(super) fn server(&self, account: &Account, login: &Login) -> ApiClient {
        match lock(&self.idle).remove(&account.id) {
            Some((url, known, server)) if url == account.url && known == *login => server,
            _ => ApiClient::new(self.runtime.fetcher(), &account.url, account.api, login.clone()),
        }
    }

    async fn finish_sync(
        &self,
        id: AccountId,
        fault: Option<AccountFault>,
        done: SyncCounts,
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
        let outcome = fault.clone().map_or(SyncOutcome::InStep, SyncOutcome::Failed);
        let now = self.runtime.now();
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

impl SyncSession<'_> {
    async fn run(&mut self, to_check: &[String]) -> SessionResult<()> {
        for feed in to_check {
            // A feed that the server fails to check is reported with the list of feeds.
            if let Err(fault) = self.server.check(feed).await
                && !fault.affects_one_request()
            {
                return Err(fault.into());
            }
        }
        let questioned_before = self.count_stars_in_question().await?;
        let mut is_replaced = false;
        for pass in 1..=MOST_PASSES {
            match self.pass(std::mem::take(&mut is_replaced)).await {
                Ok(true) => {}
                Ok(false) => break,
                Err(Interruption::ServerReplaced) if pass < MOST_PASSES => is_replaced = true,
                Err(other) => return Err(other),
            }
        }
        self.review_losses(questioned_before).await
    }

    /// Goes through the steps of a sync once, and returns whether it has left work for another
    /// pass.
    async fn pass(&mut self, is_replaced: bool) -> SessionResult<bool> {
        self.merge_feed_list(is_replaced).await?;
        let was_resumed = self.account.state.cursor.walk.is_some();
        let remainder = self.catch_up().await?;
        self.ask_witnesses().await?;
        self.send_marks().await?;
        self.download(&remainder.unknown).await?;
        self.check_freshrss_counts(remainder.was_partial).await?;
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

/// Removes the account from those that are being synced when this guard is dropped.
struct AccountSyncGuard<'a>(&'a Accounts, AccountId);

impl Drop for AccountSyncGuard<'_> {
    fn drop(&mut self) {
        lock(&self.0.syncing).remove(&self.1);
        self.0.runtime.emit(Event::Syncing(Progress::default()));
    }
}
