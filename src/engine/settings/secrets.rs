//! Keeps passwords in the system's keyring or, where there is none, in files that only their owner
//! can read. They are never in the database, and so never in a backup.
//!
//! The keyring may wait for the user, so it has a thread of its own, and nobody may call this
//! module while holding a transaction, a lock file or a check's slot.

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
    model::{Account, Feed, PasswordTrouble, Time},
};

/// A check gives up on the keyring when its prompt has gone unanswered for this long.
const PROMPT_WAIT: Duration = Duration::from_secs(20);
/// After a prompt has been dismissed or left unanswered, background work causes no other prompt for
/// this long.
const BETWEEN_PROMPTS: TimeDelta = TimeDelta::minutes(15);

#[derive(Clone)]
pub struct Secrets {
    runtime: Runtime,
    keyring: Option<Arc<dyn Keyring>>,
    queue: Queue,
    locked_at: Arc<Mutex<Option<Time>>>,
}

/// The feed or account that a password belongs to. The host is part of the entry's name, so that no
/// restored or moved feed finds another's password.
struct PasswordOwner {
    url: Url,
    id: String,
}

impl From<&Feed> for PasswordOwner {
    fn from(feed: &Feed) -> Self {
        Self { url: feed.url.clone(), id: feed.id.to_string() }
    }
}

impl From<&Account> for PasswordOwner {
    fn from(account: &Account) -> Self {
        Self { url: account.url.clone(), id: format!("account{}", account.id) }
    }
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

    /// Returns the feed's user name and password, or `None` for a feed that has no login.
    pub async fn login(&self, feed: &Feed) -> Result<Option<Login>> {
        let Some(user) = feed.login.clone() else { return Ok(None) };
        Ok(Some(Login { user, password: self.read(feed.into()).await? }))
    }

    pub async fn account_login(&self, account: &Account) -> Result<Login> {
        Ok(Login { user: account.user.clone(), password: self.read(account.into()).await? })
    }

    async fn read(&self, owner: PasswordOwner) -> Result<String> {
        let entry = self.entry_of(owner).await?;
        let path = self.runtime.profile().passwords().join(&entry);
        match self.runtime.blocking(|_| fs::read_to_string(path)).await {
            Ok(password) => Ok(password),
            Err(_) => self.ask_keyring(entry).await.map_err(Error::Password),
        }
    }

    /// Lets the keyring prompt again at once. Call it when the user has asked for something, since
    /// a prompt is then no nuisance.
    pub fn allow_prompt(&self) {
        *lock(&self.locked_at) = None;
    }

    async fn ask_keyring(&self, entry: String) -> std::result::Result<String, PasswordTrouble> {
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
            let password = keyring.get(&entry);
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

    /// Stores the feed's password, and waits for as long as the keyring's prompt does.
    pub async fn store(&self, feed: &Feed, password: String) -> Result<()> {
        self.write(feed.into(), password).await
    }

    pub async fn store_for_account(&self, account: &Account, password: String) -> Result<()> {
        self.write(account.into(), password).await
    }

    async fn write(&self, owner: PasswordOwner, password: String) -> Result<()> {
        let entry = self.entry_of(owner).await?;
        let own = self.clone();
        let store = move || {
            let path = own.runtime.profile().passwords().join(&entry);
            if own.keyring.as_ref().is_some_and(|keyring| keyring.set(&entry, &password).is_ok()) {
                own.allow_prompt();
                // Any older password in a file is removed, because reading would find that one
                // first.
                fs::remove_file(path).ok();
            } else {
                write_owner_only(&path, &password).map_err(Error::writing(&path))?;
                own.runtime.emit(Event::PasswordInFile(path));
            }
            Ok(())
        };
        self.queue.push(store).await
    }

    pub async fn forget(&self, feed: &Feed) -> Result<()> {
        if feed.login.is_none() { Ok(()) } else { self.erase(feed.into()).await }
    }

    pub async fn forget_for_account(&self, account: &Account) -> Result<()> {
        self.erase(account.into()).await
    }

    /// Deletes a password. It gives up on a keyring that does not answer, which then keeps a
    /// password that nothing uses.
    async fn erase(&self, owner: PasswordOwner) -> Result<()> {
        let entry = self.entry_of(owner).await?;
        let own = self.clone();
        let forget = move || {
            fs::remove_file(own.runtime.profile().passwords().join(&entry)).ok();
            own.keyring.map(|keyring| keyring.delete(&entry));
        };
        tokio::time::timeout(PROMPT_WAIT, self.queue.push(forget)).await.ok();
        Ok(())
    }

    /// Deletes the passwords of removed feeds at these addresses, before they are subscribed
    /// afresh. Such a password was kept only for undo, and nothing would find it afterwards.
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

    async fn entry_of(&self, PasswordOwner { url, id }: PasswordOwner) -> Result<String> {
        let host = url.host_str().unwrap_or_default().replace(':', "_");
        self.runtime.read(move |db| Ok(format!("{host}-{id}-{:x}", db.seed()?))).await
    }
}

fn write_owner_only(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    // A temporary file is readable by its owner only.
    let mut temp_file = tempfile::NamedTempFile::new_in(folder)?;
    temp_file.write_all(text.as_bytes())?;
    temp_file.as_file().sync_all()?;
    temp_file.persist(path).map(drop).map_err(|failed| failed.error)
}
