//! Keeping members' feeds out of everything that is published.

use std::fs;

use crate::prelude::*;

fn sharing() -> (Reader, Server) {
    let reader = Reader::new();
    reader.run(&["config", "share-file", "shared.json"]);
    (reader, Server::public())
}

#[test]
fn a_feed_can_be_private_from_the_start() {
    let (reader, server) = sharing();
    reader.run(&["add", "--private", &server.feed("/first", 1)]);
    reader.run(&["add", &server.feed("/second", 1), "--private", "true"]);
    assert_has(&reader.run(&["add", &server.feed("/third?token=1", 1)]), "a personal key");
    assert_lacks(&reader.read("shared.json"), "FEED_URL");
    assert_lacks(&reader.run(&["add", &server.feed("/videos?channel_id=1", 1)]), "private");
    reader.run(&["add", &server.feed("/open?key=1", 1), "--private=false"]);
    assert_eq!(reader.column(&["list"], "private"), json!([true, true, true, false, false]));
}

#[test]
fn an_import_says_which_feeds_start_out_private() {
    let (reader, _) = sharing();
    reader.write("list.opml", opml(&["https://a.example/?api_key=1", "https://b.example/?id=1"]));
    let said = reader.run(&["import", "list.opml"]);
    assert_has(&said, "Added as private: Feed 1");
    assert_has(&said, "left out when you share your list: 1.");
    assert_lacks(&reader.read("shared.json"), "a.example");
}

#[test]
fn the_private_mark_survives_opml_the_copies_and_losing_the_login() {
    let (reader, _) = sharing();
    reader.import(&["https://a.example/", "https://ann:pw@b.example/", "https://c.example/"]);
    reader.run(&["set", "1", "--private", "true"]);
    reader.run(&["export", "all.opml"]);
    for list in [reader.path("all.opml"), files_in(&reader.path("profile/copies")).remove(0)] {
        let other = Reader::new();
        other.run(&["import", list.to_str().unwrap()]);
        assert_eq!(other.column(&["list"], "private"), json!([true, true, false]));
    }
    reader.run(&["set", "2", "--no-login"]);
    assert_lacks(&reader.read("shared.json"), "b.example");
}

#[test]
fn a_restore_keeps_later_private_marks_and_names_what_it_publishes() {
    let (reader, _) = sharing();
    reader.import(&["https://a.example/", "https://b.example/", "https://c.example/"]);
    reader.run(&["backup", "backup"]);
    reader.run(&["set", "1", "--private", "true"]);
    reader.run(&["remove", "2"]);
    let said = reader.run(&["restore", "backup"]);
    assert_has(&said, "They stay private (1): Feed 1.");
    assert_has(&said, "were not shared before (1): Feed 2.");
    assert_lacks(&reader.read("shared.json"), "a.example");

    // From the copies of the list, when the database is past reading.
    let damaged = vec![b'x'; reader.database_bytes().len()];
    fs::write(reader.database(), damaged).unwrap();
    assert_has(&reader.run(&["restore", "backup"]), "They stay private (1): Feed 1.");
}

#[test]
fn the_share_file_follows_even_when_no_copy_can_be_written() {
    let (reader, _) = sharing();
    reader.import(&["https://a.example/"]);
    fs::remove_dir_all(reader.path("profile/copies")).unwrap();
    reader.write("profile/copies", "in the way");
    assert_has(&reader.attempt(&["set", "1", "--private", "true"]).err, "copies");
    assert_lacks(&reader.read("shared.json"), "a.example");
}

#[test]
fn a_password_in_the_feeds_own_link_is_not_stored() {
    let (reader, server) = sharing();
    reader.add(&server.publish("/feed", rss("<link>https://ann:hunter2@a.example/</link>")));
    assert_eq!(reader.column(&["list"], "site_url"), json!(["https://a.example/"]));
    assert_lacks(&format!("{:?}", reader.contents()), "hunter2");
}

#[test]
fn the_log_tells_of_a_failure_without_its_address_or_title() {
    let (reader, server) = sharing();
    let url = server.serve("/members/hunter2?token=hunter2", Reply::status(500));
    reader.import(&[url.replace("//", "//ann:hunter2@")]);
    reader.run(&["set", "1", "--title", "hunter2"]);
    reader.run(&["refresh"]);
    let log = reader.read("profile/logs/betimes.log");
    assert_has(&log, "HTTP 500");
    assert_lacks(&log, "hunter2");
}

#[test]
fn a_proxy_variable_that_cannot_be_read_is_named_and_nothing_goes_out() {
    let reader = Reader::new();
    let mut add = reader.command(&["add", "http://tides.invalid/feed"]);
    let said = add.env("ALL_PROXY", "socks://ann:hunter2@127.0.0.1:1").output().unwrap().stderr;
    let said = String::from_utf8(said).unwrap();
    assert_has(&said, "ALL_PROXY names a proxy that cannot be used");
    assert_lacks(&said, "hunter2");
}
