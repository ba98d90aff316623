//! This module sets emoji in a font that has colours.
//!
//! cosmic-text takes the first font that has a character, and ignores the selector that asks for an
//! emoji. Text fonts have plain hearts, cups and faces, so each emoji has to name its font.

use std::{borrow::Cow, ops::Range, sync::LazyLock};

use iced::{
    Font,
    advanced::{
        graphics::text::cosmic_text::{
            CacheKey, CacheKeyFlags, Family, FontSystem, SwashCache, SwashContent, Weight,
            fontdb::Query,
        },
        text::Span,
    },
};
use unicode_segmentation::UnicodeSegmentation;

const FAMILIES: [&str; 7] = [
    "Apple Color Emoji",
    "Segoe UI Emoji",
    "Noto Color Emoji",
    "Twemoji",
    "Twemoji Mozilla",
    "Twitter Color Emoji",
    "JoyPixels",
];

/// Returns the font for emoji, if one is installed whose colours can be drawn.
pub(super) fn font() -> Option<Font> {
    static FONT: LazyLock<Option<Font>> = LazyLock::new(|| {
        let family = super::with_fonts(|fonts| {
            FAMILIES.into_iter().find(|family| draws_in_color(family, fonts).unwrap_or(false))
        });
        family.map(Font::with_name)
    });
    *FONT
}

/// Draws a heart to find out, because the renderer leaves some formats of colour font blank.
fn draws_in_color(family: &str, fonts: &mut FontSystem) -> Option<bool> {
    let id = fonts.db().query(&Query { families: &[Family::Name(family)], ..Query::default() })?;
    let heart = fonts.get_font(id, Weight::NORMAL)?.as_swash().charmap().map('❤');
    let (key, ..) =
        CacheKey::new(id, heart, 16.0, (0.0, 0.0), Weight::NORMAL, CacheKeyFlags::empty());
    Some(SwashCache::new().get_image_uncached(fonts, key)?.content == SwashContent::Color)
}

/// Tells whether a character makes an emoji of the grapheme that it is in. These are the selector,
/// the keycap, and the characters that Unicode presents as emoji unasked.
#[rustfmt::skip]
fn makes_emoji(letter: char) -> bool {
    letter >= '\u{20e3}' && matches!(letter,
        '\u{fe0f}' | '\u{20e3}' | '⌚' | '⌛' | '⏩'..='⏬' | '⏰' | '⏳' | '◽' | '◾' | '☔' | '☕'
        | '♈'..='♓' | '♿' | '⚓' | '⚡' | '⚪' | '⚫' | '⚽' | '⚾' | '⛄' | '⛅' | '⛎' | '⛔' | '⛪'
        | '⛲' | '⛳' | '⛵' | '⛺' | '⛽' | '✅' | '✊' | '✋' | '✨' | '❌' | '❎' | '❓'..='❕' | '❗'
        | '➕'..='➗' | '➰' | '➿' | '⬛' | '⬜' | '⭐' | '⭕' | '🀄' | '🃏' | '🆎' | '🆑'..='🆚'
        | '\u{1f1e6}'..='\u{1f64f}' | '\u{1f680}'..='\u{1f6ff}' | '\u{1f7e0}'..='\u{1f7ff}'
        | '\u{1f90c}'..='\u{1f9ff}' | '\u{1fa70}'..='\u{1faff}')
}

fn is_emoji(grapheme: &str) -> bool {
    // A selector that strays behind a letter or a space does not change its font.
    let is_text = grapheme.starts_with(|base: char| {
        (base.is_alphabetic() && base < '\u{2000}') || base.is_whitespace()
    });
    !is_text && grapheme.contains(makes_emoji)
}

pub fn has_emoji(text: &str) -> bool {
    !text.is_ascii() && text.contains(makes_emoji)
}

/// Splits the spans so that emoji have spans of their own, in the font for emoji. The text stays
/// the same.
pub fn with_color_emoji<Link: Clone>(
    spans: Vec<Span<'_, Link, Font>>,
) -> Vec<Span<'_, Link, Font>> {
    if !spans.iter().any(|span| has_emoji(&span.text)) {
        return spans;
    }
    let Some(emoji_font) = font() else { return spans };
    let mut split = Vec::new();
    for mut span in spans {
        let text = std::mem::take(&mut span.text);
        for (bytes, is_emoji) in runs(&text) {
            let font = if is_emoji { Some(emoji_font) } else { span.font };
            split.push(Span { text: Cow::Owned(text[bytes].to_owned()), font, ..span.clone() });
        }
    }
    split
}

/// Returns the stretches of a text, each with whether it consists of emoji.
fn runs(text: &str) -> Vec<(Range<usize>, bool)> {
    let mut runs: Vec<(Range<usize>, bool)> = Vec::new();
    for (at, grapheme) in text.grapheme_indices(true) {
        let end = at + grapheme.len();
        let is_emoji = is_emoji(grapheme);
        match runs.last_mut() {
            Some((bytes, was_emoji)) if *was_emoji == is_emoji => bytes.end = end,
            _ => runs.push((at..end, is_emoji)),
        }
    }
    runs
}
