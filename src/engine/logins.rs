//! Passwords: in the system's keyring or, where there is none, in owner-only files. Never in the
//! database, so never in a backup. Everything here blocks.

use std::{fs, io::Write, path::PathBuf};

use super::{Engine, Error, Event, Login, Result, now, overview::subscription};
use crate::{
    model::{Feed, FeedId},
    store::{Db, NewFeed},
};

/// Set to keep a profile self-contained, as tests do.
const NO_KEYRING: &str = "BETIMES_NO_KEYRING";

impl Engine {
    /// The host is part of it, so that no restored or moved feed finds another's password.
    fn account(&self, feed: &Feed) -> String {
        let host = feed.url.host_str().unwrap_or_default().replace(':', "_");
        format!("{host}-{}-{:x}", feed.id, self.seed())
    }

    fn keyring_entry(&self, feed: &Feed) -> Option<keyring::Entry> {
        let allowed = !cfg!(test) && std::env::var_os(NO_KEYRING).is_none();
        allowed.then(|| keyring::Entry::new("Betimes", &self.account(feed)).ok())?
    }

    fn password_file(&self, feed: &Feed) -> PathBuf {
        self.0.profile.passwords().join(self.account(feed))
    }

    pub(super) fn login_of(&self, feed: &Feed) -> Option<Login> {
        let user = feed.login.clone()?;
        let in_file = fs::read_to_string(self.password_file(feed)).ok();
        let password = in_file.or_else(|| self.keyring_entry(feed)?.get_password().ok())?;
        Some(Login { user, password })
    }

    /// `None` when the address is subscribed already.
    pub(super) fn add_with_login(
        &self,
        db: Db<'_>,
        new: &NewFeed<'_>,
        login: Option<&Login>,
    ) -> Result<Option<FeedId>> {
        let former = db.removed_feed_at(&new.listed.url)?;
        let Some(id) = db.add_feed(new, now())? else { return Ok(None) };
        // Its password was kept only for undo, and nothing else would find it now.
        if let Some(former) = former {
            self.forget_password(&former);
        }
        if login.is_some() {
            self.store_login(db, &subscription(db, id)?, login)?;
        }
        Ok(Some(id))
    }

    pub(super) fn store_login(&self, db: Db<'_>, feed: &Feed, login: Option<&Login>) -> Result<()> {
        db.set_login(feed.id, login.map(|login| login.user.as_str()))?;
        self.forget_password(feed);
        let Some(Login { password, .. }) = login else { return Ok(()) };
        if self.keyring_entry(feed).is_some_and(|entry| entry.set_password(password).is_ok()) {
            return Ok(());
        }
        let (folder, path) = (self.0.profile.passwords(), self.password_file(feed));
        let write = || {
            fs::create_dir_all(&folder)?;
            // A temporary file is readable by its owner only.
            let mut draft = tempfile::NamedTempFile::new_in(&folder)?;
            draft.write_all(password.as_bytes())?;
            draft.as_file().sync_all()?;
            draft.persist(&path).map_err(|failed| failed.error)
        };
        write().map_err(Error::writing(&path))?;
        self.emit(Event::PasswordInFile(path));
        Ok(())
    }

    pub(super) fn forget_password(&self, feed: &Feed) {
        fs::remove_file(self.password_file(feed)).ok();
        if feed.login.is_some()
            && let Some(entry) = self.keyring_entry(feed)
        {
            entry.delete_credential().ok();
        }
    }
}
