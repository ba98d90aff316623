//! The main jobs, by keyboard.

use std::{thread::sleep, time::Duration};

use crate::{Desk, is_wayland, press, run, until};

fn slowly(keys: &[&str]) {
    for key in keys {
        press(key);
        sleep(Duration::from_secs(1));
    }
}

/// Opens a dialog afresh, and submits its first field.
fn fill_in(key: &str, text: &str) {
    slowly(&["Escape", key]);
    if is_wayland() {
        run("wtype", &[text])
    } else {
        run("xdotool", &["type", text])
    };
    sleep(Duration::from_secs(1));
    slowly(&["Return"]);
}

fn clipboard() -> String {
    if is_wayland() {
        run("wl-paste", &[])
    } else {
        run("xclip", &["-o", "-selection", "clipboard"])
    }
}

#[test]
#[ignore = "needs a display"]
fn subscribe_read_ask_why_and_export() {
    let desk = Desk::new();
    let (url, exported) = (&desk.url, desk.path("list.json"));
    let mut window = desk.open();

    until("the preview", || fill_in("a", url), || !desk.server.requests().is_empty());
    until("the subscription", || slowly(&["Return"]), || !desk.first("list").is_null());
    until("the article", || slowly(&["j"]), || desk.first("articles")["read"] == true);

    // Only Why has the note for the publisher, and its `c` copies it.
    until("Why", || slowly(&["Escape", "w", "c"]), || clipboard().contains(url));

    // A feed on this computer is left out until it is ticked in the review.
    let export = || {
        fill_in("ctrl+e", exported.to_str().unwrap());
        slowly(&["End", "space", "ctrl+Return"]);
    };
    until("the export", export, || exported.exists());
    assert!(std::fs::read_to_string(exported).unwrap().contains(&format!("\"{url}\"")));
    assert_eq!(desk.server.requests().len(), 1);

    assert!(desk.betimes().status().unwrap().success(), "a second launch leaves at once");
    until("the end", || press("ctrl+q"), || window.has_ended());
}
