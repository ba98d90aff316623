//! The profile's files over time: copies, the shared list, retention, backup and restore.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use chrono::TimeDelta;

use super::{
    Engine, Error, Event, Export, ExportFormat, FileTrouble, Profile, Result, StoreError, now,
};
use crate::{
    model::{Feed, Time},
    store::{self, Slot},
};

const LIST_COPIES: usize = 7;
const UNDO_TIME: TimeDelta = TimeDelta::days(1);
/// Articles purged in one transaction, so that marks need not wait long.
const PURGE_BATCH: usize = 2_000;

/// The file that a rename must replace: a link's target, and never one marked read-only.
fn replaceable(path: &Path) -> io::Result<PathBuf> {
    if fs::metadata(path).is_ok_and(|file| file.is_file() && file.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    fs::canonicalize(path).or_else(|_| std::path::absolute(path))
}

/// The file appears whole or not at all.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let path = replaceable(path)?;
        let existing = fs::metadata(&path).ok();
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            // A device or a pipe cannot be replaced, and a folder gives the right error.
            return fs::write(path, bytes);
        }
        let mut draft = tempfile::Builder::new();
        // As the umask allows, so that a web server can read it.
        #[cfg(unix)]
        draft.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut draft = draft.tempfile_in(path.parent().unwrap_or(&path))?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(path).map(drop).map_err(|failed| failed.error)
    };
    write().map_err(Error::writing(path))
}

fn write_if_changed(path: &Path, text: &str) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        Ok(())
    } else {
        write_file(path, text.as_bytes())
    }
}

/// Blocks. Needs no engine, so that it can replace a damaged database.
/// Returns where the replaced one is kept.
pub fn restore(profile: &Profile, backup: &Path) -> Result<PathBuf> {
    fs::File::open(backup).map_err(Error::reading(backup))?;
    profile.create()?;
    let copies = profile.copies();
    fs::create_dir_all(&copies).map_err(Error::writing(&copies))?;
    let kept =
        copies.join(chrono::Utc::now().format("before-restore-%Y-%m-%d-%H%M%S%3f.db").to_string());
    store::restore(backup, &profile.database(), &kept)?;
    store::Store::open(&profile.database(), &copies)?;
    Ok(kept)
}

impl Engine {
    /// Blocks. Follows every change to the subscriptions.
    pub(super) fn list_changed(&self) {
        self.emit(Event::Changed);
        self.0.replan.notify_one();
        self.0.errands_due.notify_one();
        self.report_trouble(self.write_lists());
    }

    /// Blocks. Brings the automatic copy and the shared file up to date.
    pub fn write_lists(&self) -> Result<()> {
        // In turn, or an older snapshot could be written last.
        let _turn = self.0.profile.claim_blocking("lists")?;
        let (feeds, settings) =
            self.0.store.read(|db| Result::Ok((db.feeds()?, db.settings()?)))?;
        if !feeds.is_empty() {
            self.copy_list(&feeds)?;
        }
        settings.share_file.map_or(Ok(()), |path| self.write_share_file(&path, &feeds))
    }

    /// One copy for each of the last days on which the list changed.
    fn copy_list(&self, feeds: &[Feed]) -> Result<()> {
        let folder = self.0.profile.copies();
        fs::create_dir_all(&folder).map_err(Error::writing(&folder))?;
        let files = fs::read_dir(&folder).map_err(Error::reading(&folder))?.flatten();
        let is_list =
            |file: &fs::DirEntry| file.file_name().to_string_lossy().starts_with("subscriptions-");
        let mut copies: Vec<PathBuf> = files.filter(is_list).map(|file| file.path()).collect();
        copies.sort();
        let text = Export::of(feeds, ExportFormat::Opml).text;
        if copies.last().is_some_and(|last| fs::read(last).is_ok_and(|old| old == text.as_bytes()))
        {
            return Ok(());
        }
        let today = folder.join(now().format("subscriptions-%Y-%m-%d.opml").to_string());
        write_file(&today, text.as_bytes())?;
        for old in copies.iter().rev().filter(|copy| **copy != today).skip(LIST_COPIES - 1) {
            fs::remove_file(old).map_err(Error::writing(old))?;
        }
        Ok(())
    }

