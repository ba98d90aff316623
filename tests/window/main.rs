//! Drives the real window with xdotool. It needs a display, so `.ci/run` asks for it by name:
//! `xvfb-run cargo test --test window -- --ignored`.

#[path = "../src/test_server.rs"]
mod test_server;

use std::{
    path::Path,
    process::{Child, Command},
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::Value;
use test_server::{Reply, Server};

const FEED: &str = "<rss version='2.0'><channel><title>Harbour Notes</title><ttl>2880</ttl>
    <item><title>New crane</title><description>It lifts forty tonnes.</description></item>
    </channel></rss>";

fn betimes(profile: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_betimes"));
    command.env("BETIMES_DATA_DIR", profile).env("ICED_BACKEND", "tiny-skia");
    command.env("BETIMES_NO_KEYRING", "1").env("LC_ALL", "C.UTF-8");
    command.env_remove("LANGUAGE").env_remove("WAYLAND_DISPLAY");
    command
}

fn output(command: &mut Command) -> String {
    String::from_utf8_lossy(&command.output().expect("a program to run").stdout).into()
}

fn xdotool(arguments: &[&str]) -> String {
    output(Command::new("xdotool").args(arguments))
}

/// Repeats `step`, as a person would, until the window has caught up with it.
fn until(what: &str, mut step: impl FnMut(), mut is_done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_done() {
        assert!(began.elapsed() < Duration::from_mins(1), "gave up waiting for {what}");
        step();
        sleep(Duration::from_secs(1));
    }
}

/// Opens a dialog afresh, and submits its first field.
fn fill_in(key: &str, text: &str) {
    let pause = ["sleep", "1"];
    xdotool(&[&["key", "Escape"][..], &pause, &["key", key], &pause, &["type", text]].concat());
    xdotool(&[&pause[..], &["key", "Return"], &pause].concat());
}

struct Open(Child);

impl Drop for Open {
    fn drop(&mut self) {
        self.0.kill().ok();
    }
}

#[test]
#[ignore = "needs a display and xdotool"]
fn subscribe_read_ask_why_and_export() {
    let folder = tempfile::tempdir().unwrap();
    let (profile, exported) = (folder.path().join("profile"), folder.path().join("list.json"));
    let server = Server::start();
    let url = server.serve("/feed", Reply::ok(FEED));
    let first = |command| {
        let listed = output(betimes(&profile).args([command, "--json"]));
        serde_json::from_str::<Value>(&listed).unwrap()[0].clone()
    };
    let mut window = Open(betimes(&profile).spawn().unwrap());
    let focus = || drop(xdotool(&["search", "--onlyvisible", "--name", "Betimes", "windowfocus"]));
    until("the window", focus, || {
        xdotool(&["getwindowfocus", "getwindowname"]).contains("Betimes")
    });

    until("the preview", || fill_in("a", &url), || !server.requests().is_empty());
    until("the subscription", || drop(xdotool(&["key", "Return"])), || !first("list").is_null());
    until("the article", || drop(xdotool(&["key", "j"])), || first("articles")["read"] == true);

    // Only Why has the note for the publisher, and its `c` copies it.
    let clipboard = || output(Command::new("xclip").args(["-o", "-selection", "clipboard"]));
    let copy_note =
        || drop(xdotool(&["key", "Escape", "sleep", "1", "key", "w", "sleep", "1", "key", "c"]));
    until("Why", copy_note, || clipboard().contains(&url));

    until("the export", || fill_in("ctrl+e", exported.to_str().unwrap()), || exported.exists());
    assert!(std::fs::read_to_string(exported).unwrap().contains(&format!("\"{url}\"")));
    assert_eq!(server.requests().len(), 1);

    assert!(betimes(&profile).status().unwrap().success(), "a second launch leaves at once");
    until(
        "the end",
        || drop(xdotool(&["key", "ctrl+q"])),
        || window.0.try_wait().unwrap().is_some(),
    );
    assert!(window.0.wait().unwrap().success());
}
