//! Following a page that has no feed.

use std::ops::RangeInclusive;

use crate::{
    prelude::*,
    sync_server::{Product, SyncServer},
};

fn title(number: u32) -> String {
    format!("Notice {number} from the harbour office")
}

/// Cards, newest first. `visit` changes their counters, their dates and their links' parameters.
fn cards(numbers: RangeInclusive<u32>, visit: u32) -> Vec<String> {
    let card = |number| {
        format!(
            "<div class=card><h3><a href='/news/{number}?utm_term={visit}'>{}</a></h3>
            <span>{} hours ago</span><p>This notice has been read {visit} times so far.</p></div>",
            title(number),
            20 + visit - number
        )
    };
    numbers.rev().map(card).collect()
}

fn news(numbers: RangeInclusive<u32>) -> Reply {
    page("<title>Harbour</title>", &format!("<main>{}</main>", cards(numbers, 0).concat()))
}

/// Notice 1 is starred and notice 2 is read.
fn followed() -> (Reader, Server) {
    let reader = Reader::new();
    let server = Server::start();
    reader.run(&["add", &server.serve("/news", news(1..=3)), "--page"]);
    reader.run(&["mark", "starred", &reader.id_of(&title(1))]);
    reader.run(&["mark", "read", &reader.id_of(&title(2))]);
    (reader, server)
}

fn assert_fourth_came(reader: &Reader) {
    assert_eq!(reader.count(&["articles"]), 4);
    assert_eq!(reader.count(&["articles", "--unread"]), 3);
    assert_eq!(reader.titles(&["--starred"]), json!([title(1)]));
    assert_eq!(reader.json(&["list"])[0]["failures"], 0);
}

fn check_again(reader: &Reader) {
    reader.pass(2 * DAY);
    reader.attempt(&["refresh", "1"]);
}

#[test]
fn add_names_the_flag_and_takes_a_selector() {
    let reader = Reader::new();
    let server = Server::start();
    let url = server.serve("/news", news(1..=3));
    reader.fails(&["add", &url], &format!("betimes add {url} --page"));
    reader.fails(&["add", &url, "--page", "--selector", "h3 >"], "not valid CSS");
    reader.fails(&["add", &url, "--page", "--selector", "table"], "finds no link");
    reader.fails(&["add", &server.feed("/feed", 1), "--page"], "gives a feed");
    let shell = server.serve("/app", page("<script src=app.js></script>", "<div id=app></div>"));
    reader.fails(&["add", &shell, "--page"], "needs scripts");
    reader.run(&["add", &url, "--page", "--selector", ".card:first-child"]);
    assert_eq!(reader.titles(&[]), json!([title(3)]));
    assert_eq!(reader.json(&["list"])[0]["selector"], ".card:first-child");
}

#[test]
fn only_a_new_entry_is_news_and_validators_are_sent() {
    let (reader, server) = followed();
    let mut changed = cards(1..=3, 7);
    changed.reverse();
    server.publish("/news", format!("<html><main>{}</main>", changed.concat()));
    check_again(&reader);
    assert_eq!(reader.count(&["articles"]), 3);
    assert_eq!(reader.count(&["versions", &reader.id_of(&title(3))]), 1);
    check_again(&reader);
    assert!(server.requests_for("/news")[2].header("If-None-Match").is_some());
    assert!(server.requests_for("/news")[2].header("Accept").unwrap().starts_with("text/html"));
    server.serve("/news", news(2..=4));
    check_again(&reader);
    assert_fourth_came(&reader);
}

#[test]
fn a_redesign_brings_no_menu_and_is_mended_without_doubles() {
    let (reader, server) = followed();
    let menu = ["Boats", "Fish", "Nets"]
        .map(|word| format!("<div class=card><h3><a href=/{word}>{word}</a></h3></div>"));
    let row = |number| format!("<li><a href=/news/{number}>{}</a> 1 May 2020", title(number));
    let rows = [4, 3, 2, 1].map(row).concat();
    server.serve("/news", page("", &format!("<main>{}</main><ul>{rows}</ul>", menu.concat())));
    check_again(&reader);
    assert_eq!(reader.count(&["articles"]), 3);
    let why = reader.run(&["why", "1"]).replace('\n', " ");
    assert_has(&why, "no longer where it was");
    assert_has(&why, "betimes set 1 --page");
    assert_has(&reader.run(&["set", "1", "--page"]), "To go back");
    assert_fourth_came(&reader);
}

