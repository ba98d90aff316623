//! Turns presentation MathML into a line of text.

use super::{FormulaPart, FormulaPartKind, MAX_DEPTH, line, symbols};
use crate::model::Script::{Sub, Super};
use crate::parse::text::single_line;
use crate::parse::xml::{Scanner, Tag, Token};

/// Returns a formula as text. `markup` is what a `<math>` element holds.
pub fn from_mathml(markup: &str) -> String {
    line(&children(markup, 0).concat())
}

/// Returns a row of parts for each child element.
fn children(markup: &str, depth: usize) -> Vec<Vec<FormulaPart>> {
    let mut scanner = Scanner::new(markup);
    let mut rows = Vec::new();
    while let Some(token) = scanner.next() {
        match token {
            Token::Start(tag) if depth < MAX_DEPTH => {
                rows.push(element(&tag, scanner.skip_element(&tag), depth + 1));
            }
            Token::Text(words) | Token::CData(words) if !words.trim().is_empty() => {
                rows.push(vec![FormulaPart::symbol(&single_line(&htmlize::unescape(words)))]);
            }
            _ => {}
        }
    }
    rows
}

fn element(tag: &Tag, inner: &str, depth: usize) -> Vec<FormulaPart> {
    let name = tag.local_name().to_ascii_lowercase();
    if matches!(&*name, "annotation" | "annotation-xml" | "mphantom") {
        return Vec::new();
    }
    let rows = children(inner, depth);
    let part = |index: usize| FormulaPart::group(rows.get(index).cloned().unwrap_or_default());
    let joined = |by: &str| rows.iter().map(|row| line(row)).collect::<Vec<_>>().join(by);
    let has = |name, value| tag.attribute(name).is_some_and(|found| found.starts_with(value));
    vec![match &*name {
        "mfrac" if tag.attribute("linethickness").is_some_and(|width| is_zero(&width)) => {
            FormulaPart::new(joined(" choose "), FormulaPartKind::Operand)
        }
        "mfrac" => FormulaPart::fraction(&part(0), &part(1)),
        "msqrt" => FormulaPart::root("", &FormulaPart::group(rows.concat())),
        "mroot" => FormulaPart::root(&part(1).text, &part(0)),
        "mover" => match symbols::accent(&part(1).text) {
            Some(mark) => part(0).with_accent(mark),
            None => part(0).with_script(&part(1), Super),
        },
        "msup" => part(0).with_script(&part(1), Super),
        "msub" | "munder" => part(0).with_script(&part(1), Sub),
        "msubsup" | "munderover" => part(0).with_script(&part(1), Sub).with_script(&part(2), Super),
        "mfenced" => {
            let fence = |name, usual: &'static str| tag.attribute(name).unwrap_or(usual.into());
            let text = format!("{}{}{}", fence("open", "("), joined(", "), fence("close", ")"));
            FormulaPart::new(text, FormulaPartKind::Operand)
        }
        "mtable" => FormulaPart::new(joined("; "), FormulaPartKind::Operand),
        // An aligned equation has its sign at the start of a cell.
        "mtr" if rows.iter().skip(1).any(|cell| starts_with_relation(cell)) => {
            FormulaPart::group(rows.concat())
        }
        "mtr" => FormulaPart::new(joined(", "), FormulaPartKind::Operand),
        "mspace" => FormulaPart::new(" ", FormulaPartKind::Space),
        "mtext" => {
            let space = || vec![FormulaPart::new(" ", FormulaPartKind::Space)];
            return [space(), rows.concat(), space()].concat();
        }
        "mi" if has("mathvariant", "double") => {
            FormulaPart::symbol(&symbols::double_struck(&joined("")))
        }
        _ => return rows.concat(),
    }]
}

fn is_zero(length: &str) -> bool {
    length.trim_end_matches(char::is_alphabetic).parse() == Ok(0.0)
}

fn starts_with_relation(cell: &[FormulaPart]) -> bool {
    let first = cell.iter().find(|part| !part.text.is_empty());
    first.is_some_and(|part| part.kind == FormulaPartKind::Operator && part.text != "−")
}
