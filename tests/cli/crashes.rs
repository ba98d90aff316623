//! Really killing the process, at moments spread over the whole of its work.

use std::{
    thread,
    time::{Duration, Instant},
};

use rusqlite::{Connection, ErrorCode};

use crate::prelude::*;

const MOMENTS: u32 = 12;
const MOST_TRIES: u32 = 200;

/// Runs the command on twins of `reader`, kills each at another moment, and hands it to `inspect`.
fn kill_throughout(reader: &Reader, args: &[&str], inspect: impl Fn(&Reader)) {
    let inspect = |twin: &Reader| {
        inspect(twin);
        let verdict = twin.db().query_one("PRAGMA integrity_check", [], |row| row.get(0));
        assert_eq!(verdict, Ok(String::from("ok")));
    };
    let (whole, started) = (reader.twin(), Instant::now());
    whole.run(args);
    let duration = started.elapsed();
    for moment in 0..MOMENTS {
        let twin = reader.twin();
        let process = twin.start(args);
        // The pause waits for nothing. It picks the moment of the kill, and any moment must do.
        thread::sleep(duration * moment / (MOMENTS - 1));
        drop(process);
        inspect(&twin);
    }
    let killed = (0..MOST_TRIES).find_map(|_| kill_in_first_write(reader, args));
    inspect(&killed.expect("no kill landed inside a write"));
}

/// Gives the twin only if the process held the write lock and had committed nothing when it died.
fn kill_in_first_write(reader: &Reader, args: &[&str]) -> Option<Reader> {
    let twin = reader.twin();
    let db = twin.db();
    db.busy_timeout(Duration::ZERO).unwrap();
    let version =
        || db.pragma_query_value(None, "data_version", |row| row.get::<_, i64>(0)).unwrap();
    let (before, mut process) = (version(), twin.start(args));
    while !is_being_written(&db) {
        process.0.try_wait().unwrap().is_none().then_some(())?;
        thread::sleep(Duration::from_micros(200));
    }
    drop(process);
    (version() == before).then_some(twin)
}

fn is_being_written(db: &Connection) -> bool {
    let tried = db.execute_batch("BEGIN IMMEDIATE; ROLLBACK");
    tried.is_err_and(|error| error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy))
}

#[test]
fn a_killed_refresh_loses_nothing_and_doubles_nothing() {
    let (reader, server) = (Reader::new(), Server::start());
    reader.add(&server.feed("/feed", 3));
    reader.run(&["mark", "starred", "1"]);
    reader.run(&["mark", "read", "2"]);
    server.feed("/feed", 400);
    reader.pass(2 * DAY);
    kill_throughout(&reader, &["refresh"], |twin| {
        let unread = twin.column(&["list"], "unread");
        assert!(unread == json!([2]) || unread == json!([399]), "{unread}");
        // Were the validators or the schedule stored without the articles, these would never come.
        twin.refresh_after(1);
        assert_eq!(twin.count(&["articles", "--search", "water"]), 400);
        assert_eq!(twin.column(&["list"], "unread"), json!([399]));
        assert_eq!(twin.titles(&["--starred"]), json!(["Post 1"]));
    });
}

#[test]
fn a_killed_import_adds_all_or_nothing() {
    let reader = Reader::new();
    reader.import(&["https://kept.example/feed"]);
    let urls: Vec<String> = (0..500).map(|site| format!("https://{site}.example/feed")).collect();
    reader.write("many.opml", opml(&urls));
    let list = reader.path("many.opml");
    let import = ["import", list.to_str().unwrap()];
    kill_throughout(&reader, &import, |twin| {
        let count = || twin.run(&["export"]).matches("FEED_URL").count();
        assert!([1, 501].contains(&count()));
        twin.run(&import);
        assert_eq!(count(), 501);
    });
}

#[test]
fn a_killed_restore_leaves_one_profile_or_the_other() {
    let (reader, server) = (Reader::new(), Server::start());
    reader.add(&server.feed("/feed", 200));
    reader.run(&["backup", "backup"]);
    let backup = reader.path("backup");
    let other = Reader::new();
    other.add(&server.feed("/other", 2));
    kill_throughout(&other, &["restore", backup.to_str().unwrap()], |twin| {
        let feed = twin.column(&["list"], "feed_url");
        let expected = if feed == json!([server.url("/feed")]) { 200 } else { 2 };
        assert_eq!(twin.count(&["articles", "--search", "water"]), expected);
    });
}