#[test]
fn a_feed_that_the_page_begins_to_declare_is_offered_and_doubles_nothing() {
    let (reader, server) = followed();
    let post = |number| {
        let link = format!("<link>{}</link>", server.url(&format!("/news/{number}")));
        let shown = if number == 3 { "Quite another headline".to_owned() } else { title(number) };
        item(&shown, "<p>The whole story.</p>", &link)
    };
    server.publish("/feed", rss(&[4, 3, 2, 1].map(post).concat()));
    let head = "<link rel=alternate type=application/rss+xml href=/feed>";
    server.serve("/news", page(head, &format!("<main>{}</main>", cards(1..=3, 0).concat())));
    check_again(&reader);
    assert_eq!(reader.json(&["list"])[0]["attention"]["code"], "found");
    assert!(server.requests_for("/feed").is_empty());
    reader.run(&["repair", "1"]);
    assert_fourth_came(&reader);
    assert_eq!(reader.json(&["list"])[0]["selector"], Value::Null);
}

#[test]
fn robots_txt_is_cached_and_binds_every_hop_of_a_page_but_no_feed() {
    let (reader, server) = followed();
    let expire = || reader.db().execute("DELETE FROM robots_files", []).unwrap();
    let error = || reader.json(&["list"])[0]["last_error"].to_string();
    check_again(&reader);
    assert_eq!(server.requests_for("/robots.txt").len(), 1);

    server.serve("/robots.txt", Reply::ok("User-agent: *\nDisallow: /closed"));
    server.serve("/news", Reply::redirect(302, "/closed/news"));
    expire();
    check_again(&reader);
    assert_has(&error(), "robots.txt asks");
    assert!(server.requests_for("/closed/news").is_empty());
    reader.add(&server.feed("/closed/feed", 1));

    server.serve("/robots.txt", Reply::status(500));
    server.serve("/news", news(1..=3));
    reader.db().execute("UPDATE robots_files SET fetched_at = fetched_at - 90000", []).unwrap();
    check_again(&reader);
    assert_eq!(error(), "null", "yesterday's copy still holds");
    expire();
    let asked = server.requests_for("/news").len();
    check_again(&reader);
    assert_has(&error(), "fails to give its robots.txt");
    assert_eq!(server.requests_for("/news").len(), asked);
}

#[test]
fn full_text_is_fetched_ahead_only_where_robots_txt_allows() {
    let reader = Reader::new();
    let server = Server::start();
    server.serve("/robots.txt", Reply::ok("User-agent: *\nDisallow: /news/"));
    reader.run(&["add", &server.serve("/news", news(1..=3)), "--page"]);
    reader.run(&["set", "1", "--full-text", "on"]);
    let _watch = reader.start(&["watch"]);
    let sql = "SELECT count(*) FROM resources WHERE failure LIKE '%disallowed%'";
    eventually(|| reader.db().query_row(sql, [], |row| row.get(0)) == Ok(3));
    assert!(server.paths().iter().all(|path| !path.starts_with("/news/")));
}

#[test]
fn a_page_is_kept_in_opml_and_goes_to_no_farm_and_no_account() {
    let (reader, server) = followed();
    reader.run(&["set", "1", "--private", "false"]);
    assert_lacks(&reader.run(&["export"]), "/news");
    assert_eq!(reader.json(&["list"])[0]["sharing"]["code"], "followed-page");

    let opml = reader.run(&["export", "--format", "opml"]);
    assert_lacks(&opml, "xmlUrl");
    let other = Reader::new();
    other.write("list.opml", opml);
    other.run(&["import", "list.opml"]);
    other.run(&["refresh"]);
    assert_eq!(other.titles(&[]), reader.titles(&[]));

    let account = SyncServer::start(Product::FreshRss);
    account.world().subscribe(&server.url("/news"), "Harbour", Vec::new());
    reader.sign_in(&account.http.url(""), crate::sync_server::API_PASSWORD, &["--merge"]);
    reader.fails(&["account", "move", "1", "1"], "page with no feed");
    assert_eq!(reader.count(&["articles"]), 3);
}

