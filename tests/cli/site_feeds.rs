//! Adding a page that names no feed though its site has one, and meeting a bot check.

use crate::prelude::*;

const WHOLE_SITE: &str = "this is the whole site’s feed";
const DECLARED: &str = "<link rel=alternate type=application/rss+xml href=all.xml>";
const CHECK: &str = "<html><title>Wait</title><script>window._cf_chl_opt = {}</script></html>";

#[test]
fn a_post_gives_the_feed_of_its_blog_and_says_so() {
    let reader = Reader::new();
    let server = Server::start();
    server.serve("/ann/", page(DECLARED, ""));
    server.feed("/ann/all.xml", 1);
    let post = server.serve("/ann/glaze", page("", "<a href=/>Host</a><a href=/ann/>Ann</a>"));
    let out = reader.run(&["add", &post]);
    assert_has(&out, WHOLE_SITE);
    assert_has(&out, &format!("betimes add {post} --page"));
    assert_eq!(server.paths(), ["/ann/glaze", "/ann/", "/ann/all.xml"]);
    reader.refuses(&["add", &post], "already subscribed");
}

#[test]
fn a_generator_gives_one_address_below_its_own_home() {
    let ghost = "<meta name=generator content='Ghost 5.1'>";
    for (pasted, body, asked) in [
        ("/", "", &["/", "/rss/"][..]),
        ("/blog/", "<a href=/>Shop</a>", &["/blog/", "/", "/blog/rss/"]),
        ("/glaze/", "", &["/glaze/", "/rss/"]),
    ] {
        let reader = Reader::new();
        let server = Server::start();
        server.serve("/", page("", "A shop."));
        server.feed(asked.last().unwrap(), 1);
        let out = reader.run(&["add", &server.serve(pasted, page(ghost, body))]);
        assert_eq!(server.paths(), asked);
        assert_eq!(out.contains(WHOLE_SITE), pasted == "/glaze/", "{out}");
    }
}

#[test]
fn a_wrong_guess_is_the_last_request() {
    let reader = Reader::new();
    let server = Server::start();
    server.serve("/", page("<meta name=generator content=Hugo>", ""));
    let post = server.serve("/glaze", page("", "<a href=/>Kiln</a>"));
    reader.refuses(&["add", &post], "no feed");
    assert_eq!(server.paths(), ["/glaze", "/", "/index.xml"]);
}

#[test]
fn a_bot_check_is_named_when_adding_and_in_why() {
    for status in [200, 202, 403, 429, 503] {
        let check = Reply::status(status).body(CHECK);
        let server = Server::start();
        Reader::new().fails(&["add", &server.serve("/new", check.clone())], "challenge for robots");

        let reader = Reader::new();
        reader.add(&server.feed("/feed", 1));
        server.serve("/feed", check);
        reader.pass(2 * DAY);
        reader.attempt(&["refresh"]);
        assert_has(&reader.run(&["why", "1"]), "challenge for robots");
    }
}

#[test]
fn a_bot_check_that_only_its_headers_show_is_named() {
    for check in [
        Reply::status(429).header("x-vercel-mitigated", "challenge"),
        Reply::status(307).header("x-sucuri-id", "1"),
    ] {
        let server = Server::start();
        Reader::new().fails(&["add", &server.serve("/feed", check)], "challenge for robots");
    }
}
