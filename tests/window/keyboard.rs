//! The main jobs, by keyboard. AT-SPI only watches, so that each key waits for the one before it.

use crate::{
    Desk,
    atspi::{Bus, Role},
    is_wayland, press, run, until,
};

/// Types into the field once it has the focus, and submits it.
fn fill_in(bus: &Bus, field: &str, text: &str) {
    bus.await_focus(Role::Entry, field);
    if is_wayland() {
        run("wtype", &[text])
    } else {
        run("xdotool", &["type", text])
    };
    bus.await_text(field, text);
    press("Return");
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
    let bus = Bus::join().unwrap();

    bus.find(Role::Button, "Add");
    press("a");
    fill_in(&bus, "Address", url);
    bus.find(Role::Entry, "Title");
    press("Return");
    bus.find(Role::ListItem, "New crane, unread");
    press("j");
    until("the article", || (), || desk.first("articles")["read"] == true);

    // Only Why has the note for the publisher, and its `c` copies it.
    press("w");
    bus.find(Role::Label, "The publisher asks readers to wait 2 days");
    until("the note", || press("c"), || clipboard().contains(url));
    press("Escape");
    bus.await_absence(Role::Button, "Close");

    // A feed on this computer is left out until it is ticked in the review.
    press("ctrl+e");
    fill_in(&bus, "File", exported.to_str().unwrap());
    bus.find(Role::Label, "Left out");
    for key in ["End", "space", "ctrl+Return"] {
        press(key);
    }
    until("the export", || (), || exported.exists());
    assert!(std::fs::read_to_string(exported).unwrap().contains(&format!("\"{url}\"")));
    assert_eq!(desk.server.requests().len(), 1);

    assert!(desk.betimes().status().unwrap().success(), "a second launch leaves at once");
    until("the end", || press("ctrl+q"), || window.has_ended());
}
