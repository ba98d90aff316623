//! This module moves the keyboard's focus among the controls for Tab and Shift+Tab.

use std::ops::Range;

use iced::{
    Rectangle, Task, Vector,
    advanced::widget::{
        Id, Operation, operate,
        operation::{self, Focusable, Outcome, Scrollable, scrollable::AbsoluteOffset},
    },
};

use crate::gui::movement::Direction;

/// Tab stays inside the last container with this id, if there is one.
pub const FOCUS_SCOPE: Id = Id::new("focus-scope");

pub fn unfocus<M: Send + 'static>() -> Task<M> {
    operate(operation::focusable::unfocus())
}

/// Moves the focus to the next or previous control, wrapping round at the ends, and scrolls that
/// control into view.
pub fn move_focus<M: Send + 'static>(direction: Direction) -> Task<M> {
    operate(FocusWalk { backwards: direction == Direction::Backwards, ..FocusWalk::default() })
        .discard()
}

/// Scrolls as little as it takes to show `bounds`, or its top if it is too tall.
pub fn reveal(
    bounds: Rectangle,
    view: Rectangle,
    content: Rectangle,
    shift: Vector,
    state: &mut dyn Scrollable,
) {
    const MARGIN: f32 = 24.0;
    let top = bounds.y - content.y;
    let y = shift.y.max(top + bounds.height + MARGIN - view.height).min(top - MARGIN).max(0.0);
    state.scroll_to(AbsoluteOffset { x: None, y: Some(y) });
}

struct FocusTarget {
    index: usize,
    bounds: Rectangle,
    scrolled: Vec<Range<usize>>,
}

/// This operation passes over the widgets twice. The first pass finds the controls, and the second
/// moves the focus to `target`.
#[derive(Default)]
struct FocusWalk {
    backwards: bool,
    /// This holds each control's bounds, and whether it has the focus.
    controls: Vec<(Rectangle, bool)>,
    scope_start: usize,
    /// This holds, for each scrollable, the indexes of the controls inside it.
    scrolled: Vec<Range<usize>>,
    /// The next `traverse` visits the content of the scrollable with this index.
    entering: Option<usize>,
    target: Option<FocusTarget>,
}

impl Operation for FocusWalk {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        let entered = self.entering.take();
        operate(self);
        if let Some(scrollable) = entered {
            self.scrolled[scrollable].end = self.controls.len();
        }
    }

    fn container(&mut self, id: Option<&Id>, _: Rectangle) {
        if id == Some(&FOCUS_SCOPE) {
            self.scope_start = self.controls.len();
        }
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        view: Rectangle,
        content: Rectangle,
        shift: Vector,
        state: &mut dyn Scrollable,
    ) {
        let number = self.scrolled.len();
        self.scrolled.push(self.controls.len()..self.controls.len());
        self.entering = Some(number);
        if let Some(FocusTarget { index, bounds, scrolled }) = &self.target
            && scrolled.get(number).is_some_and(|inside| inside.contains(index))
        {
            reveal(*bounds, view, content, shift, state);
        }
    }

    fn focusable(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        match self.target {
            Some(FocusTarget { index, .. }) if index == self.controls.len() => state.focus(),
            Some(_) => state.unfocus(),
            None => {}
        }
        self.controls.push((bounds, state.is_focused()));
    }

    fn finish(&self) -> Outcome<()> {
        let inside = &self.controls[self.scope_start..];
        if self.target.is_some() || inside.is_empty() {
            return Outcome::None;
        }
        let count = inside.len();
        let next = match (inside.iter().position(|(_, focused)| *focused), self.backwards) {
            (Some(at), false) => (at + 1) % count,
            (Some(at), true) => (at + count - 1) % count,
            (None, false) => 0,
            (None, true) => count - 1,
        };
        Outcome::Chain(Box::new(Self {
            target: Some(FocusTarget {
                index: self.scope_start + next,
                bounds: inside[next].0,
                scrolled: self.scrolled.clone(),
            }),
            ..Self::default()
        }))
    }
}
