//! One window for each profile. A second launch hands its argument to the first.

use std::fs;

use super::{Claim, Event, Profile, Runtime, write_file};
use crate::engine::error::Result;

/// Held for as long as the window is open.
#[derive(Debug)]
pub struct WindowLock {
    _claim: Option<Claim>,
}

/// `None` when a window is open already; it has then been told of this launch.
pub fn claim_window(profile: &Profile, argument: Option<&str>) -> Result<Option<WindowLock>> {
    match profile.create().and_then(|()| profile.try_claim("window")) {
        Ok(Some(claim)) => {
            fs::remove_file(profile.inbox()).ok();
            Ok(Some(WindowLock { _claim: Some(claim) }))
        }
        Ok(None) => {
            write_file(&profile.inbox(), argument.unwrap_or_default().as_bytes()).map(|()| None)
        }
        // Windows on a profile that cannot be written to cannot get in each other's way.
        Err(_) => Ok(Some(WindowLock { _claim: None })),
    }
}

impl Runtime {
    /// Blocks.
    pub fn empty_inbox(&self) {
        let inbox = self.0.profile.inbox();
        if let Ok(argument) = fs::read_to_string(&inbox)
            && fs::remove_file(inbox).is_ok()
        {
            self.emit(Event::Launched(Some(argument).filter(|argument| !argument.is_empty())));
        }
    }
}
