//! Tests articles with pictures, video, podcasts, maths and code.

use super::articles::{images, plain, read, spans};
use super::*;
use crate::model::{
    Block, Body, ContainerKind, Content, Details, Embed, EmbedKind, EmbedSource, Enclosure, Link,
    Syntax, TextRole, unstyled,
};

fn at(path: &str) -> Url {
    home().join(path).expect("a URL")
}

fn with_pictures(html: &str, pictures: &[&str]) -> Body {
    let details =
        Details { pictures: pictures.iter().map(|path| at(path)).collect(), ..Details::default() };
    Body { html: html.into(), base: Some(home()), details, ..Body::default() }
}

fn card(block: &Block) -> &Embed {
    match &block.content {
        Content::Embed(embed) => embed,
        other => panic!("{other:?} is no card"),
    }
}

#[test]
fn the_lead_picture_is_shown_unless_the_text_has_it() {
    let shown = |html, pictures| image_urls(&blocks(&with_pictures(html, pictures)));
    assert_eq!(shown("<img src=b.jpg>", &["a.jpg", "c.jpg"]), ["a.jpg", "b.jpg", "c.jpg"].map(at));
    assert_eq!(
        shown("<img src=/x/pears-640x480.jpg?w=1>", &["pears.jpg"]),
        [at("/x/pears-640x480.jpg?w=1")]
    );
    assert_eq!(shown("<img src=1/large.jpg>", &["2/large.jpg"]).len(), 2);
    let noted = blocks(&with_pictures("<p><a href=#n>1</a><p id=n>Note", &["a.jpg"]));
    assert_eq!(spans(&noted[1])[0].link, Some(Link::Anchor(2)));
}

#[test]
fn a_list_shows_the_first_sizeable_picture() {
    let body =
        with_pictures("<img src=badge width=80><img src=//0.gravatar.com/a><img src=pears>", &[]);
    assert_eq!(lead_pictures(&body, &blocks(&body)).collect::<Vec<_>>(), [&at("pears")]);
}

#[test]
fn an_episode_is_one_card_with_its_artwork() {
    for html in ["<p>Notes", "<audio src=1.mp3></audio><p>Notes"] {
        let mut body = with_pictures(html, &["cover.jpg"]);
        body.details.seconds = Some(90);
        body.enclosures.push(Enclosure { url: at("1.mp3"), media_type: None, bytes: Some(7) });
        let blocks = blocks(&body);
        let Embed { kind, picture, seconds, bytes, .. } = card(&blocks[0]).clone();
        assert_eq!(
            (kind, picture, seconds, bytes),
            (EmbedKind::Audio, Some(at("cover.jpg")), Some(90), Some(7))
        );
        assert_eq!(blocks.len(), 2);
    }
}

#[test]
fn a_video_has_its_picture_even_if_only_its_address_was_stored() {
    let stored =
        blocks(&Body { base: Some(at("//www.youtube.com/watch?v=a-b")), ..Body::default() });
    let framed = read("<iframe src=//www.youtube.com/embed/a-b></iframe>");
    assert_eq!(stored, framed);
    assert_eq!(card(&stored[0]).picture, Some(at("//i.ytimg.com/vi/a-b/hqdefault.jpg")));
    let file = read("<video src=1.mp4 poster=1.jpg></video>");
    assert_eq!((card(&file[0]).source, image_urls(&file)), (EmbedSource::File, vec![at("1.jpg")]));
}

#[test]
fn a_stand_in_gives_way_to_its_twin() {
    for (html, shown) in [
        ("<div><img src=blur></div><noscript><img src=a></noscript>", &["a"][..]),
        ("<noscript><img src=a></noscript><img data-src=a?w=9>", &["a"]),
        ("<img data-src=x><noscript><img src=a></noscript><img data-src=b>", &["a", "b"]),
        ("<img src=a><noscript><img src=counter width=1></noscript>", &["a"]),
        ("<img src=a alt=Pear><noscript><img src=b alt=Plum></noscript>", &["a", "b"]),
    ] {
        assert_eq!(images(html), shown, "{html}");
    }
}

#[test]
fn a_picture_s_title_is_shown_unless_it_is_the_file_s_name() {
    assert_eq!(plain("<img src=a alt=Ladders title='For doubt.'>"), "[Ladders]\n[For doubt.]");
    assert_eq!(plain("<img src=a title='A pear'><figcaption>A pear"), "A pear");
    assert_eq!(plain("<img src=IMG_7.jpg title=img_7>"), "");
}

