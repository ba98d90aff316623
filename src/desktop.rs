//! Asking the desktop for things: opening a link, showing a notification. They all block.

pub mod send;

use std::{
    path::Path,
    process::Command,
    sync::{Mutex, PoisonError},
};

use url::Url;

use crate::{
    engine::{Pixels, Round},
    i18n::{format, t},
    model::{is_openable, is_web},
};

const FEEDS_NAMED: usize = 5;

/// Hands a web or mail link to the system, never through a shell. The error is a sentence.
pub fn open_link(url: &Url) -> Result<(), String> {
    if !is_openable(url) {
        return Err(t!("error-link-refused"));
    }
    open::that_detached(url.as_str())
        .map_err(|error| t!("error-opening-link", detail = error.to_string()))
}

/// Plays an episode or a video. The system would give its address to the browser, so it is
/// handed over in a playlist, written at `playlist`, wherever some program opens those.
pub fn play(url: &Url, playlist: &Path) -> Result<(), String> {
    let is_written = || std::fs::write(playlist, format!("#EXTM3U\n{url}\n")).is_ok();
    if is_web(url) && has_player() && is_written() { open_file(playlist) } else { open_link(url) }
}

fn has_player() -> bool {
    // macOS would add the address to the user's music library.
    if cfg!(any(windows, target_os = "macos")) {
        return cfg!(windows);
    }
    let default_for = |kind| Command::new("xdg-mime").args(["query", "default", kind]).output();
    // A text editor is the default for any text, and so for a playlist that nothing else opens.
    matches!((default_for("audio/x-mpegurl"), default_for("text/plain")), (Ok(player), Ok(editor))
        if !player.stdout.trim_ascii().is_empty() && player.stdout != editor.stdout)
}

/// The error is a sentence.
pub fn copy_picture(Pixels { width, height, rgba, .. }: Pixels) -> Result<(), String> {
    // On Linux the picture can be pasted for only as long as this lives.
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

/// Shows a file of Betimes's own, such as its log. The error is a sentence.
pub fn open_file(path: &Path) -> Result<(), String> {
    open::that_detached(path).map_err(|error| t!("error-opening-link", detail = error.to_string()))
}

/// One notification for a whole refresh, if it brought articles that the user wants to hear of.
pub fn announce(round: &Round) {
    if let Some((summary, body)) = announcement(round) {
        let mut notification = notify_rust::Notification::new();
        // A desktop with no notification service is no error.
        notification.appname("Betimes").icon("betimes").summary(&summary).body(&body).show().ok();
    }
}

fn announcement(round: &Round) -> Option<(String, String)> {
    let feeds = || round.checked.iter().chain(&round.delivered).filter(|feed| feed.to_announce > 0);
    let count: u32 = feeds().map(|feed| feed.to_announce).sum();
    let titles: Vec<String> = feeds().take(FEEDS_NAMED).map(|feed| feed.title.clone()).collect();
    let mut body = format::list(&titles);
    if cfg!(not(any(windows, target_os = "macos"))) {
        // Freedesktop services read the body as markup.
        body = htmlize::escape_text(body).into();
    }
    (count > 0).then(|| (t!("notification-title", count = count), body))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::Checked, model::FeedId};

    fn round(feeds: &[(&str, u32)]) -> Round {
        let checked = |&(title, to_announce): &(&str, u32)| Checked {
            id: FeedId(1),
            title: title.into(),
            new: 9,
            to_announce,
            failure: None,
        };
        Round { checked: feeds.iter().map(checked).collect(), ..Round::default() }
    }

    #[test]
    fn one_notification_sums_up_the_feeds_that_want_one() {
        let said = announcement(&round(&[("Tides", 2), ("Quiet", 0), ("Harbour", 1)]));
        assert_eq!(said, Some(("3 new articles".into(), "Tides and Harbour".into())));
        assert_eq!(announcement(&round(&[("Quiet", 0)])), None);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_title_is_not_markup() {
        assert_eq!(announcement(&round(&[("<b>A & B", 1)])).unwrap().1, "&lt;b&gt;A &amp; B");
    }

    #[test]
    fn a_local_file_is_never_opened() {
        let link = Url::parse("file:///no/such/file").unwrap();
        assert_eq!(open_link(&link), Err(t!("error-link-refused")));
    }
}
