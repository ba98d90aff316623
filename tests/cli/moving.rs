//! Moving in from other readers, and out again.

use std::{fs, io::Write};

use rusqlite::Connection;

use crate::prelude::*;

/// Each reader's tables, filled from `post`: number 1 is read, 2 is starred, and 3 is deleted where
/// the reader can do that. `FEED` stands for the address.
const READERS: [(&str, &str); 4] = [
    (
        "Liferea",
        "CREATE TABLE info AS SELECT 'schemaVersion' name, '10' value;
        CREATE TABLE node (node_id, parent_id, title, type);
        INSERT INTO node VALUES ('a', 'root', 'News', 'folder'), ('b', 'a', 'Local', 'folder'), ('f', 'b', 'My tides', 'rss'), ('x', 'root', 'Script', 'rss');
        CREATE TABLE subscription AS SELECT 'f' node_id, 'FEED' source UNION SELECT 'x', '|touch ran';
        CREATE TABLE subscription_metadata (node_id, key, value);
        CREATE TABLE metadata AS SELECT 2 item_id, 'enclosure' key, 'enc:0:audio/mpeg:123:http://tides.test/2.mp3' value;
        CREATE TABLE items AS SELECT n item_id, 'f' node_id, 1 valid_guid, title source_id, title, NULL source, date,
            '<div>' || html || '</div>' description, n IN (1, 3) read, n = 2 marked, 0 comment FROM post",
    ),
    (
        "Newsboat",
        "CREATE TABLE metadata AS SELECT 2 db_schema_version_major;
        CREATE TABLE rss_feed AS SELECT 'FEED' rssurl, 'Tides' title, '' url;
        CREATE TABLE rss_item AS SELECT 'FEED' feedurl, title guid, title, '' url, '' author, date pubDate, html content, n != 1 unread,
            iif(n = 2, 's', NULL) flags, n = 3 deleted, 'audio/mpeg' enclosure_type, iif(n = 2, 'http://tides.test/2.mp3', '') enclosure_url FROM post",
    ),
    (
        "RSS Guard",
        "CREATE TABLE Information AS SELECT 'schema_version' inf_key, '1' inf_value;
        CREATE TABLE Accounts AS SELECT 1 id, 'std-rss' type UNION SELECT 2, 'greader';
        CREATE TABLE Categories AS SELECT 1 id, -1 parent_id, 'News' title UNION SELECT 2, 1, 'Local';
        CREATE TABLE Feeds AS SELECT 1 account_id, '7' custom_id, '{\"source_type\": 0}' custom_data, 'FEED' source, 'My tides' title, 2 category
            UNION SELECT 1, '8', '{\"source_type\": 1}', 'http://script.test/', 'Script', -1 UNION SELECT 2, '7', '', 'http://synced.test/', 'Synced', -1;
        CREATE TABLE Messages AS SELECT 1 account_id, '7' feed, title custom_id, title, '' url, '' author, date * 1000 date_created, html contents,
            n = 1 is_read, n = 2 is_important, 0 is_deleted, n = 3 is_pdeleted,
            iif(n = 2, 'YXVkaW8vbXBlZw==&aHR0cDovL3RpZGVzLnRlc3QvMi5tcDM=', '') enclosures FROM post",
    ),
    (
        "QuiteRSS",
        "CREATE TABLE info AS SELECT 'version' name, '17' value;
        CREATE TABLE feeds AS SELECT 1 id, 0 parentId, 'News' text, '' xmlUrl, '' htmlUrl UNION SELECT 2, 1, 'Local', NULL, NULL UNION SELECT 3, 2, 'My tides', 'FEED', '';
        CREATE TABLE news AS SELECT 3 feedId, title guid, title, '' link_href, '' link_alternate, '' author_name,
            strftime('%Y-%m-%dT%H:%M:%S', date, 'unixepoch') published, '' content, html description, (n = 1) * 2 read, n = 2 starred, n = 3 deleted,
            'audio/mpeg' enclosure_type, iif(n = 2, 'http://tides.test/2.mp3', '') enclosure_url FROM post",
    ),
];

