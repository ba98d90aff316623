//! Runs one sync: it reads the list of feeds and the server's marks, sends our marks, downloads new
//! articles, and sends our changes to feeds.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{Accounts, status};
use crate::{
    engine::{
        error::{Error, Result},
        polling::Checked,
        rows::known_account,
        runtime::{Event, Lock, Progress, Runtime, lock},
    },
    fetch::Login,
    model::{
        Account, AccountFault, AccountId, FeedId, LoginHint, NextSync, Remote, SyncState, Time,
        Trigger,
    },
    schedule,
    store::Db,
    sync_api::Server,
};

/// A sync makes at most this many passes. Several are needed because subscribing, naming the new
/// feed and sending its marks each need the answer to the step before.
const MOST_PASSES: usize = 4;

#[derive(Debug, Clone)]
pub struct AccountSync {
    pub name: String,
    pub outcome: SyncOutcome,
    /// The work that the sync did, even if it failed halfway.
    pub done: Synced,
}

#[derive(Debug, Clone, PartialEq)]
pub enum SyncOutcome {
    InStep,
    Failed(AccountFault),
    Waiting(NextSync),
}

/// The counts of what one sync has done.
#[derive(Debug, Clone, Default)]
pub struct Synced {
    /// The feeds that got new articles.
    pub news: BTreeMap<FeedId, Checked>,
    /// The number of marks that were sent and that the server has shown since.
    pub marks_sent: u32,
    pub marks_taken: u32,
    /// The number of marks that the server refused, or accepted and does not show.
    pub marks_refused: u32,
    pub feeds_added: u32,
    pub feeds_removed: u32,
    /// The number of local feeds that the server has just been found to have too.
    pub duplicates: u32,
    /// The number of feeds that the server lacks, if it was reinstalled or restored.
    pub reinstalled: Option<u32>,
    /// The number of stars that the server has lost, and that stay here until the user decides.
    pub stars_in_question: usize,
    /// Whether this sync has added to the stars in question.
    pub has_new_question: bool,
    /// The titles of the feeds to which the server refused a change, each with the reason.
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
            has_new_question,
            ..
        } = &self.done;
        self.outcome == SyncOutcome::InStep
            && news.is_empty()
            && rebuffs.is_empty()
            && reinstalled.is_none()
            && !has_new_question
            && marks_refused + feeds_added + feeds_removed + duplicates == 0
    }
}

impl Synced {
    /// Returns whether the two sides still differ, although the sync came to its end.
    pub fn has_open_matters(&self) -> bool {
        self.marks_refused > 0 || self.stars_in_question > 0 || !self.rebuffs.is_empty()
    }

    pub fn new_articles(&self) -> u32 {
        self.news.values().map(|feed| feed.new).sum()
    }
}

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
    pub server: &'a mut Server,
    pub trigger: Trigger,
    /// The feeds whose articles come from the server, by the server's ids. Feeds that have been
    /// removed here and not yet there are included, for the sake of their stars.
    pub served: HashMap<String, FeedId>,
    /// The server's ids of the feeds that it has and does not list.
    pub hidden_feeds: HashSet<String>,
    /// The feeds that this sync has removed because the server no longer has them.
    pub dropped_feeds: Vec<FeedId>,
    /// The feeds to which the server has refused a change in this sync.
    pub refused_feeds: HashSet<FeedId>,
    /// Refused marks whose wait ends by this time are tried again.
    pub retries_due: Time,
    pub done: Synced,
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
                let Some(remote) =
                    db.feed(*id)?.and_then(|feed| feed.remote).filter(Remote::serves)
                else {
                    continue;
                };
                let to_check = wanted.entry(remote.account).or_default();
                // When several feeds are selected, the server is asked to check only those that it
                // has trouble with.
                if let Some(copy) = remote.copy
                    && let Some(report) = &copy.report
                    && schedule::may_ask_server(report, now)
                    && (feeds.len() == 1 || report.failures > 0)
                {
                    to_check.push(copy.id);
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
    pub async fn send_what_is_left(&self) -> Result<()> {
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
            done: Synced::default(),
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
                    .finish_sync(id, Some(AccountFault::Password(trouble)), Synced::default())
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
            served: HashMap::new(),
            hidden_feeds: HashSet::new(),
            dropped_feeds: Vec::new(),
            refused_feeds: HashSet::new(),
            retries_due: if trigger == Trigger::Now { Time::MAX_UTC } else { now },
            done: Synced::default(),
        };
        let fault = match Box::pin(session.run(&to_check)).await {
            Ok(()) => None,
            Err(Interruption::Server(AccountFault::WrongLogin(_))) => {
                Some(AccountFault::WrongLogin(LoginHint::Changed))
            }
            Err(Interruption::Server(fault)) => Some(fault),
            Err(Interruption::ServerReplaced) => Some(AccountFault::Garbled),
            Err(Interruption::Profile(error)) => return Err(error),
        };
        let done = session.done;
        lock(&self.idle).insert(id, (url, login, server));
        self.finish_sync(id, fault, done).await
    }

    pub(super) fn server(&self, account: &Account, login: &Login) -> Server {
        match lock(&self.idle).remove(&account.id) {
            Some((url, known, server)) if url == account.url && known == *login => server,
            _ => Server::new(self.runtime.fetcher(), &account.url, account.api, login.clone()),
        }
    }

    async fn finish_sync(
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
                && !fault.spares_others()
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
        self.settle_lost_stars().await?;
        self.done.stars_in_question = self.count_stars_in_question().await?;
        self.done.has_new_question = self.done.stars_in_question > questioned_before;
        Ok(())
    }

    /// Goes through the steps of a sync once, and returns whether it has left work for another
    /// pass.
    async fn pass(&mut self, is_replaced: bool) -> SessionResult<bool> {
        self.merge_feed_list(is_replaced).await?;
        let was_resumed = self.account.state.cursor.walk.is_some();
        let remainder = self.catch_up().await?;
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
