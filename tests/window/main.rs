//! Drives the real window. That needs a display and a session bus, so `.ci/run` asks for these
//! tests by name, one at a time: on X11 under Xvfb, and on Wayland under sway.

#![cfg(target_os = "linux")]

mod atspi;
mod background;
mod keyboard;
mod screen_reader;
#[path = "../../src/test_server.rs"]
mod test_server;

use std::{
    path::PathBuf,
    process::{Child, Command},
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::Value;
use tempfile::TempDir;
use test_server::{Reply, Server};

const FEED: &str = "<rss version='2.0'><channel><title>Harbour Notes</title><ttl>2880</ttl>
    <item><title>New crane</title><description><![CDATA[<p>It lifts forty tonnes.</p>
    <h2>Costs</h2><p>See <a href='https://example.org/bill'>the bill</a>.</p>]]></description></item>
    </channel></rss>";

struct Desk {
    folder: TempDir,
    server: Server,
    url: String,
}

impl Desk {
    fn new() -> Self {
        let server = Server::start();
        let url = server.serve("/feed", Reply::ok(FEED));
        Self { folder: tempfile::tempdir().expect("a folder"), server, url }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn betimes(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_betimes"));
        command.env("BETIMES_DATA_DIR", self.path("profile")).env("ICED_BACKEND", "tiny-skia");
        command.env("BETIMES_NO_KEYRING", "1").env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
        command
    }

    /// The first thing that a command lists.
    fn first(&self, command: &str) -> Value {
        let listed = output(self.betimes().args([command, "--json"]));
        serde_json::from_str::<Value>(&listed).expect("JSON")[0].clone()
    }

    /// Returns once the window has the focus.
    fn open(&self) -> Open {
        let window = Open(self.betimes().spawn().expect("a start"));
        if is_wayland() {
            until("the window", || (), || sway_window().is_some_and(|own| own["focused"] == true));
        } else {
            let focus = || {
                drop(run(
                    "xdotool",
                    &["search", "--onlyvisible", "--name", "Betimes", "windowfocus"],
                ));
            };
            until("the window", focus, || {
                run("xdotool", &["getwindowfocus", "getwindowname"]).contains("Betimes")
            });
        }
        window
    }
}

struct Open(Child);

impl Open {
    fn has_ended(&mut self) -> bool {
        self.0.try_wait().expect("a child").inspect(|status| assert!(status.success())).is_some()
    }
}

impl Drop for Open {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn is_wayland() -> bool {
    std::env::var_os("WAYLAND_DISPLAY").is_some()
}

fn output(command: &mut Command) -> String {
    String::from_utf8_lossy(&command.output().expect("a program to run").stdout).into()
}

fn run(program: &str, arguments: &[&str]) -> String {
    output(Command::new(program).args(arguments))
}

/// Such as `Return` or `ctrl+e`.
fn press(key: &str) {
    match key.split_once('+') {
        _ if !is_wayland() => run("xdotool", &["key", key]),
        Some((held, key)) => run("wtype", &["-M", held, "-k", key, "-m", held]),
        None => run("wtype", &["-k", key]),
    };
}

/// Betimes's window, as sway knows it.
fn sway_window() -> Option<Value> {
    fn within(node: &Value) -> Option<Value> {
        let own = (node["app_id"] == "betimes").then(|| node.clone());
        own.or_else(|| node["nodes"].as_array()?.iter().find_map(within))
    }
    within(&serde_json::from_str(&run("swaymsg", &["-t", "get_tree"])).expect("sway's tree"))
}

/// Repeats `step`, as a person would, until the window has caught up with it.
fn until(what: &str, mut step: impl FnMut(), mut is_done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_done() {
        assert!(began.elapsed() < Duration::from_mins(1), "gave up waiting for {what}");
        step();
        sleep(Duration::from_millis(500));
    }
}
