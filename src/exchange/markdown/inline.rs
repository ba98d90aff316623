//! Writes one line of Markdown, with its styles, its links, and the escapes that keep text from
//! becoming markup.

use url::Url;

use crate::{
    exchange::entry::without_login,
    model::{Formula, FormulaPlacement, Link, Span, SpanStyle, is_in_word, with_whole_formulas},
    parse::maths,
};

/// Where a line stands, which decides what would be misread in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineContext {
    Paragraph,
    Heading,
    Cell,
}

/// This empty comment separates two runs of emphasis signs, which would otherwise be read as one.
const SEPARATOR: &str = "<!-- -->";

/// Writes spans as Markdown. Line breaks are kept only in a paragraph.
pub fn line(spans: &[Span], context: LineContext) -> String {
    let mut line = String::new();
    for run in with_whole_formulas(spans).chunk_by(|a, b| destination(a) == destination(b)) {
        let text = emphasised(run, context);
        let Some(url) = destination(&run[0]) else {
            line += &text;
            continue;
        };
        let link = linked(url, &text);
        // An exclamation mark before a link would turn it into a picture, so it is escaped.
        if link.starts_with('[') && line.ends_with('!') {
            line.insert(line.len() - 1, '\\');
        }
        line += &link;
    }
    line
}

fn destination(span: &Span) -> Option<&Url> {
    match &span.link {
        Some(Link::Away(url)) => Some(url),
        Some(Link::Anchor(_) | Link::Moment(_)) | None => None,
    }
}

pub fn linked(url: &Url, text: &str) -> String {
    around(text, "[", &format!("]({})", address(url)))
}

/// Returns the signs that open the emphasis of this style. Reversed, they close it.
fn signs(style: SpanStyle) -> String {
    let all = [("~~", style.struck), ("**", style.bold), ("*", style.italic)];
    all.into_iter().filter(|(_, applies)| *applies).map(|(sign, _)| sign).collect()
}

/// Writes spans with their emphasis. Markdown ignores a sign that has punctuation on its inner side
/// and a letter on its outer side. That letter is then written as a character reference, which
/// starts and ends with punctuation.
fn emphasised(spans: &[Span], context: LineContext) -> String {
    let mut line = String::new();
    let mut ends_with_sign = false;
    let mut next_must_be_punctuation = false;
    for run in spans.chunk_by(|a, b| signs(a.style) == signs(b.style)) {
        let mut text = words(run, context);
        let opening = signs(run[0].style);
        if opening.is_empty() || text.trim().is_empty() {
            if next_must_be_punctuation
                && let Some(first) = text.chars().next().filter(|first| is_letter(*first))
            {
                text.replace_range(..first.len_utf8(), &reference(first));
            }
            ends_with_sign &= text.is_empty();
            next_must_be_punctuation &= text.is_empty();
            line += &text;
            continue;
        }
        let has_mixed_signs = opening.starts_with('~') && opening.ends_with('*');
        let is_punctuation = |letter: char| has_mixed_signs || !letter.is_alphanumeric();
        if !text.starts_with(char::is_whitespace) {
            if ends_with_sign {
                line += SEPARATOR;
            } else if text.starts_with(is_punctuation)
                && let Some(last) = line.chars().next_back().filter(|last| is_letter(*last))
            {
                line.pop();
                line += &reference(last);
            }
        }
        ends_with_sign = !text.ends_with(char::is_whitespace);
        next_must_be_punctuation = ends_with_sign && text.ends_with(is_punctuation);
        line += &around(&text, &opening, &opening.chars().rev().collect::<String>());
    }
    line
}

/// Tells whether Markdown takes the character for a letter. Joiners and zero-width spaces count,
/// since they are neither space nor punctuation to it.
fn is_letter(letter: char) -> bool {
    is_in_word(letter) || matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}')
}

fn reference(letter: char) -> String {
    format!("&#{};", u32::from(letter))
}

