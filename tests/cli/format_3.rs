//! A profile as the release with format 3 wrote it, which every later one must open whole.
//! `format_3.sql` is never regenerated: a new format gets a dump of its own.

use std::fs;

use crate::prelude::*;

fn old_profile() -> (Reader, Server) {
    let (reader, server) = (Reader::new(), Server::start());
    fs::create_dir(reader.path("profile")).unwrap();
    let dump = include_str!("format_3.sql").replace("{host}", &server.address().to_string());
    reader.db().execute_batch(&dump).unwrap();
    (reader, server)
}

#[track_caller]
fn assert_articles_are_whole(reader: &Reader) {
    assert_eq!(reader.count(&["articles"]), 10);
    assert_eq!(reader.titles(&["--tag", "Later"]), json!(["Kept", "Spring tide"]));
    assert_eq!(reader.titles(&["--query", "\"trimmed the wick\""]), json!(["Spring tide"]));
    assert_has(&reader.run(&["show", "5"]), "https://tides.example/1.mp3 · audio/mpeg");
    assert_eq!(reader.column(&["versions", "5"], "number"), json!([1]));
}

#[test]
fn feeds_articles_rules_and_the_account_with_its_unsent_star_are_all_there() {
    let (reader, _server) = old_profile();
    assert_articles_are_whole(&reader);
    let feeds = reader.json(&["list"]);
    for (field, expected) in [
        ("title", json!(["Marées", "Planet", "Birds"])),
        ("folder", json!(["Sea/Boats", null, null])),
        ("pace", json!(["30m", null, null])),
        ("expire_days", json!([14, null, null])),
        ("muted", json!([false, true, false])),
        ("account", json!([null, null, "127.0.0.1"])),
    ] {
        assert_eq!(pluck(&feeds, field), expected, "{field}");
    }
    assert_eq!(feeds[1]["private"], true);
    assert_eq!(reader.column(&["rule", "list"], "action"), json!(["hide", "tag"]));
    assert_eq!(reader.column(&["account", "list"], "unsent"), json!([1]));
}

#[test]
fn chosen_settings_stay_and_stored_defaults_count_as_not_set() {
    let (reader, _server) = old_profile();
    assert_eq!(reader.run(&["config", "keep-days"]), "0\n");
    let sql = "SELECT value FROM profile WHERE key = 'settings'";
    let stored: String = reader.db().query_one(sql, [], |row| row.get(0)).unwrap();
    assert_eq!(
        stored,
        r#"{"theme":"dark","fold":false,"serif":true,"send-command":"archive {url}"}"#
    );
}

#[test]
fn a_hidden_star_comes_back_and_distant_twins_part() {
    let (reader, _server) = old_profile();
    assert_eq!(reader.titles(&["--starred"]), json!(["Birds 1", "Spring tide", "An advert"]));
    assert_eq!(reader.titles(&["--hidden"]), json!(["Another advert"]));
    assert_eq!(reader.column(&["articles", "--search", "crane"], "twins"), json!([[2], [6]]));
    assert_eq!(reader.column(&["articles", "--search", "maintenance"], "twins"), json!([[], []]));
}

#[test]
fn a_backup_in_the_third_format_restores() {
    let ((old, _server), reader) = (old_profile(), Reader::new());
    let backup = old.path("backup");
    old.db().execute("VACUUM INTO ?", [backup.to_str()]).unwrap();
    reader.run(&["restore", backup.to_str().unwrap()]);
    assert_articles_are_whole(&reader);
}

#[test]
#[cfg(target_os = "linux")]
fn a_profile_that_cannot_be_migrated_is_still_read_exported_and_backed_up() {
    let (reader, _server) = old_profile();
    // A migration starts with a copy. Permissions do not bind root, but nobody can put a file here.
    std::os::unix::fs::symlink("/sys", reader.path("profile/copies")).unwrap();
    let bytes = reader.database_bytes();
    assert_articles_are_whole(&reader);
    assert_has(&reader.run(&["export", "--format", "opml"]), "Marées");
    assert_has(&reader.run(&["export", "--starred"]), "trimmed the wick");
    reader.run(&["backup", "backup"]);
    reader.fails(&["mark", "read", "1"], "The profile cannot be written to");
    assert!(reader.database_bytes() == bytes);
}
