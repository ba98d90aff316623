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
pub struct Lens {
    /// The magnification, where 1 makes the whole picture fit.
    pub zoom: f32,
    /// The offset from the middle of the viewport to the middle of the picture.
    pub pan: Vector,
}

impl Lens {
    pub const FITTED: Self = Self { zoom: 1.0, pan: Vector::ZERO };

    /// Zooms by the factor `by`. The point `around`, counted from the middle of the viewport, stays
    /// where it is.
    pub fn zoomed(self, by: f32, around: Vector) -> Self {
        Self { zoom: self.zoom * by, pan: around + (self.pan - around) * by }
    }

    /// Clamps the zoom to its limits, and the pan so that the picture stays in view.
    pub fn within(self, picture: Size, room: Size) -> Self {
        let zoom = self.zoom.clamp(1.0, LARGEST_SCALE / fitted(picture, room));
        let spare = (picture * (fitted(picture, room) * zoom) - room) * 0.5;
        let held = |pan: f32, spare: f32| pan.clamp(-spare.max(0.0), spare.max(0.0));
        Self {
            zoom,
            pan: Vector::new(held(self.pan.x, spare.width), held(self.pan.y, spare.height)),
        }
    }
}

fn fitted(picture: Size, room: Size) -> f32 {
    (room.width / picture.width).min(room.height / picture.height).clamp(f32::EPSILON, 1.0)
}

pub fn canvas(bitmap: &Bitmap, lens: Lens) -> Element<'_, Message> {
    let size = Size::new(bitmap.natural.0 as f32, bitmap.natural.1 as f32);
    Element::new(Canvas { bitmap, size, lens })
}

struct Canvas<'a> {
    bitmap: &'a Bitmap,
    size: Size,
    lens: Lens,
}

#[derive(Default)]
struct State {
    /// Where the pointer last was, while a drag is under way.
    grip: Option<Point>,
    last_click: Option<Click>,
}

impl Canvas<'_> {
    fn after(
        &self,
        state: &mut State,
        event: &Event,
        bounds: Rectangle,
        cursor: Cursor,
    ) -> Option<Lens> {
        let zoomed = |by: f32| {
            let most = LARGEST_SCALE / fitted(self.size, bounds.size()) / self.lens.zoom;
            Some(self.lens.zoomed(by.min(most), cursor.position_over(bounds)? - bounds.center()))
        };
        match event {
            Event::Window(window::Event::RedrawRequested(_)) => Some(self.lens),
            Event::Mouse(mouse::Event::WheelScrolled { delta }) => zoomed(match delta {
                mouse::ScrollDelta::Lines { y, .. } => ZOOM_STEP.powf(*y),
                mouse::ScrollDelta::Pixels { y, .. } => ZOOM_STEP.powf(y / 60.0),
            }),
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) => {
                let point = cursor.position_over(bounds)?;
                let click = Click::new(point, mouse::Button::Left, state.last_click);
                (state.grip, state.last_click) = (Some(point), Some(click));
                match click.kind() {
                    Kind::Double if self.lens.zoom > 1.0 => Some(Lens::FITTED),
                    Kind::Double => zoomed(fitted(self.size, bounds.size()).recip().max(2.0)),
                    _ => None,
                }
            }
            Event::Mouse(mouse::Event::CursorMoved { .. }) => {
                let (from, to) = (state.grip?, cursor.land().position()?);
                state.grip = Some(to);
                Some(Lens { pan: self.lens.pan + (to - from), ..self.lens })
            }
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left)) => {
                state.grip = None;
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
        let lens = wanted.map(|lens| lens.within(self.size, layout.bounds().size()));
        if let Some(lens) = lens.filter(|lens| *lens != self.lens) {
            self.lens = lens;
            shell.publish(Message::Moved(lens));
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
        match tree.state.downcast_ref::<State>().grip {
            _ if self.lens.zoom <= 1.0 || !cursor.is_over(layout.bounds()) => Interaction::None,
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
        let room = layout.bounds();
        let Lens { zoom, pan } = self.lens.within(self.size, room.size());
        let size = self.size * (fitted(self.size, room.size()) * zoom);
        let corner = room.center() + pan - Vector::from(size) * 0.5;
        let place = Rectangle::new(Point::new(corner.x.round(), corner.y.round()), size);
        renderer.with_layer(room, |renderer| self.bitmap.draw(renderer, theme, place));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_keeps_the_point_under_the_pointer_and_the_picture_in_the_room() {
        let held = |lens: Lens| lens.within(Size::new(2000.0, 1000.0), Size::new(1000.0, 1000.0));
        let closer = held(Lens::FITTED.zoomed(2.0, Vector::new(300.0, 100.0)));
        assert_eq!(closer, Lens { zoom: 2.0, pan: Vector::new(-300.0, 0.0) });
        assert_eq!(
            held(Lens { pan: Vector::new(9e9, 0.0), ..closer }).pan,
            Vector::new(500.0, 0.0)
        );
        assert_eq!(held(closer.zoomed(0.1, Vector::ZERO)), Lens::FITTED);
    }
}
