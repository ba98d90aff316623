//! Caps how deeply HTML nests, because the HTML parser takes quadratic time over deep markup.

use std::{borrow::Cow, collections::HashMap};

pub const MAX_DEPTH: usize = 256;
/// A tag with more attributes than this loses them all, because the parser compares each attribute
/// with all those before it.
const MAX_ATTRIBUTES: usize = 256;
/// The parser copies an inline element that was not closed properly into each block after it. The
/// balanced copy is used once such copies could take this many bytes.
const MAX_REOPENED_BYTES: usize = 8_000_000;
/// An element takes about this much memory beside its tag.
const ELEMENT_BYTES: usize = 100;

/// Returns `html` itself where it is surely shallow. Otherwise returns a copy that leaves out the
/// tags past the cap and closes every element explicitly, so that the parser agrees about depth.
pub fn capped(html: &str) -> Cow<'_, str> {
    let mut copy = BalancedCopy::default();
    let mut rest = html;
    while let Some(start) = rest.find('<') {
        copy.html.push_str(&rest[..start]);
        rest = &rest[start..];
        let length = match rest.as_bytes()[1..] {
            [b'!', b'-', b'-', ..] => comment_length(rest),
            [b'/', first, ..] | [first, ..] if first.is_ascii_alphabetic() => copy.tag(rest),
            [b'!' | b'?' | b'/', ..] => {
                let length = rest.find('>').map_or(rest.len(), |end| end + 1);
                // Within SVG, a CDATA section does not end at the first `>`.
                if rest.starts_with("<![") {
                    copy.is_needed |= copy.is_foreign();
                } else {
                    copy.html.push_str(&rest[..length]);
                }
                length
            }
            _ => {
                copy.html.push_str("&lt;");
                1
            }
        };
        rest = &rest[length..];
    }
    if copy.is_needed { Cow::Owned(copy.html + rest) } else { Cow::Borrowed(html) }
}

#[derive(Default)]
struct BalancedCopy {
    html: String,
    open: Vec<OpenElement>,
    /// How many elements of each name lay past the cap and still await their end tags.
    left_out: HashMap<String, usize>,
    /// How many elements the copy has closed that the parser, given the original, might leave open.
    doubtful: usize,
    /// The size of the inline elements that the parser might open again at any later tag.
    unclosed_inline_bytes: usize,
    /// The size of all that the parser might have opened again so far.
    reopened_bytes: usize,
    /// The attributes of all `<html>` and `<body>` tags, which the parser gathers on one element.
    root_attributes: usize,
    is_needed: bool,
}

struct OpenElement {
    name: String,
    tag_bytes: usize,
}

impl BalancedCopy {
    /// Handles the tag that `rest` starts with, and returns how many bytes that took.
    fn tag(&mut self, rest: &str) -> usize {
        let Some((length, mut attributes)) = measure_tag(rest) else { return rest.len() };
        let name = rest[..length].trim_start_matches(['<', '/']);
        let name = name.split(ends_name).next().unwrap_or_default().to_ascii_lowercase();
        if attributes > 0 && matches!(&*name, "html" | "body") {
            self.root_attributes += attributes;
            attributes = self.root_attributes;
        }
        let bare = format!("<{name}>");
        let tag = if attributes > MAX_ATTRIBUTES { &bare } else { &rest[..length] };
        self.reopened_bytes = self.reopened_bytes.saturating_add(self.unclosed_inline_bytes);
        self.is_needed |= attributes > MAX_ATTRIBUTES || self.reopened_bytes > MAX_REOPENED_BYTES;

        if rest.starts_with("</") {
            self.end(&name);
        } else if is_void(&name) && !self.is_foreign() {
            self.html.push_str(tag);
        } else if holds_raw_text(&name) {
            let text = if tag.ends_with("/>") && self.is_foreign() {
                0
            } else {
                raw_text_length(&rest[length..], &name)
            };
            let inside = &rest[length..length + text];
            // In these two cases the parser may see the raw text end elsewhere, so the element is
            // left out.
            let may_hold_tags = self.is_foreign() && inside.contains('<');
            if may_hold_tags || name == "script" && inside.contains("<!--") {
                self.is_needed = true;
            } else {
                self.html.extend([tag, inside, "</", &name, ">"]);
            }
            return length + text;
        } else {
            self.start(&name, tag);
            if tag.ends_with("/>") {
                self.doubtful += 1;
                if is_inline(&name) {
                    self.unclosed_inline_bytes += ELEMENT_BYTES + tag.len();
                }
                self.end(&name);
            }
        }
        length
    }

    fn is_foreign(&self) -> bool {
        self.open.iter().any(|open| open.name == "svg" || open.name == "math")
    }

    fn start(&mut self, name: &str, tag: &str) {
        if let Some(sibling) = self.unclosed_sibling(name) {
            self.close_from(sibling);
        }
        self.is_needed |= self.open.len() + self.doubtful >= MAX_DEPTH;
        if self.open.len() < MAX_DEPTH {
            self.html.push_str(tag);
            self.open.push(OpenElement { name: name.to_owned(), tag_bytes: tag.len() });
        } else {
            *self.left_out.entry(name.to_owned()).or_default() += 1;
            self.keep_words_apart(name);
        }
    }

    fn end(&mut self, name: &str) {
        if let Some(count) = self.left_out.get_mut(name).filter(|count| **count > 0) {
            *count -= 1;
            self.keep_words_apart(name);
        } else if let Some(position) = self.open.iter().rposition(|open| open.name == name) {
            self.close_from(position);
        }
    }