/// It stays open, as if its reader ran, with everything still in its log.
fn database(reader: &Reader, sql: &str, feed: &str) -> Connection {
    fs::create_dir_all(reader.path("other")).unwrap();
    reader.write("other/urls", format!("# mine\n{feed}\tNews/Local \"~My tides\" ! later\n\"query:All:unread = \\\"yes\\\"\"\nexec:~/script\n"));
    let db = Connection::open(reader.path("other/cache.db")).unwrap();
    db.pragma_update(None, "journal_mode", "WAL").unwrap();
    db.execute_batch("CREATE TEMP TABLE post (n, title, date, html)").unwrap();
    for n in 1..=14 {
        let post = (
            n,
            format!("Post {n}"),
            date_of_post(n).timestamp(),
            format!("<p>High water {n}.</p>"),
        );
        db.execute("INSERT INTO post VALUES (?, ?, ?, ?)", post).unwrap();
    }
    db.execute_batch(&sql.replace("FEED", feed)).unwrap();
    db
}

#[test]
fn another_readers_database_brings_its_marks_and_the_first_fetch_doubles_nothing() {
    for (name, sql) in READERS {
        let (reader, server) = (Reader::new(), Server::start());
        let _running = database(&reader, sql, &server.feed("/tides", 15));
        let untouched = || {
            ["cache.db", "cache.db-wal"]
                .map(|file| fs::read(reader.path("other").join(file)).unwrap())
        };
        let before = untouched();
        assert_has(&reader.run(&["import", "other/cache.db"]), &format!("{name} list: 1 added"));
        assert_eq!(reader.json(&["list"])[0]["folder"], "News/Local");
        assert_eq!(reader.column(&["list"], "title"), json!(["My tides"]));
        let starred = reader.json(&["articles", "--starred"]);
        assert_eq!(
            (pluck(&starred, "title"), &starred[0]["enclosures"][0]["url"]),
            (json!(["Post 2"]), &json!("http://tides.test/2.mp3"))
        );
        assert_has(&reader.run(&["import", "other/cache.db"]), "0 articles added. New stars: 0.");
        assert_has(&reader.run(&["refresh"]), "1 new article.");
        let counts = (reader.count(&["articles"]), reader.count(&["articles", "--unread"]));
        assert_eq!(counts, (if name == "Liferea" { 15 } else { 14 }, 13), "{name}");
        assert!(before == untouched() && !reader.path("ran").exists());
    }
}

#[test]
fn a_database_that_is_not_understood_is_refused_whole() {
    for (change, cause) in [
        ("UPDATE Information SET inf_value = '200'", "version of RSS Guard"),
        ("ALTER TABLE Messages DROP is_important", "version of RSS Guard"),
        (
            "ALTER TABLE Feeds RENAME TO f; CREATE VIEW Feeds AS SELECT * FROM f",
            "version of RSS Guard",
        ),
        ("DROP TABLE Messages", "not one of Liferea"),
    ] {
        let reader = Reader::new();
        database(&reader, READERS[2].1, "http://tides.test/").execute_batch(change).unwrap();
        reader.refuses(&["import", "other/cache.db"], cause);
    }
    let reader = Reader::new();
    reader.run(&["backup", "mine.db"]);
    reader.refuses(&["import", "mine.db"], "Restore it instead");
    reader.write("cut.zip", b"PK\x03\x04 and no more");
    reader.refuses(&["import", "cut.zip"], "damaged");
}

#[test]
fn an_import_can_start_with_everything_read() {
    let (reader, server) = (Reader::new(), Server::start());
    reader.write("list.opml", opml(&[server.feed("/tides", 5)]));
    reader.run(&["import", "--read", "list.opml"]);
    reader.run(&["refresh"]);
    assert_eq!((reader.count(&["articles"]), reader.count(&["articles", "--unread"])), (5, 0));
    server.feed("/tides", 6);
    reader.refresh_after(DAY);
    assert_eq!(reader.titles(&["--unread"]), json!(["Post 6"]));
}

