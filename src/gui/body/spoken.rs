//! This module describes an article's text and pictures for a screen reader.

use iced::Element;

use super::Message;
use crate::{
    gui::widgets::{self, WidgetAction},
    i18n::t,
    model::{Image, Link, Span, TextRole, unstyled},
};

/// Describes a paragraph. Its links are listed after it, so that each sentence is heard whole.
pub fn paragraph<'a>(
    drawn: Element<'a, Message>,
    role: TextRole,
    spans: &'a [Span],
) -> Element<'a, Message> {
    let meaning = move || match role {
        TextRole::Heading(level) => widgets::Role::Heading(level).named(unstyled(spans)),
        _ => widgets::Role::Text.named(unstyled(spans)),
    };
    let describe = |(link, words): (&Link, &[Span])| {
        let target = match link {
            Link::Away(url) => url.to_string(),
            Link::Anchor(block) => format!("#{block}"),
            Link::Moment(seconds) => format!("#t={seconds}"),
        };
        let words = unstyled(words);
        (if words.trim().is_empty() { target.clone() } else { words }, target)
    };
    let follow = move |action| match action {
        WidgetAction::Follow(number) => {
            links(spans).nth(number).map(|(link, _)| link.clone().into())
        }
        WidgetAction::Press | WidgetAction::Type(_) => None,
    };
    widgets::described(drawn, meaning)
        .links(move || links(spans).map(describe).collect())
        .on_action(follow)
        .into()
}

fn links(spans: &[Span]) -> impl Iterator<Item = (&Link, &[Span])> {
    spans.chunk_by(|a, b| a.link == b.link).filter_map(|run| Some((run[0].link.as_ref()?, run)))
}

/// Describes an image by its alt text, followed by its link if it has one.
pub fn image<'a>(drawn: Element<'a, Message>, image: &'a Image) -> Element<'a, Message> {
    let name = || if image.alt.is_empty() { t!("spoken-undescribed") } else { image.alt.clone() };
    let target = || match &image.link {
        Some(Link::Away(url)) => vec![(url.to_string(), url.to_string())],
        Some(Link::Anchor(_) | Link::Moment(_)) | None => Vec::new(),
    };
    let follow = |action| match action {
        WidgetAction::Follow(0) => image.link.clone().map(Message::from),
        _ => None,
    };
    widgets::described(drawn, move || widgets::Role::Image.named(name()))
        .links(target)
        .on_action(follow)
        .into()
}