    fn keep_words_apart(&mut self, name: &str) {
        if !is_inline(name) && !self.html.ends_with("<br>") {
            self.html.push_str("<br>");
        }
    }

    /// Returns the position of the open element that a start tag ends, as `<li>` ends the item
    /// before it.
    fn unclosed_sibling(&self, name: &str) -> Option<usize> {
        let (siblings, inside): (&[&str], &[&str]) = match name {
            "p" | "option" => (&[name], &[]),
            "li" => (&["li"], &["p"]),
            "dt" | "dd" => (&["dt", "dd"], &["p"]),
            "td" | "th" => (&["td", "th"], &["p"]),
            "tr" => (&["tr"], &["p", "td", "th"]),
            _ => return None,
        };
        let position = self
            .open
            .iter()
            .rposition(|open| !is_inline(&open.name) && !inside.contains(&&*open.name))?;
        siblings.contains(&&*self.open[position].name).then_some(position)
    }

    fn close_from(&mut self, position: usize) {
        let may_stay_unclosed = |name: &str| matches!(name, "p" | "li" | "td" | "th" | "tr");
        if !self.open[position + 1..].iter().all(|open| may_stay_unclosed(&open.name)) {
            self.doubtful += self.open.len() - position;
        } else if !is_block(&self.open[position].name) {
            // The parser ignores an inline end tag that would cut a block short.
            self.doubtful += 2 * (self.open.len() - position - 1);
        }
        let is_misnested = position + 1 < self.open.len();
        for OpenElement { name, tag_bytes } in self.open.drain(position..).rev() {
            if is_misnested && is_inline(&name) {
                self.unclosed_inline_bytes += ELEMENT_BYTES + tag_bytes;
            }
            self.html.extend(["</", &name, ">"]);
        }
        if !self.left_out.is_empty() {
            self.left_out = HashMap::new();
        }
    }
}

/// Returns the length of the tag that `rest` starts with, and a ceiling on its number of
/// attributes.
fn measure_tag(rest: &str) -> Option<(usize, usize)> {
    let bytes = rest.as_bytes();
    let run = |from: usize, goes_on: fn(char) -> bool| {
        rest[from..].find(|c| !goes_on(c)).map(|length| from + length)
    };
    let mut at = run(2, |c| !ends_name(c))?;
    for attributes in 0.. {
        at = run(at, |c| c.is_ascii_whitespace() || c == '/')?;
        if bytes[at] == b'>' {
            return Some((at + 1, attributes));
        }
        at = run(at + usize::from(bytes[at] == b'='), |c| !ends_name(c) && c != '=')?;
        at = run(at, |c| c.is_ascii_whitespace())?;
        if bytes[at] == b'=' {
            at = run(at + 1, |c| c.is_ascii_whitespace())?;
            at = match bytes[at] {
                quote @ (b'"' | b'\'') => at + 2 + memchr::memchr(quote, &bytes[at + 1..])?,
                _ => run(at, |c| !c.is_ascii_whitespace() && c != '>')?,
            };
        }
    }
    None
}

fn comment_length(rest: &str) -> usize {
    let mut ends = rest.match_indices('>').map(|(at, _)| &rest[..at]);
    let comment = ends.find(|comment| comment.ends_with("--") || comment.ends_with("--!"));
    comment.map_or(rest.len(), |comment| comment.len() + 1)
}

fn raw_text_length(rest: &str, name: &str) -> usize {
    let is_end = |at: &usize| {
        rest[at + 2..].split_at_checked(name.len()).is_some_and(|(found, after)| {
            found.eq_ignore_ascii_case(name) && after.starts_with(ends_name)
        })
    };
    rest.match_indices("</").map(|(at, _)| at).find(is_end).unwrap_or(rest.len())
}

fn ends_name(c: char) -> bool {
    c.is_ascii_whitespace() || c == '/' || c == '>'
}

#[rustfmt::skip]
fn is_void(name: &str) -> bool {
    matches!(name, "area" | "base" | "br" | "col" | "embed" | "hr" | "img" | "input" | "link"
        | "meta" | "param" | "source" | "track" | "wbr")
}

#[rustfmt::skip]
fn holds_raw_text(name: &str) -> bool {
    matches!(name, "script" | "style" | "textarea" | "title" | "xmp" | "iframe" | "noembed"
        | "noframes")
}

#[rustfmt::skip]
fn is_inline(name: &str) -> bool {
    matches!(name, "a" | "b" | "big" | "code" | "em" | "font" | "i" | "nobr" | "s" | "small"
        | "span" | "strike" | "strong" | "sub" | "sup" | "tt" | "u")
}

/// Tells whether the element stands on lines of its own.
#[rustfmt::skip]
pub fn is_block(name: &str) -> bool {
    matches!(name, "address" | "article" | "aside" | "blockquote" | "caption" | "center" | "dd"
        | "details" | "dir" | "div" | "dl" | "dt" | "fieldset" | "figcaption" | "figure" | "footer"
        | "form" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "header" | "hgroup" | "hr" | "legend"
        | "li" | "listing" | "main" | "menu" | "nav" | "ol" | "p" | "pre" | "section" | "summary"
        | "table" | "tbody" | "td" | "tfoot" | "th" | "thead" | "tr" | "ul" | "xmp")
}
