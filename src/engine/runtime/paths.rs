//! Says where a profile keeps its files.

use std::{
    fs,
    path::{Path, PathBuf},
};

use directories::ProjectDirs;

use super::files::{create_private_folder, make_private};
use crate::engine::error::{Error, Result};

#[derive(Debug, Clone)]
pub struct Profile {
    data: PathBuf,
    cache: PathBuf,
}

impl Profile {
    /// Returns the profile that keeps everything in `folder`, or with `None` in the platform's
    /// usual places.
    pub fn locate(folder: Option<PathBuf>) -> Result<Self> {
        if let Some(data) = folder {
            return Ok(Self { cache: data.join("cache"), data });
        }
        let usual = ProjectDirs::from("", "", "Betimes").ok_or(Error::NoHome)?;
        Ok(Self { data: usual.data_local_dir().into(), cache: usual.cache_dir().into() })
    }

    /// Returns the folder that was given in place of the usual ones, if there was one.
    pub fn chosen_folder(&self) -> Option<&Path> {
        (self.cache.parent() == Some(&self.data)).then_some(&self.data)
    }

    pub fn folder(&self) -> &Path {
        &self.data
    }

    /// Creates the profile's folders, and closes them to other users because what someone reads is
    /// private. The top folder may have been there before and hold other things, so only the
    /// profile's own parts are closed.
    pub(in crate::engine) fn create(&self) -> Result<()> {
        create_private_folder(&self.locks()).map_err(Error::writing(&self.data))?;
        let folders = [
            self.copies(),
            self.gate(),
            self.logs(),
            self.search_index(),
            self.images(),
            self.icons(),
            self.episodes(),
        ];
        for folder in &folders {
            create_private_folder(folder).ok();
        }
        let files = ["db", "db-wal", "db-shm"].map(|kind| self.database().with_extension(kind));
        for path in folders.iter().chain(&files) {
            make_private(path).ok();
        }
        Ok(())
    }

    pub(in crate::engine) fn database(&self) -> PathBuf {
        self.data.join("betimes.db")
    }

    /// Returns the folder for the automatic copies of the subscription list and the database.
    pub fn copies(&self) -> PathBuf {
        self.data.join("copies")
    }

    pub(in crate::engine) fn search_index(&self) -> PathBuf {
        self.data.join("search-index")
    }

    fn logs(&self) -> PathBuf {
        self.data.join("logs")
    }

    pub fn log(&self) -> PathBuf {
        self.logs().join("betimes.log")
    }

    /// Refuses a path at which writing would destroy the database.
    pub(in crate::engine) fn refuse_own_file(&self, path: &Path) -> Result<()> {
        let Ok(target) = fs::canonicalize(path) else { return Ok(()) };
        let is_target = |extension| {
            fs::canonicalize(self.database().with_extension(extension))
                .is_ok_and(|own| own == target)
        };
        if ["db", "db-wal", "db-shm"].into_iter().any(is_target) {
            Err(Error::InsideProfile(path.into()))
        } else {
            Ok(())
        }
    }

    pub(in crate::engine) fn passwords(&self) -> PathBuf {
        self.data.join("passwords")
    }

    pub(in crate::engine) fn gate(&self) -> PathBuf {
        self.data.join("gate")
    }

    pub(in crate::engine) fn locks(&self) -> PathBuf {
        self.data.join("claims")
    }

    /// Returns the file in which a second launch leaves its argument for the open window.
    pub(in crate::engine) fn inbox(&self) -> PathBuf {
        self.data.join("inbox")
    }

    pub(in crate::engine) fn images(&self) -> PathBuf {
        self.cache.join("images")
    }

    /// Returns the folder for the download of the episode that is playing.
    pub fn episodes(&self) -> PathBuf {
        self.cache.join("episodes")
    }

    pub(in crate::engine) fn icons(&self) -> PathBuf {
        self.cache.join("icons")
    }
}
