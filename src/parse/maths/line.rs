//! Turns MathML into a line of text.

use formulary::ast::{ColumnAlign, Length, Node, TableCell};
use unicode_normalization::char::is_combining_mark;

use super::{
    letters::{is_invisible, plain},
    mathml::{self, Element},
    row::{INVISIBLE_TIMES, Kind, Part, Row, is_one_letter},
    script::{closed, ends_in, is_shifted, shifted_part},
};
use crate::model::{
    FormulaPlacement,
    Script::{self, Sub, Super},
};

const LOOSE_OPERATORS: &str = "+−±∓=<>:≤≥⩽⩾≠≈≡∼≃≅∝≪≫≲≳∈∉∋⊂⊃⊆⊇→←↔⇒⇐⇔⟶⟵⟹⟸⟺↦⟼∣⊢⊨≔≜";
const LARGE_OPERATORS: &str = "∑∏∐∫∬∭⨌∮∯∰⋀⋁⋂⋃⨀⨁⨂⨄⨆";
/// These are marked up as operators, but stand where a letter could.
const OPERAND_SIGNS: &str = "…⋯⋮⋱∞∂𝜕∇∅△□∠#&@?$_\\\"";
/// Each entry has the forms of an accent, and the combining character that writes it.
const ACCENTS: [(&str, char); 12] = [
    ("^ˆ\u{302}", '\u{302}'),
    ("~˜\u{303}", '\u{303}'),
    ("¯ˉ‾―_\u{304}\u{305}\u{332}", '\u{305}'),
    ("˙\u{307}", '\u{307}'),
    ("¨\u{308}", '\u{308}'),
    ("→\u{20d7}", '\u{20d7}'),
    ("ˇ\u{30c}", '\u{30c}'),
    ("˘\u{306}", '\u{306}'),
    ("´ˊ\u{301}", '\u{301}'),
    ("`ˋ\u{300}", '\u{300}'),
    ("˚∘\u{30a}", '\u{30a}'),
    ("\u{20db}", '\u{20db}'),
];
const BETWEEN_CELLS: &str = ", ";
const BRACES: &str = "⏞⏟⎴⎵︷︸";

/// Returns the line of a formula. Each row of a displayed list of equations has a line of its own.
pub fn of(root: &Element, placement: FormulaPlacement) -> Option<String> {
    let tree = mathml::parsed(root)?;
    if placement == FormulaPlacement::Displayed
        && let Some(lines) = equations(&tree.children)
    {
        return Some(lines.join("\n"));
    }
    Some(row(&tree.children).written())
}

/// Returns the rows of a formula that is nothing but a table.
fn equations(nodes: &[Node]) -> Option<Vec<String>> {
    match nodes {
        [Node::Row(children) | Node::Styled { children, .. }] => equations(children),
        [Node::Table { rows, column_align }] => match &rows[..] {
            [cells] if cells.len() == 1 => equations(std::slice::from_ref(&cells[0].content))
                .or_else(|| Some(table_rows(rows, column_align))),
            _ => Some(table_rows(rows, column_align)),
        },
        _ => None,
    }
}

fn row(nodes: &[Node]) -> Row {
    Row::new(parts_of(nodes))
}

fn parts_of(nodes: &[Node]) -> Vec<Part> {
    let mut parts = Vec::new();
    for node in nodes {
        add(node, &mut parts);
    }
    parts
}

fn row_of(node: &Node) -> Row {
    row(std::slice::from_ref(node))
}

