//! One window for each profile. A second launch hands its argument to the first.

use std::fs;

use super::{Engine, Event, Profile, Result, claims::Claim, write_file};

/// Held for as long as the window is open.
#[derive(Debug)]
pub struct WindowLock {
    _claim: Claim,
}

/// `None` when a window is open already; it has then been told of this launch.
pub fn claim_window(profile: &Profile, argument: Option<&str>) -> Result<Option<WindowLock>> {
    profile.create()?;
    let Some(claim) = profile.try_claim("window")? else {
        write_file(&profile.inbox(), argument.unwrap_or_default().as_bytes())?;
        return Ok(None);
    };
    fs::remove_file(profile.inbox()).ok();
    Ok(Some(WindowLock { _claim: claim }))
}

impl Engine {
    pub(super) fn empty_inbox(&self) {
        let inbox = self.0.profile.inbox();
        if let Ok(argument) = fs::read_to_string(&inbox)
            && fs::remove_file(inbox).is_ok()
        {
            self.emit(Event::Launched(Some(argument).filter(|argument| !argument.is_empty())));
        }
    }
}
