//! Tests that footnotes are known in the markup of each common generator.

use crate::{
    model::{Block, Body, Content, Link},
    parse::{
        block_text,
        page::{blocks, footnote, footnote_marks},
    },
};

fn read(html: &str) -> Vec<Block> {
    blocks(&Body { html: html.to_owned(), base: Some(super::home()), ..Body::default() })
}

/// Returns each mark's label and note, with a bar between the note's paragraphs.
fn notes(html: &str) -> Vec<String> {
    let blocks = read(html);
    let marks = footnote_marks(&blocks);
    let written = marks.iter().map(|mark| {
        let note = footnote(&blocks, &marks, mark).unwrap();
        let paragraphs: Vec<_> = note.blocks.iter().map(block_text).collect();
        format!("{}: {}", mark.label, paragraphs.join(" | "))
    });
    written.collect()
}

/// Each case is a generator, its mark, its note, and what stands before and after its notes.
/// `{n}` is the note's number and `{text}` its paragraphs.
const GENERATORS: &[[&str; 5]] = &[
    [
        "Pandoc",
        "<a href=#fn{n} class=footnote-ref id=fnref{n} role=doc-noteref><sup>{n}</sup></a>",
        "<li id=fn{n}><p>{text}<a href=#fnref{n} class=footnote-back>↩︎</a></p></li>",
        "<section class=footnotes role=doc-endnotes><hr><ol>",
        "</ol></section>",
    ],
    [
        "goldmark and kramdown",
        "<sup id=fnref:{n}><a href=#fn:{n} class=footnote-ref>{n}</a></sup>",
        "<li id=fn:{n}>\n<p>{text}&#160;<a href=#fnref:{n}>&#x21a9;&#xfe0e;</a></p>\n</li>",
        "<div class=footnotes><ol>",
        "</ol></div>",
    ],
    [
        "Substack",
        "<a class=footnote-anchor id=footnote-anchor-{n} href=#footnote-{n}>{n}</a>",
        "<div class=footnote><a id=footnote-{n} href=#footnote-anchor-{n} class=footnote-number>{n}</a>\
         <div class=footnote-content><p>{text}</p></div></div>",
        "",
        "",
    ],
    [
        "Substack without classes",
        "<a id=footnote-anchor-{n} href=https://a.example/blog/post#footnote-{n}>{n}</a>",
        "<div><a id=footnote-{n} href=#footnote-anchor-{n}>{n}</a><div><p>{text}</p></div></div>",
        "",
        "",
    ],
    [
        "kramdown through FreshRSS",
        "<sup data-sanitized-id=fnref:{n}><a href=https://a.example/blog/post#fn:{n}>{n}</a></sup>",
        "<li data-sanitized-id=fn:{n}><p>{text} <a href=#fnref:{n}>↩</a></p></li>",
        "<div data-sanitized-class=footnotes><ol>",
        "</ol></div>",
    ],
    [
        "WordPress",
        "<sup class=fn><a href=#c0de-{n} id=c0de-{n}-link>{n}</a></sup>",
        "<li id=c0de-{n}>{text} <a href=#c0de-{n}-link aria-label=Back>↩︎</a></li>",
        "<ol class=wp-block-footnotes>",
        "</ol>",
    ],
    [
        "Ghost",
        "<sup class=footnote-ref><a href=#fn{n} id=fnref{n}>[{n}]</a></sup>",
        "<li id=fn{n} class=footnote-item><p>{text} <a href=#fnref{n}>↩︎</a></p></li>",
        "<hr class=footnotes-sep><section class=footnotes><ol>",
        "</ol></section>",
    ],
    [
        "MediaWiki",
        "<sup id=cite_ref-{n} class=reference><a href=#cite_note-{n}><span>[</span>{n}<span>]</span></a></sup>",
        "<li id=cite_note-{n}><span class=mw-cite-backlink>^ <a href=#cite_ref-{n}><sup><i>a</i></sup></a></span> \
         <span class=reference-text>{text}</span></li>",
        "<h2>References</h2><ol class=references>",
        "</ol>",
    ],
    [
        "Daring Fireball, whose way back may name nothing",
        "<sup><a href=#fn{n}-2031-04-02>{n}</a></sup>",
        "<li id=fn{n}-2031-04-02><p>{text}&nbsp;<a href=#fnr{n}-2031-04-02>&#x21A9;&#xFE0E;</a></p></li>",
        "<div class=footnotes><hr><ol>",
        "</ol></div>",
    ],
    [
        "Sphinx",
        "<a class='footnote-reference brackets' href=#f{n} id=id{n}><span>[</span>{n}<span>]</span></a>",
        "<aside class='footnote brackets' id=f{n} role=note><span class=label><span>[</span>\
         <a role=doc-backlink href=#id{n}>{n}</a><span>]</span></span><p>{text}</p></aside>",
        "<aside class=footnote-list>",
        "</aside>",
    ],
    [
        "Sphinx with a list of definitions",
        "<a class='footnote-reference brackets' href=#f{n} id=id{n}>{n}</a>",
        "<dt class=label id=f{n}><span class=brackets><a href=#id{n}>{n}</a></span></dt><dd><p>{text}</p></dd>",
        "<dl class='footnote brackets'>",
        "</dl>",
    ],
    [
        "Word",
        "<a href=#_ftn{n} name=_ftnref{n}><span class=MsoFootnoteReference>[{n}]</span></a>",
        "<div id=ftn{n}>\n<p class=MsoFootnoteText><a href=#_ftnref{n} name=_ftn{n}><span>[{n}]</span></a> {text}</p></div>",
        "<div><br clear=all><hr>",
        "</div>",
    ],
    [
        "Google Docs",
        "<sup><a href=#ftnt{n} id=ftnt_ref{n}>[{n}]</a></sup>",
        "<div><p class=c2><a href=#ftnt_ref{n} id=ftnt{n}>[{n}]</a><span>&nbsp;</span>{text}</p></div>",
        "<hr>",
        "",
    ],
    [
        "by hand",
        " [<a href=#f{n}n>{n}</a>]",
        "<p>[<a name=f{n}n>{n}</a>] {text}",
        "<h3>Notes</h3>",
        "<hr>",
    ],
];

