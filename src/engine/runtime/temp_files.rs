//! Creates temporary files inside the profile, and removes those that a killed process has left.

use std::{
    fs,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use super::{Lock, LockGuard, Profile};
use crate::{
    engine::error::{Error, Result},
    store::DRAFT_PREFIX,
};

/// A file of this name in a temporary folder holds the path of an unfinished download.
const DOWNLOAD_NOTE: &str = "download";

/// A folder for temporary files, which is removed when it is dropped.
#[derive(Debug)]
pub struct TempFolder {
    folder: TempDir,
    _in_use: LockGuard,
}

impl TempFolder {
    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl Profile {
    pub(in crate::engine) fn temp_folder(&self) -> Result<TempFolder> {
        let in_use = self.protect_temp_files()?;
        let mut builder = tempfile::Builder::new();
        builder.prefix(DRAFT_PREFIX);
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.tempdir_in(self.folder()).map_err(Error::writing(self.folder()))?;
        Ok(TempFolder { folder, _in_use: in_use })
    }

    /// Notes an unfinished download outside the profile for as long as the result is held, so that
    /// its file is removed if this process is killed.
    pub(in crate::engine) fn note_download(&self, part: &Path) -> Result<TempFolder> {
        let folder = self.temp_folder()?;
        let note = folder.path().join(DOWNLOAD_NOTE);
        fs::write(&note, part.to_string_lossy().as_bytes()).map_err(Error::writing(&note))?;
        Ok(folder)
    }

    /// Keeps every process from removing temporary files for as long as the result is held.
    pub(in crate::engine) fn protect_temp_files(&self) -> Result<LockGuard> {
        self.lock_shared(Lock::TempFiles)
    }

    /// Removes the temporary files that killed processes have left, unless some process is using
    /// one. This function blocks, so call it off the async threads.
    pub(in crate::engine) fn remove_abandoned_temp_files(&self) {
        let folders = [self.folder().to_owned(), self.copies()];
        let entries = folders.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten();
        let temp_files: Vec<PathBuf> =
            entries.flatten().map(|entry| entry.path()).filter(|path| is_temp_file(path)).collect();
        if !temp_files.is_empty()
            && let Ok(Some(_alone)) = self.try_lock(Lock::TempFiles)
        {
            for path in temp_files {
                let download = fs::read_to_string(path.join(DOWNLOAD_NOTE)).map(PathBuf::from);
                if let Ok(part) = download
                    && part.extension().is_some_and(|extension| extension == "part")
                {
                    fs::remove_file(part).ok();
                }
                fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path)).ok();
            }
        }
    }
}

/// Returns whether the path is one of our temporary files. The profile may share its folder with
/// other files, so a name that other programs use too is not proof. Version 0.1 left its copies of
/// other readers' databases under such a name, so those are recognised by their contents.
fn is_temp_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(DRAFT_PREFIX) || (name.starts_with(".tmp") && path.join("copy.db").is_file())
}
