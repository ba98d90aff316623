//! Decodes and repairs XML as publishers and other programs really write it.

mod characters;
mod scanner;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::fmt::Write;

use encoding_rs::{Encoding, UTF_8};
use quick_xml::escape::escape;

pub use characters::{is_well_formed_text, surrogate_pair, unescape, without_controls};
pub use scanner::{Scanner, Tag, Token};

/// The XML declaration is sought in this many bytes, since a server's warnings may precede it.
const DECLARATION_WINDOW: usize = 8192;

/// Decodes by the byte order mark, else `charset`, else the XML declaration, else as UTF-8.
pub fn decode_xml<'a>(bytes: &'a [u8], charset: Option<&str>) -> Cow<'a, str> {
    let named = charset.and_then(|label| Encoding::for_label_no_replacement(label.as_bytes()));
    named.or_else(|| declared_encoding(bytes)).unwrap_or(UTF_8).decode(bytes).0
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(DECLARATION_WINDOW)]);
    // A declaration after a JSON key is only quoted, and says nothing about this document.
    let (_, rest) = start.split_once("<?xml").filter(|(before, _)| !before.contains("\":"))?;
    let label = Tag::new("xml", rest.split_once('>')?.0).attribute("encoding")?;
    // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
    Some(Encoding::for_label(label.as_bytes())?.output_encoding())
}

/// Rewrites every tag and text so that an XML parser accepts it.
///
/// Entities are decoded and escaped again, and attributes are quoted. Control characters,
/// declarations, comments and all that surrounds the root are dropped. Tags are not balanced.
pub fn repair_xml(text: &str) -> String {
    let text = without_controls(text);

    let mut out = String::with_capacity(text.len());
    let mut root = None;
    let mut depth = 0_usize;
    for token in Scanner::new(&text) {
        match token {
            Token::Start(tag) if root.is_some() || !is_server_noise(&tag) => {
                depth += usize::from(*root.get_or_insert(tag.name) == tag.name && !tag.is_empty);
                let _ = write!(out, "<{}", tag.name);
                for (name, value) in tag.attributes() {
                    let _ = write!(out, " {name}=\"{}\"", escape(unescape(value)));
                }
                out.push_str(if tag.is_empty { "/>" } else { ">" });
            }
            Token::End(name) if root.is_some() => {
                let _ = write!(out, "</{name}>");
                depth = depth.saturating_sub(usize::from(root == Some(name)));
                if depth == 0 {
                    break;
                }
            }
            Token::Text(text) if root.is_some() => out.push_str(&escape(unescape(text))),
            Token::CData(text) if root.is_some() => out.push_str(&escape(text)),
            _ => {}
        }
    }
    out
}

/// Tells whether the tag is one of those in which PHP and its like print warnings.
fn is_server_noise(tag: &Tag) -> bool {
    ["br", "b", "p", "pre", "font", "div", "span"].iter().any(|name| tag.is(name))
}

/// Returns how deeply the elements of a document nest.
pub fn nesting_depth(text: &str) -> usize {
    let depths = Scanner::new(text).scan(0_usize, |depth, token| {
        match token {
            Token::Start(tag) if !tag.is_empty => *depth += 1,
            Token::End(_) => *depth = depth.saturating_sub(1),
            _ => {}
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}
