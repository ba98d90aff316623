//! Awkward but ordinary files. A case is a folder of `tests/cases` with `input.*`, perhaps
//! `input2.*` for a second fetch, and `expect.json`.

use std::{fs, panic, path::Path};

use crate::prelude::*;

#[test]
fn every_case_gives_its_expected_values() {
    let cases = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")).unwrap();
    let mut cases: Vec<_> = cases.map(|case| case.unwrap().path()).collect();
    assert!(!cases.is_empty());
    cases.retain(|case| panic::catch_unwind(|| try_case(case)).is_err());
    assert!(cases.is_empty(), "failed: {cases:#?}");
}

fn try_case(case: &Path) {
    let (reader, server) = (Reader::new(), Server::start());
    let file =
        |stem: &str| files_in(case).into_iter().find(|file| file.file_stem().unwrap() == stem);
    let expect = fs::read_to_string(file("expect").unwrap()).unwrap();
    let expect: Value = serde_json::from_str(&expect.replace("{base}", &server.url(""))).unwrap();
    let input = file("input").unwrap();
    if let Some(wanted) = expect["feeds"].as_array() {
        reader.run(&["import", input.to_str().unwrap()]);
        assert_eq!(reader.count(&["list"]), wanted.len());
        return assert_among(wanted, &reader.json(&["list"]));
    }

    let serve = |file| {
        let content_type = expect["content_type"].as_str().unwrap_or("application/xml");
        server.serve(
            "/blog/feed",
            Reply::ok(fs::read(file).unwrap()).header("Content-Type", content_type),
        )
    };
    reader.add(&serve(input));
    let articles = reader.json(&["articles"]);
    if let Some(title) = expect.get("feed_title") {
        assert_eq!(reader.column(&["list"], "title"), json!([title]));
    }
    if let Some(count) = expect.get("count") {
        assert_eq!(*count, articles.as_array().unwrap().len());
    }
    assert_among(expect["articles"].as_array().unwrap_or(&Vec::new()), &articles);
    if let Some(second) = file("input2") {
        serve(second);
        reader.pass(2 * DAY);
        reader.run(&["refresh", "1"]);
        assert_eq!(server.requests().len(), 2);
        assert_eq!(expect["count_after_second"], reader.count(&["articles"]));
    }
}

fn assert_among(wanted: &[Value], rows: &Value) {
    for wanted in wanted {
        let fields = wanted.as_object().unwrap();
        let fits = |row: &Value| fields.iter().all(|(key, value)| has(row, key, value));
        assert!(rows.as_array().unwrap().iter().any(fits), "no {wanted} in {rows:#}");
    }
}

fn has(row: &Value, key: &str, wanted: &Value) -> bool {
    match key {
        "text_contains" => {
            let words: Vec<&str> = row["text"].as_str().unwrap().split_whitespace().collect();
            words.join(" ").contains(wanted.as_str().unwrap())
        }
        "enclosure" => pluck(&row["enclosures"], "url").as_array().unwrap().contains(wanted),
        "published" if wanted.is_string() && row[key].is_string() => {
            time(&row[key]) == time(wanted)
        }
        "url" if row.get("feed_url").is_some() => row["feed_url"] == *wanted,
        _ => row[key] == *wanted,
    }
}
