//! Temporary files inside the profile, and removing those that a killed process has left.

use std::{
    fs,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use super::{Claim, Profile};
use crate::{
    engine::error::{Error, Result},
    store::DRAFT_PREFIX,
};

/// Every process holds this claim in shared mode while it has a draft.
const DRAFTS: &str = "drafts";

/// A folder for temporary files, which is removed when it is dropped.
#[derive(Debug)]
pub struct Scratch {
    folder: TempDir,
    _in_use: Claim,
}

impl Scratch {
    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl Profile {
    pub(in crate::engine) fn scratch(&self) -> Result<Scratch> {
        let in_use = self.protect_drafts()?;
        let mut builder = tempfile::Builder::new();
        builder.prefix(DRAFT_PREFIX);
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.tempdir_in(self.folder()).map_err(Error::writing(self.folder()))?;
        Ok(Scratch { folder, _in_use: in_use })
    }

    /// No draft is removed for as long as the result is kept.
    pub(in crate::engine) fn protect_drafts(&self) -> Result<Claim> {
        self.mark(DRAFTS)
    }

    /// Blocks. It does nothing while any process is working on a draft.
    pub(in crate::engine) fn remove_abandoned_drafts(&self) {
        let folders = [self.folder().to_owned(), self.copies()];
        let entries = folders.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten();
        let drafts: Vec<PathBuf> =
            entries.flatten().map(|entry| entry.path()).filter(|path| is_draft(path)).collect();
        if !drafts.is_empty()
            && let Ok(Some(_alone)) = self.try_claim(DRAFTS)
        {
            for draft in drafts {
                fs::remove_dir_all(&draft).or_else(|_| fs::remove_file(&draft)).ok();
            }
        }
    }
}

/// The profile may share its folder with other files, so a name that other programs use too is
/// not enough. Version 0.1 left its copies of other readers' databases under such a name.
fn is_draft(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(DRAFT_PREFIX) || (name.starts_with(".tmp") && path.join("copy.db").is_file())
}
