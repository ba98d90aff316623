//! Closing the window and getting it back. These need sway, to stand for the user.

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
};

use zbus::{message::Header, zvariant::Value};

use crate::{Desk, FEED, Reply, press, run, sway_window, until};

const PATH: &str = "/org/freedesktop/Notifications";
const NAME: &str = "org.freedesktop.Notifications";

/// Keeps the first notification's sender, summary and body.
struct Notifications(Arc<OnceLock<[String; 3]>>);

#[zbus::interface(name = "org.freedesktop.Notifications")]
impl Notifications {
    #[expect(clippy::too_many_arguments, reason = "the desktop's interface")]
    fn notify(
        &self,
        #[zbus(header)] header: Header<'_>,
        app: &str,
        replaces: u32,
        icon: &str,
        summary: String,
        body: String,
        actions: Vec<String>,
        hints: HashMap<&str, Value<'_>>,
        timeout: i32,
    ) -> u32 {
        drop((app, replaces, icon, actions, hints, timeout));
        self.0.set([header.sender().expect("a sender").to_string(), summary, body]).ok();
        drop(header);
        1
    }
}

#[test]
#[ignore = "needs sway"]
fn a_closed_window_notifies_and_a_click_opens_the_article() {
    let (desk, shown, runtime) =
        (Desk::new(), Arc::default(), tokio::runtime::Runtime::new().unwrap());
    let service = zbus::connection::Builder::session().unwrap().name(NAME).unwrap();
    let service = service.serve_at(PATH, Notifications(Arc::clone(&shown))).unwrap();
    let bus = runtime.block_on(service.build()).unwrap();
    for command in
        [&["add", &desk.url][..], &["set", "1", "--notify", "on"], &["config", "background", "on"]]
    {
        assert!(desk.betimes().args(command).status().unwrap().success(), "{command:?}");
    }

    let mut first = desk.open();
    until("the closing", || drop(run("swaymsg", &["kill"])), || sway_window().is_none());
    let arguments = format!("/proc/{}/cmdline", first.0.id());
    until(
        "the background",
        || (),
        || std::fs::read_to_string(&arguments).unwrap().contains("--background"),
    );

    let news = "<item><title>Tugs &amp; pilots</title><description>On strike.</description></item></channel>";
    desk.server.serve("/feed", Reply::ok(FEED.replace("</channel>", news)));
    let database = rusqlite::Connection::open(desk.path("profile/betimes.db")).unwrap();
    database.execute("UPDATE feeds SET polling = '{}'", []).unwrap();
    until("the notification", || (), || shown.get().is_some());
    let [sender, summary, body] = shown.get().unwrap();
    assert_eq!([summary, body], ["Harbour Notes", "Tugs &amp; pilots"]);

    // Sent to the sender alone, which must therefore still be on the bus.
    let click = || {
        runtime
            .block_on(bus.emit_signal(
                Some(&**sender),
                PATH,
                NAME,
                "ActionInvoked",
                &(1_u32, "default"),
            ))
            .unwrap();
    };
    until("the background's end", click, || first.has_ended());
    until("the article", || (), || desk.first("articles")["read"] == true);
    assert_eq!(desk.first("articles")["title"], "Tugs & pilots");

    // Quit leaves nothing behind that holds the profile.
    let claim = std::fs::File::open(desk.path("profile/claims/in-use")).unwrap();
    until("the end", || press("ctrl+q"), || claim.try_lock().is_ok());
}

#[test]
#[ignore = "needs sway"]
fn a_second_launch_flags_the_window() {
    let desk = Desk::new();
    let _window = desk.open();
    run("swaymsg", &["move", "workspace", "elsewhere"]);
    let launch = || assert!(desk.betimes().status().unwrap().success());
    until("the flag", launch, || sway_window().unwrap()["urgent"] == true);
}