fn google_item(title: &str, origin: &Value, states: &[&str]) -> Value {
    let categories: Vec<String> =
        states.iter().map(|state| format!("user/0123/state/com.google/{state}")).collect();
    json!({
        "id": title, "title": title, "published": 1_300_000_000_000_i64, "origin": origin, "categories": categories,
        "alternate": [{ "href": format!("http://old.test/{}", title.len()) }], "summary": { "content": "<p>Kept.</p>" },
    })
}

#[test]
fn stars_are_kept_without_subscribing_and_a_second_import_adds_nothing() {
    let origin = json!({ "streamId": "feed/http://old.test/feed", "title": "Old &amp; gone" });
    let entry = |title, starred| json!({ "title": title, "starred": starred, "status": "read", "published_at": "2011-03-13T08:06:40+01:00", "feed": { "feed_url": "http://old.test/feed" } });
    let files = [
        json!({ "items": [google_item("Salt &amp; sea", &origin, &["read"])] }),
        json!({ "total": 2, "entries": [entry("Salt & sea", true), entry("Plain", false)] }),
        json!([{ "id": 1, "title": "Salt & sea", "url": "http://old.test/1", "content": null, "published": "2011-03-13T07:06:40.000000Z" }]),
    ];
    for file in files {
        let reader = Reader::new();
        reader.write("starred.json", format!("\u{feff}{file:#}").replace('\n', "\r\n"));
        assert_eq!(reader.run(&["import", "starred.json"]), "One article added. New stars: 1.\n");
        assert_has(&reader.run(&["import", "starred.json"]), "0 articles added. New stars: 0.");
        reader.refresh_after(3 * DAY);
        let articles = reader.json(&["articles"]);
        assert_eq!(pluck(&articles, "title"), json!(["Salt & sea"]));
        assert_eq!(
            [&articles[0]["starred"], &articles[0]["read"], &articles[0]["published"]],
            [&json!(true), &json!(true), &json!("2011-03-13T07:06:40Z")]
        );
        assert_eq!(reader.count(&["list"]), 0);
    }
}

