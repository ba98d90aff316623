//! Adding, naming and removing feeds.

use crate::prelude::*;

fn link(path: &str) -> String {
    format!(r#"<link rel="alternate" type="application/rss+xml" href="{path}">"#)
}

#[test]
fn subscribing_costs_one_plain_request() {
    let (reader, server) = (Reader::new(), Server::public());
    let url = server.publish("/feed", rss(&format!("<link>/home</link>{}", posts(1..=3))));
    let typed = url.trim_start_matches("http://");
    let out = reader.run(&["add", typed, "--folder", "News/ Local/", "--title", "Marées"]);
    assert_has(&out, "Subscribed to “Marées” (feed 1), with 3 articles.\nNext check ");
    assert_has(&reader.run(&["refresh"]), "0 checked, 1 not due yet.");

    let [request] = &server.requests()[..] else { panic!("{:?}", server.paths()) };
    assert_eq!(request.header("User-Agent"), Some(concat!("Betimes/", env!("CARGO_PKG_VERSION"))));
    assert_eq!((request.header("Cookie"), request.header("Referer")), (None, None));
    let feed = &reader.json(&["list"])[0];
    let expected = json!({
        "id": 1, "title": "Marées", "feed_url": url, "site_url": server.url("/home"),
        "folder": "News/Local", "unread": 3, "state": "active", "failures": 0, "last_error": null,
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(feed.get(field), Some(value), "{field}");
    }
}

#[test]
fn a_page_gives_its_first_feed_and_names_the_others() {
    let (reader, server) = (Reader::new(), Server::start());
    let (main, other) = (server.feed("/main", 2), server.feed("/other", 1));
    let out = reader.run(&["add", &server.serve("/", page(&(link("main") + &link("/other")), ""))]);
    assert_has(&out, &format!("also links to the feed {other}"));
    assert_eq!(reader.column(&["list"], "feed_url"), json!([main]));
    assert_eq!(server.paths(), ["/", "/main"]);
}

#[test]
fn what_is_no_feed_is_refused_with_its_cause() {
    let (reader, server, closed) = (Reader::new(), Server::start(), ClosedPort::new(1));
    for (address, cause) in [
        ("two words".to_owned(), "not a web address"),
        ("file:///feed.xml".to_owned(), "not a web address"),
        (closed.url("/feed"), "No connection could be made"),
        (server.url("/missing"), "(404)"),
        (server.serve("/plain", page("", "Hello")), "links to no feed"),
        (server.serve("/empty", Reply::ok("")), "The answer is empty"),
        (server.serve("/text", Reply::ok("Hello")), "not an RSS, Atom or JSON feed"),
        (server.serve("/cut", Reply::ok(rss(&posts(1..=3))).cut_off(300)), "cut off"),
    ] {
        reader.refuses(&["add", &address], cause);
        reader.pass(1);
    }
}

#[test]
fn a_server_that_insists_on_one_accepted_type_is_satisfied() {
    let (reader, server) = (Reader::new(), Server::start());
    for kind in ["text/html", "application/xml"] {
        let url = server.serve_with(&format!("/{kind}"), move |request| {
            if request.header("Accept").unwrap().contains(kind) {
                Reply::ok(rss(&posts(1..=1)))
            } else {
                Reply::status(406)
            }
        });
        reader.add(&url);
    }
    assert_eq!(reader.count(&["list"]), 2);
}

#[test]
fn a_feed_is_not_subscribed_twice() {
    let (reader, server) = (Reader::new(), Server::start());
    let url = server.feed("/feed", 1);
    reader.add(&url);
    reader.refuses(&["add", &format!("{url}/")], "already subscribed to this feed, as “Tides”");
    assert_eq!(server.requests().len(), 1);
    let moved = server.serve("/old", Reply::redirect(301, &url));
    reader.refuses(&["add", &moved], "already subscribed");
}

#[test]
fn a_first_fetch_leaves_only_the_newest_ten_unread() {
    let (reader, server) = (Reader::new(), Server::start());
    reader.add(&server.feed("/feed", 12));
    assert_eq!(
        reader.column(&["articles"], "read"),
        json!([[false; 10].as_slice(), &[true; 2]].concat())
    );
    server.feed("/feed", 24);
    assert_has(&reader.refresh_after(2 * DAY), "Tides: 12 new articles.");
    assert_eq!(reader.column(&["list"], "unread"), json!([22]));
}

#[test]
fn a_feed_is_named_by_id_address_or_title() {
    let (reader, server) = (Reader::new(), Server::start());
    let urls = ["/a", "/b", "/c"].map(|path| server.url(path));
    reader.import(&urls);
    reader.run(&["set", "2", "--title", "Les Marées"]);
    reader.run(&["set", "3", "--title", "Top 1 tides"]);
    for name in ["2", &urls[1], "MAREE"] {
        assert_eq!(reader.json(&["why", name])["id"], 2, "{name}");
    }
    reader.refuses(&["remove", "e"], "matches 3 feeds");
    reader.refuses(&["remove", "1", "nothing"], "No feed matches “nothing”");
    reader.run(&["remove", "1"]);
    reader.refuses(&["remove", "1"], "No feed matches “1”");
}

#[test]
fn removing_keeps_starred_articles_and_adding_again_doubles_none() {
    let (reader, server) = (Reader::new(), Server::start());
    let url = server.feed("/feed", 3);
    reader.add(&url);
    reader.run(&["mark", "starred", &reader.id_of("Post 2")]);
    assert_has(&reader.run(&["remove", "Tides"]), "Removed “Tides”");
    reader.refresh_after(2 * DAY);
    assert_eq!((reader.json(&["list"]), reader.titles(&[])), (json!([]), json!(["Post 2"])));
    assert_has(&reader.run(&["show", &reader.id_of("Post 2")]), "High water 2.");

    reader.add(&url);
    assert_eq!(reader.titles(&[]), json!(["Post 3", "Post 2", "Post 1"]));
    assert_eq!(reader.titles(&["--starred"]), json!(["Post 2"]));
}

#[test]
fn removing_dead_feeds_takes_those_that_are_gone_and_no_quiet_one() {
    let (reader, server) = (Reader::new(), Server::start());
    for path in ["/quiet", "/gone", "/lively"] {
        reader.add(&server.feed(path, 1));
    }
    assert_eq!(reader.run(&["remove", "--dead"]), "No feed is gone, or has failed for 30 days.\n");
    server.serve("/gone", Reply::status(410));
    server.feed("/lively", 2);
    reader.refresh_after(91 * DAY);
    assert_eq!(reader.column(&["list"], "state"), json!(["dormant", "gone", "active"]));
    assert_has(&reader.run(&["list"]), "! Tides: The publisher says that this feed is gone");
    reader.run(&["remove", "--dead"]);
    assert_eq!(reader.column(&["list"], "id"), json!([1, 3]));
}
