//! Draws SVG files without loading anything from outside them. A few lines of SVG can ask for
//! gigabytes, so the cost of drawing is worked out first.

use std::{
    borrow::Cow,
    collections::HashMap,
    io::Read,
    sync::{Arc, LazyLock},
};

use image::RgbaImage;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{self, Group, ImageHrefResolver, Node, Paint, Tree, filter::Kind, fontdb, roxmltree},
};

use super::decode::{Fit, Pixels, scaled};
use crate::parse::nesting_depth;

/// A file with more bytes than this, once decompressed, is refused.
const LARGEST_FILE: usize = 3_000_000;
/// A file whose elements or references nest deeper than this is refused.
const DEEPEST: usize = 48;
/// A file with more elements than this is refused. Each reference counts as a copy of what it
/// names.
const MOST_ELEMENTS: usize = 60_000;
/// This many bytes of attributes count as one more element.
const BYTES_PER_ELEMENT: usize = 100;
/// A drawing is scaled down to at most this many pixels.
const MOST_PIXELS: f32 = 3_000_000.0;
/// A drawing is refused if its layers for opacity, clips, filters and patterns hold more pixels
/// than this at one time.
const MOST_LAYER_PIXELS: f32 = 16_000_000.0;
/// A drawing is refused if its layers and paths add up to more pixels of work than this.
const MOST_WORK: f32 = 400_000_000.0;

pub fn measure(bytes: &[u8]) -> Option<(u32, u32)> {
    read(bytes).as_ref().map(natural)
}

fn natural(tree: &Tree) -> (u32, u32) {
    tree.size().to_int_size().dimensions()
}

pub fn draw(bytes: &[u8], fit: Fit) -> Option<Pixels> {
    let tree = read(bytes)?;
    let natural = natural(&tree);
    let largest = (MOST_PIXELS / (tree.size().width() * tree.size().height())).sqrt();
    let scale =
        fit.scale(natural).min(largest).min(if fit.crops { f32::MAX } else { fit.enlarges });
    let (width, height) = scaled(natural, scale);
    let transform = Transform::from_scale(scale, scale);
    let canvas = width as f32 * height as f32;
    if canvas > 2.0 * MOST_PIXELS {
        return None;
    }
    DrawingCost { canvas, work: 0.0 }.add(tree.root(), transform, 0.0)?;
    let mut pixmap = Pixmap::new(width, height)?;
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    let colors = pixmap.pixels().iter().map(resvg::tiny_skia::PremultipliedColorU8::demultiply);
    let rgba = colors.flat_map(|color| [color.red(), color.green(), color.blue(), color.alpha()]);
    Some(Pixels::new(RgbaImage::from_raw(width, height, rgba.collect())?, natural, fit))
}

fn read(bytes: &[u8]) -> Option<Tree> {
    let mut file = Cow::Borrowed(bytes);
    if bytes.starts_with(&[0x1f, 0x8b]) {
        let mut unpacked = Vec::new();
        flate2::read::GzDecoder::new(bytes)
            .take(LARGEST_FILE as u64 + 1)
            .read_to_end(&mut unpacked)
            .ok()?;
        file = unpacked.into();
    }
    let text = str::from_utf8(&file).ok().filter(|text| text.len() <= LARGEST_FILE)?;
    // A few short entities are allowed, because drawing programs name their namespaces with them.
    let prologue = &text[..text.find("<svg")?];
    let may_swell = text.contains("<!ENTITY")
        && (prologue.len() > 2000
            || prologue.contains('&')
            || text.matches('&').count() > 1000
            || text[prologue.len()..].contains("<!ENTITY"));
    if may_swell || nesting_depth(text) > DEEPEST {
        return None;
    }
    let rules =
        roxmltree::ParsingOptions { allow_dtd: true, nodes_limit: 2 * MOST_ELEMENTS as u32 };
    let document = roxmltree::Document::parse_with_options(text, rules).ok()?;
    count_elements(&document)?;
    let options = usvg::Options {
        image_href_resolver: ImageHrefResolver {
            resolve_data: Box::new(|_, _, _| None),
            resolve_string: Box::new(|_, _| None),
        },
        fontdb: if text.contains("<text") { Arc::clone(&FONTS) } else { Arc::default() },
        ..usvg::Options::default()
    };
    Tree::from_xmltree(&document, &options).ok()
}

static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let has = |name: &&str| {
        fonts.faces().any(|face| face.families.iter().any(|(family, _)| family == name))
    };
    // The serif family is also the last resort, and its default may not be installed.
    if let Some(name) =
        ["Arial", "Liberation Sans", "Noto Sans", "DejaVu Sans"].into_iter().find(has)
    {
        fonts.set_sans_serif_family(name);
        fonts.set_serif_family(name);
    }
    Arc::new(fonts)
});

/// Counts the elements that the document expands to, and returns `None` if there would be too many.
fn count_elements(document: &roxmltree::Document<'_>) -> Option<()> {
    type Element<'a> = roxmltree::Node<'a, 'a>;
    fn count(
        node: Element<'_>,
        named: &HashMap<&str, Element<'_>>,
        depth: usize,
        left: &mut usize,
    ) -> Option<()> {
        let letters = node
            .parent()
            .filter(|parent| matches!(parent.tag_name().name(), "text" | "tspan" | "textPath"));
        let letters = letters.and(node.text()).map_or(0, str::len);
        let bytes: usize = node.attributes().map(|attribute| attribute.value().len()).sum();
        *left =
            left.checked_sub(usize::from(node.is_element()) + letters + bytes / BYTES_PER_ELEMENT)?;
        let references = node.attributes().filter_map(|attribute| {
            let value = attribute.value();
            let own = if attribute.name() == "href" { value.strip_prefix('#') } else { None };
            named.get(own.or_else(|| value.split_once("url(#")?.1.split(')').next())?)
        });
        let mut inner = node.children().chain(references.copied());
        inner.try_for_each(|inner| {
            if depth < DEEPEST { count(inner, named, depth + 1, left) } else { None }
        })
    }
    let named =
        document.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
    let mut left = MOST_ELEMENTS;
    count(document.root(), &named, 0, &mut left)?;
    // A marker is copied to each corner of a path.
    let markers = document.descendants().filter(|node| node.has_tag_name("marker"));
    let largest_marker = markers.map(|marker| marker.descendants().count()).max().unwrap_or(0);
    let outlines =
        document.descendants().filter_map(|node| node.attribute("d").or(node.attribute("points")));
    let corners = outlines.map(str::len).sum::<usize>() / 8;
    (largest_marker * corners <= 4 * MOST_ELEMENTS).then_some(())
}

