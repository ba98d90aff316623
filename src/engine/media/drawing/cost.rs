//! Works out what a drawing would cost, since a few lines of SVG can ask for gigabytes.

use std::{
    collections::HashMap,
    sync::atomic::{AtomicUsize, Ordering},
};

use resvg::{
    tiny_skia::Transform,
    usvg::{self, Group, ImageKind, Node, Paint, filter::Kind, roxmltree},
};

/// A file whose elements or references nest deeper than this is refused.
pub const DEEPEST: usize = 48;
/// A file with more elements than this is refused. Each reference counts as a copy of what it
/// names.
pub const MOST_ELEMENTS: usize = 60_000;
/// This many bytes of attributes count as one more element.
const BYTES_PER_ELEMENT: usize = 100;
/// A drawing is refused if its layers for opacity, clips, filters and patterns hold more pixels
/// than this at one time.
const MOST_LAYER_PIXELS: f32 = 16_000_000.0;
/// A drawing is refused if its layers and paths add up to more pixels of work than this.
const MOST_WORK: f32 = 400_000_000.0;
/// A drawing is refused if applying its styles takes more steps than this. A step is one test of a
/// selector, or one byte of a value.
const MOST_STYLE_STEPS: usize = 20_000_000;
/// Embedded bitmaps are left out once they add up to more pixels than this.
const MOST_BITMAP_PIXELS: usize = 26_000_000;

/// What one file may still use. The drawings that are embedded in it share this.
pub struct Budget {
    pub elements: Allowance,
    pub style_steps: Allowance,
    pub bitmap_pixels: Allowance,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            elements: Allowance(MOST_ELEMENTS.into()),
            style_steps: Allowance(MOST_STYLE_STEPS.into()),
            bitmap_pixels: Allowance(MOST_BITMAP_PIXELS.into()),
        }
    }
}

/// The number is atomic only because usvg asks for callbacks that threads could share.
pub struct Allowance(AtomicUsize);

impl Allowance {
    /// Returns `None` if less than `amount` is left, and then leaves nothing.
    pub fn spend(&self, amount: usize) -> Option<()> {
        let left = self.0.load(Ordering::Relaxed).checked_sub(amount);
        self.0.store(left.unwrap_or(0), Ordering::Relaxed);
        left.map(drop)
    }
}

/// Counts the elements that the document expands to, and returns `None` if there would be too many.
pub fn count_elements(document: &roxmltree::Document<'_>) -> Option<usize> {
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
    (largest_marker * corners <= 4 * MOST_ELEMENTS).then_some(MOST_ELEMENTS - left)
}

pub struct DrawingCost {
    canvas: f32,
    work: f32,
}

impl DrawingCost {
    pub fn on_canvas(pixels: f32) -> Self {
        Self { canvas: pixels, work: 0.0 }
    }

    /// Adds the cost of drawing `group`, and returns `None` past a limit. `held` is the pixels that
    /// the layers around the group take.
    pub fn add(&mut self, group: &Group, outer: Transform, mut held: f32) -> Option<()> {
        let transform = outer.pre_concat(group.transform());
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
            for step in steps {
                if let Kind::Image(image) = step.kind() {
                    self.add(image.root(), transform, held)?;
                }
            }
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
                Node::Image(image) => self.add_picture(image, transform, held)?,
            }
        }
        let cuts =
            [group.clip_path().map(usvg::ClipPath::root), group.mask().map(usvg::Mask::root)];
        cuts.into_iter().flatten().try_for_each(|cut| self.add(cut, transform, held))?;
        (self.work <= MOST_WORK).then_some(())
    }

    fn add_picture(
        &mut self,
        picture: &usvg::Image,
        transform: Transform,
        held: f32,
    ) -> Option<()> {
        if let ImageKind::SVG(tree) = picture.kind() {
            // resvg draws an embedded drawing on a copy of the layer that it lies in.
            let layer = held.max(self.canvas);
            self.work += layer;
            return self.add(tree.root(), transform, held + layer);
        }
        // A bitmap is decoded each time that it is drawn.
        let pixels = picture.size().width() * picture.size().height();
        let covered = area(picture.size().to_non_zero_rect(0.0, 0.0), transform);
        self.work += pixels + covered.min(held.max(self.canvas));
        (held + pixels <= MOST_LAYER_PIXELS).then_some(())
    }
}

fn area(rect: usvg::NonZeroRect, transform: Transform) -> f32 {
    rect.transform(transform).map_or(0.0, |rect| rect.width() * rect.height())
}
