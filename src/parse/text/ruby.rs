//! Separates text from the readings that are printed above it, such as Japanese furigana.

use std::mem;

use crate::parse::xml::{Scanner, Token};

/// Two versions of the same HTML, neither of which has ruby.
#[derive(Default)]
pub struct RubyVersions {
    /// The HTML without the readings.
    pub written: String,
    /// The HTML with each reading in the place of the letters that it belongs to.
    pub spoken: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Outside,
    Base,
    Reading,
    /// The brackets that are shown where ruby is not supported.
    Bracket,
}

/// Returns `None` if the HTML has no readings.
pub fn separate_ruby(html: &str) -> Option<RubyVersions> {
    if !html.contains("<rt") && !html.contains("<RT") {
        return None;
    }
    let mut versions = RubyVersions::default();
    // This is the base text for which no reading has come yet.
    let mut unread = String::new();
    let mut place = Place::Outside;
    let mut scanner = Scanner::new(html);
    let mut rest = html;
    while let Some(token) = scanner.next() {
        let source = &rest[..rest.len() - scanner.rest().len()];
        rest = scanner.rest();
        match token {
            Token::Start(tag) if tag.is("ruby") || tag.is("rb") => place = Place::Base,
            Token::Start(tag) if tag.is("rp") => place = Place::Bracket,
            Token::Start(tag) if tag.is("rt") => {
                place = Place::Reading;
                unread.clear();
            }
            Token::End(name) if name.eq_ignore_ascii_case("ruby") => {
                place = Place::Outside;
                versions.spoken += &mem::take(&mut unread);
            }
            Token::End(name) if ["rt", "rp"].iter().any(|it| it.eq_ignore_ascii_case(name)) => {
                place = Place::Base;
            }
            Token::Text(_) if place == Place::Bracket => place = Place::Base,
            _ => match place {
                Place::Outside => {
                    versions.written += source;
                    versions.spoken += source;
                }
                Place::Base | Place::Bracket => {
                    versions.written += source.trim();
                    unread += source.trim();
                }
                Place::Reading => versions.spoken += source.trim(),
            },
        }
    }
    versions.spoken += &unread;
    Some(versions)
}

#[cfg(test)]
mod tests {
    use crate::parse::searchable_texts;

    #[test]
    fn a_text_with_ruby_is_searched_as_it_is_written_and_as_it_is_spoken() {
        let html = "<p>Apples</p><p>を<ruby>食<rp>(</rp><rt>た</rt><rp>)</rp></ruby>べる\
            <ruby>\n東<rt>とう<rb>京<rt>きょう</ruby>。</p>";
        assert_eq!(searchable_texts(html), ["Apples\nを食べる東京。", "をたべるとうきょう。", ""]);
    }
}
