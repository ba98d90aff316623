//! Following farms.

use crate::prelude::*;

const EXPORT: &str = "/blogs/?export";

/// Makes the farm list these paths of its own, and returns their addresses.
fn list(server: &Server, paths: &[&str]) -> Vec<String> {
    let urls: Vec<String> = paths.iter().map(|path| server.feed(path, 1)).collect();
    server.publish(EXPORT, xsaf(&urls));
    urls
}

fn following(paths: &[&str]) -> (Reader, Server) {
    let (reader, server) = (Reader::new(), Server::public());
    list(&server, paths);
    reader.run(&["farm", "add", &server.url(EXPORT)]);
    (reader, server)
}

fn sync_after(reader: &Reader, seconds: i64) -> String {
    reader.pass(seconds);
    reader.run(&["farm", "sync"])
}

#[test]
fn following_subscribes_into_a_folder_with_one_request() {
    let (reader, server) = following(&["/a", "/b"]);
    let name = format!("{}/blogs", server.address());
    assert_eq!(reader.column(&["list"], "folder"), json!([name, name]));
    assert_eq!(server.paths(), [EXPORT]);
    let farm = &reader.json(&["farm", "list"])[0];
    assert_eq!(json!([farm["name"], farm["feeds"], farm["waiting"]]), json!([name, 2, 0]));
    assert_eq!((time(&farm["next_check"]) - time(&farm["last_check"])).num_seconds(), 2 * HOUR);
    assert_has(
        &reader.run(&["farm", "list"]),
        "in 2 h      A farm is asked at most once every 2 hours.",
    );
    reader.refuses(&["farm", "add", &server.url(EXPORT)], "You already follow");
}

#[test]
fn nothing_asks_a_farm_twice_in_two_hours() {
    let (reader, server) = following(&["/a"]);
    let url = server.url(EXPORT);
    assert_has(&sync_after(&reader, 115 * MINUTE), "too soon");
    reader.run(&["refresh", "--all"]);
    reader.run(&["import", &url]);
    for command in ["browse", "remove", "browse", "add"] {
        reader.run(&["farm", command, &url]);
    }
    assert_eq!(server.requests_for(EXPORT).len(), 1);
    assert_has(&sync_after(&reader, 5 * MINUTE), "No new feeds.");
    assert!(server.requests_for(EXPORT)[1].header("If-None-Match").is_some());
}

#[test]
fn a_farm_that_hangs_delays_no_feed_and_counts_as_asked_when_killed() {
    let ((reader, farm), server) = (following(&["/a"]), Server::start());
    reader.run(&["remove", "1"]);
    // Under another name, so that it is not the farm's service.
    reader.import(&[server.feed("/feed", 2).replace("127.0.0.1", "localhost")]);
    farm.serve(EXPORT, Reply::hang());
    reader.pass(2 * HOUR);
    let refresh = reader.start(&["refresh"]);
    eventually(|| reader.count(&["articles"]) == 2 && farm.requests().len() == 2);
    drop(refresh);
    assert_eq!(reader.column(&["farm", "list"], "failures"), json!([0]));
    assert_has(&sync_after(&reader, MINUTE), "too soon");
}

#[test]
fn refresh_brings_new_feeds_but_not_removed_ones_and_keeps_those_that_left() {
    let (reader, server) = following(&["/removed", "/left"]);
    reader.run(&["remove", "1"]);
    reader.run(&["pause", "2"]);
    list(&server, &["/removed", "/new"]);
    let out = reader.refresh_after(2 * DAY);
    assert_has(&out, "Subscribed to 1 new feed.");
    assert_has(&out, "1 checked, 1 paused. 1 new article.");
    // By now nothing else is left of the removed feed.
    list(&server, &["/new", "/removed"]);
    sync_after(&reader, 2 * DAY);
    assert_eq!(
        reader.column(&["list"], "feed_url"),
        json!([server.url("/left"), server.url("/new")])
    );
}

