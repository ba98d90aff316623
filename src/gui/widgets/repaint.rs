//! This widget makes the renderer repaint the window in one piece.
//!
//! The software renderer patches what has changed, and joins patches in the order of their distance
//! from the top left corner. A new list gives dozens that overlap, and each draws its text again. A
//! patch that is centred on that corner comes first, and so swallows all the others.

use std::hash::Hash;

use iced::{
    Element, Length, Rectangle, Renderer, Size, Theme,
    advanced::{Layout, Renderer as _, Widget, layout, renderer, widget::Tree},
    mouse,
};

/// Repaints the whole window when `subject` changes, which should identify what most of the window
/// shows. The widget draws nothing, and must lie under everything else.
pub fn repaint_on_change<'a, M: 'a>(subject: impl Hash) -> Element<'a, M> {
    Element::new(Repaint { margin: f32::from(super::hash(subject) as u16) })
}

struct Repaint {
    /// This changes with the subject and so changes a layer's bounds, which makes the renderer
    /// patch that whole layer.
    margin: f32,
}

impl<M> Widget<M, Theme, Renderer> for Repaint {
    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Fill)
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, Length::Fill, Length::Fill)
    }

    fn draw(
        &self,
        _: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        let reach = layout.bounds().width.max(layout.bounds().height) + self.margin;
        renderer.with_layer(Rectangle::with_radius(reach), |_| {});
    }
}