#[test]
fn each_generator_s_notes_come_whole_and_without_their_number_and_arrow() {
    for [generator, mark, note, before, after] in GENERATORS {
        let mark = |number| mark.replace("{n}", number);
        let note = |number, text| note.replace("{n}", number).replace("{text}", text);
        let html = format!(
            "<p>Eels{} cross fields{} at night.</p>{before}{}{}{after}<p>Subscribe!",
            mark("1"),
            mark("2"),
            note("1", "Only <i>some</i>."),
            note("2", "Wet ones.<br><br>Mostly in autumn."),
        );
        let text = block_text(&read(&html)[0]).replace(['[', ']', ' '], "");
        assert_eq!(text, "Eels1crossfields2atnight.", "{generator}");
        assert_eq!(
            notes(&html),
            ["1: Only some.", "2: Wet ones. | Mostly in autumn."],
            "{generator}"
        );
    }
}

#[test]
fn notes_that_share_a_paragraph_or_a_table_are_told_apart() {
    let text = "<p>Eels<a href=#a>[1]</a> and elvers<a href=#b>[2]</a>";
    for list in [
        "<p><a name=a></a>[1] Old.<br><a name=b></a>[2] Young.",
        "<table><tr id=a><td>[1]<td>Old.<tr id=b><td>[2]<td>Young.</table>",
        "<p id=a><sup>1</sup>Old.<p id=b>2. Young.<p>[3] Nothing refers to this.",
    ] {
        assert_eq!(notes(&format!("{text}{list}")), ["1: Old.", "2: Young."], "{list}");
    }
    assert_eq!(notes("<p>Eels<a href=#s>*</a><p id=s>*Not congers."), ["*: Not congers."]);
}

#[test]
fn other_links_within_an_article_are_no_marks() {
    let html = "<p><a href=#h>Habits</a>, section <a href=#h>2</a>, step <a href=#s>1</a>,
        <a href=#p>[more]</a>, figure <a href=#f>3</a><h2 id=h>2 Habits</h2><ol><li id=s>Wait</ol>
        <p id=p>They hide.<figure id=f><img src=eel.png></figure>";
    assert_eq!(notes(html), [""; 0]);
}

#[test]
fn a_note_keeps_its_links_lists_and_marks() {
    let blocks = read(
        "<p>Eels<sup><a href=#a>1</a></sup><div class=footnotes><ol>
         <li id=a><p>1 in 10, says <a href=/survey>a survey</a><sup><a href=#b>2</a></sup><ul><li>Rivers</ul>
         <li id=b>Of anglers.</ol></div>",
    );
    let marks = footnote_marks(&blocks);
    let note = footnote(&blocks, &marks, &marks[0]).unwrap();
    let Content::Text(_, spans) = &note.blocks[0].content else { panic!("{note:?}") };
    assert_eq!(spans[0].text, "1 in 10, says ");
    assert!(matches!(spans[1].link, Some(Link::Away(_))));
    assert_eq!(spans[2].link, Some(Link::Anchor(marks[1].link.target)));
    assert_eq!(note.blocks.iter().map(|block| block.within.len()).collect::<Vec<_>>(), [0, 2]);
}
