//! Tests the markup that publishing platforms write.

use serde_json::{Value, json};

use super::articles::{images, plain, read, spans};
use super::*;
use crate::model::{Body, ContainerKind, Content, Link, TextRole};
use crate::parse::{html_to_text, preview_text, searchable_texts, shown_text, text_as_shown};

fn substack(class: &str, data: &Value) -> String {
    let name = if class == "mention-wrap" { "span" } else { "div" };
    let data = htmlize::escape_attribute(data.to_string());
    format!("<{name} class={class} data-attrs=\"{data}\"></{name}>")
}

fn linked(html: &str) -> String {
    text_with_links(&read(html))
}

#[test]
fn substack_s_empty_embeds_show_what_their_attributes_hold() {
    let tweet = json!({
        "url": "https://b.example/7", "name": "Mara", "username": "mara",
        "full_text": "Low water &amp; <span>mud</span>\nat six",
        "quoted_tweet": {"name": "Port", "full_text": "Tides?"},
    });
    let post =
        json!({"canonical_url": "https://b.example/p", "title": "Buoys", "caption": "Red ones"});
    for (class, data, shown) in [
        (
            "twitter-embed",
            tweet,
            "> Mara @mara <https://b.example/7>\n>\n> Low water & mud\n>\n> at six\n>\n> > Port\n> >\n> > Tides?",
        ),
        ("digest-post-embed", post, "> Buoys <https://b.example/p>\n>\n> Red ones"),
        ("mention-wrap", json!({"name": "Mara", "url": null}), "Mara"),
        ("latex-rendered", json!({"persistentExpression": "h^2"}), "h²"),
        ("youtube-wrap", json!({"videoId": "a-b"}), "<https://www.youtube.com/watch?v=a-b>"),
        ("vimeo-wrap", json!({"videoId": "12"}), "<https://vimeo.com/12>"),
        (
            "instagram",
            json!({"instagram_id": "C1", "title": "Fog"}),
            "> Fog <https://www.instagram.com/p/C1/>",
        ),
        (
            "button-wrapper",
            json!({"url": "/join", "text": "Join"}),
            "Join <https://a.example/join>",
        ),
        ("poll-embed", json!({"id": 3}), "<https://a.example/blog/post>"),
        ("native-audio-embed", json!({"mediaUploadId": "x"}), "<https://a.example/blog/post>"),
        ("new-embed", json!({"url": "https://b.example/new"}), "> https://b.example/new"),
        ("spacer", json!({"height": 3}), ""),
    ] {
        assert_eq!(linked(&substack(class, &data)), shown, "{class}");
    }
    let gallery = json!({"gallery": {"images": [{"src": "a"}, {"src": "b"}], "caption": "Ebb"}});
    let gallery = substack("image-gallery-embed", &gallery);
    assert_eq!((images(&gallery), plain(&gallery)), (vec!["a".into(), "b".into()], "Ebb".into()));
    assert_eq!(
        plain("<div class=tweet data-attrs='{\"url\":\"/a\"}'>Drawn already</div>"),
        "Drawn already"
    );
}

#[test]
fn substack_s_footnote_starts_with_its_number() {
    let note = "<div class=footnote><a class=footnote-number id=n href=#m>1</a><div class=footnote-content><p>Ebb";
    assert_eq!(plain(note), "1. Ebb");
}

#[test]
fn ghost_s_cards_lose_their_controls() {
    for (html, shown) in [
        (
            "<figure class=kg-video-card><video src=/v.mp4></video><div class=kg-video-player-container>0:00</div><figcaption>Launch",
            "<https://a.example/v.mp4>\n\nLaunch",
        ),
        (
            "<div class=kg-audio-card><div><audio src=/h.mp3></audio><div class=kg-audio-title>Horn</div><span>0:00</span>1×",
            "Horn <https://a.example/h.mp3>",
        ),
        (
            "<a class=kg-file-card-container href=/t.pdf><div class=kg-file-card-title>Tides</div><div class=kg-file-card-filename>t.pdf</div><div class=kg-file-card-filesize>2 KB",
            "> Tides <https://a.example/t.pdf>\n>\n> t.pdf · 2 KB",
        ),
        (
            "<a class=kg-bookmark-container href=/k><div class=kg-bookmark-title>Knots</div><img src=i alt=Icon><span class=kg-bookmark-author>Quay</span><span class=kg-bookmark-publisher>Mara",
            "> Knots <https://a.example/k>\n>\n> Quay · Mara",
        ),
        (
            "<div class=kg-callout-card><div class=kg-callout-emoji>💡</div><div class=kg-callout-text>Mind the step",
            "> 💡 Mind the step",
        ),
    ] {
        assert_eq!(linked(html), shown);
    }
    let toggle = read(
        "<div class=kg-toggle-card><h4 class=kg-toggle-heading-text>Why?</h4><div class=kg-toggle-content><p>Moon",
    );
    assert!(matches!(toggle[0].content, Content::Text(TextRole::Summary, _)));
    assert_eq!(plain_text(&toggle), "Why?\n\nMoon");
}

