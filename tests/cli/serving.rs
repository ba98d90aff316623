//! Being a farm.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use crate::prelude::*;

/// With the host and port that it chose.
fn serve(reader: &Reader) -> (Running, String) {
    let mut process = reader.start(&["serve", "--listen", "127.0.0.1:0"]);
    let line = process.line();
    let host = line.trim().strip_prefix("Your list is at http://").unwrap();
    (process, host.strip_suffix("/?export").unwrap().to_owned())
}

/// The head, in lower case, and the body of the answer.
fn ask(host: &str, request: &str, headers: &str) -> (String, String) {
    let (mut stream, mut answer) = (TcpStream::connect(host).unwrap(), String::new());
    let request = format!("{request} HTTP/1.0\r\nHost: {host}\r\n{headers}\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_string(&mut answer).unwrap();
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    (head.to_lowercase(), body.to_owned())
}

#[test]
fn what_is_served_has_an_etag_and_no_private_feed() {
    let (reader, server) = (Reader::new(), Server::public());
    let (_process, host) = serve(&reader);
    for (path, private) in [("/?export", "secret-list"), ("/digest.xml", "secret-digest")] {
        let request = format!("GET {path}");
        reader.add(&server.feed(&format!("/{private}"), 2));
        let (head, body) = ask(&host, &request, "");
        assert_has(&body, private);
        let etag = head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
        let ask_again = || ask(&host, &request, &format!("If-None-Match: {etag}\r\n"));
        assert_has(&ask_again().0, " 304 ");

        reader.run(&["set", &server.url(&format!("/{private}")), "--private", "true"]);
        let (head, body) = ask_again();
        assert_has(&head, " 200 ");
        assert_lacks(&body, "secret");
        assert_lacks(&body, "Post");
    }
    assert_has(&ask(&host, "POST /?export", "").0, " 405 ");
    assert_has(&ask(&host, "GET /betimes.db", "").0, " 404 ");
    reader.fails(&["serve", "--listen", &host], &format!("Cannot listen on {host}"));
}

#[test]
fn two_readers_that_follow_each_other_converge() {
    let (readers, server) = ([Reader::new(), Reader::new()], Server::public());
    let [a, both, b, later] = ["/a", "/both", "/b", "/later"].map(|path| server.url(path));
    // Each with a site of its own, or one would pass for a second feed of another's site.
    let subscribe = |reader: &Reader, urls: &[&String]| {
        reader.write("list.json", xsaf(urls));
        reader.run(&["import", "list.json"]);
    };
    subscribe(&readers[0], &[&a, &both]);
    subscribe(&readers[1], &[&both, &b]);
    let farms = readers.each_ref().map(serve);
    for (reader, (_, host)) in readers.iter().zip(farms.iter().rev()) {
        reader.run(&["farm", "add", host]);
    }
    subscribe(&readers[1], &[&later]);
    readers[0].run(&["remove", &b]);
    for _ in 0..3 {
        for reader in &readers {
            reader.pass(2 * HOUR);
            reader.run(&["farm", "sync"]);
        }
    }
    let feeds = readers.each_ref().map(|reader| reader.column(&["list"], "feed_url"));
    assert_eq!(feeds, [json!([a, both, later]), json!([both, b, a, later])]);
}

#[test]
fn a_third_reader_subscribes_to_the_digest_and_no_source_floods_it() {
    let (reader, third, server) = (Reader::new(), Reader::new(), Server::public());
    reader.add(&server.feed("/busy", 30));
    reader.run(&["add", &server.feed("/calm", 1), "--title", "Calm"]);
    let (_process, host) = serve(&reader);
    third.add(&format!("{host}/digest.xml"));
    assert_eq!(third.titles(&[]), json!(["Tides: Post 30", "Calm: Post 1"]));
    assert_has(&third.run(&["show", &third.id_of("Tides: Post 30")]), "29 more from this source");

    server.feed("/busy", 31);
    reader.refresh_after(2 * DAY);
    assert_has(&third.refresh_after(2 * DAY), "1 checked. No new articles.");
    assert_eq!(third.titles(&[]), json!(["Tides: Post 31", "Calm: Post 1"]));
    reader.run(&["digest", "digest.xml"]);
    assert_has(&reader.read("digest.xml"), "<title>Tides: Post 31</title>");
}

#[test]
#[cfg(unix)]
fn serving_stops_cleanly_when_asked() {
    let reader = Reader::new();
    for signal in ["INT", "TERM"] {
        let (mut process, host) = serve(&reader);
        ask(&host, "GET /?export", "");
        assert_eq!(process.signal(signal).code(), Some(0));
    }
}
