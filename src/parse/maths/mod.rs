//! Writes formulas as one line of text that keeps their meaning, such as `(a + 1)/2 = x²`.

mod mathml;
mod script;
mod symbols;
#[cfg(test)]
mod tests;
mod tex;

use std::iter::once;

use unicode_normalization::char::is_combining_mark;

use crate::model::Script;
pub use mathml::from_mathml;
pub use script::script;
pub use tex::{from_tex, in_text};

/// Formulas nested deeper than this are read as a flat row, which bounds the recursion.
const MAX_DEPTH: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum FormulaPartKind {
    Operand,
    /// A fraction, which needs brackets beside another operand.
    Fraction,
    /// A part such as `sin`, `∑` or `√2`, which needs a space before the next operand.
    Function,
    Operator,
    Opening,
    Closing,
    Separator,
    Space,
}

/// One member of a formula's row.
#[derive(Debug, Clone)]
struct FormulaPart {
    text: String,
    kind: FormulaPartKind,
}

impl FormulaPart {
    fn new(text: impl Into<String>, kind: FormulaPartKind) -> Self {
        Self { text: text.into(), kind }
    }

    /// Makes a part of a letter, number or sign, and tells its kind from its characters.
    fn symbol(text: &str) -> Self {
        let is_in = |signs: &str| text.chars().count() == 1 && signs.contains(text);
        match text {
            "-" => Self::new("−", FormulaPartKind::Operator),
            "'" => Self::new("′", FormulaPartKind::Closing),
            // These are the invisible signs for applying a function, multiplying and adding.
            _ if text.is_empty() || is_in("\u{2061}\u{2062}\u{2063}\u{2064}") => {
                Self::new("", FormulaPartKind::Space)
            }
            _ if is_in(symbols::OPERATORS) => Self::new(text, FormulaPartKind::Operator),
            _ if is_in("([{⟨⌊⌈") => Self::new(text, FormulaPartKind::Opening),
            _ if is_in(")]}⟩⌋⌉!.′|/") => Self::new(text, FormulaPartKind::Closing),
            _ if is_in(",;:") => Self::new(text, FormulaPartKind::Separator),
            _ if is_in("∑∏∫∬∮⋃⋂") || symbols::is_function(text) => {
                Self::new(text, FormulaPartKind::Function)
            }
            _ => Self::new(text, FormulaPartKind::Operand),
        }
    }

    /// Makes one part of a whole row, so that it can be a member of another row.
    fn group(mut parts: Vec<Self>) -> Self {
        if parts.len() == 1 {
            parts.remove(0)
        } else {
            Self::new(line(&parts), FormulaPartKind::Operand)
        }
    }

    fn fraction(above: &Self, below: &Self) -> Self {
        let is_product = |c: char| c.is_alphanumeric() || "√∂.′!".contains(c);
        let above = if above.text.chars().all(is_product) {
            above.text.clone()
        } else {
            bracketed(&above.text)
        };
        let is_differential =
            below.text.starts_with(['d', '∂', '√']) && is_single(without_first_char(&below.text));
        let below = if is_differential { below.text.clone() } else { bracketed(&below.text) };
        Self::new(format!("{above}/{below}"), FormulaPartKind::Fraction)
    }

    fn root(degree: &str, of: &Self) -> Self {
        let sign = match degree {
            "" | "2" => "√".to_owned(),
            "3" => "∛".to_owned(),
            degree => script::shifted(degree, Script::Super) + "√",
        };
        Self::new(sign + &bracketed(&of.text), FormulaPartKind::Function)
    }

