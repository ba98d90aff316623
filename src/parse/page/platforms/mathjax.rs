//! Turns the formulas that MathJax has drawn back into MathML. Its drawings name each part of the
//! formula, and the character of each glyph.

use dom_query::NodeRef;
use unicode_normalization::UnicodeNormalization;

use super::editing::{add, add_text, element, reset};
use crate::parse::maths::TOKENS;

/// Parts of a formula that are nested deeper than this are left out, which bounds the recursion.
const MAX_DEPTH: usize = 64;
#[rustfmt::skip]
const LAYOUTS: [&str; 15] = [
    "mfrac", "msqrt", "mroot", "msub", "msup", "msubsup", "munder", "mover", "munderover", "mtable",
    "mtr", "mtd", "mspace", "mphantom", "mrow",
];
const OTHER_GROUPS: [&str; 5] = ["texatom", "mstyle", "mpadded", "menclose", "semantics"];
/// MathJax 2 puts elements with these classes before the script that holds a formula's TeX.
#[rustfmt::skip]
const COPIES: [&str; 7] = [
    "MathJax_Preview", "MathJax", "MathJax_Display", "MathJax_SVG", "MathJax_SVG_Display",
    "MathJax_CHTML", "MJXc-display",
];

pub fn rewrite(node: &NodeRef<'_>, name: &str) {
    if !matches!(name, "mjx-container" | "svg") {
        return;
    }
    if name == "mjx-container"
        && let Some(formula) = element(node, "math")
    {
        formula.remove_from_parent();
        reset(node, "span");
        return node.append_child(&formula);
    }
    let is_formula = |inner: &NodeRef<'_>| {
        inner.has_name("mjx-math") || &*inner.attr_or("data-mml-node", "") == "math"
    };
    // A diagram may have formulas as its labels, so a bare drawing must be the size of text.
    if name == "svg" && !node.attr_or("height", "").ends_with("ex") {
        return;
    }
    let Some(drawn) = node.descendants_it().find(is_formula) else { return };
    let is_display = &*node.attr_or("display", "") == "true";
    drawn.remove_from_parent();
    let formula = node.tree.new_element("math");
    if is_display {
        formula.set_attr("display", "block");
    }
    for part in parts(&drawn) {
        add_part(&formula, &part, 0);
    }
    node.replace_with(&formula);
}

pub fn remove_copy(node: &NodeRef<'_>, class: &str) {
    if !COPIES.contains(&class) {
        return;
    }
    let following =
        std::iter::successors(node.next_element_sibling(), NodeRef::next_element_sibling);
    let is_tex = |next: NodeRef<'_>| next.attr_or("type", "").starts_with("math/tex");
    if following.take(2).any(is_tex) {
        node.remove_from_parent();
    }
}

/// Returns the name of the MathML element that the node draws, unless it only places others.
fn kind(node: &NodeRef<'_>) -> Option<&'static str> {
    let stated = node.attr("data-mml-node");
    let name = stated.clone().or_else(|| node.node_name())?;
    let name = if stated.is_some() { &*name } else { name.strip_prefix("mjx-")? };
    let known = TOKENS.into_iter().chain(LAYOUTS).find(|known| *known == name);
    known.or_else(|| (stated.is_some() || OTHER_GROUPS.contains(&name)).then_some("mrow"))
}

/// Lists the nearest nodes inside `node` that each draw a MathML element.
fn parts<'a>(node: &NodeRef<'a>) -> Vec<NodeRef<'a>> {
    let mut found = Vec::new();
    let mut waiting: Vec<_> = node.children_it(true).collect();
    while let Some(next) = waiting.pop() {
        if kind(&next).is_some() {
            found.push(next);
        } else {
            waiting.extend(next.children_it(true));
        }
    }
    found
}

fn add_part(parent: &NodeRef<'_>, drawn: &NodeRef<'_>, depth: usize) {
    let Some(kind) = kind(drawn).filter(|_| depth < MAX_DEPTH) else { return };
    let made = add(parent, kind, &[]);
    if TOKENS.contains(&kind) {
        return add_text(&made, &characters(drawn));
    }
    let is_svg = drawn.has_attr("data-mml-node");
    if kind == "mfrac" && is_svg && !drawn.children_it(false).any(|line| line.has_name("rect")) {
        made.set_attr("linethickness", "0");
    }
    for part in parts_in_order(drawn, kind) {
        add_part(&made, &part, depth + 1);
    }
}

/// Lists a node's parts in the order that MathML has them, which is not that of drawing.
fn parts_in_order<'a>(drawn: &NodeRef<'a>, kind_of_drawn: &str) -> Vec<NodeRef<'a>> {
    let mut parts = parts(drawn);
    let is_svg = drawn.has_attr("data-mml-node");
    if matches!(kind_of_drawn, "msqrt" | "mroot") {
        parts.retain(|part| kind(part) != Some("mo") || characters(part) != "√");
    }
    let starts_above = drawn.first_element_child().is_some_and(|first| first.has_name("mjx-over"));
    match (kind_of_drawn, &parts[..]) {
        ("msubsup" | "munderover", [_, first, second])
            if is_svg && height(first) > height(second) =>
        {
            parts.swap(1, 2);
        }
        (_, [_, _, ..]) if starts_above => parts.rotate_left(1),
        ("msubsup" | "munderover", [_, _, _]) if !is_svg => parts.swap(1, 2),
        ("mroot", [_, _]) if !is_svg => parts.swap(0, 1),
        _ => {}
    }
    parts
}

/// Returns how far above the baseline a part of an SVG drawing is placed.
fn height(part: &NodeRef<'_>) -> Option<f32> {
    let transform = part.attr("transform")?;
    let (_, offset) = transform.split_once("translate(")?;
    let mut numbers = offset.split([',', ' ', ')']).filter(|number| !number.is_empty());
    numbers.nth(1)?.parse().ok()
}

fn characters(token: &NodeRef<'_>) -> String {
    let mut text = String::new();
    for node in token.descendants_it() {
        if node.is_text() {
            text += node.text().trim();
        } else if let Some(character) = glyph(&node) {
            text.push(character);
        }
    }
    let is_stretched = token.descendants_it().any(|inner| inner.has_name("svg"));
    match text.chars().find_map(whole_sign) {
        Some(sign) => sign.to_string(),
        None if is_stretched => text.chars().take(1).collect(),
        None => text.chars().filter_map(upright).collect(),
    }
}

fn glyph(node: &NodeRef<'_>) -> Option<char> {
    let stated = node.attr("data-c").or_else(|| node.class())?;
    let code = if node.has_attr("data-c") {
        &*stated
    } else {
        stated.split(' ').find_map(|class| class.strip_prefix("mjx-c"))?
    };
    char::from_u32(u32::from_str_radix(code, 16).ok()?)
}

/// Returns the plain letter for an italic one, since MathML slants its variables by itself.
fn upright(letter: char) -> Option<char> {
    let is_italic = matches!(letter, 'ℎ' | '\u{1d434}'..='\u{1d467}' | '\u{1d6e2}'..='\u{1d71b}');
    if is_italic { std::iter::once(letter).nfkc().next() } else { Some(letter) }
}

/// Returns the tall bracket or root sign that this character is a piece of.
fn whole_sign(piece: char) -> Option<char> {
    Some(match piece {
        '⎛'..='⎝' => '(',
        '⎞'..='⎠' => ')',
        '⎡'..='⎣' => '[',
        '⎤'..='⎦' => ']',
        '⎧'..='⎩' => '{',
        '⎫'..='⎭' => '}',
        '⎷' => '√',
        _ => return None,
    })
}
