//! Tests the reading of JSON Feed.

use super::*;

fn document(items: &str) -> String {
    format!(
        r#"{{"version": "https://jsonfeed.org/version/1.1", "author": "Ann", "items" : [{items}]}}"#
    )
}

fn json_item(item: &str) -> Entry {
    only(read(&document(item)).expect(item))
}

#[test]
fn a_loosely_typed_field_costs_only_itself() {
    let entry = json_item(
        r#"null, 7, [], {"id": 41, "title": 1984, "url": "/1", "external_url": "https://b.example/",
        "tags": "a", "authors": {"name": null}, "summary": false, "date_published": 1709287200,
        "content_text": "a <b>\nc", "attachments": [{}, {"url": "1.mp3", "size_in_bytes": "7"}]}, "x""#,
    );
    assert_eq!((entry.guid.as_deref(), entry.title.as_str()), (Some("41"), "1984"));
    assert_eq!(address(entry.url.as_ref()), "https://a.example/1");
    assert_eq!(entry.author.unwrap(), "Ann");
    assert_eq!(entry.published.unwrap().to_rfc3339(), "2024-03-01T10:00:00+00:00");
    assert_eq!(entry.body.html, "<p>a &lt;b&gt;<br>c</p>");
    let file = &entry.body.enclosures[0];
    assert_eq!((file.url.path(), file.bytes), ("/blog/1.mp3", Some(7)));
}

#[test]
fn the_syntax_of_templates_is_mended() {
    let entry =
        json_item("{\"title\": \"It\\'s\nC:\\é \\ud83d \\ud83d\\ude00\\u001b\", \"tags\": [1,],},");
    assert_eq!(entry.title, "It's C:\\é \u{fffd} 😀");
    let noisy =
        format!("<b>Warning</b>: x<br />\n{}<!-- cached -->", document(r#"{"title": "<rss>"}"#));
    assert_eq!(titles(&read(&noisy).unwrap()), ["<rss>"]);
}

#[test]
fn values_that_json_lacks_are_null() {
    let entry =
        json_item(r#"{"title": "NaN", "_a": NaN, "_b": [-Infinity, 1e5, true], "id": undefined}"#);
    assert_eq!((entry.title.as_str(), entry.guid), ("NaN", None));
}

#[test]
fn json_is_utf8_whatever_the_header_says() {
    let url = Url::parse("https://a.example/").unwrap();
    for charset in ["iso-8859-1", "utf-16"] {
        let feed = parse_feed(document(r#"{"title": "Été"}"#).as_bytes(), Some(charset), &url);
        assert_eq!(titles(&feed.unwrap()), ["Été"]);
    }
}

#[test]
fn a_cut_off_feed_gives_its_finished_items() {
    let whole = document(r#"{"title": "A"}, {"title": "B}\""}"#);
    assert_eq!(titles(&read(&whole[..whole.len() - 4]).unwrap()), ["A"]);
    assert_eq!(read(&whole[..whole.find('}').unwrap()]), Err(FeedFault::Malformed));
}

#[test]
fn other_json_is_not_a_feed() {
    assert_eq!(read(r#"{"error": "gone", "items": []}"#), Err(FeedFault::UnknownFormat));
    assert_eq!(read("[1]"), Err(FeedFault::UnknownFormat));
    assert_eq!(read(&document("")).unwrap().entries, []);
}

#[test]
fn nesting_is_capped() {
    let nested = |depth: usize| {
        let (open, close) = ("[".repeat(depth - 3), "]".repeat(depth - 3));
        read(&document(&format!(r#"{{"_x": {open}{close}, "title": "A"}}"#)))
    };
    assert_eq!(titles(&nested(256).unwrap()), ["A"]);
    assert_eq!(nested(257), Err(FeedFault::TooDeep));
}
