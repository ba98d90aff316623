//! Tests the limits that keep a small page from taking much time or memory.

use super::*;
use crate::model::{Body, Content};

fn body(html: String) -> Body {
    Body { html, base: Some(home()), ..Body::default() }
}

#[test]
fn only_the_first_image_of_a_picture_reads_its_sources() {
    let html = "<picture><source srcset=a.png><img><b>and</b><img></picture>";
    let found = blocks(&body(html.to_owned()));
    assert_eq!(found.iter().filter(|block| block.picture().is_some()).count(), 1);
}

#[test]
fn a_language_is_sought_only_at_the_start_of_a_wrappers_class() {
    let language_after = |other_classes: usize| {
        let html = format!("<div class='{}rust'><pre></pre>", "wide ".repeat(other_classes));
        code::language(&fragment(&html).select("pre").nodes()[0])
    };
    assert_eq!(language_after(20), Some("rs"));
    assert_eq!(language_after(2000), None);
}

#[test]
fn unclosed_inline_elements_are_not_copied_into_every_later_block() {
    let large = format!("<b style='{}'", "a:b;".repeat(20_000));
    let many = (0..100).map(|number| format!("<b id={number}>")).collect::<Vec<_>>().concat();
    let paragraphs = "<p>a</p>".repeat(500);
    for (html, written) in [
        (format!("<p>{large}>a</p>{paragraphs}"), 1),
        (format!("<p>{large}/>a</p>{paragraphs}"), 1),
        (format!("{large}>{}{}", "<div>".repeat(200), "</b>".repeat(200)), 1),
        (format!("<p>{many}a</p>{paragraphs}"), 100),
    ] {
        assert_eq!(fragment(&html).select("b").length(), written);
    }
    // In ordinary numbers they are copied, as a browser does.
    assert_eq!(fragment(&format!("<p><b>a</p>{paragraphs}")).select("b").length(), 501);
}

#[test]
fn repeated_root_tags_do_not_pile_up_attributes() {
    let tags: Vec<_> = (0..1000).map(|number| format!("<html a{number}></html>")).collect();
    assert!(fragment(&tags.concat()).html_root().attrs().len() <= 256);
}

#[test]
fn a_long_link_around_many_blocks_does_not_multiply_without_end() {
    let html = format!("<a href={}>{}", "a".repeat(8000), "<p>Ж".repeat(3000));
    let text = text_with_links(&blocks(&body(html)));
    assert!(text.len() < MAX_ADDRESS_BYTES + 100_000);
    assert_eq!(text.matches('Ж').count(), 3000);
}

#[test]
fn a_long_base_is_not_copied_without_end() {
    let base = home().join(&format!("{}/", "a".repeat(8000))).unwrap();
    let most = MAX_ADDRESS_BYTES / 8000;

    let html = "<a href=b></a>".repeat(3000);
    assert!((1000..=most).contains(&links(html.as_bytes(), None, &base).len()));

    let found = blocks(&Body { base: Some(base), ..body("<embed src=b>".repeat(3000)) });
    let embeds = found.iter().filter(|block| matches!(block.content, Content::Embed(_)));
    assert!((1000..=most).contains(&embeds.count()));
}
