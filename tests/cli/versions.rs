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

fn words(count: usize) -> String {
    (100..100 + count).map(|number| format!("w{number}")).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_changed_picture_or_episode_is_a_version_and_a_changed_token_is_not() {
    let episode = |picture: &str, file: &str| {
        let enclosure =
            format!("<enclosure url='https://port.example/{file}' type='audio/mpeg'/></item>");
        post("Tides", "1", "2025-03-01", &format!("Chart: <img src='/{picture}'>"))
            .replace("</item>", &enclosure)
    };
    let (reader, server) = with_starred(&episode("a.png?t=1", "full.mp3?t=1"));
    republish(&reader, &server, &episode("a.png?t=2", "full.mp3?t=2"));
    assert_eq!(reader.count(&["versions", "1"]), 1);
    assert_has(&reader.run(&["show", "1"]), "full.mp3?t=2");
    assert_has(&reader.run(&["show", "1", "--format", "markdown"]), "a.png?t=2");
    republish(&reader, &server, &episode("b.png", "full.mp3"));
    republish(&reader, &server, &episode("b.png", "preview.mp3"));
    assert_eq!(reader.count(&["versions", "1"]), 3);
    let saved = |number| reader.run(&["show", "1", "--version", number, "--format", "markdown"]);
    assert_has(&saved("1"), "a.png");
    assert_has(&saved("2"), "full.mp3");
    assert_has(&saved("3"), "b.png");
}

#[test]
fn a_text_that_is_cut_in_steps_is_shown_whole_again() {
    let essay = |count| post("Essay", "1", "2025-03-01", &words(count));
    let (reader, server) = with_starred(&essay(100));
    for count in [80, 64, 50] {
        republish(&reader, &server, &essay(count));
    }
    assert_eq!(reader.column(&["versions", "1"], "shown"), json!([true, false, false, false]));
    assert_eq!(reader.column(&["articles", "--search", "w199"], "text"), json!([words(100)]));
}

#[test]
fn a_retraction_is_quoted_and_its_title_is_found() {
    let (reader, server) = with_starred(&post("Essay", "1", "2025-03-01", ESSAY));
    republish(&reader, &server, &post("Retracted: Essay", "1", "2025-03-01", "This was false."));
    for part in ["Quillwort", "Retracted: Essay", "This was false."] {
        assert_has(&reader.run(&["show", "1"]), part);
    }
    assert_eq!(reader.titles(&["--search", "retracted quillwort"]), json!(["Essay"]));
}

#[test]
fn a_daily_post_is_new_but_one_that_grows_or_is_locked_is_not() {
    let daily = |day, text: &str| post("Daily", "1", &format!("2025-03-0{day}"), text);
    let (reader, server) = with_starred(&daily(1, ESSAY));
    republish(&reader, &server, &daily(2, &format!("{ESSAY} {}", words(40))));
    republish(&reader, &server, &daily(3, "This post is for paying members."));
    assert_eq!(reader.count(&["articles"]), 1);

    let (reader, server) = with_starred(&daily(1, "Today's puzzle is up."));
    republish(&reader, &server, &daily(2, "A harder one, with knights."));
    republish(&reader, &server, &daily(3, "Mate in two moves."));
    assert_eq!(reader.count(&["articles", "--unread"]), 2);
}

#[test]
fn a_long_notice_under_a_new_date_is_no_new_article() {
    let (reader, server) = with_starred(&post("Essay", "1", "2025-03-01", &words(200)));
    let notice = "This post is for paying members. ".repeat(6);
    republish(&reader, &server, &post("Essay", "1", "2025-03-02", &notice));
    assert_eq!(reader.column(&["versions", "1"], "shown"), json!([true, false]));
}

#[test]
fn a_live_report_is_one_article_that_shows_its_latest_summary() {
    let (reader, server) = (Reader::new(), Server::start());
    let warning = "Residents of the whole coast are told to leave their homes for the hills before nightfall.";
    let first = post("Storm nears Florida", "1", "2025-03-01T10:00:00Z", warning);
    reader.add(&server.publish("/feed", rss(&first)));
    let outage = "Winds cut power in a million flats today.";
    republish(&reader, &server, &post("Storm makes landfall", "1", "2025-03-01T12:00:00Z", outage));
    assert_eq!(reader.titles(&[]), json!(["Storm makes landfall"]));
}

#[test]
fn without_a_guid_a_new_query_and_a_counter_double_nothing() {
    let story = |views: u32| {
        format!(
            "<item><title>Essay</title><link>https://port.example/1?sid={views}</link>\
             <pubDate>2025-03-01</pubDate><description>{ESSAY} {views} views</description></item>"
        )
    };
    let (reader, server) = with_starred(&story(1));
    republish(&reader, &server, &story(2));
    assert_eq!(reader.titles(&[]), json!(["Essay"]));
}

#[test]
fn a_full_text_that_is_replaced_stays_as_a_version() {
    let (reader, server) = (Reader::new(), Server::start());
    let serve = |end| {
        server.serve("/page", page("", &format!("<article><p>{} {end}</p></article>", words(200))))
    };
    let link = serve("Quillwort.");
    reader.add(
        &server.publish("/feed", rss(&format!("<item><title>A</title><link>{link}</link></item>"))),
    );
    reader.run(&["fulltext", "1"]);
    serve("Samphire.");
    reader.pass(HOUR);
    reader.run(&["fulltext", "1"]);
    assert_eq!(reader.column(&["versions", "1"], "shown"), json!([false, false, true]));
    assert_has(&reader.run(&["show", "1", "--version", "2"]), "Quillwort");
    assert_has(&reader.run(&["show", "1"]), "Samphire");
}

#[test]
fn a_hidden_article_stays_under_its_tag_which_an_export_carries() {
    let (reader, _server) = with_starred(&post("Essay", "1", "2025-03-01", ESSAY));
    reader.run(&["mark", "hidden", "1"]);
    reader.run(&["tag", "add", "Sea", "1"]);
    let other = Reader::new();
    other.write("starred.json", reader.run(&["export", "--starred"]));
    other.run(&["import", "starred.json"]);
    for reader in [reader, other] {
        assert_eq!(reader.titles(&["--tag", "Sea"]), json!(["Essay"]));
        assert_eq!(reader.json(&["tag", "list"]), json!([{ "name": "Sea", "count": 1 }]));
    }
}
