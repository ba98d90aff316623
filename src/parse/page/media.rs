//! Finds the real address of an image, and recognises images that are only placeholders, tracking
//! pixels or letters.

use std::{collections::HashSet, iter::successors};

use base64::{
    Engine,
    engine::general_purpose::{STANDARD, STANDARD_NO_PAD},
};
use dom_query::NodeRef;
use percent_encoding::percent_decode_str;
use url::Url;

use super::{attribute, one_line, resolve_web, walk::style_value};
use crate::model::{Block, Image, Link};
use crate::parse::text::shortened;

/// The `srcset` entry nearest to this width is chosen. It is twice the width of the article column,
/// for dense screens.
const IDEAL_PIXELS: f32 = 1300.0;
/// A `data:` image is used only if its length is in this range. A shorter one is a blank that
/// stands in for the real image.
const DATA_BYTES: std::ops::Range<usize> = 200..4_000_000;
/// An inline drawing no larger than this is an icon, and is left out.
const ICON_PIXELS: f32 = 48.0;
/// An image with no side longer than this only decorates the cell of a table.
pub const ICON_IN_TABLE_PIXELS: u32 = 64;
const LONGEST_LABEL: usize = 1000;
/// The attributes in which scripts that load images lazily keep the real address.
pub const LAZY_SOURCES: [&str; 5] =
    ["data-src", "data-lazy-src", "data-original", "data-actualsrc", "data-url"];
/// The start of the host and path of tracking pixels that do not state their size.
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

pub enum ImageContent {
    Figure(Box<Image>),
    Text(String),
}

/// Lists the images to load, each once, in reading order. `data_image` reads the `data:` ones.
pub fn image_urls(blocks: &[Block]) -> Vec<Url> {
    let mut seen = HashSet::new();
    blocks.iter().filter_map(Block::picture).filter(|url| seen.insert(*url)).cloned().collect()
}

/// Decodes the image file inside a `data:` address.
pub fn data_image(url: &Url) -> Option<Vec<u8>> {
    let (kind, encoded) = url.as_str().strip_prefix("data:image/")?.split_once(',')?;
    if !kind.ends_with(";base64") {
        return Some(percent_decode_str(encoded).collect());
    }
    let digits = percent_decode_str(encoded).filter(|byte| !b" =".contains(byte));
    STANDARD_NO_PAD.decode(digits.collect::<Vec<_>>()).ok()
}

pub fn image(node: &NodeRef<'_>, base: Option<&Url>, link: Option<&Link>) -> Option<ImageContent> {
    let label = |name| shortened(&one_line(&node.attr_or(name, "")), LONGEST_LABEL);
    let alt = label("alt");
    let mut title = label("title");
    let width = pixels(node, "width");
    let height = pixels(node, "height");
    let is_lazy = LAZY_SOURCES.iter().any(|name| node.has_attr(name));
    if is_tiny(node) && !is_lazy {
        return None;
    }
    let url = source(node, base);
    let is_glyph = height.is_some_and(|height| height <= 24)
        && width.is_none_or(|width| width <= 24)
        || is_emoji(&alt);
    if is_glyph && !alt.is_empty() {
        return Some(ImageContent::Text(alt));
    }
    let Some(url) = url else { return Some(ImageContent::Text(alt)) };
    if is_tracker(&url) {
        return None;
    }
    // Blog engines fill an image's title with its file name, which is not worth showing.
    if !title.contains(' ') && url.path().to_lowercase().contains(&title.to_lowercase()) {
        title.clear();
    }
    let [width, height] = [width, height].map(|side| side.filter(|side| *side > 2));
    Some(ImageContent::Figure(Box::new(Image {
        url,
        alt,
        title,
        width,
        height,
        link: link.cloned(),
    })))
}

pub fn is_tracker(url: &Url) -> bool {
    let place = url[url::Position::BeforeHost..].trim_start_matches("www.");
    TRACKERS.iter().any(|tracker| place.starts_with(tracker))
}

/// Tells whether the image is a placeholder for the real one in a `<noscript>` beside it.
pub fn is_placeholder(image: &NodeRef<'_>, base: Option<&Url>) -> bool {
    let is_twin = |sibling: &NodeRef<'_>| {
        if !sibling.has_name("noscript") {
            return false;
        }
        let mut inside = sibling.descendants_it().take(8);
        inside.find(|node| node.has_name("img")).is_some_and(|twin| {
            let alts = attribute(image, "alt").zip(attribute(&twin, "alt"));
            alts.is_none_or(|(ours, theirs)| ours == theirs)
                && matches!(self::image(&twin, base, None), Some(ImageContent::Figure(_)))
        })
    };
    // The placeholder may be the last thing in a wrapper or two.
    let mut wrappers = [*image].into_iter().chain(image.ancestors_it(Some(3)));
    let after = wrappers.find_map(|node| node.next_element_sibling());
    let before = image.prev_element_sibling().filter(|before| {
        LAZY_SOURCES.iter().any(|name| image.has_attr(name))
            && !before.prev_element_sibling().is_some_and(|other| other.has_name("img"))
    });
    let is_inside = image.ancestors_it(Some(4)).any(|node| node.has_name("noscript"));
    !is_inside && after.iter().chain(&before).any(is_twin)
}

