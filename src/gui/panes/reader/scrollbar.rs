//! This module measures and draws the article's scrollbar. Unlike iced's, it also stands for the
//! text that is not laid out yet, and its thumb stays long enough to hold.

use iced::{
    Rectangle, Renderer, Theme,
    advanced::{Renderer as _, renderer::Quad},
    border,
};

use crate::gui::theme::Colors;

const WIDTH: f32 = 12.0;
const MARGIN: f32 = 3.0;
const SHORTEST_THUMB: f32 = 32.0;

#[derive(Clone, Copy)]
pub struct Scrollbar {
    pub track: Rectangle,
    pub thumb: Rectangle,
    /// The view could go down to about this offset if the whole article were laid out.
    pub greatest_offset: f32,
}

impl Scrollbar {
    /// Returns the bar for an article that is `total` high, or `None` if it fits in the view.
    pub fn new(view: Rectangle, offset: f32, total: f32) -> Option<Self> {
        let greatest_offset = (total - view.height).round();
        if greatest_offset < 1.0 || view.height <= SHORTEST_THUMB {
            return None;
        }
        let track = Rectangle { x: view.x + view.width - WIDTH, width: WIDTH, ..view };
        let height = (view.height * view.height / total).max(SHORTEST_THUMB);
        let y = view.y + (view.height - height) * offset / greatest_offset;
        Some(Self { track, thumb: Rectangle { y, height, ..track }, greatest_offset })
    }

    /// Returns how far through the article, from 0 to 1, a thumb with this top stands.
    pub fn share_at(self, thumb_top: f32) -> f32 {
        ((thumb_top - self.track.y) / (self.track.height - self.thumb.height)).clamp(0.0, 1.0)
    }

    pub fn draw(self, renderer: &mut Renderer, theme: &Theme) {
        let bounds =
            Rectangle { x: self.thumb.x + MARGIN, width: WIDTH - 2.0 * MARGIN, ..self.thumb };
        let quad = Quad { bounds, border: border::rounded(3), ..Quad::default() };
        renderer.fill_quad(quad, Colors::of(theme).outline.scale_alpha(0.7));
    }
}
