//! Images, and the things that become links: video, audio, frames and SVG.

use std::collections::HashSet;

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use dom_query::NodeRef;
use percent_encoding::percent_decode_str;
use url::Url;

use super::{attribute, one_line, resolve_web, walk::style_value};
use crate::model::{Block, Content, Embed, EmbedKind, Image, Link};

/// Twice the width of the article column, for dense screens.
const IDEAL_PIXELS: f32 = 1300.0;
/// A shorter `data:` address is a blank that stands in for the real image.
const DATA_BYTES: std::ops::Range<usize> = 200..4_000_000;
/// Where scripts that load images lazily keep the real address.
const LAZY_SOURCES: [&str; 5] =
    ["data-src", "data-lazy-src", "data-original", "data-actualsrc", "data-url"];
/// Counters that do not state their size, by the start of their host and path.
const TRACKERS: [&str; 9] = [
    "feeds.feedburner.com/~r/",
    "feeds.feedburner.com/~ff/",
    "feedproxy.google.com/~r/",
    "feeds.wordpress.com/1.0/",
    "pixel.wp.com/",
    "stats.wordpress.com/",
    "medium.com/_/stat",
    "google-analytics.com/",
    "blogger.googleusercontent.com/tracker/",
];

pub enum Shown {
    Figure(Content),
    Text(String),
}

/// The images to load, each once, in reading order. `data_image` reads the `data:` ones.
pub fn image_urls(blocks: &[Block]) -> Vec<Url> {
    let mut seen = HashSet::new();
    let urls = blocks.iter().filter_map(|block| match &block.content {
        Content::Image(image) => Some(&image.url),
        _ => None,
    });
    urls.filter(|url| seen.insert(*url)).cloned().collect()
}

/// The image file inside a `data:` address.
pub fn data_image(url: &Url) -> Option<Vec<u8>> {
    let (_, encoded) = url.as_str().strip_prefix("data:image/")?.split_once(";base64,")?;
    let digits = percent_decode_str(encoded).filter(|byte| !b" =".contains(byte));
    STANDARD_NO_PAD.decode(digits.collect::<Vec<_>>()).ok()
}

pub fn image(node: &NodeRef<'_>, base: Option<&Url>, link: Option<&Link>) -> Option<Shown> {
    let alt = one_line(&node.attr_or("alt", ""));
    let (width, height) = (pixels(node, "width"), pixels(node, "height"));
    let is_lazy = LAZY_SOURCES.iter().any(|name| node.has_attr(name));
    if is_speck(node) && !is_lazy {
        return None;
    }
    let url = source(node, base);
    let is_glyph = ["emoji", "wp-smiley", "latex"].iter().any(|class| node.has_class(class))
        || height.is_some_and(|height| height <= 24) && width.is_none_or(|width| width <= 24)
        || is_emoji(&alt);
    let Some(url) = url.filter(|_| !is_glyph || alt.is_empty()) else {
        return Some(Shown::Text(alt));
    };
    let place = url[url::Position::BeforeHost..].trim_start_matches("www.");
    if TRACKERS.iter().any(|tracker| place.starts_with(tracker)) {
        return None;
    }
    Some(Shown::Figure(if is_svg(&url) {
        Content::Embed(Embed { kind: EmbedKind::Drawing, url, title: alt })
    } else {
        let [width, height] = [width, height].map(|side| side.filter(|side| *side > 2));
        Content::Image(Image { url, alt, width, height, link: link.cloned() })
    }))
}

pub fn embed(node: &NodeRef<'_>, name: &str, base: Option<&Url>) -> Option<Embed> {
    let own = ["data-src", "src", "data"].into_iter().filter_map(|name| attribute(node, name));
    let sources = node.children_it(false).filter_map(|source| attribute(&source, "src"));
    let url = own.chain(sources).find_map(|address| resolve_web(base, &address))?;
    let (kind, url) = match (name, video_page(&url)) {
        ("audio", _) => (EmbedKind::Audio, url),
        _ if is_speck(node) => return None,
        (_, Some(page)) => (EmbedKind::Video, page),
        ("video", _) => (EmbedKind::Video, url),
        _ if is_svg(&url) => (EmbedKind::Drawing, url),
        _ => (EmbedKind::Frame, url),
    };
    Some(Embed { kind, url, title: one_line(&node.attr_or("title", "")) })
}

