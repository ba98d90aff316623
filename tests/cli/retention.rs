//! Purging old articles.

use crate::prelude::*;

/// Posts 1 and 2 are read, and post 2 is starred too. Post 3 is unread.
fn marked() -> (Reader, Server) {
    let (reader, server) = (Reader::new(), Server::start());
    reader.add(&server.feed("/feed", 3));
    reader.run(&["mark", "read", "1", "2"]);
    reader.run(&["mark", "starred", "2"]);
    (reader, server)
}

#[test]
fn after_the_kept_days_only_read_unstarred_articles_go_and_they_do_not_return() {
    let (reader, server) = marked();
    reader.run(&["config", "keep-days", "365"]);
    reader.refresh_after(364 * DAY);
    assert_eq!(reader.count(&["articles"]), 3);
    reader.refresh_after(2 * DAY);
    assert_eq!(reader.titles(&["--search", "water"]), json!(["Post 3", "Post 2"]));
    server.feed("/feed", 4);
    assert_has(&reader.refresh_after(8 * DAY), "1 new article.");
    assert_eq!(reader.titles(&[]), json!(["Post 4", "Post 3", "Post 2"]));
}

#[test]
fn keep_days_sets_the_limit_or_lifts_it() {
    let (reader, _server) = marked();
    for (days, kept) in [("0", 3), ("4294967295", 3), ("30", 2)] {
        reader.run(&["config", "keep-days", days]);
        reader.refresh_after(400 * DAY);

        assert_eq!(reader.count(&["articles"]), kept, "{days}");
    }
}

#[test]
fn only_the_settings_that_the_user_changed_are_stored() {
    let reader = Reader::new();
    reader.run(&["config", "theme", "dark"]);
    reader.run(&["config", "keep-days", "365"]);
    let sql = "SELECT value FROM profile WHERE key = 'settings'";
    let stored: String = reader.db().query_one(sql, [], |row| row.get(0)).unwrap();
    assert_eq!(stored, r#"{"theme":"dark","keep-days":365}"#);
}
