//! Backs the profile up, and restores it.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use super::restored_sharing::SharedBefore;
use crate::{
    clock,
    engine::{
        error::{Error, FileError, Result},
        runtime::{Event, Profile, Runtime, replaceable},
        settings::Sharing,
    },
    store::{self, PreparedRestore, StoreError},
};

#[derive(Debug, Clone, PartialEq)]
pub struct Restored {
    /// The file in which the replaced database has been kept.
    pub kept: PathBuf,
    /// The titles of feeds that were made private after the backup, and stay so.
    pub kept_private: Vec<String>,
    /// The titles of feeds that the restored settings share, and that were not shared before.
    pub published: Vec<String>,
}

#[derive(Clone)]
pub struct Backups {
    runtime: Runtime,
    sharing: Sharing,
}

impl Backups {
    pub(in crate::engine) fn new(runtime: &Runtime, sharing: &Sharing) -> Self {
        Self { runtime: runtime.clone(), sharing: sharing.clone() }
    }

    /// Copies the database to `path`, which is safe while other processes write. Passwords and
    /// caches are not in the backup.
    pub async fn back_up(&self, path: PathBuf) -> Result<()> {
        self.runtime
            .blocking(move |runtime| {
                runtime.profile().refuse_own_file(&path)?;
                let target = replaceable(&path).map_err(Error::writing(&path))?;
                let refuse = |trouble| Error::Writing { path: path.clone(), trouble };
                if target.is_dir() {
                    return Err(refuse(FileError::IsFolder));
                } else if target.exists() && !target.is_file() {
                    return Err(refuse(FileError::NotAFile));
                }
                let _temp_files = runtime.profile().protect_temp_files();
                // The target's folder is tried first, so that trouble with it is not reported as
                // the profile's.
                tempfile::tempfile_in(target.parent().unwrap_or(&target))
                    .map_err(Error::writing(&path))?;
                runtime.store().back_up(&target).map_err(|error| match error {
                    StoreError::DiskFull => refuse(FileError::DiskFull),
                    other => other.into(),
                })
            })
            .await
    }

    /// Does what [`restore`] does, for a profile that is open.
    pub async fn restore(&self, backup: PathBuf) -> Result<Restored> {
        let sharing = self.sharing.clone();
        self.runtime
            .blocking(move |runtime| {
                let restored = replace(runtime.profile(), Some(runtime), &backup)?;
                runtime.apply_stored_proxy()?;
                runtime.emit(Event::ChangedElsewhere);
                sharing.list_changed();
                Ok(restored)
            })
            .await
    }
}

/// Replaces the profile's database with a backup. It needs no engine, so that it can replace a
/// damaged database. This function blocks, so call it off the async threads.
pub fn restore(profile: &Profile, backup: &Path) -> Result<Restored> {
    replace(profile, None, backup)
}

fn replace(profile: &Profile, open: Option<&Runtime>, backup: &Path) -> Result<Restored> {
    File::open(backup).map_err(Error::reading(backup))?;
    profile.create()?;
    let database = profile.database();
    let copies = profile.copies();
    fs::create_dir_all(&copies).map_err(Error::writing(&copies))?;
    let time = clock::Clock::system().exact().format("%Y-%m-%d-%H%M%S%3f");
    let kept = copies.join(format!("before-restore-{time}.db"));

    let _temp_files = profile.protect_temp_files()?;
    let replacement = PreparedRestore::prepare(backup, &copies)?;
    let before = SharedBefore::in_profile(profile);
    let (kept_private, published) = replacement.store().write(|db| before.carry_over(db))?;
    match store::keep_copy(&database, &kept) {
        // No other process may have the profile open, because it would go on writing to the file
        // that is set aside.
        Err(StoreError::Damaged { .. }) => profile.alone(open.map(Runtime::in_use), || {
            let swap = || {
                store::set_aside(&database, &kept)?;
                replacement.install(&database)
            };
            Ok(open.map_or_else(swap, |own| own.store().while_closed(swap))?)
        })?,
        copied => copied.and_then(|()| replacement.install(&database))?,
    }
    if let Some(own) = open {
        own.store().while_closed(|| ());
    }
    tracing::info!("restored a backup");
    Ok(Restored { kept, kept_private, published })
}
