//! This module tells a drag from a click in a list of rows.

use iced::{Event, Point, Rectangle, mouse, time::Instant, window};

/// A press that moves further than this many pixels is a drag and not a click.
const SLACK: f32 = 8.0;
/// The list scrolls while a drag is within this many pixels of its top or bottom.
const EDGE: f32 = 28.0;
/// The list scrolls at this speed under a drag at its edge.
const PIXELS_A_SECOND: f32 = 700.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Drag {
    /// The drag has moved. Both positions are measured from the top of the first row, and `to` is
    /// `None` outside the list.
    Moved {
        from: f32,
        to: Option<f32>,
    },
    Dropped,
}

#[derive(Default)]
pub struct DragTracker {
    /// This holds where the press fell on the screen, and how far below the top of the first row.
    press: Option<(Point, f32)>,
    told: Option<Drag>,
    scrolled_at: Option<Instant>,
}

impl DragTracker {
    pub fn is_dragging(&self) -> bool {
        self.told.is_some()
    }

    /// Follows an event, and returns the drag's new state if it has changed. `offset` is how far
    /// the rows in `bounds` are scrolled.
    pub fn follow(
        &mut self,
        event: &Event,
        cursor: mouse::Cursor,
        bounds: Rectangle,
        offset: f32,
    ) -> Option<Drag> {
        let among_rows = |point: Point| point.y - bounds.y + offset;
        match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) => {
                self.press = cursor.position_over(bounds).map(|point| (point, among_rows(point)));
                return None;
            }
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left)) => {
                return std::mem::take(self).told.map(|_| Drag::Dropped);
            }
            _ => {}
        }
        let (start, from) = self.press?;
        let point = cursor.land().position()?;
        let to = bounds.contains(point).then(|| among_rows(point));
        if !self.is_dragging() && start.distance(point) <= SLACK {
            return None;
        }
        let drag = Drag::Moved { from, to };
        (self.told.replace(drag) != Some(drag)).then_some(drag)
    }

    /// Returns how far to scroll in this frame, while a drag rests at an edge.
    pub fn edge_scroll(
        &mut self,
        event: &Event,
        cursor: mouse::Cursor,
        bounds: Rectangle,
    ) -> Option<f32> {
        let Event::Window(window::Event::RedrawRequested(now)) = event else { return None };
        let since = self.scrolled_at.take().unwrap_or(*now);
        if !self.is_dragging() {
            return None;
        }
        let y = cursor.land().position()?.y - bounds.y;
        let direction = if y < EDGE {
            -1.0
        } else if y > bounds.height - EDGE {
            1.0
        } else {
            return None;
        };
        let pixels = ((*now - since).as_secs_f32().min(0.1) * PIXELS_A_SECOND).floor();
        self.scrolled_at = Some(if pixels > 0.0 { *now } else { since });
        Some(direction * pixels)
    }
}
