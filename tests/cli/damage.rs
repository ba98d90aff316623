//! Profiles that are damaged, too new or unwritable.

use std::fs;

use crate::prelude::*;

fn backed_up() -> (Reader, Server) {
    let (reader, server) = (Reader::new(), Server::start());
    reader.add(&server.feed("/feed", 3));
    reader.run(&["backup", "backup"]);
    (reader, server)
}

fn alter(reader: &Reader, change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = reader.database_bytes();
    change(&mut bytes);
    fs::write(reader.database(), &bytes).unwrap();
    bytes
}

#[test]
fn a_damaged_database_is_reported_kept_and_restorable() {
    let kinds: [fn(&mut Vec<u8>); 3] = [
        |bytes| bytes[..100].fill(b'x'),
        |bytes| bytes.truncate(20_000),
        |bytes| bytes[16_384..].fill(0xAA),
    ];
    for damage in kinds {
        let (reader, _server) = backed_up();
        let damaged = alter(&reader, damage);
        reader.fails(&["list"], "is damaged");
        reader.fails(&["refresh"], reader.path("profile").to_str().unwrap());
        assert!(fs::read(reader.database()).unwrap() == damaged);

        reader.run(&["restore", "backup"]);
        assert_eq!(reader.count(&["articles"]), 3);
        let copies = files_in(&reader.path("profile/copies"));
        assert!(copies.iter().any(|copy| fs::read(copy).unwrap() == damaged));
    }
}

#[test]
fn a_profile_from_a_newer_version_is_refused_untouched() {
    let (reader, server) = backed_up();
    reader.db().pragma_update(None, "user_version", 99).unwrap();
    let before = reader.database_bytes();
    reader.fails(&["list"], "a newer version of Betimes (format 99)");
    reader.fails(&["add", &server.feed("/other", 1)], "a newer version");
    assert!(fs::read(reader.database()).unwrap() == before);
}

#[test]
fn a_read_only_database_can_be_read_and_says_why_it_cannot_be_changed() {
    let (reader, _server) = backed_up();
    // Permissions do not bind root, but SQLite refuses to write any file with this write version.
    let before = alter(&reader, |bytes| bytes[18] = 3);
    reader.fails(&["mark", "read", "1"], "The profile cannot be written to");
    assert_eq!(reader.count(&["articles", "--unread"]), 3);
    assert!(fs::read(reader.database()).unwrap() == before);
}

#[test]
fn a_profile_that_cannot_be_made_is_named() {
    let reader = Reader::new();
    reader.write("file", "kept");
    reader.fails(&["--data-dir", "file/inside", "list"], "Cannot write file/inside");
    assert_eq!(reader.read("file"), "kept");
}
