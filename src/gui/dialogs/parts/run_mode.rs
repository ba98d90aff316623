//! The controls for the settings that keep Betimes running without its window.

use iced::{Element, Task};

use super::{explained, section};
use crate::{
    desktop::login,
    engine::{Engine, Error, Result},
    gui::{screen::Context, widgets},
    i18n::t,
};

/// When Betimes runs. Starting at login implies running in the background, since there would be
/// nothing to start otherwise.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RunMode {
    WithWindow,
    InBackground,
    FromLogin,
}

impl RunMode {
    /// Reads the choice that is in force. This function blocks briefly, to read the system's login
    /// entry.
    pub fn now(context: Context<'_>) -> Self {
        match context.overview.settings.background {
            _ if login::starts_at_login(context.engine.profile()) => Self::FromLogin,
            true => Self::InBackground,
            false => Self::WithWindow,
        }
    }

    /// Puts the choice into force, and then yields it.
    pub fn apply(self, context: Context<'_>) -> Task<Result<Self>> {
        let apply = async move |engine: Engine| {
            let profile = engine.profile().clone();
            let enter = move || login::start_at_login(&profile, self == Self::FromLogin);
            let entered =
                tokio::task::spawn_blocking(enter).await.unwrap_or_else(|error| Err(error.into()));
            entered.map_err(|error| Error::StartAtLogin(error.into()))?;
            engine
                .preferences()
                .change(move |now| now.background = self != Self::WithWindow)
                .await?;
            Ok(self)
        };
        context.run(apply, |result| result)
    }

    pub fn view<'a>(self) -> Element<'a, Self> {
        let keep = widgets::checkbox(t!("background-setting"), self != Self::WithWindow, |on| {
            if on { Self::InBackground } else { Self::WithWindow }
        });
        let at_login = widgets::checkbox(t!("background-login"), self == Self::FromLogin, |on| {
            if on { Self::FromLogin } else { Self::InBackground }
        });
        section(&t!("background-heading"))
            .push(explained(keep, t!("background-hint")))
            .push(at_login)
            .into()
    }
}