#[test]
fn a_home_page_leads_to_the_list_and_names_the_farm() {
    let (reader, server) = (Reader::new(), Server::start());
    let urls = list(&server, &["/a"]);
    let home = server.serve("/blogs/", page("", r#"<a href="?export">export</a>"#));
    reader.run(&["farm", "add", &home]);
    assert_eq!(server.paths(), [EXPORT], "drawing the home page makes a farm probe its feeds");
    assert_eq!(reader.column(&["farm", "list"], "url"), json!([server.url(EXPORT)]));
    reader.run(&["farm", "remove", &home]);
    assert_eq!(sync_after(&reader, DAY), "You follow no farm.\n");
    assert_eq!(reader.column(&["list"], "feed_url"), json!(urls));
    reader.refuses(&["farm", "remove", &home], "You do not follow this farm.");
}

#[test]
fn under_review_entries_wait_for_the_user() {
    let (reader, server) = (Reader::new(), Server::start());
    let urls = list(&server, &["/a", "/b"]);
    reader.run(&["farm", "add", "--review", &server.url(EXPORT)]);
    sync_after(&reader, DAY);
    reader.import(&urls[..1]);
    assert_eq!(reader.column(&["farm", "list"], "waiting"), json!([1]));
    let out = reader.run(&["farm", "browse", "1"]);
    assert_has(&out, &format!("Blog 1  subscribed  {}\nBlog 2  new         {}", urls[0], urls[1]));
}

#[test]
fn a_farm_in_trouble_says_so_backs_off_and_touches_no_subscription() {
    let (reader, server) = following(&["/a"]);
    for (reply, cause, hours) in [
        (Reply::status(500), "(500)", 2),
        (page("", "Maintenance"), "a web page instead of its list", 2),
        (Reply::ok(xsaf(&[""; 0])), "lists no feeds", 4),
        (Reply::ok("too early"), "not a list of feeds", 8),
    ] {
        server.serve(EXPORT, reply);
        assert_has(&sync_after(&reader, 2 * HOUR), cause);
        let farm = &reader.json(&["farm", "list"])[0];
        assert_has(farm["reason"]["text"].as_str().unwrap(), cause);
        assert_eq!((time(&farm["next_check"]) - time(&farm["last_check"])).num_hours(), hours);
        assert_eq!(reader.count(&["list"]), 1);
    }
    list(&server, &["/a", "/b"]);
    assert_has(&sync_after(&reader, 2 * HOUR), "Subscribed to 1 new feed.");
    assert_eq!(reader.column(&["farm", "list"], "failures"), json!([0]));
}

#[test]
fn what_is_no_farm_is_not_followed() {
    let (reader, server, closed) = (Reader::new(), Server::start(), ClosedPort::new(1));
    for (address, cause) in [
        (closed.url(EXPORT), "No connection could be made"),
        (server.serve(EXPORT, page("", "Hello")), "a web page, not a list"),
        (server.feed("/feed", 1), "a single feed"),
    ] {
        reader.refuses(&["farm", "add", &address], cause);
        reader.pass(1);
    }
}

#[test]
fn the_shared_file_follows_every_change() {
    let (reader, server) = following(&["/a", "/b"]);
    std::fs::create_dir(reader.path("web")).unwrap();
    reader.run(&["config", "share-file", "web/list.json"]);
    let shared = || reader.read("web/list.json").matches("FEED_URL").count();
    assert_eq!(shared(), 2);
    list(&server, &["/c"]);
    sync_after(&reader, DAY);
    assert_eq!(shared(), 3);
    reader.run(&["set", "1", "--private", "true"]);
    assert_eq!((shared(), reader.read("web/list.json")), (2, reader.run(&["export"])));

    std::fs::remove_dir_all(reader.path("web")).unwrap();
    let ran = reader.attempt(&["remove", "2"]);
    assert_eq!((ran.code, reader.count(&["list"])), (Some(0), 2));
    assert_has(&ran.err, "list.json: there is no such file or folder");
}
