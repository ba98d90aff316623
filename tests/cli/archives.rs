//! A feed's history from a farm.

use std::fs;

use crate::prelude::*;

const ARCHIVE: &str = "/autoblogs/k1/articles.db";

/// A database made by this SQL.
fn database(sql: &str) -> Reply {
    let file = tempfile::NamedTempFile::new().unwrap();
    rusqlite::Connection::open(file.path()).unwrap().execute_batch(sql).unwrap();
    Reply::ok(fs::read(file.path()).unwrap())
}

/// Posts 1 to `count`, as an autoblog stores them.
pub fn archive(count: u32) -> Reply {
    let row = |number| {
        let (title, date) = (format!("Post {number}"), date_of_post(number).timestamp());
        format!("({number}, '{title}', '{title}', '', '', {date}, '<p>High water {number}.</p>')")
    };
    let rows = (1..=count).map(row).collect::<Vec<_>>().join(", ");
    database(&format!(
        "CREATE TABLE articles (id INTEGER PRIMARY KEY, feed_id, title, uri, url, date, content);
         INSERT INTO articles VALUES {rows}"
    ))
}

/// The feed lists posts 3 and 4, and the farm has posts 1 to 3.
fn following(list: impl Fn(&[String]) -> String) -> (Reader, Server) {
    let (reader, server) = (Reader::new(), Server::start());
    let feed = server.publish("/feed", rss(&posts(3..=4)));
    server.serve(ARCHIVE, archive(3));
    reader.run(&["farm", "add", &server.publish("/?export", list(&[feed]))]);
    reader.pass(1);
    (reader, server)
}

#[test]
fn history_arrives_read_is_not_doubled_and_is_never_purged() {
    let (reader, _server) = following(xsaf_with_archives);
    reader.run(&["refresh"]);
    for expected in ["Brought in 2 articles", "no article that you lack"] {
        reader.pass(1);
        assert_has(&reader.run(&["farm", "archive", "Blog 1"]), expected);
    }
    reader.refresh_after(400 * DAY);
    assert_eq!(
        reader.titles(&["--search", "water"]),
        json!(["Post 4", "Post 3", "Post 2", "Post 1"])
    );
    assert_eq!(reader.column(&["articles"], "read"), json!([false, false, true, true]));
}

#[test]
fn history_can_come_before_the_feed_is_ever_read() {
    let (reader, _server) = following(xsaf_with_archives);
    assert_has(&reader.run(&["farm", "archive", "1"]), "Brought in 3 articles");
    assert_has(&reader.refresh_after(1), "1 new article.");
    assert_eq!(reader.count(&["articles"]), 4);
}

#[test]
fn a_refusal_is_respected_without_a_request() {
    let (reader, server) = following(xsaf);
    reader.refuses(&["farm", "archive", "1"], "does not allow its archives to be copied");
    reader.import(&[server.url("/unlisted")]);
    reader.refuses(&["farm", "archive", "2"], "None of the farms that you follow lists this feed");
    assert_eq!(server.paths(), ["/?export"]);
}

#[test]
fn a_wrong_file_changes_nothing() {
    let (reader, server) = following(xsaf_with_archives);
    for reply in [
        page("", "Not found"),
        Reply::ok(""),
        database("CREATE TABLE articles (other)"),
        database("CREATE VIEW articles AS SELECT 1 feed_id, 2 title, 3 url, 4 date, 5 content"),
    ] {
        server.serve(ARCHIVE, reply);
        reader.refuses(&["farm", "archive", "1"], "not an article database");
        reader.pass(1);
    }
    server.serve(ARCHIVE, archive(3).cut_off(5000));
    reader.refuses(&["farm", "archive", "1"], "cut off");
}