#[test]
fn a_drawing_is_an_image_and_an_icon_is_not() {
    let html = "<img src=a.svg><svg width=16 viewBox='0 0 512 512'></svg><svg viewBox='0 0 24 24'></svg>\
        <svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 200 100'><title>Yield</title><rect/></svg>";
    let urls = image_urls(&read(html));
    assert_eq!((urls.len(), plain(html).as_str()), (2, "[Yield]"));
    let file = String::from_utf8(data_image(&urls[1]).unwrap()).unwrap();
    assert_eq!((file.matches("xmlns=").count(), file.contains("viewBox")), (1, true));
}

#[test]
fn maths_is_read_in_every_form() {
    for (html, text) in [
        ("2<sup>10</sup>, x<sub>y</sub>, e<sup>x<sup>2</sup></sup>", "2¹⁰, x_(y), e^(x^(2))"),
        (
            "So<math display=block><mfrac><mn>3</mn><mn>4</mn></mfrac></math>fell",
            "So\n\n3/4\n\nfell",
        ),
        (r"<p>\[ a^2 +<br>b^2 \] <code>\(c\)</code>", "a² + b²\n\n\\(c\\)"),
        (
            r"<script type=math/tex>\alpha</script><script>b</script> <img class=latex src=a alt=x_1>",
            "α x₁",
        ),
    ] {
        assert_eq!(plain(html), text);
    }
}

#[test]
fn code_is_highlighted_where_its_language_is_named() {
    let code = "if ripe:\n\tpick(\"é\", 2) # now";
    let marked = |opening: &str| {
        let blocks = display_blocks(&Body { html: format!("{opening}{code}"), ..Body::default() });
        assert_eq!(unstyled(spans(&blocks[0])), code);
        let marked = spans(&blocks[0])
            .iter()
            .filter_map(|span| Some((span.text.clone(), span.style.syntax?)));
        marked.collect::<Vec<_>>()
    };
    let expected = [
        ("if", Syntax::Keyword),
        ("\"é\"", Syntax::Text),
        ("2", Syntax::Number),
        ("# now", Syntax::Comment),
    ];
    for opening in [
        "<pre><code class=language-python>",
        "<div class='highlight-py x'><pre>",
        "<pre data-lang=Python>",
    ] {
        assert_eq!(marked(opening), expected.map(|(text, kind)| (text.to_owned(), kind)));
    }
    assert_eq!(marked("<pre class=poem>"), []);
}

#[test]
fn line_numbers_are_no_part_of_code() {
    for html in [
        "<table><tr><td><pre>1\n2</pre><td><pre>a\n7</pre></table>",
        "<pre><span class=lineno>1 </span>a\n<span style='user-select:none'>2</span>7",
        "<pre><table><tr><td class=gutter><pre>1\n2\n</pre><td><pre>a\n7</pre></table>",
    ] {
        assert_eq!(plain(html), "a\n7", "{html}");
    }
}

#[test]
fn details_start_with_their_summary() {
    let blocks =
        read("<details><p>b</p><summary><h3>a</h3></summary></details><details open>c</details>");
    assert_eq!(plain_text(&blocks), "a\n\nb\n\n…\n\nc");
    assert!(matches!(blocks[0].content, Content::Text(TextRole::Summary, _)));
    let kinds = [1, 3].map(|at| blocks[at].within[0].kind);
    assert_eq!(kinds, [false, true].map(|is_open| ContainerKind::Details { is_open }));
}

#[test]
fn bare_addresses_are_links_and_a_copy_keeps_them() {
    let blocks = read(
        "<p>See (https://b.example/a), www.b.example. https://b.example/x_(y) https://b.example/cut… \
         <code>http://c.example</code> <a href=/d>the plans </a>here",
    );
    let links = spans(&blocks[0]).iter().filter(|span| span.link.is_some()).map(|span| &span.text);
    assert_eq!(
        links.collect::<Vec<_>>(),
        ["https://b.example/a", "www.b.example", "https://b.example/x_(y)", "the plans "]
    );
    let copy = text_with_links(&blocks);
    assert!(
        copy.starts_with("See (https://b.example/a), ")
            && copy.ends_with("plans <https://a.example/d> here"),
        "{copy}"
    );
}
