//! This module chooses the size, weight and leading for each kind of paragraph, and the styles
//! within a line.

use std::borrow::Cow;

use iced::{
    Color, Element, Font, font,
    widget::text::{self, Alignment, LineHeight},
};
use unicode_bidi::Direction;

use super::{BodyStyle, Message, joiners, paragraph::Paragraph, spoken, text_origin::TextOrigin};
use crate::{
    gui::{fonts, widgets},
    model::{Link, Span, Syntax, TextRole},
    parse::maths,
};

const TAB_WIDTH: usize = 4;

/// A text style says how one paragraph is set.
#[derive(Clone, Copy)]
pub struct TextStyle {
    pub size: f32,
    /// The baselines are this far apart, relative to `size`.
    pub leading: f32,
    pub align: Alignment,
    pub font: Font,
    pub color: Color,
    pub wrapping: text::Wrapping,
    pub right_to_left: bool,
    pub body_style: BodyStyle,
    pub role: TextRole,
    /// The paragraph draws this part of the article's text. It is `None` for a picture's title.
    pub origin: Option<TextOrigin>,
}

impl TextStyle {
    pub fn of(role: TextRole, right_to_left: bool, body_style: BodyStyle) -> Self {
        let bold = Font { weight: font::Weight::Bold, ..body_style.font };
        let (scale, leading, font) = match role {
            TextRole::Paragraph | TextRole::Formula => (1.0, 1.62, body_style.font),
            TextRole::Heading(1) => (1.42, 1.3, bold),
            TextRole::Heading(2) => (1.28, 1.3, bold),
            TextRole::Heading(3) => (1.13, 1.35, bold),
            TextRole::Heading(_) | TextRole::Term | TextRole::Summary => (1.0, 1.5, bold),
            TextRole::Caption => (0.84, 1.5, body_style.font),
            TextRole::Code => (0.82, 1.55, body_style.mono),
        };
        let align = match role {
            TextRole::Caption | TextRole::Formula => Alignment::Center,
            _ if right_to_left => Alignment::Right,
            _ => Alignment::Left,
        };
        // Right-to-left text gets more leading, because Arabic and Hebrew letters carry marks well
        // above and below the line.
        let leading = if right_to_left { leading + 0.25 } else { leading };
        let color = if role == TextRole::Caption { body_style.muted } else { body_style.text };
        let wrapping =
            if role == TextRole::Code { text::Wrapping::None } else { text::Wrapping::WordOrGlyph };
        Self {
            size: body_style.em(scale),
            leading,
            align,
            font,
            color,
            wrapping,
            right_to_left,
            body_style,
            role,
            origin: None,
        }
    }

    /// Returns the line height in pixels, so that a smaller span does not shorten its line.
    pub fn line_height(self) -> LineHeight {
        LineHeight::Absolute((self.size * self.leading).round().into())
    }

    pub fn set(self, spans: &[Span]) -> Element<'_, Message> {
        let paragraph = Paragraph { spans: self.styled(spans), setting: self };
        spoken::paragraph(paragraph.into(), self.role, spans)
    }

    /// Returns the spans as they are drawn.
    pub fn styled(self, spans: &[Span]) -> Vec<text::Span<'_, Link, Font>> {
        let mut column = 0;
        let mut styled: Vec<_> = spans.iter().map(|span| self.span(span, &mut column)).collect();
        // A piece of a long paragraph ends with the line break at which it was cut, and that must
        // not add an empty line.
        if let Some(last) = styled.last_mut().filter(|last| last.text.ends_with('\n')) {
            last.text.to_mut().pop();
        }
        joiners::insert(&mut styled);
        if let Some(mark) = self.direction_mark(spans) {
            styled.insert(0, text::Span::new(mark));
        }
        fonts::with_color_emoji(styled)
    }

    pub fn set_plain(self, words: &str) -> Element<'_, Message> {
        let spans = fonts::with_color_emoji(vec![text::Span::new(words)]);
        let paragraph: Element<'_, Message> = Paragraph { spans, setting: self }.into();
        widgets::described(paragraph, move || widgets::Role::Text.named(words)).into()
    }

    /// Returns the direction mark that the paragraph must start with, if it needs one. The shaper
    /// otherwise takes a line's direction from its first letter.
    fn direction_mark(self, spans: &[Span]) -> Option<&'static str> {
        let directions = spans.iter().map(|span| unicode_bidi::get_base_direction(&*span.text));
        match directions.into_iter().find(|direction| *direction != Direction::Mixed)? {
            Direction::Ltr if self.right_to_left => Some("\u{200f}"),
            Direction::Rtl if !self.right_to_left => Some("\u{200e}"),
            _ => None,
        }
    }

    fn span<'a>(self, span: &'a Span, column: &mut usize) -> text::Span<'a, Link, Font> {
        let style = span.style;
        let mut font = if style.code { self.body_style.mono } else { self.font };
        if style.bold || self.font.weight == font::Weight::Bold {
            font.weight = font::Weight::Bold;
        }
        if style.italic {
            font.style = font::Style::Italic;
        }
        let shifted = style.script.and_then(|script| maths::script(&span.text, script));
        let is_small = style.script.is_some() && shifted.is_none();
        let is_note = matches!(span.link, Some(Link::Anchor(_))) && style.script.is_some();
        if is_note {
            font.weight = font::Weight::Bold;
        }
        let words = match shifted {
            // A footnote's number is padded with spaces, because a raised digit alone is too small
            // to aim at.
            Some(number) if is_note => format!("\u{202f}{number}\u{202f}").into(),
            Some(shifted) => shifted.into(),
            None => as_drawn(&span.text, column),
        };
        let mut styled = text::Span::new(words)
            .font(font)
            .strikethrough(style.struck)
            .underline(style.underlined);
        if is_small || style.code {
            let scale = if is_small { 0.75 } else { 0.88 };
            styled = styled.size((self.size * scale).round()).line_height(self.line_height());
        }
        if style.code {
            styled = styled.background(self.body_style.tint);
        }
        let colors = self.body_style.colors;
        styled = styled.color_maybe(style.syntax.map(|syntax| match syntax {
            Syntax::Keyword => colors.accent,
            Syntax::Text => colors.success,
            Syntax::Number => colors.warning,
            Syntax::Comment => colors.muted,
            Syntax::Removed => colors.danger,
        }));
        if let Some(link) = &span.link {
            let is_words = style.script.is_none() && span.text.contains(char::is_alphanumeric);
            styled = styled.link(link.clone()).color(self.body_style.link).underline(is_words);
        }
        styled
    }
}

/// Expands tabs to spaces, and removes the variation selector after a footnote's return arrow,
/// which few fonts have.
fn as_drawn<'a>(text: &'a str, column: &mut usize) -> Cow<'a, str> {
    let mut drawn = String::new();
    for c in text.chars() {
        let width = if c == '\t' { TAB_WIDTH - *column % TAB_WIDTH } else { 1 };
        *column = if c == '\n' { 0 } else { *column + width };
        match c {
            '\t' => drawn.extend(std::iter::repeat_n(' ', width)),
            '\u{fe0e}' => {}
            _ => drawn.push(c),
        }
    }
    drawn.into()
}
