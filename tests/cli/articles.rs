//! Listing, searching, reading, marking, rules and full text.

use crate::prelude::*;

fn reading(items: &[String]) -> (Reader, Server) {
    let (reader, server) = (Reader::new(), Server::start());
    reader.add(&server.publish("/feed", rss(&items.concat())));
    (reader, server)
}

#[test]
fn the_json_has_every_field() {
    let more = r#"<link>/1</link><dc:creator>Harbour office</dc:creator>
        <pubDate>Sun, 01 Mar 2020 09:00:00 +0100</pubDate>
        <enclosure url="/1.mp3" type="audio/mpeg" length="123"/>"#;
    let (reader, server) =
        reading(&[item("Bare", "", ""), item("Dated", "<p>A <b>b</b></p>", more)]);
    let expected = json!([
        {
            "id": 2, "feed_id": 1, "title": "Bare", "url": null, "author": null, "published": null,
            "text": "", "enclosures": [],
            "picture": null, "categories": [], "comments": null, "duration": null,
            "read": false, "starred": false, "hidden": false, "full_text": false,
            "tags": [], "twins": [], "hidden_by": null,
        },
        {
            "id": 1, "feed_id": 1, "title": "Dated", "url": server.url("/1"),
            "author": "Harbour office", "published": "2020-03-01T08:00:00Z", "text": "A b",
            "enclosures": [{ "url": server.url("/1.mp3"), "type": "audio/mpeg", "bytes": 123 }],
            "picture": null, "categories": [], "comments": null, "duration": null,
            "read": false, "starred": false, "hidden": false, "full_text": false,
            "tags": [], "twins": [], "hidden_by": null,
        },
    ]);
    assert_eq!(reader.json(&["articles"]), expected);
    let base = server.url("");
    assert_eq!(
        reader.run(&["show", "1"]),
        format!(
            "Dated\nTides · Harbour office · 1 March 2020, 08:00\n{base}/1\n\nA b\n\n\
             Attachment: {base}/1.mp3 · audio/mpeg · 123 B\n"
        )
    );
    reader.fails(&["show", "9"], "There is no article 9.");
}

#[test]
fn show_has_the_details_and_search_the_title_of_a_picture() {
    let more = "<pubDate>2020-03-01</pubDate><category>Comics</category><comments>/c</comments>\
        <itunes:duration>4:07</itunes:duration>";
    let (reader, server) = reading(&[item("Ladders", "<img src=/a title='For doubt.'>", more)]);
    let comments = server.url("/c");
    assert_eq!(
        reader.run(&["show", "1"]),
        format!(
            "Ladders\nTides · 1 March 2020\n\n[For doubt.]\n\n\
             Duration: 4:07\nCategories: Comics\nComments: {comments}\n"
        )
    );
    assert_eq!(reader.titles(&["--search", "doubt"]), json!(["Ladders"]));
    let article = &reader.json(&["articles"])[0];
    let details = ["picture", "categories", "comments", "duration"].map(|field| &article[field]);
    assert_eq!(json!(details), json!([server.url("/a"), ["Comics"], comments, 247]));
}

#[test]
fn json_gives_all_articles_and_the_table_says_when_it_does_not() {
    let (reader, _server) = reading(&[posts(1..=450)]);
    let titles: Vec<String> = (1..=450).rev().map(|number| format!("Post {number}")).collect();
    assert_eq!(reader.titles(&[]), json!(titles));
    assert_eq!(reader.titles(&["--limit", "2"]), json!(titles[..2]));
    assert_eq!(reader.titles(&["--limit", "0"]), json!([]));
    let table = reader.attempt(&["articles"]);
    assert_eq!(table.out.lines().count(), 51);
    assert_has(&table.err, "These are the newest 50.");
}

#[test]
fn marks_and_filters_combine() {
    let (reader, server) = reading(&[posts(1..=3)]);
    reader.add(&server.publish("/other", rss(&posts(4..=4))));
    assert_eq!(reader.run(&["mark", "read", "1", "2", "2"]), "Marked 2 articles.\n");
    reader.run(&["mark", "Starred", "2", "3", "4"]);
    reader.run(&["mark", "hidden", "4"]);
    assert_eq!(reader.titles(&["--unread", "--starred"]), json!(["Post 4", "Post 3"]));
    assert_eq!(reader.titles(&["--hidden"]), json!(["Post 4"]));
    assert_eq!(reader.column(&["list"], "unread"), json!([1, 0]));
    for mark in [["unhidden", "4"], ["unread", "1"], ["unstarred", "3"]] {
        reader.run(&["mark", mark[0], mark[1]]);
    }
    assert_eq!(reader.titles(&["--unread", "--feed", "1"]), json!(["Post 3", "Post 1"]));
    assert_eq!(reader.titles(&["--starred"]), json!(["Post 4", "Post 2"]));
    reader.refuses(&["mark", "read", "1", "99"], "There is no article 99.");
}

