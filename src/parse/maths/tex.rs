//! Turns the common commands of TeX into text. An unknown command is shown as it was written.

use std::borrow::Cow;

use super::{FormulaPart, FormulaPartKind, MAX_DEPTH, line, symbols};
use crate::model::Script;

const LONGEST_FORMULA: usize = 4000;
/// One base takes at most this many powers and indexes, because each of them reads the base again.
/// TeX itself allows two.
const MAX_SCRIPTS: usize = 4;
/// Each entry has what opens a formula in a text, what closes it, and whether the opening can mean
/// nothing else.
const DELIMITERS: [(&str, &str, bool); 9] = [
    ("\\(", "\\)", true),
    ("\\[", "\\]", false),
    ("\\begin{equation}", "\\end{equation}", true),
    ("\\begin{equation*}", "\\end{equation*}", true),
    ("\\begin{align}", "\\end{align}", true),
    ("\\begin{align*}", "\\end{align*}", true),
    ("$latex ", "$", true),
    ("$$", "$$", false),
    ("$", "$", false),
];

/// Returns `text` with its TeX formulas turned into text. Prices and shell variables stay as they
/// are.
pub fn in_text(text: &str) -> Cow<'_, str> {
    let mut out = String::new();
    let mut copied = 0;
    for at in memchr::memchr2_iter(b'$', b'\\', text.as_bytes()) {
        if at >= copied
            && !text[..at].ends_with('\\')
            && let Some((source, length)) = formula_at(&text[at..])
        {
            out.extend([&text[copied..at], &from_tex(source)]);
            copied = at + length;
        }
    }
    if copied == 0 { text.into() } else { (out + &text[copied..]).into() }
}

/// Returns the source of the formula that `text` starts with, and its length with delimiters.
fn formula_at(text: &str) -> Option<(&str, usize)> {
    let (open, close, is_sure) =
        DELIMITERS.into_iter().find(|(open, ..)| text.starts_with(open))?;
    let rest = &text[open.len()..];
    // The search ends at the next opening, so that a text full of openings takes linear time.
    let reach = rest.find(open).map_or(rest.len(), |next| next + open.len());
    let source = &rest[..rest[..reach].find(close).filter(|end| *end <= LONGEST_FORMULA)?];
    let has_signs = source.contains(['\\', '^', '_', '=', '<', '>', '+']);
    let has_word = source.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 3);
    let is_short = source.contains(char::is_alphabetic) && !has_word && source.len() <= 12;
    let is_maths = match open {
        "$" => {
            let next = rest[source.len() + 1..].chars().next().unwrap_or(' ');
            let is_plain = source.contains(['\\', '^']) || source.len() == 1;
            let is_price = source.starts_with(|c: char| c.is_ascii_digit())
                && (source.ends_with(char::is_uppercase)
                    || source.contains(' ') && !source.contains('='));
            source.trim() == source
                && !source.ends_with(['\\', '/', ':', '-', '=', '('])
                && !next.is_ascii_digit()
                && !source.is_empty()
                && (is_plain || !next.is_alphabetic() && !is_price && (has_signs || is_short))
        }
        _ => is_sure || has_signs || is_short,
    };
    is_maths.then_some((source, open.len() + source.len() + close.len()))
}

pub fn from_tex(source: &str) -> String {
    if source.len() > LONGEST_FORMULA {
        return source.to_owned();
    }
    let mut reader = TexReader { rest: source, depth: 0, in_matrix: false };
    let mut parts = Vec::new();
    while !reader.rest.is_empty() {
        parts.extend(reader.row('}'));
    }
    line(&parts)
}

struct TexReader<'a> {
    rest: &'a str,
    depth: usize,
    in_matrix: bool,
}

