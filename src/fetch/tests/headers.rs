use super::*;

#[tokio::test]
async fn a_request_is_plain() {
    let w = World::new();
    w.server.serve("/new", Reply::ok("a"));
    let old = w.server.serve("/old", Reply::redirect(302, "/new"));
    w.get(&old).await.unwrap();
    let sent = &w.server.requests()[1];
    let mut names: Vec<_> = sent.headers.keys().collect();
    names.sort();
    assert_eq!(names, ["accept", "accept-encoding", "host", "user-agent"]);
    assert_eq!(sent.method, "GET");
    assert_eq!(sent.header("User-Agent"), Some(concat!("Betimes/", env!("CARGO_PKG_VERSION"))));
    assert_eq!(sent.header("Accept-Encoding"), Some("gzip, br"));
}

#[tokio::test]
async fn validators_come_back_byte_for_byte() {
    let w = World::new();
    let (etag, date) = (b"W/\"caf\xe9\"", b"Sunday, 01-Mar-26 08:00:00 GMT");
    let address =
        w.server.serve("/", Reply::ok("a").header("ETag", etag).header("Last-Modified", date));
    let validators = w.get(&address).await.unwrap().content.unwrap().validators;

    w.server.serve("/", Reply::status(304).header("Cache-Control", "max-age=60"));
    let response = w.send(HttpRequest { validators, ..feed(&address) }).await.unwrap();
    assert!(response.content.is_none());
    assert_eq!(response.cache.unwrap().seconds, 60);
    let sent = &w.server.requests()[1].headers;
    assert_eq!(sent["if-none-match"], etag);
    assert_eq!(sent["if-modified-since"], date);

    assert_eq!(w.get(&address).await.unwrap_err(), Failure::Status { code: 304 });
}

#[tokio::test]
async fn a_stored_validator_cannot_add_a_header() {
    let w = World::new();
    let validators = Validators { etag: Some(b"a\r\nCookie: b".into()), last_modified: None };
    w.send(HttpRequest { validators, ..feed(&w.server.serve("/", Reply::ok("a"))) }).await.unwrap();
    assert_eq!(w.server.requests()[0].header("Cookie"), None);
}

async fn response_with(w: &World, lines: &str) -> Response {
    let headers = lines.lines().map(|line| line.split_once(": ").unwrap());
    let reply = headers.fold(Reply::ok("a"), |reply, (name, value)| reply.header(name, value));
    w.get(&w.server.serve("/", reply)).await.unwrap()
}

#[tokio::test]
async fn the_cache_lifetime_is_what_is_left_on_arrival() {
    let w = World::new();
    for (lines, seconds) in [
        ("Cache-Control: public, max-age=10800\nAge: 3600", Some(7200)),
        ("Cache-Control: public\nCache-Control: MAX-AGE = \"60\"", Some(60)),
        ("Cache-Control: max-age=315360000", Some(315_360_000)),
        ("Cache-Control: max-age=60\nAge: 61", None),
        ("Cache-Control: max-age=-1", None),
        ("Cache-Control: s-maxage=60", None),
        ("Cache-Control: max-age=60, No-Cache", None),
        ("Cache-Control: max-age=60, no-cache=\"Set-Cookie\"", Some(60)),
        ("Expires: Mon, 02 Mar 2026 11:00:00 GMT", Some(3600)),
        ("Expires: Monday, 02-Mar-26 11:00:00 GMT", Some(3600)),
        ("Expires: Mon Mar  2 11:00:00 2026", Some(3600)),
        ("Expires: Mon, 02 Mar 2026 12:00:00 +0100", Some(3600)),
        ("Expires: Mon, 02 Mar 2026 11:00:00 GMT\nCache-Control: max-age=0", None),
        ("Expires: Mon, 02 Mar 2026 11:00:00 GMT\nCache-Control: no-store", None),
        ("Expires: Mon, 02 Mar 2026 09:00:00 GMT", None),
        ("Expires: 0", None),
    ] {
        let dated = format!("Date: Mon, 02 Mar 2026 10:00:00 GMT\n{lines}");
        assert_eq!(response_with(&w, &dated).await.cache.map(|c| c.seconds), seconds, "{lines}");
    }
    let cache = response_with(&w, "Cache-Control: public, max-age=60\nAge: 5").await.cache;
    assert_eq!(cache.unwrap().header, "Cache-Control: max-age=60");
}

#[tokio::test]
async fn the_charset_is_read_in_any_spelling() {
    let w = World::new();
    for (lines, charset) in [
        ("Content-Type: text/xml; charset=koi8-r", Some("koi8-r")),
        ("Content-Type: text/xml;a=b;CharSet=\"Shift_JIS\"", Some("Shift_JIS")),
        ("Content-Type: text/xml; charset=", None),
        ("Content-Type: text/xml\nNot a header name: a", None),
    ] {
        let content = response_with(&w, lines).await.content.unwrap();
        assert_eq!(content.charset.as_deref(), charset, "{lines}");
    }
}
