//! This module holds the theme that iced draws the window with, and can force a whole redraw.

use iced::{Color, Theme, theme::Style};

use crate::gui::theme::Colors;

pub struct Appearance {
    theme: Theme,
    /// This counts the whole redraws that have been asked for, and wraps round.
    redraws: u8,
}

impl Appearance {
    pub fn new(colors: &Colors) -> Self {
        Self { theme: colors.theme(), redraws: 0 }
    }

    pub fn set_colors(&mut self, colors: &Colors) {
        self.theme = colors.theme();
    }

    pub fn theme(&self) -> Theme {
        self.theme.clone()
    }

    /// Makes the next frame redraw the whole window. The software renderer otherwise repaints each
    /// changed patch on its own, which makes scrolled text several times slower.
    pub fn redraw_whole(&mut self) {
        self.redraws = self.redraws.wrapping_add(1);
    }

    /// Returns the window's style. Its background differs invisibly after each `redraw_whole`, and
    /// that is what makes the renderer redraw everything.
    pub fn style(&self, colors: &Colors) -> Style {
        let Colors { page, text, .. } = *colors;
        let blue = (page.b - f32::from(self.redraws) * 1e-6).abs();
        Style { background_color: Color { b: blue, ..page }, text_color: text }
    }
}
