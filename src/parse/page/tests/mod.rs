//! Tests the reading of web pages.

use url::Url;

use super::*;

mod articles;
mod footnotes;
mod full_text;
mod kinds;
mod limits;
mod platforms;

fn home() -> Url {
    Url::parse("https://a.example/blog/post").expect("a URL")
}

fn feeds(html: &str) -> Vec<String> {
    discover(html.as_bytes(), None, &home(), &[])
        .feeds
        .into_iter()
        .map(|feed| feed.url.into())
        .collect()
}

#[test]
fn declared_feeds_are_found_and_other_alternates_are_not() {
    let html = r#"<base href="/site/">
        <link rel=alternate type="application/rss+xml" href="comments/feed/">
        <LINK REL="Alternate home" TYPE="Application/Atom+XML; charset=utf-8" HREF=" a.xml ">
        <link rel=alternate type="application/rss+xml" href="a.xml">
        <link rel=alternate type="application/json" href="/feed.json">
        <link rel=alternate type="application/json" title="JSON feed" href="/wp-json/wp/v2/posts/1">
        <link rel=alternate type="text/xml+oembed" href="/feed?oembed">
        <link rel=alternate hreflang=fr href="/fr/feed">
        <link rel=alternate type="application/rss+xml" href="file:///feed.xml">
        <a href="/other.rss">RSS</a>"#;
    let expected = ["site/a.xml", "feed.json", "site/comments/feed/"];
    assert_eq!(feeds(html), expected.map(|path| format!("https://a.example/{path}")));
}

#[test]
fn plain_links_count_only_where_they_clearly_are_feeds() {
    let html =
        "<a href=/sitemap.xml>Map</a><a href=/tag/rss>rss</a><a href=/what-is-rss.html>RSS</a>
        <a href=/feedback>Feedback</a><a href=http://friend.example/feed/>Friend</a>
        <a href=?do=rss>Follow</a><a href=/news.xml>RSS</a><a href=feed://a.example/x>X</a>";
    let expected =
        ["https://a.example/blog/post?do=rss", "https://a.example/news.xml", "http://a.example/x"];
    assert_eq!(feeds(html), expected);
    assert_eq!(discover(b"<p>Nothing", None, &home(), &[]), PageLinks::default());
}

#[test]
fn the_icon_is_the_bitmap_nearest_the_size_drawn() {
    let html =
        b"<link rel=icon href=a.svg sizes=64x64><link rel='shortcut icon' href=b.ico sizes=16x16>
        <link rel=icon href=c.png sizes=96x96><link rel=apple-touch-icon href=d.png>";
    assert_eq!(discover(html, None, &home(), &[]).icon, home().join("c.png").ok());
}

#[test]
fn an_svg_icon_is_taken_before_a_bitmap_that_is_too_small() {
    for svg in ["href=a.svg", "href=a.svg?v=2", "href=a type=image/svg+xml"] {
        let html = format!("<link rel=icon href=b.ico sizes=16x16><link rel=icon {svg}>");
        let icon = discover(html.as_bytes(), None, &home(), &[]).icon.unwrap();
        assert!(icon.path().contains("/a"), "{icon}");
    }
}

#[test]
fn a_page_is_decoded_by_its_header_or_else_its_own_declaration() {
    let html = b"<meta http-equiv=Content-Type content='text/html; charset=ISO-8859-2'>
        <link rel=alternate type=application/rss+xml href=a title='\xe8aj'>";
    let title = |charset| discover(html, charset, &home(), &[]).feeds.remove(0).title.unwrap();
    assert_eq!([title(None), title(Some("latin1"))], ["čaj", "èaj"]);
}

fn depth(html: &str) -> usize {
    let document = fragment(html);
    let nodes = document.root().descendants();
    nodes.iter().map(|node| node.ancestors_it(None).count()).max().unwrap_or(0)
}

#[test]
fn deep_markup_is_flattened_and_keeps_its_words() {
    let patterns = [
        "<div>",
        "<DIV/>",
        "<b>",
        "<ul><li>",
        "<li><dd>",
        "<blockquote>",
        "<table><td>",
        "<span><div></span>",
        "<div><table></div></table>",
        "<div title='</div>'>",
        "<div><!--</div>-->",
        "<div><script></div></script>",
        "<form><div></form>",
        "<h1><i>",
    ];
    for pattern in patterns {
        let html = format!("{pattern}w ").repeat(1500);
        // The parser adds two elements of its own for every two elements of a table.
        assert!(depth(&html) <= 2 * nesting::MAX_DEPTH + 8, "{pattern}");
        let body = crate::model::Body { html, ..Default::default() };
        assert_eq!(plain_text(&blocks(&body)).matches('w').count(), 1500, "{pattern}");
    }
}

#[test]
fn nothing_hides_deep_markup_from_the_cap() {
    let openings = [
        "<svg><foreignObject><style><!--</style>",
        "<svg><![CDATA[ > <!-- ]]></svg>",
        "<svg><style>",
        "<script><!--<script></script><a title='</script>",
    ];
    for opening in openings {
        let html = opening.to_owned() + &"<div>".repeat(1000);
        assert!(depth(&html) <= nesting::MAX_DEPTH + 8, "{opening}");
    }
}

#[test]
fn long_markup_with_unclosed_siblings_is_left_alone() {
    for pattern in ["<p>a", "<li>a<br>", "<dt>a<dd>b", "<tr><td>a<td><p>b", "<img src=a>"] {
        let html = pattern.repeat(1000);
        assert_eq!(nesting::capped(&html), html, "{pattern}");
    }
}

#[test]
fn an_anchor_that_says_rss_and_a_meta_refresh_lead_on() {
    let found = |html: &str| discover(html.as_bytes(), None, &home(), &[]);
    for anchor in
        ["<a href=/OrchardRSS.xml>Our RSS feed</a>", "<a href=/OrchardRSS.xml><img alt=RSS></a>"]
    {
        assert_eq!(found(anchor).feeds[0].url.path(), "/OrchardRSS.xml");
    }
    assert_eq!(found("<a href=/why-rss-matters>Why RSS still matters to me today</a>").feeds, []);
    for content in ["0; url=next/", "5;URL = 'next/'", "0, next/"] {
        let page = found(&format!("<META HTTP-EQUIV=Refresh CONTENT=\"{content}\">"));
        assert_eq!(page.refresh, home().join("next/").ok(), "{content}");
    }
    assert_eq!(found("<meta http-equiv=refresh content=300>").refresh, None);
}