fn add(node: &Node, parts: &mut Vec<Part>) {
    match node {
        Node::Operator { text, .. } if text == "\u{2061}" => {
            if let Some(name) = parts.last_mut().filter(|last| last.kind == Kind::Word) {
                name.kind = Kind::Function;
            }
        }
        Node::Operator { text, .. } if text == INVISIBLE_TIMES => {
            parts.push(Part::new(INVISIBLE_TIMES, Kind::TightOperator));
        }
        Node::Text(text) if text == "," && parts.last().is_some_and(Part::is_number) => {
            parts.push(Part::new(",", Kind::Operand));
        }
        Node::Operator { text, .. } => add_token(text, operator_kind, parts),
        Node::Identifier(text) | Node::Number(text) | Node::Text(text) => {
            add_token(text, operand_kind, parts);
        }
        Node::Styled { styles, children } if styles.background.is_some() => {
            let text = row(children).bracketed().replace('\u{338}', "");
            let struck: String = text.chars().flat_map(|letter| [letter, '\u{338}']).collect();
            parts.push(Part::new(struck, Kind::Operand));
        }
        Node::Row(children) | Node::Styled { children, .. } | Node::Padded { children, .. } => {
            for child in children {
                add(child, parts);
            }
        }
        Node::Space { width: Some(Length::Em(ems)), .. } if *ems >= 0.9 => {
            parts.push(Part::new("", Kind::Gap));
        }
        Node::Space { width: Some(width), .. } if is_positive(*width) => {
            parts.push(Part::new("", Kind::Space));
        }
        Node::Space { .. } | Node::Phantom(_) => {}
        Node::Frac { num, den, line_thickness: Some(rule) } if !is_positive(*rule) => {
            let [above, below] = [row_of(num), row_of(den)];
            parts.push(if parts.last().is_some_and(|last| last.text == "(") {
                Part::new(
                    format!("{} choose {}", above.bracketed(), below.bracketed()),
                    Kind::Table,
                )
            } else {
                Part::new(format!("{}; {}", above.written(), below.written()), Kind::Table)
            });
        }
        Node::Frac { num, den, .. } => parts.push(fraction(&row_of(num), &row_of(den))),
        Node::Sqrt(children) => parts.push(root("2", &row(children))),
        Node::Root { base, index } => parts.push(root(&row_of(index).written(), &row_of(base))),
        Node::Scripts { base, sub, sup } => {
            parts.push(with_scripts(&row_of(base), sub.as_deref(), sup.as_deref()));
        }
        Node::UnderOver { base, under, over, .. } => {
            add_stack(base, under.as_deref(), over.as_deref(), parts);
        }
        Node::MultiScripts { base, post, pre } => {
            let written = |pairs: &[(Option<Node>, Option<Node>)]| -> String {
                pairs
                    .iter()
                    .map(|(sub, sup)| closed(&scripts(sub.as_ref(), sup.as_ref())))
                    .collect()
            };
            let base = as_base(&row_of(base));
            parts.push(Part::new(written(pre) + &base.text + &written(post), base.kind));
        }
        Node::Table { rows, column_align } => {
            parts.push(Part::new(table_rows(rows, column_align).join("; "), Kind::Table));
        }
    }
}

fn is_positive(length: Length) -> bool {
    let (Length::Em(number)
    | Length::Ex(number)
    | Length::Px(number)
    | Length::Pt(number)
    | Length::Percent(number)) = length;
    number > 0.0
}

fn add_token(text: &str, kind_of: fn(&str) -> Kind, parts: &mut Vec<Part>) {
    let text = text.replace(is_invisible, "").replace(char::is_whitespace, " ");
    let words = match text.trim() {
        "-" => "−",
        "'" | "’" => "′",
        "∥" => "‖",
        words => words,
    };
    if text.starts_with(' ') {
        parts.push(Part::new("", Kind::Space));
    }
    if !words.is_empty() {
        parts.push(Part::new(words, kind_of(words)));
    }
    if text.ends_with(' ') {
        parts.push(Part::new("", Kind::Space));
    }
}

fn operand_kind(text: &str) -> Kind {
    let is_name = text.contains(|letter: char| letter.is_alphabetic() && letter < '\u{1d400}');
    match sign_kind(text) {
        Some(kind) => kind,
        None if is_name && !is_one_letter(text) || text.contains(' ') => Kind::Word,
        None => Kind::Operand,
    }
}

/// Tells an operator's kind. An unknown one counts as tight, which gives its neighbours brackets.
fn operator_kind(text: &str) -> Kind {
    match sign_kind(text) {
        Some(kind) => kind,
        None if OPERAND_SIGNS.contains(text) => Kind::Operand,
        None if text.starts_with(char::is_alphabetic) => Kind::Function,
        None => Kind::TightOperator,
    }
}