#[test]
fn discourse_s_labels_icons_and_portraits_are_left_out() {
    let lightbox =
        "<a class=lightbox href=big><img src=a><div class=meta>IMG_1 800×600 90 KB</div></a>";
    assert_eq!((images(lightbox), plain(lightbox)), (vec!["a".into()], String::new()));
    for (html, shown) in [
        (
            "<aside class=onebox><img class=site-icon src=i><h3><a href=/k>Knots</a></h3><p>Ten of them",
            "> Knots\n>\n> Ten of them",
        ),
        (
            "<aside class=quote><div class=title><img class=avatar src=m> mara:</div><blockquote>Ebb",
            "> mara:\n>\n> Ebb",
        ),
    ] {
        assert_eq!((images(html), plain(html)), (vec![], shown.into()));
    }
}

#[test]
fn an_embed_leaves_a_link_and_a_tracker_does_not() {
    for (html, address) in [
        ("<lite-youtube videoid=a-b></lite-youtube>", "https://www.youtube.com/watch?v=a-b"),
        ("<amp-youtube data-videoid=a-b></amp-youtube>", "https://www.youtube.com/watch?v=a-b"),
        ("<lite-vimeo videoid=12></lite-vimeo>", "https://vimeo.com/12"),
        ("<amp-video><source src=/v.mp4></amp-video>", "https://a.example/v.mp4"),
        ("<video><p>Too old. <a href=/v.mp4>Get it</a></video>", "https://a.example/v.mp4"),
        (
            "<script src=https://gist.github.com/mara/1f.js></script>",
            "https://gist.github.com/mara/1f",
        ),
        (
            "<iframe src='' width=0><a href=https://b.example/g>https://b.example/g</a></iframe>",
            "https://b.example/g",
        ),
        ("<iframe src=about:blank data-lazy-src=/map></iframe>", "https://a.example/map"),
        ("<iframe src=/chart width=100% height=0></iframe>", "https://a.example/chart"),
        (
            "<iframe src='//cdn.embedly.com/m?url=https%3A%2F%2Fb.example%2Fm'></iframe>",
            "https://b.example/m",
        ),
        (
            "<blockquote class=twitter-tweet><a href=//b.example/7></a></blockquote>",
            "https://b.example/7",
        ),
        ("<a class=embedly-card href=https://b.example/c></a>", "https://b.example/c"),
        ("<div data-oembed-url=https://b.example/o></div>", "https://b.example/o"),
        ("<div data-video-src=/v.mp4></div>", "https://a.example/v.mp4"),
        ("<div data-html='<iframe src=/map></iframe>'></div>", "https://a.example/map"),
        ("<tide-chart src=/chart></tide-chart>", "https://a.example/chart"),
        ("<div class=map-embed data-url=https://b.example/m></div>", "https://b.example/m"),
        ("<script src=https://b.example/count.js></script><amp-pixel src=/count></amp-pixel>", ""),
        (
            "<iframe src=https://ad.doubleclick.net/a></iframe><iframe src=/c width=0 height=0></iframe>",
            "",
        ),
    ] {
        assert_eq!(linked(html).trim_matches(['<', '>']), address, "{html}");
    }
    assert_eq!(
        images("<amp-img src=a width=400><noscript><img src=a></noscript></amp-img>"),
        ["a"]
    );
}

