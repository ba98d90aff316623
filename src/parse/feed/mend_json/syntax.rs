//! Cuts a JSON Feed into its head and items, without recursion, mending its syntax on the way.

use crate::model::FeedFault;
use crate::parse::feed::MAX_DEPTH;

/// Values nested deeper than this become `null`, since no field that we read lies there.
const MAX_KEPT_DEPTH: usize = 8;
/// A head or an item with more values than this makes the document malformed, because a parsed
/// value takes some forty times the memory of its shortest text.
const MAX_VALUES_IN_HEAD_OR_ITEM: usize = 100_000;

pub struct Head {
    /// The document's JSON, with an empty list of items.
    pub json: String,
    /// Whether the document reached its end, as opposed to being cut off.
    pub is_whole: bool,
}

/// Calls `item` with the text of each complete item, and returns the rest of the document.
pub fn split(
    text: &str,
    mut item: impl FnMut(&str) -> Result<(), FeedFault>,
) -> Result<Head, FeedFault> {
    // `out` starts with the head. The item being read follows it, from `items_at` on.
    let mut out = String::new();
    let mut items_at = None;
    let mut depth = 0_usize;
    let mut rest = text;
    let mut head_values = 0;
    let mut item_values = 0;
    while let Some(mark) = rest.chars().next() {
        let length = match mark {
            '"' => string_length(rest),
            _ => rest.bytes().take_while(u8::is_ascii_alphabetic).count().max(mark.len_utf8()),
        };
        let (token, after) = rest.split_at(length);
        rest = after;
        let is_kept = depth <= MAX_KEPT_DEPTH;
        match mark {
            '{' | '[' if depth == MAX_DEPTH => return Err(FeedFault::TooDeep),
            '{' | '[' => {
                depth += 1;
                if depth == 2 && mark == '[' && out.ends_with("\"items\":") {
                    items_at = Some(out.len() + 1);
                }
                if is_kept {
                    out.push_str(if depth > MAX_KEPT_DEPTH { "null" } else { token });
                }
            }
            '}' | ']' => {
                depth = depth.saturating_sub(1);
                if depth == 1
                    && let Some(start) = items_at.take()
                {
                    out.truncate(start);
                }
                if is_kept {
                    out.truncate(out.trim_end_matches(',').len());
                    out.push(mark);
                }
                if depth == 2
                    && let Some(start) = items_at
                {
                    item(&out[start..])?;
                    out.truncate(start);
                    item_values = 0;
                } else if depth == 0 {
                    return Ok(Head { json: out, is_whole: true });
                }
            }
            _ if !is_kept || mark.is_whitespace() || (depth == 2 && items_at.is_some()) => {}
            '"' => push_string(&mut out, token),
            _ if token.len() > 2 && mark.is_ascii_alphabetic() => push_word(&mut out, token),
            _ => out.push_str(token),
        }
        let values = if items_at.is_some() { &mut item_values } else { &mut head_values };
        *values += usize::from(mark == ',');
        if *values > MAX_VALUES_IN_HEAD_OR_ITEM {
            return Err(FeedFault::Malformed);
        }
    }
    out.truncate(items_at.unwrap_or(out.len()));
    out.push_str(if items_at.is_some() { "]}" } else { "}" });
    Ok(Head { json: out, is_whole: false })
}

/// Copies a bare word. `NaN`, `-Infinity` and other values that JSON lacks become `null`.
fn push_word(out: &mut String, word: &str) {
    out.truncate(out.trim_end_matches(['-', '+']).len());
    let known = ["true", "false"].into_iter().find(|known| known.eq_ignore_ascii_case(word));
    out.push_str(known.unwrap_or("null"));
}

/// Returns the length of the string that `text` starts with, quotes included.
fn string_length(text: &str) -> usize {
    let mut at = 1;
    while let Some(found) =
        text.as_bytes().get(at..).and_then(|rest| memchr::memchr2(b'"', b'\\', rest))
    {
        at += found;
        if text.as_bytes()[at] == b'"' {
            return at + 1;
        }
        at += 2;
    }
    text.len()
}

/// Copies a string, escaping raw line breaks and mending escapes that JSON does not have.
fn push_string(out: &mut String, mut rest: &str) {
    while let Some(at) = rest.bytes().position(|byte| matches!(byte, b'\\' | b'\n' | b'\r' | b'\t'))
    {
        out.push_str(&rest[..at]);
        rest = &rest[at..];
        let unit =
            |at: usize| u16::from_str_radix(rest.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
        let (length, replacement) = match (rest.as_bytes(), unit(0), unit(6)) {
            ([b'\n', ..], ..) => (1, Some("\\n")),
            ([b'\r' | b'\t', ..], ..) => (1, Some(" ")),
            (_, Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => (12, None),
            // A summary that was cut inside an emoji leaves half of a surrogate pair.
            (_, Some(0xd800..0xe000), _) => (6, Some("\u{fffd}")),
            (_, Some(_), _) => (6, None),
            ([_, next, ..], ..) if b"\"\\/bfnrt".contains(next) => (2, None),
            ([_, b'\'', ..], ..) => (1, Some("")),
            _ => (1, Some("\\\\")),
        };
        out.push_str(replacement.unwrap_or(&rest[..length]));
        rest = &rest[length..];
    }
    out.push_str(rest);
}
