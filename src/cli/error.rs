//! Defines the error with which a command ends early, and words it for the user.

use std::{io, path::Path};

use crate::{
    engine,
    i18n::{Describe, t},
};

#[derive(Debug, thiserror::Error)]
pub enum CommandError {
    #[error(transparent)]
    Engine(#[from] engine::Error),
    #[error(transparent)]
    Output(io::Error),
    /// The command failed for the reason in this sentence, which is shown to the user.
    #[error("{0}")]
    Message(String),
}

pub type Result<T = ()> = std::result::Result<T, CommandError>;

pub fn explain(error: &engine::Error, profile: Option<&Path>) -> String {
    let sentence = error.describe();
    match (error, profile) {
        (engine::Error::Store(_), Some(folder)) => {
            t!("cli-error-profile", error = sentence, folder = folder.display().to_string())
        }
        _ if error.wants_login() => t!("cli-error-login", error = sentence),
        _ => sentence,
    }
}
