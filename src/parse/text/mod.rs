//! Converts between HTML and plain text.

mod mend;
mod preview;
mod ruby;
#[cfg(test)]
mod tests;

use std::{borrow::Cow, collections::HashSet};

use memchr::{memchr_iter, memchr2_iter, memmem};
use quick_xml::escape::partial_escape;

use super::maths::{self, FormulaReader};
use super::xml::{Scanner, Tag, Token};
use crate::model::{FormulaPlacement, Script};
pub(super) use mend::{mended, with_breaks_as_spaces, without_cdata};
pub use preview::preview_text;

const LONGEST_TITLE: usize = 500;
/// Powers and indexes are written as such down to this many levels of nesting.
const SCRIPT_DEPTH: u8 = 3;
/// This white space stands for a `<br>` while text is gathered, since a formula may run across one.
const LINE_BREAK: char = '\u{b}';

/// Returns the text that a reader would see, with a line for each block, single spaces and no
/// control characters.
pub fn html_to_text(html: &str) -> String {
    let html = mended(html);
    read(&html, if may_have_maths(&html) { SCRIPT_DEPTH } else { 0 })
}

/// Returns the text with the words that a platform keeps in attributes, and without its players'
/// labels. `text` must be the [`html_to_text`] of `html`.
pub fn text_as_shown<'a>(html: &str, text: &'a str) -> Cow<'a, str> {
    match super::page::with_words_as_shown(html) {
        Cow::Borrowed(_) => text.into(),
        Cow::Owned(rewritten) => html_to_text(&rewritten).into(),
    }
}

/// Does what [`text_as_shown`] does, for HTML that has not been read yet.
pub fn shown_text(html: &str) -> String {
    html_to_text(&super::page::with_words_as_shown(html))
}

/// Tells whether the text is simply the HTML without its tags, as it needs no mending and has no
/// maths.
fn reads_as_written(html: &str) -> bool {
    !may_have_maths(html) && matches!(mended(html), Cow::Borrowed(same) if same.len() == html.len())
}

/// Returns the HTML without its tags, given its [`html_to_text`]. Fingerprints are made of this
/// text, so that they outlast improvements in how a body is read.
pub(super) fn text_as_written<'a>(html: &str, text: &'a str) -> Cow<'a, str> {
    if reads_as_written(html) { text.into() } else { read(html, 0).into() }
}

fn may_have_maths(html: &str) -> bool {
    let bytes = html.as_bytes();
    let opens_script = |at: usize| {
        let name = bytes.get(at + 1..at + 4).unwrap_or_default();
        name.eq_ignore_ascii_case(b"sup") || name.eq_ignore_ascii_case(b"sub")
    };
    memchr2_iter(b'$', b'\\', bytes).nth(1).is_some()
        || memchr_iter(b'<', bytes).any(opens_script)
        || [&b"math"[..], b"latex"].iter().any(|sign| memmem::find(bytes, sign).is_some())
}

/// Strips the tags from `html`. With a `depth` of zero, maths is left as it is written.
fn read(html: &str, depth: u8) -> String {
    let mut text = CollapsedText::with_capacity(html.len());
    let mut scanner = Scanner::new(html);
    let mut in_code = false;
    let is_code = |name: &str| name == "code" || name == "pre";
    let mut formulas = FormulaReader::default();
    let mut running = String::new();
    while let Some(token) = scanner.next() {
        if depth > 0 && !in_code {
            match &token {
                Token::Text(words) => {
                    running += &htmlize::unescape(*words);
                    continue;
                }
                Token::Start(tag) if tag.name.eq_ignore_ascii_case("br") => {
                    running.push(LINE_BREAK);
                    continue;
                }
                _ => text.push_lines(&formulas.in_text(&std::mem::take(&mut running))),
            }
        }
        if let Token::Start(tag) = &token
            && depth > 0
            && let Some(formula) = formula(tag, &mut scanner, &mut formulas, depth)
        {
            text.push(&formula);
            continue;
        }
        match token {
            Token::Text(words) if words.contains('&') => text.push(&htmlize::unescape(words)),
            Token::Text(words) | Token::CData(words) => text.push(words),
            Token::Start(tag) if !tag.is_empty && (tag.is("script") || tag.is("style")) => {
                scanner.skip_raw_text(tag.name);
            }
            Token::Start(tag) => {
                in_code |= is_code(tag.name);
                text.separate(Gap::at(tag.name));
            }
            Token::End(name) => {
                in_code &= !is_code(name);
                text.separate(Gap::at(name));
            }
            Token::NonContent(_) => {}
        }
    }
    text.push_lines(&formulas.in_text(&running));
    text.out
}

