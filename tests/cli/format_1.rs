//! A profile as the first release wrote it, which every later one must open whole.
//! `format_1.sql` is never regenerated: a new format gets a dump of its own.

use crate::prelude::*;

fn old_profile() -> (Reader, Server) {
    let (reader, server) = (Reader::new(), Server::start());
    std::fs::create_dir(reader.path("profile")).unwrap();
    let dump = include_str!("format_1.sql").replace("{host}", &server.address().to_string());
    reader.db().execute_batch(&dump).unwrap();
    (reader, server)
}

#[test]
fn feeds_and_their_schedules_are_all_there() {
    let (reader, server) = old_profile();
    let feeds = reader.json(&["list"]);
    for (field, expected) in [
        ("title", json!(["Marées", "Members", "Closed", "Failing", "Blog 1"])),
        ("folder", json!(["Sea/Boats", null, null, null, server.address().to_string()])),
        ("state", json!(["active", "paused", "gone", "active", "active"])),
        ("unread", json!([2, 1, 1, 1, 0])),
        ("failures", json!([0, 0, 1, 1, 0])),
        ("pace", json!(["30m", null, null, null, null])),
        ("notify", json!([true, false, false, false, false])),
        ("full_text", json!([true, false, false, false, false])),
        ("private", json!([false, true, false, false, false])),
        ("ignore_hints", json!([false, true, false, false, false])),
        ("login", json!([false, true, false, false, false])),
    ] {
        assert_eq!(pluck(&feeds, field), expected, "{field}");
    }
    assert_has(feeds[3]["last_error"].as_str().unwrap(), "(503)");
    assert_eq!(pluck(&reader.json(&["why", "4"])["history"], "status"), json!([503, 200]));
    let why = reader.json(&["why", "1"]);
    let words = pluck(&why["steps"], "publishers_words").to_string();
    for hint in ["max-age=7200", "<ttl>90</ttl>", "<sy:updatePeriod>daily"] {
        assert_has(&words, hint);
    }
}

#[test]
fn articles_keep_their_text_marks_and_index() {
    let (reader, _server) = old_profile();
    assert_eq!(reader.count(&["articles"]), 9);
    assert_eq!(reader.titles(&["--starred"]), json!(["Spring tide", "Kept"]));
    assert_eq!(reader.titles(&["--hidden"]), json!(["An advert"]));
    for (text, title) in [
        ("MAREE", "Spring tide"),
        ("港口", "新闻"),
        ("lighthouse", "Teaser"),
        ("ancient", "Archived"),
    ] {
        assert_eq!(reader.titles(&["--search", text]), json!([title]));
    }
    assert_eq!(
        reader.run(&["show", &reader.id_of("Spring tide")]),
        "Spring tide\nMarées · Harbour office · 1 March 2025, 08:00\nhttps://tides.example/1\n\n\
         Grande marée.\n\nAttachment: https://tides.example/1.mp3 · audio/mpeg · 123 B\n"
    );
    assert_has(&reader.run(&["show", &reader.id_of("Teaser")]), "The lighthouse stood");
}

#[test]
fn stored_bodies_give_their_maths_and_the_titles_of_their_pictures() {
    let (reader, _server) = old_profile();
    let html =
        zstd::encode_all(&b"<p>2<sup>10</sup> <img src=a title='A third leg'>"[..], 0).unwrap();
    let sql = "UPDATE bodies SET html = ? WHERE url = 'https://tides.example/1'";
    assert_eq!(reader.db().execute(sql, [html]), Ok(1));
    assert_eq!(reader.titles(&["--search", "leg"]), json!(["Spring tide"]));
    let sql = "SELECT excerpt FROM articles WHERE title = 'Spring tide'";
    assert_eq!(reader.db().query_one(sql, [], |row| row.get(0)), Ok(String::from("2¹⁰")));
}

#[test]
fn stored_articles_gain_phrases_twins_and_the_rule_that_hid_them() {
    let (reader, _server) = old_profile();
    let sql = "UPDATE articles SET title = 'Spring tide', date = 1740816000 WHERE title = 'Kept';
    UPDATE bodies SET url = 'https://tides.example/1?utm_source=x' WHERE article_id IN (SELECT id FROM articles WHERE title = 'Spring tide')";
    reader.db().execute_batch(sql).unwrap();
    assert_eq!(
        reader.titles(&["--query", "\"grande maree\" author:harbour"]),
        json!(["Spring tide"])
    );
    assert_eq!(reader.column(&["articles", "--hidden"], "hidden_by"), json!(["advert"]));
    let twins = reader.json(&["articles", "--starred"]);
    assert_eq!(pluck(&twins, "twins"), json!([[twins[1]["id"]], [twins[0]["id"]]]));
}

#[test]
fn a_backup_in_the_first_format_restores() {
    let ((old, _server), reader) = (old_profile(), Reader::new());
    let backup = old.path("backup");
    old.db().execute("VACUUM INTO ?", [backup.to_str()]).unwrap();
    reader.run(&["restore", backup.to_str().unwrap()]);
    assert_has(&reader.run(&["show", &reader.id_of("Spring tide")]), "Grande marée.");
}

#[test]
fn settings_rules_searches_and_farms_are_all_there() {
    let (reader, server) = old_profile();
    let settings = reader.run(&["config"]).split_whitespace().collect::<Vec<_>>().join(" ");
    assert_has(
        &settings,
        "pace frugal paused false language en theme high-contrast fold false hide-read true \
         oldest-first true remote-images false offline-images true image-cache-mb 50 keep-days 0 \
         proxy system share-file none share-folder none serve true listen 127.0.0.1:9000",
    );
    let rule = json!({ "id": 1, "feed_id": null, "field": "title", "contains": "advert", "whole_word": false, "action": "hide", "tag": null });
    assert_eq!(reader.json(&["rule", "list"]), json!([rule]));
    let search = reader.db().query_one("SELECT text FROM searches", [], |row| row.get(0));
    assert_eq!(search, Ok(String::from("tide")));
    let farm = &reader.json(&["farm", "list"])[0];
    assert_eq!(json!([farm["feeds"], farm["waiting"], farm["archives"]]), json!([2, 0, true]));
    server.serve("/?export", Reply::status(304));
    assert_has(&reader.run(&["farm", "sync"]), "No new feeds.");
}

#[test]
fn a_check_sends_the_old_validator_and_knows_the_old_articles() {
    let (reader, server) = old_profile();
    let items = [item("新闻", "今天新港口开放了", ""), item("Fresh", "New", "")];
    // Known by its link alone.
    let teaser = "<item><title>Teaser</title><link>https://tides.example/2</link></item>";
    server.publish("/feed", rss(&(items.concat() + teaser)));
    assert_has(&reader.run(&["refresh", "1"]), "1 checked. 1 new article.");
    assert_eq!(server.requests()[0].header("If-None-Match"), Some("\"first\""));
}
