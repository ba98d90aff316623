//! Implements `backup` and `restore`.

use std::path::{Path, PathBuf};

use super::{
    error::{CommandError, Result},
    output::{self, say},
};
use crate::{
    engine::{self, Engine, Error, Profile, StoreError},
    i18n::{Describe, outcomes, t},
};

pub async fn back_up(engine: &Engine, file: PathBuf) -> Result {
    super::articles::keep_cached_pictures(engine).await;
    engine.backups().back_up(file.clone()).await?;
    say(&t!("cli-backed-up", path = file.display().to_string()))
}

pub fn restore(profile: Profile, file: &Path) -> Result {
    let path = file.display().to_string();
    let restored = engine::restore(&profile, file).map_err(|error| match error {
        Error::Store(fault @ (StoreError::NotABackup | StoreError::Newer { .. })) => {
            CommandError::Message(t!("cli-about", name = &path, sentence = fault.describe()))
        }
        other => other.into(),
    })?;
    say(&t!("cli-restored", path = path, kept = restored.kept.display().to_string()))?;
    outcomes::restored_sharing(&restored).iter().try_for_each(|sentence| say(sentence))?;
    if let Err(error) = Engine::open(profile)?.0.sharing().write_lists() {
        output::warn(&error.describe());
    }
    Ok(())
}