#[test]
fn heading_anchors_and_labels_for_screen_readers_are_no_text() {
    for html in [
        "<h2 id=t>Tides<a class=headerlink href=#t>¶</a></h2>",
        "<h2 id=t><a href=#t>#</a> Tides</h2>",
        "<h2 id=t>Tides<a href=/blog/post#t>\u{200b}</a></h2>",
        "<h2 id=t>Tides <a href=#t>Permalink</a></h2>",
        "<h2 id=t><a href=#t>Tides</a></h2>",
        "<h2 id=t>Tides</h2><a href=#t><span class=sr-only>Section titled Tides</span></a>",
        "<h2>Tides<span class=screen-reader-text> (opens a tab)</span></h2>",
    ] {
        let blocks = read(html);
        assert_eq!(plain_text(&blocks), "Tides", "{html}");
        assert_eq!(spans(&blocks[0])[0].link, None, "{html}");
    }
    assert_eq!(
        plain("<p>See <a href=#t>#</a> and <a href=/m><span class=sr-only>the map"),
        "See # and the map"
    );
    assert_eq!(plain("<h2>C<a href=/sharp>#</a></h2>"), "C#");
}

#[test]
fn side_notes_become_footnotes() {
    let blocks = read(
        "<p>Neaps<label class='margin-toggle sidenote-number'></label><input type=checkbox class=margin-toggle>\
         <span class=sidenote>Weak <b>tides</b>.</span> come<label class=margin-toggle>⊕</label>\
         <span class=marginnote>Twice a month.</span>.<p>End",
    );
    assert_eq!(plain_text(&blocks), "Neaps¹ come².\n\nEnd\n\n1. Weak tides.\n2. Twice a month.");
    assert_eq!(spans(&blocks[0])[1].link, Some(Link::Anchor(2)));
    assert_eq!(blocks[2].within[0].kind, ContainerKind::Footnotes);
    assert_eq!(
        plain("<figure><span class=marginnote>Ebb</span><img src=a alt=Mud>"),
        "[Mud]\n\nEbb"
    );
}

#[test]
fn mathjax_s_drawings_are_read_as_formulas() {
    let token = |kind: &str, code: &str, height: i32| {
        format!(
            "<g data-mml-node={kind} transform='translate(9,{height})'><use data-c={code} /></g>"
        )
    };
    let [x, one, two, root] =
        [("mi", "1D465", 0), ("mn", "31", -200), ("mn", "32", 400), ("mo", "221A", 0)]
            .map(|(kind, code, height)| token(kind, code, height));
    for (inside, shown) in [
        (format!("<g data-mml-node=msubsup>{x}{two}{one}</g>"), "x₁²"),
        (format!("<g data-mml-node=mfrac>{one}{x}<rect /></g>"), "1/x"),
        (format!("<g data-mml-node=msqrt><g>{x}</g>{root}<rect /></g>"), "√x"),
    ] {
        let html = format!(
            "So <mjx-container><svg height=1ex><g><g data-mml-node=math>{inside}</g></g></svg></mjx-container>."
        );
        assert_eq!(plain(&html), format!("So {shown}."));
    }
    let glyph = "<mjx-math><mjx-mn><mjx-c class=mjx-c37></mjx-c></mjx-mn></mjx-math>";
    assert_eq!(plain(&format!("<mjx-container>{glyph}</mjx-container>")), "7");
    assert_eq!(
        plain(&format!("<mjx-container>{glyph}<math><mn>7</mn></math></mjx-container>")),
        "7"
    );
}

#[test]
fn lists_keep_their_numerals_and_revisions_their_marks() {
    let blocks = read(
        "<ol type=i start=3><li>a<li>b</ol><ol style='list-style-type: upper-roman' start=1949><li>c</ol>\
         <p>Sail <del>at</del> <ins>before</ins> noon<p><u>Now</u>",
    );
    assert_eq!(
        plain_text(&blocks),
        "iii. a\niv. b\n\nMCMXLIX. c\n\nSail [-at-] {+before+} noon\n\nNow"
    );
}

#[test]
fn small_pictures_leave_a_table_of_data_a_table() {
    for flag in ["<img src=f width=32 height=20>", "<img src=f width=16 alt=''>"] {
        let html = format!("<table><tr><td>{flag} Brest<td>high<tr><td>{flag} Cork<td>low</table>");
        assert_eq!(plain(&html), "Brest\thigh\nCork\tlow");
    }
    let photos = "<tr><td><img src=a width=300><td>Brest<tr><td><img src=b><td>Cork";
    assert_eq!(images(&format!("<table>{photos}</table>")), ["a", "b"]);
}

