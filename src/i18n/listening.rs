//! Words what the player has to say.

use super::{Describe, format, t};
use crate::{
    engine::Error,
    model::{Failure, Listened},
    player::{Notice, PlayerError, Speed},
};

impl Describe for PlayerError {
    fn describe(&self) -> String {
        match self {
            // The address is left out, since it is long and may hold the listener's key.
            Self::Engine(Error::Request { failure, .. }) => {
                t!("player-not-fetched", cause = failure.describe())
            }
            Self::Engine(error) => error.describe(),
            Self::WebPage => t!("player-web-page"),
            Self::Unsupported => t!("player-unsupported"),
            Self::ChainedOgg => t!("player-chained-ogg"),
            Self::Damaged => t!("player-damaged"),
            Self::EndsBeforePlace => t!("player-ends-before-place"),
            Self::NoSound if cfg!(target_os = "linux") => t!("player-no-sound-server"),
            Self::NoSound => t!("player-no-sound-device"),
        }
    }
}

impl Describe for Notice {
    fn describe(&self) -> String {
        match self {
            Self::Retrying(Failure::Broken { .. }) => t!("player-reconnecting"),
            Self::Retrying(failure) => t!("player-retrying", cause = failure.describe()),
            Self::FileChanged => t!("player-file-changed"),
            Self::PlaceNotKept(error) => t!("player-place-not-kept", cause = error.describe()),
        }
    }
}

impl Describe for Speed {
    fn describe(&self) -> String {
        let factor = self.factor().to_string().replace('.', &t!("decimal-separator"));
        format!("{factor}×")
    }
}

impl Describe for Listened {
    fn describe(&self) -> String {
        match self {
            Self::MinutesLeft(minutes) => t!("episode-left", minutes = format::count(*minutes)),
            Self::Played => t!("episode-played"),
        }
    }
}
