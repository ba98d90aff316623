//! Tags, and what else keeps an article or lets it go.

use crate::prelude::*;

fn three_posts() -> (Reader, Server) {
    let (reader, server) = (Reader::new(), Server::start());
    reader.add(&server.feed("/feed", 3));
    (reader, server)
}

#[test]
fn tags_are_added_listed_renamed_and_removed_whatever_their_case() {
    let (reader, _server) = three_posts();
    assert_has(&reader.run(&["tag", "add", " Café  list ", "1", "2", "2"]), "Tagged 2 articles.");
    reader.run(&["tag", "add", "CAFE\u{301} LIST", "3"]);
    reader.run(&["tag", "add", "a'b\",c", "3"]);
    let listed = json!([{ "name": "a'b\",c", "count": 1 }, { "name": "Café list", "count": 3 }]);
    assert_eq!(reader.json(&["tag", "list"]), listed);
    assert_eq!(reader.json(&["articles"])[0]["tags"], json!(["a'b\",c", "Café list"]));

    reader.run(&["tag", "remove", "café list", "2"]);
    reader.run(&["tag", "rename", "café list", "café LIST"]);
    assert_eq!(reader.titles(&["--tag", "Café list"]), json!(["Post 3", "Post 1"]));
    reader.run(&["tag", "remove", "a'b\",c", "--all"]);
    assert_eq!(reader.column(&["tag", "list"], "name"), json!(["café LIST"]));
    assert_eq!(reader.titles(&["--tag", "other"]), json!([]));

    reader.refuses(&["tag", "add", "new", "1", "99"], "99");
    reader.refuses(&["tag", "add", " ", "1"], "1 to 100 characters");
    reader.refuses(&["tag", "rename", "other", "new"], "No article has the tag “other”");
}

#[test]
fn a_tagged_article_outlives_its_time_and_its_feed() {
    let (reader, _server) = three_posts();
    reader.run(&["tag", "add", "keep", "1"]);
    reader.run(&["mark", "read", "1", "2"]);
    reader.run(&["config", "keep-days", "1"]);
    reader.refresh_after(2 * DAY);
    assert_eq!(reader.titles(&[]), json!(["Post 3", "Post 1"]));
    reader.run(&["remove", "1"]);
    assert_eq!(reader.titles(&[]), json!(["Post 1"]));
    reader.refresh_after(2 * DAY);
    assert_eq!(reader.titles(&["--tag", "keep"]), json!(["Post 1"]));
}

#[test]
fn unread_articles_expire_from_their_arrival_unless_marked_unread() {
    let (reader, server) = three_posts();
    assert_eq!(reader.column(&["list"], "expire_days"), json!([null]));
    // They were published two days ago.
    reader.run(&["set", "1", "--expire-days", "1", "--muted", "yes"]);
    server.feed("/feed", 4);
    reader.refresh_after(20 * HOUR);
    assert_eq!(reader.count(&["articles", "--unread"]), 4);
    reader.refresh_after(5 * HOUR);
    assert_eq!(reader.titles(&["--unread"]), json!(["Post 4"]));
    reader.run(&["mark", "unread", "1"]);
    reader.refresh_after(DAY);
    assert_eq!(reader.titles(&["--unread"]), json!(["Post 1"]));
    reader.run(&["set", "1", "--expire-days", "off"]);
    let feed = &reader.json(&["list"])[0];
    assert_eq!(json!([feed["expire_days"], feed["muted"]]), json!([null, true]));
}