#[test]
fn search_ignores_case_and_accents_and_has_no_syntax() {
    let (reader, _server) = reading(&[
        item("Marées", "<p>L’œuvre du <i>port</i>, à Košice.</p>", ""),
        item("新闻", "今天新港口开放了", "<dc:creator>Keeper</dc:creator>"),
        item("Logic", r#"<a href="/hidden">this OR that</a>, NOT c++ near 100%"#, ""),
    ]);
    for (text, found) in [
        ("MAREES", &["Marées"][..]),
        ("kosice PORT", &["Marées"]),
        ("mare\u{301}es", &["Marées"]),
        ("港口", &["新闻"]),
        ("口港", &[]),
        ("keeper", &["新闻"]),
        ("port OR that", &[]),
        ("NOT", &["Logic"]),
        ("-this \"that", &["Logic"]),
        ("c++ NEAR(100%)", &["Logic"]),
        ("href", &[]),
        ("* ' ; --", &[]),
        ("", &[]),
    ] {
        assert_eq!(reader.titles(&["--search", text]), json!(found), "{text}");
    }
}

#[test]
fn rules_act_on_arriving_articles_only() {
    let (reader, server) = reading(&[item("Old advert", "", "")]);
    reader.import(&[server.url("/other")]);
    reader.run(&["pause", "2"]);
    let add = |options: &[&str]| reader.run(&[&["rule", "add", "--contains"], options].concat());
    add(&["ADVERT", "--action", "hide", "--field", "title"]);
    add(&["maree", "--action", "star"]);
    add(&["robot", "--action", "read", "--field", "author", "--feed", "1"]);
    add(&["plain", "--action", "hide", "--feed", "2"]);
    add(&["plain", "--action", "star"]);
    reader.run(&["rule", "remove", "5"]);
    let items = [
        item("New advert", "", ""),
        item("Tide", "La marée", ""),
        item("Report", "", "<dc:creator>Robot</dc:creator>"),
        item("Plain", "A robot's advert", ""),
    ];
    server.publish("/feed", rss(&items.concat()));
    reader.refresh_after(2 * DAY);
    assert_eq!(reader.titles(&["--hidden"]), json!(["New advert"]));
    assert_eq!(reader.titles(&["--starred"]), json!(["Tide"]));
    assert_eq!(reader.titles(&["--unread"]), json!(["Tide", "Plain", "Old advert"]));

    let third = json!({ "id": 3, "feed_id": 1, "field": "author", "contains": "robot", "whole_word": false, "action": "read", "tag": null });
    assert_eq!(reader.json(&["rule", "list"])[2], third);
    assert_has(&reader.run(&["rule", "list"]), "2   star    any       every feed  maree");
    reader.refuses(&["rule", "remove", "5"], "There is no rule 5.");
    reader.refuses(&["rule", "add", "--contains", " ", "--action", "hide"], "needs some text");
}

#[test]
fn full_text_is_stored_and_searchable_and_a_failure_keeps_the_feeds_own() {
    let (reader, server) = reading(&[item("Teaser", "Read on", "<link>/story</link>")]);
    reader.fails(&["fulltext", "1"], "(404)");
    reader.pass(1);
    server.serve("/story", page("", "Accept our cookies"));
    reader.fails(&["fulltext", "1"], "the feed’s own text is kept");
    assert_has(&reader.run(&["show", "1"]), "Read on");
    reader.pass(1);
    server.serve("/story", article_page("lighthouse"));
    reader.run(&["fulltext", "1"]);
    assert_lacks(&reader.run(&["show", "1"]), "Frontpage");

    server.publish("/feed", rss(&item("Teaser", "Do read on", "<link>/story</link>")));
    reader.refresh_after(2 * DAY);
    assert_eq!(reader.column(&["articles", "--search", "lighthouse"], "full_text"), json!([true]));
    assert_has(&reader.run(&["show", "1"]), "The lighthouse stood by the harbour wall");
}