fn sign_kind(text: &str) -> Option<Kind> {
    let kinds = [
        (LOOSE_OPERATORS, Kind::LooseOperator),
        (LARGE_OPERATORS, Kind::Function),
        ("([{⟨⌊⌈⟦", Kind::Opening),
        (")]}⟩⌋⌉⟧", Kind::Closing),
        ("|‖", Kind::Bar),
        ("!′″‴%°", Kind::Postfix),
        ("¬∀∃∄", Kind::Prefix),
        ("/⁄∕", Kind::Joiner),
        (",;.", Kind::Punctuation),
    ];
    let sign = text.chars().next().filter(|_| is_one_letter(text))?;
    kinds.into_iter().find(|(signs, _)| signs.contains(sign)).map(|(_, kind)| kind)
}

fn fraction(above: &Row, below: &Row) -> Part {
    let numerator = if above.is_product() { above.written() } else { above.bracketed() };
    let denominator = below.written();
    let letters = plain(&denominator).replace(is_shifted, "");
    let is_derivative = letters.chars().count() == 2
        && below.is_product()
        && ['d', '∂'].iter().any(|d| letters.starts_with(*d) && plain(&numerator).starts_with(*d));
    let is_root = below.only_part().is_some_and(|part| part.text.starts_with('√'));
    let denominator = if is_derivative || is_root { denominator } else { below.bracketed() };
    Part::new(format!("{numerator}/{denominator}"), Kind::Fraction)
}

fn root(degree: &str, of: &Row) -> Part {
    let radicand = of.bracketed();
    // Without brackets, `√x²` would not say whether the root or the power comes first.
    let radicand = if ends_in(&radicand, Super) { format!("({radicand})") } else { radicand };
    let raised = shifted_part(degree, Super);
    match degree {
        "" | "2" => Part::new(format!("√{radicand}"), Kind::Root),
        "3" => Part::new(format!("∛{radicand}"), Kind::Root),
        _ if raised.starts_with('^') => {
            let degree =
                if is_one_letter(degree) { degree.to_owned() } else { format!("({degree})") };
            Part::new(format!("{radicand}^(1/{degree})"), Kind::Operand)
        }
        _ => Part::new(format!("{raised}√{radicand}"), Kind::Root),
    }
}

/// Makes one part of a row, so that a script or an accent applies to all of it.
fn as_base(base: &Row) -> Part {
    match base.only_part() {
        Some(part) if !matches!(part.kind, Kind::Fraction | Kind::Root | Kind::Table) => {
            part.clone()
        }
        _ if base.is_empty() => Part::new("", Kind::Operand),
        _ => Part::new(base.bracketed(), Kind::Operand),
    }
}

fn scripts(sub: Option<&Node>, sup: Option<&Node>) -> String {
    let written = |node: Option<&Node>, script: Script| {
        node.map(|node| shifted_part(&row_of(node).written(), script)).unwrap_or_default()
    };
    let lowered = written(sub, Sub);
    let raised = written(sup, Super);
    if raised.is_empty() { lowered } else { closed(&lowered) + &raised }
}

fn with_scripts(base: &Row, sub: Option<&Node>, sup: Option<&Node>) -> Part {
    let Part { text, kind } = as_base(base);
    let piles_up = sub.is_some() && ends_in(&text, Sub) || sup.is_some() && ends_in(&text, Super);
    let text = if piles_up { format!("({text})") } else { closed(&text) };
    Part::new(text + &scripts(sub, sup), kind)
}

