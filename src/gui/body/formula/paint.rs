//! This module fills a formula's glyphs and rules with pixels.

use iced::Color;
use resvg::tiny_skia::{FillRule, Mask, Path, PathBuilder, Rect, Stroke, Transform};
use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    instance::Size,
    outline::{OutlineGlyphCollection, OutlinePen},
};

use super::MARGIN;
use crate::{
    model::{FormulaLayout, FormulaShape},
    parse::maths,
};

/// A formula that would take more pixels than this is painted more coarsely.
const MAX_PIXELS: f32 = 6_000_000.0;
/// A line that cancels a term is this many ems thick.
const STRIKE_WIDTH: f32 = 0.05;

pub struct Painted {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
    /// One em takes this many pixels.
    pub em: f32,
}

/// Paints the formula with its margin, in a font of `em` pixels.
pub fn paint(layout: &FormulaLayout, em: f32, color: Color) -> Option<Painted> {
    let sides = [layout.width, layout.height].map(|side| side + 2.0 * MARGIN);
    let em = em.min((MAX_PIXELS / (sides[0] * sides[1])).sqrt());
    let [width, height] = sides.map(|side| (side * em).ceil() as u32);
    let mut mask = Mask::new(width, height)?;
    let glyphs = FontRef::new(maths::FONT).ok()?.outline_glyphs();
    for path in layout.shapes.iter().filter_map(|shape| outline(*shape, em, &glyphs)) {
        mask.fill_path(&path, FillRule::Winding, true, Transform::identity());
    }
    let [red, green, blue, _] = color.into_rgba8();
    let rgba = mask.data().iter().flat_map(|coverage| [red, green, blue, *coverage]).collect();
    Some(Painted { width, height, rgba, em })
}

fn outline(shape: FormulaShape, em: f32, glyphs: &OutlineGlyphCollection<'_>) -> Option<Path> {
    let pixels = |position: f32| (position + MARGIN) * em;
    match shape {
        FormulaShape::Glyph { id, x, y, size } => {
            let mut pen = Pen(PathBuilder::new());
            glyphs.get(GlyphId::from(id))?.draw(Size::new(size * em), &mut pen).ok()?;
            // A baseline between two rows of pixels would blur every serif.
            let upright = Transform::from_row(1.0, 0.0, 0.0, -1.0, pixels(x), pixels(y).round());
            pen.0.finish()?.transform(upright)
        }
        FormulaShape::Rule { x, y, width, height } => {
            let thickness = (height * em).round().max(1.0);
            let rule = Rect::from_xywh(pixels(x), pixels(y).round(), width * em, thickness)?;
            Some(PathBuilder::from_rect(rule))
        }
        FormulaShape::Strike { x, y, width, height } => {
            let mut line = PathBuilder::new();
            line.move_to(pixels(x), pixels(y + height));
            line.line_to(pixels(x + width), pixels(y));
            line.finish()?.stroke(&Stroke { width: STRIKE_WIDTH * em, ..Stroke::default() }, 1.0)
        }
    }
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{gui::body::formula::fitted_size, model::Body, parse::page::display_blocks};

    fn layout(tex: &str) -> FormulaLayout {
        let blocks = display_blocks(&Body { html: format!("$${tex}$$"), ..Body::default() });
        blocks[0].formula().unwrap().layout.get().unwrap().clone()
    }

    #[test]
    fn a_fraction_has_a_sharp_bar_in_the_colour_of_the_text_at_any_scale() {
        for em in [17.0, 34.0] {
            let painted = paint(&layout(r"\frac{a+b}{c}"), em, Color::from_rgb8(9, 8, 7)).unwrap();
            assert!(painted.rgba.chunks(4).all(|pixel| pixel[..3] == [9, 8, 7]));
            let solid = |row: &[u8]| row.chunks(4).filter(|pixel| pixel[3] == 255).count();
            let longest = painted.rgba.chunks(4 * painted.width as usize).map(solid).max().unwrap();
            assert!(longest as f32 > 2.0 * em, "{longest} at {em}");
        }
    }

    #[test]
    fn a_wide_formula_shrinks_a_little_and_no_further() {
        let wide = layout(&["x_1"; 20].join("+"));
        let natural = fitted_size(&wide, 16.0, 5000.0);
        let room = wide.width * natural * 0.9;
        let shrunk = fitted_size(&wide, 16.0, room);
        assert!(shrunk < natural && (wide.width + 2.0 * MARGIN) * shrunk <= room);
        assert!(fitted_size(&wide, 16.0, 100.0) >= natural * 0.74);
    }
}