/// Turns an inline `<svg>` into an image of its own, unless it is an icon.
pub fn drawing(node: &NodeRef<'_>, link: Option<&Link>) -> Option<Image> {
    let view_box = node.attr_or("viewBox", "");
    let in_view_box = view_box.split([' ', ',']).filter(|part| !part.is_empty()).nth(2);
    let stated = pixels(node, "width").or(pixels(node, "height")).map(|side| side as f32);
    let is_letter_sized = ["width", "height"]
        .iter()
        .any(|side| node.attr_or(side, "").ends_with(['m', 'x']) && pixels(node, side).is_none());
    let side = stated.or_else(|| in_view_box?.parse().ok())?;
    let is_icon = node.has_attr("aria-hidden") || node.attr_or("class", "").contains("icon");
    if side <= ICON_PIXELS || is_letter_sized || is_icon {
        return None;
    }
    let mut file = node.html().replace("&nbsp;", "&#160;");
    for (name, space) in [("xmlns", "2000/svg"), ("xmlns:xlink", "1999/xlink")] {
        if !file.split('>').next()?.contains(&format!(" {name}=")) {
            file.insert_str("<svg".len(), &format!(" {name}='http://www.w3.org/{space}'"));
        }
    }
    let address = format!("data:image/svg+xml;base64,{}", STANDARD.encode(file));
    if address.len() >= DATA_BYTES.end {
        return None;
    }
    let url = Url::parse(&address).ok()?;
    let title = node.children_it(false).find(|child| child.has_name("title"));
    let alt = title.map_or_else(|| node.attr_or("aria-label", ""), |title| title.text());
    Some(Image { alt: one_line(&alt), link: link.cloned(), ..Image::at(url) })
}

pub fn is_svg(url: &Url) -> bool {
    let extension = url.path().rsplit('.').next().unwrap_or_default();
    extension.eq_ignore_ascii_case("svg") || extension.eq_ignore_ascii_case("svgz")
}

fn source(node: &NodeRef<'_>, base: Option<&Url>) -> Option<Url> {
    let from_set = |node: &NodeRef<'_>, name: &str| best_candidate(&node.attr(name)?);
    // A picture's sources belong to its first image. Reading them for each would be quadratic.
    let mut earlier = successors(node.prev_element_sibling(), NodeRef::prev_element_sibling);
    let picture = node
        .parent()
        .filter(|parent| parent.has_name("picture") && !earlier.any(|other| other.has_name("img")));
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
        let kinds = ["png", "jpeg", "jpg", "gif", "webp", "svg+xml"];
        let (kind, _) = address.strip_prefix("data:image/")?.split_once([';', ','])?;
        kinds.contains(&kind).then(|| Url::parse(&address).ok())?
    };
    addresses.find_map(|address| resolve_web(base, &address)).or_else(embedded)
}

/// Returns the entry of a `srcset` that is nearest to the ideal size. The addresses may hold commas
/// themselves, so the set cannot simply be split.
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

/// Tells whether the element is too small to be meant for the eye. Templates write 0 for a side
/// that they do not know, so that does not count beside a large side or a choice of sizes.
pub fn is_tiny(node: &NodeRef<'_>) -> bool {
    let is_large = |side| {
        pixels(node, side).is_some_and(|length| length as f32 > ICON_PIXELS)
            || node.attr_or(side, "").ends_with('%')
    };
    [("width", "height"), ("height", "width")].into_iter().any(|(side, other)| {
        match pixels(node, side) {
            Some(0) => !is_large(other) && !node.has_attr("srcset"),
            length => length.is_some_and(|length| length <= 2),
        }
    })
}

/// Tells whether an image is no larger than a flag or a badge, if it states a size.
pub fn is_icon(node: &NodeRef<'_>) -> Option<bool> {
    let longest = pixels(node, "width").max(pixels(node, "height"))?;
    Some(longest <= ICON_IN_TABLE_PIXELS)
}

fn is_emoji(alt: &str) -> bool {
    let is_part = |c| matches!(c, '\u{200d}' | '\u{fe0f}' | '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}');
    !alt.is_empty() && alt.chars().all(is_part)
}
