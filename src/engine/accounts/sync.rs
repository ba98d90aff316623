//! One sync: the list of feeds, the server's marks, ours, new articles, and our changes to feeds.

use std::collections::{BTreeMap, HashMap, HashSet};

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
    store::Db,
    sync_api::Server,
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
    /// Only those that the server has shown since.
    pub marks_sent: u32,
    pub marks_taken: u32,
    /// Those that the server refused, or accepted and does not show.
    pub marks_refused: u32,
    pub feeds_added: u32,
    pub feeds_removed: u32,
    /// Local feeds that the server has just been found to have too.
    pub duplicates: u32,
    /// The server was reinstalled or restored, and lacks this many feeds.
    pub reinstalled: Option<u32>,
    /// The stars that the server has lost, and that stay here until the user decides.
    pub stars_in_question: usize,
    /// This sync has added to those stars.
    pub has_new_question: bool,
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
    /// Whether the two sides still differ, although the sync came to its end.
    pub fn has_open_matters(&self) -> bool {
        self.marks_refused > 0 || self.stars_in_question > 0 || !self.rebuffs.is_empty()
    }

    pub fn new_articles(&self) -> u32 {
        self.news.values().map(|feed| feed.new).sum()
    }
}

/// Why a pass ends early.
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

/// A sync under way. It holds the account's claim.
pub(super) struct SyncSession<'a> {
    pub accounts: &'a Accounts,
    pub runtime: &'a Runtime,
    pub account: Account,
    pub server: &'a mut Server,
    pub trigger: Trigger,
    /// By the server's id, the feeds whose articles come from it. That includes those that have been
    /// removed here and not yet there, for the sake of their stars.
    pub served: HashMap<String, FeedId>,
    /// The server's ids of the feeds that it has and does not list.
    pub hidden_feeds: HashSet<String>,
    /// The feeds that this sync has removed because the server no longer has them.
    pub dropped_feeds: Vec<FeedId>,
    /// The feeds to which the server has refused a change in this sync.
    pub refused_feeds: HashSet<FeedId>,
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

impl SyncSession<'_> {
    async fn run(&mut self, to_check: &[String]) -> SessionResult<()> {
        for feed in to_check {
            // Its failure comes with the list of feeds.
            self.server
                .check(feed)
                .await
                .or_else(|fault| if fault.spares_others() { Ok(()) } else { Err(fault) })?;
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

    /// Says whether it has left work for another.
    async fn pass(&mut self, is_replaced: bool) -> SessionResult<bool> {
        self.take_feed_list(is_replaced).await?;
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

struct Syncing<'a>(&'a Accounts, AccountId);

impl Drop for Syncing<'_> {
    fn drop(&mut self) {
        lock(&self.0.syncing).remove(&self.1);
        self.0.runtime.emit(Event::Syncing(Progress::default()));
    }
}
