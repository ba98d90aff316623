//! Between HTML and plain text.

#[cfg(test)]
mod tests;

use quick_xml::escape::partial_escape;

use super::xml::{Scanner, Token};

const LONGEST_TITLE: usize = 500;

/// What a reader would see: a line for each block, single spaces, no control characters.
pub fn html_to_text(html: &str) -> String {
    let mut text = Collapsed::with_capacity(html.len());
    let mut scanner = Scanner::new(html);
    while let Some(token) = scanner.next() {
        match token {
            Token::Text(words) if words.contains('&') => text.push(&htmlize::unescape(words)),
            Token::Text(words) | Token::Literal(words) => text.push(words),
            Token::Start(tag) if !tag.is_empty && (tag.is("script") || tag.is("style")) => {
                scanner.skip_raw_text(tag.name);
            }
            Token::Start(tag) => text.separate(Gap::at(tag.name)),
            Token::End(name) => text.separate(Gap::at(name)),
            Token::Aside(_) => {}
        }
    }
    text.out
}

/// Plain text on one line, with single spaces and no control characters.
pub(super) fn single_line(text: &str) -> String {
    let mut line = Collapsed::with_capacity(text.len());
    line.push(text);
    line.out
}

/// A title that is short enough to lay out.
pub fn shortened_title(title: &str) -> String {
    shortened(title, LONGEST_TITLE)
}

/// At most `most` characters, of which the last is an ellipsis if any were cut.
pub(super) fn shortened(text: &str, most: usize) -> String {
    let mut starts = text.char_indices().map(|(at, _)| at).skip(most - 1);
    match (starts.next(), starts.next()) {
        (Some(end), Some(_)) => format!("{}…", text[..end].trim_end()),
        _ => text.to_owned(),
    }
}

/// Plain text as HTML that keeps its paragraphs and line breaks.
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

/// Whether text of no stated type is HTML. A lone `<table>` or `Vec<T>` is only mentioned.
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

/// Text in which each run of white space becomes its widest gap.
struct Collapsed {
    out: String,
    gap: Gap,
}

impl Collapsed {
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

/// Printable ASCII with single spaces, which can be copied whole. Written so that it vectorises.
fn is_collapsed(text: &str) -> bool {
    let bytes = text.as_bytes();
    let pairs = bytes.iter().zip(bytes.get(1..).unwrap_or_default());
    bytes.iter().fold(true, |all, byte| all & (b' '..=b'~').contains(byte))
        && pairs.fold(u8::MAX, |least, (a, b)| least.min((a ^ b' ') | (b ^ b' '))) != 0
}
