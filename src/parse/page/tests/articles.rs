//! Tests how an article's HTML becomes blocks.

use super::*;
use crate::model::{
    Block, Body, ContainerKind, Content, EmbedKind, Link, Script, Span, SpanStyle, TextRole,
    unstyled,
};

pub fn read(html: &str) -> Vec<Block> {
    blocks(&Body { html: html.to_owned(), base: Some(home()), ..Body::default() })
}

pub fn plain(html: &str) -> String {
    plain_text(&read(html))
}

pub fn spans(block: &Block) -> &[Span] {
    match &block.content {
        Content::Text(_, spans) => spans,
        other => panic!("{other:?} is not text"),
    }
}

pub fn images(html: &str) -> Vec<String> {
    let urls = image_urls(&read(html)).into_iter();
    urls.map(|url| url.as_str().replace("https://a.example/blog/", "")).collect()
}

#[test]
fn white_space_and_breaks_make_the_paragraphs_that_a_browser_shows() {
    let html =
        " a \n <b> b </b> c<br> d<br> <br>e<p>&nbsp;</p><div>f<style>x</style><i hidden>x</i>";
    assert_eq!(plain(html), "a b c\nd\n\ne\n\nf");
    assert_eq!(plain("a\nb\r\n\r\nc\u{1b}"), "a\nb\n\nc");
    assert_eq!(plain("<p style='white-space: pre-wrap'>a  b\nc</p><p>d\ne"), "a  b\nc\n\nd e");
    assert_eq!(plain("<pre>\n if a {\n\n\tb<br><div>}</div></pre>c"), " if a {\n\n\tb\n}\n\nc");
}

#[test]
fn elements_give_roles_and_styles() {
    let blocks = read("<h2>a</h2><pre><code>b</code></pre><dt>c</dt><figcaption>d</figcaption>");
    let roles = [TextRole::Heading(2), TextRole::Code, TextRole::Term, TextRole::Caption];
    assert_eq!(blocks.len(), roles.len());
    for (block, role) in blocks.iter().zip(roles) {
        assert!(matches!(block.content, Content::Text(found, _) if found == role), "{block:?}");
    }
    let all = SpanStyle {
        bold: true,
        italic: true,
        code: true,
        struck: true,
        underlined: true,
        script: Some(Script::Sub),
        syntax: None,
    };
    assert_eq!(spans(&read("<b><em><kbd><del><u><sub>a")[0])[0].style, all);
}

#[test]
fn lists_keep_their_numbers_and_quotes_their_depth() {
    let html = "<ol start=9><li>a<ul><li>b</ul><li value=20>c<li>d</ol>\
                <ol reversed type=a><li>e<li>f</ol><blockquote><p>g<blockquote>h";
    assert_eq!(plain(html), "9. a\n   • b\n20. c\n21. d\n\nb. e\na. f\n\n> g\n>\n> > h");
}

#[test]
fn links_are_absolute_and_only_openable_ones_survive() {
    let blocks = read("<a href=../x>a</a><a href='javascript:x()'>b</a><a href=file:///x>c</a>");
    let links: Vec<_> = spans(&blocks[0]).iter().map(|span| span.link.clone()).collect();
    assert_eq!(links, [Some(Link::Away(home().join("/x").unwrap().into())), None]);
}

#[test]
fn a_footnote_and_its_mark_point_at_each_other() {
    let blocks = read(
        "<p>a<p>b<sup id='ré'><a href='http://a.example/blog/post#n'>1</a></sup><a href=#gone>c</a>
         <div class=footnotes><ol><li id=n><p>Note <a href='#r%C3%A9'>↩</a></ol></div>",
    );
    assert_eq!(spans(&blocks[1])[1].link, Some(Link::Anchor(2)));
    assert!(matches!(spans(&blocks[1])[2].link, Some(Link::Away(_))));
    assert_eq!(spans(&blocks[2])[1].link, Some(Link::Anchor(1)));
    assert_eq!(blocks[2].within[0].kind, ContainerKind::Footnotes);
}

#[test]
fn an_image_has_its_real_address() {
    let html =
        "<img src='data:image/gif;base64,R0lG' width=1 data-src=a><noscript><img src=a></noscript>
        <img src=x srcset='w_300,h_1/b 300w,w_1200,h_4/b 1200w, w_4000/b 4000w'>
        <img srcset='x, c 2x'><picture><source srcset=d><img></picture><img src=file:///e>";
    assert_eq!(images(html), ["a", "w_1200,h_4/b", "c", "d"]);
    assert_eq!(read(html).len(), 4);
}

