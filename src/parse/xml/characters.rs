//! Decodes entities, and removes the characters that XML forbids.

use std::borrow::Cow;

/// The length of HTML's longest entity, `&CounterClockwiseContourIntegral;`.
const LONGEST_ENTITY: usize = 33;

/// Decodes XML's and HTML's entities. Any other ampersand stays, as in `?page=2&copy=1`.
///
/// Entities that a document defines for itself are never expanded.
pub fn unescape(text: &str) -> Cow<'_, str> {
    let mut out = String::new();
    let mut copied = 0;
    for at in memchr::memchr_iter(b'&', text.as_bytes()) {
        if at < copied {
            continue;
        }
        let Some(mut entity) = entity_at(&text[at..]) else { continue };
        if copied == 0 {
            out.reserve(text.len());
        }
        out.push_str(&text[copied..at]);
        match entity {
            "&lt;" => out.push('<'),
            "&gt;" => out.push('>'),
            "&amp;" => out.push('&'),
            "&quot;" => out.push('"'),
            _ => match surrogate_pair(&text[at..]) {
                Some((character, length)) => {
                    out.push(character);
                    entity = &text[at..at + length];
                }
                None => out.push_str(&without_controls(&htmlize::unescape_attribute(entity))),
            },
        }
        copied = at + entity.len();
    }
    if copied == 0 { text.into() } else { (out + &text[copied..]).into() }
}

/// Tells whether `text` has no markup, and only references that XML reads as [`unescape`] does.
pub fn is_well_formed_text(text: &str) -> bool {
    memchr::memchr2_iter(b'&', b'<', text.as_bytes()).all(|at| {
        let rest = &text[at..];
        ["&lt;", "&gt;", "&amp;", "&quot;", "&apos;"].iter().any(|name| rest.starts_with(name))
            // HTML reads the numbers from 128 to 159 as Windows-1252, and XML forbids surrogates.
            || matches!(referenced_number(rest), Some(0x20..0x7f | 0xa0..0xd800 | 0x1_0000..0x2_0000))
    })
}

/// Returns the number in the reference, such as `&#233;` or `&#xE9;`, that `text` starts with.
fn referenced_number(text: &str) -> Option<u32> {
    let number = entity_at(text)?.strip_prefix("&#")?.strip_suffix(';')?;
    number.strip_prefix('x').map_or_else(|| number.parse(), |hex| u32::from_str_radix(hex, 16)).ok()
}

/// Reads a character written as the two references of a UTF-16 pair, as Java and .NET write it.
/// Returns the character and the length of both references.
pub fn surrogate_pair(text: &str) -> Option<(char, usize)> {
    let unit = |text| {
        let entity = entity_at(text)?;
        let number = entity.strip_prefix("&#")?.strip_suffix(';')?;
        let hex = number.strip_prefix(['x', 'X']).map(|hex| u16::from_str_radix(hex, 16));
        let unit = hex.unwrap_or_else(|| number.parse()).ok()?;
        (0xd800..0xe000).contains(&unit).then_some((unit, entity.len()))
    };
    let (high, first) = unit(text)?;
    let (low, second) = unit(&text[first..])?;
    Some((char::decode_utf16([high, low]).next()?.ok()?, first + second))
}

fn entity_at(text: &str) -> Option<&str> {
    let mut name = text.bytes().take(LONGEST_ENTITY).skip(1);
    let end = 1 + name.position(|byte| !byte.is_ascii_alphanumeric() && byte != b'#')?;
    (text.as_bytes()[end] == b';').then(|| &text[..=end])
}

/// Drops the control characters that XML forbids. Those that break a line become spaces.
pub fn without_controls(text: &str) -> Cow<'_, str> {
    let is_forbidden = |byte: u8| byte < b' ' && !matches!(byte, b'\t' | b'\n' | b'\r');
    // The fold has no early exit, so that the compiler vectorises it.
    if !text.bytes().fold(false, |found, byte| found | is_forbidden(byte)) {
        return text.into();
    }
    let mended = text.chars().filter_map(|c| match c {
        '\u{b}' | '\u{c}' => Some(' '),
        _ => (!u8::try_from(c).is_ok_and(is_forbidden)).then_some(c),
    });
    mended.collect::<String>().into()
}
