//! This module opens the system's dialog for choosing a file.

use std::{
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

use iced::{Task, window};
use rfd::{AsyncFileDialog, FileHandle};

use crate::i18n::t;

static IS_MISSING: AtomicBool = AtomicBool::new(false);

/// Returns whether the system has a file chooser. Without one, no button offers it and the user
/// types paths.
pub fn exists() -> bool {
    !IS_MISSING.load(Ordering::Relaxed)
}

/// Finds out whether the desktop's portal or zenity can choose files. `rfd` cannot tell, because it
/// reports the lack of both as a cancel.
#[cfg(target_os = "linux")]
pub async fn look_for_one() {
    let portal = async {
        let portal = "org.freedesktop.portal.Desktop";
        let path = "/org/freedesktop/portal/desktop";
        let bus = zbus::Connection::session().await?;
        let properties = "org.freedesktop.DBus.Properties";
        let version = ("org.freedesktop.portal.FileChooser", "version");
        bus.call_method(Some(portal), path, Some(properties), "Get", &version).await
    };
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let has_zenity = std::env::split_paths(&folders).any(|folder| folder.join("zenity").exists());
    IS_MISSING.store(!has_zenity && portal.await.is_err(), Ordering::Relaxed);
}

/// Asks for a file to open. The task yields nothing if the user cancels.
pub fn choose_file() -> Task<String> {
    show(AsyncFileDialog::new().set_title(t!("chooser-open")), AsyncFileDialog::pick_file)
}

/// Asks where to save a file. The task yields nothing if the user cancels.
pub fn choose_destination(proposed: &Path) -> Task<String> {
    let name = proposed.file_name().unwrap_or_default().to_string_lossy();
    let dialog = AsyncFileDialog::new().set_title(t!("chooser-save")).set_file_name(name);
    let dialog = dialog.set_directory(proposed.parent().unwrap_or(proposed));
    show(dialog, AsyncFileDialog::save_file)
}

fn show<F>(dialog: AsyncFileDialog, ask: fn(AsyncFileDialog) -> F) -> Task<String>
where
    F: Future<Output = Option<FileHandle>> + Send + 'static,
{
    let owned = window::oldest().and_then(move |id| {
        let dialog = dialog.clone();
        window::run(id, |window| dialog.set_parent(window))
    });
    let chosen = owned.then(move |dialog| Task::future(ask(dialog)));
    chosen.and_then(|file| Task::done(file.path().display().to_string()))
}

/// Returns `path`, with a number added if a file has that name or `is_taken` says that one will.
pub fn free_name(path: &Path, is_taken: impl Fn(&Path) -> bool) -> PathBuf {
    let mut free = path.to_owned();
    let mut number = 1;
    while is_taken(&free) || free.exists() {
        number += 1;
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        free = path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default());
    }
    free
}
