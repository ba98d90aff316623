//! Starts another Betimes process on the same profile.

use std::{
    env, io,
    path::PathBuf,
    process::{Command, Stdio},
};

use crate::{engine::Profile, model::ArticleId};

const ARTICLE: &str = "betimes:article/";

/// Returns the argument that opens the window on an article.
pub fn article_argument(article: ArticleId) -> String {
    format!("{ARTICLE}{}", article.0)
}

pub fn article_in(argument: &str) -> Option<ArticleId> {
    argument.strip_prefix(ARTICLE)?.parse().ok().map(ArticleId)
}

/// Returns the path of the program to start. On Windows, it prefers the one that opens no console.
fn program() -> PathBuf {
    let own = env::current_exe().unwrap_or_else(|_| "betimes".into());
    // Linux adds " (deleted)" to a running program's path once an upgrade has replaced the file.
    let replaced = own.to_str().and_then(|path| path.strip_suffix(" (deleted)"));
    let windowed =
        Some(own.with_file_name("betimesw.exe")).filter(|path| cfg!(windows) && path.exists());
    replaced.map(PathBuf::from).or(windowed).unwrap_or(own)
}

fn command(profile: &Profile) -> Command {
    let mut command = Command::new(program());
    if let Some(folder) = profile.chosen_folder() {
        command
            .arg("--data-dir")
            .arg(std::path::absolute(folder).unwrap_or_else(|_| folder.into()));
    }
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command
}

pub fn background_command(profile: &Profile) -> Command {
    let mut command = command(profile);
    command.arg("--background");
    command
}

/// Does what a click on the launcher would, so that a window opens or the open one comes forward.
pub fn show_window(profile: &Profile, argument: Option<String>) {
    match command(profile).args(argument).stdin(Stdio::null()).spawn() {
        Ok(mut child) => drop(std::thread::spawn(move || child.wait())),
        Err(error) => tracing::error!("cannot open the window: {error}"),
    }
}

/// Carries on in a process that has never drawn, and so holds no fonts or graphics driver.
/// On Linux that process replaces this one.
pub fn go_to_background(profile: &Profile) -> io::Result<()> {
    let mut command = background_command(profile);
    #[cfg(target_os = "linux")]
    return Err(std::os::unix::process::CommandExt::exec(&mut command));
    #[cfg(not(target_os = "linux"))]
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(drop)
}
