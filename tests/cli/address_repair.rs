//! Finding a feed, and finding it again.

use crate::prelude::*;

fn declared(path: &str) -> String {
    format!(r#"<link rel="alternate" type="application/rss+xml" href="{path}">"#)
}

/// Post 1 is starred and post 2 is read. At `/new` all have other guids, and there is a post 4.
fn moved() -> (Reader, Server) {
    let (reader, server) = (Reader::new(), Server::start());
    let site = format!("<link>{}</link>", server.url("/"));
    reader.add(&server.publish("/old", rss(&(site.clone() + &posts(1..=3)))));
    reader.run(&["set", "1", "--folder", "Sea", "--notify", "on"]);
    reader.run(&["mark", "starred", &reader.id_of("Post 1")]);
    reader.run(&["mark", "read", &reader.id_of("Post 2")]);
    server.serve("/old", Reply::status(404));
    server.publish("/new", rss(&(site + &posts(1..=4).replace(r#""false">"#, r#""false">new-"#))));
    reader.refresh_after(2 * DAY);
    reader.pass(1);
    (reader, server)
}

fn assert_mended(reader: &Reader, server: &Server) {
    let feeds = reader.json(&["list"]);
    let row = ["id", "feed_url", "folder", "failures"].map(|field| pluck(&feeds, field)[0].clone());
    assert_eq!(row, [json!(1), json!(server.url("/new")), json!("Sea"), json!(0)]);
    assert_eq!(reader.count(&["articles"]), 4);
    assert_eq!(reader.titles(&["--unread"]), json!(["Post 4", "Post 3", "Post 1"]));
    assert_eq!(reader.titles(&["--starred"]), json!(["Post 1"]));
}

#[test]
fn a_new_address_must_be_a_feed_and_keeps_everything() {
    let (reader, server) = moved();
    assert_has(&reader.run(&["why", "1"]), "betimes repair 1");
    reader.refuses(&["set", "1", "--title", "Other", "--url", &server.url("/nothing")], "404");
    reader.run(&["set", "1", "--url", &server.url("/new")]);
    assert_mended(&reader, &server);
    assert_eq!(server.requests_for("/new").len(), 1);

    let other = server.feed("/other", 1);
    reader.add(&other);
    reader.refuses(&["set", "1", "--url", &other], "already subscribed");
}

#[test]
fn repair_takes_the_one_feed_that_the_site_declares() {
    let (reader, server) = moved();
    for (head, cause) in [
        (String::new(), "links to no feed"),
        (declared("/old"), "still names"),
        (declared("/new") + &declared("/photos"), "several feeds"),
    ] {
        server.serve("/", page(&head, r#"<a href="http://friend.invalid/feed">RSS</a>"#));
        reader.refuses(&["repair", "1"], cause);
    }
    server.serve("/", page(&(declared("/new") + &declared("/comments/feed")), ""));
    let before = reader.contents();
    assert_has(&reader.run(&["repair", "1", "--dry-run"]), &server.url("/new"));
    assert_eq!(reader.contents(), before);
    reader.run(&["repair", "1"]);
    assert_mended(&reader, &server);
    assert!(server.paths().iter().all(|path| ["/", "/old", "/new"].contains(&path.as_str())));
}

#[test]
fn adding_a_broken_feeds_site_again_points_to_the_old_subscription() {
    let (reader, server) = moved();
    assert_has(&reader.run(&["add", &server.url("/new")]), "betimes repair 1");
}

#[test]
fn a_login_follows_on_its_own_host_only() {
    let (reader, home, other) = (Reader::new(), Server::start(), ClosedPort::new(2).open());
    reader.attempt_with_input(&["add", &home.feed("/old", 1), "--user", "ann"], "pw\n");
    reader.run(&["set", "1", "--url", &home.feed("/new", 1)]);
    assert_eq!(home.requests_for("/new")[0].header("Authorization"), Some("Basic YW5uOnB3"));

    assert_has(&reader.run(&["set", "1", "--url", &other.feed("/feed", 1)]), "now private");
    reader.refresh_after(2 * DAY);
    let sent: Vec<_> =
        other.requests().iter().map(|it| it.header("Authorization").is_some()).collect();
    assert_eq!(sent, [false, false]);
    assert_lacks(&reader.run(&["export", "--format", "xsaf"]), "/feed");

    reader.attempt_with_input(
        &["set", "1", "--url", &other.feed("/members", 1), "--user", "bo"],
        "pw\n",
    );
    reader.refresh_after(2 * DAY);
    assert_eq!(other.requests_for("/members")[1].header("Authorization"), Some("Basic Ym86cHc="));
}

#[test]
fn a_feed_is_found_past_a_dead_one_in_a_header_and_behind_a_refresh() {
    let server = Server::start();
    let feed = server.feed("/live", 1);
    server.serve("/home", page(&declared("/live"), ""));
    let pages = [
        page(&(declared("/dead") + &declared("/live")), ""),
        page("", "").header(
            "Link",
            r#"</a.css>; rel=preload, </live>; rel="alternate"; type="application/rss+xml""#,
        ),
        page(r#"<meta http-equiv="refresh" content="0; url=/home">"#, ""),
    ];
    for reply in pages {
        let reader = Reader::new();
        reader.add(&server.serve("/", reply));
        assert_eq!(reader.column(&["list"], "feed_url"), json!([feed]));
    }
    server.feed("/comments/feed", 1);
    let only_comments =
        server.serve("/", page(&(declared("/dead") + &declared("/comments/feed")), ""));
    Reader::new().refuses(&["add", &only_comments], "404");
}