#[test]
fn counters_vanish_and_emoji_become_text() {
    let html = "a<img src=x width=1 height=1 alt=x><img src=y style='height: 0px !important'>\
        <img src='https://pixel.wp.com/b.gif'> <img src=z alt=🙂><img class=emoji src=w alt=:-)>b";
    assert_eq!((plain(html).as_str(), read(html).len()), ("a 🙂:-)b", 1));
}

#[test]
fn an_embedded_image_is_decoded() {
    let urls = image_urls(&read(&format!(
        "<img src='data:image/png;base64,{}\nYQ=='>",
        "YWJj".repeat(60)
    )));
    assert_eq!(data_image(&urls[0]), Some(("abc".repeat(60) + "a").into_bytes()));
    assert_eq!(data_image(&home()), None);
}

#[test]
fn of_a_sounds_sources_one_that_can_be_played_is_taken() {
    for (sources, expected) in [
        ("<source src=a.opus><source src=b.mp3>", "/blog/b.mp3"),
        ("<source src=a.ogg type='audio/ogg; codecs=opus'><source src=b.m4a>", "/blog/b.m4a"),
        ("<source src=a.ogg><source src=b.mp3>", "/blog/a.ogg"),
        ("<source src=a.opus><source src=b.webm>", "/blog/a.opus"),
    ] {
        let blocks = read(&format!("<audio>{sources}</audio>"));
        let Content::Embed(embed) = &blocks[0].content else { panic!("{blocks:?}") };
        assert_eq!(embed.url.path(), expected);
    }
}

#[test]
fn what_cannot_be_shown_becomes_a_link() {
    let blocks = read(
        "<iframe src=//www.youtube-nocookie.com/embed/ab?rel=0></iframe>
         <audio><source src=b.mp3>Old browser</audio><iframe src=c></iframe><iframe src=d width=0></iframe>",
    );
    let embeds = blocks.iter().map(|block| match &block.content {
        Content::Embed(embed) => (embed.kind, embed.url.as_str()),
        other => panic!("{other:?} is no link"),
    });
    let expected = [
        (EmbedKind::Video, "https://www.youtube.com/watch?v=ab"),
        (EmbedKind::Audio, "https://a.example/blog/b.mp3"),
        (EmbedKind::Frame, "https://a.example/blog/c"),
    ];
    assert_eq!(embeds.collect::<Vec<_>>(), expected);
}

#[test]
fn cells_stay_in_their_columns() {
    let html = "<table><caption>Tides</caption><tr><th>Port<th>Tide<th>Height
        <tr><td rowspan=2>Brest<td>high<td>7.1 m<tr><td>low<td>1 m<tr><td colspan=99>All</table>";
    assert_eq!(plain(html), "Port\tTide\tHeight\nBrest\thigh\t7.1 m\n\tlow\t1 m\nAll\n\nTides");
    let Content::Table(table) = &read(html)[0].content else { panic!("no table") };
    assert_eq!(
        table.columns.iter().map(|c| c.is_numeric).collect::<Vec<_>>(),
        [false, false, true]
    );
}

#[test]
fn a_table_used_for_layout_is_read_as_blocks() {
    let html = "<table><tr><td><img src=a><td><p>b<p>c</table>";
    assert_eq!((images(html), plain(html)), (vec!["a".to_owned()], "b\n\nc".to_owned()));
}

#[test]
fn direction_follows_the_publisher_or_else_most_letters() {
    let blocks = read("<p>BBC کی رپورٹ کے مطابق<p>12<p>سلام means peace<p dir=RTL>abc");
    let directions: Vec<_> = blocks.iter().map(|block| block.right_to_left).collect();
    assert_eq!(directions, [true, true, false, true]);
}

#[test]
fn nothing_long_is_one_block() {
    for text in ["A sentence ends. ".repeat(3000), "海".repeat(20_000), "word ".repeat(9000)] {
        let blocks = read(&format!("<div>{text}</div>"));
        assert!(blocks.iter().all(|block| unstyled(spans(block)).len() < 8100));
        assert_eq!(plain_text(&blocks), text.trim_end());
    }
    let table = read(&format!("<table>{}", "<tr><td>a<td>b".repeat(600)));
    assert_eq!((table.len(), plain_text(&table).lines().count()), (10, 600));
}
