//! This module draws an article's images, and the placeholders for those that are not there.

use iced::{
    Alignment, Color, Element, Fill, Shrink, Size, border, mouse,
    widget::{
        Container, Text, bottom, button, column, container, mouse_area, responsive, stack, text,
    },
};
use url::Url;

use super::{BodyState, BodyStyle, Message, PictureState, flow::filled};
use crate::{
    gui::widgets::{self, Icon},
    i18n::t,
    model::{Image, is_web},
};

const CORNER: f32 = 6.0;
/// Publishers have text of this size in mind when they state an image's width, so images scale with
/// the ratio of the real text size to it.
const USUAL_TEXT_PIXELS: f32 = 16.0;
/// An image narrower than this is taken for a badge or a button, and stands where a line would
/// start instead of being centred.
const MIN_CENTRED_PIXELS: f32 = 160.0;
/// A click on an image smaller than this follows its link, if it has one, instead of opening the
/// viewer.
const MIN_VIEWED_PIXELS: f32 = 100.0;
/// No image is drawn taller than this many times the width of the column.
const MAX_HEIGHT_IN_WIDTHS: f32 = 24.0;
/// A label is cut off after this many characters.
const MAX_LABEL_CHARS: usize = 400;

pub fn image<'a>(
    image: &'a Image,
    block: usize,
    body_state: &'a BodyState,
    body_style: BodyStyle,
) -> Element<'a, Message> {
    // The title is drawn as a caption, because it is often the point of the picture. An alt text
    // that repeats it is left out.
    let alt = if image.alt == image.title { "" } else { &image.alt };
    let stand_in = |line| notice(alt, line, Some(&image.url).filter(|url| is_web(url)), body_style);
    // A placeholder of the image's size keeps the text still when the image arrives.
    let room = |size| {
        fitted(intended_size(image, size), body_style, move |size| {
            filled(body_style.tint, CORNER).width(size.width).height(size.height).into()
        })
    };
    match body_state.pictures.get(&image.url) {
        Some(PictureState::Ready(bitmap)) => {
            fitted(intended_size(image, bitmap.natural), body_style, move |size| {
                let is_small = size.width.min(size.height) < MIN_VIEWED_PIXELS;
                let link = if is_small { image.link.clone() } else { None };
                let drawn = clickable(
                    widgets::picture(bitmap, size),
                    Some(link.map_or(Message::View(block), Message::from)),
                );
                if !bitmap.is_animated {
                    return drawn;
                }
                let is_playing = body_state.playing.as_ref() == Some(&image.url);
                let (symbol, words) = if is_playing {
                    (Icon::Pause, None)
                } else {
                    (Icon::Play, Some(t!("body-animate")))
                };
                let switch = button(widgets::badge(symbol, words)).padding(8).style(button::text);
                stack![
                    drawn,
                    bottom(widgets::press(
                        switch,
                        Some(Message::Animate(image.url.clone())),
                        move || widgets::Role::Button.named(t!("body-animate")).on(is_playing)
                    ))
                ]
                .into()
            })
        }
        Some(PictureState::Measured(size)) => room(*size),
        Some(PictureState::Blocked) => stand_in(t!("body-image-blocked")),
        Some(PictureState::Failed) => stand_in(t!("body-image-failed")),
        Some(PictureState::Loading) | None => {
            image.width.zip(image.height).map_or_else(|| stand_in(t!("body-image-loading")), room)
        }
    }
}

pub fn tinted<'a>(
    content: impl Into<Element<'a, Message>>,
    body_style: BodyStyle,
) -> Container<'a, Message> {
    container(content)
        .padding([body_style.em(0.75), body_style.em(0.95)])
        .style(move |_| container::background(body_style.tint).border(border::rounded(CORNER)))
}

/// Returns the size that the publisher stated, in the proportions that the file really has.
fn intended_size(image: &Image, (width, height): (u32, u32)) -> Size {
    let real = Size::new(width.max(1) as f32, height.max(1) as f32);
    let by_width = image.width.map(|stated| stated as f32 / real.width);
    let by_height = image.height.map(|stated| stated as f32 / real.height);
    real * by_width.or(by_height).unwrap_or(1.0)
}

fn fitted<'a>(
    intended: Size,
    body_style: BodyStyle,
    draw: impl Fn(Size) -> Element<'a, Message> + 'a,
) -> Element<'a, Message> {
    let place =
        if intended.width < MIN_CENTRED_PIXELS { Alignment::Start } else { Alignment::Center };
    let view = move |room: Size| {
        let widest =
            (room.width / intended.width).min(MAX_HEIGHT_IN_WIDTHS * room.width / intended.height);
        let size = intended * widest.min(body_style.size / USUAL_TEXT_PIXELS);
        let whole = Size::new(size.width.round().max(1.0), size.height.round().max(1.0));
        container(draw(whole)).width(Fill).align_x(place).into()
    };
    responsive(view).height(Shrink).into()
}

pub fn label<'a>(words: &str, scale: f32, color: Color, body_style: BodyStyle) -> Text<'a> {
    text(words.chars().take(MAX_LABEL_CHARS).collect::<String>())
        .font(body_style.font)
        .size(body_style.em(scale))
        .line_height(1.45)
        .color(color)
        .shaping(text::Shaping::Advanced)
        .wrapping(text::Wrapping::WordOrGlyph)
}

/// Draws a tinted box that holds the title, if there is one, above a line of text. A click on it
/// opens `target`.
pub fn notice<'a>(
    title: &str,
    line: String,
    target: Option<&Url>,
    body_style: BodyStyle,
) -> Element<'a, Message> {
    let (line, color) = if target.is_some() {
        (line + "\u{a0}→", body_style.link)
    } else {
        (line, body_style.muted)
    };
    let lines = column![
        (!title.is_empty()).then(|| label(title, 0.9, body_style.text, body_style)),
        label(&line, 0.84, color, body_style)
    ];
    clickable(
        tinted(lines.spacing(body_style.em(0.15)), body_style).width(Fill),
        target.cloned().map(Message::Link),
    )
}

pub fn clickable<'a>(
    content: impl Into<Element<'a, Message>>,
    click: Option<Message>,
) -> Element<'a, Message> {
    match click {
        Some(click) => {
            mouse_area(content).interaction(mouse::Interaction::Pointer).on_press(click).into()
        }
        None => content.into(),
    }
}
