//! Tests the writing of the exchange formats.

use fastrand::Rng;
use serde_json::{Value, json};

use super::*;
use crate::{
    model::{Article, ArticleId, Body, Headline},
    parse::parse_feed,
};

fn autoblogs(feeds: &[ListedFeed]) -> Value {
    serde_json::from_str::<Value>(&write_xsaf(feeds)).expect("JSON")["autoblogs"].take()
}

#[test]
fn keys_are_those_that_farms_compute() {
    let written = autoblogs(&[
        listed("A", "http://slash.example.org/blog/", "http://slash.example.org/blog/feed/"),
        listed("B", "https://Links.example.org/index.html", "http://links.example.org/index.php"),
    ]);
    let keys: Vec<_> = written.as_object().unwrap().keys().collect();
    let expected = [
        "linksexampleorg_a1694c792e319b3c5f08ada827ede5a9b10c069b",
        "slashexampleorgblog_d42f7de6d3ea2245647abfaddab10e34a057e903",
    ];
    assert_eq!(keys, expected);
}

#[test]
fn an_entry_has_four_fields_and_none_is_empty() {
    let written = autoblogs(&[listed(" ", "", "https://www.youtube.com/feed?id=1")]);
    let expected = json!({
        "SITE_TYPE": "youtube",
        "SITE_TITLE": "www.youtube.com",
        "SITE_URL": "https://www.youtube.com/",
        "FEED_URL": "https://www.youtube.com/feed?id=1",
    });
    assert_eq!(written.as_object().unwrap().values().collect::<Vec<_>>(), [&expected]);
}

fn random_feed(rng: &mut Rng) -> ListedFeed {
    let bits =
        ["&", "amp;", "&lt;", "&#039;", "<b>", "\"", "'", "é", "海", "/", "\\", "]]>", "a b"];
    let words = |rng: &mut Rng| -> String {
        (0..rng.usize(1..5)).map(|_| bits[rng.usize(..bits.len())]).collect()
    };
    // The first three paths share a key.
    let paths = ["", "index.php", "index.html", "?a=1&amp;b=2", "?a=1&copy=2", "é'?&lt;"];
    let feed = format!("http://{}.example/{}", rng.lowercase(), paths[rng.usize(..paths.len())]);
    ListedFeed {
        folder: Folder::new((0..rng.usize(..4)).map(|_| bits[rng.usize(2..6)])),
        site_type: Some(words(rng)),
        ..listed(&words(rng), "http://site.example/", &feed)
    }
}

#[test]
fn any_list_survives_a_round_trip_and_is_always_written_the_same() {
    type Carried = fn(ListedFeed) -> ListedFeed;
    type Writer = fn(&[ListedFeed]) -> String;
    let formats: [(Writer, Carried); 2] = [
        (write_xsaf, |feed| ListedFeed { folder: Folder::default(), key: None, ..feed }),
        (write_opml, |feed| ListedFeed { site_type: None, ..feed }),
    ];
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let mut feeds: Vec<_> = (0..rng.usize(..40)).map(|_| random_feed(&mut rng)).collect();
        for (write, carried) in formats {
            let sorted = |feeds: Vec<ListedFeed>| {
                let mut feeds: Vec<_> = feeds.into_iter().map(carried).collect();
                feeds.sort_by_cached_key(|feed| format!("{feed:?}"));
                feeds
            };
            let text = write(&feeds);
            assert_eq!(sorted(read(&text).feeds), sorted(feeds.clone()), "seed {seed}");
        }
        let opml = write_opml(&feeds);
        assert_eq!(write_opml(&read(&opml).feeds), opml, "seed {seed}");
        let xsaf = write_xsaf(&feeds);
        rng.shuffle(&mut feeds);
        assert_eq!(write_xsaf(&feeds), xsaf, "seed {seed}");
    }
}

fn item(feed: &str, time: &str, html: &str) -> DigestItem {
    let headline = Headline {
        id: ArticleId(1),
        feed_id: FeedId(1),
        title: "Rope & tackle\u{1}".to_owned(),
        excerpt: String::new(),
        date: time.parse().expect("a time"),
        read: false,
        starred: false,
        hidden: false,
        hidden_by: None,
        listened: None,
        tags: Vec::new(),
        twins: Vec::new(),
    };
    let link = Some(url("http://a.example/posts/1"));
    let body = Body { html: html.to_owned(), base: link.clone(), ..Body::default() };
    DigestItem {
        feed: listed("Tides", "", feed),
        blocks: crate::parse::page::blocks(&body),
        newest: Article {
            headline,
            url: link,
            author: None,
            published: None,
            body,
            is_full_text: false,
        },
        others: vec![("<Older>".to_owned(), Some(url("http://a.example/0?a&b")))],
        more_label: "1 more".to_owned(),
    }
}

