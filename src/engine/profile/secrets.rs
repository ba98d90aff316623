//! Passwords: in the system's keyring or, where there is none, in owner-only files. Never in the
//! database, so never in a backup.
//!
//! The keyring may wait for the user, so it has a thread of its own, and nobody may call in here
//! while holding a transaction, a claim or a slot.

use std::{
    fs,
    io::{self, Write},
    path::Path,
    sync::{Arc, Mutex},
    time::Duration,
};

use chrono::TimeDelta;
use url::Url;

use super::keyring::Keyring;
use crate::{
    engine::{
        error::{Error, Result},
        runtime::{Event, Queue, Runtime, lock},
    },
    fetch::Login,
    model::{Feed, PasswordTrouble, Time},
    store::Db,
};

/// How long a check waits for the keyring's prompt to be answered.
const PROMPT_WAIT: Duration = Duration::from_secs(20);
/// After a prompt has been dismissed or left unanswered, background work brings no other.
const BETWEEN_PROMPTS: TimeDelta = TimeDelta::minutes(15);

#[derive(Clone)]
pub struct Secrets {
    runtime: Runtime,
    keyring: Option<Arc<dyn Keyring>>,
    queue: Queue,
    locked_at: Arc<Mutex<Option<Time>>>,
}

/// The host is part of it, so that no restored or moved feed finds another's password.
fn account(db: Db<'_>, feed: &Feed) -> Result<String> {
    let host = feed.url.host_str().unwrap_or_default().replace(':', "_");
    Ok(format!("{host}-{}-{:x}", feed.id, db.seed()?))
}

impl Secrets {
    pub fn new(runtime: &Runtime, keyring: Option<Arc<dyn Keyring>>) -> Self {
        Self {
            runtime: runtime.clone(),
            keyring,
            queue: Queue::default(),
            locked_at: Arc::default(),
        }
    }

    /// `None` for a feed that has no login.
    pub async fn login(&self, feed: &Feed) -> Result<Option<Login>> {
        let Some(user) = feed.login.clone() else { return Ok(None) };
        let account = self.account_of(feed).await?;
        let path = self.runtime.profile().passwords().join(&account);
        let password = match self.runtime.blocking(|_| fs::read_to_string(path)).await {
            Ok(password) => password,
            Err(_) => self.ask_keyring(account).await.map_err(Error::Password)?,
        };
        Ok(Some(Login { user, password }))
    }

    /// The user has asked for something, so a prompt is no nuisance.
    pub fn allow_prompt(&self) {
        *lock(&self.locked_at) = None;
    }

    async fn ask_keyring(&self, account: String) -> std::result::Result<String, PasswordTrouble> {
        let keyring = self.keyring.clone().ok_or(PasswordTrouble::NotStored)?;
        if self.was_just_locked() {
            return Err(PasswordTrouble::Locked);
        }
        let own = self.clone();
        let answer = self.queue.push(move || {
            // The prompt of a request that was ahead in the queue may have been dismissed.
            if own.was_just_locked() {
                return Err(PasswordTrouble::Locked);
            }
            let password = keyring.get(&account);
            let is_locked = password == Err(PasswordTrouble::Locked);
            let before =
                std::mem::replace(&mut *lock(&own.locked_at), is_locked.then(|| own.runtime.now()));
            if before.is_some() && !is_locked {
                own.runtime.replan().notify_one();
            }
            password
        });
        tokio::time::timeout(PROMPT_WAIT, answer).await.unwrap_or_else(|_| {
            *lock(&self.locked_at) = Some(self.runtime.now());
            Err(PasswordTrouble::Locked)
        })
    }

    fn was_just_locked(&self) -> bool {
        lock(&self.locked_at).is_some_and(|at| (self.runtime.now() - at).abs() < BETWEEN_PROMPTS)
    }

    /// Waits for as long as the keyring's prompt does.
    pub async fn store(&self, feed: &Feed, password: String) -> Result<()> {
        let account = self.account_of(feed).await?;
        let own = self.clone();
        let store = move || {
            let path = own.runtime.profile().passwords().join(&account);
            if own.keyring.as_ref().is_some_and(|keyring| keyring.set(&account, &password).is_ok())
            {
                own.allow_prompt();
                // An older password in a file would be found first.
                fs::remove_file(path).ok();
            } else {
                write_owner_only(&path, &password).map_err(Error::writing(&path))?;
                own.runtime.emit(Event::PasswordInFile(path));
            }
            Ok(())
        };
        self.queue.push(store).await
    }

    /// Gives up on a keyring that does not answer, which then keeps a password that nothing uses.
    pub async fn forget(&self, feed: &Feed) -> Result<()> {
        if feed.login.is_none() {
            return Ok(());
        }
        let (account, own) = (self.account_of(feed).await?, self.clone());
        let forget = move || {
            fs::remove_file(own.runtime.profile().passwords().join(&account)).ok();
            own.keyring.map(|keyring| keyring.delete(&account));
        };
        tokio::time::timeout(PROMPT_WAIT, self.queue.push(forget)).await.ok();
        Ok(())
    }

    /// Before these addresses are subscribed afresh. A removed feed's password was kept only for
    /// undo, and nothing would find it afterwards.
    pub async fn forget_removed(&self, urls: Vec<Url>) -> Result<()> {
        let removed = self.runtime.read(move |db| {
            let feeds = urls.iter().filter_map(|url| db.removed_feed_at(url).transpose());
            feeds.map(|feed| Ok(feed?)).collect::<Result<Vec<Feed>>>()
        });
        for feed in removed.await? {
            self.forget(&feed).await?;
        }
        Ok(())
    }

    async fn account_of(&self, feed: &Feed) -> Result<String> {
        let feed = feed.clone();
        self.runtime.read(move |db| account(db, &feed)).await
    }
}

fn write_owner_only(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    // A temporary file is readable by its owner only.
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failed| failed.error)
}
