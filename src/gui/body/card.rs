//! This module draws cards for videos, episodes and embedded pages.

use iced::{
    Alignment, Element, Fill, Shrink, Size,
    widget::{self, column, container, responsive, row, stack},
};

use super::{
    BodyState, BodyStyle, Message, PictureState,
    figure::{self, clickable, label, tinted},
    flow::filled,
};
use crate::{
    gui::widgets::{self, ButtonKind, Icon},
    i18n::{format, t},
    model::{Embed, EmbedKind, EmbedSource},
};

/// An episode's square artwork is this many logical pixels wide.
const ARTWORK: f32 = 104.0;

/// Returns the largest size of a card's picture in logical pixels, which also gives its shape.
pub fn picture_room(embed: &Embed) -> Size {
    if embed.kind == EmbedKind::Audio {
        Size::new(ARTWORK, ARTWORK)
    } else {
        Size::new(768.0, 432.0)
    }
}

pub fn view<'a>(
    embed: &'a Embed,
    picture: Option<&'a PictureState>,
    body_state: &BodyState,
    body_style: BodyStyle,
) -> Element<'a, Message> {
    let url = embed.url.clone();
    let is_page = embed.source == EmbedSource::Page;
    let site = embed.url.host_str().unwrap_or_default().trim_start_matches("www.");
    let (verb, noun) = match embed.kind {
        EmbedKind::Video => (t!("body-watch"), t!("body-video")),
        EmbedKind::Audio => (t!("body-listen"), t!("body-audio")),
        EmbedKind::Frame => {
            return figure::notice(
                &embed.title,
                t!("body-open-frame", site = site),
                Some(&url),
                body_style,
            );
        }
    };
    let start = if is_page { Message::Link(url.clone()) } else { Message::Play(url.clone()) };
    let is_playing = body_state.playing_episode.as_ref() == Some(&url);
    let (symbol, verb) =
        if is_playing { (Icon::Pause, t!("player-pause")) } else { (Icon::Play, verb) };
    let buttons = row![
        widgets::labelled_button(ButtonKind::Primary, symbol, verb, start.clone()),
        (!is_page).then(|| widgets::labelled_button(
            ButtonKind::Plain,
            Icon::Download,
            t!("body-save"),
            Message::Save { url, is_video: embed.kind == EmbedKind::Video }
        )),
    ];
    let facts =
        [embed.seconds.map(format::duration), embed.bytes.map(format::size), Some(site.to_owned())];
    let words = column![
        label(
            if embed.title.is_empty() { &noun } else { &embed.title },
            0.95,
            body_style.text,
            body_style
        ),
        label(
            &facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  "),
            0.82,
            body_style.muted,
            body_style
        ),
    ];
    let has_picture = embed.picture.is_some()
        && !matches!(picture, Some(PictureState::Blocked | PictureState::Failed));
    let still = move |size: Size| match picture {
        Some(PictureState::Ready(bitmap)) => widgets::picture(bitmap, size),
        _ => filled(body_style.rule, 0.0).width(size.width).height(size.height).into(),
    };
    if embed.kind == EmbedKind::Audio {
        let beside = column![words, buttons.spacing(8).wrap()].spacing(body_style.em(0.6));
        let card = row![has_picture.then(|| still(picture_room(embed))), beside];
        return tinted(card.spacing(body_style.em(1.0)).align_y(Alignment::Center), body_style)
            .width(Fill)
            .into();
    }
    let screen = move |room: Size| {
        let shape = picture_room(embed);
        let size = Size::new(room.width, (room.width * shape.height / shape.width).round());
        let sign = container(widgets::icon(Icon::Play).size(26)).center(58).style(|_| {
            let disc = container::background(iced::Color::BLACK.scale_alpha(0.65));
            disc.color(iced::Color::WHITE).border(iced::border::rounded(29))
        });
        clickable(stack![still(size), widget::center(sign)], Some(start.clone()))
    };
    let foot = row![words.width(Fill), buttons.spacing(8)].spacing(12).align_y(Alignment::Center);
    let foot = tinted(foot, body_style).style(move |_| {
        let corners = if has_picture {
            iced::border::bottom(widgets::RADIUS)
        } else {
            widgets::RADIUS.into()
        };
        container::background(body_style.tint).border(iced::border::rounded(corners))
    });
    column![has_picture.then(|| responsive(screen).height(Shrink)), foot.width(Fill)].into()
}
