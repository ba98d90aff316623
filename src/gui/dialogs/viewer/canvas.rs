//! The widget for a picture that the wheel zooms and a drag moves.

use iced::{
    Element, Event, Length, Point, Rectangle, Renderer, Size, Theme, Vector,
    advanced::{
        Clipboard, Layout, Renderer as _, Shell, Widget, layout,
        mouse::{Click, click::Kind},
        renderer,
        widget::{Tree, tree},
    },
    mouse::{self, Cursor, Interaction},
    window,
};

use super::Message;
use crate::gui::widgets::Bitmap;

pub const ZOOM_STEP: f32 = 1.25;
/// Zooming stops when one of the picture's pixels is this many screen pixels wide.
const LARGEST_SCALE: f32 = 8.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ZoomAndPan {
    /// The magnification, where 1 makes the whole picture fit.
    pub zoom: f32,
    /// The offset from the middle of the viewport to the middle of the picture.
    pub pan: Vector,
}

impl ZoomAndPan {
    pub const FITTED: Self = Self { zoom: 1.0, pan: Vector::ZERO };

    /// Zooms by the factor `by`. The point `around`, counted from the middle of the viewport, stays
    /// where it is.
    pub fn zoomed(self, by: f32, around: Vector) -> Self {
        Self { zoom: self.zoom * by, pan: around + (self.pan - around) * by }
    }

    /// Clamps the zoom to its limits, and the pan so that the picture stays in view.
    pub fn clamped(self, picture: Size, viewport: Size) -> Self {
        let zoom = self.zoom.clamp(1.0, LARGEST_SCALE / fitting_scale(picture, viewport));
        let spare = (picture * (fitting_scale(picture, viewport) * zoom) - viewport) * 0.5;
        let held = |pan: f32, spare: f32| pan.clamp(-spare.max(0.0), spare.max(0.0));
        Self {
            zoom,
            pan: Vector::new(held(self.pan.x, spare.width), held(self.pan.y, spare.height)),
        }
    }
}

fn fitting_scale(picture: Size, viewport: Size) -> f32 {
    (viewport.width / picture.width).min(viewport.height / picture.height).clamp(f32::EPSILON, 1.0)
}

pub fn canvas(bitmap: &Bitmap, zoom_and_pan: ZoomAndPan) -> Element<'_, Message> {
    let size = Size::new(bitmap.natural.0 as f32, bitmap.natural.1 as f32);
    Element::new(Canvas { bitmap, size, zoom_and_pan })
}

struct Canvas<'a> {
    bitmap: &'a Bitmap,
    size: Size,
    zoom_and_pan: ZoomAndPan,
}

#[derive(Default)]
struct State {
    /// Where the pointer last was, while a drag is under way.
    drag_position: Option<Point>,
    last_click: Option<Click>,
}

impl Canvas<'_> {
    fn after(
        &self,
        state: &mut State,
        event: &Event,
        bounds: Rectangle,
        cursor: Cursor,
    ) -> Option<ZoomAndPan> {
        let zoomed = |by: f32| {
            let most =
                LARGEST_SCALE / fitting_scale(self.size, bounds.size()) / self.zoom_and_pan.zoom;
            Some(
                self.zoom_and_pan
                    .zoomed(by.min(most), cursor.position_over(bounds)? - bounds.center()),
            )
        };
        match event {
            Event::Window(window::Event::RedrawRequested(_)) => Some(self.zoom_and_pan),
            Event::Mouse(mouse::Event::WheelScrolled { delta }) => zoomed(match delta {
                mouse::ScrollDelta::Lines { y, .. } => ZOOM_STEP.powf(*y),
                mouse::ScrollDelta::Pixels { y, .. } => ZOOM_STEP.powf(y / 60.0),
            }),
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) => {
                let point = cursor.position_over(bounds)?;
                let click = Click::new(point, mouse::Button::Left, state.last_click);
                state.drag_position = Some(point);
                state.last_click = Some(click);
                match click.kind() {
                    Kind::Double if self.zoom_and_pan.zoom > 1.0 => Some(ZoomAndPan::FITTED),
                    Kind::Double => {
                        zoomed(fitting_scale(self.size, bounds.size()).recip().max(2.0))
                    }
                    _ => None,
                }
            }
            Event::Mouse(mouse::Event::CursorMoved { .. }) => {
                let from = state.drag_position?;
                let to = cursor.land().position()?;
                state.drag_position = Some(to);
                Some(ZoomAndPan { pan: self.zoom_and_pan.pan + (to - from), ..self.zoom_and_pan })
            }
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left)) => {
                state.drag_position = None;
                None
            }
            _ => None,
        }
    }
}

impl Widget<Message, Theme, Renderer> for Canvas<'_> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Fill)
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::Node::new(limits.max())
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        _: &Rectangle,
    ) {
        let wanted = self.after(tree.state.downcast_mut(), event, layout.bounds(), cursor);
        let zoom_and_pan =
            wanted.map(|zoom_and_pan| zoom_and_pan.clamped(self.size, layout.bounds().size()));
        if let Some(zoom_and_pan) =
            zoom_and_pan.filter(|zoom_and_pan| *zoom_and_pan != self.zoom_and_pan)
        {
            self.zoom_and_pan = zoom_and_pan;
            shell.publish(Message::Moved(zoom_and_pan));
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> Interaction {
        match tree.state.downcast_ref::<State>().drag_position {
            _ if self.zoom_and_pan.zoom <= 1.0 || !cursor.is_over(layout.bounds()) => {
                Interaction::None
            }
            Some(_) => Interaction::Grabbing,
            None => Interaction::Grab,
        }
    }

    fn draw(
        &self,
        _: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: Cursor,
        _: &Rectangle,
    ) {
        let viewport = layout.bounds();
        let ZoomAndPan { zoom, pan } = self.zoom_and_pan.clamped(self.size, viewport.size());
        let size = self.size * (fitting_scale(self.size, viewport.size()) * zoom);
        let corner = viewport.center() + pan - Vector::from(size) * 0.5;
        let place = Rectangle::new(Point::new(corner.x.round(), corner.y.round()), size);
        renderer.with_layer(viewport, |renderer| self.bitmap.draw(renderer, theme, place));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_keeps_the_point_under_the_pointer_and_the_picture_in_the_room() {
        let held = |zoom_and_pan: ZoomAndPan| {
            zoom_and_pan.clamped(Size::new(2000.0, 1000.0), Size::new(1000.0, 1000.0))
        };
        let closer = held(ZoomAndPan::FITTED.zoomed(2.0, Vector::new(300.0, 100.0)));
        assert_eq!(closer, ZoomAndPan { zoom: 2.0, pan: Vector::new(-300.0, 0.0) });
        assert_eq!(
            held(ZoomAndPan { pan: Vector::new(9e9, 0.0), ..closer }).pan,
            Vector::new(500.0, 0.0)
        );
        assert_eq!(held(closer.zoomed(0.1, Vector::ZERO)), ZoomAndPan::FITTED);
    }
}