#[test]
fn a_corrected_headline_and_new_links_reach_the_stored_articles() {
    let (reader, server) = followed();
    let id = reader.id_of(&title(2));
    let corrected = cards(1..=3, 0).concat().replace(&title(2), "Notice 2 is withdrawn");
    server.serve("/news", page("", &corrected));
    check_again(&reader);
    assert_eq!(reader.id_of("Notice 2 is withdrawn"), id);
    let counted = corrected.replace("withdrawn", "withdrawn (4)");
    server.serve("/news", page("", &counted));
    check_again(&reader);
    assert_eq!(reader.count(&["versions", &id]), 2);
    server.serve("/news", page("", &counted.replace("/news/", "/stories/")));
    check_again(&reader);
    assert_has(&reader.run(&["show", &id]), "/stories/2");
    assert_eq!(reader.count(&["articles"]), 3);
    assert_eq!(reader.count(&["articles", "--unread"]), 2);
}

#[test]
fn links_of_another_kind_in_the_lists_place_are_a_failure() {
    let (reader, server) = followed();
    let services = ["fuel", "water", "ice"].map(|word| {
        format!(
            "<div class=card><h3><a href=/buy/{word}>Where to get {word} on the quay</a></h3></div>"
        )
    });
    server.serve("/news", page("", &format!("<main>{}</main>", services.concat())));
    check_again(&reader);
    assert_eq!(reader.count(&["articles"]), 3);
    assert_eq!(reader.json(&["list"])[0]["failures"], 1);
}

#[test]
fn a_featured_article_hides_no_redesign_and_choosing_again_declines_no_feed() {
    let reader = Reader::new();
    let server = Server::start();
    let lead = format!("<section class=lead><h2><a href=/news/9>{}</a></h2></section>", title(9));
    let body = format!("{lead}<main>{}</main>", cards(1..=4, 0).concat());
    reader.run(&["add", &server.serve("/news", page("", &body)), "--page"]);
    assert_eq!(reader.count(&["articles"]), 5);
    let head = "<link rel=alternate type=application/rss+xml href=/feed>";
    server.serve("/news", page(head, &body.replace("h3", "h4")));
    check_again(&reader);
    assert_eq!(reader.json(&["list"])[0]["failures"], 1);
    reader.run(&["set", "1", "--page"]);
    check_again(&reader);
    assert_eq!(reader.json(&["list"])[0]["attention"]["code"], "found");
}

#[test]
fn a_dead_feed_leads_to_its_page_and_a_bare_day_gets_no_clock() {
    let reader = Reader::new();
    let server = Server::start();
    let head = "<link rel=alternate type=application/rss+xml href=/feed>";
    let row = |number| format!("<li><a href=/news/{number}>{}</a> <i>yesterday</i>", title(number));
    let url = server.serve("/news", page(head, &[3, 2, 1].map(row).concat()));
    reader.fails(&["add", &url], &format!("betimes add {url} --page"));
    reader.run(&["add", &url, "--page"]);
    assert!(reader.json(&["articles"])[0]["published"].is_string());
    assert_lacks(&reader.run(&["articles"]), ":00");
}

#[test]
fn a_page_that_has_become_a_feed_is_sent_to_repair() {
    let (reader, server) = followed();
    server.feed("/news", 1);
    check_again(&reader);
    let why = reader.run(&["why", "1"]).replace('\n', " ");
    assert_has(&why, "betimes repair 1");
    assert_lacks(&why, "--page");
}

#[test]
fn repair_asks_a_page_that_has_moved_at_its_new_address() {
    let (reader, server) = followed();
    let head = "<link rel=alternate type=application/rss+xml href=/feed>";
    let body = format!("<main>{}</main>", cards(1..=3, 0).concat());
    let moved = server.serve("/notices", page(head, &body));
    reader.run(&["set", "1", "--page", "--url", &moved]);
    let feed = server.feed("/feed", 1);
    server.serve("/news", Reply::status(404));
    assert_has(&reader.run(&["repair", "1"]), &feed);
}