struct DrawingCost {
    canvas: f32,
    work: f32,
}

impl DrawingCost {
    /// Adds the cost of drawing `group`, and returns `None` past a limit. `held` is the pixels that
    /// the layers around the group take.
    fn add(&mut self, group: &Group, outer: Transform, mut held: f32) -> Option<()> {
        let transform = outer.pre_concat(group.transform());
        let area = |rect: usvg::NonZeroRect, transform| {
            rect.transform(transform).map_or(0.0, |rect| rect.width() * rect.height())
        };
        if group.should_isolate() {
            let steps: Vec<_> =
                group.filters().iter().flat_map(|filter| filter.primitives()).collect();
            let is_slow = |step: &&usvg::filter::Primitive| match step.kind() {
                Kind::Turbulence(noise) => noise.num_octaves() > 8,
                kind => matches!(kind, Kind::Morphology(_) | Kind::ConvolveMatrix(_)),
            };
            if steps.iter().any(is_slow) {
                return None;
            }
            let copies = 1
                + steps.len()
                + usize::from(group.clip_path().is_some() || group.mask().is_some());
            // resvg cuts a layer to five times the canvas each way, but not a filter's own images.
            let most = if steps.is_empty() { 25.0 * self.canvas } else { f32::MAX };
            let pixels = area(group.layer_bounding_box(), transform).min(most) * copies as f32;
            held += pixels;
            self.work += pixels;
        }
        if held > MOST_LAYER_PIXELS || self.work > MOST_WORK {
            return None;
        }
        for node in group.children() {
            match node {
                Node::Group(inner) => self.add(inner, transform, held)?,
                Node::Text(text) => self.add(text.flattened(), transform, held)?,
                Node::Path(path) => {
                    let paints = [
                        path.fill().map(usvg::Fill::paint),
                        path.stroke().map(usvg::Stroke::paint),
                    ];
                    for paint in paints.into_iter().flatten() {
                        if let Paint::Pattern(pattern) = paint {
                            let transform = transform.pre_concat(pattern.transform());
                            let tile = area(pattern.rect(), transform);
                            self.work += tile;
                            self.add(pattern.root(), transform, held + tile)?;
                        }
                    }
                    let rect = path.stroke_bounding_box().to_non_zero_rect();
                    self.work +=
                        rect.map_or(0.0, |rect| area(rect, transform)).min(self.canvas) / 8.0;
                }
                Node::Image(_) => {}
            }
        }
        let cuts =
            [group.clip_path().map(usvg::ClipPath::root), group.mask().map(usvg::Mask::root)];
        cuts.into_iter().flatten().try_for_each(|cut| self.add(cut, transform, held))?;
        (self.work <= MOST_WORK).then_some(())
    }
}

#[cfg(test)]
mod tests {
    use std::fmt::Write;

    use super::*;

    fn drawn(inside: &str) -> Option<Pixels> {
        let file = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='20' height='10'>{inside}</svg>"
        );
        draw(file.as_bytes(), Fit { enlarges: 2.0, ..Fit::within(100.0, 100.0) })
    }

    #[test]
    fn a_drawing_is_drawn_at_the_density_of_the_screen() {
        let pixels = drawn("<rect width='20' height='10' fill='red'/>").unwrap();
        assert_eq!(
            (pixels.width, pixels.natural, &pixels.rgba[..4]),
            (40, (20, 10), &[255, 0, 0, 255][..])
        );
    }

    #[test]
    fn nothing_outside_the_file_is_read() {
        let folder = tempfile::tempdir().unwrap();
        let other = folder.path().join("other.svg");
        let square = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><rect width='9' height='9'/></svg>";
        std::fs::write(&other, square).unwrap();
        let pixels = drawn(&format!("<image href='{}' width='9' height='9'/>", other.display()));
        assert!(pixels.unwrap().rgba.iter().all(|byte| *byte == 0));
    }

    #[test]
    fn a_drawing_that_would_take_too_much_is_refused() {
        let mut copies = String::from("<rect id='c0' width='1' height='1'/>");
        for level in 1..9 {
            let uses = format!("<use href='#c{}'/>", level - 1).repeat(10);
            write!(copies, "<g id='c{level}'>{uses}</g>").unwrap();
        }
        let square = "width='9' height='9'";
        for inside in [
            copies,
            "<g>".repeat(5000) + &"</g>".repeat(5000),
            format!(
                "<pattern id='p' width='90000' height='90000' patternUnits='userSpaceOnUse'><rect {square}/></pattern><rect {square} fill='url(#p)'/>"
            ),
            format!(
                "<filter id='f' width='9000' height='9000'><feFlood/></filter><rect {square} filter='url(#f)'/>"
            ),
        ] {
            assert!(drawn(&inside).is_none(), "{inside:.80}");
        }
    }
}