/// Writes the text and code of spans, without their emphasis.
fn words(spans: &[Span], context: LineContext) -> String {
    let shifted = |span: &Span| {
        let script = span.style.script.and_then(|script| maths::script(&span.text, script));
        script.unwrap_or_else(|| span.text.clone())
    };
    let written = |run: &[Span]| {
        let text: String = run.iter().map(shifted).collect();
        if let Some(inline) = &run[0].formula {
            formula(inline, FormulaPlacement::Inline)
        } else if run[0].style.code {
            code(&text.replace('\n', " "), context)
        } else if context == LineContext::Paragraph {
            escaped(&text)
        } else {
            escaped(&text).replace('\n', " ")
        }
    };
    // Markdown has no sign for underlining, and GitHub allows `<ins>` but not `<u>`.
    let underlined = |run: &[Span]| {
        if run[0].style.underlined {
            around(&written(run), "<ins>", "</ins>")
        } else {
            written(run)
        }
    };
    let is_alike = |a: &Span, b: &Span| {
        a.formula.is_none()
            && b.formula.is_none()
            && a.style.code == b.style.code
            && a.style.underlined == b.style.underlined
    };
    spans.chunk_by(is_alike).map(underlined).collect()
}

/// Writes a formula as TeX between dollar signs, or else as MathML. Programs that know no maths
/// read the TeX as Markdown, so spaces keep it from forming a tag, a link or a table's cell.
pub fn formula(formula: &Formula, placement: FormulaPlacement) -> String {
    let is_usable = |tex: &&String| !tex.is_empty() && !tex.contains(['$', '`']);
    let Some(tex) = formula.tex.as_ref().filter(is_usable) else {
        return formula.element(placement);
    };
    let signs = [("<", "< "), ("](", "] ("), ("\\|", "\\Vert "), ("|", "\\vert ")];
    let has_column_rules = tex.contains("{array}");
    let signs = if has_column_rules { &signs[..2] } else { &signs[..] };
    let tex = signs.iter().fold(tex.clone(), |tex, (sign, safe)| tex.replace(sign, safe));
    match placement {
        FormulaPlacement::Inline => format!("${}$", tex.trim()),
        FormulaPlacement::Displayed => format!("$${}$$", tex.trim()),
    }
}

fn code(text: &str, context: LineContext) -> String {
    let fence = fence(text, 1);
    let gap = if text.contains('`') { " " } else { "" };
    // A bar ends a table's cell even inside code.
    let text =
        if context == LineContext::Cell { text.replace('|', "\\|") } else { text.to_owned() };
    around(&text, &format!("{fence}{gap}"), &format!("{gap}{fence}"))
}

/// Puts `opening` and `closing` around the text. Markdown's signs count only right beside the
/// words, so spaces stay outside them.
fn around(text: &str, opening: &str, closing: &str) -> String {
    let words = text.trim();
    if words.is_empty() {
        return text.into();
    }
    let start = text.len() - text.trim_start().len();
    format!("{}{opening}{words}{closing}{}", &text[..start], &text[start + words.len()..])
}

/// Returns at least `least` backticks, and more than `code` has in a row.
pub fn fence(code: &str, least: usize) -> String {
    let longest = code.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

pub fn address(url: &Url) -> String {
    let signs =
        [("(", "%28"), (")", "%29"), (" ", "%20"), ("\\", "%5C"), ("<", "%3C"), ("|", "%7C")];
    let address = signs
        .iter()
        .fold(without_login(url).to_string(), |address, (sign, code)| address.replace(sign, code));
    // With a semicolon after it, a parameter such as `&copy` would be read as an entity.
    if address.contains(';') { address.replace('&', "&amp;") } else { address }
}

pub fn escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, letter) in text.char_indices() {
        let opens_entity =
            letter == '&' && text[at + 1..].starts_with(|next: char| !next.is_whitespace());
        if "\\`*_[]<>|~".contains(letter) || opens_entity {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}

/// Escapes the start of a line that would otherwise begin a heading, a list, a rule or a table's
/// ruling.
pub fn escape_line_start(line: &str) -> String {
    let line = line.trim();
    let rest = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let number = &line[..line.len() - rest.len()];
    let is_markup = if number.is_empty() {
        rest.starts_with(['#', '-', '+', '=', ':'])
    } else {
        let after_marker = rest.strip_prefix(['.', ')']);
        after_marker.is_some_and(|after| after.is_empty() || after.starts_with(char::is_whitespace))
    };
    if is_markup { format!("{number}\\{rest}") } else { line.into() }
}