/// If `tag` opens a formula, a power or an index, moves past it and gives it as text.
fn formula(
    tag: &Tag,
    scanner: &mut Scanner,
    formulas: &mut FormulaReader,
    depth: u8,
) -> Option<String> {
    let placement = FormulaPlacement::Inline;
    let has = |name, part| tag.attribute(name).is_some_and(|value| value.contains(part));
    if tag.is("sup") || tag.is("sub") {
        let script = if tag.is("sup") { Script::Super } else { Script::Sub };
        let words = read(scanner.skip_element(tag), depth - 1);
        Some(maths::script(&words, script).unwrap_or_else(|| format!(" {words} ")))
    } else if tag.is("math") {
        Some(formulas.mathml(scanner.skip_element(tag), placement).text())
    } else if tag.is("script") && has("type", "math/tex") {
        let source = scanner.rest();
        scanner.skip_raw_text(tag.name);
        Some(formulas.tex(&source[..source.len() - scanner.rest().len()], placement).text())
    } else if tag.is("img") && has("class", "latex") {
        Some(formulas.tex(&tag.attribute("alt")?, placement).text())
    } else if tag.is("span") && (has("class", "math inline") || has("class", "math display")) {
        // Pandoc puts either TeX or HTML here, and HTML is read as any other.
        let (source, after) = scanner.rest().split_once('<')?;
        after.starts_with("/span").then(|| {
            scanner.skip_element(tag);
            formulas.tex(&htmlize::unescape(source), placement).text()
        })
    } else if tag.is("span") && has("class", "katex-html") {
        scanner.skip_element(tag);
        Some(String::new())
    } else {
        None
    }
}

/// Returns the texts in which a search looks: the text as it is written, its lines with furigana
/// as they are spoken, if it has any, and the titles of its pictures.
pub fn searchable_texts(html: &str) -> Vec<String> {
    let html = &*super::page::with_words_as_shown(html);
    let Some(versions) = ruby::separate_ruby(html) else {
        return vec![html_to_text(html), picture_titles(html)];
    };
    let written = html_to_text(&versions.written);
    let written_lines: HashSet<&str> = written.lines().collect();
    let spoken = html_to_text(&versions.spoken);
    let spoken: Vec<&str> = spoken.lines().filter(|line| !written_lines.contains(line)).collect();
    let spoken = spoken.join("\n");
    vec![written, spoken, picture_titles(html)]
}

/// Returns the `title` of each image, such as a comic's second joke, with a line for each.
fn picture_titles(html: &str) -> String {
    let html = mended(html);
    let titles = memmem::find_iter(html.as_bytes(), "<img").filter_map(|at| {
        let Token::Start(tag) = Scanner::new(&html[at..]).next()? else { return None };
        tag.attribute("title")
    });
    titles.collect::<Vec<_>>().join("\n")
}

/// Tells whether the HTML shows nothing at all, like `<p></p>`.
pub(super) fn shows_nothing(html: &str) -> bool {
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}');
    Scanner::new(html).all(|token| match token {
        Token::Text(words) | Token::CData(words) => {
            words.trim_start().starts_with('&') && htmlize::unescape(words).chars().all(is_blank)
                || words.chars().all(is_blank)
        }
        Token::Start(tag) => {
            !["img", "iframe", "video", "audio", "embed", "object", "svg"].iter().any(|n| tag.is(n))
        }
        Token::End(_) | Token::NonContent(_) => true,
    })
}

/// Tells whether the character is a soft hyphen, a joiner, a direction mark or a variation selector.
pub(super) fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}'
            | '\u{61c}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
    )
}

/// Returns plain text on one line, with single spaces and no control characters.
pub(super) fn single_line(text: &str) -> String {
    let mut line = CollapsedText::with_capacity(text.len());
    line.push(text);
    line.out
}

/// Cuts a title to a length that can be laid out.
pub fn shortened_title(title: &str) -> String {
    shortened(title, LONGEST_TITLE)
}