    fn with_script(self, words: &Self, script: Script) -> Self {
        let is_compound = self.kind == FormulaPartKind::Fraction
            || self.text.starts_with(['√', '∛'])
            || self.kind == FormulaPartKind::Operand && self.text.contains([' ', '−', '/']);
        let mut text = if is_compound { bracketed(&self.text) } else { self.text };
        text += &script::shifted(&words.text, script);
        let kind = match self.kind {
            // In `a_b c` only the space shows where the index ends, and a function gets that space.
            FormulaPartKind::Operand | FormulaPartKind::Closing | FormulaPartKind::Fraction
                if script::is_open(&text) =>
            {
                FormulaPartKind::Function
            }
            FormulaPartKind::Fraction | FormulaPartKind::Space => FormulaPartKind::Operand,
            kind => kind,
        };
        Self { text, kind }
    }

    /// Puts the combining character `mark` on the part.
    fn with_accent(self, mark: char) -> Self {
        let is_line = matches!(mark, '\u{305}' | '\u{332}');
        let text = if is_line {
            self.text
                .chars()
                .filter(|c| *c != mark)
                .flat_map(|c| once(c).chain((!is_combining_mark(c)).then_some(mark)))
                .collect()
        } else {
            format!("{}{mark}", bracketed(&self.text))
        };
        Self::new(text, FormulaPartKind::Operand)
    }
}

fn without_first_char(text: &str) -> &str {
    text.char_indices().nth(1).map_or("", |(at, _)| &text[at..])
}

/// Tells whether `text` is one number or letter, perhaps with a power or an index.
fn is_single(text: &str) -> bool {
    let base = text.trim_end_matches(script::is_shifted);
    base.chars().count() <= 1 || base.chars().all(|c| c.is_ascii_digit() || c == '.')
}

/// Puts `text` in brackets, unless it is plainly one thing already.
fn bracketed(text: &str) -> String {
    let mut depth = 0;
    let base = text.trim_end_matches(script::is_shifted);
    let closes_at = base.char_indices().find(|(_, c)| {
        depth += i32::from("([{".contains(*c)) - i32::from(")]}".contains(*c));
        depth <= 0
    });
    let is_bracketed = closes_at.is_some_and(|(at, _)| at > 0 && at + 1 == base.len());
    if is_single(text) || is_bracketed { text.to_owned() } else { format!("({text})") }
}

/// Writes a row, with the spaces and brackets that its members need.
fn line(parts: &[FormulaPart]) -> String {
    use FormulaPartKind::{
        Closing, Fraction, Function, Opening, Operand, Operator, Separator, Space,
    };
    let parts: Vec<_> = parts.iter().filter(|part| !part.text.is_empty()).collect();
    let mut out = String::new();
    let space = |out: &mut String| {
        if !out.is_empty() && !out.ends_with([' ', '\n']) {
            out.push(' ');
        }
    };
    for (index, part) in parts.iter().enumerate() {
        let before = parts[..index].last().map(|part| part.kind);
        let after = parts.get(index + 1).map(|part| part.kind);
        let follows_operand = matches!(before, Some(Operand | Closing | Fraction));
        match part.kind {
            Fraction
                if follows_operand
                    || matches!(after, Some(Operand | Fraction | Function | Opening)) =>
            {
                out.extend(["(", &part.text, ")"]);
            }
            Operator
                if matches!(before, None | Some(Operator | Opening | Separator))
                    && "+−±".contains(&part.text) =>
            {
                out += &part.text;
            }
            Operator => {
                space(&mut out);
                out.extend([&part.text, " "]);
            }
            Function => {
                if follows_operand
                    && symbols::is_function(
                        part.text.trim_end_matches(|c: char| !c.is_ascii_alphabetic()),
                    )
                {
                    space(&mut out);
                }
                out += &part.text;
                if matches!(after, Some(Operand | Fraction | Function)) {
                    out.push(' ');
                }
            }
            Separator => out.extend([&part.text, " "]),
            Space if part.text == "\n" => {
                out.truncate(out.trim_end().len());
                out.push('\n');
            }
            Space => space(&mut out),
            Operand | Fraction | Opening | Closing => {
                out += if out.ends_with(' ') { part.text.trim_start() } else { &part.text };
            }
        }
    }
    out.trim().to_owned()
}
