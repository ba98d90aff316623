//! This widget draws an image at a given size. iced's own makes the renderer copy the pixels even
//! when they are out of sight.

use iced::{
    Element, Length, Rectangle, Renderer, Size, Theme,
    advanced::{
        Layout, Renderer as _, Widget,
        image::{Handle, Image, Renderer as _},
        layout, renderer,
        widget::Tree,
    },
    mouse,
};

use crate::{
    engine::{ContentShade, Pixels},
    gui::theme::{self, Colors},
};

/// A bitmap holds decoded pixels, and is cheap to clone.
#[derive(Debug, Clone)]
pub struct Bitmap {
    pub handle: Handle,
    /// This is the file's own width and height, before any scaling.
    pub natural: (u32, u32),
    ink: Option<ContentShade>,
    pub is_animated: bool,
}

impl From<Pixels> for Bitmap {
    fn from(Pixels { width, height, rgba, natural, ink, is_animated, .. }: Pixels) -> Self {
        Self { handle: Handle::from_rgba(width, height, rgba), natural, ink, is_animated }
    }
}

impl Bitmap {
    /// Draws the image. A transparent one that the page's colour would hide gets the light or dark
    /// background that it was made for.
    pub fn draw(&self, renderer: &mut Renderer, theme: &Theme, bounds: Rectangle) {
        let background = match (self.ink, *Colors::of(theme) == theme::LIGHT) {
            (Some(ContentShade::Dark), false) => Some(theme::LIGHT.tint),
            (Some(ContentShade::Light), true) => Some(theme::DARK.tint),
            _ => None,
        };
        if let Some(background) = background {
            renderer.fill_quad(renderer::Quad { bounds, ..renderer::Quad::default() }, background);
        }
        renderer.draw_image(Image::new(&self.handle).snap(true), bounds, bounds);
    }
}

pub fn picture<'a, M: 'a>(bitmap: &'a Bitmap, size: Size) -> Element<'a, M> {
    Element::new(Picture { bitmap, size })
}

struct Picture<'a> {
    bitmap: &'a Bitmap,
    size: Size,
}

impl<M> Widget<M, Theme, Renderer> for Picture<'_> {
    fn size(&self) -> Size<Length> {
        Size::new(self.size.width.into(), self.size.height.into())
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, self.size.width, self.size.height)
    }

    fn draw(
        &self,
        _: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        if layout.bounds().intersects(viewport) {
            self.bitmap.draw(renderer, theme, layout.bounds());
        }
    }
}