impl<'a> TexReader<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn eat(&mut self, sign: char) -> bool {
        let Some(after) = self.rest.trim_start().strip_prefix(sign) else { return false };
        self.rest = after;
        true
    }

    /// Reads a row of parts, up to and past the character `end`.
    fn row(&mut self, end: char) -> Vec<FormulaPart> {
        let mut parts: Vec<FormulaPart> = Vec::new();
        let mut numerator = None;
        let mut scripts_on_last = 0;
        while !self.rest.trim_start().is_empty() && !self.eat(end) {
            let signs = [('^', Script::Super), ('_', Script::Sub)];
            if let Some((_, script)) = signs.into_iter().find(|(sign, _)| self.eat(*sign)) {
                if scripts_on_last == MAX_SCRIPTS {
                    parts.push(FormulaPart::symbol(""));
                    scripts_on_last = 0;
                }
                scripts_on_last += 1;
                let base = parts.pop().unwrap_or_else(|| FormulaPart::symbol(""));
                parts.push(base.with_script(&self.argument(), script));
                continue;
            }
            match self.next() {
                Some(part) if part.text == "\\over" && numerator.is_none() => {
                    numerator = Some(std::mem::take(&mut parts));
                }
                // Digits are joined into numbers here, because an argument without braces takes
                // only one digit.
                Some(part) => match parts.last_mut() {
                    Some(last) if is_number(&last.text) && is_number(&part.text) => {
                        last.text += &part.text;
                    }
                    _ => {
                        parts.push(part);
                        scripts_on_last = 0;
                    }
                },
                None => {}
            }
        }
        self.rest = if self.rest.trim_start().is_empty() { "" } else { self.rest };
        match numerator {
            Some(above) => {
                vec![FormulaPart::fraction(&FormulaPart::group(above), &FormulaPart::group(parts))]
            }
            None => parts,
        }
    }

    fn argument(&mut self) -> FormulaPart {
        self.next().unwrap_or_else(|| FormulaPart::symbol(""))
    }

    /// Returns what the next pair of braces holds, without reading it as TeX.
    fn words(&mut self) -> &'a str {
        if !self.eat('{') {
            return "";
        }
        let words = self.take(self.rest.find('}').unwrap_or(self.rest.len()));
        self.eat('}');
        words
    }

    /// Reads the next part. Returns `None` for one that shows nothing.
    fn next(&mut self) -> Option<FormulaPart> {
        self.rest = self.rest.trim_start();
        let sign = self.take(self.rest.chars().next()?.len_utf8());
        self.depth += 1;
        let part = match sign {
            _ if self.depth > MAX_DEPTH => Some(FormulaPart::symbol(sign)),
            "{" => Some(FormulaPart::group(self.row('}'))),
            "\\" => self.command(),
            "&" => self.in_matrix.then(|| FormulaPart::symbol(",")),
            "~" => Some(FormulaPart::new(" ", FormulaPartKind::Space)),
            _ => Some(FormulaPart::symbol(sign)),
        };
        self.depth -= 1;
        part
    }

    fn command(&mut self) -> Option<FormulaPart> {
        let letters = self.rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(self.rest.len());
        let name = self.take(letters.max(self.rest.chars().next()?.len_utf8()));
        Some(match name {
            "frac" | "dfrac" | "tfrac" | "cfrac" => {
                FormulaPart::fraction(&self.argument(), &self.argument())
            }
            "binom" | "dbinom" | "tbinom" => {
                let text = format!("({} choose {})", self.argument().text, self.argument().text);
                FormulaPart::new(text, FormulaPartKind::Operand)
            }
            "sqrt" => {
                let degree = if self.eat('[') { line(&self.row(']')) } else { String::new() };
                FormulaPart::root(&degree, &self.argument())
            }
            "text" | "textrm" | "textit" | "textbf" | "texttt" | "mbox" => {
                FormulaPart::new(self.words(), FormulaPartKind::Operand)
            }
            "operatorname" => {
                self.eat('*');
                FormulaPart::new(self.words(), FormulaPartKind::Function)
            }
            "mathbb" => FormulaPart::symbol(&symbols::double_struck(&self.argument().text)),
            "mathrm" | "mathbf" | "mathit" | "mathsf" | "mathtt" | "mathcal" | "mathscr"
            | "mathfrak" | "boldsymbol" | "bm" | "boxed" | "underbrace" | "overbrace" => {
                self.argument()
            }
            "pmod" => FormulaPart::new(
                format!(" (mod {})", self.argument().text),
                FormulaPartKind::Closing,
            ),
            "not" => FormulaPart::new(self.argument().text + "\u{338}", FormulaPartKind::Operator),
            "begin" | "end" => return self.environment(name == "begin"),
            "left" | "right" => {
                self.eat('.');
                return None;
            }
            "label" | "tag" | "color" | "textcolor" | "hspace" | "phantom" => {
                self.words();
                return None;
            }
            "displaystyle" | "textstyle" | "limits" | "nolimits" | "nonumber" | "big" | "Big"
            | "bigg" | "Bigg" | "bigl" | "bigr" | "Bigl" | "Bigr" | "middle" | "rm" | "bf"
            | "!" => return None,
            "\\" if self.in_matrix => FormulaPart::symbol(";"),
            "\\" => FormulaPart::new("\n", FormulaPartKind::Space),
            "," | ";" | ":" | " " | "\n" | "quad" | "qquad" => {
                FormulaPart::new(" ", FormulaPartKind::Space)
            }
            "{" | "}" | "%" | "$" | "&" | "#" | "_" => FormulaPart::symbol(name),
            _ if symbols::is_function(name) => FormulaPart::symbol(name),
            _ => match (symbols::named(name), symbols::accent(name)) {
                (Some(symbol), _) => FormulaPart::symbol(symbol),
                (_, Some(mark)) => self.argument().with_accent(mark),
                _ if self.rest.starts_with('{') && name != "over" => FormulaPart::new(
                    format!("\\{name}{{{}}}", self.argument().text),
                    FormulaPartKind::Operand,
                ),
                _ => FormulaPart::new(format!("\\{name}"), FormulaPartKind::Function),
            },
        })
    }

    /// Reads the start or end of an environment. A matrix or a list of cases goes on one line, with
    /// semicolons between its rows.
    fn environment(&mut self, begins: bool) -> Option<FormulaPart> {
        let name = self.words();
        let [open, close] = match name {
            "pmatrix" => ["(", ")"],
            "bmatrix" => ["[", "]"],
            "vmatrix" => ["|", "|"],
            "cases" => ["{", "}"],
            "matrix" | "smallmatrix" | "array" => ["", ""],
            _ => return None,
        };
        if begins && name == "array" {
            self.words();
        }
        self.in_matrix = begins;
        Some(FormulaPart::symbol(if begins { open } else { close }))
    }
}

fn is_number(text: &str) -> bool {
    (1..32).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
}