#[test]
fn a_cell_keeps_the_icon_or_the_label_that_is_all_it_says() {
    for (cell, shown) in [
        ("<a href=/t.pdf><img src=/i.png width=16></a>", "https://a.example/t.pdf"),
        ("<img src=/tick.png width=16>", "https://a.example/tick.png"),
        ("<svg></svg><span class=sr-only>Open</span>", "Open"),
    ] {
        let text = linked(&format!("<table><tr><td>Brest<td>{cell}<tr><td>Cork<td>low</table>"));
        assert!(text.lines().any(|line| line.contains("Brest") && line.contains(shown)), "{text}");
    }
}

#[test]
fn signs_that_styles_add_are_shown_and_editors_labels_are_not() {
    for (html, shown) in [
        ("<table><tr><td class=diff-marker data-marker=+><td>Fog</table>", "+\tFog"),
        ("<h2>Fog<span class=mw-editsection>[edit]</span></h2>", "Fog"),
        ("Fog<span class=tmblr-alt-text-helper>ALT</span>", "Fog"),
        ("<label class=hide-text>Spacing is kept</label><p>Fog", "Fog"),
        (r#"Buy <span class=cashtag-wrap data-attrs='{"symbol":"FOG"}'></span>"#, "Buy FOG"),
        ("<p><span class=sidenote>Fog</span></p>", "Fog"),
    ] {
        assert_eq!(plain(html), shown);
    }
}

#[test]
fn pictures_that_a_script_would_load_are_shown() {
    let slides = r#"<div class=jetpack-slideshow data-gallery='[{"src":"a"},{"src":"b"}]'></div>"#;
    assert_eq!(images(slides), ["a", "b"]);
    assert_eq!(images("<late-picture src=quay.jpg></late-picture>"), ["quay.jpg"]);
}

#[test]
fn a_side_of_zero_is_unknown_unless_the_other_is_tiny_too() {
    let html = "<img src=a width=600 height=0><img src=b width=0 height=400><img srcset='c 800w' width=0 height=0>\
        <img src=x width=0 height=0><img src=y width=600 height=1>";
    assert_eq!(images(html), ["a", "b", "c"]);
}

#[test]
fn previews_and_searches_have_the_words_that_are_shown() {
    let mention = substack("mention-wrap", &json!({"name": "Mara"}));
    let html = format!(
        "<figure class=kg-video-card><div class=kg-video-player>0:00</div></figure><p>Ask {mention}."
    );
    assert_eq!(preview_text(&html, &html_to_text(&html)), "Ask Mara.");
    assert_eq!(text_as_shown(&html, &html_to_text(&html)), "Ask Mara.");
    assert_eq!(shown_text(&html), "Ask Mara.");
    assert_eq!(searchable_texts(&html)[0], "Ask Mara.");
    let noted = "<p>Neaps<span class=sidenote>Weak.</span> come.";
    assert_eq!(preview_text(noted, &html_to_text(noted)), "Neaps¹ come.\nWeak.");
}

#[test]
fn each_attached_picture_and_clip_has_its_description() {
    let file = |name: &str, kind: &str, words: &str| {
        format!(
            "<media:content url='/{name}' type='{kind}'><media:description type='plain'>{words}</media:description></media:content>"
        )
    };
    let shown = |inside: String| {
        let feed = format!(
            "<rss xmlns:media='http://search.yahoo.com/mrss/'><channel><item><guid>1</guid>{inside}</item></channel></rss>"
        );
        let body: Body = crate::parse::parse_feed(feed.as_bytes(), None, &home())
            .unwrap()
            .entries
            .remove(0)
            .body;
        plain_text(&blocks(&body))
    };
    let text = "<description>Low water</description>";
    let [boat, gull] = [("1.jpg", "A boat"), ("2.jpg", "A gull")]
        .map(|(name, words)| file(name, "image/jpeg", words));
    assert_eq!(shown(format!("{text}{boat}{gull}")), "[A boat]\n\nLow water\n\n[A gull]");
    let [ebb, flood] =
        [("1.mp4", "Ebb"), ("2.mp4", "Flood")].map(|(name, words)| file(name, "video/mp4", words));
    assert_eq!(shown(format!("{text}{ebb}{flood}")), "[Ebb]\n\nLow water\n\n[Flood]");
    assert_eq!(shown(boat), "A boat");
}
