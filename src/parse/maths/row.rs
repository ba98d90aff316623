//! Writes a row of a formula's parts, with the spaces and brackets that keep it from being misread.

use unicode_normalization::char::is_combining_mark;

use super::script::{closed, is_open, is_shifted, runs_on};

pub const INVISIBLE_TIMES: &str = "\u{2062}";
/// Ordinary text that has one of these is more than one term.
const SIGNS_IN_TEXT: [char; 8] = ['+', '-', '−', '/', '*', '×', '·', '='];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A letter, a number or something in brackets, perhaps with scripts.
    Operand,
    /// A name of several letters, or ordinary text.
    Word,
    /// A part such as `sin` or `∑`, which applies to what follows it.
    Function,
    Fraction,
    Root,
    Table,
    /// A sign such as `+` or `=`, which binds less tightly than a fraction's slash.
    LooseOperator,
    /// A sign such as `×` or `÷`, which competes with a fraction's slash.
    TightOperator,
    /// A sign such as `/`, which has no spaces around it.
    Joiner,
    /// A sign such as `¬`, which stands right before its operand.
    Prefix,
    /// A sign such as `!`, which stands right after its operand.
    Postfix,
    Opening,
    Closing,
    /// An upright line, which `pair_bars` makes an opening, a closing or a joiner.
    Bar,
    Punctuation,
    Space,
    /// A space that is wide enough to part two statements.
    Gap,
}

use Kind::{
    Bar, Closing, Fraction, Function, Gap, Joiner, LooseOperator, Opening, Operand, Postfix,
    Prefix, Punctuation, Root, Space, Table, TightOperator, Word,
};

#[derive(Debug, Clone)]
pub struct Part {
    pub text: String,
    pub kind: Kind,
}

impl Part {
    pub fn new(text: impl Into<String>, kind: Kind) -> Self {
        Self { text: text.into(), kind }
    }

    fn is_blank(&self) -> bool {
        matches!(self.kind, Space | Gap)
    }

    pub fn is_number(&self) -> bool {
        self.kind == Operand && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    fn ends_value(&self) -> bool {
        matches!(self.kind, Operand | Word | Fraction | Root | Table | Postfix | Closing)
    }

    fn starts_value(&self) -> bool {
        matches!(self.kind, Operand | Word | Function | Fraction | Root | Table | Prefix | Opening)
    }
}

/// A row without blanks at its ends, whose bars are paired.
pub struct Row(Vec<Part>);

impl Row {
    pub fn new(mut parts: Vec<Part>) -> Self {
        parts.retain(|part| part.is_blank() || !part.text.is_empty());
        let mut parts = with_products_of_numbers(&parts);
        parts.dedup_by(|next, kept| {
            let are_blank = next.is_blank() && kept.is_blank();
            if are_blank && next.kind == Gap {
                kept.kind = Gap;
            }
            are_blank
        });
        parts.pop_if(|last| last.is_blank());
        if parts.first().is_some_and(Part::is_blank) {
            parts.remove(0);
        }
        join_moduli(&mut parts);
        let mut parts = with_ellipses(parts);
        if parts.len() > 1 {
            pair_bars(&mut parts);
        }
        Self(parts)
    }

    pub fn only_part(&self) -> Option<&Part> {
        if let [part] = &self.0[..] { Some(part) } else { None }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Tells whether one pair of brackets holds the whole row.
    pub fn is_enclosed(&self) -> bool {
        let mut depth = 0;
        let closes_at = self.0.iter().position(|part| {
            depth += i32::from(part.kind == Opening) - i32::from(part.kind == Closing);
            depth <= 0
        });
        closes_at.is_some_and(|at| at > 0 && at + 1 == self.0.len())
    }

    /// Tells whether the row only puts factors side by side, as `2πf(x + 1)` and `n!` do.
    pub fn is_product(&self) -> bool {
        let mut depth = 0;
        self.0.iter().all(|part| {
            depth += i32::from(part.kind == Opening) - i32::from(part.kind == Closing);
            depth > 0 || matches!(part.kind, Operand | Postfix | Closing) && !is_open(&part.text)
        })
    }

    /// Writes the row in brackets, unless it is plainly one thing already.
    pub fn bracketed(&self) -> String {
        let is_single = self.only_part().is_some_and(|part| {
            let has_terms = part.text.contains(SIGNS_IN_TEXT) && !part.text.ends_with('*');
            (part.kind == Operand || part.kind == Word && !has_terms)
                && !part.text.contains([' ', '^'])
        });
        let text = self.written();
        if is_single || self.is_enclosed() { closed(&text) } else { format!("({text})") }
    }

    pub fn written(&self) -> String {
        let mut line = String::new();
        for (index, part) in self.0.iter().enumerate() {
            // A thin space does not part a fraction from its neighbour.
            let before = self.0[..index].iter().rev().find(|part| part.kind != Space);
            let after = self.0[index + 1..].iter().find(|part| part.kind != Space);
            write(part, before, after, &mut line);
        }
        line.trim().to_owned()
    }
}

/// Leaves out each invisible sign for "times", except between digits, where it becomes a dot.
fn with_products_of_numbers(parts: &[Part]) -> Vec<Part> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let mut kept: Vec<Part> = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        if part.text != INVISIBLE_TIMES {
            kept.push(part.clone());
        } else if kept.last().is_some_and(|last| last.text.ends_with(is_digit))
            && parts.get(index + 1).is_some_and(|next| next.text.starts_with(is_digit))
        {
            kept.push(Part::new("⋅", TightOperator));
        }
    }
    kept
}