/// Adds a base with what stands under and over it: an accent, a brace with its label, or limits.
fn add_stack(base: &Node, under: Option<&Node>, over: Option<&Node>, parts: &mut Vec<Part>) {
    let (Some(mark), None) = (under.or(over), under.and(over)) else {
        return parts.push(with_scripts(&row_of(base), under, over));
    };
    let sign = token_text(mark).filter(|sign| sign.chars().count() == 1);
    let accent = sign.and_then(|sign| ACCENTS.iter().find(|(forms, _)| forms.contains(sign)));
    if let Some((_, accent)) = accent.filter(|(_, accent)| over.is_some() || *accent == '\u{305}') {
        let accent = if over.is_some() { *accent } else { '\u{332}' };
        parts.push(with_accent(&row_of(base), accent));
    } else if brace(mark).is_some() && sign.is_some() {
        add(base, parts);
    } else if let Some(brace) = brace(base).or_else(|| brace(mark)) {
        // A brace only points at its terms, so brackets around them could change the formula.
        add(base, parts);
        let label = row_of(mark).written().replace(brace, "");
        parts.push(Part::new("", Kind::Space));
        parts.push(Part::new(format!("{brace}({label})"), Kind::Operand));
    } else {
        parts.push(with_scripts(&row_of(base), under, over));
    }
}

fn token_text(node: &Node) -> Option<&str> {
    match node {
        Node::Operator { text, .. } | Node::Identifier(text) | Node::Text(text) => Some(text),
        Node::Row(children) | Node::Styled { children, .. } if children.len() == 1 => {
            token_text(&children[0])
        }
        _ => None,
    }
}

/// Returns the horizontal brace that `node` is, or that it has under or over it.
fn brace(node: &Node) -> Option<&str> {
    let sign = match node {
        Node::UnderOver { base, under, over, .. } => [Some(base), under.as_ref(), over.as_ref()]
            .into_iter()
            .flatten()
            .find_map(|inner| token_text(inner).filter(|sign| is_brace(sign))),
        _ => token_text(node),
    };
    sign.filter(|sign| is_brace(sign))
}

fn is_brace(sign: &str) -> bool {
    !sign.is_empty() && BRACES.contains(sign)
}

fn with_accent(base: &Row, accent: char) -> Part {
    let text = base.written();
    let stem = text.trim_end_matches(is_shifted);
    if is_one_letter(stem) && (stem == text || !ends_in(&text, Super)) {
        let kind = base.only_part().map_or(Kind::Operand, |part| part.kind);
        return Part::new(format!("{stem}{accent}{}", &text[stem.len()..]), kind);
    }
    // A line over each digit is how a repeating decimal is written, and is read as one line.
    if accent == '\u{305}' && text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Part::new(
            text.chars().flat_map(|digit| [digit, accent]).collect::<String>(),
            Kind::Operand,
        );
    }
    let is_marked = text.ends_with(is_combining_mark);
    let text = if base.is_enclosed() && !is_marked { text } else { format!("({text})") };
    Part::new(format!("{text}{}", if accent == '\u{305}' { '‾' } else { accent }), Kind::Operand)
}

/// Writes each row of a table. The two halves of an aligned equation are joined again, and other
/// cells have commas between them.
fn table_rows(rows: &[Vec<TableCell>], alignment: &[ColumnAlign]) -> Vec<String> {
    let is_aligned = alignment.starts_with(&[ColumnAlign::Right, ColumnAlign::Left]);
    let written = |cells: &Vec<TableCell>| {
        let mut parts: Vec<Part> = Vec::new();
        for (column, cell) in cells.iter().enumerate() {
            let next = parts_of(std::slice::from_ref(&cell.content));
            let kinds = [parts.last(), next.first()].map(|part| part.map(|part| part.kind));
            let is_sign =
                |part: &Part| part.kind == Kind::LooseOperator && !"+−±∓".contains(&part.text);
            let follows_empty_cell = parts.last().is_some_and(|part| part.text == BETWEEN_CELLS);
            let continues = is_aligned && column % 2 == 1
                || parts.last().is_some_and(is_sign)
                || next.first().is_some_and(is_sign)
                || kinds.contains(&Some(Kind::Punctuation)) && !follows_empty_cell
                || next.first().is_some_and(|part| part.text.starts_with([',', ';']))
                || kinds[1] == Some(Kind::Gap)
                || (is_aligned || !alignment.is_empty()) && kinds.contains(&None);
            if column > 0 && !continues {
                parts.push(Part::new(BETWEEN_CELLS, Kind::Punctuation));
            }
            parts.extend(next);
        }
        Row::new(parts).written()
    };
    rows.iter().map(written).filter(|line| !line.is_empty()).collect()
}