pub fn is_svg(url: &Url) -> bool {
    let extension = url.path().rsplit('.').next().unwrap_or_default();
    extension.eq_ignore_ascii_case("svg") || extension.eq_ignore_ascii_case("svgz")
}

/// The page of an embedded player, which may refuse to play outside a frame.
fn video_page(player: &Url) -> Option<Url> {
    match player.host_str()?.trim_start_matches("www.") {
        "youtube.com" | "youtube-nocookie.com" => match player.path().strip_prefix("/embed/") {
            Some(id) if id != "videoseries" => {
                Url::parse_with_params("https://www.youtube.com/watch", [("v", id)]).ok()
            }
            _ => Some(player.clone()),
        },
        "player.vimeo.com" => Some(player.clone()),
        _ => None,
    }
}

fn source(node: &NodeRef<'_>, base: Option<&Url>) -> Option<Url> {
    let from_set = |node: &NodeRef<'_>, name: &str| best_candidate(&node.attr(name)?);
    let picture = node.parent().filter(|parent| parent.has_name("picture"));
    let alternatives = picture.iter().flat_map(|picture| picture.children_it(false).take(16));
    let mut addresses = ["data-srcset", "data-lazy-srcset"]
        .into_iter()
        .filter_map(|name| from_set(node, name))
        .chain(LAZY_SOURCES.into_iter().filter_map(|name| attribute(node, name)))
        .chain(from_set(node, "srcset"))
        .chain(attribute(node, "src"))
        .chain(alternatives.filter_map(|source| from_set(&source, "srcset")));
    let embedded = || {
        let address = attribute(node, "src").filter(|src| DATA_BYTES.contains(&src.len()))?;
        let kinds = ["png", "jpeg", "jpg", "gif", "webp"];
        let (kind, _) = address.strip_prefix("data:image/")?.split_once(";base64,")?;
        kinds.contains(&kind).then(|| Url::parse(&address).ok())?
    };
    addresses.find_map(|address| resolve_web(base, &address)).or_else(embedded)
}

/// The entry of a `srcset` nearest to the ideal size. Addresses may hold commas themselves.
fn best_candidate(set: &str) -> Option<String> {
    let mut candidates = Vec::new();
    let mut rest = set;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        let Some(address) = rest.split_whitespace().next() else { break };
        rest = &rest[address.len()..];
        let mut size = "";
        if !address.ends_with(',') {
            (size, rest) = rest.split_once(',').unwrap_or((rest, ""));
        }
        let number = |unit| size.trim().strip_suffix(unit)?.parse::<f32>().ok();
        let pixels = number('w').unwrap_or(number('x').unwrap_or(1.0) * IDEAL_PIXELS / 2.0);
        candidates.push(((pixels / IDEAL_PIXELS).ln().abs(), address.trim_end_matches(',')));
    }
    candidates.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, address)| address.to_owned())
}

fn pixels(node: &NodeRef<'_>, side: &str) -> Option<u32> {
    let read = |value: String| value.trim_end_matches("px").parse().ok();
    style_value(node, side).and_then(read).or_else(|| attribute(node, side).and_then(read))
}

/// Too small to be meant for the eye.
fn is_speck(node: &NodeRef<'_>) -> bool {
    ["width", "height"].iter().any(|side| pixels(node, side).is_some_and(|length| length <= 2))
}

fn is_emoji(alt: &str) -> bool {
    let is_part = |c| matches!(c, '\u{200d}' | '\u{fe0f}' | '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}');
    !alt.is_empty() && alt.chars().all(is_part)
}
