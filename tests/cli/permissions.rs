//! What other users of the computer can read.

use std::{fs, os::unix::fs::PermissionsExt};

use crate::prelude::*;

fn is_private(reader: &Reader, name: &str) -> bool {
    fs::metadata(reader.path(name)).unwrap().permissions().mode().trailing_zeros() >= 6
}

fn open_to_all(reader: &Reader, name: &str) {
    fs::set_permissions(reader.path(name), fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_profile_in_a_folder_that_others_can_read_is_private_and_an_old_one_becomes_so() {
    let reader = Reader::new();
    fs::create_dir(reader.path("profile")).unwrap();
    open_to_all(&reader, "profile");
    let parts = [
        "profile/betimes.db",
        "profile/cache/images",
        "profile/copies",
        "profile/gate",
        "profile/search-index",
    ];
    for _ in 0..2 {
        reader.run(&["list"]);
        for part in parts {
            assert!(is_private(&reader, part), "{part}");
            open_to_all(&reader, part);
        }
    }
    assert!(!is_private(&reader, "profile"));
}

#[test]
fn an_export_is_private_exactly_when_it_names_a_feed_that_is_not_shared() {
    let reader = Reader::new();
    reader.import(&["https://tides.example/feed"]);
    let is_export_private = |options: &[&str]| {
        reader.write("export", "");
        open_to_all(&reader, "export");
        reader.run(&[&["export", "export"], options].concat());
        is_private(&reader, "export")
    };
    assert!(!is_export_private(&["--format", "opml"]));
    reader.run(&["set", "1", "--private", "true"]);
    assert!(is_export_private(&["--format", "opml"]));
    assert!(is_export_private(&["--starred"]));
    assert!(!is_export_private(&["--format", "xsaf"]));
}
