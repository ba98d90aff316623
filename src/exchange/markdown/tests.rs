//! Tests the writing of articles as Markdown.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use pulldown_cmark::{Options, Parser};

use super::*;
use crate::{
    model::{Body, SpanStyle},
    parse::page::blocks,
};

fn parsed(html: &str) -> Vec<Block> {
    blocks(&Body { html: html.into(), ..Body::default() })
}

fn markdown(html: &str) -> String {
    write(&parsed(html))
}

/// Lists each letter with its style and link, under the kind and the containers of its block.
fn meaning(html: &str) -> Vec<String> {
    let letters = |spans: &[Span]| -> Vec<String> {
        let of_span = |span: &Span| {
            let SpanStyle { bold, italic, code, struck, .. } = span.style;
            let flags = [
                (bold, 'b'),
                (italic, 'i'),
                (code, 'c'),
                (struck, 's'),
                (span.link.is_some(), 'a'),
            ];
            let flags: String = flags.iter().filter(|(on, _)| *on).map(|(_, flag)| flag).collect();
            let visible = span.text.chars().filter(|letter| !letter.is_whitespace());
            visible.map(|letter| format!("{letter}{flags}")).collect::<Vec<_>>()
        };
        spans.iter().flat_map(of_span).collect()
    };
    let describe = |block: &Block| {
        let kinds: Vec<_> = block.within.iter().map(|container| container.kind).collect();
        match &block.content {
            Content::Text(role, spans) => format!("{kinds:?} {role:?} {:?}", letters(spans)),
            Content::Table(table) => {
                let cells = table.rows.iter().flatten().map(|cell| letters(&cell.spans));
                format!("{kinds:?} {:?}", cells.collect::<Vec<_>>())
            }
            other => format!("{kinds:?} {other:?}"),
        }
    };
    parsed(html).iter().map(describe).collect()
}

#[track_caller]
fn assert_reads_back(html: &str) {
    let saved = markdown(html);
    let mut read_back = String::new();
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    pulldown_cmark::html::push_html(&mut read_back, Parser::new_ext(&saved, options));
    assert_eq!(meaning(&read_back), meaning(html), "{html}\n{saved}");
}

#[test]
fn structure_and_styles_are_kept() {
    let html = "<h2>Tides</h2><p><b>High </b>at <a href='https://a.example/a_(b)'>six</a>, 2<sup>3</sup>.</p>\
        <ol><li>One<li>Two</ol><blockquote><p>A</p><pre>x\n```\n  y</pre></blockquote>\
        <table><tr><th>Day<th>Height<tr><td>Mon<td>5</table><img src='https://a.example/c.png' alt=Chart title='Say \"hi\"'>";
    let expected = "## Tides\n\n**High** at [six](https://a.example/a_%28b%29), 2³.\n\n1. One\n2. Two\n\n\
        > A\n>\n> ````\n> x\n> ```\n>   y\n> ````\n\n| **Day** | **Height** |\n|---|---|\n| Mon | 5 |\n\n\
        ![Chart](https://a.example/c.png \"Say \\\"hi\\\"\")";
    assert_eq!(markdown(html), expected);
}

#[test]
fn text_does_not_become_markup() {
    let html = "<p># &lt;script&gt; [a](b) *c*<br>1. no list &amp;amp; so on</p>";
    assert_eq!(markdown(html), "\\# \\<script\\> \\[a\\](b) \\*c\\*\\\n1\\. no list \\&amp; so on");
}

#[test]
fn a_parser_reads_back_what_the_article_meant() {
    for html in [
        "<p>It worked!<a href='https://a.example/'>1</a></p>",
        "<table><tr><th>Command<th>Use<tr><td><code>ls | wc</code><td>Counts</table>",
        "<p>1984.</p><p>It was<br>1984.<br>Or so.</p><ul><li>2)</ul>",
        "<p><b>Note:</b>this, and a<i>(b)</i>c</p>",
        "<p>他说<b>「好」</b>就走了</p>",
        "<p><b>bold</b><i>italic</i> <b>both <i>at</i>once</b> x<del><b>y</b></del>z</p>",
        "<h2>The key of C #</h2>",
        "<ol start=5><li>five<li>six<ul><li>n</ul><ul><li>m</ul></ol><ol><li>new</ol>",
        "<ol reversed><li>a<li><b>b</b></ol><ol><li value=7>x<li value=3>y</ol><p>End</p>",
        "<ul><li>Steps<ol type=a><li>one<li>two</ol></ul><ol type=A start=3><li>three</ol>",
    ] {
        assert_reads_back(html);
    }
}

fn inline_html() -> impl Strategy<Value = String> {
    let pieces = [
        "a", "word", " ", " ", "1984", ".", ")", "(", "!", "|", "*", "_", "`", "#", "-", "+", "=",
        "~", "[", "]", ":", "\"", "&amp;", "&lt;", "&gt;", "好", "」", "é", "<br>",
    ];
    let text =
        prop::collection::vec(select(pieces.to_vec()), 1..4).prop_map(|pieces| pieces.concat());
    let tags = vec!["span", "b", "i", "del", "code", "a href='https://a.example/'"];
    let styled = (text, prop::collection::vec(select(tags), 0..3)).prop_map(|(text, tags)| {
        tags.into_iter()
            .fold(text, |html, tag| format!("<{tag}>{html}</{}>", tag.split(' ').next().unwrap()))
    });
    prop::collection::vec(styled, 1..6).prop_map(|spans| spans.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_mix_of_styles_and_punctuation_reads_back(
        inline in inline_html(),
        frame in select(vec![
            "<p>@</p>",
            "<blockquote><p>@</p></blockquote>",
            "<ul><li>@</ul>",
            "<h2>@</h2>",
            "<table><tr><th>A<th>B<tr><td>@<td>end</table>",
        ]),
    ) {
        assert_reads_back(&frame.replace('@', &inline));
    }
}

#[test]
fn formulas_are_saved_as_maths() {
    let html = r"<p>If $a_1&lt;b$ and <math><mi>c</mi><mo>*</mo></math>: $$\frac{|x|}{2}$$";
    assert_eq!(
        markdown(html).trim(),
        "If $a_1< b$ and <math><mi>c</mi><mo>&#42;</mo></math>:\n\n$$\\frac{\\vert x\\vert }{2}$$"
    );
    let saved = crate::exchange::html::write(&parsed(html));
    assert!(saved.contains("<p><math display=\"block\">") && saved.contains("<mfrac>"), "{saved}");
    assert_eq!(meaning(&saved), meaning(html));
}