fn digest(items: &[DigestItem]) -> String {
    write_digest("Digest", "<All>", &url("http://me.example/"), items)
}

fn entries(items: &[DigestItem]) -> Vec<crate::model::Entry> {
    parse_feed(digest(items).as_bytes(), None, &url("http://me.example/")).expect("a feed").entries
}

#[test]
fn a_digest_item_holds_the_sanitised_article_and_links_to_the_rest() {
    let html = "<p onclick=a()>High <a href=../b><b>water</b></a><script>a()</script> \
                <a href='javascript:a()'>]]></a><ol start=3><li><img src=c.png></ol>";
    let [entry] = &entries(&[item("http://a.example/feed", "2024-03-02T09:00:00Z", html)])[..]
    else {
        panic!("one item")
    };
    assert_eq!(entry.title, "Tides: Rope & tackle");
    assert_eq!(entry.published, "2024-03-02T09:00:00Z".parse().ok());
    assert_eq!(
        entry.body.html,
        "<p>High <a href=\"http://a.example/b\"><strong>water</strong></a> ]]&gt;</p>\
         <ol><li value=\"3\"><p><img src=\"http://a.example/posts/c.png\" alt=\"\"></p></li></ol>\
         <hr><p>1 more</p><ul><li><a href=\"http://a.example/0?a&amp;b\">&lt;Older&gt;</a></li></ul>"
    );
}

#[test]
fn a_digest_guid_lasts_for_one_source_and_one_day() {
    let guid = |feed, time| entries(&[item(feed, time, "")]).remove(0).guid.unwrap();
    let morning = guid("http://a.example/feed", "2024-03-02T00:00:00Z");
    assert_eq!(morning, guid("https://a.example/feed", "2024-03-02T23:59:59Z"));
    assert_ne!(morning, guid("http://a.example/feed", "2024-03-03T00:00:00Z"));
    assert_ne!(morning, guid("http://b.example/feed", "2024-03-02T00:00:00Z"));
}

#[test]
fn a_digest_states_its_pace_and_ignores_the_order_of_its_input() {
    let [a, b] = ["http://a.example/", "http://b.example/"]
        .map(|feed| item(feed, "2024-03-02T09:00:00Z", ""));
    let text = digest(&[a.clone(), b.clone()]);
    assert_eq!(text, digest(&[b, a]));
    assert!(text.contains(
        "<ttl>360</ttl>\n<sy:updatePeriod>daily</sy:updatePeriod>\n<sy:updateFrequency>4<"
    ));
    assert_eq!(entries(&[]), []);
}

#[test]
fn roman_numerals_and_insertions_are_kept_in_html_and_markdown() {
    let html =
        "<ol type=i start=4><li>Moor</ol><ol type=A><li>Pay</ol><p>Sail <ins>before</ins> noon";
    let blocks =
        crate::parse::page::blocks(&crate::model::Body { html: html.into(), ..Default::default() });
    for (written, underlined) in [
        (crate::exchange::html::write(&blocks), "<u>before</u>"),
        (crate::exchange::markdown::write(&blocks), "<ins>before</ins>"),
    ] {
        for part in ["<ol type=\"i\">", "<li value=\"4\">", "<ol type=\"A\">", underlined] {
            assert!(written.contains(part), "{part} in {written}");
        }
    }
}

#[test]
fn a_formula_that_holds_a_key_is_not_written() {
    let feed = "https://example.org/feed?token=k7Qx9fLm2Zp4Rt8w".parse().unwrap();
    let redaction =
        crate::exchange::Redaction::new(&feed, crate::model::PersonalKeys::in_address(&feed));
    let html = r"$$x^2 = \text{k7Qx9fLm2Zp4Rt8w}$$ and $$y^2$$".to_owned();
    let blocks = crate::parse::page::blocks(&Body { html, ..Body::default() });
    let saved = crate::exchange::html::write(&redaction.blocks(&blocks));
    assert!(!saved.contains("k7Qx") && saved.matches("<math").count() == 1, "{saved}");
}
