//! Passes an episode between the window and the background, which are different processes. The
//! download goes along, so that nothing is fetched twice.

use std::{fs, path::Path, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    Speed,
    download::{LeftDownload, SPOOL_PREFIX},
};
use crate::{
    engine::{Profile, write_private_file},
    model::Episode,
};

const FILE_NAME: &str = "handover.json";
/// An older handover was meant for a process that never came, and must not start a sound now.
const LIFETIME: Duration = Duration::from_secs(30);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Handover {
    pub(super) episode: Episode,
    pub(super) speed: Speed,
    pub(super) is_playing: bool,
    pub(super) download: Option<LeftDownload>,
}

impl Handover {
    pub(super) fn leave(&self, profile: &Profile) {
        let folder = profile.episodes();
        fs::create_dir_all(&folder).ok();
        let json = serde_json::to_vec(self).unwrap_or_default();
        if let Err(error) = write_private_file(&folder.join(FILE_NAME), &json) {
            tracing::error!("cannot hand the episode over: {error}");
        }
    }

    /// Takes what the previous process has just left, and removes any download that a killed one
    /// has left. Only the process that holds the window's lock may call this.
    pub async fn take(profile: Profile) -> Option<Self> {
        let take = move || {
            let folder = profile.episodes();
            let handover = Self::read(&folder.join(FILE_NAME));
            let download = handover.as_ref().and_then(|handover| handover.download.as_ref());
            for file in fs::read_dir(folder).into_iter().flatten().flatten() {
                let name = file.file_name();
                let is_ours = name == FILE_NAME || name.to_string_lossy().starts_with(SPOOL_PREFIX);
                if is_ours && download.is_none_or(|left| left.path.file_name() != Some(&name)) {
                    fs::remove_file(file.path()).ok();
                }
            }
            handover
        };
        tokio::task::spawn_blocking(take).await.ok()?
    }

    fn read(path: &Path) -> Option<Self> {
        let age = path.metadata().ok()?.modified().ok()?.elapsed().ok()?;
        if age > LIFETIME {
            return None;
        }
        serde_json::from_slice(&fs::read(path).ok()?).ok()
    }
}
