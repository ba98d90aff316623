//! Chooses the text that stands for an article in a list.

use std::borrow::Cow;

use memchr::memmem;

use super::{html_to_text, mended};
use crate::parse::{
    page::with_words_as_shown,
    xml::{Scanner, Tag, Token},
};

/// HTML that has none of these words hides nothing.
const SIGNS_OF_HIDING: [&str; 5] = ["none", "hidden", "opacity", "max-height", "preheader"];
/// Only these elements are looked at, because they have an end tag up to which text can be left out.
const CONTAINERS: [&str; 6] = ["div", "span", "p", "table", "td", "section"];
/// A text that is only one of these is the label of a link, and says nothing about its article.
const LINK_LABELS: [&str; 7] = [
    "comments",
    "comentarios",
    "commentaires",
    "komentáre",
    "komentáře",
    "kommentare",
    "read more",
];

/// Returns what is worth showing of a body, given its [`html_to_text`]. That leaves out the hidden
/// preview text of newsletters, and a bare "Comments".
pub fn preview_text<'a>(html: &str, text: &'a str) -> Cow<'a, str> {
    let changed = match with_words_as_shown(html) {
        Cow::Borrowed(_) => without_hidden(html),
        Cow::Owned(rewritten) => without_hidden(&rewritten).or(Some(rewritten)),
    };
    let mut shown = changed.map_or(text.into(), |html| Cow::from(html_to_text(&html)));
    if !shown.is_ascii() && shown.contains(is_filler) {
        let words = shown.split_whitespace().filter(|word| !word.chars().all(is_filler));
        shown = words.collect::<Vec<_>>().join(" ").into();
    }
    let label = shown.trim_matches(|letter: char| !letter.is_alphanumeric());
    let is_label = label.len() < 20 && LINK_LABELS.contains(&label.to_lowercase().as_str());
    if is_label { "".into() } else { shown }
}

/// Tells whether the character is one of the invisible ones with which newsletters pad a preview.
fn is_filler(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{34f}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}')
}

/// Returns the HTML without its hidden elements, or `None` if it has none.
fn without_hidden(html: &str) -> Option<String> {
    SIGNS_OF_HIDING.iter().find_map(|sign| memmem::find(html.as_bytes(), sign.as_bytes()))?;
    let html = mended(html);
    let mut scanner = Scanner::new(&html);
    let mut shown = String::new();
    let mut copied = 0;
    loop {
        let start = html.len() - scanner.rest().len();
        match scanner.next() {
            Some(Token::Start(tag)) if is_hidden(&tag) => {
                scanner.skip_element(&tag);
                shown.push_str(&html[copied..start]);
                copied = html.len() - scanner.rest().len();
            }
            Some(_) => {}
            None => return (copied > 0).then(|| shown + &html[copied..]),
        }
    }
}

fn is_hidden(tag: &Tag) -> bool {
    if !CONTAINERS.iter().any(|name| tag.is(name)) {
        return false;
    }
    let style = tag.attribute("style").unwrap_or_default().to_ascii_lowercase();
    let hides = |rule: &str| {
        let Some((property, value)) = rule.split_once(':') else { return false };
        matches!(
            (property.trim(), value.trim_end().trim_end_matches("!important").trim()),
            ("display", "none")
                | ("visibility", "hidden")
                | ("opacity" | "max-height", "0" | "0px")
        )
    };
    let classes = tag.attribute("class").unwrap_or_default();
    style.split(';').any(hides)
        || classes.split_whitespace().any(|class| class == "preheader")
        || tag.attributes().any(|(name, _)| name.eq_ignore_ascii_case("hidden"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hidden_text_and_bare_labels_are_no_preview() {
        let cases = [
            ("<div style='DISPLAY: none !important'>Open <div>me</div></div><p>Fog</p>", "Fog"),
            ("<span class='x preheader'>Open me</span>Fog <p hidden=''>now</p>", "Fog"),
            ("<p style='max-height:0;overflow:hidden'>Open me</p><p>Fog</p>", "Fog"),
            ("<p>Fog &zwnj;&nbsp;&#847; &zwnj;&nbsp;lifts</p>", "Fog lifts"),
            ("<img src='a.gif' style='display:none'>Fog", "Fog"),
            ("<p style='opacity:0.8;border:none'>Fog</p>", "Fog"),
            ("<p>می\u{200c}روم</p>", "می\u{200c}روم"),
            ("<p><a href='https://a.example/'>Comments</a></p>", ""),
            ("[comments]", ""),
            ("Comments are closed", "Comments are closed"),
        ];
        for (html, expected) in cases {
            assert_eq!(preview_text(html, &html_to_text(html)), expected, "{html}");
        }
    }
}
