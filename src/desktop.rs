//! Asks the desktop for things, such as opening a link. The functions in this file block, so call
//! them off the async threads.

#[cfg(target_os = "linux")]
pub mod graphics;
pub mod launch;
pub mod login;
pub mod notification;
pub mod send;
pub mod tray;

use std::{
    path::Path,
    process::Command,
    sync::{Mutex, PoisonError},
};

use url::Url;

use crate::{
    engine::{Pixels, write_private_file},
    i18n::t,
    model::{is_openable, is_web},
};

/// Hands a web or mail link to the system, never through a shell. The error is a sentence for the
/// user.
pub fn open_link(url: &Url) -> Result<(), String> {
    if !is_openable(url) {
        return Err(t!("error-link-refused"));
    }
    open::that_detached(url.as_str())
        .map_err(|error| t!("error-opening-link", detail = error.to_string()))
}

/// Plays an episode or a video. The system would give a bare address to the browser, so where some
/// program opens playlists, the address is handed over in one written at `playlist`.
pub fn play(url: &Url, playlist: &Path) -> Result<(), String> {
    // The playlist is a private file, since a paid podcast's addresses hold the listener's key.
    let is_written =
        || write_private_file(playlist, format!("#EXTM3U\n{url}\n").as_bytes()).is_ok();
    if is_web(url) && has_player() && is_written() { open_file(playlist) } else { open_link(url) }
}

fn has_player() -> bool {
    // On macOS, opening a playlist would add the address to the user's music library.
    if cfg!(any(windows, target_os = "macos")) {
        return cfg!(windows);
    }
    let default_for = |kind| Command::new("xdg-mime").args(["query", "default", kind]).output();
    // A text editor is the default for any text, and so for a playlist that nothing else opens.
    matches!((default_for("audio/x-mpegurl"), default_for("text/plain")), (Ok(player), Ok(editor))
        if !player.stdout.trim_ascii().is_empty() && player.stdout != editor.stdout)
}

/// Puts a picture on the clipboard. The error is a sentence for the user.
pub fn copy_picture(Pixels { width, height, rgba, .. }: Pixels) -> Result<(), String> {
    // The clipboard's handle is kept, since on Linux the picture can be pasted only while it lives.
    static CLIPBOARD: Mutex<Option<arboard::Clipboard>> = Mutex::new(None);
    let copy = || {
        let mut clipboard = arboard::Clipboard::new()?;
        clipboard.set_image(arboard::ImageData {
            width: width as usize,
            height: height as usize,
            bytes: rgba.into(),
        })?;
        *CLIPBOARD.lock().unwrap_or_else(PoisonError::into_inner) = Some(clipboard);
        Ok(())
    };
    copy().map_err(|error: arboard::Error| t!("viewer-not-copied", detail = error.to_string()))
}

/// Shows a file of Betimes's own, such as its log. The error is a sentence for the user.
pub fn open_file(path: &Path) -> Result<(), String> {
    open::that_detached(path).map_err(|error| t!("error-opening-link", detail = error.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_local_file_is_never_opened() {
        let link = Url::parse("file:///no/such/file").unwrap();
        assert_eq!(open_link(&link), Err(t!("error-link-refused")));
    }
}
