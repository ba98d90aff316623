//! Splits markup into tags and text. It never fails, and takes linear time.

use std::borrow::Cow;

use memchr::{memchr, memchr2, memmem};

use super::unescape;

const CDATA: &str = "<![CDATA[";
/// A tag with a longer name is read as text, so that looking for a name takes constant time.
const LONGEST_NAME: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Token<'a> {
    Start(Tag<'a>),
    End(&'a str),
    /// Text, with its entities still escaped.
    Text(&'a str),
    /// The inside of a CDATA section.
    CData(&'a str),
    /// A whole comment, doctype or processing instruction.
    NonContent(&'a str),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tag<'a> {
    pub name: &'a str,
    /// Whether the tag closes itself, as `<br/>` does.
    pub is_empty: bool,
    attributes: &'a str,
}

impl<'a> Tag<'a> {
    pub(super) fn new(name: &'a str, attributes: &'a str) -> Self {
        let inside = attributes.trim_end().strip_suffix('/');
        Self { name, is_empty: inside.is_some(), attributes: inside.unwrap_or(attributes) }
    }

    pub fn prefix(&self) -> &'a str {
        self.name.split_once(':').map_or("", |(prefix, _)| prefix)
    }

    pub fn local_name(&self) -> &'a str {
        self.name.split_once(':').map_or(self.name, |(_, local)| local)
    }

    /// Tells whether the tag's local name is `name`, ignoring case.
    pub fn is(&self, name: &str) -> bool {
        self.local_name().eq_ignore_ascii_case(name)
    }

    /// Returns an attribute's value, unescaped and trimmed, unless it is empty. The case of `name`
    /// is ignored.
    pub fn attribute(&self, name: &str) -> Option<Cow<'a, str>> {
        let (_, value) = self.attributes().find(|(key, _)| key.eq_ignore_ascii_case(name))?;
        Some(unescape(value.trim())).filter(|value| !value.is_empty())
    }

    /// Lists the attributes' names with their values, which are still escaped.
    pub fn attributes(&self) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        let mut rest = self.attributes;
        std::iter::from_fn(move || {
            let start = rest.find(|c: char| c.is_ascii_alphabetic() || c == '_')?;
            let (name, after) = split_name(&rest[start..]);
            let value;
            (value, rest) = match after.trim_start().strip_prefix('=') {
                Some(after) => split_value(after.trim_start()),
                None => ("", after),
            };
            Some((name, value))
        })
    }
}

fn split_name(text: &str) -> (&str, &str) {
    let is_name = |byte: u8| byte.is_ascii_alphanumeric() || b":_-.".contains(&byte);
    text.split_at(text.bytes().position(|byte| !is_name(byte)).unwrap_or(text.len()))
}

fn split_value(text: &str) -> (&str, &str) {
    let Some(quote @ ('"' | '\'')) = text.chars().next() else {
        return text.split_once(char::is_whitespace).unwrap_or((text, ""));
    };
    let text = &text[1..];
    let Some(first) = text.find(quote) else { return (text, "") };
    // In `text="The "best" blog"`, the value runs to the quote before the next attribute.
    let ends_value = |&at: &usize| {
        let (name, after) = split_name(text[at + 1..].trim_start());
        after.trim_start().starts_with('=') || (name.is_empty() && after.is_empty())
    };
    let quotes = text.match_indices(quote).map(|(at, _)| at);
    let mut before_next_value =
        quotes.take_while(|&at| at == first || !text[..at].trim_end().ends_with('='));
    let end = before_next_value.find(ends_value).unwrap_or(first);
    (&text[..end], &text[end + 1..])
}

#[derive(Debug, Clone)]
pub struct Scanner<'a> {
    rest: &'a str,
    /// The element whose end tag also ends a CDATA section that was never closed.
    element: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, element: "" }
    }

    /// Returns a copy of the scanner that knows it is inside `element`.
    pub fn inside(&self, element: &'a str) -> Self {
        Self { rest: self.rest, element }
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Moves past the end tag of an element, such as `script`, whose text is not markup.
    pub fn skip_raw_text(&mut self, name: &str) {
        let text = self.rest.as_bytes();
        let ends = |&at: &usize| {
            let found = text.get(at + 2..at + 2 + name.len());
            found.is_some_and(|found| found.eq_ignore_ascii_case(name.as_bytes()))
        };
        self.rest = &self.rest[memmem::find_iter(text, "</").find(ends).unwrap_or(text.len())..];
    }

    /// Moves past the end of the element that `tag` has just opened, and returns what it holds.
    pub fn skip_element(&mut self, tag: &Tag) -> &'a str {
        let start = self.rest;
        let mut depth = usize::from(!tag.is_empty);
        let mut end = start;
        while depth > 0 {
            end = self.rest;
            match self.next() {
                Some(Token::Start(inner)) if inner.name.eq_ignore_ascii_case(tag.name) => {
                    depth += usize::from(!inner.is_empty);
                }
                Some(Token::End(name)) if name.eq_ignore_ascii_case(tag.name) => depth -= 1,
                Some(_) => {}
                None => break,
            }
        }
        &start[..start.len() - end.len()]
    }

    /// Reads the markup at a `<` and returns it with its length, unless the bracket is only text.
    fn markup(&self) -> Option<(Token<'a>, usize)> {
        let text = self.rest;
        match *text.as_bytes().get(1)? {
            b'!' if text.starts_with(CDATA) => Some(self.cdata()),
            b'!' if text.starts_with("<!--") => {
                let end = 4 + up_to(&text[4..], "<!--").find("-->")? + 3;
                Some((Token::NonContent(&text[..end]), end))
            }
            b'!' | b'?' => {
                let end = 2 + memchr2(b'<', b'>', &text.as_bytes()[2..])?;
                let end = end + usize::from(text.as_bytes()[end] == b'>');
                Some((Token::NonContent(&text[..end]), end))
            }
            b'/' => {
                let (name, after) = split_name(&text[2..]);
                if name.is_empty() {
                    return None;
                }
                let after = after.trim_start().strip_prefix('>')?;
                Some((Token::End(name), text.len() - after.len()))
            }
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => {
                let (name, after) = split_name(&text[1..]);
                let name_ends = after.starts_with(|c: char| c.is_whitespace() || "/>".contains(c));
                if !name_ends || name.len() > LONGEST_NAME {
                    return None;
                }
                let end = tag_end(after.as_bytes())?;
                Some((Token::Start(Tag::new(name, &after[..end])), name.len() + end + 2))
            }
            _ => None,
        }
    }

    fn cdata(&self) -> (Token<'a>, usize) {
        let text = self.rest;
        let mut from = 0;
        // Each search stops at the next opening, so that unclosed sections take linear time.
        while from < text.len() {
            from += CDATA.len();
            let span = up_to(&text[from..], CDATA);
            let closed = memmem::find(span.as_bytes(), b"]]>").map(|end| (end, 3));
            let unclosed = || span.find(&format!("</{}>", self.element)).map(|end| (end, 0));
            if let Some((end, closing)) = closed.or_else(unclosed) {
                return (Token::CData(&text[CDATA.len()..from + end]), from + end + closing);
            }
            from += span.len();
        }
        (Token::CData(&text[CDATA.len()..]), text.len())
    }
}

