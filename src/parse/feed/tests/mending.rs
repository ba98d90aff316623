//! Tests that feed-rs accepts every mended document, and reads in it what was meant.

use super::*;

#[test]
fn references_that_xml_reads_differently_are_mended() {
    for (written, html) in [
        ("a&#146;", "a’"),
        ("a&#X41;", "aA"),
        ("a&#0;", "a\u{fffd}"),
        ("a&#x110000;", "a\u{fffd}"),
        ("a&eacute; & ]]>", "aé & ]]>"),
    ] {
        assert_eq!(item(&format!("<description>{written}</description>")).body.html, html);
    }
}

#[test]
fn feed_rs_accepts_whatever_is_mended() {
    let parts: Vec<_> = "<item>|</item>|<entry>|</entry>|<title|</title>|<content|</content>|<link|\
        <summary|<guid|<category|<enclosure|<media:content|<media:thumbnail|<media:group|<author|\
        >|>|>|/>| type='xhtml'| type='?'| src='a'| url='a'| href=\"'\"| term=<| xml:base='http://['|\
        <![CDATA[|]]>|]|<|&|&#0;|&#xD800;|&a;|é|a@a.example（|<?xml encoding='utf-16'?>"
        .split('|')
        .collect();
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..2000 {
        let damage: String = (0..30).map(|_| parts[random.usize(..parts.len())]).collect();
        for document in [
            format!("<rss><channel><item><title>A</title></item><item>{damage}</item>"),
            format!("<feed><entry><title>A</title></entry><entry>{damage}</entry>"),
        ] {
            assert_eq!(read(&document).expect(&document).entries[0].title, "A");
        }
    }
}

#[test]
fn a_document_that_is_read_in_parts_keeps_its_items_and_its_head() {
    let numbers: Vec<_> = (0..4001).map(|number| number.to_string()).collect();
    let items = |item: &str| numbers.iter().map(|n| item.replace('#', n)).collect::<String>();
    let xml = items("<entry><title>#</title><author>#</author></entry>");
    let json = items(r##"{"title": "#", "author": "#"},"##);
    for document in [
        format!("<rss><channel><title>T</title>{xml}</channel></rss>"),
        format!("<feed><title>T</title>{xml}</feed>"),
        format!(r#"{{"title": "T", "items": [{json}]}}"#),
    ] {
        let feed = read(&document).unwrap();
        assert_eq!(feed.title.as_deref(), Some("T"));
        assert_eq!(titles(&feed), numbers);
        assert!(feed.entries.iter().all(|entry| entry.author.as_ref() == Some(&entry.title)));
    }
}
