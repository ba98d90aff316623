//! Checks the reading of TeX and MathML.

use super::assert_in_proportion;
use crate::{
    model::{Body, FormulaPlacement::Displayed, Script},
    parse::{
        maths::{self, FormulaReader},
        page,
    },
};

pub fn check(bytes: &[u8]) {
    let source = String::from_utf8_lossy(bytes);

    // However broken a formula is, it does not swallow what stands before it.
    let tex = FormulaReader::default().tex(&format!("Ж {source}"), Displayed).text();
    let mathml = FormulaReader::default().mathml(&format!("<mi>Ж</mi>{source}"), Displayed).text();
    for formula in [&tex, &mathml] {
        assert!(formula.contains('Ж'), "{formula:?}");
        assert_in_proportion(formula.len(), bytes);
    }
    assert_eq!(mathml.trim(), mathml);
    let is_invented_control = |c: char| c.is_control() && c != '\n' && !source.contains(c);
    assert!(!tex.contains(is_invented_control), "{tex:?}");

    let sentence = format!("Before {source} after.");
    let text = FormulaReader::default().in_text(&sentence);
    assert!(text.starts_with("Before ") && text.ends_with(" after."), "{text:?}");
    assert!(source.contains(['$', '\\']) || text == sentence, "{text:?}");
    assert_in_proportion(text.len(), bytes);

    // Whatever is laid out has a size that can be drawn.
    let html = format!("<p>$${source}$$<p><math display=block>{source}</math>");
    let blocks = page::display_blocks(&Body { html, ..Body::default() });
    for layout in blocks.iter().filter_map(|block| block.formula()?.layout.get()) {
        assert!(layout.width.is_normal() && layout.height.is_normal(), "{layout:?}");
    }

    for script in [Script::Super, Script::Sub] {
        if let Some(shifted) = maths::script(&source, script) {
            assert!(source.trim().is_empty() || !shifted.trim().is_empty(), "{shifted:?}");
            assert_in_proportion(shifted.len(), bytes);
        }
    }
}
