//! Polling with no window.

use crate::prelude::*;

#[test]
fn watch_checks_what_is_due_and_what_another_process_imports() {
    let (reader, server) = (Reader::new(), Server::start());
    reader.add(&server.feed("/fresh", 1));
    reader.import(&[server.feed("/due", 2)]);
    let mut watch = reader.start(&["watch"]);
    assert_has(&watch.line(), "Feed 1: 2 new articles.");
    assert_has(&watch.line(), "1 checked.");
    reader.import(&[server.feed("/imported", 3)]);
    assert_has(&watch.line(), "Feed 1: 3 new articles.");
    assert_eq!(server.paths(), ["/fresh", "/due", "/imported"]);
}

#[test]
fn only_watch_fetches_full_text_unasked() {
    let (reader, server) = (Reader::new(), Server::start());
    server.serve("/story", article_page("lighthouse"));
    reader.import(&[server.publish("/feed", rss(&item("Teaser", "", "<link>/story</link>")))]);
    reader.run(&["set", "1", "--full-text", "true"]);
    reader.run(&["refresh"]);
    assert_eq!(server.paths(), ["/feed"]);
    let _watch = reader.start(&["watch"]);
    eventually(|| reader.titles(&["--search", "lighthouse"]) == json!(["Teaser"]));
    assert_eq!(server.paths(), ["/feed", "/story"]);
}

#[test]
fn images_that_cannot_be_had_keep_no_others_from_being_fetched_ahead() {
    let (reader, server) = (Reader::new(), Server::start());
    let held = server.serve("/held.png", Reply::status(429)).replace("127.0.0.1", "localhost");
    let picture = |title: &str, url: &str| item(title, &format!("<img src='{url}'>"), "");
    let newer: Vec<String> = (0..25).map(|n| picture(&format!("Post {n}"), &held)).collect();
    let items = newer.concat() + &picture("Oldest", &server.url("/wanted.png"));
    reader.run(&["rule", "add", "--action", "star", "--contains", "Post"]);
    reader.add(&server.publish("/feed", rss(&items)));
    reader.run(&["mark", "unread", &reader.id_of("Oldest")]);
    reader.run(&["config", "offline-images", "true"]);
    let _watch = reader.start(&["watch"]);
    eventually(|| server.requests_for("/wanted.png").len() == 1);
}

#[test]
#[cfg(unix)]
fn ctrl_c_in_the_middle_of_a_request_blames_no_feed() {
    let (reader, server) = (Reader::new(), Server::start());
    reader.import(&[server.serve("/feed", Reply::hang())]);
    let mut watch = reader.start(&["watch"]);
    eventually(|| server.requests().len() == 1);
    assert_eq!(watch.signal("INT").code(), Some(0));
    assert_eq!(reader.json(&["why", "1"])["reason"]["code"], "new");
}
