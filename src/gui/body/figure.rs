//! Images, what stands in for them, and links to video, audio and frames.

use iced::{
    Alignment, ContentFit, Element, Fill, Shrink, Size, border, mouse,
    widget::{self, Container, column, container, mouse_area, responsive, text},
};
use url::Url;

use super::{Clicked, Look, Picture, flow::filled};
use crate::{
    i18n::t,
    model::{Embed, EmbedKind, Image, is_web},
};

const CORNER: f32 = 6.0;
/// The size of text that publishers have in mind when they state an image's width.
const USUAL_TEXT_PIXELS: f32 = 16.0;
/// A smaller image is a badge or a button, and stands where a line would start.
const MIN_CENTRED_PIXELS: f32 = 160.0;
/// No image is drawn taller than this many times the width of the column.
const MAX_TALLNESS: f32 = 12.0;
const MAX_LABEL_CHARS: usize = 400;

pub fn image<'a>(
    image: &'a Image,
    picture: Option<&'a Picture>,
    look: Look,
) -> Element<'a, Clicked> {
    let stand_in =
        |notice| card(&image.alt, notice, Some(&image.url).filter(|url| is_web(url)), look);
    match picture {
        Some(Picture::Ready { handle, width, height }) => {
            fitted(intended_size(image, *width, *height), look, move |size| {
                let drawn = widget::image(handle).width(size.width).height(size.height);
                clickable(
                    drawn.content_fit(ContentFit::Fill),
                    image.link.clone().map(Clicked::from),
                )
            })
        }
        Some(Picture::Blocked) => stand_in(t!("body-image-blocked")),
        Some(Picture::Failed) => stand_in(t!("body-image-failed")),
        Some(Picture::Loading) | None => match image.width.zip(image.height) {
            // With its room kept, the text stays still when the image arrives.
            Some((width, height)) => {
                fitted(intended_size(image, width, height), look, move |size| {
                    filled(look.tint, CORNER).width(size.width).height(size.height).into()
                })
            }
            None => stand_in(t!("body-image-loading")),
        },
    }
}

pub fn embed(embed: &Embed, look: Look) -> Element<'_, Clicked> {
    let site = embed.url.host_str().unwrap_or_default().trim_start_matches("www.");
    let action = match embed.kind {
        EmbedKind::Video => t!("body-open-video", site = site),
        EmbedKind::Audio => t!("body-open-audio", site = site),
        EmbedKind::Frame => t!("body-open-frame", site = site),
        EmbedKind::Drawing => t!("body-open-drawing", site = site),
    };
    card(&embed.title, action, Some(&embed.url), look)
}

pub fn tinted<'a>(content: impl Into<Element<'a, Clicked>>, look: Look) -> Container<'a, Clicked> {
    container(content)
        .padding([look.em(0.75), look.em(0.95)])
        .style(move |_| container::background(look.tint).border(border::rounded(CORNER)))
}

/// The size that the publisher stated, in the proportions that the file really has.
fn intended_size(image: &Image, width: u32, height: u32) -> Size {
    let real = Size::new(width.max(1) as f32, height.max(1) as f32);
    let by_width = image.width.map(|stated| stated as f32 / real.width);
    let by_height = image.height.map(|stated| stated as f32 / real.height);
    real * by_width.or(by_height).unwrap_or(1.0)
}

fn fitted<'a>(
    intended: Size,
    look: Look,
    draw: impl Fn(Size) -> Element<'a, Clicked> + 'a,
) -> Element<'a, Clicked> {
    let place =
        if intended.width < MIN_CENTRED_PIXELS { Alignment::Start } else { Alignment::Center };
    let view = move |room: Size| {
        let widest = (room.width / intended.width).min(MAX_TALLNESS * room.width / intended.height);
        let size = intended * widest.min(look.size / USUAL_TEXT_PIXELS);
        let whole = Size::new(size.width.round().max(1.0), size.height.round().max(1.0));
        container(draw(whole)).width(Fill).align_x(place).into()
    };
    responsive(view).height(Shrink).into()
}

/// A title, if there is one, above a line that opens `target`.
fn card<'a>(title: &str, line: String, target: Option<&Url>, look: Look) -> Element<'a, Clicked> {
    let label = |words: String, scale, color| {
        text(words)
            .font(look.font)
            .size(look.em(scale))
            .line_height(1.45)
            .color(color)
            .shaping(text::Shaping::Advanced)
            .wrapping(text::Wrapping::WordOrGlyph)
    };
    let title: String = title.chars().take(MAX_LABEL_CHARS).collect();
    let lines = column![
        (!title.is_empty()).then(|| label(title, 0.9, look.text)),
        match target {
            Some(_) => label(format!("{line}\u{a0}→"), 0.84, look.link),
            None => label(line, 0.84, look.muted),
        },
    ];
    clickable(
        tinted(lines.spacing(look.em(0.15)), look).width(Fill),
        target.cloned().map(Clicked::Link),
    )
}

fn clickable<'a>(
    content: impl Into<Element<'a, Clicked>>,
    click: Option<Clicked>,
) -> Element<'a, Clicked> {
    match click {
        Some(click) => {
            mouse_area(content).interaction(mouse::Interaction::Pointer).on_press(click).into()
        }
        None => content.into(),
    }
}
