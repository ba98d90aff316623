//! Undoes what generators do to a body by mistake. A body is stored as it came, and mended each
//! time it is read.

use std::borrow::Cow;

use super::Gap;
use crate::parse::xml::{Scanner, Token, surrogate_pair, unescape};

/// A line this long that stops in the middle of a sentence was wrapped by an editor, so it is
/// joined to the next.
const WRAPPED_LINE: usize = 55;

pub fn mended(html: &str) -> Cow<'_, str> {
    let steps: [fn(&str) -> Option<String>; 3] = [escaped_again, joined_surrogates, lines_kept];
    let html = Cow::Borrowed(without_cdata(html));
    steps.iter().fold(html, |html, step| step(&html).map_or(html, Cow::Owned))
}

/// Strips CDATA marks from around the text, which remain when a generator escapes its own.
pub fn without_cdata(text: &str) -> &str {
    let inner = text.trim().strip_prefix("<![CDATA[").and_then(|rest| rest.strip_suffix("]]>"));
    inner.filter(|inner| !inner.contains("]]>")).unwrap_or(text)
}

/// Returns the real HTML if it was escaped once too often, perhaps inside a real `<div>`.
fn escaped_again(html: &str) -> Option<String> {
    let mut inner = html.trim();
    while let Some(rest) = inner.strip_prefix("<div").and_then(|rest| rest.strip_suffix("</div>")) {
        inner = rest.split_once('>')?.1.trim();
    }
    if inner.contains('<') || !inner.contains('&') {
        return None;
    }
    let plain = unescape(inner);
    let plain = without_cdata(&plain);
    let first_tag = Scanner::new(plain).find_map(|token| match token {
        Token::Start(tag) => Some(tag),
        _ => None,
    });
    let is_html = match first_tag {
        // A sentence about tags has them in its middle, and does not close them.
        Some(tag) if Gap::at(tag.name) != Gap::None || is_inline(tag.name) => {
            let is_at_edge = plain.starts_with('<') || plain.ends_with('>');
            is_at_edge && super::has_markup(plain)
                || ["<a href=\"http", "<img src=\"http", ".<br"].iter().any(|s| plain.contains(s))
        }
        Some(_) => false,
        None => {
            let is_bare = |(at, _)| !inner[at..].starts_with("&amp;");
            !inner.match_indices('&').any(is_bare) && unescape(plain) != plain
        }
    };
    is_html.then(|| plain.to_owned())
}

fn is_inline(name: &str) -> bool {
    let names = ["a", "b", "i", "u", "em", "strong", "span", "font"];
    names.iter().any(|inline| inline.eq_ignore_ascii_case(name))
}

fn joined_surrogates(html: &str) -> Option<String> {
    let mut out = String::new();
    let mut copied = 0;
    for at in memchr::memmem::find_iter(html.as_bytes(), "&#") {
        if at >= copied
            && let Some((character, length)) = surrogate_pair(&html[at..])
        {
            out.push_str(&html[copied..at]);
            out.push(character);
            copied = at + length;
        }
    }
    (copied > 0).then(|| out + &html[copied..])
}

/// Turns line feeds into `<br>` in a body whose markup has no paragraphs or breaks, since the
/// author of such notes means the lines as they stand.
fn lines_kept(html: &str) -> Option<String> {
    let html = html.trim();
    let is_notes = Scanner::new(html).all(|token| match token {
        Token::Start(tag) => is_inline(tag.name),
        Token::NonContent(_) | Token::CData(_) => false,
        Token::Text(_) | Token::End(_) => true,
    });
    if !is_notes || !html.contains('\n') {
        return None;
    }
    let mut out = String::with_capacity(html.len());
    let mut rest = html;
    let mut previous = "";
    while let Some((line, after)) = rest.split_once('\n') {
        out.push_str(line);
        let next = after.trim_start_matches([' ', '\t']);
        let is_in_tag = line.rfind(['<', '>']).map_or(previous == "\n", |at| {
            line[at..].strip_prefix('<').is_some_and(|tag| tag.starts_with(char::is_alphabetic))
        });
        let is_wrapped = line.len() >= WRAPPED_LINE
            && line.trim_end().ends_with(|c: char| c.is_alphabetic() || c == ',')
            && next.starts_with(char::is_lowercase)
            && !next.starts_with("http")
            && !next.starts_with("www.");
        previous = match (is_in_tag, is_wrapped) {
            (true, _) => "\n",
            (_, true) => " ",
            _ => "<br>",
        };
        out.push_str(previous);
        rest = after;
    }
    Some(out + rest)
}

/// Replaces each `<br>` in a title with a space, unless the title is about that tag.
pub fn with_breaks_as_spaces(title: String) -> String {
    let lower = title.to_ascii_lowercase();
    let mut out = String::new();
    let mut copied = 0;
    for (at, _) in lower.match_indices("<br") {
        let ending = [">", "/>", " />"].into_iter().find(|end| lower[at + 3..].starts_with(end));
        let Some(end) = ending.map(|ending| at + 3 + ending.len()) else { continue };
        let is_mentioned = [" tag", " element"].iter().any(|word| lower[end..].starts_with(word))
            || ["the ", "use ", "using ", "`", "“", "‘"].iter().any(|w| lower[..at].ends_with(w));
        if !is_mentioned {
            out.extend([&title[copied..at], " "]);
            copied = end;
        }
    }
    if copied == 0 { title } else { out + &title[copied..] }
}