    pub(super) fn write_share_file(&self, path: &Path, feeds: &[Feed]) -> Result<()> {
        self.refuse_profile_file(path)?;
        write_if_changed(path, &Export::of(feeds, ExportFormat::Xsaf).text)
    }

    pub(super) fn refuse_profile_file(&self, path: &Path) -> Result<()> {
        let database = self.0.profile.database();
        let Ok(target) = fs::canonicalize(path) else { return Ok(()) };
        let is_target = |extension| {
            fs::canonicalize(database.with_extension(extension)).is_ok_and(|own| own == target)
        };
        if ["db", "db-wal", "db-shm"].into_iter().any(is_target) {
            Err(Error::InsideProfile(path.into()))
        } else {
            Ok(())
        }
    }

    /// Safe while other processes write. Passwords and caches are not in it.
    pub async fn back_up(&self, path: PathBuf) -> Result<()> {
        self.blocking(move |engine| {
            engine.refuse_profile_file(&path)?;
            let target = replaceable(&path).map_err(Error::writing(&path))?;
            let refuse = |trouble| Error::Writing { path: path.clone(), trouble };
            if target.is_dir() {
                return Err(refuse(FileTrouble::IsFolder));
            } else if target.exists() && !target.is_file() {
                return Err(refuse(FileTrouble::NotAFile));
            }
            // Tried first, so that trouble with the target is not taken for the profile's.
            tempfile::tempfile_in(target.parent().unwrap_or(&target))
                .map_err(Error::writing(&path))?;
            engine.0.store.back_up(&target).map_err(|error| match error {
                StoreError::DiskFull => refuse(FileTrouble::DiskFull),
                other => other.into(),
            })
        })
        .await
    }

    /// Like [`restore`], for a profile that is open.
    pub async fn restore(&self, backup: PathBuf) -> Result<PathBuf> {
        self.blocking(move |engine| {
            let kept = restore(&engine.0.profile, &backup)?;
            engine.0.store.reopen(&engine.0.profile.copies())?;
            engine.list_changed();
            Ok(kept)
        })
        .await
    }

    /// Applies the retention rules, at most once a day.
    pub async fn tidy(&self) -> Result<()> {
        self.blocking(|engine| {
            let (store, now) = (&engine.0.store, now());
            let (last, settings) = store
                .read(|db| Result::Ok((db.value::<Time>(Slot::LastTidied)?, db.settings()?)))?;
            if last.is_some_and(|last| (now - last).abs() < TimeDelta::days(1)) {
                return Ok(());
            }
            let kept_since = now.checked_sub_signed(TimeDelta::days(settings.keep_days.into()));
            if let Some(kept_since) = kept_since.filter(|_| settings.keep_days > 0) {
                for batch in store.read(|db| db.expired_articles(kept_since))?.chunks(PURGE_BATCH) {
                    store.write(|db| db.purge_expired(batch))?;
                }
            }
            for feed in store.read(|db| db.feeds_removed_before(now - UNDO_TIME))? {
                if store.write(|db| db.purge_removed_feed(feed.id))? {
                    engine.forget_password(&feed);
                }
            }
            engine.trim_caches()?;
            Ok(store.write(|db| {
                db.trim_records(now).and_then(|()| db.set_value(Slot::LastTidied, &now))
            })?)
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Pace;

    #[tokio::test]
    async fn an_open_engine_goes_on_with_what_replaced_its_damaged_database() {
        let folder = tempfile::tempdir().unwrap();
        let profile = Profile::locate(Some(folder.path().join("profile"))).unwrap();
        let backup = folder.path().join("backup");
        Engine::open(profile.clone()).unwrap().0.back_up(backup.clone()).await.unwrap();
        let (engine, _) = Engine::open(profile.clone()).unwrap();
        let mut bytes = fs::read(profile.database()).unwrap();
        bytes[16_384..].fill(0xAA);
        fs::write(profile.database(), bytes).unwrap();
        assert!(matches!(engine.overview().await, Err(Error::Store(StoreError::Damaged { .. }))));

        engine.restore(backup).await.unwrap();
        engine.change_settings(|settings| settings.pace = Pace::Frugal).await.unwrap();
        assert_eq!(engine.overview().await.unwrap().settings.pace, Pace::Frugal);
        drop(engine);
        assert_eq!(Engine::open(profile).unwrap().1.pace, Pace::Frugal);
    }
}
