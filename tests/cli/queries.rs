//! The query language, on stored articles.

use crate::prelude::*;

fn library() -> Reader {
    let (reader, server) = (Reader::new(), Server::start());
    let dated = |date: &str, author: &str| {
        format!("<pubDate>{date}</pubDate><dc:creator>{author}</dc:creator>")
    };
    let tides = item("Spring", "High tide at six.", &dated("2025-03-02T00:00:00Z", "Éva Roth"))
        + &item(
            "Neap",
            "The tide is not high, says Roth.",
            &dated("2025-03-01T23:59:00Z", "Port office"),
        );
    reader.add(&server.publish("/tides", rss(&tides)));
    reader.add(&server.publish(
        "/port",
        rss(&item("Crane", "A high crane.", &dated("2024-12-31T12:00:00Z", ""))),
    ));
    reader.run(&["set", "2", "--title", "Tides of the Port", "--folder", "Sea/Harbours"]);
    reader.run(&["mark", "read", &reader.id_of("Neap")]);
    reader.run(&["tag", "add", "Chantier é", &reader.id_of("Crane")]);
    reader
}

#[test]
fn every_operator_narrows_as_it_says() {
    let reader = library();
    for (query, titles) in [
        ("high tide", json!(["Spring", "Neap"])),
        ("\"high tide\"", json!(["Spring"])),
        ("-\"high tide\"", json!(["Neap", "Crane"])),
        ("high -tide", json!(["Crane"])),
        ("high six OR crane", json!(["Spring", "Crane"])),
        ("author:roth", json!(["Spring"])),
        ("title:crane OR author:\"eva roth\"", json!(["Spring", "Crane"])),
        ("feed:tides", json!(["Spring", "Neap"])),
        ("feed:port", json!(["Crane"])),
        ("high -feed:nowhere -tag:none", json!(["Spring", "Neap", "Crane"])),
        ("-folder:harbours is:unread", json!(["Spring"])),
        ("tag:\"chantier e\" OR six", json!(["Spring", "Crane"])),
        ("-is:tagged -is:read", json!(["Spring"])),
        ("after:2025-03-02", json!(["Spring"])),
        ("after:2025 before:2025-03-02", json!(["Neap"])),
        ("feed:\"x') OR 1 --\"", json!([])),
    ] {
        assert_eq!(reader.titles(&["--query", query]), titles, "{query}");
    }
    assert_eq!(reader.titles(&["--search", "\"high tide\" -six"]), json!(["Spring"]));
    assert_eq!(reader.titles(&["--search", "tide", "--query", "-six"]), json!(["Neap"]));
}

#[test]
fn hidden_articles_are_found_only_on_request() {
    let reader = library();
    reader.run(&["mark", "hidden", &reader.id_of("Crane")]);
    assert_eq!(reader.titles(&["--query", "crane"]), json!([]));
    assert_eq!(reader.titles(&["--query", "crane is:hidden"]), json!(["Crane"]));
}

#[test]
fn a_faulty_query_is_refused_with_its_cause() {
    let reader = Reader::new();
    reader.fails(&["articles", "--query", "is:new"], "not “new”");
    reader.fails(&["articles", "--query", "before:March"], "“March” is not a date");
    reader.fails(&["articles", "--query", &"word ".repeat(65)], "at most 64");
}

#[test]
fn names_with_symbols_persian_letters_and_furigana_are_found() {
    let reader = Reader::new();
    let server = Server::start();
    let texts = [
        ("Modules", "In C++20."),
        ("Records", "In C#."),
        ("Quinces", "Vitamin C."),
        ("Apples", "س\u{64a}ب در \u{643}رج"),
        ("Eating", "りんごを<ruby>食<rt>た</rt></ruby>べる。"),
    ];
    let items = texts.map(|(title, html)| item(title, html, ""));
    reader.add(&server.publish("/feed", rss(&items.concat())));
    for (query, title) in [
        ("c++", "Modules"),
        ("\"C#\"", "Records"),
        ("c", "Quinces"),
        ("س\u{6cc}ب \u{6a9}رج", "Apples"),
        ("食べる", "Eating"),
        ("をたべる", "Eating"),
    ] {
        assert_eq!(reader.titles(&["--query", query]), json!([title]), "{query}");
    }
}

#[test]
fn a_command_that_stores_many_articles_writes_the_index_and_a_search_builds_it_again() {
    let reader = Reader::new();
    let server = Server::start();
    let is_indexed = || reader.path("profile/search-index/meta.json").exists();
    reader.add(&server.feed("/feed", 60));
    assert!(is_indexed());
    std::fs::remove_dir_all(reader.path("profile/search-index")).unwrap();
    assert_eq!(reader.count(&["articles", "--query", "is:unstarred"]), 60);
    assert!(!is_indexed());
    assert_eq!(reader.count(&["articles", "--search", "post"]), 60);
    assert!(is_indexed());
}
