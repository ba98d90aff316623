//! Gathers the spans of one paragraph.

use std::sync::Arc;

use unicode_bidi::{BidiClass, bidi_class};

use super::resolve_web;
use crate::model::{Link, Span, SpanStyle};

/// A paragraph is cut at the next line break or sentence after this many bytes, and anywhere
/// after twice as many, so that no block is slow to lay out.
const PIECE_BYTES: usize = 4000;

#[derive(Default)]
pub struct ParagraphBuilder {
    spans: Vec<Span>,
}

impl ParagraphBuilder {
    pub fn last_char(&self) -> Option<char> {
        self.spans.last().and_then(|span| span.text.chars().next_back())
    }

    /// Adds running text, in which any stretch of white space is one space.
    pub fn push_collapsed(&mut self, text: &str, style: SpanStyle, link: Option<&Link>) {
        let mut after_space = matches!(self.last_char(), None | Some(' ' | '\n'));
        let mut collapsed = String::with_capacity(text.len());
        for c in text.chars() {
            let is_space = c.is_ascii_whitespace();
            if !(is_space && after_space) {
                collapsed.push(if is_space { ' ' } else { c });
            }
            after_space = is_space;
        }
        self.push(&collapsed, style, link);
    }

    pub fn push(&mut self, text: &str, style: SpanStyle, link: Option<&Link>) {
        let text = text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "");
        // The text shaper knows only one kind of line break.
        let text = text.replace(['\u{2028}', '\u{2029}'], "\n");
        match self.spans.last_mut() {
            _ if text.is_empty() => {}
            Some(last)
                if last.style == style && last.link.as_ref() == link && last.formula.is_none() =>
            {
                last.text += &text;
            }
            _ => self.spans.push(Span { text, style, link: link.cloned(), formula: None }),
        }
    }

    pub fn push_formula(&mut self, spans: Vec<Span>) {
        self.spans.extend(spans);
    }

    pub fn break_line(&mut self) {
        self.trim_end(|c| c == ' ');
        if let Some(last) = self.spans.last() {
            let link = last.link.clone();
            self.push("\n", last.style, link.as_ref());
        }
    }

    fn trim_end(&mut self, is_blank: fn(char) -> bool) {
        while let Some(last) = self.spans.last_mut() {
            last.text.truncate(last.text.trim_end_matches(is_blank).len());
            if !last.text.is_empty() {
                break;
            }
            self.spans.pop();
        }
    }

    /// Takes the paragraph's spans and leaves it empty. A blank paragraph gives no spans.
    pub fn take(&mut self) -> Vec<Span> {
        self.trim_end(|c| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'));
        std::mem::take(&mut self.spans)
    }
}

/// Makes links of the bare addresses in running text.
pub fn with_links(span: Span) -> Vec<Span> {
    if span.style.code || span.link.is_some() || span.formula.is_some() {
        return vec![span];
    }
    let piece =
        |text: &str, link| Span { text: text.to_owned(), style: span.style, link, formula: None };
    let mut spans = Vec::new();
    let mut copied = 0;
    let mut end = 0;
    for word in
        span.text.split_inclusive(|c: char| c.is_whitespace() || "<>\"“”«»。，、（）".contains(c))
    {
        end += word.len();
        if let Some((start, address)) = address_in(word) {
            let scheme = if address.starts_with("www.") { "https://" } else { "" };
            let Some(url) = resolve_web(None, &format!("{scheme}{address}")) else { continue };
            let start = end - word.len() + start;
            spans.push(piece(&span.text[copied..start], None));
            spans.push(piece(address, Some(Link::Away(Arc::new(url)))));
            copied = start + address.len();
        }
    }
    spans.push(piece(&span.text[copied..], None));
    spans.retain(|span| !span.text.is_empty());
    spans
}

/// Returns where a web address starts in a word, and the address without the punctuation after it.
fn address_in(word: &str) -> Option<(usize, &str)> {
    let start =
        ["https://", "http://", "www."].iter().filter_map(|opening| word.find(opening)).min()?;
    let is_trailing = |c: char| c.is_whitespace() || ".,;:!?'<>\"“”«»。，、（）]*".contains(c);
    let mut address = word[start..].trim_end_matches(is_trailing);
    if !address.contains('(') {
        address = address.trim_end_matches(|c| c == ')' || is_trailing(c));
    }
    let is_cut_short = word.contains('…') || word.trim_end().ends_with("...");
    let is_inside_word = word[..start].ends_with(|c: char| c.is_ascii_alphanumeric() || c == '@');
    let has_host = address.trim_start_matches("www.").contains('.') && address != "www";
    (has_host && !is_cut_short && !is_inside_word).then_some((start, address))
}

/// Cuts a long paragraph into pieces that together hold all of its text.
pub fn pieces(spans: Vec<Span>, is_code: bool) -> Vec<Vec<Span>> {
    let mut pieces = Vec::new();
    let mut piece = Vec::new();
    let mut length = 0;
    let mut previous = ' ';
    for span in spans {
        let mut start = 0;
        for (at, c) in span.text.char_indices() {
            length += c.len_utf8();
            let ends_sentence = !is_code && (c == '。' || c == ' ' && ".!?۔".contains(previous));
            let is_cut =
                length > PIECE_BYTES && span.formula.is_none() && (c == '\n' || ends_sentence)
                    || length > 2 * PIECE_BYTES - 100 && c == ' '
                    || length > 2 * PIECE_BYTES;
            previous = c;
            if is_cut {
                let end = at + c.len_utf8();
                let text = span.text[start..end].to_owned();
                let formula = span.formula.clone();
                piece.push(Span { text, style: span.style, link: span.link.clone(), formula });
                pieces.push(std::mem::take(&mut piece));
                start = end;
                length = 0;
            }
        }
        if start < span.text.len() {
            piece.push(Span { text: span.text[start..].to_owned(), ..span });
        }
    }
    if !piece.is_empty() {
        pieces.push(piece);
    }
    pieces
}

/// Tells whether most letters are of a script written from the right, or returns `None` if there
/// are no letters. The first letter alone would misjudge a sentence that opens with a foreign name.
pub fn reads_right_to_left<'a>(spans: impl IntoIterator<Item = &'a Span>) -> Option<bool> {
    let mut leftward = 0_usize;
    let mut rightward = 0_usize;
    for c in spans.into_iter().flat_map(|span| span.text.chars()) {
        match bidi_class(c) {
            BidiClass::R | BidiClass::AL => leftward += 1,
            BidiClass::L => rightward += 1,
            _ => {}
        }
    }
    (leftward + rightward > 0).then_some(leftward > rightward)
}
