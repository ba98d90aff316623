//! This module scrolls the article from the keyboard, which iced's scrollable does not do itself.

use iced::{
    Rectangle, Task, Vector,
    advanced::widget::{
        Id, Operation, operate,
        operation::{Outcome, Scrollable, scrollable::AbsoluteOffset},
    },
};

/// This many pixels of the previous page stay in sight, so that the eye finds its place.
const OVERLAP: f32 = 72.0;

/// A distance is positive for scrolling down, and negative for scrolling up.
#[derive(Debug, Clone, Copy)]
pub enum Distance {
    Pixels(f32),
    Pages(f32),
}

pub fn scroll(scrollable: Id, distance: Distance) -> Task<bool> {
    operate(KeyboardScroll { scrollable, distance, moved: false })
}

struct KeyboardScroll {
    scrollable: Id,
    distance: Distance,
    moved: bool,
}

impl Operation<bool> for KeyboardScroll {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<bool>)) {
        operate(self);
    }

    fn scrollable(
        &mut self,
        id: Option<&Id>,
        view: Rectangle,
        content: Rectangle,
        shift: Vector,
        state: &mut dyn Scrollable,
    ) {
        if id == Some(&self.scrollable) {
            let pixels = match self.distance {
                Distance::Pixels(pixels) => pixels,
                Distance::Pages(pages) => pages * (view.height - OVERLAP),
            };
            let y = (shift.y + pixels).min(content.height - view.height).max(0.0);
            // The article's bottom margin is not worth a key press of its own.
            self.moved = (y - shift.y).abs() > super::view::BOTTOM_MARGIN;
            state.scroll_to(AbsoluteOffset { x: None, y: Some(y) });
        }
    }

    fn finish(&self) -> Outcome<bool> {
        Outcome::Some(self.moved)
    }
}