#[test]
fn a_freshrss_zip_stars_only_what_has_a_star() {
    let (reader, feed) = (Reader::new(), "http://old.test/feed");
    let origin = json!({ "streamId": "feed/1", "feedUrl": feed });
    let items = [
        google_item("Starred", &origin, &["starred"]),
        google_item("Only labelled", &origin, &["read"]),
    ];
    let mut zip = zip::ZipWriter::new(fs::File::create(reader.path("export.zip")).unwrap());
    let articles = json!({ "items": items }).to_string();
    for (name, text) in [
        ("feeds_1.opml.xml", &opml(&[feed])),
        ("starred_1.json", &articles),
        ("feed_1_1.json", &articles),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    assert_has(
        &reader.run(&["import", "--dry-run", "export.zip"]),
        "It holds 2 articles. With a star: 1.",
    );
    assert_eq!(reader.count(&["articles"]), 0);
    reader.run(&["import", "export.zip"]);
    assert_eq!(
        (reader.titles(&["--starred"]), reader.count(&["articles"]), reader.count(&["list"])),
        (json!(["Starred"]), 2, 1)
    );
}

#[test]
fn exported_stars_come_back_as_they_were() {
    let (reader, other, server) = (Reader::new(), Reader::new(), Server::start());
    let odd = item(
        "Use &amp;amp;lt; in &quot;XML&quot;",
        "<p>Text</p>",
        r#"<author>Ann</author><pubDate>Mon, 02 Mar 2026 09:00:00 GMT</pubDate><enclosure url="http://tides.test/a.mp3" type="audio/mpeg" length="5"/>"#,
    );
    let url = server.publish("/tides", rss(&(posts(1..=2) + &odd)));
    reader.add(&url);
    reader.run(&["mark", "starred", "1", "2"]);
    reader.run(&["mark", "read", "2"]);
    assert_has(&reader.run(&["export", "--starred", "stars.json"]), "Wrote 2 starred articles");
    other.run(&["import", reader.path("stars.json").to_str().unwrap()]);
    for field in ["title", "author", "published", "text", "enclosures", "read"] {
        assert_eq!(
            other.column(&["articles", "--starred"], field),
            reader.column(&["articles", "--starred"], field)
        );
    }
    other.add(&url);
    assert_eq!((other.count(&["articles"]), other.count(&["articles", "--starred"])), (3, 2));
}

#[test]
fn later_versions_of_the_readers_bring_their_enclosures() {
    let file = r#"{"url": "http://tides.test/2.mp3", "mime": "audio/mpeg", "size": 123}"#;
    let rss_guard_4 = format!("UPDATE Messages SET enclosures = '[{file}]' WHERE is_important");
    let rss_guard_5 = format!(
        "{rss_guard_4}; UPDATE Information SET inf_value = '104'; UPDATE Messages SET feed = 31;
        ALTER TABLE Feeds ADD id; UPDATE Feeds SET id = rowid + 30"
    );
    let liferea_2 = format!("UPDATE info SET value = '11'; UPDATE metadata SET value = '{file}'");
    for (at, change) in [(0, liferea_2), (2, rss_guard_4), (2, rss_guard_5)] {
        let reader = Reader::new();
        database(&reader, READERS[at].1, "http://tides.test/").execute_batch(&change).unwrap();
        reader.run(&["import", "other/cache.db"]);
        let starred = &reader.json(&["articles", "--feed", "My tides", "--starred"])[0];
        assert_eq!(
            starred["enclosures"],
            json!([{ "url": "http://tides.test/2.mp3", "type": "audio/mpeg", "bytes": 123 }]),
            "{change}"
        );
    }
}

#[test]
fn news_bins_and_labels_become_tags() {
    let news_bin = "INSERT INTO node VALUES ('k', 'root', 'Keepsakes', 'newsbin');
        INSERT INTO items SELECT 90, 'k', valid_guid, source_id, title, source, date, description, read, marked, 0 FROM items WHERE item_id = 4;
        INSERT INTO items VALUES (91, 'k', 1, 'old', 'Essay', 'http://old.test/1', 1600000000, 'Quillwort.', 1, 0, 0)";
    let rss_guard = "CREATE TABLE Labels AS SELECT 1 account_id, '5' custom_id, 'Keepsakes' name;
        ALTER TABLE Messages ADD labels; UPDATE Messages SET labels = '.5.' WHERE title = 'Post 4'";
    let quite_rss = "CREATE TABLE labels AS SELECT 5 id, 'Keepsakes' name;
        ALTER TABLE news ADD label; UPDATE news SET label = ',2,5,' WHERE title = 'Post 4'";
    for (at, change, tagged) in [
        (0, news_bin, json!(["Post 4", "Essay"])),
        (2, rss_guard, json!(["Post 4"])),
        (3, quite_rss, json!(["Post 4"])),
    ] {
        let reader = Reader::new();
        database(&reader, READERS[at].1, "http://tides.test/").execute_batch(change).unwrap();
        reader.run(&["import", "other/cache.db"]);
        assert_eq!(reader.titles(&["--tag", "keepsakes"]), tagged);
        assert_eq!(reader.count(&["articles", "--query", "title:\"Post 4\""]), 1);
    }
}

#[test]
fn imported_history_outlasts_the_kept_days() {
    let (reader, server) = (Reader::new(), Server::start());
    database(&reader, READERS[1].1, &server.feed("/tides", 15));
    reader.run(&["import", "other/cache.db"]);
    reader.run(&["config", "keep-days", "30"]);
    reader.run(&["refresh"]);
    reader.run(&["mark", "read", &reader.id_of("Post 15")]);
    // A jump of the clock is believed after two days.
    reader.refresh_after(40 * DAY);
    reader.refresh_after(2 * DAY);
    assert_eq!(reader.titles(&["--query", "is:read"]), json!(["Post 1"]));
}

#[test]
fn json_with_a_great_many_values_is_refused_before_it_is_parsed() {
    let reader = Reader::new();
    let numbers = "0,".repeat(1_100_000) + "0";
    for json in [
        format!("[{numbers}]"),
        format!("{{\"items\": [{numbers}]}}"),
        format!("{{\"items\": [{{\"origin\": [{numbers}]}}]}}"),
    ] {
        reader.write("ids.json", json);
        reader.refuses(&["import", "ids.json"], "100,000");
    }
}