/// Cuts `text` to at most `most` characters, of which the last is an ellipsis if any were cut.
pub(super) fn shortened(text: &str, most: usize) -> String {
    let mut starts = text.char_indices().map(|(at, _)| at).skip(most - 1);
    match (starts.next(), starts.next()) {
        (Some(end), Some(_)) => format!("{}…", text[..end].trim_end()),
        _ => text.to_owned(),
    }
}

/// Writes plain text as HTML that keeps its paragraphs and line breaks.
pub(super) fn text_to_html(text: &str) -> String {
    let mut html = String::with_capacity(text.len());
    let mut opening = "<p>";
    for line in text.trim().lines().map(str::trim) {
        if line.is_empty() {
            opening = "</p><p>";
        } else {
            html.push_str(opening);
            html.push_str(&partial_escape(line));
            opening = "<br>";
        }
    }
    if html.is_empty() { html } else { html + "</p>" }
}

/// Tells whether text of no stated type is HTML. A lone `<table>` or `Vec<T>` does not count, since
/// the text only mentions it.
pub(super) fn has_markup(text: &str) -> bool {
    let mut opened = false;
    Scanner::new(text).any(|token| match token {
        Token::Start(tag) => {
            opened = true;
            (tag.is("br") && tag.is_empty) || (tag.is("img") && tag.attribute("src").is_some())
        }
        Token::End(_) => opened,
        _ => false,
    })
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    None,
    Space,
    Line,
}

impl Gap {
    fn at(element: &str) -> Self {
        let mut name = [0; 10];
        let Some(name) = name.get_mut(..element.len()) else { return Self::None };
        name.copy_from_slice(element.as_bytes());
        name.make_ascii_lowercase();
        match &*name {
            b"td" | b"th" | b"img" => Self::Space,
            b"p" | b"br" | b"div" | b"li" | b"ul" | b"ol" | b"dl" | b"dt" | b"dd" | b"pre"
            | b"hr" | b"h1" | b"h2" | b"h3" | b"h4" | b"h5" | b"h6" | b"tr" | b"table"
            | b"caption" | b"figure" | b"section" | b"article" | b"aside" | b"header"
            | b"footer" | b"nav" | b"main" | b"details" | b"summary" | b"address" | b"center"
            | b"title" | b"blockquote" | b"figcaption" => Self::Line,
            _ => Self::None,
        }
    }
}

/// Builds text in which each run of white space becomes the widest gap in it.
struct CollapsedText {
    out: String,
    gap: Gap,
}

impl CollapsedText {
    fn with_capacity(bytes: usize) -> Self {
        Self { out: String::with_capacity(bytes), gap: Gap::None }
    }

    fn separate(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }

    fn push(&mut self, text: &str) {
        let words = text.trim_matches(' ');
        if is_collapsed(words) {
            self.separate(if text.starts_with(' ') { Gap::Space } else { Gap::None });
            self.push_words(words);
            self.separate(if text.ends_with(' ') { Gap::Space } else { Gap::None });
            return;
        }
        let mut start = 0;
        for (at, found) in text.match_indices(|c: char| c.is_whitespace() || c.is_control()) {
            self.push_words(&text[start..at]);
            self.separate(if found.trim().is_empty() { Gap::Space } else { Gap::None });
            start = at + found.len();
        }
        self.push_words(&text[start..]);
    }

    fn push_lines(&mut self, text: &str) {
        for (index, line) in text.split(LINE_BREAK).enumerate() {
            self.separate(if index > 0 { Gap::Line } else { Gap::None });
            self.push(line);
        }
    }

    fn push_words(&mut self, words: &str) {
        if words.is_empty() {
            return;
        }
        match std::mem::replace(&mut self.gap, Gap::None) {
            Gap::Space if !self.out.is_empty() => self.out.push(' '),
            Gap::Line if !self.out.is_empty() => self.out.push('\n'),
            _ => {}
        }
        self.out.push_str(words);
    }
}

/// Tells whether `text` is printable ASCII with single spaces, which can be copied whole. The folds
/// have no early exit, so that the compiler vectorises them.
fn is_collapsed(text: &str) -> bool {
    let bytes = text.as_bytes();
    let pairs = bytes.iter().zip(bytes.get(1..).unwrap_or_default());
    bytes.iter().fold(true, |all, byte| all & (b' '..=b'~').contains(byte))
        && pairs.fold(u8::MAX, |least, (a, b)| least.min((a ^ b' ') | (b ^ b' '))) != 0
}
