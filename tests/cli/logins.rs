//! Feeds behind a login.

use std::fs;

use crate::prelude::*;

/// `reader:s3cr@t`.
const BASIC: &str = "Basic cmVhZGVyOnMzY3JAdA==";

/// Returns the address with the login in it.
fn guard(server: &Server, reply: Reply) -> String {
    let url = server.serve_with("/feed", move |request| {
        if request.header("Authorization") == Some(BASIC) {
            reply.clone()
        } else {
            Reply::status(401)
        }
    });
    url.replace("://", "://reader:s3cr%40t@")
}

fn feed(count: u32) -> Reply {
    Reply::ok(rss(&posts(1..=count)))
}

/// In any output, or in any file but its own.
fn assert_password_is_nowhere(reader: &Reader) {
    let commands: [&[&str]; 9] = [
        &["list"],
        &["list", "--json"],
        &["why", "1"],
        &["why", "1", "--json"],
        &["why", "1", "--for-publisher"],
        &["articles", "--json"],
        &["export", "--format", "opml"],
        &["backup", "profile/copies/backup"],
        &["config"],
    ];
    for command in commands {
        assert_lacks(&reader.run(command), "s3cr");
    }
    for file in
        ["profile", "profile/copies"].iter().flat_map(|folder| files_in(&reader.path(folder)))
    {
        assert!(!String::from_utf8_lossy(&fs::read(&file).unwrap()).contains("s3cr"), "{file:?}");
    }
}

#[test]
fn a_login_in_the_address_is_used_and_kept_apart() {
    let (reader, server) = (Reader::new(), Server::start());
    let added = reader.attempt(&["add", &guard(&server, feed(1))]);
    assert_has(&added.err, "No keyring is available");
    assert_lacks(&(added.out + &added.err), "s3cr");
    guard(&server, feed(2));
    assert_has(&reader.refresh_after(2 * DAY), "1 new article.");
    assert_password_is_nowhere(&reader);
    for shared in ["export", "digest"] {
        assert_lacks(&reader.run(&[shared]), "Tides");
    }
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let file = &files_in(&reader.path("profile/passwords"))[0];
        assert_eq!(fs::metadata(file).unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn articles_from_behind_a_login_stay_unshared_when_the_feed_returns_without_it() {
    let (reader, server) = (Reader::new(), Server::start());
    reader.run(&["add", &guard(&server, feed(1))]);
    reader.run(&["remove", "1"]);
    reader.import(&[server.url("/feed")]);
    assert_eq!(reader.titles(&[]), json!(["Post 1"]));
    assert_lacks(&reader.run(&["digest"]), "Post 1");
}

#[test]
fn a_login_in_an_imported_list_is_kept_apart_too() {
    let (reader, server) = (Reader::new(), Server::start());
    let url = guard(&server, feed(1));
    let outline = format!(r#"<outline text="{url}" xmlUrl="{url}" htmlUrl="{url}/home"/>"#);
    reader.write("list.opml", format!("<opml><body>{outline}</body></opml>"));
    assert_lacks(&reader.run(&["import", "list.opml"]), "s3cr");
    assert_has(&reader.run(&["refresh"]), "1 new article.");
    assert_password_is_nowhere(&reader);
}

#[test]
fn a_wrong_password_is_not_repeated_in_the_error() {
    let (reader, server) = (Reader::new(), Server::start());
    let ran = reader.attempt(&["add", &guard(&server, feed(1)).replace("%40", "-")]);
    assert_has(&ran.err, "user name and password (401)");
    assert_has(&ran.err, "--user");
    assert_lacks(&ran.err, "s3cr");
    assert!(files_in(&reader.path("profile/passwords")).is_empty());
}

#[test]
fn a_login_is_set_from_standard_input_and_can_be_forgotten() {
    let (reader, server) = (Reader::new(), Server::start());
    guard(&server, feed(1));
    reader.import(&[server.url("/feed")]);
    reader.refuses(&["set", "1", "--user", "reader"], "No password was given");
    let ran = reader.attempt_with_input(&["set", "1", "--user", "reader"], "s3cr@t\r\n");
    assert_eq!(ran.code, Some(0), "{}", ran.err);
    assert_has(&reader.run(&["refresh"]), "1 new article.");
    reader.run(&["set", "1", "--no-login"]);
    assert_has(&reader.refresh_after(2 * DAY), "(401)");
    assert!(files_in(&reader.path("profile/passwords")).is_empty());
}

#[test]
fn a_password_does_not_outlive_its_feed() {
    let (reader, server) = (Reader::new(), Server::start());
    let passwords = || files_in(&reader.path("profile/passwords")).len();
    for comes_back_without_login in [false, true] {
        reader.import(&[guard(&server, feed(1))]);
        assert_eq!(passwords(), 1);
        reader.run(&["remove", "Feed 1"]);
        if comes_back_without_login {
            reader.import(&[server.url("/feed")]);
        }
        reader.refresh_after(2 * DAY);
        assert_eq!(passwords(), 0);
    }
}

#[test]
fn a_password_never_goes_to_another_host() {
    let (reader, server, other) = (Reader::new(), Server::start(), Server::start());
    let elsewhere = |path| other.url(path).replace("127.0.0.1", "localhost");
    let story = item("Story", "", &format!("<link>{}</link>", elsewhere("/story")));
    other.serve("/moved", Reply::ok(rss(&story)));
    other.serve("/story", article_page("lighthouse"));
    reader.add(&guard(&server, Reply::redirect(301, &elsewhere("/moved"))));
    reader.refresh_after(2 * DAY);
    reader.run(&["fulltext", "1"]);
    assert_eq!(other.paths(), ["/moved", "/moved", "/story"]);
    assert!(other.requests().iter().all(|request| request.header("Authorization").is_none()));
    assert_eq!(reader.column(&["list"], "feed_url"), json!([server.url("/feed")]));
}