/// Narrows the gap before `(mod n)`, which belongs to the statement before it.
fn join_moduli(parts: &mut [Part]) {
    for index in 0..parts.len() {
        if let [gap, opening, word, ..] = &mut parts[index..]
            && gap.kind == Gap
            && opening.kind == Opening
            && word.text == "mod"
        {
            gap.kind = Space;
        }
    }
}

/// Makes an operand of each three full stops, which is how `\dots` arrives.
fn with_ellipses(parts: Vec<Part>) -> Vec<Part> {
    let mut joined: Vec<Part> = Vec::new();
    for part in parts {
        joined.push(part);
        if joined.last_chunk::<3>().is_some_and(|last| last.iter().all(|part| part.text == ".")) {
            joined.truncate(joined.len() - 3);
            joined.push(Part::new("…", Operand));
        }
    }
    joined
}

/// Takes the bars of a row for pairs, as in `|x|`, if their number is even.
fn pair_bars(parts: &mut [Part]) {
    for sign in ['|', '‖'] {
        let is_bar = |part: &Part| part.kind == Bar && part.text.starts_with(sign);
        let are_paired = parts.iter().filter(|part| is_bar(part)).count().is_multiple_of(2);
        for (index, bar) in parts.iter_mut().filter(|part| is_bar(part)).enumerate() {
            bar.kind = match (are_paired, index.is_multiple_of(2)) {
                (false, _) => Joiner,
                (true, true) => Opening,
                (true, false) => Closing,
            };
        }
    }
}

fn space(line: &mut String) {
    if !line.is_empty() && !line.ends_with(' ') {
        line.push(' ');
    }
}

fn write(part: &Part, before: Option<&Part>, after: Option<&Part>, line: &mut String) {
    let follows_value = before.is_some_and(Part::ends_value);
    let precedes_value = after.is_some_and(Part::starts_value);
    let follows = |kinds: &[Kind]| before.is_some_and(|part| kinds.contains(&part.kind));
    let precedes = |kinds: &[Kind]| after.is_some_and(|part| kinds.contains(&part.kind));
    let text = part.text.as_str();
    match part.kind {
        Fraction if before.is_some_and(Part::is_number) && is_common_fraction(text) => {
            // The narrow slash keeps a mixed number, such as two and a half, from being a product.
            space(line);
            *line += &text.replace('/', "⁄");
            if precedes_value {
                space(line);
            }
        }
        Fraction
            if follows_value
                || precedes_value
                || follows(&[Function, TightOperator, Joiner, Prefix])
                || precedes(&[TightOperator, Joiner, Postfix]) =>
        {
            line.extend(["(", text, ")"]);
        }
        Root if precedes_value
            || precedes(&[Joiner, Postfix])
            || text.starts_with(is_shifted) && (follows_value || follows(&[Function])) =>
        {
            line.extend(["(", text, ")"]);
        }
        Table if follows(&[Opening]) && precedes(&[Closing]) => *line += text,
        Table if before.is_some_and(|part| part.text == "{") => line.extend([text, "}"]),
        Table if before.is_none() && precedes(&[Gap]) => *line += text,
        Table if before.is_some() || after.is_some() => line.extend(["[", text, "]"]),
        LooseOperator if !follows_value && !follows(&[Gap]) && "+−±∓".contains(text) => {
            *line += text;
        }
        LooseOperator | TightOperator => {
            if !follows(&[Opening]) {
                space(line);
            }
            *line += text;
            if !precedes(&[Closing, Punctuation]) {
                space(line);
            }
        }
        Word | Function => {
            if follows_value && text.starts_with(char::is_alphanumeric) {
                space(line);
            }
            *line += text;
            let is_call = precedes(&[Opening]) && text.starts_with(char::is_alphabetic);
            if precedes_value && !is_call || part.kind == Function && precedes(&[LooseOperator]) {
                space(line);
            }
        }
        Punctuation => {
            line.truncate(line.trim_end().len());
            *line += text;
            let parts_thousands = before.is_some_and(Part::is_number)
                && after.is_some_and(|next| next.is_number() && next.text.len() == 3);
            if text != "." && !parts_thousands {
                space(line);
            }
        }
        Gap if follows_value && precedes_value && !follows(&[Word]) && !precedes(&[Word]) => {
            *line += ", ";
        }
        Space if follows(&[Opening]) || precedes(&[Closing]) => {}
        Space | Gap => space(line),
        _ if is_open(text) && precedes(&[Joiner, Postfix]) => *line += &closed(text),
        _ => {
            // A script before its letter must not seem to belong to the letter before it.
            let has_script_first = text.starts_with(is_shifted) && !text.chars().all(is_shifted);
            if has_script_first && follows_value || runs_on(line, text) {
                space(line);
            }
            *line += text;
            // In `a_b c` only the space shows where the index ends, and `A*B` would be a product.
            if (is_open(text) || text.ends_with('*')) && precedes_value && !precedes(&[Opening]) {
                space(line);
            }
        }
    }
}

fn is_common_fraction(text: &str) -> bool {
    let Some((above, below)) = text.split_once('/') else { return false };
    above.parse::<u8>().is_ok_and(|above| below.parse().is_ok_and(|below: u8| above < below))
}

/// Tells whether `text` is one letter or digit, perhaps with accents.
pub fn is_one_letter(text: &str) -> bool {
    text.chars().filter(|letter| !is_combining_mark(*letter)).count() == 1
}
