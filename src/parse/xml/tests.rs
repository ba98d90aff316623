//! Tests the decoding, scanning and repair of XML.

use quick_xml::events::Event;

use super::*;

#[test]
fn the_encoding_comes_from_the_mark_then_the_header_then_the_declaration() {
    let declared = b"<?xml version='1.0' encoding = 'ISO-8859-2'?><a>\xe8</a>";
    assert!(decode_xml(declared, None).contains('č'));
    assert!(decode_xml(declared, Some("latin1")).contains('è'));
    assert!(decode_xml(declared, Some("no-such-charset")).contains('č'));
    assert!(decode_xml(&[b"<b>Warning</b>\n", &declared[..]].concat(), None).contains('č'));
    assert_eq!(decode_xml("\u{feff}è".as_bytes(), Some("latin1")), "è");
    assert_eq!(decode_xml(b"\xe8", None), "\u{fffd}");
}

#[test]
fn a_declaration_that_cannot_be_true_is_ignored() {
    for text in ["<?xml encoding='utf-16'?>è", r#"{"a":"<?xml encoding='latin1'?>è"}"#] {
        assert_eq!(decode_xml(text.as_bytes(), None), text);
    }
}

#[test]
fn entities_are_decoded_once_and_only_with_a_semicolon() {
    assert_eq!(unescape("&amp;lt; &eacute;&#233;&#xE9;&#146;&apos;"), "&lt; ééé’'");
    assert_eq!(unescape("?a=1&copy=2 & &notanentity; &#; &"), "?a=1&copy=2 & &notanentity; &#; &");
    assert_eq!(unescape("a&#8;&#x1b;b"), "ab");
}

#[test]
fn repair_mends_attributes_and_text() {
    for (broken, mended) in [
        (
            "<a b='x & y' c=d e>1 < 2&nbsp;</a>",
            "<a b=\"x &amp; y\" c=\"d\" e=\"\">1 &lt; 2\u{a0}</a>",
        ),
        ("<a b=\"<i>x</i> > y\"/>", "<a b=\"&lt;i&gt;x&lt;/i&gt; &gt; y\"/>"),
        ("<br/><b>Notice</b>\n<?xml version='1.0'?><a>\u{8}</a><p>cached</p>", "<a></a>"),
        (r#"<a b="A "B" C" d="e" f g="h="/>"#, r#"<a b="A &quot;B&quot; C" d="e" f="" g="h="/>"#),
        ("<a><a><!-- <a> --></a><![CDATA[<]]></a>", "<a><a></a>&lt;</a>"),
        ("<a><b c=\"open/><b c=\"d\"/></a>", "<a><b c=\"open\"/><b c=\"d\"/></a>"),
        ("<!DOCTYPE a [<!ENTITY e SYSTEM 'e.txt'>]><a>&e;</a>", "<a>&amp;e;</a>"),
    ] {
        assert_eq!(repair_xml(broken), mended);
    }
}

#[test]
fn an_endless_name_is_text() {
    let tag = format!("<{}>", "a".repeat(257));
    assert_eq!(Scanner::new(&tag).next(), Some(Token::Text(&tag)));
}

#[test]
fn whatever_is_repaired_can_be_read_and_needs_no_more_repair() {
    let parts: Vec<_> =
        "<a|<c|</a>|</c>|>|/>| b=|\"|'|&|&amp;|&é;|&#0;|<|<!--|-->|<![CDATA[|]]>|<?|é| |\u{1}"
            .split('|')
            .collect();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let broken: String = (0..24).map(|_| parts[random.usize(..parts.len())]).collect();
        let mended = repair_xml(&broken);
        assert_eq!(repair_xml(&mended), mended, "{broken}");
        let mut reader = quick_xml::Reader::from_str(&mended);
        reader.config_mut().check_end_names = false;
        reader.config_mut().allow_unmatched_ends = true;
        while reader.read_event().expect(&broken) != Event::Eof {}
    }
}
