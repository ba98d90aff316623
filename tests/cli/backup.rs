//! Backup and restore.

use std::fs;

use crate::prelude::*;

#[test]
fn a_backup_holds_the_whole_profile() {
    let (reader, server, fresh) = (Reader::new(), Server::start(), Reader::new());
    reader.add(&server.feed("/feed", 3));
    reader.run(&["mark", "starred", "2"]);
    reader.run(&["config", "pace", "frugal"]);
    reader.run(&["rule", "add", "--contains", "advert", "--action", "hide"]);
    reader.run(&["backup", "backup"]);
    fresh.run(&["restore", reader.path("backup").to_str().unwrap()]);
    assert_eq!(fresh.contents(), reader.contents());
    assert_eq!(fresh.titles(&["--search", "water", "--starred"]), json!(["Post 2"]));
}

#[test]
fn a_restore_can_be_undone_from_the_copy_that_it_keeps() {
    let reader = Reader::new();
    reader.import(&["https://first.example/"]);
    reader.run(&["config", "share-file", "shared.json"]);
    reader.run(&["backup", "backup"]);
    reader.import(&["https://second.example/"]);
    let before = reader.contents();
    let out = reader.run(&["restore", "backup"]);
    assert_eq!(reader.count(&["list"]), 1);
    assert_lacks(&reader.read("shared.json"), "second.example");
    reader.run(&["restore", out.split_once("is kept as ").unwrap().1.trim()]);
    assert_eq!(reader.contents(), before);
}

#[test]
fn a_wrong_file_is_refused() {
    let reader = Reader::new();
    reader.import(&["https://first.example/"]);
    reader.run(&["backup", "newer"]);
    reader.write("cut", &fs::read(reader.path("newer")).unwrap()[..30_000]);
    reader.write("empty", "");
    let change = |name, sql| rusqlite::Connection::open(reader.path(name))?.execute_batch(sql);
    change("foreign", "CREATE TABLE feeds (url)").unwrap();
    change("newer", "PRAGMA user_version = 99").unwrap();
    for name in ["list.opml", "empty", "cut", "foreign"] {
        reader.refuses(&["restore", name], &format!("{name}: This file is not a Betimes backup"));
    }
    reader.refuses(&["restore", "newer"], "newer: This was written by a newer version");
    reader.refuses(&["restore", "missing"], "Cannot read missing");
}

#[test]
fn both_work_while_watch_runs() {
    let (reader, server) = (Reader::new(), Server::start());
    let mut watch = reader.start(&["watch"]);
    reader.import(&[server.feed("/feed", 2)]);
    assert_has(&watch.line(), "Feed 1: 2 new articles.");
    reader.run(&["backup", "backup"]);
    reader.run(&["remove", "1"]);
    reader.run(&["restore", "backup"]);
    server.feed("/feed", 3);
    reader.pass(2 * DAY);
    eventually(|| reader.titles(&[]) == json!(["Post 3", "Post 2", "Post 1"]));
}

#[test]
fn a_check_under_way_is_not_stored_in_a_restored_feed_with_its_id() {
    let (reader, other, server) = (Reader::new(), Reader::new(), Server::start());
    other.import(&[server.url("/other")]);
    other.run(&["backup", "backup"]);
    let (release, released) = std::sync::mpsc::channel::<()>();
    let released = std::sync::Mutex::new(released);
    reader.import(&[server.serve_with("/feed", move |_| {
        released.lock().unwrap().recv().ok();
        Reply::ok(rss(&posts(1..=2)))
    })]);
    let mut refresh = reader.start(&["refresh"]);
    eventually(|| server.requests().len() == 1);
    reader.run(&["restore", other.path("backup").to_str().unwrap()]);
    drop(release);
    assert!(refresh.wait().success());
    assert_eq!(reader.titles(&[]), json!([]));
}

#[test]
#[cfg(unix)]
fn a_backup_goes_through_a_link_and_replaces_no_special_file() {
    use std::os::unix::{fs::symlink, net::UnixListener};
    let reader = Reader::new();
    reader.write("target", "");
    symlink("target", reader.path("link")).unwrap();
    reader.run(&["backup", "link"]);
    assert!(fs::read(reader.path("target")).unwrap().starts_with(b"SQLite"));
    let _special = UnixListener::bind(reader.path("special")).unwrap();
    reader.fails(&["backup", "special"], "it is not an ordinary file");
}