fn up_to<'a>(text: &'a str, mark: &str) -> &'a str {
    &text[..memmem::find(text.as_bytes(), mark.as_bytes()).unwrap_or(text.len())]
}

/// Returns the index of the `>` that ends a start tag.
fn tag_end(text: &[u8]) -> Option<usize> {
    /// A quoted value may hold this many `<`. After that, its closing quote is taken to be missing.
    const BRACKETS_IN_VALUES: usize = 32;
    let mut quote = None;
    let mut previous = b' ';
    let mut brackets = 0;
    for (at, &byte) in text.iter().enumerate() {
        match (quote, byte) {
            (None, b'>') => return Some(at),
            (None, b'<') => break,
            (None, b'"' | b'\'') if previous == b'=' => quote = Some(byte),
            (Some(_), b'<') if brackets == BRACKETS_IN_VALUES => break,
            (Some(_), b'<') => brackets += 1,
            (Some(open), _) if open == byte => {
                let goes_on = text.get(at + 1).is_some_and(u8::is_ascii_alphanumeric);
                // This quote opens a value of some later tag.
                if brackets > 0 && (goes_on || previous == b'=') {
                    break;
                }
                quote = None;
            }
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            previous = byte;
        }
    }
    memchr2(b'<', b'>', text).filter(|&at| text[at] == b'>')
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let bytes = self.rest.as_bytes();
        let markup = if *bytes.first()? == b'<' { self.markup() } else { None };
        let (token, length) = markup.unwrap_or_else(|| {
            let end = memchr(b'<', &bytes[1..]).map_or(bytes.len(), |at| at + 1);
            (Token::Text(&self.rest[..end]), end)
        });
        self.rest = &self.rest[length..];
        Some(token)
    }
}
