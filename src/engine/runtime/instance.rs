//! One window for each profile. A second launch hands its argument to the first.

use std::{fs, thread, time::Duration};

use super::{Claim, Event, Profile, Runtime, write_private_file};
use crate::engine::error::Result;

const WINDOW: &str = "window";
/// Held beside `WINDOW` by a process that has none open, and will make way for one.
const BACKGROUND: &str = "background";
const PAUSE: Duration = Duration::from_millis(20);
const MOST_PAUSES: u32 = 750;

/// Held for as long as the window is open, or Betimes runs in the background.
#[derive(Debug)]
pub struct WindowLock {
    // Released in this order, so that a launch never takes the background for a window.
    _window: Option<Claim>,
    _background: Option<Claim>,
}

/// `None` when a window is open already; it has then been told of this launch. Blocks while a
/// process in the background makes way.
pub fn claim_window(profile: &Profile, argument: Option<&str>) -> Result<Option<WindowLock>> {
    for pauses in 0..MOST_PAUSES {
        let will_make_way = profile.is_marked(BACKGROUND);
        match profile.create().and_then(|()| profile.try_claim(WINDOW)) {
            Ok(Some(claim)) => {
                fs::remove_file(profile.inbox()).ok();
                return Ok(Some(WindowLock { _window: Some(claim), _background: None }));
            }
            // Asked again now and then, since one that is just starting empties the inbox.
            Ok(None) if will_make_way && pauses % 50 == 0 => {
                write_private_file(&profile.inbox(), b"")?;
            }
            Ok(None) if will_make_way => {}
            Ok(None) => {
                let argument = argument.unwrap_or_default().as_bytes();
                return write_private_file(&profile.inbox(), argument).map(|()| None);
            }
            // Windows on a profile that cannot be written to cannot get in each other's way.
            Err(_) => break,
        }
        thread::sleep(PAUSE);
    }
    // Nor may a background that hangs keep the user out.
    Ok(Some(WindowLock { _window: None, _background: None }))
}

/// `None` when there is a window already, or another process in the background.
pub fn claim_background(profile: &Profile) -> Result<Option<WindowLock>> {
    profile.create()?;
    let mark = profile.mark(BACKGROUND)?;
    Ok(profile.try_claim(WINDOW)?.map(|claim| {
        fs::remove_file(profile.inbox()).ok();
        WindowLock { _window: Some(claim), _background: Some(mark) }
    }))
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
