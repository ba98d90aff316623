//! This module makes text and icons in the few sizes that the window uses.

use iced::{
    Element, Font, Theme,
    widget::{Text, text},
};

use super::{Icon, Role, described};
use crate::gui::theme::{self, Colors, Tone};

pub const TITLE: f32 = 18.0;
pub const BODY: f32 = 14.0;
pub const SMALL: f32 = 12.0;

pub fn text_color(tone: Tone) -> impl Fn(&Theme) -> text::Style {
    move |theme| text::Style { color: Some(tone(Colors::of(theme))) }
}

/// Makes body text, which wraps even inside a long address.
pub fn body<'a>(words: impl text::IntoFragment<'a>) -> Text<'a> {
    text(words).size(BODY).wrapping(text::Wrapping::WordOrGlyph)
}

pub fn title<'a>(words: impl text::IntoFragment<'a>) -> Text<'a> {
    body(words).size(TITLE).font(theme::bold())
}

pub fn strong<'a>(words: impl text::IntoFragment<'a>) -> Text<'a> {
    body(words).font(theme::bold())
}

pub fn muted<'a>(words: impl text::IntoFragment<'a>) -> Text<'a> {
    body(words).style(text_color(|colors| colors.muted))
}

pub fn small<'a>(words: impl text::IntoFragment<'a>) -> Text<'a> {
    muted(words).size(SMALL)
}

/// Makes the heading above a group of rows or fields.
pub fn heading<'a, M: 'a>(words: &str) -> Element<'a, M> {
    let shown = small(words.to_uppercase()).size(11).font(theme::bold());
    let name = words.to_owned();
    described(shown, move || Role::Heading(2).named(&name)).into()
}

pub fn code<'a>(words: impl text::IntoFragment<'a>) -> Text<'a> {
    body(words).size(SMALL).font(theme::mono())
}

pub fn icon<'a>(icon: Icon) -> Text<'a> {
    text(char::from(icon)).font(Font::with_name("lucide")).size(16).line_height(1.0)
}
