//! Recognises the elements that hold a formula, and gives displayed formulas blocks of their own.

use dom_query::NodeRef;

use super::attribute;
use crate::model::{
    FormulaPlacement::{self, Displayed, Inline},
    Span, TextRole, unstyled,
};
use crate::parse::maths::{FormulaReader, ReadFormula, Segment};

/// Reads the element as a formula, if it is one.
pub fn read(node: &NodeRef<'_>, name: &str, reader: &mut FormulaReader) -> Option<ReadFormula> {
    let placement = |is_displayed: bool| if is_displayed { Displayed } else { Inline };
    match name {
        "math" | "m:math" | "mml:math" => {
            let is_displayed = &*node.attr_or("display", "") == "block"
                || node.ancestors_it(Some(3)).any(|around| around.has_class("katex-display"));
            Some(reader.mathml(&node.inner_html(), placement(is_displayed)))
        }
        "script" => {
            Some(reader.tex(&node.text(), placement(node.attr_or("type", "").contains("display"))))
        }
        "img" if is_tex_image(&node.attr_or("class", "")) => {
            Some(reader.tex(&attribute(node, "alt")?, Inline))
        }
        "span" | "div" if is_pandoc_tex(node) => {
            Some(reader.tex(&node.text(), placement(node.has_class("display"))))
        }
        _ => None,
    }
}

/// Tells whether an image with this `class` attribute shows the TeX in its `alt`.
fn is_tex_image(classes: &str) -> bool {
    classes
        .split(' ')
        .any(|class| matches!(class, "latex" | "tex") || class.starts_with("mwe-math"))
}

/// Tells whether Pandoc has left the element's TeX for a script. Otherwise it holds HTML.
fn is_pandoc_tex(node: &NodeRef<'_>) -> bool {
    node.has_class("math")
        && (node.has_class("inline") || node.has_class("display"))
        && node.children_it(false).all(|child| child.is_text())
}

/// Reads the TeX in the running text of a paragraph.
pub fn with_maths(spans: Vec<Span>, reader: &mut FormulaReader) -> Vec<Span> {
    let mut read = Vec::new();
    for span in spans {
        if span.style.code || span.formula.is_some() || !span.text.contains(['$', '\\']) {
            read.push(span);
            continue;
        }
        let around = Span { style: span.style, link: span.link.clone(), ..Span::default() };
        for segment in reader.segments(&span.text) {
            match segment {
                Segment::Prose("") => {}
                Segment::Prose(text) => read.push(Span { text: text.to_owned(), ..around.clone() }),
                Segment::Maths(formula) => read.extend(formula.spans(&around)),
            }
        }
    }
    read
}

/// Cuts a paragraph at its displayed formulas. Headings and captions keep theirs in the line.
pub fn split(role: TextRole, spans: Vec<Span>) -> Vec<(TextRole, Vec<Span>)> {
    if role != TextRole::Paragraph || spans.iter().all(|span| span.formula.is_none()) {
        return vec![(role, spans)];
    }
    let runs: Vec<_> = spans.chunk_by(Span::shares_formula_with).collect();
    let is_alone = runs.iter().filter(|run| !is_only_punctuation(run)).count() == 1;
    let mut blocks: Vec<(TextRole, Vec<Span>)> = Vec::new();
    for run in runs {
        match blocks.last_mut() {
            _ if placement(run, is_alone) == Displayed => {
                blocks.push((TextRole::Formula, run.to_vec()));
            }
            Some((TextRole::Paragraph, text)) => text.extend_from_slice(run),
            _ => blocks.push((TextRole::Paragraph, run.to_vec())),
        }
    }
    for (_, text) in &mut blocks {
        trim(text);
    }
    // Punctuation after a formula joins its line, and does not start the next paragraph.
    for at in 1..blocks.len() {
        if let [(TextRole::Formula, formula), (TextRole::Paragraph, next)] =
            &mut blocks[at - 1..=at]
        {
            formula.extend(take_punctuation(next));
        }
    }
    blocks.retain(|(_, text)| !text.is_empty());
    blocks
}

/// Blogs and wikis with formula images display one by leaving it alone in a paragraph.
fn placement(run: &[Span], is_alone: bool) -> FormulaPlacement {
    let Some(formula) = &run[0].formula else { return Inline };
    let asks_for_room = |tex: &String| tex.contains("\\displaystyle") || tex.contains("\\begin{");
    if is_alone && formula.tex.as_ref().is_some_and(asks_for_room) {
        Displayed
    } else {
        formula.placement
    }
}

/// Removes and returns the mark that the text starts with, unless it is part of a word, as in ".5".
fn take_punctuation(text: &mut Vec<Span>) -> Option<Span> {
    let first = text.first_mut().filter(|span| span.formula.is_none() && !span.style.code)?;
    let rest = first.text.strip_prefix(['.', ',', ';', ':', '!', '?']);
    let rest = rest.filter(|rest| rest.chars().next().is_none_or(char::is_whitespace));
    let rest = rest.or_else(|| first.text.strip_prefix(['。', '，', '、', '；']))?;
    let length = first.text.len() - rest.len();
    let mark = Span { text: first.text.drain(..length).collect(), ..first.clone() };
    trim(text);
    Some(mark)
}

fn is_only_punctuation(spans: &[Span]) -> bool {
    spans.iter().all(|span| span.formula.is_none())
        && matches!(unstyled(spans).trim(), "" | "." | "," | ";")
}

fn trim(spans: &mut Vec<Span>) {
    let is_blank = |span: &Span| span.text.trim().is_empty();
    spans.drain(..spans.iter().take_while(|span| is_blank(span)).count());
    while spans.pop_if(|span| is_blank(span)).is_some() {}
    if let Some(first) = spans.first_mut() {
        first.text = first.text.trim_start().to_owned();
    }
    if let Some(last) = spans.last_mut() {
        last.text.truncate(last.text.trim_end().len());
    }
}
