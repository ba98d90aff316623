//! Keeps each profile to one window. A second launch hands its argument to the first.

use std::{fs, thread, time::Duration};

use super::{Event, Lock, LockGuard, Profile, Runtime, write_private_file};
use crate::engine::error::Result;

/// A launch tries the window's lock this often while a background process makes way for it.
const PAUSE: Duration = Duration::from_millis(20);
/// After this many pauses, which take 15 seconds, the window opens without the lock.
const MOST_PAUSES: u32 = 750;

/// The lock that is held for as long as the window is open, or Betimes runs in the background.
#[derive(Debug)]
pub struct WindowLock {
    // The fields are dropped in this order, so that a launch never mistakes the background process
    // for a window.
    _window: Option<LockGuard>,
    _background: Option<LockGuard>,
}

/// Takes the window's lock. Returns `None` when a window is open already, which has then been told
/// of this launch. This function blocks while a background process makes way.
pub fn lock_for_window(profile: &Profile, argument: Option<&str>) -> Result<Option<WindowLock>> {
    for pauses in 0..MOST_PAUSES {
        let will_make_way = profile.is_locked(Lock::Background);
        match profile.create().and_then(|()| profile.try_lock(Lock::Window)) {
            Ok(Some(guard)) => {
                fs::remove_file(profile.inbox()).ok();
                return Ok(Some(WindowLock { _window: Some(guard), _background: None }));
            }
            // The request is repeated now and then, because a background process that is just
            // starting empties the inbox.
            Ok(None) if will_make_way && pauses % 50 == 0 => {
                write_private_file(&profile.inbox(), b"")?;
            }
            Ok(None) if will_make_way => {}
            Ok(None) => {
                let argument = argument.unwrap_or_default().as_bytes();
                return write_private_file(&profile.inbox(), argument).map(|()| None);
            }
            // Two windows on a profile that cannot be written to cannot get in each other's way.
            Err(_) => break,
        }
        thread::sleep(PAUSE);
    }
    // A background process that hangs must not keep the user out, so the window opens without the
    // lock.
    Ok(Some(WindowLock { _window: None, _background: None }))
}

/// Takes the window's lock for a background process. Returns `None` when there is already a window
/// or another background process.
pub fn lock_for_background(profile: &Profile) -> Result<Option<WindowLock>> {
    profile.create()?;
    let background = profile.lock_shared(Lock::Background)?;
    let Some(window) = profile.try_lock(Lock::Window)? else { return Ok(None) };
    fs::remove_file(profile.inbox()).ok();
    Ok(Some(WindowLock { _window: Some(window), _background: Some(background) }))
}

impl Runtime {
    /// Emits `Event::Launched` if a later launch has left its argument in the inbox. This function
    /// blocks, so call it off the async threads.
    pub fn empty_inbox(&self) {
        let inbox = self.0.profile.inbox();
        if let Ok(argument) = fs::read_to_string(&inbox)
            && fs::remove_file(inbox).is_ok()
        {
            self.emit(Event::Launched(Some(argument).filter(|argument| !argument.is_empty())));
        }
    }
}
