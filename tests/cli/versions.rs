//! An edit adds a version, and another post in an article's place is another article.

use crate::prelude::*;

const ESSAY: &str =
    "The keeper trimmed the wick and wrote down the weather, as he had for forty years. Quillwort.";

fn post(title: &str, link: &str, date: &str, text: &str) -> String {
    format!(
        "<item><title>{title}</title><link>https://port.example/{link}</link><guid>https://port.example/{link}</guid>\
         <pubDate>{date}</pubDate><description><![CDATA[{text}]]></description></item>"
    )
}

fn with_starred(item: &str) -> (Reader, Server) {
    let (reader, server) = (Reader::new(), Server::start());
    reader.add(&server.publish("/feed", rss(item)));
    reader.run(&["mark", "starred", "1"]);
    reader.run(&["mark", "read", "1"]);
    (reader, server)
}

fn republish(reader: &Reader, server: &Server, items: &str) {
    server.publish("/feed", rss(items));
    reader.pass(HOUR);
    reader.run(&["refresh", "1"]);
}

#[test]
fn a_correction_is_shown_and_the_earlier_text_stays_also_in_a_backup() {
    let budget = |text| post("Budget", "1", "2025-03-01", text);
    let (reader, server) = with_starred(&budget("<p>It costs nine thousand.</p>"));
    assert_eq!(reader.column(&["versions", "1"], "number"), json!([1]));
    assert_lacks(&reader.run(&["show", "1"]), "Updated");
    republish(&reader, &server, &budget("<p>It costs ninety thousand.</p>"));
    republish(&reader, &server, &budget("<p class=new>It costs  <b>ninety</b> thousand.</p>"));

    let other = Reader::new();
    reader.run(&["backup", "backup.db"]);
    other.run(&["restore", reader.path("backup.db").to_str().unwrap()]);
    let versions = other.json(&["versions", "1"]);
    assert_eq!(
        [pluck(&versions, "number"), pluck(&versions, "shown")],
        [json!([1, 2]), json!([false, true])]
    );
    assert_has(&other.run(&["show", "1", "--version", "1"]), "nine thousand");
    assert_has(&other.run(&["show", "1"]), "ninety thousand.\n\nUpdated");
    other.refuses(&["show", "1", "--version", "3"], "has no version 3");
    other.refuses(&["versions", "2"], "2");
}

#[test]
fn after_a_paywall_the_fuller_version_is_shown_searched_and_exported() {
    let essay = |text| post("Essay", "1", "2025-03-01", text);
    let (reader, server) = with_starred(&essay(ESSAY));
    for text in ["This post is for paying members.", ""] {
        republish(&reader, &server, &essay(text));
        assert_has(&reader.run(&["show", "1"]), "Quillwort");
        assert_has(&reader.run(&["export", "--starred"]), "Quillwort");
        assert_eq!(reader.titles(&["--search", "quillwort"]), json!(["Essay"]));
    }
    assert_has(&reader.run(&["show", "1", "--version", "2"]), "paying members");
    let restored = ESSAY.replace("forty", "fifty");
    republish(&reader, &server, &essay(&restored));
    assert_eq!(reader.column(&["versions", "1"], "shown"), json!([false, false, false, true]));
}

#[test]
fn a_comic_outlasts_the_notice_that_replaces_it() {
    let comic = |html| post("Comic", "1", "2025-03-01", html);
    let (reader, server) = with_starred(&comic("<img src='https://port.example/1.png' alt=Gulls>"));
    republish(&reader, &server, &comic("This post is for paying members."));
    assert_has(&reader.run(&["show", "1"]), "[Gulls]");
}

#[test]
fn a_reused_guid_and_link_are_a_new_article_unless_the_text_is_the_old_one_updated() {
    let (reader, server) = with_starred(&post("Essay", "?p=7", "2024-03-01", ESSAY));
    let update = format!("{ESSAY} He has since retired.");
    republish(&reader, &server, &post("The keeper retires", "?p=7", "2024-03-02", &update));
    assert_eq!(reader.titles(&[]), json!(["The keeper retires"]));

    republish(&reader, &server, &post("Soup", "?p=7", "2025-03-01", "Leeks."));
    republish(&reader, &server, &post("Leek soup", "?p=7", "2025-03-01", "Leeks and butter."));
    assert_eq!(reader.titles(&["--starred"]), json!(["The keeper retires"]));
    assert_eq!(reader.titles(&["--unread"]), json!(["Leek soup"]));
}

#[test]
fn a_title_alone_joins_nothing_after_a_redirect_or_a_new_address() {
    for is_redirected in [true, false] {
        let (reader, server) = with_starred(&post("Year in review", "2024", "2024-12-31", ESSAY));
        let new = server
            .publish("/new", rss(&post("Year in review", "2025", "2025-12-31", "A quiet year.")));
        if is_redirected {
            server.serve("/feed", Reply::redirect(301, &new));
            reader.refresh_after(8 * DAY);
        } else {
            reader.run(&["set", "1", "--url", &new]);
        }
        assert_eq!(reader.column(&["articles", "--starred"], "text"), json!([ESSAY]));
        assert_eq!(reader.column(&["articles", "--unread"], "text"), json!(["A quiet year."]));
    }
}

#[test]
fn an_imported_star_brings_the_text_that_it_was_given_for() {
    let (reader, server) = (Reader::new(), Server::start());
    let url = server.publish("/feed", rss(&post("Essay", "1", "2025-03-01", "For members.")));
    reader.add(&url);
    let item = json!({
        "title": "Essay", "published": "2025-03-01T00:00:00Z", "origin": { "feedUrl": url },
        "alternate": [{ "href": "https://port.example/1" }], "content": { "content": ESSAY },
    });
    reader.write("starred.json", json!({ "items": [item] }).to_string());
    for _ in 0..2 {
        reader.run(&["import", "starred.json"]);
        assert_eq!(reader.column(&["articles", "--search", "quillwort"], "starred"), json!([true]));
        assert_eq!(reader.column(&["versions", "1"], "shown"), json!([true, false]));
    }
}

#[test]
fn fetching_a_page_again_does_not_lose_its_full_text_and_a_new_title_is_searchable() {
    let (reader, server) = (Reader::new(), Server::start());
    let link = format!("<link>{}</link>", server.serve("/page", article_page("lighthouse")));
    let titled = |title| {
        format!("<item><guid isPermaLink='false'>1</guid><title>{title}</title>{link}</item>")
    };
    reader.add(&server.publish("/feed", rss(&titled("Harbour"))));
    reader.run(&["fulltext", "1"]);
    let notice = "<p>This post is for paying members of the harbour society.</p>".repeat(7);
    server.serve("/page", page("", &format!("<article>{notice}</article>")));
    reader.pass(1);
    reader.fails(&["fulltext", "1"], "lost most of its text");
    republish(&reader, &server, &titled("Breakwater"));
    assert_eq!(reader.count(&["articles", "--search", "breakwater lighthouse"]), 1);
}
