//! Places what a feed attaches to an article (an episode, a video or pictures) around its text.

use std::collections::HashSet;

use url::Url;

use super::embed::video_page;
use crate::model::{Block, Body, Content, Embed, EmbedKind, EmbedSource, Image, is_web};
use crate::parse::address::picture_key;

/// An image that states a side shorter than this is an icon or a badge, and never leads an article.
const SIZEABLE_PIXELS: u32 = 100;
const BADGE_HOSTS: [&str; 4] = ["gravatar.com", "shields.io", "feedburner.com", "feedblitz.com"];

/// Returns the attachments that go before `blocks` and those that go after them. Nothing that the
/// blocks already show is repeated.
pub fn around(body: &Body, blocks: &mut [Block]) -> (Vec<Content>, Vec<Content>) {
    let attached = body.enclosures.iter().find(|file| file.is_image()).map(|file| &file.url);
    let pictures = &body.details.pictures;
    let fallback = if pictures.is_empty() { attached } else { None };
    let mut pictures = pictures.iter().chain(fallback).cloned();
    let shown: HashSet<_> = blocks.iter().filter_map(Block::picture).map(picture_key).collect();
    let is_new = |url: &Url| !shown.contains(&picture_key(url));
    let description = |url: &Url| body.details.descriptions.get(url).cloned().unwrap_or_default();
    let image = |url| Content::Image(Image { alt: description(&url), ..Image::at(url) });

    let first = match card(body) {
        Some(mut card) => {
            card.picture = pictures.next().or(card.picture);
            card.seconds = body.details.seconds;
            card.title = description(&card.url);
            let is_video_page =
                |embed: &Embed| (embed.kind, embed.source) == (EmbedKind::Video, EmbedSource::Page);
            let twin = blocks.iter_mut().find_map(|block| match &mut block.content {
                Content::Embed(embed)
                    if embed.url == card.url || is_video_page(&card) && is_video_page(embed) =>
                {
                    Some(embed)
                }
                _ => None,
            });
            match twin {
                Some(twin) => {
                    twin.picture = twin.picture.take().or(card.picture);
                    twin.seconds = card.seconds;
                    twin.bytes = card.bytes;
                    None
                }
                None => Some(Content::Embed(card)),
            }
        }
        None => pictures.next().filter(is_new).map(image),
    };
    // A post may have several clips, and one with a description is not just another format.
    let further =
        playable(body).skip(1).map(|card| Embed { title: description(&card.url), ..card });
    let further = further.filter(|card| !card.title.is_empty()).map(Content::Embed);
    (Vec::from_iter(first), further.chain(pictures.filter(is_new).map(image)).collect())
}

/// Lists a card for each attached sound and video.
fn playable(body: &Body) -> impl Iterator<Item = Embed> {
    body.sounds_and_videos().into_iter().map(|file| {
        let kind = if file.is_audio() { EmbedKind::Audio } else { EmbedKind::Video };
        Embed { bytes: file.bytes, ..Embed::new(kind, file.url.clone(), EmbedSource::Enclosure) }
    })
}

/// Returns a card for the episode or video that the article is about.
fn card(body: &Body) -> Option<Embed> {
    let stated = body.details.video.as_ref();
    let page = || stated.map(|url| Embed::new(EmbedKind::Video, url.clone(), EmbedSource::Page));
    playable(body).next().or_else(|| video_page(stated.or(body.base.as_ref())?)).or_else(page)
}

/// Returns the picture that stands for the article. A body that can hold none is not parsed.
pub fn lead_picture(body: &Body) -> Option<Url> {
    body.details.pictures.first().cloned().or_else(|| {
        let lower = body.html.to_ascii_lowercase();
        let may_hold_one =
            ["<img", "<video", "<iframe", "<picture", "<amp-", "youtube", "data-attrs"]
                .iter()
                .any(|sign| lower.contains(sign));
        let html = if may_hold_one { body.html.clone() } else { String::new() };
        let body = Body { html, ..body.clone() };
        lead_pictures(&body, &super::blocks(&body)).find(|url| is_web(url)).cloned()
    })
}

/// Lists the pictures that could stand for the article in a list, with the best first.
pub fn lead_pictures<'a>(body: &'a Body, blocks: &'a [Block]) -> impl Iterator<Item = &'a Url> {
    let is_sizeable = |block: &&Block| match &block.content {
        Content::Image(Image { url, width, height, .. }) => {
            [width, height].into_iter().flatten().all(|side| *side >= SIZEABLE_PIXELS)
                && !url
                    .domain()
                    .is_some_and(|host| BADGE_HOSTS.iter().any(|site| host.ends_with(site)))
        }
        _ => true,
    };
    let mut seen = HashSet::new();
    let inside = blocks.iter().filter(is_sizeable).filter_map(Block::picture);
    body.details.pictures.first().into_iter().chain(inside).filter(move |url| seen.insert(*url))
}
